//! Buttons.

use glam::vec2;

use crate::audio::cues;
use crate::ui::Ui;
use crate::ui::display::{Color, Rect};
use crate::ui::draw::{Icon, Text};
use crate::ui::input::WidgetKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Plain,
    Primary,
    /// No face, for a toolbar.
    Quiet,
}

#[derive(Clone, Debug)]
pub struct Button {
    label: String,
    caption: Option<String>,
    shows_label: bool,
    icon: Option<Icon>,
    is_stacked: bool,
    look: Look,
    enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            caption: None,
            shows_label: true,
            icon: None,
            is_stacked: false,
            look: Look::Plain,
            enabled: true,
        }
    }

    /// Only the icon shows; the label names it in the widget list.
    pub fn icon_only(icon: Icon, label: impl Into<String>) -> Self {
        Self { shows_label: false, ..Self::new(label).icon(icon) }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The caller draws its face's content; the label names it in the widget list.
    pub fn blank(label: impl Into<String>) -> Self {
        Self { shows_label: false, ..Self::new(label) }
    }

    /// A small line under the label, cut short if it is too long.
    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    /// The icon stands over a small label, for a narrow tile.
    pub fn stacked(self) -> Self {
        Self { is_stacked: true, ..self }
    }

    /// The screen's main action, which also has the focus at first.
    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Ui {
    /// Whether it was chosen in this frame.
    pub fn button(&mut self, id: &str, rect: Rect, button: Button) -> bool {
        if !button.enabled {
            self.faded(0.4, |ui| ui.button_face(rect, &button, 0.0, false));
            return false;
        }
        let primary = button.look == Look::Primary;
        let kind = if primary { WidgetKind::Primary } else { WidgetKind::Button };
        let response = self.hit_as(kind, id, &button.label, rect);
        if response.tapped {
            *self.memo(id, 0.0) = 1.0;
            self.play(if primary { cues::CONFIRM } else { cues::TAP });
        }
        let pressed = self.glide(id, f32::from(response.held));
        self.button_face(rect, &button, pressed, response.hovered);
        if response.focused {
            self.focus_ring(rect, self.theme.radius.min(rect.h / 2.0));
        }
        response.tapped
    }

    fn button_face(&mut self, rect: Rect, button: &Button, pressed: f32, hovered: bool) {
        const LIP: f32 = 3.0;
        let theme = self.theme;
        let (face, ink) = match button.look {
            Look::Plain | Look::Quiet => (theme.raised, theme.ink),
            Look::Primary => (theme.accent, theme.on_accent),
        };
        let mut top = rect;
        if button.look == Look::Quiet {
            let lit = if hovered { 1.0 } else { pressed };
            self.round_rect(rect, theme.radius, ink.alpha(0.14 * lit));
        } else {
            let face = face.lighten(if hovered { 0.1 } else { 0.0 });
            top = Rect { y: rect.y + LIP * pressed, h: rect.h - LIP, ..rect };
            self.round_rect(Rect { y: rect.y + LIP, ..top }, theme.radius, face.darken(0.26));
            self.round_gradient(top, theme.radius, face.lighten(0.06), face);
        }
        self.button_content(top, button, ink);
    }

    fn button_content(&mut self, face: Rect, button: &Button, ink: Color) {
        const ICON_ROOM: f32 = 26.0;
        let style = Text::new(if face.h >= 50.0 { 18.0 } else { 16.0 }, ink).bold().centre().wrap();
        let mut room = face.inset_xy(8.0, 2.0);
        if let Some(caption) = &button.caption {
            let small = Text::new(12.0, ink.alpha(0.85)).centre();
            room = room.inset_xy(-3.0, 0.0).at_most(f32::MAX, 44.0);
            self.text(&self.elide(caption, room.w, small), room.cut_bottom(19.0), small);
        }
        match button.icon {
            Some(icon) if !button.shows_label => return self.icon(icon, face.centre(), 21.0, ink),
            Some(icon) if button.is_stacked => {
                let mut room = face.inset_xy(3.0, 0.0).at_most(face.w, 43.0);
                self.icon(icon, room.cut_top(25.0).centre(), 18.0, ink);
                self.text(&button.label, room, Text::new(14.0, ink).bold().centre());
                return;
            }
            Some(icon) => {
                // The words matter more: a narrow button drops its icon.
                let width = self.measure(&button.label, f32::MAX, style).x + 1.0;
                if width * 0.85 + ICON_ROOM <= room.w {
                    room = room.at_most(width + ICON_ROOM, room.h);
                    let slot = room.cut_left(ICON_ROOM);
                    self.icon(icon, slot.centre() - vec2(4.0, 0.0), 17.0, ink);
                }
            }
            None if !button.shows_label => return,
            None => {}
        }
        self.text(&button.label, room, style);
    }
}
