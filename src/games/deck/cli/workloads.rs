//! What is benchmarked and fuzzed.

use crate::games::deck::sim::Deck;
use crate::kit::{Bench, Benchmarks, Samples};

impl Benchmarks for Deck {
    const BENCH: Bench = Bench { bot: "simple", runs: 10_000, long_run: &[], usual_run: None };
}

impl Samples for Deck {
    #[cfg(any(test, fuzzing))]
    const PARSERS: &'static [crate::kit::samples::Parser] = super::parsers::PARSERS;

    #[cfg(any(test, fuzzing))]
    const SAMPLE_OPTIONS: &'static [&'static [(&'static str, &'static str)]] = &[
        &[],
        &[("mode", "quick")],
        &[("hero", "mage")],
        &[("hero", "thief")],
        &[("ascension", "10"), ("tutorial", "on")],
        &[("deck", "ComboAttack,Berserk+,Pierce,Scout,Bonfire,Slash"), ("dummy", "9,3")],
    ];
}
