//! Handles for the entries of a built-in list. A save names an entry by its id, never by its place.

/// Declares `$handle` for the list of `$def` in a file of `assets/tank`.
macro_rules! listed {
    ($handle:ident, $def:ty, $file:literal) => {
        static LIST: std::sync::LazyLock<Vec<$def>> = std::sync::LazyLock::new(|| {
            let text = include_str!(concat!("../../../../../assets/tank/", $file));
            serde_json::from_str(text).unwrap_or_else(|cause| panic!("{}: {cause}", $file))
        });

        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $handle(u8);

        impl $handle {
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..LIST.len() as u8).map(Self)
            }

            pub fn named(id: &str) -> Option<Self> {
                Self::all().find(|entry| entry.id() == id)
            }

            pub fn def(self) -> &'static $def {
                &LIST[usize::from(self.0)]
            }

            pub fn id(self) -> &'static str {
                &self.def().id
            }
        }

        impl std::fmt::Debug for $handle {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str(self.id())
            }
        }

        impl nanoserde::SerJson for $handle {
            fn ser_json(&self, depth: usize, state: &mut nanoserde::SerJsonState) {
                self.id().to_owned().ser_json(depth, state);
            }
        }

        impl nanoserde::DeJson for $handle {
            fn de_json(
                state: &mut nanoserde::DeJsonState,
                input: &mut std::str::Chars,
            ) -> Result<Self, nanoserde::DeJsonErr> {
                Self::named(&String::de_json(state, input)?).ok_or_else(|| state.err_parse($file))
            }
        }

        impl nanoserde::SerBin for $handle {
            fn ser_bin(&self, output: &mut Vec<u8>) {
                output.extend_from_slice(self.id().as_bytes());
            }
        }
    };
}
pub(super) use listed;
