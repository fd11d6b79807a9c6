//! Where the words for a piece of content come from: the locale tables, or else its own entry.

use crate::games::deck::sim::Label;
use crate::ui::find;

/// An entry that replaces another does not borrow its words if it has its own.
pub(super) fn words(key: &str, label: &Label, own: Option<&str>) -> Option<String> {
    let own = own.map(str::to_owned);
    if label.is_replacement { own.or_else(|| find(key)) } else { find(key).or(own) }
}

/// Under `deck.TABLE.ID`. With no name anywhere, it goes by its id.
pub(super) fn name(table: &str, label: &Label) -> String {
    let key = format!("deck.{table}.{}", label.id);
    words(&key, label, label.name.as_deref()).unwrap_or_else(|| label.id.replace('_', " "))
}

/// Under `deck.TABLE.ID.PART`.
pub(super) fn text(table: &str, label: &Label, part: &str) -> Option<String> {
    words(&format!("deck.{table}.{}.{part}", label.id), label, label.text.as_deref())
}
