//! The faces of the cards that offer an upgrade or a route.

use crate::games::tank::sim::{Battle, EAGLE, Route, Supply, UpgradeId};
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::widgets::badges;
use crate::games::tank::view::widgets::choices::MODELS;
use crate::games::tank::view::widgets::icons::{eagle_icon, enemy_icon};
use crate::games::tank::view::widgets::map::{self, Minimap};
use crate::games::tank::view::widgets::model_switch;
use crate::games::tank::view::world::{Giant, Slot, draw_model};
use crate::games::tank::view::{Host, text};
use crate::ui::{Rect, Text, Ui, tr};

const BODY: Text = Text::new(13.0, THEME.ink).wrap();

pub fn upgrade(ui: &mut Ui, card: Rect, upgrade: UpgradeId) {
    let mut room = card.inset_xy(10.0, 6.0);
    let effect = text::upgrade_effect(upgrade);
    let body = Text::new(14.0, THEME.ink).wrap().top();
    let is_tall = card.h > card.w / 2.0;
    let (picture, name) = if is_tall {
        let mut head = room.cut_top(58.0);
        (head.cut_left(56.0).cut_left(48.0), head)
    } else {
        let picture = room.cut_left(66.0).cut_left(56.0);
        room = room.at_most(room.w, 27.0 + ui.measure(&effect, room.w, body).y);
        (picture, room.cut_top(25.0))
    };
    badges::upgrade(ui, picture.at_most(picture.w, picture.w), upgrade);
    let style = Text::new(18.0, badges::colour(upgrade.id()).lighten(0.25)).bold();
    ui.text(&text::upgrade(upgrade), name, if is_tall { style.wrap() } else { style });
    ui.text(&effect, room, body);
}

pub fn route(ui: &mut Ui, card: Rect, battle: &Battle, way: &(Route, Minimap), host: &Host) {
    let (route, minimap) = way;
    let number = battle.stage + 1;
    let boss = text::boss_in(route.objective, number);
    let is_boss = boss.is_some();
    let mut room = card.inset(8.0);
    let side = (room.h - 26.0).min(room.w * if is_boss { 0.4 } else { 0.31 });
    let mut left = room.cut_left(side + 8.0).cut_left(side).at_most(side, side + 26.0);
    let chart = left.cut_top(side);
    ui.rect(chart, map::ground(Route::biome(number)));
    minimap.draw(ui, chart);
    eagle_icon(ui, map::place(chart, EAGLE), side / 13.5, THEME.accent);
    if route.is_fierce {
        ui.round_outline(chart.inset(-2.0), 3.0, 2.0, THEME.danger);
    }
    if let Some(supply) = route.prize {
        prize(ui, left.cut_bottom(24.0).offset(0.0, 2.0).at_most(84.0, 24.0), supply, host);
    }

    let mut head = room.cut_top(if is_boss { 36.0 } else { 24.0 });
    let badge = head.cut_left(head.h + 3.0).cut_left(head.h);
    badges::objective(ui, badge.centre(), badge.h / 2.0 - 1.0, route.objective);
    let ink = badges::colour(route.objective.name()).lighten(0.25);
    let name = Text::new(if is_boss { 22.0 } else { 17.0 }, ink).bold();
    ui.text(&text::mission(route.objective, number), head, name);
    let goal = text::goal(route.objective, number);
    if let Some(boss) = boss {
        let stand = Rect::around(chart.at(0.5, 0.36), side * 1.05, side * 1.05);
        ui.glow(stand.centre(), side * 0.5, THEME.danger.alpha(0.6));
        let turn = model_switch::turn(ui).sin() * 0.8;
        draw_model(ui, stand, MODELS.get(host), Slot::Boss(Giant::of(boss)), turn);
        ui.ambient();
        ui.text(&goal, room, Text::new(16.0, THEME.ink).wrap());
        return;
    }
    if route.is_fierce {
        let style = Text::new(12.0, THEME.danger.lighten(0.5)).bold();
        ui.text(&tr!("tank.route.fierce"), room.cut_bottom(17.0).offset(0.0, 3.0), style);
    }
    ui.text(&goal, room.row(0, 2, 0.0), BODY);
    if let Some(def) = route.threat.and_then(|kind| battle.roster().find(kind)) {
        let mut row = room.row(1, 2, 0.0);
        ui.round_rect(row, 6.0, THEME.backdrop.alpha(0.55));
        enemy_icon(ui, row.cut_left(27.0).centre(), 17.0, def);
        ui.text(&text::threat(def), row, BODY);
    }
}

fn prize(ui: &mut Ui, mut row: Rect, supply: Supply, host: &Host) {
    let stand = Rect::around(row.cut_left(22.0).centre(), 28.0, 28.0);
    ui.text(&text::prize(supply), row, Text::new(13.0, THEME.accent).bold().centre());
    draw_model(ui, stand, MODELS.get(host), Slot::Pickup(supply), 0.3);
}
