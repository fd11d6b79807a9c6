//! In a replay, the upgrades and routes that were on offer, with those taken lit.

use crate::games::tank::sim::{Battle, Route, Status, UpgradeId};
use crate::games::tank::view::play::cards::{self, CardRoom};
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::text;
use crate::games::tank::view::widgets::badges;
use crate::ui::{Rect, Text, Ui};

/// How long it stays into the next battle, since a replay waits only a moment for each choice.
const LINGER_SECONDS: f32 = 2.0;

#[derive(Default)]
pub struct Recap {
    /// The number of the battle that the choices led to.
    stage: u32,
    offer: Vec<UpgradeId>,
    routes: Vec<Route>,
    seconds: f32,
    fight_seconds: f32,
}

impl Recap {
    /// Gives whether it shows.
    pub fn draw(&mut self, ui: &mut Ui, place: CardRoom, battle: &Battle) -> bool {
        if !battle.offer().is_empty() && self.stage != battle.stage + 1 {
            *self = Self {
                stage: battle.stage + 1,
                offer: battle.offer().to_vec(),
                routes: battle.routes().to_vec(),
                ..Self::default()
            };
        }
        self.seconds += ui.dt;
        let has_moved_on = battle.stage >= self.stage;
        if has_moved_on {
            self.fight_seconds += ui.dt;
        }
        let is_over = matches!(battle.status, Status::Won | Status::Lost);
        if self.offer.is_empty() || is_over || self.fight_seconds > LINGER_SECONDS {
            return false;
        }
        let taken = battle.upgrades().last().filter(|_| battle.offer().is_empty());
        let followed = battle.expedition.as_ref().map(|it| it.route).filter(|_| has_moved_on);
        cards::strip(ui, place, 124.0, THEME.accent, self.seconds, |ui, mut room| {
            let upgrades = room.cut_top(70.0).cut_top(66.0);
            for (index, upgrade) in self.offer.iter().enumerate() {
                let cell = upgrades.column(index, self.offer.len(), 4.0);
                let name = text::upgrade(*upgrade);
                option(ui, cell, &name, taken.map(|it| it == upgrade), &|ui, mut cell| {
                    badges::upgrade(ui, cell.cut_top(32.0).at_most(28.0, 28.0), *upgrade);
                    cell
                });
            }
            for (index, route) in self.routes.iter().enumerate() {
                let cell = room.column(index, self.routes.len(), 4.0);
                let name = text::mission(route.objective, self.stage);
                option(ui, cell, &name, followed.map(|it| it == *route), &|ui, mut cell| {
                    badges::objective(ui, cell.cut_left(30.0).centre(), 12.0, route.objective);
                    cell
                });
            }
        });
        true
    }
}

/// `is_taken` is `None` until the choice is made. `picture` gives the room that it leaves for the name.
fn option(
    ui: &mut Ui,
    cell: Rect,
    name: &str,
    is_taken: Option<bool>,
    picture: &dyn Fn(&mut Ui, Rect) -> Rect,
) {
    ui.faded(if is_taken == Some(false) { 0.35 } else { 1.0 }, |ui| {
        ui.round_rect(cell, 7.0, THEME.raised);
        if is_taken == Some(true) {
            ui.round_outline(cell, 7.0, 2.0, THEME.accent);
            ui.report("tank.recap.taken", name, cell);
        }
        let room = picture(ui, cell.inset_xy(3.0, 1.0));
        ui.text(name, room, Text::new(13.0, THEME.ink).bold().centre().wrap());
    });
}
