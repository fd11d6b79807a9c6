//! A friend's daily run, played again from its code. Its score is the one that comes out here.

use super::STEPS_A_PIECE;
use crate::engine::Game;
use crate::engine::{Day, Record, Replay, Verification};
use crate::games::lift::sim::Lift;
use crate::kit::{Host, career, in_this_frame, replay_problem};
use crate::ui::tr;

pub struct FriendsRun(Verification<Lift>);

impl FriendsRun {
    /// Errors are in the player's words.
    pub fn open(code: &str, today: Day) -> Result<Self, String> {
        let replay = Replay::from_code(code).map_err(|error| replay_problem(&error))?;
        match replay.setup.daily {
            _ if replay.game != Lift::ID => Err(tr!("replay.other_game")),
            None => Err(tr!("lift.daily.not_daily")),
            Some(day) if day != today => Err(tr!("lift.daily.other_day", day = day)),
            Some(_) => replay.verification().map(Self).map_err(|error| replay_problem(&error)),
        }
    }

    /// From 0 to 1.
    pub fn share_checked(&self) -> f32 {
        self.0.run.steps() as f32 / self.0.total_steps().max(1) as f32
    }

    /// Plays on for as long as one frame allows. Gives its record once it is verified.
    pub fn advance(&mut self, host: &Host) -> Result<Option<Record>, String> {
        let mut is_done = Ok(false);
        in_this_frame(|| {
            is_done = self.0.advance(STEPS_A_PIECE);
            is_done != Ok(false)
        });
        if !is_done.map_err(|error| replay_problem(&error))? {
            return Ok(None);
        }
        let run = &self.0.run;
        let record = career::record_of(run, host.unix_seconds).filter(|_| run.game().is_over());
        let record = record.ok_or_else(|| tr!("lift.daily.unfinished"))?;
        if host.records.iter().any(|known| known.checksum == record.checksum) {
            return Err(tr!("lift.daily.known"));
        }
        Ok(Some(record))
    }
}
