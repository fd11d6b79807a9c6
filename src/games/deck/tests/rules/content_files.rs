//! Reading content files: each mistake is named with its file, line and entry.

use serde_json::json;

use crate::games::deck::sim::{BUILT_IN, Catalog, Deck, File, Sort};
use crate::kit::Content;
use crate::ui::{Language, set_language};

const CARDS: &str = include_str!("../../../../../assets/deck/cards.json");

fn read(path: &str, text: &str) -> Result<Catalog, String> {
    Catalog::with(&[File { path, text }]).map_err(|fault| fault.to_string())
}

fn fault(path: &str, text: &str) -> String {
    read(path, text).err().unwrap_or_else(|| panic!("{text} is accepted"))
}

/// The built-in file with one more card, `Mine`, on line 2.
fn with_card(fields: &str) -> String {
    CARDS.replacen('{', &format!("{{\n\"Mine\": {{\"name\": \"Mine\", {fields}}},"), 1)
}

#[test]
fn a_mistake_names_the_card_the_cause_and_the_line() {
    const HEAD: &str = r#""cost": 1, "kind": "Attack", "class": "page""#;
    for (fields, cause) in [
        (r#""cost": 1, "kind": "Attack", "damage": 5"#.into(), "missing field `class`"),
        (r#""cost": 1, "kind": "Attack", "class": "bard", "damage": 5"#.into(), "\"bard\""),
        (r#""cost": -1, "kind": "Attack", "class": "page", "damage": 5"#.into(), "`cost` must be"),
        (r#""cost": 1, "kind": "Skill", "class": "page""#.into(), "no effect"),
        (format!(r#"{HEAD}, "damage": 5, "dmg": 2"#), "unknown field `dmg`"),
        (format!(r#"{HEAD}, "damage": 5, "upgrade": {{"dmg": 2}}"#), "`upgrade`: unknown field"),
        (format!(r#"{HEAD}, "damage": 5, "hits": 0"#), "`hits` must be"),
        (format!(r#"{HEAD}, "damage": 4294967301"#), "`damage` must be"),
        (format!(r#"{HEAD}, "damage": 1.5"#), "`damage` must be"),
        (format!(r#"{HEAD}, "damage": "5""#), "`damage` must be"),
        (format!(r#"{HEAD}, "damage": 5, "damage": 6"#), "twice"),
        (format!(r#"{HEAD}, "damage": 5, "pierce": 1"#), "`pierce`"),
        (format!(r#"{HEAD}, "damage": 5, "per": "opener""#), "go together"),
        (format!(r#"{HEAD}, "damage": 5, "powerEffect": "flight", "value": 1"#), "\"flight\""),
        (format!(r#"{HEAD}, "damage": 5, "powerEffect": "pyre", "valeu": 1"#), "`valeu`"),
        (format!(r#"{HEAD}, "block": 5"#), "needs `damage`"),
    ] {
        let error = fault("cards.json", &with_card(&fields));
        assert!(["Mine", cause, "line 2"].iter().all(|part| error.contains(part)), "{error}");
    }
}

#[test]
fn a_cut_file_names_its_last_line() {
    for end in (0..CARDS.trim_end().len()).step_by(97) {
        let error = fault("cards.json", &CARDS[..end]);
        let line = CARDS[..end].matches('\n').count() + 1;
        assert!(
            error.contains("cut short") && error.contains(&format!("line {line}: ")),
            "{error}"
        );
    }
}

#[test]
fn a_mistake_in_any_kind_of_file_names_the_file_the_line_the_entry_and_the_cause() {
    for (sort, fields, cause) in [
        (
            Sort::Statuses,
            r#""kind": "power", "reactions": [{"on": "dawn", "block": 1}]"#,
            "\"dawn\" is not one of",
        ),
        (
            Sort::Statuses,
            r#""kind": "boost", "modifiers": [{"hook": "thorns", "percent": 50}]"#,
            "`percent` is for",
        ),
        (
            Sort::Statuses,
            r#""kind": "boost", "modifiers": [{"hook": "opener", "if": "opener", "add": 1}]"#,
            "cannot count",
        ),
        (
            Sort::Statuses,
            r#""kind": "boost", "perks": {"potionSlots": 1}"#,
            "unknown field `perks`",
        ),
        (
            Sort::Relics,
            r#""tier": "found", "reactions": [{"on": "kill", "gain": {"luck": 1}}]"#,
            "\"luck\" is not in statuses.json",
        ),
        (Sort::Relics, r#""tier": "found", "road": {"rest": ["remove"]}"#, "cannot ask for a card"),
        (Sort::Relics, r#""tier": "found""#, "no effect"),
        (Sort::Potions, r#""heal": 5, "effects": [{"draw": 1}]"#, "`heal` beside the list"),
        (Sort::Potions, r#""powerEffect": "weak", "value": 1"#, "not of the kind power"),
        (Sort::Heroes, r#""hp": 60, "deck": ["Slosh"]"#, "\"Slosh\" is not in cards.json"),
        (Sort::Heroes, r#""hp": 60, "deck": ["Slash"], "color": "red""#, "`color` must be"),
        (Sort::Heroes, r#""hp": 60, "deck": ["Slash"], "tutorialDraws": [0, 0]"#, "each place"),
        (Sort::Jobs, r#""parent": "bard", "signature": "Slash""#, "\"bard\" is in neither"),
        (Sort::Jobs, r#""parent": "mine", "signature": "Slash""#, "`parent` must be"),
        (Sort::Enemies, r#""hp": [9, 5], "moves": [{}]"#, "`hp` must be"),
        (
            Sort::Enemies,
            r#""hp": [5, 9], "moves": [{"summon": ["yeti"]}]"#,
            "\"yeti\" is not in enemies.json",
        ),
        (Sort::Encounters, r#""act": 4, "tier": "easy", "enemies": ["bee"]"#, "`act` must be"),
        (Sort::Encounters, r#""act": 1, "tier": "easy", "enemies": []"#, "from 1 to 4"),
        (Sort::Events, r#""choices": [{"id": "a", "sure": ["remove", "copy"]}]"#, "one card"),
        (Sort::Events, r#""choices": [{"id": "a", "sure": ["elite", "relic"]}]"#, "must end"),
        (Sort::Renamed, r#""Old": "New""#, "no content file"),
    ] {
        let path = format!("mod/{}.json", sort.id());
        let error = fault(&path, &format!("{{\n\n\"mine\": {{{fields}}}\n}}"));
        assert!(
            error.starts_with(&format!("{path}: line 3: mine: ")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn in_an_entry_of_many_lines_the_faulty_one_is_named() {
    let relic =
        json!({"mine": {"tier": "found", "reactions": [{"on": "kill", "block": 1, "drow": 1}]}});
    let text = format!("{relic:#}");
    let line = text.lines().position(|line| line.contains("drow")).unwrap() + 1;
    let error = fault("relics.json", &text);
    assert!(error.contains(&format!("line {line}: ")), "{error}");
}

#[test]
fn content_that_the_rules_or_other_content_need_is_missed() {
    for (id, place) in [("Pierce", "jobs.json: line 14: spearman"), ("Burr", "enemies.json")] {
        let text = &CARDS.replace(&format!("\"{id}\": {{"), "\"Poke\": {");
        let swap = |&file: &File<'static>| {
            if file.sort() == Sort::Cards { File { text, ..file } } else { file }
        };
        let error = Catalog::load(&Vec::from_iter(BUILT_IN.iter().map(swap)), &[])
            .err()
            .unwrap()
            .to_string();
        assert!(error.contains(place) && error.contains(id), "{error}");
    }
    let easy = json!({"act": 1, "tier": "easy", "enemies": ["bee"]});
    let error = fault(
        "encounters.json",
        &json!({"orrery": easy, "avalanche_ram": easy, "frost_widow": easy}).to_string(),
    );
    assert!(error.contains("act 3 is left with no encounter of the tier elite"), "{error}");
}

#[test]
fn files_saved_on_windows_are_read() {
    for file in BUILT_IN {
        let text = format!("\u{feff}{}", file.text.replace('\n', "\r\n"));
        assert_eq!(read(file.path, &text).err(), None);
    }
    let text = with_card(r#""cost": 1, "kind": "Skill", "class": "warrior", "block": 4"#);
    assert!(read("my cards.JSON", &text).unwrap().cards.find("Mine").is_some());
}

#[test]
fn check_takes_each_shipped_file_and_their_folder() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/deck");
    let found = <Deck as Content>::check(&folder).unwrap().unwrap();
    assert_eq!(found.len(), BUILT_IN.len());
    for item in &found {
        let alone =
            <Deck as Content>::check(item["path"].as_str().unwrap().as_ref()).unwrap().unwrap();
        assert_eq!(alone, std::slice::from_ref(item));
    }
    assert!(found.iter().any(|item| item["kind"] == "cards" && item["cards"] == 244));
    assert_eq!(<Deck as Content>::check(&folder.join("art")), None);
}

#[test]
fn check_reads_a_file_with_those_beside_it() {
    let folder = std::env::temp_dir().join(format!("deck-check-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.join(name), bytes).unwrap();
    let check = || <Deck as Content>::check(&folder.join("potions.json")).unwrap();
    write("potions.json", br#"{"brew": {"gain": {"luck": 1}}}"#);
    let alone = check();
    write("statuses.json", br#"{"luck": {"kind": "boost"}}"#);
    let together = check();
    write("potions.json", b"{\n\"br\xe9w\": {}}");
    let in_latin = check();
    std::fs::remove_dir_all(&folder).unwrap();
    assert!(alone.unwrap_err().contains("\"luck\" is not in statuses.json"));
    assert_eq!(together.unwrap()[0]["potions"], 1);
    assert!(in_latin.unwrap_err().ends_with("line 2: save it as UTF-8 text"));
}

#[test]
fn the_list_has_every_kind_with_its_numbers_and_words() {
    let list = Deck::list();
    let entry = |kind: &str, id: &str| {
        list[kind].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()
    };
    assert_eq!(entry("heroes", "warrior")["jobs"], json!(["fighter", "page", "spearman"]));
    assert_eq!(entry("heroes", "warrior")["hp"], 80);
    assert_eq!(entry("jobs", "page")["masteries"], json!(["templar", "spellblade"]));
    let pierce = ["class", "damage", "text"].map(|field| &entry("cards", "Pierce")[field]);
    assert_eq!(json!(pierce), json!(["spearman", 9, "Deal 9 damage. Pierce."]));
    for kind in ["heroes", "jobs", "cards", "statuses", "relics", "potions", "enemies", "events"] {
        let entries = list[kind].as_array().unwrap();
        let is_whole = |it: &serde_json::Value| {
            ["id", "name", "text"].iter().all(|field| it[field].is_string())
        };
        assert!(!entries.is_empty() && entries.iter().all(is_whole), "{kind}");
    }
    set_language(Language::Korean);
    assert_eq!(Deck::list()["heroes"][0]["name"], "전사");
}
