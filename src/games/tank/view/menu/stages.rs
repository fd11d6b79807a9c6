//! The classic campaign as the menus show it: the built-in stages, or a pack's in their place.

use super::difficulty;
use crate::engine::Setup;
use crate::games::tank::profile::Course;
use crate::games::tank::sim::{Level, Roster, STAGES, classic_level};
use crate::games::tank::view::pack::{CAUSES_SHOWN, PackLevels};
use crate::games::tank::view::text::problems;
use crate::games::tank::view::widgets::map::Minimap;
use crate::games::tank::view::{Host, text};
use crate::kit::Request;
use crate::platform::pack;
use crate::ui::tr;

#[derive(Default)]
pub struct Stages {
    /// Empty until they are loaded.
    levels: Vec<(Minimap, Level)>,
    pack: PackLevels,
    pack_revision: u64,
}

impl Stages {
    /// Reads them again if the packs have changed.
    pub fn load(&mut self, host: &mut Host) {
        let pack_revision = pack::revision();
        if self.is_ready() && self.pack_revision == pack_revision {
            return;
        }
        let (pack, refusals) = PackLevels::in_use();
        let level = |number| pack.0.get(&number).cloned().unwrap_or_else(|| classic_level(number));
        let with_minimap = |level: Level| (Minimap::of(&level.terrain), level);
        let levels = (1..=STAGES).map(level).map(with_minimap).collect();
        *self = Self { levels, pack, pack_revision };
        if !refusals.is_empty() {
            let shown = refusals.iter().take(CAUSES_SHOWN);
            let lines = shown.map(|refused| problems::pack_problem(&refused.path, &refused.fault));
            let files = Vec::from_iter(lines).join("\n");
            host.ask(Request::Alert(tr!("tank.pack_refused", files = files)));
        }
    }

    pub fn is_ready(&self) -> bool {
        !self.levels.is_empty()
    }

    pub fn level(&self, number: u32) -> &Level {
        &self.levels[number as usize - 1].1
    }

    pub fn minimap(&self, number: u32) -> &Minimap {
        &self.levels[number as usize - 1].0
    }

    pub fn name(&self, number: u32) -> String {
        self.pack
            .0
            .get(&number)
            .map_or_else(|| text::classic(number), |level| text::of_file(level, number))
    }

    pub fn course(&self, number: u32) -> Course {
        Course { stage: number, of_pack: self.pack.0.contains_key(&number) }
    }

    pub fn start(&self, host: &mut Host, number: u32, roster: &Roster) {
        let setup = self.pack.fill(Setup::seeded(host.fresh_seed()).with("stage", number));
        host.ask(Request::Start(difficulty::as_chosen(host, roster.fill(setup))));
    }
}
