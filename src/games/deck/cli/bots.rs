//! The bots by name, and the balance report of their runs.

use super::report::{self, Digest};
use crate::engine::Summary;
use crate::games::deck::bot::{Search, Simple};
use crate::games::deck::sim::Deck;
use crate::kit::{Bots, MakeBot, random_bot};

impl Bots for Deck {
    const BOTS: &'static [(&'static str, MakeBot<Self>)] = &[
        ("random", random_bot),
        ("simple", |setup| Box::new(Simple::new(setup))),
        ("search", |setup| Box::new(Search::new(setup))),
    ];
    const STEP_LIMIT: u64 = 20_000;

    type Digest = Digest;

    fn digest(&self) -> Digest {
        Digest::of(self)
    }

    fn report(runs: &[(Summary, Digest)]) -> String {
        report::write(&runs.iter().map(|(_, digest)| digest).collect::<Vec<_>>())
    }
}
