//! The sites and puzzles that can be chosen by id: the files of `levels/lift`, and any that are laid over them.

use std::sync::{Arc, LazyLock};

use super::puzzle_file::PuzzleFile;
use super::site_error::SiteError;
use super::site_file::SiteFile;
use crate::engine::Order;

#[derive(Clone, Debug)]
pub struct ListedSite {
    pub id: String,

    /// A faulty site stays listed, so that choosing it names its fault.
    pub file: Result<SiteFile, SiteError>,
}

#[derive(Clone, Debug)]
pub struct ListedPuzzle {
    pub id: String,
    pub file: Result<PuzzleFile, SiteError>,
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    /// In their order. Never empty.
    sites: Vec<ListedSite>,
    standard_id: String,
    /// In the order in which they teach.
    puzzles: Vec<ListedPuzzle>,
}

impl Catalogue {
    /// Each file's id and text. The build script lists them, and refuses an empty folder.
    pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lift_sites.rs"));
    pub const PUZZLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lift_puzzles.rs"));

    /// The one that runs and screens use.
    pub fn current() -> Arc<Self> {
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
            file: PuzzleFile::parse(text),
        };
        let mut puzzles: Vec<_> = Self::PUZZLES.iter().map(listed).collect();
        puzzles.order_by_key(|puzzle| puzzle.file.as_ref().map_or(u8::MAX, |file| file.order));
        let empty = Self { sites: Vec::new(), standard_id: String::new(), puzzles };
        let mut catalogue = empty.with(Self::BUILT_IN.iter().copied());
        catalogue.standard_id = catalogue.sites[0].id.clone();
        catalogue
    }

    /// With further sites, each an id and a file's text. One with a known id replaces that site.
    pub fn with<'a>(mut self, files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        for (id, text) in files {
            self.sites.retain(|site| site.id != id);
            self.sites.push(ListedSite { id: id.into(), file: SiteFile::parse(text) });
        }
        let order = |site: &ListedSite| site.file.as_ref().map_or(u8::MAX, |file| file.order);
        self.sites.order_by_key(|site| (order(site), site.id.clone()));
        self
    }

    pub fn sites(&self) -> &[ListedSite] {
        &self.sites
    }

    pub fn get(&self, id: &str) -> Option<&ListedSite> {
        self.sites.iter().find(|site| site.id == id)
    }

    /// `None` for a faulty site too.
    pub fn file(&self, id: &str) -> Option<&SiteFile> {
        self.get(id)?.file.as_ref().ok()
    }

    pub fn puzzles(&self) -> &[ListedPuzzle] {
        &self.puzzles
    }

    pub fn puzzle(&self, id: &str) -> Option<&ListedPuzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id == id)
    }

    /// The first built-in site: that of a set-up that names none.
    pub fn standard(&self) -> &ListedSite {
        self.get(&self.standard_id).unwrap_or(&self.sites[0])
    }

    /// The site whose second tower rises first.
    pub fn earliest_twin(&self) -> &ListedSite {
        let week = |site: &ListedSite| site.file.as_ref().ok()?.site.second_tower_week;
        let twins = self.sites.iter().filter(|site| week(site).is_some());
        twins.min_by_key(|site| week(site)).unwrap_or(self.standard())
    }
}
