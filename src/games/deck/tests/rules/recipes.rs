//! Content from data alone: the manual's recipes, laid over the built-in files, are played by the bots.

use std::collections::BTreeSet;

use nanoserde::SerJson;
use serde_json::{Value, json};

use super::{each_decision, reloaded, stroll};
use crate::engine::{Game, Run, Setup};
use crate::games::deck::installed::install;
use crate::games::deck::sim::{
    Card, CardId, Catalog, Command, Deck, Event, File, JobId, Refusal, RelicId, Screen, Who,
};
use crate::kit::{Bots, Content, played_by};

const MANUAL: &str = include_str!("../../../../../docs/make/deck-content.md");

/// For the test that calls it, and no other.
pub fn lay_over(files: &[File]) {
    let catalog = Catalog::with(files).unwrap_or_else(|fault| panic!("{fault}"));
    install(Box::leak(Box::new(catalog)));
}

pub fn lay_over_json(files: &[(&str, Value)]) {
    let texts: Vec<_> = files.iter().map(|(_, entries)| entries.to_string()).collect();
    lay_over(&Vec::from_iter(
        files.iter().zip(&texts).map(|((path, _), text)| File { path, text }),
    ));
}

pub fn recipes() -> Vec<File<'static>> {
    let blocks = MANUAL.split("```json ").skip(1).map(|rest| rest.split("```").next().unwrap());
    let file = |block: &'static str| {
        let (path, text) = block.split_once('\n').unwrap();
        File { path: path.trim(), text }
    };
    blocks.map(file).collect()
}

/// What acted while the bot played, as `card Slash` or `relic war_drum`, until `enough` or the run's end.
fn deeds(bot: &str, setup: &Setup, enough: impl Fn(&BTreeSet<String>) -> bool) -> BTreeSet<String> {
    let (_, make) = Deck::BOTS.iter().find(|(name, _)| *name == bot).unwrap();
    let mut bot = make(setup);
    let mut game = Deck::start(setup).unwrap();
    let mut seen = BTreeSet::new();
    while game.outcome().is_none() && !enough(&seen) {
        let mut events = Vec::new();
        game.step(&bot.choose(&game), &mut events).unwrap();
        assert_eq!(game.invariants(), Ok(()));
        seen.extend(events.iter().filter_map(|event| match *event {
            Event::Played { card, .. } => {
                Some(format!("card {}", game.last_fight()?.piles.card(card).id.id()))
            }
            Event::RelicFired(relic) => Some(format!("relic {}", relic.id())),
            Event::RoleFired(role) => Some(format!("passive {}", role.id())),
            Event::StatusFired { who: Who::Hero, status } => Some(format!("power {}", status.id())),
            Event::StatusFired { status, .. } => Some(format!("affliction {}", status.id())),
            Event::Advanced(job) => Some(format!("job {}", job.id())),
            _ => None,
        }));
    }
    seen
}

/// Over as many seeds as it takes, the bot comes by each of these itself and puts it to use.
fn assert_uses(bot: &str, setup: &Setup, wanted: &[&str]) {
    let mut missing = BTreeSet::from_iter(wanted.iter().map(|&deed| deed.to_owned()));
    for seed in 0..300 {
        let seen = deeds(bot, &Setup { seed, ..setup.clone() }, |seen| missing.is_subset(seen));
        missing.retain(|deed| !seen.contains(deed));
        if missing.is_empty() {
            return;
        }
    }
    panic!("{bot} never came to {missing:?}");
}

#[test]
fn the_bots_take_and_use_a_new_power_relic_and_ordered_card() {
    lay_over(&recipes());
    for bot in ["simple", "search"] {
        let wanted = ["card Backswing", "power backswing", "relic war_drum", "card ShieldBash"];
        assert_uses(bot, &Setup::default(), &wanted);
    }
}

#[test]
fn the_bots_take_a_fourth_job_whose_passive_and_cards_then_act() {
    lay_over(&recipes());
    let wanted = ["job sentinel", "passive sentinel", "card Rebuke"];
    // Without the flag, its turn comes with the other three's.
    assert_uses("simple", &Setup::default(), &wanted);
    assert_uses("search", &Setup::default().with("job", "sentinel"), &wanted);
}

#[test]
fn the_bots_play_a_new_hero_whom_a_job_implies() {
    lay_over(&recipes());
    let wanted = [
        "card Nick",
        "card Flurry",
        "relic snare_wire",
        "affliction bleed",
        "job trapper",
        "card Pitfall",
    ];
    assert_uses("simple", &Setup::default().with("hero", "poacher"), &wanted);
    assert_uses("search", &Setup::default().with("job", "stalker"), &wanted);
    assert_uses("random", &Setup::default().with("job", "trapper"), &wanted[..1]);

    let hero = Deck::start(&Setup::seeded(1).with("job", "trapper")).unwrap().hero;
    assert_eq!((hero.id.id(), hero.hp, hero.gold, hero.deck.len()), ("poacher", 72, 25, 9));
    let mixed = Deck::start(&Setup::seeded(1).with("hero", "poacher").with("job", "page"));
    assert!(mixed.unwrap_err().contains("of the hero warrior"));
}

#[test]
fn a_hero_is_offered_only_their_own_jobs_and_cards_and_is_saved_whole() {
    lay_over(&recipes());
    let at_boss = |game: &Deck| matches!(game.screen, Screen::Spoils(_));
    let run: Run<Deck> = played_by("simple", stroll(1).with("hero", "poacher"), at_boss).unwrap();
    let game = run.game();
    let job = |id| Command::Job(JobId::named(id).unwrap());
    assert_eq!(
        ["trapper", "page", "stalker"].map(|id| game.check(job(id)).err()),
        [None, Some(Refusal::NoSuchOption), Some(Refusal::NoSuchOption)]
    );
    let pools =
        BTreeSet::from_iter(game.ledger.offered.iter().map(|card| card.plain().def().pool.id()));
    assert_eq!(pools, BTreeSet::from(["poacher"]));
    assert_eq!(reloaded(&run).game(), game);
    let list = Deck::list();
    assert_eq!(list["heroes"][0]["jobs"], json!(["fighter", "page", "spearman", "sentinel"]));
    assert!(
        list["jobs"].as_array().unwrap().iter().any(|job| job["masteries"] == json!(["stalker"]))
    );
}

#[test]
fn the_recipes_are_worded_from_their_data() {
    use crate::games::deck::view::text::{card_text, relic_text};
    lay_over(&recipes());
    let text = |id| card_text(Card::named(id).unwrap()).to_string();
    assert_eq!(
        text("Backswing+"),
        "When you play a Skill, if holding Block, deal 6 damage to all enemies."
    );
    assert_eq!(text("ShieldBash"), "Gain 5 Block. Deal 1 damage per Block you have.");
    assert_eq!(
        relic_text(RelicId::named("war_drum").unwrap()).to_string(),
        "When you play an Attack, if there are 2 or more hits dealt this turn, gain 3 Block."
    );
    super::words::everything_has_whole_words_in_every_language();
}

#[test]
fn content_that_a_run_cannot_meet_changes_neither_its_rolls_nor_its_save() {
    let play = || {
        let run: Run<Deck> =
            played_by("search", Setup::seeded(3), |game: &Deck| game.floor == 6).unwrap();
        (run.game().serialize_json(), run.game().checksum())
    };
    let before = play();
    // Each of these ids comes first in its table, and so moves every other's handle.
    lay_over_json(&[
        ("statuses.json", json!({"a": {"kind": "boost"}})),
        (
            "cards.json",
            json!({"A": {"name": "A", "cost": 0, "kind": "Skill", "class": "a", "draw": 1}}),
        ),
        ("relics.json", json!({"a": {"tier": "starter", "perks": {"potionSlots": 1}}})),
        ("heroes.json", json!({"a": {"hp": 5, "deck": ["A"]}})),
        ("jobs.json", json!({"b": {"parent": "a", "signature": "A"}})),
        ("enemies.json", json!({"a": {"hp": [1, 1], "moves": [{}]}})),
        ("encounters.json", json!({"a": {"act": 1, "tier": "staged", "enemies": ["a"]}})),
    ]);
    assert_eq!(play(), before);
}

#[test]
fn a_later_file_replaces_an_entry_for_its_own_thread_alone() {
    let slash = |damage| json!({"Slash": {"name": "Slash", "cost": 1, "kind": "Attack", "class": "warrior", "damage": damage}});
    lay_over_json(&[("cards.json", slash(20)), ("cards.json", slash(30))]);
    let damage = || super::duel("Slash").cast("Slash");
    assert_eq!((damage(), std::thread::spawn(damage).join().unwrap()), (30, 6));
}

#[test]
fn hundreds_of_cards_and_relics_are_told_apart_played_and_saved() {
    let card = |n: i32| {
        (
            format!("Z{n:03}"),
            json!({"name": "Z", "cost": 1, "kind": "Attack", "class": "warrior", "damage": n + 1}),
        )
    };
    let relic = |n: i32| {
        (
            format!("z{n:03}"),
            json!({"tier": "found", "reactions": [{"on": "fightStart", "block": 1}]}),
        )
    };
    lay_over_json(&[
        ("cards.json", (0..300).map(card).collect()),
        ("relics.json", (0..300).map(relic).collect()),
    ]);
    assert!(CardId::all().count() > 380 && RelicId::all().count() > 330);

    let mut game =
        Deck::start(&Setup::seeded(1).with("deck", "Z299").with("dummy", "1000,0")).unwrap();
    game.hero.relics = RelicId::all().skip(RelicId::all().count() - 110).collect();
    game.play_until(|game| game.fight().is_some());
    game.obey("play 0");
    let fight = game.fight().unwrap();
    assert_eq!((fight.hero.block, fight.enemy(0).body.hp), (110, 700));
    assert_eq!(crate::engine::envelope::parse::<Deck>(&game.serialize_json()).unwrap(), game);

    let mut offered = BTreeSet::new();
    each_decision(3, |_, _, game, _| {
        assert_eq!(game.invariants(), Ok(()));
        offered.extend(game.ledger.offered.iter().copied());
    });
    assert!(offered.iter().any(|card| card.index() > 255));
}
