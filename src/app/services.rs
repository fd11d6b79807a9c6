//! What every game shares: storage, dialogs, notices and the way out to the platform.

use super::effect::Effect;
use super::saves::Store;
use super::screens::{Dialog, Notices};

pub struct Services {
    pub store: Store,
    /// The last one is on top.
    pub dialogs: Vec<Dialog>,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    pub unix_seconds: u64,
    /// Days in a row with a daily run of any game.
    pub streak: usize,
}
