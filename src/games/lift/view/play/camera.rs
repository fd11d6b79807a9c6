//! What of the building is on the screen: all of it, unless the player has come closer.

use crate::games::lift::sim::{GROUND, Lift, Place};
use crate::games::lift::view::world::lens::{Extent, FLOOR_HEIGHT};
use crate::games::lift::view::world::{Animation, Lens, World};
use crate::ui::motion::lerp;
use crate::ui::{Rect, Ui, Vec2, vec2};

/// Columns stay 18 dp wide while there is room.
const LEAST_SCALE: f32 = 0.57;
const MOST_FLOOR_HEIGHT: f32 = 90.0;
const MOST_SCALE: f32 = 1.7;
/// From this height a thumb can pick a floor out.
const WORKABLE_FLOOR: f32 = 28.0;
/// Dp of sky that can be scrolled into view beside the walls and over the roof.
const MARGIN: f32 = 44.0;
/// Shares of the way that are covered in a second: as the building grows, and after anything else.
const GROWTH_RATE: f32 = 2.5;
const QUICK_RATE: f32 = 11.0;

/// The building and the room that it has, in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    pub view: Rect,
    extent: Extent,
    whole: Lens,
}

impl Framing {
    pub fn new(lift: &Lift, view: Rect) -> Self {
        let extent = Extent::planned(lift);
        Self { view, extent, whole: Lens::framing(extent, view, LEAST_SCALE) }
    }

    /// With floors this high, and with what `lens` has at `pivot` still there.
    fn magnified(&self, lens: Lens, pivot: Vec2, floor_height: f32) -> Lens {
        let floor_height = floor_height.min(MOST_FLOOR_HEIGHT);
        let factor = floor_height / self.whole.floor_height;
        // A tower stays whole from wall to wall, so that its floors' numbers and signs are in sight.
        let widest = (self.view.w - 8.0) / self.extent.widths.tower_width();
        let scale_x = (self.whole.scale_x * factor.sqrt())
            .min(widest.min(MOST_SCALE).max(self.whole.scale_x));
        let origin = pivot - lens.world(pivot) * vec2(scale_x, -floor_height);
        Lens { origin, scale_x, floor_height, ..lens }
    }

    fn within(&self, lens: Lens) -> Lens {
        let view = self.view;
        let width = self.extent.width() * lens.scale_x;
        let slack = (width / 2.0 + MARGIN - view.w / 2.0).max(0.0);
        let centred = view.centre().x - width / 2.0;
        let lowest = view.y + self.extent.floors * lens.floor_height + MARGIN;
        let x = lens.origin.x.clamp(centred - slack, centred + slack);
        Lens { origin: vec2(x, lens.origin.y.min(lowest).max(view.bottom())), ..lens }
    }
}

#[derive(Default)]
pub struct Camera {
    /// `None` before the first frame.
    shown: Option<Lens>,
    /// `None` frames the whole building.
    close: Option<Lens>,
    /// What to go back to once the stops are switched.
    before_stops: Option<Option<Lens>>,
    last_view: Rect,
    is_hurried: bool,
}

impl Camera {
    fn goal(&self, framing: &Framing) -> Lens {
        self.close.map_or(framing.whole, |lens| framing.within(lens))
    }

    fn set_close(&mut self, close: Option<Lens>) {
        self.close = close;
        self.is_hurried = true;
    }

    /// While `is_steady`, a finger is at work and nothing may move under it.
    pub fn update(&mut self, ui: &mut Ui, framing: &Framing, is_steady: bool) {
        self.close.take_if(|lens| lens.floor_height <= framing.whole.floor_height * 1.01);
        self.is_hurried |= std::mem::replace(&mut self.last_view, framing.view) != framing.view;
        let goal = self.goal(framing);
        let shown = *self.shown.get_or_insert(goal);
        if is_steady && !self.is_hurried {
            return;
        }
        let corner = vec2(framing.extent.width(), framing.extent.floors);
        let left =
            shown.origin.distance(goal.origin) + shown.point(corner).distance(goal.point(corner));
        if left < 0.3 || ui.prefs.reduced_motion {
            self.shown = Some(goal);
            self.is_hurried = false;
            return;
        }
        let rate = if self.is_hurried { QUICK_RATE } else { GROWTH_RATE };
        // The last few dp go at an even pace, so that the view comes to rest.
        let share = (1.0 - (-rate * ui.dt).exp()).max(rate * ui.dt * 2.0 / left).min(1.0);
        self.shown = Some(Lens {
            origin: shown.origin.lerp(goal.origin, share),
            scale_x: lerp(shown.scale_x, goal.scale_x, share),
            floor_height: lerp(shown.floor_height, goal.floor_height, share),
            ..goal
        });
        ui.animate();
    }

    pub fn lens(&self, framing: &Framing) -> Lens {
        self.shown.unwrap_or_else(|| self.goal(framing))
    }

    /// The run as it sees it, filling the screen.
    pub fn world<'a>(
        &self,
        ui: &Ui,
        lift: &'a Lift,
        animation: &'a Animation,
        framing: &Framing,
    ) -> World<'a> {
        World { lift, animation, lens: self.lens(framing), rect: ui.screen }
    }

    pub fn is_close(&self) -> bool {
        self.close.is_some()
    }

    /// It is on its way somewhere quickly, so a tap would land on what the player has not seen.
    pub fn is_sweeping(&self, framing: &Framing) -> bool {
        (self.lens(framing).floor_height / self.goal(framing).floor_height - 1.0).abs() > 0.2
    }

    pub fn show_whole(&mut self) {
        self.set_close(None);
        self.before_stops = None;
    }

    /// Comes close enough to pick out the floors round a world point, which keeps its height, in its tower.
    pub fn move_in(&mut self, framing: &Framing, world: Vec2) {
        let lens = self.goal(framing);
        if lens.floor_height < WORKABLE_FLOOR {
            let closer = framing.magnified(lens, lens.point(world), FLOOR_HEIGHT);
            let tower = lens.widths.tower_at(world.x, framing.extent.towers);
            let aside =
                framing.view.centre().x - closer.storey(Place::new(tower, GROUND)).centre().x;
            self.set_close(Some(Lens { origin: closer.origin + vec2(aside, 0.0), ..closer }));
        }
    }

    /// `stop` is the world point to come close to while stops are being switched, and `None` at other times.
    /// One that is under a finger stays there, and any other comes to the middle.
    pub fn follow_stops(&mut self, framing: &Framing, stop: Option<Vec2>, is_under_finger: bool) {
        match (stop, self.before_stops) {
            (Some(stop), None) => {
                self.before_stops = Some(self.close);
                self.move_in(framing, stop);
                if !is_under_finger {
                    let rise = framing.view.centre().y - self.goal(framing).point(stop).y;
                    self.glide(framing, vec2(0.0, rise));
                }
            }
            (None, Some(before)) => {
                self.before_stops = None;
                self.set_close(before);
            }
            _ => {}
        }
    }

    /// Moves the picture with a finger.
    pub fn drag(&mut self, framing: &Framing, by: Vec2) {
        if self.is_close() {
            self.glide(framing, by);
            self.shown = self.close;
        }
    }

    pub fn glide(&mut self, framing: &Framing, by: Vec2) {
        if self.is_close() && by != Vec2::ZERO {
            let lens = self.goal(framing);
            self.set_close(Some(framing.within(Lens { origin: lens.origin + by, ..lens })));
        }
    }

    /// Keeps what is under `pivot` there.
    pub fn magnify(&mut self, framing: &Framing, pivot: Vec2, factor: f32) {
        let lens = self.goal(framing);
        let floor_height = (lens.floor_height * factor).max(framing.whole.floor_height);
        self.set_close(Some(framing.magnified(lens, pivot, floor_height)));
    }

    /// Brings a floor to the middle of a close view. The whole view has it already.
    pub fn look_at(&mut self, framing: &Framing, place: Place) {
        let target = self.goal(framing).storey(place).centre();
        self.glide(framing, framing.view.centre() - target);
    }

    /// Moves no more than it takes to show a world point.
    pub fn reveal(&mut self, framing: &Framing, world: Vec2) {
        let lens = self.goal(framing);
        let point = lens.point(world);
        let room = framing.view.inset_xy(16.0, 1.5 * lens.floor_height);
        self.glide(framing, point.clamp(room.at(0.0, 0.0), room.at(1.0, 1.0)) - point);
    }
}
