//! What is true of every state, and so of every save worth loading.

use super::content::{MAX_ENEMY_HALF, MIN_ENEMY_HALF};
use super::tanks::{MAX_HEALTH, MAX_STARS};
use super::{
    Battle, GATES, HULL_HALF, Hull, MAX_ENDLESS_STAGE, Owner, SHELL_HALF, Status, TILE, WAVE_SIZE,
};

/// Far more than play produces.
const MAX_LOOSE_THINGS: usize = 64;

type Checked = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}

pub fn check(battle: &Battle) -> Checked {
    check_campaign(battle)?;
    check_tanks(battle)?;
    let Battle { shells, pickups, .. } = battle;
    require(shells.len().max(pickups.len()) <= MAX_LOOSE_THINGS, "too many shells or supplies")?;
    let shell_places = shells.iter().flat_map(|shell| [shell.at, shell.before]);
    let mut places = shell_places.chain(pickups.iter().map(|pickup| pickup.at));
    require(places.all(|at| at.on_field(0)), "a shell or supply is off the field")?;
    let seated = |owner| match owner {
        Owner::Player(seat) => battle.player(seat).is_some(),
        Owner::Enemy(id) => id < battle.spawned,
    };
    require(shells.iter().all(|shell| seated(shell.owner)), "a shell has no owner")?;
    let widths = SHELL_HALF..=MAX_ENEMY_HALF;
    require(shells.iter().all(|shell| widths.contains(&shell.brick_half)), "a shell is too wide")?;
    let is_met = battle.objective.is_met(battle);
    let fits = match battle.status {
        Status::Playing => battle.objective.failure(battle).is_none() && !is_met,
        Status::Cleared => is_met && battle.campaign.stage_after(battle.stage).is_some(),
        Status::Won => is_met,
        Status::Lost => true,
    };
    require(fits, "the status does not fit the field")
}

fn check_campaign(battle: &Battle) -> Checked {
    let campaign = &battle.campaign;
    let stages = [1, campaign.first_stage, battle.stage, campaign.last_stage, MAX_ENDLESS_STAGE];
    require(stages.is_sorted(), "the stage is outside the campaign")?;
    for wave in campaign.replaced.iter().map(|(_, level)| &level.wave).chain([&battle.wave]) {
        require(wave.total() == u64::from(WAVE_SIZE), "a wave does not total 20")?;
        let is_known = wave.kinds().all(|kind| campaign.roster.find(kind).is_some());
        require(is_known, "a wave names an unknown kind of enemy")?;
    }
    let has_gate = usize::from(battle.next_gate) < GATES.len();
    require(battle.spawned <= WAVE_SIZE && has_gate, "the wave has run over")
}

fn check_tanks(battle: &Battle) -> Checked {
    let Battle { players, enemies, .. } = battle;
    require((1..=2).contains(&players.len()), "there must be one or two players")?;
    let limit = battle.field_limit().min(battle.spawned as usize);
    require(enemies.len() <= limit, "too many enemies are on the field")?;
    let is_sound = |hull: &Hull| {
        (MIN_ENEMY_HALF..=MAX_ENEMY_HALF).contains(&hull.half)
            && hull.at.on_field(hull.half)
            && hull.before.on_field(0)
            && (-TILE..TILE).contains(&hull.speed)
    };
    for player in players {
        require(player.hp <= MAX_HEALTH && player.stars <= MAX_STARS, "a player is too strong")?;
        require(player.hull.half == HULL_HALF, "a player's size is wrong")?;
        require(is_sound(&player.hull), "a player is off the field")?;
    }
    for enemy in enemies {
        let def = battle.roster().find(enemy.kind).ok_or("an enemy is of an unknown kind")?;
        require((1..=def.health).contains(&enemy.hp), "an enemy's health is wrong")?;
        require(is_sound(&enemy.hull), "an enemy is off the field")?;
    }
    let ids = enemies.iter().map(|enemy| enemy.id).chain([battle.spawned]);
    require(ids.is_sorted_by(|a, b| a < b), "the enemies are out of order")?;
    for (owner, hull) in battle.hulls() {
        require(battle.terrain.fits(hull.at, hull.half), "a hull overlaps a wall")?;
        let mut others = battle.hulls().filter(|&(other, _)| other != owner);
        require(
            others.all(|(_, other)| !other.at.within(hull.at, hull.half + other.half)),
            "hulls overlap",
        )?;
    }
    Ok(())
}
