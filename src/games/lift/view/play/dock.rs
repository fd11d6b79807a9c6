//! The controls that are always at hand: undo, pieces, speeds, and the items that wait to be placed.

use super::Play;
use super::regions::GAP;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Command, Item, Lift};
use crate::games::lift::view::chrome::{self, Face, cut_far, cut_near};
use crate::games::lift::view::palette::{INK, PAPER};
use crate::games::lift::view::signs::Sign;
use crate::games::lift::view::words;
use crate::games::lift::view::world::World;
use crate::ui::{Button, Icon, Phase, Rect, Text, Ui, tr, vec2};

const SPEEDS: [u8; 4] = [0, 1, 2, 4];

impl Play {
    pub(super) fn dock(&mut self, ui: &mut Ui, lift: &Lift, rect: Rect) {
        chrome::solid_card(ui, "lift.dock", rect);
        let mut row = rect.inset(2.0);
        let undo = cut_far(ui, &mut row, 48.0);
        let (tapped, ink) =
            chrome::key(ui, "lift.undo", &tr!("action.lift.undo"), undo, Face::Bare);
        ui.icon(
            Icon::Undo,
            undo.centre(),
            20.0,
            if lift.can_undo() { ink } else { ink.mix(PAPER, 0.7) },
        );
        if tapped {
            self.commands.push(Command::Undo);
        }
        let width = (row.w - 72.0).min(4.0 * 52.0);
        let speeds = cut_near(ui, &mut row, width);
        ui.round_rect(speeds.inset(2.0), chrome::RADIUS - 2.0, ui.theme.raised);
        for (index, speed) in SPEEDS.into_iter().enumerate() {
            self.speed_key(ui, speed, speeds.column(index, SPEEDS.len(), 0.0));
        }
        let draft = self.controls.draft.map(|draft| lift.quote(&draft.command()));
        let cost = draft.filter(|quote| quote.refusal.is_none()).map_or(0, |quote| quote.cost);
        let pieces = ui.glide("lift.pieces", lift.pieces().saturating_add_signed(-cost) as f32);
        let mut counter = row.at_most(70.0, row.h);
        ui.surface("lift.pieces", &tr!("lift.pieces"), counter);
        Sign::Piece.draw(ui, counter.cut_left(24.0).centre(), 19.0, ui.theme.accent);
        ui.text(&(pieces.round() as u32).to_string(), counter, Text::new(21.0, INK).bold());
    }

    fn speed_key(&mut self, ui: &mut Ui, speed: u8, rect: Rect) {
        let label = if speed == 0 { tr!("action.pause") } else { format!("{speed}×") };
        let face = Face::Bare.chosen_if(speed == self.shown_speed());
        let (tapped, ink) = chrome::key(ui, &format!("lift.speed.{speed}"), &label, rect, face);
        if speed == 0 {
            ui.icon(Icon::Pause, rect.centre(), 15.0, ink);
        } else {
            ui.text(&label, rect.inset(4.0), Text::new(16.0, ink).bold().centre());
        }
        if tapped {
            self.set_speed(if speed == 0 && self.shown_speed() == 0 { self.speed } else { speed });
        }
    }

    /// Gives its top.
    pub(super) fn tray_and_news(&mut self, ui: &mut Ui, world: &World, context: Rect) -> f32 {
        let (mut room, mut items) = (context, world.lift.items());
        items.dedup();
        if !world.lift.offer.is_empty() {
            let button = Button::new(tr!("lift.pick.reopen")).primary();
            if ui.button("lift.pick.reopen", room.cut_bottom(48.0), button) {
                self.pick.reopen();
            }
            room.cut_bottom(4.0);
        }
        if !items.is_empty() {
            let mut row = room.cut_bottom(48.0);
            for item in items {
                let rect = cut_near(ui, &mut row, 52.0);
                self.item_key(ui, world, item, rect, context);
                cut_near(ui, &mut row, GAP);
            }
            room.cut_bottom(GAP);
        }
        if room.h >= 40.0 {
            self.news(ui, world.lift, &mut room);
        }
        room.bottom()
    }

    /// A tap takes the item up, and so does dragging it out onto the building.
    fn item_key(&mut self, ui: &mut Ui, world: &World, item: Item, rect: Rect, context: Rect) {
        let (id, held) = (format!("lift.item.{}", item.name()), Focus::Item(item));
        chrome::card(ui, rect);
        let face = Face::Bare.chosen_if(self.controls.focus == held);
        let (tapped, ink) = chrome::key(ui, &id, &words::item(item), rect, face);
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
        let over_building = |at| !rect.inset(-10.0).contains(at) && !context.contains(at);
        for touch in ui.touches(&id).into_iter().filter(|touch| over_building(touch.at)) {
            (self.controls.focus, self.cursor) = (held, world.lens.spot(world.lift, touch.at));
            if touch.phase == Phase::Up {
                let fixture = self.cursor.take().and_then(|spot| spot.fixture(world.lift, item));
                self.commands.extend(fixture.map(Command::Place));
            }
        }
    }
}
