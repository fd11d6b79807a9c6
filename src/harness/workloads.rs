//! Work whose growth is measured: `bench` times it, and a test counts its memory.

use crate::engine::{Run, Setup};
use crate::kit::CliGame;
use crate::kit::played_until;

type Work = Box<dyn Fn() -> Option<u64>>;

fn played_for<G: CliGame>(setup: Setup, steps: u64) -> Option<Run<G>> {
    played_until(G::BENCH.bot, setup, |run| run.steps() >= steps)
}

/// The longest that the bot plays on a few seeds; of equals, the first.
pub fn long_run<G: CliGame>() -> Option<Run<G>> {
    let setups = (1..=8).map(|seed| Setup::seeded(seed).with_all(G::BENCH.long_run));
    let runs: Option<Vec<_>> = setups.map(|setup| played_for(setup, G::STEP_LIMIT)).collect();
    runs?.into_iter().rev().max_by_key(Run::steps)
}

/// Of the bot's usual runs on a few seeds, the one of median length.
fn usual_run<G: CliGame>() -> Option<Run<G>> {
    let options = G::BENCH.usual_run?;
    let runs = (1..=9).map(|seed| played_for(Setup::seeded(seed).with_all(options), G::STEP_LIMIT));
    let mut runs: Vec<_> = runs.collect::<Option<_>>()?;
    runs.sort_by_key(Run::steps);
    runs.into_iter().nth(4)
}

/// Pairs of work, the second with ten times what is named. Each gives the steps that it played.
pub fn tenfold<G: CliGame>(long: &Run<G>) -> Vec<(&'static str, [Work; 2])> {
    let playing = |(setup, steps): (Setup, u64)| -> Work {
        Box::new(move || Some(played_for::<G>(setup.clone(), steps)?.steps()))
    };
    let verifying = |(setup, steps)| -> Work {
        let replay = played_for::<G>(setup, steps).map(|run| run.replay());
        Box::new(move || Some(replay.as_ref()?.verify::<G>().ok()?.steps()))
    };
    let runs = [long.steps() / 10, long.steps()].map(|steps| (long.setup().clone(), steps));
    let mut pairs = Vec::new();
    // A game that is over within ten steps has no first tenth.
    if long.steps() >= 10 {
        pairs.push(("first tenth of a long run", runs.clone().map(playing)));
        pairs.push(("first tenth of a long replay", runs.map(verifying)));
    }
    if let Some(usual) = usual_run::<G>() {
        let runs =
            [(usual.setup().clone(), usual.steps()), (long.setup().clone(), 10 * usual.steps())];
        pairs.push(("usual run", runs.clone().map(playing)));
        pairs.push(("usual replay", runs.map(verifying)));
    }
    if let Some((what, setups, steps)) = G::tenfold_crowd() {
        pairs.push((what, setups.map(|setup| playing((setup, steps)))));
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Game;
    use crate::games::all;
    use crate::kit::{ForEachGame, View};

    struct Growth(Vec<(String, f64)>);

    impl ForEachGame for Growth {
        fn of<V: View>() -> Self {
            let game = V::Game::ID;
            let peak =
                |work: &Work| allocation_counter::measure(|| assert!(work() > Some(0))).bytes_max;
            let growth = |(what, pair): (&str, [Work; 2])| {
                let [short, long] = pair.each_ref().map(|work| work().unwrap());
                assert!(
                    long >= 10 * short || what == "riders",
                    "{game}: a long run of {long} steps is not ten times the {what}, of {short}"
                );
                let [usual, tenfold] = pair.each_ref().map(peak);
                let name = format!("{game}: ten times the {what}, {} kB", tenfold / 1_000);
                (name, tenfold as f64 / usual as f64)
            };
            Self(tenfold(&long_run::<V::Game>().unwrap()).into_iter().map(growth).collect())
        }
    }

    #[test]
    fn ten_times_the_work_takes_at_most_twelve_times_the_memory() {
        for (what, times) in all::<Growth>().into_iter().flat_map(|game| game.0) {
            println!("{what}, {times:.1} times the memory");
            assert!(times <= 12.0, "{what}, takes {times:.1} times the memory");
        }
    }
}
