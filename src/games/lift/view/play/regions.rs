//! Where the parts of the play screen go. Upright, the controls lie on the earth under the thumb; on a
//! wide screen they stand in a column beside the building. None lies over it.

use super::widgets::{self, cut_far, cut_near};
use crate::ui::{Rect, Ui};

pub const GAP: f32 = 6.0;
const HUD: f32 = 44.0;
pub const ROW: f32 = 44.0;
/// Of the site's own earth, between the ground floor and the controls.
const STREET: f32 = 7.0;
const COACH: f32 = 70.0;

pub struct Regions {
    /// The menu and the figures, or for a moment a message.
    pub hud: Rect,
    pub coach: Rect,
    /// What the camera frames. The picture itself fills the screen.
    pub view: Rect,
    /// For the selection's panel, or else the items in hand and the news.
    pub context: Rect,
    pub dock: Rect,
    /// What a wide screen has left of its column.
    pub spare: Rect,
}

impl Regions {
    /// The width of the context, which its height may depend on.
    pub fn context_width(ui: &Ui) -> f32 {
        Self::new(ui, false, 0.0).context.w
    }

    pub fn new(ui: &Ui, is_coached: bool, context_height: f32) -> Self {
        let mut view = ui.safe;
        let mut column = match ui.is_portrait() {
            true => view.inset_xy(4.0, 0.0).at_most(480.0, view.h),
            false => cut_near(ui, &mut view, (ui.safe.w * 0.28).clamp(316.0, 372.0)).inset(8.0),
        };
        let hud = column.cut_top(HUD);
        let dock = column.cut_bottom(ROW);
        let context = column.cut_bottom(context_height);
        let coach = column.cut_top(if is_coached { COACH } else { 0.0 });
        if ui.is_portrait() {
            view = Rect { y: column.y, h: (column.h - STREET).max(1.0), ..view };
            return Self { hud, coach, view, context, dock, spare: Rect::default() };
        }
        cut_far(ui, &mut view, (ui.safe.w - 900.0).clamp(0.0, 24.0));
        view.cut_top(8.0);
        view.cut_bottom((view.h * 0.05).max(14.0));
        Self { hud, coach, view, context, dock, spare: column.inset_xy(0.0, GAP) }
    }

    /// The context and the dock together.
    pub fn controls(&self) -> Rect {
        Rect { h: self.dock.bottom() - self.context.y, ..self.context }
    }

    /// What the controls lie on. It keeps touches from the building behind it.
    pub fn draw_ground(&self, ui: &mut Ui) {
        let controls = self.controls();
        if ui.is_portrait() {
            let bar = Rect { y: controls.y, h: ui.screen.h - controls.y, ..ui.screen };
            ui.rect(bar, ui.theme.panel);
            ui.surface("lift.dock", "", bar);
        } else {
            widgets::solid_card(ui, "lift.dock", controls.inset(-2.0));
        }
    }
}
