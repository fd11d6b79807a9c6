//! Storage in a folder. A thread writes the autosaves, so that a frame never waits for them, and watches for other copies.

use std::any::Any;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use super::storage::Storage;
use crate::engine::envelope;

/// Sooner than a player can change windows and act.
const WATCH_EVERY: Duration = Duration::from_millis(250);
const RETRY_AFTER: Duration = Duration::from_secs(3);
/// A phone runs one copy of an app, and must be left to sleep.
const HAS_OTHER_COPIES: bool = cfg!(desktop);

type Job = Box<dyn FnOnce(&Place) + Send>;
/// Each save's size and time of change.
type Stamps = BTreeMap<String, (u64, Option<SystemTime>)>;

pub struct Folder {
    place: Arc<Place>,
    jobs: Sender<Job>,
}

/// What the frame and the thread share.
struct Place {
    path: PathBuf,
    /// As this copy last saw or left them.
    stamps: Mutex<Stamps>,
    retry_at: Mutex<Option<Instant>>,
    has_news: AtomicBool,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        let stamps = Mutex::new(stamps_in(&path).unwrap_or_default());
        let place =
            Arc::new(Place { path, stamps, retry_at: Mutex::default(), has_news: false.into() });
        let (jobs, queue) = mpsc::channel();
        let served = place.clone();
        std::thread::spawn(move || served.serve(&queue));
        Self { place, jobs }
    }

    fn later(&self, job: impl FnOnce(&Place) + Send + 'static) {
        self.jobs.send(Box::new(job)).expect("the writer lives as long as its folder");
    }

    fn finish_writes(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.later(move |_| drop(done));
        wait.recv().ok();
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.finish_writes();
    }
}

fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stamp_of(path: &Path) -> Option<(u64, Option<SystemTime>)> {
    fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok()))
}

fn stamps_in(folder: &Path) -> io::Result<Stamps> {
    let stamped = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_save = name.contains(".save") && !name.ends_with(".new");
        Some((name, is_save.then(|| stamp_of(&entry.path()))??))
    };
    match folder.read_dir() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Stamps::new()),
        entries => Ok(entries?.flatten().filter_map(stamped).collect()),
    }
}

impl Place {
    fn serve(&self, queue: &Receiver<Job>) {
        loop {
            let is_watchful = HAS_OTHER_COPIES || held(&self.retry_at).is_some();
            match queue.recv_timeout(if is_watchful { WATCH_EVERY } else { Duration::MAX }) {
                Ok(job) => job(self),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            let is_due = held(&self.retry_at).take_if(|at| *at <= Instant::now()).is_some();
            if HAS_OTHER_COPIES && self.has_changed() || is_due {
                self.raise_news();
            }
        }
    }

    fn has_changed(&self) -> bool {
        let mut seen = held(&self.stamps);
        let now = stamps_in(&self.path).unwrap_or_default();
        std::mem::replace(&mut *seen, now) != *seen
    }

    fn raise_news(&self) {
        self.has_news.store(true, Ordering::Release);
        super::system::wake();
    }

    /// Held until the file is dropped, or its process ends. A folder that cannot lock is still worth saving to.
    fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.path).ok()?;
        File::create(self.path.join(".changing")).ok().filter(|file| file.lock().is_ok())
    }

    /// Changes these files without taking that for another copy's doing.
    fn change(&self, names: &[&str], act: impl FnOnce() -> io::Result<()>) -> Result<(), String> {
        let mut seen = held(&self.stamps);
        let result = act();
        for &name in names {
            seen.remove(name);
            seen.extend(stamp_of(&self.path.join(name)).map(|stamp| (name.to_owned(), stamp)));
        }
        result.map_err(|error| format!("{}: {error}", self.path.join(names[0]).display()))
    }

    /// Whenever this is cut off, `name` or else `backup` holds a whole file.
    fn replace(&self, name: &str, backup: &str, text: &str) -> Result<(), String> {
        let target = self.path.join(name);
        let sibling = self.path.join(format!("{name}.new"));
        self.change(&[name, backup], || {
            let mut file = File::create(&sibling)?;
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            if target.exists() {
                fs::rename(&target, self.path.join(backup))?;
            }
            fs::rename(sibling, target)
        })
    }

    /// A save's removal must not reach the disk before the renaming of the save that replaces it.
    fn settle(&self) {
        File::open(&self.path).and_then(|folder| folder.sync_all()).ok();
    }
}

impl Storage for Folder {
    fn lock(&mut self) -> Box<dyn Any> {
        self.finish_writes();
        Box::new(self.place.lock())
    }

    fn names(&mut self) -> Result<Vec<String>, String> {
        let stamps = stamps_in(&self.place.path);
        let stamps = stamps.map_err(|error| format!("{}: {error}", self.place.path.display()))?;
        Ok(stamps.into_keys().collect())
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        match super::read_start(&self.place.path.join(name), envelope::MAX_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| error.to_string()),
        }
    }

    fn write(&mut self, name: &str, backup: &str, text: &str) -> Result<(), String> {
        self.place.replace(name, backup, text).inspect_err(|_| {
            self.later(|place| *held(&place.retry_at) = Some(Instant::now() + RETRY_AFTER));
        })
    }

    fn write_soon(&mut self, name: &str, backup: &str, text: String) {
        let [name, backup] = [name, backup].map(str::to_owned);
        self.later(move |place| {
            let _lock = place.lock();
            if place.replace(&name, &backup, &text).is_err() {
                place.raise_news();
            }
        });
    }

    fn remove(&mut self, name: &str) {
        let path = &self.place.path;
        self.place.settle();
        fs::remove_file(path.join(format!("{name}.new"))).ok();
        self.place.change(&[name], || fs::remove_file(path.join(name))).ok();
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let path = &self.place.path;
        self.place.change(&[from, to], || fs::rename(path.join(from), path.join(to)))
    }

    fn take_news(&mut self) -> bool {
        self.place.has_news.swap(false, Ordering::Acquire)
    }

    fn fresh_id(&mut self) -> u64 {
        RandomState::new().hash_one(SystemTime::now())
    }
}
