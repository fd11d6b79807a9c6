//! The sheets about saved runs: the list, and the questions before one is given up.

use super::run_card::{self, RunCard};
use crate::audio::cues;
use crate::ui::{Button, Icon, Rect, Text, Ui, WidgetKind, tr, vec2};

const GAP: f32 = 8.0;
const PITCH: f32 = run_card::HEIGHT + GAP;
const BUTTONS: f32 = 52.0;
const WIDTH: f32 = 420.0;

pub enum RunChoice {
    Close,
    Continue(usize),
    GiveUp(usize),
}

/// Why a run may be given up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Replace,
    GiveUp,
    EndedElsewhere,
}

#[derive(Clone, Copy)]
pub enum PartingChoice {
    Cancel,
    Continue,
    GiveUp,
}

pub fn saved_runs(ui: &mut Ui, runs: &[RunCard]) -> Option<RunChoice> {
    let height = runs.len() as f32 * PITCH - GAP;
    let mut choice = None;
    let dismissed = ui.sheet("runs", &tr!("continue"), vec2(WIDTH, height), |ui, body| {
        ui.scroll("runs.list", body, height, |ui, mut list| {
            for (index, run) in runs.iter().enumerate() {
                let mut row = list.cut_top(PITCH).cut_top(run_card::HEIGHT);
                // Far from the thumb that reaches for the run.
                let cut = if ui.prefs.left_handed { Rect::cut_right } else { Rect::cut_left };
                let bin = cut(&mut row, 48.0).at_most(44.0, 48.0);
                let kind = if index == 0 { WidgetKind::Primary } else { WidgetKind::Button };
                if is_chosen(ui, kind, &format!("runs.{index}"), row, run, None) {
                    choice = Some(RunChoice::Continue(index));
                }
                let button = Button::icon_only(Icon::Trash, tr!("runs.give_up")).quiet();
                if ui.button(&format!("runs.give_up.{index}"), bin, button) {
                    choice = Some(RunChoice::GiveUp(index));
                }
            }
        });
    });
    choice.or(dismissed.then_some(RunChoice::Close))
}

/// Keeping the run is the main button, so that a doubled Enter loses nothing.
pub fn parting(ui: &mut Ui, why: Parting, run: &RunCard) -> Option<PartingChoice> {
    let (id, title, give_up, keep) = match why {
        Parting::Replace => ("replace", "replace.title", "replace.yes", "replace.continue"),
        Parting::GiveUp => ("give_up", "runs.give_up.title", "runs.give_up", "cancel"),
        Parting::EndedElsewhere => ("ended", "runs.ended.title", "runs.give_up", "runs.play_on"),
    };
    let text = match why {
        Parting::Replace => format!("{} {}", tr!("replace.question"), run.fate()),
        Parting::GiveUp => run.fate(),
        Parting::EndedElsewhere => tr!("runs.ended.question"),
    };
    let mut choice = None;
    let dismissed = question(ui, id, &tr!(title), &text, PITCH, |ui, card, row| {
        run.draw(ui, card.at_most(card.w, run_card::HEIGHT), None, false);
        let near = usize::from(!ui.prefs.left_handed);
        if ui.button(&format!("{id}.yes"), row.column(1 - near, 2, GAP), Button::new(tr!(give_up)))
        {
            choice = Some(PartingChoice::GiveUp);
        }
        let keep = Button::new(tr!(keep)).primary();
        if ui.button(&format!("{id}.keep"), row.column(near, 2, GAP), keep) {
            choice = Some(PartingChoice::Continue);
        }
    });
    choice.or(dismissed.then_some(PartingChoice::Cancel))
}

/// This window's branch and the other's. Once answered, gives the one to keep, or `None` for both.
pub fn two_branches(ui: &mut Ui, runs: [RunCard; 2]) -> Option<Option<usize>> {
    let title = tr!("runs.two.title");
    let text = tr!("runs.two.question");
    let mut choice = None;
    let dismissed = question(ui, "branches", &title, &text, 2.0 * PITCH, |ui, cards, row| {
        for (index, place) in ["runs.two.here", "runs.two.there"].into_iter().enumerate() {
            let rect = cards.row(index, 2, 0.0).at_most(cards.w, run_card::HEIGHT);
            let id = format!("branches.{index}");
            if is_chosen(ui, WidgetKind::Button, &id, rect, &runs[index], Some(tr!(place))) {
                choice = Some(Some(index));
            }
        }
        if ui.button("branches.both", row, Button::new(tr!("runs.two.both")).primary()) {
            choice = Some(None);
        }
    });
    choice.or(dismissed.then_some(None))
}

/// A text over room for cards and a row of buttons. Gives whether it was dismissed.
fn question(
    ui: &mut Ui,
    id: &str,
    title: &str,
    text: &str,
    cards_height: f32,
    draw: impl FnOnce(&mut Ui, Rect, Rect),
) -> bool {
    let style = Text::new(15.0, ui.theme.ink).wrap().top();
    let width = ui.sheet_room(vec2(if ui.safe.h < 420.0 { 560.0 } else { WIDTH }, 0.0)).x;
    let text_height = ui.measure(text, width, style).y + GAP;
    ui.sheet(id, title, vec2(width, text_height + cards_height + GAP + BUTTONS), |ui, mut body| {
        let row = body.cut_bottom(GAP + BUTTONS).cut_bottom(BUTTONS);
        let cards = body.cut_bottom(cards_height);
        ui.text(text, body, style);
        draw(ui, cards, row);
    })
}

fn is_chosen(
    ui: &mut Ui,
    kind: WidgetKind,
    id: &str,
    rect: Rect,
    run: &RunCard,
    note: Option<String>,
) -> bool {
    let response = ui.hit_as(kind, id, &run.line(), rect);
    run.draw(ui, rect, note, response.hovered || response.held);
    let is_main = kind == WidgetKind::Primary;
    ui.round_outline(rect, 10.0, 1.5, ui.theme.accent.alpha(if is_main { 1.0 } else { 0.35 }));
    if response.focused {
        ui.focus_ring(rect, 10.0);
    }
    if response.tapped {
        ui.play(cues::CONFIRM);
    }
    response.tapped
}
