//! Scenes for the cameras, the warnings and each objective's readouts.

use super::classic;
use crate::engine::{Run, Setup};
use crate::games::tank::sim::{BATTLES, Battle, EAGLE, Lesson, Objective, Status, TILE};
use crate::games::tank::view::widgets::choices::{CAMERA, UPRIGHT_CAMERA};
use crate::games::tank::view::{Host, TankView};
use crate::kit::played_by;

pub fn tactical(view: &mut TankView, host: &mut Host) {
    view.play.demonstrate();
    CAMERA.cycle(host);
}

pub fn follow(view: &mut TankView, host: &mut Host) {
    view.play.demonstrate();
    UPRIGHT_CAMERA.cycle(host);
}

/// A late battle of an expedition, with two fifths of this objective done.
pub fn midway(objective: Objective, players: u8) -> Option<Run<Battle>> {
    let is_midway = |battle: &Battle| {
        let (left, whole) = objective.remainder(battle);
        battle.objective != objective || left * 5 <= whole * 3
    };
    let runs = (0..120).filter_map(|seed| {
        let setup = Setup::seeded(seed).with("campaign", "expedition").with("difficulty", "cadet");
        let setup = setup.with("players", players).with("stage", BATTLES - seed as u32 % 6);
        played_by("defender", setup, is_midway)
    });
    { runs }.find(|run| run.game().objective == objective && run.game().status == Status::Playing)
}

pub fn training() -> Option<Run<Battle>> {
    let setup = Setup::seeded(1).with("campaign", "training");
    played_by("defender", setup, |battle: &Battle| battle.lesson == Some(Lesson::Dig))
}

pub fn threatened() -> Option<Run<Battle>> {
    let is_besieged =
        |battle: &Battle| battle.enemies.iter().any(|enemy| enemy.hull.at.within(EAGLE, 6 * TILE));
    played_by("defender", classic(30).with("difficulty", "cadet"), is_besieged)
}
