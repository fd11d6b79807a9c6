//! A replay's controls: pause, speeds, seeking and "play this seed", by thumb, keys and gamepad.

use super::*;
use crate::engine::{Game, Replay, Run};
use crate::games::deck::sim::Deck;
use crate::games::lift::sim::Lift;
use crate::games::tank::sim::Battle;
use crate::kit::{Bots, played_until};
use crate::platform::InputEvent;
use crate::ui::{Key, Phase};

const SEED: u64 = 4;

/// A replay of `steps` steps, and the state's checksum after each quarter of them.
fn quarters<G: Bots>(bot: &str, steps: u64) -> (Replay, Vec<String>) {
    let until = |steps| played_until::<G>(bot, Setup::seeded(SEED), |run| run.steps() >= steps);
    let runs: Vec<Run<G>> = (0..=4).map(|quarter| until(steps / 4 * quarter).unwrap()).collect();
    assert_eq!(runs[4].steps(), steps);
    (runs[4].replay(), runs.iter().map(|run| Game::checksum(run.game())).collect())
}

fn each_game() -> impl Iterator<Item = (AppDriver, Vec<String>)> {
    let games = [
        quarters::<Lift>("sky", 4_000),
        quarters::<Battle>("defender", 4_000),
        quarters::<Deck>("simple", 80),
    ];
    games.into_iter().map(|(replay, checksums)| {
        let mut driver = copy_on(&Memory::default());
        driver.request(&replay.game.clone(), Request::Watch(replay));
        (driver, checksums)
    })
}

impl AppDriver {
    /// And waits for what that starts.
    pub(super) fn presses(&mut self, key: Key) {
        self.wait(0.5);
        self.arcade.ui.push_event(InputEvent::KeyDown(key));
        self.arcade.ui.push_event(InputEvent::KeyUp(key));
        self.wait(0.7);
    }

    /// Gives the number of sounds in the second that follows.
    fn touches_the_bar(&mut self, phase: Phase, share: f32) -> usize {
        let line = self.find("replay.track").unwrap().rect.inset_xy(12.0, 0.0);
        self.touch(phase, line.at(share, 0.7));
        self.arcade.frame(self.frame);
        let frame = |_| {
            self.arcade.frame(self.frame);
            self.arcade.ui.sounds.len()
        };
        (0..30).map(frame).sum()
    }

    fn checksum(&self) -> String {
        self.state()["checksum"].as_str().unwrap().to_owned()
    }
}

#[test]
fn dragging_the_bar_shows_the_very_state_under_the_finger_in_silence() {
    for (mut driver, checksums) in each_game() {
        assert_eq!(driver.touches_the_bar(Phase::Down, 0.75), 0);
        assert_eq!(driver.checksum(), checksums[3]);
        for quarter in [1, 4, 0, 2] {
            assert_eq!(driver.touches_the_bar(Phase::Move, quarter as f32 / 4.0), 0);
            assert_eq!(driver.checksum(), checksums[quarter]);
        }
        driver.touches_the_bar(Phase::Up, 0.5);
        driver.wait(1.0);
        assert_ne!(driver.checksum(), checksums[2]);
        driver.taps(&["replay.speed"; 4]);
        driver.wait(4.0);
        assert!(driver.checksum() == checksums[4] && driver.shows("End of replay"));
        driver.taps(&["replay.pause"]);
        assert_ne!(driver.checksum(), checksums[4]);
    }
}

#[test]
fn a_long_seek_is_spread_over_frames_and_the_way_back_is_short() {
    let (mut driver, checksums) = each_game().next().unwrap();
    driver.taps(&["replay.pause"]);
    let frames_to = |driver: &mut AppDriver, share: f32, checksum: &String| {
        driver.wait(1.0);
        let at = driver.find("replay.track").unwrap().rect.inset_xy(12.0, 0.0).at(share, 0.7);
        driver.touch(Phase::Down, at);
        driver.touch(Phase::Up, at);
        (1..99).find(|_| {
            driver.arcade.frame(driver.frame);
            driver.checksum() == *checksum
        })
    };
    assert!(frames_to(&mut driver, 1.0, &checksums[4]).unwrap() > 6);
    assert!(frames_to(&mut driver, 0.75, &checksums[3]).unwrap() < 4);
}

#[test]
fn keys_and_a_gamepad_pause_seek_change_speed_and_play_the_seed() {
    let keyboard = [Key::Space, Key::Right, Key::Left, Key::Up, Key::Enter];
    let gamepad = [Key::PadA, Key::PadR, Key::PadLeft, Key::PadUp, Key::PadY];
    for [pause, on, back, faster, play] in [keyboard, gamepad] {
        for (mut driver, checksums) in each_game() {
            for key in [pause, Key::Home, on, on, on, on, on, on, back, faster] {
                driver.presses(key);
            }
            assert_eq!(driver.checksum(), checksums[1], "{} {pause:?}", driver.state()["game"]);
            assert!(driver.shows("2×") && driver.shows("play this seed"));
            driver.presses(play);
            let hosted = &driver.arcade.games[driver.arcade.current.unwrap()];
            assert!(!hosted.is_watching() && hosted.setup().unwrap().seed == SEED);
        }
    }
}

#[test]
fn a_paused_replay_stays_at_its_end_and_its_seed_is_practice() {
    let mut driver = copy_on(&Memory::default());
    driver.start("deck", Setup::seeded(SEED));
    driver.loses();
    driver.taps(&["results.watch", "replay.pause"]);
    driver.presses(Key::End);
    driver.wait(5.0);
    assert!(driver.state()["status"] == "lost" && driver.find("replay.leave").is_some());
    driver.presses(Key::Left);
    driver.arcade.pause();
    driver.taps(&["replay.play"]);
    driver.loses();
    assert_eq!(column(&driver.kept("deck")["records"], "practice"), [false, true]);
}
