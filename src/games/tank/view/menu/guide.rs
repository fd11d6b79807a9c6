//! The illustrated guide to supplies, enemies, bosses, terrain and controls.

use strum::IntoEnumIterator;

use crate::games::tank::controls::{CAMERA, ORBIT, ZOOM};
use crate::games::tank::sim::{BossId, Roster, SUPPLY_POINTS, Silhouette, Supply};
use crate::games::tank::view::style::{THEME, header, magnified, name_text};
use crate::games::tank::view::text;
use crate::games::tank::view::widgets::icons::{eagle_badge, enemy_arrow, star_icon, tank_icon};
use crate::games::tank::view::widgets::{map, model_switch};
use crate::games::tank::view::world::{
    Giant, ModelSet, Slot, draw_enemy, draw_model, enemy_colour, supply_colour,
};
use crate::ui::{Action, Color, Icon, Rect, Text, Ui, Vec2, tr};

const ENTRY: f32 = 84.0;
const HEADING: f32 = 48.0;
const CONTROL_TOPICS: usize = 5;

/// Fills the screen. Gives whether the player goes back.
pub fn show(ui: &mut Ui, models: ModelSet, roster: &Roster) -> bool {
    ui.rect(ui.screen, THEME.backdrop);
    ui.ambient();
    magnified(ui, |ui, area| {
        let mut page = area.inset(10.0).at_most(1_200.0, area.h);
        let leaves = header(ui, &mut page, &tr!("tank.guide"));
        let columns = (page.w / 290.0).clamp(1.0, 4.0) as usize;
        let height = |entries: usize| HEADING + entries.div_ceil(columns) as f32 * ENTRY;
        let supplies = height(Supply::iter().len());
        let enemies = height(roster.iter().len());
        let bosses = height(BossId::all().count());
        let tiles = height(map::BUILT_TILES.len());
        let total = supplies + enemies + bosses + tiles + height(CONTROL_TOPICS);
        ui.scroll("tank.guide.list", page, total, |ui, mut list| {
            let supply_stands = supply_entries(ui, list.cut_top(supplies), columns);
            let enemy_stands = enemy_entries(ui, list.cut_top(enemies), columns, roster);
            let boss_stands = boss_entries(ui, list.cut_top(bosses), columns);
            terrain(ui, list.cut_top(tiles), columns);
            controls(ui, list, columns);
            // Back to back, the models do not break up the flat drawing.
            let turn = model_switch::turn(ui);
            for (supply, stand) in Supply::iter().zip(supply_stands) {
                draw_model(ui, stand, models, Slot::Pickup(supply), 0.7 * (turn - 0.7).sin() + 0.3);
            }
            for (def, stand) in roster.iter().zip(enemy_stands) {
                draw_enemy(ui, stand, models, def, turn);
            }
            for (boss, stand) in BossId::all().zip(boss_stands) {
                draw_model(ui, stand, models, Slot::Boss(Giant::of(boss)), turn);
            }
        });
        leaves
    })
}

/// Gives the place for each one's model.
fn supply_entries(ui: &mut Ui, section: Rect, columns: usize) -> Vec<Rect> {
    let note = tr!("tank.guide.supplies_note", points = SUPPLY_POINTS);
    let grid = heading(ui, section, "tank.guide.supplies", &note);
    let draw = |(index, supply)| {
        let name = text::supply(supply);
        let effect = text::supply_effect(supply);
        entry(ui, cell(grid, index, columns), supply_colour(supply), &name, &effect)
    };
    Supply::iter().enumerate().map(draw).collect()
}

/// Gives the place for each one's model.
fn enemy_entries(ui: &mut Ui, section: Rect, columns: usize, roster: &Roster) -> Vec<Rect> {
    let grid = heading(ui, section, "tank.guide.enemies", &tr!("tank.guide.enemies_note"));
    let draw = |(index, def)| {
        let name = text::enemy(def);
        let habit = text::enemy_habit(def);
        entry(ui, cell(grid, index, columns), enemy_colour(def), &name, &habit)
    };
    roster.iter().enumerate().map(draw).collect()
}

/// Gives the place for each one's model.
fn boss_entries(ui: &mut Ui, section: Rect, columns: usize) -> Vec<Rect> {
    let grid = heading(ui, section, "tank.guide.bosses", &tr!("tank.guide.bosses_note"));
    let draw = |(index, boss)| {
        let cell = cell(grid, index, columns);
        entry(ui, cell, THEME.danger, &text::boss(boss), &text::boss_habit(boss))
    };
    BossId::all().enumerate().map(draw).collect()
}

fn terrain(ui: &mut Ui, section: Rect, columns: usize) {
    let grid = heading(ui, section, "tank.guide.terrain", &tr!("tank.guide.terrain_note"));
    for (index, &tile) in map::BUILT_TILES.iter().enumerate() {
        let key = text::tile_key(tile);
        let stand = entry(
            ui,
            cell(grid, index, columns),
            THEME.raised,
            &tr!(&key),
            &tr!(&format!("{key}.does")),
        );
        map::draw_block(ui, stand.at_most(40.0, 40.0), tile);
    }
}

fn controls(ui: &mut Ui, section: Rect, columns: usize) {
    let grid = heading(ui, section, "tank.guide.controls", &tr!("tank.guide.controls_note"));
    let driving = match ui.uses_touch() {
        true => tr!("tank.guide.drive.touch"),
        false => text::pair_keys(ui),
    };
    let pair = |actions: [Action; 2]| actions.map(|action| text::key(ui, action)).join("/");
    let looking = match ui.uses_touch() {
        true => tr!("tank.guide.look.touch"),
        false => tr!(
            "tank.guide.look.keys",
            view = text::key(ui, CAMERA),
            turn = pair(ORBIT),
            zoom = pair(ZOOM)
        ),
    };
    let topics: [_; CONTROL_TOPICS] = [
        ("drive", driving),
        ("look", looking),
        ("kit", tr!("tank.guide.kit.about")),
        ("arrows", tr!("tank.guide.arrows.about")),
        ("threat", tr!("tank.guide.threat.about")),
    ];
    let mut index = 0;
    let [drive, look, kit, arrows, threat] = topics.map(|(topic, about)| {
        let name = tr!(&format!("tank.guide.{topic}"));
        let cell = cell(grid, index, columns);
        index += 1;
        entry(ui, cell, THEME.raised, &name, &about).centre()
    });
    tank_icon(ui, drive, 30.0, Silhouette::PLAIN, THEME.accent);
    ui.icon(Icon::Camera, look, 26.0, THEME.accent);
    star_icon(ui, kit, 30.0, THEME.accent);
    enemy_arrow(ui, arrows, Vec2::X * 14.0, true);
    eagle_badge(ui, threat, 1.3);
}

fn heading(ui: &mut Ui, mut section: Rect, key: &str, note: &str) -> Rect {
    let mut room = section.cut_top(HEADING).inset_xy(2.0, 3.0);
    ui.text(&tr!(key), room.cut_top(23.0), Text::new(17.0, THEME.accent).bold());
    ui.text(note, room, Text::new(13.0, THEME.muted));
    section
}

fn cell(grid: Rect, index: usize, columns: usize) -> Rect {
    let row = Rect { y: grid.y + (index / columns) as f32 * ENTRY, h: ENTRY - 6.0, ..grid };
    row.column(index % columns, columns, 6.0)
}

/// Gives the place for the entry's model.
fn entry(ui: &mut Ui, mut cell: Rect, ring: Color, name: &str, about: &str) -> Rect {
    ui.round_rect(cell, THEME.radius, THEME.panel);
    let centre = cell.cut_left(cell.h).centre();
    ui.circle(centre, 32.0, THEME.backdrop.mix(ring, 0.08));
    ui.ring(centre, 32.0, 2.5, ring);
    let style = Text::new(14.0, THEME.muted).wrap().top();
    let words = cell.inset_xy(4.0, 5.0);
    let mut words = words.at_most(words.w, 23.0 + ui.measure(about, words.w, style).y);
    name_text(ui, name, words.cut_top(22.0), Text::new(16.0, THEME.ink).bold());
    ui.text(about, words, style);
    Rect::around(centre, 62.0, 62.0)
}
