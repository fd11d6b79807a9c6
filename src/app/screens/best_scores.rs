//! The best runs on each board of each game.

use std::cmp::Reverse;

use super::entry::GameEntry;
use crate::app::saves;
use crate::engine::{Order, Record};
use crate::kit::career;
use crate::kit::local_time;
use crate::kit::mods::with_pack_names;
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const SHOWN_PER_BOARD: usize = 3;
const HEADING: f32 = 38.0;
const ROW: f32 = 50.0;

pub enum Choice {
    Close,
    Watch(String),
    OpenReplay,
}

pub fn show(
    ui: &mut Ui,
    games: &[GameEntry],
    game: &mut &'static str,
    records: &[Record],
) -> Option<Choice> {
    let current = games.iter().position(|entry| entry.id == *game)?;
    let ranked = records.iter().zip(saves::ranks(records));
    let mut rows: Vec<_> = ranked.filter_map(|(record, rank)| Some((record, rank?))).collect();
    rows.retain(|&(_, rank)| rank < SHOWN_PER_BOARD);
    rows.order_by_key(|&(record, rank)| (record.daily.map(Reverse), &record.board, rank));
    let height = rows.iter().map(|&(_, rank)| if rank == 0 { HEADING + ROW } else { ROW }).sum();

    let mut choice = None;
    let dismissed = ui.sheet("scores", &tr!("scores.title"), vec2(440.0, 430.0), |ui, mut body| {
        let names: Vec<_> = games.iter().map(GameEntry::name).collect();
        if let Some(index) =
            ui.segments("scores.game", body.cut_top(52.0).cut_top(48.0), &names, current)
        {
            *game = games[index].id;
        }
        let footer = body.cut_bottom(56.0).cut_bottom(48.0);
        if rows.is_empty() {
            let mut middle = body.at_most(260.0, 100.0);
            ui.icon(
                Icon::Trophy,
                middle.cut_top(50.0).centre(),
                38.0,
                ui.theme.raised.mix(ui.theme.muted, 0.4),
            );
            ui.text(&tr!("scores.none"), middle, Text::new(16.0, ui.theme.muted).centre().wrap());
        }
        ui.scroll(&format!("scores.list.{current}"), body, height, |ui, mut list| {
            for &(record, rank) in &rows {
                if list.y > body.bottom() + ROW && !ui.uses_keys() {
                    break;
                }
                if rank == 0 {
                    let style = Text::new(16.0, ui.theme.accent).bold();
                    let name = ui.elide(&board_name(&games[current], record), list.w, style);
                    ui.text(&name, list.cut_top(HEADING).cut_bottom(30.0), style);
                }
                if score_row(ui, list.cut_top(ROW).cut_top(46.0), record, rank) {
                    choice = record.replay.clone().map(Choice::Watch);
                }
            }
        });
        if ui.button(
            "scores.replay",
            footer,
            Button::new(tr!("scores.open_replay")).icon(Icon::Play),
        ) {
            choice = Some(Choice::OpenReplay);
        }
    });
    choice.or(dismissed.then_some(Choice::Close))
}

fn board_name(game: &GameEntry, record: &Record) -> String {
    let Some(day) = record.daily else {
        let (board, packs) = record.board_and_packs();
        return with_pack_names((game.board_name)(board), packs);
    };
    let crew = record.board.strip_prefix(&career::daily_board(day, "")).unwrap_or_default();
    let crew = crew.strip_prefix('-').map(|crew| format!(" · {}", (game.board_name)(crew)));
    tr!("scores.daily", day = day) + &crew.unwrap_or_default()
}

/// Whether its replay was chosen.
fn score_row(ui: &mut Ui, mut row: Rect, record: &Record, rank: usize) -> bool {
    let theme = ui.theme;
    ui.round_rect(row, 10.0, theme.raised.alpha(0.55));
    ui.text(
        &(rank + 1).to_string(),
        row.cut_left(36.0),
        Text::new(15.0, theme.muted).bold().centre(),
    );
    let watch = row.cut_right(48.0);
    let date = row.cut_right(96.0);
    ui.text(&record.score.to_string(), row, Text::new(20.0, theme.ink).bold());
    let day = local_time(record.unix_seconds).day.to_string();
    ui.text(&day, date, Text::new(13.0, theme.muted).right());
    let button = Button::icon_only(Icon::Play, tr!("results.watch")).quiet();
    record.replay.is_some()
        && ui.button(&format!("scores.watch.{}.{rank}", record.board), watch, button)
}
