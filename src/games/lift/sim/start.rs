//! From a set-up to the first state of a run.

use strum::VariantArray;

use super::building::Building;
use super::layout::Layout;
use super::progress::history::History;
use super::state::Arrivals;
use super::traffic::Traffic;
use super::{Catalogue, Lift, ListedSite, Mode, Site, Twist};
use crate::engine::{Rng, Setup};

/// The option that holds a site file's text, so that a replay needs no file.
pub const SITE_TEXT: &str = "site-text";
const OPTIONS: &[&str] = &["site", SITE_TEXT, "mode", "twist"];
/// The first rider comes within two seconds.
const FIRST_RIDER_MICRO: u32 = 300_000;

impl Lift {
    pub(super) fn from_setup(setup: &Setup) -> Result<Self, String> {
        if let Some(name) = setup.options.keys().find(|name| !OPTIONS.contains(&name.as_str())) {
            return Err(format!("Sky Lobby has no option --{name}"));
        }
        let mode = choose(setup, "mode")?.unwrap_or(Mode::Classic);
        let twist = choose(setup, "twist")?;
        let catalogue = Catalogue::current();
        let (site_id, mut site) = choose_site(setup, &catalogue)?;
        let on_the_standard_site = site_id == Some(&catalogue.standard().id);
        let standard = mode == Mode::Classic && on_the_standard_site && twist.is_none();
        if setup.daily.is_some() && !standard {
            return Err("the daily run sets its own site, mode and twist".into());
        }
        let twist = setup.daily.map(Twist::of_day).or(twist);
        if let Some(twist) = twist {
            twist.apply(&mut site);
            site.validate().map_err(|fault| format!("with --twist {}, {fault}", twist.name()))?;
        }
        let mut lift = Self::empty(setup.seed, site, mode);
        if mode == Mode::Tutorial {
            lift.begin_tutorial();
        } else {
            lift.site_id = site_id.map(str::to_owned);
            lift.twist = twist;
            lift.daily = setup.daily.is_some();
            lift.building.grow(0, lift.site.floors, &lift.site.facilities, lift.seed);
            lift.announce_week();
        }
        lift.reconnect();
        Ok(lift)
    }

    /// A copy with another future, so that a bot can try plans without seeing what will come.
    pub fn imagined(&self, seed: u64) -> Self {
        let Self { arrivals, rush_arrivals, .. } = Self::empty(seed, Site::default(), self.mode);
        Self { seed, arrivals, rush_arrivals, undo: Vec::new(), ..self.clone() }
    }

    /// A run with no building yet.
    pub(super) fn empty(seed: u64, site: Site, mode: Mode) -> Self {
        let arrivals = |purpose| Arrivals {
            rng: Rng::stream(seed, purpose, 0),
            owed_micro: FIRST_RIDER_MICRO,
        };
        Self {
            seed,
            mode,
            site_id: None,
            twist: None,
            daily: false,
            lesson: None,
            building: Building::default(),
            layout: Layout::default(),
            traffic: Traffic::default(),
            undo: Vec::new(),
            pending: None,
            pieces_earned: site.pieces.into(),
            items_earned: Vec::new(),
            offer: Vec::new(),
            announcements: Vec::new(),
            rush: None,
            arrivals: arrivals("riders"),
            rush_arrivals: arrivals("rush riders"),
            alarms: Vec::new(),
            loss: None,
            finished: false,
            history: History::default(),
            site,
        }
    }
}

/// The variant that an option names.
fn choose<T: Copy + VariantArray + Into<&'static str>>(
    setup: &Setup,
    option: &str,
) -> Result<Option<T>, String> {
    let choices: Vec<_> = T::VARIANTS.iter().map(|&variant| (variant.into(), variant)).collect();
    setup.choice(option, &choices)
}

/// With its id, unless the set-up carries the site's text.
fn choose_site<'a>(
    setup: &Setup,
    catalogue: &'a Catalogue,
) -> Result<(Option<&'a str>, Site), String> {
    if let Some(text) = setup.get(SITE_TEXT) {
        return Ok((None, Site::parse(text).map_err(|error| error.to_string())?));
    }
    let choices: Vec<_> = catalogue.sites().iter().map(|site| (site.id.as_str(), site)).collect();
    let ListedSite { id, file, .. } =
        setup.choice("site", &choices)?.unwrap_or(catalogue.standard());
    let file = file.as_ref().map_err(|error| format!("{id}.txt: {error}"))?;
    Ok((Some(id), file.site.clone()))
}
