//! Three lines: the battle and the lives, how its objective stands, and each tank and the score.

use super::gauge::{self, UNLIT};
use crate::games::tank::sim::{BATTLES, Battle, MAX_STARS, Objective, Player, Seat, Silhouette};
use crate::games::tank::view::style::{GOOD, THEME, name_text};
use crate::games::tank::view::text;
use crate::games::tank::view::widgets::icons::{star_icon, tank_icon};
use crate::games::tank::view::world::seat_colour;
use crate::ui::{Rect, Text, Ui, tr, vec2};

const SCORE_WIDTH: f32 = 56.0;
const WIDEST_TANK: f32 = 108.0;

/// `alarm` is from 0 to 1, how brightly a threat shows.
pub fn draw(ui: &mut Ui, room: Rect, battle: &Battle, alarm: f32) {
    let [mut first, second, mut third] = [0, 1, 2].map(|line| room.row(line, 3, 0.0));
    let lives = battle.lives.min(99).to_string();
    let ink = if battle.lives > 1 { THEME.ink } else { THEME.danger.lighten(0.25) };
    let taken = ui.text(&lives, first.cut_right(20.0), Text::new(15.0, ink).bold().right());
    tank_icon(ui, vec2(taken.x - 10.0, first.centre().y), 13.0, Silhouette::PLAIN, THEME.accent);
    first.cut_right(11.0);
    title(ui, first, battle);
    gauge::draw(ui, second, battle, alarm);
    let width = ((third.w - SCORE_WIDTH) / battle.players.len() as f32).min(WIDEST_TANK);
    for (player, seat) in battle.players.iter().zip(0..) {
        health_and_stars(ui, third.cut_left(width), player, seat, battle.full_health());
    }
    let score = Text::new(third.h * 0.8, THEME.accent).bold().right();
    ui.text(&battle.score.to_string(), third, score);
}

fn title(ui: &mut Ui, mut line: Rect, battle: &Battle) {
    let style = Text::new(13.0, THEME.ink).bold();
    let name = match battle.objective {
        Objective::Training => tr!("tank.training"),
        objective if battle.expedition.is_some() => text::mission(objective, battle.stage),
        _ => text::stage(battle),
    };
    let number = text::stage_number(battle);
    let number = if battle.expedition.is_some() {
        format!("{}/{BATTLES}", battle.stage)
    } else if battle.campaign.custom || battle.objective == Objective::Training || number == name {
        return name_text(ui, &name, line, style);
    } else if ui.measure(&format!("{number}  {name}"), f32::MAX, style).x < line.w {
        number
    } else {
        battle.stage.to_string()
    };
    let taken = ui.text(&number, line, Text::new(13.0, THEME.accent).bold());
    line.cut_left(taken.w + 6.0);
    name_text(ui, &name, line, style);
}

fn health_and_stars(ui: &mut Ui, mut room: Rect, player: &Player, seat: Seat, full_health: u8) {
    let unit = room.w / 12.0;
    let colour = if player.is_alive() { seat_colour(seat) } else { UNLIT };
    ui.ring(room.cut_left(unit * 1.6).at(0.42, 0.5), unit * 0.5, unit * 0.28, colour);
    let health = room.cut_left(unit * 4.6).at_most(unit * 4.4, 10.0);
    gauge::pips(ui, health, player.hp, full_health, GOOD);
    room.cut_left(unit * 0.3);
    for star in 0..MAX_STARS {
        let color = if star < player.stars { THEME.accent } else { UNLIT };
        star_icon(ui, room.cut_left(unit * 1.6).centre(), unit * 1.5, color);
    }
}
