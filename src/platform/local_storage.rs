//! Saves in the browser's `localStorage`, through `assets/web/storage.js`.

use std::any::Any;
use std::path::PathBuf;

use super::storage::Storage;
use super::system::call;

struct LocalStorage {
    is_lasting: bool,
}

fn storage(service: &str, arguments: &[&str], text: &str) -> Result<Option<Vec<u8>>, String> {
    call("storage", &serde_json::json!([service, arguments]).to_string(), text.as_bytes())
}

fn ask(service: &str) -> Result<String, String> {
    Ok(String::from_utf8_lossy(&storage(service, &[], "")?.unwrap_or_default()).into_owned())
}

impl Storage for LocalStorage {
    /// A page cannot wait for a lock. A tab whose write is crossed by another's hears of it, and writes again.
    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(())
    }

    fn names(&mut self) -> Result<Vec<String>, String> {
        Ok(ask("names")?.lines().map(str::to_owned).collect())
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        storage("read", &[name], "")
    }

    fn write(&mut self, name: &str, backup: &str, text: &str) -> Result<(), String> {
        storage("write", &[name, backup], text).map(drop)
    }

    fn write_soon(&mut self, name: &str, backup: &str, text: String) {
        if self.write(name, backup, &text).is_err() {
            ask("raiseNews").ok();
        }
    }

    fn remove(&mut self, name: &str) {
        storage("remove", &[name], "").ok();
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        storage("rename", &[from, to], "").map(drop)
    }

    fn take_news(&mut self) -> bool {
        ask("takeNews").as_deref() == Ok("true")
    }

    fn fresh_id(&mut self) -> u64 {
        ask("freshId").ok().and_then(|id| id.parse().ok()).expect("the page gives a number")
    }

    fn is_lasting(&self) -> bool {
        self.is_lasting
    }

    fn move_out(&mut self, export: &str) {
        storage("moveOut", &[], export).ok();
    }
}

pub fn open_storage(_folder: Option<PathBuf>) -> Box<dyn Storage> {
    Box::new(LocalStorage { is_lasting: ask("isLasting").as_deref() == Ok("true") })
}
