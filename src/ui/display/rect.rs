//! Rectangles, and layout by cutting pieces off them.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around(centre: Vec2, w: f32, h: f32) -> Self {
        Self::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn spanning(one: Vec2, other: Vec2) -> Self {
        let low = one.min(other);
        let size = (one - other).abs();
        Self::new(low.x, low.y, size.x, size.y)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of the width and height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.w * across, self.y + self.h * down)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.at(0.0, 0.0), self.at(1.0, 0.0), self.at(1.0, 1.0), self.at(0.0, 1.0)]
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    pub fn intersect(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    /// A negative margin grows it.
    pub fn inset(self, margin: f32) -> Self {
        self.inset_xy(margin, margin)
    }

    pub fn inset_xy(self, sides: f32, ends: f32) -> Self {
        Self::around(self.centre(), (self.w - 2.0 * sides).max(0.0), (self.h - 2.0 * ends).max(0.0))
    }

    pub fn offset(self, dx: f32, dy: f32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Its middle, no larger than this.
    pub fn at_most(self, w: f32, h: f32) -> Self {
        Self::around(self.centre(), self.w.min(w), self.h.min(h))
    }

    pub fn cut_top(&mut self, h: f32) -> Self {
        let piece = Self { h: h.min(self.h), ..*self };
        (self.y, self.h) = (self.y + piece.h, self.h - piece.h);
        piece
    }

    pub fn cut_bottom(&mut self, h: f32) -> Self {
        let h = h.min(self.h);
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: f32) -> Self {
        let piece = Self { w: w.min(self.w), ..*self };
        (self.x, self.w) = (self.x + piece.w, self.w - piece.w);
        piece
    }

    pub fn cut_right(&mut self, w: f32) -> Self {
        let w = w.min(self.w);
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// One of `count` equal columns.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.w + gap) / count as f32;
        Self { x: self.x + pitch * index as f32, w: pitch - gap, ..self }
    }

    /// One of `count` equal rows.
    pub fn row(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.h + gap) / count as f32;
        Self { y: self.y + pitch * index as f32, h: pitch - gap, ..self }
    }
}
