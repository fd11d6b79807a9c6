//! What a run shows while its clock stands: between its stages, and in the pause menu.

use super::{Play, cards};
use crate::games::tank::sim::{Battle, Command};
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::widgets::trail;
use crate::games::tank::view::{Host, text};
use crate::kit::Session;
use crate::ui::{Rect, Ui};

impl Play {
    pub(super) fn take_note(&mut self, session: &Session<Battle>, host: &Host) {
        session.game().upgrades().clone_into(&mut self.carried);
        if !session.is_watching() {
            self.honours.notice(session.game(), &host.profile);
        }
    }

    pub(super) fn between_stages(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Battle>,
        host: &mut Host,
        seconds: f32,
    ) {
        let battle = session.game();
        let command = match battle.expedition {
            Some(_) => self.camp.show(ui, battle, host, seconds),
            None => cards::tally(ui, battle, host, &self.honours, seconds).then_some(Command::Next),
        };
        if let Some(command) = command {
            session.submit(command).ok();
            self.react(ui, session);
        }
    }

    pub fn list_carried(&self, ui: &mut Ui, rows: &[Rect]) {
        for (&upgrade, &row) in self.carried.iter().zip(rows) {
            // The focus stops on each, so that keys can scroll through them.
            let id = format!("tank.carried.{}", upgrade.id());
            if ui.hit(&id, &text::upgrade(upgrade), row).focused {
                ui.focus_ring(row, THEME.radius);
            }
            trail::upgrade_line(ui, row.inset_xy(0.0, -3.0), upgrade);
        }
    }
}
