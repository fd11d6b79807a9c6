//! The sites and puzzles that can be chosen by id: the files of `levels/lift`, and any that packs lay over them.

use std::sync::{Arc, LazyLock};

use super::puzzle_file::PuzzleFile;
use super::site_error::SiteError;
use super::site_file::SiteFile;
use crate::engine::{Order, PackMark};
use crate::games::lift::packs;

/// Leads the id of a pack's site or puzzle, so that nothing earned on it is a built-in one's.
const OF_A_PACK: char = '+';

/// As flags and files name it.
pub fn plain_id(id: &str) -> &str {
    id.trim_start_matches(OF_A_PACK)
}

pub fn is_of_a_pack(id: &str) -> bool {
    id.starts_with(OF_A_PACK)
}

#[derive(Clone, Debug)]
pub struct ListedSite {
    pub id: String,
    pub pack: Option<PackMark>,
    /// A faulty site stays listed, so that choosing it names its fault.
    pub file: Result<SiteFile, SiteError>,
}

#[derive(Clone, Debug)]
pub struct ListedPuzzle {
    pub id: String,
    pub pack: Option<PackMark>,
    pub file: Result<PuzzleFile, SiteError>,
}

#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    /// In their order. Never empty.
    sites: Vec<ListedSite>,
    standard_id: String,
    /// In the order in which they teach.
    puzzles: Vec<ListedPuzzle>,
    /// Those whose places packs have taken. Runs that were started on them still find them.
    replaced_sites: Vec<ListedSite>,
    replaced_puzzles: Vec<ListedPuzzle>,
}

impl Catalogue {
    /// Each file's id and text. The build script lists them, and refuses an empty folder.
    pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lift_sites.rs"));
    pub const PUZZLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lift_puzzles.rs"));

    /// With the packs in use.
    pub fn current() -> Arc<Self> {
        packs::catalogue().unwrap_or_else(Self::plain)
    }

    pub fn plain() -> Arc<Self> {
        static CATALOGUE: LazyLock<Arc<Catalogue>> =
            LazyLock::new(|| Arc::new(Catalogue::built_in()));
        #[cfg(test)]
        if let Some(catalogue) = crate::games::lift::tests::added_sites::catalogue() {
            return catalogue;
        }
        CATALOGUE.clone()
    }

    pub fn built_in() -> Self {
        let listed = |&(id, text): &(&str, &str)| ListedPuzzle {
            id: id.into(),
            pack: None,
            file: PuzzleFile::parse(text),
        };
        let mut puzzles: Vec<_> = Self::PUZZLES.iter().map(listed).collect();
        puzzles.order_by_key(|puzzle| puzzle.file.as_ref().map_or(u8::MAX, |file| file.order));
        let empty = Self { puzzles, ..Self::default() };
        let mut catalogue = empty.with(Self::BUILT_IN.iter().copied());
        catalogue.standard_id = catalogue.sites[0].id.clone();
        catalogue
    }

    /// With further sites, each an id and a file's text. One with a known id replaces that site.
    pub fn with<'a>(mut self, files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        for (id, text) in files {
            self.sites.retain(|site| site.id != id);
            self.sites.push(ListedSite { id: id.into(), pack: None, file: SiteFile::parse(text) });
        }
        let order = |site: &ListedSite| site.file.as_ref().map_or(u8::MAX, |file| file.order);
        self.sites.order_by_key(|site| (order(site), site.id.clone()));
        self
    }

    /// A pack's site or puzzle takes the place of one with its id, or else comes after all the others.
    pub fn add(&mut self, pack: &PackMark, plain: &str, text: &str, is_puzzle: bool) {
        let id = format!("{OF_A_PACK}{plain}");
        let pack = Some(pack.clone());
        if is_puzzle {
            let new = ListedPuzzle { id, pack, file: PuzzleFile::parse(text) };
            match self.puzzles.iter_mut().find(|old| plain_id(&old.id) == plain) {
                Some(old) => self.replaced_puzzles.push(std::mem::replace(old, new)),
                None => self.puzzles.push(new),
            }
            let order = |it: &ListedPuzzle| it.file.as_ref().map_or(u8::MAX, |file| file.order);
            let added = Self::PUZZLES.len();
            self.puzzles[added..].order_by_key(order);
        } else {
            let new = ListedSite { id, pack, file: SiteFile::parse(text) };
            match self.sites.iter_mut().find(|old| plain_id(&old.id) == plain) {
                Some(old) => self.replaced_sites.push(std::mem::replace(old, new)),
                None => self.sites.push(new),
            }
            let order = |it: &ListedSite| it.file.as_ref().map_or(u8::MAX, |file| file.order);
            let added = Self::BUILT_IN.len();
            self.sites[added..].order_by_key(order);
        }
    }

    /// The site that is listed under an id, whether it is built in or a pack's.
    pub fn listed(&self, id: &str) -> Option<&ListedSite> {
        self.sites.iter().find(|site| plain_id(&site.id) == plain_id(id))
    }

    pub fn listed_puzzle(&self, id: &str) -> Option<&ListedPuzzle> {
        self.puzzles.iter().find(|puzzle| plain_id(&puzzle.id) == plain_id(id))
    }

    pub fn sites(&self) -> &[ListedSite] {
        &self.sites
    }

    pub fn get(&self, id: &str) -> Option<&ListedSite> {
        self.sites.iter().chain(&self.replaced_sites).find(|site| site.id == id)
    }

    /// `None` for a faulty site too.
    pub fn file(&self, id: &str) -> Option<&SiteFile> {
        self.get(id)?.file.as_ref().ok()
    }

    pub fn puzzles(&self) -> &[ListedPuzzle] {
        &self.puzzles
    }

    pub fn puzzle(&self, id: &str) -> Option<&ListedPuzzle> {
        self.puzzles.iter().chain(&self.replaced_puzzles).find(|puzzle| puzzle.id == id)
    }

    /// The first built-in site: that of a set-up that names none.
    pub fn standard(&self) -> &ListedSite {
        self.listed(&self.standard_id).unwrap_or(&self.sites[0])
    }

    /// The site whose second tower rises first.
    pub fn earliest_twin(&self) -> &ListedSite {
        let week = |site: &ListedSite| site.file.as_ref().ok()?.site.second_tower_week;
        let twins = self.sites.iter().filter(|site| week(site).is_some());
        twins.min_by_key(|site| week(site)).unwrap_or(self.standard())
    }
}
