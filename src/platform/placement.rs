//! The size that a desktop's window was left at. It belongs to the device, so it is no part of the saves.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use glam::UVec2;
use serde::{Deserialize, Serialize};

use super::workarounds::{Host, ThisHost};

const DEFAULT_SIZE: UVec2 = UVec2::new(1280, 720);
/// Windows gives a minimised window a size of 1.
const USABLE_SIDES: RangeInclusive<u32> = 120..=16_384;
const MAX_FILE_BYTES: usize = 1024;
/// A window that fills the screen takes its new size and its new state at different moments.
const SETTLING_SECONDS: f64 = 0.5;

/// The size is in the unit that the system opens windows in: points on macOS, and otherwise pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub width: u32,
    pub height: u32,
    pub maximised: bool,
    pub fullscreen: bool,
}

impl Placement {
    fn of_size(size: UVec2) -> Self {
        Self { width: size.x, height: size.y, ..Self::default() }
    }

    fn read(file: &Path) -> Option<Self> {
        let bytes = super::read_file(file, MAX_FILE_BYTES).ok()?;
        serde_json::from_slice(&bytes).ok().filter(Self::is_usable)
    }

    fn is_usable(&self) -> bool {
        USABLE_SIDES.contains(&self.width) && USABLE_SIDES.contains(&self.height)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Flag,
    File,
    Default,
}

pub struct PlacementKeeper {
    file: Option<PathBuf>,
    origin: Origin,
    /// Its size is the one that the window has when neither maximised nor filling the screen.
    kept: Placement,
    seen: Placement,
    /// When `seen` changed, until it is kept.
    changed_at: Option<f64>,
}

impl PlacementKeeper {
    /// With no file, nothing is remembered. A size that was asked for wins over the file's.
    pub fn new(file: Option<PathBuf>, asked: Option<(u32, u32)>) -> Self {
        let (origin, kept) = match (asked, file.as_deref().and_then(Placement::read)) {
            (Some(size), _) => (Origin::Flag, Placement::of_size(size.into())),
            (None, Some(left)) => (Origin::File, left),
            (None, None) => (Origin::Default, Placement::of_size(DEFAULT_SIZE)),
        };
        Self { file, origin, kept, seen: kept, changed_at: None }
    }

    pub fn size(&self) -> (u32, u32) {
        (self.kept.width, self.kept.height)
    }

    /// Call it once the window is open. Where no file says otherwise, it `starts_fullscreen` or not.
    pub fn restore(&self, starts_fullscreen: bool) {
        let size = UVec2::from(self.size());
        match self.origin {
            Origin::Flag => return,
            Origin::File => ThisHost::fit(size),
            // In pixels, it would be tiny on a dense screen.
            Origin::Default => {
                ThisHost::fit((size.as_vec2() * super::system::pixels_per_dp().max(1.0)).as_uvec2())
            }
        }
        if self.kept.maximised {
            ThisHost::maximise();
        }
        let is_first = self.origin == Origin::Default && self.file.is_some();
        if self.kept.fullscreen || is_first && starts_fullscreen {
            ThisHost::set_fullscreen(true);
        }
    }

    /// Call it in each frame.
    pub fn follow(&mut self, now: f64) {
        if let Some(placement) = ThisHost::placement().filter(|_| self.file.is_some()) {
            self.see(placement, now);
        }
    }

    /// Whether a later frame is needed, to keep a change.
    pub fn is_settling(&self) -> bool {
        self.changed_at.is_some()
    }

    fn see(&mut self, placement: Placement, now: f64) {
        if placement != self.seen && placement.is_usable() {
            self.seen = placement;
            self.changed_at = Some(now);
        }
        if self.changed_at.take_if(|time| (now - *time).abs() >= SETTLING_SECONDS).is_some() {
            self.keep();
        }
    }

    fn keep(&mut self) {
        let placement = match self.seen {
            Placement { fullscreen: true, .. } => Placement { fullscreen: true, ..self.kept },
            Placement { maximised: true, .. } => {
                Placement { maximised: true, fullscreen: false, ..self.kept }
            }
            plain => plain,
        };
        let has_changed = std::mem::replace(&mut self.kept, placement) != placement;
        // Losing it costs only the size, and the saves report a folder that cannot be written.
        if let Some(file) = self.file.as_ref().filter(|_| has_changed) {
            file.parent().map(std::fs::create_dir_all);
            std::fs::write(file, serde_json::json!(placement).to_string()).ok();
        }
    }
}

impl Drop for PlacementKeeper {
    fn drop(&mut self) {
        if self.is_settling() {
            self.keep();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sized(width: u32, height: u32) -> Placement {
        Placement::of_size(UVec2::new(width, height))
    }

    fn file(name: &str) -> PathBuf {
        std::env::temp_dir().join(format!("pocket-arcade-{name}-{}.json", std::process::id()))
    }

    #[test]
    fn fullscreen_and_minimising_do_not_replace_the_windows_own_size() {
        let file = file("window");
        let mut keeper = PlacementKeeper::new(Some(file.clone()), None);
        let full = Placement { fullscreen: true, ..sized(1920, 1080) };
        let story =
            [(0.0, sized(900, 500)), (1.0, sized(1, 1)), (2.0, sized(1920, 1080)), (2.1, full)];
        story.into_iter().for_each(|(now, placement)| keeper.see(placement, now));
        drop(keeper);
        let reopened = PlacementKeeper::new(Some(file.clone()), None);
        assert_eq!(reopened.kept, Placement { fullscreen: true, ..sized(900, 500) });

        let mut flagged = PlacementKeeper::new(Some(file.clone()), Some((360, 640)));
        assert_eq!(flagged.kept, sized(360, 640));
        flagged.see(sized(360, 640), 0.0);
        drop(flagged);
        assert_eq!(Placement::read(&file), Some(reopened.kept));
        std::fs::remove_file(file).unwrap();
    }

    #[test]
    fn a_damaged_file_or_an_absurd_size_gives_the_default() {
        let file = file("damaged-window");
        for text in [r#"{"width":9"#.to_owned(), serde_json::json!(sized(0, 90_000)).to_string()] {
            std::fs::write(&file, text).unwrap();
            assert_eq!(PlacementKeeper::new(Some(file.clone()), None).size(), (1280, 720));
        }
        std::fs::remove_file(file).unwrap();
    }
}
