//! What `list` prints and `check` validates.

use std::path::Path;

use serde_json::{Value, json};
use strum::VariantArray;

use super::site_file::{looks_like_a_site, read_site};
use crate::engine::finding;
use crate::games::lift::sim::{Catalogue, Item, Lift, ListedSite, Site, Twist};
use crate::games::lift::view::text;
use crate::kit::Content;

impl Content for Lift {
    fn list() -> Value {
        let catalogue = Catalogue::current();
        let standard = catalogue.standard().file.clone().unwrap_or_default().site;
        json!({
        "sites": Value::from_iter(catalogue.sites().iter().map(site)),
        "items": Value::from_iter(Item::all().into_iter().map(item)),
        "twists": Value::from_iter(Twist::VARIANTS.iter().map(|&each| twist(each, &standard))),
        "puzzles": [],
        })
    }

    fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
        let mut files = vec![path.to_owned()];
        if path.is_dir() {
            files = path.read_dir().ok()?.flatten().map(|entry| entry.path()).collect();
            files.sort();
        }
        files.retain(|file| looks_like_a_site(file));
        let checked = files.iter().map(|file| match read_site(file) {
            Ok((_, site)) => {
                json!({"path": file.display().to_string(), "kind": "site", "name": site.name})
            }
            Err(cause) => finding::fault(file, cause),
        });
        (!files.is_empty()).then(|| Ok(checked.collect()))
    }
}

fn entry(
    id: &str,
    name: String,
    text: String,
    numbers: impl IntoIterator<Item = (&'static str, Value)>,
) -> Value {
    let mut entry =
        Value::from_iter(numbers.into_iter().map(|(key, value)| (key.replace('-', "_"), value)));
    entry["id"] = id.into();
    entry["name"] = name.into();
    entry["text"] = text.into();
    entry
}

fn site(ListedSite { id, file, .. }: &ListedSite) -> Value {
    let numbers = match file {
        Ok(file) => file.site.values(),
        Err(error) => vec![("fault", error.to_string().into())],
    };
    entry(id, text::site(id), text::about_site(id), numbers)
}

fn item(item: Item) -> Value {
    let numbers = item.numbers().into_iter().map(|(key, number)| (key, number.into()));
    entry(item.name(), text::item(item), text::about_item(item), numbers)
}

/// Its numbers are the rules of the standard site that it changes.
fn twist(twist: Twist, standard: &Site) -> Value {
    let mut twisted = standard.clone();
    twist.apply(&mut twisted);
    let usual = standard.values();
    let changed = twisted.values().into_iter().filter(|value| !usual.contains(value));
    let [name, about] = text::twist(twist, &twisted);
    entry(twist.name(), name, about, changed)
}
