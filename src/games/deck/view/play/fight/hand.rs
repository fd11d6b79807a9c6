//! The cards of the hand, in their places and in flight to and from the piles.

use super::fan::Spread;
use super::layout::Layout;
use super::stage::Stage;
use crate::games::deck::sim::Uid;
use crate::games::deck::view::play::parts::card::{self, Face};
use crate::games::deck::view::style::{self, GOOD};
use crate::games::deck::view::text::{self, InHand};
use crate::games::deck::view::world::palette::{EMBER, GOLD, SKY, WHITE};
use crate::ui::{Affine2, Rect, Ui, Vec2, motion, vec2};

const SHOWCASE_SECONDS: f32 = 0.22;
const EXIT_SECONDS: f32 = 0.3;

struct Sprite {
    uid: Uid,
    at: Vec2,
    size: Vec2,
    angle: f32,
    scale: f32,
    /// Seconds since it left the hand; negative while a played card is still on show.
    leaving: Option<f32>,
}

#[derive(Default)]
pub struct Hand {
    sprites: Vec<Sprite>,
}

impl Hand {
    /// Everything but the raised card, which [`Hand::draw_raised`] puts on top of other things.
    pub fn draw(&mut self, ui: &mut Ui, layout: &Layout, stage: &Stage, spread: &Spread) {
        self.deal(layout, stage);
        for index in (0..spread.slots.len()).filter(|&index| Some(index) != spread.raised) {
            self.draw_held(ui, stage, spread, index);
        }
        self.sprites
            .retain_mut(|sprite| sprite.leaving.is_none() || sprite.leave(ui, layout, stage));
    }

    pub fn draw_raised(&mut self, ui: &mut Ui, stage: &Stage, spread: &Spread) {
        if let Some(index) = spread.raised {
            self.draw_held(ui, stage, spread, index);
        }
    }

    /// Gives each card in the hand a sprite, and sends the others on their way.
    fn deal(&mut self, layout: &Layout, stage: &Stage) {
        let hand = stage.shown.piles.hand;
        for sprite in &mut self.sprites {
            let head_start =
                if stage.last_played == Some(sprite.uid) { -SHOWCASE_SECONDS } else { 0.0 };
            sprite.leaving =
                sprite.leaving.or(Some(head_start)).filter(|_| !hand.contains(&sprite.uid));
        }
        let pile = if stage.rewound { layout.dock.discard } else { layout.dock.draw };
        for &uid in hand.iter() {
            if self.sprites.iter().all(|sprite| sprite.uid != uid) {
                let at = pile.centre();
                let size = vec2(70.0, 120.0);
                self.sprites.push(Sprite {
                    uid,
                    at,
                    size,
                    angle: -0.7,
                    scale: 0.25,
                    leaving: None,
                });
            }
        }
    }

    fn draw_held(&mut self, ui: &mut Ui, stage: &Stage, spread: &Spread, index: usize) {
        let uid = stage.shown.piles.hand[index];
        let slot = spread.slots[index];
        let Some(sprite) = self.sprites.iter_mut().find(|sprite| sprite.uid == uid) else { return };
        sprite.scale *= sprite.size.x / slot.card.w;
        sprite.size = slot.card.size();
        let raised_index = spread.raised.filter(|_| stage.shows_true_hand());
        let would_assist =
            raised_index.is_some_and(|index| stage.goal.helpers(index as u8).contains(&uid));
        let is_assisting = stage.assistant == Some(uid) && stage.is_busy();
        let hop = vec2(0.0, if is_assisting { -14.0 } else { 0.0 });
        sprite.ease(ui, slot.card.centre() + hop, slot.angle, 1.0, 20.0);
        let raised = spread.raised == Some(index);
        let mut face = face(stage, uid, spread.target.filter(|_| raised));
        if raised {
            face.glow = Some(if spread.armed { GOLD } else { face.glow.unwrap_or(SKY) });
        } else if would_assist || is_assisting {
            face.glow = Some(GOOD);
        } else if spread.raised.is_some() {
            face.glow = None;
        }
        sprite.draw(ui, &face);
        if ui.uses_keys() && !raised {
            style::badge(ui, slot.card.at(0.5, 0.0), &((index + 1) % 10).to_string());
        }
    }
}

pub fn face(stage: &Stage, uid: Uid, target: Option<u8>) -> Face<'_> {
    let fight = &stage.goal;
    let card = fight.piles.card(uid);
    let Some(place) = fight.piles.hand.iter().position(|&held| held == uid) else {
        return Face::of(card);
    };
    let held = InHand { fight, index: place as u8, target };
    let cannot_play = fight.can_play(held.index).is_err();
    Face {
        live: Some(held),
        glow: (!cannot_play && text::bonus_is_live(card, held)).then_some(GOLD),
        // One that only assists is at work where it lies.
        dim: cannot_play && !(card.def().unplayable && card.def().assist.is_some()),
        is_fatal: stage.fatal_cards.contains(&uid),
        ..Face::of(card)
    }
}

impl Sprite {
    fn ease(&mut self, ui: &mut Ui, at: Vec2, angle: f32, scale: f32, rate: f32) {
        let near = self.at.distance(at) + (self.scale - scale).abs() * 100.0 < 0.4;
        let mut share = 1.0;
        if !near && !ui.prefs.reduced_motion {
            share = motion::approach(0.0, 1.0, rate, ui.dt);
            ui.animate();
        }
        self.at = self.at.lerp(at, share);
        self.angle = motion::lerp(self.angle, angle, share);
        self.scale = motion::lerp(self.scale, scale, share);
    }

    /// Whether it is still on its way.
    fn leave(&mut self, ui: &mut Ui, layout: &Layout, stage: &Stage) -> bool {
        let age = self.leaving.unwrap_or(0.0) + ui.dt;
        self.leaving = Some(age);
        let burns = stage.goal.piles.gone.contains(&self.uid);
        let showcase = layout.hand.at(0.5, 0.0);
        let shrunk = (100.0 / self.size.x).min(1.0);
        let glow = match (age < 0.0, burns) {
            (true, _) => {
                self.ease(ui, showcase, 0.0, shrunk, 22.0);
                Some(WHITE)
            }
            (_, true) => {
                self.ease(ui, self.at - vec2(0.0, 30.0), 0.2, shrunk * 0.6, 6.0);
                ui.glow(self.at, 110.0, EMBER.alpha((1.0 - age / EXIT_SECONDS).max(0.0)));
                Some(EMBER)
            }
            _ => {
                let is_chant = stage.goal.piles.chants.iter().any(|chant| chant.card == self.uid);
                let home = if is_chant { layout.chants } else { layout.dock.discard };
                self.ease(ui, home.centre(), -1.2, 14.0 / self.size.x, 12.0);
                None
            }
        };
        let face = Face { glow, ..Face::of(stage.goal.piles.card(self.uid)) };
        ui.faded((1.0 - age / EXIT_SECONDS) * if burns { 1.2 } else { 4.0 }, |ui| {
            self.draw(ui, &face)
        });
        ui.animate();
        age < EXIT_SECONDS && !ui.prefs.reduced_motion
    }

    fn draw(&self, ui: &mut Ui, face: &Face) {
        let place =
            Affine2::from_scale_angle_translation(Vec2::splat(self.scale), self.angle, self.at);
        let rect = Rect::around(Vec2::ZERO, self.size.x, self.size.y);
        ui.transformed(place, |ui| card::draw(ui, rect, face));
    }
}
