//! A pack's models and sounds: finding the file for a name, and telling the player of refused ones.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::scene;
use super::sound::RECIPES;
use crate::games::{Host, Request};
use crate::platform::assets::Asset;
use crate::platform::pack;
use crate::ui::{Ui, tr};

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

fn accept<T>(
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

/// Once a frame: readies the pack's sounds before a battle needs them, and reports refused files.
pub fn attend(ui: &mut Ui, host: &mut Host) {
    let sounds_are_in = RECIPES.iter().filter(|recipe| !recipe.prepare()).count() == 0;
    let has_news = REFUSED.with_borrow(|refused| refused.values().any(Option::is_some));
    // Every file is read first, so that one message tells of them all.
    if !(has_news && sounds_are_in && scene::load_all()) {
        return;
    }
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
    host.ask(Request::Alert(tr!("tank.pack_refused", files = lines.join("\n"))));
    ui.animate();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refused_files_are_left_to_the_built_in_ones_and_named_once_in_one_alert() {
        let (mut ui, mut host) = (Ui::default(), Host::default());
        for _ in 0..2 {
            for (path, file) in [
                ("models/eagle.glb", Ok(Asset::Ready(b"glTF"))),
                ("models/heavy.glb", Err("models/heavy.glb: too large".into())),
            ] {
                assert!(matches!(accept(path, file, scene::glb::check), Replacement::Absent));
            }
            attend(&mut ui, &mut host);
        }
        let [Request::Alert(text)] = &host.requests[..] else { panic!("not one alert") };
        assert!(text.contains("eagle.glb: the file is cut short") && text.contains("heavy.glb"));
    }
}
