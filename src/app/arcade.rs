//! The whole app as a function from input to a frame. It touches no window, clock or speaker.

use serde_json::Value;

use super::cabinet::Cabinet;
use super::carry::Errand;
use super::effect::Effect;
use super::launch::{Launch, LinkProblem};
use super::saves::{SettingsFile, Store};
use super::screens::{self, Dialog, GameEntry, LauncherChoice};
use super::shell::Shell;
use crate::games;
use crate::platform::{self, Key, Storage};
use crate::ui::{Frame, Language, Prefs, Theme, Ui};

pub struct Arcade {
    pub ui: Ui,
    pub shell: Shell,
    pub cabinets: Vec<Box<dyn Cabinet>>,
    /// The open game's index, or `None` for the launcher.
    pub current: Option<usize>,
    /// The page round the game wants silence, on top of the player's own settings.
    pub host_mutes: bool,
    /// The real state of the window, or `None` where it cannot fill the screen.
    pub fullscreen: Option<bool>,
    entropy: u64,
    /// Done once every game's code has come.
    pub waiting: Option<Errand>,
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
        let (dialogs, notices, effects) = Default::default();
        let store = Store::new(storage);
        let shell = Shell { store, dialogs, notices, effects, unix_seconds: now as u64 };
        let launch_language = launch.language;
        let mut arcade = Self {
            ui: Ui::default(),
            shell,
            cabinets: Vec::new(),
            entropy: now.to_bits(),
            waiting: None,
            current: None,
            host_mutes: false,
            fullscreen: Some(false),
            settings: SettingsFile::default(),
            given_prefs: Prefs::default(),
            has_warned_of_forgetting: false,
            device_language,
            launch_language,
        };
        arcade.sync();
        arcade.ui.use_language(arcade.language());
        arcade.install_games(if platform::IS_PAGE { 1 } else { usize::MAX });
        arcade.open(launch);
        arcade
    }

    fn install_games(&mut self, count: usize) {
        for make in games::makers().into_iter().take(count).skip(self.cabinets.len()) {
            let mut cabinet: Box<dyn Cabinet> = make();
            cabinet.load(&mut self.shell, self.entropy);
            self.cabinets.push(cabinet);
        }
    }

    /// Whether every game is here. In a page that has only the first, this sends for the others.
    pub fn has_every_game(&mut self) -> bool {
        platform::has_whole_code().then(|| self.install_games(usize::MAX)).is_some()
    }

    pub fn open(&mut self, launch: Launch) {
        if launch.game.as_ref().is_some_and(|game| self.index_of(game).is_none())
            && !self.has_every_game()
        {
            self.waiting = Some(Errand::Open(launch));
            return;
        }
        self.shell.dialogs.extend(launch.problem.map(Dialog::BadLink));
        let Some(game) = launch.game else { return };
        let Some(index) = self.index_of(&game) else {
            let problem = LinkProblem::Parameter("game".into(), game);
            return self.shell.dialogs.push(Dialog::BadLink(problem));
        };
        self.pause();
        self.current = Some(index);
        self.cabinets[index].open(launch.opening, &mut self.shell);
    }

    pub fn index_of(&self, game: &str) -> Option<usize> {
        self.cabinets.iter().position(|cabinet| cabinet.id() == game)
    }

    pub fn language(&self) -> Language {
        self.launch_language.or(self.ui.prefs.language).unwrap_or(self.device_language)
    }

    pub fn frame(&mut self, frame: Frame) {
        if let Some(errand) = self.waiting.take() {
            self.run_errand(errand);
        }
        if self.shell.store.storage.take_news() {
            self.sync();
        }
        let language = self.language();
        self.ui.begin_frame(frame, language);
        self.ui.theme = self.current.map_or(Theme::ARCADE, |index| self.cabinets[index].theme());
        self.ui.rect(self.ui.screen, self.ui.theme.backdrop);
        let before = self.current;
        match self.current {
            Some(index) if !self.cabinets[index].frame(&mut self.ui, &mut self.shell) => {
                self.current = None
            }
            Some(_) => {}
            None => self.launcher(),
        }
        screens::fade_in(&mut self.ui, before);
        self.show_dialog();
        if self.ui.prefs != self.given_prefs {
            self.sync_settings();
        }
        let keeping = self.keeping();
        self.shell.notices.show(&mut self.ui, keeping);
        if let Some(is_full) = self.fullscreen.filter(|_| self.ui.key_pressed(Key::F11)) {
            self.shell.effects.push(Effect::Fullscreen(!is_full));
        }
        self.ui.end_frame();
    }

    /// Pauses and saves the open game.
    pub fn pause(&mut self) {
        if let Some(index) = self.current {
            self.cabinets[index].pause(&mut self.shell);
        }
    }

    pub fn state(&self) -> Option<Value> {
        self.cabinets[self.current?].state()
    }

    /// Whether Back would close a screen or pause a run, and not leave the arcade.
    pub fn can_go_back(&self) -> bool {
        self.current.is_some() || !self.shell.dialogs.is_empty()
    }

    fn launcher(&mut self) {
        self.has_every_game();
        let cabinets = &mut self.cabinets;
        let entries = entries(cabinets);
        let preview = |ui: &mut Ui, index: usize, rect| cabinets[index].preview(ui, rect);
        match screens::launcher(&mut self.ui, &entries, preview) {
            Some(LauncherChoice::Open(index)) => self.current = Some(index),
            Some(LauncherChoice::Continue(index)) => {
                self.current = Some(index);
                self.cabinets[index].resume(&mut self.shell);
            }
            Some(LauncherChoice::Settings) => self.shell.dialogs.push(Dialog::settings()),
            Some(LauncherChoice::BestScores) => {
                self.shell
                    .dialogs
                    .extend(entries.first().map(|entry| Dialog::BestScores { game: entry.id }));
            }
            Some(LauncherChoice::Leave) => self.shell.effects.push(Effect::Leave),
            None => {}
        }
    }
}

pub(super) fn entries(cabinets: &mut [Box<dyn Cabinet>]) -> Vec<GameEntry> {
    let entry = |cabinet: &mut Box<dyn Cabinet>| GameEntry {
        id: cabinet.id(),
        actions: cabinet.actions(),
        board_name: cabinet.board_name(),
        continues: cabinet.host().continues.clone(),
        best: cabinet.host().records.iter().filter(|run| run.counts()).map(|run| run.score).max(),
    };
    cabinets.iter_mut().map(entry).collect()
}
