//! Draws a [`Frame`] with miniquad, because macroquad has no instancing, lasting buffers or shadow pass.
//! Nothing else in the world touches the graphics card.

mod frame;
mod maps;
mod programs;
mod store;
mod surface;

use std::cell::RefCell;
use std::rc::Rc;

use miniquad::{PassAction, Pipeline, RenderingBackend, TextureId, UniformsSource};

use super::mesh::Picture;
use super::noise::tiling;
use crate::ui::{Rect, Target, Ui};
pub use frame::{Batch, Frame, Ink, Instance, Material, Pass, Shows, Sprite};
#[cfg(test)]
pub use maps::Drawn;
use maps::Map;
use programs::{Recipe, Uniforms};
use store::Store;
use surface::Surface;

/// A picture that would be nearer to full size than this is not worth a copy.
const LARGEST_REDUCED_SCALE: f32 = 0.9;
/// In place of multisampling, a small picture is drawn up to this much larger, which smooths its edges.
const LARGEST_SCALE: f32 = 1.25;

thread_local! {
    static RENDERER: RefCell<Option<Renderer>> = const { RefCell::new(None) };
}

/// Fills `rect` with a frame when the interface is painted.
pub fn submit(ui: &mut Ui, rect: Rect, frame: Frame) {
    #[cfg(test)]
    ui.add_gpu_cost(frame.cost());
    ui.gpu(rect, move |gl, target| {
        RENDERER.with_borrow_mut(|renderer| {
            renderer.get_or_insert_with(|| Renderer::new(gl)).draw(gl, target, &frame)
        })
    });
}

struct Renderer {
    store: Store,
    programs: Vec<(Recipe, Pipeline)>,
    maps: [Map; 4],
    /// What a slow device draws in, for the painter to stretch.
    off_screen: Surface,
    noise: Rc<Picture>,
}

impl Renderer {
    fn new(gl: &mut dyn RenderingBackend) -> Self {
        let noise = Rc::new(noise_picture());
        Self {
            store: Store::default(),
            programs: Vec::new(),
            maps: Map::all(gl),
            off_screen: Surface::new(gl),
            noise,
        }
    }

    /// Gives the picture if it was drawn off the screen, and not in the target.
    fn draw(
        &mut self,
        gl: &mut dyn RenderingBackend,
        target: Target,
        frame: &Frame,
    ) -> Option<TextureId> {
        self.store.sweep(gl);
        let size = [target.viewport[2] as f32, target.viewport[3] as f32];
        let pixels = frame.detail.max_pixels.min(size[0] * size[1]);
        for index in 0..self.maps.len() {
            let Map { pass, ref mut surface, ref mut drawn } = self.maps[index];
            if let Some(side) = drawn.update(frame, pass, pixels) {
                surface.begin(gl, [side; 2]);
                self.run(gl, frame, pass, &frame.calls(pass));
                gl.end_render_pass();
            }
        }
        let scale = (frame.detail.max_pixels / (size[0] * size[1])).sqrt().min(LARGEST_SCALE);
        let is_off_screen = scale < LARGEST_REDUCED_SCALE || !frame.detail.multisampled;
        if is_off_screen {
            self.off_screen.begin(gl, size.map(|side| (side * scale).ceil() as u32));
        } else {
            begin_on_screen(gl, target);
            gl.clear(None, Some(1.0), None);
        }
        // The mirrored world hangs under the ground, whose depth spares all of it but what is under ice.
        let picture = frame.calls(Pass::Picture);
        let (ground, rest) =
            picture.split_at(picture.partition_point(|batch| batch.material == Material::Ground));
        self.run(gl, frame, Pass::Picture, ground);
        self.run(gl, frame, Pass::Reflection, &frame.calls(Pass::Reflection));
        self.run(gl, frame, Pass::Picture, rest);
        gl.end_render_pass();
        is_off_screen.then_some(self.off_screen.colour)
    }

    fn run(&mut self, gl: &mut dyn RenderingBackend, frame: &Frame, pass: Pass, calls: &[&Batch]) {
        let uniforms = Uniforms::new(frame, pass);
        let noise = self.store.picture(gl, &self.noise);
        // A map may not be bound while it is drawn.
        let [painted, fixed, moving, lamps] = self
            .maps
            .each_ref()
            .map(|map| if map.pass == pass { noise } else { map.surface.colour });
        let moving = if frame.climate.darkness.is_some() { lamps } else { moving };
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
                &[fixed, moving, if recipe.is_painted() { painted } else { noise }, surface],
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
