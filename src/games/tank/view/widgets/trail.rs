//! An expedition at a glance: its battles in a line over the three biomes, and the upgrades carried.

use super::badges;
use crate::games::tank::sim::{
    BATTLES, BATTLES_A_BIOME, Battle, Biome, Objective, Route, Status, UpgradeId,
};
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::text;
use crate::ui::{Color, Rect, Text, Ui};

pub const HEIGHT: f32 = 52.0;
pub const UPGRADE_HEIGHT: f32 = 52.0;

/// The objectives of the battles that have been fought, this one included.
pub fn path(battle: &Battle) -> Vec<Objective> {
    let before = battle.expedition.iter().flat_map(|expedition| &expedition.path);
    before.copied().chain([battle.objective]).collect()
}

/// A ring marks the battle that comes next, or the one that was lost.
pub fn draw_run(ui: &mut Ui, rect: Rect, battle: &Battle, next: Option<Objective>) {
    let mut path = path(battle);
    let ringed = path.len() - usize::from(battle.status == Status::Lost);
    path.extend(next);
    draw(ui, rect, &path, ringed);
}

pub fn draw(ui: &mut Ui, rect: Rect, path: &[Objective], ringed: usize) {
    let legs = (BATTLES / BATTLES_A_BIOME) as usize;
    let stops = BATTLES_A_BIOME as usize;
    let place = |index: usize| {
        let mut leg = rect.column(index / stops, legs, 2.0).inset_xy(1.0, 0.0);
        leg.cut_bottom(36.0).column(index % stops, stops, 0.0)
    };
    for leg in 0..legs {
        let biome = Route::biome((leg * stops) as u32 + 1);
        let mut land = rect.column(leg, legs, 2.0);
        ui.round_gradient(land, 8.0, tint(biome), tint(biome).darken(0.35));
        let name = land.cut_top(19.0).offset(0.0, 1.0);
        ui.text(&text::place(biome), name, Text::new(12.0, THEME.ink).bold().centre());
    }
    let last = BATTLES as usize - 1;
    let start = place(0).centre();
    ui.line(start, place(last).centre(), 2.0, THEME.ink.alpha(0.3));
    ui.line(start, place(ringed.min(last)).centre(), 3.0, THEME.ink);
    for index in 0..=last {
        let centre = place(index).centre();
        let radius = (place(index).w * 0.42).min(13.0);
        let is_boss = index % stops == stops - 1;
        if index == ringed {
            ui.circle(centre, radius + 3.5, THEME.ink);
            ui.circle(centre, radius + 1.5, THEME.backdrop);
        }
        match path.get(index) {
            Some(&objective) => badges::objective(ui, centre, radius, objective),
            None if is_boss => {
                let name = Objective::Boss.name();
                ui.circle(centre, radius, THEME.backdrop);
                badges::draw(ui, name, centre, radius * 1.3, THEME.danger, THEME.backdrop);
            }
            None => ui.circle(centre, 3.5, THEME.muted),
        }
    }
}

fn tint(biome: Biome) -> Color {
    Color::hex(match biome {
        Biome::Grass => 0x48702a,
        Biome::Snow => 0x46708f,
        Biome::Industrial => 0x74503c,
    })
}

/// An upgrade's picture, name and effect.
pub fn upgrade_line(ui: &mut Ui, mut rect: Rect, upgrade: UpgradeId) {
    badges::upgrade(ui, rect.cut_left(48.0).at_most(40.0, 40.0).offset(-4.0, 0.0), upgrade);
    let effect = text::upgrade_effect(upgrade);
    let small = Text::new(12.0, THEME.ink).wrap().top();
    let mut rect = rect.at_most(rect.w, 18.0 + ui.measure(&effect, rect.w, small).y);
    let name = Text::new(14.0, badges::colour(upgrade.id())).bold();
    ui.text(&text::upgrade(upgrade), rect.cut_top(18.0), name);
    ui.text(&effect, rect, small);
}
