//! Placed items that belong to floors: sky lobbies, escalators and bridges. Also a rush's facility.

use super::World;
use super::lens::{ESCALATOR_X, GAP, ROOMS};
use crate::games::lift::sim::{Fixture, HZ, Item, Mount, Place, Plan};
use crate::games::lift::view::style::{INK, PAPER, hue};
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Rect, Text, Ui, vec2};

impl World<'_> {
    pub(super) fn draw_fixtures(&self, ui: &mut Ui) {
        let shown = [0, 1].map(|tower| self.floors_shown(tower));
        let is_shown = |fixture: &&Fixture| match fixture.mount() {
            Mount::Floor(at) | Mount::Flight(at) => shown[usize::from(at.tower)].contains(at.floor),
            Mount::Gap(floor) => (shown[0] | shown[1]).contains(floor),
            Mount::Car(_) => false,
        };
        for &fixture in self.lift.layout.fixtures.iter().filter(is_shown) {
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
        let unit = self.lens.unit();
        let belt = lens.band(place, -7.0, lens.widths.tower_width() + 7.0).inset_xy(0.0, -unit);

        ui.round_outline(belt, 8.0 * unit, (2.5 * unit).max(1.2), self.frame_colour());
        if unit > 0.5 {
            let sign = lens.at(place.tower, ROOMS - 12.0, f32::from(place.floor) - 0.27);
            Sign::Item(Item::SkyLobby).draw(ui, sign, 13.0 * unit, INK);
        }
        lens.band(place, 0.0, ROOMS)
    }

    fn draw_escalator(&self, ui: &mut Ui, foot: Place) -> Rect {
        let lens = self.lens;
        let unit = self.lens.unit();
        let [low, high] = ESCALATOR_X;
        let at =
            |inward, rise: f32| lens.at(foot.tower, inward, f32::from(foot.floor) - 1.0 + rise);
        let run = |rise: f32| {
            [at(low - 9.0, rise), at(low, rise), at(high, rise + 1.0), at(high + 9.0, rise + 1.0)]
        };
        ui.polyline(&run(0.16), 9.0 * unit, INK.alpha(0.12));
        ui.polyline(&run(0.02), (3.5 * unit).max(1.5), INK);
        ui.polyline(&run(0.3), 1.4 * unit, INK);
        Rect::spanning(at(low, 0.0), at(high, 1.0))
    }

    fn draw_bridge(&self, ui: &mut Ui, floor: u8) -> Rect {
        let lens = self.lens;
        let unit = self.lens.unit();
        let wall = self.lens.widths.tower_width();
        let deck = f32::from(floor) - 1.0;
        let tube = lens.block(0, [wall, wall + GAP], [deck, deck + 0.85]);
        let steel = self.frame_colour();
        ui.rect(tube, self.animation.light.blend(0xf4f6f0, 0xffe9b0));
        for post in 1..4u8 {
            let across = f32::from(post) / 4.0;
            ui.line(tube.at(across, 0.0), tube.at(across, 1.0), unit, steel.alpha(0.35));
        }
        for down in [0.0, 1.0] {
            ui.line(tube.at(0.0, down), tube.at(1.0, down), (3.0 * unit).max(1.2), steel);
        }
        let knee = vec2(0.0, lens.floor_height * 0.9);
        let struts = [tube.at(0.0, 1.0) + knee, tube.at(0.5, 1.0), tube.at(1.0, 1.0) + knee];
        ui.polyline(&struts, (2.0 * unit).max(1.0), steel);
        tube
    }

    fn draw_rush(&self, ui: &mut Ui) {
        let coming = self.lift.announcements.iter().find_map(|news| match news.plan {
            Plan::Rush(rush) => Some(rush),
            _ => None,
        });
        let Some(rush) = self.lift.rush.or(coming) else { return };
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
