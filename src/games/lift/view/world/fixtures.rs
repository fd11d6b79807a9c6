//! Placed items that belong to floors: sky lobbies, escalators and bridges. Also a rush's facility.

use super::World;
use super::lens::{ESCALATOR_X, ROOMS};
use crate::games::lift::sim::{Fixture, HZ, Item, Place, Plan};
use crate::games::lift::view::style::{INK, PAPER, hue};
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Color, Rect, Text, Ui};

const HUB_EDGE: Color = Color::hex(0xa98f55);

impl World<'_> {
    pub(super) fn draw_fixtures(&self, ui: &mut Ui) {
        for &fixture in self.lift.layout.fixtures.iter().filter(|it| it.shaft().is_none()) {
            let wait_ticks =
                if self.animation.is_posed { 0 } else { self.lift.fixture_wait_ticks(fixture) };
            let opacity = if wait_ticks > 0 { 0.4 } else { 1.0 };
            let rect = ui.faded(opacity, |ui| self.draw_fixture(ui, fixture));
            if let Some(rect) = rect.filter(|_| wait_ticks > 0) {
                let style = Text::new(13.0, INK).bold().centre().edged(PAPER);
                ui.text_at(&text::seconds(wait_ticks.div_ceil(HZ) * 1_000), rect.centre(), style);
            }
        }
        self.draw_rush(ui);
    }

    /// Gives where it is, if it belongs to a floor.
    pub fn draw_fixture(&self, ui: &mut Ui, fixture: Fixture) -> Option<Rect> {
        match fixture {
            Fixture::SkyLobby(place) => Some(self.draw_sky_lobby(ui, place)),
            Fixture::Escalator(foot) => Some(self.draw_escalator(ui, foot)),
            Fixture::Bridge(floor) => Some(self.draw_bridge(ui, floor)),
            Fixture::Express(_) | Fixture::DoubleDecker(_) => None,
        }
    }

    /// A belt that stands out from both walls, like an interchange on a map.
    fn draw_sky_lobby(&self, ui: &mut Ui, place: Place) -> Rect {
        let lens = self.lens;
        let belt = lens.band(place, -7.0, lens.widths.tower_width() + 7.0).inset_xy(0.0, -0.7);
        let width = (2.2 * lens.unit()).max(1.0);
        ui.round_outline(belt, belt.h.min(16.0) / 2.0, width, HUB_EDGE);
        if lens.detail() > 0.0 {
            let sign = lens.at(place.tower, ROOMS - 12.0, f32::from(place.floor) - 0.22);
            Sign::Item(Item::SkyLobby).draw(ui, sign, 12.0 * lens.unit(), INK.alpha(lens.detail()));
        }
        lens.band(place, 0.0, ROOMS)
    }

    fn draw_escalator(&self, ui: &mut Ui, foot: Place) -> Rect {
        let lens = self.lens;
        let [low, high] = ESCALATOR_X;
        let at =
            |inward, rise: f32| lens.at(foot.tower, inward, f32::from(foot.floor) - 1.0 + rise);
        let run = |rise: f32| {
            [at(low - 9.0, rise), at(low, rise), at(high, rise + 1.0), at(high + 9.0, rise + 1.0)]
        };
        ui.polyline(&run(0.1), 3.6 * lens.scale_x, INK.alpha(0.8));
        ui.polyline(&run(0.36), 1.4 * lens.unit(), INK.alpha(0.8 * lens.detail()));
        Rect::spanning(at(low, 0.0), at(high, 1.0))
    }

    fn draw_bridge(&self, ui: &mut Ui, floor: u8) -> Rect {
        let lens = self.lens;
        let reaches = |tower: &u8| self.lift.building.has(Place::new(tower + 1, floor));
        for tower in self.towers().take_while(reaches) {
            let tube = lens.gap(Place::new(tower, floor)).inset_xy(-1.0, 0.0);
            let edge = (3.0 * lens.scale_x).min(tube.h / 4.0);
            ui.rect(tube, INK);
            ui.rect(tube.inset_xy(0.0, edge), self.animation.light.blend(0xfdfaf1, 0xffe9b0));
        }
        lens.gap(Place::new(0, floor))
    }

    fn draw_rush(&self, ui: &mut Ui) {
        let coming = self.lift.announcements.iter().find_map(|news| match news.plan {
            Plan::Rush(rush) => Some(rush),
            _ => None,
        });
        let Some(rush) = self.lift.rush.or(coming).filter(|_| !self.animation.is_posed) else {
            return;
        };
        let beat =
            if ui.prefs.reduced_motion { 0.5 } else { (self.animation.seconds * 0.8).fract() };
        let rooms = self.lens.band(rush.place, 0.0, ROOMS);
        let unit = self.lens.unit().max(0.5);
        ui.rect(rooms, hue(rush.colour).alpha(0.22 * self.animation.rush_glow));
        ui.round_outline(rooms, 3.0, 2.0 * unit, hue(rush.colour));
        let ripple = hue(rush.colour).alpha(1.0 - beat);
        ui.round_outline(rooms.inset(-9.0 * beat * unit), 3.0 + 9.0 * beat, 2.0 * unit, ripple);
    }
}
