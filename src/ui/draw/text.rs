//! Text in a box: aligned, wrapped, shrunk to fit, and recorded so that tests can find it clipped.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use crate::ui::Ui;
use crate::ui::display::{Color, Glyph, Line, MAX_SHAPE_VERTICES, Rect, wrap};
use crate::ui::input::{WidgetKind, is_unshowable};

const SMALLEST_SIZE: f32 = 12.0;
/// More than any box shows of a name.
const MOST_ELIDED_CHARS: usize = 300;
const LARGE_TEXT_SCALE: f32 = 1.2;
const LINE_HEIGHT: f32 = 1.22;
/// From the middle of a line down to its baseline, as a share of the size.
const BASELINE: f32 = 0.36;
const EDGE_DIRECTIONS: [Vec2; 8] = [
    Vec2::X,
    Vec2::Y,
    Vec2::NEG_X,
    Vec2::NEG_Y,
    vec2(FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    vec2(FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
    vec2(-FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    vec2(-FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
];

/// How a text looks. It starts at the left of its box and in the middle of its height.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    pub size: f32,
    pub color: Color,
    bold: bool,
    wraps: bool,
    anchor: Vec2,
    edge: Option<Color>,
}

impl Text {
    pub const fn new(size: f32, color: Color) -> Self {
        Self { size, color, bold: false, wraps: false, anchor: vec2(0.0, 0.5), edge: None }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn wrap(self) -> Self {
        Self { wraps: true, ..self }
    }

    pub const fn centre(self) -> Self {
        Self { anchor: vec2(0.5, self.anchor.y), ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: vec2(1.0, self.anchor.y), ..self }
    }

    pub const fn top(self) -> Self {
        Self { anchor: vec2(self.anchor.x, 0.0), ..self }
    }

    /// An outline, for text over a picture.
    pub const fn edged(self, color: Color) -> Self {
        Self { edge: Some(color), ..self }
    }
}

struct Letter {
    /// Its position in the text.
    byte: usize,
    corners: [Vec2; 4],
    uvs: [Vec2; 4],
}

struct Layout {
    size: f32,
    lines: Vec<Line>,
}

impl Layout {
    fn extent(&self) -> Vec2 {
        let width = self.lines.iter().map(|line| line.width).fold(0.0, f32::max);
        vec2(width, self.lines.len() as f32 * self.size * LINE_HEIGHT)
    }

    fn fits(&self, rect: Rect) -> bool {
        // The space above the first line and below the last may hang outside.
        let leading = self.size * (LINE_HEIGHT - 1.0);
        self.extent().x <= rect.w + 0.5 && self.extent().y - leading <= rect.h + 0.5
    }
}

impl Ui {
    /// Draws a text in a box, shrinking it as far as 12 dp if it must, and gives the space it took.
    pub fn text(&mut self, text: &str, rect: Rect, style: Text) -> Rect {
        self.rich_text(&[(text, style.color)], rect, style)
    }

    /// Like [`Ui::text`], for pieces in several colours that flow as one text.
    pub fn rich_text(
        &mut self,
        pieces: &[(impl AsRef<str>, Color)],
        rect: Rect,
        style: Text,
    ) -> Rect {
        let text: String = pieces.iter().map(|(piece, _)| piece.as_ref()).collect();
        let mut layout = self.lay_out(&text, self.preferred_size(style), rect.w, style);
        while !layout.fits(rect) && layout.size > SMALLEST_SIZE {
            let smaller = (layout.size * 0.94).floor().max(SMALLEST_SIZE);
            layout = self.lay_out(&text, smaller, rect.w, style);
        }
        let color_at = |byte: usize| {
            let mut end = 0;
            let piece = pieces.iter().find(|(piece, _)| {
                end += piece.as_ref().len();
                byte < end
            });
            piece.map_or(style.color, |&(_, color)| color)
        };
        let kind = if layout.fits(rect) { WidgetKind::Text } else { WidgetKind::ClippedText };
        let cut = (!layout.fits(rect)).then(|| self.cut_to_fit(&text, layout.size, rect, style));
        let taken = match cut.flatten() {
            Some((start, layout)) => self.paint(&start, &layout, rect, style, color_at),
            None => self.paint(&text, &layout, rect, style, color_at),
        };
        if !text.is_empty() {
            self.register(kind, "", text, taken);
        }
        taken
    }

    /// Only a pack's words should need it: a layout test still counts them as clipped.
    fn cut_to_fit(
        &self,
        text: &str,
        size: f32,
        rect: Rect,
        style: Text,
    ) -> Option<(String, Layout)> {
        let cut_at = |end: usize| {
            let start = format!("{}…", text[..end].trim_end());
            let layout = self.lay_out(&start, size, rect.w, style);
            (start, layout)
        };
        let ends: Vec<_> = text.grapheme_indices(true).map(|(byte, _)| byte).skip(1).collect();
        let fitting = ends.partition_point(|&end| cut_at(end).1.fits(rect));
        ends[..fitting].last().map(|&end| cut_at(end))
    }

    /// One line anchored at a point, for what moves with a scene, such as floor numbers and damage.
    /// It is never shrunk, and layout tests do not see it.
    pub fn text_at(&mut self, text: &str, point: Vec2, style: Text) -> Rect {
        let layout = self.lay_out(text, style.size, f32::MAX, style);
        self.paint(text, &layout, Rect::around(point, 0.0, 0.0), style, |_| style.color)
    }

    /// The space that a text wants, given this much width to wrap in.
    pub fn measure(&self, text: &str, max_width: f32, style: Text) -> Vec2 {
        self.lay_out(text, self.preferred_size(style), max_width, style).extent()
    }

    /// The text, cut short with an ellipsis if it is wider than this: for what players have typed.
    pub fn elide(&self, text: &str, max_width: f32, style: Text) -> String {
        let clean: String =
            text.chars().filter(|&letter| !is_unshowable(letter)).take(MOST_ELIDED_CHARS).collect();
        let fits = |shown: &str| self.measure(shown, f32::MAX, style).x <= max_width;
        if fits(&clean) {
            return clean;
        }
        let cut_at = |end: usize| format!("{}…", clean[..end].trim_end());
        let ends: Vec<_> = clean.grapheme_indices(true).map(|(byte, _)| byte).collect();
        let fitting = ends.partition_point(|&end| fits(&cut_at(end)));
        cut_at(ends[..fitting].last().copied().unwrap_or(0))
    }

    fn preferred_size(&self, style: Text) -> f32 {
        if self.prefs.large_text { (style.size * LARGE_TEXT_SCALE).round() } else { style.size }
    }

    fn lay_out(&self, text: &str, size: f32, max_width: f32, style: Text) -> Layout {
        let width_of = |word: &str| self.glyphs.width(word, style.bold) * size;
        let max_width = if style.wraps { max_width + 0.01 } else { f32::MAX };
        if self.glyphs.system_run(text, style.bold).is_none() {
            return Layout { size, lines: wrap(text, max_width, width_of) };
        }
        // The system's letters are slow to measure, and a line is not the sum of its words.
        let is_one_line = !text.contains('\n') && width_of(text) <= max_width;
        let mut lines =
            wrap(text, max_width, |word| if is_one_line { 0.0 } else { width_of(word) });
        for line in &mut lines {
            line.width = width_of(&text[line.bytes.clone()]);
        }
        Layout { size, lines }
    }

    fn paint(
        &mut self,
        text: &str,
        layout: &Layout,
        rect: Rect,
        style: Text,
        color_at: impl Fn(usize) -> Color,
    ) -> Rect {
        let corner = rect.at(0.0, 0.0) + (rect.size() - layout.extent()) * style.anchor;
        let taken = Rect::spanning(corner, corner + layout.extent());
        if self.on_screen(taken).intersect(self.canvas.clip).is_empty() {
            return taken;
        }
        let letters = self.place_letters(text, layout, taken, style);
        if let Some(edge) = style.edge {
            let reach = (layout.size / 14.0).max(1.0);
            for direction in EDGE_DIRECTIONS {
                self.paint_letters(&letters, direction * reach, &|_| edge);
            }
        }
        self.paint_letters(&letters, Vec2::ZERO, &color_at);
        taken
    }

    fn place_letters(
        &mut self,
        text: &str,
        layout: &Layout,
        taken: Rect,
        style: Text,
    ) -> Vec<Letter> {
        let size = layout.size;
        let pixel = self.pixel();
        let mut letters = Vec::with_capacity(text.len());
        for (row, line) in layout.lines.iter().enumerate() {
            let baseline = taken.y + size * ((row as f32 + 0.5) * LINE_HEIGHT + BASELINE);
            let start = taken.x + (taken.w - line.width) * style.anchor.x;
            let mut pen = vec2(start, (baseline / pixel).round() * pixel);
            let words = &text[line.bytes.clone()];
            let (run, run_width) = self.glyphs.system_run(words, style.bold).unwrap_or_default();
            for (byte, letter) in words.char_indices() {
                let (glyph, advance) = if !run.contains(&byte) {
                    let advance = self.glyphs.advance(letter, style.bold);
                    (self.glyphs.glyph(letter, style.bold, size / pixel), advance)
                } else if byte == run.start {
                    (self.glyphs.run(&words[run.clone()], style.bold, size / pixel), run_width)
                } else {
                    continue;
                };
                if let Some(Glyph { bounds, uv }) = glyph {
                    let corners = bounds.corners().map(|corner| pen + corner * size);
                    letters.push(Letter {
                        byte: line.bytes.start + byte,
                        corners,
                        uvs: uv.corners(),
                    });
                }
                pen.x += advance * size;
            }
        }
        letters
    }

    fn paint_letters(
        &mut self,
        letters: &[Letter],
        shift: Vec2,
        color_at: &dyn Fn(usize) -> Color,
    ) {
        for batch in letters.chunks(MAX_SHAPE_VERTICES / 4) {
            let mut shape = self.canvas.shape(batch.len() * 4);
            for Letter { byte, corners, uvs } in batch {
                let color = color_at(*byte);
                for (&corner, &uv) in corners.iter().zip(uvs) {
                    shape.textured_vertex(corner + shift, uv, color);
                }
            }
            shape.quads(batch.len());
        }
    }
}
