//! What the arcade asks of each of its games.

use serde_json::Value;

use super::daily::{DayBoard, Today};
use super::launch::Opening;
use super::saves::GameSaves;
use super::services::Services;
use crate::engine::{Day, Record, Replay, ReplayError};
use crate::kit::Host;
use crate::platform::Key;
use crate::ui::{Action, Rect, Theme, Ui};

pub const PAUSE: Action = Action { id: "pause", keys: &[Key::P, Key::PadStart, Key::Pad2Start] };

/// A game with its type erased.
pub trait AnyGame {
    fn id(&self) -> &'static str;
    fn theme(&self) -> Theme;
    fn actions(&self) -> &'static [Action];
    fn host(&mut self) -> &mut Host;
    fn saves(&self) -> &dyn GameSaves;
    fn saves_mut(&mut self) -> &mut dyn GameSaves;
    fn board_name(&self) -> fn(&str) -> String;
    fn records(&self) -> &[Record];
    fn standing_on(&self, day: Day) -> Today;
    /// Reads what is stored for the game.
    fn load(&mut self, services: &mut Services, entropy: u64);
    /// Stores what is unsaved, and catches up with what other copies have stored.
    fn sync(&mut self, services: &mut Services);
    /// Notices that packs have come, gone or changed. Cheap enough for every frame.
    fn follow_packs(&mut self, services: &mut Services);
    fn open(&mut self, opening: Opening, services: &mut Services);
    /// Whether the file is of this game's kind. Its title screen then shows it, or what is wrong with it.
    fn open_file(&mut self, bytes: &[u8], services: &mut Services) -> bool;
    /// Goes on with the saved run, or asks which.
    fn resume(&mut self, services: &mut Services);
    fn preview(&mut self, ui: &mut Ui, rect: Rect);
    /// Whether the player stays in this game.
    fn frame(&mut self, ui: &mut Ui, services: &mut Services) -> bool;
    fn pause(&mut self, services: &mut Services);
    /// Saves the run on the screen, and gives the sitting that it can be found by.
    fn save_now(&mut self, services: &mut Services) -> Option<u64>;
    fn offers_link(&self) -> bool;
    /// The code of the challenge whose card is open.
    fn open_challenge(&self) -> Option<String>;
    fn is_playing(&self) -> bool;
    /// Whether a replay, or its results, is on the screen.
    fn is_watching(&self) -> bool;
    fn verify(&self, replay: &Replay) -> Result<Value, ReplayError>;
    fn state(&self) -> Option<Value>;
    /// The game of the run on the screen.
    #[cfg(test)]
    fn game(&self) -> Option<&dyn std::any::Any>;
    #[cfg(test)]
    fn setup(&self) -> Option<&crate::engine::Setup>;
    /// Has a bot take this many steps of the run on the screen, or fewer if it ends.
    #[cfg(test)]
    fn play_as(&mut self, bot: &str, steps: u64);
    /// Plays these lines of a script on the run on the screen, passing over any that are refused.
    #[cfg(test)]
    fn follow(&mut self, script: &[&str]);
    /// For scenes: puts this many steps of a par bot's run in place of the one on the screen. Gives its replay.
    fn play_par(&mut self, par: usize, steps: u64) -> Option<Replay>;
    /// Takes this many random steps of the run on the screen, or fewer if it ends.
    #[cfg(test)]
    fn play_at_random(&mut self, seed: u64, steps: u64);
    /// Works out a day's par at once, so that a scene does not depend on the machine's speed.
    fn settle_par(&mut self, day: Day) -> &DayBoard;
    fn scene_names(&self) -> Vec<&'static str>;
    /// Sets a scene up, and gives the widgets to tap and the seconds to wait.
    fn stage_scene(
        &mut self,
        name: &str,
        services: &mut Services,
    ) -> Option<(&'static [&'static str], f32)>;
}
