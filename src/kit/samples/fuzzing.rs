//! A reader of outside input in the form that fuzzing takes, and what readers do with what they accept.

use super::Samples;
use crate::engine::{Rng, Run, Setup};
use crate::kit::{Describe, state_of};

/// No input may make `read` panic, hang or use much memory.
#[derive(Clone, Copy)]
pub struct Parser {
    /// Parsers of one name are fuzzed together.
    pub name: &'static str,
    pub examples: fn() -> Vec<Vec<u8>>,
    /// Reads the input and puts it to use. Tells whether it was accepted.
    pub read: fn(&[u8]) -> bool,
}

/// Whatever the rules accept must also play.
pub fn plays<G: Describe>(setup: Setup) -> bool {
    Run::<G>::start(setup).map(play_on).is_ok()
}

pub fn play_on<G: Describe>(mut run: Run<G>) {
    let mut rng = Rng::stream(run.steps(), G::ID, 0);
    for _ in 0..6 {
        let Some(command) = rng.pick(&run.game().options()).cloned() else { break };
        let ticks = G::TICKING.into_iter().flat_map(|ticking| vec![ticking.command; 10]);
        for command in [command].into_iter().chain(ticks) {
            run.step(&command, &mut Vec::new()).ok();
        }
    }
    assert_eq!(state_of(run.game())["game"], G::ID);
}

pub fn sample_setups<G: Samples>(seed: u64) -> impl Iterator<Item = Setup> {
    G::SAMPLE_OPTIONS.iter().map(move |options| Setup::seeded(seed).with_all(options))
}
