//! From a set-up to the first state of a run.

use strum::VariantArray;

use super::building::Building;
use super::content::daily_rules;
use super::content::forms::Form;
use super::layout::Layout;
use super::progress::history::History;
use super::state::Arrivals;
use super::traffic::Traffic;
use super::{Catalogue, Command, Lift, ListedSite, Mode, PuzzleFile, Site, Twist, plain_id};
use crate::engine::{Game, PACKS, Rng, Setup};
use crate::games::lift::packs;

/// The options that hold a file's text, so that a replay needs no file.
pub const SITE_TEXT: &str = "site-text";
pub const PUZZLE_TEXT: &str = "puzzle-text";
/// The option that holds what stands when a puzzle begins, as commands parted by `;`.
pub const LAYOUT: &str = "layout";
const SITE_OPTIONS: &[&str] = &["site", SITE_TEXT, "mode", "twist", PACKS];
const PUZZLE_OPTIONS: &[&str] = &["puzzle", PUZZLE_TEXT, LAYOUT, PACKS];
/// The first rider comes within two seconds.
const FIRST_RIDER_MICRO: u32 = 300_000;

impl Lift {
    pub(super) fn from_setup(setup: &Setup) -> Result<Self, String> {
        let is_puzzle = setup.get("puzzle").or(setup.get(PUZZLE_TEXT)).is_some();
        let options = if is_puzzle { PUZZLE_OPTIONS } else { SITE_OPTIONS };
        match setup.options.keys().find(|name| !options.contains(&name.as_str())) {
            Some(name) if is_puzzle => Err(format!("a puzzle takes no --{name}")),
            Some(name) => Err(format!("Sky Lobby has no option --{name}")),
            None if setup.is_modded() && setup.daily.is_some() => {
                Err("the daily run takes no pack".into())
            }
            None if is_puzzle && setup.daily.is_some() => Err("a puzzle takes no --daily".into()),
            None if is_puzzle => Self::on_a_puzzle(setup),
            None => Self::on_a_site(setup),
        }
    }

    fn on_a_puzzle(setup: &Setup) -> Result<Self, String> {
        let catalogue = packs::catalogue_of(setup)?;
        let choices: Vec<_> = catalogue.puzzles().iter().map(|it| (plain_id(&it.id), it)).collect();
        let mut lift = match setup.choice("puzzle", &choices)? {
            Some(listed) => {
                let id = &listed.id;
                let file = listed.file.as_ref().map_err(|error| format!("{id}.txt: {error}"))?;
                Self::of_puzzle(Some(id), file)
            }
            None => {
                let file = PuzzleFile::parse(setup.get(PUZZLE_TEXT).unwrap_or_default());
                Self::of_puzzle(None, &file.map_err(|error| error.to_string())?)
            }
        };
        let mut edits = Vec::<Command>::new();
        if let Some(text) = setup.get(LAYOUT) {
            edits.read(text).filter(|()| edits.is_valid()).ok_or("its layout is damaged")?;
        }
        for edit in edits {
            lift.step(&edit, &mut Vec::new()).map_err(|why| format!("`{edit}`: {why}"))?;
        }
        lift.undo.clear();
        Ok(lift)
    }

    fn on_a_site(setup: &Setup) -> Result<Self, String> {
        let modes = [Mode::Classic, Mode::Endless, Mode::Tutorial].map(|mode| (mode.name(), mode));
        let mode = setup.choice("mode", &modes)?.unwrap_or(Mode::Classic);
        let twists: Vec<_> = Twist::VARIANTS.iter().map(|&twist| (twist.name(), twist)).collect();
        let twist = setup.choice("twist", &twists)?;
        let catalogue = packs::catalogue_of(setup)?;
        let daily = setup.daily.map(|day| daily_rules(day, &catalogue));
        let usual = daily.and_then(|(id, _)| catalogue.get(id)).unwrap_or(catalogue.standard());
        let (site_id, mut site) = choose_site(setup, &catalogue, usual)?;
        if daily.is_some() && (mode != Mode::Classic || twist.is_some()) {
            return Err("the daily run sets its own mode and twist".into());
        }
        // On another site, the day's seed is only practice.
        let daily = daily.filter(|&(id, _)| site_id == Some(id));
        let twist = daily.map_or(twist, |(_, twist)| twist);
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
            lift.daily = daily.is_some();
            lift.building.grow(0, lift.site.floors, &lift.site, lift.seed);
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
            puzzle: None,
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
            closures: Vec::new(),
            train: Vec::new(),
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

/// With its id, unless the set-up carries the site's text.
fn choose_site<'a>(
    setup: &Setup,
    catalogue: &'a Catalogue,
    usual: &'a ListedSite,
) -> Result<(Option<&'a str>, Site), String> {
    if let Some(text) = setup.get(SITE_TEXT) {
        return Ok((None, Site::parse(text).map_err(|error| error.to_string())?));
    }
    let choices: Vec<_> = catalogue.sites().iter().map(|site| (plain_id(&site.id), site)).collect();
    let ListedSite { id, file, .. } = setup.choice("site", &choices)?.unwrap_or(usual);
    let file = file.as_ref().map_err(|error| format!("{id}.txt: {error}"))?;
    Ok((Some(id), file.site.clone()))
}
