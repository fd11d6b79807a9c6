//! The strip, the wide view's framing and the warnings, checked against the screen's real layout.

mod framing;
mod warnings;

use super::pointers::{self, Target};
use super::sight::Sight;
use super::threat::Threat;
use super::thumbs::Thumbs;
use super::{Battle, Battlefield, CameraMode, Event, Host, Rect, Status, Ui, hud};
use crate::engine::{Bot, Game, Setup};
use crate::games::tank::bot::Crew;
use crate::games::tank::sim::{
    Command, Direction, EAGLE, GATES, HZ, Hull, Objective, Owner, Point, SIZE, StrikeKind, TILE,
};
use crate::ui::{Frame, Language, Vec2, vec2};

const PHONE: Vec2 = vec2(360.0, 640.0);
const UPRIGHT: [Vec2; 4] = [PHONE, vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(768.0, 1024.0)];
const TICKS_A_FRAME: u32 = 6;
const FRAME_SECONDS: f32 = TICKS_A_FRAME as f32 / HZ as f32;

struct Screen {
    ui: Ui,
    field: Battlefield,
    thumbs: Thumbs,
    clear: Rect,
}

impl Screen {
    fn new(size: Vec2, camera: CameraMode) -> Self {
        let mut ui = Ui::default();
        let frame = Frame { size, pixels_per_dp: 1.0, insets: [0.0; 4], dt: FRAME_SECONDS };
        ui.begin_frame(frame, Language::English);
        let mut field = Battlefield::default();
        field.camera.mode = camera;
        let mut thumbs = Thumbs::arrange(&ui, &Host::default(), 1);
        thumbs.is_shown = size.x < 1000.0;
        let clear = thumbs.clear_of(hud::clear_of(&ui, camera));
        Self { ui, field, thumbs, clear }
    }

    fn covers(&self) -> Vec<Rect> {
        [&hud::covers(&self.ui, self.field.camera.mode)[..], &self.thumbs.covers()].concat()
    }

    fn film(&mut self, battle: &Battle) {
        self.field.film_only(battle, self.ui.screen, self.clear, FRAME_SECONDS);
    }

    fn settle(&mut self, battle: &Battle) {
        self.field.reset();
        self.film(battle);
    }

    /// It is on the screen, and under neither a readout nor a thumb.
    fn shows(&self, at: Point, height: f32) -> bool {
        let covers = self.covers();
        self.field.project(at, height).is_some_and(|spot| self.is_open(spot, &covers))
    }

    fn is_open(&self, spot: Vec2, covers: &[Rect]) -> bool {
        self.ui.screen.inset(-0.1).contains(spot)
            && spot.y <= self.clear.bottom() + 0.1
            && !covers.iter().any(|cover| cover.inset(0.1).contains(spot))
    }

    /// Those whose arrows can be seen.
    fn pointed_to(&self, battle: &Battle, threat: &Threat) -> Vec<Target> {
        let sight = Sight::new(&self.ui, &self.field, &self.thumbs, battle.players[0].hull.at);
        let covers = self.covers();
        let pointers = pointers::find(&sight, battle, threat).into_iter();
        pointers.filter(|it| self.is_open(it.at, &covers)).map(|it| it.target).collect()
    }

    /// The share of the room between the strip and the thumb that shows the map.
    fn coverage(&self) -> f32 {
        let corners = [(0, 0), (SIZE, 0), (SIZE, SIZE), (0, SIZE)]
            .map(|(x, y)| self.field.project(Point::node(x, y), 0.0).unwrap());
        let is_inside = |spot: &Vec2| {
            (0..4)
                .all(|it| (corners[(it + 1) % 4] - corners[it]).perp_dot(*spot - corners[it]) > 0.0)
        };
        let share = |step: u16| (f32::from(step) + 0.5) / 40.0;
        let spots = (0..1600).map(|spot| self.clear.at(share(spot % 40), share(spot / 40)));
        spots.filter(is_inside).count() as f32 / 1600.0
    }
}

fn places() -> impl Iterator<Item = Point> {
    (1..SIZE).step_by(3).flat_map(|x| (1..SIZE).step_by(3).map(move |y| Point::node(x, y)))
}

fn start(setup: Setup) -> Battle {
    Battle::start(&setup).unwrap()
}

/// The first expedition that starts with this objective, in its last biome.
fn expedition(objective: Objective, from_seed: u64) -> Battle {
    let setup =
        |seed| Setup::seeded(seed).with("campaign", "expedition").with("stage", 12 - seed % 4);
    (from_seed..).map(setup).map(start).find(|battle| battle.objective == objective).unwrap()
}

/// Plays one battle for up to `seconds`, and shows `look` each frame with the events that led to it.
fn watch(mut battle: Battle, is_idle: bool, seconds: u32, mut look: impl FnMut(&Battle, &[Event])) {
    let mut crew = Crew::new(1);
    while battle.status == Status::Playing && battle.stage_ticks < seconds * HZ {
        let mut events = Vec::new();
        let until = battle.stage_ticks + TICKS_A_FRAME;
        while battle.status == Status::Playing && battle.stage_ticks < until {
            let command = if is_idle { Command::Tick } else { crew.choose(&battle) };
            battle.step(&command, &mut events).unwrap();
        }
        look(&battle, &events);
    }
}
