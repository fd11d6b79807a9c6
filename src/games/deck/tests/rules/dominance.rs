//! No card is strictly worse than one that is offered beside it.

use crate::games::deck::sim::{
    CardDef, CardId, Effect, Effects, Op, Role, StatusKind, Step, Trigger,
};

fn parts(effects: Option<&Effects>) -> Vec<(&Step, &Effect)> {
    let steps = effects.into_iter().flat_map(|effects| &effects.steps);
    steps.flat_map(|step| step.list.iter().map(move |effect| (step, effect))).collect()
}

fn is_price(effect: &Effect) -> bool {
    match effect.op {
        Op::Gain(status) => matches!(status.def().kind, StatusKind::Debuff | StatusKind::Hindrance),
        Op::LoseHp | Op::Provoke | Op::DropBlock | Op::ExhaustHand => true,
        op => matches!(op, Op::Spend(_) | Op::Strip(_)),
    }
}

fn is_covered((step, effect): (&Step, &Effect), by: &[(&Step, &Effect)]) -> bool {
    by.iter().any(|(other_step, other)| {
        let counts = |step: &Step| (step.per, step.of, step.every);
        let has_bonus = effect.bonus > 0 || step.bonus_hits > 0;
        let bonus_is_met = counts(step) == counts(other_step)
            && other.bonus >= effect.bonus
            && other_step.bonus_hits >= step.bonus_hits;
        let blow_is_met = other_step.hits >= step.hits && other_step.pierce >= step.pierce;
        other.op == effect.op
            && other.base >= effect.base
            && (bonus_is_met || !has_bonus)
            && (blow_is_met || effect.op != Op::Damage)
            && (other_step.all >= step.all || !effect.op.aims_at_foe())
    })
}

fn does_all_of(better: Option<&Effects>, worse: Option<&Effects>) -> bool {
    let (better, worse) = (parts(better), parts(worse));
    worse.iter().all(|&part| is_price(part.1) || is_covered(part, &better))
        && better.iter().all(|&part| !is_price(part.1) || is_covered(part, &worse))
}

fn outdoes(better: &CardDef, worse: &CardDef) -> bool {
    let class = |card: &CardDef| (card.cost, card.rarity, card.spend_all, card.chant > 0);
    class(better) == class(worse)
        && better.chant <= worse.chant
        && better.keep >= worse.keep
        && better.exhaust <= worse.exhaust
        && better.unplayable <= worse.unplayable
        && does_all_of(Some(&better.effects), Some(&worse.effects))
        && does_all_of(better.assist.as_ref(), worse.assist.as_ref())
}

/// Its job's passive gives it something that it gives no card of the hero's.
fn is_finisher(card: &CardDef) -> bool {
    let reactions = &card.pool.owner().path().passive.reactions;
    card.cost >= 2 && reactions.iter().any(|reaction| reaction.trigger == Trigger::Finisher)
}

#[test]
fn no_card_is_strictly_worse_than_another_of_its_pool_or_its_heros() {
    let offered = || CardId::all().filter(|id| id.plain().def().is_offered());
    let mut outdone = Vec::new();
    for (one, other) in offered().flat_map(|one| offered().map(move |other| (one, other))) {
        let [better, worse] = [one, other].map(|id| id.plain().def());
        let is_heros = better.pool.owner() == Role::Hero(worse.pool.owner().hero());
        let competes = better.pool == worse.pool || is_heros && !is_finisher(worse);
        if one != other && competes && outdoes(better, worse) {
            outdone.push((other, one));
        }
    }
    assert_eq!(outdone, []);
}

#[test]
fn but_for_its_jobs_passive_rising_attack_is_outdone() {
    let [overhead, rising] =
        ["Overhead", "RisingAttack"].map(|id| CardId::named(id).unwrap().plain().def());
    assert!(outdoes(overhead, rising) && !outdoes(rising, overhead) && is_finisher(rising));
}
