//! Drawing off the screen: the shadow map, and a small picture that is enlarged to spare a slow device.

use miniquad::{
    BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, FilterMode, PassAction,
    Pipeline, PipelineParams, RenderPass, RenderingBackend, ShaderMeta, ShaderSource,
    TextureFormat, TextureId, TextureParams, UniformBlockLayout, VertexAttribute, VertexFormat,
};

/// Only its colour can be read: in a browser, the depth is no texture (`assets/web/graphics.js`).
pub struct Surface {
    pass: RenderPass,
    pub colour: TextureId,
    depth: TextureId,
    size: [u32; 2],
}

impl Surface {
    pub fn new(gl: &mut dyn RenderingBackend, filter: FilterMode) -> Self {
        let params = TextureParams { width: 1, height: 1, ..TextureParams::default() };
        let colour = gl.new_render_texture(TextureParams {
            min_filter: filter,
            mag_filter: filter,
            ..params
        });
        let depth = gl.new_render_texture(TextureParams {
            format: TextureFormat::Depth,
            min_filter: FilterMode::Nearest,
            mag_filter: FilterMode::Nearest,
            ..params
        });
        Self { pass: gl.new_render_pass(colour, Some(depth)), colour, depth, size: [1, 1] }
    }

    pub fn begin(&mut self, gl: &mut dyn RenderingBackend, size: [u32; 2]) {
        if std::mem::replace(&mut self.size, size) != size {
            for texture in [self.colour, self.depth] {
                gl.texture_resize(texture, size[0], size[1], None);
            }
        }
        gl.begin_pass(
            Some(self.pass),
            PassAction::Clear { color: None, depth: Some(1.0), stencil: None },
        );
    }
}

const VERTEX: &str = "#version 100
attribute vec2 corner;
varying vec2 uv;
void main() {
    uv = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}";

const FRAGMENT: &str = "#version 100
precision highp float;
uniform sampler2D picture;
varying vec2 uv;
void main() {
    gl_FragColor = texture2D(picture, uv);
}";

pub struct Enlarger {
    pub surface: Surface,
    pipeline: Pipeline,
    corners: BufferId,
    indices: BufferId,
}

impl Enlarger {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let meta = ShaderMeta {
            images: vec!["picture".into()],
            uniforms: UniformBlockLayout { uniforms: Vec::new() },
        };
        let shader = gl.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, meta);
        let shader = shader.expect("the enlarging shader compiles");
        let attributes = [VertexAttribute::new("corner", VertexFormat::Float2)];
        let mut upload = |kind, data| gl.new_buffer(kind, BufferUsage::Immutable, data);
        Self {
            corners: upload(
                BufferType::VertexBuffer,
                BufferSource::slice(&[-1.0_f32, -1.0, 3.0, -1.0, -1.0, 3.0]),
            ),
            indices: upload(BufferType::IndexBuffer, BufferSource::slice(&[0_u16, 1, 2])),
            pipeline: gl.new_pipeline(
                &[BufferLayout::default()],
                &attributes,
                shader,
                PipelineParams::default(),
            ),
            surface: Surface::new(gl, FilterMode::Linear),
        }
    }

    /// Fills the current viewport with what the surface holds.
    pub fn draw(&self, gl: &mut dyn RenderingBackend) {
        gl.apply_pipeline(&self.pipeline);
        gl.apply_bindings_from_slice(&[self.corners], self.indices, &[self.surface.colour]);
        gl.draw(0, 3, 1);
    }
}
