//! The last moment of a run, before its results.

use super::coach;
use crate::games::lift::sim::Place;
use crate::games::lift::view::style::DANGER;
use crate::games::lift::view::world::World;
use crate::kit::{Host, Request};
use crate::ui::motion::ease_out;
use crate::ui::{Color, Ui};

/// The floor that failed is picked out for this long.
const ENDING_SECONDS: f32 = 2.6;

#[derive(Default)]
pub struct Ending {
    seconds: f32,
}

impl Ending {
    pub fn show(&mut self, ui: &mut Ui, world: &World, host: &mut Host, plays: bool) {
        if world.lift.lesson.is_some() {
            return coach::graduation(ui, host);
        }
        // A puzzle's verdict is a panel, for whoever plays it.
        if world.lift.puzzle.is_some() && plays {
            return;
        }
        self.seconds += ui.dt;
        if let Some(loss) = world.lift.loss {
            spotlight(ui, world, loss.place, self.seconds);
        }
        ui.animate();
        if world.lift.loss.is_none() || self.seconds > ENDING_SECONDS {
            host.ask(Request::ShowResults);
        }
    }
}

/// Dims all but one floor.
fn spotlight(ui: &mut Ui, world: &World, place: Place, seconds: f32) {
    let shade = Color::hex(0x10162b).alpha(0.6 * ease_out(seconds));
    let lit = world.lens.storey(place);
    let mut rest = ui.screen;
    ui.rect(rest.cut_top(lit.y.max(0.0)), shade);
    ui.rect(rest.cut_bottom((ui.screen.h - lit.bottom()).max(0.0)), shade);
    ui.rect(rest.cut_left(lit.x.max(0.0)), shade);
    ui.rect(rest.cut_right((ui.screen.w - lit.right()).max(0.0)), shade);
    ui.round_outline(lit.inset(-3.0), 4.0, 3.0, DANGER);
}
