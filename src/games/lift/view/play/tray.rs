//! The items that wait to be placed, with the news beside them.

use super::Play;
use super::regions::{GAP, ROW};
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Command, Item};
use crate::games::lift::view::chrome::{self, Face, cut_near};
use crate::games::lift::view::signs::Sign;
use crate::games::lift::view::style::{INK, PAPER};
use crate::games::lift::view::text;
use crate::games::lift::view::world::World;
use crate::ui::{Button, Phase, Rect, Text, Ui, tr, vec2};

/// With less room than this beside the items, the news goes above them.
const LEAST_NEWS_WIDTH: f32 = 220.0;

impl Play {
    /// Gives its top.
    pub(super) fn tray_and_news(&mut self, ui: &mut Ui, world: &World, context: Rect) -> f32 {
        let (mut room, mut items) = (context, world.lift.items());
        items.dedup();
        if !world.lift.offer.is_empty() {
            let button = Button::new(tr!("lift.pick.reopen")).primary();
            if ui.button("lift.pick.reopen", room.cut_bottom(ROW), button) {
                self.pick.reopen();
            }
            if items.is_empty() {
                return room.bottom();
            }
            room.cut_bottom(GAP);
        }
        let mut row = room.cut_bottom(ROW);
        let controls = Rect { h: context.bottom() - row.y, ..row };
        for item in items {
            let rect = cut_near(ui, &mut row, 52.0);
            self.item_key(ui, world, item, rect, controls);
            cut_near(ui, &mut row, GAP);
        }
        let spare =
            if row.w < LEAST_NEWS_WIDTH { controls.offset(0.0, -controls.h - GAP) } else { row };
        self.news(ui, world.lift, spare).map_or(row.y, |top| top.min(row.y))
    }

    /// A tap takes the item up, and so does dragging it out onto the building.
    fn item_key(&mut self, ui: &mut Ui, world: &World, item: Item, rect: Rect, controls: Rect) {
        let (id, held) = (format!("lift.item.{}", item.name()), Focus::Item(item));
        chrome::card(ui, rect);
        let face = Face::Bare.chosen_if(self.controls.focus == held);
        let (tapped, ink) = chrome::key(ui, &id, &text::item(item), rect, face);
        Sign::Item(item).draw(ui, rect.centre() - vec2(0.0, 1.0), 23.0, ink);
        let count = item.count_in(&world.lift.items());
        if count > 1 {
            let corner = rect.at(1.0, 0.0) + vec2(-6.0, 5.0);
            ui.circle(corner, 9.0, INK);
            ui.text_at(&count.to_string(), corner, Text::new(12.0, PAPER).bold().centre());
        }
        if tapped {
            self.controls.focus = if self.controls.focus == held { Focus::Nothing } else { held };
        }
        let over_building = |at| !rect.inset(-10.0).contains(at) && !controls.contains(at);
        for touch in ui.touches(&id).into_iter().filter(|touch| over_building(touch.at)) {
            (self.controls.focus, self.cursor) = (held, self.aim(world.lift, world.lens, touch.at));
            if touch.phase == Phase::Up {
                let fixture = self.cursor.take().and_then(|spot| spot.fixture(world.lift, item));
                self.commands.extend(fixture.map(Command::Place));
            }
        }
    }
}
