//! Makes the vertices of one primitive from its attributes and its material.

use glam::{Affine2, Mat3, Mat4, Vec2, Vec3, Vec4};

use super::super::super::mesh::{Paint, Vertex, grime_uv};
use super::data::{Column, Data};
use super::document::{Material, Primitive, TextureUse, Whole, numbers};
use super::error::ModelError;

/// Which set of texture coordinates is used, and how they are moved.
fn uv_mapping(used: &TextureUse) -> Result<(Whole, Affine2), ModelError> {
    let Some(moved) = &used.extensions.transform else {
        return Ok((used.tex_coord, Affine2::IDENTITY));
    };
    let scale = numbers(&moved.scale, [1.0; 2])?;
    let offset = numbers(&moved.offset, [0.0; 2])?;
    let place = Affine2::from_scale_angle_translation(scale.into(), -moved.rotation, offset.into());
    Ok((moved.tex_coord.unwrap_or(used.tex_coord), place))
}

/// All that makes the vertices of one primitive.
pub struct Corners<'a> {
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

impl<'a> Corners<'a> {
    pub fn new(
        data: &'a Data,
        primitive: &Primitive,
        material: &Material,
        place: Mat4,
    ) -> Result<Self, ModelError> {
        let attributes = &primitive.attributes;
        let surface = material.surface();
        let (uv_set, uv_place) =
            surface.base_color_texture.as_ref().map(uv_mapping).transpose()?.unzip();
        let uvs = uv_set
            .and_then(|set| if set.0 == 0 { attributes.texcoord_0 } else { attributes.texcoord_1 });
        // Factors that scale a map which we do not read would make everything bare, rough metal.
        let has_factors = primitive.material.is_some()
            && surface.metallic_roughness_texture.is_none()
            && material.extensions.specular.is_none();
        let (metal, roughness) = if has_factors {
            (surface.metallic_factor.unwrap_or(1.0), surface.roughness_factor.unwrap_or(1.0))
        } else {
            (0.15, 0.55)
        };
        Ok(Self {
            positions: data.column(attributes.position)?.ok_or(ModelError::NoTriangles)?,
            normals: data.column(attributes.normal)?,
            colours: data.column(attributes.color_0)?,
            uvs: data.column(uvs)?,
            place,
            normal_place: Mat3::from_mat4(place).inverse().transpose(),
            uv_place: uv_place.unwrap_or_default(),
            colour: numbers(&surface.base_color_factor, [1.0; 4])?.into(),
            metal,
            gloss: 1.0 - roughness,
        })
    }

    pub fn has_normals(&self) -> bool {
        self.normals.is_some()
    }

    pub fn triangle(&self, [a, b, c]: [usize; 3]) -> Result<[Vertex; 3], ModelError> {
        let position = |id| {
            Ok::<_, ModelError>(self.place.transform_point3(self.positions.get(id)?.truncate()))
        };
        let points = [position(a)?, position(b)?, position(c)?];
        let flat =
            (points[1] - points[0]).cross(points[2] - points[0]).try_normalize().unwrap_or(Vec3::Y);
        Ok([
            self.vertex(a, points[0], flat)?,
            self.vertex(b, points[1], flat)?,
            self.vertex(c, points[2], flat)?,
        ])
    }

    fn vertex(&self, id: usize, position: Vec3, flat_normal: Vec3) -> Result<Vertex, ModelError> {
        // Exporters leave what is not a number at the corners of a face with no area.
        let read = |column: &Option<Column>| {
            let element = column.as_ref().map(|column| column.get(id)).transpose()?;
            Ok::<_, ModelError>(element.filter(|element| element.is_finite()))
        };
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
