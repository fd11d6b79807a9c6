//! The claim that design beats spam, measured with the bots.

use std::ops::Range;

use super::Stage;
use crate::engine::{Game, Run, Setup};
use crate::games::lift::bot::busy_towers;
use crate::games::lift::sim::{Catalogue, HZ, Item, Lift, WEEK_TICKS};
use crate::kit::played_by;

/// The rules and the bots were tuned on seeds from 1,001.
const REPORTED_SEEDS: Range<u64> = 1..101;
/// `search` is a hundred times slower than `sky`, so it plays only the first of them.
const SEARCHED_SEEDS: Range<u64> = 1..31;

#[derive(Debug)]
struct Medians {
    seconds: u64,
    score: u64,
    floors: u64,
    towers: u64,
    total: u64,
    /// In which a timer first reaches 5 s.
    scare_week: u64,
}

fn runs(bot: &str, site: &str, seeds: Range<u64>) -> Vec<Run<Lift>> {
    let play =
        |seed| played_by::<Lift>(bot, Setup::seeded(seed).with("site", site), |_| false).unwrap();
    let runs: Vec<_> = seeds.map(play).collect();
    assert!(runs.iter().all(|run| run.game().is_over()));
    runs
}

fn medians(runs: &[Run<Lift>]) -> Medians {
    let median = |measure: fn(&Lift) -> u64| {
        let mut values: Vec<_> = runs.iter().map(|run| measure(run.game())).collect();
        values.sort_unstable();
        values[values.len() / 2]
    };
    Medians {
        seconds: median(|lift| (lift.tick() / HZ).into()),
        score: median(Lift::score),
        floors: median(|lift| lift.building.height(0).into()),
        towers: median(|lift| lift.building.towers.len() as u64),
        total: median(Lift::total),
        scare_week: median(|lift| (lift.history.first_scare_tick.unwrap() / WEEK_TICKS + 1).into()),
    }
}

#[test]
#[ignore = "a long sweep"]
fn sky_lobbies_beat_all_stop_shafts_and_rebuilding() {
    let [local, rebuild, all_stops, sky] = ["local", "rebuild", "sky-all-stops", "sky"]
        .map(|bot| medians(&runs(bot, "downtown", REPORTED_SEEDS)));
    let table = format!("local {local:?}\nrebuild {rebuild:?}\nall {all_stops:?}\nsky {sky:?}");
    assert!(sky.seconds * 100 >= local.seconds * 132, "{table}");
    assert!(sky.score * 100 >= local.score * 179, "{table}");
    assert!(sky.seconds * 100 >= all_stops.seconds * 107, "{table}");
    assert!(sky.seconds >= rebuild.seconds && sky.score >= rebuild.score, "{table}");
    assert!((600..=1_200).contains(&sky.seconds) && sky.floors > 60, "{table}");
    assert_eq!((local.towers, sky.towers), (2, 2));
    assert!(local.scare_week <= 6 && sky.scare_week <= 9, "{table}");
}

#[test]
#[ignore = "a long sweep"]
fn searching_beats_one_fixed_design_and_finds_a_use_for_each_item() {
    let searched = runs("search", "downtown", SEARCHED_SEEDS);
    let [sky, search] = [&runs("sky", "downtown", SEARCHED_SEEDS), &searched].map(|it| medians(it));
    assert!(search.seconds > sky.seconds && search.score > sky.score, "{sky:?}\n{search:?}");
    for item in [Item::Express, Item::SkyLobby, Item::Escalator, Item::DoubleDecker] {
        let picks = searched.iter().flat_map(|run| &run.game().history.picks);
        let offers: Vec<_> = picks.filter(|offer| offer.items.contains(&item)).collect();
        let percent =
            100 * offers.iter().filter(|offer| offer.picked == item).count() / offers.len();
        assert!((20..=80).contains(&percent), "{item:?}: {percent}%");
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_design_of_its_own_beats_the_usual_one_by_a_fifth_on_eight_sites() {
    let mut gains = Vec::new();
    for site in Catalogue::current().sites() {
        let [sky, tailored] =
            ["sky", "tailored"].map(|bot| medians(&runs(bot, &site.id, REPORTED_SEEDS)));
        let stars = site.file.as_ref().unwrap().stars;
        assert!(stars.earned_by(tailored.total) >= 2, "{}: {tailored:?}", site.id);
        gains.push((site.id.clone(), 100 * tailored.score / sky.score));
    }
    assert!(gains.iter().filter(|(_, percent)| *percent >= 120).count() >= 8, "{gains:?}");
}

#[test]
fn building_nothing_loses_within_four_minutes() {
    for seed in REPORTED_SEEDS {
        let mut stage = Stage::of(Lift::start(&Setup::seeded(seed)).unwrap());
        assert!(stage.until(Lift::is_over) < 4 * WEEK_TICKS, "seed {seed}");
    }
}

#[test]
fn local_builds_only_all_stop_shafts_from_the_ground() {
    let all_stop =
        |lift: &Lift| lift.layout.shafts.iter().all(|s| s.lo == 1 && s.stops == s.span());
    let stop = |lift: &Lift| lift.week() == 10 || !all_stop(lift);
    let run = played_by("local", Setup::seeded(1), stop).unwrap();
    assert!(run.game().week() == 10 && all_stop(run.game()));
}

#[test]
fn the_benchmark_edits_two_towers_of_seventy_floors_with_300_riders() {
    let (lift, edit) = busy_towers().unwrap();
    assert_eq!([0, 1].map(|tower| lift.building.height(tower)), [70, 70]);
    assert!(lift.waiting() + lift.travelling() >= 300 && lift.layout.shafts.len() >= 10);
    Stage::of(lift).step(&edit);
}
