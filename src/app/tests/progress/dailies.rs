//! A day's board, the launcher's dailies, the streak and past days, in every game.

use super::*;
use crate::app::daily::DayBoard;
use crate::engine::{Record, Replay};
use crate::kit::career::daily_board;
use crate::ui::Key;

const DAY_SECONDS: u64 = 86_400;

impl AppDriver {
    fn label(&self, id: &str) -> String {
        self.find(id).unwrap_or_else(|| panic!("no {id}")).label.clone()
    }

    fn today(&self) -> Day {
        self.arcade.today()
    }

    fn days_pass(&mut self, days: u64) {
        self.arcade.services.unix_seconds += days * DAY_SECONDS;
    }

    /// The open board's rows, once par is known.
    fn rows(&mut self) -> Vec<String> {
        let is_known = (0..600).any(|_| {
            self.wait(0.1);
            !self.shows("Playing…")
        });
        assert!(is_known);
        let rows = self.arcade.ui.top_widgets().filter(|it| it.id.starts_with("board.row."));
        rows.map(|row| row.label.clone()).collect()
    }

    fn row_of(&mut self, words: &str) -> usize {
        let rows = self.rows();
        rows.iter().position(|row| row.contains(words)).unwrap_or_else(|| panic!("{rows:?}"))
    }

    fn setup(&self) -> Setup {
        self.arcade.games[self.arcade.current.unwrap()].setup().unwrap().clone()
    }

    fn goes_to_the_launcher(&mut self) {
        self.request(self.arcade.games[self.arcade.current.unwrap()].id(), Request::Leave);
        self.arcade.current = None;
        self.wait(0.1);
    }

    /// Loses today's daily, and gives the streak.
    fn does_the_daily(&mut self, game: &str) -> String {
        self.taps(&[&format!("daily.{game}")]);
        self.loses();
        self.goes_to_the_launcher();
        self.label("streak")
    }
}

fn score_in(row: &str) -> u64 {
    row.rsplit(' ').next().unwrap().parse().unwrap()
}

fn record_on(day: Day, id: u32, score: u64) -> Record {
    Record {
        id: id.to_string(),
        board: daily_board(day, ""),
        score,
        outcome: None,
        seed: 0,
        daily: Some(day),
        practice: false,
        unix_seconds: u64::from(day.0) * DAY_SECONDS + u64::from(id),
        checksum: String::new(),
        friend: None,
        detail: String::new(),
        replay: None,
    }
}

#[test]
fn a_daily_from_the_launcher_joins_par_and_friends_on_a_board_whose_runs_can_be_watched() {
    for game in GAMES {
        let mut driver = copy_on(&Memory::default());
        let friend = record_on(driver.today(), 0, 999_999).of_friend("지민 {name}".into());
        driver.request(game, Request::AddRecord(friend));
        driver.arcade.current = None;
        driver.taps(&[&format!("daily.{game}")]);
        assert_eq!(driver.setup(), driver.daily(game));
        driver.loses();
        let score = total(&driver.state());
        driver.taps(&["results.board"]);
        let rows = driver.rows();
        assert_eq!((rows.len(), rows[0].as_str()), (5, "지민 {name} (Friend): 999999"), "{rows:?}");
        assert!(rows.contains(&format!("You (Try 1): {score}")), "{rows:?}");
        assert!(rows.iter().map(|row| score_in(row)).rev().is_sorted(), "{rows:?}");

        let rookie = driver.row_of("Rookie bot (Par)");
        driver.taps(&[&format!("board.watch.{rookie}"), "replay.pause"]);
        assert!(driver.shows("Replay · Rookie bot"));
        driver.presses(Key::End);
        assert_eq!(total(&driver.state()), score_in(&rows[rookie]), "{game}");
        driver.taps(&["replay.leave"]);
        assert_eq!(driver.rows(), rows);
        driver.taps(&["board.close"]);
        let place = 1 + rows.iter().filter(|row| score_in(row) > score).count();
        assert_eq!(driver.label("results.board"), format!("#{place} of 5"));

        driver.goes_to_the_launcher();
        assert!(driver.shows("Today's dailies 1/3"));
        assert!(driver.label(&format!("daily.{game}")).ends_with(&format!(": {score}")));
        driver.taps(&[&format!("daily.{game}"), &format!("board.race.{rookie}")]);
        driver.wait(3.0);
        assert_eq!(driver.setup(), driver.daily(game));
    }
}

#[test]
fn each_title_leads_to_its_board_where_a_past_day_is_only_practice() {
    let ways: [&[&str]; 3] = [&["lift.daily"], &["tank.daily", "tank.board"], &["title.board"]];
    for (game, way) in GAMES.into_iter().zip(ways) {
        let mut driver = copy_on(&Memory::default());
        driver.start(game, driver.daily(game));
        driver.request(game, Request::Leave);
        driver.taps(way);
        assert!(driver.find("board.later").is_none() && driver.label("board.play") == "Continue");
        driver.taps(&["board.earlier"]);
        assert_eq!(
            [driver.label("board.day"), driver.label("board.play")],
            ["2026-12-24", "Practice"]
        );
        driver.taps(&["board.play"]);
        let yesterday = Setup::daily(game, Day(driver.today().0 - 1));
        assert_eq!(driver.setup(), Setup { practice: true, ..yesterday });
        driver.loses();
        assert!(driver.shows("Practice run"));
        driver.taps(&["results.board"]);
        assert!(driver.label("board.row.3").starts_with("You"));
        assert!(driver.shows("Practice, not ranked"));
        assert!(driver.find("board.share").is_none());
        driver.taps(&["board.close"]);
        driver.goes_to_the_launcher();
        assert_eq!(driver.label("streak"), "Start a streak");
        assert!(driver.label(&format!("daily.{game}")).ends_with("Continue"));
    }
}

#[test]
fn a_daily_begun_before_midnight_counts_for_its_day_and_the_next_try_does_not() {
    for game in GAMES {
        let mut driver = copy_on(&Memory::default());
        let daily = driver.daily(game);
        driver.start(game, daily.clone());
        driver.request(game, Request::Leave);
        driver.days_pass(1);
        driver.request(game, Request::OpenBoard(daily.daily.unwrap()));
        driver.taps(&["board.play"]);
        driver.loses();
        driver.taps(&["results.again.0"]);
        driver.loses();
        let records = &driver.kept(game)["records"];
        assert_eq!(column(records, "board"), ["daily-2026-12-25"; 2]);
        assert_eq!(column(records, "practice"), [false, true]);
        driver.goes_to_the_launcher();
        assert!(driver.shows("1-day streak") && driver.shows("Today's dailies 0/3"));
    }
}

#[test]
fn the_streak_takes_any_game_and_lasts_until_a_whole_day_is_missed() {
    let disk = Memory::default();
    let mut driver = copy_on(&disk);
    for (days, game) in (1..).zip(GAMES) {
        assert_eq!(driver.does_the_daily(game), format!("{days}-day streak"));
        driver.days_pass(1);
    }
    let mut other_tab = copy_on(&disk);
    let mut other_device = copy_on(&Memory::default());
    other_device.arcade.open_file("arcade.save", driver.arcade.export().as_bytes());
    other_device.taps(&["import.0"]);
    for copy in [&mut other_tab, &mut other_device] {
        copy.days_pass(3);
        copy.wait(0.1);
        assert_eq!(copy.label("streak"), "3-day streak");
    }
    assert_eq!(other_tab.does_the_daily("deck"), "4-day streak");
    driver.arcade.sync();
    driver.wait(0.1);
    assert_eq!(driver.label("streak"), "4-day streak");
    driver.days_pass(2);
    assert_eq!(driver.does_the_daily("deck"), "1-day streak");
}

#[test]
fn the_streak_outlives_the_pruning_of_records_and_shows_in_a_game_alone() {
    use crate::app::saves::Records;
    let today = copy_on(&Memory::default()).today();
    let mut records = Records::default();
    records.add((0..3_000).map(|id| record_on(Day(today.0 - id / 6), id, id.into())));
    assert!(records.list.len() < 1_500);
    assert_eq!(crate::app::daily::streak(&[&records.list], today), 500);

    let mut driver = copy_on(&Memory::default());
    driver.arcade.games.retain(|hosted| hosted.id() == "deck");
    driver.arcade.drop_needless_launcher();
    for id in 0..2 {
        driver.request("deck", Request::AddRecord(record_on(Day(today.0 - id), id, 10)));
    }
    driver.taps(&["title.board"]);
    assert_eq!(driver.label("streak"), "2-day streak");
}

#[test]
fn each_crew_is_ranked_by_itself() {
    let mut driver = copy_on(&Memory::default());
    driver.start("tank", driver.daily("tank").with("players", 2));
    driver.loses();
    driver.taps(&["results.board"]);
    assert!(driver.row_of("You") == 3 && driver.shows("2 players"));
    driver.taps(&["board.close"]);
    assert_eq!(driver.label("results.board"), "#1 of 1");
}

#[test]
fn a_newcomer_who_tries_dailies_first_keeps_the_beginners_defaults() {
    let mut driver = copy_on(&Memory::default());
    driver.does_the_daily("tank");
    driver.taps(&["open.tank"]);
    assert!(driver.label("tank.difficulty") == "Cadet" && driver.find("tank.learn").is_some());

    for language in [Language::English, Language::Korean, Language::Japanese, Language::Chinese] {
        let mut driver = AppDriver::new(vec2(360.0, 640.0), language, Memory::default());
        driver.taps(&["daily.lift"]);
        driver.request("lift", Request::Leave);
        driver.wait(1.0);
        for id in ["lift.continue", "lift.tutorial", "lift.play"] {
            assert!(driver.find(id).is_some(), "{id}");
        }
        assert_eq!(crate::app::tests::layout::faults(&driver), [""; 0]);
        driver.taps(&["lift.play"]);
        driver.request("lift", Request::Leave);
        assert!(driver.find("lift.tutorial").is_none());
    }
}

#[test]
fn nobody_has_a_place_until_par_is_settled() {
    let mut driver = copy_on(&Memory::default());
    let records = [record_on(driver.today(), 0, 50)];
    let today = driver.today();
    let unplayed = DayBoard::of::<crate::games::deck::view::DeckView>(today);
    let places = |board: &DayBoard| {
        let rows = crate::app::daily::rows(board, &records);
        rows.iter().filter(|row| row.place.is_some()).count()
    };
    assert_eq!(places(&unplayed), 0);
    let index = driver.arcade.index_of("deck").unwrap();
    assert_eq!(places(driver.arcade.games[index].settle_par(today)), 4);
}

#[test]
fn finished_runs_are_not_counted_or_listed_as_saved() {
    let mut driver = copy_on(&Memory::default());
    let index = driver.arcade.index_of("deck").unwrap();
    let disk = Memory::default();
    let continues =
        |driver: &mut AppDriver| driver.arcade.games[index].host().continues.clone().unwrap();
    let quick = Setup::seeded(1).with("mode", "quick");
    for setup in [driver.daily("deck"), Setup::seeded(1)] {
        driver = copy_on(&disk);
        driver.start("deck", setup);
        driver.loses();
    }
    driver = copy_on(&disk);
    assert!(continues(&mut driver).ends_with("Results"));
    driver.start("deck", quick);
    driver.goes_to_the_launcher();
    assert!(continues(&mut driver).starts_with("Quick"));
    driver.start("deck", Setup::daily("deck", Day(driver.today().0 - 1)));
    driver.goes_to_the_launcher();
    assert_eq!(continues(&mut driver), "2 saved runs");
    driver.taps(&["continue.deck"]);
    assert!(driver.find("runs.give_up.1").is_some() && driver.find("runs.2").is_none());
}

/// Prints each bot's least, median and greatest score, and its longest run.
#[test]
#[ignore = "a long sweep"]
fn every_par_run_ends_and_verifies_and_the_rookie_stays_low() {
    let mut driver = copy_on(&Memory::default());
    let today = driver.today();
    for (game, rookies_most) in GAMES.into_iter().zip([400, 2_000, 200]) {
        let index = driver.arcade.index_of(game).unwrap();
        let hosted = &mut driver.arcade.games[index];
        let mut runs = [const { Vec::new() }; 3];
        for day in (0..24).map(|days| Day(today.0 + days)) {
            let pars = hosted.settle_par(day).pars.iter();
            let pars: Vec<(u64, Replay)> = pars.map(|par| (par.total(), par.replay())).collect();
            for (runs, (score, replay)) in runs.iter_mut().zip(pars) {
                let played = hosted.verify(&replay).unwrap();
                assert_ne!(played["outcome"], "timeout", "{game} {day}");
                runs.push((score, played["steps"].as_u64().unwrap()));
            }
        }
        for runs in &mut runs {
            runs.sort();
            let steps = runs.iter().map(|&(_, steps)| steps).max().unwrap();
            println!("{game}: {} {} {}, {steps} steps", runs[0].0, runs[12].0, runs[23].0);
        }
        assert!(runs[0][23].0 < rookies_most, "{game}");
    }
}
