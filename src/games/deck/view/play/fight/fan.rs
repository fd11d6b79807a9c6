//! Where each card of the hand belongs, with one raised or none.

use super::layout::Layout;
use crate::games::deck::view::play::parts::screen::Shape;
use crate::ui::{Rect, vec2};

/// With less room than this for each card, an upright hand takes two rows.
const LEAST_PITCH: f32 = 58.0;
/// Cards overlap rather than get narrower than this.
const LEAST_WIDTH: f32 = 44.0;

const LIFT: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Slot {
    pub card: Rect,
    /// The part of the hand in which a tap means this card.
    pub reach: Rect,
    pub angle: f32,
}

/// How the hand lies in this frame.
pub struct Spread {
    pub slots: Vec<Slot>,
    pub raised: Option<usize>,
    /// The enemy that the raised card's numbers are for.
    pub target: Option<u8>,
    /// Letting go would play the raised card.
    pub armed: bool,
}

fn columns(layout: &Layout, count: usize) -> usize {
    let crowded = layout.shape == Shape::Upright && layout.hand.w < LEAST_PITCH * count as f32;
    if crowded { count.div_ceil(2) } else { count.max(1) }
}

/// Where the cards lie when none is raised.
pub fn resting(layout: &Layout, count: usize) -> Vec<Slot> {
    let hand = layout.hand;
    let columns = columns(layout, count);
    let rows = count.div_ceil(columns);
    let widest = if layout.shape == Shape::Wide { 128.0 } else { hand.h * 0.56 };
    let pitch = ((hand.w - 14.0) / columns as f32).min(widest);
    let width = (pitch - 0.5).max(LEAST_WIDTH);
    let slot = |index: usize| {
        let row = hand.row(index / columns, rows, 0.0);
        let off_centre = (index % columns) as f32 - (columns - 1) as f32 / 2.0;
        let reach = Rect::around(row.centre() + vec2(off_centre * pitch, 0.0), pitch, row.h);
        if rows > 1 {
            return Slot {
                card: Rect::around(reach.centre(), width, row.h - 2.0),
                reach,
                angle: 0.0,
            };
        }
        let lean = off_centre / columns.max(5) as f32;
        let height = (row.h - 14.0).min(width * 2.3);
        let centre = reach.centre() + vec2(0.0, lean * lean * 24.0);
        Slot { card: Rect::around(centre, width, height), reach, angle: lean * 0.07 }
    };
    (0..count).map(slot).collect()
}

/// Lifts one card. Every card keeps its place, so that a tap on a neighbour always means the neighbour.
pub fn raise(layout: &Layout, slot: &mut Slot) {
    slot.angle = 0.0;
    if layout.shape != Shape::Wide {
        slot.card.y -= LIFT;
        return;
    }
    let hand = layout.hand;
    let x = slot.reach.centre().x - layout.raised.w / 2.0;
    slot.card = Rect { x: x.min(hand.right() - layout.raised.w).max(hand.x), ..layout.raised };
}
