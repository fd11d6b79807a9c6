//! Turns a packed drawing into a mesh, and gives it the house style: weighted ink, a shadow and a rim of light.

use std::f32::consts::PI;

use earcut::Earcut;
use glam::{Affine2, Vec2, Vec4, vec2, vec4};

use super::format::*;
use super::mesh::{Mesh, Part, Point};
use super::outline;
use super::pack::{Pack, Reader};

/// Light comes from the upper left in every picture, however a part is turned or mirrored.
const TO_LIGHT: Vec2 = vec2(-0.55, -0.83);
const SHADOW: Vec4 = vec4(0.15, 0.05, 0.3, 0.36);
const RIM: Vec4 = vec4(1.0, 0.97, 0.86, 0.34);
/// Depths of the shadow and the rim, as shares of a shape's thickness.
const SHADOW_DEPTH: f32 = 0.62;
const RIM_DEPTH: f32 = 0.17;
/// How much heavier ink is on the side away from the light.
const INK_SWELL: f32 = 0.3;
/// The ring at half a glow's radius has this share of its rim's colour, which softens the edge.
const GLOW_EASE: f32 = 0.66;
/// The steps in an edge do not show at this opacity.
const FAINT: f32 = 0.4;

/// A drawing, and the one to draw wherever it is used.
pub type Recast = (usize, usize);

/// Tessellates drawing `index`, straying from its curves by at most `tolerance` units.
/// Edges fade out over `fringe` units.
pub fn paint(
    pack: &Pack,
    index: usize,
    tolerance: f32,
    fringe: f32,
    recast: Option<Recast>,
) -> Mesh {
    let mesh = Mesh::default();
    let earcut = Earcut::new();
    let mut painter = Painter { pack, tolerance, fringe, recast, mesh, earcut };
    let brush = Brush {
        matrix: Affine2::IDENTITY,
        colour: Vec4::ONE,
        opacity: 1.0,
        flat: None,
        part: 0,
        onto: None,
    };
    painter.nodes(&mut pack.nodes(index), brush);
    painter.mesh
}

struct Painter<'a> {
    pack: &'a Pack<'a>,
    tolerance: f32,
    fringe: f32,
    recast: Option<Recast>,
    mesh: Mesh,
    earcut: Earcut<f32>,
}

/// What a node inherits from the groups round it.
#[derive(Clone, Copy)]
struct Brush<'a> {
    matrix: Affine2,
    colour: Vec4,
    opacity: f32,
    /// The one colour of a silhouette.
    flat: Option<Vec4>,
    part: u8,
    /// The shape that markings are cut to.
    onto: Option<&'a [Vec2]>,
}

impl Brush<'_> {
    fn point(&self, at: Vec2, colour: Vec4) -> Point {
        let rgb = self.flat.unwrap_or(colour).truncate();
        Point { at, colour: rgb.extend(colour.w * self.opacity), part: self.part }
    }
}

struct Style {
    bits: u32,
    /// The two ends of a gradient, or one colour twice.
    fill: Option<[Vec4; 2]>,
    stroke: Option<(Vec4, f32)>,
    opacity: f32,
}

impl Painter<'_> {
    fn nodes(&mut self, reader: &mut Reader, brush: Brush) {
        loop {
            match reader.number() {
                END => return,
                GROUP => {
                    let inner = self.group(reader, brush);
                    self.nodes(reader, inner);
                }
                USE => {
                    let inner = self.group(reader, brush);
                    let named = reader.number() as usize;
                    let used =
                        self.recast.filter(|&(old, _)| old == named).map_or(named, |(_, new)| new);
                    self.nodes(&mut self.pack.nodes(used), inner);
                }
                MARKINGS => self.nodes(reader, brush),
                tag => self.shape(tag, reader, brush),
            }
        }
    }

    fn colour(&self, reader: &mut Reader, brush: Brush) -> Vec4 {
        self.pack.colour(reader.number()).unwrap_or(brush.colour)
    }

    fn group<'b>(&mut self, reader: &mut Reader, mut brush: Brush<'b>) -> Brush<'b> {
        let fields = reader.number();
        if fields & HAS_MATRIX != 0 {
            brush.matrix *= reader.matrix();
        }
        if fields & HAS_COLOUR != 0 {
            brush.colour = self.colour(reader, brush);
        }
        if fields & HAS_OPACITY != 0 {
            brush.opacity *= reader.fine();
        }
        if fields & HAS_MOTION != 0 {
            let motion = MOTIONS[reader.number() as usize].1;
            let pivot = brush.matrix.transform_point2(reader.point());
            self.mesh.parts.push(Part { motion, pivot, parent: brush.part });
            brush.part = self.mesh.parts.len() as u8;
        }
        if fields & SILHOUETTE != 0 {
            brush.flat = Some(brush.colour);
        }
        brush
    }

    fn style(&self, reader: &mut Reader, brush: Brush) -> Style {
        let bits = reader.number();
        let fill = (bits & FILLED != 0).then(|| match bits & FADES_OUT {
            0 => [self.colour(reader, brush); 2],
            _ => [(); 2].map(|()| self.colour(reader, brush).truncate().extend(reader.fine())),
        });
        let stroke = (bits & STROKED != 0).then(|| (self.colour(reader, brush), reader.fine()));
        Style {
            bits,
            fill,
            stroke,
            opacity: if bits & HAS_OPACITY != 0 { reader.fine() } else { 1.0 },
        }
    }

    fn shape(&mut self, tag: u32, reader: &mut Reader, outer: Brush) {
        let style = self.style(reader, outer);
        let brush = Brush { opacity: outer.opacity * style.opacity, ..outer };
        let is_glow = style.bits & FADES_OUT == FADES_OUT;
        let mut points = if tag == ELLIPSE {
            let centre = reader.point();
            let radii = reader.point();
            let placing = brush.matrix * Affine2::from_scale_angle_translation(radii, 0.0, centre);
            outline::ellipse(placing, self.tolerance * if is_glow { 4.0 } else { 1.0 })
        } else {
            let mut path = reader.path();
            path.iter_mut().for_each(|(_, point)| *point = brush.matrix.transform_point2(*point));
            outline::flatten(&path, tag == POLYGON, self.tolerance)
        };
        if tag != LINE && outline::area(&points) < 0.0 {
            points.reverse();
        }
        let scale = brush.matrix.matrix2.determinant().abs().sqrt();
        match (style.fill, style.stroke) {
            _ if points.len() < 2 => {}
            (Some(fill), _) if is_glow => self.glow(&points, fill, brush),
            (Some(fill), stroke) => {
                // Ink grows more slowly than its part, so that pictures made of scaled parts look drawn with one pen.
                let ink = stroke.map(|(colour, width)| (colour, width / 2.0 * scale.sqrt()));
                match brush.onto {
                    None => self.fill(&points, fill, style.bits, ink, brush),
                    Some(shape) => {
                        for piece in outline::inside(&points, shape) {
                            self.fill(&piece, fill, style.bits, ink, brush);
                        }
                    }
                }
            }
            (None, Some((colour, width))) => {
                let tapers = tag == LINE && style.bits & EVEN_STROKE == 0;
                self.stroke(&points, tag != LINE, tapers, colour, width * scale / 2.0, brush);
            }
            (None, None) => {}
        }
        if reader.skip_tag(MARKINGS) {
            self.nodes(reader, Brush { onto: Some(&points), ..outer });
        }
        if style.bits & LIT != 0 && brush.flat.is_none() && brush.onto.is_none() {
            self.light(&points, brush);
        }
    }

    fn fill(
        &mut self,
        points: &[Vec2],
        fill: [Vec4; 2],
        bits: u32,
        ink: Option<(Vec4, f32)>,
        brush: Brush,
    ) {
        let mut indices: Vec<u32> = Vec::new();
        self.earcut.earcut(points.iter().map(Vec2::to_array), &[], &mut indices);
        let indices: Vec<_> = indices.iter().map(|&index| index as u16).collect();
        let at = |index: usize| points[index % points.len()];
        let out = |index| outline::outward(at(index + points.len() - 1), at(index), at(index + 1));
        // A shape without ink keeps its full size, so that no seam opens beside its neighbour.
        let inset = if ink.is_some() { self.fringe / 2.0 } else { 0.0 };
        if let Some((colour, width)) = ink {
            // A swollen copy under the fill takes half the vertices of a strip round it.
            let swollen = |index| {
                let shift = (out(index) - TO_LIGHT * INK_SWELL) * width - out(index) * inset;
                brush.point(at(index) + shift, colour)
            };
            self.patch((0..points.len()).map(swollen).collect(), &indices, out);
        }
        let [least, most] = outline::bounds(points);
        let axis = usize::from(bits & FADES_DOWN != 0);
        let share = |at: Vec2| (at - least)[axis] / (most - least)[axis].max(f32::EPSILON);
        let filled = |index| {
            brush.point(at(index) - out(index) * inset, fill[0].lerp(fill[1], share(at(index))))
        };
        self.patch((0..points.len()).map(filled).collect(), &indices, out);
    }

    /// Adds a filled outline, and a fringe along `out` unless it is too faint to need one.
    fn patch(&mut self, mut points: Vec<Point>, inside: &[u16], out: impl Fn(usize) -> Vec2) {
        let soft = self.fringe > 0.0 && points.iter().any(|point| point.colour.w > FAINT);
        let count = if soft { points.len() } else { 0 };
        for index in 0..count {
            points.push(points[index].faded(out(index) * self.fringe));
        }
        let count = count as u16;
        let fringe = (0..count).flat_map(|a| {
            let b = (a + 1) % count;
            [a, b, b + count, a, b + count, a + count]
        });
        self.mesh.add(points.into_iter(), inside.iter().copied().chain(fringe));
    }

    fn light(&mut self, points: &[Vec2], brush: Brush) {
        let thickness = 2.0 * outline::area(points)
            / outline::edges(points).map(|(a, b)| a.distance(b)).sum::<f32>();
        for (colour, shift) in
            [(SHADOW, SHADOW_DEPTH * thickness), (RIM, -(RIM_DEPTH * thickness).clamp(0.5, 1.5))]
        {
            if shift.abs() > 2.0 * self.tolerance {
                for crescent in outline::crescents(points, TO_LIGHT * shift) {
                    self.fill(&crescent, [colour; 2], 0, None, brush);
                }
            }
        }
    }

    fn glow(&mut self, points: &[Vec2], [heart, rim]: [Vec4; 2], brush: Brush) {
        let [least, most] = outline::bounds(points);
        let centre = least.lerp(most, 0.5);
        let count = points.len() as u16;
        let rings = points.iter().flat_map(|&at| {
            [brush.point(at.lerp(centre, 0.5), heart.lerp(rim, GLOW_EASE)), brush.point(at, rim)]
        });
        let triangles = (0..count).flat_map(|spoke| {
            let a = 2 * spoke;
            let b = 2 * ((spoke + 1) % count);
            [2 * count, a, b, a, a + 1, b + 1, a, b + 1, b]
        });
        self.mesh.add(rings.chain([brush.point(centre, heart)]), triangles);
    }

    /// A band along `points`. One that tapers swells from a point at each end, like a brush stroke.
    fn stroke(
        &mut self,
        points: &[Vec2],
        closed: bool,
        tapers: bool,
        colour: Vec4,
        half_width: f32,
        brush: Brush,
    ) {
        let halved = [points[0], points[0].lerp(points[1], 0.5), points[1]];
        let points = if tapers && points.len() == 2 { &halved } else { points };
        let count = points.len();
        let last = points.len() - 1;
        let fringe = self.fringe;
        let lanes = if self.fringe > 0.0 { 4 } else { 2 };
        let sides = (0..count).flat_map(|index| {
            let before = if closed { (index + last) % count } else { index.saturating_sub(1) };
            let after = if closed { (index + 1) % count } else { last.min(index + 1) };
            let swell = if tapers { 0.15 + (PI * index as f32 / last as f32).sin() } else { 1.0 };
            let out = outline::outward(points[before], points[index], points[after]);
            let core = out * (half_width * swell - fringe / 2.0).max(0.0);
            let [a, b] = [core, -core].map(|side| brush.point(points[index] + side, colour));
            let rib = [a.faded(out * fringe), a, b, b.faded(-out * fringe)];
            rib.into_iter().skip((4 - lanes) / 2).take(lanes)
        });
        let triangles = (0..if closed { count } else { last }).flat_map(|index| {
            (0..lanes - 1).flat_map(move |lane| {
                let [a, b] = [index, (index + 1) % count].map(|rib| (rib * lanes + lane) as u16);
                [a, a + 1, b + 1, a, b + 1, b]
            })
        });
        self.mesh.add(sides, triangles);
    }
}
