//! Copies the battlefield's shaders without their comments and indentation, which a page need not fetch.

use std::fs;
use std::path::Path;

const FOLDER: &str = "src/games/tank/view/world/gpu/shaders";

/// Every line keeps its number, for the compiler's messages.
pub fn write_bare(out: &Path) {
    println!("cargo:rerun-if-changed={FOLDER}");
    for file in fs::read_dir(FOLDER).expect("the shaders are there").flatten() {
        let Ok(source) = fs::read_to_string(file.path()) else { continue };
        let code = source.lines().map(|line| line.split("//").next().unwrap_or_default().trim());
        let bare: String = code.flat_map(|line| [line, "\n"]).collect();
        fs::write(out.join(file.file_name()), bare).expect("OUT_DIR is writable");
    }
}
