//! A value that every copy of the arcade keeps in the same file, and merges with it before writing.

use serde::Serialize;

use super::store::{Found, Locked, Parse, Seal};
use crate::engine::Merge;

pub struct Document<T> {
    pub name: String,
    /// All that this copy knows, stored or not.
    pub value: T,
    stored: T,
    seal: Seal,
    parse: Parse<T>,
}

impl<T: Merge + Clone + Default + PartialEq + Serialize> Document<T> {
    pub fn new(name: String, parse: Parse<T>) -> Self {
        Self { name, value: T::default(), stored: T::default(), seal: Seal::default(), parse }
    }

    /// Takes in what is stored, and writes the result if it is more than that.
    pub fn sync(&mut self, store: &mut Locked) {
        let set_aside = store.salvage(&format!("{}.", self.name), self.parse);
        set_aside.iter().for_each(|(_, value)| self.value.merge(value));
        match store.read(&self.name, &mut self.seal, self.parse) {
            Found::Unchanged => {}
            Found::Nothing => self.stored = T::default(),
            Found::New(stored) => {
                self.value.merge(&stored);
                self.stored = stored;
            }
            Found::LeftAlone => return self.stored = T::default(),
        }
        if !self.is_stored() {
            let Some(seal) = store.write(&self.name, &self.payload()) else { return };
            self.seal = seal;
            self.stored = self.value.clone();
        }
        set_aside.iter().for_each(|(file, _)| store.remove_file(file));
    }

    pub fn is_stored(&self) -> bool {
        self.value == self.stored
    }

    pub fn payload(&self) -> String {
        serde_json::to_string(&self.value).expect("its keys are texts or numbers")
    }
}
