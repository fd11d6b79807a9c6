//! Every screen in a known state, for screenshots and layout tests.

use std::cell::RefCell;

use super::LiftView;
use crate::engine::{Day, Game, Record, Run, Setup};
use crate::games::lift::controls::{Focus, Lane, Spot};
use crate::games::lift::sim::{
    Catalogue, Command, GROUND, HZ, Item, Lesson, Lift, Place, Shaft, WEEK_TICKS, Whereabouts,
};
use crate::games::lift::view::Host;
use crate::kit::career::{self, Career};
use crate::kit::{Scene, played_by};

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

/// A site's poster in week 10.
macro_rules! site_poster {
    ($id:literal) => {
        tapped(scene(concat!("site-", $id), || in_week_ten($id)), &["lift.menu", "lift.poster"])
    };
}

pub const SCENES: &[LiftScene] = &[
    Scene::TITLE,
    adjusted(tapped(scene("sites", || None), &["lift.site.next", "lift.site.next"]), add_records),
    adjusted(tapped(scene("challenge", || None), &["lift.challenge.1"]), add_career),
    tapped(scene("locked", || None), &["lift.site.previous"]),
    adjusted(tapped(scene("map", || None), &["lift.sites"]), add_career),
    adjusted(tapped(scene("puzzles", || None), &["lift.puzzles"]), add_career),
    tapped(scene("editor", || None), &["lift.own", "lift.own.new"]),
    tapped(scene("own-sites", || None), &["lift.own", "lift.own.new", "lift.editor.close"]),
    tapped(scene("help", || None), &["lift.help"]),
    scene("start", || Run::start(Setup::seeded(SEED)).ok()),
    scene("tutorial", || Run::start(tutorial()).ok()),
    scene("timer", || lesson_until(|lift| lift.timer_permille(Place::new(0, 6)) > 200)),
    tapped(scene("taught", || lesson_until(Lift::is_over)), &["lift.speed.1"]),
    scene("puzzle", || solved_until("both-ways", |lift| lift.tick() > 30 * HZ)),
    tapped(scene("solved", || solved_until("shuttle", Lift::is_over)), &["lift.puzzle.run"]),
    tapped(scene("play", || at(2, 12)), &["lift.speed.1"]),
    scene("grown", grown),
    tapped(scene("night", || at(10, 44)), &["lift.speed.1"]),
    adjusted(scene("shaft", busy), |view, _| view.play.set_focus(Focus::Shaft(shuttle_id()))),
    adjusted(scene("stops", busy), |view, _| view.play.set_focus(Focus::Stops(shuttle_id()))),
    adjusted(scene("full-floors", crowded_core), drag_through_full_floors),
    adjusted(scene("rider", busy), look_at_a_rider),
    scene("pick", || played_by("sky", Setup::seeded(SEED), |lift: &Lift| lift.week() == 3)),
    tapped(scene("place", with_sky_lobby), &["lift.item.sky-lobby"]),
    Scene { seconds: 4.0, ..tapped(scene("arrival", before_the_second_tower), &["lift.speed.4"]) },
    tapped(scene("busy", busy), &["lift.speed.1"]),
    adjusted(tapped(scene("strain", busy), &["lift.strain"]), watch_the_strain),
    scene("danger", in_danger),
    tapped(scene("dusk", three_at_dusk), &["lift.speed.1"]),
    tapped(scene("finish", busy), &["lift.menu", "lift.finish"]),
    scene("finished", || scripted(busy()?, &["finish"])),
    scene("results", lost),
    scene("daily-results", lost_daily),
    tapped(scene("poster", lost), &["lift.poster"]),
    Scene { seconds: 7.0, ..tapped(scene("timelapse", lost), &["lift.timelapse"]) },
    site_poster!("downtown"),
    site_poster!("needle"),
    site_poster!("twins"),
    site_poster!("hotel"),
    site_poster!("old-town"),
    site_poster!("station"),
    site_poster!("hillside"),
    site_poster!("exchange"),
    site_poster!("hospital"),
    site_poster!("campus"),
    site_poster!("foundry"),
    site_poster!("trident"),
];

fn at(week: u32, seconds: u32) -> Option<Run<Lift>> {
    let tick = (week - 1) * WEEK_TICKS + seconds * HZ;
    played_by("sky", Setup::seeded(SEED), |lift: &Lift| lift.tick() >= tick)
}

fn on_site(id: &str, tick: u32) -> Option<Run<Lift>> {
    played_by("tailored", Setup::seeded(SEED).with("site", id), |lift: &Lift| lift.tick() >= tick)
}

fn in_week_ten(site_id: &str) -> Option<Run<Lift>> {
    on_site(site_id, 9 * WEEK_TICKS + 36 * HZ)
}

fn three_at_dusk() -> Option<Run<Lift>> {
    on_site("trident", 11 * WEEK_TICKS + 36 * HZ)
}

/// New floors that no shaft reaches yet.
fn grown() -> Option<Run<Lift>> {
    let has_grown = |lift: &Lift| lift.week() == 6 && lift.tick() % WEEK_TICKS == 20 * HZ;
    played_by("sky", Setup::seeded(SEED), has_grown)
}

fn before_the_second_tower() -> Option<Run<Lift>> {
    at(7, 59)
}

fn shuttle_id() -> u32 {
    let skipped = |shaft: &&Shaft| shaft.pieces() - shaft.stops.len();
    let shuttle =
        |run: Run<Lift>| run.game().layout.shafts.iter().max_by_key(skipped).map(|s| s.id);
    busy().and_then(shuttle).unwrap_or(0)
}

fn busy_setup() -> Setup {
    Setup::seeded(SEED).with("mode", "endless")
}

fn is_busy(lift: &Lift) -> bool {
    lift.building.height(0) >= 60 && lift.tick() % WEEK_TICKS == 15 * HZ
}

/// Two towers, one of sixty floors.
fn busy() -> Option<Run<Lift>> {
    played_by("sky", busy_setup(), is_busy)
}

fn watch_the_strain(view: &mut LiftView, _: &mut Host) {
    let play = RefCell::new(&mut view.play);
    played_by("sky", busy_setup(), |lift: &Lift| {
        play.borrow_mut().stage_strain(lift);
        is_busy(lift)
    });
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

fn lost() -> Option<Run<Lift>> {
    played_by("sky", Setup::seeded(SEED), |_: &Lift| false)
}

fn lost_daily() -> Option<Run<Lift>> {
    played_by("rebuild", Setup::daily(Lift::ID, DAY), |_: &Lift| false)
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

/// One tick short of `stop`, so that the view sees it come about, or else at the next lesson.
fn short_of(mut run: Run<Lift>, stop: fn(&Lift) -> bool) -> Run<Lift> {
    let lesson = run.game().lesson;
    while run.game().lesson == lesson {
        let mut next = run.clone();
        if next.step(&Command::Tick, &mut Vec::new()).is_err() || stop(next.game()) {
            break;
        }
        run = next;
    }
    run
}

fn lesson_until(stop: fn(&Lift) -> bool) -> Option<Run<Lift>> {
    let mut run = Run::<Lift>::start(tutorial()).ok()?;
    let lessons: [&[&str]; 4] =
        [&["build 1 6"], &["stop 1 3 off"], &["build 6 11"], &["wait 1"; 260]];
    for lines in lessons {
        run = scripted(run, lines)?;
        if stop(run.game()) {
            return Some(run);
        }
        if run.game().lesson != Some(Lesson::Lobby) {
            run = short_of(run, Lift::is_over);
        }
    }
    Some(short_of(scripted(run, &["place sky-lobby 6"])?, stop))
}

fn solved_until(id: &str, stop: fn(&Lift) -> bool) -> Option<Run<Lift>> {
    let mut run = Run::<Lift>::start(Setup::default().with("puzzle", id)).ok()?;
    for command in &Catalogue::current().puzzle(id)?.file.as_ref().ok()?.solution {
        run.step(command, &mut Vec::new()).ok()?;
    }
    Some(short_of(run, stop))
}

/// Stars on the first sites, a challenge met and some puzzles solved.
fn add_career(_: &mut LiftView, host: &mut Host) {
    let catalogue = Catalogue::current();
    let on = |id: &str| Setup::seeded(SEED).with("site", id);
    let twists = catalogue.standard().file.iter().flat_map(|file| &file.challenges).take(1);
    let challenges = twists.map(|it| ("tailored", on("downtown").with("twist", it.twist.name())));
    let sites = [("tailored", on("needle")), ("sky", on("twins")), ("sky", on("downtown"))];
    let runs =
        sites.into_iter().chain(challenges).map(|(bot, setup)| played_by(bot, setup, |_| false));
    let puzzles = catalogue.puzzles().iter().take(6);
    let solved = puzzles.map(|it| scripted(solved_until(&it.id, Lift::is_over)?, &["wait 1"]));
    for run in runs.chain(solved).flatten() {
        Lift::earn(&mut host.profile, &run, 0);
    }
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
        Whereabouts::Waiting { .. } => Some(rider.id),
        _ => None,
    });
    if let Some(id) = waiting.max_by_key(|&id| run.game().explain(id).len()) {
        view.play.set_focus(Focus::Rider(id));
    }
}

fn with_sky_lobby() -> Option<Run<Lift>> {
    let offered = |lift: &Lift| lift.offer.iter().position(|&item| item == Item::SkyLobby);
    let run = played_by("sky", Setup::seeded(SEED), |lift: &Lift| offered(lift).is_some())?;
    let pick = format!("pick {}", offered(run.game())?);
    scripted(run, &[&pick])
}

/// Two tries at the day's run, and a friend's.
fn add_records(_: &mut LiftView, host: &mut Host) {
    for (bot, friend) in [("random", None), ("sky-all-stops", None), ("rebuild", Some("Mina"))] {
        let run = played_by(bot, Setup::daily(Lift::ID, host.today()), |_: &Lift| false);
        let record = run.and_then(|run| career::record_of(&run, host.unix_seconds));
        host.records
            .extend(record.map(|record| Record { friend: friend.map(str::to_owned), ..record }));
    }
}
