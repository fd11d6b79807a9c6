//! The words for what stands in a fight: enemies and their intents; and for refusals.

use super::labels;
use super::rich::{Note, all_of, keyword, keyword_note, literal, paragraph, sentence};
use super::{card_name, potion_name, relic_name, status_name};
use crate::games::deck::sim::{
    EncounterId, EnemyId, Intent, Killer, Move, Name, Refusal, StatusId,
};
use crate::ui::tr;

pub fn block_note() -> Note {
    keyword_note("block")
}

pub fn energy_note() -> Note {
    keyword_note("energy")
}

pub fn enemy_name(enemy: EnemyId) -> String {
    labels::name("enemy", enemy.label())
}

/// The problem that it poses, in one line.
pub fn enemy_hint(enemy: EnemyId) -> String {
    labels::text("enemy", enemy.label(), "hint").unwrap_or_default()
}

/// Its own name if it has one, or else that of its first enemy.
pub fn encounter_name(encounter: EncounterId) -> String {
    let label = encounter.label();
    let name = labels::words(
        &format!("deck.band.{}", label.id),
        label,
        label.name.as_ref().map(Name::texts),
    );
    name.unwrap_or_else(|| enemy_name(encounter.def().enemies[0]))
}

pub fn killer_name(killer: Killer) -> String {
    match killer {
        Killer::Enemy(enemy) => enemy_name(enemy),
        Killer::Status(status) => status_name(status),
        Killer::Card(card) => card_name(card),
        Killer::Potion(potion) => potion_name(potion),
        Killer::Relic(relic) => relic_name(relic),
    }
}

/// A change as `+3`, `−3` or `0`.
pub fn signed(change: i32) -> String {
    match change {
        ..0 => format!("−{}", -change),
        0 => "0".into(),
        1.. => format!("+{change}"),
    }
}

/// The id of a picture and its number, which may be empty, for each thing it will do. The main one is first.
pub fn intent_parts(intent: &Intent) -> Vec<(&'static str, String)> {
    let Some(plan) = intent.plan else {
        return vec![(if intent.is_doomed { "doomed" } else { "stunned" }, String::new())];
    };
    let numbers = |amounts: &[i32]| {
        Vec::from_iter(amounts.iter().filter(|&&n| n > 0).map(i32::to_string)).join("/")
    };
    let counted = |amounts: &[(StatusId, i32)], more: i32| {
        let counted = amounts.iter().filter(|(status, _)| status.def().has_amount);
        numbers(&Vec::from_iter(counted.map(|&(_, n)| n).chain([more])))
    };
    let damage = match intent.hits {
        1 => intent.damage.to_string(),
        hits => format!("{}×{hits}", intent.damage),
    };
    let parts = [
        (intent.hits > 0, if plan.pierce { "pierce" } else { "attack" }, damage),
        (plan.block > 0 || plan.shield > 0, "block", numbers(&[plan.block, plan.shield])),
        (!plan.inflict.is_empty(), "debuff", counted(&plan.inflict, 0)),
        (!plan.gain.is_empty() || plan.rally > 0, "buff", counted(&plan.gain, plan.rally)),
        (plan.heal + plan.mend > 0 || plan.leech, "heal", numbers(&[plan.heal, plan.mend])),
        (!plan.junk.is_empty(), "junk", plan.junk.len().to_string()),
        (!plan.summon.is_empty(), "summon", plan.summon.len().to_string()),
        (plan.steal > 0, "steal", plan.steal.to_string()),
        (plan.flee, "flee", String::new()),
    ];
    let done = parts.into_iter().filter_map(|(does, icon, number)| does.then_some((icon, number)));
    let parts = Vec::from_iter(done);
    if parts.is_empty() { vec![("wait", String::new())] } else { parts }
}

pub fn intent_note(intent: &Intent) -> Note {
    let main = intent_parts(intent)[0].0;
    let clauses = intent.plan.map(|plan| move_clauses(plan, intent)).and_then(all_of);
    let clause = clauses.unwrap_or_else(|| {
        tr!(if intent.is_doomed { "deck.move.doomed" } else { "deck.move.nothing" })
    });
    let pierce = intent.plan.is_some_and(|plan| plan.pierce).then(|| sentence("[pierce]"));
    let body =
        paragraph([sentence(&tr!("deck.move.will", text = clause))].into_iter().chain(pierce));
    Note { id: main.into(), status: None, title: tr!(&format!("deck.intent.{main}")), body }
}

fn move_clauses(plan: &Move, intent: &Intent) -> Vec<String> {
    let say = |name: &str, n: i32| (n > 0).then(|| tr!(&format!("deck.move.{name}"), n = n));
    let statuses = |key: &str, amounts: &[(StatusId, i32)]| -> Vec<_> {
        amounts.iter().map(|&(status, n)| tr!(key, n = n, status = keyword(status))).collect()
    };
    let mut clauses = Vec::from_iter(match intent.hits {
        0 => None,
        1 => Some(tr!("deck.effect.damage", n = intent.damage)),
        hits => Some(tr!("deck.effect.hits", n = intent.damage, hits = hits)),
    });
    clauses.extend(say("leech", plan.leech.into()));
    clauses.extend(say("block", plan.block).into_iter().chain(say("shield", plan.shield)));
    clauses.extend(statuses("deck.effect.inflict", &plan.inflict));
    clauses.extend(statuses("deck.effect.gain", &plan.gain));
    clauses.extend(say("rally", plan.rally).into_iter().chain(say("heal", plan.heal)));
    clauses.extend(say("mend", plan.mend));
    for same in plan.junk.chunk_by(|a, b| a == b) {
        clauses.push(tr!(
            "deck.move.junk",
            n = same.len(),
            name = literal(&card_name(same[0].plain()))
        ));
    }
    for same in plan.summon.chunk_by(|a, b| a == b) {
        clauses.push(tr!("deck.move.summon", n = same.len(), name = literal(&enemy_name(same[0]))));
    }
    clauses.extend(say("steal", plan.steal).into_iter().chain(say("flee", plan.flee.into())));
    clauses
}

pub fn refusal_text(refusal: Refusal) -> String {
    use Refusal::*;
    tr!(match refusal {
        NoSuchTarget | NeedsTarget => "deck.refusal.target",
        NeedsCard => "deck.refusal.card",
        NoSuchPotion => "deck.refusal.potion",
        Guarded => "deck.refusal.guarded",
        Unplayable => "deck.refusal.unplayable",
        NotEnoughEnergy => "deck.refusal.energy",
        NotEnoughGold => "deck.refusal.gold",
        NotEnoughHp => "deck.refusal.hp",
        NothingToUndo => "deck.refusal.undo",
        NoPath => "deck.refusal.path",
        SoldOut => "deck.refusal.sold",
        PotionsFull => "deck.refusal.belt",
        DeckFull => "deck.refusal.full",
        DeckTooSmall => "deck.refusal.small",
        CannotUpgrade => "deck.refusal.upgrade",
        NothingToGain => "deck.refusal.nothing",
        RunOver | WrongScreen | NoSuchCard | NoSuchOption | HasJob => "deck.refusal.other",
    })
}
