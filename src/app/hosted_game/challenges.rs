//! A run to beat: playing it again to prove its score, offering it on a card, and racing it.

use std::rc::Rc;

use super::HostedGame;
use super::sending::share;
use crate::app::challenge::Challenge;
use crate::app::rival::Rival;
use crate::app::screens::{self, BoardScreen, CardChoice, ChallengeCard, Dialog, SharedRun};
use crate::app::services::Services;
use crate::engine::{Game, Record, ReplayError, Setup, Verification};
use crate::kit::{View, career, in_this_frame, replay_problem, steps_a_piece};
use crate::ui::{Ui, tr};

/// What follows once the run is proved.
pub enum Intent {
    Card,
    /// Against the run of this name.
    Race(String),
    /// As the player's own, which has this stamp.
    Share(u32),
}

pub struct Offer<V: View> {
    pub challenge: Challenge,
    intent: Intent,
    verification: Verification<V::Game>,
    rival: Rival,
    /// Set once the run is proved.
    card: Option<ChallengeCard>,
    has_opened_board: bool,
}

impl<V: View> Offer<V> {
    pub fn has_card(&self) -> bool {
        matches!(self.intent, Intent::Card)
    }

    /// Plays on for as long as one frame allows, and tells whether the run is at its end.
    fn advance(&mut self) -> Result<bool, ReplayError> {
        let mut is_done = Ok(false);
        in_this_frame(|| {
            (0..steps_a_piece::<V::Game>()).any(|_| {
                is_done = self.verification.advance(1);
                let run = &self.verification.run;
                self.rival.note(V::milestone(run), run.game().total());
                is_done != Ok(false)
            })
        });
        is_done
    }

    fn share_checked(&self) -> f32 {
        self.verification.run.steps() as f32 / self.verification.total_steps().max(1) as f32
    }
}

impl<V: View> HostedGame<V> {
    pub(super) fn take_on(
        &mut self,
        challenge: Challenge,
        intent: Intent,
        services: &mut Services,
    ) {
        match challenge.replay.verification() {
            Ok(verification) => {
                let rival = Rival::default();
                self.offer = Some(Offer {
                    challenge,
                    intent,
                    verification,
                    rival,
                    card: None,
                    has_opened_board: false,
                });
            }
            Err(error) => services.dialogs.push(Dialog::Alert(replay_problem(&error))),
        }
    }

    /// It waits out of sight under its own replay, its board, and the question that beating it may raise.
    pub(super) fn show_offer(&mut self, ui: &mut Ui, services: &mut Services) {
        let is_watching = self.live.as_ref().is_some_and(|live| live.session.is_watching());
        let is_under_board =
            self.offer.as_ref().is_some_and(|it| it.has_opened_board) && self.board.is_some();
        let is_covered = self.question.is_some() || is_under_board || is_watching;
        let Some(mut offer) = self.offer.take_if(|it| it.card.is_none() || !is_covered) else {
            return;
        };
        if offer.card.is_none() {
            ui.animate();
            match offer.advance() {
                Err(error) => return services.dialogs.push(Dialog::Alert(replay_problem(&error))),
                Ok(false) => {
                    let is_closed = screens::checking(ui, offer.share_checked());
                    return self.offer = (!is_closed).then_some(offer);
                }
                Ok(true) => {}
            }
            if let Intent::Race(name) = offer.intent {
                let is_theirs = |record: &Record| record.friend.as_ref() == Some(&name);
                let is_friend = self.library.records().iter().any(is_theirs);
                (offer.rival.name, offer.rival.is_friend) = (name, is_friend);
                return self.race(&offer.challenge.replay.setup, offer.rival, services);
            }
            if let Intent::Share(stamp) = offer.intent {
                return share::<V>(ui, &offer.verification.run, Some(stamp), None, services);
            }
            offer.card = Some(self.receive(&mut offer, services));
        }
        let Some(choice) = offer.card.as_ref().and_then(|card| card.show(ui)) else {
            return self.offer = Some(offer);
        };
        ui.animate();
        let replay = offer.challenge.replay.clone();
        let rival = offer.rival.clone();
        offer.has_opened_board = matches!(choice, CardChoice::Board);
        self.offer = (!matches!(choice, CardChoice::Close)).then_some(offer);
        match choice {
            CardChoice::Close => {}
            CardChoice::Board => self.board = replay.setup.daily.map(BoardScreen::new),
            CardChoice::Watch => self.watch_run_of(rival.name, &replay, services),
            CardChoice::Beat => self.race(&replay.setup, rival, services),
        }
    }

    /// Puts a friend's daily run on its day's board, and words the card.
    fn receive(&mut self, offer: &mut Offer<V>, services: &mut Services) -> ChallengeCard {
        let Offer { challenge, verification: Verification { run, .. }, rival, .. } = offer;
        let record = career::record_of(run, services.unix_seconds);
        let (best, is_own) = own_results(challenge, record.as_ref(), self.library.records());
        let name = challenge.sender.as_ref().map(|it| it.name.clone()).filter(|it| !it.is_empty());
        if !is_own {
            rival.name = name.unwrap_or_else(|| tr!("challenge.a_friend"));
            rival.is_friend = true;
        }
        let record = record.filter(|record| !is_own && record.daily.is_some());
        let is_on_board = record.is_some();
        if let Some(record) =
            record.and_then(|it| challenge.new_record(&it, &rival.name, self.library.records()))
        {
            self.library.keep_record(record, &mut services.store, services.unix_seconds);
        }
        ChallengeCard {
            name: rival.name.clone(),
            run: SharedRun::of::<V>(run),
            best,
            is_on_board,
            is_past: run.setup().daily.is_some_and(|day| day != self.host.today()),
        }
    }

    fn race(&mut self, setup: &Setup, rival: Rival, services: &mut Services) {
        // The date decides for a daily run. Any other is practice if the player has seen its seed.
        let practice = setup.daily.is_none() && rival.name.is_empty();
        self.start_against(
            Setup { practice, ..setup.clone() },
            Some(rival.into()),
            false,
            services,
        );
    }

    /// The rival of the run or the challenge on the screen, if this set-up plays that game.
    pub(super) fn rival_for(&self, setup: &Setup) -> Option<Rc<Rival>> {
        let live = self.live.as_ref().filter(|it| it.session.run().setup().starts_like(setup))?;
        match &live.kept {
            Some(kept) => kept.rival.clone(),
            None => self.offer.as_ref().map(|offer| offer.rival.clone().into()),
        }
    }

    /// Sets a rival beside a run that is under way, if it is the run that the rival played.
    pub(super) fn join_race(&mut self, setup: &Setup, rival: Rc<Rival>, services: &mut Services) {
        let live = self.live.as_mut().filter(|it| it.session.run().setup().starts_like(setup));
        if let Some(kept) = live.and_then(|live| live.kept.as_mut()) {
            kept.rival = Some(rival);
            self.store_run(services);
        }
    }
}

/// The player's best score in the same game, and whether the run is their own.
fn own_results(
    challenge: &Challenge,
    run: Option<&Record>,
    records: &[Record],
) -> (Option<u64>, bool) {
    let Some(run) = run else { return (None, false) };
    let is_try =
        |it: &&Record| it.friend.is_none() && (&it.board, it.seed) == (&run.board, run.seed);
    let best = records.iter().filter(is_try).map(|record| record.score).max();
    (best, records.iter().any(|known| challenge.is_own(run, known)))
}
