//! What the player is asked before any run is lost, and which run to go on with.

use std::rc::Rc;

use super::HostedGame;
use crate::app::rival::Rival;
use crate::app::saves::SavedRun;
use crate::app::screens::{self, Dialog, Parting, PartingChoice, RunCard, RunChoice};
use crate::app::services::Services;
use crate::engine::{Game, Lineage, Run, Setup};
use crate::kit::View;
use crate::kit::career::{self, TRIAL};
use crate::kit::local_time;
use crate::ui::{Ui, tr};

pub enum Question<G: Game> {
    /// A new run waits for leave to replace its mode's. `restarts` gives up the one on the screen too.
    Replace {
        run: Box<Run<G>>,
        rival: Option<Rc<Rival>>,
        restarts: bool,
    },
    Which,
    /// The run that has this sitting.
    GiveUp(u64),
    /// The run on the screen has been played further in another copy too.
    TwoBranches,
    EndedElsewhere,
}

impl<V: View> HostedGame<V> {
    /// Starts a run, goes on with an unfinished one of the same set-up, or asks first.
    pub(super) fn start(&mut self, setup: Setup, restarts: bool, services: &mut Services) {
        let rival = self.rival_for(&setup);
        self.start_against(setup, rival, restarts, services);
    }

    pub(super) fn start_against(
        &mut self,
        setup: Setup,
        rival: Option<Rc<Rival>>,
        restarts: bool,
        services: &mut Services,
    ) {
        self.save(services);
        let Ok(run) = Run::start(self.dated(setup, restarts, services)) else {
            return services.dialogs.push(Dialog::Alert(tr!("cannot_start")));
        };
        let is_wanted = |saved: &SavedRun<V::Game>| {
            saved.run.setup() == run.setup() && (rival.is_none() || rival == saved.rival)
        };
        match self.in_the_way(&run, restarts) {
            Some(saved) if is_wanted(saved) && !restarts => self.take_up(saved.clone(), services),
            Some(_) => {
                self.question = Some(Question::Replace { run: Box::new(run), rival, restarts })
            }
            None => self.make_way_for(run, rival, restarts, services),
        }
    }

    fn in_the_way(&self, run: &Run<V::Game>, restarts: bool) -> Option<&SavedRun<V::Game>> {
        let mode = Some(career::mode_of(run)).filter(|&mode| mode != TRIAL)?;
        let stays = |saved: &&SavedRun<V::Game>| !(restarts && self.is_on_screen(&saved.lineage));
        // Trying a pack costs no run on the built-in content.
        let is_alike =
            |it: &&SavedRun<V::Game>| it.run.setup().is_modded() == run.setup().is_modded();
        let runs = self.library.runs().iter().filter(stays).filter(is_alike);
        runs.filter(|saved| saved.mode == mode && !saved.is_over())
            .min_by_key(|saved| saved.run.setup() != run.setup())
    }

    fn make_way_for(
        &mut self,
        run: Run<V::Game>,
        rival: Option<Rc<Rival>>,
        restarts: bool,
        services: &mut Services,
    ) {
        let mode = career::mode_of(&run);
        let goes = |saved: &&SavedRun<V::Game>| {
            saved.mode == mode && (saved.is_over() || mode == TRIAL)
                || restarts && self.is_on_screen(&saved.lineage)
        };
        let going = self.library.runs().iter().filter(goes).map(|saved| saved.lineage.clone());
        for lineage in Vec::from_iter(going) {
            self.end(&lineage, services);
        }
        self.begin(run, rival, services);
    }

    pub(super) fn unfinished_runs(&self) -> Vec<&SavedRun<V::Game>> {
        self.library.runs().iter().filter(|saved| !saved.is_over()).collect()
    }

    /// Results that were left open are offered only when nothing else is, and then only the latest.
    pub(super) fn runs_to_continue(&self) -> Vec<&SavedRun<V::Game>> {
        let mut runs = self.unfinished_runs();
        if runs.is_empty() && self.library.waiting().is_empty() {
            runs.extend(self.library.runs().iter().max_by_key(|saved| saved.lineage.unix_millis));
        }
        runs
    }

    /// What the Continue button says under its name.
    pub(super) fn what_continues(&self) -> Option<String> {
        match (&self.runs_to_continue()[..], self.library.waiting()) {
            ([], []) => None,
            ([only], []) => Some(RunCard::of::<V>(&only.run).line()),
            ([], [only]) => Self::obstacle(only).or_else(|| Some(RunCard::waiting(only).name)),
            (runs, waiting) => Some(tr!("runs.count", count = runs.len() + waiting.len())),
        }
    }

    pub(super) fn ask_question(&mut self, ui: &mut Ui, services: &mut Services) {
        let Some(question) = self.question.take() else { return };
        let before = std::mem::discriminant(&question);
        self.save(services);
        self.question = match question {
            Question::Replace { run, rival, restarts } => {
                self.ask_to_replace(ui, run, rival, restarts, services)
            }
            Question::Which => self.ask_which(ui, services),
            Question::GiveUp(sitting) => self.ask_to_give_up(ui, sitting, services),
            Question::TwoBranches => self.ask_which_branch(ui, services),
            Question::EndedElsewhere => self.ask_to_play_on(ui, services),
        };
        if self.question.as_ref().map(std::mem::discriminant) != Some(before) {
            ui.animate();
        }
    }

    fn ask_to_replace(
        &mut self,
        ui: &mut Ui,
        run: Box<Run<V::Game>>,
        rival: Option<Rc<Rival>>,
        restarts: bool,
        services: &mut Services,
    ) -> Option<Question<V::Game>> {
        let Some(old) = self.in_the_way(&run, restarts) else {
            self.make_way_for(*run, rival, restarts, services);
            return None;
        };
        let Some(choice) = screens::parting(ui, Parting::Replace, &card_of::<V>(old)) else {
            return Some(Question::Replace { run, rival, restarts });
        };
        match choice {
            PartingChoice::Cancel => {}
            PartingChoice::Continue => {
                self.take_up(old.clone(), services);
                if let Some(rival) = rival {
                    self.join_race(run.setup(), rival, services);
                }
            }
            PartingChoice::GiveUp => {
                self.end(&old.lineage.clone(), services);
                self.make_way_for(*run, rival, restarts, services);
            }
        }
        None
    }

    fn ask_which(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Question<V::Game>> {
        let runs = self.unfinished_runs();
        let waiting = self.library.waiting();
        let cards = runs.iter().map(|saved| card_of::<V>(saved));
        let cards = cards.chain(waiting.iter().map(Self::waiting_card));
        let cards = Some(Vec::from_iter(cards)).filter(|cards| !cards.is_empty())?;
        match screens::saved_runs(ui, &cards) {
            None => return Some(Question::Which),
            Some(RunChoice::Close) => {}
            Some(RunChoice::Continue(index)) if index >= runs.len() => {
                services.dialogs.push(Self::explain_waiting(&waiting[index - runs.len()]));
            }
            Some(RunChoice::GiveUp(index)) if index >= runs.len() => {
                return Some(Question::GiveUp(waiting[index - runs.len()].lineage.latest.id));
            }
            Some(RunChoice::Continue(index)) => self.take_up(runs[index].clone(), services),
            Some(RunChoice::GiveUp(index)) => {
                return Some(Question::GiveUp(runs[index].lineage.latest.id));
            }
        }
        None
    }

    fn ask_to_give_up(
        &mut self,
        ui: &mut Ui,
        sitting: u64,
        services: &mut Services,
    ) -> Option<Question<V::Game>> {
        let waiting = self.library.waiting().iter().find(|it| it.lineage.latest.id == sitting);
        let (card, lineage) = match waiting {
            Some(waiting) => (Self::waiting_card(waiting), &waiting.lineage),
            None => self.run_with(sitting).map(|saved| (card_of::<V>(saved), &saved.lineage))?,
        };
        match screens::parting(ui, Parting::GiveUp, &card) {
            None => return Some(Question::GiveUp(sitting)),
            Some(PartingChoice::GiveUp) => self.end(&lineage.clone(), services),
            Some(_) => {}
        }
        Some(Question::Which)
    }

    fn ask_which_branch(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
    ) -> Option<Question<V::Game>> {
        let here = self.run_with(self.kept()?.lineage.latest.id)?;
        let there = self.other_branches(&here.lineage).find(|saved| !saved.is_over())?;
        let Some(kept) = screens::two_branches(ui, [here, there].map(card_of::<V>)) else {
            return Some(Question::TwoBranches);
        };
        let dropped: Lineage = [there, here][kept?].lineage.clone();
        let chosen = [here, there][kept?].clone();
        self.end(&dropped, services);
        self.take_up(chosen, services);
        self.catch_up(services);
        None
    }

    fn ask_to_play_on(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
    ) -> Option<Question<V::Game>> {
        let here = self.run_with(self.kept()?.lineage.latest.id)?;
        match screens::parting(ui, Parting::EndedElsewhere, &card_of::<V>(here)) {
            None => return Some(Question::EndedElsewhere),
            Some(PartingChoice::GiveUp) => self.end(&here.lineage.clone(), services),
            Some(_) => {}
        }
        None
    }

    /// The run that this sitting left off at, or else one that went on from it.
    pub(super) fn run_with(&self, sitting: u64) -> Option<&SavedRun<V::Game>> {
        let runs = self.library.runs().iter().filter(|saved| saved.lineage.has_sitting(sitting));
        runs.min_by_key(|saved| saved.lineage.latest.id != sitting)
    }
}

fn card_of<V: View>(saved: &SavedRun<V::Game>) -> RunCard {
    let played = Some(saved.lineage.unix_millis / 1_000).filter(|&unix_seconds| unix_seconds > 0);
    RunCard { played: played.map(local_time), ..RunCard::of::<V>(&saved.run) }
}
