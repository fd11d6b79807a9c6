//! Which of a game's runs storage holds, and in which files.

use std::collections::BTreeMap;

use super::saved_run::{self, SavedRun};
use super::store::{Found, Locked, Seal, Store};
use super::waiting_run::Stored;
use crate::engine::{Ended, Lineage};
use crate::kit::career::Career;

#[derive(Default)]
pub struct RunFiles {
    /// By document.
    files: BTreeMap<String, (Seal, Lineage)>,
    left_alone: Vec<String>,
}

impl RunFiles {
    /// The runs that have come or changed since the last look.
    pub fn read<G: Career>(&mut self, store: &mut Locked) -> Vec<Stored<G>> {
        let mut known = std::mem::take(self).files;
        let mut news = Vec::new();
        for document in store.documents(&saved_run::prefix::<G>()) {
            let (seal, before) = known.remove(&document).unzip();
            let mut seal = seal.unwrap_or_default();
            let lineage = match store.read(&document, &mut seal, Stored::<G>::parse) {
                Found::Unchanged => before,
                Found::Nothing => None,
                Found::LeftAlone => {
                    self.left_alone.push(document);
                    continue;
                }
                Found::New(saved) => {
                    news.push(saved);
                    news.last().map(|saved| saved.lineage().clone())
                }
            };
            self.files.extend(lineage.map(|lineage| (document, (seal, lineage))));
        }
        news
    }

    pub fn holds(&self, lineage: &Lineage) -> bool {
        self.files.values().any(|(_, stored)| stored.covers(lineage))
    }

    pub fn write<G: Career>(&mut self, store: &mut Locked, lineage: &Lineage, payload: &str) {
        let document = saved_run::document::<G>(lineage);
        if !self.left_alone.contains(&document)
            && let Some(seal) = store.write(&document, payload)
        {
            self.files.insert(document, (seal, lineage.clone()));
        }
    }

    /// Writes over this sitting's own file with no look at storage. Gives false if it has none yet.
    pub fn write_again<G: Career>(&mut self, store: &mut Store, saved: &SavedRun<G>) -> bool {
        let document = saved.document();
        let Some(file) = self.files.get_mut(&document) else { return false };
        *file = (store.write_soon(&document, &saved.payload()), saved.lineage.clone());
        true
    }

    /// Removes the files of runs that have ended, or that another file goes on from.
    pub fn tidy(&mut self, store: &mut Locked, ended: Option<&Ended>) {
        for document in Vec::from_iter(self.files.keys().cloned()) {
            let Some((seal, lineage)) = self.files.remove(&document) else { continue };
            if ended.is_some_and(|ended| ended.covers(&lineage)) || self.holds(&lineage) {
                store.remove(&document);
            } else {
                self.files.insert(document, (seal, lineage));
            }
        }
    }

    pub fn document_of(&self, lineage: &Lineage) -> Option<&str> {
        let file = self.files.iter().find(|(_, (_, stored))| stored == lineage);
        file.map(|(document, _)| document.as_str())
    }
}
