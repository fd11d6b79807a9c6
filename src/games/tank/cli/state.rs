//! The state that scripts read.

use serde_json::{Value, json};

use crate::games::tank::sim::{
    Battle, Boss, Direction, GATES, Lesson, Owner, Point, Route, Status, Strike, Supply, TILE,
    UpgradeId,
};
use crate::kit::Describe;

impl Describe for Battle {
    fn describe(&self) -> Value {
        let players = self.players.iter().map(|player| {
            let more = json!({
                "facing": player.hull.facing.name(),
                "hp": player.hp,
                "stars": player.stars,
                "shield_ticks": player.shield_ticks,
                "stun_ticks": player.stun_ticks,
            });
            placed(player.hull.at, more)
        });
        let enemies = self.enemies.iter().map(|enemy| {
            let more = json!({
                "kind": enemy.kind.as_str(),
                "hp": enemy.hp,
                "facing": enemy.hull.facing.name(),
                "carrier": enemy.carrier,
                "appearing": !enemy.is_active(),
                "warded": enemy.is_warded,
            });
            placed(enemy.hull.at, more)
        });
        let shells = self.shells.iter().map(|shell| {
            let owner = match shell.owner {
                Owner::Player(0) => "p1",
                Owner::Player(_) => "p2",
                Owner::Enemy(_) | Owner::Boss | Owner::Truck => "enemy",
            };
            placed(shell.at, json!({ "owner": owner, "facing": shell.facing.name() }))
        });
        let supplies = self
            .pickups
            .iter()
            .map(|pickup| placed(pickup.at, json!({ "kind": pickup.supply.name() })));
        json!({
            "status": match self.status {
                Status::Playing => "playing",
                Status::Cleared => "cleared",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            "tick": self.tick,
            "stage": self.stage,
            "name": self.stage_name,
            "biome": self.biome.name(),
            "lives": self.lives,
            "kills": self.kills(),
            "eagle": self.eagle_alive,
            "players": Value::from_iter(players),
            "enemies": Value::from_iter(enemies),
            "shells": Value::from_iter(shells),
            "supplies": Value::from_iter(supplies),
            "map": self.terrain.rows(),
            "difficulty": self.campaign.difficulty.name(),
            "objective": self.objective.name(),
            "remaining": self.objective.remainder(self).0,
            "lesson": self.lesson.map(Lesson::name),
            "eagle_armour": self.eagle_armour,
            "strikes": Value::from_iter(self.strikes.iter().map(strike)),
            "mines": Value::from_iter(self.mines.iter().map(|mine| placed(mine.at, json!({})))),
            "gates": Value::from_iter(GATES.iter().zip(&self.gates).map(|(&at, hp)| placed(at, json!({ "hp": hp })))),
            "truck": self.truck.map(|truck| placed(truck.hull.at, json!({ "hp": truck.hp }))),
            "boss": self.boss.as_ref().map(boss),
            "upgrades": upgrade_ids(self.upgrades()),
            "offer": upgrade_ids(self.offer()),
            "routes": Value::from_iter(self.routes().iter().map(route)),
        })
    }
}

fn upgrade_ids(upgrades: &[UpgradeId]) -> Value {
    upgrades.iter().map(|upgrade| upgrade.id()).collect()
}

fn strike(strike: &Strike) -> Value {
    let more = json!({
        "kind": <&str>::from(strike.kind),
        "width": tiles(2 * strike.area.half.x),
        "height": tiles(2 * strike.area.half.y),
        "ticks": strike.ticks_left,
    });
    placed(strike.area.at, more)
}

fn boss(boss: &Boss) -> Value {
    let open = boss.weak_sides().filter(|_| boss.is_open()).map(Direction::name);
    let more = json!({
        "id": boss.id.id(),
        "hp": boss.health(),
        "phase": boss.phase + 1,
        "open_sides": Value::from_iter(open),
    });
    placed(boss.hull.at, more)
}

fn route(route: &Route) -> Value {
    json!({
        "objective": route.objective.name(),
        "threat": route.threat.map(|kind| kind.to_string()),
        "fierce": route.is_fierce,
        "prize": route.prize.map(Supply::name),
    })
}

fn tiles(units: i32) -> f64 {
    f64::from(units) / f64::from(TILE)
}

/// `object` with `x` and `y` in tiles.
fn placed(at: Point, mut object: Value) -> Value {
    object["x"] = tiles(at.x).into();
    object["y"] = tiles(at.y).into();
    object
}
