//! What the room on the screen allows: the zooms and poses that the camera may take.

use crate::games::lift::sim::Lift;
use crate::games::lift::view::world::Lens;
use crate::games::lift::view::world::lens::{FLOOR_HEIGHT, MOST_STRETCH, Widths, planned_heights};
use crate::ui::motion::{ease_in_out, lerp};
use crate::ui::{Rect, Ui, vec2};

/// Floors of sky that stay above the roof.
pub(super) const HEADROOM: f32 = 1.6;
/// Dp of sky that stay beside the walls.
const MARGIN: f32 = 9.0;
/// The view draws back by itself as the building grows, but no further than these.
const LEAST_ZOOM_BY_TOUCH: f32 = 1.0;
const LEAST_ZOOM_BY_MOUSE: f32 = 0.48;
/// However low the screen, it shows the ten floors that a run starts with.
const FEWEST_FLOORS: f32 = 10.6;
const RESTING_ZOOM: f32 = 1.15;
const MOST_ZOOM: f32 = 2.0;
/// From this zoom down, a narrow screen holds both towers.
pub(super) const BOTH_TOWERS_ZOOM: f32 = 0.45;

/// The building and the room that it has, in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    pub view: Rect,
    /// How much of its foot a tall panel hides.
    pub covered: f32,
    pub(super) widths: Widths,
    towers: usize,
    /// With announced floors.
    pub(super) roofs: [u8; 2],
    /// Of the taller tower, with the sky above it.
    floors: f32,
    pub(super) built_floors: f32,
    least_zoom: f32,
}

impl Framing {
    pub(super) fn new(ui: &Ui, lift: &Lift, view: Rect, covered: f32) -> Self {
        let [first, second] = planned_heights(lift);
        // The tutorial's tower is always whole, so that no taught drag scrolls.
        let taught = lift.lesson.is_some();
        let by_touch = (ui.uses_touch() || ui.is_portrait()) && !taught;
        Self {
            view,
            covered,
            widths: Widths::of(lift),
            roofs: [first, second],
            towers: 1 + usize::from(second > 0),
            floors: f32::from(first.max(second)) + HEADROOM + if taught { 0.8 } else { 0.0 },
            built_floors: lift.building.tallest().into(),
            least_zoom: if by_touch { LEAST_ZOOM_BY_TOUCH } else { LEAST_ZOOM_BY_MOUSE },
        }
    }

    fn scale_for(&self, towers: usize) -> f32 {
        (self.view.w / (self.widths.width(towers) + 2.0 * MARGIN)).clamp(0.05, 1.25)
    }

    /// Only one tower at a time fits at a width that a thumb can work in.
    pub(super) fn is_narrow(&self) -> bool {
        self.towers > 1 && self.scale_for(self.towers) < 0.8
    }

    pub(super) fn whole_zoom(&self) -> f32 {
        let most = if self.is_narrow() { BOTH_TOWERS_ZOOM } else { RESTING_ZOOM };
        self.zoom_for(self.floors).clamp(0.02, most)
    }

    pub(super) fn working_zoom(&self) -> f32 {
        let least = self.least_zoom.min(self.zoom_for(FEWEST_FLOORS)).max(LEAST_ZOOM_BY_MOUSE);
        self.zoom_for(self.floors).clamp(least, RESTING_ZOOM)
    }

    fn zoom_for(&self, floors: f32) -> f32 {
        self.view.h / (floors * FLOOR_HEIGHT)
    }

    /// Columns keep their width as long as they can while floors shrink.
    fn scale_x(&self, zoom: f32) -> f32 {
        let all = self.scale_for(self.towers);
        let one = if self.is_narrow() { self.scale_for(1) } else { all };
        let wanted = lerp(all, one, ease_in_out((zoom - BOTH_TOWERS_ZOOM) / 0.3));
        wanted.min((zoom * MOST_STRETCH).max(0.48)) * (zoom / RESTING_ZOOM).max(1.0)
    }

    pub(super) fn floors_shown(&self, zoom: f32) -> f32 {
        self.view.h / (zoom * FLOOR_HEIGHT)
    }

    pub(super) fn within(&self, pose: Pose) -> Pose {
        let zoom = pose.zoom.clamp(self.whole_zoom(), MOST_ZOOM);
        let half = self.widths.width(self.towers) / 2.0;
        let slack = (half + MARGIN - self.view.w / self.scale_x(zoom) / 2.0).max(0.0);
        let highest = (self.floors - self.floors_shown(zoom)).max(0.0);
        Pose {
            x: pose.x.clamp(half - slack, half + slack),
            bottom: pose.bottom.clamp(-self.covered / (zoom * FLOOR_HEIGHT), highest),
            zoom,
        }
    }

    pub(super) fn tower_middle(&self, tower: u8) -> f32 {
        self.widths.x(tower, self.widths.tower_width() / 2.0)
    }

    pub(super) fn lens(&self, pose: Pose) -> Lens {
        let scale_x = self.scale_x(pose.zoom);
        let floor_height = pose.zoom * FLOOR_HEIGHT;
        let origin = self.view.at(0.5, 1.0) + vec2(-pose.x * scale_x, pose.bottom * floor_height);
        Lens { widths: self.widths, origin, scale_x, floor_height }
    }
}

/// The world point at the middle of the view's lower edge, and the zoom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pose {
    pub(super) x: f32,
    pub(super) bottom: f32,
    pub(super) zoom: f32,
}
