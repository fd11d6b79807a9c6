//! What `list` prints and `check` validates.

use crate::games::deck::sim::{Deck, read_cards};
use crate::kit::Content;
use crate::platform::read_file;
use serde_json::{Value, json};
use std::path::Path;

const MAX_CARD_FILE_BYTES: usize = 1 << 20;

impl Content for Deck {
    fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
        let is_json = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
        is_json.then(|| {
            let cards = count_cards(path).map_err(|why| format!("{}: {why}", path.display()))?;
            Ok(vec![json!({"path": path.to_string_lossy(), "kind": "cards", "cards": cards})])
        })
    }
}

/// The cards that a run can offer or start with.
fn count_cards(path: &Path) -> Result<usize, String> {
    let bytes = read_file(path, MAX_CARD_FILE_BYTES).map_err(|why| why.to_string())?;
    let text = String::from_utf8(bytes).map_err(|why| format!("save it as UTF-8 text: {why}"))?;
    Ok(read_cards(&text)?.0.iter().filter(|(_, card)| !card.plain.kind.is_burden()).count())
}
