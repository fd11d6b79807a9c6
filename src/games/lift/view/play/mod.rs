//! The play screen. Each of its parts owns its state, and `Play` calls on them in turn.

mod camera;
mod clock;
mod coach;
mod edit_marks;
mod editor;
mod ending;
mod flash;
mod input;
mod loupe;
mod notice;
mod overlay;
mod panels;
mod regions;
mod routes;
mod strain;
pub mod widgets;

use self::camera::{Camera, Framing};
use self::clock::{GameClock, Speed};
use self::coach::Coach;
use self::editor::{Answer, Editor};
use self::ending::Ending;
use self::flash::Flash;
use self::input::pointer::Pointer;
use self::input::{InputTargets, keyboard};
use self::notice::Notice;
use self::panels::arrival::Arrival;
use self::panels::pick::Pick;
use self::panels::rider::RiderPanel;
use self::regions::Regions;
use self::strain::Strain;
use super::sound::{Music, SOLVED};
use super::text;
use super::world::{Animation, World};
use crate::engine::Game;
use crate::games::lift::controls::{Focus, Spot, Stretch};
use crate::games::lift::profile::{is_challenge_met, stars_of};
use crate::games::lift::sim::{Event, GROUND, Lift};
use crate::kit::{Host, Session};
use crate::ui::{Ui, tr};

pub use coach::first_puzzle;
pub use input::keyboard::ACTIONS;
pub use panels::verdict;

#[derive(Default)]
pub struct Play {
    editor: Editor,
    camera: Camera,
    clock: GameClock,
    pointer: Pointer,
    notice: Notice,
    flash: Flash,
    strain: Strain,
    shows_strain: bool,
    pick: Pick,
    arrival: Option<Arrival>,
    rider_panel: RiderPanel,
    coach: Coach,
    ending: Ending,
    animation: Animation,
    music: Music,
}

impl Play {
    pub fn new(session: &Session<Lift>) -> Self {
        let lift = session.game();
        let mut play = Self { clock: GameClock::new(session), ..Self::default() };
        if lift.tick() > 0 && !lift.is_over() && !session.is_watching() {
            play.notice.tell(tr!("lift.hint.stopped"));
        } else if let Some(twist) = lift.twist.filter(|_| lift.tick() == 0) {
            play.notice.tell(text::twist(twist, &lift.site)[1].clone());
        }
        play
    }

    pub fn frame(&mut self, ui: &mut Ui, session: &mut Session<Lift>, host: &mut Host) {
        let plays = !session.is_watching();
        self.rider_panel.follow(session.game(), self.editor.focus());
        let panel = self.panel(session);
        let height = self.context_height(ui, session.game(), panel);
        let regions = Regions::new(ui, session.game().lesson.is_some(), height);
        let framing = Framing::new(session.game(), regions.view);
        self.read_input(ui, session.game(), &framing, plays);
        self.submit(ui, session, &framing);
        self.run_clock(ui, session);

        let lift = session.game();
        self.aim_camera(ui, lift, &framing);
        self.notice.follow(self.editor.focus());
        self.rider_panel.follow(lift, self.editor.focus());
        let animation = std::mem::take(&mut self.animation);
        let world = self.camera.world(ui, lift, &animation, &framing);
        let stretches = if plays { self.stretches(lift) } else { Vec::new() };
        self.draw_world(ui, &world, &stretches);
        let scene =
            overlay::Scene { world, regions, framing, panel, stretch: stretches.first().copied() };
        let skips = self.show_overlay(ui, &scene, session, host);
        if lift.is_over() {
            self.ending.show(ui, &world, host, plays);
        }
        self.animation = animation;
        while skips && session.tick() {
            self.strain.watch(session.game());
        }
        self.submit(ui, session, &framing);
        if self.panel(session) != panel {
            ui.animate();
        }
    }

    fn read_input(&mut self, ui: &mut Ui, lift: &Lift, framing: &Framing, plays: bool) {
        let mut input = InputTargets {
            lift,
            framing,
            animation: &self.animation,
            clock: &mut self.clock,
            editor: &mut self.editor,
            camera: &mut self.camera,
            notice: &mut self.notice,
        };
        self.pointer.read(ui, &mut input);
        if plays && !lift.is_over() {
            keyboard::read(ui, &mut input, &mut self.pick, self.pointer.is_busy());
            self.shows_strain ^= ui.pressed(keyboard::STRAIN);
            if let Some(speed) = keyboard::wanted_speed(ui, &self.clock, self.editor.focus()) {
                self.set_speed(speed);
            }
        }
    }

    fn submit(&mut self, ui: &mut Ui, session: &mut Session<Lift>, framing: &Framing) {
        let answer = self.editor.submit(ui, session);
        let lift = session.game();
        match answer {
            Some(Answer::Refused(refusal)) => self.notice.refuse(ui, text::refusal(refusal)),
            Some(Answer::Changed { change, is_undo, held_back }) => {
                self.flash.start(change);
                if is_undo {
                    self.notice
                        .tell(tr!("lift.undone", edit = text::change(lift, change.reversed())));
                    let world = self.camera.world(ui, lift, &self.animation, framing);
                    flash::middle(&world, change)
                        .into_iter()
                        .for_each(|at| self.camera.reveal(framing, at));
                } else if let Some(refusal) = held_back {
                    self.notice.tell(format!(
                        "{} · {}",
                        text::change(lift, change),
                        text::refusal(refusal)
                    ));
                } else if !matches!(self.editor.focus(), Focus::Stops(_)) {
                    self.notice.tell(text::change(lift, change));
                }
            }
            None => {}
        }
    }

    fn set_speed(&mut self, speed: Speed) {
        self.clock.set_speed(speed, self.editor.focus());
        self.notice.clear();
    }

    fn run_clock(&mut self, ui: &mut Ui, session: &mut Session<Lift>) {
        let is_held = self.coach.holds_clock(ui, session.game()) || self.arrival.is_some();
        let earned = |lift: &Lift| (stars_of(lift), is_challenge_met(lift));
        let before = earned(session.game());
        // What an edit has brought about comes first, since it may stop the clock.
        let mut events = session.take_events();
        if events.contains(&Event::Rewound) {
            self.clock.stop();
            self.strain = Strain::default();
        }
        if self.clock.run(session, self.editor.focus(), ui.dt, is_held) {
            self.music.play(ui, session.game());
            ui.animate();
        }
        if self.clock.is_in_grace() {
            ui.keep_awake();
        }
        events.extend(session.take_events());
        let lift = session.game();
        for &event in &events {
            self.music.hear(ui, lift, event);
            self.react(lift, event, !session.is_watching());
        }
        if earned(lift) != before && !session.run().setup().practice {
            ui.play(SOLVED);
            self.notice.tell(text::earned(lift));
        }
        if lift.is_solved() && !events.is_empty() {
            ui.play(SOLVED);
        }
        self.editor.tidy(lift);
        self.strain.watch(lift);
        let blend = if lift.clock_runs() { session.blend() } else { 0.0 };
        self.animation.update(lift, &events, blend, ui.dt);
        if self.animation.is_moving {
            ui.animate();
        }
    }

    fn react(&mut self, lift: &Lift, event: Event, plays: bool) {
        match event {
            Event::Built(_) if self.clock.awaits_first_shaft() => {
                self.clock.set_speed(self.clock.toggled(Focus::Nothing), Focus::Nothing);
            }
            Event::WeekBegan { week, pieces } => {
                self.pick.reopen();
                if lift.offer.is_empty() {
                    self.notice.tell(tr!("lift.notice.week", week = week, pieces = pieces));
                }
            }
            Event::Grew { tower, lo: GROUND, .. } if plays => {
                self.arrival = Some(Arrival::new(tower));
                self.editor.set_focus(Focus::Nothing);
                self.camera.show_whole();
                self.clock.await_first_shaft();
            }
            Event::LessonPassed => self.editor.set_focus(Focus::Nothing),
            Event::Lost(_) => self.camera.show_whole(),
            _ => {}
        }
    }

    fn aim_camera(&mut self, ui: &mut Ui, lift: &Lift, framing: &Framing) {
        let lens = self.camera.lens(framing);
        let switched =
            self.editor.selected(lift).filter(|it| self.editor.focus() == Focus::Stops(it.id));
        let stop = switched.map(|shaft| {
            let tapped = self.editor.tapped_floor.filter(|&floor| shaft.span().contains(floor));
            lens.world(lens.stop(shaft, tapped.unwrap_or(shaft.lo.midpoint(shaft.hi))))
        });
        self.camera.follow_stops(framing, stop, self.editor.tapped_floor.is_some());
        self.camera.update(ui, framing, self.pointer.is_busy());
    }

    /// For each tower with floors that one tap would serve, while nothing else is in hand.
    fn stretches(&self, lift: &Lift) -> Vec<Stretch> {
        let is_free = self.editor.draft().is_none() && self.editor.selected(lift).is_none();
        let towers = (0..lift.building.towers.len() as u8).filter(|_| is_free);
        towers.filter_map(|tower| Stretch::of_tower(lift, tower)).collect()
    }

    fn draw_world(&mut self, ui: &mut Ui, world: &World, stretches: &[Stretch]) {
        let lift = world.lift;
        let focus = self.editor.focus();
        let is_unsolved = lift.puzzle.is_some() && lift.is_over() && !lift.is_solved();
        let shows_strain = (self.shows_strain || is_unsolved)
            && focus == Focus::Nothing
            && self.editor.draft().is_none();
        let follows_rider = matches!(focus, Focus::Rider(_));
        edit_marks::draw_world(ui, world, &self.editor, shows_strain);
        if shows_strain {
            self.strain.draw(ui, world);
        }
        world.draw_dangers(ui);
        if follows_rider || world.lens.detail() >= 1.0 && self.editor.selected(lift).is_none() {
            lift.layout.shafts.iter().for_each(|shaft| world.draw_letter(ui, shaft));
        }
        if let Focus::Rider(id) = focus {
            routes::draw(ui, world, id, self.rider_panel.routes());
        }
        stretches.iter().for_each(|&stretch| edit_marks::draw_stretch(ui, world, stretch));
        self.flash.draw(ui, world);
        if let Some(arrival) = &mut self.arrival {
            arrival.draw_lights(ui, world);
        }
        edit_marks::draw_cursor(ui, world, self.editor.cursor(), self.pointer.is_busy());
        if let Some(hold) = self.pointer.hold() {
            edit_marks::draw_hold(ui, world, hold);
        }
    }
}

/// What scenes set up before the first frame.
impl Play {
    pub fn set_focus(&mut self, focus: Focus) {
        self.editor.set_focus(focus);
    }

    pub fn stage_drag(&mut self, lift: &Lift, from: Spot, to_floor: u8) {
        if self.editor.grab(lift, from).is_ok() {
            self.editor.stretch(lift, to_floor);
        }
    }

    /// As if this moment had been watched.
    pub fn stage_strain(&mut self, moment: &Lift) {
        self.strain.watch(moment);
    }
}
