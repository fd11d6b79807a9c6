//! Battles at night.

use crate::engine::{Game, Run, Setup};
use crate::games::tank::sim::{Battle, Direction, Enemy, HZ, Objective, Point, Status, TILE};
use crate::kit::played_by;

/// An enemy is in the player's headlights, on this stage of an expedition.
pub fn dark(stage: u32) -> Option<Run<Battle>> {
    night(stage, |battle| {
        let hull = battle.players[0].hull;
        let is_lit = |enemy: &Enemy| {
            let (ahead, aside) = hull.at.bearing(hull.facing, enemy.hull.at);
            (5 * TILE..11 * TILE).contains(&ahead) && aside < 2 * TILE
        };
        let is_midway = (12 * HZ..40 * HZ).contains(&battle.stage_ticks);
        let is_inside = hull.at.within(Point::node(13, 15), 8 * TILE);
        is_midway && is_inside && hull.facing == Direction::Up && battle.enemies.iter().any(is_lit)
    })
}

pub fn dawn() -> Option<Run<Battle>> {
    night(2, |battle| battle.objective.remainder(battle).0 < 4 * HZ)
}

fn night(stage: u32, stop: fn(&Battle) -> bool) -> Option<Run<Battle>> {
    let setup = |seed| Setup::seeded(seed).with("campaign", "expedition").with("stage", stage);
    let is_night = |setup: &Setup| {
        Battle::start(setup).is_ok_and(|battle| battle.objective == Objective::Night)
    };
    let is_over = |battle: &Battle| battle.status == Status::Cleared;
    let runs = (0..100).map(setup).filter(is_night);
    runs.filter_map(|setup| played_by("defender", setup, |battle| stop(battle) || is_over(battle)))
        .find(|run| run.game().status == Status::Playing)
}
