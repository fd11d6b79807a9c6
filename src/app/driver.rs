//! Drives the arcade with no window, by the taps and keys that a player would make.

use super::arcade::Arcade;
use super::launch::Launch;
use crate::platform::{InputEvent, Storage};
use crate::ui::{Frame, Language, Phase, Vec2, Widget};

const FRAME_SECONDS: f32 = 1.0 / 30.0;
/// Scenes are all on one day, so that their pictures repeat.
const NOW: f64 = 1_798_200_000.0;

pub struct AppDriver {
    pub arcade: Arcade,
    pub frame: Frame,
}

impl AppDriver {
    pub fn new(size: Vec2, language: Language, disk: impl Storage + 'static) -> Self {
        let arcade = Arcade::new(Launch::default(), Box::new(disk), language, NOW);
        let frame = Frame { size, pixels_per_dp: 1.0, insets: [0.0; 4], dt: FRAME_SECONDS };
        Self { arcade, frame }
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / self.frame.dt).ceil() as u32 {
            self.arcade.frame(self.frame);
        }
    }

    pub fn find(&self, id: &str) -> Option<&Widget> {
        self.arcade.ui.top_widgets().find(|widget| widget.id == id)
    }

    /// For what follows long work, which takes as many frames as the machine needs.
    pub fn wait_for(&mut self, id: &str) -> Result<(), String> {
        let shows = (0..5_000).any(|_| {
            self.arcade.frame(self.frame);
            self.find(id).is_some()
        });
        if shows { Ok(()) } else { Err(format!("no widget {id:?} has come")) }
    }

    pub fn touch(&mut self, phase: Phase, at: Vec2) {
        self.arcade.ui.push_event(InputEvent::Pointer { id: 0, phase, at });
    }

    #[cfg(test)]
    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.arcade.ui.push_event(InputEvent::Typed(letter)));
        self.wait(0.1);
    }

    /// The widget, once it takes a tap.
    pub fn find_ready(&self, id: &str) -> Option<&Widget> {
        self.find(id).filter(|widget| self.arcade.ui.is_ready(widget))
    }

    /// Waits a little for the widget to take a tap, and taps its middle.
    pub fn tap(&mut self, id: &str) -> Result<(), String> {
        for _ in 0..20 {
            self.wait(0.3);
            if let Some(widget) = self.find_ready(id).filter(|widget| !widget.visible.is_empty()) {
                let at = widget.visible.centre();
                self.touch(Phase::Down, at);
                self.touch(Phase::Up, at);
                self.wait(0.1);
                return Ok(());
            }
        }
        let tappable = self.arcade.ui.top_widgets().filter(|widget| widget.is_tappable());
        let ids: Vec<_> = tappable.map(|widget| widget.id.as_str()).collect();
        Err(format!("no widget {id:?} shows; there are: {}", ids.join(", ")))
    }
}
