//! What the tab "Everyone" and the results' offer do: which board is asked for, and which run can be posted.

use serde_json::json;

use super::effect::Effect;
use super::everyone::{BoardName, Look, Offer};
use super::screens::{BoardChoice, BoardContext, Dialog, EveryoneTab, POST_ANSWER, TabChoice};
use super::services::Services;
use crate::engine::{Order, Record, Replay};
use crate::kit::{Request, career, replay_problem};
use crate::ui::{Button, Icon, Rect, Ui, tr};

/// A board that is left open is asked for again this often, while its frames are drawn.
const FRESH_SECONDS: u64 = 30;

/// Where a record can be posted, if it is the player's own finished daily.
fn board_of(game: &str, record: &Record) -> Option<BoardName> {
    let day = record.daily.filter(|_| record.counts() && record.outcome.is_some())?;
    let crew = record.board.strip_prefix(&career::daily_board(day, ""))?.trim_start_matches('-');
    Some(BoardName { game: game.into(), day: day.to_string(), crew: crew.into() })
}

fn offer(board: BoardName, record: &Record) -> Option<Dialog> {
    let code = record.replay.clone()?;
    Some(Dialog::Post(Offer { board, score: Some(record.score), code, sender: None }))
}

/// The results' button for this run, and the question that it asks. A posted run has only its place,
/// which is asked for again as others post.
pub fn results_button(
    game: &str,
    record: &Record,
    services: &mut Services,
) -> Option<(Button, Option<Dialog>)> {
    let Services { everyone, effects, unix_seconds, .. } = services;
    let board = board_of(game, record)?;
    let mut posts = everyone.posts.iter().filter(|it| it.board == board);
    let is_bettered = posts.clone().any(|it| it.entry.score > record.score);
    let button = match posts.find(|it| it.entry.score == record.score) {
        Some(post) if post.entry.place == 0 => Button::new(post.standing()),
        // Only the place of the player's best is kept fresh.
        Some(_) if is_bettered => Button::new(tr!("board.tab.everyone")),
        Some(post) => {
            let is_stale = everyone.place_unix_seconds.abs_diff(*unix_seconds) > FRESH_SECONDS;
            if is_stale && everyone.look.is_none() {
                everyone.place_unix_seconds = *unix_seconds;
                effects.push(Effect::AskBoards(json!({"board": board.to_json()})));
            }
            Button::new(tr!("post.place", place = post.entry.place))
                .caption(tr!("board.tab.everyone"))
        }
        None => {
            let button = Button::new(tr!("post.offer")).icon(Icon::Upload);
            return Some((button, Some(offer(board, record)?)));
        }
    };
    Some((button, None))
}

/// `records` are this game's, oldest first.
pub fn tab(
    ui: &mut Ui,
    rect: Rect,
    context: &BoardContext,
    records: &[Record],
    services: &mut Services,
) -> Option<BoardChoice> {
    let Services { everyone, effects, dialogs, unix_seconds, .. } = services;
    let game = context.game;
    let day = context.board.day;
    let alone = BoardName { game: game.into(), day: day.to_string(), crew: String::new() };
    let is_of_the_day = |board: &BoardName| board.game == game && board.day == alone.day;
    let of_the_day = records.iter().filter(|record| record.daily == Some(day));
    let tries = Vec::from_iter(of_the_day.filter_map(|it| Some((board_of(game, it)?, it))));

    // The crews that the player has been part of, and at first that of their latest run.
    let posted_to = everyone.posts.iter().map(|post| &post.board).filter(|it| is_of_the_day(it));
    let mut boards = vec![&alone];
    let mut latest = &alone;
    for board in posted_to.chain(tries.iter().map(|(board, _)| board)) {
        latest = board;
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    everyone.look.take_if(|look| !is_of_the_day(&look.board));
    let look = everyone.look.get_or_insert_with(|| Look::at(latest.clone()));
    if look.asked_unix_seconds.abs_diff(*unix_seconds) > FRESH_SECONDS {
        look.asked_unix_seconds = *unix_seconds;
        effects.push(Effect::AskBoards(json!({"board": look.board.to_json()})));
    }

    let mut posts = Vec::from_iter(everyone.posts.iter().filter(|post| post.board == look.board));
    posts.order_by_key(|post| std::cmp::Reverse(post.entry.score));
    let on_board = tries.iter().filter(|(board, it)| *board == look.board && it.replay.is_some());
    let best = on_board.map(|&(_, record)| record).max_by_key(|record| record.score);
    let best = best.filter(|best| posts.first().is_none_or(|post| post.entry.score < best.score));
    let crew_name = |board: &&BoardName| match board.crew.as_str() {
        "" => tr!("everyone.alone"),
        crew => (context.crew_name)(crew),
    };
    let crews = Vec::from_iter(boards.iter().map(crew_name));
    let crew = boards.iter().position(|board| **board == look.board).unwrap_or(0);
    let unposted = best.map(|record| record.score);
    let choice =
        EveryoneTab { look, posts: &posts, unposted, crews: (&crews, crew) }.show(ui, rect);

    if let Some(code) = look.replay.take() {
        return Some(match Replay::from_code(&code) {
            Ok(replay) => BoardChoice::Watch { replay, name: look.watched_name.clone() },
            Err(_) if code.is_empty() => BoardChoice::Asks(Request::Toast(tr!("everyone.failed"))),
            Err(error) => BoardChoice::Asks(Request::Alert(replay_problem(&error))),
        });
    }
    match choice? {
        TabChoice::Crew(index) => *look = Look::at(boards[index].clone()),
        TabChoice::Reload => *look = Look::at(look.board.clone()),
        TabChoice::Watch { id, name } => {
            look.watched_name = name;
            effects.push(Effect::AskBoards(json!({"replay": id})));
        }
        TabChoice::Post => dialogs.extend(offer(look.board.clone(), best?)),
        TabChoice::Paste => {
            dialogs.push(Dialog::Code { id: POST_ANSWER, prompt: tr!("everyone.paste.prompt") });
        }
    }
    ui.animate();
    None
}

impl Look {
    fn at(board: BoardName) -> Self {
        Self {
            board,
            asked_unix_seconds: 0,
            standings: None,
            replay: None,
            watched_name: String::new(),
        }
    }
}
