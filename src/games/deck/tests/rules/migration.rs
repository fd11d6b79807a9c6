//! A saved run outlives any change of content.

use std::collections::BTreeSet;
use std::path::Path;

use nanoserde::SerJson;
use serde_json::{Value, json};

use crate::engine::{Bot, Game, Run, Setup, envelope};
use crate::games::deck::bot::Simple;
use crate::games::deck::sim::{
    CardId, Deck, EncounterId, EnemyId, File, Gear, JobId, PotionId, RelicId, Renamed, StatusId,
    StoryId,
};

fn saved_runs() -> Vec<Deck> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/1/screens");
    let files = folder.read_dir().unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let read = |file: Vec<u8>| Run::<Deck>::from_payload(envelope::open(&file).ok()?.payload).ok();
    files.filter_map(read).map(|run| run.game().clone()).collect()
}

fn every_id() -> BTreeSet<&'static str> {
    let mut ids = BTreeSet::from_iter(CardId::all().map(CardId::id));
    ids.extend(RelicId::all().map(RelicId::id));
    ids.extend(PotionId::all().map(PotionId::id));
    ids.extend(EnemyId::all().map(EnemyId::id));
    ids.extend(EncounterId::all().map(EncounterId::id));
    ids.extend(StoryId::all().map(StoryId::id));
    ids.extend(StatusId::all().map(StatusId::id));
    ids.extend(JobId::all().map(JobId::id));
    ids
}

/// The run's JSON as a version that called `id` "Old" would have saved it, if it has that id.
fn with_old_name(game: &Deck, id: &str) -> Option<Value> {
    let saved = game.serialize_json();
    // A status is a key, and so are fields of the same name, such as a fight's `block`.
    let as_value = |text: String, end: &str| {
        text.replace(&format!("\"{id}\"{end}"), &format!("\"Old\"{end}"))
            .replace(&format!("\"{id}+\"{end}"), &format!("\"Old+\"{end}"))
    };
    let mut old: Value = [",", "]", "}"].into_iter().fold(saved.clone(), as_value).parse().unwrap();
    rename_status(&mut old, id);
    Some(old).filter(|old| *old != saved.parse::<Value>().unwrap())
}

fn rename_status(value: &mut Value, id: &str) {
    if let Some(Value::Object(statuses)) = value.get_mut("statuses")
        && let Some(amount) = statuses.remove(id)
    {
        statuses.insert("Old".into(), amount);
    }
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|field| rename_status(field, id)),
        Value::Array(items) => items.iter_mut().for_each(|item| rename_status(item, id)),
        _ => {}
    }
}

fn opened(mut old: Value, table: Value) -> Deck {
    let mut renamed = Renamed::default();
    renamed.add(File { path: "renamed.json", text: &table.to_string() }).unwrap();
    renamed.migrate_run(&mut old);
    let game: Deck = envelope::parse(&old.to_string()).unwrap();
    assert_eq!(game.invariants(), Ok(()));
    game
}

#[test]
fn a_run_goes_on_to_its_end_whichever_id_is_retired() {
    let mut tried = 0;
    for saved in saved_runs() {
        for old in every_id().into_iter().filter_map(|id| with_old_name(&saved, id)) {
            let mut game = opened(old, json!({}));
            assert_eq!(
                (game.floor, game.hero.hp, game.score()),
                (saved.floor, saved.hero.hp, saved.score())
            );
            let mut bot = Simple::new(&Setup::seeded(1));
            while game.outcome().is_none() {
                game.step(&bot.choose(&game), &mut Vec::new()).unwrap();
                assert_eq!(game.invariants(), Ok(()));
            }
            tried += 1;
        }
    }
    assert!(tried > 300, "{tried}");
}

#[test]
fn a_run_is_the_same_whichever_id_is_renamed_even_twice() {
    let kinds =
        ["cards", "relics", "potions", "enemies", "encounters", "events", "statuses", "jobs"];
    for saved in saved_runs() {
        for id in every_id() {
            let Some(old) = with_old_name(&saved, id) else { continue };
            let table =
                Value::from_iter(kinds.map(|kind| (kind, json!({"Old": "Newer", "Newer": id}))));
            let game = opened(old, table);
            assert!(game.last_fight() == saved.last_fight() && game.hero == saved.hero, "{id}");
            assert!(
                (game.screen, game.ledger, game.map) == (saved.screen, saved.ledger, saved.map)
            );
        }
    }
}

#[test]
fn a_card_retired_in_mid_fight_leaves_every_other_card_in_its_pile() {
    let saved =
        saved_runs().into_iter().find(|game| game.fight().is_some() && game.act == 2).unwrap();
    let piles = |game: &Deck| {
        let piles = game.fight().unwrap().piles;
        [&piles.hand[..], &piles.draw, &piles.discard, &piles.gone]
            .map(|pile| Vec::from_iter(pile.iter().map(|&uid| piles.card(uid).id.id())))
    };
    let game = opened(
        serde_json::from_str(&saved.serialize_json()).unwrap(),
        json!({"cards": {"Slash": null}}),
    );
    let expected =
        piles(&saved).map(|pile| Vec::from_iter(pile.into_iter().filter(|&id| id != "Slash")));
    assert!(piles(&game) == expected && expected != piles(&saved));
}

#[test]
fn every_released_screen_opens_with_its_hero_job_and_relics() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/1/screens");
    let mut with_a_job = 0;
    for file in folder.read_dir().unwrap() {
        let file = std::fs::read(file.unwrap().path()).unwrap();
        let payload = envelope::open(&file).unwrap().payload;
        let Some(old) = payload.lines().nth(1).and_then(|line| line.parse::<Value>().ok()) else {
            continue;
        };
        let Some(class) = old["hero"]["class"].as_str() else { continue };
        let game = Run::<Deck>::from_payload(payload).unwrap().game().clone();
        assert_eq!((game.hero.id.id(), game.hero.role().id()), ("warrior", class));
        assert_eq!(game.last_fight().is_some(), old["battle"].is_object());
        if let Some(fight) = game.last_fight() {
            assert_eq!(fight.gear, Gear::new(game.hero.role(), &game.hero.relics));
        }
        with_a_job += usize::from(game.hero.job.is_some());
    }
    assert!(with_a_job > 0);
}
