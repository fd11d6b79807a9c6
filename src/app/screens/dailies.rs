//! The launcher's strip of today's daily runs, and the streak.

use super::entry::GameEntry;
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, tr, vec2};

const TILE: f32 = 54.0;
const HEADING: f32 = 30.0;
const GAP: f32 = 8.0;
const FLAME: Color = Color::hex(0xff7a2f);
const DONE: Color = Color::hex(0x6fdc8c);

/// At the foot of the page, where the thumb is.
pub fn take_room(ui: &Ui, page: &mut Rect, gap: f32) -> Rect {
    let (height, gap) = if has_heading_row(ui) { (TILE + HEADING, gap / 2.0) } else { (TILE, gap) };
    page.cut_bottom(height + gap).cut_bottom(height)
}

/// A phone on its side has no height to spare, and puts the heading beside the tiles.
fn has_heading_row(ui: &Ui) -> bool {
    ui.is_portrait() || ui.safe.h > 480.0
}

/// Gives the game whose daily was chosen.
pub fn show(
    ui: &mut Ui,
    mut row: Rect,
    gap: f32,
    games: &[GameEntry],
    streak: usize,
) -> Option<usize> {
    let done = games.iter().filter(|game| game.today.best.is_some()).count();
    let title = format!("{} {done}/{}", tr!("dailies.title"), games.len());
    let style = Text::new(15.0, ui.theme.ink).bold();
    if has_heading_row(ui) {
        let heading = row.cut_top(HEADING).inset_xy(4.0, 0.0);
        let badge = streak_badge(ui, heading, streak, false);
        ui.text(&title, Rect { w: heading.w - badge - GAP, ..heading }, style);
    } else {
        let mut heading = row.cut_left((row.w * 0.27).min(200.0)).inset_xy(4.0, 0.0);
        ui.text(&title, heading.cut_top(26.0), style);
        let width = ui.measure(&streak_words(streak, false), f32::MAX, badge_style(ui)).x;
        streak_badge(ui, heading.cut_left(width + 22.0), streak, false);
    }
    let mut chosen = None;
    for (index, game) in games.iter().enumerate() {
        if tile(ui, row.column(index, games.len(), gap), game) {
            chosen = Some(index);
        }
    }
    chosen
}

fn tile(ui: &mut Ui, rect: Rect, game: &GameEntry) -> bool {
    let theme = ui.theme;
    let (icon, state, colour) = match game.today.best {
        _ if game.today.is_under_way => (Icon::Play, tr!("continue"), theme.accent),
        Some(best) => (Icon::Check, best.to_string(), DONE),
        None => (Icon::Calendar, tr!("play"), theme.accent),
    };
    let label = Button::blank(format!("{}: {state}", game.name()));
    let is_chosen = ui.button(&format!("daily.{}", game.id), rect, label);
    let mut inside = rect.inset_xy(4.0, 5.0).offset(0.0, -1.0);
    let size = if rect.w > 150.0 { 15.0 } else { 13.0 };
    ui.text(&game.name(), inside.cut_top(22.0), Text::new(size, theme.ink).bold().centre());
    let style = Text::new(size + 1.0, colour).bold();
    let width = ui.measure(&state, f32::MAX, style).x + 20.0;
    let mut line = inside.at_most(width, inside.h);
    ui.icon(icon, line.cut_left(19.0).at(0.36, 0.5), 13.0, colour);
    ui.text(&state, line, style);
    is_chosen
}

fn streak_words(streak: usize, is_brief: bool) -> String {
    match streak {
        _ if is_brief => streak.to_string(),
        0 => tr!("dailies.no_streak"),
        _ => tr!("dailies.streak", days = streak),
    }
}

fn badge_style(ui: &Ui) -> Text {
    Text::new(14.0, ui.theme.ink).bold()
}

/// A flame and the streak, at the right of `room`. Gives the width that they take.
pub fn streak_badge(ui: &mut Ui, mut room: Rect, streak: usize, is_brief: bool) -> f32 {
    let words = streak_words(streak, is_brief);
    let style = badge_style(ui);
    let width = ui.measure(&words, f32::MAX, style).x + 22.0;
    let mut badge = room.cut_right(width.min(room.w));
    ui.report("streak", &streak_words(streak, false), badge);
    let flame = badge.cut_left(21.0).at(0.4, 0.5);
    ui.icon(Icon::Flame, flame, 17.0, if streak > 0 { FLAME } else { ui.theme.muted.alpha(0.6) });
    if streak > 0 {
        ui.icon(Icon::Flame, flame + vec2(0.0, 3.5), 8.0, Color::hex(0xffe08a));
    }
    ui.text(&words, badge, style);
    width
}
