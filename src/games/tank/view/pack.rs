//! A pack's models and sounds: finding the file for a name, and noting those that are refused.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::platform::assets::Asset;
use crate::platform::pack;
use crate::ui::tr;

/// More would not fit a small screen. `check` lists them all.
pub const CAUSES_SHOWN: usize = 3;
const NAMES_SHOWN: usize = 8;

/// One of a pack's folders.
pub struct Shelf {
    pub folder: &'static str,
    /// In order of preference.
    pub extensions: &'static [&'static str],
}

pub const MODELS: Shelf = Shelf { folder: "models", extensions: &["glb"] };
pub const SOUNDS: Shelf = Shelf { folder: "sounds", extensions: &["ogg", "wav"] };

pub enum Replacement<T> {
    /// The page is still fetching it.
    Pending,
    /// The pack has no such file, or it was refused.
    Absent,
    Ready(T),
}

thread_local! {
    /// Each refused file, with the cause until the player has been told.
    static REFUSED: RefCell<BTreeMap<String, Option<String>>> = RefCell::default();
}

impl Shelf {
    /// Which of a pack's paths stands for `name`, in any letter case. A file in another format is
    /// the last choice, so that it is refused aloud instead of being passed over.
    pub fn choose<'a>(&self, paths: &'a [String], name: &str) -> Option<&'a String> {
        let stem = format!("{}/{name}.", self.folder);
        let ranked = paths.iter().filter_map(|path| {
            let lower = path.to_ascii_lowercase();
            let extension = lower.strip_prefix(&stem)?;
            let rank = self.extensions.iter().position(|known| *known == extension);
            Some((rank.unwrap_or(usize::MAX), path))
        });
        ranked.min().map(|(_, path)| path)
    }

    pub fn replacement<T>(
        &self,
        name: &str,
        read: impl FnOnce(&[u8]) -> Result<T, String>,
    ) -> Replacement<T> {
        // A constant, so that a page with no pack carries no decoders.
        if !pack::IS_POSSIBLE {
            return Replacement::Absent;
        }
        let paths = pack::paths();
        let Some(path) = self.choose(&paths, name) else { return Replacement::Absent };
        accept(path, pack::file(path), read)
    }
}

pub(super) fn accept<T>(
    path: &str,
    file: Result<Asset, String>,
    read: impl FnOnce(&[u8]) -> Result<T, String>,
) -> Replacement<T> {
    let result = match file {
        Ok(Asset::Loading) => return Replacement::Pending,
        Ok(Asset::Ready(file)) => read(file).map_err(|cause| format!("{path}: {cause}")),
        Ok(Asset::Missing) => Err(format!("{path}: the file could not be fetched")),
        Err(refusal) => Err(refusal),
    };
    result.map(Replacement::Ready).unwrap_or_else(|refusal| {
        REFUSED.with_borrow_mut(|refused| {
            refused.entry(path.to_owned()).or_insert_with(|| {
                eprintln!("pocket-arcade: {refusal}; the built-in one is used");
                Some(refusal)
            });
        });
        Replacement::Absent
    })
}

/// Whether a file has been refused that the player has not been told of.
pub fn has_refusals() -> bool {
    REFUSED.with_borrow(|refused| refused.values().any(Option::is_some))
}

/// A message about those files, which then count as told.
pub fn take_refusals() -> String {
    let (mut lines, mut names) = (Vec::new(), Vec::new());
    REFUSED.with_borrow_mut(|refused| {
        for (path, untold) in refused {
            match untold.take() {
                Some(refusal) if lines.len() < CAUSES_SHOWN => lines.push(format!("• {refusal}")),
                Some(_) => names.extend(path.rsplit('/').next().map(str::to_owned)),
                None => {}
            }
        }
    });
    if names.len() > NAMES_SHOWN {
        names.splice(NAMES_SHOWN.., ["…".to_owned()]);
    }
    lines.extend((!names.is_empty()).then(|| format!("• {}", names.join(", "))));
    tr!("tank.pack_refused", files = lines.join("\n"))
}
