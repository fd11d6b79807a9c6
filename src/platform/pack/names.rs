//! The names of packs and of their files, as people and their systems really spell them.

use super::FileError;

/// Short enough for a file's name in any script.
const MAX_NAME_LETTERS: usize = 60;

/// Whether a path is of what systems and tools leave behind, such as an archive's twin of each file.
pub fn is_hidden(path: &str) -> bool {
    path.split('/').any(|step| step.starts_with('.') || step == "__MACOSX")
}

/// The start of a path, through the first of its folders with this name in any letter case.
pub fn start_through<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    let mut length = 0;
    for step in path.split_inclusive('/') {
        length += step.len();
        if step.strip_suffix('/').is_some_and(|name| name.eq_ignore_ascii_case(folder)) {
            return Some(&path[..length]);
        }
    }
    None
}

/// Without what could command a terminal, or turn the words round it backward.
pub fn tidy_name(name: &str) -> String {
    let is_plain = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = name.chars().filter(is_plain).take(MAX_NAME_LETTERS).collect();
    let name = name.trim_matches([' ', '.']);
    if name.is_empty() { "pack" } else { name }.to_owned()
}

/// A browser saves the second download of "mod" as "mod (1)" or "mod(1)".
pub fn without_copy_number(name: &str) -> &str {
    let split = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let is_copy =
        |&(stem, number): &(&str, &str)| !stem.trim().is_empty() && number.parse::<u8>().is_ok();
    split.filter(is_copy).map_or(name, |(stem, _)| stem.trim_end())
}

/// Windows and macOS could not keep both.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// The one with exactly this name, or else with it in another letter case.
pub fn closest<T>(all: Vec<T>, name: impl Fn(&T) -> String, wanted: &str) -> Result<T, FileError> {
    let alike = all.into_iter().filter(|one| is_same_name(&name(one), wanted));
    alike.min_by_key(|one| name(one) != wanted).ok_or(FileError::Missing)
}
