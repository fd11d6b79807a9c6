//! Drawing off the screen: the maps that lie over the field, and a small picture that is enlarged to spare a slow device.

use miniquad::{
    FilterMode, PassAction, RenderPass, RenderingBackend, TextureFormat, TextureId, TextureParams,
};

/// Only its colour can be read: in a browser, the depth is no texture (`assets/web/graphics.js`).
pub struct Surface {
    pass: RenderPass,
    pub colour: TextureId,
    depth: TextureId,
    size: [u32; 2],
}

impl Surface {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let params = TextureParams { width: 1, height: 1, ..TextureParams::default() };
        let colour = gl.new_render_texture(params);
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
            PassAction::Clear {
                color: Some((0.0, 0.0, 0.0, 0.0)),
                depth: Some(1.0),
                stencil: None,
            },
        );
    }
}
