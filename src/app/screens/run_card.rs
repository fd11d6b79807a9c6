//! One run in a few words, so that the player always knows which run a button or a question is about.

use crate::app::saves::WaitingRun;
use crate::engine::{Game, LocalTime, Run};
use crate::kit::career::{self, TUTORIAL};
use crate::kit::mods::with_pack_names;
use crate::kit::{View, local_time};
use crate::ui::{Rect, Text, Ui, tr};

pub const HEIGHT: f32 = 60.0;

pub struct RunCard {
    pub name: String,
    pub progress: String,
    pub score: u64,
    pub seed: u64,
    /// Giving it up would put its score on a board.
    pub sets_record: bool,
    pub played: Option<LocalTime>,
    /// Its score cannot be known without its pack.
    pub is_waiting: bool,
}

impl RunCard {
    pub fn of<V: View>(run: &Run<V::Game>) -> Self {
        let game = run.game();
        let is_over = game.outcome().is_some();
        let [name, progress] = V::run_words(run);
        let name = with_pack_names(name, run.setup().pack_names().as_deref());
        let day = career::real_daily::<V::Game>(run.setup());
        let is_tutorial = career::mode_of(run) == TUTORIAL;
        Self {
            name: day.map_or(name, |day| tr!("scores.daily", day = day.month_and_day())),
            progress: if is_over { tr!("runs.results") } else { progress },
            score: game.total(),
            seed: run.setup().seed,
            sets_record: game.board().is_some() && game.score() > 0 && !is_tutorial,
            played: None,
            is_waiting: false,
        }
    }

    pub fn waiting(run: &WaitingRun) -> Self {
        let played = Some(run.lineage.unix_millis / 1_000).filter(|&seconds| seconds > 0);
        Self {
            name: tr!("mods.run.needs", names = run.setup.pack_names().unwrap_or_default()),
            progress: tr!("mods.run.kept"),
            score: 0,
            seed: run.setup.seed,
            sets_record: false,
            played: played.map(local_time),
            is_waiting: true,
        }
    }

    pub fn line(&self) -> String {
        format!("{} · {}", self.name, self.progress)
    }

    /// What becomes of it if it is given up.
    pub fn fate(&self) -> String {
        match self.sets_record {
            true => tr!("runs.fate.recorded", score = self.score),
            false => tr!("runs.fate.gone"),
        }
    }

    /// `note` stands under the name, in place of the time.
    pub fn draw(&self, ui: &mut Ui, rect: Rect, note: Option<String>, is_lit: bool) {
        let theme = ui.theme;
        ui.round_rect(rect, 10.0, theme.raised.lighten(if is_lit { 0.12 } else { 0.0 }));
        let mut inside = rect.inset_xy(12.0, 6.0);
        let score = if self.is_waiting { String::new() } else { self.score.to_string() };
        let figure = Text::new(20.0, theme.ink).bold().right();
        let width = ui.measure(&score, f32::MAX, figure).x.min(inside.w * 0.3);
        ui.text(&score, inside.cut_right(width + 10.0), figure);
        let heading = Text::new(16.0, theme.ink).bold();
        let small = Text::new(13.0, theme.ink.alpha(0.75));
        let note = note.or(self.played.map(|time| time.to_string()));
        let under =
            note.map_or(self.progress.clone(), |note| format!("{} · {note}", self.progress));
        ui.text(&ui.elide(&self.name, inside.w, heading), inside.cut_top(26.0), heading);
        ui.text(&ui.elide(&under, inside.w, small), inside, small);
    }
}
