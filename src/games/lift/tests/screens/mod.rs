//! Sky Lobby's screens, played by touch, mouse and keys.

mod added_sites;
mod career;
mod editing;
mod keys;
mod looking;
mod mods;
mod one_thumb;
mod own_sites;
mod puzzles;
mod runs;
mod sloppy;

use serde_json::Value;

use crate::app::AppDriver;
use crate::app::tests::layout::faults;
use crate::app::tests::phone;
use crate::app::{Launch, Opening};
use crate::engine::Setup;
use crate::platform::InputEvent;
use crate::ui::{Key, Phase, Rect, Vec2};

/// A person at Sky Lobby, who knows the building by floors and columns.
struct Player(AppDriver);

impl Player {
    fn at_title() -> Self {
        Self::in_scene("title")
    }

    fn in_scene(name: &str) -> Self {
        let mut driver = phone();
        driver.stage(&format!("lift-{name}")).unwrap();
        Self(driver)
    }

    /// With the clock stopped, and staying so.
    fn starting(setup: Setup) -> Self {
        let mut player = Self(phone());
        player.open(setup);
        player.tap("lift.speed.1");
        player.tap("lift.speed.0");
        player
    }

    fn open(&mut self, setup: Setup) {
        let launch =
            Launch { game: Some("lift".into()), opening: Opening::Run(setup), ..Launch::default() };
        self.0.arcade.open(launch);
        self.0.wait(0.5);
    }

    /// 24 floors, and pieces to spare.
    fn in_a_tall_tower() -> Self {
        Self::starting(Setup::seeded(1).with("twist", "tall-start"))
    }

    fn state(&self) -> Value {
        self.0.arcade.state().unwrap()
    }

    fn number(&self, name: &str) -> u64 {
        self.state()[name].as_u64().unwrap()
    }

    fn list(&self, name: &str) -> Vec<Value> {
        self.state()[name].as_array().unwrap().clone()
    }

    fn spans(&self) -> Vec<(u64, u64)> {
        let span = |shaft: &Value| (shaft["lo"].as_u64().unwrap(), shaft["hi"].as_u64().unwrap());
        self.list("shafts").iter().map(span).collect()
    }

    fn stops(&self) -> Vec<u8> {
        serde_json::from_value(self.state()["shafts"][0]["stops"].clone()).unwrap()
    }

    fn rect(&self, id: &str) -> Rect {
        self.0.find(id).unwrap_or_else(|| panic!("no {id} among {:?}", self.texts())).rect
    }

    fn has(&self, id: &str) -> bool {
        self.0.find(id).is_some()
    }

    fn texts(&self) -> Vec<String> {
        let texts = self.0.arcade.ui.top_widgets().filter(|widget| !widget.is_tappable());
        texts.map(|text| text.label.clone()).collect()
    }

    #[track_caller]
    fn reads(&self, words: &str) -> String {
        let found = self.texts().into_iter().find(|text| text.contains(words));
        found.unwrap_or_else(|| panic!("no {words:?} among {:?}", self.texts()))
    }

    /// A column of the first tower. The rooms lie at -1 and beyond.
    fn at(&self, column: i8, floor: u8) -> Vec2 {
        self.in_tower(0, column, floor)
    }

    /// The other towers mirror the first.
    fn in_tower(&self, tower: u8, column: i8, floor: u8) -> Vec2 {
        let across = (f32::from(column) + 0.5) / 6.0;
        let floors = self.list("towers")[usize::from(tower)].as_f64().unwrap() as f32;
        let up = (f32::from(floor) - 0.5) / floors;
        let core = self.rect(&format!("lift.core.{tower}"));
        core.at(if tower == 0 { across } else { 1.0 - across }, 1.0 - up)
    }

    /// The ends that the banner gives for the drag under way.
    fn drafted_span(&self) -> Option<[u8; 2]> {
        self.texts().iter().find_map(|text| {
            let (lo, hi) = text.split_once(" · ")?.0.split_once('–')?;
            Some([lo.parse().ok()?, hi.parse().ok()?])
        })
    }

    /// Selects a shaft and moves in on its stops.
    fn open_stops(&mut self, column: i8, floor: u8) {
        self.tap_at(column, floor);
        self.tap("lift.stops");
        self.0.wait(0.8);
    }

    /// Spreads two fingers about a point.
    fn zoom_in(&mut self, centre: Vec2, factor: f32) {
        let apart = |half: f32| [-half, half].map(|by| centre + Vec2::X * by);
        for (phase, half) in
            [(Phase::Down, 20.0), (Phase::Move, 20.0 * factor), (Phase::Up, 20.0 * factor)]
        {
            for (id, at) in (0..).zip(apart(half)) {
                self.0.arcade.ui.push_event(InputEvent::Pointer { id, phase, at });
            }
        }
        self.0.wait(1.5);
    }

    #[track_caller]
    fn sees_no_fault(&mut self) {
        self.0.wait(0.7);
        assert_eq!(faults(&self.0), [""; 0], "{}", self.0.frame.size);
    }

    fn tap(&mut self, id: &str) {
        self.0.tap(id).unwrap();
    }

    fn touch(&mut self, phase: Phase, at: Vec2) {
        self.0.touch(phase, at);
        self.0.wait(0.1);
    }

    fn hold(&mut self, at: Vec2, seconds: f32) {
        self.0.touch(Phase::Down, at);
        self.0.wait(seconds);
        self.0.touch(Phase::Up, at);
        self.0.wait(0.4);
    }

    fn tap_at(&mut self, column: i8, floor: u8) {
        self.hold(self.at(column, floor), 0.05);
    }

    /// Leaves the finger down, and gives its place.
    fn pull(&mut self, column: i8, from: u8, to: u8) -> Vec2 {
        let [from, to] = [from, to].map(|floor| self.at(column, floor));
        self.touch(Phase::Down, from);
        self.touch(Phase::Move, from.lerp(to, 0.5));
        self.touch(Phase::Move, to);
        to
    }

    fn drag(&mut self, column: i8, from: u8, to: u8) {
        let end = self.pull(column, from, to);
        self.touch(Phase::Up, end);
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.0.arcade.ui.push_event(InputEvent::KeyDown(key));
            self.0.arcade.ui.push_event(InputEvent::KeyUp(key));
            self.0.wait(0.13);
        }
    }

    /// Lets time pass in long frames, taking `item` or else the first on offer each week.
    fn play_until(&mut self, item: &str, done: impl Fn(&Self) -> bool) {
        let mut is_held = false;
        for _ in 0..2_000 {
            if done(self) {
                return;
            }
            if self.has("lift.arrival") {
                self.tap("lift.arrival");
                is_held = true;
                continue;
            }
            if self.has("lift.pick.0") {
                let index = self.list("offer").iter().position(|offered| offered == item);
                self.0.wait(0.4);
                self.tap(&format!("lift.pick.{}", index.unwrap_or(0)));
            }
            if self.has("lift.speed.4") && std::mem::take(&mut is_held) {
                self.tap("lift.speed.4");
            }
            let frame = crate::ui::Frame { dt: 0.25, ..self.0.frame };
            self.0.arcade.frame(frame);
        }
        panic!("it never happened: {:?} {}", self.texts(), self.state());
    }
}
