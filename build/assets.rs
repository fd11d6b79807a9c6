//! Lists the files that are built into the program.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::games::Games;

/// The folder of `OUT_DIR` for the assets that the build makes. `scripts/web` takes them from there.
const MADE: &str = "made";

/// The web build fetches all other files when it needs them: `scripts/web_site.py` lists those.
fn is_needed_at_once(name: &str) -> bool {
    let ending = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
    let is_text = ["", "txt", "md"].iter().any(|text| ending == *text);
    let is_content = ["/deck/", "/lift/"].iter().any(|folder| name.to_lowercase().contains(folder));
    name.starts_with("pack/") && (is_text || is_content)
        || ["fonts/regular.ttf", "fonts/bold.ttf", "fonts/names.otf", "locales/en.txt"]
            .contains(&name)
}

fn entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let found = folder.read_dir().into_iter().flatten().flatten();
    let mut entries: Vec<_> = found
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
        .collect();
    entries.sort();
    entries
}

fn files(folder: &Path, prefix: &str) -> Vec<(String, PathBuf)> {
    let files = entries(folder).into_iter().filter(|(_, path)| path.is_file());
    files.map(|(name, path)| (format!("{prefix}{name}"), path)).collect()
}

fn files_at_any_depth(folder: &Path, prefix: &str) -> Vec<(String, PathBuf)> {
    let mut all = files(folder, prefix);
    for (name, path) in entries(folder).into_iter().filter(|(_, path)| path.is_dir()) {
        all.extend(files_at_any_depth(&path, &format!("{prefix}{name}/")));
    }
    all
}

pub fn write_made(out: &Path, name: &str, bytes: &[u8]) {
    let path = out.join(MADE).join(name);
    let made_folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    made_folder.and_then(|()| fs::write(&path, bytes)).expect("OUT_DIR is writable");
}

pub fn write_list(root: &Path, out: &Path, games: &Games, for_web: bool) {
    let assets = root.join("assets");
    let mut all = files(&assets.join("fonts"), "fonts/");
    all.retain(|(name, _)| name.ends_with("tf"));
    if games.has("tank") {
        all.extend(files(&assets.join("models"), "models/"));
    }
    all.extend(files_at_any_depth(&out.join(MADE), ""));
    for (language, folder) in entries(&assets.join("locales")) {
        let read = |(_, path): (String, PathBuf)| {
            fs::read_to_string(path).expect("a locale table is UTF-8")
        };
        let needed = files(&folder, "").into_iter().filter(|(name, _)| games.need_table(name));
        let tables: Vec<_> = needed.map(read).collect();
        let joined = out.join(format!("{language}.txt"));
        fs::write(&joined, tables.join("\n")).expect("OUT_DIR is writable");
        all.push((format!("locales/{language}.txt"), joined));
    }
    println!("cargo:rerun-if-env-changed=POCKET_ARCADE_PACK");
    if let Some(pack) = env::var_os("POCKET_ARCADE_PACK").map(PathBuf::from) {
        println!("cargo:rerun-if-changed={}", pack.display());
        // `stage_pack` in `scripts/lib.sh` has left only what the game takes in this folder.
        all.extend(files_at_any_depth(&pack, "pack/"));
    }
    all.retain(|(name, _)| !for_web || is_needed_at_once(name));
    // Cargo keeps this list when the checkout moves, so it must not hold the checkout's own path.
    let source = |path: &Path| match path.strip_prefix(&assets) {
        Ok(inner) => format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/\", {inner:?})"),
        Err(_) => format!("{path:?}"),
    };
    let row = |(name, path): &(String, PathBuf)| {
        format!("({name:?}, include_bytes!({})),\n", source(path))
    };
    let rows: String = all.iter().map(row).collect();
    fs::write(out.join("assets.rs"), format!("&[\n{rows}]")).expect("OUT_DIR is writable");
}
