//! Reads the packed drawings. The build wrote these bytes, so they are trusted.

use glam::{Affine2, Vec2, Vec4, vec2};

use super::format::*;

/// Every drawing, still packed, and the colours they share.
pub struct Pack<'a> {
    colours: &'a [u8],
    drawings: Vec<(&'a [u8], &'a [u8])>,
}

/// One SVG file.
pub struct Drawing<'a> {
    /// The view box, as its least and greatest corners.
    pub view: [Vec2; 2],
    pub faces_right: bool,
    pub hovers: bool,
    pub nodes: Reader<'a>,
}

impl<'a> Pack<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Reader(bytes);
        let count = reader.number() as usize;
        let colours = reader.take(3 * count);
        let drawings = (0..reader.number()).map(|_| (reader.block(), reader.block())).collect();
        Self { colours, drawings }
    }

    /// The build packs them in the order of their names.
    pub fn find(&self, folder: &str, id: &str) -> Option<usize> {
        let order = |&(name, _): &(&[u8], &[u8])| {
            let (start, rest) = name.split_at(folder.len().min(name.len()));
            start.cmp(folder.as_bytes()).then_with(|| match rest {
                [b'/', own @ ..] => own.cmp(id.as_bytes()),
                _ => rest.cmp(b"/"),
            })
        };
        self.drawings.binary_search_by(order).ok()
    }

    /// Each drawing's `folder/id`, by index.
    #[cfg(test)]
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.drawings.iter().map(|(name, _)| std::str::from_utf8(name).unwrap())
    }

    pub fn drawing(&self, index: usize) -> Drawing<'a> {
        let mut nodes = Reader(self.drawings[index].1);
        let corner = nodes.point();
        let size = nodes.point();
        let traits = nodes.number();
        let view = [corner, corner + size];
        Drawing {
            view,
            faces_right: traits & FACES_RIGHT != 0,
            hovers: traits & HOVERS != 0,
            nodes,
        }
    }

    /// An opaque colour, or `None` for `currentColor`.
    pub fn colour(&self, number: u32) -> Option<Vec4> {
        let rgb = &self.colours[3 * number.checked_sub(CURRENT_COLOUR + 1)? as usize..];
        Some(Vec4::from([rgb[0], rgb[1], rgb[2], u8::MAX].map(f32::from)) / 255.0)
    }
}

/// A place in the packed bytes.
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(count);
        self.0 = rest;
        taken
    }

    fn block(&mut self) -> &'a [u8] {
        let length = self.number() as usize;
        self.take(length)
    }

    pub fn number(&mut self) -> u32 {
        let byte = u32::from(self.take(1)[0]);
        if byte < 0x80 { byte } else { byte & 0x7f | self.number() << 7 }
    }

    /// Steps over the next node's tag if it is `tag`.
    pub fn skip_tag(&mut self, tag: u32) -> bool {
        u32::from(self.0[0]) == tag && self.number() == tag
    }

    fn signed(&mut self) -> f32 {
        let folded = self.number();
        ((folded >> 1) as i32 ^ -((folded & 1) as i32)) as f32
    }

    /// A width or an opacity.
    pub fn fine(&mut self) -> f32 {
        self.signed() / FINE_STEPS
    }

    pub fn point(&mut self) -> Vec2 {
        vec2(self.signed(), self.signed()) / GRID
    }

    pub fn matrix(&mut self) -> Affine2 {
        let mut axis = || vec2(self.signed(), self.signed()) / MATRIX_STEPS;
        Affine2::from_cols(axis(), axis(), self.point())
    }

    /// A path's points, each with its kind.
    pub fn path(&mut self) -> Vec<(u32, Vec2)> {
        let count = self.number() as usize;
        let kinds = self.take(count.div_ceil(4));
        let mut at = Vec2::ZERO;
        let next = |index: usize| {
            at += self.point();
            (u32::from(kinds[index / 4] >> (index % 4 * 2) & 3), at)
        };
        (0..count).map(next).collect()
    }
}
