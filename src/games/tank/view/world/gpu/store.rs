//! The graphics card's copies of meshes, pictures and instances, each kept while its original lives.

use std::rc::{Rc, Weak};

use miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, MipmapFilterMode, RenderingBackend, TextureId,
    TextureParams, TextureWrap,
};

use super::super::mesh::{Mesh, Picture};
use super::frame::Instance;

/// A picture this small is never seen smaller than it is, and is half as dear to read with no mipmaps.
const NEVER_SHRUNK: u32 = 64;

/// A `Weak` keeps its address from being used again, so an address names one original.
type Copies<Original, Copy> = Vec<(Weak<Original>, Copy)>;

fn find<Original, T: Copy>(copies: &Copies<Original, T>, original: &Rc<Original>) -> Option<T> {
    copies.iter().find(|(known, _)| known.as_ptr() == Rc::as_ptr(original)).map(|(_, copy)| *copy)
}

#[derive(Clone, Copy)]
pub struct MeshBuffers {
    pub vertices: BufferId,
    pub indices: BufferId,
}

#[derive(Default)]
pub struct Store {
    meshes: Copies<Mesh, MeshBuffers>,
    /// miniquad goes on believing that a deleted texture is bound, so these are filled again instead.
    pictures: Copies<Picture, TextureId>,
    /// With each buffer's capacity. Most lists last one frame, so their buffers are used again.
    instances: Copies<Vec<Instance>, (BufferId, usize)>,
}

impl Store {
    /// Frees the copies of meshes that have been dropped.
    pub fn sweep(&mut self, gl: &mut dyn RenderingBackend) {
        for (_, buffers) in self.meshes.extract_if(.., |(mesh, _)| mesh.strong_count() == 0) {
            gl.delete_buffer(buffers.vertices);
            gl.delete_buffer(buffers.indices);
        }
    }

    pub fn mesh(&mut self, gl: &mut dyn RenderingBackend, mesh: &Rc<Mesh>) -> MeshBuffers {
        find(&self.meshes, mesh).unwrap_or_else(|| {
            let mut upload = |kind, data| gl.new_buffer(kind, BufferUsage::Immutable, data);
            let buffers = MeshBuffers {
                vertices: upload(BufferType::VertexBuffer, BufferSource::slice(&mesh.vertices)),
                indices: upload(BufferType::IndexBuffer, BufferSource::slice(&mesh.indices)),
            };
            self.meshes.push((Rc::downgrade(mesh), buffers));
            buffers
        })
    }

    pub fn picture(&mut self, gl: &mut dyn RenderingBackend, picture: &Rc<Picture>) -> TextureId {
        find(&self.pictures, picture).unwrap_or_else(|| {
            let params = TextureParams {
                width: picture.width,
                height: picture.height,
                wrap: if picture.repeats { TextureWrap::Repeat } else { TextureWrap::Clamp },
                mipmap_filter: match picture.width.max(picture.height) {
                    ..=NEVER_SHRUNK => MipmapFilterMode::None,
                    _ => MipmapFilterMode::Linear,
                },
                allocate_mipmaps: true,
                ..TextureParams::default()
            };
            let shape = |params: TextureParams| (params.width, params.height, params.wrap);
            let spare = self.pictures.iter().position(|(old, texture)| {
                old.strong_count() == 0 && shape(gl.texture_params(*texture)) == shape(params)
            });
            let texture = match spare {
                Some(index) => {
                    let (_, texture) = self.pictures.remove(index);
                    gl.texture_update(texture, &picture.pixels);
                    texture
                }
                None => gl.new_texture_from_data_and_format(&picture.pixels, params),
            };
            gl.texture_generate_mipmaps(texture);
            self.pictures.push((Rc::downgrade(picture), texture));
            texture
        })
    }

    pub fn instances(
        &mut self,
        gl: &mut dyn RenderingBackend,
        list: &Rc<Vec<Instance>>,
    ) -> BufferId {
        if let Some((buffer, _)) = find(&self.instances, list) {
            return buffer;
        }
        let capacity = list.len().next_power_of_two().max(16);
        let spare = self
            .instances
            .iter()
            .position(|(old, (_, size))| old.strong_count() == 0 && *size == capacity);
        let buffer = match spare {
            Some(index) => self.instances.remove(index).1.0,
            None => gl.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<Instance>(capacity),
            ),
        };
        gl.buffer_update(buffer, BufferSource::slice(list));
        self.instances.push((Rc::downgrade(list), (buffer, capacity)));
        buffer
    }
}
