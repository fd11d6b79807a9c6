//! Reads the packed drawings. The build wrote these bytes, so they are trusted.

use glam::{Affine2, Vec2, Vec4, vec2};

use super::format::*;
use crate::platform::assets;

/// Every drawing, still packed, and the colours they share.
pub struct Pack<'a> {
    colours: &'a [u8],
    drawings: Vec<Drawing<'a>>,
}

/// One SVG file.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    name: &'a [u8],
    /// The view box, as its least and greatest corners.
    pub view: [Vec2; 2],
    pub faces_right: bool,
    pub hovers: bool,
    nodes: Nodes<'a>,
}

#[derive(Clone, Copy)]
enum Nodes<'a> {
    Here(&'a [u8]),
    /// From this place in the late file.
    Late(usize),
}

impl Drawing<'_> {
    pub fn is_late(&self) -> bool {
        matches!(self.nodes, Nodes::Late(_))
    }
}

impl<'a> Pack<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Reader(bytes);
        let count = reader.number() as usize;
        let colours = reader.take(3 * count);
        let mut drawings = Vec::new();
        let mut late_bytes = 0;
        for _ in 0..reader.number() {
            let name = reader.block();
            let corner = reader.point();
            let view = [corner, corner + reader.point()];
            let traits = reader.number();
            let nodes = if traits & LATE == 0 {
                Nodes::Here(reader.block())
            } else {
                let start = late_bytes;
                late_bytes += reader.number() as usize;
                Nodes::Late(start)
            };
            let [faces_right, hovers] = [FACES_RIGHT, HOVERS].map(|bit| traits & bit != 0);
            drawings.push(Drawing { name, view, faces_right, hovers, nodes });
        }
        Self { colours, drawings }
    }

    /// The build packs them in the order of their names.
    pub fn find(&self, folder: &str, id: &str) -> Option<usize> {
        let order = |&Drawing { name, .. }: &Drawing| {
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
        self.drawings.iter().map(|drawing| std::str::from_utf8(drawing.name).unwrap())
    }

    pub fn drawing(&self, index: usize) -> Drawing<'a> {
        self.drawings[index]
    }

    /// Those of a late drawing may be read only once its file has come.
    pub fn nodes(&self, index: usize) -> Reader<'a> {
        Reader(match self.drawings[index].nodes {
            Nodes::Here(nodes) => nodes,
            Nodes::Late(start) => &assets::fetch(LATE_FILE).ready().expect("it has come")[start..],
        })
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
