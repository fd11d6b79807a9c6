//! Reading `cards.json`: each mistake is named, with its card or line.

use crate::games::deck::sim::read_cards;

pub const BUILT_IN: &str = include_str!("../../../../../assets/deck/cards.json");

/// The built-in file with one more card, `Mine`, on line 2.
fn with_card(fields: &str) -> String {
    BUILT_IN.replacen('{', &format!("{{\n\"Mine\": {{\"name\": \"Mine\", {fields}}},"), 1)
}

#[test]
fn a_mistake_names_the_card_the_cause_and_the_line() {
    const HEAD: &str = r#""cost": 1, "kind": "Attack", "class": "page""#;
    for (fields, cause) in [
        (r#""cost": 1, "kind": "Attack", "damage": 5"#.into(), "missing field `class`"),
        (r#""cost": 1, "kind": "Attack", "class": "bard", "damage": 5"#.into(), "`bard`"),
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
        let error = read_cards(&with_card(&fields)).unwrap_err();
        assert!(["Mine", cause, "line 2"].iter().all(|part| error.contains(part)), "{error}");
    }
}

#[test]
fn a_cut_file_names_its_last_line() {
    for end in (0..BUILT_IN.trim_end().len()).step_by(97) {
        let error = read_cards(&BUILT_IN[..end]).unwrap_err();
        let line = BUILT_IN[..end].matches('\n').count() + 1;
        assert!(error.contains("cut short") && error.contains(&format!("line {line} ")), "{error}");
    }
}

#[test]
fn a_card_that_the_rules_need_is_missed() {
    let error = read_cards(&BUILT_IN.replace("\"Pierce\": {", "\"Poke\": {")).unwrap_err();
    assert!(error.starts_with("Pierce: "), "{error}");
}

#[test]
fn a_file_saved_on_windows_with_a_plain_new_card_is_read() {
    let text = with_card(r#""cost": 1, "kind": "Skill", "class": "warrior", "block": 4"#);
    let cards = read_cards(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    assert!(cards.find("Mine").is_ok());
}
