//! The balance bands, on seeds that the content was not tuned on.

use crate::engine::{Game, Setup};
use crate::games::deck::cli::report::{self, Digest};
use crate::games::deck::sim::Deck;
use crate::kit::Bots;

const FIRST_SEED: u64 = 1_000_000;

/// For each job, the cards of its two builds.
const BUILDS: [[&str; 2]; 3] = [
    [
        "ComboAttack Brandish ComboFinish Tenderize Weave Crescendo",
        "WildSwing Daredevil BloodPrice LastStand Berserk",
    ],
    [
        "FlameCharge Flashover Wildfire Everflame Retribution",
        "ThunderCharge BlizzardCharge FrostWard Verdict Sanctuary Conduction PowerGuard",
    ],
    [
        "Pierce GapFinder RunThrough TripleThrust Javelin KeenPoint",
        "IronWall HyperBody DigIn SetSpear Phalanx RampartThrust",
    ],
];

fn play(bot: &str, runs: u64, setup: &Setup) -> Vec<Digest> {
    let (_, make) = Deck::BOTS.iter().find(|(name, _)| *name == bot).unwrap();
    let run = |seed| {
        let setup = Setup { seed, ..setup.clone() };
        let mut game = Deck::start(&setup).unwrap();
        let mut bot = make(&setup);
        for _ in 0..Deck::STEP_LIMIT {
            if game.outcome().is_some() {
                return game.digest();
            }
            game.step(&bot.choose(&game), &mut Vec::new()).unwrap();
        }
        panic!("seed {seed} never ends");
    };
    (FIRST_SEED..FIRST_SEED + runs).map(run).collect()
}

fn win_percent(runs: &[Digest]) -> f64 {
    runs.iter().filter(|run| run.won).count() as f64 * 100.0 / runs.len() as f64
}

#[test]
fn random_play_wins_under_one_percent() {
    assert!(win_percent(&play("random", 200, &Setup::default())) < 1.0);
}

#[test]
fn the_report_has_jobs_ascensions_deaths_and_cards() {
    let runs = play("search", 4, &Setup::default().with("job", "page").with("ascension", 1));
    let report = report::write(&Vec::from_iter(&runs));
    for part in ["ascension 1 ", "\npage ", "Deaths by encounter", "\n1 squire ", "pick rate"] {
        assert!(report.contains(part), "{part:?} in {report}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn each_job_and_build_wins_within_the_bands_and_no_card_is_always_or_never_taken() {
    let by_job = |job: &str| play("search", 400, &Setup::default().with("job", job));
    let jobs = ["fighter", "page", "spearman"].map(by_job);
    let jobless = by_job("none");
    let wins = jobs.each_ref().map(|runs| win_percent(runs));
    println!("jobs {wins:?}, none {}", win_percent(&jobless));
    let killers = Vec::from_iter(jobs.iter().flatten().filter_map(|run| run.killer));
    let deaths = [1, 2, 3].map(|act| killers.iter().filter(|foe| foe.def().act == act).count());
    println!("deaths by act {deaths:?}");
    assert!(deaths.iter().all(|&count| count * 20 >= killers.len()), "an act is harmless");
    for percent in wins {
        assert!((35.0..=65.0).contains(&percent) && percent > win_percent(&jobless));
        assert!(wins.iter().all(|other| percent - other <= 10.0));
    }
    for (runs, builds) in jobs.iter().zip(BUILDS) {
        let taken = |run: &Digest, build: &str| {
            run.ledger
                .taken
                .iter()
                .filter(|card| build.split(' ').any(|id| id == card.id()))
                .count()
        };
        for (build, other) in [(builds[0], builds[1]), (builds[1], builds[0])] {
            let leans = |run: &&Digest| taken(run, build) >= taken(run, other) + 2;
            let tried = runs.iter().filter(leans).count();
            let won = runs.iter().filter(leans).filter(|run| run.won).count();
            println!("{won} of {tried}: {build}");
            assert!(won >= 10 && won * 100 >= tried * 35);
        }
    }
    for (id, record) in report::card_records(&Vec::from_iter(jobs.iter().flatten())) {
        let percent = record.picks.part * 100 / record.picks.whole;
        println!("{id:?} is taken {percent}% of the time");
        assert!((5..=80).contains(&percent), "{id:?}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn search_seldom_wins_at_the_last_ascension() {
    let percent = win_percent(&play("search", 400, &Setup::default().with("ascension", 10)));
    println!("ascension 10: {percent}");
    assert!(percent > 0.0 && percent < 15.0);
}
