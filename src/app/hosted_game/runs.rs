//! The life of a run: starting it, saving it as it goes, putting it away and recording its end.

use std::rc::Rc;

use serde_json::json;

use super::HostedGame;
use super::catching_up::Branches;
use crate::app::effect::Effect;
use crate::app::rival::Rival;
use crate::app::saves::SavedRun;
use crate::app::screens::{PauseMenu, ReplayBar, Results};
use crate::app::services::Services;
use crate::engine::{Game, Lineage, Record, Run, Sitting};
use crate::kit::career::{self, TRIAL};
use crate::kit::{Session, View};
use crate::ui::{Ui, tr};

const AUTOSAVE_SECONDS: f32 = 2.0;

/// The run on the screen.
pub struct Live<G: Game> {
    pub session: Session<G>,
    /// `None` for a replay, which earns and teaches nothing.
    pub kept: Option<Kept>,
    pub replay_bar: ReplayBar,
    pub pause: PauseMenu,
    /// Set once the run has ended and been recorded.
    pub results: Option<Results>,
    pub shows_results: bool,
}

/// How the player's own run stands in the library.
pub struct Kept {
    pub lineage: Lineage,
    pub mode: &'static str,
    pub branches: Branches,
    pub rival: Option<Rc<Rival>>,
    /// It enters the lineage with the first step, so that looking at a run makes no branch of it.
    sitting_id: u64,
    unsaved_seconds: f32,
}

impl Kept {
    pub fn with<G: career::Career>(&self, run: &Run<G>) -> SavedRun<G> {
        let lineage = self.lineage.clone();
        SavedRun { run: run.clone(), lineage, mode: self.mode, rival: self.rival.clone() }
    }
}

impl<G: Game> Live<G> {
    pub fn pause(&mut self) {
        self.shows_results = self.results.is_some();
        self.session.paused = self.results.is_none() && !self.session.is_watching();
    }

    /// A game without a clock waits by itself.
    pub fn pause_if_ticking(&mut self) {
        if G::TICKING.is_some() {
            self.pause();
        }
    }
}

impl<V: View> HostedGame<V> {
    /// Keeps a run that has not been kept before, and shows it.
    pub(super) fn begin(
        &mut self,
        run: Run<V::Game>,
        rival: Option<Rc<Rival>>,
        services: &mut Services,
    ) {
        self.put_away(services);
        let sitting = Sitting { id: services.store.storage.fresh_id(), steps: run.steps() };
        let lineage = Lineage::new(sitting, self.library.next_millis(services.unix_seconds));
        let saved = SavedRun { mode: career::mode_of(&run), run, lineage, rival };
        self.library.keep_run(saved.clone(), &mut services.store, services.unix_seconds);
        announce_start(&saved, services);
        self.show_saved(saved, sitting.id, services);
    }

    /// Goes on with a kept run, or shows its results again.
    pub(super) fn take_up(&mut self, saved: SavedRun<V::Game>, services: &mut Services) {
        if self.is_on_screen(&saved.lineage) {
            return;
        }
        self.put_away(services);
        announce_start(&saved, services);
        self.show_saved(saved, services.store.storage.fresh_id(), services);
    }

    pub(super) fn show_saved(
        &mut self,
        saved: SavedRun<V::Game>,
        sitting_id: u64,
        services: &Services,
    ) {
        let results = saved.is_over().then(|| self.results_of(&saved, services));
        let SavedRun { run, lineage, mode, rival } = saved;
        let branches = self.branches_of(&lineage);
        let kept = Kept { lineage, mode, branches, rival, sitting_id, unsaved_seconds: 0.0 };
        self.offer = None;
        self.show(Session::new(run), Some(kept), results);
    }

    pub(super) fn show(
        &mut self,
        session: Session<V::Game>,
        kept: Option<Kept>,
        results: Option<Results>,
    ) {
        self.view.begin(&session);
        self.question = None;
        self.board.take_if(|_| kept.is_some());
        self.cover_board(true);
        self.live = Some(Live {
            session,
            kept,
            replay_bar: ReplayBar::default(),
            pause: PauseMenu::default(),
            shows_results: results.is_some(),
            results,
        });
    }

    pub(super) fn kept(&self) -> Option<&Kept> {
        self.live.as_ref()?.kept.as_ref()
    }

    pub(super) fn is_on_screen(&self, lineage: &Lineage) -> bool {
        self.kept().is_some_and(|kept| kept.lineage == *lineage)
    }

    /// Closes the run on the screen. Continue has it, unless it is over or was only a trial.
    pub(super) fn put_away(&mut self, services: &mut Services) {
        self.save(services);
        self.cover_board(false);
        let closed = self.under_replay.take().or(self.live.take());
        let Some(Live { session, kept: Some(kept), .. }) = closed else { return };
        if session.game().outcome().is_some() || kept.mode == TRIAL {
            self.end(&kept.lineage, services);
        }
    }

    /// Is done with a run for good, and records its score.
    pub(super) fn end(&mut self, lineage: &Lineage, services: &mut Services) {
        if self.is_on_screen(lineage) {
            self.live = None;
        }
        self.library.end_run(lineage, &mut services.store, services.unix_seconds);
    }

    pub(super) fn save(&mut self, services: &mut Services) {
        let Some(Live { session, kept: Some(kept), .. }) = &self.live else { return };
        if session.run().steps() != kept.lineage.latest.steps {
            self.store_run(services);
        }
    }

    pub(super) fn store_run(&mut self, services: &mut Services) {
        let Some(Live { session, kept: Some(kept), .. }) = &mut self.live else { return };
        let sitting = Sitting { id: kept.sitting_id, steps: session.run().steps() };
        kept.lineage.advance(sitting, self.library.next_millis(services.unix_seconds));
        kept.unsaved_seconds = 0.0;
        self.library.keep_run(kept.with(session.run()), &mut services.store, services.unix_seconds);
    }

    /// Saves the run if that is due, or records it if it has just ended.
    pub(super) fn keep_up(&mut self, ui: &mut Ui, services: &mut Services) {
        let Some(live) = self.live.as_mut().filter(|live| live.results.is_none()) else { return };
        if live.session.game().outcome().is_some() {
            return self.finish(services);
        }
        let steps = live.session.run().steps();
        let Some(kept) = live.kept.as_mut().filter(|kept| kept.lineage.latest.steps != steps)
        else {
            return;
        };
        kept.unsaved_seconds += ui.dt;
        // A sitting's first step is saved at once: from then on, another copy knows that it is being played.
        let is_first_step = kept.lineage.latest.id != kept.sitting_id;
        let has_stopped = V::Game::TICKING.is_none() || !live.session.game().clock_runs();
        if has_stopped || is_first_step || kept.unsaved_seconds >= AUTOSAVE_SECONDS {
            self.save(services);
            self.catch_up(services);
        } else {
            // An edit made while the clock stands still must reach storage too.
            ui.keep_awake();
        }
    }

    fn finish(&mut self, services: &mut Services) {
        self.save(services);
        let Some(Live { session, kept, .. }) = &self.live else { return };
        let run = session.run();
        let game = run.game();
        let results = match kept {
            Some(kept) => {
                let outcome = game.outcome().map(|outcome| outcome.name());
                let event = json!({"type": "gameover", "game": V::Game::ID, "score": game.score(), "total": game.total(), "outcome": outcome});
                services.effects.push(Effect::Announce(event));
                self.results_of(&kept.with(run), services)
            }
            None => {
                let best =
                    career::record_of(run, 0).and_then(|record| self.host.best(&record.board));
                Results::new(game.total(), best, false, run.setup().practice)
            }
        };
        if let Some(live) = &mut self.live {
            live.results = Some(results);
        }
    }

    fn results_of(&self, saved: &SavedRun<V::Game>, services: &Services) -> Results {
        let score = saved.run.game().total();
        let Some(own) = saved.record(services.unix_seconds) else {
            return Results::new(score, None, false, false);
        };
        let is_rival = |other: &&Record| other.board == own.board && other.id != own.id;
        let rivals = self.library.records().iter().filter(is_rival);
        let best = rivals.filter(|other| other.counts()).map(|other| other.score).max();
        let mut results = Results::new(score, best, own.counts(), own.practice);
        results.record_id = Some(own.id);
        results
    }
}

fn announce_start<G: career::Career>(saved: &SavedRun<G>, services: &mut Services) {
    if !saved.is_over() {
        if let Some(names) = saved.run.setup().pack_names() {
            services.notices.toast(tr!("mods.label", names = names));
        }
        let event = json!({"type": "start", "game": G::ID, "seed": saved.run.setup().seed});
        services.effects.push(Effect::Announce(event));
    }
}
