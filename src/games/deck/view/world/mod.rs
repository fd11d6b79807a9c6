//! SlayDeck's pictures and animated figures, found by id. `docs/make/deck-art.md` describes their sources.

pub mod added;
mod figure;
mod format;
mod gallery;
mod mesh;
mod outline;
mod pack;
mod painter;
pub mod palette;
mod pose;
#[cfg(test)]
mod tests;
mod tint;

pub use figure::{Stance, figure, figure_size};
#[cfg(test)]
pub use gallery::late_art_shown;
pub use gallery::{Picture, fetch_late_art};
pub use pose::{Pose, STRIKE_LANDS};

use glam::{Vec2, vec2};

use self::tint::Tinting;
use crate::ui::{Color, Rect, Ui};

/// How far down a backdrop's drawing the floor begins.
const HORIZON: f32 = 130.0;
const NO_TINT: Color = Color::BLACK.alpha(0.0);

pub fn exists(picture: Picture) -> bool {
    is_built_in(picture) || added::find(picture).is_some()
}

pub fn is_built_in(picture: Picture) -> bool {
    picture.index().is_some()
}

/// A card's own picture, or else the one for its kind: `attack`, `skill`, `power`, `status` or `curse`.
pub fn card<'a>(id: &'a str, kind: &'a str) -> Picture<'a> {
    if exists(Picture::Card(id)) { Picture::Card(id) } else { Picture::Kind(kind) }
}

/// Draws the whole picture in the middle of `rect`.
pub fn fit(ui: &mut Ui, picture: Picture, rect: Rect) {
    let tint = if let Picture::Borrowed(_, tint) = picture { tint } else { NO_TINT };
    fit_tinted(ui, picture, rect, tint);
}

/// As [`fit`], with `tint` mixed in by its alpha.
pub fn fit_tinted(ui: &mut Ui, picture: Picture, rect: Rect, tint: Color) {
    if let Some(image) = added::find(picture) {
        return added::fit(ui, &image, rect, tint);
    }
    let view = picture.drawing().view;
    let size = (view[1] - view[0]) * (rect.size() / (view[1] - view[0])).min_element();
    show(ui, picture, view, Rect::around(rect.centre(), size.x, size.y), tint);
}

/// Fills `rect` with the middle of the picture. The mesh itself is cropped, so it may be drawn turned.
pub fn cover(ui: &mut Ui, picture: Picture, rect: Rect) {
    if let Some(image) = added::find(picture) {
        return added::cover(ui, &image, rect);
    }
    let [least, most] = picture.drawing().view;
    let half = rect.size() / (rect.size() / (most - least)).max_element() / 2.0;
    let middle = least.lerp(most, 0.5);
    show(ui, picture, [middle - half, middle + half], rect, NO_TINT);
}

/// Fills `rect` with an act's backdrop, with the far edge of its floor at `floor_y`.
pub fn backdrop(ui: &mut Ui, id: &str, rect: Rect, floor_y: f32) {
    let picture = Picture::Backdrop(id);
    let size = picture.drawing().view[1];
    let above = floor_y - rect.y;
    let below = rect.bottom() - floor_y;
    let scale = (rect.w / size.x).max(above / HORIZON).max(below / (size.y - HORIZON));
    let least = vec2((size.x - rect.w / scale) / 2.0, HORIZON - above / scale);
    show(ui, picture, [least, least + rect.size() / scale], rect, NO_TINT);
}

/// Draws the part of a picture in `window` over `rect`.
fn show(ui: &mut Ui, picture: Picture, window: [Vec2; 2], rect: Rect, tint: Color) {
    // Whole units let a rectangle that grows or jitters keep one cached mesh.
    let window = window.map(Vec2::round);
    if rect.is_empty() || !window[1].cmpgt(window[0]).all() {
        return;
    }
    let scale = rect.size() / (window[1] - window[0]);
    let mesh = picture.mesh(ui, scale.x, picture.bleeds().then_some(window));
    let corner = rect.at(0.0, 0.0) - window[0] * scale;
    let tinting = Tinting::CLEAR.under(tint);
    let placed = |&(at, colour, _): &(Vec2, Color, u8)| (corner + at * scale, tinting.over(colour));
    ui.triangles(mesh.points.iter().map(placed), &mesh.indices);
}
