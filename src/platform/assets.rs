//! Files under `assets/` that a page loads only when they are needed. Other targets have them built in.

/// A file, which on the web may still be on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Ready(&'static [u8]),
    Loading,
    /// There is no such file.
    Missing,
}

impl Asset {
    pub fn ready(self) -> Option<&'static [u8]> {
        match self {
            Self::Ready(bytes) => Some(bytes),
            Self::Loading | Self::Missing => None,
        }
    }
}

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Cheap enough to ask in every frame. A file's arrival draws a frame.
pub fn fetch(path: &str) -> Asset {
    match BUILT_IN.iter().find(|(known, _)| *known == path) {
        Some((_, bytes)) => Asset::Ready(bytes),
        None => super::system::download(path),
    }
}

/// Every built-in path.
pub(super) fn built_in() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|&(path, _)| path)
}
