//! The chips that show what the raised card would do to each creature.

use super::foresight::Prospect;
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{Fate, Hero, Impact, Preview};
use crate::games::deck::view::style::{self, BAD, FROST, GOOD};
use crate::games::deck::view::text::{self, signed};
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{GOLD, INK, RED, STEEL, WHITE};
use crate::ui::{Color, Rect, Text, Ui, Vec2, tr, vec2};

const LARGE_HEIGHT: f32 = 28.0;
const HEIGHT: f32 = 22.0;
/// Of several chips in one pill.
pub const ROW_HEIGHT: f32 = 23.0;
const ROW_ICON: f32 = 16.0;

/// One thing that would change.
pub struct Chip {
    icon: Picture<'static>,
    /// What its icon stands for.
    name: String,
    words: String,
    color: Color,
    is_large: bool,
}

/// The picture of what a loss of HP would mean for the hero.
pub fn fate_icon(fate: Fate, hero: &Hero) -> Picture<'static> {
    match (fate, hero.lifeline()) {
        (Fate::Dies, _) => Picture::Intent("curse"),
        (Fate::Saved, Some(relic)) => Picture::Relic(relic.picture()),
        _ => Picture::Icon("heart"),
    }
}

fn hp_chip(impact: &Impact, icon: Picture<'static>) -> Chip {
    let name = if impact.dies { tr!("deck.preview.dies") } else { tr!("deck.hp_cost", hp = "") };
    let color = if impact.hp_lost < 0 { GOOD } else { WHITE };
    Chip { icon, name, words: signed(-impact.hp_lost), color, is_large: true }
}

fn chips(impact: &Impact, heart: Picture<'static>) -> Vec<Chip> {
    let is_touched = impact.hp_lost != 0 || !impact.hits.is_empty();
    let mut chips = Vec::from_iter(is_touched.then(|| hp_chip(impact, heart)));
    let mut add =
        |icon, name, words, color| chips.push(Chip { icon, name, words, color, is_large: false });
    if impact.misses > 0 {
        add(style::status_picture(catalog().known.veil), String::new(), tr!("deck.missed"), BAD);
    }
    if impact.block_change != 0 && !impact.dies {
        add(Picture::Icon("block"), text::block_note().title, signed(impact.block_change), FROST);
    }
    for &(status, change) in impact.statuses.iter().filter(|_| !impact.dies) {
        add(style::status_picture(status), text::status_name(status), signed(change), GOLD);
    }
    if impact.is_unsure {
        add(Picture::Icon("draw"), tr!("deck.preview.unsure"), "?".into(), WHITE);
    }
    chips
}

pub fn hero_chips(preview: &Preview, hero: &Hero) -> Vec<Chip> {
    let mut chips = chips(&preview.hero, fate_icon(preview.fate, hero));
    let gains =
        [("draw", "deck.preview.draws", preview.draws), ("gold", "deck.gold", preview.gold_change)];
    for (icon, key, n) in gains.into_iter().filter(|&(.., n)| n != 0) {
        chips.push(Chip {
            icon: Picture::Icon(icon),
            name: tr!(key, n = ""),
            words: signed(n),
            color: WHITE,
            is_large: false,
        });
    }
    chips
}

/// Those for the enemy, and what aiming at it would cost the hero.
pub fn enemy_chips(prospect: &Prospect, hero: &Hero) -> Vec<Chip> {
    let impact = prospect.impact;
    let mut chips =
        chips(impact, if impact.dies { Picture::Intent("curse") } else { Picture::Icon("heart") });
    if let Some(preview) =
        prospect.choice.filter(|it| it.hero.hp_lost > 0 || it.fate != Fate::Lives)
    {
        let chip = hp_chip(&preview.hero, fate_icon(preview.fate, hero));
        let is_unknown = preview.hero.is_unsure && preview.hero.hp_lost == 0;
        let words = tr!("deck.preview.you", hp = if is_unknown { "?" } else { &chip.words });
        chips.insert(chips.len().min(1), Chip { words, color: BAD, is_large: false, ..chip });
    }
    chips.extend(prospect.wait.map(|n| Chip {
        icon: Picture::Icon("chant"),
        name: String::new(),
        words: tr!("deck.preview.later", n = n),
        color: FROST,
        is_large: false,
    }));
    chips
}

impl Chip {
    fn height(&self) -> f32 {
        if self.is_large { LARGE_HEIGHT } else { HEIGHT }
    }

    fn size(&self, ui: &Ui) -> Vec2 {
        let height = self.height();
        vec2(ui.measure(&self.words, f32::MAX, self.style(height)).x + height + 10.0, height)
    }

    fn style(&self, height: f32) -> Text {
        Text::new((height * 0.7).round(), self.color).bold().centre()
    }

    fn row_style(&self) -> Text {
        Text::new(if self.is_large { 17.0 } else { 13.0 }, self.color).bold().centre()
    }

    fn row_width(&self, ui: &Ui) -> f32 {
        ROW_ICON + ui.measure(&self.words, f32::MAX, self.row_style()).x + 3.0
    }

    fn draw(&self, ui: &mut Ui, mut pill: Rect, rim: Color) {
        ui.round_rect(pill, pill.h / 2.0, INK.alpha(0.92));
        ui.round_outline(pill, pill.h / 2.0, 1.5, rim);
        let side = pill.h;
        style::picture(
            ui,
            self.icon,
            pill.cut_left(side + 2.0).centre() + vec2(2.0, 0.0),
            side - 6.0,
        );
        ui.text_at(&self.words, pill.centre() - vec2(3.0, 0.0), self.style(side));
    }
}

pub fn column_height(chips: &[Chip]) -> f32 {
    chips.iter().map(|chip| chip.height() + 1.0).sum()
}

/// Stacks them downward from `top`.
pub fn column(ui: &mut Ui, top: Vec2, chips: &[Chip], is_elsewhere: bool) {
    let mut y = top.y;
    for chip in chips {
        let size = chip.size(ui);
        let x = (top.x - size.x / 2.0).min(ui.safe.right() - size.x).max(ui.safe.x);
        let rim = if is_elsewhere { STEEL } else { GOLD };
        chip.draw(ui, Rect::new(x, y, size.x, size.y), if chip.color == BAD { RED } else { rim });
        y += size.y + 1.0;
    }
}

pub fn column_width(ui: &Ui, chips: &[Chip]) -> f32 {
    chips.iter().map(|chip| chip.size(ui).x).fold(0.0, f32::max)
}

pub fn row_width(ui: &Ui, chips: &[Chip]) -> f32 {
    chips.iter().map(|chip| chip.row_width(ui)).sum::<f32>() + 8.0
}

/// As few as will hold them in this width.
pub fn rows<'a>(ui: &Ui, mut chips: &'a [Chip], width: f32) -> Vec<&'a [Chip]> {
    let mut rows = Vec::new();
    while !chips.is_empty() {
        let fitting = (1..=chips.len()).rfind(|&count| row_width(ui, &chips[..count]) <= width);
        let (row, rest) = chips.split_at(fitting.unwrap_or(1));
        rows.push(row);
        chips = rest;
    }
    rows
}

/// Side by side in one pill, whose place it gives.
pub fn row(ui: &mut Ui, top: Vec2, chips: &[Chip], is_elsewhere: bool) -> Rect {
    let width = row_width(ui, chips);
    let x = (top.x - width / 2.0).min(ui.safe.right() - width).max(ui.safe.x);
    let pill = Rect::new(x, top.y, width, ROW_HEIGHT - 1.0);
    let rim = if is_elsewhere { STEEL } else { GOLD };
    let is_costly = chips.iter().any(|chip| chip.color == BAD);
    ui.round_rect(pill, pill.h / 2.0, INK.alpha(0.92));
    ui.round_outline(pill, pill.h / 2.0, 1.5, if is_costly { RED } else { rim });
    let mut rest = pill.inset_xy(4.0, 0.0);
    for chip in chips {
        let mut cell = rest.cut_left(chip.row_width(ui));
        style::picture(ui, chip.icon, cell.cut_left(ROW_ICON).centre(), ROW_ICON);
        ui.text_at(&chip.words, cell.centre(), chip.row_style());
    }
    pill
}

/// Lists them among the widgets, in words.
pub fn report(ui: &mut Ui, id: &str, place: Rect, chips: &[Chip]) {
    let said = |chip: &Chip| format!("{} {}", chip.words, chip.name.trim()).trim().to_owned();
    if !chips.is_empty() {
        ui.report(id, &Vec::from_iter(chips.iter().map(said)).join(", "), place);
    }
}
