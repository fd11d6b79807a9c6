//! What the shared screens know of a game.

use crate::app::daily::Today;
use crate::kit::Setting;
use crate::ui::{Action, tr};

pub struct GameEntry {
    pub id: &'static str,
    pub actions: &'static [Action],
    pub settings: &'static [Setting],
    pub board_name: fn(&str) -> String,
    /// What Continue would continue, in words.
    pub continues: Option<String>,
    pub best: Option<u64>,
    pub today: Today,
}

impl GameEntry {
    pub fn name(&self) -> String {
        tr!(&format!("{}.name", self.id))
    }

    pub fn tagline(&self) -> String {
        tr!(&format!("{}.tagline", self.id))
    }
}
