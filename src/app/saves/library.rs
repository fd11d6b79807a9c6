//! All that is kept of one game: its runs, its records and its profile.

use std::any::Any;

use serde_json::{Value, json};

use super::archive::Gains;
use super::document::Document;
use super::format_1;
use super::records::Records;
use super::run_files::RunFiles;
use super::saved_run::{self, SavedRun};
use super::store::{self, Found, Locked, Parse, Seal, Store};
use super::waiting_run::{Stored, WaitingRun};
use crate::engine::{Ended, Game, Lack, Lineage, Merge, Record};
use crate::kit::career::{Career, Profile};
use crate::kit::{ForEachGame, ProfileOf, View};

/// A [`Library`] with its game's type erased.
pub trait GameSaves: Any {
    fn game(&self) -> &'static str;
    /// Takes in what storage holds, and writes what it lacks.
    fn sync(&mut self, store: &mut Store, unix_seconds: u64);
    /// Whether storage holds all that this copy knows.
    fn is_stored(&self) -> bool;
    /// Each document's name and payload.
    fn documents(&self) -> Vec<(String, String)>;
    /// What [`GameSaves::merge`] would do.
    fn gains_from(&self, other: &dyn GameSaves) -> Gains;
    /// Does nothing if `other` is another game's.
    fn merge(&mut self, other: &dyn GameSaves);
    /// The latest sitting of the run that was played last.
    fn last_sitting(&self) -> Option<u64>;
    /// What `saves list` prints.
    fn describe(&self) -> Value;
}

pub struct Library<V: View> {
    /// The one played last comes first.
    runs: Vec<SavedRun<V::Game>>,
    waiting: Vec<WaitingRun>,
    records: Document<Records>,
    profile: Document<ProfileOf<V>>,
    files: RunFiles,
    has_looked: bool,
    /// How many records there were when the profile last went through them.
    recalled: usize,
    is_stored: bool,
    has_other_records: bool,
}

impl<V: View> Default for Library<V> {
    fn default() -> Self {
        let records: Parse<Records> = |opened| match opened.format {
            1 => format_1::records::<V::Game>(opened.payload),
            _ => Ok(serde_json::from_str(opened.payload)?),
        };
        let profile: Parse<ProfileOf<V>> = |opened| Ok(serde_json::from_str(opened.payload)?);
        Self {
            runs: Vec::new(),
            waiting: Vec::new(),
            records: Document::new(format!("{}-records", V::Game::ID), records),
            profile: Document::new(format!("{}-profile", V::Game::ID), profile),
            files: RunFiles::default(),
            has_looked: false,
            recalled: 0,
            is_stored: true,
            has_other_records: false,
        }
    }
}

impl ForEachGame for Box<dyn GameSaves> {
    fn of<V: View>() -> Self {
        Box::new(Library::<V>::default())
    }
}

impl<V: View> Library<V> {
    pub fn runs(&self) -> &[SavedRun<V::Game>] {
        &self.runs
    }

    /// The runs that need a pack which is not in use.
    pub fn waiting(&self) -> &[WaitingRun] {
        &self.waiting
    }

    /// Packs have come or gone, so some runs can go on and others must wait. No file changes.
    pub fn follow_packs(&mut self, unix_seconds: u64) {
        for waiting in std::mem::take(&mut self.waiting) {
            match waiting.ready() {
                Some(saved) => self.absorb(saved, unix_seconds),
                None => self.waiting.push(waiting),
            }
        }
        let lacks = |saved: &SavedRun<V::Game>| Lack::of::<V::Game>(saved.run.setup()).is_some();
        self.waiting.extend(self.runs.iter().filter(|it| lacks(it)).map(WaitingRun::of));
        self.runs.retain(|saved| !lacks(saved));
    }

    pub fn records(&self) -> &[Record] {
        &self.records.value.list
    }

    /// The records, if they may have changed since the last call.
    pub fn take_records(&mut self) -> Option<Vec<Record>> {
        std::mem::take(&mut self.has_other_records).then(|| self.records().to_vec())
    }

    pub fn ended(&self) -> &Ended {
        &self.records.value.ended
    }

    pub fn profile(&self) -> &ProfileOf<V> {
        &self.profile.value
    }

    /// Now, or just after the last thing known if the clock has gone back.
    pub fn next_millis(&self, unix_seconds: u64) -> u64 {
        let last_played = self.runs.first().map_or(0, |saved| saved.lineage.unix_millis);
        let last_known = last_played.max(self.ended().last_millis());
        last_known.saturating_add(1).max(unix_seconds * 1_000)
    }

    /// Stores the choices that a game's screens have made.
    pub fn keep_profile(&mut self, profile: &ProfileOf<V>, store: &mut Store, unix_seconds: u64) {
        let before = self.profile.value.clone();
        self.profile.value.merge(profile);
        if self.profile.value != before {
            self.sync(store, unix_seconds);
        }
    }

    pub fn keep_record(&mut self, record: Record, store: &mut Store, unix_seconds: u64) {
        self.records.value.add([record]);
        self.sync(store, unix_seconds);
    }

    /// Stores the player's own run as it now stands, with what it has earned.
    pub fn keep_run(&mut self, saved: SavedRun<V::Game>, store: &mut Store, unix_seconds: u64) {
        let is_over = saved.is_over();
        let sitting = saved.lineage.latest;
        self.absorb(saved, unix_seconds);
        let is_routine = self.is_stored && self.profile.is_stored() && !is_over;
        let saved = self.runs.iter().find(|saved| saved.lineage.latest == sitting);
        if !(is_routine && saved.is_some_and(|saved| self.files.write_again(store, saved))) {
            self.sync(store, unix_seconds);
        }
    }

    /// Is done with a run. One that is given up has its score recorded.
    pub fn end_run(&mut self, lineage: &Lineage, store: &mut Store, unix_seconds: u64) {
        match self.runs.iter().find(|saved| saved.lineage == *lineage) {
            Some(saved) if saved.run.game().score() > 0 => {
                record::<V>(&mut self.records.value, saved, unix_seconds);
            }
            None if self.waiting.iter().all(|waiting| waiting.lineage != *lineage) => return,
            _ => {}
        }
        let unix_millis = self.next_millis(unix_seconds);
        self.records.value.ended.add(lineage, unix_millis);
        self.sync(store, unix_seconds);
    }

    /// A run that has ended earns again, since the copy that ended it may not have stored its profile.
    fn absorb(&mut self, saved: SavedRun<V::Game>, unix_seconds: u64) {
        V::Game::earn(&mut self.profile.value, &saved.run, saved.lineage.unix_millis);
        if saved.is_over() {
            record::<V>(&mut self.records.value, &saved, unix_seconds);
        }
        self.add_run(saved);
    }

    fn add_run(&mut self, saved: SavedRun<V::Game>) {
        if self.make_room_for(&saved.lineage) {
            let place = self.runs.partition_point(|known| known.lineage > saved.lineage);
            self.runs.insert(place, saved);
        }
    }

    fn add_waiting(&mut self, waiting: WaitingRun) {
        if self.make_room_for(&waiting.lineage) {
            self.waiting.push(waiting);
        }
    }

    /// Drops the runs that this one went on from. Gives false if it is not news.
    fn make_room_for(&mut self, lineage: &Lineage) -> bool {
        let is_news = !self.covers(lineage);
        if is_news {
            self.runs.retain(|known| !lineage.covers(&known.lineage));
            self.waiting.retain(|known| !lineage.covers(&known.lineage));
        }
        is_news
    }

    fn lineages(&self) -> impl Iterator<Item = &Lineage> {
        self.runs.iter().map(|it| &it.lineage).chain(self.waiting.iter().map(|it| &it.lineage))
    }

    fn covers(&self, lineage: &Lineage) -> bool {
        self.lineages().any(|known| known.covers(lineage))
    }

    /// How many of its unfinished runs `other` lacks.
    fn runs_beyond(&self, other: &Self) -> usize {
        let unfinished = self.runs.iter().filter(|it| !it.is_over()).map(|it| &it.lineage);
        let all = unfinished.chain(self.waiting.iter().map(|it| &it.lineage));
        all.filter(|lineage| !other.covers(lineage)).count()
    }

    fn drop_ended_runs(&mut self) {
        self.waiting.retain(|waiting| !self.records.value.ended.covers(&waiting.lineage));
        self.runs.retain(|saved| !self.records.value.ended.covers(&saved.lineage));
    }

    fn recall_records(&mut self) {
        let list = &self.records.value.list;
        if std::mem::replace(&mut self.recalled, list.len()) != list.len() {
            let own = list.iter().filter(|record| record.friend.is_none());
            own.for_each(|record| self.profile.value.recall(record));
        }
    }

    /// Takes in the texts that format 1 kept for a profile, and any run that it set aside. Gives their files.
    fn absorb_leftovers(&mut self, store: &mut Locked, unix_seconds: u64) -> Vec<String> {
        let mut files = Vec::new();
        let old_profile = format!("{}-shelf", V::Game::ID);
        let parse: Parse<ProfileOf<V>> =
            |opened| Ok(Profile::from_format_1(&serde_json::from_str(opened.payload)?));
        if let Found::New(profile) = store.read(&old_profile, &mut Seal::default(), parse) {
            self.profile.value.merge(&profile);
            files.extend(store::file_names(&old_profile).into_iter().rev());
        }
        for (file, saved) in store.salvage(&saved_run::prefix::<V::Game>(), SavedRun::parse) {
            self.absorb(saved, unix_seconds);
            files.push(file);
        }
        files
    }

    fn of(other: &dyn GameSaves) -> Option<&Self> {
        (other as &dyn Any).downcast_ref()
    }
}

fn record<V: View>(records: &mut Records, saved: &SavedRun<V::Game>, unix_seconds: u64) {
    let Some(record) = saved.record(unix_seconds) else { return };
    // Format 1 may have recorded it already, under a checksum that the same state no longer has.
    let is_recorded = saved.lineage.unix_millis == 0
        && records.list.iter().any(|known| known.friend.is_none() && known.ends_like(&record));
    if !is_recorded {
        records.add([Record { detail: V::detail(saved.run.game()), ..record }]);
    }
}

impl<V: View> GameSaves for Library<V> {
    fn game(&self) -> &'static str {
        V::Game::ID
    }

    fn sync(&mut self, store: &mut Store, unix_seconds: u64) {
        self.has_other_records = true;
        self.is_stored = false;
        let Some(mut store) = store.lock(!self.has_looked) else { return self.drop_ended_runs() };
        self.has_looked = true;
        // The runs earn on top of what is stored, so that looking at them changes nothing.
        self.profile.sync(&mut store);
        self.records.sync(&mut store);
        self.recall_records();
        let leftovers = self.absorb_leftovers(&mut store, unix_seconds);
        for stored in self.files.read(&mut store) {
            match stored {
                Stored::Ready(saved) => self.absorb(saved, unix_seconds),
                Stored::Waiting(waiting) => self.add_waiting(waiting),
            }
        }
        self.profile.sync(&mut store);
        self.records.sync(&mut store);
        self.drop_ended_runs();
        for saved in &self.runs {
            if !self.files.holds(&saved.lineage) {
                self.files.write::<V::Game>(&mut store, &saved.lineage, &saved.payload());
            }
        }
        for WaitingRun { lineage, payload, .. } in &self.waiting {
            if !self.files.holds(lineage) {
                self.files.write::<V::Game>(&mut store, lineage, payload);
            }
        }
        let has_documents = self.profile.is_stored() && self.records.is_stored();
        // Until then, an ended run's file is all that storage has of its record and its earnings.
        self.files.tidy(&mut store, Some(&self.records.value.ended).filter(|_| has_documents));
        self.is_stored = has_documents && self.lineages().all(|lineage| self.files.holds(lineage));
        if self.is_stored {
            leftovers.iter().for_each(|file| store.remove_file(file));
        }
    }

    fn is_stored(&self) -> bool {
        self.is_stored
    }

    fn documents(&self) -> Vec<(String, String)> {
        let shared = [
            (self.records.name.clone(), self.records.payload()),
            (self.profile.name.clone(), self.profile.payload()),
        ];
        let as_it_is =
            |it: &WaitingRun| (saved_run::document::<V::Game>(&it.lineage), it.payload.clone());
        let runs = self.runs.iter().map(|saved| (saved.document(), saved.payload()));
        runs.chain(self.waiting.iter().map(as_it_is)).chain(shared).collect()
    }

    fn gains_from(&self, other: &dyn GameSaves) -> Gains {
        let mut merged = Self::default();
        merged.merge(self);
        merged.merge(other);
        let is_new = |record: &&Record| self.records().iter().all(|known| known.id != record.id);
        Gains {
            game: self.game(),
            runs: merged.runs_beyond(self),
            ended_runs: self.runs_beyond(&merged),
            records: merged.records().iter().filter(is_new).count(),
            stages: merged.profile().stage_count().saturating_sub(self.profile().stage_count()),
            has_progress: merged.profile() != self.profile(),
        }
    }

    fn merge(&mut self, other: &dyn GameSaves) {
        let Some(other) = Self::of(other) else { return };
        self.records.value.merge(&other.records.value);
        self.profile.value.merge(&other.profile.value);
        other.runs.iter().for_each(|saved| self.add_run(saved.clone()));
        other.waiting.iter().for_each(|waiting| self.add_waiting(waiting.clone()));
        self.drop_ended_runs();
    }

    fn last_sitting(&self) -> Option<u64> {
        self.lineages().next().map(|lineage| lineage.latest.id)
    }

    fn describe(&self) -> Value {
        let is_unrecorded =
            |saved: &&SavedRun<V::Game>| !saved.is_over() || saved.record(0).is_none();
        let runs = self.runs.iter().filter(is_unrecorded).map(|saved| {
            let document = self.files.document_of(&saved.lineage);
            json!({
                "score": saved.run.game().score(),
                "mode": saved.mode,
                "seed": saved.run.setup().seed,
                "file": document.map(|document| format!("{document}.save")),
            })
        });
        let waiting = self.waiting.iter().map(|WaitingRun { setup, lineage, .. }| {
            json!({
                "score": null,
                "needs": setup.pack_names(),
                "seed": setup.seed,
                "file": self.files.document_of(lineage).map(|document| format!("{document}.save")),
            })
        });
        let records = self.records().iter().map(|record| {
            json!({
                "board": record.board,
                "score": record.score,
                "seed": record.seed,
                "outcome": record.outcome.map_or("given-up", |outcome| outcome.name()),
                "practice": record.practice,
                "friend": record.friend,
                "unix_seconds": record.unix_seconds,
                "replay": record.replay,
            })
        });
        json!({
            "runs": Value::from_iter(runs.chain(waiting)),
            "records": Value::from_iter(records),
            "profile": self.profile(),
        })
    }
}
