//! Keys, gamepads and fingers, turned into commands.

use super::bot::wants_shot;
use super::sim::{Battle, Command, Direction, Seat};
use crate::ui::{Action, Key, Phase, Touch, Ui, Vec2, vec2};

/// A press of fire waits this long for the last shell to land.
const FIRE_BUFFER_TICKS: u32 = 12;
/// How far a stick's knob can go, in dp. A floating stick's centre is dragged along beyond it.
pub const STICK_REACH: f32 = 36.0;
const DEAD_ZONE: f32 = 11.0;
/// A thumb near a diagonal keeps its axis until the other is this many times stronger.
const AXIS_LOYALTY: f32 = 1.25;

const fn action(id: &'static str, keys: &'static [Key]) -> Action {
    Action { id, keys }
}

/// The keys of one seat.
pub struct SeatKeys {
    pub up: Action,
    pub left: Action,
    pub down: Action,
    pub right: Action,
    pub fire: Action,
}

pub const SEATS: [SeatKeys; 2] = [
    SeatKeys {
        up: action("tank.up", &[Key::W, Key::PadUp]),
        left: action("tank.left", &[Key::A, Key::PadLeft]),
        down: action("tank.down", &[Key::S, Key::PadDown]),
        right: action("tank.right", &[Key::D, Key::PadRight]),
        fire: action("tank.fire", &[Key::Space, Key::J, Key::PadA, Key::PadX]),
    },
    SeatKeys {
        up: action("tank.up2", &[Key::Up, Key::Pad2Up]),
        left: action("tank.left2", &[Key::Left, Key::Pad2Left]),
        down: action("tank.down2", &[Key::Down, Key::Pad2Down]),
        right: action("tank.right2", &[Key::Right, Key::Pad2Right]),
        fire: action("tank.fire2", &[Key::Enter, Key::Kp0, Key::KpEnter, Key::Pad2A, Key::Pad2X]),
    },
];
pub const CAMERA: Action = action("tank.camera", &[Key::C, Key::PadY, Key::Pad2Y]);
pub const ORBIT: [Action; 2] = [
    action("tank.orbit_left", &[Key::Q, Key::PadL]),
    action("tank.orbit_right", &[Key::E, Key::PadR]),
];
pub const ZOOM: [Action; 2] = [
    action("tank.zoom_out", &[Key::Minus, Key::KpSubtract]),
    action("tank.zoom_in", &[Key::Equal, Key::KpAdd]),
];
pub const MODELS: [Action; 2] =
    [action("tank.detailed", &[Key::Key1]), action("tank.primitive", &[Key::Key2])];
pub const OTHER_MODELS: Action = action("tank.models", &[Key::M, Key::PadSelect, Key::Pad2Select]);

#[rustfmt::skip]
pub const ACTIONS: &[Action] = &[
    SEATS[0].up, SEATS[0].down, SEATS[0].left, SEATS[0].right, SEATS[0].fire,
    SEATS[1].up, SEATS[1].down, SEATS[1].left, SEATS[1].right, SEATS[1].fire,
    CAMERA, ORBIT[0], ORBIT[1], ZOOM[1], ZOOM[0], MODELS[0], MODELS[1], OTHER_MODELS,
];

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(Key),
    Finger(u64),
}

/// Directions are the screen's, so that a held key follows the camera.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Drive(Direction),
    Fire,
}

impl SeatKeys {
    fn orders(&self) -> [(Action, Order); 5] {
        [
            (self.up, Order::Drive(Direction::Up)),
            (self.right, Order::Drive(Direction::Right)),
            (self.down, Order::Drive(Direction::Down)),
            (self.left, Order::Drive(Direction::Left)),
            (self.fire, Order::Fire),
        ]
    }
}

/// A thumb on the pad or the floating stick.
#[derive(Clone, Copy)]
pub struct Stick {
    finger: u64,
    pub centre: Vec2,
    pub knob: Vec2,
    pub way: Option<Direction>,
}

/// What one player is holding, and the presses that no tick has used yet.
#[derive(Default)]
pub struct Hands {
    /// Newest last.
    held: Vec<(Source, Order)>,
    tapped: Option<Direction>,
    fire_ticks: u32,
    pub stick: Option<Stick>,
}

impl Hands {
    /// Follows this frame's keys from the given sets: a lone player has both.
    pub fn read_keys(&mut self, ui: &Ui, sets: &[usize]) {
        for event in ui.keys() {
            let source = Source::Key(event.key);
            if !event.down {
                self.release(source);
                continue;
            }
            for &set in sets {
                let is_bound = |&(action, _): &_| ui.bound_keys(action).contains(&event.key);
                if let Some((_, order)) = SEATS[set].orders().into_iter().find(is_bound) {
                    self.press(source, order);
                }
            }
        }
    }

    /// A pad has a fixed centre. Without one, the stick floats to where the thumb lands.
    pub fn read_stick(&mut self, touches: &[Touch], pad: Option<Vec2>) {
        for &Touch { id, phase, at } in touches {
            if phase == Phase::Down {
                let stick = Stick { finger: id, centre: pad.unwrap_or(at), knob: at, way: None };
                if let Some(earlier) = self.stick.replace(stick) {
                    self.release(Source::Finger(earlier.finger));
                }
            }
            let Some(mut stick) = self.stick.take_if(|stick| stick.finger == id) else { continue };
            let push = (at - stick.centre).clamp_length_max(STICK_REACH);
            let is_down = matches!(phase, Phase::Down | Phase::Move);
            let way = pushed_way(push, stick.way).filter(|_| is_down);
            if way != stick.way {
                self.release(Source::Finger(id));
                if let Some(way) = way {
                    self.press(Source::Finger(id), Order::Drive(way));
                }
            }
            if phase == Phase::Cancel {
                self.tapped = None;
            }
            stick.centre = pad.unwrap_or(at - push);
            self.stick = is_down.then_some(Stick { knob: stick.centre + push, way, ..stick });
        }
    }

    pub fn read_fire_button(&mut self, touches: &[Touch]) {
        for touch in touches {
            match touch.phase {
                Phase::Down => self.press(Source::Finger(touch.id), Order::Fire),
                Phase::Move => {}
                Phase::Up => self.release(Source::Finger(touch.id)),
                Phase::Cancel => {
                    self.release(Source::Finger(touch.id));
                    self.fire_ticks = 0;
                }
            }
        }
    }

    pub fn is_firing(&self) -> bool {
        self.held.iter().any(|&(_, order)| order == Order::Fire)
    }

    /// Whether anything was pressed since the last tick. Those presses are then forgotten.
    pub fn take_presses(&mut self) -> bool {
        self.tapped.take().is_some() | (std::mem::take(&mut self.fire_ticks) > 0)
    }

    /// What to send before the next tick. `on_map` turns a direction on the screen into the map's.
    pub fn commands(
        &mut self,
        battle: &Battle,
        seat: Seat,
        auto_fire: bool,
        on_map: impl Fn(Direction) -> Direction,
    ) -> [Option<Command>; 2] {
        let Some(player) = battle.player(seat) else { return [None; 2] };
        let newest = self.held.iter().rev().find_map(|&(_, order)| match order {
            Order::Drive(way) => Some(way),
            Order::Fire => None,
        });
        let way = newest.or(self.tapped.take()).map(on_map);
        let fires = battle.can_fire(seat)
            && (self.fire_ticks > 0
                || self.is_firing()
                || auto_fire && wants_shot(battle, seat, way));
        self.fire_ticks = if fires { 0 } else { self.fire_ticks.saturating_sub(1) };
        [
            (way != player.held).then_some(Command::Steer(seat, way)),
            fires.then_some(Command::Fire(seat)),
        ]
    }

    /// A key's repeats do not make it newer.
    fn press(&mut self, source: Source, order: Order) {
        if !self.held.contains(&(source, order)) {
            self.held.push((source, order));
            match order {
                Order::Drive(way) => self.tapped = Some(way),
                Order::Fire => self.fire_ticks = FIRE_BUFFER_TICKS,
            }
        }
    }

    fn release(&mut self, source: Source) {
        self.held.retain(|&(holder, _)| holder != source);
    }
}

/// A direction as a unit vector, y downward.
pub fn heading(way: Direction) -> Vec2 {
    vec2(way.delta().0 as f32, way.delta().1 as f32)
}

fn pushed_way(push: Vec2, current: Option<Direction>) -> Option<Direction> {
    let pull = |way| push.dot(heading(way)) * if Some(way) == current { AXIS_LOYALTY } else { 1.0 };
    let strongest = Direction::CLOCKWISE.into_iter().max_by(|&a, &b| pull(a).total_cmp(&pull(b)));
    strongest.filter(|_| push.length() > DEAD_ZONE)
}
