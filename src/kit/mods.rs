//! The content files that packs add to one game, kept in step with the packs in use.

use std::rc::Rc;

use crate::engine::{Lack, PackMark, Setup, text};
use crate::platform::pack::{self, Pack};
use crate::ui::tr;

/// Where a game's content lies in a pack.
pub struct ModFolder {
    pub name: &'static str,
    /// By a path in the folder, in lower case.
    pub takes: fn(&str) -> bool,
    pub max_files: usize,
    pub max_file_bytes: usize,
    /// Whether these can be played together. The error names the file, line and cause.
    pub vet: fn(&[Rc<Mod>]) -> Result<(), String>,
}

pub struct ModFile {
    /// In the game's folder, and in lower case.
    pub name: String,
    /// In the pack.
    pub path: String,
    pub text: String,
}

/// What one pack holds for one game.
pub struct Mod {
    pub mark: PackMark,
    pub files: Vec<ModFile>,
}

impl ModFolder {
    /// Each file's name and path. One with a doubled ending gives way to its clean twin.
    fn files_of(&self, pack: &Pack) -> Vec<(String, String)> {
        let all = pack.files_in(self.name);
        let taken = |(name, path): &(String, String)| {
            let clean = text::without_second_ending(name);
            let has_twin = || all.iter().any(|(other, _)| other.eq_ignore_ascii_case(clean));
            let plain = clean.to_lowercase();
            ((self.takes)(&plain) && (clean == name || !has_twin())).then(|| (plain, path.clone()))
        };
        all.iter().filter_map(taken).collect()
    }

    pub fn is_in(&self, pack: &Pack) -> bool {
        !self.files_of(pack).is_empty()
    }

    /// `None` if it holds nothing for the game. What the files say is not judged.
    pub fn read(&self, pack: &Pack) -> Result<Option<Rc<Mod>>, String> {
        let names = self.files_of(pack);
        if names.len() > self.max_files {
            return Err(format!("{}/: more than {} files", self.name, self.max_files));
        }
        let mut files = Vec::new();
        for (name, path) in names {
            let text = self.text_of(pack, &path).map_err(|cause| format!("{path}: {cause}"))?;
            files.push(ModFile { name, path, text });
        }
        let mark = PackMark::of(pack.name(), files.iter().map(|it| (&*it.name, &*it.text)));
        Ok((!files.is_empty()).then(|| Rc::new(Mod { mark, files })))
    }

    /// As [`ModFolder::read`], if it can be played by itself.
    pub fn read_sound(&self, pack: &Pack) -> Result<Option<Rc<Mod>>, String> {
        let Some(found) = self.read(pack)? else { return Ok(None) };
        (self.vet)(std::slice::from_ref(&found)).map(|()| Some(found))
    }

    fn text_of(&self, pack: &Pack, path: &str) -> Result<String, String> {
        let bytes = pack.read(path).map_err(|error| error.to_string())?;
        if bytes.len() > self.max_file_bytes {
            return Err(format!("larger than the limit of {} KiB", self.max_file_bytes >> 10));
        }
        let text = text::from_utf8(&bytes).map(str::to_owned);
        text.map_err(|line| format!("line {line}: save it as UTF-8 text"))
    }
}

#[derive(Default)]
pub struct Mods {
    /// `None` while a page is still fetching a file.
    revision: Option<u64>,
    /// In their order. A pack that has become faulty keeps what it last held.
    pub sound: Vec<Rc<Mod>>,
    /// Each is a pack's name and what is wrong with it.
    pub faults: Vec<(String, String)>,
}

impl Mods {
    /// Reads the packs again if they have changed, and tells whether it did.
    pub fn refresh(&mut self, folder: &ModFolder) -> bool {
        let revision = Some(pack::revision());
        if self.revision == revision {
            return false;
        }
        let before = std::mem::replace(self, Self { revision, ..Self::default() });
        for pack in pack::active() {
            let coming = folder.files_of(&pack).into_iter().filter(|(_, it)| pack.is_loading(it));
            // Counting them sends for all at once.
            if coming.count() > 0 {
                self.revision = None;
                continue;
            }
            let added =
                folder.read(&pack).and_then(|it| it.map_or(Ok(()), |it| self.add(it, folder)));
            if let Err(fault) = added {
                let name = PackMark::new(pack.name(), 0).name;
                let last = before.sound.iter().find(|last| last.mark.name == name);
                _ = last.map(|last| self.add(last.clone(), folder));
                self.faults.push((name, fault));
            }
        }
        true
    }

    /// It takes the place of an earlier copy or version of itself.
    fn add(&mut self, new: Rc<Mod>, folder: &ModFolder) -> Result<(), String> {
        let mut all = self.sound.clone();
        all.retain(|it| it.mark.name != new.mark.name);
        all.retain(|it| it.mark.fingerprint != new.mark.fingerprint);
        all.push(new);
        (folder.vet)(&all).map(|()| self.sound = all)
    }

    pub fn marks(&self) -> Vec<PackMark> {
        self.sound.iter().map(|it| it.mark.clone()).collect()
    }

    /// Those that a run is played with.
    pub fn of(&self, setup: &Setup) -> Result<Vec<Rc<Mod>>, String> {
        let mut unused = self.sound.clone();
        let take = |PackMark { name, fingerprint }| {
            let place = unused.iter().position(|it| it.mark.fingerprint == fingerprint);
            Ok(unused.remove(place.ok_or_else(|| Lack { name, is_different: false }.to_string())?))
        };
        setup.packs().into_iter().map(take).collect()
    }
}

/// Words for a modded run or its board: "Full run · Mod: beekeeper".
pub fn with_pack_names(words: String, names: Option<&str>) -> String {
    names.map(|names| format!("{words} · {}", tr!("mods.label", names = names))).unwrap_or(words)
}

/// What a pack holds, as in "1 job, 3 cards". Each kind has the keys `PREFIX.KIND` and `PREFIX.KIND.one`.
pub fn tally(prefix: &str, counts: &[(&str, usize)]) -> Option<String> {
    let words = |&(kind, n): &(&str, usize)| {
        (n > 0).then(|| tr!(&format!("{prefix}.{kind}{}", if n == 1 { ".one" } else { "" }), n = n))
    };
    counts.iter().filter_map(words).reduce(|a, b| tr!("mods.and", a = a, b = b))
}
