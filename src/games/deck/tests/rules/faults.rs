//! Faults that players hit in similar games. Those of touch and screens are in the app's tests,
//! and wrong intents and card numbers in `foresight`.

use nanoserde::{DeJson, SerJson};

use super::runs::first_reward;
use super::{each_decision, reloaded, stroll, stroll_until};
use crate::engine::{Game, Outcome, Run, Setup};
use crate::games::deck::sim::{
    Boon, Change, Command, Deck, Event, Rarity, Refusal, RelicId, Screen, Story, StoryId,
};
use crate::kit::played_by;

#[test]
fn a_rest_gives_one_upgrade_however_it_is_reloaded() {
    let at_rest =
        played_by::<Deck>("simple", stroll(1), |game| game.screen == Screen::Rest).unwrap();
    let upgraded = |run: &Run<Deck>| run.game().hero.deck.iter().filter(|c| c.upgraded).count();
    let mut run = reloaded(&at_rest);
    // A picker that comes to nothing leaves the choice open.
    assert_eq!(run.step(&Command::Upgrade(200), &mut Vec::new()), Err(Refusal::NoSuchCard));
    assert_eq!(run.game(), at_rest.game());
    run.step(&Command::Upgrade(0), &mut Vec::new()).unwrap();
    let run = reloaded(&run);
    assert_eq!(upgraded(&run), upgraded(&at_rest) + 1);
    for again in [Command::Upgrade(1), Command::Rest] {
        assert_eq!(run.game().check(again), Err(Refusal::WrongScreen));
    }
}

#[test]
fn each_card_is_in_exactly_one_pile_after_every_action() {
    each_decision(12, |_, command, game, _| {
        assert_eq!(game.invariants(), Ok(()), "{command}");
        let Some(piles) = game.fight().map(|fight| fight.piles) else { return };
        let chants = Vec::from_iter(piles.chants.iter().map(|chant| chant.card));
        let uids = [&piles.hand[..], &piles.draw, &piles.discard, &piles.gone, &chants].concat();
        let mut cards: Vec<_> = uids.into_iter().map(|uid| piles.card(uid)).collect();
        for owned in game.hero.deck.iter() {
            cards.swap_remove(cards.iter().position(|card| card == owned).unwrap());
        }
        assert!(cards.iter().all(|added| added.def().kind.is_burden()), "{cards:?}");
    });
}

#[test]
fn no_reload_or_link_continues_a_defeat() {
    let run = played_by::<Deck>("random", Setup::seeded(1), |_| false).unwrap();
    for run in [reloaded(&run), run.replay().verify::<Deck>().unwrap()] {
        assert_eq!((run.game().outcome(), run.game().options()), (Some(Outcome::Lost), vec![]));
        for command in [Command::Undo, Command::End, Command::Skip, Command::Go(2)] {
            assert_eq!(run.game().check(command), Err(Refusal::RunOver));
        }
    }
}

#[test]
fn a_second_run_keeps_nothing_of_the_first() {
    let fresh = Deck::start(&stroll(1)).unwrap();
    assert!(stroll_until(1, |game| game.outcome().is_some()).hero.job.is_some());
    let second = Deck::start(&stroll(1)).unwrap();
    assert_eq!((second.hero.job, second.hero.deck.len(), second.hero.gold), (None, 10, 0));
    assert_eq!(second, fresh);
}

#[test]
fn reloading_changes_no_random_result() {
    each_decision(2, |before, command, after, _| {
        if !matches!(command, Command::Play { .. }) {
            let mut loaded = Deck::deserialize_json(&before.serialize_json()).unwrap();
            loaded.step(&command, &mut Vec::new()).unwrap();
            assert_eq!(&loaded, after, "{command}");
        }
    });
}

#[test]
fn how_a_fight_is_played_shifts_no_reward() {
    let reward_after = |idle_turns| {
        let mut game = Deck::start(&stroll(5)).unwrap();
        game.play_until(|game| game.fight().is_some());
        (0..idle_turns).for_each(|_| _ = game.obey("end"));
        game.play_until(|game| game.fight().is_none());
        game.screen
    };
    assert_eq!(reward_after(0), reward_after(7));
}

#[test]
fn an_event_that_takes_a_price_gives_something_and_can_always_be_left() {
    let rich = stroll_until(1, |game| game.act == 2 && game.screen == Screen::Map);
    let mut states = [(); 4].map(|()| rich.clone());
    states[0].hero.gold = 500;
    states[0].hero.hp = 40;
    states[1].hero.gold = 0;
    states[1].hero.hp = 1;
    states[1].hero.potions.clear();
    states[2].hero.relics = RelicId::all().collect();
    states[2].hero.deck.iter_mut().for_each(|card| *card = card.upgrade().unwrap_or(*card));
    states[3].hero.deck = std::iter::repeat_n(rich.hero.deck[0], 100).collect();
    for (id, state) in StoryId::all().flat_map(|id| states.iter().map(move |state| (id, state))) {
        for floor in 14..20 {
            let mut game = state.clone();
            game.screen = Screen::Story(Story { id, ending: None });
            game.floor = floor;
            assert_eq!(game.check(Command::Skip), Ok(()));
            for command in game.options() {
                let Command::Choose { choice, .. } = command else { continue };
                let mut after = game.clone();
                let events = after.obey(&command.to_string());
                assert!(events.iter().any(is_gain), "{id:?} {command}: {events:?}");
                assert!(after.outcome().is_none() && after.check(command).is_err());
                let fights = id.def().choices[usize::from(choice)].sure.contains(&Boon::Elite);
                assert_eq!(events.contains(&Event::FightStarted), fights);
            }
        }
    }
}

fn is_gain(event: &Event) -> bool {
    match *event {
        Event::Changed(Change::Gold(by) | Change::Hp(by) | Change::MaxHp(by)) => by > 0,
        Event::Changed(Change::Card(card)) => !card.def().kind.is_burden(),
        Event::Changed(change) => !matches!(change, Change::LostPotion(_)),
        _ => false,
    }
}

#[test]
fn the_first_rewards_rarity_says_nothing_of_its_potion() {
    let mut tally = [[0; 2]; 2];
    for reward in (0..4_000).map(first_reward) {
        let common = reward.cards[0].def().rarity == Rarity::Common;
        tally[usize::from(common)][usize::from(reward.potion.is_some())] += 1;
    }
    let [after_better, after_common] = tally.map(|[no, yes]: [i32; 2]| yes * 100 / (yes + no));
    assert!((after_better - after_common).abs() <= 4, "{tally:?}");
}
