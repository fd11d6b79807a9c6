//! Controls against the rules: the stick, the gun that fires by itself, and keys under a turned camera.

use super::Range;
use crate::engine::{Game, Rng, Setup};
use crate::games::tank::controls::{Hands, heading};
use crate::games::tank::sim::{
    Battle, Command, Direction, EAGLE, Event, Owner, STAGES, Status, Supply, TILE,
};
use crate::games::tank::view::world::{Battlefield, CameraMode, Framing, ModelSet};
use crate::ui::{Frame, Language, Phase, Touch, Ui, Vec2, vec2};

fn touch(hands: &mut Hands, phase: Phase, at: Vec2) {
    hands.read_stick(&[Touch { id: 1, phase, at }], None);
}

/// Plays the one-hand scheme for this many ticks.
fn one_handed(battle: &mut Battle, hands: &mut Hands, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        let commands = hands.commands(battle, 0, true, |way| way);
        for command in commands.into_iter().flatten().chain([Command::Tick]) {
            battle.step(&command, &mut events).ok();
        }
    }
    events
}

#[test]
fn a_floating_stick_keeps_its_axis_near_a_diagonal_and_turns_back_at_once() {
    let mut hands = Hands::default();
    touch(&mut hands, Phase::Down, Vec2::ZERO);
    for (x, y, way) in [
        (4.0, -6.0, None),
        (0.0, -20.0, Some(Direction::Up)),
        (22.0, -20.0, Some(Direction::Up)),
        (30.0, -18.0, Some(Direction::Right)),
        (300.0, 0.0, Some(Direction::Right)),
        (245.0, 0.0, Some(Direction::Left)),
    ] {
        touch(&mut hands, Phase::Move, vec2(x, y));
        assert_eq!(hands.stick.unwrap().way, way, "at {x}, {y}");
    }
}

#[test]
fn the_one_hand_gun_fires_at_a_tank_ahead_and_at_bricks_that_it_drives_at() {
    let mut range = Range::at(100, 300, "## ##");
    let mut hands = Hands::default();
    assert_eq!(one_handed(&mut range.battle, &mut hands, 60), []);
    touch(&mut hands, Phase::Down, Vec2::ZERO);
    touch(&mut hands, Phase::Move, vec2(0.0, -30.0));
    one_handed(&mut range.battle, &mut hands, 300);
    assert_eq!(range.place(0), (100, 72));

    let mut range = Range::at(500, 1500, "");
    range.target("basic", 500, 500);
    one_handed(&mut range.battle, &mut Hands::default(), 120);
    assert_eq!(range.battle.kills(), 1);
}

#[test]
fn the_one_hand_gun_never_hits_the_base_whichever_way_the_thumb_goes() {
    let mut shots = 0;
    for stage in 1..=STAGES {
        let mut battle = Battle::start(&Setup::seeded(2).with("stage", stage)).unwrap();
        let mut rng = Rng::stream(stage.into(), "thumb", 0);
        let mut hands = Hands::default();
        for _ in 0..stage % 4 {
            battle.step(&Command::Give(0, Supply::Star), &mut Vec::new()).unwrap();
        }
        battle.lives = 99;
        while battle.status == Status::Playing && battle.tick < 8_000 {
            touch(&mut hands, Phase::Down, Vec2::ZERO);
            touch(
                &mut hands,
                Phase::Move,
                heading(*rng.pick(&Direction::CLOCKWISE).unwrap()) * 30.0,
            );
            for _ in 0..rng.below(120) {
                let events = one_handed(&mut battle, &mut hands, 1);
                let hits_wall = |event: &Event| {
                    matches!(event, Event::BrickHit { owner: Owner::Player(_), at, .. }
                        if at.within(EAGLE, 2 * TILE))
                };
                let threatens = battle
                    .shells
                    .iter()
                    .any(|shell| shell.owner.is_player() && shell.at.within(EAGLE, TILE * 3 / 2));
                assert!(
                    !events.iter().any(hits_wall) && !threatens,
                    "stage {stage}, tick {}",
                    battle.tick
                );
                let is_shot =
                    |event: &&Event| matches!(event, Event::Fired { owner: Owner::Player(_), .. });
                shots += events.iter().filter(is_shot).count();
            }
        }
    }
    assert!(shots > 500, "only {shots} shots");
}

#[test]
fn at_every_yaw_a_key_moves_the_tank_its_own_way_on_the_screen() {
    let battle = Range::at(1300, 1300, "").battle;
    let mut ui = Ui::default();
    let mut field = Battlefield::default();
    let frame = Frame { size: vec2(800.0, 600.0), pixels_per_dp: 1.0, insets: [0.0; 4], dt: 1.0 };
    for step in 0..120 {
        ui.begin_frame(frame, Language::English);
        field.camera.mode = [CameraMode::Follow, CameraMode::Tactical][step / 60];
        field.camera.orbit(vec2(17.0, 0.0));
        let screen = ui.screen;
        field.draw(
            &mut ui,
            screen,
            &battle,
            Framing { blend: 1.0, models: ModelSet::Primitive, clear: screen },
        );
        let from = battle.players[0].hull.at;
        let shift = |way| {
            field.project(from.moved(way, TILE / 8), 0.0).unwrap()
                - field.project(from, 0.0).unwrap()
        };
        for key in Direction::CLOCKWISE {
            let gain = |way| shift(way).dot(heading(key));
            let best = Direction::CLOCKWISE.map(gain).into_iter().fold(0.0, f32::max);
            // Perspective blurs which axis is nearer within a few degrees of a diagonal.
            assert!(
                gain(field.camera.on_map(key)) > 0.8 * best,
                "{key:?} at {}",
                field.camera.yaw()
            );
        }
    }
}
