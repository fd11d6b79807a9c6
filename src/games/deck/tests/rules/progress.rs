//! What play opens, and what it leaves as it was.

use std::collections::BTreeMap;

use super::stroll;
use crate::engine::{Game, Merge, Run, Setup};
use crate::games::deck::profile::Profile;
use crate::games::deck::sim::{Card, Deck, HeroId, Item, MAX_ASCENSION, Role, Screen};
use crate::kit::career::{Career, Profile as _};
use crate::kit::played_by;

fn hero(id: &str) -> HeroId {
    HeroId::named(id).unwrap()
}

fn open_heroes(profile: &Profile) -> Vec<&'static str> {
    HeroId::listed().into_iter().filter(|&hero| profile.has_opened(hero)).map(HeroId::id).collect()
}

fn earned(run: &Run<Deck>) -> Profile {
    let mut profile = Profile::default();
    Deck::earn(&mut profile, run, 0);
    profile
}

fn first_run(setup: Setup, wanted: fn(&Deck) -> bool) -> Run<Deck> {
    let play = |seed| played_by("search", Setup { seed, ..setup.clone() }, wanted);
    (1..50).filter_map(play).find(|run| wanted(run.game())).unwrap()
}

#[test]
fn each_of_the_first_two_bosses_opens_a_hero() {
    let moments: [fn(&Deck) -> bool; 3] =
        [|game| game.floor == 12, |game| game.act == 2, |game| game.act == 3];
    let opened = moments.map(|moment| open_heroes(&earned(&first_run(Setup::default(), moment))));
    assert_eq!(
        opened.map(|heroes| heroes.join(" ")),
        ["warrior", "warrior mage", "warrior mage thief"]
    );
}

#[test]
fn a_win_opens_that_heros_next_ascension_and_marks_its_path() {
    let setup = Setup::default().with("job", "witch").with("ascension", 1);
    let run = first_run(setup, |game| game.screen == Screen::Won);
    let mut profile = Profile::default();
    profile.merge(&earned(&run));
    let highest = ["warrior", "mage"].map(|id| profile.highest_ascension(hero(id), false));
    assert_eq!(highest, [0, 2]);
    let marked = Role::all().into_iter().filter(|&role| profile.best_win(role) == Some(1));
    assert!(run.game().hero.role().lineage().eq(Vec::from_iter(marked).into_iter().rev()));
    assert!(run.game().hero.deck.iter().all(|&card| profile.has_seen(Item::Card(card))));
    assert!(!profile.has_seen(Item::Card(Card::named("Stab").unwrap())));
}

#[test]
fn a_run_against_the_dummy_earns_nothing() {
    let run = played_by::<Deck>("simple", stroll(1), |_| false).unwrap();
    assert_eq!((run.game().screen, earned(&run)), (Screen::Won, Profile::default()));
}

#[test]
fn the_setting_opens_everything_and_flags_need_nothing() {
    let mut profile = Profile::default();
    profile.choose_hero(hero("thief"), 1);
    profile.choose_ascension(MAX_ASCENSION, 1);
    let next_run = |opens| (profile.hero(opens).id(), profile.ascension(opens));
    assert_eq!([false, true].map(next_run), [("warrior", 0), ("thief", MAX_ASCENSION)]);
    assert!(Deck::start(&Setup::seeded(1).with("hero", "thief").with("ascension", 10)).is_ok());
}

#[test]
fn a_player_of_the_first_release_keeps_every_ascension() {
    let profile = Profile::from_format_1(&BTreeMap::from([("ascension".into(), "7".into())]));
    assert_eq!(profile.ascension(false), 7);
    assert_eq!(profile.highest_ascension(hero("warrior"), false), MAX_ASCENSION);
}
