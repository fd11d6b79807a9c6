//! The motion that the rules know nothing of: eased cars, walking riders, rising floors and the light.

use std::collections::BTreeMap;

use super::lens::{ESCALATOR_X, QUEUE_X, SIGN_X, Widths, column_x, planned_heights};
use crate::games::lift::sim::{
    Colour, Event, HZ, Lift, MAX_TOWERS, Place, ShaftId, WEEK_TICKS, Way, Whereabouts,
};
use crate::games::lift::view::looks::scenery;
use crate::games::lift::view::style::Light;
use crate::ui::motion::{approach, ease_in_out};
use crate::ui::{Vec2, vec2};

const STROLL_SPEED: f32 = 110.0;
/// Quick enough to reach the furthest column before its doors close.
const HURRY_SPEED: f32 = 260.0;
const QUEUE_LENGTH: f32 = 72.0;
const QUEUE_PITCH: f32 = 10.3;
const CAR_EASING: f32 = 11.0;
const CRANED_FLOORS_A_SECOND: f32 = 1.8;
const MARK_SECONDS: f32 = 0.9;
/// Past this speed the light stands still, since day and night would flicker.
const FASTEST_DAYS: f32 = 8.0;
const MOST_DECORATIONS: usize = 48;

/// Someone whom the rules already have in a car or at home, still seen walking there.
pub struct Passer {
    pub rider: u32,
    pub colour: Colour,
    pub at: Vec2,
    goal_x: f32,
    arrives: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkKind {
    Arrival(Colour),
    Full,
}

/// A brief sign at a world point.
pub struct Mark {
    pub kind: MarkKind,
    pub at: Vec2,
    /// From 0 to 1.
    pub age: f32,
}

#[derive(Default)]
pub struct Animation {
    /// Game time.
    pub seconds: f32,
    pub blend_permille: u32,
    pub light: Light,
    /// 1 in a rush.
    pub rush_glow: f32,
    /// The floors that stand; a fraction is a floor on the crane.
    pub heights: [f32; MAX_TOWERS],
    /// Where each roof is, on top of any scaffold.
    pub crowns: [f32; MAX_TOWERS],
    pub cars: BTreeMap<ShaftId, f32>,
    /// The feet of everyone who is not in a car.
    figures: BTreeMap<u32, Vec2>,
    pub passers: Vec<Passer>,
    pub marks: Vec<Mark>,
    /// Something is still on its way, even if the clock stands.
    pub is_moving: bool,
    /// For a poster, which leaves out gauges and marks.
    pub is_posed: bool,
    started: bool,
}

impl Animation {
    /// A moment at rest, in a poster's light.
    pub fn still(lift: &Lift) -> Self {
        let mut animation = Self::default();
        animation.update(lift, &[], 0.0, 0.0);
        let light = scenery(lift.site.look).portrait_light;
        Self { light, seconds: 0.0, is_posed: true, ..animation }
    }

    /// The feet of a rider who is not in a car.
    pub fn figure(&self, rider: u32) -> Option<Vec2> {
        self.figures.get(&rider).copied()
    }

    pub fn update(&mut self, lift: &Lift, events: &[Event], blend: f32, dt: f32) {
        let seconds = (lift.tick() as f32 + blend) / HZ as f32;
        let started = std::mem::replace(&mut self.started, true);
        // The first frame takes a step long enough to put everything in its place.
        let (step, dt) = if started { ((seconds - self.seconds).max(dt), dt) } else { (1e3, 1e3) };
        self.seconds = seconds;
        self.blend_permille = (blend * 1_000.0) as u32;
        self.is_moving = false;
        self.turn_day(lift, step > dt * FASTEST_DAYS, dt);
        events.iter().for_each(|&event| self.note(lift, event));
        self.move_building(lift, step);
        self.move_figures(lift, step);
        self.move_passers(step, dt);
    }

    fn turn_day(&mut self, lift: &Lift, hurried: bool, dt: f32) {
        if !hurried {
            self.light.hour = (self.seconds * HZ as f32 / WEEK_TICKS as f32).fract();
        }
        if lift.puzzle.is_some() {
            self.light = scenery(lift.site.look).portrait_light;
            return;
        }
        let hour = self.light.hour;
        let night = ease_in_out((hour - 0.52) / 0.2) - ease_in_out((hour - 0.86) / 0.14);
        self.light.night = approach(self.light.night, night, 6.0, dt);
        self.rush_glow = approach(self.rush_glow, f32::from(lift.rush.is_some()), 1.2, dt);
    }

    fn note(&mut self, lift: &Lift, event: Event) {
        let widths = Widths::of(lift);
        let door = |shaft: ShaftId, place: Place| {
            widths.foot(place, lift.layout.shaft(shaft).map_or(QUEUE_X, |s| column_x(s.column)))
        };
        match event {
            Event::Spawned { rider, place } => {
                let inward = if lift.site.is_ground(place.floor) { -12.0 } else { SIGN_X };
                self.figures.insert(rider, widths.foot(place, inward));
            }
            Event::Alighted { rider, shaft, place } => {
                self.figures.insert(rider, door(shaft, place));
            }
            Event::Boarded { rider, shaft } => {
                let car = lift.cars().find(|(known, _)| known.id == shaft);
                if let (Some(at), Some((line, car))) = (self.figures.remove(&rider), car)
                    && let Some(aboard) = car.riders.iter().find(|aboard| aboard.id == rider)
                {
                    let goal_x = widths.x(line.tower, column_x(line.column));
                    let colour = aboard.colour;
                    self.passers.push(Passer { rider, colour, at, goal_x, arrives: false });
                }
            }
            Event::Delivered { rider, colour, place } => {
                let goal = widths.foot(place, SIGN_X);
                let at = vec2(self.figures.remove(&rider).unwrap_or(goal).x, goal.y);
                self.passers.push(Passer { rider, colour, at, goal_x: goal.x, arrives: true });
            }
            Event::PassedFull { shaft, place } => {
                let at = door(shaft, place);
                self.marks.retain(|mark| mark.at.x != at.x);
                self.marks.push(Mark { kind: MarkKind::Full, at, age: 0.0 });
            }
            _ => {}
        }
    }

    fn move_building(&mut self, lift: &Lift, step: f32) {
        for (shown, tower) in self.heights.iter_mut().zip(0..) {
            let height = f32::from(lift.building.height(tower));
            let speed = CRANED_FLOORS_A_SECOND.max(height - *shown - 2.0);
            *shown = (*shown + speed * step).min(height);
            self.is_moving |= *shown < height;
        }
        for (crown, planned) in self.crowns.iter_mut().zip(planned_heights(lift).map(f32::from)) {
            *crown = toward(*crown, planned, CRANED_FLOORS_A_SECOND.max(planned - *crown) * step);
            self.is_moving |= *crown != planned;
        }
        self.cars.retain(|&id, _| lift.layout.shaft(id).is_some());
        for (shaft, car) in lift.cars() {
            let goal = car.height_permille(self.blend_permille) as f32 / 1_000.0;
            let shown = self.cars.entry(shaft.id).or_insert(goal);
            *shown = approach(*shown, goal, CAR_EASING, step);
            self.is_moving |= (*shown - goal).abs() > 0.01;
        }
    }

    fn move_figures(&mut self, lift: &Lift, step: f32) {
        let widths = Widths::of(lift);
        let before = std::mem::take(&mut self.figures);
        let mut queued = [[0u16; 1 + u8::MAX as usize]; MAX_TOWERS];
        for (rider, whereabouts) in lift.riders() {
            let at = match whereabouts {
                Whereabouts::Riding { .. } => continue,
                Whereabouts::Waiting { place, .. } => {
                    let ahead = &mut queued[usize::from(place.tower)][usize::from(place.floor)];
                    let goal = queue_spot(widths, place, *ahead, lift.waiting_at(place));
                    *ahead = ahead.saturating_add(1);
                    let from = before.get(&rider.id).unwrap_or(&goal).x;
                    let speed = STROLL_SPEED.max((from - goal.x).abs() * 2.0);
                    let x = toward(from, goal.x, speed * step);
                    self.is_moving |= x != goal.x;
                    vec2(x, goal.y)
                }
                Whereabouts::Walking { from, to, way, began_tick, due_tick } => {
                    let inward = |end: Place, other: Place| match way {
                        Way::Escalator => ESCALATOR_X[usize::from(end.floor > other.floor)],
                        _ => QUEUE_X,
                    };
                    let walked = self.seconds * HZ as f32 - began_tick as f32;
                    let share = walked / due_tick.saturating_sub(began_tick).max(1) as f32;
                    let start = widths.foot(from, inward(from, to));
                    start.lerp(widths.foot(to, inward(to, from)), share.clamp(0.0, 1.0))
                }
            };
            self.figures.insert(rider.id, at);
        }
    }

    fn move_passers(&mut self, step: f32, dt: f32) {
        for passer in &mut self.passers {
            let speed = if passer.arrives { HURRY_SPEED * 0.6 } else { HURRY_SPEED };
            passer.at.x = toward(passer.at.x, passer.goal_x, speed * step);
            if passer.arrives && passer.at.x == passer.goal_x {
                self.marks.push(Mark {
                    kind: MarkKind::Arrival(passer.colour),
                    at: passer.at,
                    age: 0.0,
                });
            }
        }
        self.passers.retain(|passer| passer.at.x != passer.goal_x);
        self.marks.iter_mut().for_each(|mark| mark.age += dt / MARK_SECONDS);
        self.marks.retain(|mark| mark.age < 1.0);
        self.passers.truncate(MOST_DECORATIONS);
        self.marks.truncate(MOST_DECORATIONS);
        self.is_moving |= !self.passers.is_empty() || !self.marks.is_empty();
    }
}

/// From the head of a queue to its tail.
pub fn queue_length(waiting: u32) -> f32 {
    (waiting.saturating_sub(1) as f32 * QUEUE_PITCH).min(QUEUE_LENGTH)
}

/// A long queue closes up, and then swells to two deep and three.
fn queue_spot(widths: Widths, place: Place, ahead: u16, waiting: u32) -> Vec2 {
    let pitch = queue_length(waiting) / waiting.saturating_sub(1).max(1) as f32;
    let rises: &[f32] = match pitch / QUEUE_PITCH {
        _ if waiting < 2 => &[0.0],
        0.85.. => &[0.0],
        0.45.. => &[-0.08, 0.24],
        _ => &[-0.14, 0.42, 0.14],
    };
    let rise = rises[usize::from(ahead) % rises.len()];
    widths.foot(place, QUEUE_X - f32::from(ahead) * pitch) + vec2(0.0, rise)
}

fn toward(from: f32, to: f32, reach: f32) -> f32 {
    to.clamp(from - reach, from + reach)
}
