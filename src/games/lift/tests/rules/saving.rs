//! What edits and sites leave behind: in the state, and in a save.

use crate::engine::{Bot, Game, Run, Setup};
use crate::games::lift::bot::Planner;
use crate::games::lift::sim::{Catalogue, Command, Lift, WEEK_TICKS};
use crate::kit::played_by;

#[test]
fn looking_at_the_riders_between_edits_changes_nothing() {
    let mut unseen = Lift::start(&Setup::seeded(3)).unwrap();
    let mut bot = Planner::sky();
    let mut watched = unseen.clone();
    while !unseen.is_over() {
        let command = bot.choose(&unseen);
        let mut events = [Vec::new(), Vec::new()];
        unseen.step(&command, &mut events[0]).unwrap();
        watched.step(&command, &mut events[1]).unwrap();
        assert_eq!(events[0], events[1]);
        assert_eq!(watched.riders().count() as u32, watched.spawned() - watched.delivered());
    }
    assert_eq!(unseen.checksum(), watched.checksum());
}

#[test]
fn an_hour_saves_in_80_kb_even_in_the_middle_of_editing() {
    let setup = Setup::seeded(1).with("mode", "endless");
    let mut run =
        played_by::<Lift>("sky", setup, |lift| lift.tick() > 59 * WEEK_TICKS + 100).unwrap();
    let shaft = run.game().layout.shafts[0].id;
    run.step(&Command::Demolish(shaft), &mut Vec::new()).unwrap();
    let payload = run.to_payload();
    assert!(payload.len() < 80_000, "{} bytes", payload.len());

    let mut loaded = Run::<Lift>::from_payload(&payload).unwrap();
    assert!(loaded.game().riders().eq(run.game().riders()));
    while run.step(&Command::Undo, &mut Vec::new()).is_ok() {
        loaded.step(&Command::Undo, &mut Vec::new()).unwrap();
        assert_eq!(loaded.game().layout, run.game().layout);
    }
}

#[test]
fn on_every_site_saving_and_loading_equals_never_having_stopped() {
    for (site, seed) in Catalogue::built_in().sites().iter().zip(1..) {
        let setup = Setup::seeded(seed).with("site", &site.id);
        let mut bot = Planner::tailored(&setup);
        let mut unbroken = Lift::start(&setup).unwrap();
        let mut run = Run::<Lift>::start(setup).unwrap();
        while unbroken.week() < 8 && !unbroken.is_over() {
            let command = bot.choose(&unbroken);
            unbroken.step(&command, &mut Vec::new()).unwrap();
            run.step(&command, &mut Vec::new()).unwrap();
            if run.steps().is_multiple_of(331) {
                run = Run::from_payload(&run.to_payload()).unwrap();
                assert_eq!(run.game().checksum(), unbroken.checksum(), "{}", site.id);
            }
        }
        assert_eq!(run.replay().verify::<Lift>().unwrap().summary(), run.summary(), "{}", site.id);
    }
}
