//! What is shown between fights: the stage's opening, its verdict and its tally.

use super::honours::{self, Honours};
use super::tally;
use crate::games::tank::profile::Course;
use crate::games::tank::sim::{Battle, Status};
use crate::games::tank::view::style::{THEME, magnification, magnified, name_text};
use crate::games::tank::view::widgets::badges;
use crate::games::tank::view::widgets::choices::MODELS;
use crate::games::tank::view::widgets::icons::wave_summary;
use crate::games::tank::view::world::{ModelSet, models_ready};
use crate::games::tank::view::{Host, TankView, text};
use crate::kit::{Request, View};
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, motion, tr, vec2};

/// What the readouts take of the left of a wide screen.
const STATUS_ROOM: f32 = 228.0;
/// How far the radar and the timers hang into the free part of an upright screen.
pub const UNDER_RADAR: f32 = 58.0;
const TANK_ROOM: f32 = 36.0;
const OVERLINE: Text = Text::new(14.0, THEME.accent).bold().centre();
const NAME: Text = Text::new(26.0, THEME.ink).bold().centre();
const HINT: Text = Text::new(13.0, THEME.muted).centre().wrap();

/// Where a card may go.
#[derive(Clone, Copy)]
pub struct CardRoom {
    /// The part of the screen that the readouts and thumbs leave free.
    pub clear: Rect,
    /// How far down the screen the player's tank shows, or the eagle once it has fallen.
    pub subject_y: f32,
}

/// The column of the free part of the screen that cards keep to.
pub fn lane(ui: &Ui, clear: Rect) -> Rect {
    let scale = magnification(ui);
    let mut lane = clear;
    if ui.is_portrait() {
        lane.cut_top(UNDER_RADAR * scale);
        return Rect { x: ui.screen.x, w: ui.screen.w, ..lane };
    }
    let w = (clear.w / scale - 2.0 * STATUS_ROOM).clamp(260.0, 380.0) * scale;
    let x = (clear.centre().x - w / 2.0).max(clear.x + STATUS_ROOM * scale);
    Rect { x, w, ..lane.inset(8.0 * scale) }
}

/// A strip near the top of the screen, or lower if the subject is there.
pub fn strip(
    ui: &mut Ui,
    CardRoom { clear, subject_y }: CardRoom,
    height: f32,
    edge: Color,
    seconds: f32,
    draw: impl FnOnce(&mut Ui, Rect),
) {
    let scale = magnification(ui);
    let lane = lane(ui, clear);
    let room = TANK_ROOM * scale;
    let is_free = !ui.is_portrait() || subject_y > lane.y + height * scale + room;
    let top = vec2(lane.centre().x, if is_free { lane.y } else { lane.y.max(subject_y + room) });
    let width = lane.w / scale;
    let opened = if ui.prefs.reduced_motion { 1.0 } else { motion::ease_out(seconds * 4.0) };
    let band = Rect::new(top.x - width / 2.0, top.y, width, height);
    ui.scaled(top, scale, |ui| {
        let shown = band.at_most(band.w * opened, band.h);
        ui.rect(shown, THEME.backdrop.alpha(0.86));
        ui.rect({ shown }.cut_top(2.0), edge);
        ui.rect({ shown }.cut_bottom(2.0), edge);
        ui.faded(opened * 3.0 - 2.0, |ui| draw(ui, band.inset(8.0)));
    });
}

pub fn opening(ui: &mut Ui, place: CardRoom, battle: &Battle, hint: &str, seconds: f32) {
    if battle.expedition.is_some() {
        return orders(ui, place, battle, hint, seconds);
    }
    strip(ui, place, 128.0, THEME.accent, seconds, |ui, mut room| {
        let number = text::stage_number(battle);
        let name = text::stage(battle);
        let par = Course::of(battle).map(|course| course.par_ticks(battle.campaign.difficulty));
        let par = par.map(|ticks| tr!("tank.par", par = text::clock(ticks)));
        let over = Vec::from_iter((number != name).then_some(number).into_iter().chain(par));
        ui.text(&over.join(" · "), room.cut_top(19.0), OVERLINE);
        name_text(ui, &name, room.cut_top(34.0), NAME);
        wave_summary(ui, room.cut_top(24.0), &battle.wave, battle.roster());
        ui.text(hint, room, HINT);
    });
}

/// An expedition's opening: the objective, and the route's threat in place of the hint.
fn orders(ui: &mut Ui, place: CardRoom, battle: &Battle, hint: &str, seconds: f32) {
    let threat = battle.expedition.as_ref().and_then(|expedition| expedition.route.threat);
    let threat = threat.and_then(|kind| battle.roster().find(kind)).map(text::threat);
    let note = threat.or((battle.stage == battle.campaign.first_stage).then(|| hint.to_owned()));
    let edge = badges::colour(battle.objective.name());
    let height = if note.is_some() { 144.0 } else { 108.0 };
    strip(ui, place, height, edge, seconds, |ui, mut room| {
        let over = format!("{} · {}", text::battle_of_all(battle.stage), text::place(battle.biome));
        ui.text(&over, room.cut_top(19.0), OVERLINE);
        let name = text::stage(battle);
        let width = ui.measure(&name, f32::MAX, NAME).x + 40.0;
        let mut line = room.cut_top(34.0).at_most(width, 34.0);
        badges::objective(ui, line.cut_left(36.0).at(0.4, 0.5), 14.0, battle.objective);
        ui.text(&name, line, NAME);
        let goal = text::goal(battle.objective, battle.stage);
        ui.text(&goal, room.cut_top(39.0), Text::new(15.0, THEME.ink).centre().wrap());
        if let Some(note) = note {
            ui.text(&note, room, HINT);
        }
    });
}

/// Stands in for the hint while a page is still fetching the tanks.
pub fn loading(models: ModelSet) -> Option<String> {
    (models == ModelSet::Detailed && !models_ready()).then(|| tr!("tank.loading"))
}

pub fn banner(ui: &mut Ui, place: CardRoom, text: &str, seconds: f32) {
    strip(ui, place, 60.0, THEME.accent, seconds, |ui, room| {
        ui.text(text, room, Text::new(28.0, THEME.ink).bold().centre());
    });
}

pub fn verdict(ui: &mut Ui, place: CardRoom, battle: &Battle, seconds: f32) {
    let is_lost = battle.status == Status::Lost;
    let edge = if is_lost { THEME.danger } else { THEME.accent };
    strip(ui, place, 60.0, edge, seconds, |ui, room| {
        ui.text(
            &TankView::verdict(battle),
            room,
            Text::new(28.0, edge.lighten(0.3)).bold().centre(),
        );
    });
}

/// Gives whether the player goes on to the next stage.
pub fn tally(
    ui: &mut Ui,
    battle: &Battle,
    host: &mut Host,
    honours: &Honours,
    seconds: f32,
) -> bool {
    if seconds < 2.0 {
        ui.animate();
    }
    ui.rect(ui.screen, THEME.backdrop.alpha(0.45 * motion::ease_out(seconds * 3.0)));
    magnified(ui, |ui, area| {
        let mut area = area.inset(8.0);
        let medals = if Course::of(battle).is_some() { honours::HEIGHT + 8.0 } else { 0.0 };
        let height = tally::HEIGHT + 86.0 + medals;
        // On a phone that lies on its side, the medals and the buttons stand beside the count.
        let is_flat = height > area.h && medals > 0.0;
        let panel = match is_flat {
            true => area.at_most(680.0, tally::HEIGHT + 24.0),
            false if ui.is_portrait() => area.cut_bottom(height).at_most(420.0, height),
            false => area.at_most(420.0, height),
        };
        ui.panel(panel);
        let mut room = panel.inset(12.0);
        let mut foot = match is_flat {
            true => room.cut_right(room.w / 2.0).cut_right(room.w - 12.0),
            false => room.cut_bottom(62.0 + medals),
        };
        let mut buttons = foot.cut_bottom(62.0).cut_bottom(54.0);
        honours.draw(ui, foot.cut_bottom(honours::HEIGHT), battle, &host.profile, seconds);
        let mut score = { room }.cut_top(43.0).cut_right(100.0).inset_xy(4.0, 0.0);
        ui.text(&tr!("results.score"), score.cut_top(17.0), Text::new(13.0, THEME.muted).right());
        ui.text(&battle.score.to_string(), score, Text::new(21.0, THEME.accent).bold().right());
        tally::draw(ui, room, battle, MODELS.get(host), seconds);
        pause_beside(ui, &mut buttons, host);
        let next = Button::new(tr!("tank.next_stage")).icon(Icon::Play).primary();
        ui.button("tank.next", buttons, next)
    })
}

/// Cuts a pause button off the end of `row` that is far from the thumb.
pub fn pause_beside(ui: &mut Ui, row: &mut Rect, host: &mut Host) {
    let aside = match ui.prefs.left_handed {
        true => row.cut_right(62.0).cut_right(54.0),
        false => row.cut_left(62.0).cut_left(54.0),
    };
    if ui.button("tank.tally.pause", aside, Button::icon_only(Icon::Pause, tr!("action.pause"))) {
        host.ask(Request::Pause);
    }
}
