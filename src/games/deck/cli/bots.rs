//! The bots by name, and the balance report of their runs.

use serde_json::{Value, json};

use super::report::{self, Digest};
use crate::engine::Summary;
use crate::games::deck::bot::{Search, Simple, Tactician};
use crate::games::deck::sim::{Deck, Verdict};
use crate::kit::{Bots, MakeBot, Par, random_bot};

impl Bots for Deck {
    const BOTS: &'static [(&'static str, MakeBot<Self>)] = &[
        ("random", random_bot),
        ("simple", |setup| Box::new(Simple::new(setup))),
        ("search", |setup| Box::new(Search::new(setup))),
    ];
    const STEP_LIMIT: u64 = 20_000;
    const PARS: &'static [Par<Self>] = &[
        Par::ROOKIE,
        Par {
            name: "board.par.steady",
            bot: |setup| Box::new(Simple::new(setup)),
            tires: |_| false,
        },
        Par {
            name: "board.par.ace",
            bot: |setup| Box::new(Tactician::new(setup)),
            tires: |_| false,
        },
    ];

    type Digest = Digest;

    fn digest(&self) -> Digest {
        Digest::of(self)
    }

    fn run_fields(digest: &Digest) -> Vec<(&'static str, Value)> {
        digest.edition.put_in_use();
        let mut offered = digest.ledger.offered.iter().map(|card| card.id());
        let offer = |verdict: &Verdict| {
            let cards: Vec<_> = offered.by_ref().take(verdict.cards.into()).collect();
            let picked = verdict.picked.and_then(|index| cards.get(usize::from(index)));
            json!({"cards": cards, "picked": picked})
        };
        vec![("offers", digest.ledger.verdicts.iter().map(offer).collect())]
    }

    fn report(runs: &[(Summary, Digest)]) -> String {
        report::write(&runs.iter().map(|(_, digest)| digest).collect::<Vec<_>>())
    }
}
