//! The launcher's live picture: a duel that goes round and round.

use crate::games::deck::sim::Card;
use crate::games::deck::view::play::parts::card;
use crate::games::deck::view::style;
use crate::games::deck::view::world::palette::{GOLD, INK, WHITE};
use crate::games::deck::view::world::{self, Picture, Pose, STRIKE_LANDS, Stance};
use crate::ui::{Affine2, Rect, Ui, Vec2, motion, vec2};

const ROUND_SECONDS: f32 = 3.0;
/// The launcher's words cover this much of the bottom.
const CAPTION: f32 = 64.0;
const DUELS: [(&str, &str, [&str; 3]); 3] = [
    ("warrior", "antler_knight", ["Guard", "Slash", "Bonfire"]),
    ("fighter", "slag_golem", ["Berserk", "ComboAttack", "Weave"]),
    ("page", "avalanche_ram", ["PowerGuard", "ThunderCharge", "Everflame"]),
];

pub fn draw(ui: &mut Ui, rect: Rect) {
    let time = style::idle_time(ui);
    let duel = (time / ROUND_SECONDS / 2.0) as usize % DUELS.len();
    let beat = time % ROUND_SECONDS;
    let (hero, foe, cards) = DUELS[duel];
    let tall = rect.h > rect.w * 0.9;
    let stage = Rect { h: rect.h - if tall { 2.0 * CAPTION } else { CAPTION * 0.8 }, ..rect };
    let (floor, spread) = if tall { (0.58, 0.22) } else { (0.97, 0.31) };
    let unit = (stage.h * floor * 0.66).min(rect.w * 0.34);
    style::backdrop(ui, duel as u8 + 1, rect, stage.at(0.0, floor).y - unit * 0.25);

    let blow = |start: f32| Some((beat - start) / 0.5).filter(|share| (0.0..1.0).contains(share));
    let lands = 0.5 * STRIKE_LANDS;
    for (id, side, strikes, struck) in [(foe, 1.0, 2.0, 0.6), (hero, -1.0, 0.6, 2.0)] {
        let pose = blow(strikes).map(Pose::Strike).or(blow(struck + lands).map(Pose::Flinch));
        let foot = stage.at(0.5 + side * spread, floor);
        let height = unit * world::figure_size(id).y;
        world::figure(
            ui,
            id,
            &Stance { pose: pose.unwrap_or(Pose::Idle), ..Stance::new(foot, height, time) },
        );
        if let Some(share) = blow(struck + lands) {
            let at = foot - vec2(0.0, height * (0.55 + 0.2 * motion::ease_out(share)));
            ui.faded(2.0 - 2.0 * share, |ui| {
                style::picture(
                    ui,
                    Picture::Icon(if side > 0.0 { "burst" } else { "block" }),
                    at,
                    unit * 0.6,
                );
                ui.text_at(if side > 0.0 { "12" } else { "5" }, at, style::inked(20.0, WHITE));
            });
        }
    }
    let (centre, width) =
        if tall { (stage.at(0.5, 0.83), unit * 0.72) } else { (stage.at(0.5, 0.58), unit * 0.56) };
    let lift = motion::ease_in_out(beat / 0.5) - motion::ease_in_out((beat - 1.2) / 0.5);
    fan(ui, centre, width, cards, lift);
}

/// Three cards with no words on them, the middle one lifted.
pub fn fan(ui: &mut Ui, centre: Vec2, width: f32, ids: [&str; 3], lift: f32) {
    for place in [0, 2, 1] {
        let Some(card) = Card::named(ids[place]) else { continue };
        let side = place as f32 - 1.0;
        let lift = if place == 1 { lift } else { 0.0 };
        let at = centre + vec2(side * 0.62, side.abs() * 0.12 - 0.25 * lift) * width;
        let placed =
            Affine2::from_scale_angle_translation(Vec2::splat(width / 60.0), side * 0.3, at);
        ui.transformed(placed, |ui| {
            let face = Rect::around(Vec2::ZERO, 60.0, 84.0);
            let color = card::kind_color(card.def().kind);
            ui.shadow(face.inset(-3.0), 8.0, 12.0, INK.alpha(0.5).mix(GOLD, lift));
            ui.round_rect(face, 7.0, INK);
            ui.round_gradient(face.inset(1.5), 5.5, color.lighten(0.15), color.darken(0.3));
            let mut inside = face.inset(5.0);
            world::cover(ui, card::picture(card), inside.cut_top(50.0));
            ui.round_rect(inside.cut_bottom(21.0), 3.0, INK.alpha(0.7));
            for (y, w) in [(22.0, 36.0), (29.0, 24.0)] {
                ui.round_rect(Rect::around(vec2(0.0, y + 1.0), w, 3.0), 1.5, WHITE.alpha(0.6));
            }
            card::energy_gem(ui, face.at(0.1, 0.07), 8.0, true);
        });
    }
}
