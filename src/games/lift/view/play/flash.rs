//! Shows on the building what the last edit, or its undoing, has changed.

use crate::games::lift::controls::Change;
use crate::games::lift::sim::Shaft;
use crate::games::lift::view::style::DRAFT;
use crate::games::lift::view::world::World;
use crate::ui::motion::ease_out;
use crate::ui::{Rect, Ui, Vec2};

const SECONDS: f32 = 1.6;

#[derive(Default)]
pub struct Flash {
    /// With its age, from 0 to 1.
    latest: Option<(Change, f32)>,
}

impl Flash {
    pub fn start(&mut self, change: Change) {
        self.latest = Some((change, 0.0));
    }

    pub fn draw(&mut self, ui: &mut Ui, world: &World) {
        let Some((change, age)) = self.latest else { return };
        self.latest = Some((change, age + ui.dt / SECONDS)).filter(|_| age < 1.0);
        ui.animate();
        ui.faded((1.0 - age) * 2.0, |ui| {
            match change {
                Change::Demolished(gone) | Change::Reshaped { before: gone, .. } => {
                    ui.faded(0.3, |ui| world.draw_line(ui, &gone, DRAFT));
                }
                Change::Removed(fixture) => {
                    ui.faded(0.4, |ui| world.draw_fixture(ui, fixture));
                }
                Change::Built(_) | Change::Placed(_) => {}
            }
            if let Some(area) = area(world, change) {
                ui.round_outline(area.inset(-1.0 - 4.0 * ease_out(age * 3.0)), 10.0, 2.5, DRAFT);
            }
        });
    }
}

/// The world point in the middle of a change.
pub fn middle(world: &World, change: Change) -> Option<Vec2> {
    area(world, change).map(|area| world.lens.world(area.centre()))
}

fn area(world: &World, change: Change) -> Option<Rect> {
    let lens = world.lens;
    match change {
        Change::Built(shaft) | Change::Demolished(shaft) => Some(lens.well(&shaft)),
        Change::Reshaped { before, after } => {
            let switched = before.stops.minus(after.stops) | after.stops.minus(before.stops);
            let lo = switched.iter().next()?;
            Some(lens.well(&Shaft { lo, hi: switched.iter().last()?, ..after }))
        }
        Change::Placed(fixture) | Change::Removed(fixture) => match fixture.place() {
            Some(place) => Some(lens.storey(place)),
            None => world.lift.layout.shaft(fixture.shaft()?).map(|shaft| world.car_rect(shaft)),
        },
    }
}
