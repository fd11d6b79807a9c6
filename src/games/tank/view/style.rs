//! The olive and yellow look: its colours, emblems and the pieces that several screens share.

use std::f32::consts::TAU;

use super::choices::Choice;
use super::scene::enemy_colour;
use crate::games::Host;
use crate::games::tank::sim::{EnemyKind, Wave};
use crate::ui::{Button, Color, Icon, Rect, Text, Theme, Ui, Vec2, tr, vec2};

pub const THEME: Theme = Theme {
    backdrop: Color::hex(0x171b10),
    panel: Color::hex(0x252b19),
    raised: Color::hex(0x3f4829),
    ink: Color::hex(0xf4f0dc),
    muted: Color::hex(0xb4b993),
    accent: Color::hex(0xf6c344),
    on_accent: Color::hex(0x2a2206),
    danger: Color::hex(0xe5553d),
    radius: 10.0,
};
pub const GOOD: Color = Color::hex(0x9bd45a);

/// A panel that the battle shows through.
pub fn glass(ui: &mut Ui, rect: Rect) {
    ui.round_gradient(rect, THEME.radius, THEME.panel.alpha(0.88), THEME.backdrop.alpha(0.88));
    ui.round_outline(rect, THEME.radius, 1.0, THEME.muted.alpha(0.3));
}

/// Draws larger on a large screen. `draw` gets the safe area in its own units.
pub fn magnified<T>(ui: &mut Ui, draw: impl FnOnce(&mut Ui, Rect) -> T) -> T {
    let (scale, safe) = (magnification(ui), ui.safe);
    let area = Rect::new(safe.x / scale, safe.y / scale, safe.w / scale, safe.h / scale);
    ui.scaled(Vec2::ZERO, scale, |ui| draw(ui, area))
}

pub fn magnification(ui: &Ui) -> f32 {
    (ui.safe.size().min_element() / 560.0).clamp(1.0, 1.6)
}

/// Cuts a back button and a title off the top of `page`. Gives whether the player goes back.
pub fn header(ui: &mut Ui, page: &mut Rect, title: &str) -> bool {
    let mut row = page.cut_top(56.0).cut_top(48.0);
    let back = row.cut_left(48.0);
    ui.text(title, row.inset_xy(12.0, 0.0), Text::new(24.0, THEME.ink).bold());
    back_button(ui, back)
}

pub fn back_button(ui: &mut Ui, rect: Rect) -> bool {
    ui.button("tank.back", rect, Button::icon_only(Icon::Back, tr!("back"))) || ui.back()
}

/// A row of segments that shows and changes a kept choice.
pub fn choose<T: Copy>(ui: &mut Ui, rect: Rect, choice: &Choice<T>, host: &mut Host) {
    let labels: Vec<_> = choice.label_keys().map(|key| tr!(&key)).collect();
    let id = format!("tank.{}", choice.key);
    if let Some(index) = ui.segments(&id, rect, &labels, choice.index(host)) {
        choice.set(host, index);
    }
}

/// A tank from above. Each kind has a build of its own, so that colour is not needed to tell them.
pub fn tank_icon(ui: &mut Ui, centre: Vec2, size: f32, kind: EnemyKind, color: Color) {
    // Half the width, the width of a track, and the width and reach of the barrel, in twelfths.
    let (half, track, bore, reach) = match kind {
        EnemyKind::Basic => (5.0, 2.4, 1.6, 5.6),
        EnemyKind::Fast => (3.6, 1.4, 1.2, 6.0),
        EnemyKind::Power => (5.0, 1.8, 3.2, 7.0),
        EnemyKind::Heavy => (6.0, 3.6, 2.0, 6.0),
    };
    let unit = size / 12.0;
    let part = |x, y, w, h| Rect::new(centre.x + x * unit, centre.y + y * unit, w * unit, h * unit);
    for x in [-half, half - track] {
        ui.rect(part(x, -3.4, track, 9.4), color.darken(0.22));
    }
    ui.rect(part(track - half, -1.6, 2.0 * (half - track), 6.0), color);
    ui.rect(part(-bore / 2.0, -reach, bore, reach + 2.0), color.lighten(0.3));
}

pub fn eagle_icon(ui: &mut Ui, centre: Vec2, size: f32, color: Color) {
    const RIGHT_HALF: [(f32, f32); 10] = [
        (1.0, -5.0),
        (1.4, -1.8),
        (3.0, -2.0),
        (6.0, -5.0),
        (5.8, -0.6),
        (4.2, 1.6),
        (1.6, 2.2),
        (1.2, 3.4),
        (3.2, 5.4),
        (0.6, 5.0),
    ];
    let left_half = RIGHT_HALF.into_iter().rev().map(|(x, y)| (-x, y));
    let outline = RIGHT_HALF.into_iter().chain(left_half);
    let points: Vec<_> = outline.map(|(x, y)| centre + vec2(x, y) * size / 12.0).collect();
    ui.polygon(&points, color);
}

pub fn star_icon(ui: &mut Ui, centre: Vec2, size: f32, color: Color) {
    let points: [Vec2; 10] = std::array::from_fn(|index| {
        let reach = size * if index % 2 == 0 { 0.55 } else { 0.25 };
        centre + Vec2::from_angle(TAU * (index as f32 / 10.0 - 0.25)) * reach
    });
    ui.polygon(&points, color);
}

/// How many of each kind a wave holds, centred in `rect`.
pub fn wave_summary(ui: &mut Ui, rect: Rect, wave: &Wave) {
    let kinds: Vec<_> = EnemyKind::ALL.into_iter().filter(|&kind| wave.count(kind) > 0).collect();
    let row = rect.at_most(58.0 * kinds.len() as f32, rect.h);
    for (index, &kind) in kinds.iter().enumerate() {
        let mut cell = row.column(index, kinds.len(), 0.0);
        tank_icon(ui, cell.cut_left(26.0).centre(), 17.0, kind, enemy_colour(kind));
        ui.text(&wave.count(kind).to_string(), cell, Text::new(16.0, THEME.ink).bold());
    }
}

/// One line of a name that may be anyone's, cut short if it is too long.
pub fn name_text(ui: &mut Ui, name: &str, rect: Rect, style: Text) {
    let shrunk = Text::new((style.size * 0.75).max(12.0), style.color).bold();
    let name = ui.elide(name, rect.w, shrunk);
    ui.text(&name, rect, style);
}
