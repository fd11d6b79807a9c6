//! What a challenge opens on: the check of its run, and then whose it is, its score, and the two choices.

use super::sharing::SharedRun;
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const WIDTH: f32 = 420.0;
const PROOF: f32 = 48.0;
const NOTE: f32 = 26.0;
const BUTTONS: f32 = 56.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardChoice {
    Close,
    Board,
    Watch,
    Beat,
}

pub struct ChallengeCard {
    /// Empty for the player's own run.
    pub name: String,
    pub run: SharedRun,
    /// The player's own, in the same game.
    pub best: Option<u64>,
    pub is_on_board: bool,
    /// It is another day's daily run.
    pub is_past: bool,
}

/// Gives whether the player has closed it.
pub fn checking(ui: &mut Ui, share: f32) -> bool {
    ui.sheet("challenge", &tr!("challenge.title"), vec2(WIDTH, 56.0), |ui, mut body| {
        let theme = ui.theme;
        ui.text(&tr!("challenge.checking"), body.cut_top(30.0), Text::new(15.0, theme.ink));
        let bar = body.at_most(body.w, 8.0);
        ui.round_rect(bar, 4.0, theme.raised);
        ui.round_rect(Rect { w: (bar.w * share).max(8.0), ..bar }, 4.0, theme.accent);
    })
}

impl ChallengeCard {
    pub fn show(&self, ui: &mut Ui) -> Option<CardChoice> {
        let notes = self.notes();
        let notes_height = PROOF + NOTE * notes.len() as f32 + 12.0;
        let wanted = vec2(WIDTH, SharedRun::HEIGHT + notes_height + BUTTONS);
        let title = tr!(if self.name.is_empty() { "challenge.own" } else { "challenge.title" });
        let mut choice = None;
        let is_closed = ui.sheet("challenge", &title, wanted, |ui, mut body| {
            self.run.draw(ui, body.cut_top(SharedRun::HEIGHT), &self.name);
            let row = body.cut_bottom(BUTTONS);
            body.cut_top(4.0);
            let mut proof = body.cut_top(PROOF);
            if self.is_on_board {
                let board = Button::new(tr!("board.short")).icon(Icon::Trophy).quiet();
                if ui.button("challenge.board", proof.cut_right(104.0), board) {
                    choice = Some(CardChoice::Board);
                }
            }
            let verified =
                if self.is_on_board { "challenge.on_board" } else { "challenge.verified" };
            note(ui, proof, Icon::Check, &tr!(verified));
            for (icon, words) in &notes {
                note(ui, body.cut_top(NOTE).offset(0.0, -4.0), *icon, words);
            }
            let side = usize::from(ui.prefs.left_handed);
            let beat = Button::new(tr!("challenge.beat")).icon(Icon::Flag).primary();
            if ui.button("challenge.beat", row.column(1 - side, 2, 8.0), beat) {
                choice = Some(CardChoice::Beat);
            }
            let watch = Button::new(tr!("challenge.watch")).icon(Icon::Play);
            if ui.button("challenge.watch", row.column(side, 2, 8.0), watch) {
                choice = Some(CardChoice::Watch);
            }
        });
        choice.or(is_closed.then_some(CardChoice::Close))
    }

    fn notes(&self) -> Vec<(Icon, String)> {
        let mut notes = Vec::new();
        notes.extend(self.best.map(|best| (Icon::Trophy, tr!("challenge.best", score = best))));
        notes.extend(self.is_past.then(|| (Icon::Calendar, tr!("challenge.past"))));
        notes
    }
}

fn note(ui: &mut Ui, mut line: Rect, icon: Icon, words: &str) {
    ui.icon(icon, line.cut_left(32.0).centre(), 15.0, ui.theme.muted);
    ui.text(words, line, Text::new(14.0, ui.theme.ink).wrap());
}
