//! Lists the files of `levels/lift`, which are Sky Lobby's built-in sites and puzzles.

use std::fs;
use std::path::Path;

/// An id is also the name of a board, and those of daily runs start with `daily`.
fn is_an_id(name: &str) -> bool {
    let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '-');
    !name.is_empty() && name.chars().all(is_plain) && !name.starts_with("daily")
}

pub fn write_list(out: &Path) {
    write_folder("levels/lift", &out.join("lift_sites.rs"));
    write_folder("levels/lift/puzzles", &out.join("lift_puzzles.rs"));
}

fn write_folder(folder: &str, list: &Path) {
    println!("cargo:rerun-if-changed={folder}");
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().display().to_string()).collect();
    names.sort();
    let mut rows = String::new();
    for id in names
        .iter()
        .filter(|name| !name.starts_with('.'))
        .filter_map(|name| name.strip_suffix(".txt"))
    {
        if !is_an_id(id) {
            println!(
                "cargo::error={folder}/{id}.txt: name it with a-z, 0-9 and hyphens, and not `daily...`"
            );
        }
        let path = format!("/{folder}/{id}.txt");
        rows +=
            &format!("({id:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n");
    }
    if rows.is_empty() {
        println!("cargo::error={folder} holds no .txt file");
    }
    fs::write(list, format!("&[\n{rows}]")).expect("OUT_DIR is writable");
}
