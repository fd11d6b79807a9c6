//! Packs as people really make them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::games::tank::cli::check::check;
use crate::games::tank::sim::classic_level;
use crate::games::tank::view::pack::{PackLevels, names, summary};
use crate::games::tank::view::world::glb::samples::{File, png};
use crate::platform::pack::{self, Pack};

const TONE: &[u8] = include_bytes!("../../../../../tests/data/tone-1000hz.ogg");
const STAR: &[u8] = include_bytes!("../../../../../assets/models/pickup-star.glb");
const STAGE: &[u8] = include_bytes!("../../../../../levels/tank/07.txt");

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn of(name: &str, files: &[(&str, &[u8])]) -> Self {
        let top = std::env::temp_dir().join(format!("pocket-arcade-{}-{name}", std::process::id()));
        for (path, bytes) in files {
            fs::create_dir_all(top.join(path).parent().unwrap()).unwrap();
            fs::write(top.join(path), bytes).unwrap();
        }
        Self(top)
    }

    /// What `check` says of each path in a folder of this one, as `kind` or `kind: reason`.
    pub fn checked(&self, inner: &str) -> BTreeMap<String, String> {
        let top = self.0.join(inner);
        let said = |item: &Value| {
            let path = Path::new(item["path"].as_str().unwrap()).strip_prefix(&top).unwrap();
            let words = [&item["kind"], &item["reason"]].map(Value::as_str);
            let words: Vec<_> = words.into_iter().flatten().collect();
            (path.to_str().unwrap().replace('\\', "/"), words.join(": "))
        };
        check(&top).unwrap().unwrap().iter().map(said).collect()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

#[test]
fn each_file_is_used_or_named_with_the_reason_however_deep_it_was_unzipped() {
    let huge = vec![0; pack::MAX_FILE_BYTES + 1];
    let cases: [(&str, &[u8], &str); 25] = [
        ("Levels/Stage1.txt", STAGE, "level"),
        ("Levels/02.txt.txt", STAGE, "level"),
        ("Levels/level_03.TXT", STAGE, "level"),
        ("Levels/4", STAGE, "level"),
        ("05.txt", STAGE, "level"),
        ("Levels/Player.GLB", STAR, "model"),
        ("Pickup_Star.glb", STAR, "model"),
        ("SOUNDS/shoot.ogg", TONE, "sound"),
        ("credits.txt", b"Me", "credits"),
        ("01.txt", STAGE, "Levels/Stage1.txt is used in its place"),
        ("Levels/36.txt", STAGE, "unused: a pack's stages are numbered 1 to 35"),
        ("Levels/01 - Copy.txt", STAGE, "unused: only a text named like 01.txt"),
        ("old/06.txt", b"junk", "unused: files are taken only from"),
        ("models/player.blend", b"source", "Player.GLB is used in its place"),
        ("models/._Player.GLB", b"twin", "unused: it is hidden"),
        ("SOUNDS/shoot.wav", b"junk", "shoot.ogg is used in its place"),
        ("SOUNDS/LICENSE", b"MIT", "unused: only a text named"),
        ("cover.png", &huge, "unused: it is no level, model or sound"),
        ("Levels/09.txt", b"#", "fault: line 1: "),
        ("models/eagle.glb", &huge, "fault: larger than the limit"),
        ("models/enemy.glb", &STAR[..900], "fault: the file is cut short"),
        ("models/heavy.fbx", b"Kaydara", "fault: not a glTF"),
        ("models/playr.glb", STAR, "fault: the game has no use for this name"),
        ("SOUNDS/ice.m4a", b"....ftyp", "fault: not a WAV, Ogg Vorbis, FLAC or MP3 file"),
        ("SOUNDS/life.ogg", &TONE[..3_000], "fault: the file is cut short"),
    ];
    let paths = cases.map(|(path, ..)| format!("My Pack (1)/pack/{path}"));
    let mut files: Vec<_> =
        paths.iter().zip(cases).map(|(path, case)| (&path[..], case.1)).collect();
    files.push(("__MACOSX/01.txt", b"twin"));
    let folder = Folder::of("mixed", &files);
    for (inner, prefix) in [("", "My Pack (1)/pack/"), ("My Pack (1)/pack", "")] {
        let checked = folder.checked(inner);
        assert_eq!(checked[""], "pack");
        for (path, _, said) in cases {
            let found = &checked[&format!("{prefix}{path}")];
            assert!(found == said || said.contains(' ') && found.contains(said), "{path}: {found}");
        }
    }
    assert!(PackLevels::read(&folder.0).unwrap_err().contains("09.txt: line 1"));
    fs::remove_file(folder.0.join("My Pack (1)/pack/Levels/09.txt")).unwrap();
    assert!(PackLevels::read(&folder.0).unwrap().0.into_keys().eq(1..=5));
}

#[test]
fn a_folder_is_a_pack_only_if_the_game_takes_something_from_it() {
    let folder = Folder::of("none", &[("notes.md", b"")]);
    assert!(folder.checked("")[""].starts_with("fault: not a pack"));
    assert_eq!(summary(&Pack::open(&folder.0).unwrap()), Ok(None));
}

#[test]
fn bare_grids_load_by_number_with_the_classic_wave() {
    let grid = classic_level(1).terrain.rows().join("\n");
    let folder = Folder::of("bare", &["10", "2", "README.md"].map(|name| (name, grid.as_bytes())));
    let stages = PackLevels::read(&folder.0).unwrap().0;
    assert_eq!(stages[&10].wave.to_string(), "12 basic, 2 fast, 4 power, 2 heavy");
    assert!(stages.into_keys().eq([2, 10]));
}

fn model_with_texture_at(uri: &str) -> Vec<u8> {
    File::triangle().textured(&[]).with("images", json!([{ "uri": uri }])).bytes()
}

#[test]
fn a_texture_is_found_beside_its_model_but_never_outside_the_pack() {
    let picture = png(2, 2);
    let files = [
        ("pack/Textures/my map.png", &picture[..]),
        ("pack/models/a", &[]),
        ("secret.png", &picture),
    ];
    let folder = Folder::of("textures", &files);
    let secret = folder.0.join("secret.png").display().to_string();
    let checked = |uri: &str| {
        fs::write(folder.0.join("pack/models/eagle.glb"), model_with_texture_at(uri)).unwrap();
        folder.checked("pack")
    };
    for uri in ["../Textures/my%20map.png", "..\\textures\\My Map.PNG", "./../Textures/my map.png"]
    {
        let checked = checked(uri);
        assert_eq!(
            [&checked["models/eagle.glb"], &checked["Textures/my map.png"]],
            ["model", "resource"]
        );
    }
    for uri in [
        "../../secret.png",
        "%2e%2e/%2e%2e/secret.png",
        "..\\..\\secret.png",
        &secret,
        &format!("file://{secret}"),
    ] {
        assert!(checked(uri)["models/eagle.glb"].contains("leads outside the pack"), "{uri}");
    }
    assert!(
        checked("gone.png")["models/eagle.glb"].contains("\"gone.png\": there is no such file")
    );
}

#[test]
#[cfg(unix)]
fn no_link_leads_out_of_the_pack() {
    let model = model_with_texture_at("art/secret.png");
    let picture = png(2, 2);
    let files =
        [("pack/eagle.glb", &model[..]), ("out/01.txt", STAGE), ("out/secret.png", &picture)];
    let folder = Folder::of("links", &files);
    for (link, target) in [
        ("art", "../out"),
        ("01.txt", "../out/01.txt"),
        ("CREDITS.txt", "../out/01.txt"),
        ("again", "."),
    ] {
        std::os::unix::fs::symlink(target, folder.0.join("pack").join(link)).unwrap();
    }
    let checked = folder.checked("pack");
    for path in ["eagle.glb", "01.txt", "CREDITS.txt"] {
        assert!(checked[path].contains("leads outside the pack"), "{path}");
    }
    assert!(checked["again"].contains("is a link"));
}

#[test]
fn our_own_files_fill_every_stage_and_every_slot() {
    let ours = |folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    assert_eq!(PackLevels::read(&ours("levels/tank")).unwrap().0.len(), 35);
    let models = &check(&ours("assets/models")).unwrap().unwrap()[0]["models"];
    assert_eq!((names::slots().len(), models), (27, &json!(27)));
}

#[test]
#[ignore = "needs ARCADE_FIXTURES"]
fn fixture_packs_pass_with_their_known_figures() {
    let fixtures = PathBuf::from(std::env::var("ARCADE_FIXTURES").unwrap());
    let checked = |path| check(&fixtures.join(path)).unwrap().unwrap();
    let models = checked("model-pack");
    let triangles: Vec<_> = models[1..4].iter().map(|model| &model["triangles"]).collect();
    assert_eq!(triangles, [946, 960, 989]);
    let classic = checked("classic-pack");
    assert_eq!([&classic[0]["levels"], &classic[0]["sounds"]], [35, 15]);
    assert_eq!(checked("classic-pack/sounds/levelstarting.ogg")[0]["seconds"], 4.333);
    assert!(checked("draco-compressed.glb")[0]["reason"].as_str().unwrap().contains("Draco"));
}
