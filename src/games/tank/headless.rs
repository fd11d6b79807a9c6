//! The game on the command line: flags, bots, the script's state, the balance report and `check`.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::bot::Crew;
use super::files::{self, PackLevels};
use super::sim::{Battle, CUSTOM_LEVEL_OPTION, HZ, Owner, Point, Status, TILE};
use crate::engine::{Setup, Summary};
use crate::games::{Bench, Flag, Headless, MakeBot, Purpose, random_bot};
use crate::platform::pack;

/// How a bot's run ended.
pub struct Digest {
    stages_cleared: u32,
    kills_on_last_stage: u32,
    eagle_fell: bool,
    is_lost: bool,
}

impl Headless for Battle {
    const FLAGS: &'static [Flag] = &[
        Flag { name: "campaign", value: "classic|endless", help: "The campaign (default classic)" },
        Flag { name: "stage", value: "K", help: "The stage to start on (default 1)" },
        Flag { name: "stages", value: "N", help: "Win after N cleared stages (in sim, default 1)" },
        Flag { name: "players", value: "1|2", help: "Tanks that defend the eagle (default 1)" },
        Flag { name: "biome", value: "grass|snow|industrial", help: "The first endless biome" },
        Flag { name: "level", value: "FILE", help: "Play this level file as the first stage" },
        Flag { name: "pack", value: "DIR", help: "Take the classic stages from this pack" },
    ];
    const BOTS: &'static [(&'static str, MakeBot<Self>)] =
        &[("random", random_bot), ("defender", |setup| Box::new(Crew::new(setup.seed)))];
    /// Three hours: a whole campaign takes about one.
    const STEP_LIMIT: u64 = 3 * 3_600 * HZ as u64;
    const BENCH: Bench = Bench {
        bot: "defender",
        runs: 100,
        long_run: &[("players", "2")],
        usual_run: Some(&[("players", "2"), ("stages", "1")]),
    };
    #[cfg(any(test, fuzzing))]
    const PARSERS: &'static [crate::games::parsers::Parser] = super::parsers::PARSERS;
    #[cfg(any(test, fuzzing))]
    const SAMPLE_OPTIONS: &'static [&'static [(&'static str, &'static str)]] = &[
        &[("stages", "1")],
        &[("stage", "34"), ("players", "2")],
        &[("campaign", "endless"), ("biome", "snow"), ("stages", "2")],
    ];

    type Digest = Digest;

    fn prepare(mut setup: Setup, purpose: Purpose) -> Result<Setup, String> {
        let level = setup.options.remove("level");
        if setup.get("stages").is_none()
            && (purpose == Purpose::Sim || (purpose == Purpose::Play && level.is_some()))
        {
            setup = setup.with("stages", 1);
        }
        if let Some(path) = level {
            setup = setup.with(CUSTOM_LEVEL_OPTION, files::read_level(Path::new(&path))?);
        }
        match setup.options.remove("pack").filter(|_| pack::IS_POSSIBLE) {
            Some(folder) => Ok(PackLevels::read(Path::new(&folder))?.fill(setup)),
            // A window takes `--pack` for itself, since its models and sounds come from there too.
            None => match PackLevels::in_use().filter(|_| purpose == Purpose::Play) {
                Some((levels, refusals)) if refusals.is_empty() => Ok(levels.fill(setup)),
                Some((_, refusals)) => Err(refusals.join("\n")),
                None => Ok(setup),
            },
        }
    }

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
                "kind": enemy.kind.name(),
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

    fn digest(&self) -> Digest {
        Digest {
            stages_cleared: self.stages_cleared(),
            kills_on_last_stage: self.kills(),
            eagle_fell: !self.eagle_alive,
            is_lost: self.status == Status::Lost,
        }
    }

    fn report(runs: &[(Summary, Digest)]) -> String {
        let digests = || runs.iter().map(|(_, digest)| digest);
        let losses = || digests().filter(|digest| digest.is_lost);
        let mean = |total: u32, count: usize| f64::from(total) / count.max(1) as f64;
        let cleared = digests().map(|digest| digest.stages_cleared);
        let (total, most) = (cleared.clone().sum(), cleared.max().unwrap_or(0));
        let mut text =
            format!("stages cleared: mean {:.2}, most {most}\n", mean(total, runs.len()));
        let (lost, eagles) = (losses().count(), losses().filter(|loss| loss.eagle_fell).count());
        if lost > 0 {
            let kills = mean(losses().map(|loss| loss.kills_on_last_stage).sum(), lost);
            let _ = writeln!(text, "losses: {eagles} by the eagle, {} by lives", lost - eagles);
            let _ = writeln!(text, "kills on the lost stage: mean {kills:.1}");
        }
        text
    }

    fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
        super::check::check(path)
    }
}

/// `object` with `x` and `y` in tiles.
fn placed(at: Point, mut object: Value) -> Value {
    object["x"] = (f64::from(at.x) / f64::from(TILE)).into();
    object["y"] = (f64::from(at.y) / f64::from(TILE)).into();
    object
}
