//! The bots by name, and the balance report of their runs.

use std::fmt::Write;

use strum::IntoEnumIterator;

use crate::engine::{Run, Summary};
use crate::games::tank::bot::Crew;
use crate::games::tank::sim::{Battle, BossId, Defeat, HZ, Objective, Status, UpgradeId, Verdict};
use crate::kit::{Bots, MakeBot, Par, random_bot};

/// How a bot's run ended.
pub struct Digest {
    stages_cleared: u32,
    kills_on_last_stage: u32,
    defeat: Option<Defeat>,
    is_won: bool,
    /// The boss of the last stage, or else its objective.
    last_battle: &'static str,
    upgrades: Vec<UpgradeId>,
}

const DEFENDER: MakeBot<Battle> = |setup| Box::new(Crew::new(setup.seed));

/// Three minutes a stage is twice what the defender needs.
fn is_past(run: &Run<Battle>, stages: u32) -> bool {
    run.game().stage > stages || run.ticks() > u64::from(stages * 180 * HZ)
}

impl Bots for Battle {
    const BOTS: &'static [(&'static str, MakeBot<Self>)] =
        &[("random", random_bot), ("defender", DEFENDER)];

    /// Three hours: a whole campaign takes about one.
    const STEP_LIMIT: u64 = 3 * 3_600 * HZ as u64;
    const PARS: &'static [Par<Self>] = &[
        Par {
            bot: DEFENDER,
            tires: |run| run.game().score >= 500 || is_past(run, 1),
            ..Par::ROOKIE
        },
        // Its own seed makes it another run than the next, even on a day when both fall early.
        Par {
            name: "board.par.steady",
            bot: |setup| Box::new(Crew::new(!setup.seed)),
            tires: |run| is_past(run, 2),
        },
        Par { name: "board.par.ace", bot: DEFENDER, tires: |run| is_past(run, 6) },
    ];

    type Digest = Digest;

    fn digest(&self) -> Digest {
        Digest {
            stages_cleared: self.stages_cleared(),
            kills_on_last_stage: self.kills(),
            defeat: if let Some(Verdict::Lost(defeat)) = self.verdict() {
                Some(defeat)
            } else {
                None
            },
            is_won: self.status == Status::Won,
            last_battle: self.boss.map_or(self.objective.name(), |boss| boss.id.id()),
            upgrades: self.upgrades().to_vec(),
        }
    }

    fn report(runs: &[(Summary, Digest)]) -> String {
        let digests = || runs.iter().map(|(_, digest)| digest);
        let losses = || digests().filter(|digest| digest.defeat.is_some());
        let mean = |total: u32, count: usize| f64::from(total) / count.max(1) as f64;
        let cleared = digests().map(|digest| digest.stages_cleared);
        let total = cleared.clone().sum();
        let most = cleared.max().unwrap_or(0);
        let mut text =
            format!("stages cleared: mean {:.2}, most {most}\n", mean(total, runs.len()));
        let lost = losses().count();
        let lost_by = |defeat| losses().filter(|loss| loss.defeat == Some(defeat)).count();
        let eagles = lost_by(Defeat::EagleFell) + lost_by(Defeat::OwnGoal);
        if lost > 0 {
            let kills = mean(losses().map(|loss| loss.kills_on_last_stage).sum(), lost);
            let trucks = match lost_by(Defeat::TruckLost) {
                0 => String::new(),
                trucks => format!(", {trucks} by the truck"),
            };
            let lives = lost_by(Defeat::OutOfLives);
            let _ = writeln!(text, "losses: {eagles} by the eagle, {lives} by lives{trucks}");
            let _ = writeln!(text, "kills on the lost stage: mean {kills:.1}");
        }
        if digests().any(|digest| !digest.upgrades.is_empty()) {
            text += &expedition_report(&Vec::from_iter(digests()));
        }
        text
    }
}

/// Later upgrades are held only by runs that have lasted, so each is judged by the runs that took it early.
fn expedition_report(runs: &[&Digest]) -> String {
    const EARLY: usize = 3;
    let mut text = String::new();
    let objectives = Objective::iter().map(Objective::name);
    for battle in objectives.chain(BossId::all().map(BossId::id)) {
        let lost =
            runs.iter().filter(|run| run.defeat.is_some() && run.last_battle == battle).count();
        if lost > 0 {
            let _ = writeln!(text, "lost at {battle}: {lost}");
        }
    }
    for upgrade in UpgradeId::all() {
        let takers =
            runs.iter().filter(|run| run.upgrades.iter().take(EARLY).any(|&it| it == upgrade));
        let won = takers.clone().filter(|run| run.is_won).count();
        let _ = writeln!(
            text,
            "{} among the first {EARLY}: won {won} of {}",
            upgrade.id(),
            takers.count()
        );
    }
    text
}
