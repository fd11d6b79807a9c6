//! The furniture that tells one facility from another, close up.

use super::World;
use crate::games::lift::sim::{Colour, Floor, Place};
use crate::games::lift::view::style::hue;
use crate::ui::Ui;

const FIRST_X: f32 = 54.0;
const PITCH: f32 = 24.0;
const GRID: f32 = 24.0;

/// Blocks of x, y, width and height, in twenty-fourths of a floor. Each set stands three times in a row.
#[rustfmt::skip]
fn furniture(colour: Colour) -> &'static [[u8; 4]] {
    match colour {
        Colour::Office => &[[0, 5, 19, 1], [1, 0, 2, 5], [12, 0, 6, 5], [4, 7, 9, 4], [8, 6, 2, 1]],
        Colour::Restaurant => &[[5, 6, 11, 1], [10, 0, 1, 6], [0, 0, 1, 9], [1, 3, 3, 1], [20, 0, 1, 9], [17, 3, 3, 1]],
        Colour::Gym => &[[0, 1, 19, 2], [16, 3, 2, 7], [11, 9, 5, 1]],
        Colour::Shop => &[[0, 0, 20, 3], [0, 6, 20, 1], [2, 3, 4, 2], [9, 3, 7, 2], [3, 7, 6, 3], [13, 7, 4, 2]],
        Colour::Cinema => &[[0, 0, 3, 8], [3, 2, 6, 2], [12, 0, 3, 8], [15, 2, 6, 2]],
        Colour::Garden => &[[0, 0, 20, 3], [2, 3, 4, 4], [8, 3, 4, 8], [14, 3, 4, 5]],
        Colour::View | Colour::Street => &[],
    }
}

impl World<'_> {
    pub(super) fn furnish(&self, ui: &mut Ui, place: Place, floor: Floor) {
        let Floor::Facility(colour) = floor else { return };
        let base = f32::from(place.floor) - 1.0;
        let tint = hue(colour).darken(0.2).alpha(0.25);
        for left in [0.0, 1.0, 2.0].map(|set| FIRST_X + set * PITCH) {
            for [x, y, w, h] in furniture(colour).iter().map(|part| part.map(f32::from)) {
                let heights = [y, y + h].map(|up| base + (up + 1.0) / GRID);
                ui.rect(self.lens.block(place.tower, [left + x, left + x + w], heights), tint);
            }
        }
    }
}
