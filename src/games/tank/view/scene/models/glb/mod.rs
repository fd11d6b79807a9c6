//! Reads a binary glTF file into meshes, or says why it cannot.
//!
//! The `gltf` crate would not save this work: it reads no quantised positions, and its whole schema
//! would go into the web build.

mod data;
mod document;
mod image;
#[cfg(any(test, fuzzing))]
pub mod samples;
mod source;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Affine2, Mat3, Mat4, Quat, Vec2, Vec3, Vec4};

use super::super::mesh::{Mesh, Paint, Picture, VERTEX_LIMIT, Vertex, grime_uv};
use data::Column;
use document::{Document, Material, Node, Primitive, TextureUse, item, numbers};
pub use source::{Loaded, check, load};

const TRIANGLE_LIMIT: usize = 500_000;
const TEXTURE_LIMIT: usize = 16;
/// Nodes may share a mesh, so a small file could otherwise ask for endless work.
const PRIMITIVE_LIMIT: usize = 10_000;
const REACH_LIMIT: f32 = 1e9;

const TRIANGLES: usize = 4;
const TRIANGLE_STRIP: usize = 5;
const TRIANGLE_FAN: usize = 6;

/// The caller names the decoder, so that a web build without a pack carries none.
type DecodeTexture = fn(&[u8], bool) -> Result<Picture, String>;

/// The file's scene with its nodes' transforms applied: one mesh for each texture, or more if it is large.
fn read(file: &[u8], scene: &str, decode: DecodeTexture) -> Result<Vec<Mesh>, String> {
    let (document, binary) = document::open(file)?;
    let mut reader =
        Reader { document: &document, binary, decode, pictures: Vec::new(), meshes: Vec::new() };
    let placed = placed_primitives(&document, scene)?;
    let mut triangles = 0_usize;
    for (primitive, _) in &placed {
        triangles = triangles.saturating_add(reader.triangle_count(primitive)?);
    }
    match triangles {
        0 => return Err("it holds no triangles".into()),
        1..=TRIANGLE_LIMIT => {}
        _ => return Err(format!("it has {triangles} triangles; the limit is {TRIANGLE_LIMIT}")),
    }
    for (primitive, place) in placed {
        reader.add(primitive, place)?;
    }
    check_extent(&reader.meshes)?;
    Ok(reader.meshes)
}

/// A model is scaled to its slot by dividing by its size.
fn check_extent(meshes: &[Mesh]) -> Result<(), String> {
    let mut points = meshes.iter().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position);
    if !points.clone().all(|point| point.length() < REACH_LIMIT) {
        return Err("a vertex is too far from the origin".into());
    }
    let first = points.next().unwrap_or_default();
    let has_size = points.any(|point| point.distance(first) > REACH_LIMIT.recip());
    if has_size { Ok(()) } else { Err("it has no size".into()) }
}

fn placed_primitives<'a>(
    document: &'a Document,
    scene: &str,
) -> Result<Vec<(&'a Primitive, Mat4)>, String> {
    let named = document.scenes.iter().position(|known| !scene.is_empty() && known.name == scene);
    let roots = &item(&document.scenes, named.unwrap_or(document.scene), "scene")?.nodes;
    let mut waiting: Vec<_> = roots.iter().map(|&index| (index, Mat4::IDENTITY)).collect();
    let mut visited = vec![false; document.nodes.len()];
    let mut placed = Vec::new();
    while let Some((index, parent)) = waiting.pop() {
        let node = item(&document.nodes, index, "node")?;
        if std::mem::replace(&mut visited[index], true) {
            return Err(format!("node {index} is inside itself or has two parents"));
        }
        let place = parent * transform(node)?;
        waiting.extend(node.children.iter().map(|&child| (child, place)));
        if let Some(mesh) = node.mesh {
            placed.extend(
                item(&document.meshes, mesh, "mesh")?
                    .primitives
                    .iter()
                    .map(|primitive| (primitive, place)),
            );
        }
        if placed.len() > PRIMITIVE_LIMIT {
            return Err(format!("it has more than the limit of {PRIMITIVE_LIMIT} parts"));
        }
    }
    Ok(placed)
}

fn transform(node: &Node) -> Result<Mat4, String> {
    let parts = Mat4::from_scale_rotation_translation(
        numbers(&node.scale, [1.0; 3])?.into(),
        Quat::from_array(numbers(&node.rotation, Quat::IDENTITY.to_array())?),
        numbers(&node.translation, [0.0; 3])?.into(),
    );
    Ok(Mat4::from_cols_array(&numbers(&node.matrix, parts.to_cols_array())?))
}

/// An image, and whether its alpha counts. No image is the blank of a two-sided material.
type PictureKey = (Option<usize>, bool);

struct Reader<'a> {
    document: &'a Document,
    binary: &'a [u8],
    decode: DecodeTexture,
    pictures: Vec<(PictureKey, Rc<Picture>)>,
    meshes: Vec<Mesh>,
}

impl<'a> Reader<'a> {
    fn column(&self, accessor: Option<usize>) -> Result<Option<Column<'a>>, String> {
        accessor.map(|index| Column::open(self.document, self.binary, index)).transpose()
    }

    /// Points and lines count as none, and are left out.
    fn triangle_count(&self, primitive: &Primitive) -> Result<usize, String> {
        let corners = primitive.indices.unwrap_or(primitive.attributes.position);
        let corners = item(&self.document.accessors, corners, "accessor")?.count;
        Ok(match primitive.mode.unwrap_or(TRIANGLES) {
            TRIANGLES => corners / 3,
            TRIANGLE_STRIP | TRIANGLE_FAN => corners.saturating_sub(2),
            _ => 0,
        })
    }

    fn add(&mut self, primitive: &Primitive, place: Mat4) -> Result<(), String> {
        let unpainted = Material::default();
        let material =
            primitive.material.map(|index| item(&self.document.materials, index, "material"));
        let material = material.transpose()?.unwrap_or(&unpainted);
        let picture = self.picture(material)?;
        let corners = self.corners(primitive, material, place)?;
        let indices = self.column(primitive.indices)?;
        // A mirroring transform turns faces inside out.
        let mirrored = place.determinant() < 0.0;

        let mut mesh = self.take_mesh(&picture);
        let mut known = BTreeMap::new();
        for triangle in 0..self.triangle_count(primitive)? {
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
            if corners.normals.is_none() {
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

    fn corners(
        &self,
        primitive: &Primitive,
        material: &Material,
        place: Mat4,
    ) -> Result<Corners<'a>, String> {
        let (attributes, surface) = (&primitive.attributes, &material.pbr_metallic_roughness);
        let (uv_set, uv_place) =
            surface.base_color_texture.as_ref().map(uv_mapping).transpose()?.unzip();
        let uvs = uv_set
            .and_then(|set| if set == 0 { attributes.texcoord_0 } else { attributes.texcoord_1 });
        // Factors that scale a map which we do not read would make everything bare, rough metal.
        let (metal, roughness) = match (primitive.material, surface.metallic_roughness_texture) {
            (Some(_), None) => {
                (surface.metallic_factor.unwrap_or(1.0), surface.roughness_factor.unwrap_or(1.0))
            }
            _ => (0.15, 0.55),
        };
        Ok(Corners {
            positions: Column::open(self.document, self.binary, attributes.position)?,
            normals: self.column(attributes.normal)?,
            colours: self.column(attributes.color_0)?,
            uvs: self.column(uvs)?,
            place,
            normal_place: Mat3::from_mat4(place).inverse().transpose(),
            uv_place: uv_place.unwrap_or_default(),
            colour: numbers(&surface.base_color_factor, [1.0; 4])?.into(),
            metal,
            gloss: 1.0 - roughness,
        })
    }

    fn picture(&mut self, material: &Material) -> Result<Option<Rc<Picture>>, String> {
        let image = match &material.pbr_metallic_roughness.base_color_texture {
            Some(used) => {
                let texture = item(&self.document.textures, used.index, "texture")?;
                let source = texture
                    .extensions
                    .webp
                    .as_ref()
                    .and_then(|webp| webp.source)
                    .or(texture.source);
                Some(source.ok_or("a texture has no PNG, JPEG or WebP picture")?)
            }
            None if material.double_sided => None,
            None => return Ok(None),
        };
        let cut_out = material.alpha_mode.as_ref().is_some_and(|mode| mode != "OPAQUE");
        if let Some((_, picture)) = self.pictures.iter().find(|(key, _)| *key == (image, cut_out)) {
            return Ok(Some(picture.clone()));
        }
        if self.pictures.len() == TEXTURE_LIMIT {
            return Err(format!("it has more than the limit of {TEXTURE_LIMIT} colour textures"));
        }
        let picture = Rc::new(match image {
            Some(index) => {
                let view = item(&self.document.images, index, "image")?.buffer_view;
                let view = view
                    .ok_or("a texture is kept outside the file; export one self-contained .glb")?;
                (self.decode)(data::view(self.document, self.binary, view)?, cut_out)?
            }
            None => Picture::painted(1, true, |_| [1.0; 4]),
        });
        self.pictures.push(((image, cut_out), picture.clone()));
        Ok(Some(picture))
    }
}

/// Which set of texture coordinates is used, and how they are moved.
fn uv_mapping(used: &TextureUse) -> Result<(usize, Affine2), String> {
    let Some(moved) = &used.extensions.transform else {
        return Ok((used.tex_coord, Affine2::IDENTITY));
    };
    let (scale, offset) = (numbers(&moved.scale, [1.0; 2])?, numbers(&moved.offset, [0.0; 2])?);
    let place = Affine2::from_scale_angle_translation(scale.into(), -moved.rotation, offset.into());
    Ok((moved.tex_coord.unwrap_or(used.tex_coord), place))
}

/// All that makes the vertices of one primitive.
struct Corners<'a> {
    positions: Column<'a>,
    normals: Option<Column<'a>>,
    colours: Option<Column<'a>>,
    uvs: Option<Column<'a>>,
    place: Mat4,
    normal_place: Mat3,
    uv_place: Affine2,
    colour: Vec4,
    metal: f32,
    gloss: f32,
}

impl Corners<'_> {
    fn triangle(&self, [a, b, c]: [usize; 3]) -> Result<[Vertex; 3], String> {
        let position =
            |id| Ok::<_, String>(self.place.transform_point3(self.positions.get(id)?.truncate()));
        let points = [position(a)?, position(b)?, position(c)?];
        let flat =
            (points[1] - points[0]).cross(points[2] - points[0]).try_normalize().unwrap_or(Vec3::Y);
        Ok([
            self.vertex(a, points[0], flat)?,
            self.vertex(b, points[1], flat)?,
            self.vertex(c, points[2], flat)?,
        ])
    }

    fn vertex(&self, id: usize, position: Vec3, flat_normal: Vec3) -> Result<Vertex, String> {
        let read =
            |column: &Option<Column>| column.as_ref().map(|column| column.get(id)).transpose();
        let normal = read(&self.normals)?
            .and_then(|normal| (self.normal_place * normal.truncate()).try_normalize());
        let uv = read(&self.uvs)?.map(|uv| self.uv_place.transform_point2(Vec2::new(uv.x, uv.y)));
        let light = (read(&self.colours)?.unwrap_or(Vec4::ONE) * self.colour).truncate();
        let paint = Paint { colour: light.powf(1.0 / 2.2), metal: self.metal, gloss: self.gloss };
        Ok(Vertex::new(
            position,
            normal.unwrap_or(flat_normal),
            uv.unwrap_or(grime_uv(position)),
            paint,
        ))
    }
}
