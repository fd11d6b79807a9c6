//! Storage in a folder. A thread does the writing, so that a frame never waits for the disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use super::storage::Storage;
use crate::engine::envelope;

type Job = Box<dyn FnOnce() + Send>;

pub struct Folder {
    path: PathBuf,
    jobs: Sender<Job>,
    failure: Arc<Mutex<Option<String>>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        std::thread::spawn(move || queue.into_iter().for_each(|job| job()));
        Self { path, jobs, failure: Arc::default() }
    }

    fn later(&self, job: impl FnOnce() + Send + 'static) {
        self.jobs.send(Box::new(job)).expect("the writer lives as long as its folder");
    }

    fn finish_writes(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.later(move || drop(done));
        wait.recv().ok();
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.finish_writes();
    }
}

/// Held until the file is dropped, or its process ends.
fn lock(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(name))?;
    // Some network folders cannot lock, and are still worth saving to.
    file.lock().ok();
    Ok(file)
}

/// Whenever this is cut off, `name` or else `backup` holds a whole file.
fn replace(folder: &Path, name: &str, backup: &str, text: &str) -> io::Result<()> {
    let _writing = lock(folder, ".writing")?;
    let (target, sibling) = (folder.join(name), folder.join(format!("{name}.new")));
    let mut file = File::create(&sibling)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    if target.exists() {
        fs::rename(&target, folder.join(backup))?;
    }
    fs::rename(sibling, target)
}

impl Storage for Folder {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        use io::ErrorKind::{NotADirectory, NotFound};
        self.finish_writes();
        match super::read_file(&self.path.join(name), envelope::MAX_BYTES) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            read => read.map(Some).map_err(|error| error.to_string()),
        }
    }

    fn write(&mut self, name: &str, backup: &str, text: String) {
        let (folder, failure) = (self.path.clone(), self.failure.clone());
        let (name, backup) = (name.to_owned(), backup.to_owned());
        self.later(move || {
            let error = replace(&folder, &name, &backup, &text).err();
            if let Ok(mut failure) = failure.lock() {
                *failure = error.map(|error| format!("{}: {error}", folder.join(name).display()));
            }
        });
    }

    fn remove(&mut self, name: &str) {
        let path = self.path.join(name);
        self.later(move || drop(fs::remove_file(path)));
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        self.finish_writes();
        fs::rename(self.path.join(from), self.path.join(to)).map_err(|error| error.to_string())
    }

    fn failure(&self) -> Option<String> {
        self.failure.lock().ok()?.clone()
    }

    fn exclusively(&mut self, change: &mut dyn FnMut(&mut dyn Storage)) {
        let _changing = lock(&self.path, ".changing");
        change(self);
        self.finish_writes();
    }
}
