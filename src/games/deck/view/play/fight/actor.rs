//! What one figure is doing: entering, striking, flinching, fleeing or dying.

use super::layout::{Layout, Spot};
use crate::games::deck::sim::Who;
use crate::games::deck::view::style;
use crate::games::deck::view::world::{self, Pose, STRIKE_LANDS, Stance};
use crate::ui::{Color, Ui, motion, vec2};

pub const STRIKE_SECONDS: f32 = 0.44;
/// How much of the way to its victim an attacker dashes.
const DASH: f32 = 0.4;

#[derive(Clone, Copy, Default, PartialEq)]
enum Deed {
    #[default]
    Idle,
    Enter,
    Strike(Who),
    Cast,
    Flinch,
    Die,
    Flee,
}

#[derive(Clone, Copy, Default)]
pub struct Actor {
    deed: Deed,
    /// From 0 to 1.
    progress: f32,
    flash: f32,
}

impl Actor {
    pub fn entering() -> Self {
        Self { deed: Deed::Enter, ..Self::default() }
    }

    pub fn absent() -> Self {
        Self { deed: Deed::Die, progress: 1.0, flash: 0.0 }
    }

    pub fn has_left(&self) -> bool {
        matches!(self.deed, Deed::Die | Deed::Flee)
    }

    /// How visible its bar and statuses are.
    pub fn presence(&self) -> f32 {
        match self.deed {
            Deed::Enter => self.progress,
            Deed::Die | Deed::Flee => 1.0 - self.progress * 2.0,
            _ => 1.0,
        }
    }

    fn begin(&mut self, deed: Deed, progress: f32) {
        if !self.has_left() {
            self.deed = deed;
            self.progress = progress;
        }
    }

    /// Strikes at a victim, or else casts.
    pub fn act(&mut self, victim: Option<Who>) {
        self.begin(victim.map_or(Deed::Cast, Deed::Strike), 0.0);
    }

    pub fn land_blow(&mut self, victim: Who) {
        self.begin(Deed::Strike(victim), STRIKE_LANDS - 0.06);
    }

    pub fn flinch(&mut self) {
        self.flash = 0.85;
        if !matches!(self.deed, Deed::Strike(_)) {
            self.begin(Deed::Flinch, 0.0);
        }
    }

    pub fn die(&mut self) {
        self.begin(Deed::Die, 0.0);
    }

    pub fn flee(&mut self) {
        self.begin(Deed::Flee, 0.0);
    }

    pub fn revive(&mut self) {
        if self.has_left() {
            *self = Self::entering();
        }
    }

    /// Whether it is still moving.
    pub fn advance(&mut self, dt: f32) -> bool {
        let seconds = if self.deed == Deed::Die { 0.8 } else { STRIKE_SECONDS };
        self.progress = (self.progress + dt / seconds).min(1.0);
        self.flash = (self.flash - dt * 5.0).max(0.0);
        if self.progress == 1.0 && !self.has_left() {
            self.deed = Deed::Idle;
        }
        self.deed != Deed::Idle && self.progress < 1.0 || self.flash > 0.0
    }

    pub fn draw(&self, ui: &mut Ui, id: &str, spot: &Spot, layout: &Layout, tint: Color) {
        let share = self.progress;
        let still = ui.prefs.reduced_motion;
        let (pose, shift, opacity) = match self.deed {
            Deed::Die | Deed::Flee if share == 1.0 => return,
            Deed::Idle => (Pose::Idle, vec2(0.0, 0.0), 1.0),
            Deed::Enter => {
                (Pose::Idle, vec2(70.0 * (1.0 - motion::ease_out(share)), 0.0), share * 2.0)
            }
            Deed::Strike(victim) => {
                let out = motion::ease_in_out((share - 0.25) / (STRIKE_LANDS - 0.25))
                    - motion::ease_in_out((share - 0.6) / 0.4);
                (Pose::Strike(share), (layout.spot(victim).foot() - spot.foot()) * DASH * out, 1.0)
            }
            Deed::Cast => (Pose::Cast(share), vec2(0.0, 0.0), 1.0),
            Deed::Flinch => (Pose::Flinch(share), vec2(0.0, 0.0), 1.0),
            Deed::Die => (Pose::Die(share), vec2(0.0, 0.0), 1.0),
            Deed::Flee => (Pose::Idle, vec2(220.0 * share * share, 0.0), 2.0 - 2.0 * share),
        };
        let stance = Stance {
            foot: spot.foot() + shift * f32::from(!still),
            height: spot.body.h,
            pose,
            time: style::idle_time(ui) + spot.column.x * 0.013,
            flash: self.flash * f32::from(!still),
            tint,
        };
        ui.faded(opacity, |ui| world::figure(ui, id, &stance));
    }
}
