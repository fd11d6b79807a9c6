//! Fitting the screen: its shape, its zoom, and which side the thumb is on.

use crate::ui::{Rect, Ui, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Upright,
    /// A phone on its side.
    Flat,
    Wide,
}

pub fn shape(ui: &Ui) -> Shape {
    match ui.is_portrait() {
        true => Shape::Upright,
        false if ui.safe.h < 520.0 || ui.safe.w < 860.0 => Shape::Flat,
        false => Shape::Wide,
    }
}

/// Draws everything larger on a large screen, so that the scene fills it.
pub fn zoomed<T>(ui: &mut Ui, draw: impl FnOnce(&mut Ui, f32) -> T) -> T {
    let wanted = if ui.is_portrait() { vec2(400.0, 700.0) } else { vec2(1024.0, 576.0) };
    let zoom = (ui.safe.size() / wanted).min_element().max(1.0);
    let screen = ui.screen;
    let safe = ui.safe;
    ui.screen = shrunk(screen, zoom);
    ui.safe = shrunk(safe, zoom);
    let result = ui.scaled(Vec2::ZERO, zoom, |ui| draw(ui, zoom));
    ui.screen = screen;
    ui.safe = safe;
    result
}

pub fn shrunk(rect: Rect, zoom: f32) -> Rect {
    Rect::new(rect.x / zoom, rect.y / zoom, rect.w / zoom, rect.h / zoom)
}

/// The main button's place and the other's, the main one under the thumb.
pub fn button_pair(ui: &Ui, row: Rect) -> (Rect, Rect) {
    let mut rest = row;
    let cut = if ui.prefs.left_handed { Rect::cut_left } else { Rect::cut_right };
    let main = cut(&mut rest, row.w * 0.56);
    cut(&mut rest, 10.0);
    (main, rest)
}
