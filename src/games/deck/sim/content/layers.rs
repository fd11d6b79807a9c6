//! Lays the files of one kind over each other: a later entry replaces an earlier one of the same id.

use std::collections::BTreeMap;
use std::sync::Arc;

use enum_map::EnumMap;
use serde_json::Value;

use super::fields::within;
use super::file::{Origin, Written};
use super::table::{MAX_ENTRIES, hash_of};
use super::{Fault, File, Label, Name, Prose, Sort};

const MAX_HEROES: usize = 24;

/// Where each entry was written, in the order of its table.
pub(super) type Origins<'a> = EnumMap<Sort, Vec<Origin<'a>>>;

/// Something that no entry has is laid at the door of the last file of its kind.
pub(super) fn lack(files: &[File], sort: Sort, cause: String) -> Fault {
    let last = files.iter().rfind(|file| file.sort() == sort);
    let path = last.map_or_else(|| format!("{}.json", sort.id()), |file| file.path.into());
    Fault { path, line: 1, cause }
}

/// The files after the first `built_in` are packs'.
pub(super) fn read_labels<'a>(
    sort: Sort,
    files: &[File<'a>],
    built_in: usize,
    origins: &mut Vec<Origin<'a>>,
) -> Result<Vec<Arc<Label>>, Fault> {
    let most = if sort == Sort::Heroes { MAX_HEROES } else { MAX_ENTRIES };
    let mut entries = BTreeMap::<String, (Label, Origin)>::new();
    for (place, file) in files.iter().enumerate().filter(|(_, file)| file.sort() == sort) {
        for written in file.entries()? {
            let id = written.id.clone();
            let origin = written.origin;
            let mut label = read_label(sort, written).map_err(|cause| origin.fault(&id, &cause))?;
            let earlier = entries.get(&id).map(|(earlier, _)| earlier.fields.get("name"));
            label.is_replacement = earlier.is_some();
            label.keeps_name = sort == Sort::Cards && earlier == Some(label.fields.get("name"));
            label.is_from_a_pack = place >= built_in;
            if entries.len() == most && earlier.is_none() {
                let cause = format!("there may be {most} {} in all, and no more", sort.id());
                return Err(origin.fault(&id, &cause));
            }
            entries.insert(id, (label, origin));
        }
    }
    if entries.is_empty() {
        return Err(lack(files, sort, "there must be an entry".into()));
    }
    origins.extend(entries.values().map(|&(_, origin)| origin));
    Ok(entries.into_values().map(|(label, _)| Arc::new(label)).collect())
}

fn read_label(sort: Sort, Written { id, mut fields, .. }: Written) -> Result<Label, String> {
    let picture = match fields.remove("picture") {
        None => None,
        Some(Value::String(id)) if !id.trim().is_empty() => Some(id),
        Some(other) => return Err(format!("`picture` must be an id in quotes, not {other}")),
    };
    let mut take = |name: &str, is_its_own: bool| is_its_own.then(|| fields.remove(name))?;
    let text = take("text", sort.has_text()).map(Prose::of).transpose();
    // A card's name is among the fields that its upgrade may change.
    let name = take("name", sort != Sort::Cards).map(Name::of).transpose();
    if matches!(sort, Sort::Heroes | Sort::Jobs) {
        fields.entry("pool").or_insert_with(|| id.as_str().into());
    }
    Ok(Label {
        hash: hash_of(&id),
        id,
        name: name.map_err(|why| within("name", &why))?,
        text: text.map_err(|why| within("text", &why))?,
        picture,
        fields,
        ..Label::default()
    })
}
