//! Moments of expeditions, found by what happens in them, so that they outlast changes of balance.

use std::cell::Cell;

use crate::engine::{Game, Run, Setup};
use crate::games::tank::sim::{
    Act, Battle, CUSTOM_LEVEL_OPTION, Direction, Enemy, GATE_HEALTH, HZ, Level, Objective, Perk,
    Point, Roster, SIZE, Status, Stops, TILE, Tile, Wave, classic_level,
};
use crate::kit::played_by;

type Found = Option<Run<Battle>>;

fn expedition(stage: u32) -> Setup {
    Setup::seeded(0).with("campaign", "expedition").with("stage", stage)
}

/// The first such moment, with the player on the field, of a battle that `suits` as it opens.
fn find(setup: Setup, suits: &dyn Fn(&Battle) -> bool, is_it: &dyn Fn(&Battle) -> bool) -> Found {
    let setups = (0..400).map(|seed| Setup { seed, ..setup.clone() });
    let stops = |battle: &Battle| {
        battle.status != Status::Playing || battle.players[0].is_alive() && is_it(battle)
    };
    setups
        .filter(|setup| Battle::start(setup).is_ok_and(|battle| suits(&battle)))
        .filter_map(|setup| played_by("defender", setup, stops))
        .find(|run| run.game().status == Status::Playing)
}

fn is_near(battle: &Battle, enemy: &Enemy) -> bool {
    let at = enemy.hull.at;
    let is_in_plain_sight = at.on_field(5 * TILE) && battle.terrain.tile_under(at) != Tile::Bush;
    is_in_plain_sight && !enemy.carrier && at.within(battle.players[0].hull.at, 7 * TILE)
}

/// A boss near the player, with the marks of its attack on the ground, or else open after it.
pub fn boss(stage: u32, act: Act) -> Found {
    find(expedition(stage), &|_| true, &|battle| {
        battle.boss.is_some_and(|boss| {
            let is_due = match act {
                Act::Signalling => !battle.strikes.is_empty() && boss.ticks_left < HZ,
                _ => boss.phase > 0 && boss.ticks_left > HZ && battle.strikes.is_empty(),
            };
            boss.act == act && is_due && boss.hull.at.within(battle.players[0].hull.at, 9 * TILE)
        })
    })
}

/// The defender's last hit on a boss.
pub fn boss_falling() -> Found {
    let runs = (0..40).map(|seed| Setup { seed, ..expedition(4) });
    let mut runs =
        runs.filter_map(|it| played_by("defender", it, |battle: &Battle| battle.boss.is_none()));
    just_before(&runs.find(|run| run.game().boss.is_none())?)
}

pub fn gates() -> Found {
    find(expedition(3), &|battle| battle.objective == Objective::DestroyGates, &|battle| {
        battle.gates.contains(&0) && battle.gates.iter().any(|hp| (3..GATE_HEALTH / 2).contains(hp))
    })
}

pub fn escort() -> Found {
    let suits = |battle: &Battle| battle.truck.is_some() && battle.perk(Perk::Sentry) > 0;
    find(expedition(6), &suits, &|battle| {
        battle.truck.is_some_and(|truck| {
            let behind = truck.hull.at.moved(Direction::Down, TILE);
            let is_escorted = behind.within(battle.players[0].hull.at, 3 * TILE);
            is_escorted && truck.left < truck.length / 2
        })
    })
}

/// The sentry firing from the base.
pub fn hold() -> Found {
    let suits = |battle: &Battle| {
        battle.objective == Objective::HoldTheEagle && battle.perk(Perk::Sentry) > 0
    };
    find(expedition(7), &suits, &|battle| {
        let is_home = battle.players[0].hull.at.within(battle.ward(), 7 * TILE);
        is_home
            && battle.shells.is_empty()
            && battle.strikes.iter().any(|strike| !strike.is_hostile())
    })
}

/// An enemy of this kind at its work.
pub fn threat(kind: &str) -> Found {
    let kind = kind.parse().ok()?;
    let suits = |battle: &Battle| {
        let is_sent = battle.expedition.as_ref().is_some_and(|it| it.route.threat == Some(kind));
        is_sent && battle.objective != Objective::Night
    };
    let stage = if kind.as_str() == "mender" { 5 } else { 3 };
    find(expedition(stage), &suits, &|battle| {
        let is_at_work = |enemy: &Enemy| match kind.as_str() {
            "mortar" => battle.strikes.iter().any(|it| it.is_hostile() && it.ticks_left > HZ),
            "sapper" => battle.is_primed(enemy),
            "mender" => battle.enemies.iter().any(|it| it.is_warded && is_near(battle, it)),
            _ => enemy.hp > 1 && enemy.hull.facing == Direction::Down && battle.shells.is_empty(),
        };
        let mut met = battle.enemies.iter().filter(|it| it.kind == kind && is_near(battle, it));
        met.any(is_at_work)
    })
}

/// All four of an expedition's enemies, in the open, where a wall of steel keeps them alive.
pub fn specialists() -> Found {
    let wave = ["1 mortar, 1 bulwark, 1 mender, 1 sapper"; 5].join(", ");
    let mut level =
        Level { wave: Wave::parse(&wave, &Roster::default()).ok()?, ..classic_level(1) };
    for (x, y) in (0..22).flat_map(|y| (0..SIZE).map(move |x| (x, y))) {
        level.terrain.set(x, y, if y == 20 { Tile::Steel } else { Tile::Ground });
    }
    find(Setup::seeded(0).with(CUSTOM_LEVEL_OPTION, level), &|_| true, &|battle| {
        let before_wall = Point { y: 13 * TILE, ..battle.players[0].hull.at };
        let is_in_view = |enemy: &&Enemy| enemy.hull.at.within(before_wall, 7 * TILE);
        battle.enemies.iter().filter(is_in_view).count() >= 4
    })
}

/// A tank with ten upgrades, out in the field.
pub fn laden() -> Found {
    let suits = |battle: &Battle| {
        let carries = [Perk::Drone, Perk::FlameTrail].iter().all(|&perk| battle.perk(perk) > 0);
        carries && battle.objective != Objective::Night
    };
    find(expedition(11), &suits, &|battle| {
        let player = &battle.players[0];
        let is_in_the_open = battle.terrain.fits(player.hull.at, 2 * TILE, Stops::HULL);
        is_in_the_open && player.shield_ticks == 0 && battle.mines.len() > 2
    })
}

/// The moment before two tanks fall at once.
pub fn streak() -> Found {
    let suits =
        |battle: &Battle| battle.perk(Perk::Arc) > 0 && battle.objective == Objective::HoldTheEagle;
    let kills = Cell::new(0);
    let is_double = |battle: &Battle| {
        let is_placed = battle.players[0].hull.at.within(Point::node(13, 15), 8 * TILE);
        battle.kills() == kills.replace(battle.kills()) + 2 && is_placed
    };
    just_before(&find(expedition(6), &suits, &is_double)?)
}

/// The same run, a moment earlier, so that the picture has what has just happened in it.
fn just_before(run: &Run<Battle>) -> Found {
    let tick = run.game().tick.saturating_sub(2);
    played_by("defender", run.setup().clone(), |battle: &Battle| battle.tick >= tick)
}
