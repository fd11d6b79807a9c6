//! The readouts round the field: score, lives, enemies left, upgrades and effect timers.

use strum::IntoEnumIterator;

use super::radar::Radar;
use crate::games::tank::sim::{
    Battle, HZ, MAX_HEALTH, MAX_STARS, Player, Silhouette, Supply, WAVE_SIZE,
};
use crate::games::tank::view::style::{GOOD, THEME, glass, magnification, magnified, name_text};
use crate::games::tank::view::widgets::choices::MODELS;
use crate::games::tank::view::widgets::icons::{enemy_icon, star_icon, tank_icon};
use crate::games::tank::view::widgets::model_switch;
use crate::games::tank::view::world::{
    Camera, CameraMode, ModelSet, Slot, draw_model, seat_colour, supply_colour,
};
use crate::games::tank::view::{Host, text};
use crate::kit::Request;
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const STATUS_HEIGHT: f32 = 86.0;
const TIMER: f32 = 38.0;

/// Whose run is on the screen, which decides the buttons.
#[derive(Clone, Copy, PartialEq)]
pub enum Visit {
    Own,
    EditorsTest,
    Replay,
}

/// The part of the screen that the readouts leave to the action.
pub fn clear_of(ui: &Ui, camera: CameraMode) -> Rect {
    let mut area = ui.safe;
    // On a small wide screen, the corners would cover the gates of a field that is shown whole.
    if camera == CameraMode::Tactical
        && !ui.is_portrait()
        && area.w < area.h + 380.0 * magnification(ui)
    {
        area.cut_left(180.0 * magnification(ui));
        area.cut_right(90.0 * magnification(ui));
    }
    area.cut_top(
        magnification(ui)
            * if ui.is_portrait() {
                66.0
            } else if camera == CameraMode::Tactical {
                84.0
            } else {
                58.0
            },
    );
    area
}

pub fn draw(
    ui: &mut Ui,
    battle: &Battle,
    host: &mut Host,
    radar: &Radar,
    camera: &mut Camera,
    visit: Visit,
) {
    magnified(ui, |ui, area| {
        let area = area.inset(8.0);
        let mut top = { area }.cut_top(48.0);
        let pause = top.cut_right(54.0).cut_right(48.0);
        let switch = match area.w >= 620.0 {
            true => Rect::around(vec2(area.centre().x, top.centre().y), model_switch::WIDE, 48.0),
            false => top.cut_right(model_switch::COMPACT + 6.0).cut_right(model_switch::COMPACT),
        };
        let mut left = Rect { w: top.w.min(212.0), ..area };
        status(ui, left.cut_top(STATUS_HEIGHT), battle);
        let mut pills = Rect { w: 212.0, ..left.cut_top(27.0).cut_bottom(22.0) };
        for (player, seat) in battle.players.iter().zip(0..) {
            stars_and_health(ui, pills.cut_left(105.0).cut_left(101.0), player, seat);
        }
        let radar = radar.show(ui, vec2(area.right(), pause.bottom() + 6.0), battle, camera, host);
        let button = Button::icon_only(Icon::Pause, tr!("action.pause"));
        if visit != Visit::Replay && ui.button("tank.pause", pause, button) {
            host.ask(Request::Pause);
        }
        // Buttons that come and go line up from the radar, the way that there is room.
        let (mut place, step) = match ui.is_portrait() {
            true => (Rect { y: radar.bottom() + 6.0, ..pause }, vec2(0.0, 54.0)),
            false => (Rect { x: radar.x - 62.0, y: radar.y, ..pause }, vec2(-54.0, 0.0)),
        };
        if visit == Visit::EditorsTest {
            let edit = Button::icon_only(Icon::Pencil, tr!("tank.edit")).primary();
            if ui.button("tank.edit", place, edit) {
                host.ask(Request::Leave);
            }
            place = place.offset(step.x, step.y);
        }
        let reset = Button::icon_only(Icon::Undo, tr!("tank.reset_view"));
        if camera.is_moved() && ui.button("tank.reset_view", place, reset) {
            camera.recentre();
        }
        timers(ui, left.offset(0.0, 6.0), battle, MODELS.get(host));
        model_switch::show(ui, switch, host);
    });
}

fn status(ui: &mut Ui, card: Rect, battle: &Battle) {
    glass(ui, card);
    let mut room = card.inset_xy(10.0, 5.0);
    let mut first = room.cut_top(26.0);
    let lives = battle.lives.min(99).to_string();
    let ink = if battle.lives > 1 { THEME.ink } else { THEME.danger.lighten(0.25) };
    let taken = ui.text(&lives, first.cut_right(26.0), Text::new(19.0, ink).bold().right());
    let centre = vec2(taken.x - 13.0, first.centre().y);
    tank_icon(ui, centre, 16.0, Silhouette::PLAIN, THEME.accent);
    first.cut_right(22.0);
    ui.text(&battle.score.to_string(), first, Text::new(22.0, THEME.accent).bold());
    let number = text::stage_number(battle);
    let name = text::stage(battle);
    let title =
        if number == name || battle.campaign.custom { name } else { format!("{number} · {name}") };
    let line = room.cut_top(18.0);
    let style = Text::new(12.0, THEME.ink).bold();
    let fits = ui.measure(&title, f32::MAX, style).x <= line.w || battle.campaign.custom;
    let title = if fits { title } else { format!("{} · {}", battle.stage, text::stage(battle)) };
    name_text(ui, &title, line, style);

    let left = battle.enemies_left().to_string();
    ui.text(&left, room.cut_right(28.0), Text::new(19.0, THEME.ink).bold().right());
    let on_field = battle.enemies.iter().map(|enemy| enemy.kind);
    let mut kinds = on_field.chain(battle.wave.kinds().skip(battle.spawned as usize));
    for index in 0..WAVE_SIZE as usize {
        let cell = room.row(index % 2, 2, 0.0).column(index / 2, 10, 0.0);
        match kinds.next() {
            Some(kind) => {
                enemy_icon(ui, cell.centre(), cell.w.min(15.0) - 2.5, &battle.roster()[kind])
            }
            None => ui.rect(cell.at_most(2.0, 2.0), THEME.muted.alpha(0.35)),
        }
    }
}

fn stars_and_health(ui: &mut Ui, mut pill: Rect, player: &Player, seat: u8) {
    glass(ui, pill);
    let unlit = THEME.muted.alpha(0.28);
    let colour = if player.is_alive() { seat_colour(seat) } else { unlit };
    ui.ring(pill.cut_left(23.0).centre(), 4.5, 2.5, colour);
    for star in 0..MAX_STARS {
        let color = if star < player.stars { THEME.accent } else { unlit };
        star_icon(ui, pill.cut_left(14.0).centre(), 12.5, color);
    }
    pill.cut_left(4.0);
    for point in 0..MAX_HEALTH {
        let pip = pill.cut_left(8.5).at_most(6.0, 11.0);
        ui.rect(pip, if point < player.hp { GOOD } else { unlit });
    }
}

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

fn timers(ui: &mut Ui, area: Rect, battle: &Battle, models: ModelSet) {
    let running = Supply::iter().filter(|&supply| ticks_left(battle, supply) > 0);
    let across =
        |index: u8| vec2(f32::from(index % 3), f32::from(index / 3)) * vec2(68.0, TIMER + 4.0);
    let placed: Vec<_> =
        running.zip((0..).map(|index| area.at(0.0, 0.0) + across(index))).collect();
    for &(supply, corner) in &placed {
        let ticks = ticks_left(battle, supply);
        let mut pill = Rect::new(corner.x, corner.y, 64.0, TIMER);
        ui.round_rect(pill, TIMER / 2.0, THEME.backdrop.alpha(0.8));
        let centre = pill.cut_left(TIMER).centre();
        let share = ticks as f32 / supply.effect_ticks() as f32;
        ui.ring(centre, TIMER / 2.0 - 2.5, 3.0, supply_colour(supply).alpha(0.25));
        ui.arc(centre, TIMER / 2.0 - 2.5, 0.0..share.min(1.0), 3.0, supply_colour(supply));
        let ink = if ticks > 3 * HZ { THEME.ink } else { THEME.accent };
        pill.cut_right(4.0);
        ui.text(&ticks.div_ceil(HZ).to_string(), pill, Text::new(14.0, ink).bold().centre());
    }
    for (supply, corner) in placed {
        let stand = Rect::new(corner.x, corner.y, TIMER, TIMER).inset(4.0);
        draw_model(ui, stand, models, Slot::Pickup(supply), 0.3);
    }
}
