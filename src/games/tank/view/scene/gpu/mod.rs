//! Draws a [`Frame`] with miniquad. Nothing else in the scene touches the graphics card.

mod frame;
mod programs;
mod store;

use std::cell::RefCell;
use std::rc::Rc;

use miniquad::{
    FilterMode, PassAction, Pipeline, RenderPass, RenderingBackend, TextureFormat, TextureId,
    TextureParams, UniformsSource,
};

use super::mesh::Picture;
use super::noise::tiling;
use crate::ui::Target;
pub use frame::{Batch, Casts, Frame, Instance, Lens, Material, Pass, Shadows, Sprite};
use programs::{Recipe, Uniforms};
use store::Store;

thread_local! {
    static RENDERER: RefCell<Renderer> = RefCell::new(Renderer::new());
}

pub fn draw(gl: &mut dyn RenderingBackend, target: Target, frame: &Frame) {
    RENDERER.with_borrow_mut(|renderer| renderer.draw(gl, target, frame));
}

#[derive(Clone, Copy)]
struct ShadowMap {
    side: u32,
    pass: RenderPass,
    depth: TextureId,
}

struct Renderer {
    store: Store,
    programs: Vec<(Recipe, Pipeline)>,
    shadow_map: Option<ShadowMap>,
    noise: Rc<Picture>,
}

impl Renderer {
    fn new() -> Self {
        Self { store: Store::default(), programs: Vec::new(), shadow_map: None, noise: Rc::new(noise_picture()) }
    }

    fn draw(&mut self, gl: &mut dyn RenderingBackend, target: Target, frame: &Frame) {
        self.store.sweep(gl);
        if let Some(shadows) = frame.shadows {
            let map = self.shadow_map(gl, shadows.side);
            gl.begin_pass(Some(map.pass), PassAction::Clear { color: None, depth: Some(1.0), stencil: None });
            self.run(gl, frame, Pass::Shadow);
            gl.end_render_pass();
        }
        gl.begin_default_pass(PassAction::Clear { color: None, depth: Some(1.0), stencil: None });
        let [x, y, width, height] = target.viewport;
        gl.apply_viewport(x, y, width, height);
        let [x, y, width, height] = target.scissor;
        gl.apply_scissor_rect(x, y, width, height);
        // The mirrored world hangs under the ground, which covers all of it but for the ice.
        self.run(gl, frame, Pass::Reflection);
        self.run(gl, frame, Pass::Picture);
        gl.end_render_pass();
    }

    fn run(&mut self, gl: &mut dyn RenderingBackend, frame: &Frame, pass: Pass) {
        let uniforms = Uniforms::new(frame, pass);
        let noise = self.store.picture(gl, &self.noise);
        let shadow = self.shadow_map.filter(|_| pass == Pass::Picture).map_or(noise, |map| map.depth);
        let mut current = None;
        for batch in frame.calls(pass) {
            let mesh = self.store.mesh(gl, &batch.mesh);
            let instances = self.store.instances(gl, &batch.instances);
            let surface = batch.mesh.picture.as_ref().map_or(noise, |picture| self.store.picture(gl, picture));
            let recipe = Recipe::new(frame, batch, pass);
            if current.replace(recipe) != Some(recipe) {
                let pipeline = self.program(gl, recipe);
                gl.apply_pipeline(&pipeline);
                gl.apply_uniforms(UniformsSource::table(&uniforms));
            }
            gl.apply_bindings_from_slice(&[mesh.vertices, instances], mesh.indices, &[shadow, noise, surface]);
            gl.draw(0, batch.mesh.indices.len() as i32, batch.instances.len() as i32);
        }
    }

    fn program(&mut self, gl: &mut dyn RenderingBackend, recipe: Recipe) -> Pipeline {
        let known = self.programs.iter().find(|(known, _)| *known == recipe).map(|(_, pipeline)| *pipeline);
        known.unwrap_or_else(|| {
            let pipeline = recipe.compile(gl);
            self.programs.push((recipe, pipeline));
            pipeline
        })
    }

    fn shadow_map(&mut self, gl: &mut dyn RenderingBackend, side: u32) -> ShadowMap {
        if let Some(outgrown) = self.shadow_map.take_if(|map| map.side != side) {
            gl.delete_render_pass(outgrown.pass);
        }
        *self.shadow_map.get_or_insert_with(|| {
            let params = TextureParams {
                width: side,
                height: side,
                min_filter: FilterMode::Nearest,
                mag_filter: FilterMode::Nearest,
                ..TextureParams::default()
            };
            // Some drivers refuse a target that has depth alone.
            let colour = gl.new_render_texture(params);
            let depth = gl.new_render_texture(TextureParams { format: TextureFormat::Depth, ..params });
            ShadowMap { side, pass: gl.new_render_pass(colour, Some(depth)), depth }
        })
    }
}

/// Four tiling noises, each twice or more as fine as the one before.
fn noise_picture() -> Picture {
    Picture::painted(128, true, |at| {
        [4, 8, 16, 48].map(|period| {
            let octave = |period: i32, salt: i32| tiling(at * period as f32, period, (period + salt) as u32);
            octave(period, 0) * 0.68 + octave(period * 2 + 1, 100) * 0.32
        })
    })
}
