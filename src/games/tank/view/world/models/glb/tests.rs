//! Sample files, our own, and the fixtures.

use glam::{Vec3, vec2, vec3};
use serde_json::json;

use super::super::Slot;
use super::samples::*;
use super::*;
use crate::engine::Rng;
use crate::platform::pack::FileError;

fn read(file: &[u8], scene: &str) -> Result<Vec<Mesh>, String> {
    source::read_any(file, scene, &|_| Err(FileError::Missing)).map_err(|error| error.to_string())
}

impl File {
    fn read(&self) -> Result<Vec<Mesh>, String> {
        read(&self.bytes(), "")
    }
}

fn positions(mesh: &Mesh) -> Vec<Vec3> {
    mesh.indices.iter().map(|&index| mesh.vertices[usize::from(index)].position).collect()
}

#[test]
fn nodes_move_their_children_and_a_mirror_keeps_faces_outward() {
    let nodes =
        json!([{ "children": [1], "translation": [0, 0, 5] }, { "mesh": 0, "scale": [-2, 1, 1] }]);
    let mesh = &File::triangle().with("nodes", nodes).read().unwrap()[0];
    assert_eq!(positions(mesh), [vec3(0., 0., 5.), vec3(0., 1., 5.), vec3(-2., 0., 5.)]);
    assert_eq!(mesh.vertices[0].normal(), Vec3::Z);
}

#[test]
fn quantised_positions_are_scaled_back() {
    let accessor = json!({ "componentType": 5120, "normalized": true, "type": "VEC3", "count": 3 });
    let file = File::triangle().attribute("POSITION", accessor, &[0, 0, 0, 127, 0, 0, 0, 129, 0]);
    assert_eq!(positions(&file.read().unwrap()[0]), [Vec3::ZERO, Vec3::X, Vec3::NEG_Y]);
}

#[test]
fn a_triangle_reads_the_same_however_it_was_exported() {
    let with = |key, value| File::triangle().with(key, value).bytes();
    let counted =
        json!({ "bufferView": 0.0, "componentType": 5126.0, "count": 3.0, "type": "VEC3" });
    let parts = json!([{ "attributes": {} }, { "attributes": { "POSITION": 0 } }]);
    let text = File::triangle().text();
    for file in [
        with("accessors", json!([counted])),
        with("extensionsRequired", json!(["KHR_lights_punctual", "KHR_materials_clearcoat"])),
        with("scenes", json!([])),
        with("scenes", json!([{}, { "nodes": [0] }])),
        with("meshes", json!([{ "primitives": parts }])),
        File::triangle().floats("NORMAL", 3, &[f32::NAN; 9]).bytes(),
        ["\u{feff}".as_bytes(), &text, b"\0\0"].concat(),
    ] {
        let mesh = &read(&file, "").unwrap()[0];
        assert_eq!(positions(mesh), [Vec3::ZERO, Vec3::X, Vec3::Y]);
        assert_eq!(mesh.vertices[0].normal(), Vec3::Z);
    }
}

#[test]
fn sparse_values_and_instances_are_applied() {
    assert_eq!(positions(&File::sparse().read().unwrap()[0]), [Vec3::ZERO, Vec3::X, Vec3::Y * 7.0]);
    let copies = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 0 } } });
    let file = File::triangle().with("nodes", json!([{ "mesh": 0, "extensions": copies }]));
    let firsts = positions(&file.read().unwrap()[0]).into_iter().step_by(3);
    assert!(firsts.eq([Vec3::ZERO, Vec3::X, Vec3::Y]));
}

#[test]
fn a_specular_material_gives_its_diffuse_texture() {
    let older =
        json!({ "KHR_materials_pbrSpecularGlossiness": { "diffuseTexture": { "index": 0 } } });
    let file =
        File::triangle().textured(&png(4, 4)).with("materials", json!([{ "extensions": older }]));
    assert_eq!(file.read().unwrap()[0].picture.as_ref().unwrap().pixels[..3], ORANGE);
}

#[test]
fn a_scene_is_chosen_by_name_or_else_the_default_one() {
    let file = File::triangle()
        .with("nodes", json!([{ "mesh": 0 }, { "mesh": 0 }]))
        .with("scenes", json!([{ "nodes": [0] }, { "name": "fast", "nodes": [0, 1] }]));
    let triangles = |scene| read(&file.bytes(), scene).unwrap()[0].triangles();
    assert_eq!(["", "fast", "power"].map(triangles), [1, 2, 1]);
}

#[test]
fn each_kind_of_texture_is_decoded_moved_and_kept_to_1024_pixels() {
    for (picture, size) in
        [(png(1_500, 3), (1_024, 4)), (JPEG.to_vec(), (16, 16)), (webp(), (16, 16))]
    {
        let mesh = &File::triangle().textured(&picture).read().unwrap()[0];
        let picture = mesh.picture.as_ref().unwrap();
        assert_eq!((picture.width, picture.height), size);
        assert!(picture.pixels.iter().zip(ORANGE).all(|(read, drawn)| read.abs_diff(drawn) < 4));
        assert_eq!(mesh.vertices[1].uv, vec2(2.5, 0.0));
    }
}

#[test]
fn a_mesh_past_16_bit_indices_is_split() {
    let corners: Vec<_> = (0..30_000 * 9).map(|index| (index % 1_001) as f32).collect();
    let meshes = File::triangle()
        .floats("POSITION", 3, &corners)
        .floats("NORMAL", 3, &corners)
        .read()
        .unwrap();
    assert!(meshes.len() == 2 && meshes.iter().all(|mesh| mesh.vertices.len() <= VERTEX_LIMIT));
    let read = meshes.iter().flat_map(positions).flat_map(|position| position.to_array());
    assert!(read.eq(corners));
}

#[test]
fn what_cannot_be_read_is_refused_with_the_cause() {
    let with = |key, value| File::triangle().with(key, value);
    for (file, cause) in [
        (with("extensionsRequired", json!(["KHR_draco_mesh_compression"])), "Draco"),
        (with("extensionsRequired", json!(["EXT_meshopt_compression"])), "meshopt"),
        (with("buffers", json!([{ "uri": "tank.bin" }])), "needs \"tank.bin\""),
        (with("nodes", json!([{ "children": [0] }])), "inside itself"),
        (with("nodes", json!([{}])), "no triangles"),
        (with("nodes", json!([{ "mesh": 0, "scale": [0, 0, 0] }])), "no size"),
        (with("nodes", json!([{ "mesh": 0, "scale": [3e38, 1, 1] }])), "too far"),
        (with("accessors", json!([{ "count": 1_500_003 }])), "the limit is 500000"),
        (File::triangle().textured(&png(8_193, 1)), "the limit is 8192"),
        (File::triangle().textured(b"GIF89a"), "not a PNG, JPEG or WebP"),
    ] {
        let error = file.read().err().unwrap_or_default();
        assert!(error.contains(cause), "{error:?} does not say {cause:?}");
    }
    let whole = File::triangle().bytes();
    assert!(
        (4..whole.len()).all(
            |length| read(&whole[..length], "").is_err_and(|error| error.contains("cut short"))
        )
    );
}

/// How many of the damaged copies were refused. Digits are swapped for digits, to get past the parser.
fn damage(file: &[u8], rounds: u64) -> usize {
    let digits: Vec<_> =
        (20..file.len().min(6_000)).filter(|&at| file[at].is_ascii_digit()).collect();
    let is_refused = |&seed: &u64| {
        let mut rng = Rng::stream(seed, "damage", 0);
        let mut file = file.to_vec();
        for _ in 0..=rng.below(3) {
            let (at, byte) = match rng.chance(1, 3) {
                true => (*rng.pick(&digits).unwrap(), b'0' + rng.below(10) as u8),
                false => (rng.below(file.len() as u32) as usize, rng.below(256) as u8),
            };
            file[at] = byte;
        }
        let Ok(meshes) = read(&file, "") else { return true };
        assert!(meshes.iter().flat_map(positions).all(Vec3::is_finite));
        false
    };
    (0..rounds).filter(is_refused).count()
}

#[test]
fn a_damaged_model_loads_or_is_refused() {
    for picture in [&png(16, 16), JPEG, &webp()] {
        assert!((1..1_500).contains(&damage(&File::triangle().textured(picture).bytes(), 1_500)));
    }
    let ours = crate::platform::assets::fetch("models/pickup-star.glb").ready().unwrap();
    assert!((1..500).contains(&damage(ours, 500)));
}

fn ours(slot: &str, scene: &str) -> Mesh {
    let Loaded::Ready { mut meshes, .. } = load(slot, scene) else {
        panic!("{slot} does not load")
    };
    assert_eq!(meshes.len(), 1, "{slot} is one draw call");
    meshes.remove(0)
}

#[test]
fn our_models_keep_to_their_budgets() {
    let mut compressed_bytes = 0;
    // Only an expedition fetches these.
    let mut expedition_bytes = 0;
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/models")).unwrap() {
        let path = entry.unwrap().path();
        let file = std::fs::read(&path).unwrap();
        let slot = path.file_stem().unwrap().to_str().unwrap();
        let is_expeditions = Slot::all().any(|it| it.file() == slot && it.is_for_expeditions());
        let total = if is_expeditions { &mut expedition_bytes } else { &mut compressed_bytes };
        *total += miniz_oxide::deflate::compress_to_vec(&file, 6).len();
        assert!(!is_expeditions || file.len() < 60_000, "{slot}: {} bytes", file.len());
        let budget = match slot {
            "environment-building" => 1_600..=2_000,
            "environment-tree" => 950..=1_200,
            "environment-bush" => 550..=720,
            "player" | "heavy" | "eagle" => 1_000..=3_000,
            "enemy" => 1_000..=2_200,
            _ if is_expeditions => 400..=2_000,
            _ => 100..=1_200,
        };
        for scene in ["", "fast", "power"] {
            let triangles = ours(slot, scene).triangles();
            assert!(budget.contains(&triangles), "{slot} {scene}: {triangles}");
        }
    }
    assert!(compressed_bytes < 330_000, "{compressed_bytes}");
    assert!(expedition_bytes < 170_000, "{expedition_bytes}");
}

#[test]
fn the_muzzle_is_the_foremost_point_of_each_of_our_tanks() {
    for (slot, scene) in
        [("player", ""), ("heavy", ""), ("enemy", ""), ("enemy", "fast"), ("enemy", "power")]
    {
        let front =
            positions(&ours(slot, scene)).into_iter().max_by(|a, b| a.z.total_cmp(&b.z)).unwrap();
        assert!(front.x.abs() < 0.2 && front.y > 0.4, "{slot} {scene}: {front}");
    }
}

#[test]
#[ignore = "needs ARCADE_FIXTURES"]
fn fixture_models_are_textured_and_survive_damage() {
    let fixtures = std::env::var("ARCADE_FIXTURES").unwrap();
    for slot in ["player", "enemy", "heavy"] {
        let file = std::fs::read(format!("{fixtures}/model-pack/models/{slot}.glb")).unwrap();
        assert!(read(&file, "").unwrap().iter().all(|mesh| mesh.picture.is_some()));
        assert!(damage(&file, 300) > 0);
    }
}
