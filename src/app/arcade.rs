//! The whole app as a function from input to a frame. It touches no window, clock or speaker.

use serde_json::Value;

use super::any_game::AnyGame;
use super::daily;
use super::effect::Effect;
use super::launch::{Launch, LinkProblem, Opening};
use super::saves::{SettingsFile, Store};
use super::screens::{self, Dialog, GameEntry, LauncherChoice};
use super::services::Services;
use crate::engine::{Day, Setup};
use crate::games;
use crate::kit::Request;
use crate::platform::{Key, Storage};
use crate::ui::{Frame, Language, Prefs, Theme, Ui};

pub struct Arcade {
    pub ui: Ui,
    pub services: Services,
    pub games: Vec<Box<dyn AnyGame>>,
    /// The open game's index, or `None` for the launcher.
    pub current: Option<usize>,
    /// The page round the game wants silence, on top of the player's own settings.
    pub host_mutes: bool,
    /// The real state of the window, or `None` where it cannot fill the screen.
    pub fullscreen: Option<bool>,
    has_launcher: bool,
    /// The dialog that the replay on the screen was opened from, and what `current` was then.
    pub(super) under_replay: Option<(Option<usize>, Dialog)>,
    /// Whether some screen of the last frame would have taken Back.
    is_back_wanted: bool,
    pub(super) settings: SettingsFile,
    /// What the screens were last given, so that a change of theirs can be told.
    pub(super) given_prefs: Prefs,
    pub(super) has_warned_of_forgetting: bool,
    device_language: Language,
    /// Named by a flag or a link. It holds until the player picks one, and is not remembered.
    pub(super) launch_language: Option<Language>,
}

impl Arcade {
    pub fn new(
        launch: Launch,
        storage: Box<dyn Storage>,
        device_language: Language,
        now: f64,
    ) -> Self {
        let (dialogs, notices, effects, everyone) = Default::default();
        let store = Store::new(storage);
        let unix_seconds = now as u64;
        let services =
            Services { store, dialogs, notices, effects, unix_seconds, streak: 0, everyone };
        let launch_language = launch.language;
        let mut arcade = Self {
            ui: Ui::default(),
            services,
            games: games::all(),
            has_launcher: true,
            under_replay: None,
            is_back_wanted: false,
            current: None,
            host_mutes: false,
            fullscreen: Some(false),
            settings: SettingsFile::default(),
            given_prefs: Prefs::default(),
            has_warned_of_forgetting: false,
            device_language,
            launch_language,
        };
        arcade.sync_settings();
        arcade.ui.use_language(arcade.language());
        for hosted in &mut arcade.games {
            hosted.load(&mut arcade.services, now.to_bits());
        }
        arcade.open(launch);
        arcade
    }

    /// Opens the only game of a one-game build, with no way out to the launcher.
    pub fn drop_needless_launcher(&mut self) {
        if let [only] = &mut self.games[..] {
            only.host().stands_alone = true;
            self.current = Some(0);
            self.has_launcher = false;
        }
    }

    pub fn open(&mut self, launch: Launch) {
        self.services.dialogs.extend(launch.problem.map(Dialog::BadLink));
        let Some(game) = launch.game else { return };
        let Some(index) = self.index_of(&game) else {
            let problem = LinkProblem::Parameter("game".into(), game);
            return self.services.dialogs.push(Dialog::BadLink(problem));
        };
        self.pause();
        self.under_replay = None;
        self.current = Some(index);
        self.games[index].open(launch.opening, &mut self.services);
    }

    pub fn index_of(&self, game: &str) -> Option<usize> {
        self.games.iter().position(|hosted| hosted.id() == game)
    }

    pub fn language(&self) -> Language {
        self.launch_language.or(self.ui.prefs.language).unwrap_or(self.device_language)
    }

    pub fn frame(&mut self, frame: Frame) {
        if self.services.store.storage.take_news() {
            self.sync();
        }
        self.return_from_replay();
        self.count_streak();
        let language = self.language();
        self.ui.begin_frame(self.services.notices.leaving_room(frame), language);
        self.games.iter_mut().for_each(|hosted| hosted.follow_packs(&mut self.services));
        self.ui.theme = self.current.map_or(Theme::ARCADE, |index| self.games[index].theme());
        self.ui.rect(self.ui.screen, self.ui.theme.backdrop);
        let before = self.current;
        match self.current {
            Some(index) if !self.games[index].frame(&mut self.ui, &mut self.services) => {
                self.current = self.current.filter(|_| !self.has_launcher);
            }
            Some(_) => {}
            None => self.launcher(),
        }
        screens::fade_in(&mut self.ui, before);
        self.show_dialog();
        self.is_back_wanted = self.ui.is_back_wanted();
        if !self.has_launcher && self.ui.back() {
            self.services.effects.push(Effect::Leave);
        }
        if self.ui.prefs != self.given_prefs {
            self.sync_settings();
        }
        let keeping = self.keeping();
        self.services.notices.show(&mut self.ui, keeping);
        if let Some(is_full) = self.fullscreen.filter(|_| self.ui.key_pressed(Key::F11)) {
            self.services.effects.push(Effect::Fullscreen(!is_full));
        }
        self.ui.end_frame();
    }

    /// Pauses and saves the open game.
    pub fn pause(&mut self) {
        if let Some(index) = self.current {
            self.games[index].pause(&mut self.services);
        }
    }

    pub fn state(&self) -> Option<Value> {
        self.games[self.current?].state()
    }

    /// Whether Back would close a screen or pause a run, and not leave the arcade.
    pub fn can_go_back(&self) -> bool {
        let is_in_game =
            if self.has_launcher { self.current.is_some() } else { self.is_back_wanted };
        is_in_game || !self.services.dialogs.is_empty()
    }

    pub(super) fn today(&self) -> Day {
        Day::from_unix_seconds(self.services.unix_seconds)
    }

    fn count_streak(&mut self) {
        if !self.current.is_some_and(|index| self.games[index].is_playing()) {
            let records = Vec::from_iter(self.games.iter().map(|hosted| hosted.records()));
            self.services.streak = daily::streak(&records, self.today());
        }
    }

    fn launcher(&mut self) {
        let today = self.today();
        let games = &mut self.games;
        let entries = entries(games, today);
        let preview = |ui: &mut Ui, index: usize, rect| games[index].preview(ui, rect);
        match screens::launcher(&mut self.ui, &entries, self.services.streak, preview) {
            Some(LauncherChoice::Open(index)) => self.current = Some(index),
            Some(LauncherChoice::Continue(index)) => {
                self.current = Some(index);
                self.games[index].resume(&mut self.services);
            }
            Some(LauncherChoice::Daily(index)) => {
                let GameEntry { id, today: standing, .. } = entries[index];
                self.current = Some(index);
                let hosted = &mut self.games[index];
                if standing.best.is_some() && !standing.is_under_way {
                    hosted.host().ask(Request::OpenBoard(today));
                } else {
                    hosted.open(Opening::Run(Setup::daily(id, today)), &mut self.services);
                }
            }
            Some(LauncherChoice::Settings) => self.services.dialogs.push(Dialog::settings()),
            Some(LauncherChoice::BestScores) => {
                self.services
                    .dialogs
                    .extend(entries.first().map(|entry| Dialog::BestScores { game: entry.id }));
            }
            Some(LauncherChoice::Leave) => self.services.effects.push(Effect::Leave),
            None => {}
        }
    }
}

pub(super) fn entries(games: &mut [Box<dyn AnyGame>], today: Day) -> Vec<GameEntry> {
    let entry = |hosted: &mut Box<dyn AnyGame>| GameEntry {
        id: hosted.id(),
        actions: hosted.actions(),
        settings: hosted.settings(),
        board_name: hosted.board_name(),
        continues: hosted.host().continues.clone(),
        best: hosted
            .host()
            .records
            .iter()
            .filter(|run| run.counts() && !run.is_modded())
            .map(|run| run.score)
            .max(),
        today: hosted.standing_on(today),
    };
    games.iter_mut().map(entry).collect()
}
