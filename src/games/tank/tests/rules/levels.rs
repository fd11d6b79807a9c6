//! The level format, packs and the built-in stages.

use super::{fixture, level};
use crate::games::tank::sim::{
    BASE_WALL, Flaw, Level, Roster, SIZE, STAGES, Terrain, Tile, Wave, classic_level,
};
use crate::games::tank::view::pack::PackLevels;

fn refusal(text: &str) -> String {
    Level::parse(text, 1, &Roster::default()).unwrap_err().to_string()
}

/// Of the tiles that either map fills, the percentage that both fill alike.
pub fn likeness(a: &Terrain, b: &Terrain) -> usize {
    let tiles = (0..SIZE * SIZE).map(|n| [a, b].map(|map| map.tile(n % SIZE, n / SIZE)));
    let filled: Vec<_> = tiles.filter(|&pair| pair != [Tile::Ground; 2]).collect();
    filled.iter().filter(|[a, b]| a == b).count() * 100 / filled.len()
}

#[test]
fn a_level_reads_the_same_however_an_editor_saved_it() {
    let clean = classic_level(4);
    let text = clean.to_string();
    let shouted = text.replace("name", "NAME").replace("wave:", "Wave :").replace("fast", "FAST");
    for saved in [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', " \t\n\n  "),
        text.replace("\n\n", "\n").replace(": ", ":").replace(", ", ","),
        text.replace(' ', "   ").replace('#', " # "),
        text.replace('\n', "\r"),
        text.trim_end().into(),
        shouted,
    ] {
        assert_eq!(Level::parse(&saved, 1, &Roster::default()).as_ref(), Ok(&clean), "{saved}");
    }
}

#[test]
fn the_manuals_stage_is_canonical_and_sound() {
    let manual = include_str!("../../../../../docs/make/tank-stages.md");
    let text = manual.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let stage = Level::parse(text, 1, &Roster::default()).unwrap();
    assert_eq!((stage.to_string(), stage.flaw()), (text.into(), None));
}

#[test]
fn a_wrong_level_is_refused_by_line_and_cause() {
    let text = level("#").to_string();
    for (from, to, message) in [
        ("\n#.", "\n#", "line 4: the row has 25 marks, not 26"),
        ("\n#.", "\n#x", "line 4: unknown mark 'x' in column 2"),
        ("\n#.", "\n..........................\n#.", "line 30: the map has more than 26 rows"),
        ("\n#.........................", "", "line 28: the map ends after 25 rows"),
        ("18 basic", "17 basic", "line 2: the wave totals 19 tanks"),
        ("18 basic", "4294967295 basic, 19 fast", "line 2: the wave totals 4294967316"),
        ("basic", "huge", "line 2: the wave names \"huge\""),
        ("18 ", "", "line 2: the wave needs groups"),
        ("name:", "title:", "line 1: unknown header \"title\""),
        ("Range", "a\nname: b", "line 2: a second \"name\" line"),
        ("Range", "\u{1b}[2J", "line 1: the name holds the control character"),
    ] {
        let found = refusal(&text.replace(from, to));
        assert!(found.starts_with(message), "{found}");
    }
    assert!(refusal(&" ".repeat(20_000)).contains("limit is 16 KiB"));
    assert!(
        Level::from_bytes(b"\xff\xfen\0", 1, &Roster::default())
            .unwrap_err()
            .to_string()
            .contains("UTF-8")
    );
}

#[test]
fn a_shared_stage_comes_back_from_its_text_code_or_link_with_its_name_as_text() {
    let stage = Level { name: "<b>{0}</b> & \"x\": #1=%s".into(), ..classic_level(9) };
    let link = format!("https://example.com/?game=tank#stage={}", stage.to_code());
    let e_mail = format!("{}Try ({link}).", "> An old thread: long.\n".repeat(999));
    for shared in [stage.to_string(), stage.to_code(), link.clone(), e_mail] {
        assert_eq!(Level::from_shared(&shared, &Roster::default()).as_ref(), Ok(&stage));
    }
    assert!(
        Level::from_shared(&link[..link.len() - 9], &Roster::default())
            .unwrap_err()
            .to_string()
            .contains("damaged")
    );
    assert!(
        Level::from_shared(&link.repeat(20_000), &Roster::default())
            .unwrap_err()
            .to_string()
            .contains("limit")
    );
}

#[test]
fn a_stage_that_cannot_be_played_has_a_flaw() {
    assert_eq!(level("").flaw(), None);
    assert_eq!(level("..@ ..@ ~~~").flaw(), Some(Flaw::GateCutOff));
    assert_eq!(level("..# ..# ###").flaw(), None);
    assert_eq!(Level { terrain: Terrain::default(), ..level("") }.flaw(), Some(Flaw::EagleExposed));
}

#[test]
fn every_built_in_stage_is_sound_and_unlike_the_others() {
    let stages: Vec<_> = (1..=STAGES).map(classic_level).collect();
    for (stage, number) in stages.iter().zip(1..) {
        assert_eq!(stage.flaw(), None, "stage {number}");
        assert!(BASE_WALL.iter().all(|&(x, y)| stage.terrain.tile(x, y) == Tile::Brick));
        for other in &stages[number as usize..] {
            assert!(stage.name != other.name && likeness(&stage.terrain, &other.terrain) < 45);
        }
    }
}

#[test]
#[ignore = "needs ARCADE_FIXTURES"]
fn fixture_stages_are_canonical_and_unlike_ours() {
    let pack = PackLevels::read(&fixture("classic-pack")).unwrap();
    assert_eq!(pack.0.len(), 35);
    for (number, original) in pack.0 {
        let file = fixture(&format!("classic-pack/levels/{number:02}.txt"));
        assert_eq!(original.to_string(), std::fs::read_to_string(file).unwrap());
        assert_eq!((original.flaw(), &original.wave), (None, &Wave::classic(number)));
        assert!(
            (1..=STAGES).all(|ours| likeness(&classic_level(ours).terrain, &original.terrain) < 40)
        );
    }
}

#[test]
fn the_english_table_names_each_stage_as_its_file_does() {
    for number in 1..=STAGES {
        assert_eq!(crate::ui::text(&format!("tank.stage.{number}")), classic_level(number).name);
    }
}
