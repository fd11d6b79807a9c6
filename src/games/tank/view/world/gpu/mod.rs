//! Draws a [`Frame`] with miniquad, because macroquad has no instancing, lasting buffers or shadow pass.
//! Nothing else in the world touches the graphics card.

mod frame;
mod programs;
mod store;
mod surface;

use std::cell::RefCell;
use std::rc::Rc;

use miniquad::{FilterMode, PassAction, Pipeline, RenderingBackend, TextureId, UniformsSource};

use super::mesh::Picture;
use super::noise::tiling;
use crate::ui::{Rect, Target, Ui};
pub use frame::{Batch, Frame, Ink, Instance, Material, Pass, Shows, Sprite};
use programs::{Recipe, Uniforms};
use store::Store;
use surface::Surface;

/// A picture that would be nearer to full size than this is not worth a copy.
const LARGEST_REDUCED_SCALE: f32 = 0.9;

thread_local! {
    static RENDERER: RefCell<Renderer> = RefCell::new(Renderer::new());
}

/// Fills `rect` with a frame when the interface is painted.
pub fn submit(ui: &mut Ui, rect: Rect, frame: Frame) {
    #[cfg(test)]
    ui.add_gpu_cost(frame.cost());
    ui.gpu(rect, move |gl, target| {
        RENDERER.with_borrow_mut(|renderer| renderer.draw(gl, target, &frame))
    });
}

struct Renderer {
    store: Store,
    programs: Vec<(Recipe, Pipeline)>,
    shadow_map: Option<Surface>,
    /// What a slow device draws in, for the painter to enlarge.
    reduced: Option<Surface>,
    noise: Rc<Picture>,
}

impl Renderer {
    fn new() -> Self {
        let noise = Rc::new(noise_picture());
        Self {
            store: Store::default(),
            programs: Vec::new(),
            shadow_map: None,
            reduced: None,
            noise,
        }
    }

    /// Gives the picture if it was drawn small, and not in the target.
    fn draw(
        &mut self,
        gl: &mut dyn RenderingBackend,
        target: Target,
        frame: &Frame,
    ) -> Option<TextureId> {
        self.store.sweep(gl);
        if let Some(shadows) = frame.detail.shadows {
            let map = self.shadow_map.get_or_insert_with(|| Surface::new(gl, FilterMode::Nearest));
            map.begin(gl, [shadows.side; 2]);
            // White is the farthest depth.
            gl.clear(Some((1.0, 1.0, 1.0, 1.0)), None, None);
            self.run(gl, frame, Pass::Shadow);
            gl.end_render_pass();
        }
        let size = [target.viewport[2] as f32, target.viewport[3] as f32];
        let scale = (frame.detail.max_pixels / (size[0] * size[1])).sqrt();
        let is_reduced = scale < LARGEST_REDUCED_SCALE;
        if is_reduced {
            let reduced = self.reduced.get_or_insert_with(|| Surface::new(gl, FilterMode::Linear));
            reduced.begin(gl, size.map(|side| (side * scale).ceil() as u32));
        } else {
            begin_on_screen(gl, target);
            gl.clear(None, Some(1.0), None);
        }
        // The mirrored world hangs under the ground, which covers all of it but for the ice.
        self.run(gl, frame, Pass::Reflection);
        self.run(gl, frame, Pass::Picture);
        gl.end_render_pass();
        self.reduced.as_ref().filter(|_| is_reduced).map(|reduced| reduced.colour)
    }

    fn run(&mut self, gl: &mut dyn RenderingBackend, frame: &Frame, pass: Pass) {
        let calls = frame.calls(pass);
        if calls.is_empty() {
            return;
        }
        let uniforms = Uniforms::new(frame, pass);
        let noise = self.store.picture(gl, &self.noise);
        let shadow = self
            .shadow_map
            .as_ref()
            .filter(|_| pass == Pass::Picture)
            .map_or(noise, |map| map.colour);
        let mut current = None;
        for batch in calls {
            let mesh = self.store.mesh(gl, &batch.mesh);
            let instances = self.store.instances(gl, &batch.instances);
            let surface =
                batch.picture.as_ref().map_or(noise, |picture| self.store.picture(gl, picture));
            let recipe = Recipe::new(frame, batch, pass);
            if current.replace(recipe) != Some(recipe) {
                let pipeline = self.program(gl, recipe);
                gl.apply_pipeline(&pipeline);
                gl.apply_uniforms(UniformsSource::table(&uniforms));
            }
            gl.apply_bindings_from_slice(
                &[mesh.vertices, instances],
                mesh.indices,
                &[shadow, noise, surface],
            );
            gl.draw(0, batch.mesh.indices.len() as i32, batch.instances.len() as i32);
        }
    }

    fn program(&mut self, gl: &mut dyn RenderingBackend, recipe: Recipe) -> Pipeline {
        let known =
            self.programs.iter().find(|(known, _)| *known == recipe).map(|(_, pipeline)| *pipeline);
        known.unwrap_or_else(|| {
            let pipeline = recipe.compile(gl);
            self.programs.push((recipe, pipeline));
            pipeline
        })
    }
}

fn begin_on_screen(gl: &mut dyn RenderingBackend, target: Target) {
    gl.begin_default_pass(PassAction::Nothing);
    let [x, y, width, height] = target.viewport;
    gl.apply_viewport(x, y, width, height);
    let [x, y, width, height] = target.scissor;
    gl.apply_scissor_rect(x, y, width, height);
}

/// Four tiling noises, each twice or more as fine as the one before.
fn noise_picture() -> Picture {
    Picture::painted(128, true, |at| {
        [4, 8, 16, 48].map(|period| {
            let octave =
                |period: i32, salt: i32| tiling(at * period as f32, period, (period + salt) as u32);
            octave(period, 0) * 0.68 + octave(period * 2 + 1, 100) * 0.32
        })
    })
}
