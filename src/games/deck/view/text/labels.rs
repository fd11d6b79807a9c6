//! Where the words for a piece of content come from: the locale tables, or else its own entry.

use crate::games::deck::sim::{Label, Name, Prose, Texts};
use crate::ui::{find, language};

pub(super) fn own(texts: &Texts) -> String {
    texts.in_language(language().code()).to_owned()
}

/// A pack's entry does not borrow the words of the one that it replaces if it has its own.
pub(super) fn words(key: &str, label: &Label, texts: Option<&Texts>) -> Option<String> {
    let own = || texts.map(own);
    let is_its_own = label.is_from_a_pack && !label.keeps_name;
    if is_its_own { own().or_else(|| find(key)) } else { find(key).or_else(own) }
}

/// Under `deck.TABLE.ID`. With no name anywhere, it goes by its id.
pub(super) fn name(table: &str, label: &Label) -> String {
    let key = format!("deck.{table}.{}", label.id);
    let name = words(&key, label, label.name.as_ref().map(Name::texts));
    name.unwrap_or_else(|| label.id.replace('_', " "))
}

/// Under `deck.TABLE.ID.PART`.
pub(super) fn text(table: &str, label: &Label, part: &str) -> Option<String> {
    let key = format!("deck.{table}.{}.{part}", label.id);
    words(&key, label, label.text.as_ref().map(Prose::texts))
}

/// The same, for a text that is searched for keywords: a pack's has none.
pub(super) fn marked_text(table: &str, label: &Label, part: &str) -> Option<String> {
    let is_a_packs = label.is_from_a_pack && label.text.is_some();
    text(table, label, part).map(|text| if is_a_packs { super::rich::literal(&text) } else { text })
}
