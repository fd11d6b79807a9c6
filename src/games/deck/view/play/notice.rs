//! Words that pass over a screen: a banner, and the reason why a tap did nothing.

use crate::audio::cues;
use crate::games::deck::view::style::{self, BAD};
use crate::games::deck::view::world::palette::{GOLD, INK, WHITE};
use crate::ui::{Rect, Text, Ui, motion, vec2};

#[derive(Default)]
pub struct Warning {
    words: String,
    age: f32,
}

impl Warning {
    pub fn new(ui: &mut Ui, words: String) -> Self {
        ui.play(cues::REFUSE);
        Self { words, age: 0.0 }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let seconds_left = 1.0 + 0.04 * self.words.len() as f32 - self.age;
        if self.words.is_empty() || seconds_left < 0.0 {
            return;
        }
        self.age += ui.dt;
        ui.animate();
        let style = Text::new(15.0, WHITE).bold().centre().wrap();
        let size = ui.measure(&self.words, ui.safe.w - 64.0, style) + vec2(30.0, 18.0);
        let pill = Rect::around(ui.safe.at(0.5, 0.35), size.x, size.y);
        let grown = if ui.prefs.reduced_motion { 1.0 } else { motion::pop(self.age * 6.0) };
        ui.faded(seconds_left * 5.0, |ui| {
            ui.scaled(pill.centre(), grown, |ui| {
                ui.round_rect(pill, 14.0, INK.alpha(0.95));
                ui.round_outline(pill, 14.0, 2.0, BAD);
                ui.text(&self.words, pill.inset_xy(14.0, 8.0), style);
            });
        });
    }
}

/// Large words across the screen, which slide in and fade.
pub fn banner(ui: &mut Ui, words: &str, share: f32) {
    let band = Rect::around(ui.safe.at(0.5, 0.4), ui.screen.w, 54.0);
    let slide = if ui.prefs.reduced_motion { 0.0 } else { 1.0 - motion::ease_out(share * 4.0) };
    ui.faded((share * 8.0).min((1.0 - share) * 4.0), |ui| {
        for (half, left, right) in [(0, 0.0, 1.0), (1, 1.0, 0.0)] {
            let side = band.column(half, 2, 0.0);
            ui.gradient_across(side, INK.alpha(0.25 + 0.7 * left), INK.alpha(0.25 + 0.7 * right));
            for y in [side.y, side.bottom()] {
                ui.gradient_across(Rect { y, h: 1.5, ..side }, GOLD.alpha(left), GOLD.alpha(right));
            }
        }
        let at = band.centre() - vec2(60.0 * slide, 0.0);
        ui.text_at(words, at, style::inked(if words.len() > 18 { 22.0 } else { 27.0 }, GOLD));
    });
}
