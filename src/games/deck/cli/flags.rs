//! The flags that set a run up.

use crate::engine::Setup;
use crate::games::deck::packs;
use crate::games::deck::sim::Deck;
use crate::kit::{Flag, Flags, Purpose};

impl Flags for Deck {
    const FLAGS: &'static [Flag] = &[
        Flag { name: "mode", value: "full|quick", help: "three acts, or three fights" },
        Flag { name: "ascension", value: "N", help: "difficulty of a full run, from 0 to 10" },
        Flag { name: "hero", value: "ID", help: "warrior (the default), mage or thief" },
        Flag {
            name: "job",
            value: "ID|none",
            help: "the job or mastery that a bot takes, such as page (default: each in turn); implies its hero",
        },
        Flag { name: "deck", value: "ID,ID,...", help: "start with these cards; ID+ is upgraded" },
        Flag { name: "relics", value: "ID,ID,...", help: "start with these relics too" },
        Flag {
            name: "start-job",
            value: "ID",
            help: "start with this job or mastery; implies its hero",
        },
        Flag { name: "dummy", value: "HP,BLOCK", help: "make every fight one idle enemy" },
        Flag { name: "tutorial", value: "on|off", help: "open with the fight that teaches" },
    ];

    fn prepare(setup: Setup, _purpose: Purpose) -> Result<Setup, String> {
        Ok(packs::with_those_in_use(setup))
    }
}
