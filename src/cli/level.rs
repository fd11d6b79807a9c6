//! `level`: prints a tank stage, from the endless generator or from a file.

use std::path::Path;

use super::args::Args;
use super::console::print;
use crate::engine::Setup;
use crate::games::tank::cli::read_level;
use crate::games::tank::sim::{Campaign, Level, Roster};

pub fn run(mut args: Args) -> Result<(), String> {
    let level = match args.word().as_deref() {
        Some("generate") => generate(&mut args)?,
        Some("print") => {
            let path = args.word().ok_or("level print needs a file")?;
            read_level(Path::new(&path), &Roster::default())?
        }
        _ => return Err("level takes `generate --seed N --stage K` or `print FILE`".into()),
    };
    args.finish()?;
    print(level.to_string().trim_end())
}

/// The stage that an endless run with the same flags plays.
fn generate(args: &mut Args) -> Result<Level, String> {
    let mut setup = Setup::seeded(args.seed()?.unwrap_or(1)).with("campaign", "endless");
    for flag in ["stage", "biome"] {
        setup.options.extend(args.value(flag)?.map(|value| (flag.to_owned(), value)));
    }
    let campaign = Campaign::from_setup(&setup)?;
    Ok(campaign.stage(campaign.first_stage).level)
}
