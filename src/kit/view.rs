//! What a game shows: the screens that the arcade calls on.

use super::CliGame;
use super::career::Career;
use super::host::Host;
use super::session::Session;
use super::title::stock_title;
use crate::engine::{Game, Outcome, Run, Setup};
use crate::ui::{Action, Rect, Theme, Ui, tr};

pub type ProfileOf<V> = <<V as View>::Game as Career>::Profile;
pub type HostOf<V> = Host<ProfileOf<V>>;

/// A setting that means nothing to some games. It shows only in a build with a game that heeds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Quality,
    ColourBlind,
    SlowAction,
    OpensEverything,
}

/// A game's screens. One value lives as long as the app, so `default` must be cheap.
///
/// The locale tables name the game by `ID.name` and `ID.tagline`.
pub trait View: Default + 'static {
    type Game: CliGame + Career;

    const THEME: Theme = Theme::ARCADE;
    /// What the player can rebind.
    const ACTIONS: &'static [Action];
    /// Those that the game heeds.
    const SETTINGS: &'static [Setting] = &[];
    /// Every screen of the game, for `shot` and the layout tests.
    const SCENES: &'static [Scene<Self>] = &[Scene::TITLE];

    /// The live picture in the launcher, clipped to `rect`. Words cover its lowest 64 dp.
    fn preview(&mut self, ui: &mut Ui, rect: Rect);

    /// The title screen and the menus behind it. Back leaves it, unless it takes [`Ui::back`] itself.
    fn title(&mut self, ui: &mut Ui, host: &mut HostOf<Self>) {
        stock_title(ui, host, Self::Game::ID, |ui, rect| self.preview(ui, rect));
    }

    /// A run is about to be shown, from its start or from a save: forget the last one.
    /// Under a replay, the title screen is to stay on the page where it is.
    fn begin(&mut self, _session: &Session<Self::Game>) {
        *self = Self::default();
    }

    /// One frame of a run. It is also drawn under the pause menu, where `ui.dt` is 0.
    fn play(&mut self, ui: &mut Ui, session: &mut Session<Self::Game>, host: &mut HostOf<Self>);

    /// Fills the screen behind the results, and `area` with the game's own account of the run.
    /// The app then draws the verdict, the score and the buttons beside `area`.
    fn results(&mut self, ui: &mut Ui, area: Rect, run: &Run<Self::Game>, host: &mut HostOf<Self>);

    /// The heading of the results.
    fn verdict(game: &Self::Game) -> String;

    /// What the player calls a [`Game::board`], or the crew in one.
    fn board_name(_board: &str) -> String {
        tr!(&format!("{}.name", Self::Game::ID))
    }

    /// What the player calls a run, and how far it has come: "Classic" and "Stage 4".
    fn run_words(run: &Run<Self::Game>) -> [String; 2];

    /// A few short lines of emoji for a chat, which show how a run went and give nothing of its seed away.
    fn emoji(game: &Self::Game) -> String {
        if game.outcome() == Some(Outcome::Won) { "🏆" } else { "🏁" }.into()
    }

    /// How far a run has come, for a race: the two scores are compared at the same one. It never falls.
    fn milestone(run: &Run<Self::Game>) -> u64 {
        if Self::Game::TICKING.is_some() { run.ticks() } else { run.steps() }
    }

    /// What sets a day's run apart, for the head of its board: a name, and a sentence. `start` is that run.
    fn daily_words(_start: &Run<Self::Game>) -> [String; 2] {
        [tr!(&format!("{}.name", Self::Game::ID)), tr!("board.same_run")]
    }

    /// Whether a dropped file is of this game's kind. If so, the title screen is to show it or what is wrong with it.
    fn open_file(&mut self, _bytes: &[u8], _host: &mut HostOf<Self>) -> bool {
        false
    }

    /// Whether the title still offers what a link brought, so that a reload should offer it again.
    fn offers_link(&self) -> bool {
        false
    }

    /// Kept in the run's record.
    fn detail(_game: &Self::Game) -> String {
        String::new()
    }

    /// How many rows [`View::pause_rows`] draws.
    fn pause_row_count(&self) -> usize {
        0
    }

    /// The game's own rows in the pause menu, each 48 dp tall.
    fn pause_rows(&mut self, _ui: &mut Ui, _rows: &[Rect], _host: &mut HostOf<Self>) {}

    /// The one or two ways to play again from the results or the pause menu, the main one first.
    fn rematches(run: &Run<Self::Game>, fresh_seed: u64) -> Vec<(String, Setup)> {
        usual_rematches(run.setup().clone(), fresh_seed)
    }

    /// Whether the first of those goes on to something else, such as the next puzzle.
    fn leads_on(_game: &Self::Game) -> bool {
        false
    }
}

pub fn usual_rematches(setup: Setup, fresh_seed: u64) -> Vec<(String, Setup)> {
    if setup.daily.is_some() {
        return vec![(tr!("try_again"), setup)];
    }
    let fresh = Setup { seed: fresh_seed, practice: false, ..setup.clone() };
    vec![(tr!("new_run"), fresh), (tr!("same_seed"), Setup { practice: true, ..setup })]
}

/// A screen in a known state. A finished run shows its results, and no run shows the title.
pub struct Scene<V: View> {
    pub name: &'static str,
    pub run: fn() -> Option<Run<V::Game>>,
    /// Runs after [`View::begin`], and may also stock the host with records.
    pub adjust: fn(&mut V, &mut HostOf<V>),
    /// Widgets to tap, in order, by id.
    pub taps: &'static [&'static str],
    /// How long it then runs before the picture is taken.
    pub seconds: f32,
}

impl<V: View> Scene<V> {
    /// The title screen, and what other scenes fill their remaining fields from.
    pub const TITLE: Self =
        Self { name: "title", run: || None, adjust: |_, _| {}, taps: &[], seconds: 1.0 };
}
