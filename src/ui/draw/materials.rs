//! The shaders that the display list is painted with. macroquad's own reads a texture at low
//! precision, which on a phone cannot tell the glyph texture's pixels apart.

use macroquad::material::{Material, MaterialParams, load_material};
use macroquad::texture::Texture2D;
use miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Projection;
varying vec2 uv;
varying vec4 tint;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    uv = texcoord;
    tint = color0 / 255.0;
}";

const FRAGMENT_HEADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying vec2 uv;
varying vec4 tint;
";

const SHAPES_AND_GLYPHS: &str = "uniform sampler2D glyphs;
void main() {
    float cover = 1.0;
    if (uv.x > -0.5) cover = texture2D(glyphs, uv).a;
    gl_FragColor = vec4(tint.rgb, tint.a * cover);
}";

const OPAQUE_TEXTURE: &str = "uniform sampler2D Texture;
void main() {
    gl_FragColor = texture2D(Texture, uv);
}";

/// The normal carries how much of the tint is mixed in.
const IMAGE_VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
varying vec2 uv;
varying vec4 tint;
varying float share;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    uv = texcoord;
    tint = color0 / 255.0;
    share = normal.x;
}";

/// It leans to the sharper of two mipmaps, as the drawings round it are crisp.
const IMAGE: &str = "varying float share;
uniform sampler2D Texture;
void main() {
    vec4 own = texture2D(Texture, uv, -0.6);
    gl_FragColor = vec4(mix(own.rgb, tint.rgb * own.a, share), own.a) * tint.a;
}";

/// It holds the glyph texture itself, so the meshes need none and can be built with no window.
pub fn shapes_and_glyphs(glyphs: Texture2D) -> Material {
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let over = |source| Some(BlendState::new(Equation::Add, source, behind));
    let pipeline_params = PipelineParams {
        color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
        // A see-through shape must not make the window see-through.
        alpha_blend: over(BlendFactor::One),
        ..Default::default()
    };
    let textures = vec!["glyphs".into()];
    let params = MaterialParams { pipeline_params, textures, uniforms: Vec::new() };
    let material = compile(VERTEX_SHADER, SHAPES_AND_GLYPHS, params);
    material.set_texture("glyphs", glyphs);
    material
}

pub fn opaque_texture() -> Material {
    compile(VERTEX_SHADER, OPAQUE_TEXTURE, MaterialParams::default())
}

/// For a texture whose colours are multiplied by their alpha.
pub fn image() -> Material {
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
    let pipeline_params = PipelineParams { color_blend, ..Default::default() };
    compile(IMAGE_VERTEX_SHADER, IMAGE, MaterialParams { pipeline_params, ..Default::default() })
}

fn compile(vertex: &str, fragment_body: &str, params: MaterialParams) -> Material {
    let fragment = [FRAGMENT_HEADER, fragment_body].concat();
    let source = ShaderSource::Glsl { vertex, fragment: &fragment };
    // Printing macroquad's whole error would link its image decoders' messages too.
    match load_material(source, params) {
        Ok(material) => material,
        Err(macroquad::Error::ShaderError(error)) => {
            panic!("the interface's shaders do not compile here: {error}")
        }
        Err(_) => unreachable!("a material reads no file"),
    }
}
