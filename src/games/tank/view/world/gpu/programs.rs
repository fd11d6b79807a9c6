//! The shader programs, compiled on first use, and the values that they are given.

use glam::{Mat4, Vec3, Vec4, vec3};
use macroquad::camera::{Camera, Camera3D, Projection};
use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation, Pipeline,
    PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc,
    UniformType, VertexAttribute, VertexFormat, VertexStep,
};

use super::frame::{Batch, Frame, Material, Pass};

const COMMON: &str = include_str!("shaders/common.glsl");
const VERTEX: &str = include_str!("shaders/vertex.glsl");
const LIGHT: &str = include_str!("shaders/light.glsl");
const FRAGMENT: &str = include_str!("shaders/fragment.glsl");

/// The shadow map is fixed over the field and its verge, so shadows never crawl as the camera moves.
const SHADOW_CENTRE: Vec3 = vec3(13.0, 0.0, 13.0);
const SHADOW_REACH: f32 = 30.0;
/// Room in the map for tall things at its far edge.
const SHADOW_HEADROOM: f32 = 3.0;
/// What casts a shadow lies within this of the centre, along the sunlight.
const SHADOW_DEPTH: f32 = 50.0;
/// Fog starts this far behind whatever the camera looks at.
const CLEAR_AIR: f32 = 7.0;

/// What the shadow map is drawn through.
fn sun_camera(to_sun: Vec3) -> Camera3D {
    // The ground is foreshortened as the sun sees it.
    let half_height = SHADOW_REACH * to_sun.y + SHADOW_HEADROOM;
    Camera3D {
        position: SHADOW_CENTRE,
        target: SHADOW_CENTRE - to_sun,
        up: Vec3::Y,
        projection: Projection::Orthographics,
        fovy: 2.0 * half_height,
        aspect: Some(SHADOW_REACH / half_height),
        z_near: -SHADOW_DEPTH,
        z_far: SHADOW_DEPTH,
        ..Camera3D::default()
    }
}

/// The shaders get it as one array of vectors, and `common.glsl` names each.
#[repr(C)]
pub struct Uniforms {
    values: [Vec4; 12],
    players: [Vec4; 2],
    flashes: [Vec4; 3],
    view_projection: Mat4,
    sun_projection: Mat4,
}

impl Uniforms {
    pub fn new(frame: &Frame, pass: Pass) -> Self {
        let Frame { lens, climate, .. } = frame;
        let (right, up) = lens.axes();
        Self {
            view_projection: lens.view_projection(),
            sun_projection: sun_camera(climate.to_sun).matrix(),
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
                climate.soil.extend(0.0),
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
}

impl Recipe {
    pub fn new(frame: &Frame, batch: &Batch, pass: Pass) -> Self {
        let material = batch.material;
        let textured =
            batch.picture.is_some() && !matches!(material, Material::Ground | Material::Brick);
        let shadow_taps = frame.detail.shadows.map_or(0, |shadows| shadows.taps);
        let paved = frame.climate.paved && material == Material::Ground;
        match pass {
            Pass::Shadow => {
                let material = if material == Material::Shrub { material } else { Material::Plain };
                Self { material, pass, textured: false, shadow_taps: 0, cheap: true, paved }
            }
            Pass::Reflection => {
                Self { material, pass, textured, shadow_taps: 0, cheap: true, paved }
            }
            Pass::Picture => Self {
                material,
                pass,
                textured,
                shadow_taps,
                cheap: frame.detail.plain_light,
                paved,
            },
        }
    }

    fn header(self) -> String {
        let mut switches = match self.material {
            Material::Ground => vec!["GROUND"],
            Material::Sky => vec!["SKY"],
            Material::Ice => vec!["ICE"],
            Material::Water => vec!["WATER"],
            Material::Mark | Material::Glow => vec!["SPRITE"],
            Material::Plain => vec![],
            Material::Weathered => vec!["WEATHERED"],
            Material::Shrub => vec!["SHRUB"],
            Material::Brick => vec!["BRICK"],
            Material::Wall => vec!["WALL"],
            Material::Bubble => vec!["BUBBLE"],
        };
        switches.extend((self.pass == Pass::Reflection).then_some("MIRRORED"));
        switches.extend(self.textured.then_some("TEXTURED"));
        switches.extend((self.pass == Pass::Shadow).then_some("DEPTH"));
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
        let is_flat = matches!(self.material, Material::Mark | Material::Glow);
        let is_light = is_flat || self.material == Material::Bubble;
        let color_blend = match self.material {
            _ if is_light => over(BlendFactor::One),
            Material::Ice | Material::Brick | Material::Wall if self.pass == Pass::Picture => {
                over(BlendFactor::Value(BlendValue::SourceAlpha))
            }
            _ => None,
        };
        let cull_face = match self.pass {
            _ if is_flat || self.textured || self.material == Material::Sky => CullFace::Nothing,
            Pass::Shadow => CullFace::Nothing,
            Pass::Reflection => CullFace::Front,
            Pass::Picture => CullFace::Back,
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
        let images = ["t_shadow", "t_noise", "t_surface"].map(String::from).to_vec();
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
