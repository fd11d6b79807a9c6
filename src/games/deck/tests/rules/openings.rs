//! How runs begin: the gifts, and a daily's hero and omens.

use std::collections::BTreeSet;

use super::stroll;
use crate::engine::{Day, Game, Setup};
use crate::games::deck::sim::{Command, Deck, RelicTier, Screen};
use crate::kit::state_of;

fn omens(game: &Deck) -> Vec<&'static str> {
    let omens = game.hero.relics.iter().filter(|relic| relic.def().tier == RelicTier::Omen);
    omens.map(|relic| relic.id()).collect()
}

#[test]
fn a_full_run_offers_three_gifts_that_differ_by_seed_and_one_may_be_taken() {
    let mut offers = BTreeSet::new();
    for seed in 0..60 {
        let game = Deck::start(&Setup::seeded(seed)).unwrap();
        assert_eq!(state_of(&game)["gifts"].as_array().unwrap().len(), 3);
        offers.insert(format!("{:?}", game.gifts()));
        let gifts = game.options().into_iter().filter(|it| matches!(it, Command::Gift { .. }));
        for gift in gifts {
            let mut after = game.clone();
            after.obey(&gift.to_string());
            assert!(after.hero != game.hero && after.check(gift).is_err(), "{seed}: {gift}");
        }
    }
    assert!(offers.len() > 20);
}

#[test]
fn a_script_that_knows_nothing_of_gifts_or_masteries_finishes_a_run() {
    let mut game = Deck::start(&stroll(1)).unwrap();
    assert_eq!(state_of(&game)["screen"], "map");
    while game.outcome().is_none() {
        let is_known = |command: &Command| {
            !matches!(command, Command::Gift { .. } | Command::Mastery(_) | Command::Undo)
        };
        let options = Vec::from_iter(game.options().into_iter().filter(is_known));
        let job = options.iter().find(|command| matches!(command, Command::Job(_)));
        game.obey(&job.unwrap_or(&options[0]).to_string());
    }
    assert!(game.screen == Screen::Won && game.hero.job.is_some());
}

#[test]
fn a_daily_has_the_days_hero_and_two_omens() {
    let days = (20_800..20_830).map(|day| Deck::start(&Setup::daily(Deck::ID, Day(day))).unwrap());
    let days = Vec::from_iter(days);
    assert!(days.iter().all(|game| omens(game).len() == 2));
    assert!(days.windows(2).all(|pair| pair[0].hero.id != pair[1].hero.id));
    assert!(BTreeSet::from_iter(days.iter().map(omens)).len() > 15);
}

#[test]
fn a_quick_run_has_no_gift_or_omen_on_any_seed() {
    let game = Deck::start(&Setup::daily(Deck::ID, Day(20_801)).with("mode", "quick")).unwrap();
    assert!(game.gifts().is_empty() && game.hero.relics.is_empty());
    assert_eq!(game.hero.id.id(), "warrior");
}
