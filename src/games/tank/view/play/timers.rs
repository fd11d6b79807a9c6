//! The supplies whose effects are running out.

use strum::IntoEnumIterator;

use crate::games::tank::sim::{Battle, HZ, Player, Supply};
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::world::{ModelSet, Slot, draw_model, supply_colour};
use crate::ui::{Rect, Text, Ui};

const NUMBER_WIDTH: f32 = 22.0;
const GAP: f32 = 2.0;

fn ticks_left(battle: &Battle, supply: Supply) -> u32 {
    let longest = |ticks: fn(&Player) -> u32| battle.players.iter().map(ticks).max().unwrap_or(0);
    match supply {
        Supply::Helmet => longest(|player| player.shield_ticks),
        Supply::Ammo => longest(|player| player.ammo_ticks),
        Supply::Magnet => longest(|player| player.magnet_ticks),
        Supply::Boost => longest(|player| player.boost_ticks),
        Supply::Clock => battle.freeze_ticks,
        Supply::Shovel => battle.shovel_ticks,
        Supply::Star | Supply::Life | Supply::Grenade | Supply::Repair => 0,
    }
}

/// Pills of this height, in rows from the top left of `area`.
pub fn draw(ui: &mut Ui, area: Rect, height: f32, battle: &Battle, models: ModelSet) {
    let width = height + NUMBER_WIDTH;
    let in_a_row = (area.w / (width + GAP)).max(1.0) as u8;
    let pill = |index: u8| {
        let x = area.x + f32::from(index % in_a_row) * (width + GAP);
        Rect::new(x, area.y + f32::from(index / in_a_row) * (height + GAP), width, height)
    };
    let running = Supply::iter().filter(|&supply| ticks_left(battle, supply) > 0);
    let placed = running.zip((0..).map(pill));
    for (supply, mut pill) in placed.clone() {
        let ticks = ticks_left(battle, supply);
        ui.round_rect(pill, height / 2.0, THEME.backdrop.alpha(0.8));
        let centre = pill.cut_left(height).centre();
        let radius = height / 2.0 - 2.0;
        let share = ticks as f32 / supply.effect_ticks() as f32;
        ui.ring(centre, radius, 2.5, supply_colour(supply).alpha(0.25));
        ui.arc(centre, radius, 0.0..share.min(1.0), 2.5, supply_colour(supply));
        let ink = if ticks > 3 * HZ { THEME.ink } else { THEME.accent };
        pill.cut_right(3.0);
        ui.text(&ticks.div_ceil(HZ).to_string(), pill, Text::new(14.0, ink).bold().centre());
    }
    // The models come last, so that all the pills are one draw call.
    for (supply, mut pill) in placed {
        draw_model(ui, pill.cut_left(height).inset(3.0), models, Slot::Pickup(supply), 0.3);
    }
}
