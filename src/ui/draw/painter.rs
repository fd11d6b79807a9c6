//! Sends a frame's display list to the GPU.

use glam::{Vec2, vec2};
use miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource,
    BufferType, BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderPass,
    RenderingBackend, ShaderMeta, ShaderSource, TextureFormat, TextureId, TextureParams,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};

use crate::ui::Ui;
use crate::ui::display::{
    ATLAS_SIDE, Canvas, MAX_VERTICES, Mesh, Op, Picture, Rect, Target, Vertex,
};

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec2 glyph;
attribute vec4 color;
uniform vec2 size;
varying vec2 uv;
varying vec4 tint;
void main() {
    gl_Position = vec4((position / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = glyph;
    tint = color / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D glyphs;
varying vec2 uv;
varying vec4 tint;
void main() {
    gl_FragColor = vec4(tint.rgb, tint.a * max(texture2D(glyphs, uv).a, step(uv.x, -0.5)));
}";

struct Buffers {
    vertices: BufferId,
    indices: BufferId,
    index_capacity: usize,
}

pub struct Painter {
    pipeline: Pipeline,
    atlas: TextureId,
    buffers: Vec<Buffers>,
}

impl Painter {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let uniforms = vec![UniformDesc::new("size", UniformType::Float2)];
        let meta =
            ShaderMeta { images: vec!["glyphs".into()], uniforms: UniformBlockLayout { uniforms } };
        let shader = gl.new_shader(source, meta).expect("the interface shader compiles");
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("glyph", VertexFormat::Float2),
            VertexAttribute::new("color", VertexFormat::Byte4),
        ];
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = |source| Some(BlendState::new(Equation::Add, source, behind));
        let params = PipelineParams {
            color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
            alpha_blend: over(BlendFactor::One),
            ..Default::default()
        };
        let pipeline = gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params);
        let (width, height) = (ATLAS_SIDE as u32, ATLAS_SIDE as u32);
        let atlas = gl.new_texture_from_data_and_format(
            &vec![0; ATLAS_SIDE * ATLAS_SIDE],
            TextureParams { format: TextureFormat::Alpha, width, height, ..Default::default() },
        );
        Self { pipeline, atlas, buffers: Vec::new() }
    }

    pub fn paint(&mut self, gl: &mut dyn RenderingBackend, ui: &mut Ui) {
        for glyph in ui.glyphs.uploads.drain(..) {
            let [x, y, w, h] = [glyph.x, glyph.y, glyph.w, glyph.h].map(|value| value as i32);
            gl.texture_update_part(self.atlas, x, y, w, h, &glyph.coverage);
        }
        self.paint_canvas(gl, &mut ui.canvas, None);
    }

    /// Call it after [`Painter::paint`], which uploads the picture's glyphs.
    pub fn picture_png(&mut self, gl: &mut dyn RenderingBackend, picture: Picture) -> Vec<u8> {
        let Picture(mut canvas) = picture;
        let size = (canvas.size * canvas.pixels_per_dp).round();
        let (width, height) = (size.x as u32, size.y as u32);
        let texture = gl.new_render_texture(TextureParams { width, height, ..Default::default() });
        let pass = gl.new_render_pass(texture, None);
        gl.begin_pass(Some(pass), PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        gl.end_render_pass();
        self.paint_canvas(gl, &mut canvas, Some(pass));
        let png = Self::read_png(gl, Some(pass), size);
        gl.delete_render_pass(pass);
        png
    }

    /// What a pass holds, or the window for `None`, as a PNG file.
    pub fn read_png(
        gl: &mut dyn RenderingBackend,
        pass: Option<RenderPass>,
        size: Vec2,
    ) -> Vec<u8> {
        let (width, height) = (size.x as u32, size.y as u32);
        let mut rgba = vec![0u8; (width * height * 4) as usize];
        gl.begin_pass(pass, PassAction::Nothing);
        // SAFETY: a GL context is current, and `rgba` holds exactly the pixels asked for.
        unsafe {
            use miniquad::gl::{GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels};
            let pixels = rgba.as_mut_ptr().cast();
            glReadPixels(0, 0, width as i32, height as i32, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        }
        gl.end_render_pass();
        let rows = rgba.chunks(width as usize * 4).rev();
        let rgb: Vec<u8> =
            rows.flat_map(|row| row.chunks(4)).flat_map(|p| &p[..3]).copied().collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Default);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
        written.expect("a picture of the stated size encodes");
        file
    }

    fn paint_canvas(
        &mut self,
        gl: &mut dyn RenderingBackend,
        canvas: &mut Canvas,
        pass: Option<RenderPass>,
    ) {
        for (index, mesh) in canvas.meshes.iter().enumerate() {
            self.upload(gl, index, mesh);
        }
        let (size, density) = (canvas.size, canvas.pixels_per_dp);
        let in_pixels = |rect: Rect| {
            let low = (vec2(rect.x, size.y - rect.bottom()) * density).round();
            let extent = (vec2(rect.right(), size.y - rect.y) * density).round() - low;
            [low.x, low.y, extent.x, extent.y].map(|value| value as i32)
        };
        gl.begin_pass(pass, PassAction::Nothing);
        for op in canvas.ops.drain(..) {
            match op {
                Op::Draw { mesh, indices, clip } => {
                    let [x, y, w, h] = in_pixels(clip);
                    gl.apply_pipeline(&self.pipeline);
                    gl.apply_scissor_rect(x, y, w, h);
                    gl.apply_bindings(&Bindings {
                        vertex_buffers: vec![self.buffers[mesh].vertices],
                        index_buffer: self.buffers[mesh].indices,
                        images: vec![self.atlas],
                    });
                    gl.apply_uniforms(UniformsSource::table(&size));
                    gl.draw(indices.start as i32, indices.len() as i32, 1);
                }
                Op::Gpu { rect, clip, draw } => {
                    gl.end_render_pass();
                    draw(gl, Target { viewport: in_pixels(rect), scissor: in_pixels(clip) });
                    gl.begin_pass(pass, PassAction::Nothing);
                }
            }
        }
        gl.end_render_pass();
        // A new pass resets the scissor, which would otherwise crop the next frame's clear.
        gl.begin_pass(pass, PassAction::Nothing);
        gl.end_render_pass();
    }

    fn upload(&mut self, gl: &mut dyn RenderingBackend, index: usize, mesh: &Mesh) {
        if mesh.indices.is_empty() && index < self.buffers.len() {
            return;
        }
        let new_indices = |gl: &mut dyn RenderingBackend, count| {
            let source = BufferSource::empty::<u16>(count);
            gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Stream, source)
        };
        if index == self.buffers.len() {
            let source = BufferSource::empty::<Vertex>(MAX_VERTICES);
            let vertices = gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, source);
            let index_capacity = MAX_VERTICES * 3;
            let indices = new_indices(gl, index_capacity);
            self.buffers.push(Buffers { vertices, indices, index_capacity });
        }
        let buffers = &mut self.buffers[index];
        if mesh.indices.len() > buffers.index_capacity {
            gl.delete_buffer(buffers.indices);
            buffers.index_capacity = mesh.indices.len() * 2;
            buffers.indices = new_indices(gl, buffers.index_capacity);
        }
        gl.buffer_update(buffers.vertices, BufferSource::slice(&mesh.vertices));
        gl.buffer_update(buffers.indices, BufferSource::slice(&mesh.indices));
    }
}
