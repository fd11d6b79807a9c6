//! What is shown before an action is what then happens, and it gives nothing hidden away.

use std::collections::BTreeSet;

use nanoserde::{DeJson, SerJson};

use super::{each_decision, fight, status};
use crate::engine::{Bot, Game, Rng, Setup};
use crate::games::deck::bot::Search;
use crate::games::deck::sim::{
    Cause, Command, Deck, EncounterId, Event, Fate, Fight, Forecast, Log, Op, PotionId, Preview,
    Tier, Who,
};
use crate::games::deck::view::text::{InHand, brief};

/// The same fight with another draw order and other rolls to come.
fn rehidden(fight: &Fight) -> Fight {
    let mut other = Fight { rng: Rng::stream(9, "other", 0), ..*fight };
    other.piles.draw.reverse();
    other
}

/// The same for a whole run, whose seed decides every later room and reward.
pub fn with_other_secrets(game: &Deck) -> Deck {
    let mut other = game.clone();
    if let Some(fight) = game.fight() {
        let save = game.serialize_json();
        let save = save.replace(&fight.serialize_json(), &rehidden(fight).serialize_json());
        other = Deck::deserialize_json(&save).unwrap();
    }
    other.rules.seed += 1;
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
        if impact.is_unsure {
            let is_untold = impact.hp_lost == 0 && impact.hits.is_empty();
            assert!(is_untold || old.hp - impact.hp_lost == new.hp);
            assert!(impact.block_change == 0 || old.block + impact.block_change == new.block);
            assert!(!impact.dies || new.hp == 0);
            assert!(impact.statuses.iter().all(|&(it, by)| old.amount(it) + by == new.amount(it)));
            continue;
        }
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
    assert!(preview.outcome == after.outcome() || preview.is_unsure && preview.outcome.is_none());
    assert!(preview.fate == Fate::Dies || after.hero.hp > 0);
    if !preview.hero.is_unsure {
        assert_eq!(before.energy + preview.energy_change, after.energy);
        assert_eq!(before.gold + preview.gold_change, after.gold);
        assert_eq!(preview.fate == Fate::Dies, after.hero.hp == 0);
    }
    assert_eq!(preview.forecast.is_none(), preview.is_unsure || after.outcome().is_some());
    if let Some(told) = preview.forecast {
        let real = after.forecast();
        let holds = told.least_hp_lost <= real.least_hp_lost && real.hp_lost <= told.hp_lost;
        assert!(holds && real.fate <= told.fate, "{preview:?} {real:?}");
    }
}

fn range(forecast: Forecast) -> [i32; 2] {
    [forecast.least_hp_lost, forecast.hp_lost]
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
    let lost = before.hero.hp - after.hero.hp;
    assert!((forecast.least_hp_lost..=forecast.hp_lost).contains(&lost));
    if lost == forecast.hp_lost {
        assert_eq!(forecast.fate == Fate::Dies, after.hero.hp == 0);
    }
    // Only a card that is drawn before the turn is over, or a summoned enemy's HP, can make it a range.
    let mut this_turn = events.iter().take_while(|event| !matches!(event, Event::TurnStarted(_)));
    let has_secret = this_turn.any(|event| matches!(event, Event::Drew(_) | Event::Summoned(_)));
    assert!(has_secret || forecast.least_hp_lost == forecast.hp_lost);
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
fn the_winning_blow_heals_like_any_other_kill() {
    let mut fight = fight("squire", "Slash");
    fight.wear("leech_jar");
    fight.hero.hp = 10;
    fight.foe(0).hp = 1;
    fight.play(0, Some(0), &mut Log::silent()).unwrap();
    assert_eq!(fight.hero.hp, 13);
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
        let other = with_other_secrets(game);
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

/// The first preview must be the same, and true, with each card of the draw pile on top in turn.
fn preview_of_any_draw(fight: &Fight) -> Preview {
    let preview = fight.preview(0, Some(0)).unwrap();
    for turns in 0..fight.piles.draw.len() {
        let mut other = *fight;
        other.piles.draw.rotate_left(turns);
        assert_eq!(other.preview(0, Some(0)).unwrap(), preview);
        assert_eq!(other.fatal_cards(), fight.fatal_cards());
        let mut after = other;
        after.play(0, Some(0), &mut Log::silent()).unwrap();
        check_preview(&preview, &other, &after);
    }
    preview
}

#[test]
fn a_card_that_reads_what_it_has_drawn_tells_only_what_is_sure() {
    let mut pyre = fight("two_rats", "Pyre,Guard,Guard,Guard,Guard,Soot,Slash,Slash");
    assert!(!preview_of_any_draw(&pyre).is_unsure);
    pyre.hero.give("doubled", 1);
    let preview = preview_of_any_draw(&pyre);
    assert!(preview.enemies[0].is_unsure && preview.enemies[0].statuses.is_empty());
    assert!(!preview.hero.is_unsure && preview.hero.statuses.contains(&(status("pyre"), 8)));

    let mut without_junk = fight("two_rats", "Pyre,Guard,Guard,Guard,Guard,Guard,Slash,Slash");
    without_junk.hero.give("doubled", 1);
    assert!(!preview_of_any_draw(&without_junk).is_unsure);
}

#[test]
fn a_potion_that_acts_twice_gives_no_card_away() {
    let mut fight = fight("two_rats", "Guard,Guard,Guard,Guard,Guard,Soot,Slash");
    fight.wear("crystal_stopper");
    fight.hero.give("pyre", 4);
    let preview =
        |fight: &Fight| fight.preview_potion(PotionId::named("spring_water").unwrap(), None);
    assert_eq!(preview(&fight), preview(&rehidden(&fight)));
    assert!(preview(&fight).unwrap().is_unsure);
}

#[test]
fn the_cost_after_a_draw_spans_every_mix_of_junk() {
    let mut fight = fight("two_rats", "Scout,Guard,Guard,Guard,Guard,Slash,Soot,Dread,Slash,Slash");
    fight.wear("straw_broom");
    let [least, most] = range(preview_of_any_draw(&fight).forecast.unwrap());
    assert!(least < most);
}

#[test]
fn end_turn_is_a_range_if_a_summoned_enemys_hp_decides_it() {
    let mut fight = fight("mother_morel", "Cinderfall+,Guard,Guard,Guard,Guard");
    fight.wear("spinning_top");
    ["Cinderfall+", "Guard"].into_iter().for_each(|card| _ = fight.cast(card));
    let mut costs = BTreeSet::new();
    for seed in 0..40 {
        fight.rng = Rng::stream(seed, "rolls", 0);
        assert_eq!(range(fight.forecast()), [0, 6]);
        costs.insert({ fight }.pass());
    }
    assert_eq!(Vec::from_iter(costs), [0, 3, 6]);
}
