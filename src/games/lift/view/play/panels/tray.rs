//! What waits for the player under the thumb: new floors to serve, items to place, and a pick put aside.

use super::pick::Pick;
use crate::games::lift::controls::{Focus, Stretch};
use crate::games::lift::sim::{Command, Item};
use crate::games::lift::view::play::editor::{Aim, Editor};
use crate::games::lift::view::play::input::aim;
use crate::games::lift::view::play::widgets::{self, KeyFace, cut_near};
use crate::games::lift::view::style::{DRAFT, PAPER};
use crate::games::lift::view::text;
use crate::games::lift::view::world::World;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Button, Phase, Rect, Text, Ui, tr, vec2};

const ITEM_WIDTH: f32 = 44.0;
const SERVE_WIDTH: f32 = 104.0;
const PICK_WIDTH: f32 = 170.0;

/// Gives what is left of the row.
pub fn show(
    ui: &mut Ui,
    world: &World,
    editor: &mut Editor,
    pick: &mut Pick,
    stretch: Option<Stretch>,
    mut row: Rect,
) -> Rect {
    let controls = Rect { h: ui.screen.h, ..row };
    let mut items = world.lift.items();
    items.dedup();
    let for_items = ITEM_WIDTH * items.len() as f32;
    if !world.lift.offer.is_empty() {
        let width = PICK_WIDTH.min(row.w - for_items);
        let button = Button::new(tr!("lift.pick.reopen")).primary();
        let rect = cut_near(ui, &mut row, width).inset(3.0);
        if ui.button("lift.pick.reopen", rect, button) {
            pick.reopen();
        }
    } else if let Some(stretch) = stretch {
        let width = SERVE_WIDTH.min(row.w - for_items);
        let rect = cut_near(ui, &mut row, width);
        serve_key(ui, editor, stretch, rect);
    }
    for item in items {
        let rect = cut_near(ui, &mut row, ITEM_WIDTH);
        item_key(ui, world, editor, item, rect);
        drag_out(ui, world, editor, item, controls);
    }
    row
}

fn serve_key(ui: &mut Ui, editor: &mut Editor, stretch: Stretch, rect: Rect) {
    let id = format!("lift.serve.{}", stretch.shaft.tower);
    let label = tr!("lift.serve", floors = stretch.floors());
    let mut face = rect.inset(3.0);
    ui.round_rect(face, widgets::RADIUS - 3.0, DRAFT.lighten(0.12));
    if widgets::key(ui, &id, &label, rect, KeyFace::Bare).0 {
        editor.send(stretch.command());
    }
    Sign::Raise.draw(ui, face.cut_left(26.0).at(0.58, 0.5), 16.0, PAPER);
    ui.text(&label, face.inset_xy(1.0, 2.0), Text::new(13.0, PAPER).bold().centre().wrap());
}

fn item_id(item: Item) -> String {
    format!("lift.item.{}", item.name())
}

fn item_key(ui: &mut Ui, world: &World, editor: &mut Editor, item: Item, rect: Rect) {
    let held = Focus::Item(item);
    let face = KeyFace::Raised.chosen_if(editor.focus() == held);
    if widgets::sign_key(ui, &item_id(item), &text::item(item), rect, Sign::Item(item), face) {
        editor.set_focus(if editor.focus() == held { Focus::Nothing } else { held });
    }
    let count = item.count_in(&world.lift.items());
    if count > 1 {
        let corner = rect.at(1.0, 0.0) + vec2(-8.0, 9.0);
        ui.circle(corner, 8.0, DRAFT);
        ui.text_at(&count.to_string(), corner, Text::new(12.0, PAPER).bold().centre());
    }
}

/// An item can be dragged from its key, past the `controls`, onto the building.
fn drag_out(ui: &Ui, world: &World, editor: &mut Editor, item: Item, controls: Rect) {
    for touch in ui.touches(&item_id(item)) {
        let spot = aim::for_item(world.lift, world.lens, item, touch.at);
        let spot = spot.filter(|_| !controls.inset(-10.0).contains(touch.at));
        editor.carried =
            spot.map(|spot| Aim { finger: touch.at, spot }).filter(|_| touch.phase == Phase::Move);
        let Some(spot) = spot else { continue };
        editor.set_focus(Focus::Item(item));
        if let (Phase::Up, Some(fixture)) = (touch.phase, spot.fixture(world.lift, item)) {
            editor.send(Command::Place(fixture));
        }
    }
}
