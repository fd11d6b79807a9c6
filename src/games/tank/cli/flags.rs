//! The flags that set a run up.

use std::path::Path;

use super::files;
use crate::engine::Setup;
use crate::games::tank::sim::{Battle, CUSTOM_LEVEL_OPTION, Mode};
use crate::games::tank::view::pack::PackLevels;
use crate::kit::{Flag, Flags, Purpose};
use crate::platform::IS_PAGE;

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
        // A constant, so that a page carries none of the command line's messages.
        let levels = if IS_PAGE { PackLevels::in_use().0 } else { PackLevels::for_flags()? };
        let takes_them = Mode::from_setup(&setup)?.takes_pack_stages();
        Ok(if takes_them { levels.fill(setup) } else { setup })
    }
}
