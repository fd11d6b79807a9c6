//! Everything that a player has, as one file that can be carried to another device and merged there.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::library::GameSaves;
use super::settings::{self, SettingsFile};
use super::store::{Problem, Store};
use crate::engine::envelope::{self, Opened, SaveError};
use crate::engine::gather;
use crate::games;
use crate::platform::Memory;

pub const MAX_ARCHIVE_BYTES: usize = 8 << 20;
/// Far more than a player has: merging takes time by the square of it.
const MAX_DOCUMENTS: usize = 200;

/// An export's payload.
#[derive(Serialize, Deserialize)]
struct Export {
    /// Each document's payload by its name, so that the migrations of storage serve here too.
    documents: BTreeMap<String, String>,
}

/// What an import would add to one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub game: &'static str,
    /// New here, or played further.
    pub runs: usize,
    /// Unfinished here, but finished or given up there.
    pub ended_runs: usize,
    pub records: usize,
    pub stages: usize,
    pub has_progress: bool,
}

impl Gains {
    pub fn is_empty(&self) -> bool {
        *self == Self { game: self.game, ..Self::default() }
    }
}

/// The settings and every game's saves.
pub struct Progress {
    pub settings: SettingsFile,
    pub games: Vec<Box<dyn GameSaves>>,
}

impl Progress {
    pub fn load(store: &mut Store, unix_seconds: u64) -> Self {
        let mut progress = Self { settings: SettingsFile::default(), games: games::all() };
        progress.sync(store, unix_seconds);
        progress
    }

    /// Gives whether all of it is stored.
    pub fn sync(&mut self, store: &mut Store, unix_seconds: u64) -> bool {
        self.settings.sync(store);
        self.games.iter_mut().for_each(|game| game.sync(store, unix_seconds));
        self.settings.is_stored() && self.games.iter().all(|game| game.is_stored())
    }
}

pub fn export<'a>(
    settings: &SettingsFile,
    games: impl Iterator<Item = &'a dyn GameSaves>,
) -> String {
    let mut documents: BTreeMap<_, _> = gather(games.flat_map(|game| game.documents()));
    documents.insert(settings::DOCUMENT.into(), settings.payload());
    envelope::seal(&serde_json::to_string(&Export { documents }).expect("it is all text"))
}

/// An export or a single save, read whole and not yet merged.
pub struct Archive {
    pub progress: Progress,
    /// The game and the sitting of the run, if the file is a run's own save.
    pub single_run: Option<(&'static str, u64)>,
}

impl Archive {
    /// `name` is the file's, which is all that tells whose records a single save holds.
    pub fn read(name: &str, bytes: &[u8], unix_seconds: u64) -> Result<Self, SaveError> {
        if bytes.len() > MAX_ARCHIVE_BYTES {
            return Err(SaveError::TooLarge(MAX_ARCHIVE_BYTES));
        }
        let text = envelope::as_sent(bytes);
        let opened = envelope::open(text.as_bytes())?;
        let mut files = Memory::default();
        let documents = documents(name, opened)?;
        let is_single = documents.len() == 1;
        for (document, payload) in documents {
            files.put(&format!("{document}.save"), envelope::seal_as(opened.format, &payload));
        }
        let mut store = Store::new(Box::new(files));
        let progress = Progress::load(&mut store, unix_seconds);
        let mut runs = progress.games.iter().filter_map(|it| Some((it.game(), it.last_sitting()?)));
        let single_run = runs.next().filter(|_| is_single);
        match store.take_problems().into_iter().next() {
            Some(Problem { cause, .. }) => Err(cause),
            None => Ok(Self { progress, single_run }),
        }
    }

    pub fn gains(&self, own: &dyn GameSaves) -> Gains {
        let theirs = self.progress.games.iter().find(|theirs| theirs.game() == own.game());
        theirs.map(|theirs| own.gains_from(&**theirs)).unwrap_or_default()
    }

    pub fn merge_into(&self, own: &mut dyn GameSaves) {
        self.progress.games.iter().for_each(|theirs| own.merge(&**theirs));
    }
}

fn documents(name: &str, opened: Opened) -> Result<BTreeMap<String, String>, SaveError> {
    let head: Value = opened.payload.lines().next().unwrap_or_default().parse()?;
    let single = |document: String| Ok(gather([(document, opened.payload.to_owned())]));
    if head.get("documents").is_some() {
        let Export { documents } = serde_json::from_value(head)?;
        let is_few = documents.len() <= MAX_DOCUMENTS;
        let crowded = || SaveError::Content(format!("it has over {MAX_DOCUMENTS} documents"));
        return is_few.then_some(documents).ok_or_else(crowded);
    }
    let games = games::all::<Box<dyn GameSaves>>();
    if let Some(saves) = games.iter().find(|saves| head["game"] == saves.game()) {
        return single(format!("{}-run", saves.game()));
    }
    let of_game = |game| ["records", "profile", "shelf"].map(|kind| format!("{game}-{kind}"));
    let known = games.iter().flat_map(|saves| of_game(saves.game()));
    let named = known.chain([settings::DOCUMENT.into()]).find(|document| name.contains(document));
    single(named.ok_or(SaveError::Content("its name does not say what it holds".into()))?)
}
