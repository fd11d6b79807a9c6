//! Moves the focus between a frame's buttons, for keyboards and gamepads.

use glam::Vec2;

use crate::platform::Key;
use crate::ui::Ui;
use crate::ui::display::Rect;
use crate::ui::input::{KeyEvent, KeyUse, Widget, WidgetKind};

impl Ui {
    pub fn set_focus(&mut self, id: &str) {
        self.widgets.focus = Some(id.to_owned());
    }

    #[cfg(test)]
    pub fn focus(&self) -> Option<&str> {
        self.widgets.focus.as_deref()
    }

    /// The ring that marks the focus. Call it for a button of your own whose response is `focused`.
    pub fn focus_ring(&mut self, rect: Rect, radius: f32) {
        self.round_outline(rect.inset(-4.0), radius + 4.0, 2.5, self.theme.ink);
    }

    /// Whether Tab would go round from one end of a menu to the other.
    pub fn tab_wraps(&self, backward: bool) -> bool {
        let mut buttons = self.top_widgets().filter(|widget| widget.takes_focus());
        let end = if backward { buttons.next() } else { buttons.last() };
        let has_focus = |button: &Widget| Some(&button.id) == self.widgets.focus.as_ref();
        self.is_menu() && end.is_none_or(has_focus)
    }

    /// Whether keys move the focus, and do not play a game.
    pub fn is_menu(&self) -> bool {
        self.widgets.key_use == KeyUse::Menu
    }

    pub(in crate::ui) fn move_focus(&mut self) {
        let buttons: Vec<_> = self.top_widgets().filter(|widget| widget.takes_focus()).collect();
        let kept =
            buttons.iter().position(|button| Some(&button.id) == self.widgets.focus.as_ref());
        let primary = buttons.iter().position(|button| button.kind == WidgetKind::Primary);
        let mut index = kept.or(primary).unwrap_or(0);
        if kept.is_some() && self.widgets.key_use == KeyUse::Menu {
            let backward = self.key_held(Key::LeftShift) || self.key_held(Key::RightShift);
            for KeyEvent { key, .. } in self.keys().filter(|event| event.down) {
                index = match key {
                    Key::Tab if backward => (index + buttons.len() - 1) % buttons.len(),
                    Key::Tab => (index + 1) % buttons.len(),
                    _ => direction(key)
                        .and_then(|way| nearest(&buttons, index, way))
                        .unwrap_or(index),
                };
            }
        }
        let focus = buttons.get(index).map(|button| button.id.clone());
        if focus != self.widgets.focus && self.input.uses_keys {
            self.animate();
        }
        self.widgets.focus = focus;
    }
}

fn direction(key: Key) -> Option<Vec2> {
    match key {
        Key::Up | Key::PadUp => Some(Vec2::NEG_Y),
        Key::Down | Key::PadDown => Some(Vec2::Y),
        Key::Left | Key::PadLeft => Some(Vec2::NEG_X),
        Key::Right | Key::PadRight => Some(Vec2::X),
        _ => None,
    }
}

/// The closest button that way, much preferring one in line.
fn nearest(buttons: &[&Widget], from: usize, way: Vec2) -> Option<usize> {
    let origin = buttons[from].rect;
    let cost = |rect: Rect| {
        let offset = rect.centre() - origin.centre();
        let gap = (offset.abs() - (rect.size() + origin.size()) / 2.0).max(Vec2::ZERO);
        let along = way.abs();
        let aside = way.perp().abs();
        let ahead = offset.dot(way) > rect.size().min(origin.size()).dot(along) / 4.0;
        let beside = offset.abs().dot(aside);
        ahead.then(|| offset.dot(way) + 4.0 * gap.dot(aside) + 0.05 * beside)
    };
    let costs =
        buttons.iter().enumerate().filter_map(|(index, button)| Some((index, cost(button.rect)?)));
    costs.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
}
