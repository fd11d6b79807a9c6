//! Enemies files as people write them, and what `check`, `list` and `--enemies` make of them.

use std::path::Path;

use serde_json::json;

use super::enemies::{STALKER, stalker_file};
use super::kind;
use super::packs::Folder;
use crate::engine::{Game, Setup};
use crate::games::tank::sim::{Battle, EnemyFile, Level, Roster};
use crate::kit::{Content, Flags, Purpose};
use crate::ui::{Language, set_language};

fn refusal(text: impl AsRef<[u8]>) -> String {
    EnemyFile::from_bytes(text.as_ref()).unwrap_err()
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let clean = EnemyFile::from_bytes(STALKER.as_bytes());
    assert!(clean.is_ok());
    for ending in ["\n", "\r\n", "\r"] {
        let saved = format!("\u{feff}{}", STALKER.trim_end().replace('\n', ending));
        assert_eq!(EnemyFile::from_bytes(saved.as_bytes()), clean);
    }
}

#[test]
fn a_wrong_file_is_refused_by_line_and_cause() {
    for (from, to, message) in [
        ("1.8", "3", "line 7: `size` takes 1.2 to 2 in steps of 0.01, not 3"),
        ("3.5", "3.55", "line 9: `speed` takes 1 to 7 in steps of 0.1, not 3.55"),
        ("3.5", "1e99", "line 9: `speed` takes"),
        (": 2,\n", ": \"2\",\n", "line 8: `health` takes 1 to 12 in steps of 1, not \"2\""),
        ("\"hunt\"", "\"mend\"", "line 11: unknown variant `mend`, expected one of `escalate`"),
        ("\"power\"", "\"boat\"", "line 13: unknown variant `boat`, expected one of `basic`"),
        ("colour", "color", "line 14: unknown field `color`"),
        ("#e8913a", "orange", "line 14: `colour` is like"),
        ("\"stalker\"", "\"Big One\"", "line 4: an id is up to 16"),
        ("\"Stalker\"", "\"\"", "line 5: `name` is one line of 1 to 24"),
        ("\"every\": 3", "\"every\": 0", "line 16: `every` takes 1 to 100"),
        ("\"points\": 500,", "", "line 17: missing field `points`"),
        ("500,", "500", "line 12: a comma is missing"),
    ] {
        let found = refusal(STALKER.replace(from, to));
        assert!(found.starts_with(message), "{found}");
    }
    let one = &STALKER[STALKER.find("    {").unwrap()..STALKER.find("  ]").unwrap()];
    let twice = STALKER.replace(one, &format!("{one},{one}"));
    assert_eq!(refusal(twice), "line 32: a second enemy has the id \"stalker\"");
    assert!(refusal(&STALKER[..99]).contains("cut short"));
    assert!(refusal(" ".repeat(70_000)).contains("limit of 64 KiB"));
    assert!(refusal(b"\xff\xfe{\0").contains("UTF-8"));
}

#[test]
fn a_set_up_cannot_bring_endless_files_or_kinds() {
    assert!(Roster::of([STALKER; 17]).unwrap_err().starts_with("enemies-17: there are more"));
    let sixty_one = (0..61).map(|number| {
        let file: serde_json::Value =
            stalker_file(json!({"id": format!("k{number}")})).parse().unwrap();
        file["tanks"][0].clone()
    });
    let file = json!({"tanks": Vec::from_iter(sixty_one)}).to_string();
    assert!(Roster::of([file]).unwrap_err().contains("more than 68 kinds"));
}

#[test]
fn check_takes_this_games_files_by_their_shape_and_leaves_other_json() {
    let broken = STALKER.replace("1.8", "9");
    let files = [
        ("enemies.json", STALKER.as_bytes()),
        ("broken.JSON", broken.as_bytes()),
        ("deck/enemies.json", br#"{"tanks_a_lot": {"hp": [1, 1]}}"#),
    ];
    let folder = Folder::of("enemies", &files);
    assert!(Battle::check(&folder.0.join("deck/enemies.json")).is_none());
    assert_eq!(folder.checked("enemies.json")[""], "enemies");
    let checked = folder.checked("");
    assert_eq!(checked["enemies.json"], "enemies");
    assert!(checked["broken.JSON"].starts_with("fault: line 7: `size`"));
    assert!(checked["deck/enemies.json"].starts_with("unused"));

    std::fs::write(folder.0.join("01.txt"), Level::blank().to_string()).unwrap();
    assert!(folder.checked("")["enemies.json"].starts_with("unused: a pack carries no enemies"));
}

#[test]
fn our_own_folder_passes_check() {
    let items = Battle::check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/tank"));
    let items = items.unwrap().unwrap();
    let files = items.iter().filter(|item| item["kind"] == "enemies");
    assert_eq!(
        Vec::from_iter(files.map(|item| &item["enemies"])),
        [Roster::default().iter().len(), 1]
    );
}

#[test]
fn list_words_every_enemy_in_the_current_language() {
    set_language(Language::Korean);
    let list = Battle::list();
    let enemies = list["enemies"].as_array().unwrap();
    assert!(enemies.iter().all(|it| it["name"] != it["id"] && it["text"] != ""), "{list}");
    let heavy = enemies.iter().find(|enemy| enemy["id"] == "heavy").unwrap();
    assert_eq!(
        json!([heavy["name"], heavy["size"], heavy["health"], heavy["speed"], heavy["points"]]),
        json!(["중전차", 1.44, 4, 2.8, 400])
    );
    let lengths = ["bosses", "upgrades", "supplies", "stages"];
    assert_eq!(lengths.map(|name| list[name].as_array().unwrap().len()), [3, 30, 10, 35]);
}

#[test]
fn the_manuals_recipe_plays() {
    let manual = include_str!("../../../../../docs/make/tank-enemies.md");
    let block = |language| manual.split(language).nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(block("```json\n"), STALKER);
    let stage = block("```text\n").lines().take(2).map(String::from);
    let stage = Vec::from_iter(stage.chain(Level::blank().terrain.rows())).join("\n");
    let folder = Folder::of(
        "recipe",
        &[("stalker.json", STALKER.as_bytes()), ("hunt.txt", stage.as_bytes())],
    );
    let flags = Setup::seeded(1)
        .with("enemies", folder.0.join("stalker.json").display())
        .with("level", folder.0.join("hunt.txt").display());
    let battle = Battle::start(&Battle::prepare(flags, Purpose::Sim).unwrap()).unwrap();
    assert_eq!(battle.wave.count(kind("stalker")), 4);
}
