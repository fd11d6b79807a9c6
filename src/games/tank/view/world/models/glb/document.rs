//! The parts of a glTF document that the loader reads.

use serde::Deserialize;

use super::error::{ModelError, damaged};

/// An index or a count. JSON has one kind of number, so an exporter may write 3 as `3.0`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Whole(pub usize);

impl TryFrom<f64> for Whole {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        let whole = number as u32;
        (f64::from(whole) == number).then_some(Self(whole as usize)).ok_or("not a whole number")
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Document {
    pub asset: Asset,
    pub extensions_required: Vec<String>,
    pub scene: Whole,
    pub scenes: Vec<Scene>,
    pub nodes: Vec<Node>,
    pub meshes: Vec<Mesh>,
    pub accessors: Vec<Accessor>,
    pub buffer_views: Vec<BufferView>,
    pub buffers: Vec<Source>,
    pub materials: Vec<Material>,
    pub textures: Vec<Texture>,
    pub images: Vec<Source>,
}

#[derive(Default, Deserialize)]
pub struct Asset {
    pub version: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Scene {
    pub name: String,
    pub nodes: Vec<Whole>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Node {
    pub children: Vec<Whole>,
    pub mesh: Option<Whole>,
    pub matrix: Option<Vec<f32>>,
    pub translation: Option<Vec<f32>>,
    pub rotation: Option<Vec<f32>>,
    pub scale: Option<Vec<f32>>,
    pub extensions: NodeExtensions,
}

#[derive(Deserialize)]
pub struct Mesh {
    pub primitives: Vec<Primitive>,
}

#[derive(Deserialize)]
pub struct Primitive {
    pub attributes: Attributes,
    pub indices: Option<Whole>,
    pub material: Option<Whole>,
    pub mode: Option<Whole>,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct Attributes {
    pub position: Option<Whole>,
    pub normal: Option<Whole>,
    pub color_0: Option<Whole>,
    pub texcoord_0: Option<Whole>,
    pub texcoord_1: Option<Whole>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Accessor {
    pub buffer_view: Option<Whole>,
    pub byte_offset: Whole,
    pub component_type: Whole,
    pub normalized: bool,
    pub count: Whole,
    #[serde(rename = "type")]
    pub shape: String,
    pub sparse: Option<Box<Sparse>>,
}

/// Its two lists have some of an accessor's fields.
#[derive(Clone, Deserialize)]
pub struct Sparse {
    pub count: Whole,
    pub indices: Accessor,
    pub values: Accessor,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BufferView {
    pub buffer: Whole,
    pub byte_offset: Whole,
    pub byte_length: Whole,
    pub byte_stride: Whole,
}

/// A buffer or an image.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub uri: Option<String>,
    pub buffer_view: Option<Whole>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Material {
    pub pbr_metallic_roughness: Surface,
    pub alpha_mode: Option<String>,
    pub double_sided: bool,
    pub extensions: MaterialExtensions,
}

#[derive(Default, Deserialize)]
pub struct MaterialExtensions {
    /// The older way to give a colour, which many downloaded models still have.
    #[serde(rename = "KHR_materials_pbrSpecularGlossiness")]
    pub specular: Option<Surface>,
}

impl Material {
    pub fn surface(&self) -> &Surface {
        self.extensions.specular.as_ref().unwrap_or(&self.pbr_metallic_roughness)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Surface {
    #[serde(alias = "diffuseFactor")]
    pub base_color_factor: Option<Vec<f32>>,
    #[serde(alias = "diffuseTexture")]
    pub base_color_texture: Option<TextureUse>,
    pub metallic_factor: Option<f32>,
    pub roughness_factor: Option<f32>,
    pub metallic_roughness_texture: Option<serde::de::IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TextureUse {
    pub index: Whole,
    pub tex_coord: Whole,
    pub extensions: Extensions,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Texture {
    pub source: Option<Whole>,
    pub extensions: Extensions,
}

#[derive(Default, Deserialize)]
pub struct Extensions {
    #[serde(rename = "KHR_texture_transform")]
    pub transform: Option<TextureTransform>,
    #[serde(rename = "EXT_texture_webp")]
    pub webp: Option<Box<Texture>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TextureTransform {
    pub offset: Option<Vec<f32>>,
    pub rotation: f32,
    pub scale: Option<Vec<f32>>,
    pub tex_coord: Option<Whole>,
}

#[derive(Default, Deserialize)]
pub struct NodeExtensions {
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    pub instancing: Option<Instancing>,
}

#[derive(Deserialize)]
pub struct Instancing {
    pub attributes: Instances,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct Instances {
    pub translation: Option<Whole>,
    pub rotation: Option<Whole>,
    pub scale: Option<Whole>,
}

/// One of a document's lists, by an index that the document gave.
pub fn item<'a, T>(list: &'a [T], Whole(index): Whole, what: &str) -> Result<&'a T, ModelError> {
    list.get(index)
        .ok_or_else(|| damaged(format!("it refers to {what} {index}, which is not in the file")))
}

/// A vector or matrix that the document may leave out.
pub fn numbers<const N: usize>(
    given: &Option<Vec<f32>>,
    absent: [f32; N],
) -> Result<[f32; N], ModelError> {
    let Some(given) = given else { return Ok(absent) };
    given[..]
        .try_into()
        .map_err(|_| damaged(format!("it has a list of {} numbers where {N} belong", given.len())))
}
