//! Where a slot's model comes from: the pack if it has a good one, or else our own file.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::super::super::mesh::Mesh;
use super::error::{ModelError, damaged};
use super::{image, read};
use crate::games::tank::view::pack::{self, Fault, Replacement, Role};
use crate::platform::assets::{self, Asset};
use crate::platform::pack::{FileError, HAS_DECODERS, Pack};

/// Gives a file by the name that a model has for it.
pub type Beside<'a> = &'a dyn Fn(&str) -> Result<Cow<'static, [u8]>, FileError>;

pub enum Loaded {
    /// The page is still fetching it.
    Pending,
    Missing,
    Ready {
        meshes: Vec<Mesh>,
        from_pack: bool,
    },
}

/// `scene` names one of the file's scenes. A file without it gives its default one.
pub fn load(slot: &str, scene: &str) -> Loaded {
    match pack::replacement(&Role::Model(slot.into()), |pack, path| of_pack(pack, path, scene)) {
        Replacement::Pending => return Loaded::Pending,
        Replacement::Ready(meshes) => return Loaded::Ready { meshes, from_pack: true },
        Replacement::Absent => {}
    }
    // A site has a file for each further scene, so that a battle need not wait for them all.
    let own_file = match assets::fetch(&format!("models/{slot}-{scene}.glb")) {
        Asset::Missing => assets::fetch(&format!("models/{slot}.glb")),
        apart => apart,
    };
    match own_file {
        Asset::Loading => Loaded::Pending,
        Asset::Missing => Loaded::Missing,
        // Ours have no textures, and need no other file.
        Asset::Ready(file) => {
            read(file, scene, |_, _| Err(ModelError::Textures), &|_| Err(ModelError::Buffers))
                .map_or(Loaded::Missing, |meshes| Loaded::Ready { meshes, from_pack: false })
        }
    }
}

pub fn of_pack(pack: &Pack, path: &str, scene: &str) -> Result<Vec<Mesh>, Fault> {
    let file = pack.read(path).map_err(Fault::File)?;
    let beside = |name: &str| pack.read(&pack.follow(path, name)?);
    // A constant, so that a page with no baked pack carries no decoders.
    if HAS_DECODERS {
        return read_any(&file, scene, &beside).map_err(Fault::Model);
    }
    let meshes = read(&file, scene, |_, _| Err(ModelError::Textures), &|uri| fetch(uri, &beside));
    meshes.map_err(|error| match error {
        ModelError::Textures => Fault::NoDecoder,
        error => Fault::Model(error),
    })
}

/// Reads a file as [`load`] would from a pack, and counts the triangles of its default scene.
pub fn check(file: &[u8], beside: Beside) -> Result<usize, ModelError> {
    Ok(read_any(file, "", beside)?.iter().map(Mesh::triangles).sum())
}

pub(super) fn read_any(file: &[u8], scene: &str, beside: Beside) -> Result<Vec<Mesh>, ModelError> {
    read(file, scene, image::decode, &|uri| fetch(uri, beside))
}

fn fetch(uri: &str, beside: Beside) -> Result<Cow<'static, [u8]>, ModelError> {
    if let Some(data) = uri.strip_prefix("data:") {
        let (_, encoded) = data.split_once(',').unwrap_or_default();
        return STANDARD_NO_PAD
            .decode(encoded.trim_end_matches('='))
            .map(Cow::Owned)
            .map_err(damaged);
    }
    let name = percent_decode_str(uri).decode_utf8_lossy();
    beside(&name).map_err(|error| ModelError::Beside { name: name.into(), error })
}
