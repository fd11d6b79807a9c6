//! The settings in storage. Each one, and each key binding, keeps its own time, so that two copies' changes both hold.

use std::collections::BTreeMap;

use nanoserde::SerJson;
use serde_json::Value;

use super::document::Document;
use super::store::Store;
use crate::engine::envelope::{self, Opened, SaveError};
use crate::engine::{Latest, Merge, gather};
use crate::ui::Prefs;

pub const DOCUMENT: &str = "settings";
const BINDING: &str = "bindings.";

/// By name, as JSON. An empty one has its default.
type Choices = BTreeMap<String, Latest<String>>;

pub struct SettingsFile {
    document: Document<Choices>,
    has_looked: bool,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self { document: Document::new(DOCUMENT.into(), parse), has_looked: false }
    }
}

impl SettingsFile {
    pub fn prefs(&self) -> Prefs {
        prefs_of(&self.document.value).unwrap_or_default()
    }

    pub fn choose(&mut self, before: &Prefs, after: &Prefs, unix_seconds: u64) {
        for (name, value) in changes(before, after) {
            self.document.value.entry(name).or_default().choose(value, unix_seconds * 1_000);
        }
    }

    pub fn sync(&mut self, store: &mut Store) {
        if let Some(mut store) = store.lock(!self.has_looked) {
            self.has_looked = true;
            self.document.sync(&mut store);
        }
    }

    pub fn is_stored(&self) -> bool {
        self.has_looked && self.document.is_stored()
    }

    pub fn merge(&mut self, other: &Self) {
        Merge::merge(&mut self.document.value, &other.document.value);
    }

    /// How many settings that would change.
    pub fn gains_from(&self, other: &Self) -> usize {
        let mut merged = self.document.value.clone();
        Merge::merge(&mut merged, &other.document.value);
        changes(&self.prefs(), &prefs_of(&merged).unwrap_or_default()).len()
    }

    pub fn payload(&self) -> String {
        self.document.payload()
    }
}

fn parse(opened: Opened) -> Result<Choices, SaveError> {
    let choices = match opened.format {
        1 => {
            let chosen = changes(&Prefs::default(), &envelope::parse(opened.payload)?);
            gather(chosen.into_iter().map(|(name, value)| (name, Latest::undated(value))))
        }
        _ => serde_json::from_str(opened.payload)?,
    };
    prefs_of(&choices).map(|_| choices)
}

fn json_of(prefs: &Prefs) -> Value {
    prefs.serialize_json().parse().expect("nanoserde writes JSON")
}

fn prefs_of(choices: &Choices) -> Result<Prefs, SaveError> {
    let mut prefs = json_of(&Prefs::default());
    for (name, choice) in choices.iter().filter(|(_, choice)| !choice.get().is_empty()) {
        let value = choice.get().parse()?;
        match name.strip_prefix(BINDING) {
            Some(action) => prefs["bindings"][action] = value,
            None if name == "bindings" => {}
            None => prefs[name] = value,
        }
    }
    envelope::parse(&prefs.to_string())
}

fn by_name(prefs: &Prefs) -> BTreeMap<String, String> {
    let Value::Object(mut fields) = json_of(prefs) else { unreachable!("Prefs is a struct") };
    if let Some(Value::Object(bindings)) = fields.remove("bindings") {
        fields.extend(bindings.into_iter().map(|(id, keys)| (format!("{BINDING}{id}"), keys)));
    }
    gather(fields.into_iter().map(|(name, value)| (name, value.to_string())))
}

fn changes(before: &Prefs, after: &Prefs) -> BTreeMap<String, String> {
    let [before, after] = [before, after].map(by_name);
    let names = before.keys().chain(after.keys());
    let changed = names.filter(|name| before.get(*name) != after.get(*name));
    gather(changed.map(|name| (name.clone(), after.get(name).cloned().unwrap_or_default())))
}
