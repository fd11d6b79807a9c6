//! Places where a screen takes taps and touches, and the layers that shield them.

use glam::Vec2;

use super::action::is_activation;
use crate::platform::Phase;
use crate::ui::Ui;
use crate::ui::display::Rect;
use crate::ui::input::{KeyUse, SLOP, Touch, Wheel, Widget, WidgetKind};

#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    /// Tapped, clicked, or chosen by key, in this frame.
    pub tapped: bool,
    pub held: bool,
    pub hovered: bool,
    /// It has the keyboard's focus, and the player is using keys.
    pub focused: bool,
}

impl Ui {
    /// A button that the caller draws. Of two that overlap, the later one is on top.
    pub fn hit(&mut self, id: &str, label: &str, rect: Rect) -> Response {
        self.hit_as(WidgetKind::Button, id, label, rect)
    }

    pub fn hit_as(&mut self, kind: WidgetKind, id: &str, label: &str, rect: Rect) -> Response {
        let reach = self.register(kind, id, label, rect).inset(-SLOP);
        if !self.widgets.is_live() {
            return Response::default();
        }
        let input = &self.input;
        let widgets = &self.widgets;
        let released = |(owner, touch): &(String, Touch)| {
            owner == id && touch.phase == Phase::Up && reach.contains(touch.at)
        };
        let focused = input.uses_keys
            && widgets.shown_key_use == KeyUse::Menu
            && widgets.focus.as_deref() == Some(id);
        let under_mouse = input.hover.and_then(|at| widgets.topmost(at, Widget::is_tappable));
        Response {
            tapped: input.touches.iter().any(released)
                || focused && input.keys.iter().any(is_activation),
            held: input.pointers.iter().any(|held| held.owner == id && reach.contains(held.at)),
            hovered: !input.uses_keys && under_mouse.is_some_and(|widget| widget.id == id),
            focused,
        }
    }

    /// An area that keeps every touch which begins on it. Gives this frame's events, in screen space.
    pub fn surface(&mut self, id: &str, label: &str, rect: Rect) -> Vec<Touch> {
        self.register(WidgetKind::Surface, id, label, rect);
        self.touches(id)
    }

    /// Lists what a picture says, for tests and for the page's `widgets()`. It draws nothing.
    pub fn report(&mut self, id: &str, label: &str, rect: Rect) {
        self.register(WidgetKind::Reading, id, label, rect);
    }

    /// This frame's events of the touches that began on a widget. Under a modal they are cancelled.
    pub fn touches(&self, id: &str) -> Vec<Touch> {
        let own = self.input.touches.iter().filter(|(owner, _)| owner == id);
        let live = self.widgets.is_live();
        own.map(|&(_, touch)| if live { touch } else { Touch { phase: Phase::Cancel, ..touch } })
            .collect()
    }

    /// What the wheel and the touchpad did over a rectangle in this frame.
    pub fn wheel_over(&self, rect: Rect) -> Wheel {
        let over = self.hover().is_some_and(|at| self.on_screen(rect).contains(at));
        if over { self.input.wheel } else { Wheel::default() }
    }

    /// Where the mouse is, if there is one.
    pub fn hover(&self) -> Option<Vec2> {
        self.input.hover.filter(|_| self.widgets.is_live())
    }

    /// Shields everything drawn so far from taps and keys.
    pub fn begin_modal(&mut self) {
        self.widgets.layer += 1;
        self.widgets.key_use = KeyUse::Menu;
    }

    /// Like [`Ui::begin_modal`], but it stays the same screen while modals come and go under it.
    pub fn begin_steady_modal(&mut self) {
        const ABOVE_ANY_GAMES: u8 = 8;
        self.widgets.layer = self.widgets.layer.max(ABOVE_ANY_GAMES);
        self.begin_modal();
    }

    pub fn has_modal(&self) -> bool {
        self.widgets.layer > 0
    }

    /// Whether what is being drawn takes input, or lies under a modal.
    pub fn is_live(&self) -> bool {
        self.widgets.is_live()
    }

    /// The player last used a finger, or has used nothing yet on a device that is probably a phone.
    pub fn uses_touch(&self) -> bool {
        let unknown = !self.input.uses_keys && self.input.hover.is_none();
        self.input.uses_touch || unknown && self.screen.size().min_element() < 500.0
    }

    pub fn uses_keys(&self) -> bool {
        self.input.uses_keys
    }

    pub fn uses_gamepad(&self) -> bool {
        self.input.uses_keys && self.input.uses_gamepad
    }

    /// The window lost focus in this frame. Every touch is cancelled and every key released with it.
    pub fn focus_lost(&self) -> bool {
        self.input.focus_lost
    }

    /// Those under a modal too.
    #[cfg(test)]
    pub fn all_widgets(&self) -> impl Iterator<Item = &Widget> {
        self.widgets.current.iter()
    }

    /// What the player can see and use of the frame so far.
    pub fn top_widgets(&self) -> impl Iterator<Item = &Widget> {
        self.widgets.top()
    }
}
