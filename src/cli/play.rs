//! `pocket-arcade [GAME]`: opens the arcade.

use super::args::Args;
use super::{packs, tool};
use crate::app::{self, Launch, Opening};
use crate::engine::{Day, Setup};
use crate::kit::Purpose;
use crate::platform::{self, pack};

pub fn run(game: Option<&str>, mut args: Args) -> Result<(), String> {
    let mut launch = window_flags(&mut args, game)?;
    use_players_packs(&launch);
    let (seed, daily) = args.seed_or_daily()?;
    if let Some(game) = game.or(app::only_game()) {
        let tool = tool::named(Some(game.to_owned()))?;
        launch.game = Some(game.to_owned());
        if seed.is_some() || daily || tool.flags.iter().any(|flag| args.has(flag.name)) {
            let now = platform::now();
            let base = match seed {
                _ if daily => Setup::daily(game, Day::from_unix_seconds(now as u64)),
                seed => Setup::seeded(seed.unwrap_or((now * 1e3) as u64 % 1_000_000_000)),
            };
            launch.opening = Opening::Run((tool.setup)(&mut args, base, Purpose::Play)?);
        }
    } else if seed.is_some() || daily {
        return Err("--seed and --daily need a game, as in `pocket-arcade lift --daily`".into());
    }
    args.finish()?;
    app::open(launch)
}

/// The flags of every command that opens a window.
pub fn window_flags(args: &mut Args, game: Option<&str>) -> Result<Launch, String> {
    packs::use_packs(args, game)?;
    let data_dir = args.value("data-dir")?.map(Into::into);
    let language = args.language()?;
    let size = args.size()?;
    let trace = args.switch("trace");
    let scene = args.value("scene")?;
    Ok(Launch { language, size, data_dir, trace, scene, ..Launch::default() })
}

/// A run or a replay that flags ask for is set up before the window opens, and may need them.
pub fn use_players_packs(launch: &Launch) {
    if platform::IS_DESKTOP && launch.scene.is_none() {
        pack::open_shelf(launch.data_dir.clone());
    }
}
