//! What becomes of the run on the screen when another copy of the arcade has played it too.

use super::HostedGame;
use super::questions::Question;
use crate::app::saves::SavedRun;
use crate::app::services::Services;
use crate::engine::{Game, Lineage};
use crate::kit::View;
use crate::ui::tr;

/// Which other ways a run has gone since its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branches {
    None,
    OneGoesOn,
    AllEnded,
}

impl<V: View> HostedGame<V> {
    /// The run on the screen must have been saved.
    pub(super) fn catch_up(&mut self, services: &mut Services) {
        let Some(live) = self.live.as_ref().filter(|live| live.results.is_none()) else { return };
        let Some(kept) = &live.kept else { return };
        let lineage = kept.lineage.clone();
        if self.library.runs().iter().any(|saved| saved.lineage == lineage) {
            return self.notice_branches(&lineage);
        }
        let successor = self.other_branches(&lineage).filter(|saved| !saved.is_over());
        let successor = successor.max_by_key(|saved| saved.lineage.covers(&lineage)).cloned();
        let was_paused = live.session.paused;
        self.live = None;
        self.question = None;
        let Some(successor) = successor else {
            return services.notices.toast(tr!("runs.ended_elsewhere"));
        };
        self.show_saved(successor, services.store.storage.fresh_id(), services);
        // A clock that ran here too would branch the run that the other copy is playing.
        if let Some(live) = self.live.as_mut().filter(|_| was_paused || V::Game::TICKING.is_some())
        {
            live.pause();
        }
        services.notices.toast(tr!("runs.caught_up"));
    }

    pub(super) fn other_branches(
        &self,
        lineage: &Lineage,
    ) -> impl Iterator<Item = &SavedRun<V::Game>> {
        let is_branch =
            move |other: &Lineage| other.origin() == lineage.origin() && other != lineage;
        self.library.runs().iter().filter(move |saved| is_branch(&saved.lineage))
    }

    pub(super) fn branches_of(&self, lineage: &Lineage) -> Branches {
        match self.other_branches(lineage).map(SavedRun::is_over).min() {
            Some(false) => Branches::OneGoesOn,
            None if !self.library.ended().has_branch_of(lineage) => Branches::None,
            _ => Branches::AllEnded,
        }
    }

    fn notice_branches(&mut self, lineage: &Lineage) {
        let branches = self.branches_of(lineage);
        let Some(live) = &mut self.live else { return };
        let Some(kept) = &mut live.kept else { return };
        self.question = Some(match (std::mem::replace(&mut kept.branches, branches), branches) {
            (Branches::None | Branches::AllEnded, Branches::OneGoesOn) => Question::TwoBranches,
            (Branches::None, Branches::AllEnded) => Question::EndedElsewhere,
            _ => return,
        });
        live.pause_if_ticking();
    }
}
