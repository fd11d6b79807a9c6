//! Every screen in a known state, for screenshots and layout tests.

use super::LiftView;
use crate::engine::{Day, Game, Record, Run, Setup};
use crate::games::lift::controls::{Focus, Lane, Spot};
use crate::games::lift::sim::{
    Catalogue, Command, Fixture, GROUND, HZ, Item, Lift, Place, WEEK_TICKS, Whereabouts,
};
use crate::games::lift::view::Host;
use crate::kit::{Scene, career, played_by};

type LiftScene = Scene<LiftView>;

const SEED: u64 = 4;
const DAY: Day = Day(20_800);

const fn scene(name: &'static str, run: fn() -> Option<Run<Lift>>) -> LiftScene {
    Scene { name, run, ..Scene::TITLE }
}

const fn tapped(base: LiftScene, taps: &'static [&'static str]) -> LiftScene {
    Scene { taps, ..base }
}

const fn adjusted(base: LiftScene, adjust: fn(&mut LiftView, &mut Host)) -> LiftScene {
    Scene { adjust, ..base }
}

pub const SCENES: &[LiftScene] = &[
    Scene::TITLE,
    adjusted(tapped(scene("sites", || None), &["lift.site.next", "lift.site.next"]), add_records),
    adjusted(tapped(scene("daily", || None), &["lift.daily"]), add_records),
    tapped(scene("help", || None), &["lift.help"]),
    scene("start", || Run::start(Setup::seeded(SEED)).ok()),
    scene("tutorial", || Run::start(tutorial()).ok()),
    tapped(scene("taught", taught), &["lift.speed.1"]),
    tapped(scene("play", || at(2, 12)), &["lift.speed.1"]),
    tapped(scene("night", || at(5, 42)), &["lift.speed.1"]),
    adjusted(scene("shaft", || at(5, 8)), |view, _| view.play.set_focus(Focus::Shaft(shaft_id()))),
    adjusted(scene("full-floors", crowded_core), drag_through_full_floors),
    adjusted(scene("rider", busy), look_at_a_rider),
    scene("pick", || played_by("sky", Setup::seeded(SEED), |lift: &Lift| lift.week() == 3)),
    tapped(scene("place", with_sky_lobby), &["lift.item.sky-lobby"]),
    adjusted(tapped(scene("busy", busy), &["lift.speed.1"]), look_at_a_bridge),
    tapped(scene("overview", busy), &["lift.overview"]),
    adjusted(scene("danger", in_danger), look_at_a_bridge),
    adjusted(tapped(scene("dusk", twins_at_dusk), &["lift.speed.1"]), |view, _| {
        view.play.toggle_overview()
    }),
    tapped(scene("finish", busy), &["lift.menu", "lift.finish"]),
    scene("finished", || scripted(busy()?, &["finish"])),
    scene("results", lost),
    adjusted(scene("daily-results", lost_daily), |view, _| work_out_par(view, DAY)),
    tapped(scene("poster", lost), &["lift.poster"]),
    Scene { seconds: 7.0, ..tapped(scene("timelapse", lost), &["lift.timelapse"]) },
];

fn at(week: u32, seconds: u32) -> Option<Run<Lift>> {
    let tick = (week - 1) * WEEK_TICKS + seconds * HZ;
    played_by("sky", Setup::seeded(SEED), |lift: &Lift| lift.tick() >= tick)
}

fn twins_at_dusk() -> Option<Run<Lift>> {
    let setup = Setup::seeded(SEED)
        .with("site", &Catalogue::built_in().earliest_twin().id)
        .with("mode", "endless");
    played_by("sky", setup, |lift: &Lift| lift.tick() >= 8 * WEEK_TICKS + 36 * HZ)
}

fn shaft_id() -> u32 {
    let longest =
        |run: Run<Lift>| run.game().layout.shafts.iter().max_by_key(|s| s.pieces()).map(|s| s.id);
    at(5, 8).and_then(longest).unwrap_or(0)
}

/// Two towers, one of sixty floors.
fn busy() -> Option<Run<Lift>> {
    let tall = |lift: &Lift| lift.building.height(0) >= 60 && lift.tick() % WEEK_TICKS == 15 * HZ;
    played_by("sky", Setup::seeded(SEED).with("mode", "endless"), tall)
}

fn in_danger() -> Option<Run<Lift>> {
    let mut run = busy()?;
    // The bot seldom lets a queue grow, so its shafts are taken off the ground floor.
    for shaft in run.game().layout.shafts.clone() {
        if shaft.lo == GROUND {
            run = scripted(run, &[&format!("resize {} 2 {}", shaft.id, shaft.hi.max(3))])?;
        }
    }
    scripted(run, &["wait 1"; 29 * HZ as usize])
}

fn look_at_a_bridge(view: &mut LiftView, _: &mut Host) {
    let bridge = |fixture: &Fixture| match *fixture {
        Fixture::Bridge(floor) => Some(Place::new(0, floor)),
        _ => None,
    };
    if let Some(place) = busy().and_then(|run| run.game().layout.fixtures.iter().find_map(bridge)) {
        view.play.look_at(place);
    }
}

fn lost() -> Option<Run<Lift>> {
    played_by("sky", Setup::seeded(SEED), |_: &Lift| false)
}

fn lost_daily() -> Option<Run<Lift>> {
    played_by("rebuild", Setup::daily(Lift::ID, DAY), |_: &Lift| false)
}

/// So that the picture does not depend on the machine's speed.
fn work_out_par(view: &mut LiftView, day: Day) {
    while !view.title.leaderboard(day).advance() {}
}

fn tutorial() -> Setup {
    Setup::seeded(1).with("mode", "tutorial")
}

fn scripted(mut run: Run<Lift>, lines: &[&str]) -> Option<Run<Lift>> {
    for line in lines {
        run.step(&line.parse().ok()?, &mut Vec::new()).ok()?;
    }
    Some(run)
}

/// One tick short of the end, so that the view and not the results sees it.
fn taught() -> Option<Run<Lift>> {
    let mut run = Run::<Lift>::start(tutorial()).ok()?;
    for line in ["build 1 6", "stop 1 3 off", "build 6 11"] {
        let lesson = run.game().lesson;
        run = scripted(run, &[line])?;
        while run.game().lesson == lesson {
            let mut next = run.clone();
            next.step(&Command::Tick, &mut Vec::new()).ok()?;
            if next.game().is_over() {
                return Some(run);
            }
            run = next;
        }
    }
    None
}

fn crowded_core() -> Option<Run<Lift>> {
    let run = Run::start(Setup::seeded(SEED).with("twist", "tall-start")).ok()?;
    scripted(run, &["build 1 12", "build 1 7", "build 4 9"])
}

fn drag_through_full_floors(view: &mut LiftView, _: &mut Host) {
    let Some(run) = crowded_core() else { return };
    view.play.stage_drag(run.game(), Spot { place: Place::new(0, 2), lane: Lane::Column(4) }, 10);
}

fn look_at_a_rider(view: &mut LiftView, _: &mut Host) {
    let Some(run) = busy() else { return };
    let waiting = run.game().riders().filter_map(|(rider, whereabouts)| match whereabouts {
        Whereabouts::Waiting { place, .. } => Some((rider.id, place)),
        _ => None,
    });
    if let Some((id, place)) = waiting.max_by_key(|&(id, _)| run.game().explain(id).len()) {
        view.play.set_focus(Focus::Rider(id));
        view.play.look_at(place);
    }
}

fn with_sky_lobby() -> Option<Run<Lift>> {
    let offered = |lift: &Lift| lift.offer.iter().position(|&item| item == Item::SkyLobby);
    let run = played_by("sky", Setup::seeded(SEED), |lift: &Lift| offered(lift).is_some())?;
    let pick = format!("pick {}", offered(run.game())?);
    scripted(run, &[&pick])
}

/// Two tries at the day's run, and a friend's.
fn add_records(view: &mut LiftView, host: &mut Host) {
    work_out_par(view, host.today());
    for (bot, friend) in [("random", None), ("sky-all-stops", None), ("rebuild", Some("Mina"))] {
        let run = played_by(bot, Setup::daily(Lift::ID, host.today()), |_: &Lift| false);
        let record = run.and_then(|run| career::record_of(&run, host.unix_seconds));
        host.records
            .extend(record.map(|record| Record { friend: friend.map(str::to_owned), ..record }));
    }
}
