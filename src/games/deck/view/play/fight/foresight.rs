//! What the raised card or potion would do, and the marks that show it.

use super::layout::Spot;
use crate::games::deck::controls::Held;
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{Deck, Impact, Preview, Who};
use crate::games::deck::view::style::{self, BAD, FROST, GOOD};
use crate::games::deck::view::text::signed;
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{GOLD, INK, WHITE};
use crate::ui::{Color, Rect, Text, Ui, Vec2, tr, vec2};

pub struct Foresight {
    item: Held,
    aim: Option<u8>,
    /// If used as it is aimed now.
    pub aimed: Preview,
    /// The enemy that it is aimed at, if it needs one.
    pub target: Option<u8>,
    /// What it would do to each other enemy, if aimed there.
    others: Vec<(u8, Impact)>,
}

impl Foresight {
    pub fn of(game: &Deck, item: Held, aim: Option<u8>) -> Option<Self> {
        let fight = game.fight()?;
        let target =
            aim.filter(|_| item.effects(fight, &game.hero.potions).is_some_and(|it| it.targeted));
        let preview = |target| match item {
            Held::Card(index) => fight.preview(index, target).ok(),
            Held::Potion(slot) => {
                fight.preview_potion(*game.hero.potions.get(usize::from(slot))?, target).ok()
            }
        };
        let others = fight.targets().filter(|&place| target.is_some_and(|aimed| aimed != place));
        let on = |place: u8| Some((place, preview(Some(place))?.enemies.swap_remove(place.into())));
        Some(Self {
            item,
            aim,
            aimed: preview(target)?,
            target,
            others: others.filter_map(on).collect(),
        })
    }

    pub fn is_of(&self, item: Held, aim: Option<u8>) -> bool {
        (self.item, self.aim) == (item, aim)
    }

    /// Its impact on a creature, and whether that needs a change of aim.
    pub fn on(&self, who: Who) -> Option<(&Impact, bool)> {
        let Who::Enemy(place) = who else { return Some((&self.aimed.hero, false)) };
        match self.others.iter().find(|(other, _)| *other == place) {
            Some((_, impact)) => Some((impact, true)),
            None => Some((self.aimed.enemies.get(usize::from(place))?, false)),
        }
    }
}

/// One thing that would change.
pub struct Chip {
    icon: Picture<'static>,
    words: String,
    color: Color,
}

/// Four corners round the enemy that a second tap would hit.
pub fn reticle(ui: &mut Ui, spot: &Spot) {
    let frame = spot.body.at_most(spot.column.w - 6.0, f32::MAX).inset(-2.0 * style::pulse(ui));
    for corner in frame.corners() {
        let inward = (frame.centre() - corner).signum() * 13.0;
        let bracket = [corner + inward * Vec2::X, corner, corner + inward * Vec2::Y];
        ui.round_line(&bracket, 6.0, INK);
        ui.round_line(&bracket, 3.0, GOLD);
    }
}

pub fn chips(impact: &Impact) -> Vec<Chip> {
    let mut chips = Vec::new();
    let mut add = |icon, words, color| chips.push(Chip { icon, words, color });
    if impact.hp_lost != 0 || !impact.hits.is_empty() {
        let icon = if impact.dies { Picture::Intent("curse") } else { Picture::Icon("heart") };
        add(icon, signed(-impact.hp_lost), if impact.hp_lost < 0 { GOOD } else { WHITE });
    }
    if impact.misses > 0 {
        add(style::status_picture(catalog().known.veil), tr!("deck.missed"), BAD);
    }
    if impact.block_change != 0 && !impact.dies {
        add(Picture::Icon("block"), signed(impact.block_change), FROST);
    }
    for &(status, change) in impact.statuses.iter().filter(|_| !impact.dies) {
        add(style::status_picture(status), signed(change), GOLD);
    }
    chips
}

impl Chip {
    fn size(&self, ui: &Ui, height: f32) -> Vec2 {
        vec2(ui.measure(&self.words, f32::MAX, self.style(height)).x + height + 10.0, height)
    }

    fn style(&self, height: f32) -> Text {
        Text::new((height * 0.7).round(), self.color).bold().centre()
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

/// Stacks them over a creature, the first one largest.
pub fn chip_column(ui: &mut Ui, body: Rect, chips: &[Chip], rim: Color) {
    let height = |index: usize| if index == 0 { 29.0 } else { 22.0 };
    let total: f32 = (0..chips.len()).map(|index| height(index) + 1.0).sum();
    let mut y = body.bottom() - total - 2.0;
    for (index, chip) in chips.iter().enumerate() {
        let size = chip.size(ui, height(index));
        chip.draw(ui, Rect::new(body.centre().x - size.x / 2.0, y, size.x, size.y), rim);
        y += size.y + 1.0;
    }
}

/// Lines them up from the right end of a row.
pub fn chip_row(ui: &mut Ui, mut row: Rect, chips: &[Chip]) {
    for chip in chips.iter().rev() {
        let size = chip.size(ui, 22.0);
        let cell = row.cut_right(size.x + 3.0);
        chip.draw(ui, Rect::around(cell.centre() - vec2(0.0, 3.0), size.x, size.y), GOLD);
    }
}

/// A chain of arrowheads that arches from a dragged card to its target.
pub fn pointer(ui: &mut Ui, from: Vec2, to: Vec2) {
    const LINKS: u8 = 11;
    let bend = vec2(from.x, to.y.min(from.y - 60.0));
    let at = |share: f32| from.lerp(bend, share).lerp(bend.lerp(to, share), share);
    for link in 1..=LINKS {
        let share = f32::from(link) / f32::from(LINKS);
        let size = if link == LINKS { 15.0 } else { 4.0 + 5.0 * share };
        let way = (at(share) - at(share - 0.05)).normalize_or_zero() * size;
        let head = [way, way.perp() * 0.9 - way * 0.7, -way * 0.3, -way.perp() * 0.9 - way * 0.7]
            .map(|corner| at(share) + corner);
        ui.polygon(&head, GOLD);
        ui.outline(&head, 1.8, INK);
    }
}
