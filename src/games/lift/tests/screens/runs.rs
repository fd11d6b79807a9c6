//! Whole runs: from the title to the results, and the tutorial.

use super::{Player, phone};
use crate::app::effect::Effect;
use crate::kit::Export;
use crate::ui::Key;

#[test]
fn a_run_goes_from_the_launcher_to_its_poster_and_time_lapse() {
    let mut player = Player(phone());
    for id in ["open.lift", "lift.site.next", "lift.site.previous", "lift.play"] {
        player.tap(id);
    }
    player.0.wait(1.0);
    assert_eq!(player.number("tick"), 0, "the clock waits for the first shaft");
    player.drag(1, 1, 2);
    assert!(player.number("tick") > 0);
    player.tap("lift.speed.4");
    player.play_until("", |player| player.has("results.again.0"));
    let loss = player.state()["loss"].clone();
    let score = player.number("score");
    player.reads(&format!("Floor {} overflowed", loss["floor"]));
    player.reads("Most had no route");
    player.reads("Mean wait");
    player.reads(&(score + player.number("bonus")).to_string());

    player.tap("lift.poster.save");
    let is_png = |effect: &Effect| matches!(effect, Effect::Export(Export::Picture { name, .. }) if name.ends_with(".png"));
    assert!(player.0.arcade.services.effects.iter().any(is_png));
    player.tap("lift.timelapse");
    player.reads("Week 1 ·");
    player.0.wait(19.0);
    player.reads(&format!("Week {} ·", player.number("week")));
    player.press(&[Key::Escape]);
    player.tap("results.again.1");
    assert_eq!(player.number("tick"), 0);
}

#[test]
fn an_endless_run_shows_its_time_lapse_on_the_way_and_can_be_finished() {
    let mut player = Player::in_scene("busy");
    player.tap("lift.menu");
    let before = player.state();
    for id in ["lift.poster", "lift.timelapse"] {
        player.tap(id);
    }
    player.reads("Week 1 ·");
    for id in ["lift.gallery.close", "lift.finish", "lift.finish.no"] {
        player.tap(id);
    }
    assert_eq!(player.state(), before);
    for id in ["lift.finish", "lift.finish.yes", "lift.poster.save"] {
        player.tap(id);
    }
    player.reads(&format!("Topped out at {} floors", before["floors"]));
}

#[test]
fn the_title_starts_the_site_and_mode_that_it_shows() {
    let mut player = Player::at_title();
    for id in ["lift.site.next", "lift.mode.1", "lift.play"] {
        player.tap(id);
    }
    assert_eq!([&player.state()["site"], &player.state()["mode"]], ["The Needle", "endless"]);
}

#[test]
fn doing_as_the_coach_says_ends_the_tutorial_within_two_minutes() {
    let mut player = Player::at_title();
    player.tap("lift.tutorial");
    player.0.wait(0.5);
    player.reads("from floor 1 to 6");
    player.drag(1, 1, 4);
    player.reads("end from floor 4 to floor 6");
    player.drag(1, 4, 6);
    let coach_says =
        |words| move |player: &Player| player.texts().iter().any(|t| t.contains(words));
    player.play_until("", coach_says("Tap the shaft"));
    player.tap_at(1, 4);
    player.reads("Tap it again");
    player.tap_at(1, 4);
    player.0.wait(0.5);
    player.reads("Nobody uses floor 3");
    player.tap_at(1, 3);
    player.reads("round trip fell");
    player.0.wait(6.5);
    player.reads("from floor 6 to 11");
    player.drag(2, 6, 11);
    player.play_until("", coach_says("starts a timer"));
    assert!(player.list("queues").iter().any(|queue| queue["timer"].as_f64() > Some(0.0)));
    player.tap("lift.item.sky-lobby");
    player.tap_at(-1, 6);
    player.reads("timer drains");
    player.play_until("", coach_says("Ready to build"));
    assert!(player.number("tick") < 120 * 20, "{}", player.number("tick"));
    player.tap("lift.puzzles");
    assert_eq!(player.state()["puzzle"]["id"], "first-lift");
}
