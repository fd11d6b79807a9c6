//! The towers in section: floors, signs and the core. Windows and furniture fade in as the view comes closer.

use super::lens::{ROOMS, SLOTS, column_x};
use super::{World, noise};
use crate::games::lift::sim::{Colour, Fixture, Floor, Place};
use crate::games::lift::view::looks::Tone;
use crate::games::lift::view::style::{INK, LAMP, PAPER, hue, ink_on};
use crate::games::lift::view::world::signs::{self, Sign};
use crate::ui::motion::ease_in_out;
use crate::ui::{Affine2, Color, Rect, Text, Ui, vec2};

const WINDOWS: u8 = 4;
const HUB: Color = Color::hex(0xf1dfae);
/// How many floors above its place a new floor hangs at first.
const HOIST_FLOORS: f32 = 1.3;

impl World<'_> {
    pub(super) fn frame_colour(&self) -> Color {
        self.scenery().tone(Tone::Dark, self.animation.light)
    }

    /// The rooms stay pale by night, so that the lines read the same at every hour.
    pub fn plaster(&self) -> Color {
        Color::hex(self.scenery().plaster)
            .mix(Color::hex(0xe6e0e2), self.animation.light.night * 0.6)
    }

    fn concrete(&self) -> Color {
        self.plaster().mix(Color::hex(self.scenery().trim).mix(INK, 0.3), 0.11)
    }

    pub(super) fn draw_tower(&self, ui: &mut Ui, tower: u8) {
        let lens = self.lens;
        let shown = self.animation.heights[usize::from(tower)];
        self.draw_facade(ui, tower);
        self.draw_shell(ui, tower, [0.0, shown.floor()]);
        for place in self.places(tower) {
            let landed = shown - f32::from(place.floor) + 1.0;
            if landed >= 1.0 {
                self.draw_storey(ui, place);
            } else if landed > 0.0 {
                let drop = if ui.prefs.reduced_motion { 0.0 } else { 1.0 - ease_in_out(landed) };
                let lifted = vec2(0.0, -drop * HOIST_FLOORS * lens.floor_height);
                ui.transformed(Affine2::from_translation(lifted), |ui| {
                    ui.faded(landed * 4.0, |ui| {
                        self.draw_shell(ui, tower, [shown.floor(), shown.floor() + 1.0]);
                        self.draw_storey(ui, place);
                    })
                });
            }
        }
        self.draw_free_columns(ui, tower, Color::WHITE.alpha(0.75));
        if shown > 0.0 {
            self.draw_crown(ui, tower);
        }
    }

    fn draw_shell(&self, ui: &mut Ui, tower: u8, heights: [f32; 2]) {
        let wall = self.lens.widths.tower_width();
        ui.rect(self.lens.block(tower, [0.0, ROOMS], heights), self.plaster());
        ui.rect(self.lens.block(tower, [ROOMS, wall], heights), self.concrete());
    }

    /// A groove shows where a shaft can still go.
    pub fn draw_free_columns(&self, ui: &mut Ui, tower: u8, color: Color) {
        let shafts = &self.lift.layout.shafts;
        let is_free =
            |&column: &u8| shafts.iter().all(|it| (it.tower, it.column) != (tower, column));
        let standing = self.animation.heights[usize::from(tower)].floor();
        for column in (0..self.lift.site.columns).filter(is_free).filter(|_| standing > 1.0) {
            let across = [column_x(column) - 3.0, column_x(column) + 3.0];
            ui.rect(self.lens.block(tower, across, [0.4, standing - 0.4]), color);
        }
    }

    fn draw_storey(&self, ui: &mut Ui, place: Place) {
        let lens = self.lens;
        let floor = self.lift.building.floor(place);
        let storey = lens.storey(place);
        let rooms = lens.band(place, 0.0, ROOMS);
        let detail = lens.detail();
        match floor {
            _ if self.lift.layout.has(Fixture::SkyLobby(place)) => ui.rect(storey, HUB),
            Floor::Lobby => ui.rect(storey, HUB.alpha(0.55)),
            Floor::Facility(colour) => ui.rect(rooms, hue(colour).alpha(0.14)),
            _ if place.floor <= self.basements() => ui.rect(storey, INK.alpha(0.08)),
            Floor::Home(_) | Floor::Vacant => {}
        }
        if detail > 0.0 {
            ui.faded(detail, |ui| {
                self.draw_windows(ui, place, floor);
                self.furnish(ui, place, floor);
                self.draw_slots(ui, place);
            });
        }
        if lens.floor_height > 5.0 {
            let slab =
                Rect { y: storey.bottom() - ui.pixel(), h: ui.pixel().max(detail), ..storey };
            ui.rect(slab, INK.alpha(0.05 + 0.1 * detail));
        }
        self.draw_narrowing(ui, place);
        self.draw_sign(ui, place);
    }

    /// Where the core has lost slots, so much of its inner wall has thickened.
    fn draw_narrowing(&self, ui: &mut Ui, place: Place) {
        let site = &self.lift.site;
        if site.narrow_every > 0 && site.slots_on(place.floor) < site.slots {
            let lost = f32::from(site.slots - site.slots_on(place.floor));
            let wall = self.lens.widths.tower_width();
            ui.rect(self.lens.band(place, ROOMS, wall), self.frame_colour().alpha(0.07 * lost));
        }
    }

    /// With its number, in a close view.
    pub fn draw_sign(&self, ui: &mut Ui, place: Place) {
        let lens = self.lens;
        if lens.numbers_floors() {
            let style = Text::new(12.0, INK.alpha(0.62)).bold().centre();
            ui.text_at(&place.floor.to_string(), lens.middle(place, 11.0), style);
        }
        let centre = lens.middle(place, lens.sign_x());
        let size = (lens.floor_height * 0.84).min(26.0 * lens.scale_x);
        let facility = |ui: &mut Ui, colour, centre| {
            let width = size.max(32.0 * lens.scale_x * (1.0 - lens.detail()));
            signs::facility_plate(ui, colour, Rect::around(centre, width, size));
        };
        match self.lift.building.floor(place) {
            Floor::Facility(colour) => facility(ui, colour, centre),
            Floor::Home(colour) => signs::home(ui, colour, centre, size * 0.74),
            Floor::Lobby if size > 6.0 => {
                Sign::Walk.draw(ui, centre, size * 0.85, INK.mix(PAPER, 0.3))
            }
            Floor::Lobby | Floor::Vacant => {}
        }
        if self.lift.site.deck_percent > 0 && place == self.lift.building.roof(0) {
            facility(ui, Colour::View, lens.middle(place, lens.sign_x() + 34.0));
        }
    }

    fn draw_windows(&self, ui: &mut Ui, place: Place, floor: Floor) {
        let light = self.animation.light;
        let top = f32::from(place.floor);
        let awake = match floor {
            _ if place.floor <= self.basements() => return,
            Floor::Vacant => 0.0,
            Floor::Home(_) => 0.55 * light.night + 0.6 * self.animation.rush_glow,
            _ => 1.2 * light.night + self.animation.rush_glow,
        };
        let glass = self.scenery().sky_at(light)[0].alpha(0.3);
        for window in 0..WINDOWS {
            let x = 54.0 + 17.5 * f32::from(window);
            let pane = self.lens.block(place.tower, [x, x + 12.0], [top - 0.42, top - 0.14]);
            let lit = (awake - noise(place.index() as u32, window.into())) * 12.0;
            ui.rect(pane, glass.mix(LAMP, lit));
        }
    }

    fn draw_slots(&self, ui: &mut Ui, place: Place) {
        let wall = self.lens.widths.tower_width();
        let slots = self.lift.slots(place);
        let free = self.lift.free_slots(place);
        let strip = self.lens.band(place, wall - SLOTS, wall - 2.0);
        let strip = strip.inset_xy(0.0, strip.h * 0.16);
        for slot in 0..slots {
            let pip = strip.row(slot.into(), slots.into(), strip.h * 0.07);
            ui.rect(pip, INK.alpha(if slot < free { 0.14 } else { 0.7 }));
        }
    }

    /// At a distance only some floors have numbers: between the towers, or beside a lone one.
    pub(super) fn draw_scale(&self, ui: &mut Ui) {
        let lens = self.lens;
        let lift = self.lift;
        if lens.numbers_floors() || lens.scale_x < 0.36 {
            return;
        }
        let every = match lens.floor_height {
            ..10.0 => 10,
            ..26.0 => 5,
            _ => 1,
        };
        let is_bridged = |floor: u8| {
            let near = |bridge: u8| f32::from(bridge.abs_diff(floor)) * lens.floor_height < 9.0;
            lift.layout.fixtures.iter().any(|it| matches!(*it, Fixture::Bridge(at) if near(at)))
        };
        let [high, low] = self.scenery().sky_at(self.animation.light);
        let sky = high.mix(low, 0.4);
        let style = Text::new(12.0, ink_on(sky).alpha(0.85)).bold().centre().edged(sky);
        for floor in (every..=lift.building.tallest()).step_by(every.into()) {
            let place = Place::new(0, floor);
            let at = match lift.building.towers.len() {
                1 if self.animation.crowns[1] == 0.0 => lens.middle(place, 0.0) - vec2(12.0, 0.0),
                _ => lens.gap(place).centre(),
            };
            if !is_bridged(floor) {
                ui.text_at(&floor.to_string(), at, style);
            }
        }
    }
}
