//! Every screen in a known state, reached by letting a bot play.

use nanoserde::SerJson;

use super::DeckView;
use super::menu::Page;
use super::menu::chronicle::Chronicle;
use super::menu::contact_sheets::Sheet;
use crate::engine::{Day, Game, Record, Run, Setup};
use crate::games::deck::packs;
use crate::games::deck::sim::{Command, Deck, Fate, Fight, Screen, Tier};
use crate::games::deck::view::Host;
use crate::kit::career::{self, Career};
use crate::kit::{Scene, played_by};

/// The first run, seed by seed, in which the bot comes to such a moment.
fn first(wanted: impl Fn(&Deck) -> bool) -> Option<Run<Deck>> {
    first_of(Setup::default(), wanted)
}

fn first_of(setup: Setup, wanted: impl Fn(&Deck) -> bool) -> Option<Run<Deck>> {
    let setup = packs::with_those_in_use(setup);
    let play = |seed| played_by("simple", Setup { seed, ..setup.clone() }, &wanted);
    (1..2_000).filter_map(play).find(|run| wanted(run.game()))
}

fn hero(id: &str) -> Setup {
    Setup::default().with("hero", id)
}

/// With a job, two Chants waiting, and a first card that sets one off.
fn chanting() -> Option<Run<Deck>> {
    let is_due = |fight: &Fight| {
        let casts = fight.preview(0, fight.targets().next()).is_ok_and(|it| !it.casts.is_empty());
        fight.piles.chants.len() > 1 && fight.piles.hand.len() > 3 && casts
    };
    first_of(hero("mage"), |game| game.hero.job.is_some() && game.fight().is_some_and(is_due))
}

fn thieving() -> Option<Run<Deck>> {
    let is_fresh = |fight: &Fight| {
        fight.turn == 2 && fight.this_turn.cards == 0 && fight.living().count() == 3
    };
    first_of(hero("thief"), |game| game.hero.job.is_some() && game.fight().is_some_and(is_fresh))
}

/// The first card would kill the hero if aimed at one enemy, and not if aimed at another.
fn perilous() -> Option<Run<Deck>> {
    first(|game| {
        let Some(fight) = game.fight().filter(|fight| fight.hero.hp < 12) else { return false };
        let fates = fight.targets().filter_map(|place| fight.preview(0, Some(place)).ok());
        let fates: Vec<_> = fates.map(|preview| preview.fate).collect();
        fates.first() == Some(&Fate::Dies) && fates.contains(&Fate::Lives)
    })
}

fn mastery(job: &str) -> Option<Run<Deck>> {
    first_of(Setup::default().with("job", job), |game| {
        matches!(game.screen, Screen::Spoils(_)) && !game.hero.open_masteries().is_empty()
    })
}

/// With three choices, all of them open.
fn story(id: &str, act: u8) -> Option<Run<Deck>> {
    first_of(hero(id), |game| {
        let Screen::Story(story) = game.screen else { return false };
        let open = story.id.def().choices.iter().filter(|choice| game.can_afford(choice).is_ok());
        open.count() == 3 && game.act == act
    })
}

fn daily() -> Option<Run<Deck>> {
    Run::start(Setup::daily(Deck::ID, Day(20_818))).ok()
}

fn won(id: &str) -> Option<Run<Deck>> {
    first_of(hero(id), |game| game.screen == Screen::Won)
}

fn quick(stop: fn(&Deck) -> bool) -> Option<Run<Deck>> {
    played_by("simple", Setup::seeded(1).with("mode", "quick"), stop)
}

fn lesson() -> Option<Run<Deck>> {
    Run::start(Setup::seeded(1).with("mode", "quick").with("tutorial", "on")).ok()
}

/// Against this many enemies, in the third turn, with a job, a potion and an attack first in hand.
fn melee(enemies: usize) -> Option<Run<Deck>> {
    first(|game| {
        game.fight().is_some_and(|fight| {
            let attacks = fight.can_play(0).is_ok_and(|card| card.effects.targeted);
            fight.living().count() == enemies
                && fight.turn == 3
                && fight.this_turn.cards == 0
                && attacks
                && fight.forecast().fate == Fate::Lives
        }) && game.hero.job.is_some()
            && !game.hero.potions.is_empty()
    })
}

fn meeting() -> Option<Run<Deck>> {
    first(|game| game.fight().is_some_and(|fight| fight.encounter.id() == "snail_and_hog"))
}

fn boss() -> Option<Run<Deck>> {
    first(|game| {
        let crowded = |fight: &&Fight| fight.living().count() == 4;
        game.fight().filter(crowded).is_some_and(|fight| fight.encounter.def().tier == Tier::Boss)
    })
}

fn doomed() -> Option<Run<Deck>> {
    first(|game| {
        game.fight().is_some_and(|fight| fight.hero.hp < 9 && fight.forecast().fate == Fate::Dies)
    })
}

fn full_belt() -> Option<Run<Deck>> {
    first(|game| matches!(game.screen, Screen::Reward(_)) && !game.spare_potions.is_empty())
}

fn full_hand() -> Option<Run<Deck>> {
    let deck = "Scout+,Scout+,Scout+,Javelin,Dawnbreaker,BlizzardCharge,Retribution,TorchSwing,\
        Overreach+,PatientBlow,RampartThrust,Icicle,FieldDressing,Scout+,ComboAttack,Guard";
    (1..200).find_map(|seed| {
        let mut run =
            Run::<Deck>::start(Setup::seeded(seed).with("mode", "quick").with("deck", deck))
                .ok()?;
        while !run.game().fight()?.piles.hand.is_full() {
            let piles = &run.game().fight()?.piles;
            let card = piles.hand.iter().position(|&uid| piles.card(uid).id.id() == "Scout")? as u8;
            run.step(&Command::Play { card, target: None }, &mut Vec::new()).ok()?;
        }
        Some(run)
    })
}

fn map() -> Option<Run<Deck>> {
    first(|game| game.screen == Screen::Map && game.floor == 4 && game.map.choices().count() > 1)
}

fn spoils() -> Option<Run<Deck>> {
    first(|game| matches!(game.screen, Screen::Spoils(_)))
}

fn shop() -> Option<Run<Deck>> {
    first(|game| matches!(game.screen, Screen::Shop(_)) && game.hero.gold > 60)
}

fn rest() -> Option<Run<Deck>> {
    first(|game| game.screen == Screen::Rest && !game.hero.potions.is_empty())
}

fn stock_history(_: &mut DeckView, host: &mut Host) {
    let setups = (1..6).map(Setup::seeded).chain([Setup::seeded(1).with("mode", "quick")]);
    let runs = setups.filter_map(|setup| played_by::<Deck>("simple", setup, |_| false));
    for (run, unix_seconds) in runs.zip(1_798_100_000..) {
        let detail = Chronicle::of(run.game()).serialize_json();
        host.records.extend(
            career::record_of(&run, unix_seconds).map(|record| Record { detail, ..record }),
        );
    }
}

fn stock_profile(_: &mut DeckView, host: &mut Host) {
    won("warrior").iter().for_each(|run| Deck::earn(&mut host.profile, run, 0));
}

const fn scene(
    name: &'static str,
    run: fn() -> Option<Run<Deck>>,
    taps: &'static [&'static str],
) -> Scene<DeckView> {
    Scene { name, run, taps, seconds: 1.3, ..Scene::TITLE }
}

const fn adjusted(
    name: &'static str,
    adjust: fn(&mut DeckView, &mut Host),
    taps: &'static [&'static str],
) -> Scene<DeckView> {
    Scene { name, adjust, taps, ..Scene::TITLE }
}

pub const ALL: &[Scene<DeckView>] = &[
    Scene::TITLE,
    scene("ascensions", || None, &["title.ascension"]),
    adjusted("library", stock_profile, &["title.library"]),
    scene("library-job", || None, &["title.library", "tab.1", "pool.2"]),
    adjusted("library-relics", stock_profile, &["title.library", "tab.3"]),
    scene("library-potion", || None, &["title.library", "tab.4", "entry.2"]),
    scene("glossary", || None, &["title.library", "tab.5"]),
    adjusted("tree", stock_profile, &["title.jobs"]),
    scene("tree-path", || None, &["title.jobs", "tab.2", "path.ringleader"]),
    scene("card", || None, &["title.library", "card.2"]),
    adjusted("history", stock_history, &["title.history", "history.mode.0"]),
    adjusted("history-run", stock_history, &["title.history", "history.mode.0", "history.4"]),
    adjusted("heroes", |view, _| view.title.open(Page::Heroes), &[]),
    adjusted("seed", |_, host| _ = host.answers.insert("seed".into(), "acorn".into()), &[]),
    scene("gifts", || Run::start(Setup::seeded(1)).ok(), &[]),
    scene("daily", daily, &["choice.0"]),
    scene("lesson", lesson, &[]),
    scene("lesson-raised", lesson, &["hand.0"]),
    Scene { seconds: 1.6, ..scene("meeting", meeting, &[]) },
    scene("fight", || melee(2), &[]),
    scene("aim", || melee(3), &["hand.0"]),
    scene("mage", chanting, &["hand.0"]),
    scene("mage-lesson", || first_of(hero("mage"), |game| game.fight().is_some()), &[]),
    scene("thief", thieving, &[]),
    scene("thief-aim", thieving, &["hand.1"]),
    scene("peril", perilous, &["hand.0"]),
    scene("fatal", perilous, &["hand.0", "hand.0"]),
    scene("tree-run", thieving, &["tree"]),
    Scene { seconds: 0.25, ..scene("blow", || melee(2), &["hand.0", "hand.0"]) },
    Scene { seconds: 0.65, ..scene("enemy-turn", || melee(2), &["end_turn"]) },
    scene("lethal", doomed, &["end_turn"]),
    scene("potion", || melee(2), &["potion.0"]),
    scene("enemy", || melee(2), &["enemy.0"]),
    scene("relics", || melee(2), &["relics"]),
    scene("pile", || melee(2), &["draw"]),
    scene("map-view", || melee(2), &["map"]),
    scene("boss", boss, &[]),
    scene("full-hand", full_hand, &[]),
    scene("full-hand-raised", full_hand, &["hand.7"]),
    scene("map", map, &[]),
    scene("map-legend", map, &["legend"]),
    scene("reward", || quick(|game| matches!(game.screen, Screen::Reward(_))), &[]),
    scene(
        "reward-elite",
        || {
            first(
                |game| matches!(game.screen, Screen::Reward(it) if it.relic.is_some() && it.potion.is_some()),
            )
        },
        &["offer.1"],
    ),
    scene("swap", full_belt, &["loot.potion"]),
    scene("spoils", spoils, &[]),
    scene("jobs", spoils, &["choice.1", "job.page"]),
    Scene { seconds: 0.9, ..scene("advancement", spoils, &["choice.1", "job.page", "confirm"]) },
    scene("mastery", || mastery("witch"), &[]),
    scene("event-mage", || story("mage", 2), &[]),
    scene("event-thief", || story("thief", 2), &[]),
    scene("event", || story("warrior", 1), &["choice.1"]),
    scene(
        "event-end",
        || {
            first(
                |game| matches!(game.screen, Screen::Story(it) if it.ending.is_some_and(|end| end.changes.len() > 1)),
            )
        },
        &[],
    ),
    scene("treasure", || first(|game| matches!(game.screen, Screen::Treasure(_))), &[]),
    scene("shop", shop, &["ware.2"]),
    scene("removal", shop, &["ware.9", "confirm", "card.0"]),
    scene("rest", rest, &[]),
    scene("belt", rest, &["potion.0"]),
    scene("picker", rest, &["choice.1"]),
    scene("upgrade", rest, &["choice.1", "card.0"]),
    scene("won", || quick(|_| false), &[]),
    scene("won-full", || won("warrior"), &[]),
    scene("won-mage", || won("mage"), &[]),
    scene("won-thief", || won("thief"), &[]),
    scene("lost", || first(|game| game.screen == Screen::Lost && game.act > 1), &[]),
    adjusted("art-cards", |view, _| view.sheet = Some(Sheet::Cards("warrior")), &[]),
    adjusted("art-cards-mage", |view, _| view.sheet = Some(Sheet::Cards("mage")), &[]),
    adjusted("art-cards-thief", |view, _| view.sheet = Some(Sheet::Cards("thief")), &[]),
    adjusted("art-creatures", |view, _| view.sheet = Some(Sheet::Creatures), &[]),
    adjusted("art-items", |view, _| view.sheet = Some(Sheet::Items), &[]),
    adjusted("art-scenes", |view, _| view.sheet = Some(Sheet::Scenes), &[]),
];
