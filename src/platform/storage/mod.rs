//! Where saves are kept: named texts, each with its previous copy beside it. Other copies of the arcade share them.

mod memory;

use std::any::Any;

pub use memory::Memory;

pub trait Storage {
    /// Waits for this copy's writes. Where the system allows it, no other copy writes until the result is dropped.
    fn lock(&mut self) -> Box<dyn Any>;

    fn names(&mut self) -> Result<Vec<String>, String>;

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Replaces `name` as a whole and keeps what it held as `backup`. A failure is news a few seconds later.
    fn write(&mut self, name: &str, backup: &str, text: &str) -> Result<(), String>;

    /// Like `write`, with no wait for the disk. A failure is news at once.
    fn write_soon(&mut self, name: &str, backup: &str, text: String);

    fn remove(&mut self, name: &str);

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String>;

    /// Whether another copy has changed anything, or a write should be tried again. News draws a frame.
    fn take_news(&mut self) -> bool;

    /// A number that no other copy of the arcade is given.
    fn fresh_id(&mut self) -> u64;

    /// False where the browser forgets it all when it closes.
    fn is_lasting(&self) -> bool {
        true
    }

    /// Offers the arcade in a place where storage lasts, and hands it this export.
    fn move_out(&mut self, _export: &str) {}
}
