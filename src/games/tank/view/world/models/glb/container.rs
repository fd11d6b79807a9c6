//! Opens a `.glb` or `.gltf` file, and refuses one whose shape or colours cannot be read.

use super::document::Document;
use super::error::{ModelError, damaged};

/// The starts of the names of extensions that are read, or that leave shape and base colour alone.
const HARMLESS_EXTENSIONS: [&str; 14] = [
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "EXT_texture_webp",
    "EXT_mesh_gpu_instancing",
    "KHR_materials_",
    "KHR_lights_",
    "EXT_lights_",
    "KHR_animation_",
    "KHR_audio",
    "KHR_implicit_shapes",
    "KHR_interactivity",
    "KHR_node_",
    "KHR_physics_",
    "KHR_xmp",
];

/// The document, and the binary chunk if there is one.
pub fn open(file: &[u8]) -> Result<(Document, &[u8]), ModelError> {
    let (json, binary) = if file.starts_with(b"glTF") { chunks(file)? } else { (file, &[][..]) };
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json).trim_ascii_start();
    if !json.starts_with(b"{") {
        return Err(ModelError::NotGltf);
    }
    // What follows the document is padding, which not every exporter makes of spaces.
    let parsed = serde::Deserialize::deserialize(&mut serde_json::Deserializer::from_slice(json));
    let document: Document = parsed.map_err(|error| match error {
        _ if error.is_eof() => ModelError::Cut,
        _ => damaged(error),
    })?;
    if document.asset.version.starts_with('1') {
        return Err(ModelError::Version(1));
    }
    let is_harmless = |name: &str| HARMLESS_EXTENSIONS.iter().any(|start| name.starts_with(start));
    match document.extensions_required.iter().find(|name| !is_harmless(name)) {
        Some(name) => Err(ModelError::Unsupported(common_name(name).into())),
        None => Ok((document, binary)),
    }
}

fn common_name(extension: &str) -> &str {
    match extension {
        "KHR_draco_mesh_compression" => "Draco",
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => "meshopt",
        "KHR_texture_basisu" => "KTX2",
        other => other,
    }
}

fn chunks(file: &[u8]) -> Result<(&[u8], &[u8]), ModelError> {
    let word = |at: usize| {
        let bytes = file.get(at..).and_then(<[u8]>::first_chunk).ok_or(ModelError::Cut)?;
        Ok(u32::from_le_bytes(*bytes) as usize)
    };
    let chunk = |at: usize| {
        let length = word(at)?;
        file.get(at + 8..).and_then(|rest| rest.get(..length)).ok_or(ModelError::Cut)
    };
    let version = word(4)?;
    if version != 2 {
        return Err(ModelError::Version(version));
    }
    let length = word(8)?;
    if length > file.len() {
        return Err(ModelError::Cut);
    }
    let json = chunk(12)?;
    let after_json = 20 + json.len();
    Ok((json, if after_json < length { chunk(after_json)? } else { &[] }))
}
