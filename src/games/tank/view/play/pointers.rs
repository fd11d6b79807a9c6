//! Arrows toward what is out of sight, and the marks on a threatened eagle or truck and on those who threaten it.

use super::sight::Sight;
use super::threat::{self, Threat};
use crate::games::tank::sim::{
    Ability, Act, Battle, Enemy, GATES, HZ, Lesson, Point, Supply, TILE,
};
use crate::games::tank::view::style::{GOOD, THEME, magnification};
use crate::games::tank::view::widgets::emblems::{flag_icon, gate_icon, skull_icon, truck_icon};
use crate::games::tank::view::widgets::icons::{arrow, eagle_icon, enemy_arrow, star_icon};
use crate::games::tank::view::world::supply_colour;
use crate::ui::{Color, Ui, Vec2, vec2};

/// An enemy's arrow grows from this far off.
const NEAR_TILES: f32 = 16.0;
/// Its arrow lights up this long before it fires, or half as long if it is in a hurry.
const LOADED_TICKS: u32 = HZ * 6 / 10;
const FLASH: Color = Color::hex(0xffd98a);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Supply(Supply),
    Gate,
    /// Where a lesson sends the player.
    Mark,
    Truck,
    Eagle,
    Boss {
        is_about_to_fire: bool,
    },
    Enemy {
        id: u32,
        nearness: f32,
        is_aiming: bool,
        is_about_to_fire: bool,
    },
}

pub struct Pointer {
    pub target: Target,
    pub at: Vec2,
    pub way: Vec2,
}

/// One for each hidden thing that matters, the most urgent last.
pub fn find(sight: &Sight, battle: &Battle, threat: &Threat) -> Vec<Pointer> {
    let mut pointers = Vec::new();
    let mut point = |target, place: Point| {
        pointers.extend(sight.arrow_to(place).map(|(at, way)| Pointer { target, at, way }));
    };
    battle.pickups.iter().for_each(|pickup| point(Target::Supply(pickup.supply), pickup.at));
    battle.standing_gates().for_each(|gate| point(Target::Gate, GATES[gate]));
    // The lesson's supply has an arrow of its own.
    if let Some(mark) = battle.lesson.filter(|&it| it != Lesson::Supply).and_then(Lesson::mark) {
        point(Target::Mark, mark);
    }
    match battle.at_stake() {
        Some(at) if battle.truck.is_some() => point(Target::Truck, at),
        Some(at) if threat.is_raised() => point(Target::Eagle, at),
        _ => {}
    }
    if let Some(boss) = battle.boss {
        let is_about_to_fire = matches!(boss.act, Act::Signalling | Act::Charging)
            || boss.act == Act::Prowling && boss.ticks_left <= LOADED_TICKS;
        point(Target::Boss { is_about_to_fire }, boss.hull.at);
    }
    battle.enemies.iter().for_each(|enemy| point(enemy_target(battle, enemy), enemy.hull.at));
    pointers
}

pub fn is_about_to_fire(battle: &Battle, enemy: &Enemy) -> bool {
    let ability = battle.roster()[enemy.kind].ability;
    let has_gun = !matches!(ability, Some(Ability::Bomb | Ability::Mend));
    has_gun && enemy.reload_ticks <= LOADED_TICKS && battle.freeze_ticks == 0
}

fn enemy_target(battle: &Battle, enemy: &Enemy) -> Target {
    let from = enemy.hull.at;
    let players = || battle.living().map(|(_, player)| player.hull.at);
    let tiles = players().map(|at| at.taxi_distance(from) as f32 / TILE as f32);
    let nearness = 1.0 - tiles.fold(NEAR_TILES, f32::min) / NEAR_TILES;
    let is_in_its_lane = |at| {
        let (ahead, aside) = from.bearing(enemy.hull.facing, at);
        ahead > 0 && aside < TILE * 3 / 2
    };
    let ability = battle.roster()[enemy.kind].ability;
    let is_about_to_fire = is_about_to_fire(battle, enemy);
    // A mortar needs no lane.
    let is_aiming = match ability {
        Some(Ability::Lob) => is_about_to_fire,
        _ => players().any(is_in_its_lane),
    };
    Target::Enemy { id: enemy.id, nearness, is_aiming, is_about_to_fire }
}

pub fn draw(ui: &mut Ui, sight: &Sight, battle: &Battle, threat: &Threat) {
    let scale = magnification(ui);
    let alarm = threat.glow(ui);
    if let Some(ward) = battle.at_stake().filter(|_| threat.is_raised())
        && let Some(at) = sight.of(ward)
    {
        halo(ui, at, sight.tile_width(ward) * (1.1 + 0.45 * alarm), scale, alarm);
    }
    for enemy in battle.enemies.iter().filter(|enemy| threat::threatens(battle, enemy)) {
        if let Some(at) = sight.of(enemy.hull.at) {
            brackets(ui, at, sight.tile_width(enemy.hull.at) * 1.05, scale);
        }
    }
    for Pointer { target, at, way } in find(sight, battle, threat) {
        ui.scaled(at, scale, |ui| draw_pointer(ui, target, at, way, alarm));
    }
}

/// Red alone would be lost against bricks, so it has a white core and a sign above.
fn halo(ui: &mut Ui, centre: Vec2, radius: f32, scale: f32, alarm: f32) {
    ui.faded(alarm * 2.0, |ui| {
        ui.ring(centre, radius, 6.0 * scale, THEME.danger);
        ui.ring(centre, radius, 2.0 * scale, Color::WHITE);
        let sign = centre - vec2(0.0, radius + 4.0 * scale);
        ui.circle(sign, 11.0 * scale, Color::WHITE);
        ui.circle(sign, 9.5 * scale, THEME.danger);
        ui.round_line(&[-5.0, 0.5].map(|y| sign + vec2(0.0, y * scale)), 3.0 * scale, Color::WHITE);
        ui.circle(sign + vec2(0.0, 5.0 * scale), 1.7 * scale, Color::WHITE);
    });
}

/// The corners of a sight, round a tank that is to be stopped first.
fn brackets(ui: &mut Ui, centre: Vec2, reach: f32, scale: f32) {
    for (width, color) in [(4.5, THEME.danger), (1.5, Color::WHITE)] {
        for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)] {
            let points = [vec2(0.55, 1.0), Vec2::ONE, vec2(1.0, 0.55)];
            ui.round_line(&points.map(|it| centre + it * corner * reach), width * scale, color);
        }
    }
}

fn draw_pointer(ui: &mut Ui, target: Target, at: Vec2, way: Vec2, alarm: f32) {
    let (emblem, color): (fn(&mut Ui, Vec2, f32, Color), _) = match target {
        Target::Enemy { nearness, is_aiming, is_about_to_fire, .. } => {
            let size = 7.0 + 5.0 * nearness;
            if is_about_to_fire {
                ui.glow(at, size * 2.6, FLASH);
            }
            return enemy_arrow(ui, at, way * size, is_aiming);
        }
        Target::Supply(supply) => (star_icon, supply_colour(supply)),
        Target::Gate => (gate_icon, THEME.danger.lighten(0.25)),
        Target::Mark => (flag_icon, THEME.accent),
        Target::Truck => (truck_icon, GOOD),
        Target::Eagle => (eagle_icon, THEME.accent),
        Target::Boss { .. } => (skull_icon, THEME.danger.lighten(0.25)),
    };
    let badge = at - way * 17.0;
    let urgency = match target {
        Target::Truck | Target::Eagle => alarm,
        _ => f32::from(target == Target::Boss { is_about_to_fire: true }),
    };
    ui.glow(badge, 32.0, THEME.danger.alpha(urgency));
    arrow(ui, at, way * 8.0, color);
    ui.circle(badge, 13.0, color.mix(THEME.danger, urgency));
    ui.circle(badge, 11.0, THEME.backdrop);
    emblem(ui, badge, 14.0, color);
}
