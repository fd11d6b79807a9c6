//! The state that scripts read.

mod events;
mod riders;
mod traffic;

use serde_json::Value;

use crate::engine::Game;
use crate::games::lift::profile::{challenge_of, stars_of};
use crate::games::lift::sim::{
    Announcement, Closure, Colour, Event, Floor, GROUND, HZ, Item, Lesson, Lift, Loss, Place, Plan,
    Puzzle, Rush, Tide, Twist, WEEK_TICKS, plain_id,
};
use crate::games::lift::view::text;
use crate::kit::{Describe, fields};

impl Describe for Lift {
    fn describe(&self) -> Value {
        let building = &self.building;
        let names = |items: &[Item]| Value::from_iter(items.iter().map(|item| item.name()));
        let doors = building.floors().filter(|&(_, floor)| floor == Floor::Lobby);
        let fixtures = &self.layout.fixtures;
        let waits = fixtures.iter().map(|&fixture| self.fixture_wait_ticks(fixture));
        let announcements = self.announcements.iter().map(|it| announcement(self, it));
        let closures =
            self.closures.iter().map(|&it| fields!(closure(it); "end_tick": it.end_tick));
        let state = fields!(
            "site": self.site.name.as_str(),
            "mode": self.mode.name(),
            "twist": self.twist.map(Twist::name),
            "twist_text": self.twist.map(|twist| text::twist(twist, &self.site)[1].clone()),
            "rules": rules(self),
            "tick": self.tick(),
            "week": self.week(),
            "bonus": self.bonus(),
            "total": self.total(),
            "stars": stars_of(self),
            "challenge": challenge_of(self).map(|challenge| challenge.total),
            "lesson": self.lesson.map(Lesson::number),
            "puzzle": self.puzzle.as_ref().map(|it| puzzle(self, it)),
            "pieces": self.pieces(),
            "items": names(&self.items()),
            "offer": names(&self.offer),
            "offer_pieces": Value::from_iter(self.offer.iter().map(|&item| self.pieces_with(item))),
            "offer_texts": Value::from_iter(self.offer.iter().map(|&item| text::about_item(item))),
            "floors": building.height(0),
            "towers": Value::from_iter(building.towers.iter().map(|tower| tower.height())),
            "facilities": Value::from_iter(building.facilities().map(coloured_floor)),
            "homes": Value::from_iter(building.homes().map(coloured_floor)),
            "doors": Value::from_iter(doors.map(|(place, _)| placed(place))),
            "free_slots": free_slots(self),
            "placed": Value::from_iter(fixtures.iter().map(ToString::to_string)),
            "placed_wait_ticks": Value::from_iter(waits),
            "announcements": Value::from_iter(announcements),
            "rush": self.rush.map(|now| fields!(rush(now); "end_tick": now.end_tick)),
            "closures": Value::from_iter(closures),
            "train_ticks": self.train_due_ticks(),
            "tide": self.tide().map(|tide| if tide == Tide::In { "in" } else { "out" }),
            "loss": self.loss.map(|it| loss(self, it)),
        );
        traffic::describe(self, state)
    }

    fn describe_event(&self, event: &Event) -> Option<Value> {
        Some(fields!(events::describe(*event); "tick": self.tick()))
    }

    fn answer(&self, verb: &str, rest: &str) -> Option<Result<Value, String>> {
        match (verb, rest) {
            ("riders", "") => Some(Ok(riders::all(self))),
            ("rider", id) => Some(riders::explained(self, id)),
            _ => None,
        }
    }
}

fn placed(place: Place) -> Value {
    fields!("tower": place.tower, "floor": place.floor)
}

fn coloured_floor((place, colour): (Place, Colour)) -> Value {
    fields!(placed(place); "colour": colour.name())
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(HZ)
}

fn thousandths(count: u32) -> f64 {
    f64::from(count) / 1_000.0
}

/// Those of the site, under its twist, that the screen shows.
fn rules(lift: &Lift) -> Value {
    fields!(
        "columns": lift.site.columns,
        "longest_shaft": lift.site.longest_shaft,
        "timer_seconds": lift.site.timer_seconds,
        "week_ticks": WEEK_TICKS,
    )
}

/// For each tower, from the ground up.
fn free_slots(lift: &Lift) -> Value {
    let of_tower = |tower: u8| {
        let floors = GROUND..=lift.building.height(tower);
        Value::from_iter(floors.map(|floor| lift.free_slots(Place::new(tower, floor))))
    };
    (0..lift.building.towers.len() as u8).map(of_tower).collect()
}

fn puzzle(lift: &Lift, puzzle: &Puzzle) -> Value {
    fields!(
        "id": puzzle.id.as_deref().map(plain_id),
        "text": text::puzzle_hint(lift),
        "crowd": puzzle.crowd,
        "wait_to_beat": f64::from(puzzle.wait_to_beat_tenths) / 10.0,
        "mean_wait": f64::from(lift.mean_wait_tenths()) / 10.0,
    )
}

fn loss(lift: &Lift, loss: Loss) -> Value {
    fields!(
        placed(loss.place);
        "waiting": loss.waiting,
        "cause": loss.cause.name(),
        "text": text::cause(lift, loss),
    )
}

fn rush(rush: Rush) -> Value {
    coloured_floor((rush.place, rush.colour))
}

fn closure(closure: Closure) -> Value {
    fields!("tower": closure.tower, "column": closure.column)
}

fn announcement(lift: &Lift, announcement: &Announcement) -> Value {
    let (what, plan) = match announcement.plan {
        Plan::Growth { tower, floors } => ("growth", fields!("tower": tower, "floors": floors)),
        Plan::NewTower { floors } => {
            let what = if lift.building.towers.len() == 1 { "second-tower" } else { "third-tower" };
            (what, fields!("floors": floors))
        }
        Plan::Service(plan) => ("service", closure(plan)),
        Plan::Rush(plan) => ("rush", rush(plan)),
    };
    fields!(plan; "what": what, "tick": announcement.due_tick)
}
