//! A card's small face: what it does in icons and numbers, and under them when it does more.

use super::{Face, finish, frame, name_style, picture, rarity_color};
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{Kind, Op};
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text::{self, Brief, Figure, Rider, Tone};
use crate::games::deck::view::world::palette::{INK, NIGHT};
use crate::games::deck::view::world::{self, Picture};
use crate::ui::{Rect, Text, Ui, vec2};

const LINE: f32 = 17.0;
const LABEL: f32 = 14.0;
/// From this width a name takes one line, and a rider has its label beside its numbers.
const BROAD: f32 = 92.0;
/// From this height a narrow face has room for a name of two lines, and a label of its own.
const TALL: f32 = 100.0;
/// The least room for an icon with its number.
const FIGURE_WIDTH: f32 = 20.0;
const ICON: f32 = 14.0;
/// How far words may be narrowed and still read with ease.
const NARROWED: f32 = 0.8;
/// A name that would be narrower than this takes two lines.
const NARROWEST: f32 = 0.56;

pub fn small(ui: &mut Ui, rect: Rect, face: &Face) {
    let def = face.card.def();
    let mut inside = frame(ui, rect, 7.0, face).inset(1.0);
    let is_stacked = rect.w < BROAD && rect.h >= TALL;
    let brief = text::brief(face.card, face.live);
    // A low face has no line to spare.
    let lines = if rect.h < 90.0 && brief.rider.is_none() { 1.0 } else { 2.0 };
    let numbers = inside.cut_bottom(lines * LINE + if is_stacked { LABEL } else { 1.0 });
    let words = text::card_name(face.card);
    let style = name_style(face, 12.0);
    let wraps = is_stacked || ui.measure(&words, f32::MAX, style).x * NARROWEST > inside.w;
    let name = inside.cut_bottom(if wraps { 28.0 } else { 15.0 });
    world::cover(ui, picture(face.card), inside);
    ui.rect(Rect { y: inside.bottom() - 1.0, h: 2.0, ..inside }, rarity_color(def.rarity));
    style::squeezed(ui, &words, name, if wraps { style.wrap() } else { style });
    ui.round_rect(numbers, 4.0, INK.mix(NIGHT, 0.6));
    effects(ui, numbers, &brief, def.kind, is_stacked);
    marks(ui, rect, face);
    finish(ui, rect, 7.0, 11.0, face);
}

fn effects(ui: &mut Ui, mut rect: Rect, brief: &Brief, kind: Kind, is_stacked: bool) {
    let Some(rider) = &brief.rider else {
        if brief.figures.is_empty() {
            return style::squeezed(
                ui,
                &text::kind_name(kind),
                rect,
                Text::new(12.0, MUTED).centre(),
            );
        }
        let rows = brief.figures.len().min((rect.h / LINE) as usize).min(2);
        for (row, part) in brief.figures.chunks(brief.figures.len().div_ceil(rows)).enumerate() {
            figures(ui, rect.row(row, rows, 0.0), part);
        }
        return;
    };
    let has_both = !brief.figures.is_empty();
    if has_both {
        figures(ui, rect.cut_top(LINE + 1.0), &brief.figures);
        ui.rect(Rect { h: 1.0, ..rect.inset_xy(3.0, 0.0) }, MUTED.alpha(0.3));
    }
    draw_rider(ui, rect, rider, is_stacked || !has_both);
}

fn draw_rider(ui: &mut Ui, mut rect: Rect, rider: &Rider, is_stacked: bool) {
    let style = Text::new(12.0, style::tone(rider.tone)).centre();
    let width_of = |text: &str| ui.measure(text, f32::MAX, style).x * NARROWED;
    let numbers = rider.figures.iter().map(|figure| width_of(&figure.label()) + ICON).sum::<f32>();
    let label_width = width_of(&rider.label) + 2.0;
    let label = match is_stacked {
        _ if rider.figures.is_empty() => rect,
        true => rect.cut_top((rect.h * 0.45).max(LABEL)),
        // The numbers above count the bonus already, so with no room for both the label stays.
        false if label_width + numbers > rect.w => {
            return style::squeezed(ui, &rider.label, rect.inset_xy(1.0, -1.0), style);
        }
        false => rect.cut_left(rect.w * label_width / (label_width + numbers)),
    };
    style::squeezed(ui, &rider.label, label.inset_xy(1.0, -1.0), style);
    let opacity = if rider.tone == Tone::Dim { 0.75 } else { 1.0 };
    ui.faded(opacity, |ui| figures(ui, rect, &rider.figures));
}

/// As many as there is room for, each an icon and its number.
fn figures(ui: &mut Ui, rect: Rect, figures: &[Figure]) {
    let shown = &figures[..figures.len().min((rect.w / FIGURE_WIDTH).max(1.0) as usize)];
    let size = if shown.len() == 1 { (rect.h * 0.8).clamp(13.0, 18.0) } else { 13.0 };
    let share = |figure: &Figure| figure.label().chars().count() as f32 + 2.0;
    let total = shown.iter().map(share).sum::<f32>();
    let mut rest = rect.at_most((rect.w - 2.0).min(total * size * 0.75), rect.h);
    let whole = rest.w;
    for figure in shown {
        let cell = rest.cut_left(whole * share(figure) / total);
        let style = Text::new(size, style::tone(figure.tone)).bold();
        style::tag(ui, cell, figure_icon(figure), &figure.label(), style);
    }
}

fn figure_icon(figure: &Figure) -> Picture<'static> {
    Picture::Icon(match figure.op {
        Op::Damage => return Picture::Intent(if figure.pierces { "pierce" } else { "attack" }),
        Op::Inflict(status) | Op::Gain(status) => return style::status_picture(status),
        Op::Provoke => return style::status_picture(catalog().known.strength),
        Op::Heal => return Picture::Intent("heal"),
        Op::Rout => return Picture::Intent("flee"),
        Op::LoseHp => "heart",
        Op::Shatter | Op::DropBlock => "shatter",
        Op::Strip(_) | Op::Spend(_) | Op::Cleanse => "cleanse",
        Op::ExhaustHand | Op::ExhaustJunk => "exhaust",
        // The rest have icons of their own name.
        op => op.id(),
    })
}

/// Along its top edge, what its numbers cannot say.
fn marks(ui: &mut Ui, rect: Rect, face: &Face) {
    const PITCH: f32 = 15.0;
    let def = face.card.def();
    let mut centre = rect.at(1.0, 0.0) + vec2(-9.0, 9.0);
    let repeats = def.chant == 0 && face.live.is_some_and(|held| held.repeats(def));
    let assists_all = def.assist.as_ref().is_some_and(|assist| assist.reaches_all());
    let marks = [
        ui.prefs.colour_blind.then(|| kind_badge(def.kind)),
        (def.effects.reaches_all() || assists_all).then_some(Picture::Icon("burst")),
        repeats.then_some(Picture::Status("doubled")),
        def.exhaust.then_some(Picture::Icon("exhaust")),
        def.keep.then_some(Picture::Intent("wait")),
    ];
    let mut step = vec2(-PITCH, 0.0);
    for picture in marks.into_iter().flatten() {
        // Those that would reach the cost go down the side.
        if centre.x < rect.x + 28.0 {
            centre = rect.at(1.0, 0.0) + vec2(-9.0, 9.0 + PITCH + 4.0);
            step = vec2(0.0, PITCH);
        }
        ui.circle(centre, 9.0, INK);
        style::picture(ui, picture, centre, 15.0);
        centre += step;
    }
}

/// Tells a kind by shape, where a small face otherwise has only its colour.
fn kind_badge(kind: Kind) -> Picture<'static> {
    Picture::Intent(match kind {
        Kind::Attack => "attack",
        Kind::Skill => "block",
        Kind::Power => "buff",
        Kind::Junk | Kind::Curse => "curse",
    })
}
