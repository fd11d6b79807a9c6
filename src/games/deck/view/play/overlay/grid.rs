//! A scrolling grid of cards, and the tabs under it.

use crate::audio::cues;
use crate::games::deck::sim::Card;
use crate::games::deck::view::play::parts::card::{self, Face};
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::ui::{Rect, Text, Ui, Vec2, tr, vec2};

/// The size that a sheet of cards asks for.
pub const WANTED: Vec2 = vec2(880.0, 560.0);
const GAP: f32 = 8.0;
const TAB_HEIGHT: f32 = 56.0;
const TAB_GAP: f32 = 3.0;
const NARROWEST_TAB: f32 = 42.0;
const WIDEST_TAB: f32 = 96.0;
/// Between the tabs and what they choose.
const TAB_MARGIN: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Faces {
    /// Small on a phone, so that a whole pile is seen at a glance.
    Many,
    Worded,
    /// As they would be once upgraded.
    Upgraded,
}

/// Gives the place of the card that was tapped. Each `name` has its own scroll position.
pub fn show(ui: &mut Ui, name: &str, rect: Rect, cards: &[Card], faces: Faces) -> Option<usize> {
    show_marked(ui, name, rect, cards, faces, |_| false)
}

/// As [`show`], with a tick on each card that `is_marked`.
pub fn show_marked(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    cards: &[Card],
    faces: Faces,
    is_marked: impl Fn(Card) -> bool,
) -> Option<usize> {
    if cards.is_empty() {
        ui.text(&tr!("deck.pile.empty"), rect, Text::new(16.0, MUTED).centre().wrap());
    }
    let roomy = rect.w > 640.0 && rect.h > 300.0;
    let worded = roomy || faces != Faces::Many && rect.h > 260.0;
    let pitch = if roomy {
        144.0
    } else if worded {
        104.0
    } else {
        74.0
    };
    let columns = ((rect.w + GAP) / pitch) as usize;
    let width = rect.column(0, columns, GAP).w;
    let face_of = |&card: &Card| {
        let compared = faces == Faces::Upgraded;
        Face { compared, ..Face::of(card.upgrade().filter(|_| compared).unwrap_or(card)) }
    };
    let row_height = |row: &[Card]| match worded {
        true => card::fitted_height(ui, width, row.iter().map(face_of)),
        false => 132.0,
    };
    let heights: Vec<_> = cards.chunks(columns).map(row_height).collect();
    let total = heights.iter().map(|height| height + GAP).sum::<f32>() + GAP;
    let mut tapped = None;
    ui.scroll(&format!("cards {name}"), rect, total, |ui, mut content| {
        let cut_row = |&height: &f32| content.cut_top(GAP + height).cut_bottom(height);
        let rows: Vec<_> = heights.iter().map(cut_row).collect();
        for (index, &card) in cards.iter().enumerate() {
            let cell = rows[index / columns].column(index % columns, columns, GAP);
            let response = ui.hit(&format!("card.{index}"), &text::card_name(card), cell);
            if !cell.intersect(rect).is_empty() {
                let lit = response.hovered || response.focused || response.held;
                let face = Face { glow: lit.then_some(ui.theme.ink), ..face_of(&card) };
                if worded {
                    card::full(ui, cell, &face)
                } else {
                    card::small(ui, cell, &face)
                }
                if is_marked(card) {
                    style::tick(ui, cell.at(1.0, 0.0) + vec2(-8.0, 8.0));
                }
            }
            if response.tapped {
                ui.play(cues::TAP);
                tapped = Some(index);
            }
        }
    });
    tapped
}

fn tab_rows(width: f32, count: usize) -> usize {
    count.div_ceil((((width + TAB_GAP) / (NARROWEST_TAB + TAB_GAP)) as usize).max(1))
}

fn rows_height(rows: usize) -> f32 {
    rows as f32 * (TAB_HEIGHT + TAB_GAP) - TAB_GAP
}

/// The strip that so many tabs take from a sheet. Past a third of it, they scroll.
pub fn tabs_height(body: Rect, count: usize) -> f32 {
    rows_height(tab_rows(body.w, count)).min(body.h / 3.0).max(TAB_HEIGHT) + TAB_MARGIN
}

/// Each tab is a picture, a name and perhaps a count. Gives the one that is chosen now.
pub fn tabs(
    ui: &mut Ui,
    id: &str,
    mut strip: Rect,
    tabs: &[(Picture, String, Option<usize>)],
    mut chosen: usize,
) -> usize {
    strip.cut_top(TAB_MARGIN);
    let rows = tab_rows(strip.w, tabs.len());
    let columns = tabs.len().div_ceil(rows);
    ui.scroll(id, strip, if rows == 1 { strip.h } else { rows_height(rows) }, |ui, content| {
        let content = content.at_most(WIDEST_TAB * columns as f32, content.h);
        for (index, (picture, name, count)) in tabs.iter().enumerate() {
            let cell = content.row(index / columns, rows, TAB_GAP).column(
                index % columns,
                columns,
                TAB_GAP,
            );
            let id = format!("{id}.{index}");
            let lit = ui.glide(&id, f32::from(index == chosen));
            let tapped = style::door(ui, &id, name, cell, *picture, lit);
            if let Some(count) = count {
                style::badge(ui, cell.at(0.5, 0.42) + vec2(18.0, 0.0), &count.to_string());
            }
            if tapped {
                chosen = index;
            }
        }
    });
    chosen
}
