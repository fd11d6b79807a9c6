//! What the arcade asks of each of its games.

use serde_json::Value;

use super::launch::Opening;
use super::shell::Shell;
use crate::engine::{Replay, ReplayError, Summary};
use crate::games::Host;
use crate::platform::Key;
use crate::ui::{Action, Rect, Theme, Ui};

pub const PAUSE: Action = Action { id: "pause", keys: &[Key::P, Key::PadStart, Key::Pad2Start] };

/// A game with its type erased.
pub trait Cabinet {
    fn id(&self) -> &'static str;
    fn theme(&self) -> Theme;
    fn actions(&self) -> &'static [Action];
    fn host(&mut self) -> &mut Host;
    fn board_name(&self) -> fn(&str) -> String;
    /// Reads what is stored for the game.
    fn load(&mut self, shell: &mut Shell, entropy: u64);
    fn open(&mut self, opening: Opening, shell: &mut Shell);
    fn resume(&mut self, shell: &mut Shell);
    fn preview(&mut self, ui: &mut Ui, rect: Rect);
    /// Whether the player stays in this game.
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool;
    fn pause(&mut self, shell: &mut Shell);
    /// Whether the run on the screen is one that is saved.
    fn save_now(&mut self, shell: &mut Shell) -> bool;
    fn verify(&self, replay: &Replay) -> Result<Summary, ReplayError>;
    fn state(&self) -> Option<Value>;
    fn scene_names(&self) -> Vec<&'static str>;
    /// Sets a scene up, and gives the widgets to tap and the seconds to wait.
    fn stage_scene(&mut self, name: &str) -> Option<(&'static [&'static str], f32)>;
}
