//! A day's board in one game: which day, what its run is, who stands where, and the way to play it.

use super::board_rows::{self, RowChoice};
use super::dailies::streak_badge;
use crate::app::daily::{DayBoard, Row, Who};
use crate::engine::{Day, Replay, Setup};
use crate::kit::{Request, replay_problem};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const ROW: f32 = 48.0;
const BANNER: f32 = 70.0;
const ACTIONS: f32 = 56.0;
const GAP: f32 = 8.0;

/// Draws the content of the tab "Everyone" in a rectangle.
pub type EveryonesTab<'a> = &'a mut dyn FnMut(&mut Ui, Rect) -> Option<BoardChoice>;

pub struct BoardContext<'a> {
    pub game: &'static str,
    pub today: Day,
    pub board: &'a DayBoard,
    pub rows: &'a [Row<'a>],
    pub crew_name: fn(&str) -> String,
    /// The player has begun this day's run, and not finished it.
    pub is_under_way: bool,
    pub streak: usize,
}

pub enum BoardChoice {
    Close,
    AddFriend,
    Watch { replay: Replay, name: String },
    Asks(Request),
}

pub struct BoardScreen {
    pub day: Day,
    /// A replay that was opened from it is on the screen.
    pub is_under_replay: bool,
    pub shows_everyone: bool,
}

impl BoardScreen {
    pub fn new(day: Day) -> Self {
        Self { day, is_under_replay: false, shows_everyone: false }
    }

    pub fn of_everyone(day: Day) -> Self {
        Self { shows_everyone: true, ..Self::new(day) }
    }

    /// Without `everyone` there are no tabs.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        context: &BoardContext,
        everyone: Option<EveryonesTab>,
    ) -> Option<BoardChoice> {
        let is_wide = !ui.is_portrait();
        let wanted = if is_wide { vec2(760.0, 400.0) } else { vec2(420.0, 560.0) };
        let wanted = wanted + vec2(0.0, if everyone.is_some() { 2.0 * ROW } else { 0.0 });
        let mut choice = None;
        let dismissed = ui.sheet("board", &tr!("board.title"), wanted, |ui, mut body| {
            let header = Rect::new(body.x, body.y - 53.0, body.w - 44.0, ROW);
            streak_badge(ui, header, context.streak, true);
            let mut side = is_wide.then(|| body.cut_right(body.w * 0.46));
            if let Some(side) = &mut side {
                side.cut_left(2.0 * GAP);
            }
            let column = side.as_mut().unwrap_or(&mut body);
            self.day_row(ui, column.cut_top(ROW + GAP).cut_top(ROW), context.today);
            let actions = column.cut_bottom(ACTIONS + GAP).cut_bottom(ACTIONS);
            let room = if is_wide { *column } else { column.cut_top(BANNER + GAP) };
            banner(ui, Rect { h: room.h - GAP, ..room }, (context.board.words)());
            choice = self.list(ui, body, context, everyone);
            choice = action_row(ui, actions, context).or(choice.take());
        });
        choice.or(dismissed.then_some(BoardChoice::Close))
    }

    fn day_row(&mut self, ui: &mut Ui, mut row: Rect, today: Day) {
        let Day(day) = self.day;
        let earlier = Button::icon_only(Icon::Back, tr!("board.earlier")).enabled(day > 0);
        if ui.button("board.earlier", row.cut_left(ROW), earlier) {
            self.day = Day(day - 1);
        }
        let later = Button::icon_only(Icon::Forward, tr!("board.later")).enabled(day < today.0);
        if ui.button("board.later", row.cut_right(ROW), later) {
            self.day = Day(day + 1);
        }
        let name = match today.0.checked_sub(day) {
            Some(0) => tr!("board.today"),
            Some(1) => tr!("board.yesterday"),
            Some(days) => tr!("board.days_ago", days = days),
            None => tr!("board.ahead"),
        };
        let date = Day(day).to_string();
        ui.report("board.day", &date, row);
        ui.text(&date, row.cut_bottom(20.0), Text::new(13.0, ui.theme.muted).centre());
        ui.text(&name, row, Text::new(19.0, ui.theme.ink).bold().centre());
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        context: &BoardContext,
        everyone: Option<EveryonesTab>,
    ) -> Option<BoardChoice> {
        if let Some(draw) = everyone {
            let tabs = [tr!("board.tab.here"), tr!("board.tab.everyone")];
            let row = rect.cut_top(ROW + GAP).cut_top(ROW);
            if let Some(tab) = ui.segments("board.tab", row, &tabs, self.shows_everyone.into()) {
                self.shows_everyone = tab == 1;
            }
            if self.shows_everyone {
                return draw(ui, rect);
            }
        }
        let (row, choice) = board_rows::show(ui, rect, context)?;
        let name = if row.is_own() { String::new() } else { row.name.clone() };
        Some(match (row.replay(), choice) {
            (Ok(replay), RowChoice::Watch) => BoardChoice::Watch { replay, name },
            (Ok(replay), RowChoice::Race) => BoardChoice::Asks(Request::Race { replay, name }),
            (Err(error), _) => BoardChoice::Asks(Request::Alert(replay_problem(&error))),
        })
    }
}

/// What the day's run is: beside a die, or under it where there is the height.
fn banner(ui: &mut Ui, rect: Rect, [name, about]: [String; 2]) {
    let theme = ui.theme;
    ui.round_rect(rect, 12.0, theme.accent.alpha(0.14));
    ui.round_outline(rect, 12.0, 1.0, theme.accent.alpha(0.4));
    let mut inside = rect.inset_xy(10.0, 3.0);
    let mut heading = Text::new(17.0, theme.ink).bold();
    let mut text = Text::new(13.0, theme.ink.alpha(0.85)).wrap().top();
    let mut name_height = 24.0;
    if rect.h > 170.0 {
        inside = inside.at_most(f32::MAX, 170.0);
        ui.icon(Icon::Dice, inside.cut_top(64.0).at(0.5, 0.7), 40.0, theme.accent);
        heading = Text::new(24.0, theme.ink).bold().centre();
        text = Text::new(15.0, theme.ink.alpha(0.85)).wrap().top().centre();
        name_height = 38.0;
    } else {
        ui.icon(Icon::Dice, inside.cut_left(38.0).at(0.38, 0.5), 24.0, theme.accent);
    }
    inside = inside.at_most(f32::MAX, name_height + ui.measure(&about, inside.w, text).y + 1.0);
    ui.text(&name, inside.cut_top(name_height), heading);
    ui.text(&about, inside, text);
}

fn action_row(ui: &mut Ui, mut row: Rect, context: &BoardContext) -> Option<BoardChoice> {
    let day = context.board.day;
    let best = context.rows.iter().find_map(|row| match row.who {
        Who::Player(record) if record.counts() => Some(record),
        _ => None,
    });
    let width = (row.w * 0.27).min(96.0);
    let mut far = |ui: &Ui| match ui.prefs.left_handed {
        true => row.cut_right(width + 6.0).cut_right(width),
        false => row.cut_left(width + 6.0).cut_left(width),
    };
    let add = Button::new(tr!("board.add")).icon(Icon::Plus).stacked();
    let adds = ui.button("board.add", far(ui), add);
    let share = Button::new(tr!("share.title")).icon(Icon::Share).stacked();
    let shares = ui.button("board.share", far(ui), share.enabled(best.is_some()));
    let play = Button::new(tr!(match best {
        _ if context.is_under_way => "continue",
        _ if day != context.today => "board.practise",
        Some(_) => "try_again",
        None => "play",
    }));
    if ui.button("board.play", row, play.icon(Icon::Play).primary()) {
        return Some(BoardChoice::Asks(Request::Start(Setup::daily(context.game, day))));
    }
    if shares {
        return Some(BoardChoice::Asks(Request::ShareRun(best?.clone())));
    }
    adds.then_some(BoardChoice::AddFriend)
}
