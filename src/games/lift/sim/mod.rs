//! The rules of Sky Lobby.
//!
//! The player edits a `layout` inside a growing `building`. `network` turns the two into route
//! tables, `router` adds the state of cars and queues, and `dispatch` moves cars and riders.

mod building;
mod calendar;
mod calls;
mod car;
mod command;
mod danger;
mod demand;
mod dispatch;
mod edit;
mod event;
mod explain;
mod history;
mod inspect;
mod invariants;
mod layout;
mod line;
mod network;
mod place;
mod refusal;
mod reversal;
mod rider;
mod router;
mod rows;
mod rules;
mod settle;
mod site;
mod site_error;
#[cfg(test)]
mod staging;
mod start;
mod state;
mod time;
mod traffic;
mod tutorial;
mod twist;
mod vetting;

pub use building::{Colour, Floor};
pub use car::{Car, Phase};
pub use command::Command;
pub use event::Event;
pub use explain::Route;
pub use history::Sample;
pub use inspect::{Preset, Whereabouts};
pub use layout::{Fixture, Item, Shaft, ShaftId};
pub use place::{FloorSet, GROUND, Heading, MAX_FLOORS, Place};
pub use refusal::Refusal;
pub use rider::{Rider, Way};
pub use site::{MAX_SITE_BYTES, SITES, Site};
pub use site_error::{SiteError, SiteFault, Takes};
pub use start::SITE_TEXT;
#[cfg(test)]
pub use state::Alarm;
pub use state::{Announcement, Cause, Lesson, Lift, Loss, Mode, Plan, Rush};
pub use time::{HZ, WEEK_TICKS};
pub use twist::Twist;
