//! The whole state of a run.

use std::sync::OnceLock;

use nanoserde::{DeJson, SerBin, SerJson};
use strum::IntoStaticStr;

use super::building::Building;
use super::layout::Layout;
use super::layout::reversal::Reversal;
use super::progress::history::History;
use super::progress::puzzle::Puzzle;
use super::progress::trips::Trip;
use super::traffic::Traffic;
use super::{Colour, Item, Place, Site, Twist};
use crate::engine::Rng;

#[derive(Clone, Debug, SerJson, DeJson, SerBin)]
pub struct Lift {
    pub(super) seed: u64,
    pub mode: Mode,
    /// `None` for a site read from a file, in the tutorial and in a puzzle.
    pub site_id: Option<String>,
    pub site: Site,
    pub twist: Option<Twist>,
    pub(super) daily: bool,
    /// Set in the tutorial.
    pub lesson: Option<Lesson>,
    pub puzzle: Option<Puzzle>,

    pub building: Building,
    pub layout: Layout,
    /// As the last tick left it. Outside a tick, read [`Lift::traffic`], which has the edits since.
    pub(super) traffic: Traffic,
    /// The latest edit's is last.
    pub(super) undo: Vec<Reversal>,
    /// Set from the first edit until the clock moves.
    pub(super) pending: Option<Pending>,

    /// In hand or in use.
    pub(super) pieces_earned: u32,
    pub(super) items_earned: Vec<Item>,
    /// While it is not empty, a pick is due and the clock stands.
    pub offer: Vec<Item>,
    pub announcements: Vec<Announcement>,
    pub rush: Option<Rush>,
    #[nserde(default)]
    pub closures: Vec<Closure>,
    /// Those who are on their way in the next train.
    #[nserde(default)]
    pub(super) train: Vec<Trip>,
    pub(super) arrivals: Arrivals,
    pub(super) rush_arrivals: Arrivals,

    /// Floors whose timer is filling or draining.
    pub alarms: Vec<Alarm>,
    pub loss: Option<Loss>,
    /// The player has ended an Endless run, or a puzzle's try is over.
    #[nserde(default)]
    pub(super) finished: bool,
    pub history: History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Classic,
    Endless,
    Tutorial,
    Puzzle,
}

impl Mode {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Lesson {
    /// Build from floor 1 to floor 6, and see three riders delivered.
    Build,
    /// Switch off a stop; floors 3 and 4 are vacant.
    Toggle,
    /// Build from floor 6 to floor 11, and see three riders change lifts.
    Transfer,
    /// A crowd starts the timer of floor 6: put a sky lobby there.
    Lobby,
    Done,
}

impl Lesson {
    pub const COUNT: u8 = 4;

    /// From 1.
    pub fn number(self) -> u8 {
        match self {
            Self::Build => 1,
            Self::Toggle => 2,
            Self::Transfer => 3,
            Self::Lobby | Self::Done => Self::COUNT,
        }
    }
}

/// Edits that the clock has yet to make final. However many there are, traffic is carried over once,
/// from the last tick, so coming back to that layout brings back every car and rider exactly.
#[derive(Clone, Debug, SerJson, DeJson, SerBin)]
pub struct Pending {
    /// The layout at the last tick.
    pub before: Layout,
    #[nserde(skip)]
    pub settled: Settled,
}

/// The traffic on the edited layout, worked out when it is first looked at.
#[derive(Clone, Debug, Default)]
pub struct Settled(pub OnceLock<Traffic>);

impl SerBin for Settled {
    fn ser_bin(&self, _: &mut Vec<u8>) {}
}

/// A stream of new riders.
#[derive(Clone, Copy, Debug, SerJson, DeJson, SerBin)]
pub struct Arrivals {
    pub rng: Rng,
    /// Demand still to build up before the next one, in millionths of a rider.
    pub owed_micro: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Announcement {
    pub due_tick: u32,
    pub plan: Plan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Plan {
    Growth { tower: u8, floors: u8 },
    NewTower { floors: u8 },
    Rush(Rush),
    Service(Closure),
}

/// A column whose shaft is out of service.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Closure {
    pub tower: u8,
    pub column: u8,
    pub end_tick: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tide {
    /// From the street to the facilities.
    In,
    Out,
}

/// A crowd that wants one facility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Rush {
    pub place: Place,
    pub colour: Colour,
    pub end_tick: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Alarm {
    pub place: Place,
    pub filled_ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Loss {
    pub place: Place,
    pub waiting: u32,
    pub cause: Cause,
}

/// What held up most of the riders on the floor that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// No route led to a facility of this colour.
    NoRoute(Colour),
    /// They were the crowd of a rush to this colour.
    Rush(Colour),
    /// They were changing to the shaft with this id, which could not keep up.
    Changing(u32),
    /// The car of the shaft with this id came by full.
    FullCars(u32),
    /// The car of the shaft with this id came too seldom.
    LongWait(u32),
    /// Edits had sent them off on foot.
    Diverted,
}

impl Cause {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
