//! What stands behind and beside the results: the field as it was left, and the run's own account.

use super::{Play, honours, tally};
use crate::games::tank::sim::{Battle, Mode, Status};
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::widgets::choices::MODELS;
use crate::games::tank::view::widgets::trail;
use crate::games::tank::view::world::{CameraMode, Framing};
use crate::games::tank::view::{Host, text};
use crate::ui::{Rect, Text, Ui, tr};

const JOURNEY_HEAD: f32 = 28.0 + trail::HEIGHT;
const GAP: f32 = 6.0;

impl Play {
    pub fn results(&mut self, ui: &mut Ui, area: Rect, battle: &Battle, host: &Host) {
        let models = MODELS.get(host);
        self.results_seconds += ui.dt;
        let has_medals = battle.status == Status::Won && self.honours.saw_fight();
        let wanted = match battle.campaign.mode {
            Mode::Expedition => JOURNEY_HEAD + upgrades_height(battle),
            _ if has_medals => tally::HEIGHT + GAP + honours::HEIGHT,
            _ => tally::HEIGHT,
        };
        let height = (wanted + 24.0).min(area.h);
        let mut clear = area;
        let panel = if ui.is_portrait() {
            clear.cut_bottom(height).at_most(460.0, height)
        } else {
            clear.cut_right(400.0).at_most(400.0, height)
        };
        let has_account = match battle.campaign.mode {
            Mode::Training => false,
            Mode::Expedition => true,
            Mode::Classic | Mode::Endless(_) => battle.kills() > 0 || battle.supplies_taken > 0,
        };
        let clear = match clear.size().min_element() {
            _ if !has_account => area,
            120.0.. => clear,
            _ => ui.safe,
        };
        self.field.camera.mode = CameraMode::Showcase;
        self.field.draw(ui, ui.screen, battle, Framing { blend: 1.0, models, clear });
        ui.ambient();
        if !has_account {
            return;
        }
        ui.panel(panel);
        let mut room = panel.inset(12.0);
        if battle.expedition.is_some() {
            return journey(ui, room, battle);
        }
        if has_medals {
            let place = room.cut_bottom(honours::HEIGHT + GAP).cut_bottom(honours::HEIGHT);
            self.honours.draw(ui, place, battle, &host.profile, self.results_seconds);
        }
        tally::draw(ui, room, battle, models, self.results_seconds);
    }
}

fn upgrades_height(battle: &Battle) -> f32 {
    battle.upgrades().len() as f32 * (trail::UPGRADE_HEIGHT + GAP)
}

/// How far an expedition came, and with what.
fn journey(ui: &mut Ui, mut room: Rect, battle: &Battle) {
    let mut head = room.cut_top(28.0).cut_top(24.0);
    let kills = battle.expedition.as_ref().map_or(0, |expedition| expedition.kills);
    let style = Text::new(14.0, THEME.muted).bold().right();
    ui.text(&tr!("tank.kill_count", count = kills), head.cut_right(head.w * 0.4), style);
    ui.text(&text::battle_of_all(battle.stage), head, Text::new(18.0, THEME.ink).bold());
    trail::draw_run(ui, room.cut_top(trail::HEIGHT), battle, None);
    room.cut_top(GAP);
    ui.scroll("tank.journey", room, upgrades_height(battle) - GAP, |ui, mut list| {
        for &upgrade in battle.upgrades() {
            let row = list.cut_top(trail::UPGRADE_HEIGHT + GAP).cut_top(trail::UPGRADE_HEIGHT);
            trail::upgrade_line(ui, row, upgrade);
        }
    });
}
