//! Content that packs bring: the manual's example, fingerprints, faults and limits.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::engine::envelope::SaveError;
use crate::engine::{Day, Game, Lack, Replay, ReplayError, Rng, Run, Setup};
use crate::games::deck::installed::Edition;
use crate::games::deck::packs;
use crate::games::deck::sim::{Card, Catalog, Deck, File, LANGUAGES, Role};
use crate::games::deck::view::text;
use crate::kit::{Bots, Content, played_by};
use crate::platform::pack::{self, Pack};
use crate::ui::{Language, set_language};

const MANUAL: &str = include_str!("../../../../../docs/make/mods.md");

pub fn example_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/make/beekeeper")
}

pub fn example() -> Pack {
    Pack::open(&example_folder()).unwrap()
}

/// The example as a zip, with each text changed.
pub fn example_as(name: &str, change: impl Fn(&str) -> String) -> Pack {
    let folder = example();
    let paths = folder.paths();
    let bytes = |path: &String| match String::from_utf8(folder.read(path).unwrap().into()) {
        Ok(text) => change(&text).into_bytes(),
        Err(picture) => picture.into_bytes(),
    };
    let contents: Vec<_> = paths.iter().map(bytes).collect();
    let files = paths.iter().zip(&contents).map(|(path, bytes)| (&**path, &**bytes));
    Pack::of_files(name, &Vec::from_iter(files))
}

pub fn pack_of(name: &str, file: &str, entries: Value) -> Pack {
    Pack::of_files(name, &[(&format!("deck/{file}"), format!("{entries:#}").as_bytes())])
}

pub fn modded(seed: u64) -> Setup {
    packs::with_those_in_use(Setup::seeded(seed))
}

fn whole_run(setup: Setup) -> Run<Deck> {
    played_by("simple", setup, |_| false).unwrap()
}

fn fault(file: &str, entries: Value) -> String {
    Deck::in_pack(&pack_of("mine", file, entries)).unwrap_err()
}

fn card(fields: Value) -> Value {
    let mut card = json!({"name": "Mine", "cost": 1, "kind": "Skill", "class": "page", "block": 4});
    card.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    json!({"Mine": card})
}

#[test]
fn each_step_of_the_recipe_is_sound_and_the_last_is_the_example() {
    let mut files = BTreeMap::new();
    for section in MANUAL.split("\n## ") {
        let blocks = section.split("```").skip(1).step_by(2);
        let named = blocks.filter_map(|block| block.split_once('\n'));
        files.extend(named.filter_map(|(head, text)| Some((head.split_once(' ')?.1, text))));
        let so_far = Vec::from_iter(files.iter().map(|(path, text)| (*path, text.as_bytes())));
        if section.contains("```json") {
            assert!(Deck::in_pack(&Pack::of_files("beekeeper", &so_far)).unwrap().is_some());
        }
    }
    let example = example();
    let texts = example.paths().into_iter().filter(|path| !path.ends_with(".png"));
    assert!(texts.eq(files.keys().copied()));
    for (path, text) in files {
        assert!(str::from_utf8(&example.read(path).unwrap()).unwrap().lines().eq(text.lines()));
    }
    let held = Deck::in_pack(&example).unwrap().unwrap();
    assert_eq!(held, "1 job, 3 cards, 1 relic, 5 pictures");
    let picture = example_folder().join("deck/art/cards/Swarm.png");
    assert_eq!(<Deck as Content>::check(&picture).unwrap().unwrap()[0]["kind"], "picture");
    let found = <Deck as Content>::check(&example_folder()).unwrap().unwrap();
    assert!(found.len() == 8 && found.iter().all(|it| it["kind"] != "unused"), "{found:?}");
}

#[test]
fn bots_play_the_example_and_the_report_sets_it_beside_the_rest() {
    pack::use_named(vec![example()]);
    let runs =
        Vec::from_iter((1..=25).map(|seed| whole_run(modded(seed).with("job", "beekeeper"))));
    for id in ["Swarm", "Honeycomb", "SmokeOut"] {
        let has_it = |run: &Run<Deck>| run.game().hero.deck.iter().any(|it| it.id.id() == id);
        assert!(runs.iter().any(has_it), "{id}");
    }
    let played = Vec::from_iter(runs.iter().map(|run| (run.summary(), run.game().digest())));
    whole_run(Setup::seeded(1));
    let report = Deck::report(&played);
    let (_, own) = report.split_once("FROM THE PACKS").unwrap();
    for id in ["beekeeper", "Swarm", "Honeycomb", "SmokeOut", "royal_jelly"] {
        assert!(own.lines().any(|line| line.starts_with(id) && line.contains('%')), "{id}: {own}");
    }
}

#[test]
fn runs_with_and_without_packs_are_played_in_turn_and_on_other_threads() {
    let plain = whole_run(Setup::seeded(3)).summary();
    pack::use_named(vec![example()]);
    let setups = [Setup::seeded(3), modded(3).with("deck", "Swarm,Swarm,Honeycomb,Slash,Guard")];
    let alone = setups.clone().map(|setup| whole_run(setup).summary());
    assert!(alone[0] == plain && alone[1] != plain);

    let mut games = setups.clone().map(|it| (Deck::start(&it).unwrap(), Deck::BOTS[1].1(&it)));
    for _ in 0..Deck::STEP_LIMIT {
        for (game, bot) in games.iter_mut().filter(|(game, _)| game.outcome().is_none()) {
            game.step(&bot.choose(game), &mut Vec::new()).unwrap();
        }
    }
    assert_eq!(games.map(|(game, _)| game.checksum()), alone.map(|it| it.checksum));
    let here = Deck::start(&setups[1]).unwrap().checksum();
    let there = std::thread::spawn(move || Deck::start(&setups[1]).unwrap().checksum());
    assert_eq!(there.join().unwrap(), here);
}

#[test]
fn a_save_and_a_replay_need_their_own_packs_by_content_and_no_others() {
    pack::use_named(vec![example()]);
    let run = whole_run(modded(2));
    let (save, code) = (run.to_payload(), run.shareable_code().unwrap());
    let open = || {
        let replay = Replay::from_code(&code).unwrap().verify::<Deck>().map(|it| it.summary());
        (Run::<Deck>::from_payload(&save).map(|it| it.summary()), replay)
    };
    let refused = |is_different| {
        let lack = Lack { name: "beekeeper".into(), is_different };
        (Err(SaveError::NeedsPack(lack.clone())), Err(ReplayError::NeedsPack(lack)))
    };
    pack::use_named(vec![]);
    assert_eq!(open(), refused(false));
    pack::use_named(vec![example_as("beekeeper", |text| {
        text.replace("\"hits\": 4", "\"hits\": 5")
    })]);
    assert_eq!(open(), refused(true));
    let from_windows =
        example_as("bees (1)", |text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    pack::use_named(vec![pack_of("another", "cards.json", card(json!({}))), from_windows]);
    assert_eq!(open(), (Ok(run.summary()), Ok(run.summary())));
}

#[test]
fn the_daily_run_and_the_tutorial_take_no_pack() {
    pack::use_named(vec![example()]);
    for plain in [Setup::daily("deck", Day(20_000)), crate::games::deck::profile::tutorial()] {
        assert_eq!(packs::with_those_in_use(plain.clone()), plain);
    }
    let forged = Setup::daily("deck", Day(20_000)).with_packs(&Deck::packs());
    assert_eq!(Deck::start(&forged).unwrap_err(), "the daily run takes no pack");
}

#[test]
fn a_slip_is_named_with_its_line_and_what_was_meant() {
    let job = |parent, signature| json!({"mine": {"parent": parent, "signature": signature}});
    for (file, entries, slip, end) in [
        ("cards.json", card(json!({"drwa": 1})), "drwa", "did you mean `draw`?"),
        ("cards.json", card(json!({"class": "spearmen"})), "spearmen", "mean `spearman`?"),
        ("cards.json", card(json!({"rarity": "Rare"})), "Rare", "did you mean `rare`?"),
        ("cards.json", card(json!({"gain": {"thorn": 1}})), "thorn", "did you mean `thorns`?"),
        ("cards.json", card(json!({"name": {"kr": "내 것"}})), "kr", "did you mean `ko`?"),
        ("jobs.json", job("warior", "Slash"), "warior", "did you mean `warrior`?"),
        ("jobs.json", job("warrior", "Slsah"), "Slsah", "did you mean `Slash`?"),
        ("relics.json", json!({"mine": {"teir": "found"}}), "teir", "is `teir` meant to be it?"),
        ("relic.json", json!({"mine": {"tier": "found"}}), "mine", "is it relics.json?)"),
    ] {
        let line = format!("{entries:#}").lines().position(|line| line.contains(slip)).unwrap() + 1;
        let fault = fault(file, entries);
        assert!(fault.starts_with(&format!("deck/{file}: line {line}: ")), "{fault}");
        assert!(fault.ends_with(end), "{fault}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let many = |count, entry: Value| {
        Value::from_iter((0..count).map(|n| (format!("e{n}"), entry.clone())))
    };
    for (file, entries, cause) in [
        ("cards.json", card(json!({"name": "x".repeat(49)})), "49 letters, of 48 at most"),
        ("cards.json", card(json!({"name": "a\u{1b}[2J"})), "control character"),
        ("cards.json", card(json!({"name": " ".repeat(1 << 20)})), "limit of 1024 KiB"),
        ("potions.json", many(2_000, json!({"draw": 1})), "2000 potions in all"),
        ("heroes.json", many(22, json!({"hp": 1, "deck": ["Slash"]})), "24 heroes in all"),
        ("jobs.json", many(10, json!({"parent": "mage", "signature": "Slash"})), "12 jobs"),
    ] {
        let fault = fault(file, entries);
        assert!(fault.contains(cause) && !fault.contains(char::is_control), "{fault}");
    }
    let path = "deck/art/cards/Swarm.png";
    let sound = example().read(path).unwrap().into_owned();
    let mut wide = sound.clone();
    wide[18] = 4;
    for (file, cause) in
        [(&wide[..], "1024 px a side"), (&sound[..999], "damaged"), (b"GIF89a", "not a PNG")]
    {
        let fault = Deck::in_pack(&Pack::of_files("mine", &[(path, file)])).unwrap_err();
        assert!(fault.starts_with(path) && fault.contains(cause), "{fault}");
    }
}

#[test]
fn check_tells_of_replaced_ids_and_of_pictures_that_miss_their_entry() {
    let top = std::env::temp_dir().join(format!("deck-mod-{}", std::process::id()));
    std::fs::create_dir_all(top.join("deck/art/cards")).unwrap();
    let picture = example().read("deck/art/cards/Swarm.png").unwrap();
    std::fs::write(top.join("deck/art/cards/Gaurd.png"), picture).unwrap();
    let check = |entries: Value| {
        std::fs::write(top.join("deck/cards.json"), format!("{entries:#}")).unwrap();
        <Deck as Content>::check(&top).unwrap()
    };
    let replacing = check(json!({"Guard": card(json!({"picture": "Slash"}))["Mine"]}));
    let borrowing = check(card(json!({"picture": "Bonfier"})));
    std::fs::remove_dir_all(&top).unwrap();
    let found = replacing.unwrap();
    assert_eq!((&found[0]["kind"], &found[1]["replaces"]), (&json!("unused"), &json!(["Guard"])));
    assert!(borrowing.unwrap_err().ends_with("is not in art/cards; did you mean `Bonfire`?"));
}

#[test]
fn a_packs_words_are_in_the_players_language_and_stay_text() {
    const ODD: &str = "[weak] {name} {n} [";
    assert_eq!(LANGUAGES, Language::ALL.map(Language::code));
    let job = json!({"parent": "warrior", "signature": "Slash", "name": {"ko": "내 것", "en": ODD}, "text": ODD});
    let slash =
        json!({"name": "Slash", "cost": 0, "kind": "Attack", "class": "warrior", "damage": 9});
    let slash_in_korean = || {
        set_language(Language::Korean);
        text::card_name(Card::named("Slash").unwrap())
    };
    let translated = slash_in_korean();
    pack::use_named(vec![
        pack_of("one", "jobs.json", json!({"mine": job})),
        pack_of("two", "cards.json", json!({"Slash": slash})),
    ]);
    packs::put_in_use();
    let role = Role::named("mine").unwrap();
    assert_eq!([slash_in_korean(), text::role_name(role)], [translated, "내 것".into()]);
    set_language(Language::Japanese);
    assert_eq!([text::role_name(role), text::role_text(role).to_string()], [ODD; 2]);
}

#[test]
fn a_change_keeps_little_memory_and_undoing_it_keeps_none() {
    let edition = |block: u32| {
        pack::use_named(vec![pack_of("memory", "cards.json", card(json!({"block": block})))]);
        packs::put_in_use()
    };
    let first = edition(901);
    let kept = allocation_counter::measure(|| assert_ne!(edition(902), first)).bytes_current;
    assert!(kept < 500_000, "{kept}");
    assert!(edition(901) == first && first != Edition::built_in());
}

#[test]
fn whatever_is_accepted_of_a_garbled_example_can_be_played_saved_and_loaded() {
    let example = example();
    let paths = ["deck/cards.json", "deck/jobs.json", "deck/relics.json"];
    let sound = paths.map(|path| String::from_utf8(example.read(path).unwrap().into()).unwrap());
    let mut rng = Rng::stream(0, "garbled", 0);
    let mut played = 0;
    for seed in 0..16 {
        let number = ["0", "1", "9", "20", "999"][rng.below(5) as usize];
        let mut texts = sound.clone();
        let text = &mut texts[seed as usize % paths.len()];
        let digits =
            Vec::from_iter(text.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0));
        let at = digits[rng.below(digits.len() as u32) as usize];
        text.replace_range(at..=at, number);
        let files =
            Vec::from_iter(paths.iter().zip(&texts).map(|(path, text)| File { path, text }));
        let Ok(catalog) = Catalog::with(&files) else { continue };
        crate::games::deck::installed::install(Box::leak(Box::new(catalog)));
        let run = whole_run(Setup::seeded(seed).with("deck", "Swarm,Swarm+,Honeycomb,SmokeOut"));
        assert_eq!(Run::<Deck>::from_payload(&run.to_payload()).unwrap().summary(), run.summary());
        played += 1;
    }
    assert!(played >= 8, "{played}");
}
