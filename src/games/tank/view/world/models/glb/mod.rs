//! Reads a glTF file into meshes, or says why it cannot.
//!
//! The `gltf` crate would not save this work: it reads no quantised positions, which our own models
//! have, refuses a count written as `3.0`, and its whole schema would go into the web build.

mod container;
mod corners;
mod data;
mod document;
mod error;
mod image;
mod placement;
#[cfg(any(test, fuzzing))]
pub mod samples;
mod source;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Mat4;

use super::super::mesh::{Mesh, Picture, VERTEX_LIMIT};
use corners::Corners;
use data::{Data, Fetch};
use document::{Material, Primitive, Whole, item};
use error::damaged;

pub use error::ModelError;
pub use source::{Loaded, check, load, of_pack};

const REACH_LIMIT: f32 = 1e9;

const TRIANGLES: Whole = Whole(4);
const TRIANGLE_STRIP: Whole = Whole(5);
const TRIANGLE_FAN: Whole = Whole(6);

/// The caller names the decoder, so that a web build without a pack carries none.
type DecodeTexture = fn(&[u8], bool) -> Result<Picture, ModelError>;

/// The file's scene with its nodes' transforms applied: one mesh for each texture, or more if it is large.
fn read(
    file: &[u8],
    scene: &str,
    decode: DecodeTexture,
    fetch: Fetch,
) -> Result<Vec<Mesh>, ModelError> {
    let (document, binary) = container::open(file)?;
    let data = Data::new(&document, binary, fetch)?;
    let mut reader =
        Reader { data: &data, decode, fetch, pictures: Vec::new(), meshes: Vec::new() };
    let placed = placement::placed_primitives(&data, scene)?;
    let mut triangles = 0_usize;
    for (primitive, _) in &placed {
        triangles = triangles.saturating_add(reader.triangle_count(primitive)?);
    }
    match triangles {
        0 => return Err(ModelError::NoTriangles),
        1..=ModelError::TRIANGLE_LIMIT => {}
        _ => return Err(ModelError::Triangles(triangles)),
    }
    for (primitive, place) in placed {
        reader.add(primitive, place)?;
    }
    check_extent(&reader.meshes)?;
    Ok(reader.meshes)
}

/// A model is scaled to its slot by dividing by its size.
fn check_extent(meshes: &[Mesh]) -> Result<(), ModelError> {
    let mut points = meshes.iter().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position);
    if !points.clone().all(|point| point.length() < REACH_LIMIT) {
        return Err(damaged("a vertex is too far from the origin, or is not a number"));
    }
    let first = points.next().unwrap_or_default();
    let has_size = points.any(|point| point.distance(first) > REACH_LIMIT.recip());
    if has_size { Ok(()) } else { Err(ModelError::NoSize) }
}

/// An image, and whether its alpha counts. No image is the blank of a two-sided material.
type PictureKey = (Option<Whole>, bool);

struct Reader<'a> {
    data: &'a Data<'a>,
    fetch: Fetch<'a>,
    decode: DecodeTexture,
    pictures: Vec<(PictureKey, Rc<Picture>)>,
    meshes: Vec<Mesh>,
}

impl Reader<'_> {
    /// Points, lines and parts with no positions count as none, and are left out.
    fn triangle_count(&self, primitive: &Primitive) -> Result<usize, ModelError> {
        let Some(positions) = primitive.attributes.position else { return Ok(0) };
        let corners = primitive.indices.unwrap_or(positions);
        let Whole(corners) = item(&self.data.document.accessors, corners, "accessor")?.count;
        Ok(match primitive.mode.unwrap_or(TRIANGLES) {
            TRIANGLES => corners / 3,
            TRIANGLE_STRIP | TRIANGLE_FAN => corners.saturating_sub(2),
            _ => 0,
        })
    }

    fn add(&mut self, primitive: &Primitive, place: Mat4) -> Result<(), ModelError> {
        let triangles = self.triangle_count(primitive)?;
        if triangles == 0 {
            return Ok(());
        }
        let unpainted = Material::default();
        let material =
            primitive.material.map(|index| item(&self.data.document.materials, index, "material"));
        let material = material.transpose()?.unwrap_or(&unpainted);
        let picture = self.picture(material)?;
        let corners = Corners::new(self.data, primitive, material, place)?;
        let indices = self.data.column(primitive.indices)?;
        // A mirroring transform turns faces inside out.
        let mirrored = place.determinant() < 0.0;

        let mut mesh = self.take_mesh(&picture);
        let mut known = BTreeMap::new();
        for triangle in 0..triangles {
            if mesh.vertices.len() + 3 > VERTEX_LIMIT {
                self.meshes.push(std::mem::replace(
                    &mut mesh,
                    Mesh { picture: picture.clone(), ..Mesh::default() },
                ));
                known.clear();
            }
            let mut ids = match primitive.mode {
                Some(TRIANGLE_STRIP) => {
                    [triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2]
                }
                Some(TRIANGLE_FAN) => [triangle + 1, triangle + 2, 0],
                _ => [triangle * 3, triangle * 3 + 1, triangle * 3 + 2],
            };
            if mirrored {
                ids.swap(1, 2);
            }
            if let Some(indices) = &indices {
                for id in &mut ids {
                    *id = indices.get(*id)?.x as usize;
                }
            }
            let vertices = corners.triangle(ids)?;
            if !corners.has_normals() {
                mesh.polygon(vertices);
                continue;
            }
            for (id, vertex) in ids.into_iter().zip(vertices) {
                mesh.indices.push(*known.entry(id).or_insert_with(|| {
                    mesh.vertices.push(vertex);
                    (mesh.vertices.len() - 1) as u16
                }));
            }
        }
        self.meshes.push(mesh);
        Ok(())
    }

    /// Parts that share a picture share a mesh, and so a draw call.
    fn take_mesh(&mut self, picture: &Option<Rc<Picture>>) -> Mesh {
        let address = |picture: &Option<Rc<Picture>>| picture.as_ref().map(Rc::as_ptr);
        match self.meshes.iter().rposition(|mesh| address(&mesh.picture) == address(picture)) {
            Some(index) => self.meshes.remove(index),
            None => Mesh { picture: picture.clone(), ..Mesh::default() },
        }
    }

    fn picture(&mut self, material: &Material) -> Result<Option<Rc<Picture>>, ModelError> {
        let image = match &material.surface().base_color_texture {
            Some(used) => {
                let texture = item(&self.data.document.textures, used.index, "texture")?;
                let source = texture
                    .extensions
                    .webp
                    .as_ref()
                    .and_then(|webp| webp.source)
                    .or(texture.source);
                Some(source.ok_or_else(|| {
                    ModelError::Texture("it has no PNG, JPEG or WebP picture".into())
                })?)
            }
            None if material.double_sided => None,
            None => return Ok(None),
        };
        let cut_out = material.alpha_mode.as_ref().is_some_and(|mode| mode != "OPAQUE");
        if let Some((_, picture)) = self.pictures.iter().find(|(key, _)| *key == (image, cut_out)) {
            return Ok(Some(picture.clone()));
        }
        if self.pictures.len() == ModelError::TEXTURE_LIMIT {
            return Err(ModelError::Textures);
        }
        let picture = Rc::new(match image {
            Some(index) => {
                let image = item(&self.data.document.images, index, "image")?;
                match (image.buffer_view, &image.uri) {
                    (Some(view), _) => (self.decode)(self.data.view(view)?, cut_out)?,
                    (None, Some(uri)) => (self.decode)(&(self.fetch)(uri)?, cut_out)?,
                    (None, None) => return Err(damaged("an image has no data")),
                }
            }
            None => Picture::painted(1, true, |_| [1.0; 4]),
        });
        self.pictures.push(((image, cut_out), picture.clone()));
        Ok(Some(picture))
    }
}
