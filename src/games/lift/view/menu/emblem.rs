//! A site in miniature, for the map: its sky, its towers' silhouettes and their crowns.

use crate::games::lift::sim::Site;
use crate::games::lift::view::looks::{Scenery, Tone, scenery};
use crate::games::lift::view::style::{INK, PAPER};
use crate::games::lift::view::world::drawing;
use crate::ui::{Color, Rect, Ui, Vec2, vec2};

/// A flank's reach is in these parts of a tower's width.
const FLANK_PARTS: f32 = 260.0;

pub fn draw(ui: &mut Ui, site: &Site, centre: Vec2, radius: f32) {
    let scenery = scenery(site.look);
    let light = scenery.portrait_light;
    let [top, horizon] = scenery.sky_at(light);
    let disc = Rect::around(centre, 2.0 * radius, 2.0 * radius);
    ui.shadow(disc.offset(0.0, 2.0).inset(-2.0), radius, 6.0, Color::BLACK.alpha(0.25));
    ui.circle(centre, radius + 3.0, PAPER);
    ui.round_gradient(disc, radius, top, horizon);
    let rim = |step: u8| centre + Vec2::from_angle(0.62 + 0.19 * f32::from(step)) * radius;
    ui.convex(&Vec::from_iter((0..=10).map(rim)), scenery.lit(scenery.earth, light));
    let towers: &[(f32, f32, f32)] = match (site.second_tower_week, site.third_tower_week) {
        (None, _) => &[(0.0, 0.6, 1.05)],
        (_, None) => &[(0.33, 0.48, 0.66), (-0.27, 0.52, 1.08)],
        _ => &[(0.46, 0.36, 0.6), (-0.46, 0.36, 0.8), (0.0, 0.4, 1.1)],
    };
    for &(across, width, height) in towers {
        let foot = vec2(centre.x + across * radius, rim(0).y);
        draw_tower(ui, scenery, foot, vec2(width, height) * radius, towers.len() == 1);
    }
}

fn draw_tower(ui: &mut Ui, scenery: &Scenery, foot: Vec2, size: Vec2, has_flanks: bool) {
    let paint = |tone| scenery.tone(tone, scenery.portrait_light);
    let at = |side: f32, (percent, reach): (u8, u8)| {
        let reach = if has_flanks { f32::from(reach) / FLANK_PARTS } else { 0.02 };
        foot + size * vec2(side * (0.5 + reach), -f32::from(percent) / 100.0)
    };
    for pair in scenery.flank.windows(2).filter(|pair| pair[0].0 < pair[1].0) {
        let corners = [at(-1.0, pair[0]), at(1.0, pair[0]), at(1.0, pair[1]), at(-1.0, pair[1])];
        ui.convex(&corners, paint(Tone::Wall));
    }
    let section = Rect::new(foot.x - size.x * 0.4, foot.y - size.y, size.x * 0.8, size.y);
    ui.rect(section, Color::hex(scenery.plaster));
    for (across, from, to) in [(0.3, 0.95, 0.45), (0.5, 0.95, 0.12), (0.7, 0.5, 0.06)] {
        ui.line(section.at(across, from), section.at(across, to), size.x * 0.06, INK);
    }
    let step = size.x / 100.0;
    drawing::draw(
        ui,
        scenery.crown,
        foot - vec2(size.x / 2.0, size.y),
        vec2(step, -step * 1.3),
        paint,
    );
}
