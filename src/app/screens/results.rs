//! The frame round a finished run: verdict, score, best, and what to do next.

use super::race;
use crate::app::rival::Rival;
use crate::audio::cues;
use crate::ui::{Button, Icon, Rect, Text, Ui, motion, tr};

const COUNT_UP_SECONDS: f32 = 0.8;
const HEADING: f32 = 76.0;
const BUTTONS: f32 = 112.0;

pub enum ResultsChoice {
    Rematch(usize),
    Watch,
    Board,
    Post,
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
    /// The main way to play on is no second try.
    pub leads_on: bool,
    /// Of the player's own run, if it has been recorded.
    pub record_id: Option<String>,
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
        Self { score, standing, age_seconds: 0.0, leads_on: false, record_id: None }
    }

    /// `board` is the label of a daily run's button to its board, and `post` a served page's offer.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        verdict: &str,
        rival: Option<&Rival>,
        rematches: &[String],
        (board, post): (Option<String>, Option<Button>),
        draw_body: impl FnOnce(&mut Ui, Rect),
    ) -> Option<ResultsChoice> {
        let mut area = ui.safe.inset(8.0).at_most(1_100.0, 900.0);
        let height = HEADING + rival.map_or(0.0, |_| race::COMPARISON) + BUTTONS + 24.0;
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
        let has_won = rival.is_some_and(|rival| self.score > rival.total);
        if (has_won || matches!(self.standing, Standing::NewBest))
            && (before..self.age_seconds).contains(&COUNT_UP_SECONDS)
        {
            ui.play(cues::NEW_BEST);
        }
        ui.panel(panel);
        let mut inside = panel.inset(12.0);
        self.heading(ui, inside.cut_top(HEADING).inset_xy(4.0, 0.0), verdict);
        if let Some(rival) = rival {
            let place = inside.cut_top(race::COMPARISON).inset_xy(4.0, 0.0);
            let grown = motion::ease_out(self.age_seconds / COUNT_UP_SECONDS);
            race::comparison(ui, place, rival, self.score, grown);
        }
        let replies = rival.is_some_and(|rival| rival.is_friend);
        let icon = if self.leads_on && !replies { Icon::Forward } else { Icon::Retry };
        let choice = buttons(ui, inside, (rematches, icon), board, post, replies);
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

type Entry = (String, Button, ResultsChoice);

/// `replies` makes Share the main button, as the answer to a friend.
fn buttons(
    ui: &mut Ui,
    mut rect: Rect,
    (rematches, first_icon): (&[String], Icon),
    board: Option<String>,
    post: Option<Button>,
    replies: bool,
) -> Option<ResultsChoice> {
    let entry = |id: &str, label: &str, icon, meaning| {
        (format!("results.{id}"), Button::new(tr!(label)).icon(icon), meaning)
    };
    let mut small = vec![
        entry("leave", "menu", Icon::Home, ResultsChoice::Leave),
        entry("watch", "results.watch", Icon::Play, ResultsChoice::Watch),
    ];
    let board = board.map(|label| Button::new(label).icon(Icon::Trophy));
    small.extend(board.map(|button| ("results.board".to_owned(), button, ResultsChoice::Board)));
    let mut main = Vec::new();
    let label = if replies { "challenge.reply" } else { "share.title" };
    let share = entry("share", label, Icon::Share, ResultsChoice::Share);
    if replies { &mut main } else { &mut small }.push(share);
    for (index, label) in rematches.iter().enumerate() {
        let button = Button::new(label);
        // Between Reply and Post, the words need all the room.
        let has_icon = index == 0 && !(replies && post.is_some());
        let button = if has_icon { button.icon(first_icon) } else { button };
        main.push((format!("results.again.{index}"), button, ResultsChoice::Rematch(index)));
    }
    main.extend(post.map(|button| ("results.post".to_owned(), button, ResultsChoice::Post)));
    if let Some((_, first, _)) = main.first_mut() {
        *first = first.clone().primary();
    }
    if !ui.prefs.left_handed {
        main.reverse();
    }
    let above = row(ui, rect.cut_top(48.0), small);
    row(ui, rect.cut_bottom(56.0), main).or(above)
}

fn row(ui: &mut Ui, rect: Rect, entries: Vec<Entry>) -> Option<ResultsChoice> {
    let count = entries.len();
    let is_crowded =
        count > 3 || entries.iter().any(|entry| matches!(entry.2, ResultsChoice::Board));
    let mut choice = None;
    for (index, (id, button, meaning)) in entries.into_iter().enumerate() {
        let button = if is_crowded { button.stacked() } else { button };
        if ui.button(&id, rect.column(index, count, 8.0), button) {
            choice = Some(meaning);
        }
    }
    choice
}
