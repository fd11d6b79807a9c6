//! Where each card of the hand belongs, with one raised or none.

use super::layout::Layout;
use crate::games::deck::view::play::parts::card;
use crate::games::deck::view::play::parts::screen::Shape;
use crate::ui::{Rect, vec2};

/// With less room than this for each card, an upright hand takes two rows.
const LEAST_PITCH: f32 = 58.0;
/// Cards overlap rather than get narrower than this.
const LEAST_WIDTH: f32 = 44.0;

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
    /// The others have slid aside for it, but for one in the other row, which it hides.
    pub made_room: bool,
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
        let height =
            if width >= card::FULL_WIDTH { row.h - 12.0 } else { (row.h - 16.0).min(width * 1.8) };
        let centre = reach.centre() + vec2(0.0, lean * lean * 36.0 - 3.0);
        Slot { card: Rect::around(centre, width, height), reach, angle: lean * 0.13 }
    };
    (0..count).map(slot).collect()
}

/// Enlarges one card. With `make_room`, the others slide aside so that each can still be tapped.
pub fn raise(layout: &Layout, slots: &mut [Slot], raised: usize, make_room: bool) {
    if layout.shape == Shape::Flat {
        slots[raised].card.y -= 8.0;
        return;
    }
    let hand = layout.hand;
    let width = layout.raised.w;
    let columns = columns(layout, slots.len());
    let column = raised % columns;
    let squeezed = (hand.w - width) / (columns - 1).max(1) as f32;
    let pitch = if make_room { squeezed.min(slots[raised].reach.w) } else { 0.0 };
    let x = (slots[raised].reach.centre().x - width / 2.0)
        .min(hand.right() - width - pitch * (columns - 1 - column) as f32)
        .max(hand.x + pitch * column as f32);
    for (index, slot) in slots.iter_mut().enumerate().filter(|_| make_room) {
        let steps = (index % columns) as f32 - column as f32;
        let (left, w) = match steps {
            ..0.0 => (x + steps * pitch, pitch),
            0.0 => (x, width),
            _ => (x + width + (steps - 1.0) * pitch, pitch),
        };
        slot.reach = Rect { x: left, w, ..slot.reach };
        let narrowed = slot.card.w.min(pitch - 0.5).max(LEAST_WIDTH);
        slot.card = Rect { x: left.min(hand.right() - narrowed), w: narrowed, ..slot.card };
        slot.angle *= 0.3;
    }
    slots[raised].card = Rect { x, ..layout.raised };
    slots[raised].angle = 0.0;
}
