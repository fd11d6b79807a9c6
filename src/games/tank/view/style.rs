//! The olive and yellow look: its colours, and the pieces that several screens share.

use super::widgets::choices::Choice;
use crate::games::tank::view::Host;
use crate::ui::{Button, Color, Icon, Rect, Response, Text, Theme, Ui, Vec2, tr};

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

/// The face of one of a few large options.
pub fn option_card(ui: &mut Ui, rect: Rect, is_chosen: bool, response: Response) {
    let is_lit = is_chosen || response.hovered || response.held;
    let face = if is_lit { THEME.raised } else { THEME.raised.mix(THEME.panel, 0.45) };
    ui.round_gradient(rect, THEME.radius, face.lighten(0.04), face);
    let (width, edge) = if is_chosen { (2.5, THEME.accent) } else { (1.0, THEME.ink.alpha(0.14)) };
    ui.round_outline(rect, THEME.radius, width, edge);
    if response.focused {
        ui.focus_ring(rect, THEME.radius);
    }
}

/// Draws larger on a large screen. `draw` gets the safe area in its own units.
pub fn magnified<T>(ui: &mut Ui, draw: impl FnOnce(&mut Ui, Rect) -> T) -> T {
    let scale = magnification(ui);
    let safe = ui.safe;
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

const HEADING_WIDTH: f32 = 52.0;

/// A row of segments that shows and changes a kept choice.
pub fn choose<T: Copy + PartialEq>(ui: &mut Ui, rect: Rect, choice: &Choice<T>, host: &mut Host) {
    let labels: Vec<_> = choice.label_keys().map(|key| tr!(&key)).collect();
    let id = format!("tank.{}", choice.key);
    if let Some(index) = ui.segments(&id, rect, &labels, choice.index(host)) {
        choice.set(host, index);
    }
}

/// The same under a heading, where nothing else tells what is chosen.
pub fn choose_named<T: Copy + PartialEq>(
    ui: &mut Ui,
    mut row: Rect,
    heading: &str,
    choice: &Choice<T>,
    host: &mut Host,
) {
    ui.text(heading, row.cut_left(HEADING_WIDTH), Text::new(13.0, THEME.muted).bold());
    choose(ui, row, choice, host);
}

/// One line of a name that may be anyone's, cut short if it is too long.
pub fn name_text(ui: &mut Ui, name: &str, rect: Rect, style: Text) {
    let shrunk = Text::new((style.size * 0.75).max(12.0), style.color).bold();
    let name = ui.elide(name, rect.w, shrunk);
    ui.text(&name, rect, style);
}
