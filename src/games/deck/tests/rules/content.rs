//! How much content there is, and that each piece differs from the rest by more than its numbers.

use std::collections::BTreeMap;

use crate::games::deck::sim::{
    ACT_IDS, CardDef, CardId, Effects, EncounterId, EnemyId, MAX_ASCENSION, MAX_ENEMIES, PotionId,
    RelicId, RelicTier, Role, Step, StoryId, Tier,
};

fn cards() -> impl Iterator<Item = CardId> {
    CardId::all().filter(|id| !id.plain().def().kind.is_burden())
}

fn encounters(tiers: &[Tier]) -> impl Iterator<Item = EncounterId> {
    EncounterId::all().filter(|id| tiers.contains(&id.def().tier))
}

/// Pairs whose descriptions are the same once every number is struck out.
fn copies<T: Copy>(all: impl Iterator<Item = T>, describe: impl Fn(T) -> String) -> Vec<(T, T)> {
    let mut first = BTreeMap::new();
    let shape = |item| describe(item).replace(|letter: char| letter.is_ascii_digit(), "");
    all.filter_map(|item| Some((first.insert(shape(item), item)?, item))).collect()
}

fn outline(effects: &Effects) -> String {
    let of_step = |step: &Step| {
        let parts = step.list.iter().map(|effect| (effect.op, effect.base > 0, effect.bonus > 0));
        format!(
            "{:?}",
            (Vec::from_iter(parts), step.per, step.of, step.pierce, step.all, step.hits > 1)
        )
    };
    effects.steps.iter().map(of_step).collect()
}

#[test]
fn there_is_enough_of_everything() {
    for role in Role::all() {
        let own = cards().filter(|id| id.plain().def().pool == role.path().pool).count();
        assert!(own >= [39, 12, 1][role.lineage().count() - 1], "{role:?}");
    }
    let relics = RelicId::all().filter(|id| id.def().tier != RelicTier::Omen);
    let stories = StoryId::all().filter(|id| !id.def().is_opening);
    assert_eq!((Role::all().len(), MAX_ASCENSION), (3 + 9 + 18, 10));
    assert!(cards().count() >= 225 && relics.count() >= 90);
    assert!(PotionId::all().count() >= 20 && stories.count() >= 30);
    let ordinary = |enemy: &EnemyId| {
        encounters(&[Tier::Easy, Tier::Hard]).any(|id| id.def().enemies.contains(enemy))
    };
    assert!(EnemyId::all().filter(ordinary).count() >= 30);
    for act in 1..=ACT_IDS.len() as u8 {
        for tier in [Tier::Easy, Tier::Hard, Tier::Elite, Tier::Boss] {
            assert!(EncounterId::of(act, tier).len() >= 3, "act {act} {tier:?}");
        }
    }
    assert!(EncounterId::all().all(|id| (1..=MAX_ENEMIES).contains(&id.def().enemies.len())));
}

#[test]
fn every_card_has_an_upgrade_that_changes_it() {
    for card in cards().map(CardId::plain) {
        assert_ne!(card.upgrade().unwrap_or(card).def(), card.def());
    }
}

#[test]
fn no_card_is_a_copy_with_other_numbers() {
    let describe = |id: CardId| {
        let forms = [id.plain(), id.plain().upgrade().unwrap()].map(|card| card.def());
        let habits = |card: &CardDef| (card.keep, card.exhaust, card.chant > 0);
        let deeds = |card: &CardDef| (outline(&card.effects), card.assist.as_ref().map(outline));
        format!("{:?}", forms.map(|card| (deeds(card), habits(card))))
    };
    // Power Guard's fields are fixed, and are those of Guard.
    assert_eq!(copies(cards().filter(|id| id.id() != "PowerGuard"), describe), []);
}

#[test]
fn no_relic_potion_or_enemy_is_a_copy_with_other_numbers() {
    assert_eq!(copies(PotionId::all(), |id| outline(id.def())), []);
    let relic = |id: RelicId| format!("{:?}", id.def().passive);
    assert_eq!(copies(RelicId::all(), relic), []);
    let enemy = |id: EnemyId| format!("{:?}", id.def()).replace(": 0", ": none");
    assert_eq!(copies(EnemyId::all(), enemy), []);
}
