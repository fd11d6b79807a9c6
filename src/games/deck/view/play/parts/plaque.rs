//! A choice on a plate: a picture, a name and what it does.

use super::tips::Tip;
use crate::games::deck::view::style::{self, BAD};
use crate::games::deck::view::world::palette::{BONE, INK, WHITE};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

const PICTURE: f32 = 54.0;
const HELP: f32 = 42.0;
const TITLE: Text = Text::new(16.0, WHITE).bold().top();
const BODY: Text = Text::new(13.0, BONE).wrap().top();

pub struct Plaque {
    pub face: Tip,
    /// Opened by its question mark.
    pub notes: Vec<Tip>,
    /// Why it cannot be chosen.
    pub barred: Option<String>,
    /// The hero's HP and gold before and after. Empty if they stay as they are.
    pub figures: String,
    /// It only reports, so it has no plate that invites a tap.
    pub bare: bool,
}

pub enum Tapped {
    Face,
    Help,
}

impl Plaque {
    pub fn new(face: Tip) -> Self {
        Self { face, notes: Vec::new(), barred: None, figures: String::new(), bare: false }
    }

    fn body(&self) -> Tip {
        let mut face = self.face.clone();
        match &self.barred {
            Some(why) => face.body.push((format!("\n{why}"), BAD)),
            None if self.figures.is_empty() => {}
            None => face.body.push((format!("\n{}", self.figures), WHITE)),
        }
        face
    }

    fn words_height(&self, ui: &Ui, width: f32) -> f32 {
        let room = width - PICTURE - if self.notes.is_empty() { 10.0 } else { HELP };
        ui.measure(&self.face.title, f32::MAX, TITLE).y
            + ui.measure(&self.body().text(), room, BODY).y
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        (self.words_height(ui, width) + 14.0).max(56.0)
    }

    pub fn show(&self, ui: &mut Ui, id: &str, rect: Rect, chosen: bool) -> Option<Tapped> {
        let mut face = rect;
        let help = face.cut_right(if self.notes.is_empty() { 0.0 } else { HELP });
        let response = ui.hit(id, &self.face.title, face);
        let wanted = if chosen { 1.0 } else { 0.3 * f32::from(response.hovered || response.held) };
        let lit = ui.glide(id, wanted);
        if !self.bare {
            style::plate(ui, rect, lit);
        }
        let mut words = Rect { w: face.w - if help.w > 0.0 { 0.0 } else { 10.0 }, ..face };
        style::picture(ui, self.face.picture, words.cut_left(PICTURE).centre(), 38.0 + 4.0 * lit);
        words = words.at_most(words.w, self.words_height(ui, rect.w));
        let title = words.cut_top(ui.measure(&self.face.title, f32::MAX, TITLE).y);
        ui.text(&self.face.title, title, TITLE);
        ui.rich_text(&self.body().body, words, BODY);
        if self.barred.is_some() {
            ui.round_rect(rect, 12.0, INK.alpha(0.35));
        } else if !self.figures.is_empty() {
            ui.report(&format!("{id}.promise"), &self.figures, words);
        }
        if response.focused {
            ui.focus_ring(rect.inset(2.0), 10.0);
        }
        let explain = Button::icon_only(Icon::Help, tr!("deck.explain")).quiet();
        if help.w > 0.0 && ui.button(&format!("{id}.help"), help, explain) {
            return Some(Tapped::Help);
        }
        response.tapped.then_some(Tapped::Face)
    }
}
