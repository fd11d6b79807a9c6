//! Sending a run to a friend, from its results or from its record.

use super::HostedGame;
use super::challenges::Intent;
use crate::app::challenge::{Challenge, stamp_of};
use crate::app::rival::Rival;
use crate::app::screens::{Dialog, SharedRun, Sharing};
use crate::app::services::Services;
use crate::engine::{Record, Replay, ReplayError, Run};
use crate::kit::{View, replay_problem};
use crate::ui::{Ui, tr};

impl<V: View> HostedGame<V> {
    pub(super) fn share_result(&self, ui: &mut Ui, services: &mut Services) {
        let Some(live) = self.live.as_ref().filter(|live| live.results.is_some()) else { return };
        let run = live.session.run();
        let record = live.kept.as_ref().map(|kept| kept.with(run).record(0));
        let stamp = record.map(|record| record.as_ref().map_or(0, stamp_of));
        let rival = live.kept.as_ref().and_then(|kept| kept.rival.as_deref());
        share::<V>(ui, run, stamp, rival, services);
    }

    /// A message tells of the run's end, which a record does not hold: so the run is played again.
    pub(super) fn share_record(&mut self, record: &Record, services: &mut Services) {
        match record.replay.as_deref().map(Replay::from_code) {
            Some(Ok(replay)) => {
                let intent = Intent::Share(stamp_of(record));
                self.take_on(Challenge { replay, sender: None }, intent, services);
            }
            _ => services.dialogs.push(Dialog::Alert(tr!("share.no_replay"))),
        }
    }
}

/// Opens the sheet that sends a run. A day's board shows the sender's name, so that is asked for first.
pub fn share<V: View>(
    ui: &mut Ui,
    run: &Run<V::Game>,
    stamp: Option<u32>,
    rival: Option<&Rival>,
    services: &mut Services,
) {
    ui.animate();
    services.dialogs.push(match run.shareable_code() {
        Ok(code) => {
            let answers = rival.filter(|it| it.is_friend).map(|it| (it.name.clone(), it.total));
            Dialog::ShareRun(Box::new(Sharing {
                run: SharedRun::of::<V>(run),
                code,
                stamp,
                answers,
            }))
        }
        Err(error @ ReplayError::OtherRules { .. }) => Dialog::Alert(replay_problem(&error)),
        Err(_) => Dialog::Alert(tr!("share.too_long")),
    });
    let is_sent = matches!(services.dialogs.last(), Some(Dialog::ShareRun(_)));
    if is_sent && stamp.is_some() && run.setup().daily.is_some() && ui.prefs.name.is_empty() {
        services.dialogs.push(Dialog::name(""));
    }
}
