//! Walks a scene's nodes, to find where each of its parts stands.

use glam::{Mat4, Quat, Vec4};

use super::data::Data;
use super::document::{Document, Instances, Node, Primitive, Whole, item, numbers};
use super::error::{ModelError, damaged};

pub fn placed_primitives<'a>(
    data: &Data<'a>,
    scene: &str,
) -> Result<Vec<(&'a Primitive, Mat4)>, ModelError> {
    let document = data.document;
    let roots = roots(document, scene)?;
    let mut waiting: Vec<_> = roots.into_iter().map(|index| (index, Mat4::IDENTITY)).collect();
    let mut visited = vec![false; document.nodes.len()];
    let mut placed = Vec::new();
    let mut parts = 0;
    while let Some((index, parent)) = waiting.pop() {
        let node = item(&document.nodes, index, "node")?;
        if std::mem::replace(&mut visited[index.0], true) {
            return Err(damaged(format!("node {} is inside itself or has two parents", index.0)));
        }
        let place = parent * transform(node)?;
        waiting.extend(node.children.iter().map(|&child| (child, place)));
        let Some(mesh) = node.mesh else { continue };
        let primitives = &item(&document.meshes, mesh, "mesh")?.primitives;
        let copies = match &node.extensions.instancing {
            Some(instancing) => copies(data, &instancing.attributes)?,
            None => vec![Mat4::IDENTITY],
        };
        for copy in copies {
            parts += primitives.len().max(1);
            if parts > ModelError::PART_LIMIT {
                return Err(ModelError::Parts);
            }
            placed.extend(primitives.iter().map(|primitive| (primitive, place * copy)));
        }
    }
    Ok(placed)
}

/// Of the named scene, or else the default one, or else any. A file with none is a library of nodes.
fn roots(document: &Document, name: &str) -> Result<Vec<Whole>, ModelError> {
    let scenes = &document.scenes;
    let named = scenes.iter().filter(|scene| !name.is_empty() && scene.name == name);
    let mut choices = named.chain(scenes.get(document.scene.0)).chain(scenes);
    if let Some(scene) = choices.find(|scene| !scene.nodes.is_empty()) {
        return Ok(scene.nodes.clone());
    }
    let mut is_root = vec![true; document.nodes.len()];
    for &child in document.nodes.iter().flat_map(|node| &node.children) {
        item(&document.nodes, child, "node")?;
        is_root[child.0] = false;
    }
    Ok((0..is_root.len()).filter(|&index| is_root[index]).map(Whole).collect())
}

fn transform(node: &Node) -> Result<Mat4, ModelError> {
    let parts = compose(
        numbers(&node.scale, [1.0; 3])?,
        numbers(&node.rotation, Vec4::W.into())?.into(),
        numbers(&node.translation, [0.0; 3])?,
    );
    Ok(Mat4::from_cols_array(&numbers(&node.matrix, parts.to_cols_array())?))
}

fn compose(scale: [f32; 3], rotation: Vec4, translation: [f32; 3]) -> Mat4 {
    let rotation = Quat::from_vec4(rotation.try_normalize().unwrap_or(Vec4::W));
    Mat4::from_scale_rotation_translation(scale.into(), rotation, translation.into())
}

/// Where a node repeats its mesh.
fn copies(data: &Data, instances: &Instances) -> Result<Vec<Mat4>, ModelError> {
    let scales = data.column(instances.scale)?;
    let rotations = data.column(instances.rotation)?;
    let translations = data.column(instances.translation)?;
    let columns = [&scales, &rotations, &translations];
    let count = columns.into_iter().flatten().map(|column| column.count).min().unwrap_or(1);
    if count > ModelError::PART_LIMIT {
        return Err(ModelError::Parts);
    }
    let copy = |index| {
        let [scale, rotation, translation] =
            columns.map(|column| column.as_ref().map(|column| column.get(index)).transpose());
        Ok(compose(
            scale?.unwrap_or(Vec4::ONE).truncate().into(),
            rotation?.unwrap_or(Vec4::W),
            translation?.unwrap_or_default().truncate().into(),
        ))
    };
    (0..count).map(copy).collect()
}
