//! The state that scripts read.

use serde_json::{Value, json};

use crate::games::tank::sim::{Battle, Owner, Point, Status, TILE};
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
            });
            placed(enemy.hull.at, more)
        });
        let shells = self.shells.iter().map(|shell| {
            let owner = match shell.owner {
                Owner::Player(0) => "p1",
                Owner::Player(_) => "p2",
                Owner::Enemy(_) => "enemy",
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
        })
    }
}

/// `object` with `x` and `y` in tiles.
fn placed(at: Point, mut object: Value) -> Value {
    object["x"] = (f64::from(at.x) / f64::from(TILE)).into();
    object["y"] = (f64::from(at.y) / f64::from(TILE)).into();
    object
}
