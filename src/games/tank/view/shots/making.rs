//! Scenes of generated maps, the editor's shelf, and a stage that comes with a score to beat.

use super::{classic, own, walled_off};
use crate::engine::{Run, Setup};
use crate::games::tank::profile::proof::{self, Challenge};
use crate::games::tank::sim::{
    Battle, Biome, CUSTOM_LEVEL_OPTION, Level, Roster, Status, classic_level, generate,
};
use crate::games::tank::view::menu::editor;
use crate::games::tank::view::widgets::map::Minimap;
use crate::games::tank::view::{Host, TankView};
use crate::kit::played_by;
use crate::ui::Ui;

const MAPS: usize = 60;

/// The first map of each of the first seeds, with none picked or left out.
pub struct MapSheet(Vec<(Minimap, Biome)>);

impl MapSheet {
    pub fn draw(&self, ui: &mut Ui) {
        let columns = if ui.is_portrait() { 6 } else { 10 };
        let rows = MAPS / columns;
        for (index, (map, biome)) in self.0.iter().enumerate() {
            let cell =
                ui.safe.row(index / columns, rows, 0.0).column(index % columns, columns, 0.0);
            let side = cell.size().min_element() * 13.0 / 14.0;
            map.draw_in(ui, cell.at_most(side, side), *biome);
        }
    }
}

pub fn sixty_maps(view: &mut TankView, _: &mut Host) {
    let roster = Roster::default();
    let map = |seed| {
        let biome = Biome::by_seed(seed);
        (Minimap::of(&generate(seed, 1, biome, &roster).terrain), biome)
    };
    view.map_sheet = Some(MapSheet((0..MAPS as u64).map(map).collect()));
}

fn crossfire() -> Level {
    Level { name: "Crossfire".into(), ..classic_level(1) }
}

/// The defender's first clear from this seed on.
fn clear_from(seed: u64, practice: bool) -> Option<Run<Battle>> {
    let setup = classic(1).with(CUSTOM_LEVEL_OPTION, crossfire()).with("stages", 1);
    let mut setup = Setup { practice, ..setup };
    setup.options.remove("stage");
    let played = |seed| played_by::<Battle>("defender", Setup { seed, ..setup.clone() }, |_| false);
    (seed..seed + 20).filter_map(played).find(|run| run.game().status == Status::Won)
}

fn authors_run() -> Run<Battle> {
    clear_from(0, true).expect("the defender clears this stage")
}

pub fn friends_run() -> Option<Run<Battle>> {
    clear_from(20, false)
}

pub fn fill_shelf(_: &mut TankView, host: &mut Host) {
    for (name, stage) in [("Frozen Yard", 11), ("Moat", 26), ("Night Shift", 12), ("Hedges", 8)] {
        own(host, &Level { name: name.into(), ..classic_level(stage) });
    }
    own(host, &walled_off());
    own(host, &crossfire());
    proof::note_test(&mut host.profile.stages, &authors_run());
}

fn shared_code() -> String {
    format!("{}.{}", crossfire().to_code(), proof::code_of(&authors_run()))
}

pub fn send_run(_: &mut TankView, host: &mut Host) {
    host.answers.insert(editor::LINK.into(), shared_code());
}

pub fn send_cut_run(_: &mut TankView, host: &mut Host) {
    let code = shared_code();
    host.answers.insert(editor::LINK.into(), code[..code.len() - 9].into());
}

pub fn set_challenge(_: &mut TankView, host: &mut Host) {
    host.profile.challenge.choose(Challenge::set_by(&authors_run()), 1);
}
