//! The choice of difficulty: its button, the sheet that explains it, and what a new player is offered.

use strum::IntoEnumIterator;

use super::Menu;
use crate::audio::cues;
use crate::engine::{Latest, Merge, Setup};
use crate::games::tank::sim::Difficulty;
use crate::games::tank::view::style::{THEME, option_card};
use crate::games::tank::view::widgets::choices::TEAM;
use crate::games::tank::view::widgets::medals::metal;
use crate::games::tank::view::{Host, text};
use crate::kit::Request;
use crate::ui::{Button, Rect, Text, Ui, Vec2, WidgetKind, tr, vec2};

const ROW: f32 = 76.0;
const GAP: f32 = 8.0;

/// Someone with nothing played, saved or recorded but dailies.
pub fn is_new(host: &Host) -> bool {
    !host.has_played_besides_dailies() && !host.profile.has_progress()
}

pub fn chosen(host: &Host) -> Difficulty {
    let usual = if is_new(host) { Difficulty::Cadet } else { Difficulty::Regular };
    host.profile.choices.difficulty.get().unwrap_or(usual)
}

/// With the team and the difficulty that are chosen.
pub fn as_chosen(host: &Host, setup: Setup) -> Setup {
    TEAM.get(host).seat(match chosen(host) {
        Difficulty::Regular => setup,
        other => setup.with("difficulty", other.name()),
    })
}

/// A new player who starts a run has taken the offer. Any real choice, on any device, outranks it.
pub fn keep_offer(host: &mut Host) {
    if is_new(host) && host.requests.iter().any(|request| matches!(request, Request::Start(_))) {
        host.profile.choices.difficulty.merge(&Latest::undated(Some(Difficulty::Cadet)));
    }
}

impl Menu {
    /// Cuts its place off the end of `row` that is far from the thumb.
    pub(super) fn difficulty_button(&mut self, ui: &mut Ui, row: &mut Rect, host: &Host) {
        let width = (row.w * 0.24).clamp(66.0, 84.0);
        let rect = match ui.prefs.left_handed {
            true => row.cut_right(width + 6.0).cut_right(width),
            false => row.cut_left(width + 6.0).cut_left(width),
        };
        let difficulty = chosen(host);
        let name = text::difficulty(difficulty);
        self.asks_difficulty |= ui.button("tank.difficulty", rect, Button::blank(&name));
        let corner = rect.at(1.0, 0.0) + vec2(-12.0, 13.0);
        let caret = [vec2(-4.0, -2.0), vec2(4.0, -2.0), vec2(0.0, 3.0)].map(|point| corner + point);
        ui.convex(&caret, THEME.muted);
        let mut face = rect.offset(0.0, -1.5).at_most(rect.w - 6.0, 43.0);
        stripes(ui, face.cut_top(25.0).centre(), 8.0, difficulty);
        ui.text(&name, face, Text::new(14.0, THEME.ink).bold().centre());
    }

    pub(super) fn difficulty_sheet(&mut self, ui: &mut Ui, host: &mut Host) {
        if !self.asks_difficulty {
            return;
        }
        let mut picked = None;
        let wanted = vec2(420.0, 3.0 * ROW + 2.0 * GAP);
        let dismissed = ui.sheet("tank.difficulty", &tr!("tank.difficulty"), wanted, |ui, body| {
            for (index, difficulty) in Difficulty::iter().enumerate() {
                if row(ui, body.row(index, 3, GAP), difficulty, difficulty == chosen(host)) {
                    picked = Some(difficulty);
                }
            }
        });
        if picked.is_some() {
            let now = host.unix_millis();
            host.profile.choices.difficulty.choose(picked, now);
            ui.play(cues::CONFIRM);
        }
        self.asks_difficulty = !dismissed && picked.is_none();
        if !self.asks_difficulty {
            ui.animate();
        }
    }
}

fn row(ui: &mut Ui, rect: Rect, difficulty: Difficulty, is_chosen: bool) -> bool {
    let id = format!("tank.{}", difficulty.name());
    let name = text::difficulty(difficulty);
    let kind = if is_chosen { WidgetKind::Primary } else { WidgetKind::Button };
    let response = ui.hit_as(kind, &id, &name, rect);
    option_card(ui, rect, is_chosen, response);
    let mut room = rect.inset_xy(8.0, 6.0);
    stripes(ui, room.cut_left(42.0).at(0.42, 0.5), 13.0, difficulty);
    let mut head = room.cut_top(26.0);
    let medals = Text::new(12.0, metal(difficulty)).bold().right();
    ui.text(&tr!(&format!("{id}.medals")), head.cut_right(96.0), medals);
    ui.text(&name, head, Text::new(18.0, THEME.ink).bold());
    ui.text(&tr!(&format!("{id}.about")), room, Text::new(13.0, THEME.ink).wrap().top());
    response.tapped
}

/// One, two or three chevrons, in the metal of the difficulty's medals.
fn stripes(ui: &mut Ui, centre: Vec2, reach: f32, difficulty: Difficulty) {
    let above = Difficulty::iter().filter(|&other| other < difficulty).count();
    for index in 0..=above {
        let tip = centre + vec2(0.0, reach * (0.65 * (index as f32 - above as f32 / 2.0) - 0.2));
        let points = [tip + vec2(-reach, reach * 0.55), tip, tip + vec2(reach, reach * 0.55)];
        ui.round_line(&points, reach * 0.36, metal(difficulty));
    }
}
