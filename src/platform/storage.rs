//! Where saves are kept: named blobs, each with its previous copy beside it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub trait Storage {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Replaces `name` as a whole and keeps what it held as `backup`. It may finish later, but in order.
    fn write(&mut self, name: &str, backup: &str, text: String);

    fn remove(&mut self, name: &str);

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String>;

    /// Why the last write that finished failed, if it did.
    fn failure(&self) -> Option<String>;

    /// Runs `change` while no other copy of the arcade is in such a call.
    fn exclusively(&mut self, change: &mut dyn FnMut(&mut dyn Storage));
}

/// Storage that lasts as long as any of its clones, for screenshots and tests.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Memory {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, backup: &str, text: String) {
        let mut files = self.0.borrow_mut();
        if let Some(old) = files.insert(name.to_owned(), text.into_bytes()) {
            files.insert(backup.to_owned(), old);
        }
    }

    fn remove(&mut self, name: &str) {
        self.0.borrow_mut().remove(name);
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let mut files = self.0.borrow_mut();
        let bytes = files.remove(from).ok_or("no such file")?;
        files.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn failure(&self) -> Option<String> {
        None
    }

    fn exclusively(&mut self, change: &mut dyn FnMut(&mut dyn Storage)) {
        change(self);
    }
}
