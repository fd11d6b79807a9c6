//! The first screen: a live picture of each game.

use super::dailies;
use super::entry::GameEntry;
use crate::audio::cues;
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, WidgetKind, tr, vec2};

const RADIUS: f32 = 20.0;

pub enum LauncherChoice {
    Open(usize),
    Continue(usize),
    Daily(usize),
    Settings,
    BestScores,
    Leave,
}

pub fn launcher(
    ui: &mut Ui,
    games: &[GameEntry],
    streak: usize,
    mut preview: impl FnMut(&mut Ui, usize, Rect),
) -> Option<LauncherChoice> {
    ui.ambient();
    let portrait = ui.is_portrait();
    let roomy = ui.safe.size().min_element() > 520.0;
    let gap = if roomy { 22.0 } else { 10.0 };
    let mut page = ui.safe.inset(if roomy { 32.0 } else { 12.0 }).at_most(1_240.0, 1_100.0);
    let header = page.cut_top(if roomy { 64.0 } else { 48.0 });
    page.cut_top(gap);
    let strip = dailies::take_room(ui, &mut page, gap);

    let mut choice = None;
    for (index, game) in games.iter().enumerate() {
        let place = if portrait { Rect::row } else { Rect::column };
        let card = place(page, index, games.len(), gap);
        let draw = |ui: &mut Ui| preview(ui, index, card);
        ui.clipped(card, |ui| if ui.is_live() { ui.as_scenery(draw) } else { ui.frozen(draw) });
        choice = game_card(ui, card, index, game).or(choice);
    }
    choice = dailies::show(ui, strip, gap, games, streak).map(LauncherChoice::Daily).or(choice);
    choice = header_row(ui, header).or(choice);
    choice.or_else(|| ui.back().then_some(LauncherChoice::Leave))
}

fn header_row(ui: &mut Ui, mut row: Rect) -> Option<LauncherChoice> {
    let settings = row.cut_right(48.0).at_most(48.0, 48.0);
    row.cut_right(8.0);
    let scores = row.cut_right(48.0).at_most(48.0, 48.0);
    let badge = row.cut_left(row.h * 0.95);
    logo(ui, Rect { w: badge.h * 0.8, ..badge }.inset_xy(0.0, badge.h * 0.1));
    ui.text(
        &tr!("arcade.name"),
        row.inset_xy(2.0, 0.0),
        Text::new(row.h * 0.52, ui.theme.ink).bold(),
    );
    let scores = ui.button("scores", scores, Button::icon_only(Icon::Trophy, tr!("scores.title")));
    let settings =
        ui.button("settings", settings, Button::icon_only(Icon::Gear, tr!("settings.title")));
    scores.then_some(LauncherChoice::BestScores).or(settings.then_some(LauncherChoice::Settings))
}

/// A joystick on its base.
fn logo(ui: &mut Ui, tile: Rect) {
    let theme = ui.theme;
    let side = tile.w;
    ui.round_gradient(tile, side * 0.26, theme.accent, Color::hex(0xff8a4b));
    ui.line(tile.at(0.5, 0.7), tile.at(0.56, 0.36), side * 0.1, theme.backdrop);
    ui.round_rect(
        Rect::around(tile.at(0.5, 0.74), side * 0.6, side * 0.17),
        side * 0.08,
        theme.backdrop,
    );
    ui.circle(tile.at(0.57, 0.32), side * 0.17, Color::hex(0xe23d4f));
    ui.circle(tile.at(0.52, 0.27), side * 0.05, Color::WHITE.alpha(0.8));
}

fn game_card(ui: &mut Ui, card: Rect, index: usize, game: &GameEntry) -> Option<LauncherChoice> {
    let kind = if index == 0 { WidgetKind::Primary } else { WidgetKind::Button };
    let response = ui.hit_as(kind, &format!("open.{}", game.id), &game.name(), card);
    let lit = ui.glide(&format!("lit.{}", game.id), f32::from(response.hovered || response.held));
    let shade = ui.theme.backdrop;
    let tall = card.h > card.w * 0.9;
    let mut caption = { card }.cut_bottom(if tall { 132.0 } else { 62.0 });
    ui.gradient(
        Rect { y: caption.y - 34.0, h: 34.0, ..caption },
        shade.alpha(0.0),
        shade.alpha(0.68),
    );
    ui.gradient(caption, shade.alpha(0.68), shade.alpha(0.9));
    ui.round_off(card, RADIUS, shade);
    ui.round_outline(
        card,
        RADIUS,
        1.5 + 1.5 * lit,
        Color::WHITE.alpha(0.16).mix(ui.theme.accent, lit),
    );
    if response.focused {
        ui.focus_ring(card, RADIUS);
    }
    if let Some(best) = game.best {
        best_badge(ui, card, best);
    }

    caption = caption.inset_xy(12.0, 0.0);
    caption.cut_bottom(if tall { 12.0 } else { 10.0 });
    let wide = if game.continues.is_some() { 104.0 } else { 52.0 };
    let action =
        if tall { caption.cut_bottom(52.0) } else { caption.cut_right(wide).at_most(wide, 48.0) };
    let name = caption.cut_top(if tall { 30.0 } else { 24.0 });
    ui.text(&game.name(), name, Text::new(if tall { 26.0 } else { 21.0 }, Color::WHITE).bold());
    let tagline = Text::new(if tall { 15.0 } else { 13.0 }, Color::WHITE.alpha(0.85)).wrap().top();
    let line = game.continues.as_ref().map(|run| ui.elide(run, caption.w - 4.0, tagline));
    ui.text(
        &line.unwrap_or_else(|| game.tagline()),
        Rect { h: caption.h + 4.0, w: caption.w - 4.0, ..caption },
        tagline,
    );

    if response.tapped {
        ui.play(cues::CONFIRM);
    }
    let (id, button, choice) = match (game.continues.is_some(), tall) {
        (true, _) => ("continue", Button::new(tr!("continue")), LauncherChoice::Continue(index)),
        (_, true) => {
            ("play", Button::new(tr!("play")).icon(Icon::Play), LauncherChoice::Open(index))
        }
        _ => ("play", Button::icon_only(Icon::Play, tr!("play")), LauncherChoice::Open(index)),
    };
    let pressed = ui.button(&format!("{id}.{}", game.id), action, button.primary());
    pressed.then_some(choice).or(response.tapped.then_some(LauncherChoice::Open(index)))
}

fn best_badge(ui: &mut Ui, card: Rect, best: u64) {
    let text = best.to_string();
    let style = Text::new(14.0, Color::WHITE).bold();
    let width = ui.measure(&text, f32::MAX, style).x + 40.0;
    let mut badge = Rect::new(card.right() - width - 10.0, card.y + 10.0, width, 28.0);
    ui.round_rect(badge, 14.0, ui.theme.backdrop.alpha(0.75));
    let cup = badge.cut_left(29.0).centre() + vec2(2.0, 0.0);
    ui.icon(Icon::Trophy, cup, 14.0, ui.theme.accent);
    ui.text(&text, badge, style);
}
