//! The life of a run: starting it, saving it as it goes, putting it away and recording its end.

use serde_json::json;

use super::GameCabinet;
use crate::app::effect::Effect;
use crate::app::records;
use crate::app::screens::{Dialog, PauseMenu, ReplayBar, Results};
use crate::app::shell::Shell;
use crate::engine::{Game, Record, Replay, Run, Setup};
use crate::games::{self, Session, View};
use crate::ui::{Ui, tr};

const AUTOSAVE_SECONDS: f32 = 2.0;

/// The run on the screen.
pub struct Live<G: Game> {
    pub session: Session<G>,
    /// `None` for a run that is never saved.
    pub autosave: Option<Autosave>,
    pub replay_bar: ReplayBar,
    pub pause: PauseMenu,
    /// Set once the run has ended and been recorded.
    pub results: Option<Results>,
    pub shows_results: bool,
}

#[derive(Default)]
pub struct Autosave {
    steps: Option<u64>,
    age_seconds: f32,
}

impl Autosave {
    pub fn just_saved(steps: u64) -> Self {
        Self { steps: Some(steps), age_seconds: 0.0 }
    }
}

impl<V: View> GameCabinet<V> {
    pub(super) fn document(kind: &str) -> String {
        format!("{}-{kind}", V::Game::ID)
    }

    pub(super) fn show(&mut self, session: Session<V::Game>, autosave: Option<Autosave>) {
        self.view.begin(&session);
        let (replay_bar, pause, results, shows_results) = Default::default();
        self.live = Some(Live { session, autosave, replay_bar, pause, results, shows_results });
    }

    pub(super) fn start(&mut self, setup: Setup, autosave: Option<Autosave>, shell: &mut Shell) {
        match Run::start(setup) {
            Ok(run) => self.play(run, autosave, shell),
            Err(cause) => shell.dialogs.push(Dialog::Alert(tr!("cannot_start", cause = cause))),
        }
    }

    pub(super) fn play(
        &mut self,
        run: Run<V::Game>,
        autosave: Option<Autosave>,
        shell: &mut Shell,
    ) {
        self.put_away(shell);
        let event = json!({"type": "start", "game": V::Game::ID, "seed": run.setup().seed});
        shell.effects.push(Effect::Announce(event));
        if autosave.is_some() {
            self.saved = None;
        }
        self.show(Session::new(run), autosave);
    }

    pub(super) fn watch(&mut self, replay: &Replay, shell: &mut Shell) {
        match Session::watch(replay) {
            Ok(session) => {
                self.put_away(shell);
                self.show(session, None);
            }
            Err(error) => shell.dialogs.push(Dialog::Alert(games::replay_problem(&error))),
        }
    }

    /// Closes the run on the screen, keeping it for Continue if it is unfinished.
    pub(super) fn put_away(&mut self, shell: &mut Shell) {
        self.save(shell);
        if let Some(live) =
            self.live.take().filter(|live| live.autosave.is_some() && live.results.is_none())
        {
            self.saved = Some(live.session.run().clone());
        }
    }

    pub(super) fn save(&mut self, shell: &mut Shell) {
        if let Some(Live { session, autosave: Some(autosave), results: None, .. }) = &mut self.live
            && autosave.steps != Some(session.run().steps())
        {
            *autosave = Autosave::just_saved(session.run().steps());
            shell.store.save(&Self::document("run"), &session.run().to_payload());
        }
    }

    /// Saves the run if that is due, or records it if it has just ended.
    pub(super) fn keep_up(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(live) = self.live.as_mut().filter(|live| live.results.is_none()) else { return };
        if live.session.game().outcome().is_some() {
            return self.finish(shell);
        }
        let Some(autosave) = &mut live.autosave else { return };
        autosave.age_seconds += ui.dt;
        if V::Game::TICKING.is_none()
            || autosave.age_seconds >= AUTOSAVE_SECONDS
            || autosave.steps.is_none()
        {
            self.save(shell);
        } else if autosave.steps != Some(live.session.run().steps()) {
            // An edit made while the clock stands still must reach storage too.
            ui.keep_awake();
        }
    }

    fn finish(&mut self, shell: &mut Shell) {
        let Some(live) = &mut self.live else { return };
        let (run, played) = (live.session.run(), !live.session.is_watching());
        let game = run.game();
        let record = Record::of(run, shell.unix_seconds).filter(|_| played);
        let best = game.board().and_then(|board| self.host.best(&board));
        let counts = record.as_ref().is_some_and(Record::counts);
        live.results = Some(Results::new(game.score(), best, counts, run.setup().practice));
        if played {
            let outcome = game.outcome().map(|outcome| outcome.name());
            let event = json!({"type": "gameover", "game": V::Game::ID, "score": game.score(), "outcome": outcome});
            shell.effects.push(Effect::Announce(event));
        }
        let (detail, was_saved) = (V::detail(game), live.autosave.is_some());
        if let Some(record) = record {
            self.add_record(Record { detail, ..record }, shell);
        }
        if was_saved {
            shell.store.delete(&Self::document("run"));
        }
    }

    pub(super) fn add_record(&mut self, record: Record, shell: &mut Shell) {
        let add = |known: &mut Vec<Record>| records::add(known, record.clone());
        shell.store.update(&Self::document("records"), &mut self.host.records, add);
    }
}
