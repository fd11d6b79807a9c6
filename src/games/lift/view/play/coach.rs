//! The tutorial's coach: one instruction at a time, and a ghost finger that acts it out.

use super::clock::GameClock;
use super::regions::Regions;
use super::widgets;
use crate::engine::Setup;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{
    Catalogue, Command, Fixture, GROUND, Item, Lesson, Lift, Place, Shaft,
};
use crate::games::lift::view::style::{DRAFT, INK, PAPER};
use crate::games::lift::view::text;
use crate::games::lift::view::world::World;
use crate::games::lift::view::world::lens::column_x;
use crate::kit::{Host, Request};
use crate::ui::motion::ease_in_out;
use crate::ui::{Button, Icon, Rect, Text, Ui, Vec2, tr, vec2};

const DEMO_SECONDS: f32 = 2.4;
const DWELL_SECONDS: f32 = 3.5;
/// The timer is watched until it is this full, and then waits for the sky lobby.
const SHOWN_TIMER_PERMILLE: u32 = 180;

/// A drag in one column; with both floors the same, a tap.
struct Demo {
    tower: u8,
    column: u8,
    from: u8,
    to: u8,
}

/// The round trip with every stop and as it is, of a shaft that skips a floor.
fn shortened_trip(lift: &Lift) -> Option<[u32; 2]> {
    let shaft = lift.layout.shafts.iter().find(|shaft| shaft.stops != shaft.span())?;
    let all_stops = lift.quote(&Command::Stops { shaft: shaft.id, stops: shaft.span() });
    Some([all_stops.round_trip_ms?, lift.round_trip_ms(shaft.id)])
}

/// Where the tutorial's two shafts meet.
fn joint(lift: &Lift) -> Place {
    Place::new(0, lift.site.longest_shaft.min(lift.building.height(0)))
}

fn is_timer_seen(lift: &Lift) -> bool {
    lift.timer_permille(joint(lift)) >= SHOWN_TIMER_PERMILLE
}

fn has_lobby(lift: &Lift) -> bool {
    lift.layout.has(Fixture::SkyLobby(joint(lift)))
}

fn lobby_step(lift: &Lift, clock: &GameClock, focus: Focus) -> (&'static str, Option<Demo>) {
    let floor = joint(lift).floor;
    match focus {
        _ if has_lobby(lift) && clock.stands(focus) => ("resume", None),
        _ if has_lobby(lift) => ("relief", None),
        _ if lift.layout.placed(Item::SkyLobby) > 0 => ("misplaced", None),
        Focus::Item(_) => ("place", Some(Demo { tower: 0, column: 0, from: floor, to: floor })),
        _ if is_timer_seen(lift) || clock.stands(focus) => ("take", None),
        _ => ("timer", None),
    }
}

#[derive(Default)]
pub struct Coach {
    /// How long the shortened round trip has been shown.
    dwelt_seconds: f32,
}

impl Coach {
    /// The clock waits a moment after the first stop is switched off, so that its effect can be read.
    /// It also waits for the second shaft, so that no crowd buries the change of lifts.
    pub fn holds_clock(&mut self, ui: &mut Ui, lift: &Lift) -> bool {
        let dwells = lift.lesson == Some(Lesson::Toggle)
            && self.dwelt_seconds < DWELL_SECONDS
            && shortened_trip(lift).is_some();
        if dwells {
            self.dwelt_seconds += ui.dt;
            ui.animate();
        }
        let awaits_lobby =
            lift.lesson == Some(Lesson::Lobby) && is_timer_seen(lift) && !has_lobby(lift);
        dwells
            || awaits_lobby
            || lift.lesson == Some(Lesson::Transfer) && lift.layout.shafts.len() < 2
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        world: &World,
        regions: &Regions,
        clock: &GameClock,
        focus: Focus,
        is_touched: bool,
    ) {
        let lift = world.lift;
        let demo = match lift.lesson {
            Some(lesson) => {
                let (step, demo) = self.next_step(lift, lesson, clock, focus);
                let (from, to) = demo.as_ref().map_or((0, 0), |demo| (demo.from, demo.to));
                let [before, after] = shortened_trip(lift).unwrap_or_default().map(text::tenths);
                let text = tr!(
                    &format!("lift.coach.{step}"),
                    from = from,
                    to = to,
                    before = before,
                    after = after
                );
                instruction(ui, regions.coach.inset_xy(2.0, 1.0), lesson, &text);
                demo
            }
            None => clock.awaits_first_shaft().then(|| {
                let tower = lift.building.towers.len() as u8 - 1;
                let column = 1.min(lift.site.columns - 1);
                Demo { tower, column, from: GROUND, to: lift.building.height(tower) }
            }),
        };
        if let Some(demo) = demo.filter(|_| !is_touched && !ui.uses_keys()) {
            let at =
                |floor| world.lens.middle(Place::new(demo.tower, floor), column_x(demo.column));
            ghost_finger(ui, at(demo.from), at(demo.to));
        }
    }

    fn next_step(
        &self,
        lift: &Lift,
        lesson: Lesson,
        clock: &GameClock,
        focus: Focus,
    ) -> (&'static str, Option<Demo>) {
        if lesson == Lesson::Lobby {
            return lobby_step(lift, clock, focus);
        }
        let shafts = &lift.layout.shafts;
        let roof = lift.building.height(0);
        let joint = joint(lift).floor;
        let wanted = [(GROUND, joint, "build"), (joint, roof, "transfer")];
        for (lo, hi, step) in wanted.into_iter().filter(|(lo, hi, _)| lo < hi) {
            let overlap = |shaft: &&Shaft| shaft.hi.min(hi).saturating_sub(shaft.lo.max(lo));
            let shared = |shaft: &&Shaft| 2 * overlap(shaft) >= shaft.hi - shaft.lo;
            let (step, column, from, to) = match shafts.iter().filter(shared).max_by_key(overlap) {
                Some(shaft) if (shaft.lo, shaft.hi) == (lo, hi) => continue,
                Some(shaft)
                    if lift.pieces() == 0 && shafts.len() > usize::from(lo > GROUND) + 1 =>
                {
                    let spare = shafts.iter().find(|other| other.id != shaft.id).unwrap_or(shaft);
                    let middle = spare.lo.midpoint(spare.hi);
                    ("demolish", spare.column, middle, middle)
                }
                Some(shaft) if shaft.lo < lo || shaft.hi == hi => {
                    ("resize", shaft.column, shaft.lo, lo)
                }
                Some(shaft) => ("resize", shaft.column, shaft.hi, hi),
                None => {
                    let is_free = |column: &u8| shafts.iter().all(|shaft| shaft.column != *column);
                    (step, (1..lift.site.columns).find(is_free).unwrap_or(0), lo, hi)
                }
            };
            return (step, Some(Demo { tower: 0, column, from, to }));
        }
        let tap = |floor| {
            shafts.first().map(|shaft| Demo {
                tower: 0,
                column: shaft.column,
                from: floor,
                to: floor,
            })
        };
        let skips = shafts.iter().any(|shaft| shaft.stops != shaft.span());
        match (lesson, focus) {
            (Lesson::Toggle, Focus::Stops(_)) if !skips => ("toggle", tap(3)),
            (Lesson::Toggle, Focus::Shaft(_)) if !skips => ("open", tap(4)),
            (Lesson::Toggle, _) if !skips => ("select", tap(4)),
            (Lesson::Toggle, _) if self.dwelt_seconds < DWELL_SECONDS => ("faster", None),
            _ if clock.stands(focus) => ("resume", None),
            (Lesson::Transfer, _) => ("watch_change", None),
            _ => ("watch", None),
        }
    }
}

fn instruction(ui: &mut Ui, rect: Rect, lesson: Lesson, text: &str) {
    widgets::solid_card(ui, "lift.coach", rect);
    let mut inside = rect.inset_xy(8.0, 3.0);
    let dial = inside.cut_left(46.0).at(0.42, 0.5);
    ui.ring(dial, 17.0, 4.0, ui.theme.raised);
    ui.arc(
        dial,
        17.0,
        0.0..f32::from(lesson.number()) / f32::from(Lesson::COUNT),
        4.0,
        ui.theme.accent,
    );
    ui.text_at(
        &format!("{}/{}", lesson.number(), Lesson::COUNT),
        dial,
        Text::new(12.0, ui.theme.ink).bold().centre(),
    );
    ui.text(text, inside, Text::new(15.0, ui.theme.ink).bold().wrap());
}

fn ghost_finger(ui: &mut Ui, from: Vec2, to: Vec2) {
    ui.ambient();
    let turn = if ui.prefs.reduced_motion { 0.8 } else { (ui.time / DEMO_SECONDS).fract() };
    let at = from.lerp(to, ease_in_out((turn - 0.15) / 0.6));
    let accent = DRAFT;
    ui.faded(0.45 + (turn * 8.0).min((1.0 - turn) * 8.0), |ui| {
        if from == to {
            ui.ring(at, 17.0 + 14.0 * turn, 3.0, accent.alpha(1.0 - turn * 0.8));
        } else {
            ui.line(from, at, 8.0, accent.alpha(0.35));
            ui.circle(from, 7.0, accent);
            ui.ring(to, 9.0, 2.5, accent);
        }
        ui.circle(at, 17.0, PAPER.alpha(0.55));
        ui.ring(at, 17.0, 2.5, accent);
        ui.circle(at, 5.0, accent);
    });
}

/// The end of the tutorial, which leads into the puzzles or a first run.
pub fn graduation(ui: &mut Ui, host: &mut Host) {
    let dismissed =
        ui.sheet("lift.taught", &tr!("lift.taught"), vec2(400.0, 190.0), |ui, mut body| {
            let row = body.cut_bottom(54.0);
            let puzzles = Button::new(tr!("lift.puzzles")).icon(Icon::Grid).primary();
            if ui.button("lift.puzzles", row.column(1, 2, 8.0), puzzles) {
                host.ask(Request::Start(first_puzzle()));
            }
            if ui.button("lift.play", row.column(0, 2, 8.0), Button::new(tr!("new_run"))) {
                let seed = host.fresh_seed();
                host.ask(Request::Start(Setup::seeded(seed)));
            }
            body.cut_bottom(8.0);
            ui.text(&tr!("lift.taught.text"), body, Text::new(15.0, INK).wrap().top());
        });
    if dismissed {
        host.ask(Request::Leave);
    }
}

pub fn first_puzzle() -> Setup {
    Setup::default().with("puzzle", &Catalogue::plain().puzzles()[0].id)
}
