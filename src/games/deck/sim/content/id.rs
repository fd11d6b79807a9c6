//! One-byte handles to content, which saves spell out as stable ids.

use crate::games::deck::sim::schema::{Class, Kind, Status};

/// Saves a type that has `id` and `named` as its id.
macro_rules! saved_by_id {
    ($name:ident, |$value:ident| $byte:expr) => {
        impl nanoserde::SerJson for $name {
            fn ser_json(&self, depth: usize, state: &mut nanoserde::SerJsonState) {
                nanoserde::SerJson::ser_json(self.id(), depth, state);
            }
        }

        impl nanoserde::DeJson for $name {
            fn de_json(
                state: &mut nanoserde::DeJsonState,
                input: &mut std::str::Chars,
            ) -> Result<Self, nanoserde::DeJsonErr> {
                let id: String = nanoserde::DeJson::de_json(state, input)?;
                Self::named(&id).ok_or_else(|| state.err_enum(&id))
            }
        }

        impl nanoserde::SerBin for $name {
            fn ser_bin(&self, out: &mut Vec<u8>) {
                let $value = *self;
                out.push($byte);
            }
        }
    };
}
pub(crate) use saved_by_id;

saved_by_id!(Class, |class| class as u8);
saved_by_id!(Kind, |kind| kind as u8);
saved_by_id!(Status, |status| status as u8);

/// Declares the handle to the entries of one data file.
macro_rules! content_id {
    ($name:ident, $def:ty, $table:ident, $file:literal, $read:expr) => {
        static $table: std::sync::LazyLock<crate::games::deck::sim::schema::Table<$def>> =
            std::sync::LazyLock::new(|| {
                let text =
                    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/deck/", $file));
                $read(text).unwrap_or_else(|why| panic!("assets/deck/{}: {why}", $file))
            });

        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(u8);

        impl $name {
            /// In the order of their ids.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..$table.0.len() as u8).map(Self)
            }

            pub fn named(id: &str) -> Option<Self> {
                $table.find(id).ok().map(|index| Self(index as u8))
            }

            pub fn id(self) -> &'static str {
                &$table.0[self.index()].0
            }

            #[inline]
            pub fn def(self) -> &'static $def {
                &$table.0[self.index()].1
            }

            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str(self.id())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let id = String::deserialize(input)?;
                let unknown = || serde::de::Error::custom(format!("{id:?} is not in {}", $file));
                Self::named(&id).ok_or_else(unknown)
            }
        }

        super::id::saved_by_id!($name, |handle| handle.0);
    };
}
pub(super) use content_id;
