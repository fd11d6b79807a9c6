//! The flat pictures of upgrades, objectives and medals, drawn from `assets/tank/art/badges.txt`.

use super::icons::{eagle_icon, star_icon};
use crate::games::tank::sim::{Objective, UpgradeId};
use crate::games::tank::view::style::THEME;
use crate::ui::{Affine2, Color, Rect, Ui, Vec2, vec2};

const BADGES: &str = include_str!("../../../../../assets/tank/art/badges.txt");
const STROKE: f32 = 2.2;

/// Its colour and its parts.
fn find(name: &str) -> Option<(Color, &'static str)> {
    let line = BADGES.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(" #"))?;
    let (colour, parts) = line.split_once(' ')?;
    Some((Color::hex(u32::from_str_radix(colour, 16).ok()?), parts))
}

pub fn colour(name: &str) -> Color {
    find(name).map_or(THEME.accent, |(colour, _)| colour)
}

/// `ground` is the colour behind it, which fills its holes. One that is not listed is a star.
pub fn draw(ui: &mut Ui, name: &str, centre: Vec2, size: f32, ink: Color, ground: Color) {
    let Some((_, parts)) = find(name) else { return star_icon(ui, centre, size, ink) };
    let grid = Affine2::from_scale_angle_translation(Vec2::splat(size / 20.0), 0.0, centre);
    ui.transformed(grid, |ui| parts.split(", ").for_each(|part| draw_part(ui, part, ink, ground)));
}

fn draw_part(ui: &mut Ui, part: &str, ink: Color, ground: Color) {
    let (kind, numbers) = part.split_at(1);
    let numbers: Vec<f32> =
        numbers.split(' ').filter_map(|word| word.parse::<i8>().ok().map(f32::from)).collect();
    let points: Vec<_> = numbers.chunks_exact(2).map(|pair| vec2(pair[0], pair[1])).collect();
    let kind = kind.as_bytes()[0];
    let ink = if kind.is_ascii_lowercase() { ground } else { ink };
    match (kind.to_ascii_uppercase(), &numbers[..]) {
        (b'L', _) => ui.round_line(&points, STROKE, ink),
        (b'F', _) => ui.polygon(&points, ink),
        (b'R', &[x, y, w, h]) => ui.round_rect(Rect::new(x, y, w, h), 1.0, ink),
        (b'D', &[x, y, radius]) => ui.circle(vec2(x, y), radius, ink),
        (b'A', &[x, y, radius, from, to]) => {
            ui.arc(vec2(x, y), radius, from / 12.0..to / 12.0, STROKE, ink);
        }
        (b'E', &[size]) => eagle_icon(ui, Vec2::ZERO, size, ink),
        _ => debug_assert!(false, "badges.txt: {part}"),
    }
}

/// On a square of its family's colour.
pub fn upgrade(ui: &mut Ui, rect: Rect, upgrade: UpgradeId) {
    let colour = colour(upgrade.id());
    let ground = colour.mix(THEME.backdrop, 0.78);
    ui.round_rect(rect, rect.w * 0.22, ground);
    ui.round_outline(rect, rect.w * 0.22, 1.0, colour.alpha(0.55));
    draw(ui, upgrade.id(), rect.centre(), rect.w * 0.68, colour, ground);
}

/// On a disc of its own colour.
pub fn objective(ui: &mut Ui, centre: Vec2, radius: f32, objective: Objective) {
    let ground = colour(objective.name());
    ui.circle(centre, radius, ground);
    draw(ui, objective.name(), centre, radius * 1.35, THEME.backdrop, ground);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_upgrade_has_a_picture_of_its_own() {
        let parts =
            |upgrade: UpgradeId| find(upgrade.id()).unwrap_or_else(|| panic!("{upgrade:?}")).1;
        let pictures: BTreeSet<_> = UpgradeId::all().map(parts).collect();
        assert_eq!(pictures.len(), UpgradeId::all().count());
    }
}
