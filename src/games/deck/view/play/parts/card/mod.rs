//! A card's two faces: the full one with its text, and the small one with its effects in brief.

mod full;
mod small;

pub use self::full::{fitted_height, full, full_height, words_area};
pub use self::small::small;
use crate::games::deck::sim::{Card, Kind, Rarity};
use crate::games::deck::view::style::{self, GOOD, MUTED};
use crate::games::deck::view::text::{self, InHand, Rich};
use crate::games::deck::view::world::palette::{
    AMBER, BLUE, DUSK, EMBER, GOLD, INK, NIGHT, RED, SKY, SLATE, STEEL, VIOLET, WHITE, WINE,
};
use crate::games::deck::view::world::{self, Picture};
use crate::ui::{Color, Rect, Text, Ui, Vec2};

/// A narrower card in a hand or a grid shows its small face.
pub const FULL_WIDTH: f32 = 122.0;

#[derive(Clone, Copy)]
pub struct Face<'a> {
    pub card: Card,
    /// Where its numbers are worked out for a fight.
    pub live: Option<InHand<'a>>,
    /// Picks out what its upgrade changed.
    pub compared: bool,
    pub glow: Option<Color>,
    /// It cannot be played or chosen now.
    pub dim: bool,
    /// Playing it could kill the hero.
    pub is_fatal: bool,
}

impl Face<'_> {
    pub fn of(card: Card) -> Self {
        Self { card, live: None, compared: false, glow: None, dim: false, is_fatal: false }
    }

    pub fn text(&self) -> Rich {
        if self.compared {
            text::upgrade_text(self.card)
        } else {
            text::card_text_in(self.card, self.live)
        }
    }
}

pub fn picture(card: Card) -> Picture<'static> {
    let kind = match card.def().kind {
        Kind::Attack => "attack",
        Kind::Skill => "skill",
        Kind::Power => "power",
        Kind::Junk => "status",
        Kind::Curse => "curse",
    };
    world::card(card.id.picture(), kind)
}

pub fn kind_color(kind: Kind) -> Color {
    match kind {
        Kind::Attack => RED.mix(WINE, 0.3),
        Kind::Skill => BLUE.mix(NIGHT, 0.15),
        Kind::Power => VIOLET,
        Kind::Junk => SLATE.darken(0.2),
        Kind::Curse => DUSK,
    }
}

fn rarity_color(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Starter | Rarity::Common => STEEL,
        Rarity::Uncommon => SKY,
        Rarity::Rare | Rarity::Capstone => GOLD,
    }
}

/// Whichever face suits the room.
pub fn draw(ui: &mut Ui, rect: Rect, face: &Face) {
    if rect.w >= FULL_WIDTH && full::has_room(ui, rect, face) {
        full(ui, rect, face)
    } else {
        small(ui, rect, face)
    }
}

fn name_style(face: &Face, size: f32) -> Text {
    Text::new(size, if face.card.upgraded { GOOD } else { WHITE }).bold().centre()
}

/// Gives what is left inside the border.
fn frame(ui: &mut Ui, rect: Rect, radius: f32, face: &Face) -> Rect {
    let color = kind_color(face.card.def().kind);
    match face.glow {
        Some(glow) => {
            ui.shadow(rect.inset(-4.0), radius, 12.0, glow.alpha(0.9));
            ui.round_rect(rect.inset(-2.0), radius + 2.0, glow);
        }
        None => ui.shadow(rect.offset(0.0, 2.0).inset(-1.0), radius, 8.0, INK.alpha(0.6)),
    }
    ui.round_rect(rect, radius, INK);
    ui.round_gradient(rect.inset(1.5), radius - 1.5, color.lighten(0.15), color.darken(0.3));
    rect.inset(2.5)
}

fn finish(ui: &mut Ui, rect: Rect, radius: f32, gem: f32, face: &Face) {
    if face.dim {
        ui.round_rect(rect, radius, INK.alpha(0.42));
    }
    if face.is_fatal {
        let skull = rect.at(0.5, 0.0) + Vec2::Y * gem * 2.2;
        ui.glow(skull, gem * 2.6, RED);
        style::picture(ui, Picture::Intent("curse"), skull, gem * 2.6);
    }
    let cost = text::card_cost(face.card);
    if !cost.is_empty() {
        let centre = rect.at(0.0, 0.0) + gem * 0.8;
        energy_gem(ui, centre, gem, !face.dim);
        ui.text_at(&cost, centre, style::inked(gem * 1.3, if face.dim { MUTED } else { WHITE }));
    }
}

pub fn energy_gem(ui: &mut Ui, centre: Vec2, radius: f32, lit: bool) {
    let (rim, heart) = if lit { (GOLD, EMBER.mix(AMBER, 0.2)) } else { (SLATE, DUSK) };
    let corner = |step: u8| Vec2::from_angle((f32::from(step) + 0.5) * std::f32::consts::FRAC_PI_3);
    for (share, color) in [(1.16, INK), (1.0, rim), (0.8, heart)] {
        ui.convex(&[0, 1, 2, 3, 4, 5].map(|step| centre + corner(step) * radius * share), color);
    }
    ui.convex(&[2, 3, 4, 5].map(|step| centre + corner(step) * radius * 0.8), WHITE.alpha(0.14));
}
