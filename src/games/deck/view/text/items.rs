//! The words for relics and potions.

use super::effects::Reading;
use super::labels;
use super::passives::{passive_text, role_name};
use super::rich::{Rich, paragraph, sentence};
use crate::games::deck::sim::{Hero, PotionId, RelicId};

pub fn relic_name(relic: RelicId) -> String {
    labels::name("relic", relic.label())
}

pub fn relic_text(relic: RelicId) -> Rich {
    passive_text(&relic.def().passive)
}

pub fn potion_name(potion: PotionId) -> String {
    labels::name("potion", potion.label())
}

pub fn potion_text(potion: PotionId) -> Rich {
    let clauses = potion.def().steps.iter().flat_map(|step| Reading::printed(step).clauses());
    let pierce = potion.def().pierces().then(|| "[pierce]".into());
    paragraph(clauses.chain(pierce).map(|clause| sentence(&clause)))
}

/// That of whatever would let the hero survive a killing blow.
pub fn lifeline_name(hero: &Hero) -> String {
    hero.lifeline().map_or_else(|| role_name(hero.role()), relic_name)
}
