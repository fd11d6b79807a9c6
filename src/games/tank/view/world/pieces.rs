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

    /// A bar of health that faces the camera. It is thicker from far off, so that a phone shows it.
    pub fn gauge(&mut self, centre: Vec3, share: f32, colour: u32) {
        const WIDTH: f32 = 1.6;
        let (right, up) = self.axes;
        let axes = [right, up, right.cross(up), centre].map(Into::into);
        let place = Affine3A::from_cols_array_2d(&axes);
        let height = (self.lens.eye.distance(centre) * 0.008).min(0.24);
        let frame = vec3(WIDTH + height * 0.5, height * 1.5, 0.02);
        self.piece(Piece::Block, place, Vec3::ZERO, frame, (0x101014, 0.0));
        let middle = vec3((share - 1.0) * WIDTH / 2.0, 0.0, 0.04);
        self.piece(Piece::Block, place, middle, vec3(share * WIDTH, height, 0.02), (colour, 0.5));
    }
}
