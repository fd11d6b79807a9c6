//! The controls and readouts that float over the building.

pub mod dock;
pub mod hud;
pub mod legend;
pub mod minimap;
pub mod news;
pub mod pick;
pub mod rider;
pub mod shaft;
pub mod shaft_list;
pub mod tray;
pub mod warnings;

use super::editor::Editor;
use super::widgets;
use super::widgets::cut_far;
use crate::games::lift::controls::Focus;
use crate::ui::{Icon, Rect, Ui, tr};

/// The cross of a selection's panel.
fn deselect_key(ui: &mut Ui, editor: &mut Editor, row: &mut Rect) {
    let rect = cut_far(ui, row, 44.0);
    if widgets::icon_key(ui, "lift.deselect", &tr!("close"), rect, Icon::Close, ui.theme.muted) {
        editor.set_focus(Focus::Nothing);
    }
}
