//! The list on a day's board. Each row can be watched, or raced.

use super::board::BoardContext;
use crate::app::daily::{Row, Who};
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, tr};

const ROW: f32 = 52.0;
const HEADING: f32 = 32.0;
const MEDALS: [Color; 3] = [Color::hex(0xffc83d), Color::hex(0xcfd6df), Color::hex(0xe0a070)];
const ON_MEDAL: Color = Color::hex(0x2a1d05);

#[derive(Clone, Copy)]
pub enum RowChoice {
    Watch,
    Race,
}

pub fn show<'a>(
    ui: &mut Ui,
    rect: Rect,
    context: &BoardContext<'a>,
) -> Option<(&'a Row<'a>, RowChoice)> {
    let rows = context.rows;
    let has_heading = |index: usize| index > 0 && rows[index - 1].group() != rows[index].group();
    let headings = (0..rows.len()).filter(|&index| has_heading(index)).count();
    let day = context.board.day;
    let note = tr!(if day == context.today { "board.local" } else { "board.past" });
    let small = Text::new(12.0, ui.theme.muted).wrap().top().centre();
    let note_height = ui.measure(&note, rect.w, small).y + 6.0;
    let height = ROW * rows.len() as f32 + HEADING * headings as f32 + note_height;
    ui.scroll(&format!("board.list.{day}"), rect, height, |ui, mut list| {
        let mut choice = None;
        for (index, row) in rows.iter().enumerate() {
            if has_heading(index) {
                let style = Text::new(14.0, ui.theme.muted).bold();
                ui.text(&heading(row, context), list.cut_top(HEADING).inset_xy(4.0, 2.0), style);
            }
            let cell = list.cut_top(ROW).cut_top(48.0);
            // Keys can only move to a row that is listed.
            if (cell.centre().y - rect.centre().y).abs() < rect.h + 4.0 * ROW {
                choice = show_row(ui, cell, index, row).map(|choice| (row, choice)).or(choice);
            }
        }
        ui.text(&note, list.inset_xy(0.0, 2.0), small);
        choice
    })
}

fn heading(row: &Row, context: &BoardContext) -> String {
    let practice = row.is_practice.then(|| tr!("board.practice"));
    let crew = (!row.crew.is_empty()).then(|| (context.crew_name)(row.crew));
    Vec::from_iter(practice.into_iter().chain(crew)).join(" · ")
}

fn show_row(ui: &mut Ui, rect: Rect, index: usize, row: &Row) -> Option<RowChoice> {
    let theme = ui.theme;
    let is_bot = matches!(row.who, Who::Bot(_));
    ui.round_rect(rect, 10.0, theme.raised.alpha(if is_bot { 0.4 } else { 0.9 }));
    if row.is_own() {
        ui.round_outline(rect, 10.0, 1.5, theme.accent);
    }
    let score = format!("{}{}", row.score, if row.is_pending() { "…" } else { "" });
    let label = format!("{} ({}): {score}", row.name, row.caption);
    ui.report(&format!("board.row.{index}"), &label, rect);

    let mut cells = rect;
    place(ui, cells.cut_left(38.0), row.place);
    let mut choice = None;
    for (id, icon, label, meaning) in [
        ("race", Icon::Flag, "board.race", RowChoice::Race),
        ("watch", Icon::Play, "results.watch", RowChoice::Watch),
    ] {
        let button = Button::icon_only(icon, tr!(label)).quiet().enabled(row.has_replay());
        if ui.button(&format!("board.{id}.{index}"), cells.cut_right(48.0), button) {
            choice = Some(meaning);
        }
    }
    let figure = Text::new(18.0, theme.ink).bold().right();
    let width = ui.measure(&score, f32::MAX, figure).x.min(cells.w * 0.45);
    ui.text(&score, cells.cut_right(width + 2.0), figure);
    let mut words = Rect { w: cells.w - 4.0, ..cells }.inset_xy(0.0, 4.0);
    let name = Text::new(15.0, theme.ink).bold();
    ui.text(&ui.elide(&row.name, words.w, name), words.cut_top(22.0), name);
    let small = Text::new(12.0, theme.muted);
    if is_bot {
        ui.icon(Icon::Bot, words.cut_left(17.0).at(0.38, 0.5), 12.0, theme.muted);
    }
    ui.text(&ui.elide(&row.caption, words.w, small), words, small);
    choice
}

fn place(ui: &mut Ui, cell: Rect, place: Option<usize>) {
    let Some(place) = place else { return ui.circle(cell.centre(), 2.5, ui.theme.muted) };
    let medal = MEDALS.get(place - 1);
    if let Some(&medal) = medal {
        ui.circle(cell.centre(), 12.0, medal);
    }
    let ink = if medal.is_some() { ON_MEDAL } else { ui.theme.muted };
    ui.text(&place.to_string(), cell, Text::new(14.0, ink).bold().centre());
}
