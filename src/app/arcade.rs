//! The whole app as a function from input to a frame. It touches no window, clock or speaker.

use nanoserde::SerJson;
use serde_json::Value;

use super::cabinet::{Cabinet, PAUSE};
use super::effect::Effect;
use super::launch::{Launch, LinkProblem};
use super::screens::{self, Dialog, DialogContext, DialogEnd, GameEntry, LauncherChoice};
use super::shell::Shell;
use super::store::Store;
use crate::engine::envelope;
use crate::games;
use crate::platform::{self, Key, Storage};
use crate::ui::{Frame, Language, Prefs, Theme, Ui};

const SETTINGS: &str = "settings";

pub struct Arcade {
    pub ui: Ui,
    pub shell: Shell,
    pub cabinets: Vec<Box<dyn Cabinet>>,
    /// The open game's index, or `None` for the launcher.
    pub current: Option<usize>,
    /// The page round the game wants silence, on top of the player's own settings.
    pub host_mutes: bool,
    entropy: u64,
    /// Opens once its game's code has come.
    pub waiting: Option<Launch>,
    saved_prefs: Prefs,
    device_language: Language,
    /// Named by a flag or a link. It holds until the player picks one, and is not remembered.
    launch_language: Option<Language>,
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
        let mut shell = Shell { store, dialogs, notices, effects, unix_seconds: now as u64 };
        let prefs: Prefs = shell.store.load(SETTINGS, envelope::parse).unwrap_or_default();
        let mut ui = Ui::default();
        ui.prefs = prefs.clone();
        let launch_language = launch.language;
        let mut arcade = Self {
            ui,
            shell,
            cabinets: Vec::new(),
            entropy: now.to_bits(),
            waiting: None,
            current: None,
            host_mutes: false,
            saved_prefs: prefs,
            device_language,
            launch_language,
        };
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
            self.waiting = Some(launch);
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
        self.waiting.take().into_iter().for_each(|launch| self.open(launch));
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
        self.dialogs();
        self.shell.notices.show(&mut self.ui, self.shell.store.is_failing());
        if self.ui.key_pressed(Key::F11) {
            self.ui.prefs.fullscreen ^= true;
        }
        if self.ui.prefs != self.saved_prefs {
            self.saved_prefs = self.ui.prefs.clone();
            self.shell.store.save(SETTINGS, &self.saved_prefs.serialize_json());
        }
        self.ui.move_focus();
    }

    /// Pauses and saves the open game.
    pub fn pause(&mut self) {
        if let Some(index) = self.current {
            self.cabinets[index].pause(&mut self.shell);
        }
    }

    /// Saves the run on the screen, and names its game if it is one that is saved.
    pub fn save(&mut self) -> Option<&'static str> {
        let cabinet = &mut self.cabinets[self.current?];
        cabinet.save_now(&mut self.shell).then(|| cabinet.id())
    }

    pub fn state(&self) -> Option<Value> {
        self.cabinets[self.current?].state()
    }

    /// Takes the clipboard's text, or a chosen file's, for the dialog that asked for it.
    pub fn pasted(&mut self, text: String) {
        if let Some(&Dialog::Code { id, .. }) = self.shell.dialogs.last() {
            self.shell.dialogs.clear();
            self.answer(id, text);
        }
    }

    fn answer(&mut self, id: &str, text: String) {
        match self.current {
            Some(index) if id != screens::REPLAY_ANSWER => {
                self.cabinets[index].host().answers.insert(id.to_owned(), text);
            }
            _ => self.open(Launch::of_replay(&text)),
        }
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

    fn dialogs(&mut self) {
        let problems = self.shell.store.take_problems();
        self.shell.dialogs.extend(problems.into_iter().map(Dialog::Unreadable));
        let language = self.language();
        let Some(dialog) = self.shell.dialogs.last_mut() else { return };
        let games = entries(&mut self.cabinets);
        let records = match dialog {
            Dialog::BestScores { game } => games.iter().position(|entry| entry.id == *game),
            _ => None,
        };
        let records = records.map_or(&[][..], |index| &self.cabinets[index].host().records);
        let context = DialogContext {
            games: &games,
            open_game: self.current,
            records,
            language,
            pause: PAUSE,
        };
        let Some(end) = dialog.show(&mut self.ui, &context) else { return };
        self.ui.animate();
        match end {
            DialogEnd::Closed => drop(self.shell.dialogs.pop()),
            DialogEnd::Opens(dialog) => self.shell.dialogs.push(dialog),
            DialogEnd::Wants(effect) => self.shell.effects.push(effect),
            DialogEnd::ClosesWith(effect) => {
                self.shell.dialogs.pop();
                self.shell.effects.push(effect);
            }
            DialogEnd::PicksLanguage(language) => {
                (self.ui.prefs.language, self.launch_language) = (Some(language), None);
            }
            DialogEnd::Answers { id, text } => {
                self.shell.dialogs.clear();
                self.answer(id, text);
            }
        }
    }
}

impl Drop for Arcade {
    fn drop(&mut self) {
        // After a panic, the run may be half changed: the last autosave is the better one.
        if !std::thread::panicking() {
            self.pause();
        }
    }
}

fn entries(cabinets: &mut [Box<dyn Cabinet>]) -> Vec<GameEntry> {
    let entry = |cabinet: &mut Box<dyn Cabinet>| GameEntry {
        id: cabinet.id(),
        actions: cabinet.actions(),
        board_name: cabinet.board_name(),
        can_continue: cabinet.host().can_continue,
        best: cabinet.host().records.iter().filter(|run| run.counts()).map(|run| run.score).max(),
    };
    cabinets.iter_mut().map(entry).collect()
}
