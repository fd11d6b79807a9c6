//! One game in the arcade: which of its screens is up, its run, its autosave and its records.

use serde_json::{Value, json};

use super::cabinet::{Cabinet, PAUSE};
use super::effect::Effect;
use super::launch::Opening;
use super::records;
use super::screens::{self, Dialog, PauseChoice, ReplayBar, Results, ResultsChoice, TextEntry};
use super::shell::Shell;
use crate::engine::envelope;
use crate::engine::{Game, Record, Replay, ReplayError, Rng, Run, Setup, Summary};
use crate::games::{self, ForEachGame, Headless, Host, Purpose, Request, Session, View};
use crate::ui::{Action, Button, Rect, Theme, Ui, tr};

const AUTOSAVE_SECONDS: f32 = 2.0;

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

struct Live<G: Game> {
    session: Session<G>,
    /// `None` for a run that is never saved.
    autosave: Option<Autosave>,
    replay_bar: ReplayBar,
    /// Set once the run has ended and been recorded.
    results: Option<Results>,
    shows_results: bool,
}

#[derive(Default)]
struct Autosave {
    steps: Option<u64>,
    age_seconds: f32,
}

impl<V: View> GameCabinet<V> {
    fn document(kind: &str) -> String {
        format!("{}-{kind}", V::Game::ID)
    }

    fn show(&mut self, session: Session<V::Game>, autosave: Option<Autosave>) {
        self.view.begin(&session);
        let replay_bar = ReplayBar::default();
        self.live =
            Some(Live { session, autosave, replay_bar, results: None, shows_results: false });
    }

    fn start(&mut self, setup: Setup, autosave: Option<Autosave>, shell: &mut Shell) {
        match Run::start(setup) {
            Ok(run) => self.play(run, autosave, shell),
            Err(cause) => shell.dialogs.push(Dialog::Alert(tr!("cannot_start", cause = cause))),
        }
    }

    fn play(&mut self, run: Run<V::Game>, autosave: Option<Autosave>, shell: &mut Shell) {
        self.put_away(shell);
        let event = json!({"type": "start", "game": V::Game::ID, "seed": run.setup().seed});
        shell.effects.push(Effect::Announce(event));
        if autosave.is_some() {
            self.saved = None;
        }
        self.show(Session::new(run), autosave);
    }

    fn watch(&mut self, replay: &Replay, shell: &mut Shell) {
        match Session::watch(replay) {
            Ok(session) => {
                self.put_away(shell);
                self.show(session, None);
            }
            Err(error) => shell.dialogs.push(Dialog::Alert(games::replay_problem(&error))),
        }
    }

    /// Closes the run on the screen, keeping it for Continue if it is unfinished.
    fn put_away(&mut self, shell: &mut Shell) {
        self.save(shell);
        if let Some(live) =
            self.live.take().filter(|live| live.autosave.is_some() && live.results.is_none())
        {
            self.saved = Some(live.session.run().clone());
        }
    }

    fn save(&mut self, shell: &mut Shell) {
        if let Some(Live { session, autosave: Some(autosave), results: None, .. }) = &mut self.live
            && autosave.steps != Some(session.run().steps())
        {
            *autosave = Autosave { steps: Some(session.run().steps()), age_seconds: 0.0 };
            shell.store.save(&Self::document("run"), &session.run().to_payload());
        }
    }

    /// Saves the run if that is due, or records it if it has just ended.
    fn keep_up(&mut self, ui: &mut Ui, shell: &mut Shell) {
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

    fn add_record(&mut self, record: Record, shell: &mut Shell) {
        let add = |known: &mut Vec<Record>| records::add(known, record.clone());
        shell.store.update(&Self::document("records"), &mut self.host.records, add);
    }

    fn title_frame(&mut self, ui: &mut Ui) {
        self.view.title(ui, &mut self.host);
        if ui.back() {
            self.host.ask(Request::Leave);
        }
    }

    fn run_frame(&mut self, ui: &mut Ui) {
        let Self { view, host, live: Some(live), .. } = self else { return self.title_frame(ui) };
        let session = &mut live.session;
        if let Some(results) = live.results.as_mut().filter(|_| live.shows_results) {
            let (run, saved) = (session.run(), live.autosave.is_some() || session.is_watching());
            let mut rematches = V::rematches(run, host.fresh_seed());
            let labels: Vec<_> = rematches.iter().map(|(label, _)| label.clone()).collect();
            let verdict = V::verdict(run.game());
            let body = |ui: &mut Ui, area| view.results(ui, area, run, host);
            let request = match results.show(ui, &verdict, &labels, body) {
                None => return,
                Some(ResultsChoice::Rematch(index)) if saved => {
                    Request::Start(rematches.remove(index).1)
                }
                Some(ResultsChoice::Rematch(index)) => Request::TryOut(rematches.remove(index).1),
                Some(ResultsChoice::Watch) => Request::Watch(run.replay()),
                Some(ResultsChoice::Share) => {
                    Request::Share { kind: "replay", code: run.replay().to_code() }
                }
                Some(ResultsChoice::Leave) => Request::Leave,
            };
            return host.ask(request);
        }
        if session.is_watching() {
            let done = session.advance_replay(ui.dt * live.replay_bar.speed());
            view.play(ui, session, host);
            if live.replay_bar.show(ui, done) {
                host.ask(Request::Leave);
            }
        } else if session.paused {
            ui.frozen(|ui| view.play(ui, session, host));
            let rows = view.pause_row_count();
            match screens::pause_menu(ui, rows, PAUSE, |ui, rows| view.pause_rows(ui, rows, host)) {
                Some(PauseChoice::Resume) => session.paused = false,
                Some(PauseChoice::Settings) => host.ask(Request::OpenSettings),
                Some(PauseChoice::Leave) => host.ask(Request::Leave),
                None => {}
            }
        } else {
            view.play(ui, session, host);
            if ui.back() || ui.pressed(PAUSE) || ui.focus_lost() && V::Game::TICKING.is_some() {
                host.ask(Request::Pause);
            }
        }
    }

    fn confirm_replacing(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.replacing.is_some() {
            let yes = Button::new(tr!("replace.yes")).primary();
            if let Some(agreed) =
                ui.confirm("replace", &tr!("replace.title"), &tr!("replace.question"), yes)
                && let Some(setup) = self.replacing.take().filter(|_| agreed)
            {
                self.start(setup, Some(Autosave::default()), shell);
            }
        }
    }

    /// Whether the player stays in this game.
    fn carry_out(&mut self, request: Request, shell: &mut Shell) -> bool {
        let game = V::Game::ID;
        match request {
            Request::Start(setup) if self.saved.is_some() => self.replacing = Some(setup),
            Request::Start(setup) => self.start(setup, Some(Autosave::default()), shell),
            Request::TryOut(setup) => self.start(setup, None, shell),
            Request::Continue => self.resume(shell),
            Request::Watch(replay) => self.watch(&replay, shell),
            Request::Pause => self.pause(shell),
            Request::ShowResults => {
                self.live.iter_mut().for_each(|live| live.shows_results = live.results.is_some())
            }
            Request::Leave if self.live.is_none() => return false,
            Request::Leave => self.put_away(shell),
            Request::OpenSettings => shell.dialogs.push(Dialog::settings()),
            Request::OpenBestScores => shell.dialogs.push(Dialog::BestScores { game }),
            Request::AddRecord(record) => self.add_record(record, shell),
            Request::Keep { key, value } => {
                shell.store.update(&Self::document("shelf"), &mut self.host.shelf, |shelf| {
                    shelf.remove(&key);
                    shelf.extend(value.clone().map(|value| (key.clone(), value)));
                });
            }
            Request::Toast(text) => shell.notices.toast(text),
            Request::Alert(text) => shell.dialogs.push(Dialog::Alert(text)),
            Request::AskText { id, prompt, initial } => {
                shell.dialogs.push(Dialog::Text { id, entry: TextEntry::new(prompt, initial) });
            }
            Request::AskCode { id, prompt } => shell.dialogs.push(Dialog::Code { id, prompt }),
            Request::Share { kind, code } => shell.dialogs.push(Dialog::Share { game, kind, code }),
            Request::ExportFile { name, bytes } => {
                shell.effects.push(Effect::ExportFile { name, bytes })
            }
            Request::ExportPicture { name, picture } => {
                shell.effects.push(Effect::ExportPicture { name, picture })
            }
        }
        true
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
            let autosave = Autosave { steps: Some(run.steps()), age_seconds: 0.0 };
            self.play(run, Some(autosave), shell);
        }
    }

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        self.view.preview(ui, rect);
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        self.host().unix_seconds = shell.unix_seconds;
        self.run_frame(ui);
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
