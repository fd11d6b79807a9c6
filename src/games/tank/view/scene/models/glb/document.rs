//! The parts of a glTF document that the loader reads, and the container that they come in.

use serde::Deserialize;

const READABLE_EXTENSIONS: [&str; 4] =
    ["KHR_mesh_quantization", "KHR_texture_transform", "EXT_texture_webp", "KHR_materials_unlit"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Document {
    pub extensions_required: Vec<String>,
    pub scene: usize,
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
#[serde(default)]
pub struct Scene {
    pub name: String,
    pub nodes: Vec<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Node {
    pub children: Vec<usize>,
    pub mesh: Option<usize>,
    pub matrix: Option<Vec<f32>>,
    pub translation: Option<Vec<f32>>,
    pub rotation: Option<Vec<f32>>,
    pub scale: Option<Vec<f32>>,
}

#[derive(Deserialize)]
pub struct Mesh {
    pub primitives: Vec<Primitive>,
}

#[derive(Deserialize)]
pub struct Primitive {
    pub attributes: Attributes,
    pub indices: Option<usize>,
    pub material: Option<usize>,
    pub mode: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct Attributes {
    pub position: usize,
    pub normal: Option<usize>,
    pub color_0: Option<usize>,
    pub texcoord_0: Option<usize>,
    pub texcoord_1: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Accessor {
    pub buffer_view: Option<usize>,
    pub byte_offset: usize,
    pub component_type: usize,
    pub normalized: bool,
    pub count: usize,
    #[serde(rename = "type")]
    pub shape: String,
    pub sparse: Option<serde::de::IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BufferView {
    pub buffer: usize,
    pub byte_offset: usize,
    pub byte_length: usize,
    pub byte_stride: Option<usize>,
}

/// A buffer or an image.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub uri: Option<String>,
    pub buffer_view: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Material {
    pub pbr_metallic_roughness: Surface,
    pub alpha_mode: Option<String>,
    pub double_sided: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Surface {
    pub base_color_factor: Option<Vec<f32>>,
    pub base_color_texture: Option<TextureUse>,
    pub metallic_factor: Option<f32>,
    pub roughness_factor: Option<f32>,
    pub metallic_roughness_texture: Option<serde::de::IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TextureUse {
    pub index: usize,
    pub tex_coord: usize,
    pub extensions: Extensions,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Texture {
    pub source: Option<usize>,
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
    pub tex_coord: Option<usize>,
}

/// One of a document's lists, by an index that the document gave.
pub fn item<'a, T>(list: &'a [T], index: usize, what: &str) -> Result<&'a T, String> {
    list.get(index).ok_or_else(|| format!("it refers to {what} {index}, which is not in the file"))
}

/// A vector or matrix that the document may leave out.
pub fn numbers<const N: usize>(
    given: &Option<Vec<f32>>,
    absent: [f32; N],
) -> Result<[f32; N], String> {
    let Some(given) = given else { return Ok(absent) };
    given[..]
        .try_into()
        .map_err(|_| format!("it has a list of {} numbers where {N} belong", given.len()))
}

/// Splits a GLB file into its document and its binary chunk.
pub fn open(file: &[u8]) -> Result<(Document, &[u8]), String> {
    const CUT: &str = "the file is cut short";
    if !file.starts_with(b"glTF") {
        return Err("not a binary glTF (.glb) file".into());
    }
    let word = |at: usize| {
        let bytes = file.get(at..).and_then(<[u8]>::first_chunk).ok_or(CUT)?;
        Ok::<_, &str>(u32::from_le_bytes(*bytes) as usize)
    };
    let chunk = |at: usize| {
        let length = word(at)?;
        file.get(at + 8..).and_then(|rest| rest.get(..length)).ok_or(CUT)
    };
    let (version, length) = (word(4)?, word(8)?);
    if version != 2 {
        return Err(format!("glTF version {version} is not supported; export version 2"));
    }
    if length > file.len() {
        return Err(format!("{CUT}: it has {} of {length} bytes", file.len()));
    }
    let json = chunk(12)?;
    let document: Document = serde_json::from_slice(json)
        .map_err(|error| format!("its glTF description is damaged: {error}"))?;
    document.refuse_unreadable()?;
    let after_json = 20 + json.len();
    Ok((document, if after_json < length { chunk(after_json)? } else { &[] }))
}

impl Document {
    fn refuse_unreadable(&self) -> Result<(), String> {
        let unreadable = self
            .extensions_required
            .iter()
            .find(|name| !READABLE_EXTENSIONS.contains(&name.as_str()));
        if let Some(name) = unreadable {
            let what = match name.as_str() {
                "KHR_draco_mesh_compression" => "Draco compression",
                "EXT_meshopt_compression" | "KHR_meshopt_compression" => "meshopt compression",
                "KHR_texture_basisu" => "KTX2 textures",
                other => other,
            };
            return Err(format!("it uses {what}, which is not supported"));
        }
        Ok(())
    }
}
