//! Reads JSON strictly: an object's fields are taken one by one, and any that is left is a fault.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};
use strum::VariantArray;

use super::{Catalog, Entry, Id, Sort};
use crate::engine::text::{did_you_mean, nearest};

/// No list in a file is longer, unless its field says otherwise.
const MAX_ITEMS: usize = 100;

/// Anything that a field can hold. `catalog` knows every id by now, though not yet every definition.
pub trait Read: Sized {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String>;
}

/// Gives enums the names that strum derives, as their ids in files, saves and locale keys.
macro_rules! spelled {
    ($($name:ty),+) => {$(
        impl $name {
            pub fn id(self) -> &'static str {
                self.into()
            }
        }
    )+};
}
pub(crate) use spelled;

/// An enum whose variants a file names.
pub trait Word: Copy + VariantArray + Into<&'static str> {}

impl<T: Word> Read for T {
    fn read(value: Value, _: &Catalog) -> Result<Self, String> {
        let words: Vec<&str> = T::VARIANTS.iter().map(|&variant| variant.into()).collect();
        Ok(T::VARIANTS[place_among(&value, &words)?])
    }
}

pub fn place_among(value: &Value, words: &[&str]) -> Result<usize, String> {
    let place = words.iter().position(|word| value == word);
    place.ok_or_else(|| {
        let hint = did_you_mean(value.as_str().unwrap_or_default(), &mut words.iter().copied());
        format!("{value} is not one of {}{hint}", words.join(", "))
    })
}

impl Read for bool {
    fn read(value: Value, _: &Catalog) -> Result<Self, String> {
        value.as_bool().ok_or_else(|| format!("it must be true or false, not {value}"))
    }
}

impl Read for String {
    fn read(value: Value, _: &Catalog) -> Result<Self, String> {
        match value {
            Value::String(text) => Ok(text),
            other => Err(format!("it must be text in quotes, not {other}")),
        }
    }
}

impl Read for Value {
    fn read(value: Value, _: &Catalog) -> Result<Self, String> {
        Ok(value)
    }
}

impl<T: Entry> Read for Id<T> {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        let found = value.as_str().and_then(|id| T::table(catalog).find(id));
        found.ok_or_else(|| unknown_id(&value, T::SORT.id(), T::table(catalog).hint(&value)))
    }
}

fn unknown_id(id: &Value, file: &str, hint: String) -> String {
    format!("{id} is not in {file}.json{hint}")
}

impl<T: Read> Read for Vec<T> {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        items(value)?.into_iter().map(|item| T::read(item, catalog)).collect()
    }
}

impl<T: Read> Read for Box<[T]> {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        Vec::read(value, catalog).map(Vec::into_boxed_slice)
    }
}

fn items(value: Value) -> Result<Vec<Value>, String> {
    match value {
        Value::Array(items) if items.len() <= MAX_ITEMS => Ok(items),
        Value::Array(_) => Err(format!("a list has {MAX_ITEMS} items at most")),
        other => Err(format!("it must be a list in [ ], not {other}")),
    }
}

pub fn whole_number(name: &str, value: &Value, range: RangeInclusive<i32>) -> Result<i32, String> {
    let number = value.as_i64().and_then(|number| i32::try_from(number).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        let (low, high) = range.into_inner();
        format!("`{name}` must be a whole number from {low} to {high}, not {value}")
    })
}

#[derive(Clone)]
pub struct Fields<'a> {
    pub map: Map<String, Value>,
    pub catalog: &'a Catalog,
    /// The names that it might have had, one of which an unknown field may be meant for.
    asked: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    /// Its label has taken some already.
    pub fn of_entry(map: Map<String, Value>, sort: Sort, catalog: &'a Catalog) -> Self {
        let asked = ["name", "picture"].into_iter().chain(sort.has_text().then_some("text"));
        Self { map, catalog, asked: asked.collect() }
    }

    pub fn of(value: Value, catalog: &'a Catalog) -> Result<Self, String> {
        match value {
            Value::Object(map) => Ok(Self { map, catalog, asked: Vec::new() }),
            other => Err(format!("it must be an object in {{ }}, not {other}")),
        }
    }

    pub fn has(&mut self, name: &'static str) -> bool {
        if !self.map.is_empty() {
            self.asked.push(name);
        }
        self.map.contains_key(name)
    }

    fn remove(&mut self, name: &'static str) -> Option<Value> {
        self.has(name).then(|| self.map.remove(name))?
    }

    /// A field that is nearly it is named in its place, so that the fault is on that one's line.
    fn missing(&self, name: &str) -> String {
        let is_slip = |key: &&str| key.len().abs_diff(name.len()) <= 1;
        match nearest(name, &mut self.map.keys().map(String::as_str).filter(is_slip)) {
            Some(key) => format!("missing field `{name}`; is `{key}` meant to be it?"),
            None => format!("missing field `{name}`"),
        }
    }

    pub fn take<T: Read>(&mut self, name: &'static str) -> Result<Option<T>, String> {
        let read = self.remove(name).map(|value| T::read(value, self.catalog));
        read.transpose().map_err(|why| within(name, &why))
    }

    pub fn need<T: Read>(&mut self, name: &'static str) -> Result<T, String> {
        self.take(name)?.ok_or_else(|| self.missing(name))
    }

    pub fn list<T: Read>(&mut self, name: &'static str) -> Result<Vec<T>, String> {
        Ok(self.take(name)?.unwrap_or_default())
    }

    pub fn flag(&mut self, name: &'static str) -> Result<bool, String> {
        Ok(self.take(name)?.unwrap_or(false))
    }

    pub fn number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<i32>,
    ) -> Result<Option<i32>, String> {
        self.remove(name).map(|value| whole_number(name, &value, range)).transpose()
    }

    pub fn need_number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<i32>,
    ) -> Result<i32, String> {
        self.number(name, range)?.ok_or_else(|| self.missing(name))
    }

    /// As `0xRRGGBB`.
    pub fn color(&mut self, name: &'static str) -> Result<Option<u32>, String> {
        let Some(text) = self.take::<String>(name)? else { return Ok(None) };
        let is_hex =
            |digits: &&str| digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        let digits = text.strip_prefix('#').filter(is_hex);
        let color = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        color.map(Some).ok_or_else(|| format!("`{name}` must be like #3a6fd0, not {text:?}"))
    }

    /// The fields of an object within this one: none, if it is absent.
    pub fn object(&mut self, name: &'static str) -> Result<Self, String> {
        let value = self.remove(name).unwrap_or_else(|| Map::new().into());
        Self::of(value, self.catalog).map_err(|why| within(name, &why))
    }

    /// An object whose keys are ids or words, such as `{"weak": 2}`, in the order of its keys.
    pub fn pairs<K: Read, V: Read>(&mut self, name: &'static str) -> Result<Vec<(K, V)>, String> {
        let catalog = self.catalog;
        let pair = |(key, value): (String, Value)| {
            Ok((K::read(key.into(), catalog)?, V::read(value, catalog)?))
        };
        let pairs: Result<_, String> = self.object(name)?.map.into_iter().map(pair).collect();
        pairs.map_err(|why| within(name, &why))
    }

    /// As [`Fields::pairs`], with a number for each key.
    pub fn amounts<K: Read>(
        &mut self,
        name: &'static str,
        most: i32,
    ) -> Result<Vec<(K, i32)>, String> {
        let amount = |(key, value)| Ok((key, whole_number(name, &value, 1..=most)?));
        self.pairs(name)?.into_iter().map(amount).collect()
    }

    pub fn finish(&self) -> Result<(), String> {
        let Some(name) = self.map.keys().next() else { return Ok(()) };
        let mut others = self.asked.iter().copied().filter(|asked| asked != name);
        Err(format!("unknown field `{name}`{}", did_you_mean(name, &mut others)))
    }
}

pub fn within(name: &str, cause: &str) -> String {
    format!("`{name}`: {cause}")
}

/// Refuses with `cause` unless `holds`.
pub fn require(holds: bool, cause: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause.into()) }
}
