//! The flags that set a run up.

use std::path::Path;

use super::site_file::read_site;
use crate::engine::Setup;
use crate::games::lift::sim::{Catalogue, Lift, SITE_TEXT};
use crate::kit::{Flag, Flags, Purpose};

impl Flags for Lift {
    const FLAGS: &'static [Flag] = &[
        Flag {
            name: "site",
            value: "NAME|FILE",
            help: "a site's id, as `list lift` prints them, or a site file",
        },
        Flag { name: "mode", value: "MODE", help: "classic (the default), endless or tutorial" },
        Flag { name: "twist", value: "NAME", help: "one of the daily twists, such as no-express" },
    ];

    fn prepare(mut setup: Setup, _purpose: Purpose) -> Result<Setup, String> {
        let is_listed = |name: &str| Catalogue::current().get(name).is_some();
        let is_file = |name: &str| name.contains(['/', '\\', '.']) || Path::new(name).is_file();
        if let Some(name) = setup.get("site").filter(|name| !is_listed(name) && is_file(name)) {
            let (text, _) =
                read_site(Path::new(name)).map_err(|cause| format!("{name}: {cause}"))?;
            setup.options.remove("site");
            return Ok(setup.with(SITE_TEXT, text));
        }
        Ok(setup)
    }
}
