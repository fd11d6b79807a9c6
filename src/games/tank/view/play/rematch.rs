//! The ways to play again from the results or the pause menu.

use crate::engine::Setup;
use crate::games::tank::sim::{Battle, CUSTOM_LEVEL_OPTION, Mode, Status};
use crate::ui::tr;

pub fn offers(setup: &Setup, battle: &Battle, fresh_seed: u64) -> Vec<(String, Setup)> {
    let campaign = &battle.campaign;
    let retry = (tr!("tank.retry"), same_map(setup, battle));
    let mut anew = Setup { seed: fresh_seed, practice: false, ..setup.clone() };
    anew.options.retain(|name, _| !["stage", "stages"].contains(&name.as_str()));
    match (campaign.mode.generates_maps(), setup.daily) {
        _ if campaign.custom || campaign.mode == Mode::Training => vec![retry],
        _ if campaign.mode == Mode::Expedition => set_out_again(setup, battle, anew),
        (_, Some(_)) if battle.stage == 1 => vec![retry],
        (_, Some(_)) => vec![retry, (tr!("tank.from_start"), Setup { seed: setup.seed, ..anew })],
        (true, _) => vec![retry, (tr!("tank.new_map"), anew)],
        _ if battle.status == Status::Won => vec![(tr!("tank.from_start"), anew)],
        _ if battle.stage == 1 => vec![retry],
        _ => vec![retry, (tr!("tank.from_start"), anew)],
    }
}

/// An expedition always starts over, by the same routes or by new ones.
fn set_out_again(setup: &Setup, battle: &Battle, anew: Setup) -> Vec<(String, Setup)> {
    let same = Setup { seed: setup.seed, practice: setup.practice, ..anew.clone() };
    let retry = (tr!("tank.expedition.again"), same);
    let fresh = (tr!("tank.expedition.new"), anew);
    match battle.status {
        _ if setup.daily.is_some() => vec![retry],
        Status::Won => vec![fresh, retry],
        _ => vec![retry, fresh],
    }
}

/// The stage that the run has reached, from its start.
fn same_map(setup: &Setup, battle: &Battle) -> Setup {
    if battle.stage == battle.campaign.first_stage {
        return setup.clone();
    }
    let left = battle.campaign.last_stage - battle.stage + 1;
    let mut retry = setup.clone().with("stage", battle.stage).with("stages", left);
    retry.options.remove(CUSTOM_LEVEL_OPTION);
    // Everyone's daily run starts at stage 1, so a later start cannot compete with theirs.
    Setup { practice: setup.practice || setup.daily.is_some(), ..retry }
}
