//! Finds a picture in the pack and keeps the meshes made from it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use glam::Vec2;

use super::format::LATE_FILE;
use super::mesh::Baked;
use super::pack::{Drawing, Pack};
use super::painter::{self, Recast};
use crate::platform::assets::{self, Asset};
use crate::ui::{Color, Ui};

pub static PACK: LazyLock<Pack> =
    LazyLock::new(|| Pack::new(include_bytes!(concat!(env!("OUT_DIR"), "/deck-art.bin"))));

/// How far a mesh may stray from its curves, in drawing units, from coarse to fine.
const TOLERANCES: [f32; 4] = [0.5, 0.3, 0.14, 0.06];
/// The coarsest mesh that strays by no more than this many pixels is drawn.
const STRAY_PIXELS: f32 = 0.6;
/// Resizing a window crops a backdrop in ever new ways, so the cache starts again at this many meshes.
const MESHES_KEPT: usize = 400;

/// The figure that scenes are drawn with.
const DRAWN_HERO: &str = "warrior";

/// On a screen denser than this, pixels are too small for an edge to need smoothing.
const DENSE: f32 = 1.9;

/// A drawing, its level of detail, its fringe as a power of two, its cropping window, and who plays the hero.
type Key = (usize, usize, Option<i8>, Option<[[i32; 2]; 2]>, Option<Recast>);

thread_local! {
    static MESHES: RefCell<BTreeMap<Key, Rc<Baked>>> = const { RefCell::new(BTreeMap::new()) };
}

/// A page starts with only the drawings of `build/deck_first_art.rs`. This has it fetch the others.
pub fn fetch_late_art() -> Asset {
    assets::fetch(LATE_FILE)
}

/// The drawings that have been shown, and that a page would have had to wait for.
#[cfg(test)]
pub fn late_art_shown() -> Vec<&'static str> {
    let shown = MESHES.with_borrow(|meshes| Vec::from_iter(meshes.keys().map(|key| key.0)));
    let late = shown.into_iter().filter(|&index| PACK.drawing(index).is_late());
    late.filter_map(|index| PACK.names().nth(index)).collect()
}

/// A picture, by the folder it is in and its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture<'a> {
    Card(&'a str),
    /// What a card of this kind shows when it has no picture of its own.
    Kind(&'a str),
    Relic(&'a str),
    Potion(&'a str),
    Status(&'a str),
    Intent(&'a str),
    Room(&'a str),
    Icon(&'a str),
    Scene(&'a str),
    Backdrop(&'a str),
    /// A scene or the title's backdrop, by its folder and id, with this figure wherever it has the hero.
    Starring(&'static str, &'a str, &'a str),
    Figure(&'a str),
    /// Another's figure, with this colour mixed in by its alpha.
    Borrowed(&'a str, Color),
}

impl<'a> Picture<'a> {
    /// Its folder, its id, and the picture that stands in if that id has none.
    pub(super) fn address(self) -> (&'static str, &'a str, Picture<'static>) {
        match self {
            Self::Card(id) => ("cards", id, Picture::Kind("skill")),
            Self::Kind(id) => ("kinds", id, Picture::Kind("skill")),
            Self::Relic(id) => ("relics", id, Picture::Icon("relic")),
            Self::Potion(id) => ("potions", id, Picture::Icon("potion")),
            Self::Status(id) => ("statuses", id, Picture::Icon("upgrade")),
            Self::Intent(id) => ("intents", id, Picture::Intent("unknown")),
            Self::Room(id) => ("rooms", id, Picture::Intent("unknown")),
            Self::Icon(id) => ("icons", id, Picture::Intent("unknown")),
            Self::Scene(id) => ("scenes", id, Picture::Scene("wayside_shrine")),
            Self::Backdrop(id) => ("backdrops", id, Picture::Backdrop("act1")),
            Self::Starring(folder, id, _) => (folder, id, Picture::Scene("wayside_shrine")),
            Self::Figure(id) | Self::Borrowed(id, _) => ("figures", id, Picture::Figure("dummy")),
        }
    }

    pub(super) fn index(self) -> Option<usize> {
        let (folder, id, _) = self.address();
        PACK.find(folder, id)
    }

    fn shown(self) -> usize {
        let can_come =
            |&index: &usize| !PACK.drawing(index).is_late() || fetch_late_art() != Asset::Missing;
        self.index().filter(can_come).or_else(|| self.address().2.index()).unwrap_or_default()
    }

    /// Whether it is painted past the edges of its view box, and so must be cropped.
    pub(super) fn bleeds(self) -> bool {
        matches!(
            self,
            Self::Card(_) | Self::Kind(_) | Self::Scene(_) | Self::Backdrop(_) | Self::Starring(..)
        )
    }

    fn recast(self) -> Option<Recast> {
        let Self::Starring(.., figure) = self else { return None };
        let star = Picture::Figure(figure);
        Picture::Figure(DRAWN_HERO).index().zip(star.index().map(|_| star.shown()))
    }

    pub(super) fn drawing(self) -> Drawing<'static> {
        PACK.drawing(self.shown())
    }

    /// `scale` is the length of a drawing unit in the current space. It is empty while the drawing is on its way.
    pub(super) fn mesh(self, ui: &Ui, scale: f32, window: Option<[Vec2; 2]>) -> Rc<Baked> {
        let pixels_per_unit = scale / ui.pixel();
        let octave = (-pixels_per_unit.log2()).round().clamp(-3.0, 1.0) as i8;
        let fringe = (ui.pixels_per_dp() < DENSE).then_some(octave);
        let is_smooth = |tolerance: &f32| tolerance * pixels_per_unit <= STRAY_PIXELS;
        let detail = TOLERANCES.iter().position(is_smooth).unwrap_or(TOLERANCES.len() - 1);
        let key = (
            self.shown(),
            detail,
            fringe,
            window.map(|corners| corners.map(|corner| corner.as_ivec2().to_array())),
            self.recast(),
        );
        let mut needed = key.4.map(|(_, star)| star).into_iter().chain([key.0]);
        if needed.any(|index| PACK.drawing(index).is_late()) && fetch_late_art() == Asset::Loading {
            return Rc::default();
        }
        MESHES.with_borrow_mut(|meshes| {
            if meshes.len() > MESHES_KEPT {
                meshes.clear();
            }
            let tessellate = || {
                let fringe = fringe.map_or(0.0, |octave| f32::from(octave).exp2());
                let whole = painter::paint(&PACK, key.0, TOLERANCES[detail], fringe, key.4);
                let shown = if let Some(window) = window { whole.cropped(window) } else { whole };
                Rc::new(shown.baked())
            };
            meshes.entry(key).or_insert_with(tessellate).clone()
        })
    }
}
