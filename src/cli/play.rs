//! `pocket-arcade [GAME]`: opens the arcade.

use std::path::Path;

use super::args::Args;
use super::tool;
use crate::app::{self, Launch, Opening};
use crate::engine::{Day, Setup};
use crate::kit::Purpose;
use crate::platform::{self, pack};

pub fn run(game: Option<&str>, mut args: Args) -> Result<(), String> {
    let mut launch = window_flags(&mut args)?;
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
pub fn window_flags(args: &mut Args) -> Result<Launch, String> {
    use_pack(args)?;
    let data_dir = args.value("data-dir")?.map(Into::into);
    let language = args.language()?;
    let size = args.size()?;
    let trace = args.switch("trace");
    let scene = args.value("scene")?;
    Ok(Launch { language, size, data_dir, trace, scene, ..Launch::default() })
}

pub fn use_pack(args: &mut Args) -> Result<(), String> {
    args.value("pack")?.map_or(Ok(()), |folder| pack::use_folder(Path::new(&folder)))
}
