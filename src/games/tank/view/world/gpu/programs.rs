//! The shader programs, compiled on first use, and the values that they are given.

use glam::{Mat4, Vec4};
use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation, Pipeline,
    PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc,
    UniformType, VertexAttribute, VertexFormat, VertexStep,
};

use super::frame::{Batch, Frame, Material, Pass};

// The files of `shaders/`, as `build/tank_shaders.rs` has copied them.
const COMMON: &str = include_str!(concat!(env!("OUT_DIR"), "/common.glsl"));
const VERTEX: &str = include_str!(concat!(env!("OUT_DIR"), "/vertex.glsl"));
const LIGHT: &str = include_str!(concat!(env!("OUT_DIR"), "/light.glsl"));
const FRAGMENT: &str = include_str!(concat!(env!("OUT_DIR"), "/fragment.glsl"));

/// Fog starts this far behind whatever the camera looks at.
const CLEAR_AIR: f32 = 7.0;

/// The shaders get it as one array of vectors, and `common.glsl` names each.
#[repr(C)]
pub struct Uniforms {
    values: [Vec4; 12],
    players: [Vec4; 2],
    flashes: [Vec4; 3],
    view_projection: Mat4,
}

impl Uniforms {
    pub fn new(frame: &Frame, pass: Pass) -> Self {
        let Frame { lens, climate, .. } = frame;
        let (right, up) = lens.axes();
        Self {
            view_projection: lens.view_projection(),
            values: [
                lens.eye.extend(frame.seconds),
                right.extend(lens.spread * lens.aspect),
                up.extend(lens.spread),
                climate
                    .to_sun
                    .extend(frame.detail.shadows.map_or(1, |shadows| shadows.side) as f32),
                climate.sunlight.extend(climate.snowy.into()),
                climate.skylight.extend(lens.eye.distance(lens.target) + CLEAR_AIR),
                climate.bounce.extend(climate.fog_density),
                climate.horizon.extend(if pass == Pass::Reflection { -1.0 } else { 1.0 }),
                climate.zenith.extend(frame.outdoors.into()),
                climate.soil.extend(climate.darkness.unwrap_or(0.0)),
                climate.turf.extend(lens.shift.x),
                climate.water.extend(lens.shift.y),
            ],
            players: frame.players,
            flashes: frame.flashes,
        }
    }

    fn layout() -> UniformBlockLayout {
        let vectors = size_of::<Self>() / size_of::<Vec4>();
        let all = UniformDesc::new("u_values", UniformType::Float4).array(vectors);
        UniformBlockLayout { uniforms: vec![all] }
    }
}

/// All that tells one program from another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Recipe {
    material: Material,
    pass: Pass,
    textured: bool,
    shadow_taps: u32,
    cheap: bool,
    paved: bool,
    snowy: bool,
    far: bool,
    night: bool,
}

impl Recipe {
    pub fn new(frame: &Frame, batch: &Batch, pass: Pass) -> Self {
        let material = batch.material;
        let textured =
            batch.picture.is_some() && !matches!(material, Material::Ground | Material::Brick);
        let paved = frame.climate.paved && material == Material::Ground;
        let unlit = Self {
            material,
            pass,
            textured: false,
            shadow_taps: 0,
            cheap: false,
            paved,
            snowy: false,
            far: false,
            night: false,
        };
        let lit = Self {
            textured,
            // A pack's texture needs its light worked out for each pixel.
            far: frame.detail.is_far && !textured,
            snowy: frame.climate.snowy,
            night: frame.climate.darkness.is_some(),
            ..unlit
        };
        match pass {
            Pass::FixedShadow | Pass::MovingShadow => Self { material: Material::Plain, ..unlit },
            Pass::Lamps | Pass::Painting => unlit,
            _ if matches!(material, Material::Mark | Material::Glow | Material::Bubble) => unlit,
            Pass::Reflection => Self { cheap: true, ..lit },
            Pass::Picture => Self {
                shadow_taps: frame.detail.shadows.map_or(0, |shadows| shadows.taps),
                cheap: frame.detail.plain_light,
                ..lit
            },
        }
    }

    /// Whether it takes its colours from the painted map of the ground.
    pub fn is_painted(self) -> bool {
        self.far && matches!(self.material, Material::Ground | Material::Ice)
    }

    fn header(self) -> String {
        let mut switches = match self.material {
            Material::Ground => vec!["GROUND"],
            Material::Sky => vec!["SKY"],
            Material::Ice => vec!["ICE"],
            Material::Water => vec!["WATER"],
            Material::Mark | Material::Glow => vec!["SPRITE"],
            Material::Lamp => vec!["SPRITE", "LAMP"],
            Material::Plain => vec!["SOLID"],
            Material::Weathered => vec!["SOLID", "FIXED"],
            Material::Shrub => vec!["SOLID", "FIXED", "SHRUB"],
            Material::Brick => vec!["BRICK"],
            Material::Wall => vec!["SOLID", "FIXED", "WALL"],
            Material::Bubble => vec!["BUBBLE"],
        };
        switches.push(match self.pass {
            Pass::Painting => "FROM_ABOVE PAINTED_REACH",
            Pass::FixedShadow => "DEPTH FIXED_REACH",
            Pass::MovingShadow => "DEPTH MOVING_REACH",
            Pass::Lamps => "FROM_ABOVE MOVING_REACH",
            Pass::Reflection => "MIRRORED",
            Pass::Picture => "PICTURE",
        });
        switches.extend(self.textured.then_some("TEXTURED"));
        switches.extend(self.snowy.then_some("SNOWY"));
        switches.extend(self.far.then_some("FAR"));
        switches.extend(self.night.then_some("NIGHT"));
        switches.extend(self.cheap.then_some("CHEAP"));
        switches.extend(self.paved.then_some("PAVED"));
        let defines =
            switches.iter().map(|switch| ["#define ", switch, "\n"].concat()).collect::<String>();
        format!("#version 100\n{defines}#define SHADOW_TAPS {}\n{COMMON}", self.shadow_taps)
    }

    fn params(self) -> PipelineParams {
        let over = |source| {
            Some(BlendState::new(
                Equation::Add,
                source,
                BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
            ))
        };
        let is_flat = matches!(self.material, Material::Mark | Material::Glow | Material::Lamp);
        let is_light = is_flat || self.material == Material::Bubble;
        let color_blend = match self.material {
            _ if is_light => over(BlendFactor::One),
            _ if self.pass != Pass::Picture => None,
            Material::Brick | Material::Wall if self.far => None,
            Material::Ice if self.far && self.cheap => None,
            Material::Ice | Material::Brick | Material::Wall => {
                over(BlendFactor::Value(BlendValue::SourceAlpha))
            }
            _ => None,
        };
        let cull_face = match self.pass {
            _ if is_flat || self.textured || self.material == Material::Sky => CullFace::Nothing,
            Pass::Reflection => CullFace::Front,
            Pass::Picture => CullFace::Back,
            _ => CullFace::Nothing,
        };
        PipelineParams {
            cull_face,
            depth_test: Comparison::LessOrEqual,
            // Without it, miniquad does not test depth either.
            depth_write: !matches!(self.material, Material::Mark | Material::Bubble),
            color_blend,
            // A browser would show the page through any pixel whose alpha we lowered.
            alpha_blend: color_blend.and(over(BlendFactor::One)),
            ..PipelineParams::default()
        }
    }

    pub fn compile(self, gl: &mut dyn RenderingBackend) -> Pipeline {
        let header = self.header();
        let vertex = [&header, VERTEX].concat();
        let fragment = [&header, LIGHT, FRAGMENT].concat();
        let images = ["t_shadow", "t_moving", "t_noise", "t_surface"].map(String::from).to_vec();
        let shader = gl
            .new_shader(
                ShaderSource::Glsl { vertex: &vertex, fragment: &fragment },
                ShaderMeta { uniforms: Uniforms::layout(), images },
            )
            .unwrap_or_else(|error| {
                panic!("the battlefield's shaders do not compile here: {error}")
            });
        let mut attributes = vec![
            VertexAttribute::new("a_position", VertexFormat::Float3),
            VertexAttribute::new("a_uv", VertexFormat::Float2),
            VertexAttribute::new("a_normal", VertexFormat::Byte4),
            VertexAttribute::new("a_colour", VertexFormat::Byte4),
        ];
        let per_instance = ["i_row_x", "i_row_y", "i_row_z", "i_tint", "i_style"];
        attributes.extend(
            per_instance.map(|name| VertexAttribute::with_buffer(name, VertexFormat::Float4, 1)),
        );
        let buffers = [
            BufferLayout::default(),
            BufferLayout { step_func: VertexStep::PerInstance, ..BufferLayout::default() },
        ];
        gl.new_pipeline(&buffers, &attributes, shader, self.params())
    }
}
