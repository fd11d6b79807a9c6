//! What is shown before an action is what then happens, and it gives nothing hidden away.

use std::collections::BTreeSet;

use nanoserde::{DeJson, SerJson};

use super::{each_decision, fight};
use crate::engine::{Bot, Game, Rng, Setup};
use crate::games::deck::bot::Search;
use crate::games::deck::sim::{
    Cause, Command, Deck, EncounterId, Event, Fate, Fight, Forecast, Op, Preview, Tier, Who,
};
use crate::games::deck::view::text::{InHand, brief};

/// The same fight with another draw order and other rolls to come.
fn rehidden(fight: &Fight) -> Fight {
    let mut other = Fight { rng: Rng::stream(9, "other", 0), ..*fight };
    other.piles.draw.reverse();
    other
}

fn hits(events: &[Event], from: Who, on: Who) -> Vec<i32> {
    let damage = |event: &Event| match *event {
        Event::Hit { who, cause, damage, .. } if (who, cause) == (on, Cause::Attack(from)) => {
            Some(damage)
        }
        _ => None,
    };
    events.iter().filter_map(damage).collect()
}

fn check_preview(preview: &Preview, before: &Fight, after: &Fight) {
    let enemies = (0..).map(Who::Enemy).zip(&preview.enemies);
    for (who, impact) in enemies.chain([(Who::Hero, &preview.hero)]) {
        let old = before.creature(who);
        let new = after.creature(who);
        let fled = matches!(who, Who::Enemy(place) if after.enemy(place).fled);
        assert!(fled || old.hp - impact.hp_lost == new.hp);
        assert_eq!(old.block + impact.block_change, new.block);
        assert_eq!(impact.dies, old.hp > 0 && new.hp == 0 && !fled);
        let mut foretold = old.statuses;
        impact
            .statuses
            .iter()
            .for_each(|&(status, by)| foretold.set(status, old.amount(status) + by));
        assert_eq!(foretold, new.statuses);
    }
    assert_eq!(before.energy + preview.energy_change, after.energy);
    assert_eq!(preview.outcome, after.outcome());
    assert_eq!(before.gold + preview.gold_change, after.gold);
    assert_eq!(preview.fate == Fate::Dies, after.hero.hp == 0);
    if let Some([best, worst]) = preview.forecasts {
        let harm = |forecast: Forecast| (forecast.fate, forecast.hp_lost);
        assert!((harm(best)..=harm(worst)).contains(&harm(after.forecast())), "{preview:?}");
    }
}

fn check_card_face(before: &Fight, index: u8, events: &[Event]) {
    let card = before.piles.in_hand(index).unwrap();
    let Some(&Event::Played { target, .. }) = events.first() else { panic!("{events:?}") };
    // What happens in the middle of a card can change its later hits, which only the preview lists.
    let sways = |event: &Event| {
        matches!(event, Event::Status { .. } | Event::Died(_) | Event::Hit { who: Who::Hero, .. })
            || matches!(event, Event::Hastened(_) | Event::Assisted(_))
    };
    let calm = &events[..events.iter().position(sways).unwrap_or(events.len())];
    for place in before.living().filter(|&place| target.is_none_or(|aimed| aimed == place)) {
        let figures =
            brief(card, Some(InHand { fight: before, index, target: Some(place) })).figures;
        let Some(shown) = figures.iter().find(|figure| figure.op == Op::Damage) else { continue };
        let first = hits(calm, Who::Hero, Who::Enemy(place)).first().copied();
        assert!(first.is_none_or(|hit| hit == shown.amount), "{card}: {shown:?} {events:?}");
    }
}

fn check_forecast(before: &Fight, after: &Fight, events: &[Event]) {
    let forecast = before.forecast();
    assert_eq!(forecast, rehidden(before).forecast());
    assert_eq!(
        (forecast.hp_lost, forecast.fate == Fate::Dies),
        (before.hero.hp - after.hero.hp, after.hero.hp == 0)
    );
    for place in before.living() {
        let shown = forecast.intents[usize::from(place)].unwrap();
        let landed = hits(events, Who::Enemy(place), Who::Hero);
        assert!(landed.iter().all(|&hit| hit == shown.damage));
        let stopped = |event: &Event| matches!(event, Event::Died(_) | Event::Missed(_));
        assert!(landed.len() as i32 == shown.hits || events.iter().any(stopped));
    }
}

fn check_runs(runs: u64) -> BTreeSet<EncounterId> {
    let mut met = BTreeSet::new();
    each_decision(runs, |game, command, next, events| {
        let (Some(before), Some(after)) = (game.fight(), next.last_fight()) else { return };
        met.insert(before.encounter);
        match command {
            Command::Play { card, .. } => {
                for aim in before.aims(&before.can_play(card).unwrap().effects) {
                    let preview = before.preview(card, aim).unwrap();
                    assert_eq!(rehidden(before).preview(card, aim).as_ref(), Ok(&preview));
                    let mut aimed = game.clone();
                    aimed.obey(&Command::Play { card, target: aim }.to_string());
                    check_preview(&preview, before, aimed.last_fight().unwrap());
                }
                check_card_face(before, card, events);
            }
            Command::Drink { slot, target } => {
                let potion = game.hero.potions[usize::from(slot)];
                check_preview(&before.preview_potion(potion, target).unwrap(), before, after);
            }
            Command::End => check_forecast(before, after, events),
            _ => {}
        }
    });
    met
}

#[test]
fn previews_card_numbers_intents_and_forecasts_equal_the_result() {
    let met = check_runs(120);
    let unmet = EncounterId::all().filter(|id| !met.contains(id) && id.def().tier != Tier::Staged);
    assert_eq!(Vec::from_iter(unmet), []);
}

#[test]
#[ignore = "a long sweep"]
fn previews_and_forecasts_equal_the_result_over_many_runs() {
    assert!(check_runs(2_000).len() > 30);
}

#[test]
fn an_intent_counts_a_kill_that_comes_first() {
    let mut fight = fight("two_rats", "Guard");
    fight.enemies[1].step = 0;
    let now = fight.intent(1).damage;
    fight.foe(0).give("scorch", 99);
    let angry = now + fight.foe(1).stacks("grudge");
    assert_eq!(fight.forecast().intents[1].unwrap().damage, angry);
    assert_eq!(fight.pass(), angry);
}

#[test]
fn search_decides_the_same_whatever_is_hidden() {
    let mut compared = 0;
    each_decision(2, |game, command, _, _| {
        let Some(fight) = game.fight().filter(|_| command != Command::End) else { return };
        let save = game.serialize_json();
        let mut other = Deck::deserialize_json(
            &save.replace(&fight.serialize_json(), &rehidden(fight).serialize_json()),
        )
        .unwrap();
        other.rules.seed += 1;
        assert!(other.fight() != Some(fight) && other.invariants().is_ok());
        let choice = |game| Search::new(&Setup::seeded(1)).choose(game);
        assert_eq!(choice(game), choice(&other));
        compared += 1;
    });
    assert!(compared > 100);
}

#[test]
fn a_card_drawn_by_the_end_of_the_turn_neither_stings_nor_leaves_the_hand() {
    let mut fight = fight("two_rats", "Guard,Guard,Guard,Guard,Guard,Dread");
    fight.wear("wolf_tooth");
    fight.hero.give("phalanx", 1);
    fight.hero.block = 30;
    fight.foe(0).hp = 1;
    assert_eq!((fight.forecast().hp_lost, fight.pass()), (0, 0));
    assert_eq!(fight.piles.in_hand(0).unwrap().id.id(), "Dread");
}
