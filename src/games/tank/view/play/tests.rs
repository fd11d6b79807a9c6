//! The strip, the wide view's framing and the warnings, checked against the screen's real layout.

use super::pointers::{self, Target};
use super::sight::Sight;
use super::threat::Threat;
use super::thumbs::Thumbs;
use super::{Battle, Battlefield, CameraMode, Command, Event, Host, Rect, Status, Ui, hud};
use crate::engine::{Bot, Game, Setup};
use crate::games::tank::bot::Crew;
use crate::games::tank::sim::{
    BOSS_HALF, Direction, EAGLE, GATES, HZ, Hull, Objective, Owner, Point, SIZE, StrikeKind, TILE,
};
use crate::ui::{Frame, Language, Vec2, vec2};

const PHONE: Vec2 = vec2(360.0, 640.0);
const UPRIGHT: [Vec2; 4] = [PHONE, vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(768.0, 1024.0)];
const TICKS_A_FRAME: u32 = 6;
const FRAME_SECONDS: f32 = TICKS_A_FRAME as f32 / HZ as f32;

struct Screen {
    ui: Ui,
    field: Battlefield,
    clear: Rect,
}

impl Screen {
    fn new(size: Vec2, camera: CameraMode) -> Self {
        let mut ui = Ui::default();
        let frame = Frame { size, pixels_per_dp: 1.0, insets: [0.0; 4], dt: FRAME_SECONDS };
        ui.begin_frame(frame, Language::English);
        let mut field = Battlefield::default();
        field.camera.mode = camera;
        let clear = Thumbs::arrange(&ui, &Host::default(), 1).clear_of(hud::clear_of(&ui, camera));
        Self { ui, field, clear }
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
        let covers = hud::covers(&self.ui, self.field.camera.mode);
        self.field.project(at, height).is_some_and(|spot| self.is_open(spot, &covers))
    }

    fn is_open(&self, spot: Vec2, covers: &[Rect]) -> bool {
        self.ui.screen.inset(-0.1).contains(spot)
            && spot.y <= self.clear.bottom() + 0.1
            && !covers.iter().any(|cover| cover.inset(0.1).contains(spot))
    }

    /// Those whose arrows can be seen.
    fn pointed_to(&self, battle: &Battle, threat: &Threat) -> Vec<Target> {
        let sight = Sight::new(&self.ui, &self.field, self.clear, battle.players[0].hull.at);
        let covers = hud::covers(&self.ui, self.field.camera.mode);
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

#[test]
fn upright_the_readouts_take_at_most_twelve_hundredths_of_the_height() {
    for size in UPRIGHT {
        let screen = Screen::new(size, CameraMode::Wide);
        assert!(screen.clear.y <= size.y * 0.12, "{size}");
        for cover in hud::covers(&screen.ui, CameraMode::Wide) {
            assert!(cover.is_empty() || cover.bottom() <= screen.clear.y + 0.01, "{size}");
        }
    }
}

#[test]
fn the_wide_view_shows_twenty_columns_and_every_row_and_little_else_wherever_the_player_is() {
    let mut battle = start(Setup::seeded(1));
    for (size, least_coverage) in UPRIGHT.into_iter().zip([0.9, 0.9, 0.72, 0.8]) {
        let mut screen = Screen::new(size, CameraMode::Wide);
        let mut least = Vec2::MAX;
        for at in places() {
            battle.players[0].hull = Hull::new(at, Direction::Up);
            screen.settle(&battle);
            let x_of = |x, y| screen.field.project(Point { x: x * TILE, y }, 0.0).unwrap().x;
            let [left, right] = [0, SIZE].map(|x| x_of(x, at.y));
            let columns = (right.min(size.x) - left.max(0.0)) / (right - left) * SIZE as f32;
            least = least.min(vec2(columns, screen.coverage()));
            assert!([at, EAGLE, GATES[0]].iter().all(|&it| screen.shows(it, 0.0)), "{at:?}");
            let [far, near] = [0, SIZE * TILE].map(|y| x_of(SIZE, y) - x_of(0, y));
            assert!(near > far * 1.2, "it has no perspective in {size}");
        }
        println!("{size}: at least {} columns, and {} of the room is map", least.x, least.y);
        assert!(least.x >= 20.0 && least.y >= least_coverage);
    }
}

#[test]
fn the_wide_view_keeps_two_players_and_the_whole_of_a_boss_in_sight() {
    let mut screen = Screen::new(PHONE, CameraMode::Wide);
    let mut battle = expedition(Objective::Boss, 0);
    battle.players.push(battle.players[0].clone());
    for (one, boss) in places().zip([(5, 6), (21, 19), (5, 19), (21, 6)].into_iter().cycle()) {
        let boss = Point::node(boss.0, boss.1);
        battle.boss.as_mut().unwrap().hull.at = boss;
        for other in [one, Point::node(1, 25), Point::node(25, 25), Point::node(25, 1)] {
            battle.players[0].hull = Hull::new(one, Direction::Up);
            battle.players[1].hull = Hull::new(other, Direction::Up);
            screen.settle(&battle);
            let sides = Direction::CLOCKWISE.map(|way| boss.moved(way, BOSS_HALF));
            assert!(sides.iter().chain(&[one, other]).all(|&at| screen.shows(at, 0.0)), "{one:?}");
        }
    }
}

#[test]
fn nothing_fires_from_out_of_sight_until_its_arrow_has_been_lit_for_a_while() {
    const LEAD_FRAMES: usize = 4;
    let views = [
        (PHONE, CameraMode::Wide),
        (PHONE, CameraMode::Follow),
        (PHONE, CameraMode::Tactical),
        (vec2(640.0, 360.0), CameraMode::Follow),
        (vec2(640.0, 360.0), CameraMode::Tactical),
        (vec2(1280.0, 720.0), CameraMode::Follow),
    ];
    let classic = start(Setup::seeded(2).with("stage", 30).with("difficulty", "veteran"));
    let others = [Objective::Night, Objective::Escort, Objective::Boss].map(|it| expedition(it, 0));
    let mut hidden_shots = [0; 6];
    let mut hidden_lobs = 0;
    for battle in others.into_iter().chain([classic]) {
        let mut screens = views.map(|(size, camera)| Screen::new(size, camera));
        // For each screen and frame, those who were neither seen nor warned of.
        let mut unwarned = views.map(|_| Vec::<Vec<Owner>>::new());
        watch(battle, false, 45, |battle, events| {
            let shots = events.iter().filter_map(|event| match *event {
                Event::Fired { owner, at, .. } if !owner.is_player() => Some((owner, at, false)),
                Event::StrikeMarked { kind: StrikeKind::Lob | StrikeKind::Jet, from, .. } => {
                    let strike = battle.strikes.iter().rfind(|strike| strike.from == from)?;
                    Some((strike.owner, from, true))
                }
                _ => None,
            });
            for (view, screen) in screens.iter_mut().enumerate() {
                screen.film(battle);
                for (owner, _, is_lob) in shots.clone().filter(|it| !screen.shows(it.1, 0.4)) {
                    let mut lately = unwarned[view].iter().rev().take(LEAD_FRAMES);
                    assert!(lately.all(|it| !it.contains(&owner)), "{owner:?} {:?}", views[view]);
                    hidden_shots[view] += 1;
                    hidden_lobs += u32::from(is_lob && owner != Owner::Boss);
                }
                let targets = screen.pointed_to(battle, &Threat::default());
                let is_lit = |owner| {
                    targets.iter().any(|&target| match target {
                        Target::Enemy { id, is_about_to_fire: true, .. } => {
                            owner == Owner::Enemy(id)
                        }
                        Target::Boss { is_about_to_fire: true } => owner == Owner::Boss,
                        _ => false,
                    })
                };
                let enemies = battle.enemies.iter().map(|it| (Owner::Enemy(it.id), it.hull.at));
                let all = enemies.chain(battle.boss.map(|boss| (Owner::Boss, boss.hull.at)));
                let quiet = all.filter(|&(owner, at)| !screen.shows(at, 0.4) && !is_lit(owner));
                unwarned[view].push(quiet.map(|(owner, _)| owner).collect());
            }
        });
    }
    println!("hidden shots {hidden_shots:?}, of which a mortar's {hidden_lobs}");
    assert!([0, 1, 3, 5].iter().all(|&view| hidden_shots[view] > 0) && hidden_lobs > 0);
}

#[test]
fn what_the_objective_needs_is_seen_or_pointed_to_from_everywhere() {
    let training = start(Setup::seeded(1).with("campaign", "training"));
    let [gates, escort, boss] = [Objective::DestroyGates, Objective::Escort, Objective::Boss]
        .map(|objective| expedition(objective, 0));
    let needs = [
        (vec![training.lesson.unwrap().mark().unwrap()], Target::Mark, training),
        (GATES.to_vec(), Target::Gate, gates),
        (vec![escort.truck.unwrap().hull.at], Target::Truck, escort),
        (vec![boss.boss.unwrap().hull.at], Target::Boss { is_about_to_fire: false }, boss),
    ];
    for (needed, target, mut battle) in needs {
        let mut arrows_in_all = 0;
        for (size, at) in [PHONE, vec2(640.0, 360.0)].into_iter().cycle().zip(places()) {
            let mut screen = Screen::new(size, CameraMode::Follow);
            battle.players[0].hull = Hull::new(at, Direction::Up);
            screen.settle(&battle);
            let hidden = needed.iter().filter(|&&at| !screen.shows(at, 0.4)).count();
            assert_eq!(screen.pointed_to(&battle, &Threat::default()), vec![target; hidden]);
            arrows_in_all += hidden;
        }
        assert!(arrows_in_all > 0, "{target:?}");
    }
}

#[test]
fn the_alarm_is_raised_well_before_an_enemy_harms_the_eagle_and_before_it_harms_the_truck() {
    let classics = (1..=35).step_by(2).map(|stage| start(Setup::seeded(1).with("stage", stage)));
    let later = (0..8).flat_map(|seed| {
        [Objective::Night, Objective::Escort].map(|objective| expedition(objective, seed * 40))
    });
    let mut leads = [Vec::new(), Vec::new(), Vec::new()];
    for mut battle in classics.chain(later) {
        // Nobody defends, and the idle tank must last until the blow comes.
        battle.lives = 99;
        let mut threat = Threat::default();
        let mut heard_at = None;
        watch(battle, true, 90, |battle, events| {
            let now = battle.stage_ticks as f32 / HZ as f32;
            let has = |wanted: fn(&Event) -> bool| events.iter().any(wanted);
            let lead = heard_at.map_or(0.0, |then| now - then);
            if has(|it| matches!(it, Event::EagleHit | Event::EagleDestroyed)) {
                let is_bomb =
                    has(|it| matches!(it, Event::StrikeLanded { kind: StrikeKind::Bomb, .. }));
                leads[usize::from(is_bomb)].push(lead);
            } else if has(|it| matches!(it, Event::TruckHit { destroyed: true, .. })) {
                leads[2].push(lead);
            }
            let sounds = threat.watch(battle, false, FRAME_SECONDS);
            heard_at = heard_at.or(sounds.then_some(now)).filter(|_| threat.is_raised());
        });
    }
    for (leads, blow) in leads.iter().zip(["a shell", "a sapper", "the truck's loss"]) {
        let least = leads.iter().copied().fold(f32::MAX, f32::min);
        println!("{blow}: {} times, with at least {least} s of warning", leads.len());
        assert!(!leads.is_empty() && least >= 2.0, "{blow}: {leads:?}");
    }
}
