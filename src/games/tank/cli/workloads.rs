//! What is benchmarked and fuzzed.

use crate::games::tank::sim::Battle;
use crate::kit::{Bench, Benchmarks, Samples};

impl Benchmarks for Battle {
    const BENCH: Bench = Bench {
        bot: "defender",
        runs: 100,
        long_run: &[("players", "2")],
        usual_run: Some(&[("players", "2"), ("stages", "1")]),
    };
}

impl Samples for Battle {
    #[cfg(any(test, fuzzing))]
    const PARSERS: &'static [crate::kit::samples::Parser] = super::parsers::PARSERS;

    #[cfg(any(test, fuzzing))]
    const SAMPLE_OPTIONS: &'static [&'static [(&'static str, &'static str)]] = &[
        &[("stages", "1")],
        &[("stage", "34"), ("players", "2")],
        &[("campaign", "endless"), ("biome", "snow"), ("stages", "2")],
    ];
}
