//! The words for relics and potions.

use super::boons::boon_clauses;
use super::effects::Reading;
use super::rich::{Rich, Tone, all_of, paragraph, sentence};
use crate::games::deck::sim::{Count, PotionId, RelicId, Trigger};
use crate::ui::tr;

pub fn relic_name(relic: RelicId) -> String {
    tr!(&format!("deck.relic.{}", relic.id()))
}

pub fn relic_text(relic: RelicId) -> Rich {
    let def = relic.def();
    let fight = def.fight.iter().map(|(&trigger, effects)| {
        let effect = all_of(Reading::printed(effects).clauses()).unwrap_or_default();
        let says_when = trigger == Trigger::TurnStart
            && effects.per == Some(Count::ThirdTurn)
            && effects.list.iter().all(|effect| effect.base == 0);
        if says_when { effect } else { tr!(&format!("deck.on.{}", trigger.id()), effect = effect) }
    });
    let road = def.road.iter().map(|(moment, boons)| {
        let effect = all_of(boon_clauses(boons, |_| Tone::Plain));
        tr!(&format!("deck.on.{}", moment.id()), effect = effect.unwrap_or_default())
    });
    let perks = def.perks.iter().map(|(perk, n)| tr!(&format!("deck.perk.{}", perk.id()), n = n));
    paragraph(perks.chain(fight).chain(road).map(|clause| sentence(&clause)))
}

pub fn potion_name(potion: PotionId) -> String {
    tr!(&format!("deck.potion.{}", potion.id()))
}

pub fn potion_text(potion: PotionId) -> Rich {
    paragraph(Reading::printed(potion.def()).clauses().iter().map(|clause| sentence(clause)))
}
