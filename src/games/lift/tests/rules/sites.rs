//! Site files, good and bad.

use strum::VariantArray;

use super::watch_sky;
use crate::engine::{Bot, Game, RandomBot, Rng, Run, Setup};
use crate::games::lift::bot::Planner;
use crate::games::lift::sim::{
    Catalogue, Challenge, Lift, Look, MAX_SITE_BYTES, SITE_TEXT, Site, SiteFile, Twist,
};

#[test]
fn the_standard_site_spells_out_the_defaults() {
    let standard = Catalogue::built_in().standard().file.clone();
    assert_eq!(standard.map(|file| file.site), Site::parse("name = Downtown"));
}

#[test]
fn each_built_in_site_has_its_own_rules_and_board_and_lasts() {
    let mut seen = Vec::new();
    for id in Catalogue::built_in().sites().iter().map(|site| site.id.as_str()) {
        let lift = watch_sky(&Setup::seeded(1).with("site", id), |lift, _| lift.week() < 9);
        assert!(!lift.is_over() && lift.board().as_deref() == Some(id), "{id}");
        let later = [lift.site.second_tower_week, lift.site.third_tower_week];
        let risen = later.into_iter().flatten().filter(|&week| week <= 9).count();
        assert_eq!(lift.building.towers.len(), 1 + risen, "{id}");
        let rules =
            Site { name: String::new(), look: Look::City, facilities: Vec::new(), ..lift.site };
        assert!(!seen.contains(&rules));
        seen.push(rules);
    }
}

fn built_in_files() -> Vec<(String, SiteFile)> {
    let sites = Catalogue::built_in().sites().to_vec();
    sites.into_iter().map(|site| (site.id, site.file.unwrap())).collect()
}

/// The keys that switch on a rule of their own, where the others only set a number.
const SPECIAL_KEYS: [&str; 10] = [
    "zoning",
    "third-tower-week",
    "second-ground",
    "train-seconds",
    "narrow-every",
    "deck-percent",
    "tide-percent",
    "hopping-percent",
    "bed-percent",
    "service-seconds",
];

#[test]
fn each_site_but_downtown_has_special_rules_that_no_other_has() {
    let usual = Site::default().written();
    let mut seen = Vec::new();
    for (id, file) in built_in_files() {
        let mut special = file.site.written();
        special.retain(|rule| SPECIAL_KEYS.contains(&rule.0) && !usual.contains(rule));
        assert_eq!(special.is_empty(), id == "downtown", "{id}");
        let kinds = (file.site.zoning, Vec::from_iter(special.into_iter().map(|(key, _)| key)));
        assert!(!seen.contains(&kinds), "{id}");
        seen.push(kinds);
    }
}

#[test]
fn the_twelve_sites_have_twelve_looks() {
    let looks: Vec<_> = built_in_files().iter().map(|(_, file)| file.site.look).collect();
    assert_eq!((looks.len(), Look::VARIANTS.len()), (12, 12));
    assert!(Look::VARIANTS.iter().all(|look| looks.contains(look)));
}

#[test]
fn each_site_has_two_challenges_whose_twists_change_it() {
    for (id, file) in built_in_files() {
        assert_eq!(file.challenges.len(), 2, "{id}");
        for Challenge { twist, .. } in file.challenges {
            let setup = Setup::seeded(1).with("site", &id).with("twist", twist.name());
            assert_ne!(Lift::start(&setup).unwrap().site, file.site, "{id}: {twist:?}");
        }
    }
}

#[test]
fn the_stars_of_the_earlier_sites_are_enough_to_open_each() {
    for ((id, file), earlier) in built_in_files().into_iter().zip(0..) {
        assert!(file.stars_to_open <= 3 * earlier, "{id}");
    }
}

#[test]
fn a_file_sets_the_totals_for_its_stars_and_challenges() {
    let text = "name = Mine\nstars = 100, 200, 300\nchallenges = small-cars 150, lean-weeks 120";
    let file = SiteFile::parse(text).unwrap();
    assert_eq!([99, 100, 299, 300].map(|total| file.stars.earned_by(total)), [0, 1, 2, 3]);
    let total = |twist| file.challenge(twist).map(|challenge| challenge.total);
    assert_eq!([Twist::LeanWeeks, Twist::NoExpress].map(total), [Some(120), None]);
}

#[test]
fn a_site_reads_the_same_however_it_was_saved() {
    let clean = "name = Tower #1\ngrowth = 3-5\nitems = express, bridge\n";
    assert_eq!(Site::parse(clean).unwrap().name, "Tower #1");
    for text in [
        format!("\u{feff}{}", clean.replace('\n', " \r\n")),
        clean.replace('\n', "\r"),
        clean.replace(" = ", "\t=").replace('\n', "\n\n  # a note\n"),
        "Name=Tower #1\nGROWTH = 3 \u{2013} 5 # fast\nitems = Express Bridge".into(),
    ] {
        assert_eq!(Site::parse(&text), Site::parse(clean), "{text:?}");
    }
}

#[test]
fn a_name_in_any_script_survives_save_and_replay() {
    let name = "철의 요새 Café 🏢";
    let run = Run::<Lift>::start(Setup::seeded(1).with(SITE_TEXT, format!("name = {name}")));
    let loaded = Run::<Lift>::from_payload(&run.unwrap().to_payload()).unwrap();
    assert_eq!(loaded.game().site.name, name);
    assert_eq!(loaded.replay().verify::<Lift>().unwrap().game().site.name, name);
}

#[test]
fn a_bad_site_is_refused_by_line_and_cause() {
    for (lines, error) in [
        ("floors 12", "line 3: expected `key = value`, not \"floors 12\""),
        ("flors = 12", "line 3: unknown key \"flors\"; the keys are name, look, floors,"),
        ("floors = 100", "line 3: floors takes a whole number from 6 to 99, not \"100\""),
        ("floors = 12.5", "line 3: floors takes a whole number from 6 to 99, not \"12.5\""),
        ("slots =", "line 3: slots takes a whole number from 1 to 8, not \"\""),
        ("growth = 4-2", "line 3: growth takes a number or a rising range"),
        ("first-rush-week = 1", "line 3: first-rush-week takes a week from 2 to 99, or never"),
        ("items = express, jetpack", "line 3: items takes one or more of express,"),
        ("facilities = gym, gym", "line 3: facilities takes one or more of office,"),
        ("zoning = mixt", "line 3: zoning takes one of mixed, podium, crossed, not \"mixt\""),
        ("third-tower-week = 8", "line 3: third-tower-week must follow second-tower-week"),
        ("stars = 300, 200, 100", "line 3: stars takes a value like `500, 2000, 3500`"),
        ("challenges = small-cars", "line 3: challenges takes a value like `small-cars 1500,"),
        ("slots = 2\nslots = 3", "line 4: slots is already set on line 3"),
        ("floors = 30\ntop-floor = 20", "line 4: top-floor is below the 30 floors"),
    ] {
        let found = Site::parse(&format!("# Mine\nname = Mine\n{lines}")).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
    assert!(Site::parse("").unwrap_err().to_string().starts_with("line 1: a site needs `name =`"));
    assert_eq!(
        Site::parse(&"#".repeat(MAX_SITE_BYTES + 1)).unwrap_err().to_string(),
        "a site is at most 16 KiB"
    );
}

#[test]
fn any_site_that_is_accepted_can_be_played_by_bots_and_sets_no_record() {
    let extremes: [(&str, &[&str]); 24] = [
        ("floors", &["6", "99"]),
        ("growth", &["0", "10"]),
        ("pieces", &["2", "250"]),
        ("weekly-pieces", &["0", "50"]),
        ("columns", &["1", "8"]),
        ("slots", &["1", "8"]),
        ("ground-slots", &["1", "8"]),
        ("longest-shaft", &["2", "5"]),
        ("car-riders", &["2", "12"]),
        ("commuter-percent", &["0", "100"]),
        ("second-tower-week", &["2", "never"]),
        ("second-tower-floors", &["6", "99"]),
        ("first-rush-week", &["2"]),
        ("zoning", &["podium", "crossed"]),
        ("second-ground", &["1", "2", "6", "40"]),
        ("train-seconds", &["1", "60"]),
        ("narrow-every", &["1", "40"]),
        ("deck-percent", &["5", "100"]),
        ("tide-percent", &["5", "100"]),
        ("hopping-percent", &["5", "100"]),
        ("bed-percent", &["5", "100"]),
        ("service-seconds", &["1", "40"]),
        ("facilities", &["gym"]),
        ("items", &["bridge", "escalator", "sky-lobby"]),
    ];
    for seed in 0..60 {
        let mut rng = Rng::stream(seed, "site", 0);
        let mut text = "name = Odd\n".to_owned();
        for (key, values) in extremes {
            if rng.chance(2, 3) {
                text += &format!("{key} = {}\n", rng.pick(values).unwrap());
            }
        }
        if text.contains("second-tower-week = 2") {
            text += "third-tower-week = 3\n";
        }
        let setup = Setup::seeded(seed).with(SITE_TEXT, &text).with("mode", "endless");
        let mut lift = Lift::start(&setup).unwrap();
        let mut bot: Box<dyn Bot<Lift>> =
            if seed % 3 == 0 { Box::new(RandomBot::new(seed)) } else { Box::new(Planner::sky()) };
        for _ in 0..8_000 {
            lift.step(&bot.choose(&lift), &mut Vec::new()).unwrap();
        }
        assert!(lift.week() > 4 && lift.board().is_none(), "{text}");
        assert_eq!(lift.invariants(), Ok(()), "{text}");
    }
}
