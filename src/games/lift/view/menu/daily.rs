//! The daily run's sheet: its site and twist, and its leaderboard.

use super::friend::FriendsRun;
use super::leaderboard::{Entry, Leaderboard};
use crate::engine::Game;
use crate::engine::{Day, Record, Replay, Setup};
use crate::games::lift::sim::Lift;
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::play::widgets::KeyFace;
use crate::games::lift::view::style::INK;
use crate::kit::{Host, Request, replay_problem};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

/// The id of a friend's code, whether pasted or brought by a link.
const CODE: &str = "daily";
const NAME: &str = "friend";
const ROW: f32 = 40.0;

#[derive(Default)]
pub struct DailySheet {
    checking: Option<FriendsRun>,
    /// A verified run that waits for its player's name.
    unnamed: Option<Record>,
}

impl DailySheet {
    /// The sheet that checks a friend's code, if one has been pasted or brought by a link.
    pub fn for_new_code(host: &mut Host) -> Option<Self> {
        let code = host.take_answer(CODE)?;
        let mut sheet = Self::default();
        match FriendsRun::open(&code, host.today()) {
            Ok(run) => sheet.checking = Some(run),
            Err(problem) => host.ask(Request::Alert(problem)),
        }
        Some(sheet)
    }

    /// Gives whether the player has closed it.
    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, board: &mut Leaderboard) -> bool {
        self.take_name(host);
        // The two kinds of long work take turns, so that a frame pays for one.
        if self.check_friend(host) || !board.advance() {
            ui.animate();
        }
        let entries = board.entries(host);
        let wide = !ui.is_portrait();
        let wanted = if wide { vec2(680.0, 300.0) } else { vec2(420.0, 460.0) };
        ui.sheet("lift.daily.sheet", &tr!("lift.daily"), wanted, |ui, mut body| {
            let mut side = wide.then(|| body.cut_right(body.w * 0.5).cut_right(body.w - 14.0));
            let column = side.as_mut().unwrap_or(&mut body);
            let actions = column.cut_bottom(110.0);
            twist(ui, host.today(), board.twist(), column.cut_top(84.0));
            let note = body.cut_bottom(54.0);
            if let Some(run) = &self.checking {
                progress(ui, run.share_checked(), note);
            } else {
                ui.text(&tr!("lift.daily.local"), note, Text::new(12.0, ui.theme.muted).wrap());
            }
            buttons(ui, host, &entries, actions);
            ui.scroll("lift.daily.list", body, ROW * entries.len() as f32, |ui, mut list| {
                for (place, entry) in entries.iter().enumerate() {
                    row(ui, host, place, entry, list.cut_top(ROW));
                }
            });
        })
    }

    /// Gives whether there was a run to work on.
    fn check_friend(&mut self, host: &mut Host) -> bool {
        let Some(mut run) = self.checking.take() else { return false };
        match run.advance(host) {
            Ok(None) => self.checking = Some(run),
            Ok(Some(record)) => {
                let prompt = tr!("lift.daily.whose", score = record.score);
                self.unnamed = Some(record);
                host.ask(Request::AskText { id: NAME, prompt, initial: String::new() });
            }
            Err(problem) => host.ask(Request::Alert(problem)),
        }
        true
    }

    fn take_name(&mut self, host: &mut Host) {
        if let Some(name) = host.take_answer(NAME)
            && let Some(record) = self.unnamed.take()
        {
            let name = if name.trim().is_empty() { "?" } else { name.trim() };
            host.ask(Request::AddRecord(record.of_friend(name.to_owned())));
        }
    }
}

fn progress(ui: &mut Ui, share: f32, rect: Rect) {
    let mut inside = rect.inset_xy(0.0, 10.0);
    let bar = inside.cut_bottom(6.0);
    ui.text(
        &tr!("lift.daily.checking", percent = (share * 100.0) as u32),
        inside,
        Text::new(14.0, INK).bold(),
    );
    ui.rect(bar, ui.theme.raised);
    ui.rect(Rect { w: bar.w * share, ..bar }, ui.theme.accent);
}

fn twist(ui: &mut Ui, day: Day, [name, about]: [String; 2], mut rect: Rect) {
    rect.cut_bottom(8.0);
    ui.round_rect(rect, 12.0, INK);
    let mut inside = rect.inset_xy(12.0, 6.0);
    let paper = ui.theme.panel;
    ui.icon(Icon::Dice, inside.cut_left(40.0).at(0.35, 0.5), 26.0, paper);
    let mut heading = inside.cut_top(26.0);
    ui.text(&day.to_string(), heading.cut_right(74.0), Text::new(12.0, paper.alpha(0.7)).right());
    ui.text(&name, heading, Text::new(18.0, paper).bold());
    ui.text(&about, inside, Text::new(14.0, paper.alpha(0.85)).wrap().top());
}

fn buttons(ui: &mut Ui, host: &mut Host, entries: &[Entry], mut rect: Rect) {
    let play = Button::new(tr!("play")).icon(Icon::Play).primary();
    if ui.button("lift.daily.play", rect.cut_bottom(54.0), play) {
        host.ask(Request::Start(Setup::daily(Lift::ID, host.today())));
    }
    let pair = rect.cut_top(48.0);
    if ui.button(
        "lift.daily.add",
        pair.column(0, 2, 8.0),
        Button::new(tr!("lift.daily.add")).icon(Icon::Plus),
    ) {
        host.ask(Request::AskCode { id: CODE, prompt: tr!("lift.daily.add") });
    }
    let best = entries.iter().find(|entry| entry.is_own);
    let share = Button::new(tr!("lift.daily.share")).icon(Icon::Share).enabled(best.is_some());
    if ui.button("lift.daily.share", pair.column(1, 2, 8.0), share) {
        host.ask(match best.and_then(|best| best.replay.clone()) {
            Some(code) => Request::Share { kind: CODE, code },
            None => Request::Alert(tr!("share.no_replay")),
        });
    }
}

fn row(ui: &mut Ui, host: &mut Host, place: usize, entry: &Entry, rect: Rect) {
    if entry.is_own {
        ui.round_rect(rect.inset_xy(0.0, 2.0), 10.0, ui.theme.raised);
    }
    let mut cells = rect.inset_xy(8.0, 0.0);
    let watch = cells.cut_right(26.0);
    if let Some(code) = &entry.replay {
        if widgets::key(ui, &format!("lift.daily.watch.{place}"), &entry.name, rect, KeyFace::Bare)
            .0
        {
            host.ask(match Replay::from_code(code) {
                Ok(replay) => Request::Watch(replay),
                Err(error) => Request::Alert(replay_problem(&error)),
            });
        }
        ui.icon(Icon::Play, watch.at(0.7, 0.5), 12.0, ui.theme.muted);
    }
    let plain = Text::new(15.0, INK);
    ui.text(&(place + 1).to_string(), cells.cut_left(28.0), Text::new(14.0, ui.theme.muted).bold());
    let score = format!("{}{}", entry.score, if entry.is_pending { "…" } else { "" });
    ui.text(&score, cells.cut_right(54.0), plain.bold().right());
    let style = if entry.is_own { plain.bold() } else { plain };
    ui.text(&ui.elide(&entry.name, cells.w, style), cells, style);
}
