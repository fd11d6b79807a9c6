//! The editor's draft: strokes, undo and the wave.

use crate::engine::{Run, Setup};
use crate::games::tank::sim::{
    Battle, CUSTOM_LEVEL_OPTION, EAGLE, GATES, Level, Roster, STARTS, Tile,
};
use crate::games::tank::tests::rules::kind;
use crate::games::tank::view::menu::editor::draft::{Brush, Draft};

const STEEL: Brush = Brush { tile: Tile::Steel, size: 1, mirrored: false };

#[test]
fn a_quick_stroke_leaves_no_gap_and_is_one_step_to_undo() {
    let mut draft = Draft::default();
    draft.paint(STEEL, (2, 5));
    draft.paint(STEEL, (9, 5));
    draft.finish_stroke();
    let painted = draft.level().clone();
    assert_eq!(painted.terrain.rows()[5], "..@@@@@@@@................");
    draft.undo();
    assert_eq!((draft.level(), draft.history()), (&Level::blank(), (false, true)));
    draft.redo();
    assert_eq!((draft.level(), draft.history()), (&painted, (true, false)));
}

#[test]
fn a_cancelled_stroke_or_one_that_changes_nothing_leaves_no_trace() {
    let mut draft = Draft::default();
    draft.paint(STEEL, (2, 5));
    draft.cancel_stroke();
    draft.paint(Brush { tile: Tile::Ground, ..STEEL }, (2, 5));
    draft.finish_stroke();
    assert_eq!((draft.level(), draft.history()), (&Level::blank(), (false, false)));
}

#[test]
fn a_wide_brush_keeps_to_the_lanes_and_a_mirror_doubles_it() {
    let mut draft = Draft::default();
    draft.paint(Brush { size: 2, mirrored: true, ..STEEL }, (3, 5));
    assert_eq!(draft.level().terrain.rows()[4..6], ["..@@..................@@.."; 2]);
}

#[test]
fn gates_starts_and_the_eagle_cannot_be_painted_over() {
    let mut draft = Draft::default();
    for y in 0..26 {
        draft.paint(STEEL, (0, y));
        draft.paint(STEEL, (25, y));
    }
    let terrain = &draft.level().terrain;
    assert_eq!(terrain.count(Tile::Ground), 6 * 4);
    assert!(GATES.iter().chain(&STARTS).all(|&at| terrain.fits_hull(at)));
    assert_eq!(terrain.tile_under(EAGLE), Tile::Ground);
}

#[test]
fn the_wave_stays_at_twenty_however_it_is_pushed() {
    let mut draft = Draft::default();
    (0..30).for_each(|_| draft.adjust_wave(&Roster::default(), kind("heavy"), true));
    assert_eq!(draft.level().wave.to_string(), "20 heavy");
    draft.adjust_wave(&Roster::default(), kind("fast"), false);
    draft.adjust_wave(&Roster::default(), kind("heavy"), false);
    draft.adjust_wave(&Roster::default(), kind("power"), true);
    assert_eq!(draft.level().wave.to_string(), "1 power, 19 heavy");
}

#[test]
fn a_name_in_any_script_survives_print_code_save_and_replay() {
    let long = "城".repeat(59);
    for (typed, kept) in [
        ("철의 요새 Café", "철의 요새 Café"),
        ("قلعة किला 👩\u{200d}🚀", "قلعة किला 👩\u{200d}🚀"),
        (" 鉄の\u{3000}要塞\nwave: \"1\"\0", "鉄の 要塞 wave: \"1\""),
        (&format!("{long} and more"), &long),
        ("\t", "My Stage"),
    ] {
        let mut draft = Draft::default();
        draft.replace(Level { name: typed.into(), ..Level::blank() });
        let level = draft.level();
        assert_eq!(level.name, kept);
        for shared in [level.to_string(), level.to_code()] {
            assert_eq!(Level::from_shared(&shared, &Roster::default()).as_ref(), Ok(level));
        }
        let run = Run::<Battle>::start(Setup::seeded(1).with(CUSTOM_LEVEL_OPTION, level)).unwrap();
        let loaded = Run::<Battle>::from_payload(&run.to_payload()).unwrap();
        assert_eq!(loaded.game().stage_name, kept);
        assert_eq!(loaded.replay().verify::<Battle>().unwrap().game().stage_name, kept);
    }
}
