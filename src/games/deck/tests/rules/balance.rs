//! The balance bands, on seeds that the content was not tuned on.

use crate::engine::{Game, Setup};
use crate::games::deck::cli::report::{self, Digest};
use crate::games::deck::sim::{Deck, HeroId, JobId};
use crate::kit::Bots;

const FIXED_CARDS: &str = "ComboAttack Berserk RisingAttack ThunderCharge BlizzardCharge \
    PowerGuard Pierce IronWall HyperBody";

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
    (setup.seed..setup.seed + runs).map(run).collect()
}

fn win_percent(runs: &[Digest]) -> f64 {
    runs.iter().filter(|run| run.won).count() as f64 * 100.0 / runs.len() as f64
}

#[test]
fn random_play_wins_under_one_percent() {
    assert!(win_percent(&play("random", 200, &Setup::seeded(1_000_000))) < 1.0);
}

#[test]
fn the_report_has_jobs_ascensions_deaths_and_cards() {
    let runs =
        play("search", 4, &Setup::seeded(1_000_000).with("job", "page").with("ascension", 1));
    let report = report::write(&Vec::from_iter(&runs));
    for part in ["ascension 1 ", "\npage ", "Deaths by encounter", "\n1 squire ", "pick rate"] {
        assert!(report.contains(part), "{part:?} in {report}");
    }
}

/// Plays each mastery on the same seeds. A job's runs are those of its two masteries.
fn sweep(hero: &str, first_seed: u64) {
    const RUNS: u64 = 300;
    let hero = HeroId::named(hero).unwrap();
    let setup = Setup::seeded(first_seed).with("hero", hero.id());
    let path = |job: &JobId| play("search", RUNS, &setup.clone().with("job", job.id()));
    let jobless = win_percent(&play("search", RUNS / 2, &setup.clone().with("job", "none")));
    let hardest = win_percent(&play("search", RUNS, &setup.clone().with("ascension", 10)));
    println!("{hero:?}: no job {jobless:.1}, ascension 10 {hardest:.1}");
    let mut misses = Vec::new();
    let mut expect = |holds: bool, what: String| misses.extend((!holds).then_some(what));
    expect(hardest > 0.0 && hardest < 15.0, format!("ascension 10: {hardest}"));

    let mut all = Vec::new();
    let mut wins = Vec::new();
    for job in hero.jobs() {
        let paths = Vec::from_iter(job.masteries().iter().map(path));
        let [one, other] = [0, 1].map(|index| win_percent(&paths[index]));
        let percent = one.midpoint(other);
        println!("{job:?} {percent:.1}: {:?} {one:.1} {other:.1}", job.masteries());
        expect((one - other).abs() <= 12.0, format!("the masteries of {job:?}"));
        expect((35.0..=65.0).contains(&percent) && percent > jobless, format!("{job:?}"));
        wins.push(percent);
        all.extend(paths.into_iter().flatten());
    }
    expect(
        wins.iter().all(|one| wins.iter().all(|other| one - other <= 10.0)),
        format!("{wins:?}"),
    );

    let killers = Vec::from_iter(all.iter().filter_map(|run| run.killer));
    let deaths = [1, 2, 3].map(|act| killers.iter().filter(|foe| foe.def().act == act).count());
    println!("{hero:?}: deaths by act {deaths:?}");
    expect(deaths.iter().all(|&count| count * 20 >= killers.len()), "an act is harmless".into());
    for (id, record) in report::card_records(&Vec::from_iter(&all)) {
        let percent = record.picks.part as f64 * 100.0 / record.picks.whole as f64;
        let least = if FIXED_CARDS.split(' ').any(|name| name == id.id()) { 15.0 } else { 8.0 };
        println!("{id:?} is taken {percent:.0}% of the time");
        expect((least..=70.0).contains(&percent), format!("{id:?} is taken {percent:.0}%"));
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
#[ignore = "a long sweep"]
fn the_warriors_jobs_masteries_and_cards_are_within_the_bands() {
    sweep("warrior", 2_000_000);
}

#[test]
#[ignore = "a long sweep"]
fn the_mages_jobs_masteries_and_cards_are_within_the_bands() {
    sweep("mage", 1_000_000);
}

#[test]
#[ignore = "a long sweep"]
fn the_thiefs_jobs_masteries_and_cards_are_within_the_bands() {
    sweep("thief", 1_000_000);
}
