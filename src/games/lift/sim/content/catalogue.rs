//! The sites that can be chosen by id: the files of `levels/lift`, and any that are laid over them.

use std::sync::{Arc, LazyLock};

use super::site_error::SiteError;
use super::site_file::SiteFile;

#[derive(Clone, Debug)]
pub struct ListedSite {
    pub id: String,

    /// A faulty site stays listed, so that choosing it names its fault.
    pub file: Result<SiteFile, SiteError>,
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    /// In their order. Never empty.
    sites: Vec<ListedSite>,
    standard_id: String,
}

impl Catalogue {
    /// Each file's id and text. The build script lists them, and refuses an empty folder.
    pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lift_sites.rs"));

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
        let empty = Self { sites: Vec::new(), standard_id: String::new() };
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
        self.sites.sort_by_key(|site| (order(site), site.id.clone()));
        self
    }

    pub fn sites(&self) -> &[ListedSite] {
        &self.sites
    }

    pub fn get(&self, id: &str) -> Option<&ListedSite> {
        self.sites.iter().find(|site| site.id == id)
    }

    /// The first built-in site: that of the daily run, and of a set-up that names none.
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
