//! What stands behind and beside the results: the field as it was left, and the last stage's tally.

use super::{Play, tally};
use crate::games::tank::sim::Battle;
use crate::games::tank::view::Host;
use crate::games::tank::view::widgets::choices::MODELS;
use crate::games::tank::view::world::{CameraMode, Framing};
use crate::ui::{Rect, Ui};

impl Play {
    pub fn results(&mut self, ui: &mut Ui, area: Rect, battle: &Battle, host: &Host) {
        let models = MODELS.get(host);
        self.results_seconds += ui.dt;
        let height = (tally::HEIGHT + 24.0).min(area.h);
        let mut clear = area;
        let panel = if ui.is_portrait() {
            clear.cut_bottom(height).at_most(460.0, height)
        } else {
            clear.cut_right(400.0).at_most(400.0, height)
        };
        let has_tally = battle.kills() > 0 || battle.supplies_taken > 0;
        let clear = match clear.size().min_element() {
            _ if !has_tally => area,
            120.0.. => clear,
            _ => ui.safe,
        };
        self.field.camera.mode = CameraMode::Showcase;
        self.field.draw(ui, ui.screen, battle, Framing { blend: 1.0, models, clear });
        ui.ambient();
        if has_tally {
            ui.panel(panel);
            tally::draw(ui, panel.inset(12.0), battle, models, self.results_seconds);
        }
    }
}
