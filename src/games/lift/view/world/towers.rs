//! The towers in section: walls, floors, windows, signs and the count of core slots.

use super::lens::{ROOMS, SIGN_X, SLOTS, column_x};
use super::{World, noise};
use crate::games::lift::sim::{Fixture, Floor, Place};
use crate::games::lift::view::style::{INK, LAMP, PAPER, hue};
use crate::games::lift::view::world::signs::{self, Sign};
use crate::ui::motion::ease_in_out;
use crate::ui::{Affine2, Color, Rect, Text, Ui, vec2};

const WINDOWS: u8 = 4;
const HUB: Color = Color::hex(0xfcedbf);
/// How many floors above its place a new floor hangs at first.
pub const HOIST_FLOORS: f32 = 1.3;

impl World<'_> {
    pub(super) fn frame_colour(&self) -> Color {
        self.animation.light.through(0x39445a, 0x39405e, 0x59638c)
    }

    pub(super) fn draw_tower(&self, ui: &mut Ui, tower: u8) {
        let lens = self.lens;
        let shown = self.animation.heights[usize::from(tower)];
        let wall = lens.widths.tower_width();
        let standing = shown.floor();
        let body = lens.block(tower, [0.0, wall], [0.0, standing]);
        let edge = self.wall_width(ui);
        if standing > 0.0 {
            self.draw_roof(ui, tower, standing);
            let outer = Rect::new(body.x - edge, body.y - edge, body.w + 2.0 * edge, body.h + edge);
            ui.rect(outer, self.frame_colour());
        }
        for place in self.places(tower) {
            let landed = shown - f32::from(place.floor) + 1.0;
            if landed >= 1.0 {
                self.draw_storey(ui, place);
            } else if landed > 0.0 {
                let drop = if ui.prefs.reduced_motion { 0.0 } else { 1.0 - ease_in_out(landed) };
                let lifted = vec2(0.0, -drop * HOIST_FLOORS * lens.floor_height);
                ui.transformed(Affine2::from_translation(lifted), |ui| {
                    ui.faded(landed * 4.0, |ui| {
                        ui.rect(lens.storey(place).inset(-edge), self.frame_colour());
                        self.draw_storey(ui, place);
                    })
                });
            }
        }
        // A faint rail for each column.
        for column in 0..self.lift.site.columns {
            let rail = lens.block(tower, [column_x(column); 2], [0.0, standing]);
            ui.rect(rail.inset_xy(-edge / 3.0, 0.0), INK.alpha(0.05));
        }
    }

    /// In whole pixels, so that it stays even as the view moves.
    fn wall_width(&self, ui: &Ui) -> f32 {
        (3.0 * self.lens.unit() / ui.pixel()).round().max(1.0) * ui.pixel()
    }

    fn draw_roof(&self, ui: &mut Ui, tower: u8, height: f32) {
        let lens = self.lens;
        let color = self.frame_colour();
        let unit = self.lens.unit();
        let wall = lens.widths.tower_width();
        ui.rect(lens.block(tower, [-6.0, wall + 6.0], [height + 0.02, height + 0.2]), color);
        ui.rect(lens.block(tower, [ROOMS + 8.0, wall - 16.0], [height, height + 0.55]), color);
        ui.rect(lens.block(tower, [ROOMS + 44.0, wall - 52.0], [height, height + 0.85]), color);
        let mast = f32::midpoint(ROOMS, wall) - 4.0;
        let tip = lens.at(tower, mast, height + 2.0);
        ui.line(lens.at(tower, mast, height), tip, (2.5 * unit).max(1.0), color);
        let beacon =
            self.animation.light.night * (0.6 + 0.4 * (self.animation.seconds * 2.0).sin());
        ui.circle(tip, (2.6 * unit).max(1.3), color.mix(LAMP, beacon));
    }

    fn draw_storey(&self, ui: &mut Ui, place: Place) {
        let lens = self.lens;
        let light = self.animation.light;
        let floor = self.lift.building.floor(place);
        let rooms = lens.band(place, 0.0, ROOMS);
        let plaster = light.through(0xfcf8ee, 0xf9eee2, 0xbfc1d8);
        let is_hub = self.lift.layout.has(Fixture::SkyLobby(place));
        let wall = match floor {
            _ if is_hub => HUB,
            Floor::Facility(colour) => light
                .blend(0xffffff, 0xfffaf0)
                .mix(hue(colour), if lens.is_distant() { 0.6 } else { 0.2 }),
            Floor::Lobby => light.blend(0xf3ead6, 0xf3e2b8),
            Floor::Vacant => plaster.mix(INK, 0.05),
            Floor::Home(_) => plaster,
        };
        ui.rect(rooms, wall);
        self.draw_windows(ui, place, floor);
        self.furnish(ui, place, floor, self.frame_colour());
        self.draw_core(ui, place, is_hub);
        let storey = lens.storey(place);
        let slab = (lens.unit() * 1.4 / ui.pixel()).round().max(1.0) * ui.pixel();
        let ink = INK.alpha(if lens.is_distant() { 0.05 } else { 0.13 });
        ui.rect(Rect { y: storey.bottom() - slab, h: slab, ..storey }, ink);
        ui.rect(Rect { y: storey.bottom() - slab, h: slab, ..rooms }, ink);
        self.draw_sign(ui, place, 24.0 * lens.unit());
        self.draw_number(ui, place);
    }

    pub(super) fn draw_sign(&self, ui: &mut Ui, place: Place, size: f32) {
        let centre = self.lens.middle(place, SIGN_X);
        match self.lift.building.floor(place) {
            Floor::Facility(colour) => {
                signs::facility(ui, colour, centre, size.max(self.lens.floor_height.min(9.0)))
            }
            Floor::Home(colour) => signs::home(ui, colour, centre, size * 0.72),
            Floor::Lobby => Sign::Walk.draw(ui, centre, size * 0.8, INK.mix(PAPER, 0.4)),
            Floor::Vacant => {}
        }
    }

    fn draw_windows(&self, ui: &mut Ui, place: Place, floor: Floor) {
        let light = self.animation.light;
        let top = f32::from(place.floor);
        let awake = match floor {
            Floor::Vacant => 0.0,
            Floor::Facility(_) if self.lens.is_distant() => return,
            Floor::Home(_) => 0.55 * light.night + 0.6 * self.animation.rush_glow,
            _ => 1.2 * light.night + self.animation.rush_glow,
        };
        let glass = match self.lens.is_distant() {
            true => LAMP.alpha(0.0),
            false => light.blend(0xb9d6e2, 0x56618c).alpha(0.5),
        };
        for window in 0..WINDOWS {
            let x = 55.0 + 18.5 * f32::from(window);
            let pane = self.lens.block(place.tower, [x, x + 13.0], [top - 0.44, top - 0.14]);
            let lit = (awake - noise(place.index() as u32, window.into())) * 12.0;
            ui.rect(pane, glass.mix(LAMP, lit));
        }
    }

    fn draw_core(&self, ui: &mut Ui, place: Place, is_hub: bool) {
        let lens = self.lens;
        let light = self.animation.light;
        let wall = self.lens.widths.tower_width();
        let slots = self.lift.slots(place);
        let free = self.lift.free_slots(place);
        let concrete = if is_hub { HUB } else { light.through(0xe8ebee, 0xebe6e8, 0xd3d5e4) };
        ui.rect(
            lens.band(place, ROOMS, wall),
            concrete.mix(INK, if free == 0 { 0.08 } else { 0.0 }),
        );
        let partition = lens.band(place, ROOMS - 1.0, ROOMS + 1.0);
        ui.rect(Rect { h: partition.h * 0.34, ..partition }, INK.alpha(0.3));
        if lens.floor_height < 22.0 {
            // Pips would blur, so a bar grows from the wall as the slots are taken.
            let taken = f32::from(slots - free) / f32::from(slots);
            let bar = lens.band(place, wall - SLOTS * taken, wall);
            return ui.rect(bar, INK.alpha(0.75 * taken * taken));
        }
        let strip = lens.band(place, wall - SLOTS + 1.0, wall - 3.0);
        let strip = strip.inset_xy(0.0, strip.h * 0.14);
        for slot in 0..slots {
            let pip = strip.row(slot.into(), slots.into(), strip.h * 0.06);
            ui.rect(pip, INK.alpha(if slot < free { 0.14 } else { 0.8 }));
        }
    }

    /// Inside the wall where there is room; otherwise on every fifth or tenth floor, outside it if that shows.
    fn draw_number(&self, ui: &mut Ui, place: Place) {
        let lens = self.lens;
        if lens.floor_height >= 14.0 && lens.scale_x >= 0.68 {
            let style = Text::new(12.0, INK.alpha(0.62)).bold().centre();
            ui.text_at(&place.floor.to_string(), lens.middle(place, 11.0), style);
        } else if place.floor.is_multiple_of(if lens.floor_height < 9.0 { 10 } else { 5 }) {
            let at = lens.middle(place, -9.0 - 10.0 / lens.scale_x);
            let ink = if self.animation.light.night > 0.6 { Color::WHITE } else { INK };
            let (at, style) = match self.rect.inset_xy(7.0, -40.0).contains(at) {
                true => (at, Text::new(12.0, ink.alpha(0.75))),
                false if lens.scale_x < 0.3 => return,
                false => (lens.middle(place, ROOMS * 0.56), Text::new(12.0, INK).edged(PAPER)),
            };
            ui.text_at(&place.floor.to_string(), at, style.bold().centre());
        }
    }
}
