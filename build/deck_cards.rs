//! Refuses a content file that is not JSON. `pocket-arcade check assets/deck` and the tests find other faults.

pub fn check() {
    let entries = std::fs::read_dir("assets/deck").expect("the folder is in the repository");
    let paths = entries.flatten().map(|entry| entry.path());
    for path in paths.filter(|path| path.extension().is_some_and(|end| end == "json")) {
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        if let Err(why) = text.trim_start_matches('\u{feff}').parse::<serde_json::Value>() {
            println!("cargo::error={}: {why}", path.display());
        }
    }
}
