//! What is shown between fights: the stage's opening, its verdict and its tally.

use super::tally;
use crate::games::tank::sim::{Battle, Status};
use crate::games::tank::view::style::{THEME, magnification, magnified, name_text};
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

/// Where a card may go.
#[derive(Clone, Copy)]
pub struct CardRoom {
    /// The part of the screen that the readouts and thumbs leave free.
    pub clear: Rect,
    /// How far down the screen the player's tank shows, or the eagle once it has fallen.
    pub subject_y: f32,
}

/// A strip near the top of the screen, or lower if the subject is there.
fn strip(
    ui: &mut Ui,
    CardRoom { clear, subject_y }: CardRoom,
    height: f32,
    edge: Color,
    seconds: f32,
    draw: impl FnOnce(&mut Ui, Rect),
) {
    let scale = magnification(ui);
    let (top, width) = if ui.is_portrait() {
        let high = clear.y + UNDER_RADAR * scale;
        let room = TANK_ROOM * scale;
        let is_free = subject_y > high + height * scale + room;
        (
            vec2(clear.centre().x, if is_free { high } else { high.max(subject_y + room) }),
            ui.screen.w / scale,
        )
    } else {
        let width = (clear.w / scale - 2.0 * STATUS_ROOM).clamp(260.0, 380.0);
        let x = clear.centre().x.max(clear.x + (STATUS_ROOM + width / 2.0) * scale);
        (vec2(x, clear.y + 8.0 * scale), width)
    };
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
    strip(ui, place, 128.0, THEME.accent, seconds, |ui, mut room| {
        let number = text::stage_number(battle);
        let name = text::stage(battle);
        let over = room.cut_top(19.0);
        if number != name {
            ui.text(&number, over, Text::new(14.0, THEME.accent).bold().centre());
        }
        name_text(ui, &name, room.cut_top(34.0), Text::new(26.0, THEME.ink).bold().centre());
        wave_summary(ui, room.cut_top(24.0), &battle.wave, battle.roster());
        ui.text(hint, room, Text::new(13.0, THEME.muted).centre().wrap());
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
pub fn tally(ui: &mut Ui, battle: &Battle, host: &mut Host, seconds: f32) -> bool {
    if seconds < 2.0 {
        ui.animate();
    }
    ui.rect(ui.screen, THEME.backdrop.alpha(0.45 * motion::ease_out(seconds * 3.0)));
    magnified(ui, |ui, area| {
        let mut area = area.inset(8.0);
        let height = tally::HEIGHT + 86.0;
        let panel =
            if ui.is_portrait() { area.cut_bottom(height) } else { area }.at_most(420.0, height);
        ui.panel(panel);
        let mut room = panel.inset(12.0);
        let mut buttons = room.cut_bottom(62.0).cut_bottom(54.0);
        let mut score = { room }.cut_top(43.0).cut_right(100.0).inset_xy(4.0, 0.0);
        ui.text(&tr!("results.score"), score.cut_top(17.0), Text::new(13.0, THEME.muted).right());
        ui.text(&battle.score.to_string(), score, Text::new(21.0, THEME.accent).bold().right());
        tally::draw(ui, room, battle, MODELS.get(host), seconds);
        let pause = Button::icon_only(Icon::Pause, tr!("action.pause"));
        let aside = if ui.prefs.left_handed {
            buttons.cut_right(62.0).cut_right(54.0)
        } else {
            buttons.cut_left(62.0).cut_left(54.0)
        };
        if ui.button("tank.tally.pause", aside, pause) {
            host.ask(Request::Pause);
        }
        let next = Button::new(tr!("tank.next_stage")).icon(Icon::Play).primary();
        ui.button("tank.next", buttons, next)
    })
}
