//! Arrows at the edge of the picture toward what is out of sight: near enemies, supplies and a threatened eagle.

use crate::games::tank::sim::{Battle, EAGLE, Point, TILE};
use crate::games::tank::view::style::{THEME, magnification};
use crate::games::tank::view::widgets::icons::{arrow, eagle_badge, enemy_arrow, star_icon};
use crate::games::tank::view::world::{Battlefield, supply_colour};
use crate::ui::{Rect, Ui, Vec2, vec2};

/// Enemies farther than this from the first player are left to the radar, but for a stage's last few.
const WARNING_TILES: f32 = 13.0;
const STRAGGLERS: u32 = 3;
/// An enemy this near the eagle threatens it.
const THREAT_REACH: i32 = 7 * TILE;

pub fn draw(ui: &mut Ui, field: &Battlefield, battle: &Battle, clear: Rect) {
    let Some((_, player)) = battle.living().next() else { return };
    let scale = magnification(ui);
    let place = |ui: &Ui, at: Point| {
        let tiles =
            vec2((at.x - player.hull.at.x) as f32, (at.y - player.hull.at.y) as f32) / TILE as f32;
        let shown = field.project(at, 0.4);
        // What lies under the thumb is as good as out of sight.
        if shown.is_some_and(|shown| ui.screen.contains(shown) && shown.y < clear.bottom() + 32.0) {
            return None;
        }
        // What is behind the camera has no place in the picture, so its bearing on the ground serves.
        let behind = || Vec2::from_angle(-field.camera.yaw()).rotate(tiles);
        let way = shown.map_or_else(behind, |shown| shown - clear.centre()).try_normalize()?;
        let reach = (clear.inset(18.0 * scale).size() / 2.0 / way.abs()).min_element();
        Some((clear.centre() + way * reach, way, tiles.length()))
    };
    for pickup in &battle.pickups {
        if let Some((at, way, _)) = place(ui, pickup.at) {
            let badge = at - way * 13.0 * scale;
            let color = supply_colour(pickup.supply);
            arrow(ui, at, way * 7.0 * scale, color);
            ui.circle(badge, 10.0 * scale, THEME.backdrop);
            star_icon(ui, badge, 15.0 * scale, color);
        }
    }
    for enemy in battle.enemies.iter().filter(|enemy| enemy.is_active()) {
        if let Some((at, way, tiles)) = place(ui, enemy.hull.at) {
            let nearness = (1.0 - tiles / WARNING_TILES).max(0.0);
            let (ahead, aside) = enemy.hull.at.bearing(enemy.hull.facing, player.hull.at);
            let is_aiming = ahead > 0 && aside < TILE * 3 / 2 && nearness > 0.0;
            if nearness > 0.0 || battle.enemies_left() <= STRAGGLERS {
                enemy_arrow(ui, at, way * (8.0 + 7.0 * nearness) * scale, is_aiming);
            }
        }
    }
    let is_threatened =
        battle.enemies.iter().any(|enemy| enemy.hull.at.within(EAGLE, THREAT_REACH));
    if is_threatened && let Some((at, way, _)) = place(ui, EAGLE) {
        arrow(ui, at, way * 10.0 * scale, THEME.accent);
        eagle_badge(ui, at - way * 20.0 * scale, scale);
    }
}
