//! What `--verbose` says of each event.

use serde_json::Value;

use super::about::About;
use super::fight::intent;
use crate::games::deck::sim::{Cause, Change, Deck, Event, Uid, Who};
use crate::kit::fields;

pub fn describe(game: &Deck, event: Event) -> Value {
    use Event::*;
    let card = |uid: Uid| game.last_fight().map(|fight| fight.piles.card(uid).to_string());
    let told = fields!("type": <&str>::from(event));
    match event {
        FightStarted | TurnEnded | Shuffled | CheatedDeath | Undone | FightWon | RewardPaid => told,
        Entered(room) => fields!(told; "room": room.id()),
        ActStarted(act) => fields!(told; "act": act),
        Changed(change) => changed(told, change),
        Advanced(job) => fields!(told; "job": job.id()),
        TurnStarted(turn) => fields!(told; "turn": turn),
        Drew(uid) | Assisted(uid) | Recalled(uid) | Discarded(uid) | Exhausted(uid)
        | Added(uid) => {
            fields!(told; "card": card(uid))
        }
        Played { card: uid, target } | Cast { card: uid, target } => {
            fields!(told; "card": card(uid), "target": target)
        }
        Chanted(chant) => {
            fields!(told; "card": card(chant.card), "target": chant.target, "left": chant.left)
        }
        Hastened(amount) => fields!(told; "amount": amount),
        Drank { potion, target } => fields!(told; "potion": potion.id(), "target": target),
        RelicFired(relic) => fields!(told; "relic": relic.id()),
        RoleFired(role) => fields!(told; "job": role.id()),
        StatusFired { who, status } => fields!(told; "who": name(who), "status": status.id()),
        Hit { who, cause, damage, blocked, lost, pierce } => fields!(
            caused(told, cause);
            "who": name(who),
            "damage": damage,
            "blocked": blocked,
            "hp_lost": lost,
            "pierce": pierce,
        ),
        Missed(who) | Died(who) => fields!(told; "who": name(who)),
        Block { who, change: amount } | Healed { who, amount } => {
            fields!(told; "who": name(who), "amount": amount)
        }
        Status { who, status, change } => {
            fields!(told; "who": name(who), "status": status.id(), "amount": change)
        }
        Energy(amount) | Gold(amount) => fields!(told; "amount": amount),
        Acts { enemy, intent: made } => {
            fields!(told; "who": enemy, "intent": intent(&made, &mut About::default()))
        }
        Stole { enemy, gold } => fields!(told; "who": enemy, "amount": gold),
        Summoned(enemy) | Fled(enemy) => fields!(told; "who": enemy),
    }
}

/// An enemy goes by its place.
fn name(who: Who) -> Value {
    who.place().map_or("hero".into(), Value::from)
}

fn caused(told: Value, cause: Cause) -> Value {
    let told = fields!(told; "cause": <&str>::from(cause));
    match cause {
        Cause::Attack(attacker) => fields!(told; "by": name(attacker)),
        Cause::Ailment(status) => fields!(told; "status": status.id()),
        Cause::Item | Cause::Thorns | Cause::Burst | Cause::Price => told,
    }
}

fn changed(told: Value, change: Change) -> Value {
    use Change::*;
    let told = fields!(told; "what": <&str>::from(change));
    match change {
        Gold(amount) | Hp(amount) | MaxHp(amount) => fields!(told; "amount": amount),
        Card(card) | Removed(card) | Upgraded(card) => fields!(told; "card": card.to_string()),
        Relic(relic) => fields!(told; "relic": relic.id()),
        Potion(potion) | LostPotion(potion) | SparePotion(potion) => {
            fields!(told; "potion": potion.id())
        }
    }
}
