//! Numbers, slashes and sparks that rise from a creature, and the shake of a heavy blow.

use std::f32::consts::{PI, TAU};

use super::layout::Layout;
use crate::games::deck::sim::Who;
use crate::games::deck::view::play::notice;
use crate::games::deck::view::style;
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{AMBER, WHITE};
use crate::ui::{Color, Rect, Ui, Vec2, motion, vec2};

const BANNER_SECONDS: f32 = 1.5;
/// A skipped turn plays all its events in one frame; only the last of them get sparks.
const MOST: usize = 28;

pub enum Spark {
    /// With its colour and size.
    Number(String, Color, f32),
    Words(Option<Picture<'static>>, String, Color),
    /// A picture that swells and fades over the creature.
    Emblem(Picture<'static>),
    Slash {
        thrust: bool,
    },
    /// Bits that burst outward.
    Shards(Color),
    /// Lights that drift upward.
    Motes(Color),
}

struct Effect {
    who: Who,
    spark: Spark,
    age: f32,
    /// Tells it from its neighbours, so that they do not all fly the same way.
    serial: u8,
    /// How many lines of words were already over this creature.
    line: u8,
}

#[derive(Default)]
pub struct Effects {
    pub banner: Option<(String, f32)>,
    live: Vec<Effect>,
    serial: u8,
    shake: f32,
}

impl Spark {
    fn seconds(&self) -> f32 {
        match self {
            Self::Number(..) => 0.9,
            Self::Words(..) => 1.0,
            Self::Slash { .. } => 0.26,
            Self::Emblem(_) | Self::Shards(_) => 0.5,
            Self::Motes(_) => 0.7,
        }
    }
}

impl Effects {
    pub fn add(&mut self, who: Who, spark: Spark) {
        let same = |old: &&Effect| {
            old.who == who && std::mem::discriminant(&old.spark) == std::mem::discriminant(&spark)
        };
        let line = self.live.iter().rfind(same).map_or(0, |old| (old.line + 1) % 4);
        self.serial = self.serial.wrapping_add(1);
        self.live.push(Effect { who, spark, age: 0.0, serial: self.serial, line });
        if self.live.len() > MOST {
            self.live.remove(0);
        }
    }

    pub fn say(&mut self, who: Who, icon: Option<Picture<'static>>, words: String, color: Color) {
        self.add(who, Spark::Words(icon, words, color));
    }

    pub fn jolt(&mut self, weight: u8) {
        self.shake = self.shake.max(1.5 + 2.5 * f32::from(weight));
    }

    /// How far the creatures are thrown from their places.
    pub fn shake(&self, ui: &Ui) -> Vec2 {
        let reach = if ui.prefs.reduced_motion { 0.0 } else { self.shake };
        vec2((ui.time * 71.0).sin(), (ui.time * 53.0).cos() * 0.6) * reach
    }

    pub fn show(&mut self, ui: &mut Ui, layout: &Layout) {
        self.shake = (self.shake - ui.dt * 28.0).max(0.0);
        self.live.retain(|effect| effect.age < effect.spark.seconds());
        let is_text =
            |effect: &Effect| matches!(effect.spark, Spark::Number(..) | Spark::Words(..));
        for texts in [false, true] {
            for effect in self.live.iter_mut().filter(|effect| is_text(effect) == texts) {
                effect.age += ui.dt;
                effect.draw(ui, layout.spot(effect.who).body);
                ui.animate();
            }
        }
        self.banner.take_if(|(_, age)| *age > BANNER_SECONDS);
        if let Some((words, age)) = &mut self.banner {
            *age += ui.dt;
            notice::banner(ui, words, *age / BANNER_SECONDS);
            ui.animate();
        }
    }
}

impl Effect {
    /// A number from 0 to 1 that is always the same for this effect and `index`.
    fn scatter(&self, index: u8) -> f32 {
        (f32::from(self.serial) * 0.377 + f32::from(index) * 0.618).fract()
    }

    fn draw(&self, ui: &mut Ui, body: Rect) {
        let share = (self.age / self.spark.seconds()).min(1.0);
        let eased = motion::ease_out(share);
        let centre = body.centre();
        let line = f32::from(self.line);
        let still = ui.prefs.reduced_motion;
        let rise = if still { 0.0 } else { eased };
        match &self.spark {
            Spark::Number(digits, color, size) => {
                let drift = [0.0, 1.0, -1.0, 0.5][usize::from(self.line)] * (22.0 + 14.0 * rise);
                // It stops short of the intent, where it would read as the enemy's own number.
                let top = (body.h * 0.3 - 34.0).max(size * 0.5);
                let at = body.at(0.5, 0.0) + vec2(drift, top + 26.0 * (1.0 - rise));
                let grown =
                    if still { 1.0 } else { 1.0 + 0.7 * (1.0 - motion::ease_out(share * 5.0)) };
                ui.faded((1.0 - share) * 4.0, |ui| {
                    ui.scaled(at, grown, |ui| ui.text_at(digits, at, style::inked(*size, *color)));
                });
            }
            Spark::Words(icon, words, color) => ui.faded((1.0 - share) * 4.0, |ui| {
                let style = style::inked(15.0, *color);
                let reach = ui.measure(words, f32::MAX, style).x / 2.0 + 16.0;
                let x = centre.x.min(ui.safe.right() - reach).max(ui.safe.x + reach + 10.0);
                let at = vec2(x + 8.0, body.at(0.5, 0.8).y - 19.0 * line - 20.0 * rise);
                let taken = ui.text_at(words, at, style);
                if let Some(icon) = icon {
                    style::picture(ui, *icon, taken.at(0.0, 0.5) - vec2(13.0, 0.0), 21.0);
                }
            }),
            Spark::Emblem(picture) => ui.faded((1.0 - share) * 1.6, |ui| {
                ui.scaled(centre, 0.7 + 0.6 * rise, |ui| {
                    style::picture(ui, *picture, centre, 56.0)
                });
            }),
            _ if still => {}
            Spark::Slash { thrust } => self.slash(ui, body, *thrust, share),
            Spark::Shards(color) => {
                ui.glow(centre, 30.0 + 50.0 * eased, color.alpha(0.7 * (1.0 - eased)));
                for index in 0..10 {
                    let way = Vec2::from_angle(TAU * self.scatter(index));
                    let reach = 36.0 + 50.0 * self.scatter(index * 3 + 1);
                    let at = centre + way * reach * eased + vec2(0.0, 34.0 * share * share);
                    let along = way * 8.0 * (1.0 - share);
                    let across = way.perp() * 3.0 * (1.0 - share);
                    ui.convex(&[at + along, at + across, at - along, at - across], *color);
                }
            }
            Spark::Motes(color) => {
                for index in 0..8 {
                    let height = 0.95 - 0.3 * self.scatter(index * 5) - 0.7 * share;
                    let at = body.at(self.scatter(index), height);
                    let glow = (share * PI).sin();
                    ui.glow(at, 11.0, color.alpha(glow));
                    ui.circle(at, 2.2 * glow, WHITE.mix(*color, 0.4));
                }
            }
        }
    }

    /// A crescent that is drawn across the body from one tip to the other.
    fn slash(&self, ui: &mut Ui, body: Rect, thrust: bool, share: f32) {
        const STEPS: u8 = 10;
        let lean = if self.line.is_multiple_of(2) { 0.8 } else { 2.3 } + 0.3 * self.scatter(0);
        let way = Vec2::from_angle(if thrust { -0.15 } else { lean });
        let length = body.h.clamp(70.0, 130.0) * 1.35;
        let bow = if thrust { 0.0 } else { 15.0 };
        let head = motion::ease_out(share * 2.4);
        let tail = motion::ease_in_out(share * 1.5 - 0.5);
        for (thickness, color) in [(9.0, AMBER.alpha(0.7)), (4.5, WHITE)] {
            let edge = |step: u8, side: f32| {
                let within = f32::from(step) / f32::from(STEPS);
                let along = motion::lerp(tail, head, within);
                let out = bow * (along * PI).sin()
                    + side * thickness * (within * PI).sin() * (1.0 - share);
                body.centre() + way * length * (along - 0.5) - way.perp() * out
            };
            let there = (0..=STEPS).map(|step| edge(step, 1.0));
            let outline: Vec<_> =
                there.chain((1..STEPS).rev().map(|step| edge(step, -1.0))).collect();
            ui.polygon(&outline, color);
        }
    }
}
