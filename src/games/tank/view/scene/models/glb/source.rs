//! Where a slot's model comes from: the pack if it has a good one, or else our own file.

use super::super::super::mesh::Mesh;
use super::{image, read};
use crate::games::tank::view::pack::{self, Replacement};
use crate::platform::assets::{self, Asset};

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
    match pack::MODELS.replacement(slot, |file| read(file, scene, image::decode)) {
        Replacement::Pending => return Loaded::Pending,
        Replacement::Ready(meshes) => return Loaded::Ready { meshes, from_pack: true },
        Replacement::Absent => {}
    }
    match assets::fetch(&format!("models/{slot}.glb")) {
        Asset::Loading => Loaded::Pending,
        Asset::Missing => Loaded::Missing,
        Asset::Ready(file) => read(file, scene, |_, _| Err("our models have no textures".into()))
            .map_or(Loaded::Missing, |meshes| Loaded::Ready { meshes, from_pack: false }),
    }
}

/// Reads a file as [`load`] would from a pack, and counts the triangles of its default scene.
pub fn check(file: &[u8]) -> Result<usize, String> {
    Ok(read(file, "", image::decode)?.iter().map(Mesh::triangles).sum())
}
