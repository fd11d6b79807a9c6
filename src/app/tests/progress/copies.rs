//! Two tabs or windows over one store, and a store that will not take a write.

use super::faulty::Faulty;
use super::*;
use crate::games::tank::sim::{Level, classic_level};

/// Two copies on the same run, of which the second hears nothing until it is told to.
fn two_on_one_run(game: &str) -> (Memory, AppDriver, AppDriver, Faulty) {
    let disk = Memory::default();
    let mut first = copy_on(&disk);
    first.start(game, Setup::seeded(5));
    first.makes_headway();
    let storage = Faulty::over(&disk);
    let mut second = copy_on(&storage);
    second.launch(
        game,
        Opening::Resume(first.arcade.save()["run"].as_str().unwrap().parse().unwrap()),
    );
    assert_eq!(first.state(), second.state());
    storage.faults.is_deaf.set(true);
    (disk, first, second, storage)
}

#[test]
fn a_forgotten_copy_catches_up_and_never_rewinds_the_run() {
    for game in GAMES {
        let (disk, mut first, mut second, storage) = two_on_one_run(game);
        first.makes_headway();
        second.arcade.pause();
        assert_eq!(column(&stored(&disk, game)["runs"], "score"), [first.state()["score"].take()]);
        storage.faults.is_deaf.set(false);
        second.wait(3.0);
        assert_eq!(second.state(), first.state(), "{game}");
        assert_eq!(column(&stored(&disk, game)["runs"], "seed"), [5]);
    }
}

#[test]
fn a_forgotten_copy_never_revives_a_lost_run() {
    for (game, closes) in GAMES.into_iter().flat_map(|game| [(game, true), (game, false)]) {
        let (disk, mut first, mut second, storage) = two_on_one_run(game);
        first.loses();
        first.taps(&["results.leave"]);
        if !closes {
            storage.faults.is_deaf.set(false);
            second.wait(0.5);
            assert!(second.state().is_null() && second.shows("ended in another window"), "{game}");
        }
        drop(second);
        let kept = stored(&disk, game);
        assert_eq!(
            (column(&kept["runs"], "seed").len(), column(&kept["records"], "seed").len()),
            (0, 1)
        );
    }
}

#[test]
fn when_both_have_played_the_player_chooses_and_the_other_score_is_recorded() {
    for game in GAMES {
        for (answer, kept) in
            [("branches.0", &[1][..]), ("branches.1", &[0]), ("branches.both", &[1, 0])]
        {
            let (disk, mut first, mut second, storage) = two_on_one_run(game);
            first.makes_headway();
            first.makes_headway();
            second.makes_headway();
            storage.faults.is_deaf.set(false);
            let scores = [&first, &second].map(|copy| copy.state()["score"].take());
            first.wait(0.5);
            assert!(first.shows("Played in two windows"), "{game}");
            second.taps(&[answer]);
            first.wait(0.5);

            let found = stored(&disk, game);
            let mut runs = column(&found["runs"], "score");
            runs.retain(|score| !kept.iter().any(|&copy| scores[copy] == *score));
            assert!(
                runs.is_empty() && column(&found["runs"], "score").len() == kept.len(),
                "{game}"
            );
            assert_eq!(column(&found["records"], "outcome"), vec!["given-up"; 2 - kept.len()]);
            assert_eq!(second.state()["score"], scores[kept[0]], "{game} {answer}");
            assert_eq!(first.state()["score"], scores[kept[kept.len() - 1]], "{game} {answer}");
        }
    }
}

#[test]
fn a_run_that_ended_elsewhere_but_went_on_here_is_asked_about() {
    let (disk, mut first, mut second, _) = two_on_one_run("deck");
    first.loses();
    second.bot_plays(1);
    second.taps(&["ended.keep"]);
    let kept = stored(&disk, "deck");
    assert_eq!([&kept["runs"], &kept["records"]].map(|rows| column(rows, "seed").len()), [1, 1]);
}

#[test]
fn settings_and_beaten_stages_of_two_copies_merge() {
    let disk = Memory::default();
    let storages = [(); 2].map(|()| Faulty::over(&disk));
    let [mut first, mut second] = storages.each_ref().map(copy_on);
    storages.iter().for_each(|storage| storage.faults.is_deaf.set(true));
    first.arcade.ui.prefs.muted = true;
    second.arcade.ui.prefs.music_percent = 10;
    for (copy, stage) in [(&mut first, 1), (&mut second, 4)] {
        copy.start("tank", Setup::seeded(4).with("stage", stage).with("stages", 1));
        copy.bot_plays(u64::MAX);
    }
    storages[0].faults.is_deaf.set(false);
    first.wait(0.1);
    for copy in [first, second, copy_on(&disk)] {
        assert!(copy.arcade.ui.prefs.muted && copy.arcade.ui.prefs.music_percent == 10);
        assert_eq!(copy.kept("tank")["profile"]["cleared"], json!([1, 4]));
    }
}

#[test]
fn an_idle_editor_follows_the_other_and_a_stage_changed_in_both_becomes_two() {
    let disk = Memory::default();
    let storage = Faulty::over(&disk);
    let mut first = copy_on(&disk);
    let mut second = copy_on(&storage);
    first
        .arcade
        .open_file("", Level { name: "Moat".into(), ..classic_level(3) }.to_string().as_bytes());
    first.taps(&["tank.edit"]);
    second.taps(&["open.tank", "tank.editor"]);
    let rename = |copy: &mut AppDriver, name: &str| {
        let index = copy.arcade.current.unwrap();
        copy.arcade.games[index].host().answers.insert("tank.name".into(), name.into());
        copy.wait(0.1);
    };
    rename(&mut first, "Ditch");
    second.wait(0.1);
    assert!(second.shows("Ditch"));

    storage.faults.is_deaf.set(true);
    rename(&mut first, "철의 요새 Café");
    rename(&mut second, "Trench");
    let mut third = copy_on(&disk);
    third.taps(&["open.tank", "tank.editor", "tank.editor.stages"]);
    assert!(third.shows("철의 요새 Café") && third.shows("Trench") && !third.shows("Ditch"));
}

#[test]
fn a_record_that_cannot_be_written_keeps_its_run_and_the_warning_until_it_is() {
    for is_killed in [false, true] {
        let disk = Memory::default();
        let storage = Faulty::over(&disk);
        let mut driver = copy_on(&storage);
        storage.faults.full_for.set(Some("records"));
        driver.start("deck", Setup::seeded(1));
        driver.loses();
        driver.taps(&["results.again.0"]);
        driver.arcade.ui.prefs.muted = true;
        driver.makes_headway();
        assert!(driver.shows("Not saved"));
        let widgets = Vec::from_iter(driver.arcade.ui.all_widgets());
        let place = |words| widgets.iter().find(|it| it.label.starts_with(words)).unwrap().visible;
        assert!(place("Not saved").bottom() <= place("Floor").y, "the warning hides the floor");

        storage.faults.is_dead.set(is_killed);
        storage.faults.full_for.set(None);
        driver.wait(0.1);
        assert_eq!(driver.shows("Not saved"), is_killed);
        assert_eq!(column(&stored(&disk, "deck")["records"], "seed"), [1]);
    }
}
