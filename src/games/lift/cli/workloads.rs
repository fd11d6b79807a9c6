//! What is benchmarked and fuzzed.

use crate::engine::Setup;
use crate::games::lift::sim::{Command, Lift, SITE_TEXT, WEEK_TICKS};
use crate::kit::{Bench, Benchmarks, Samples};

impl Benchmarks for Lift {
    const BENCH: Bench =
        Bench { bot: "sky", runs: 100, long_run: &[("mode", "endless")], usual_run: Some(&[]) };

    fn heaviest_steps() -> Option<(&'static str, Self, Vec<Command>)> {
        let (lift, edit) = crate::games::lift::bot::busy_towers()?;
        // The tick makes everyone plan afresh.
        Some(("an edit on two 70-floor towers with 300 riders", lift, vec![edit, Command::Tick]))
    }

    fn tenfold_crowd() -> Option<(&'static str, [Setup; 2], u64)> {
        let site = |percent| format!("name = Benchmark\ndemand-percent = {percent}");
        let setup =
            |percent| Setup::seeded(1).with(SITE_TEXT, site(percent)).with("mode", "endless");
        Some(("riders", [25, 250].map(setup), 17 * u64::from(WEEK_TICKS)))
    }
}

#[cfg(any(test, fuzzing))]
const EVERY_RULE: &str = "name = Everything
second-tower-week = 2
third-tower-week = 3
zoning = crossed
second-ground = 3
train-seconds = 10
narrow-every = 6
deck-percent = 10
tide-percent = 30
hopping-percent = 20
bed-percent = 50
service-seconds = 20";

impl Samples for Lift {
    #[cfg(any(test, fuzzing))]
    const PARSERS: &'static [crate::kit::samples::Parser] = super::parsers::PARSERS;

    #[cfg(any(test, fuzzing))]
    const SAMPLE_OPTIONS: &'static [&'static [(&'static str, &'static str)]] = &[
        &[],
        &[("twist", "early-twin"), ("mode", "endless")],
        &[
            (
                SITE_TEXT,
                "name = Rushes\nfirst-rush-week = 2\nrush-every-weeks = 1\nrush-percent = 160",
            ),
            ("twist", "tall-start"),
        ],
        &[(SITE_TEXT, EVERY_RULE), ("mode", "endless")],
        &[("mode", "tutorial")],
        &[("puzzle", "both-ways")],
    ];
}
