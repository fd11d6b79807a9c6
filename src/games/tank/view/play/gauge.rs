//! The line of the readouts that tells how the objective stands.

use crate::games::tank::sim::{Battle, Boss, GATE_HEALTH, GATES, HZ, Objective, Truck};
use crate::games::tank::view::style::{GOOD, THEME};
use crate::games::tank::view::text::clock;
use crate::games::tank::view::widgets::emblems::{flag_icon, gate_icon, skull_icon, truck_icon};
use crate::games::tank::view::widgets::icons::{eagle_icon, enemy_icon};
use crate::ui::{Color, Icon, Rect, Text, Ui, vec2};

pub const UNLIT: Color = Color::hex(0x454b33);
const NIGHT: Color = Color::hex(0x5a6fd0);
const DAWN: Color = Color::hex(0xffb04a);
const BAR_HEIGHT: f32 = 9.0;

pub fn draw(ui: &mut Ui, mut line: Rect, battle: &Battle, alarm: f32) {
    let (left, whole) = battle.objective.remainder(battle);
    let done = 1.0 - left as f32 / whole.max(1) as f32;
    if battle.objective.stakes_eagle() {
        eagle(ui, &mut line, battle, alarm);
    }
    match battle.objective {
        Objective::HoldTheEagle => {
            figure(ui, &mut line, &left.to_string(), 24.0);
            wave(ui, line, battle);
        }
        Objective::DestroyGates => gates(ui, line, battle),
        Objective::Escort => {
            if let Some(truck) = battle.truck {
                escort(ui, line, truck, done, alarm);
            }
        }
        Objective::Night => {
            figure(ui, &mut line, &clock(left.next_multiple_of(HZ)), 36.0);
            night(ui, line.inset_xy(7.0, 0.0), done);
        }
        Objective::Boss => {
            skull_icon(ui, line.cut_left(20.0).at(0.4, 0.5), 15.0, THEME.danger.lighten(0.2));
            match battle.boss {
                Some(boss) => phases(ui, line, boss),
                None => bar(ui, line, 0.0, UNLIT),
            }
        }
        Objective::Training => {
            figure(ui, &mut line, &format!("{}/{whole}", whole - left), 32.0);
            pips(ui, line.at_most(line.w, BAR_HEIGHT), (whole - left) as u8, whole as u8, GOOD);
        }
    }
}

/// A cell for each of `most`, filling `rect`.
pub fn pips(ui: &mut Ui, rect: Rect, lit: u8, most: u8, color: Color) {
    for pip in 0..most {
        let cell = rect.column(pip.into(), most.into(), 1.5);
        ui.round_rect(cell, 1.5, if pip < lit { color } else { UNLIT });
    }
}

fn bar(ui: &mut Ui, line: Rect, share: f32, color: Color) {
    let track = line.at_most(line.w, BAR_HEIGHT);
    ui.round_rect(track, 2.5, UNLIT);
    if share > 0.0 {
        let filled = Rect { w: (track.w * share).max(5.0), ..track };
        ui.round_gradient(filled, 2.5, color.lighten(0.25), color.darken(0.1));
    }
}

fn figure(ui: &mut Ui, line: &mut Rect, text: &str, width: f32) {
    ui.text(text, line.cut_right(width), Text::new(15.0, THEME.ink).bold().right());
}

/// With a shield for each hit that it can spare.
fn eagle(ui: &mut Ui, line: &mut Rect, battle: &Battle, alarm: f32) {
    let centre = line.cut_left(18.0).at(0.42, 0.5);
    let color = if battle.eagle_alive { THEME.accent.mix(THEME.danger, alarm) } else { UNLIT };
    ui.glow(centre, 16.0, THEME.danger.alpha(alarm * 0.7));
    eagle_icon(ui, centre, 15.0, color);
    for hit in 0..battle.campaign.spare_hits().max(battle.eagle_armour) {
        let centre = line.cut_left(9.5).centre();
        let shield = [(-4.0, -5.0), (4.0, -5.0), (4.0, 1.5), (0.0, 5.5), (-4.0, 1.5)];
        let color = if hit < battle.eagle_armour { GOOD } else { UNLIT };
        ui.convex(&shield.map(|(x, y)| centre + vec2(x, y)), color);
    }
    line.cut_left(4.0);
}

/// Those on the field, and then those to come.
fn wave(ui: &mut Ui, line: Rect, battle: &Battle) {
    const NARROWEST_CELL: f32 = 10.5;
    let cells = ((line.w / NARROWEST_CELL) as usize).min(battle.wave.total() as usize);
    let on_field = battle.enemies.iter().map(|enemy| enemy.kind);
    let mut kinds = on_field.chain(battle.wave.kinds().skip(battle.spawned as usize));
    for index in 0..cells {
        let cell = line.column(index, cells, 0.0);
        match kinds.next() {
            Some(kind) => {
                enemy_icon(ui, cell.centre(), cell.w.min(14.0) - 1.0, &battle.roster()[kind])
            }
            None => ui.circle(cell.centre(), 1.5, UNLIT),
        }
    }
}

/// From left to right, as they stand on the map.
fn gates(ui: &mut Ui, line: Rect, battle: &Battle) {
    for (gate, &hp) in GATES.iter().zip(&battle.gates) {
        let place = GATES.iter().filter(|other| other.x < gate.x).count();
        let mut cell = line.column(place, GATES.len(), 8.0);
        let centre = cell.cut_left(18.0).at(0.4, 0.5);
        match hp {
            0 => ui.icon(Icon::Check, centre, 13.0, GOOD),
            _ => gate_icon(ui, centre, 14.0, THEME.danger.lighten(0.2)),
        }
        bar(ui, cell, f32::from(hp) / f32::from(GATE_HEALTH), THEME.danger);
    }
}

/// Its health, and then its road with the truck on it.
fn escort(ui: &mut Ui, mut line: Rect, truck: Truck, done: f32, alarm: f32) {
    let color = THEME.ink.mix(THEME.danger, alarm);
    truck_icon(ui, line.cut_left(22.0).at(0.4, 0.5), 17.0, color);
    let health = line.cut_left(line.w * 0.42);
    let is_low = truck.hp <= truck.max_hp / 3;
    let health = health.at_most(health.w, BAR_HEIGHT);
    pips(ui, health, truck.hp, truck.max_hp, if is_low { THEME.danger } else { GOOD });
    line.cut_left(12.0);
    flag_icon(ui, line.cut_right(16.0).at(0.65, 0.5), 14.0, THEME.accent);
    let road = line.at_most(line.w, 3.0);
    ui.round_rect(road, 1.5, UNLIT);
    ui.round_rect(Rect { w: road.w * done, ..road }, 1.5, THEME.accent);
    ui.circle(road.at(done, 0.5), 4.5, color);
}

/// The moon crosses the sky toward the sun.
fn night(ui: &mut Ui, line: Rect, done: f32) {
    let sky = line.at_most(line.w, 5.0);
    ui.round_rect(sky, 2.5, UNLIT);
    ui.gradient_across(Rect { w: sky.w * done, ..sky }, NIGHT, NIGHT.mix(DAWN, done));
    ui.glow(sky.at(1.0, 0.5), 11.0, DAWN.alpha(0.7));
    ui.circle(sky.at(1.0, 0.5), 5.0, DAWN);
    let moon = sky.at(done, 0.5);
    ui.circle(moon, 6.5, THEME.ink);
    ui.circle(moon + vec2(2.8, -1.8), 5.2, THEME.backdrop);
}

/// A bar for each phase, as long as its health. The first is on the right, and so empties first.
fn phases(ui: &mut Ui, mut line: Rect, boss: Boss) {
    const GAP: f32 = 3.0;
    let def = boss.id.def();
    let per_hit = (line.w + GAP) / def.health() as f32;
    for (phase, index) in def.phases.iter().zip(0..) {
        let whole = f32::from(phase.health);
        let cell = line.cut_right(whole * per_hit - GAP);
        line.cut_right(GAP);
        match index == boss.phase {
            true => bar(ui, cell, f32::from(boss.hp) / whole, THEME.danger.lighten(0.1)),
            false => bar(ui, cell, f32::from(index > boss.phase), THEME.danger.darken(0.35)),
        }
    }
}
