//! What is true of every state, and so of every save worth loading.

use super::campaign::MAX_ENDLESS_STAGE;
use super::tanks::{MAX_HEALTH, MAX_STARS};
use super::{Battle, HULL_HALF, Hull, Status, TILE, WAVE_SIZE};

/// Far more than play produces.
const MAX_LOOSE_THINGS: usize = 64;

type Verdict = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

pub fn check(battle: &Battle) -> Verdict {
    check_campaign(battle)?;
    check_tanks(battle)?;
    let Battle { shells, pickups, .. } = battle;
    require(shells.len().max(pickups.len()) <= MAX_LOOSE_THINGS, "too many shells or supplies")?;
    let shell_places = shells.iter().flat_map(|shell| [shell.at, shell.before]);
    let mut places = shell_places.chain(pickups.iter().map(|pickup| pickup.at));
    require(places.all(|at| at.on_field(0)), "a shell or supply is off the field")?;
    let seated = |owner| match owner {
        super::Owner::Player(seat) => battle.player(seat).is_some(),
        super::Owner::Enemy(id) => id < battle.spawned,
    };
    require(shells.iter().all(|shell| seated(shell.owner)), "a shell has no owner")?;
    let is_beaten = battle.kills() == WAVE_SIZE;
    let fits = match battle.status {
        Status::Playing => battle.eagle_alive && !is_beaten,
        Status::Cleared => is_beaten && battle.stage < battle.campaign.last_stage,
        Status::Won => is_beaten,
        Status::Lost => true,
    };
    require(fits, "the status does not fit the field")
}

fn check_campaign(battle: &Battle) -> Verdict {
    let campaign = &battle.campaign;
    let stages = [1, campaign.first_stage, battle.stage, campaign.last_stage, MAX_ENDLESS_STAGE];
    require(stages.is_sorted(), "the stage is outside the campaign")?;
    let mut waves = campaign.replaced.iter().map(|(_, level)| &level.wave).chain([&battle.wave]);
    require(waves.all(|wave| wave.total() == u64::from(WAVE_SIZE)), "a wave does not total 20")?;
    require(battle.spawned <= WAVE_SIZE && battle.next_gate < 3, "the wave has run over")
}

fn check_tanks(battle: &Battle) -> Verdict {
    let Battle { players, enemies, .. } = battle;
    require((1..=2).contains(&players.len()), "there must be one or two players")?;
    let limit = battle.field_limit().min(battle.spawned as usize);
    require(enemies.len() <= limit, "too many enemies are on the field")?;
    let is_sound = |hull: &Hull| {
        hull.at.on_field(HULL_HALF)
            && hull.before.on_field(0)
            && (-TILE..TILE).contains(&hull.speed)
    };
    for player in players {
        require(player.hp <= MAX_HEALTH && player.stars <= MAX_STARS, "a player is too strong")?;
        require(is_sound(&player.hull), "a player is off the field")?;
    }
    for enemy in enemies {
        require((1..=enemy.kind.health()).contains(&enemy.hp), "an enemy's health is wrong")?;
        require(is_sound(&enemy.hull), "an enemy is off the field")?;
    }
    let ids = enemies.iter().map(|enemy| enemy.id).chain([battle.spawned]);
    require(ids.is_sorted_by(|a, b| a < b), "the enemies are out of order")?;
    for (owner, hull) in battle.hulls() {
        require(battle.terrain.fits_hull(hull.at), "a hull overlaps a wall")?;
        let mut others = battle.hulls().filter(|&(other, _)| other != owner);
        require(
            others.all(|(_, other)| !other.at.within(hull.at, 2 * HULL_HALF)),
            "hulls overlap",
        )?;
    }
    Ok(())
}
