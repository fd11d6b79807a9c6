//! Ties the stage on the board to its place among the player's own.

use super::Editor;
use super::draft::Draft;
use crate::engine::{BestRun, Lineage, Work};
use crate::games::tank::profile::level_of;
use crate::games::tank::sim::{Level, Roster};
use crate::games::tank::view::Host;

/// What the profile holds of the stage on the board.
pub struct Kept {
    /// `None` until a new stage is first changed.
    pub lineage: Option<Lineage>,
    level: Level,
    sitting_id: u64,
    /// A random map as it was rolled, which the next roll replaces.
    is_bare_roll: bool,
    /// The last version that a test cleared, so that undoing a slip brings its run back.
    cleared: Option<(Level, BestRun)>,
}

impl Editor {
    /// Puts a stage on the board as one more of the player's own, unless they have it already.
    pub fn open(&mut self, host: &mut Host, level: Level) {
        let mut stages = host.profile.stages.all().iter();
        let is_same = |own: Level| own.terrain == level.terrain && own.wave == level.wave;
        match stages.find(|stage| level_of(stage, &self.roster).is_some_and(is_same)).cloned() {
            Some(known) => self.take_up(host, &known),
            None => {
                self.put_on_board(host, named_apart(host, &self.roster, level), None);
                self.keep(host);
            }
        }
    }

    pub(super) fn start_blank(&mut self, host: &mut Host) {
        self.put_on_board(host, named_apart(host, &self.roster, Level::blank()), None);
    }

    pub(super) fn start_rolled(&mut self, host: &mut Host, level: Level) {
        if let Some(Kept { lineage: Some(last_roll), is_bare_roll: true, .. }) = &self.kept {
            let now = host.unix_millis();
            host.profile.stages.delete(last_roll, now);
        }
        self.open(host, level);
        if let Some(kept) = &mut self.kept {
            kept.is_bare_roll = true;
        }
    }

    pub(super) fn take_up(&mut self, host: &mut Host, stage: &Work) {
        match level_of(stage, &self.roster) {
            Some(level) => self.put_on_board(host, level, Some(stage.lineage.clone())),
            // It needs enemies that are not here, and must not be painted over.
            None => self.start_blank(host),
        }
    }

    /// Keeps what has been changed here, or else follows what another window has changed.
    pub(super) fn keep_up(&mut self, host: &mut Host) {
        let stages = host.profile.stages.all();
        let successor = match &self.kept {
            _ if self.draft.is_painting() => return,
            Some(kept) if kept.level != *self.draft.level() => return self.keep(host),
            Some(Kept { lineage: None, .. }) => return,
            Some(Kept { lineage: Some(own), .. }) => {
                if let Some(stage) = stages.iter().find(|stage| stage.lineage == *own) {
                    return self.notice_run(stage);
                }
                stages.iter().find(|stage| stage.lineage.covers(own)).or(stages.first())
            }
            None => stages.first(),
        };
        match successor.cloned() {
            Some(stage) => self.take_up(host, &stage),
            None => self.start_blank(host),
        }
    }

    fn put_on_board(&mut self, host: &mut Host, level: Level, lineage: Option<Lineage>) {
        self.draft = Draft::new(level.clone());
        self.kept = Some(Kept {
            lineage,
            level,
            sitting_id: host.fresh_id(),
            is_bare_roll: false,
            cleared: None,
        });
    }

    /// The author's best run on the stage as it now stands.
    pub(super) fn best_run(&self) -> Option<&BestRun> {
        let (level, run) = self.kept.as_ref()?.cleared.as_ref()?;
        (level == self.draft.level()).then_some(run)
    }

    fn notice_run(&mut self, stage: &Work) {
        if let (Some(kept), Some(run)) = (&mut self.kept, &stage.best) {
            kept.cleared = Some((kept.level.clone(), run.clone()));
            kept.is_bare_roll = false;
        }
    }

    /// A test's run needs a stage to be kept with.
    pub(super) fn keep_if_new(&mut self, host: &mut Host) {
        if self.kept.as_ref().is_some_and(|kept| kept.lineage.is_none()) {
            self.keep(host);
        }
    }

    fn keep(&mut self, host: &mut Host) {
        let Some(kept) = &mut self.kept else { return };
        let lineage =
            host.profile.stages.advanced(kept.lineage.take(), kept.sitting_id, host.unix_millis());
        let lineage = kept.lineage.insert(lineage);
        kept.level = self.draft.level().clone();
        kept.is_bare_roll = false;
        host.profile.stages.keep(lineage.clone(), &kept.level);
        if let Some(run) = self.best_run() {
            host.profile.stages.note_run(&self.draft.level().to_string(), run);
        }
    }
}

/// With a number after its name if another stage has that name.
fn named_apart(host: &Host, roster: &Roster, level: Level) -> Level {
    let stages = host.profile.stages.all().iter();
    let taken: Vec<_> = stages.filter_map(|stage| Some(level_of(stage, roster)?.name)).collect();
    let numbered = (2..).map(|number| format!("{} {number}", level.name));
    let name = [level.name.clone()].into_iter().chain(numbered).find(|name| !taken.contains(name));
    Level { name: name.unwrap_or_default(), ..level }
}
