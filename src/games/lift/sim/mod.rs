//! The rules of Sky Lobby.
//!
//! The player edits a `layout` of shafts and `items` inside a growing `building`. `routing` finds the
//! ways through it, `traffic` moves cars and riders, and `progress` brings the weeks and the crowds.

mod building;
mod command;
mod content;
mod event;
mod game;
mod inspect;
mod items;
mod layout;
mod options;
mod progress;
mod refusal;
mod routing;
mod saves;
#[cfg(test)]
mod staging;
mod start;
mod state;
mod traffic;

pub use building::floor_set::FloorSet;
pub use building::place::{GROUND, Heading, MAX_FLOORS, MAX_TOWERS, Place};
pub use building::{Colour, Floor, Tower};
pub use command::Command;
pub use content::catalogue::{Catalogue, ListedPuzzle, ListedSite, is_of_a_pack, plain_id};
pub use content::look::Look;
pub use content::puzzle_file::PuzzleFile;
pub use content::reader::MAX_SITE_BYTES;
pub use content::setting::MAX_NAME_CHARS;
pub use content::site::{Site, Zoning};
pub use content::site_error::{Allowed, SiteError, SiteFault};
pub use content::site_file::{Challenge, SiteFile};
pub use content::twist::Twist;
pub use event::Event;
pub use inspect::{Preset, Whereabouts};
pub use items::{Fixture, Item, Mount, Mounting};
pub use layout::{Layout, Shaft, ShaftId};
pub use progress::history::{Pick, Sample};
pub use progress::puzzle::Puzzle;
pub use progress::time::{HZ, WEEK_TICKS};
pub use refusal::Refusal;
pub use routing::explain::{Reason, Route};
pub use start::{LAYOUT, PUZZLE_TEXT, SITE_TEXT};
#[cfg(test)]
pub use state::Alarm;
pub use state::{Announcement, Cause, Closure, Lesson, Lift, Loss, Mode, Plan, Rush, Tide};
pub use traffic::car::{Car, Phase};
pub use traffic::rider::{Rider, Way};
