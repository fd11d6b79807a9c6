//! The daily run's sheet: its twist, and its leaderboard.

use super::leaderboard::{self, Entry, Leaderboard};
use crate::engine::{Day, Game, Record, Replay, Run, Setup};
use crate::games::lift::sim::Lift;
use crate::games::lift::view::chrome::{self, Face};
use crate::games::lift::view::style::INK;
use crate::kit::{Host, Request, replay_problem};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

/// The id of a friend's code, whether pasted or brought by a link.
const CODE: &str = "daily";
const NAME: &str = "friend";
const ROW: f32 = 40.0;

#[derive(Default)]
pub struct Daily {
    pub is_open: bool,
    board: Option<Leaderboard>,
    /// A verified run that waits for its player's name.
    unnamed: Option<Record>,
}

impl Daily {
    pub fn show(&mut self, ui: &mut Ui, host: &mut Host) {
        self.take_answers(host);
        if !self.is_open {
            return;
        }
        let day = host.today();
        let board = self.board(ui, day);
        let (entries, wide) = (board.entries(host), !ui.is_portrait());
        let wanted = if wide { vec2(680.0, 300.0) } else { vec2(420.0, 460.0) };
        let title = tr!("lift.daily");
        self.is_open = !ui.sheet("lift.daily.sheet", &title, wanted, |ui, mut body| {
            let (about, actions);
            if wide {
                let mut side = body.cut_right(body.w * 0.5).cut_right(body.w - 14.0);
                (actions, about) = (side.cut_bottom(110.0), side.cut_top(84.0));
            } else {
                (about, actions) = (body.cut_top(84.0), body.cut_bottom(110.0));
            }
            twist(ui, day, board.twist(), about);
            let note = body.cut_bottom(54.0);
            ui.text(&tr!("lift.daily.local"), note, Text::new(12.0, ui.theme.muted).wrap());
            buttons(ui, host, &entries, actions);
            ui.scroll("lift.daily.list", body, ROW * entries.len() as f32, |ui, mut list| {
                for (place, entry) in entries.iter().enumerate() {
                    row(ui, host, place, entry, list.cut_top(ROW));
                }
            });
        });
    }

    /// Where a finished daily run stands on its day's board. The title then opens on that board.
    pub fn standing(&mut self, ui: &mut Ui, run: &Run<Lift>, host: &Host) -> Option<String> {
        let entries = self.board(ui, run.setup().daily?).entries(host);
        self.is_open = true;
        let score = Some(run.game().score());
        let place = 1 + entries.iter().filter(|entry| entry.score > score).count();
        // A replay that was only watched has no entry of its own.
        let count = entries.len() + usize::from(entries.iter().all(|entry| entry.score != score));
        Some(tr!("lift.daily.standing", place = place, count = count))
    }

    /// Its bots play on a little each time.
    fn board(&mut self, ui: &mut Ui, day: Day) -> &Leaderboard {
        self.board.take_if(|board| board.day != day);
        let board = self.board.get_or_insert_with(|| Leaderboard::new(day));
        if board.advance() {
            ui.animate();
        }
        board
    }

    fn take_answers(&mut self, host: &mut Host) {
        if let Some(code) = host.take_answer(CODE) {
            self.is_open = true;
            let request = match leaderboard::verify(&code, host) {
                Ok(record) => {
                    let prompt = tr!("lift.daily.whose", score = record.score);
                    self.unnamed = Some(record);
                    Request::AskText { id: NAME, prompt, initial: String::new() }
                }
                Err(problem) => Request::Alert(problem),
            };
            host.ask(request);
        }
        if let Some(name) = host.take_answer(NAME)
            && let Some(record) = self.unnamed.take()
        {
            let name = if name.trim().is_empty() { "?" } else { name.trim() };
            host.ask(Request::AddRecord(record.of_friend(name.to_owned())));
        }
    }
}

fn twist(ui: &mut Ui, day: Day, [name, about]: [String; 2], mut rect: Rect) {
    rect.cut_bottom(8.0);
    ui.round_rect(rect, 12.0, INK);
    let (mut inside, paper) = (rect.inset_xy(12.0, 6.0), ui.theme.panel);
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
        if chrome::key(ui, &format!("lift.daily.watch.{place}"), &entry.name, rect, Face::Bare).0 {
            host.ask(match Replay::from_code(code) {
                Ok(replay) => Request::Watch(replay),
                Err(error) => Request::Alert(replay_problem(&error)),
            });
        }
        ui.icon(Icon::Play, watch.at(0.7, 0.5), 12.0, ui.theme.muted);
    }
    let plain = Text::new(15.0, INK);
    ui.text(&(place + 1).to_string(), cells.cut_left(28.0), Text::new(14.0, ui.theme.muted).bold());
    ui.text(
        &entry.score.map_or("…".into(), |score| score.to_string()),
        cells.cut_right(54.0),
        plain.bold().right(),
    );
    let style = if entry.is_own { plain.bold() } else { plain };
    ui.text(&ui.elide(&entry.name, cells.w, style), cells, style);
}
