//! The marks of an aim: a reticle and a pointer.

use super::layout::Spot;
use crate::games::deck::view::style;
use crate::games::deck::view::world::palette::{GOLD, INK};
use crate::ui::{Ui, Vec2, vec2};

/// Four corners round the enemy that a second tap would hit.
pub fn reticle(ui: &mut Ui, spot: &Spot) {
    let frame = spot.body.at_most(spot.column.w - 6.0, f32::MAX).inset(-2.0 * style::pulse(ui));
    for corner in frame.corners() {
        let inward = (frame.centre() - corner).signum() * 13.0;
        let bracket = [corner + inward * Vec2::X, corner, corner + inward * Vec2::Y];
        ui.round_line(&bracket, 6.0, INK);
        ui.round_line(&bracket, 3.0, GOLD);
    }
}

/// A chain of arrowheads that arches from a dragged card to its target.
pub fn pointer(ui: &mut Ui, from: Vec2, to: Vec2) {
    const LINKS: u8 = 11;
    let bend = vec2(from.x, to.y.min(from.y - 60.0));
    let at = |share: f32| from.lerp(bend, share).lerp(bend.lerp(to, share), share);
    for link in 1..=LINKS {
        let share = f32::from(link) / f32::from(LINKS);
        let size = if link == LINKS { 15.0 } else { 4.0 + 5.0 * share };
        let way = (at(share) - at(share - 0.05)).normalize_or_zero() * size;
        let head = [way, way.perp() * 0.9 - way * 0.7, -way * 0.3, -way.perp() * 0.9 - way * 0.7]
            .map(|corner| at(share) + corner);
        ui.polygon(&head, GOLD);
        ui.outline(&head, 1.8, INK);
    }
}
