//! The expedition's bands, on seeds that it was not tuned on.

use super::expedition;
use crate::games::tank::sim::{Battle, BossId, Status, UpgradeId};
use crate::kit::played_by;

const FIRST_SEED: u64 = 1_000_000;

fn ends(difficulty: &str, runs: u64) -> Vec<Battle> {
    let play = |seed| {
        played_by::<Battle>("defender", expedition(seed).with("difficulty", difficulty), |_| false)
    };
    (FIRST_SEED..FIRST_SEED + runs).map(|seed| play(seed).unwrap().game().clone()).collect()
}

fn win_percent<'a>(ends: impl IntoIterator<Item = &'a Battle>) -> f64 {
    let ends = Vec::from_iter(ends);
    ends.iter().filter(|end| end.status == Status::Won).count() as f64 * 100.0 / ends.len() as f64
}

#[test]
#[ignore = "a long sweep"]
fn the_defender_finishes_some_expeditions_each_boss_ends_some_and_no_upgrade_decides() {
    let regular = ends("regular", 1_500);
    let [percent, cadet] = [&regular, &ends("cadet", 200)].map(win_percent);
    println!("regular {percent:.1}, cadet {cadet:.1}");
    assert!((15.0..=50.0).contains(&percent) && cadet > percent);
    assert!(regular.iter().all(|end| matches!(end.status, Status::Won | Status::Lost)));
    for boss in BossId::all() {
        let ended = regular.iter().filter(|end| end.boss.is_some_and(|it| it.id == boss)).count();
        println!("{boss:?} ends {ended}");
        assert!(ended > 0);
    }
    // The bot picks at random, so those who took one early differ from the rest by that alone.
    let lasting = Vec::from_iter(regular.iter().filter(|end| end.upgrades().len() >= 3));
    for upgrade in UpgradeId::all() {
        let (with, without): (Vec<_>, Vec<_>) =
            lasting.iter().partition(|end| end.upgrades()[..3].contains(&upgrade));
        let ratio = win_percent(with) / win_percent(without);
        println!("{upgrade:?} {ratio:.2}");
        assert!(ratio > 0.5 && ratio < 2.0, "{upgrade:?}");
    }
}
