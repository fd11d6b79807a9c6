//! One game in the arcade, behind the face that the arcade knows every game by.

mod frame;
mod requests;
mod runs;

use serde_json::Value;

use super::cabinet::Cabinet;
use super::launch::Opening;
use super::screens::Dialog;
use super::shell::Shell;
use crate::engine::envelope;
use crate::engine::{Game, Replay, ReplayError, Rng, Run, Setup, Summary};
use crate::games::{self, ForEachGame, Headless, Host, Purpose, Request, Session, View};
use crate::ui::{Action, Rect, Theme, Ui, tr};
use runs::{Autosave, Live};

impl ForEachGame for Box<dyn Cabinet> {
    fn of<V: View>() -> Self {
        let (view, host) = Default::default();
        Box::new(GameCabinet::<V> { view, host, saved: None, live: None, replacing: None })
    }
}

struct GameCabinet<V: View> {
    view: V,
    host: Host,
    /// The run that Continue opens.
    saved: Option<Run<V::Game>>,
    /// `None` shows the title screen.
    live: Option<Live<V::Game>>,
    /// A new run that waits for the player's leave to replace the saved one.
    replacing: Option<Setup>,
}

impl<V: View> Cabinet for GameCabinet<V> {
    fn id(&self) -> &'static str {
        V::Game::ID
    }

    fn theme(&self) -> Theme {
        V::THEME
    }

    fn actions(&self) -> &'static [Action] {
        V::ACTIONS
    }

    fn host(&mut self) -> &mut Host {
        self.host.can_continue = self.saved.is_some();
        &mut self.host
    }

    fn board_name(&self) -> fn(&str) -> String {
        V::board_name
    }

    fn load(&mut self, shell: &mut Shell, entropy: u64) {
        let store = &mut shell.store;
        self.host.seeds = Rng::stream(entropy, V::Game::ID, 0);
        self.host.records =
            store.load(&Self::document("records"), envelope::parse).unwrap_or_default();
        self.host.shelf = store.load(&Self::document("shelf"), envelope::parse).unwrap_or_default();
        self.saved = store.load(&Self::document("run"), Run::from_payload);
    }

    fn open(&mut self, opening: Opening, shell: &mut Shell) {
        match opening {
            Opening::Title => {}
            Opening::Run(setup) if self.saved.as_ref().is_some_and(|run| *run.setup() == setup) => {
                self.resume(shell);
            }
            Opening::Run(setup) => drop(self.carry_out(Request::Start(setup), shell)),
            Opening::Addressed(mut setup) => {
                setup.options.retain(|name, _| V::Game::FLAGS.iter().any(|flag| flag.name == name));
                match V::Game::prepare(setup, Purpose::Play) {
                    Ok(setup) => self.open(Opening::Run(setup), shell),
                    Err(cause) => {
                        shell.dialogs.push(Dialog::Alert(tr!("cannot_start", cause = cause)))
                    }
                }
            }
            Opening::Resume => {
                self.resume(shell);
                if V::Game::TICKING.is_some() {
                    self.pause(shell);
                }
            }
            Opening::Replay(replay) => self.watch(&replay, shell),
            Opening::Link { kind, code } => {
                self.put_away(shell);
                self.host.answers.insert(kind, code);
            }
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        if let Some(run) = self.saved.take() {
            let autosave = Autosave::just_saved(run.steps());
            self.play(run, Some(autosave), shell);
        }
    }

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        self.view.preview(ui, rect);
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        self.host().unix_seconds = shell.unix_seconds;
        self.show_screen(ui, shell);
        self.keep_up(ui, shell);
        self.confirm_replacing(ui, shell);
        let mut stays = true;
        for request in std::mem::take(&mut self.host.requests) {
            ui.animate();
            stays &= self.carry_out(request, shell);
        }
        stays
    }

    fn pause(&mut self, shell: &mut Shell) {
        self.save(shell);
        if let Some(live) = &mut self.live {
            live.shows_results = live.results.is_some();
            live.session.paused = live.results.is_none() && !live.session.is_watching();
        }
    }

    fn save_now(&mut self, shell: &mut Shell) -> bool {
        self.save(shell);
        matches!(self.live, Some(Live { autosave: Some(_), results: None, .. }))
    }

    fn verify(&self, replay: &Replay) -> Result<Summary, ReplayError> {
        Ok(replay.verify::<V::Game>()?.summary())
    }

    fn state(&self) -> Option<Value> {
        self.live.as_ref().map(|live| games::state_of(live.session.game()))
    }

    fn scene_names(&self) -> Vec<&'static str> {
        V::SCENES.iter().map(|scene| scene.name).collect()
    }

    fn stage_scene(&mut self, name: &str) -> Option<(&'static [&'static str], f32)> {
        let scene = V::SCENES.iter().find(|scene| scene.name == name)?;
        if let Some(run) = (scene.run)() {
            if run.game().outcome().is_some() {
                self.host.ask(Request::ShowResults);
            }
            self.show(Session::new(run), Some(Autosave::default()));
        }
        (scene.adjust)(&mut self.view, &mut self.host);
        Some((scene.taps, scene.seconds))
    }
}
