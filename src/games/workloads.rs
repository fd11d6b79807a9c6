//! Work whose growth is measured: `bench` times it, and a test counts its memory.

use std::cell::Cell;

use super::headless::Headless;
use super::view::played_by;
use crate::engine::{Run, Setup};

type Work = Box<dyn Fn() -> Option<u64>>;

fn played_for<G: Headless>(setup: Setup, steps: u64) -> Option<Run<G>> {
    let taken = Cell::new(0);
    played_by(G::BENCH.bot, setup, |_| taken.replace(taken.get() + 1) >= steps)
}

/// The longest that the bot plays on a few seeds; of equals, the first.
pub fn long_run<G: Headless>() -> Option<Run<G>> {
    let setups = (1..=8).map(|seed| Setup::seeded(seed).with_all(G::BENCH.long_run));
    let runs: Option<Vec<_>> = setups.map(|setup| played_for(setup, G::STEP_LIMIT)).collect();
    runs?.into_iter().rev().max_by_key(Run::steps)
}

/// Pairs of work, the second with ten times what is named. Each gives the steps that it played.
pub fn tenfold<G: Headless>(long: &Run<G>) -> Vec<(&'static str, [Work; 2])> {
    let playing = |setup: Setup, steps| -> Work {
        Box::new(move || Some(played_for::<G>(setup.clone(), steps)?.steps()))
    };
    let verifying = |steps| -> Work {
        let replay = played_for::<G>(long.setup().clone(), steps).map(|run| run.replay());
        Box::new(move || Some(replay.as_ref()?.verify::<G>().ok()?.steps()))
    };
    let lengths = [long.steps() / 10, long.steps()];
    let mut pairs = vec![
        ("run length", lengths.map(|steps| playing(long.setup().clone(), steps))),
        ("replay length", lengths.map(verifying)),
    ];
    if let Some((what, setups, steps)) = G::tenfold_crowd() {
        pairs.push((what, setups.map(|setup| playing(setup, steps))));
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Game;
    use crate::games::{ForEachGame, View, all};

    struct Growth(Vec<(String, f64)>);

    impl ForEachGame for Growth {
        fn of<V: View>() -> Self {
            let peak =
                |work: Work| allocation_counter::measure(|| assert!(work() > Some(0))).bytes_max;
            let growth = |(what, pair): (&str, [Work; 2])| {
                let [usual, tenfold] = pair.map(peak);
                let name = format!("{}: ten times the {what}, {} kB", V::Game::ID, tenfold / 1_000);
                (name, tenfold as f64 / usual as f64)
            };
            Self(tenfold(&long_run::<V::Game>().unwrap()).into_iter().map(growth).collect())
        }
    }

    #[test]
    fn ten_times_the_work_takes_at_most_twelve_times_the_memory() {
        for (what, times) in all::<Growth>().into_iter().flat_map(|game| game.0) {
            println!("{what}, {times:.1} times the memory");
            assert!(times <= 12.0, "{what}");
        }
    }
}
