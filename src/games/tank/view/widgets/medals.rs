//! Medals as the picker and the tally show them. A medal's metal tells the difficulty that won it.

use strum::IntoEnumIterator;

use super::badges;
use crate::games::tank::profile::{Course, Medal, Profile};
use crate::games::tank::sim::Difficulty;
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::text;
use crate::ui::{Color, Rect, Ui, Vec2, tr, vec2};

pub fn metal(difficulty: Difficulty) -> Color {
    Color::hex(match difficulty {
        Difficulty::Cadet => 0xd9884a,
        Difficulty::Regular => 0xdbe4ec,
        Difficulty::Veteran => 0xffd23e,
    })
}

/// What it asks for.
pub fn label(medal: Medal, course: Course, difficulty: Difficulty) -> String {
    let par = text::clock(course.par_ticks(difficulty));
    tr!(&format!("tank.medal.{}", <&str>::from(medal)), par = par)
}

/// One that is not won is an empty socket.
pub fn draw(ui: &mut Ui, centre: Vec2, radius: f32, medal: Medal, won_at: Option<Difficulty>) {
    let Some(metal) = won_at.map(metal) else {
        let ink = THEME.muted.mix(THEME.backdrop, 0.5);
        ui.circle(centre, radius, THEME.backdrop);
        ui.ring(centre, radius - 0.5, 1.0, ink);
        return badges::draw(ui, medal.into(), centre, radius * 1.1, ink, THEME.backdrop);
    };
    for side in [-radius, radius] {
        let tail = [(0.0, 0.5), (0.7, 0.2), (1.2, 1.0), (0.8, 0.95), (0.6, 1.3)];
        ui.polygon(&tail.map(|(x, y)| centre + vec2(x * side, y * radius)), THEME.danger);
    }
    ui.circle(centre, radius, metal.darken(0.3));
    ui.circle(centre, radius * 0.82, metal);
    badges::draw(ui, medal.into(), centre, radius * 1.1, metal.darken(0.65), metal);
}

/// The three as dots, for a thumbnail.
pub fn pips(ui: &mut Ui, rect: Rect, profile: &Profile, course: Course) {
    ui.round_rect(rect, rect.h / 2.0, THEME.backdrop);
    for (index, medal) in Medal::iter().enumerate() {
        let centre = rect.inset(2.0).column(index, 3, 0.0).centre();
        match profile.medal(course, medal) {
            Some(difficulty) => ui.circle(centre, 4.6, metal(difficulty)),
            None => ui.ring(centre, 3.8, 1.2, THEME.raised.lighten(0.15)),
        }
    }
}
