//! The flat cards and keys that float over the building.

use crate::audio::cues;
use crate::games::lift::view::style::INK;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Color, Icon, Rect, Text, Ui};

pub const RADIUS: f32 = 14.0;

pub fn card(ui: &mut Ui, rect: Rect) {
    ui.shadow(rect.offset(0.0, 2.0), RADIUS, 10.0, Color::hex(0x10162b).alpha(0.26));
    ui.round_rect(rect.inset(-1.0), RADIUS + 1.0, INK.alpha(0.16));
    ui.round_rect(rect, RADIUS, ui.theme.panel);
}

/// A card that keeps touches from the building behind it.
pub fn solid_card(ui: &mut Ui, id: &str, rect: Rect) {
    card(ui, rect);
    ui.surface(id, "", rect);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyFace {
    Bare,
    Raised,
    /// Filled and underlined, so that it does not show by colour alone.
    Chosen,
}

impl KeyFace {
    pub fn chosen_if(self, chosen: bool) -> Self {
        if chosen { Self::Chosen } else { self }
    }
}

/// Draws a key's face. Gives whether it was tapped, and the ink for what the caller puts on it.
pub fn key(ui: &mut Ui, id: &str, label: &str, rect: Rect, face: KeyFace) -> (bool, Color) {
    let response = ui.hit(id, label, rect);
    let theme = ui.theme;
    let top = rect.inset(3.0);
    match face {
        KeyFace::Bare => {}
        KeyFace::Raised => ui.round_rect(top, RADIUS - 3.0, theme.raised),
        KeyFace::Chosen => {
            ui.round_rect(top, RADIUS - 3.0, theme.accent);
            let line = Rect::new(top.centre().x - 7.0, top.bottom() - 6.0, 14.0, 2.5);
            ui.round_rect(line, 1.5, theme.on_accent);
        }
    }
    if response.held || response.hovered {
        ui.round_rect(top, RADIUS - 3.0, theme.muted.alpha(if response.held { 0.3 } else { 0.12 }));
    }
    if response.focused {
        ui.focus_ring(top.inset(2.0), RADIUS - 5.0);
    }
    if response.tapped {
        ui.play(cues::TAP);
    }
    (response.tapped, if face == KeyFace::Chosen { theme.on_accent } else { theme.ink })
}

/// A key with only an icon on it. Gives whether it was tapped.
pub fn icon_key(ui: &mut Ui, id: &str, label: &str, rect: Rect, icon: Icon, ink: Color) -> bool {
    let (tapped, _) = key(ui, id, label, rect, KeyFace::Bare);
    ui.icon(icon, rect.centre(), 19.0, ink);
    tapped
}

/// A key with only a sign on it. Gives whether it was tapped.
pub fn sign_key(ui: &mut Ui, id: &str, label: &str, rect: Rect, sign: Sign, face: KeyFace) -> bool {
    let (tapped, ink) = key(ui, id, label, rect, face);
    sign.draw(ui, rect.at(0.5, 0.48), 19.0, ink);
    tapped
}

/// A key with only words on it. Gives whether it was tapped.
pub fn word_key(ui: &mut Ui, id: &str, label: &str, rect: Rect, face: KeyFace) -> bool {
    let (tapped, ink) = key(ui, id, label, rect, face);
    ui.text(label, rect.inset_xy(5.0, 6.0), Text::new(14.0, ink).bold().centre().wrap());
    tapped
}

/// Cuts from the side away from the player's thumb.
pub fn cut_far(ui: &Ui, row: &mut Rect, width: f32) -> Rect {
    if ui.prefs.left_handed { row.cut_right(width) } else { row.cut_left(width) }
}

/// Cuts from the side of the player's thumb.
pub fn cut_near(ui: &Ui, row: &mut Rect, width: f32) -> Rect {
    if ui.prefs.left_handed { row.cut_left(width) } else { row.cut_right(width) }
}
