//! Particles: how they move, age and are drawn.

mod bursts;
mod expedition;

use std::collections::VecDeque;

use glam::{Affine3A, Quat, Vec3, vec2, vec3};

use super::gpu::{Instance, Sprite};
use super::layers::Layers;
use super::noise::{Dice, approach, smoothstep};

const GRAVITY: f32 = 17.0;
/// The share of its speed that debris keeps at each bounce.
const BOUNCE: f32 = 0.42;
const MAX_PARTICLES: usize = 420;
const MAX_STAINS: usize = 360;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    /// A solid that falls and bounces.
    Debris,
    /// A solid that swells, cools to soot and shrinks away.
    Fireball,
    Smoke,
    Spark,
    /// A star of light that also lights what is near.
    Flash,
    Twinkle,
    /// A ring that spreads over the ground.
    Wave,
    Scorch,
    /// Lies along its velocity.
    Treads,
    /// A line of light from its place, as long as its velocity.
    Beam,
}

#[derive(Clone, Copy)]
struct Particle {
    look: Look,
    at: Vec3,
    velocity: Vec3,
    colour: Vec3,
    size: f32,
    /// Below zero while it waits to appear.
    age: f32,
    life: f32,
    /// How far it has tumbled, in radians.
    roll: f32,
}

impl Particle {
    fn new(look: Look, at: Vec3, size: f32, life: f32, colour: Vec3) -> Self {
        Self { look, at, velocity: Vec3::ZERO, colour, size, age: 0.0, life, roll: life * 100.0 }
    }

    fn moving(self, velocity: Vec3) -> Self {
        Self { velocity, ..self }
    }

    fn after(self, seconds: f32) -> Self {
        Self { age: -seconds, ..self }
    }

    fn advance(&mut self, dt: f32) {
        self.age += dt;
        match self.look {
            _ if self.age < 0.0 => return,
            Look::Debris | Look::Spark => self.velocity.y -= GRAVITY * dt,
            Look::Fireball | Look::Smoke => {
                self.velocity = self.velocity.lerp(vec3(0.3, 0.9, 0.1), approach(4.0, dt))
            }
            Look::Twinkle => {}
            Look::Flash | Look::Wave | Look::Scorch | Look::Treads | Look::Beam => return,
        }
        self.at += self.velocity * dt;
        self.roll += self.velocity.x.hypot(self.velocity.z) * dt * 4.0;
        let floor = self.size * 0.3;
        if self.at.y < floor && self.velocity.y < 0.0 {
            self.at.y = floor;
            self.velocity *= vec3(0.6, -BOUNCE, 0.6);
        }
    }

    fn solid(&self, scale: Vec3) -> Instance {
        let turn = Quat::from_axis_angle(vec3(0.6, 0.48, 0.64), self.roll);
        Instance::new(Affine3A::from_scale_rotation_translation(scale * self.size, turn, self.at))
    }

    fn draw(&self, layers: &mut Layers) {
        let Self { at, colour, size, .. } = *self;
        let spent = self.age / self.life;
        let left = 1.0 - spent;
        let grown = 1.0 - (1.0 - spent).powi(3);
        match self.look {
            Look::Debris => layers
                .chips
                .push(self.solid(vec3(1.5, 0.7, 0.9) * (left * 5.0).min(1.0)).tinted(colour)),
            Look::Fireball => {
                let swell = (0.35 + 0.65 * smoothstep(0.0, 0.2, spent))
                    * (1.0 - smoothstep(0.45, 1.0, spent));
                let flame =
                    vec3(0.8, 0.33, 0.03).lerp(vec3(0.6, 0.07, 0.004), smoothstep(0.0, 0.3, spent));
                let heat = 1.0 - smoothstep(0.3, 0.6, spent);
                layers.balls.push(
                    self.solid(Vec3::splat(swell))
                        .tinted(colour.lerp(flame, heat))
                        .glowing(heat * heat * 2.2),
                );
            }
            Look::Smoke => {
                let opacity = 0.5 * left * (spent * 8.0).min(1.0);
                layers.billboard(at, size * (0.5 + grown), 0.0, (Sprite::Cloud, colour, opacity));
            }
            Look::Spark => layers.streak(
                at,
                at - self.velocity * 0.05,
                size,
                (Sprite::Disc, colour, (left * 2.0).min(1.0)),
            ),
            Look::Flash => {
                layers.billboard(
                    at,
                    size * 1.3,
                    1.0,
                    (Sprite::Halo, colour * vec3(1.0, 0.75, 0.45), left),
                );
                layers.billboard(
                    at,
                    size * (1.0 - 0.4 * spent),
                    0.6,
                    (Sprite::Star, colour, (left * 2.0).min(1.0)),
                );
                layers.light(at + Vec3::Y * 0.4, size * size * 2.0 * left);
            }
            Look::Beam => {
                // A streak fades toward its ends, so it is drawn longer than it is.
                let [from, to] = [-0.15, 1.15].map(|share| at + self.velocity * share);
                layers.streak(from, to, size, (Sprite::Disc, colour, (left * 2.0).min(1.0)));
            }
            Look::Twinkle => layers.billboard(at, size * left, 0.5, (Sprite::Star, colour, 1.0)),
            Look::Wave => layers.mark(
                at,
                size * (0.2 + 0.8 * grown),
                (Sprite::Ring { width: 0.16 * left }, colour, left * 0.85),
            ),
            Look::Scorch => {
                layers.mark(at, size, (Sprite::Blot, colour, 0.66 * (left * 3.0).min(1.0)))
            }
            Look::Treads => layers.long_mark(
                at,
                self.velocity,
                vec2(0.72, size),
                (Sprite::Treads, colour, 0.26 * left),
            ),
        }
    }
}

pub struct Effects {
    /// Reduced motion: no flashes and no shaking.
    pub calm: bool,
    /// The share of each burst that is made.
    pub plenty: f32,
    /// What tracks throw up, in the screen's gamma.
    pub dust: Vec3,
    dice: Dice,
    particles: Vec<Particle>,
    /// Marks on the ground, oldest first.
    stains: VecDeque<Particle>,
    shake: f32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            calm: false,
            plenty: 1.0,
            dust: Vec3::ONE,
            dice: Dice::default(),
            particles: Vec::new(),
            stains: VecDeque::new(),
            shake: 0.0,
        }
    }
}

impl Effects {
    fn add(&mut self, particle: Particle) {
        match particle.look {
            Look::Flash if self.calm => {}
            Look::Scorch | Look::Treads => {
                if self.stains.len() >= (MAX_STAINS as f32 * self.plenty) as usize {
                    self.stains.pop_front();
                }
                self.stains.push_back(particle);
            }
            _ if self.particles.len() < MAX_PARTICLES => self.particles.push(particle),
            _ => {}
        }
    }

    fn add_many(&mut self, count: u32, make: impl Fn(&mut Dice) -> Particle) {
        for _ in 0..(count as f32 * self.plenty.max(0.5)).ceil() as u32 {
            let particle = make(&mut self.dice);
            self.add(particle);
        }
    }

    pub fn advance(&mut self, dt: f32) {
        let live = |particle: &mut Particle| {
            particle.advance(dt);
            particle.age < particle.life
        };
        self.particles.retain_mut(live);
        self.stains.retain_mut(live);
        self.shake *= 1.0 - approach(7.0, dt);
    }

    /// How far explosions have knocked the camera.
    pub fn jolt(&self, seconds: f32) -> Vec3 {
        let strength = if self.calm { 0.0 } else { self.shake };
        vec3((seconds * 53.0).sin(), (seconds * 67.0).cos(), 0.0) * strength
    }

    pub fn draw(&self, layers: &mut Layers) {
        let shown =
            self.stains.iter().chain(&self.particles).filter(|particle| particle.age >= 0.0);
        shown.for_each(|particle| particle.draw(layers));
    }
}
