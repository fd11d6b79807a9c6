//! The frame round a finished run: verdict, score, best, and what to do next.

use crate::audio::cues;
use crate::ui::{Button, Icon, Rect, Text, Ui, motion, tr};

const COUNT_UP_SECONDS: f32 = 0.8;
const HEADING: f32 = 76.0;
const BUTTONS: f32 = 112.0;

pub enum ResultsChoice {
    Rematch(usize),
    Watch,
    Board,
    Share,
    Leave,
}

enum Standing {
    NewBest,
    Behind(u64),
    Practice,
    Unranked,
}

pub struct Results {
    score: u64,
    standing: Standing,
    age_seconds: f32,
}

impl Results {
    /// `best` is the board's before this run, and `counts` whether the run competes on it.
    pub fn new(score: u64, best: Option<u64>, counts: bool, practice: bool) -> Self {
        let standing = match best {
            _ if practice => Standing::Practice,
            _ if counts && score > best.unwrap_or(0) => Standing::NewBest,
            Some(best) => Standing::Behind(best),
            None => Standing::Unranked,
        };
        Self { score, standing, age_seconds: 0.0 }
    }

    /// `board` is the label of a daily run's button to its board.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        verdict: &str,
        rematches: &[String],
        board: Option<String>,
        draw_body: impl FnOnce(&mut Ui, Rect),
    ) -> Option<ResultsChoice> {
        let mut area = ui.safe.inset(8.0).at_most(1_100.0, 900.0);
        let height = HEADING + BUTTONS + 24.0;
        let panel = if ui.is_portrait() {
            area.cut_bottom(height + 8.0).cut_bottom(height).at_most(460.0, height)
        } else {
            let width = (area.w * 0.46).min(380.0);
            area.cut_right(width + 12.0).cut_right(width).at_most(width, height)
        };
        draw_body(ui, area);
        // A game may open a view of its own over its results.
        if ui.has_modal() {
            return None;
        }

        let before = self.age_seconds;
        self.age_seconds += ui.dt;
        if before < COUNT_UP_SECONDS + 0.4 {
            ui.animate();
        }
        if matches!(self.standing, Standing::NewBest)
            && (before..self.age_seconds).contains(&COUNT_UP_SECONDS)
        {
            ui.play(cues::NEW_BEST);
        }
        ui.panel(panel);
        let mut inside = panel.inset(12.0);
        self.heading(ui, inside.cut_top(HEADING).inset_xy(4.0, 0.0), verdict);
        let choice = buttons(ui, inside, rematches, board);
        choice.or_else(|| ui.back().then_some(ResultsChoice::Leave))
    }

    fn heading(&self, ui: &mut Ui, mut rect: Rect, verdict: &str) {
        let theme = ui.theme;
        rect.cut_bottom(10.0);
        let counted = motion::ease_out(self.age_seconds / COUNT_UP_SECONDS);
        let style = Text::new(36.0, theme.ink).bold().right();
        let width =
            ui.measure(&self.score.to_string(), f32::MAX, style).x.clamp(64.0, rect.w * 0.42);
        let mut score = rect.cut_right(width + 8.0);
        ui.text(
            &tr!("results.score"),
            score.cut_bottom(22.0),
            Text::new(13.0, theme.muted).right(),
        );
        ui.text(
            &((self.score as f64 * f64::from(counted)).round() as u64).to_string(),
            score,
            style,
        );

        let mut line = rect.cut_bottom(22.0);
        ui.text(verdict, rect, Text::new(25.0, theme.ink).bold().wrap());
        let (text, color) = match self.standing {
            Standing::NewBest => (tr!("results.new_best"), theme.accent),
            Standing::Behind(best) => (tr!("results.best", score = best), theme.muted),
            Standing::Practice => (tr!("results.practice"), theme.muted),
            Standing::Unranked => return,
        };
        let cup = line.cut_left(22.0).at(0.35, 0.5);
        ui.icon(Icon::Trophy, cup, 15.0 * motion::pop(self.age_seconds / COUNT_UP_SECONDS), color);
        ui.text(&text, line, Text::new(15.0, color).bold());
    }
}

fn buttons(
    ui: &mut Ui,
    mut rect: Rect,
    rematches: &[String],
    board: Option<String>,
) -> Option<ResultsChoice> {
    let main = rect.cut_bottom(56.0);
    let small = rect.cut_top(48.0);
    let mut others = vec![
        ("results.leave", tr!("menu"), Icon::Home, ResultsChoice::Leave),
        ("results.watch", tr!("results.watch"), Icon::Play, ResultsChoice::Watch),
    ];
    others.extend(board.map(|label| ("results.board", label, Icon::Trophy, ResultsChoice::Board)));
    others.push(("results.share", tr!("share.title"), Icon::Share, ResultsChoice::Share));
    let count = others.len();
    let mut all = Vec::new();
    for (index, (id, label, icon, meaning)) in others.into_iter().enumerate() {
        let button = Button::new(label).icon(icon);
        let button = if count > 3 { button.stacked() } else { button };
        all.push((id.to_owned(), small.column(index, count, 8.0), button, meaning));
    }
    for (index, label) in rematches.iter().enumerate() {
        let column = if ui.prefs.left_handed { index } else { rematches.len() - 1 - index };
        let button = if index == 0 {
            Button::new(label).icon(Icon::Retry).primary()
        } else {
            Button::new(label)
        };
        let rect = main.column(column, rematches.len(), 8.0);
        all.push((format!("results.again.{index}"), rect, button, ResultsChoice::Rematch(index)));
    }
    let mut choice = None;
    for (id, rect, button, meaning) in all {
        if ui.button(&id, rect, button) {
            choice = Some(meaning);
        }
    }
    choice
}
