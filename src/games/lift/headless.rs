//! Sky Lobby on the command line: flags, bots, and the state that scripts read.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};

use super::bot::{Planner, Rebuilder, Searcher};
use super::sim::{
    Car, Cause, Colour, Command, HZ, Item, Lift, Place, Plan, SITE_TEXT, SITES, Shaft, Twist,
    WEEK_TICKS,
};
use super::site_file::{looks_like_a_site, read_site};
use crate::engine::{Setup, Summary, finding, sort_short};
use crate::games::{Bench, Flag, Headless, MakeBot, Purpose, random_bot};

pub struct Digest {
    floors: u8,
    towers: usize,
    cause: Option<Cause>,
}

impl Headless for Lift {
    const FLAGS: &'static [Flag] = &[
        Flag {
            name: "site",
            value: "NAME|FILE",
            help: "downtown (the default), needle, twins, hotel, old-town, or a site file",
        },
        Flag { name: "mode", value: "MODE", help: "classic (the default), endless or tutorial" },
        Flag { name: "twist", value: "NAME", help: "one of the daily twists, such as no-express" },
    ];
    const BOTS: &'static [(&'static str, MakeBot<Self>)] = &[
        ("random", random_bot),
        ("local", |setup| Box::new(Searcher::local(setup.seed))),
        ("rebuild", |_| Box::new(Rebuilder::default())),
        ("sky-all-stops", |_| Box::new(Planner::sky_all_stops())),
        ("sky", |_| Box::new(Planner::sky())),
        ("search", |setup| Box::new(Searcher::free(setup.seed))),
    ];
    const STEP_LIMIT: u64 = 60 * WEEK_TICKS as u64;
    const BENCH: Bench =
        Bench { bot: "sky", runs: 100, long_run: &[("mode", "endless")], usual_run: Some(&[]) };
    #[cfg(any(test, fuzzing))]
    const PARSERS: &'static [crate::games::parsers::Parser] = super::parsers::PARSERS;
    #[cfg(any(test, fuzzing))]
    const SAMPLE_OPTIONS: &'static [&'static [(&'static str, &'static str)]] = &[
        &[],
        &[("site", "twins"), ("mode", "endless")],
        &[("site", "hotel"), ("twist", "tall-start")],
        &[("mode", "tutorial")],
    ];

    type Digest = Digest;

    fn prepare(mut setup: Setup, _purpose: Purpose) -> Result<Setup, String> {
        let built_in = |name: &str| SITES.iter().any(|(id, _)| *id == name);
        let is_file = |name: &str| name.contains(['/', '\\', '.']) || Path::new(name).is_file();
        if let Some(name) = setup.get("site").filter(|name| !built_in(name) && is_file(name)) {
            let (text, _) =
                read_site(Path::new(name)).map_err(|cause| format!("{name}: {cause}"))?;
            setup.options.remove("site");
            return Ok(setup.with(SITE_TEXT, text));
        }
        Ok(setup)
    }

    fn heaviest_steps() -> Option<(&'static str, Self, Vec<Command>)> {
        let (lift, edit) = super::bot::busy_towers()?;
        // The tick makes everyone plan afresh.
        Some(("an edit on two 70-floor towers with 300 riders", lift, vec![edit, Command::Tick]))
    }

    fn tenfold_crowd() -> Option<(&'static str, [Setup; 2], u64)> {
        let site = |percent| format!("name = Benchmark\ndemand-percent = {percent}");
        let setup =
            |percent| Setup::seeded(1).with(SITE_TEXT, site(percent)).with("mode", "endless");
        Some(("riders", [25, 250].map(setup), 17 * u64::from(WEEK_TICKS)))
    }

    fn describe(&self) -> Value {
        let names = |items: &[Item]| items.iter().map(|item| item.name()).collect::<Vec<_>>();
        let at = |(place, colour): (Place, Colour)| json!({"tower": place.tower, "floor": place.floor, "colour": colour.name()});
        json!({
            "site": self.site.name,
            "mode": self.mode.name(),
            "twist": self.twist.map(Twist::name),
            "tick": self.tick(),
            "week": self.week(),
            "bonus": self.bonus(),
            "pieces": self.pieces(),
            "items": names(&self.items()),
            "offer": names(&self.offer),
            "floors": self.building.height(0),
            "towers": self.building.towers.iter().map(|tower| tower.height()).collect::<Vec<_>>(),
            "facilities": self.building.facilities().map(at).collect::<Vec<_>>(),
            "homes": self.building.homes().map(at).collect::<Vec<_>>(),
            "spawned": self.spawned(),
            "delivered": self.delivered(),
            "waiting": self.waiting(),
            "travelling": self.travelling(),
            "queues": queues(self),
            "shafts": self.cars().map(|(shaft, car)| describe_shaft(self, shaft, car)).collect::<Vec<_>>(),
            "placed": self.layout.fixtures.iter().map(ToString::to_string).collect::<Vec<_>>(),
            "announcements": announcements(self),
            "rush": self.rush.map(|rush| at((rush.place, rush.colour))),
            "loss": self.loss.map(|loss| json!({
                "tower": loss.place.tower,
                "floor": loss.place.floor,
                "waiting": loss.waiting,
                "cause": loss.cause.name(),
            })),
        })
    }

    fn digest(&self) -> Digest {
        let (floors, towers) = (self.building.height(0), self.building.towers.len());
        Digest { floors, towers, cause: self.loss.map(|loss| loss.cause) }
    }

    fn report(runs: &[(Summary, Digest)]) -> String {
        let mut floors: Vec<_> = runs.iter().map(|(_, digest)| digest.floors).collect();
        sort_short(&mut floors, |&item| item);
        let (Some(median), Some(most)) = (floors.get(floors.len() / 2), floors.last()) else {
            return String::new();
        };
        let twins = runs.iter().filter(|(_, digest)| digest.towers > 1).count();
        let mut causes = BTreeMap::new();
        for cause in runs.iter().filter_map(|(_, digest)| digest.cause) {
            *causes.entry(cause.name()).or_insert(0) += 1;
        }
        let mut report = format!("floors: median {median}, most {most}\n");
        report += &format!("second tower: in {twins} of {} runs\n", runs.len());
        for (cause, count) in causes {
            report += &format!("lost to {cause}: {count}\n");
        }
        report
    }

    fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
        let mut files = vec![path.to_owned()];
        if path.is_dir() {
            files = path.read_dir().ok()?.flatten().map(|entry| entry.path()).collect();
            files.sort();
        }
        files.retain(|file| looks_like_a_site(file));
        let checked = files.iter().map(|file| match read_site(file) {
            Ok((_, site)) => {
                json!({"path": file.display().to_string(), "kind": "site", "name": site.name})
            }
            Err(cause) => finding::fault(file, cause),
        });
        (!files.is_empty()).then(|| Ok(checked.collect()))
    }
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(HZ)
}

/// Every floor where someone waits or a timer still drains.
fn queues(lift: &Lift) -> Vec<Value> {
    let queue = |(place, _)| {
        let waiting = lift.waiting_at(place);
        let alarm = lift.alarms.iter().find(|alarm| alarm.place == place);
        (waiting > 0 || alarm.is_some()).then(|| {
            json!({
                "tower": place.tower,
                "floor": place.floor,
                "waiting": waiting,
                "limit": lift.queue_limit(place),
                "timer": seconds(alarm.map_or(0, |alarm| alarm.filled_ticks)),
            })
        })
    };
    lift.building.floors().filter_map(queue).collect()
}

fn describe_shaft(lift: &Lift, shaft: &Shaft, car: &Car) -> Value {
    json!({
        "id": shaft.id,
        "tower": shaft.tower,
        "column": shaft.column,
        "lo": shaft.lo,
        "hi": shaft.hi,
        "stops": shaft.stops.iter().collect::<Vec<_>>(),
        "round_trip": f64::from(lift.round_trip_ms(shaft.id)) / 1_000.0,
        "car": {
            "floor": f64::from(car.height_permille(0)) / 1_000.0,
            "phase": format!("{:?}", car.phase).to_lowercase(),
            "riders": car.riders.len(),
            "capacity": lift.capacity(shaft.id),
        },
    })
}

fn announcements(lift: &Lift) -> Vec<Value> {
    let described = lift.announcements.iter().map(|announcement| {
        let mut value = match announcement.plan {
            Plan::Growth { tower, floors } => {
                json!({"what": "growth", "tower": tower, "floors": floors})
            }
            Plan::SecondTower { floors } => json!({"what": "second-tower", "floors": floors}),
            Plan::Rush(rush) => {
                json!({"what": "rush", "tower": rush.place.tower, "floor": rush.place.floor})
            }
        };
        value["tick"] = announcement.due_tick.into();
        value
    });
    described.collect()
}
