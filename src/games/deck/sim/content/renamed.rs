//! `renamed.json`: for each kind of content, the successor of each old id, or `null`.

use std::collections::BTreeMap;

use enum_map::EnumMap;
use serde_json::Value;

use super::{Fault, File, Sort};

#[derive(Debug, Default)]
pub struct Renamed(EnumMap<Sort, BTreeMap<String, Option<String>>>);

impl Renamed {
    pub fn add(&mut self, file: File) -> Result<(), Fault> {
        for entry in file.entries()? {
            let fault = |cause: &str| entry.origin.fault(&entry.id, cause);
            let sort: Sort =
                entry.id.parse().map_err(|_| fault("no content file has this name"))?;
            for (old, new) in &entry.fields {
                if !matches!(new, Value::String(_) | Value::Null) {
                    return Err(fault(&format!("`{old}` must be an id or null")));
                }
                self.0[sort].insert(old.clone(), new.as_str().map(str::to_owned));
            }
        }
        Ok(())
    }

    /// What an id is called now, or `None` if it has been retired.
    pub fn follow<'a>(&'a self, sort: Sort, id: &'a str) -> Option<&'a str> {
        let table = &self.0[sort];
        let next = |id: &Option<&str>| table.get((*id)?).map(Option::as_deref);
        // Names that go round in a circle end somewhere on it.
        std::iter::successors(Some(Some(id)), next).take(table.len() + 1).last()?
    }
}
