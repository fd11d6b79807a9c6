//! What is true of every state, and so of every save worth loading.

use super::content::{MAX_ENEMY_HALF, MIN_ENEMY_HALF};
use super::expedition::LONGEST_WAVE;
use super::tanks::MAX_STARS;
use super::{
    BATTLES, Battle, Boss, GATE_HEALTH, GATES, HULL_HALF, Hull, MAX_ENDLESS_STAGE, Mode, Objective,
    Owner, SHELL_HALF, SIZE, Status, TILE, WAVE_SIZE,
};

/// Far more than play produces.
const MAX_LOOSE_THINGS: usize = 128;

type Checked = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}

pub fn check(battle: &Battle) -> Checked {
    check_campaign(battle)?;
    check_expedition(battle)?;
    check_tanks(battle)?;
    check_marks(battle)?;
    let Battle { shells, pickups, .. } = battle;
    require(shells.len().max(pickups.len()) <= MAX_LOOSE_THINGS, "too many shells or supplies")?;
    let shell_places = shells.iter().flat_map(|shell| [shell.at, shell.before]);
    let mut places = shell_places.chain(pickups.iter().map(|pickup| pickup.at));
    require(places.all(|at| at.on_field(0)), "a shell or supply is off the field")?;
    let seated = |owner| match owner {
        Owner::Player(seat) => battle.player(seat).is_some(),
        Owner::Enemy(id) => id < battle.spawned,
        Owner::Boss => battle.objective == Objective::Boss,
        Owner::Truck => false,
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
    require(campaign.last_stage <= campaign.mode.final_stage(), "the campaign is too long")?;
    let totals = match campaign.mode {
        Mode::Expedition => 1..=LONGEST_WAVE,
        _ => WAVE_SIZE..=WAVE_SIZE,
    };
    for wave in campaign.replaced.iter().map(|(_, level)| &level.wave).chain([&battle.wave]) {
        require(
            wave.total().try_into().is_ok_and(|total| totals.contains(&total)),
            "a wave does not total 20",
        )?;
        let is_known = wave.kinds().all(|kind| campaign.roster.find(kind).is_some());
        require(is_known, "a wave names an unknown kind of enemy")?;
    }
    let has_gate = usize::from(battle.next_gate) < GATES.len();
    require(u64::from(battle.spawned) <= battle.wave.total() && has_gate, "the wave has run over")
}

fn check_expedition(battle: &Battle) -> Checked {
    let Battle { expedition, objective, gates, truck, boss, .. } = battle;
    let is_expedition = battle.campaign.mode == Mode::Expedition;
    require(expedition.is_some() == is_expedition, "the expedition does not fit the mode")?;
    if let Some(expedition) = expedition {
        let lists = [
            expedition.upgrades.len(),
            expedition.offer.len(),
            expedition.routes.len(),
            expedition.path.len(),
        ];
        require(
            lists.iter().all(|&length| length <= BATTLES as usize),
            "the expedition is too long",
        )?;
        let mut routes = expedition.routes.iter().chain([&expedition.route]);
        require(routes.all(|route| route.is_sound(battle.roster())), "a route is wrong")?;
        require(
            expedition.routes.is_empty() != (battle.status == Status::Cleared),
            "the routes are not due",
        )?;
    }
    let gate_count = if *objective == Objective::DestroyGates { GATES.len() } else { 0 };
    require(
        gates.len() == gate_count && gates.iter().all(|&hp| hp <= GATE_HEALTH),
        "the gates are wrong",
    )?;
    require(
        truck.is_some() == (*objective == Objective::Escort),
        "the truck does not fit the objective",
    )?;
    require(truck.is_none_or(|truck| truck.is_sound()), "the truck is wrong")?;
    require(boss.as_ref().is_none_or(Boss::is_sound), "the boss is wrong")
}

fn check_marks(Battle { strikes, mines, players, .. }: &Battle) -> Checked {
    require(strikes.len().max(mines.len()) <= MAX_LOOSE_THINGS, "too many strikes or mines")?;
    let is_seated = |seat: u8| usize::from(seat) < players.len();
    for strike in strikes {
        let is_placed = strike.from.on_field(0) && strike.area.at.on_field(0);
        let halves = [strike.area.half.x, strike.area.half.y];
        require(
            is_placed && halves.iter().all(|half| (0..=SIZE * TILE).contains(half)),
            "a strike is off the field",
        )?;
        require(
            !matches!(strike.owner, Owner::Player(seat) if !is_seated(seat)),
            "a strike has no owner",
        )?;
    }
    require(
        mines.iter().all(|mine| mine.at.on_field(0) && is_seated(mine.seat)),
        "a mine is wrong",
    )?;
    require(
        players
            .iter()
            .all(|player| player.gear.last_drop.on_field(0) && player.gear.last_flame.on_field(0)),
        "a player's gear is wrong",
    )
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
        require(
            player.hp <= battle.full_health() && player.stars <= MAX_STARS,
            "a player is too strong",
        )?;
        require(
            player.tally.keys().all(|&kind| battle.roster().find(kind).is_some()),
            "a tally is wrong",
        )?;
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
        require(battle.terrain.fits(hull.at, hull.half, hull.stops()), "a hull overlaps a wall")?;
        let mut others = battle.hulls().filter(|&(other, _)| other != owner);
        require(
            others.all(|(_, other)| !other.at.within(hull.at, hull.half + other.half)),
            "hulls overlap",
        )?;
    }
    Ok(())
}
