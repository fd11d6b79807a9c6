//! One game in the arcade, behind the face that the arcade knows every game by.

mod catching_up;
mod frame;
mod opening;
mod questions;
mod requests;
mod runs;

use serde_json::Value;

use super::cabinet::Cabinet;
use super::launch::Opening;
use super::saves::{GameSaves, Library};
use super::shell::Shell;
use crate::engine::{Game, Replay, ReplayError, Rng, Summary};
use crate::games::{self, ForEachGame, Host, HostOf, View};
use crate::ui::{Action, Rect, Theme, Ui};
use questions::Question;
use runs::Live;

impl ForEachGame for Box<dyn Cabinet> {
    fn of<V: View>() -> Self {
        Box::new(GameCabinet::<V> {
            view: V::default(),
            host: Host::default(),
            library: Library::default(),
            live: None,
            question: None,
        })
    }
}

struct GameCabinet<V: View> {
    view: V,
    host: HostOf<V>,
    library: Library<V>,
    /// `None` shows the title screen.
    live: Option<Live<V::Game>>,
    question: Option<Question<V::Game>>,
}

impl<V: View> GameCabinet<V> {
    /// Stores what the screens have chosen, and shows them what is kept.
    fn exchange_with_host(&mut self, shell: &mut Shell) {
        if self.host.profile != *self.library.profile() {
            self.library.keep_profile(&self.host.profile, &mut shell.store, shell.unix_seconds);
            self.host.profile = self.library.profile().clone();
        }
        self.host.unix_seconds = shell.unix_seconds;
        self.host();
    }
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
        if let Some(records) = self.library.take_records() {
            self.host.records = records;
        }
        self.host.continues = self.what_continues();
        &mut self.host
    }

    fn saves(&self) -> &dyn GameSaves {
        &self.library
    }

    fn saves_mut(&mut self) -> &mut dyn GameSaves {
        &mut self.library
    }

    fn board_name(&self) -> fn(&str) -> String {
        V::board_name
    }

    fn load(&mut self, shell: &mut Shell, entropy: u64) {
        self.host.seeds = Rng::stream(entropy, V::Game::ID, 0);
        self.host.last_id = shell.store.storage.fresh_id();
        self.sync(shell);
    }

    fn sync(&mut self, shell: &mut Shell) {
        self.save(shell);
        self.library.sync(&mut shell.store, shell.unix_seconds);
        self.catch_up(shell);
        self.exchange_with_host(shell);
    }

    fn open(&mut self, opening: Opening, shell: &mut Shell) {
        self.act_on(opening, shell);
    }

    fn open_file(&mut self, bytes: &[u8], shell: &mut Shell) -> bool {
        let is_ours = self.view.open_file(bytes, &mut self.host);
        if is_ours {
            self.put_away(shell);
        }
        is_ours
    }

    fn resume(&mut self, shell: &mut Shell) {
        match self.library.runs() {
            [] => {}
            [only] => self.take_up(only.clone(), shell),
            _ => self.question = Some(Question::Which),
        }
    }

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        self.view.preview(ui, rect);
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        self.exchange_with_host(shell);
        self.show_screen(ui, shell);
        self.keep_up(ui, shell);
        self.ask_question(ui, shell);
        let mut stays = true;
        for request in std::mem::take(&mut self.host.requests) {
            ui.animate();
            stays &= self.carry_out(request, shell);
        }
        if self.host.profile != *self.library.profile() {
            ui.animate();
            self.exchange_with_host(shell);
        }
        stays
    }

    fn pause(&mut self, shell: &mut Shell) {
        self.save(shell);
        if let Some(live) = &mut self.live {
            live.pause();
        }
    }

    fn save_now(&mut self, shell: &mut Shell) -> Option<u64> {
        self.save(shell);
        Some(self.live.as_ref()?.kept.as_ref()?.lineage.latest.id)
    }

    fn offers_link(&self) -> bool {
        self.live.is_none() && self.view.offers_link()
    }

    fn is_playing(&self) -> bool {
        self.live.as_ref().is_some_and(|live| !live.shows_results && !live.session.paused)
    }

    fn verify(&self, replay: &Replay) -> Result<Summary, ReplayError> {
        Ok(replay.verify::<V::Game>()?.summary())
    }

    fn state(&self) -> Option<Value> {
        self.live.as_ref().map(|live| games::state_of(live.session.game()))
    }

    #[cfg(test)]
    fn setup(&self) -> Option<&crate::engine::Setup> {
        Some(self.live.as_ref()?.session.run().setup())
    }

    #[cfg(test)]
    fn play_as(&mut self, bot: &str, steps: u64) {
        use crate::games::Headless;
        let session = &mut self.live.as_mut().expect("a run is open").session;
        let (_, make) = V::Game::BOTS.iter().find(|(name, _)| *name == bot).expect("it is listed");
        let mut bot = make(session.run().setup());
        for _ in 0..steps.min(V::Game::STEP_LIMIT) {
            if session.game().outcome().is_some() {
                break;
            }
            session.submit(bot.choose(session.game())).expect("a bot's move is legal");
            session.take_events();
        }
        session.paused = false;
        self.view.begin(session);
    }

    #[cfg(test)]
    fn follow(&mut self, script: &[&str]) {
        let session = &mut self.live.as_mut().expect("a run is open").session;
        let mut run = session.run().clone();
        script.iter().for_each(|line| drop(games::script::obey(&mut run, line)));
        *session = games::Session::new(run);
        self.view.begin(session);
    }

    fn scene_names(&self) -> Vec<&'static str> {
        V::SCENES.iter().map(|scene| scene.name).collect()
    }

    fn stage_scene(
        &mut self,
        name: &str,
        shell: &mut Shell,
    ) -> Option<(&'static [&'static str], f32)> {
        let scene = V::SCENES.iter().find(|scene| scene.name == name)?;
        if let Some(run) = (scene.run)() {
            self.begin(run, shell);
        }
        self.exchange_with_host(shell);
        (scene.adjust)(&mut self.view, &mut self.host);
        for record in std::mem::take(&mut self.host.records) {
            self.library.keep_record(record, &mut shell.store, shell.unix_seconds);
        }
        Some((scene.taps, scene.seconds))
    }
}
