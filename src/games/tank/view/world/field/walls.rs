//! Brick walls with their broken edges and rubble, and blocks of steel.

use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;

use glam::{Vec2, Vec3, vec2, vec3};

use super::super::gpu::Instance;
use super::super::mesh::{Mesh, Paint, Picture, Shapes, Vertex, at};
use super::super::noise::{hash, smoothstep, tiling};
use super::CELLS;
use crate::games::tank::sim::{Stops, Terrain, Tile};

/// Lower than a tank, so that a turret always shows.
pub const WALL_HEIGHT: f32 = 0.8;
const COURSE: f32 = 0.2;
const SIDES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Only the faces that can be seen. Cells beside a breach have lost courses and are sooty.
pub fn bricks(terrain: &Terrain, intact: &Terrain) -> Mesh {
    let has_fallen =
        |x, y| intact.cell_holds(x, y, Stops::BRICK) && !terrain.cell_holds(x, y, Stops::SHELL);
    let cells = || (0..CELLS).flat_map(|y| (0..CELLS).map(move |x| (x, y)));
    let standing = |(x, y): (i32, i32)| match terrain.cell_holds(x, y, Stops::BRICK) {
        false => (0.0, 1.0),
        true if SIDES.iter().any(|(dx, dy)| has_fallen(x + dx, y + dy)) => {
            (WALL_HEIGHT - COURSE * (hash(x, y, 5) * 2.3).floor(), 0.84)
        }
        true => (WALL_HEIGHT, 1.0),
    };
    let stacks: Vec<(f32, f32)> = cells().map(standing).collect();
    let height_at = |x: i32, y: i32| {
        let is_inside = (0..CELLS).contains(&x) && (0..CELLS).contains(&y);
        if is_inside { stacks[(y * CELLS + x) as usize].0 } else { 0.0 }
    };
    let mut mesh = Mesh::default();
    for ((x, y), &(height, tone)) in cells().zip(&stacks) {
        let centre = vec3(x as f32 + 0.5, 0.0, y as f32 + 0.5) / 2.0;
        if height > 0.0 {
            let floors = SIDES.map(|(dx, dy)| height_at(x + dx, y + dy));
            pillar(&mut mesh, centre, [Vec3::X * 0.25, Vec3::Z * 0.25], height, floors, tone);
        } else if has_fallen(x, y) && hash(x, y, 6) < 0.4 {
            let way = Vec2::from_angle(hash(x, y, 7) * 7.0);
            let halves = [
                vec3(way.x, 0.0, way.y) * (0.08 + 0.1 * hash(x, y, 8)),
                vec3(-way.y, 0.0, way.x) * 0.08,
            ];
            pillar(&mut mesh, centre + halves[1] * 2.0, halves, 0.08, [0.0; 4], 1.0);
        }
    }
    mesh
}

/// A box with a top, and each side in the order of `SIDES` from its floor upward.
/// On the top, `uv` runs to 1 or -1 at each open edge.
fn pillar(
    mesh: &mut Mesh,
    centre: Vec3,
    [east, south]: [Vec3; 2],
    height: f32,
    floors: [f32; 4],
    tone: f32,
) {
    let paint = Paint::matte(0xffffff).shaded(tone);
    let top = Vertex::new(centre, Vec3::Y, Vec2::ZERO, paint);
    let [south_rim, east_rim, north_rim, west_rim] = floors.map(|floor| f32::from(floor < height));
    let corners = [
        (east + south, vec2(east_rim, south_rim)),
        (east - south, vec2(east_rim, -north_rim)),
        (-east - south, vec2(-west_rim, -north_rim)),
        (south - east, vec2(-west_rim, south_rim)),
    ];
    mesh.polygon(corners.map(|(corner, rim)| top.moved_to(centre + corner.with_y(height), rim)));
    for ((out, along), floor) in
        [(south, east), (east, -south), (-south, -east), (-east, south)].into_iter().zip(floors)
    {
        if floor < height {
            let left = out - along;
            let right = out + along;
            let side = Vertex::new(centre, out.normalize(), Vec2::ZERO, paint);
            let corners = [
                left.with_y(floor),
                right.with_y(floor),
                right.with_y(height),
                left.with_y(height),
            ];
            mesh.polygon(corners.map(|corner| side.moved_to(centre + corner, Vec2::ZERO)));
        }
    }
}

/// Eight courses of eight bricks: tone (r), mortar (g) and the slope of each brick's edge (b, a).
pub fn courses() -> Rc<Picture> {
    thread_local! {
        static COURSES: Rc<Picture> = Rc::new(Picture::painted(256, true, |at| {
            let row = (at.y * 8.0).floor();
            let place = vec2(at.x * 8.0 + 0.5 * (row % 2.0), at.y * 8.0);
            let inside = place.fract() - 0.5;
            let to_joint = (0.5 - inside.abs()) * vec2(2.5, 1.0);
            let slope = |gap: f32, side: f32| 0.5 + 0.5 * side.signum() * (1.0 - smoothstep(0.08, 0.24, gap));
            let tone = hash(place.x as i32 % 8, row as i32, 1) * 0.75 + tiling(at * 40.0, 40, 2) * 0.25;
            let mortar = 1.0 - smoothstep(0.05, 0.11, to_joint.min_element());
            [tone, mortar, slope(to_joint.x, inside.x), slope(to_joint.y, inside.y)]
        }));
    }
    COURSES.with(Rc::clone)
}

pub fn steel_block() -> Mesh {
    let frame = Paint::metal(0x3b424a);
    let plate = Paint::metal(0x59636e);
    Shapes::build(|shapes| {
        shapes.bevelled(Vec3::ZERO, vec3(1.0, WALL_HEIGHT, 1.0), 0.07, frame);
        shapes.tapered(Vec3::Y * WALL_HEIGHT, vec3(0.66, 0.07, 0.66), 0.08, plate);
        for quarter in 0..4 {
            shapes.standing(Vec3::ZERO, quarter as f32 * FRAC_PI_2, |shapes| {
                let panel = |inset: f32, z: f32| {
                    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
                    corners
                        .map(|(x, y)| vec3(x * (0.36 - inset), 0.38 + y * (0.25 - inset), z))
                        .to_vec()
                };
                shapes.loft(&[panel(0.0, 0.5), panel(0.05, 0.535)], plate.shaded(0.92));
                shapes.turned(
                    vec3(0.385, WALL_HEIGHT, 0.385),
                    &[(0.05, 0.0), (0.0, 0.05)],
                    4,
                    Paint::metal(0xb4bcc4),
                );
            });
        }
    })
}

pub fn steel(terrain: &Terrain) -> Vec<Instance> {
    let block = |(x, y): (i32, i32)| {
        Instance::new(at(x as f32 + 0.5, 0.0, y as f32 + 0.5))
            .tinted(Vec3::splat(0.85 + 0.3 * hash(x, y, 3)))
    };
    Terrain::places().filter(|&(x, y)| terrain.tile(x, y) == Tile::Steel).map(block).collect()
}
