//! The floor and those who stand on it, with the result of the raised card written on each.

use super::layout::Layout;
use super::stage::Stage;
use super::vitals;
use crate::games::deck::controls::Held;
use crate::games::deck::sim::{Deck, Impact, Preview, Who};
use crate::games::deck::text;
use crate::games::deck::view::art::palette::{GOLD, INK, STEEL, WHITE};
use crate::games::deck::view::parts::look::{self, Shape};
use crate::ui::{Affine2, Rect, Text, Ui, Vec2, vec2};

/// What the raised card or potion would do.
pub struct Foresight {
    /// If used as it is aimed now.
    pub aimed: Preview,
    /// The enemy that it is aimed at, if it needs one.
    pub target: Option<u8>,
    /// What it would do to each other enemy, if aimed there.
    pub others: Vec<(u8, Impact)>,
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
        Some(Self { aimed: preview(target)?, target, others: others.filter_map(on).collect() })
    }

    /// Its impact on a creature, and whether that needs a change of aim.
    fn on(&self, who: Who) -> Option<(&Impact, bool)> {
        let Who::Enemy(place) = who else { return Some((&self.aimed.hero, false)) };
        match self.others.iter().find(|(other, _)| *other == place) {
            Some((_, impact)) => Some((impact, true)),
            None => Some((self.aimed.enemies.get(usize::from(place))?, false)),
        }
    }
}

pub fn draw(
    ui: &mut Ui,
    game: &Deck,
    stage: &Stage,
    layout: &Layout,
    foresight: Option<&Foresight>,
) {
    look::backdrop(ui, game.act, ui.screen, layout.horizon);
    ui.rect(ui.screen, INK.alpha(0.14));
    let shade =
        Rect { y: layout.hand.y - 30.0, h: ui.screen.bottom() - layout.hand.y + 30.0, ..ui.screen };
    ui.gradient(shade, INK.alpha(0.0), INK.alpha(0.9));

    let shown = &stage.shown;
    let cast = || (0..layout.enemies.len() as u8).map(Who::Enemy).chain([Who::Hero]);
    let enemy = |who| if let Who::Enemy(place) = who { Some(shown.enemy(place)) } else { None };
    ui.transformed(Affine2::from_translation(stage.effects.shake(ui)), |ui| {
        for who in cast() {
            let id = enemy(who).map_or(game.hero.class.id(), |enemy| enemy.id.id());
            let tint = vitals::tint(shown.creature(who), enemy(who));
            stage.actor(who).draw(ui, id, &layout.spot(who), layout, tint);
        }
    });
    nameplate(ui, game, layout);
    for who in cast().filter(|&who| stage.actor(who).presence() > 0.0) {
        let (spot, body, id) = (layout.spot(who), shown.creature(who), format!("{who:?}"));
        let impact = foresight.and_then(|foresight| foresight.on(who));
        ui.faded(stage.actor(who).presence(), |ui| {
            vitals::bar(ui, &id, &spot, body, impact.map_or(0, |(impact, _)| impact.hp_lost));
            vitals::statuses(ui, spot.statuses, body, enemy(who).map_or(0, |enemy| enemy.hurt));
            if let Who::Enemy(place) = who
                && let Some(intent) = &stage.intents[usize::from(place)]
            {
                vitals::intent(ui, &id, &spot, intent);
            }
        });
        let Some((impact, elsewhere)) = impact else { continue };
        if foresight.and_then(|it| it.target).map(Who::Enemy) == Some(who) {
            vitals::reticle(ui, &spot, GOLD);
        }
        let chips = vitals::chips(impact);
        if who == Who::Hero && layout.shape == Shape::Upright {
            vitals::chip_row(ui, layout.nameplate, &chips);
        } else {
            vitals::chip_column(ui, spot.body, &chips, if elsewhere { STEEL } else { GOLD });
        }
    }
}

fn nameplate(ui: &mut Ui, game: &Deck, layout: &Layout) {
    let name = text::class_name(game.hero.class);
    let style = Text::new(14.0, WHITE).bold().edged(INK);
    match layout.shape {
        Shape::Upright => {
            let bare = game.last_fight().is_none_or(|it| it.hero.statuses.iter().next().is_none());
            let last = if bare { layout.hero.bar } else { layout.hero.statuses };
            let height = ui.glide("hero plate", last.bottom() - layout.nameplate.y);
            let plate = Rect { h: height + 4.0, ..layout.nameplate }.inset_xy(-7.0, -2.0);
            ui.round_rect(plate, 10.0, INK.alpha(0.55));
            ui.text(&name, layout.nameplate.inset_xy(10.0, 0.0).offset(16.0, -2.0), style)
        }
        _ => ui.text(&name, layout.nameplate, style.centre()),
    };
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
