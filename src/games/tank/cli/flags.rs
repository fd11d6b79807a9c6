//! The flags that set a run up.

use std::path::Path;

use super::files;
use crate::engine::Setup;
use crate::games::tank::sim::{Battle, CUSTOM_LEVEL_OPTION, Mode};
use crate::games::tank::view::pack::PackLevels;
use crate::kit::{Flag, Flags, Purpose};
use crate::platform::pack;

impl Flags for Battle {
    const FLAGS: &'static [Flag] = &[
        Flag {
            name: "campaign",
            value: "NAME",
            help: "classic (the default), endless, expedition or training",
        },
        Flag {
            name: "difficulty",
            value: "cadet|regular|veteran",
            help: "How much is forgiven (default regular)",
        },
        Flag { name: "stage", value: "K", help: "The stage to start on (default 1)" },
        Flag {
            name: "stages",
            value: "N",
            help: "Win after N cleared stages (in sim, default 1, or a whole expedition)",
        },
        Flag { name: "players", value: "1|2", help: "Tanks that defend the eagle (default 1)" },
        Flag { name: "biome", value: "grass|snow|industrial", help: "The first endless biome" },
        Flag { name: "level", value: "FILE", help: "Play this level file as the first stage" },
        Flag { name: "enemies", value: "FILE", help: "Lay these enemies over the built-in ones" },
        Flag { name: "pack", value: "DIR", help: "Take the classic stages from this pack" },
    ];

    fn prepare(mut setup: Setup, purpose: Purpose) -> Result<Setup, String> {
        let level = setup.options.remove("level");
        if setup.get("stages").is_none()
            && Mode::from_setup(&setup)? != Mode::Expedition
            && (purpose == Purpose::Sim || (purpose == Purpose::Play && level.is_some()))
        {
            setup = setup.with("stages", 1);
        }
        let enemies = setup.options.remove("enemies");
        let roster = enemies.map(|path| files::read_roster(Path::new(&path))).transpose()?;
        let roster = roster.unwrap_or_default();
        setup = roster.fill(setup);
        if let Some(path) = level {
            setup = setup.with(CUSTOM_LEVEL_OPTION, files::read_level(Path::new(&path), &roster)?);
        }
        match setup.options.remove("pack").filter(|_| pack::IS_POSSIBLE) {
            Some(folder) => Ok(PackLevels::read(Path::new(&folder))?.fill(setup)),
            // A window takes `--pack` for itself, since its models and sounds come from there too.
            None => match PackLevels::in_use() {
                Some((levels, refusals)) if refusals.is_empty() => Ok(levels.fill(setup)),
                Some((_, refusals)) => Err(refusals.join("\n")),
                None => Ok(setup),
            },
        }
    }
}
