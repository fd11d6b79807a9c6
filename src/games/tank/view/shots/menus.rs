//! The runs behind the scenes of training, medals and an expedition's choices.

use super::{classic, cleared};
use crate::engine::{Game, Run, Setup};
use crate::games::tank::sim::{Battle, Command, Objective, Status};
use crate::games::tank::view::{Host, TankView};
use crate::kit::career::Career;
use crate::kit::{played_by, played_until};

pub fn training(stop: fn(&Battle) -> bool) -> Option<Run<Battle>> {
    played_by("defender", Setup::seeded(1).with("campaign", "training"), stop)
}

/// Medals of each metal.
pub fn decorate(_: &mut TankView, host: &mut Host) {
    for (stage, difficulty) in [(1, "veteran"), (2, "regular"), (3, "cadet")] {
        if let Some(run) = cleared(classic(stage).with("difficulty", difficulty)) {
            Battle::earn(&mut host.profile, &run, host.unix_seconds);
        }
    }
}

/// One step short, so that the stage's medals are won on the screen.
pub fn about_to_clear(setup: Setup) -> Option<Run<Battle>> {
    let steps = cleared(setup.clone())?.steps();
    played_until("defender", setup, |run| run.steps() + 1 == steps)
}

fn setting_out(seed: u64) -> Setup {
    Setup::seeded(seed).with("campaign", "expedition")
}

/// The first cadet's expedition that comes to such a moment.
pub fn expedition(stop: fn(&Battle) -> bool) -> Option<Run<Battle>> {
    let play = |seed| played_by("defender", setting_out(seed).with("difficulty", "cadet"), stop);
    (0..20).filter_map(play).find(|run| stop(run.game()))
}

pub fn opens_second(battle: &Battle) -> bool {
    battle.stage == 2
}

pub fn offers_third(battle: &Battle) -> bool {
    battle.stage == 3 && !battle.offer().is_empty()
}

pub fn forks(battle: &Battle) -> bool {
    let has_fierce = battle.routes().iter().any(|route| route.is_fierce);
    battle.stage > 1 && battle.offer().is_empty() && has_fierce
}

pub fn nears_boss(battle: &Battle) -> bool {
    let has_boss = battle.routes().iter().any(|route| route.objective == Objective::Boss);
    battle.offer().is_empty() && has_boss
}

/// The last battle, with all the upgrades that a tank can have.
pub fn laden() -> Option<Run<Battle>> {
    Run::start(setting_out(1).with("stage", 12)).ok()
}

/// Nobody drives, and so it is lost.
pub fn lost_expedition() -> Option<Run<Battle>> {
    let mut run = Run::<Battle>::start(setting_out(1).with("stage", 7)).ok()?;
    while run.game().outcome().is_none() {
        let is_due = run.game().status == Status::Cleared;
        let command = if is_due { *run.game().options().first()? } else { Command::Tick };
        run.step(&command, &mut Vec::new()).ok()?;
    }
    Some(run)
}
