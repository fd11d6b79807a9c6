//! Lays the files of one kind over each other: a later entry replaces an earlier one of the same id.

use std::collections::BTreeMap;

use enum_map::EnumMap;
use serde_json::Value;

use super::file::{Origin, Written};
use super::table::{MAX_ENTRIES, hash_of};
use super::{Fault, File, Label, Sort};

/// Where each entry was written, in the order of its table.
pub(super) type Origins<'a> = EnumMap<Sort, Vec<Origin<'a>>>;

/// Something that no entry has is laid at the door of the last file of its kind.
pub(super) fn lack(files: &[File], sort: Sort, cause: String) -> Fault {
    let last = files.iter().rfind(|file| file.sort() == sort);
    let path = last.map_or_else(|| format!("{}.json", sort.id()), |file| file.path.into());
    Fault { path, line: 1, cause }
}

pub(super) fn read_labels<'a>(
    sort: Sort,
    files: &[File<'a>],
    origins: &mut Vec<Origin<'a>>,
) -> Result<Vec<Label>, Fault> {
    let mut entries = BTreeMap::<String, (Label, Origin)>::new();
    for file in files.iter().filter(|file| file.sort() == sort) {
        for written in file.entries()? {
            let id = written.id.clone();
            let origin = written.origin;
            let mut label = read_label(sort, written).map_err(|cause| origin.fault(&id, &cause))?;
            label.is_replacement = entries.contains_key(&id);
            entries.insert(id, (label, origin));
        }
    }
    if !(1..=MAX_ENTRIES).contains(&entries.len()) {
        return Err(lack(files, sort, format!("there must be from 1 to {MAX_ENTRIES} entries")));
    }
    origins.extend(entries.values().map(|&(_, origin)| origin));
    Ok(entries.into_values().map(|(label, _)| label).collect())
}

fn read_label(sort: Sort, Written { id, mut fields, .. }: Written) -> Result<Label, String> {
    let mut take = |name: &str| match fields.remove(name) {
        None => Ok(None),
        Some(Value::String(text)) if !text.trim().is_empty() => Ok(Some(text)),
        Some(Value::String(_)) => Err(format!("`{name}` is empty")),
        Some(other) => Err(format!("`{name}` must be text in quotes, not {other}")),
    };
    let picture = take("picture")?;
    let text = if sort.has_text() { take("text")? } else { None };
    // A card's name is among the fields that its upgrade may change.
    let name = if sort == Sort::Cards { None } else { take("name")? };
    if matches!(sort, Sort::Heroes | Sort::Jobs) {
        fields.entry("pool").or_insert_with(|| id.as_str().into());
    }
    Ok(Label { hash: hash_of(&id), id, name, text, picture, fields, is_replacement: false })
}
