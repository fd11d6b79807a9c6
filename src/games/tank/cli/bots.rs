//! The bots by name, and the balance report of their runs.

use std::fmt::Write;

use crate::engine::Summary;
use crate::games::tank::bot::Crew;
use crate::games::tank::sim::{Battle, HZ, Status};
use crate::kit::{Bots, MakeBot, random_bot};

/// How a bot's run ended.
pub struct Digest {
    stages_cleared: u32,
    kills_on_last_stage: u32,
    eagle_fell: bool,
    is_lost: bool,
}

impl Bots for Battle {
    const BOTS: &'static [(&'static str, MakeBot<Self>)] =
        &[("random", random_bot), ("defender", |setup| Box::new(Crew::new(setup.seed)))];

    /// Three hours: a whole campaign takes about one.
    const STEP_LIMIT: u64 = 3 * 3_600 * HZ as u64;

    type Digest = Digest;

    fn digest(&self) -> Digest {
        Digest {
            stages_cleared: self.stages_cleared(),
            kills_on_last_stage: self.kills(),
            eagle_fell: !self.eagle_alive,
            is_lost: self.status == Status::Lost,
        }
    }

    fn report(runs: &[(Summary, Digest)]) -> String {
        let digests = || runs.iter().map(|(_, digest)| digest);
        let losses = || digests().filter(|digest| digest.is_lost);
        let mean = |total: u32, count: usize| f64::from(total) / count.max(1) as f64;
        let cleared = digests().map(|digest| digest.stages_cleared);
        let total = cleared.clone().sum();
        let most = cleared.max().unwrap_or(0);
        let mut text =
            format!("stages cleared: mean {:.2}, most {most}\n", mean(total, runs.len()));
        let lost = losses().count();
        let eagles = losses().filter(|loss| loss.eagle_fell).count();
        if lost > 0 {
            let kills = mean(losses().map(|loss| loss.kills_on_last_stage).sum(), lost);
            let _ = writeln!(text, "losses: {eagles} by the eagle, {} by lives", lost - eagles);
            let _ = writeln!(text, "kills on the lost stage: mean {kills:.1}");
        }
        text
    }
}
