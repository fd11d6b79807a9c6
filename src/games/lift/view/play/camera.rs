//! Which part of the building is on the screen.

use crate::games::lift::sim::{Lift, Place};
use crate::games::lift::view::world::Lens;
use crate::games::lift::view::world::lens::{FLOOR_HEIGHT, MOST_STRETCH, Section, planned_heights};
use crate::ui::motion::{approach, ease_in_out, lerp};
use crate::ui::{Rect, Ui, Vec2, vec2};

/// Floors of sky that stay above the roof.
const HEADROOM: f32 = 1.6;
/// Dp of sky that stay beside the walls.
const MARGIN: f32 = 9.0;
/// The view draws back by itself as the building grows, but no further than these.
const LEAST_ZOOM_BY_TOUCH: f32 = 1.0;
const LEAST_ZOOM_BY_MOUSE: f32 = 0.48;
/// However low the screen, it shows the ten floors that a run starts with.
const FEWEST_FLOORS: f32 = 10.6;
const RESTING_ZOOM: f32 = 1.15;
const MOST_ZOOM: f32 = 2.0;
/// A sideways drag this long changes tower.
const SWIPE: f32 = 48.0;
/// From this zoom down, a narrow screen holds both towers.
const BOTH_TOWERS_ZOOM: f32 = 0.45;

/// The building and the room that it has, in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    pub view: Rect,
    /// How much of its foot a tall panel hides.
    pub covered: f32,
    section: Section,
    towers: usize,
    /// With announced floors.
    roofs: [u8; 2],
    /// Of the taller tower, with the sky above it.
    floors: f32,
    built_floors: f32,
    least_zoom: f32,
}

impl Framing {
    pub fn new(ui: &Ui, lift: &Lift, view: Rect) -> Self {
        let [first, second] = planned_heights(lift);
        // The tutorial's tower is always whole, so that no taught drag scrolls.
        let taught = lift.lesson.is_some();
        let by_touch = (ui.uses_touch() || ui.is_portrait()) && !taught;
        Self {
            view,
            covered: 0.0,
            section: Section::of(lift),
            roofs: [first, second],
            towers: 1 + usize::from(second > 0),
            floors: f32::from(first.max(second)) + HEADROOM + if taught { 0.8 } else { 0.0 },
            built_floors: lift.building.tallest().into(),
            least_zoom: if by_touch { LEAST_ZOOM_BY_TOUCH } else { LEAST_ZOOM_BY_MOUSE },
        }
    }

    fn scale_for(&self, towers: usize) -> f32 {
        (self.view.w / (self.section.width(towers) + 2.0 * MARGIN)).clamp(0.05, 1.25)
    }

    /// Only one tower at a time fits at a width that a thumb can work in.
    fn is_narrow(&self) -> bool {
        self.towers > 1 && self.scale_for(self.towers) < 0.8
    }

    fn whole_zoom(&self) -> f32 {
        let most = if self.is_narrow() { BOTH_TOWERS_ZOOM } else { RESTING_ZOOM };
        self.zoom_for(self.floors).clamp(0.02, most)
    }

    fn working_zoom(&self) -> f32 {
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

    fn floors_shown(&self, zoom: f32) -> f32 {
        self.view.h / (zoom * FLOOR_HEIGHT)
    }

    fn within(&self, pose: Pose) -> Pose {
        let zoom = pose.zoom.clamp(self.whole_zoom(), MOST_ZOOM);
        let half = self.section.width(self.towers) / 2.0;
        let slack = (half + MARGIN - self.view.w / self.scale_x(zoom) / 2.0).max(0.0);
        let highest = (self.floors - self.floors_shown(zoom)).max(0.0);
        Pose {
            x: pose.x.clamp(half - slack, half + slack),
            bottom: pose.bottom.clamp(-self.covered / (zoom * FLOOR_HEIGHT), highest),
            zoom,
        }
    }

    fn tower_middle(&self, tower: u8) -> f32 {
        self.section.x(tower, self.section.tower_width() / 2.0)
    }

    fn lens(&self, pose: Pose) -> Lens {
        let (scale_x, floor_height) = (self.scale_x(pose.zoom), pose.zoom * FLOOR_HEIGHT);
        let origin = self.view.at(0.5, 1.0) + vec2(-pose.x * scale_x, pose.bottom * floor_height);
        Lens { section: self.section, origin, scale_x, floor_height }
    }
}

/// The world point at the middle of the view's lower edge, and the zoom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pose {
    x: f32,
    bottom: f32,
    zoom: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Zoom {
    #[default]
    Following,
    Chosen,
    Overview,
}

#[derive(Default)]
pub struct Camera {
    /// `None` before the first frame.
    shown: Option<Pose>,
    goal: Pose,
    zoom: Zoom,
    before_overview: (Zoom, Pose),
    /// As in the last frame.
    covered: f32,
}

impl Camera {
    /// While `steady`, a finger is at work and the zoom must not change under it.
    pub fn update(&mut self, ui: &mut Ui, framing: &Framing, steady: bool) {
        let steady = steady && self.shown.is_some();
        match self.zoom {
            Zoom::Following if !steady => self.goal.zoom = framing.working_zoom(),
            Zoom::Overview if !steady => self.goal.zoom = framing.whole_zoom(),
            _ => {}
        }
        if !steady {
            // A view that rests on the ground rises with a panel, so that the ground stays in sight.
            let rise = framing.covered - std::mem::replace(&mut self.covered, framing.covered);
            if self.goal.bottom < 0.5 {
                self.goal.bottom -= rise.max(0.0) / (self.goal.zoom * FLOOR_HEIGHT);
            }
        }
        self.goal = framing.within(self.goal);
        let (goal, shown) = (self.goal, self.shown.unwrap_or(self.goal));
        let ease = |from: f32, to: f32, close: f32| match (from - to).abs() < close {
            false if !ui.prefs.reduced_motion => approach(from, to, 9.0, ui.dt),
            _ => to,
        };
        let eased = Pose {
            x: ease(shown.x, goal.x, 0.2),
            bottom: ease(shown.bottom, goal.bottom, 0.005),
            zoom: ease(shown.zoom, goal.zoom, 0.0005),
        };
        self.shown = Some(eased);
        if eased != goal {
            ui.animate();
        }
    }

    pub fn lens(&self, framing: &Framing) -> Lens {
        framing.lens(self.shown.unwrap_or(Pose { zoom: 1.0, ..self.goal }))
    }

    /// Whether some of the building is, or would be after the overview, out of sight.
    pub fn needs_map(&self, framing: &Framing) -> bool {
        let zoom = if self.zoom == Zoom::Chosen { self.goal.zoom } else { 0.0 };
        framing.is_narrow()
            || framing.built_floors > framing.floors_shown(zoom.max(framing.working_zoom()))
    }

    /// Floors are too small to pick one out.
    pub fn is_far(&self, framing: &Framing) -> bool {
        let share = if self.is_overview() { 0.85 } else { 0.5 };
        self.goal.zoom < framing.working_zoom() * share
    }

    /// The tower that is out of sight, on a screen that holds only one.
    pub fn hidden_tower(&self, framing: &Framing) -> Option<u8> {
        let second_shows = self.goal.x > framing.section.width(2) / 2.0;
        (framing.is_narrow() && self.goal.zoom > BOTH_TOWERS_ZOOM).then_some((!second_shows).into())
    }

    pub fn is_overview(&self) -> bool {
        self.zoom == Zoom::Overview
    }

    /// Leaving the overview goes back to where the view was.
    pub fn toggle_overview(&mut self) {
        if self.is_overview() {
            (self.zoom, self.goal) = self.before_overview;
        } else {
            self.before_overview = (self.zoom, self.goal);
            self.zoom = Zoom::Overview;
        }
    }

    /// Moves the picture with a finger.
    pub fn drag(&mut self, framing: &Framing, by: Vec2) {
        self.goal = self.shown.unwrap_or(self.goal);
        self.glide(framing, by);
        self.shown = Some(self.goal);
    }

    pub fn glide(&mut self, framing: &Framing, by: Vec2) {
        let (Pose { x, bottom, zoom }, lens) = (self.goal, framing.lens(self.goal));
        let moved =
            Pose { x: x - by.x / lens.scale_x, bottom: bottom + by.y / lens.floor_height, zoom };
        self.goal = framing.within(moved);
    }

    /// Where only one tower fits, comes to rest on the one that a swipe made for, or else the nearer.
    pub fn settle(&mut self, framing: &Framing, swipe: Vec2) {
        if framing.is_narrow() && self.zoom == Zoom::Following {
            let aimed = swipe.x.abs() > swipe.y.abs().max(SWIPE);
            let second =
                if aimed { swipe.x < 0.0 } else { self.goal.x > framing.section.width(2) / 2.0 };
            self.goal.x = framing.tower_middle(second.into());
        }
    }

    /// Keeps what is under `centre` there.
    pub fn magnify(&mut self, framing: &Framing, centre: Vec2, factor: f32) {
        let held = framing.lens(self.goal).world(centre);
        self.zoom = Zoom::Chosen;
        self.goal = framing.within(Pose { zoom: self.goal.zoom * factor, ..self.goal });
        self.glide(framing, centre - framing.lens(self.goal).point(held));
    }

    /// Brings a floor to the middle, at a size that can be worked on.
    pub fn go_to(&mut self, framing: &Framing, place: Place) {
        if self.zoom != Zoom::Chosen || self.is_far(framing) {
            (self.zoom, self.goal.zoom) = (Zoom::Following, framing.working_zoom());
        }
        let (shown, roof) =
            (framing.floors_shown(self.goal.zoom), framing.roofs[usize::from(place.tower)]);
        // Over the lower tower there is only sky to see.
        let bottom = (f32::from(place.floor) - 0.5 - shown / 2.0)
            .min(f32::from(roof) + HEADROOM + 1.0 - shown);
        self.goal =
            framing.within(Pose { x: framing.tower_middle(place.tower), bottom, ..self.goal });
    }

    /// Moves no more than it takes to show a world point.
    pub fn reveal(&mut self, framing: &Framing, world: Vec2) {
        let lens = framing.lens(self.goal);
        let (point, mut room) =
            (lens.point(world), framing.view.inset_xy(16.0, 1.5 * lens.floor_height));
        room.cut_bottom(framing.covered);
        self.glide(framing, point.clamp(room.at(0.0, 0.0), room.at(1.0, 1.0)) - point);
    }
}
