//! The items that wait to be placed.

use super::pick::Pick;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Command, Item};
use crate::games::lift::view::play::editor::Editor;
use crate::games::lift::view::play::input::aim;
use crate::games::lift::view::play::regions::{GAP, ROW};
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::play::widgets::{KeyFace, cut_near};
use crate::games::lift::view::style::{INK, PAPER};
use crate::games::lift::view::text;
use crate::games::lift::view::world::World;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Button, Phase, Rect, Text, Ui, tr, vec2};

/// With less room than this beside the items, the news goes above them.
const LEAST_NEWS_WIDTH: f32 = 220.0;

pub struct Tray {
    pub top: f32,
    /// For the news.
    pub spare: Option<Rect>,
}

pub fn show(
    ui: &mut Ui,
    world: &World,
    editor: &mut Editor,
    pick: &mut Pick,
    context: Rect,
) -> Tray {
    let mut room = context;
    let mut items = world.lift.items();
    items.dedup();
    if !world.lift.offer.is_empty() {
        let button = Button::new(tr!("lift.pick.reopen")).primary();
        if ui.button("lift.pick.reopen", room.cut_bottom(ROW), button) {
            pick.reopen();
        }
        if items.is_empty() {
            return Tray { top: room.bottom(), spare: None };
        }
        room.cut_bottom(GAP);
    }
    let mut row = room.cut_bottom(ROW);
    let controls = Rect { h: context.bottom() - row.y, ..row };
    for item in items {
        let rect = cut_near(ui, &mut row, 52.0);
        item_key(ui, world, editor, item, rect, controls);
        cut_near(ui, &mut row, GAP);
    }
    let spare =
        if row.w < LEAST_NEWS_WIDTH { controls.offset(0.0, -controls.h - GAP) } else { row };
    Tray { top: row.y, spare: Some(spare) }
}

/// A tap takes the item up, and so does dragging it out onto the building.
fn item_key(
    ui: &mut Ui,
    world: &World,
    editor: &mut Editor,
    item: Item,
    rect: Rect,
    controls: Rect,
) {
    let id = format!("lift.item.{}", item.name());
    let held = Focus::Item(item);
    widgets::card(ui, rect);
    let face = KeyFace::Bare.chosen_if(editor.focus() == held);
    let (tapped, ink) = widgets::key(ui, &id, &text::item(item), rect, face);
    Sign::Item(item).draw(ui, rect.centre() - vec2(0.0, 1.0), 23.0, ink);
    let count = item.count_in(&world.lift.items());
    if count > 1 {
        let corner = rect.at(1.0, 0.0) + vec2(-6.0, 5.0);
        ui.circle(corner, 9.0, INK);
        ui.text_at(&count.to_string(), corner, Text::new(12.0, PAPER).bold().centre());
    }
    if tapped {
        editor.set_focus(if editor.focus() == held { Focus::Nothing } else { held });
    }
    let over_building = |at| !rect.inset(-10.0).contains(at) && !controls.contains(at);
    for touch in ui.touches(&id).into_iter().filter(|touch| over_building(touch.at)) {
        let spot = aim::for_tap(world.lift, world.lens, editor.focus(), touch.at);
        let is_dropped = touch.phase == Phase::Up;
        editor.set_focus(held);
        editor.set_cursor(spot.filter(|_| !is_dropped));
        if is_dropped && let Some(fixture) = spot.and_then(|spot| spot.fixture(world.lift, item)) {
            editor.send(Command::Place(fixture));
        }
    }
}
