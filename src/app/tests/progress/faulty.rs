//! Storage that fails, hears late of other copies, or belongs to a copy that is killed between two operations.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::platform::{Memory, Storage};

#[derive(Default)]
pub struct Faults {
    /// Writes fail to the files whose names hold this.
    pub full_for: Cell<Option<&'static str>>,
    pub is_deaf: Cell<bool>,
    /// After this many more changes to files, the copy is dead and changes nothing.
    pub changes_left: Cell<Option<u32>>,
    pub is_dead: Cell<bool>,
    has_failed: Cell<bool>,
}

#[derive(Clone)]
pub struct Faulty {
    disk: Rc<RefCell<Memory>>,
    pub faults: Rc<Faults>,
}

impl Faulty {
    pub fn over(disk: &Memory) -> Self {
        Self { disk: Rc::new(disk.clone().into()), faults: Rc::default() }
    }

    fn lives(&self) -> bool {
        let Faults { changes_left, is_dead, .. } = &*self.faults;
        is_dead.set(is_dead.get() || changes_left.get() == Some(0));
        changes_left.update(|left| left.map(|left| left.saturating_sub(1)));
        !is_dead.get()
    }
}

impl Storage for Faulty {
    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(())
    }

    fn names(&mut self) -> Result<Vec<String>, String> {
        self.disk.borrow_mut().names()
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.disk.borrow_mut().read(name)
    }

    fn write(&mut self, name: &str, backup: &str, text: &str) -> Result<(), String> {
        if self.faults.full_for.get().is_some_and(|part| name.contains(part)) {
            self.faults.has_failed.set(true);
            return Err("no space".into());
        }
        self.rename(name, backup).ok();
        self.lives().then(|| self.disk.borrow_mut().put(name, text)).ok_or("killed".into())
    }

    fn write_soon(&mut self, name: &str, backup: &str, text: String) {
        self.write(name, backup, &text).ok();
    }

    fn remove(&mut self, name: &str) {
        if self.lives() {
            self.disk.borrow_mut().remove(name);
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        if self.lives() { self.disk.borrow_mut().rename(from, to) } else { Err("killed".into()) }
    }

    fn take_news(&mut self) -> bool {
        let has_heard = !self.faults.is_deaf.get() && self.disk.borrow_mut().take_news();
        self.faults.has_failed.take() || has_heard
    }

    fn fresh_id(&mut self) -> u64 {
        self.disk.borrow_mut().fresh_id()
    }
}
