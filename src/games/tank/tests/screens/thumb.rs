//! A player of the one-hand scheme, who does by touch alone what the defender would do.

use super::*;
use crate::games::tank::bot::Defender;
use crate::games::tank::controls::{STICK_REACH, heading};
use crate::games::tank::sim::{Battle, Command, HZ, Status, TILE};

const STICK_FINGER: u64 = 1;
const FIRE_FINGER: u64 = 2;
/// The defender thinks this often, so each frame has one thought.
const FRAME_SECONDS: f32 = 0.05;
const LONGEST_BATTLE_SECONDS: u32 = 400;

pub fn battle(driver: &AppDriver) -> &Battle {
    let game = &driver.arcade.games[driver.arcade.current.expect("a game is open")];
    game.game().and_then(|game| game.downcast_ref()).expect("a battle is open")
}

/// Plays the battle on an upright screen from its opening until it is decided, and lifts the thumb.
pub fn fight_by_touch(driver: &mut AppDriver) -> Status {
    let usual_seconds = std::mem::replace(&mut driver.frame.dt, FRAME_SECONDS);
    // A thumb that came straight down might be taken for a second tap on the last button.
    driver.wait(0.6);
    let stick = centre(driver, "tank.pad");
    let fire = centre(driver, "tank.fire");
    let mut defender = Defender::new(battle(driver).campaign.seed, 0);
    let mut way = None;
    finger(driver, STICK_FINGER, Phase::Down, stick);
    for _ in 0..(LONGEST_BATTLE_SECONDS as f32 / FRAME_SECONDS) as u32 {
        if battle(driver).status != Status::Playing {
            break;
        }
        while let Some(command) = defender.command(battle(driver)) {
            if let Command::Steer(_, wanted) = command {
                way = wanted;
            } else {
                finger(driver, FIRE_FINGER, Phase::Down, fire);
                finger(driver, FIRE_FINGER, Phase::Up, fire);
            }
        }
        let push = way.map_or(Vec2::ZERO, heading) * STICK_REACH * 0.8;
        finger(driver, STICK_FINGER, Phase::Move, stick + push);
        driver.arcade.frame(driver.frame);
    }
    finger(driver, STICK_FINGER, Phase::Up, stick);
    driver.frame.dt = usual_seconds;
    battle(driver).status
}

#[test]
fn three_classic_stages_are_cleared_by_touch_alone() {
    let mut driver = phone();
    open(&mut driver, Opening::Run(Setup::seeded(1)));
    for stage in 1..=3 {
        assert_eq!(battle(&driver).stage, stage);
        assert_eq!(fight_by_touch(&mut driver), Status::Cleared, "stage {stage}");
        println!("stage {stage} took {} s", battle(&driver).stage_ticks / HZ);
        taps(&mut driver, &["tank.next"]);
    }
    assert_eq!(battle(&driver).stages_cleared(), 3);
}

/// Each of the first `seats` drives at the base, and a lone player holds fire too.
fn charge_the_base(driver: &mut AppDriver, seats: usize) {
    for (id, pad, push) in [(1, "tank.pad", 30.0), (2, "tank.pad2", -30.0)].into_iter().take(seats)
    {
        let at = centre(driver, pad);
        finger(driver, id, Phase::Down, at);
        finger(driver, id, Phase::Move, at + vec2(push, 0.0));
    }
    if seats == 1 {
        finger(driver, 3, Phase::Down, centre(driver, "tank.fire"));
    }
    driver.wait(4.0);
}

#[test]
fn with_one_hand_holding_right_and_fire_leaves_the_base_whole() {
    for seats in [1, 2] {
        let mut driver = fighting(phone(), seats);
        let before = battle(&driver).terrain.rows();
        charge_the_base(&mut driver, seats.into());
        let battle = battle(&driver);
        assert!(battle.players[0].hull.at.x > 10 * TILE && battle.status == Status::Playing);
        assert!(battle.players.iter().all(|player| player.has_safety_on));
        assert_eq!(battle.terrain.rows()[23..], before[23..]);
    }
}

#[test]
fn with_two_thumbs_the_base_is_the_players_to_mind_again() {
    let mut driver = fighting(phone(), 1);
    taps(&mut driver, &["tank.pause", "tank.upright-grip.1", "pause.resume"]);
    charge_the_base(&mut driver, 1);
    assert!(battle(&driver).own_goal);
}

#[test]
fn training_is_finished_by_touch_alone() {
    let mut driver = phone();
    taps(&mut driver, &["open.tank", "tank.learn"]);
    assert_eq!(fight_by_touch(&mut driver), Status::Won);
    driver.wait(3.0);
    assert!(shows(&driver, "Training done!"));
}

/// Gives the battle in which it ended, and how.
fn go_on_expedition(seed: u64) -> (u32, Status) {
    let mut driver = phone();
    let setup = Setup::seeded(seed).with("campaign", "expedition").with("difficulty", "cadet");
    open(&mut driver, Opening::Run(setup));
    while fight_by_touch(&mut driver) == Status::Cleared {
        let objectives = battle(&driver).routes().iter().map(|route| route.objective);
        let path = &battle(&driver).expedition.as_ref().unwrap().path;
        let untried = objectives.into_iter().position(|objective| !path.contains(&objective));
        taps(&mut driver, &["tank.take.0", "tank.take"]);
        if battle(&driver).routes().len() > 1 {
            taps(&mut driver, &[&format!("tank.route.{}", untried.unwrap_or(0))]);
        }
        taps(&mut driver, &["tank.route"]);
    }
    driver.wait(4.0);
    assert!(driver.find("results.again.0").is_some());
    (battle(&driver).stage, battle(&driver).status)
}

#[test]
fn a_whole_expedition_is_won_by_touch_alone() {
    assert!((1..4).map(go_on_expedition).any(|end| end == (12, Status::Won)));
}
