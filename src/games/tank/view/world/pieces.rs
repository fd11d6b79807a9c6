//! The few shared meshes that upgrades, shields, mines and gauges are put together from.

use std::f32::consts::FRAC_PI_2;

use enum_map::Enum;
use glam::{Affine3A, Quat, Vec3, vec3};

use super::gpu::Instance;
use super::layers::Layers;
use super::mesh::{Mesh, Paint, Shapes, at, linear};

/// Each is one draw call, in a frame that has any.
#[derive(Clone, Copy, Enum)]
pub enum Stock {
    Cylinder,
    Cone,
    /// Half of a bulwark's shield. It reaches along x from its hinge.
    Leaf,
}

impl Stock {
    pub fn mesh(self) -> Mesh {
        let white = Paint::enamel(0xffffff);
        let foot = Vec3::Y * -0.5;
        Shapes::build(|shapes| match self {
            Self::Cylinder => shapes.rod(foot, -foot, 0.5, 10, white),
            Self::Cone => shapes.turned(foot, &[(0.0, 0.0), (0.5, 0.0), (0.0, 1.0)], 6, white),
            Self::Leaf => {
                let steel = Paint::enamel(0xe4ecf4);
                shapes.bevelled(vec3(0.3, 0.1, 0.0), vec3(0.84, 0.92, 0.22), 0.05, steel);
                for x in [0.1, 0.46] {
                    let stripe = Paint::enamel(0x24406e);
                    shapes.bevelled(vec3(x, 0.14, 0.0), vec3(0.13, 0.89, 0.24), 0.05, stripe);
                }
            }
        })
    }
}

/// Each fills a cube of side 1 about its centre.
#[derive(Clone, Copy)]
pub enum Piece {
    Block,
    Ball,
    /// Cylinders along y, z and x.
    Drum,
    Tube,
    Axle,
    /// Cones that point along y and z.
    Cone,
    Spike,
}

/// A solid's colour as `0xRRGGBB`, and how much it shines by itself.
pub type Coat = (u32, f32);

/// The two leaves of the shield of a hull at `place`, `swing` of the way aside.
pub fn shield(place: Affine3A, swing: f32) -> [Instance; 2] {
    let angle = 0.28 + 1.5 * swing;
    [(-0.66, -angle), (0.66, angle + 2.0 * FRAC_PI_2)].map(|(x, turn)| {
        Instance::new(place * at(x, 0.0, 0.74) * Affine3A::from_rotation_y(turn)).glowing(0.15)
    })
}

impl Layers {
    /// `centre` and `size` are in the axes of `place`.
    pub fn piece(&mut self, piece: Piece, place: Affine3A, centre: Vec3, size: Vec3, coat: Coat) {
        let forward = Affine3A::from_rotation_x(FRAC_PI_2);
        let (copies, turn) = match piece {
            Piece::Block => (&mut self.chips, Affine3A::IDENTITY),
            Piece::Ball => (&mut self.balls, Affine3A::from_scale(Vec3::splat(0.5))),
            Piece::Drum => (&mut self.stock[Stock::Cylinder], Affine3A::IDENTITY),
            Piece::Tube => (&mut self.stock[Stock::Cylinder], forward),
            Piece::Axle => (&mut self.stock[Stock::Cylinder], Affine3A::from_rotation_z(FRAC_PI_2)),
            Piece::Cone => (&mut self.stock[Stock::Cone], Affine3A::IDENTITY),
            Piece::Spike => (&mut self.stock[Stock::Cone], forward),
        };
        let sized = Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, centre);
        copies.push(Instance::new(place * sized * turn).tinted(linear(coat.0)).glowing(coat.1));
    }

    /// A piece that is square to the field.
    pub fn loose(&mut self, piece: Piece, centre: Vec3, size: Vec3, coat: Coat) {
        self.piece(piece, Affine3A::IDENTITY, centre, size, coat);
    }

    /// A bar of health that faces the camera, with a cell for each hit.
    pub fn gauge(&mut self, centre: Vec3, width: f32, left: u8, most: u8, colour: u32) {
        let (right, up) = self.axes;
        let axes = [right, up, right.cross(up), centre].map(Into::into);
        let place = Affine3A::from_cols_array_2d(&axes);
        self.piece(
            Piece::Block,
            place,
            Vec3::ZERO,
            vec3(width + 0.12, 0.34, 0.02),
            (0x101014, 0.0),
        );
        let pitch = width / f32::from(most);
        for cell in 0..left {
            let centre = vec3((f32::from(cell) + 0.5) * pitch - width / 2.0, 0.0, 0.04);
            // Gaps between many cells would be finer than a phone's pixels.
            let side = if most > 4 { pitch } else { pitch - 0.08 };
            self.piece(Piece::Block, place, centre, vec3(side, 0.22, 0.02), (colour, 0.7));
        }
    }
}
