//! The text of a file that a person wrote.

/// The error is the number of the first line that is not UTF-8. UTF-16 is told by its zero bytes.
pub fn from_utf8(bytes: &[u8]) -> Result<&str, usize> {
    let line_at = |at: usize| bytes[..at].split(|&byte| byte == b'\n').count();
    let text = str::from_utf8(bytes).map_err(|error| line_at(error.valid_up_to()))?;
    text.find('\0').map_or(Ok(text), |at| Err(line_at(at)))
}

/// The lines, whichever system ended them, without a byte order mark.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}

/// Windows hides endings, so people type them a second time, and Notepad adds `.txt` to `.json`.
pub fn without_second_ending(name: &str) -> &str {
    let Some((start, last)) = name.rsplit_once('.') else { return name };
    let first = start.rsplit_once('.').map_or("", |(_, first)| first);
    let is_notepads = first.eq_ignore_ascii_case("json") && last.eq_ignore_ascii_case("txt");
    let is_doubled = !last.is_empty() && first.eq_ignore_ascii_case(last);
    if is_notepads || is_doubled { start } else { name }
}

/// The end of a fault that names the word which was most likely meant, or nothing if none is near.
pub fn did_you_mean(typed: &str, known: &mut dyn Iterator<Item = &str>) -> String {
    nearest(typed, known).map(|word| format!("{DID_YOU_MEAN}`{word}`?")).unwrap_or_default()
}

pub const DID_YOU_MEAN: &str = "; did you mean ";

/// The word that is the fewest slips of the hand away, if at least half of it is right.
pub fn nearest<'a>(typed: &str, known: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 64;
    let letters = |word: &str| Vec::from_iter(word.to_lowercase().chars().take(LONGEST_WORD));
    let typed = letters(typed);
    let measured = known.filter_map(|word| {
        let meant = letters(word);
        let slips = slips(&typed, &meant);
        (2 * slips <= typed.len().max(meant.len())).then_some((slips, word))
    });
    measured.min_by_key(|&(slips, _)| slips).map(|(_, word)| word)
}

/// Letters added, dropped or changed, and neighbours swapped.
fn slips(one: &[char], other: &[char]) -> usize {
    let width = other.len() + 1;
    let mut table = Vec::from_iter(0..width);
    for (row, letter) in one.iter().enumerate() {
        table.push(row + 1);
        for (column, wanted) in other.iter().enumerate() {
            let here = table.len();
            let changed = table[here - width - 1] + usize::from(letter != wanted);
            let is_swap =
                row > 0 && column > 0 && (*letter, one[row - 1]) == (other[column - 1], *wanted);
            let swapped = if is_swap { table[here - 2 * width - 2] + 1 } else { changed };
            table.push(changed.min(swapped).min(table[here - 1] + 1).min(table[here - width] + 1));
        }
    }
    table[table.len() - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_word_is_found_and_a_far_one_is_not_offered() {
        let meant = |typed| nearest(typed, &mut ["cost", "damage", "draw", "Slash"].into_iter());
        let found = ["cots", "dmg", "drow", "slash", "flight", ""].map(meant);
        assert_eq!(found, [Some("cost"), Some("damage"), Some("draw"), Some("Slash"), None, None]);
    }
}
