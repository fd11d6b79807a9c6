//! Documents in storage: sealed when written, and set aside, never overwritten, when they cannot be read.

use std::any::Any;
use std::collections::BTreeSet;

use crate::engine::envelope::{self, Opened, SaveError};
use crate::engine::gather;
use crate::platform::Storage;

const SET_ASIDE: &str = ".unreadable-";

/// A stored file that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    pub cause: SaveError,
    /// Its new name. If it was not moved, nothing is written in its place.
    pub set_aside_as: Option<String>,
    /// The previous copy opened in its place.
    pub recovered: bool,
}

pub struct Store {
    pub storage: Box<dyn Storage>,
    /// In the system's words.
    pub last_failure: Option<String>,
    problems: Vec<Problem>,
    /// The files that the player has been told are left alone.
    left_alone: BTreeSet<String>,
}

/// The store while no other copy writes to it.
pub struct Locked<'a> {
    store: &'a mut Store,
    names: BTreeSet<String>,
    is_first_look: bool,
    _lock: Box<dyn Any>,
}

/// The first line of a document as it was last read or written. Its checksum tells when there is no need to parse it again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seal(Vec<u8>);

impl Seal {
    fn of(sealed: &[u8]) -> Self {
        Self(sealed.iter().copied().take_while(|&byte| byte != b'\n').take(80).collect())
    }
}

pub enum Found<T> {
    Nothing,
    Unchanged,
    New(T),
    /// It cannot be read or moved, so it must not be written.
    LeftAlone,
}

pub type Parse<T> = fn(Opened) -> Result<T, SaveError>;

pub fn file_names(document: &str) -> [String; 2] {
    [format!("{document}.save"), format!("{document}.previous.save")]
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, last_failure: None, problems: Vec::new(), left_alone: BTreeSet::new() }
    }

    /// `None` where storage is blocked. A newer version's file is set aside only at a first look:
    /// one that comes later is from a copy that is open now, and would write it again.
    pub fn lock(&mut self, is_first_look: bool) -> Option<Locked<'_>> {
        let lock = self.storage.lock();
        let names = self.storage.names().map_err(|cause| self.last_failure = Some(cause));
        let names = gather(names.ok()?);
        Some(Locked { store: self, names, is_first_look, _lock: lock })
    }

    /// For a document that no other copy writes.
    pub fn write_soon(&mut self, document: &str, payload: &str) -> Seal {
        let [file, backup] = file_names(document);
        let sealed = envelope::seal(payload);
        let seal = Seal::of(sealed.as_bytes());
        self.storage.write_soon(&file, &backup, sealed);
        seal
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }
}

impl Locked<'_> {
    pub fn documents(&self, prefix: &str) -> BTreeSet<String> {
        let stems = self.starting_with(prefix).filter_map(|name| name.strip_suffix(".save"));
        gather(stems.map(|stem| stem.trim_end_matches(".previous").to_owned()))
    }

    pub fn read<T>(&mut self, document: &str, seal: &mut Seal, parse: Parse<T>) -> Found<T> {
        let known = std::mem::take(seal);
        let mut found = Found::Nothing;
        let mut problem: Option<Problem> = None;
        for file in file_names(document) {
            let read = self.store.storage.read(&file).map_err(SaveError::Content);
            let Some(read) = read.transpose() else { continue };
            let opened = read.and_then(|bytes| {
                let opened = envelope::open(&bytes)?;
                let is_known = Seal::of(&bytes) == known;
                let value = if is_known { Found::Unchanged } else { Found::New(parse(opened)?) };
                Ok((value, Seal::of(&bytes)))
            });
            match opened {
                Ok(opened) => (found, *seal) = opened,
                Err(cause) => {
                    let set_aside_as = self.set_aside(&file, &cause);
                    if set_aside_as.is_none() {
                        found = Found::LeftAlone;
                    }
                    problem.get_or_insert(Problem { file, cause, set_aside_as, recovered: false });
                }
            }
            if !matches!(found, Found::Nothing) {
                break;
            }
        }
        if let Some(problem) = problem {
            self.report(Problem { recovered: *seal != Seal::default(), ..problem });
        }
        found
    }

    /// At a first look, the files that another version set aside and this one can read, with their names.
    pub fn salvage<T>(&mut self, prefix: &str, parse: Parse<T>) -> Vec<(String, T)> {
        let wanted = |name: &&String| self.is_first_look && name.contains(SET_ASIDE);
        let names: Vec<_> = self.starting_with(prefix).filter(wanted).cloned().collect();
        let read = |name: String| {
            let bytes = self.store.storage.read(&name).ok()??;
            Some((name, envelope::open(&bytes).and_then(parse).ok()?))
        };
        names.into_iter().filter_map(read).collect()
    }

    /// `None` if it was not stored.
    pub fn write(&mut self, document: &str, payload: &str) -> Option<Seal> {
        let [file, backup] = file_names(document);
        let sealed = envelope::seal(payload);
        let written = self.store.storage.write(&file, &backup, &sealed);
        written.map_err(|cause| self.store.last_failure = Some(cause)).ok()?;
        self.names.extend([file, backup]);
        Some(Seal::of(sealed.as_bytes()))
    }

    pub fn remove(&mut self, document: &str) {
        // The previous copy goes first, or a kill in between would bring it back.
        file_names(document).iter().rev().for_each(|file| self.remove_file(file));
    }

    pub fn remove_file(&mut self, file: &str) {
        if self.names.remove(file) {
            self.store.storage.remove(file);
        }
    }

    fn starting_with(&self, prefix: &str) -> impl Iterator<Item = &String> {
        self.names.iter().filter(move |name| name.starts_with(prefix))
    }

    fn set_aside(&mut self, file: &str, cause: &SaveError) -> Option<String> {
        if matches!(cause, SaveError::Newer(_) | SaveError::NewerRules) && !self.is_first_look {
            return None;
        }
        let mut names = (1..1_000).map(|copy| format!("{file}{SET_ASIDE}{copy}"));
        let free = names.find(|name| !self.names.contains(name))?;
        self.store.storage.rename(file, &free).ok()?;
        self.names.insert(free.clone());
        Some(free)
    }

    fn report(&mut self, problem: Problem) {
        if problem.set_aside_as.is_some() || self.store.left_alone.insert(problem.file.clone()) {
            self.store.problems.push(problem);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Memory;

    fn load(store: &mut Store, is_first_look: bool) -> Option<String> {
        let text: Parse<String> = |opened| Ok(opened.payload.to_owned());
        match store.lock(is_first_look)?.read("run", &mut Seal::default(), text) {
            Found::New(text) => Some(text),
            _ => None,
        }
    }

    #[test]
    fn a_damaged_save_is_set_aside_and_the_previous_one_opens() {
        let mut disk = Memory::default();
        let mut store = Store::new(Box::new(disk.clone()));
        store.write_soon("run", "first");
        disk.write("run.save", "run.previous.save", "pocket-arcade 1 6 0\nsec").unwrap();

        assert_eq!(load(&mut store, true).as_deref(), Some("first"));
        let set_aside_as = Some("run.save.unreadable-1".into());
        let cause = SaveError::WrongLength;
        let problem = Problem { file: "run.save".into(), cause, set_aside_as, recovered: true };
        assert_eq!(store.take_problems(), [problem]);
        store.write_soon("run", "third");
        assert!(disk.read("run.save.unreadable-1").unwrap().unwrap().ends_with(b"sec"));
    }

    #[test]
    fn a_newer_save_is_never_overwritten() {
        let mut disk = Memory::default();
        let mut store = Store::new(Box::new(disk.clone()));
        for copy in ["a", "b"] {
            disk.put("run.save", format!("pocket-arcade 9 ?\n{copy}"));
            assert_eq!(load(&mut store, true), None);
            assert_eq!(store.take_problems()[0].cause, SaveError::Newer(9));
        }
        assert!(disk.read("run.save.unreadable-1").unwrap().unwrap().ends_with(b"a"));
        assert!(disk.read("run.save.unreadable-2").unwrap().unwrap().ends_with(b"b"));
    }

    #[test]
    fn what_a_newer_version_saves_meanwhile_is_left_alone_and_reported_once() {
        let mut disk = Memory::default();
        let mut store = Store::new(Box::new(disk.clone()));
        disk.put("run.save", "pocket-arcade 9 ?\n");
        assert_eq!([load(&mut store, false), load(&mut store, false)], [None, None]);
        assert_eq!(store.take_problems().len(), 1);
        assert_eq!(disk.names().unwrap(), ["run.save"]);
    }

    #[test]
    fn a_removed_run_does_not_come_back_from_its_previous_copy() {
        let mut store = Store::new(Box::new(Memory::default()));
        store.write_soon("run", "first");
        store.write_soon("run", "second");
        store.lock(true).unwrap().remove("run");
        assert_eq!(load(&mut store, true), None);
    }
}
