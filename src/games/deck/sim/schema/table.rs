//! Reads JSON objects strictly: tables by id, fields taken one by one, and words from fixed lists.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error, MapAccess, Visitor};
use serde_json::{Map, Value};

/// An enum whose variants have stable ids, for data files, saves and locale keys.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $id:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            $($(#[$note])* $variant,)+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            const IDS: &[&str] = &[$($id),+];

            pub fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }

            pub fn named(id: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.id() == id)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let id = String::deserialize(input)?;
                Self::named(&id).ok_or_else(|| serde::de::Error::unknown_variant(&id, Self::IDS))
            }
        }
    };
}
pub(crate) use named;

/// An object's entries, sorted by id so that their order in the file means nothing.
#[derive(Debug)]
pub struct Table<T>(pub Vec<(String, T)>);

impl<T> Table<T> {
    pub fn find(&self, id: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(id))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(TableVisitor(PhantomData))
    }
}

struct TableVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for TableVisitor<T> {
    type Value = Table<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Table<T>, A::Error> {
        let mut table = Table(Vec::new());
        while let Some(id) = entries.next_key::<String>()? {
            let Err(place) = table.find(&id) else {
                return Err(Error::custom(format!("{id:?} appears twice")));
            };
            let value = entries.next_value().map_err(|why| Error::custom(format!("{id}: {why}")));
            table.0.insert(place, (id, value?));
        }
        Ok(table)
    }
}

/// The fields of one object. Whatever is left once all known ones are taken is an error.
#[derive(Clone, Default, serde::Deserialize)]
#[serde(from = "Table<Value>")]
pub struct Fields(pub Map<String, Value>);

impl From<Table<Value>> for Fields {
    fn from(table: Table<Value>) -> Self {
        Self(table.0.into_iter().collect())
    }
}

impl Fields {
    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, String> {
        let value = self.0.remove(name).map(T::deserialize);
        value.transpose().map_err(|why| format!("`{name}`: {why}"))
    }

    pub fn need<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, String> {
        self.take(name)?.ok_or_else(|| format!("missing field `{name}`"))
    }

    pub fn flag(&mut self, name: &str) -> Result<bool, String> {
        Ok(self.take(name)?.unwrap_or(false))
    }

    pub fn number(
        &mut self,
        name: &str,
        range: RangeInclusive<i32>,
    ) -> Result<Option<i32>, String> {
        let read = |value: Value| {
            let number = value.as_i64().and_then(|number| i32::try_from(number).ok());
            number.filter(|number| range.contains(number)).ok_or_else(|| {
                let (low, high) = (range.start(), range.end());
                format!("`{name}` must be a whole number from {low} to {high}, not {value}")
            })
        };
        self.0.remove(name).map(read).transpose()
    }

    pub fn finish(self) -> Result<(), String> {
        self.0.keys().next().map_or(Ok(()), |name| Err(format!("unknown field `{name}`")))
    }
}
