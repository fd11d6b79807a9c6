//! Which packs' content a run is played with, as its set-up, and so its save and its replay, carry it.

use std::fmt;

use xxhash_rust::xxh64::Xxh64;

use super::{Game, Record, Setup, text};

/// The option of a modded run: `FINGERPRINT NAME` for each pack, parted by `/`.
pub const PACKS: &str = "packs";
/// Leads that option once a pack has been edited under the run.
const EDITED: &str = "edited/";
/// Parts a modded run's board from the names of its packs.
const ON_PACKS: char = '@';
const MAX_NAME_LETTERS: usize = 40;

/// One pack's content for one game. The fingerprint tells it, and the name is for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackMark {
    pub name: String,
    pub fingerprint: u64,
}

impl PackMark {
    /// Each file is its name and its text. Neither their order nor the ends of their lines count.
    pub fn of<'a>(name: &str, files: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let of_file = |(name, text): (&str, &str)| {
            let mut hash = Xxh64::new(0);
            let lines = text::lines(text).map(str::trim_end).filter(|line| !line.is_empty());
            for line in [name].into_iter().chain(lines) {
                hash.update(line.as_bytes());
                hash.update(b"\n");
            }
            hash.digest()
        };
        Self::new(name, files.map(of_file).fold(0, u64::wrapping_add))
    }

    pub fn new(name: &str, fingerprint: u64) -> Self {
        let letters = name.chars().filter(|&letter| !letter.is_control() && letter != '/');
        Self { name: letters.take(MAX_NAME_LETTERS).collect(), fingerprint }
    }
}

/// A pack that a run needs, and that is not in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lack {
    pub name: String,
    /// One of that name is in use, with other content.
    pub is_different: bool,
}

impl Lack {
    pub fn of<G: Game>(setup: &Setup) -> Option<Self> {
        let in_use = if setup.is_modded() { G::packs() } else { return None };
        let is_here = |it: &PackMark| in_use.iter().any(|mark| mark.fingerprint == it.fingerprint);
        let PackMark { name, .. } = setup.packs().into_iter().find(|mark| !is_here(mark))?;
        Some(Self { is_different: in_use.iter().any(|mark| mark.name == name), name })
    }
}

impl fmt::Display for Lack {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = &self.name;
        match self.is_different {
            true => write!(out, "it was played with another version of the pack \"{name}\""),
            false => write!(out, "it needs the pack \"{name}\"; give that with --pack"),
        }
    }
}

impl Setup {
    pub fn is_modded(&self) -> bool {
        self.options.contains_key(PACKS)
    }

    /// In the order in which they are laid over the built-in content. A damaged mark is no pack's.
    pub fn packs(&self) -> Vec<PackMark> {
        let read = |mark: &str| {
            let (digits, name) = mark.split_once(' ').unwrap_or(("", mark));
            PackMark::new(name, u64::from_str_radix(digits, 16).unwrap_or(0))
        };
        let marks = self.get(PACKS).map(|marks| marks.trim_start_matches(EDITED).split('/'));
        marks.into_iter().flatten().map(read).collect()
    }

    /// With none, it is played on the built-in content.
    pub fn with_packs(mut self, packs: &[PackMark]) -> Self {
        self.options.remove(PACKS);
        let text = |mark: &PackMark| format!("{:016x} {}", mark.fingerprint, mark.name);
        let marks: Vec<_> = packs.iter().map(text).collect();
        if marks.is_empty() { self } else { self.with(PACKS, marks.join("/")) }
    }

    pub fn pack_names(&self) -> Option<String> {
        let names: Vec<_> = self.packs().into_iter().map(|mark| mark.name).collect();
        self.is_modded().then(|| names.join(", "))
    }

    /// Whether a pack changed in mid-run, so that the run's commands no longer lead to its state.
    pub fn is_edited(&self) -> bool {
        self.get(PACKS).is_some_and(|marks| marks.starts_with(EDITED))
    }

    /// That of a run which goes on with these packs. It sets no best score.
    pub(super) fn edited(self, packs: &[PackMark]) -> Self {
        let mut setup = Self { practice: true, ..self.with_packs(packs) };
        setup.options.get_mut(PACKS).into_iter().for_each(|marks| marks.insert_str(0, EDITED));
        setup
    }

    /// Where its runs are filed, if the rules file them under `board`.
    pub fn own_board(&self, board: String) -> String {
        self.pack_names().map(|names| format!("{board}{ON_PACKS}{names}")).unwrap_or(board)
    }
}

impl Record {
    /// The board that the rules gave it, and the names of its packs if it is modded.
    pub fn board_and_packs(&self) -> (&str, Option<&str>) {
        let parts = self.board.split_once(ON_PACKS);
        parts.map_or((&self.board, None), |(board, names)| (board, Some(names)))
    }

    pub fn is_modded(&self) -> bool {
        self.board.contains(ON_PACKS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fingerprint(files: &[(&str, &str)]) -> u64 {
        PackMark::of("mine", files.iter().copied()).fingerprint
    }

    #[test]
    fn a_fingerprint_follows_what_the_files_say_and_not_how_they_were_saved() {
        let plain = fingerprint(&[("a", "one\ntwo\n"), ("b", "three")]);
        assert_eq!(fingerprint(&[("b", "three\n\n"), ("a", "\u{feff}one \r\ntwo")]), plain);
        assert_ne!(fingerprint(&[("a", "one\ntwo\n"), ("b", "four")]), plain);
        assert_ne!(fingerprint(&[("b", "one\ntwo\n"), ("a", "three")]), plain);
    }

    #[test]
    fn a_set_up_gives_back_its_packs_whatever_their_names() {
        let packs = [PackMark::new("a/b\n c", 7), PackMark::new("벌 @ {n}", u64::MAX)];
        let setup = Setup::seeded(1).with_packs(&packs);
        assert_eq!(setup.packs(), packs);
        assert_eq!(setup.pack_names().unwrap(), "ab c, 벌 @ {n}");
        assert_eq!(setup.clone().edited(&packs).packs(), packs);
        assert_eq!(setup.with_packs(&[]), Setup::seeded(1));
    }
}
