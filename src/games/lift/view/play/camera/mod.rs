//! Which part of the building is on the screen.

mod framing;

use self::framing::{BOTH_TOWERS_ZOOM, HEADROOM, Pose};
use crate::games::lift::sim::{Lift, Place};
use crate::games::lift::view::world::lens::FLOOR_HEIGHT;
use crate::games::lift::view::world::{Animation, Lens, World};
use crate::ui::motion::approach;
use crate::ui::{Rect, Ui, Vec2};

pub use framing::Framing;

/// A sideways drag this long changes tower.
const SWIPE: f32 = 48.0;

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
    /// Where it is to go in the next frame.
    destination: Option<Place>,
    /// How much of the view's foot the panels hid in the last frame.
    covered: f32,
    /// How much of that it has made way for.
    cleared: f32,
}

impl Camera {
    pub fn framing(&self, ui: &Ui, lift: &Lift, view: Rect) -> Framing {
        Framing::new(ui, lift, view, self.covered)
    }

    pub fn set_covered(&mut self, ui: &mut Ui, covered: f32) {
        if std::mem::replace(&mut self.covered, covered) != covered {
            ui.animate();
        }
    }

    pub fn look_at(&mut self, place: Place) {
        self.destination = Some(place);
    }

    /// While `steady`, a finger is at work and the zoom must not change under it.
    pub fn update(&mut self, ui: &mut Ui, framing: &Framing, steady: bool) {
        if let Some(place) = self.destination.take() {
            self.go_to(framing, place);
        }
        let steady = steady && self.shown.is_some();
        match self.zoom {
            Zoom::Following if !steady => self.goal.zoom = framing.working_zoom(),
            Zoom::Overview if !steady => self.goal.zoom = framing.whole_zoom(),
            _ => {}
        }
        if !steady {
            // A view that rests on the ground rises with a panel, so that the ground stays in sight.
            let rise = framing.covered - std::mem::replace(&mut self.cleared, framing.covered);
            if self.goal.bottom < 0.5 {
                self.goal.bottom -= rise.max(0.0) / (self.goal.zoom * FLOOR_HEIGHT);
            }
        }
        self.goal = framing.within(self.goal);
        let goal = self.goal;
        let shown = self.shown.unwrap_or(self.goal);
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
        let second_shows = self.goal.x > framing.widths.width(2) / 2.0;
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
        let Pose { x, bottom, zoom } = self.goal;
        let lens = framing.lens(self.goal);
        let moved =
            Pose { x: x - by.x / lens.scale_x, bottom: bottom + by.y / lens.floor_height, zoom };
        self.goal = framing.within(moved);
    }

    /// Where only one tower fits, comes to rest on the one that a swipe made for, or else the nearer.
    pub fn settle(&mut self, framing: &Framing, swipe: Vec2) {
        if framing.is_narrow() && self.zoom == Zoom::Following {
            let aimed = swipe.x.abs() > swipe.y.abs().max(SWIPE);
            let second =
                if aimed { swipe.x < 0.0 } else { self.goal.x > framing.widths.width(2) / 2.0 };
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
    fn go_to(&mut self, framing: &Framing, place: Place) {
        if self.zoom != Zoom::Chosen || self.is_far(framing) {
            self.zoom = Zoom::Following;
            self.goal.zoom = framing.working_zoom();
        }
        let shown = framing.floors_shown(self.goal.zoom);
        let roof = framing.roofs[usize::from(place.tower)];
        // Over the lower tower there is only sky to see.
        let bottom = (f32::from(place.floor) - 0.5 - shown / 2.0)
            .min(f32::from(roof) + HEADROOM + 1.0 - shown);
        self.goal =
            framing.within(Pose { x: framing.tower_middle(place.tower), bottom, ..self.goal });
    }

    /// Moves no more than it takes to show a world point.
    pub fn reveal(&mut self, framing: &Framing, world: Vec2) {
        let lens = framing.lens(self.goal);
        let point = lens.point(world);
        let mut room = framing.view.inset_xy(16.0, 1.5 * lens.floor_height);
        room.cut_bottom(framing.covered);
        self.glide(framing, point.clamp(room.at(0.0, 0.0), room.at(1.0, 1.0)) - point);
    }
}
