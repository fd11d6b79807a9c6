//! Documents in storage: sealed when written, and set aside, never overwritten, when they cannot be read.

use std::collections::BTreeSet;

use nanoserde::{DeJson, SerJson};

use crate::engine::envelope::{self, SaveError};
use crate::platform::Storage;

/// A stored file that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    pub cause: SaveError,
    /// Its new name. If it could not be moved, nothing is written in its place.
    pub set_aside_as: Option<String>,
    /// The previous copy opened in its place.
    pub recovered: bool,
}

pub struct Store {
    storage: Box<dyn Storage>,
    ledger: Ledger,
}

#[derive(Default)]
struct Ledger {
    problems: Vec<Problem>,
    protected: BTreeSet<String>,
}

fn file_names(document: &str) -> [String; 2] {
    [format!("{document}.save"), format!("{document}.previous.save")]
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, ledger: Ledger::default() }
    }

    pub fn load<T>(
        &mut self,
        document: &str,
        parse: fn(&str) -> Result<T, SaveError>,
    ) -> Option<T> {
        self.ledger.load(&mut *self.storage, document, parse)
    }

    pub fn save(&mut self, document: &str, payload: &str) {
        self.ledger.save(&mut *self.storage, document, payload);
    }

    pub fn delete(&mut self, document: &str) {
        if !self.ledger.protected.contains(document) {
            // The previous copy goes first, or a kill in between would bring it back.
            file_names(document).iter().rev().for_each(|file| self.storage.remove(file));
        }
    }

    /// Changes a document as it now stands in storage, so that another open copy's changes are kept.
    /// `value` is what this copy knows, and becomes the result.
    pub fn update<T: SerJson + DeJson>(
        &mut self,
        document: &str,
        value: &mut T,
        change: impl Fn(&mut T),
    ) {
        let ledger = &mut self.ledger;
        self.storage.exclusively(&mut |storage| {
            // After a failed write, storage is behind what this copy knows.
            if storage.failure().is_none()
                && let Some(stored) = ledger.load(storage, document, envelope::parse)
            {
                *value = stored;
            }
            change(value);
            ledger.save(storage, document, &value.serialize_json());
        });
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.ledger.problems)
    }

    pub fn is_failing(&self) -> bool {
        self.storage.failure().is_some() || !self.ledger.protected.is_empty()
    }
}

impl Ledger {
    fn load<T>(
        &mut self,
        storage: &mut dyn Storage,
        document: &str,
        parse: fn(&str) -> Result<T, SaveError>,
    ) -> Option<T> {
        if self.protected.contains(document) {
            return None;
        }
        let mut problem: Option<Problem> = None;
        let loaded = file_names(document).into_iter().find_map(|file| {
            let read = storage.read(&file).map_err(SaveError::Content).transpose()?;
            let cause = match read.and_then(|bytes| parse(envelope::open(&bytes)?)) {
                Ok(value) => return Some(value),
                Err(cause) => cause,
            };
            let set_aside_as = set_aside(storage, &file);
            if set_aside_as.is_none() {
                self.protected.insert(document.to_owned());
            }
            problem.get_or_insert(Problem { file, cause, set_aside_as, recovered: false });
            None
        });
        self.problems
            .extend(problem.map(|problem| Problem { recovered: loaded.is_some(), ..problem }));
        loaded
    }

    fn save(&self, storage: &mut dyn Storage, document: &str, payload: &str) {
        if !self.protected.contains(document) {
            let [file, backup] = file_names(document);
            storage.write(&file, &backup, envelope::seal(payload));
        }
    }
}

fn set_aside(storage: &mut dyn Storage, file: &str) -> Option<String> {
    let mut names = (1..1_000).map(|copy| format!("{file}.unreadable-{copy}"));
    let free = names.find(|name| storage.read(name) == Ok(None))?;
    storage.rename(file, &free).ok().map(|()| free)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Memory;

    fn text(payload: &str) -> Result<String, SaveError> {
        Ok(payload.to_owned())
    }

    #[test]
    fn a_damaged_save_is_set_aside_and_the_previous_one_opens() {
        let mut disk = Memory::default();
        let mut store = Store::new(Box::new(disk.clone()));
        store.save("run", "first");
        disk.write("run.save", "run.previous.save", "pocket-arcade 1 6 0\nsec".into());

        assert_eq!(store.load("run", text).as_deref(), Some("first"));
        let set_aside_as = Some("run.save.unreadable-1".into());
        let cause = SaveError::WrongLength;
        let problem = Problem { file: "run.save".into(), cause, set_aside_as, recovered: true };
        assert_eq!(store.take_problems(), [problem]);
        store.save("run", "third");
        assert!(disk.read("run.save.unreadable-1").unwrap().unwrap().ends_with(b"sec"));
    }

    #[test]
    fn a_newer_save_is_never_overwritten() {
        let mut disk = Memory::default();
        let mut store = Store::new(Box::new(disk.clone()));
        for copy in ["a", "b"] {
            disk.write("run.save", "unused", format!("pocket-arcade 9 ?\n{copy}"));
            assert_eq!(store.load("run", text), None);
            assert_eq!(store.take_problems()[0].cause, SaveError::Newer(9));
        }
        assert!(disk.read("run.save.unreadable-1").unwrap().unwrap().ends_with(b"a"));
        assert!(disk.read("run.save.unreadable-2").unwrap().unwrap().ends_with(b"b"));
    }

    #[test]
    fn a_deleted_run_does_not_come_back_from_its_previous_copy() {
        let mut store = Store::new(Box::new(Memory::default()));
        store.save("run", "first");
        store.save("run", "second");
        store.delete("run");
        assert_eq!(store.load("run", text), None);
    }

    #[test]
    fn two_open_copies_keep_each_others_changes() {
        let disk = Memory::default();
        let mut copies = [(); 2].map(|()| (Store::new(Box::new(disk.clone())), Vec::<u32>::new()));
        for score in 0..4 {
            let (store, known) = &mut copies[score as usize % 2];
            store.update("scores", known, |scores| scores.push(score));
        }
        assert_eq!(copies[1].1, [0, 1, 2, 3]);
    }
}
