//! Plane geometry on outlines: flattening curves, and cutting one outline with another.

use std::f32::consts::{PI, TAU};

use glam::{Affine2, Vec2, vec2};

use super::format::{CORNER, CUBIC, QUADRATIC};

/// Moves a cutter off the drawing grid, so that no corner lies exactly on the other outline.
const NUDGE: Vec2 = vec2(0.013_7, 0.007_1);

/// Straight pieces that stay within `tolerance` of a path's curves.
pub fn flatten(path: &[(u32, Vec2)], closed: bool, tolerance: f32) -> Vec<Vec2> {
    let at = |index: usize| path[index % path.len()];
    let mut points = Vec::new();
    for (index, &(kind, point)) in path.iter().enumerate() {
        let before = at(index + path.len() - 1);
        let after = at(index + 1);
        let reach = |(kind, other): (u32, Vec2)| {
            if kind == QUADRATIC { point.lerp(other, 0.5) } else { other }
        };
        let [a, b, c, d] = match kind {
            CORNER => [point; 4],
            QUADRATIC => {
                let from = reach(before);
                let to = reach(after);
                [from, point.lerp(from, 1.0 / 3.0), point.lerp(to, 1.0 / 3.0), to]
            }
            _ if after.0 == CUBIC => [before.1, point, after.1, at(index + 2).1],
            _ => continue,
        };
        let bend = (a - 2.0 * b + c).length().max((b - 2.0 * c + d).length());
        let steps = (0.75 * bend / tolerance).sqrt().ceil().max(1.0);
        points.extend((1..=steps as u32).map(|step| {
            let t = step as f32 / steps;
            let u = 1.0 - step as f32 / steps;
            a * (u * u * u) + b * (3.0 * u * u * t) + c * (3.0 * u * t * t) + d * (t * t * t)
        }));
    }
    points.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-3));
    if closed && points.len() > 1 && points[0].abs_diff_eq(points[points.len() - 1], 1e-3) {
        points.pop();
    }
    points
}

/// The unit circle as `placing` stretches it.
pub fn ellipse(placing: Affine2, tolerance: f32) -> Vec<Vec2> {
    let radius = placing.x_axis.length().max(placing.y_axis.length());
    let steps = (PI * (radius / (2.0 * tolerance)).sqrt()).ceil().max(6.0);
    (0..steps as u32)
        .map(|step| placing.transform_point2(Vec2::from_angle(TAU * step as f32 / steps)))
        .collect()
}

pub fn edges(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    (0..points.len()).map(|index| (points[index], points[(index + 1) % points.len()]))
}

/// Positive for an outline that runs clockwise on the screen, as all that follows expects.
pub fn area(points: &[Vec2]) -> f32 {
    edges(points).map(|(a, b)| a.perp_dot(b)).sum::<f32>() / 2.0
}

pub fn bounds(points: &[Vec2]) -> [Vec2; 2] {
    points
        .iter()
        .fold([Vec2::MAX, Vec2::MIN], |[least, most], &point| [least.min(point), most.max(point)])
}

/// The step that moves a point one unit away from both of its edges, shortened at a sharp corner.
pub fn outward(before: Vec2, point: Vec2, after: Vec2) -> Vec2 {
    let sum = -((point - before).normalize_or_zero() + (after - point).normalize_or_zero()).perp();
    let length =
        if before == point || point == after { 1.0 } else { (2.0 / sum.length()).min(1.9) };
    sum.normalize_or_zero() * length
}

/// The pieces of `shape` inside `cutter`.
pub fn inside(shape: &[Vec2], cutter: &[Vec2]) -> Vec<Vec<Vec2>> {
    let cutter: Vec<Vec2> = cutter.iter().map(|&point| point + NUDGE).collect();
    let pieces = cut(shape, &cutter);
    if !pieces.is_empty() {
        pieces
    } else if contains(&cutter, shape[0]) {
        vec![shape.to_vec()]
    } else if contains(shape, cutter[0]) {
        vec![cutter]
    } else {
        Vec::new()
    }
}

/// The crescents of `shape` that a copy of it, moved by `shift`, leaves uncovered.
pub fn crescents(shape: &[Vec2], shift: Vec2) -> Vec<Vec<Vec2>> {
    cut(shape, &shape.iter().rev().map(|&point| point + shift + NUDGE).collect::<Vec<_>>())
}

fn contains(outline: &[Vec2], point: Vec2) -> bool {
    let passes_right = |&(a, b): &(Vec2, Vec2)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges(outline).filter(passes_right).count() % 2 == 1
}

struct Crossing {
    point: Vec2,
    /// How far round each outline it lies, in edges.
    along: [f32; 2],
    /// Whether the shape goes into the cutter here.
    enters: bool,
}

fn crossings(shape: &[Vec2], cutter: &[Vec2]) -> Vec<Crossing> {
    let mut found = Vec::new();
    for (i, (a, b)) in edges(shape).enumerate() {
        for (j, (c, d)) in edges(cutter).enumerate() {
            let turn = (b - a).perp_dot(d - c);
            let t = (c - a).perp_dot(d - c) / turn;
            let u = (c - a).perp_dot(b - a) / turn;
            if (0.0..1.0).contains(&t) && (0.0..1.0).contains(&u) {
                found.push(Crossing {
                    point: a.lerp(b, t),
                    along: [i as f32 + t, j as f32 + u],
                    enters: turn < 0.0,
                });
            }
        }
    }
    found
}

/// Weiler-Atherton clipping: walks each outline in turn, changing over wherever they cross.
fn cut(shape: &[Vec2], cutter: &[Vec2]) -> Vec<Vec<Vec2>> {
    let crossings = crossings(shape, cutter);
    let mut visited = vec![false; crossings.len()];
    let mut pieces = Vec::new();
    for start in (0..crossings.len()).filter(|&index| crossings[index].enters) {
        let mut piece = Vec::new();
        let mut at = start;
        let mut side = 0;
        while !std::mem::replace(&mut visited[at], true) {
            let outline = [shape, cutter][side];
            let from = crossings[at].along[side];
            let ahead = |other: usize| {
                let to = crossings[other].along[side];
                if to > from { to } else { to + outline.len() as f32 }
            };
            let next =
                (0..crossings.len()).min_by(|&a, &b| ahead(a).total_cmp(&ahead(b))).unwrap_or(at);
            piece.push(crossings[at].point);
            piece.extend(
                (from as usize + 1..=ahead(next) as usize)
                    .map(|corner| outline[corner % outline.len()]),
            );
            at = next;
            side = 1 - side;
        }
        if piece.len() > 2 && at == start {
            pieces.push(piece);
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(corner: f32, side: f32) -> Vec<Vec2> {
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| unit * side + corner).to_vec()
    }

    fn total(pieces: &[Vec<Vec2>]) -> f32 {
        pieces.iter().map(|piece| area(piece)).sum::<f32>().round()
    }

    #[test]
    fn a_marking_keeps_only_what_lies_on_its_shape() {
        let shape = square(0.0, 10.0);
        for (marking, kept) in
            [((6.0, 10.0), 16.0), ((2.0, 3.0), 9.0), ((-5.0, 30.0), 100.0), ((20.0, 5.0), 0.0)]
        {
            assert_eq!(total(&inside(&square(marking.0, marking.1), &shape)), kept, "{marking:?}");
        }
    }

    #[test]
    fn a_shadow_is_what_a_moved_copy_leaves_uncovered() {
        assert_eq!(total(&crescents(&square(0.0, 10.0), vec2(-2.0, -2.0))), 36.0);
    }

    #[test]
    fn a_flattened_curve_keeps_its_area() {
        let rounded: Vec<_> =
            square(0.0, 6.0).into_iter().map(|corner| (QUADRATIC, corner)).collect();
        assert_eq!(area(&flatten(&rounded, true, 0.01)).round(), 30.0);
    }
}
