//! Between an expedition's battles: the tally and the choice of an upgrade, then that of a route.
//!
//! What shows follows from the battle alone, so a run that is reloaded comes back to it.

mod options;
mod recap;

use super::cards;
use crate::audio::cues;
use crate::games::tank::sim::{BATTLES, Battle, Command, Objective, Route};
use crate::games::tank::view::style::{THEME, magnified, option_card};
use crate::games::tank::view::widgets::map::Minimap;
use crate::games::tank::view::widgets::{badges, trail};
use crate::games::tank::view::{Host, sound, text};
use crate::ui::{Button, Icon, Rect, Text, Ui, motion, tr};

pub use recap::Recap;

/// The tally is alone on the screen for this long.
const TALLY_SECONDS: f32 = 0.7;
const GAP: f32 = 8.0;
const PADDING: f32 = 10.0;
const TITLE: f32 = 26.0;
const BUTTONS: f32 = 60.0;
const SUMMARY: f32 = 88.0;
const KIT: f32 = 32.0;

/// A choice takes two taps in two places, so that no stray tap makes it.
#[derive(Default)]
pub struct Camp {
    marked: Option<usize>,
    maps: Vec<(Route, Minimap)>,
}

/// What differs between the two choices.
struct Question {
    /// The id of its button, and with `.0` onward those of its options.
    id: &'static str,
    title: String,
    names: Vec<String>,
    card_height: f32,
}

impl Camp {
    /// Gives the command of a choice that has been made.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        battle: &Battle,
        host: &mut Host,
        seconds: f32,
    ) -> Option<Command> {
        if seconds < 2.0 {
            ui.animate();
        }
        ui.rect(ui.screen, THEME.backdrop.alpha(0.55 * motion::ease_out(seconds * 3.0)));
        let is_upgrade = !battle.offer().is_empty();
        let question = if is_upgrade { upgrades(ui, battle) } else { self.routes(ui, battle) };
        let chosen = magnified(ui, |ui, area| {
            let (summary, panel) = layout(ui, area, &question);
            self.summary(ui, summary, battle, seconds);
            let wait = if is_upgrade { TALLY_SECONDS } else { 0.0 };
            let shown = (seconds - wait) * 5.0;
            (shown > 0.0)
                .then(|| ui.faded(shown, |ui| self.ask(ui, panel, &question, battle, host)))
        });
        let index = chosen.flatten()? as u8;
        self.marked = None;
        ui.renew_controls();
        ui.animate();
        Some(if is_upgrade { Command::Pick(index) } else { Command::Route(index) })
    }

    fn routes(&mut self, ui: &Ui, battle: &Battle) -> Question {
        let number = battle.stage + 1;
        let routes = battle.routes();
        if !self.maps.iter().map(|(route, _)| route).eq(routes) {
            let map =
                |route: &Route| Minimap::of(&route.stage(number, battle.roster()).level.terrain);
            self.maps = routes.iter().map(|route| (*route, map(route))).collect();
        }
        let is_boss = routes.iter().any(|route| route.objective == Objective::Boss);
        if routes.len() == 1 {
            self.marked = Some(0);
        }
        Question {
            id: "tank.route",
            title: tr!(if is_boss { "tank.route.boss" } else { "tank.route.choose" }),
            names: routes.iter().map(|route| text::mission(route.objective, number)).collect(),
            card_height: if is_boss && ui.is_portrait() { 176.0 } else { 132.0 },
        }
    }

    fn summary(&self, ui: &mut Ui, panel: Rect, battle: &Battle, seconds: f32) {
        ui.panel(panel);
        let mut room = panel.inset_xy(PADDING, 6.0);
        if panel.h > SUMMARY {
            let mut kit = room.cut_bottom(KIT).cut_bottom(KIT - 4.0);
            let side = (kit.w / (BATTLES - 1) as f32).min(kit.h);
            kit = kit.at_most(side * (BATTLES - 1) as f32, side);
            for index in 0..BATTLES as usize - 1 {
                let slot = kit.cut_left(side).inset(1.0);
                match battle.upgrades().get(index) {
                    Some(&upgrade) => badges::upgrade(ui, slot, upgrade),
                    None => ui.round_rect(slot, side * 0.2, THEME.backdrop.alpha(0.7)),
                }
            }
        }
        let mut head = room.cut_top(24.0).offset(0.0, -1.0);
        let score = Text::new(17.0, THEME.accent).bold().right();
        ui.text(&battle.score.to_string(), head.cut_right(76.0), score);
        let heading = Text::new(17.0, THEME.ink).bold();
        if battle.offer().is_empty() {
            ui.text(&text::battle_of_all(battle.stage + 1), head, heading);
            let next = self.marked.and_then(|index| battle.routes().get(index));
            trail::draw_run(ui, room, battle, next.map(|route| route.objective));
        } else {
            ui.text(&tr!("tank.battle.won", number = battle.stage), head, heading);
            figures(ui, room, battle, seconds);
        }
    }

    fn ask(
        &mut self,
        ui: &mut Ui,
        panel: Rect,
        question: &Question,
        battle: &Battle,
        host: &mut Host,
    ) -> Option<usize> {
        let Question { id, title, names, .. } = question;
        ui.panel(panel);
        let mut room = panel.inset(PADDING);
        let style = Text::new(16.0, THEME.accent).bold().centre();
        ui.text(title, room.cut_top(TITLE).offset(0.0, -4.0), style);
        let mut buttons = room.cut_bottom(BUTTONS).cut_bottom(BUTTONS - GAP);
        let mut marked = self.marked;
        for (index, name) in names.iter().enumerate() {
            let card = match ui.is_portrait() {
                true => room.row(index, names.len(), GAP),
                false => room.column(index, names.len(), GAP),
            };
            let response = ui.hit(&format!("{id}.{index}"), name, card);
            if response.tapped {
                marked = Some(index);
                ui.play(cues::TAP);
                ui.set_focus(id);
                ui.animate();
            }
            option_card(ui, card, marked == Some(index), response);
            match battle.offer().get(index) {
                Some(&upgrade) => options::upgrade(ui, card, upgrade),
                None => options::route(ui, card, battle, &self.maps[index], host),
            }
        }
        self.marked = marked;
        cards::pause_beside(ui, &mut buttons, host);
        let button = match marked {
            Some(index) => Button::new(tr!(id, name = names[index])).icon(Icon::Play).primary(),
            None => Button::new(tr!("tank.choose_one")).enabled(false),
        };
        let is_confirmed = ui.button(id, buttons, button);
        marked.filter(|_| is_confirmed)
    }
}

fn upgrades(ui: &Ui, battle: &Battle) -> Question {
    Question {
        id: "tank.take",
        title: tr!("tank.take.choose"),
        names: battle.offer().iter().map(|&upgrade| text::upgrade(upgrade)).collect(),
        card_height: if ui.is_portrait() { 78.0 } else { 132.0 },
    }
}

/// The summary's panel and the choice's, which upright lies under the thumb.
fn layout(ui: &Ui, area: Rect, question: &Question) -> (Rect, Rect) {
    let rows = if ui.is_portrait() { question.names.len() as f32 } else { 1.0 };
    let height = rows * (question.card_height + GAP) - GAP + TITLE + BUTTONS + 2.0 * PADDING;
    let area = area.inset(8.0);
    let summary = if area.h >= height + GAP + SUMMARY + KIT { SUMMARY + KIT } else { SUMMARY };
    let mut area = match ui.is_portrait() {
        true => area.at_most(440.0, area.h),
        false => area.at_most(680.0, summary + GAP + height),
    };
    (area.cut_top(summary), area.cut_bottom(height))
}

/// The battle's kills and time, the lives that are left and the prize.
fn figures(ui: &mut Ui, room: Rect, battle: &Battle, seconds: f32) {
    let counted = |whole: u32, at: f32| (whole as f32 * (at / TALLY_SECONDS).min(1.0)) as u32;
    let kills = counted(battle.kills(), seconds);
    if kills != counted(battle.kills(), seconds - ui.dt) {
        ui.play(sound::TALLY);
    }
    let mut figures = vec![
        ("tank.figure.kills", kills.to_string()),
        ("tank.figure.time", text::clock(counted(battle.stage_ticks, seconds))),
        ("tank.figure.lives", battle.lives.to_string()),
    ];
    let prize = battle.expedition.as_ref().and_then(|expedition| expedition.route.prize);
    figures.extend(prize.map(|prize| ("tank.figure.prize", text::supply(prize))));
    for (index, (key, figure)) in figures.iter().enumerate() {
        let mut cell = room.column(index, figures.len(), 4.0);
        ui.round_rect(cell, 7.0, THEME.raised.alpha(0.45));
        cell = cell.inset(3.0);
        ui.text(&tr!(key), cell.cut_bottom(18.0), Text::new(12.0, THEME.muted).centre());
        ui.text(figure, cell, Text::new(19.0, THEME.ink).bold().centre());
    }
}
