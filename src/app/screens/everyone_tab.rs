//! The tab "Everyone" of a day's board: the player's place, the spread and the top scores.

use super::board_rows;
use crate::app::everyone::{Entry, Look, Post, Standings};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

const ROW: f32 = 48.0;
const STEP: f32 = 52.0;
const SPREAD: f32 = 72.0;
const NOTE: f32 = 58.0;

pub struct EveryoneTab<'a> {
    pub look: &'a Look,
    /// The player's on this board, best first.
    pub posts: &'a [&'a Post],
    /// The score of their best try, if it is better than any that they have posted.
    pub unposted: Option<u64>,
    /// The names of the crews to choose between, and which one shows.
    pub crews: (&'a [String], usize),
}

pub enum TabChoice {
    Crew(usize),
    Post,
    Paste,
    Reload,
    Watch { id: u64, name: String },
}

impl EveryoneTab<'_> {
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<TabChoice> {
        let standings = self.look.standings.as_ref().and_then(Option::as_ref);
        let entries = standings.map_or(&[][..], |it| &it.entries);
        let is_closed = standings.is_some_and(|it| it.is_closed);
        let unposted = self.unposted.filter(|_| !is_closed);
        let (crews, crew) = self.crews;
        let has_crews = crews.len() > 1;
        let has_own_row = !is_closed || !self.posts.is_empty();
        let has_both = unposted.is_some() && !self.posts.is_empty();
        let steps = entries.len()
            + [has_crews, has_own_row, has_both].map(usize::from).iter().sum::<usize>();
        let height = STEP * steps as f32 + SPREAD + NOTE;
        ui.scroll(&format!("everyone.{}", self.look.board.day), rect, height, |ui, mut list| {
            let mut choice = None;
            if has_crews {
                let row = list.cut_top(STEP).cut_top(ROW);
                choice = ui.segments("everyone.crew", row, crews, crew).map(TabChoice::Crew);
            }
            if has_own_row {
                let row = list.cut_top(STEP).cut_top(ROW);
                choice = self.own_row(ui, row, unposted, is_closed).or(choice);
            }
            if has_both {
                own_place(ui, list.cut_top(STEP).cut_top(ROW), self.posts.first().copied());
            }
            let Some(standings) = standings.filter(|it| !it.entries.is_empty()) else {
                return self.notice(ui, list, is_closed).or(choice);
            };
            let own = self.posts.iter().find(|post| post.entry.place > 0);
            spread(ui, list.cut_top(SPREAD), standings, own.map(|post| post.entry.score));
            for (index, entry) in entries.iter().enumerate() {
                let cell = list.cut_top(STEP).cut_top(ROW);
                let is_own = self.posts.iter().any(|post| post.entry.id == entry.id);
                // Keys can only move to a row that is listed.
                let is_near = (cell.centre().y - rect.centre().y).abs() < rect.h + 4.0 * STEP;
                if is_near && entry_row(ui, cell, index, entry, is_own) {
                    choice = Some(TabChoice::Watch { id: entry.id, name: entry.name.clone() });
                }
            }
            let note = tr!(if is_closed { "everyone.closed" } else { "everyone.open" });
            ui.text(&note, list.inset(4.0), Text::new(12.0, ui.theme.muted).wrap().top().centre());
            choice
        })
    }

    fn own_row(
        &self,
        ui: &mut Ui,
        mut row: Rect,
        unposted: Option<u64>,
        is_closed: bool,
    ) -> Option<TabChoice> {
        if !is_closed {
            let cut = if ui.prefs.left_handed { Rect::cut_right } else { Rect::cut_left };
            let width = (row.w * 0.27).min(96.0);
            let paste = Button::new(tr!("everyone.paste")).icon(Icon::Download).stacked();
            if ui.button("everyone.paste", cut(&mut row, width), paste) {
                return Some(TabChoice::Paste);
            }
            cut(&mut row, 6.0);
        }
        let Some(score) = unposted else {
            own_place(ui, row, self.posts.first().copied());
            return None;
        };
        let post = Button::new(tr!("everyone.post", score = score)).icon(Icon::Upload);
        ui.button("everyone.post", row, post).then_some(TabChoice::Post)
    }

    /// In place of the scores.
    fn notice(&self, ui: &mut Ui, mut rect: Rect, is_closed: bool) -> Option<TabChoice> {
        let words = tr!(match self.look.standings {
            None => "everyone.loading",
            Some(None) => "everyone.failed",
            Some(_) if is_closed => "everyone.none",
            Some(_) => "everyone.empty",
        });
        let style = Text::new(15.0, ui.theme.muted).wrap().centre();
        ui.text(&words, rect.cut_top(SPREAD).inset_xy(8.0, 0.0), style);
        let again = Button::new(tr!("everyone.reload")).icon(Icon::Retry);
        let has_failed = matches!(self.look.standings, Some(None));
        (has_failed && ui.button("everyone.reload", rect.cut_top(ROW).at_most(180.0, ROW), again))
            .then_some(TabChoice::Reload)
    }
}

fn own_place(ui: &mut Ui, rect: Rect, post: Option<&Post>) {
    let theme = ui.theme;
    let mut inside = rect.inset_xy(12.0, 3.0);
    ui.round_rect(rect, 10.0, theme.accent.alpha(if post.is_some() { 0.2 } else { 0.07 }));
    let Some(post) = post else {
        let style = Text::new(13.0, theme.muted).wrap().centre();
        ui.text(&tr!("everyone.unplayed"), inside, style);
        return;
    };
    let standing = post.standing();
    ui.report("everyone.place", &standing, rect);
    let Entry { name, score, place, .. } = &post.entry;
    // A pasted run has none until it is verified.
    let caption = if place + score > 0 { format!("{score} · {name}") } else { name.clone() };
    let small = Text::new(12.0, theme.ink.alpha(0.8)).centre();
    ui.text(&ui.elide(&caption, inside.w, small), inside.cut_bottom(18.0), small);
    ui.text(&standing, inside, Text::new(17.0, theme.ink).bold().centre());
}

/// How many players reached each span of scores, with the player's own span lit.
fn spread(ui: &mut Ui, rect: Rect, standings: &Standings, own_score: Option<u64>) {
    let theme = ui.theme;
    let Standings { spread: counts, spread_width: width, total, .. } = standings;
    let mut chart = rect.inset_xy(4.0, 3.0);
    let axis = chart.cut_bottom(20.0);
    let last = counts.len().saturating_sub(1) as u64;
    let tallest = counts.iter().fold(1, |tallest, &count| count.max(tallest));
    for (index, &count) in counts.iter().enumerate() {
        let height = 2.0 + (chart.h - 2.0) * count as f32 / tallest as f32;
        let bar = chart.column(index, counts.len(), 3.0).cut_bottom(height);
        let is_own = own_score.is_some_and(|score| (score / width).min(last) == index as u64);
        ui.round_rect(
            bar,
            height.min(6.0) / 2.0,
            if is_own { theme.accent } else { theme.muted.alpha(0.5) },
        );
    }
    let small = Text::new(12.0, theme.muted);
    let runs = tr!("everyone.runs", count = total);
    ui.report("everyone.spread", &runs, rect);
    ui.text("0", axis, small);
    ui.text(&runs, axis, small.centre());
    ui.text(&format!("{}+", width.saturating_mul(last)), axis, small.right());
}

/// Whether the player asks to watch it.
fn entry_row(ui: &mut Ui, rect: Rect, index: usize, entry: &Entry, is_own: bool) -> bool {
    let theme = ui.theme;
    ui.round_rect(rect, 10.0, theme.raised.alpha(0.9));
    if is_own {
        ui.round_outline(rect, 10.0, 1.5, theme.accent);
    }
    let score = entry.score.to_string();
    ui.report(&format!("everyone.row.{index}"), &format!("{}: {score}", entry.name), rect);
    let mut cells = rect;
    board_rows::place(ui, cells.cut_left(38.0), Some(entry.place.max(1) as usize));
    let end = cells.cut_right(if entry.has_replay { ROW } else { 14.0 });
    let watch = Button::icon_only(Icon::Play, tr!("results.watch")).quiet();
    let watches = entry.has_replay && ui.button(&format!("everyone.watch.{index}"), end, watch);
    let figure = Text::new(18.0, theme.ink).bold().right();
    let width = ui.measure(&score, f32::MAX, figure).x.min(cells.w * 0.5);
    ui.text(&score, cells.cut_right(width + 8.0), figure);
    let name = Text::new(15.0, theme.ink).bold();
    ui.text(&ui.elide(&entry.name, cells.w, name), cells, name);
    watches
}
