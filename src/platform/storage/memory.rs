//! Storage in memory: for scenes, for reading an export, and for tests.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Storage;

thread_local! {
    static LAST_ID: Cell<u64> = const { Cell::new(0) };
}

/// Its clones share their files, as copies of the arcade share a folder.
#[derive(Clone, Default)]
pub struct Memory {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    changes: Rc<Cell<u64>>,
    changes_heard: u64,
}

impl Memory {
    pub fn put(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(name.to_owned(), bytes.into());
        self.note_change();
    }

    /// What it holds now, in storage that the original never hears of.
    pub fn copy_of(storage: &mut dyn Storage) -> Result<Self, String> {
        let _lock = storage.lock();
        let mut copy = Self::default();
        for name in storage.names()? {
            if let Some(bytes) = storage.read(&name).map_err(|cause| format!("{name}: {cause}"))? {
                copy.put(&name, bytes);
            }
        }
        Ok(copy)
    }

    fn note_change(&mut self) {
        self.changes.update(|count| count + 1);
        self.changes_heard += 1;
    }
}

impl Storage for Memory {
    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(())
    }

    fn names(&mut self) -> Result<Vec<String>, String> {
        Ok(self.files.borrow().keys().cloned().collect())
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, backup: &str, text: &str) -> Result<(), String> {
        self.write_soon(name, backup, text.to_owned());
        Ok(())
    }

    fn write_soon(&mut self, name: &str, backup: &str, text: String) {
        self.rename(name, backup).ok();
        self.put(name, text);
    }

    fn remove(&mut self, name: &str) {
        self.files.borrow_mut().remove(name);
        self.note_change();
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let bytes = self.files.borrow_mut().remove(from).ok_or("no such file")?;
        self.put(to, bytes);
        Ok(())
    }

    fn take_news(&mut self) -> bool {
        std::mem::replace(&mut self.changes_heard, self.changes.get()) != self.changes.get()
    }

    fn fresh_id(&mut self) -> u64 {
        LAST_ID.set(LAST_ID.get() + 1);
        LAST_ID.get()
    }
}
