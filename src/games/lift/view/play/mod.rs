//! The play screen: runs the clock, takes the player's edits, and draws the building with its controls.

mod aim;
mod camera;
pub mod coach;
mod dock;
mod ending;
mod hud;
pub mod keyboard;
mod legend;
mod markup;
mod minimap;
mod news;
mod notice;
mod pick;
mod pointer;
mod regions;
mod rider_panel;
mod roster;
mod routes;
mod shaft_panel;
mod tray;
mod warnings;

use camera::{Camera, Framing};
use notice::Notice;
use pointer::Pointer;
use regions::Regions;

use super::sound::{Music, RATCHET, RATCHET_STEPS};
use super::text;
use super::world::{Animation, World};
use crate::games::lift::controls::{Controls, Focus, Spot};
use crate::games::lift::sim::{Command, Event, Lift, Place, Route};
use crate::kit::{Host, Session};
use crate::ui::{Ui, tr};

#[derive(Default)]
pub struct Play {
    pub controls: Controls,
    pub camera: Camera,
    /// Where the keys act. It shows only while they are in use.
    cursor: Option<Spot>,
    /// Where the camera is to go in the next frame.
    pub destination: Option<Place>,
    animation: Animation,
    music: Music,
    pointer: Pointer,
    speed: u8,
    stopped: bool,
    /// The clock waits for the first shaft, and starts by itself then.
    starts_on_build: bool,
    /// The clock waits while a rider is looked at, until the player sets it going.
    released_rider: Option<u32>,
    /// The clock runs at 1x until the week's new item leaves the hand, or the player sets a speed.
    slowed_for_item: bool,
    /// The last rider that the camera moved clear of its panel, and how much that panel covered.
    revealed_rider: Option<(u32, f32)>,
    /// Of the rider in focus.
    routes: Vec<Route>,
    /// How much of the view's foot the panels hid in the last frame.
    covered: f32,
    /// Sent at the end of the frame.
    commands: Vec<Command>,
    notice: Option<Notice>,
    pick: pick::Pick,
    ended_seconds: f32,
    dwelt_seconds: f32,
}

impl Play {
    pub fn new(session: &Session<Lift>) -> Self {
        let (lift, watching) = (session.game(), session.is_watching());
        let starts_on_build = lift.tick() == 0 && lift.layout.shafts.is_empty();
        let mut play = Self { speed: 1, stopped: !watching, starts_on_build, ..Self::default() };
        if watching {
            play.camera.toggle_overview();
        }
        if !starts_on_build && !lift.is_over() {
            play.tell(tr!("lift.hint.stopped"));
        }
        lift.twist.inspect(|&twist| play.tell(text::twist(twist, &lift.site).join("\n")));
        play
    }

    pub fn frame(&mut self, ui: &mut Ui, session: &mut Session<Lift>, host: &mut Host) {
        let plays = !session.is_watching();
        let (regions, framing) = self.arrange(ui, session.game(), plays);
        self.read_pointer(ui, session.game(), &framing);
        if plays {
            self.read_keys(ui, session.game(), &framing);
        }
        self.submit(ui, session);
        self.run_clock(ui, session);

        let lift = session.game();
        if let Some(place) = self.destination.take() {
            self.camera.go_to(&framing, place);
        }
        self.camera.update(ui, &framing, self.controls.draft.is_some());
        self.follow_rider(lift, &framing);
        let animation = std::mem::take(&mut self.animation);
        let world = World {
            lift,
            animation: &animation,
            lens: self.camera.lens(&framing),
            rect: ui.screen,
        };
        self.draw_world(ui, &world);
        regions.shade(ui, &world);
        if plays && !lift.is_over() {
            self.controls_over(ui, &world, &regions, &framing);
        }
        if !(ui.is_portrait() && self.crowds_tip(&world, regions.view)) {
            self.hud(ui, lift, regions.hud, plays.then_some(host));
        }
        if plays {
            self.draw_notice(ui, &world, regions.view);
        }
        if lift.is_over() {
            self.ending(ui, &world, host);
        } else if plays && !session.paused {
            self.offer_pick(ui, lift);
        }
        self.animation = animation;
        self.submit(ui, session);
    }

    fn arrange(&self, ui: &mut Ui, lift: &Lift, plays: bool) -> (Regions, Framing) {
        let coached = lift.lesson.is_some();
        let bare = Framing::new(ui, lift, Regions::new(ui, 0.0, coached).view);
        let mapped = plays && self.camera.needs_map(&bare);
        let map_share = ui.glide("lift.map/share", f32::from(mapped));
        let regions = Regions::new(ui, map_share, coached);
        let mut framing = Framing::new(ui, lift, regions.view);
        framing.covered = self.covered;
        (regions, framing)
    }

    fn follow_rider(&mut self, lift: &Lift, framing: &Framing) {
        let Focus::Rider(id) = self.controls.focus else { return self.routes.clear() };
        self.routes = rider_panel::weighed_routes(lift, id);
        let shown = (id, framing.covered);
        if self.revealed_rider.replace(shown) != Some(shown) {
            self.animation.figure(id).inspect(|&feet| self.camera.reveal(framing, feet));
        }
    }

    fn controls_over(&mut self, ui: &mut Ui, world: &World, regions: &Regions, framing: &Framing) {
        let lift = world.lift;
        if regions.shows_map {
            self.minimap(ui, world, regions.map, framing);
        }
        self.coach(ui, world, regions);
        let panel_top = match self.controls.focus {
            Focus::Shaft(_) => self.shaft_panel(ui, lift, regions.context),
            Focus::Rider(id) => self.rider_panel(ui, lift, id, regions.context),
            Focus::Nothing | Focus::Item(_) => self.tray_and_news(ui, world, regions.context),
        };
        let covered = if ui.is_portrait() { (regions.context.y - panel_top).max(0.0) } else { 0.0 };
        if std::mem::replace(&mut self.covered, covered) != covered {
            ui.animate();
        }
        let mut spare = regions.spare;
        spare.cut_bottom((regions.context.y - panel_top).max(0.0));
        legend::show(ui, &mut spare);
        self.roster(ui, lift, spare);
        self.warnings(
            ui,
            world,
            framing,
            if ui.is_portrait() { panel_top } else { ui.safe.bottom() },
        );
        self.dock(ui, lift, regions.dock);
    }

    fn submit(&mut self, ui: &mut Ui, session: &mut Session<Lift>) {
        for command in std::mem::take(&mut self.commands) {
            ui.animate();
            match session.submit(command) {
                Err(refusal) => self.refuse(ui, text::refusal(refusal)),
                Ok(()) if ends_focus(command, self.controls.focus) => {
                    self.controls.focus = Focus::Nothing
                }
                Ok(()) => {}
            }
        }
    }

    /// 0 while the clock stands.
    fn shown_speed(&self) -> u8 {
        let held =
            matches!(self.controls.focus, Focus::Rider(id) if self.released_rider != Some(id));
        match () {
            () if self.stopped || held => 0,
            () if self.slowed_for_item => 1,
            () => self.speed,
        }
    }

    /// 0 stops the clock, and keeps the speed that it will go on at.
    fn set_speed(&mut self, speed: u8) {
        (self.stopped, self.starts_on_build) = (speed == 0, false);
        (self.notice, self.slowed_for_item) = (None, false);
        if speed > 0 {
            self.speed = speed;
            if let Focus::Rider(id) = self.controls.focus {
                self.released_rider = Some(id);
            }
        }
    }

    fn run_clock(&mut self, ui: &mut Ui, session: &mut Session<Lift>) {
        let waits = |lift: &Lift| lift.is_over() || !lift.offer.is_empty();
        let dwells = self.dwells_on_lesson(ui, session.game());
        self.slowed_for_item &= matches!(self.controls.focus, Focus::Item(_));
        if self.shown_speed() > 0 && !waits(session.game()) && !session.paused && !dwells {
            for _ in 0..session.due_ticks(ui.dt * f32::from(self.shown_speed())) {
                session.tick();
            }
            self.music.play(ui, session.game());
            ui.animate();
        }
        let (events, lift) = (session.take_events(), session.game());
        for &event in &events {
            self.music.hear(ui, lift, event);
            self.react(lift, event);
        }
        self.controls.tidy(lift);
        self.animation.update(
            lift,
            &events,
            if waits(lift) { 0.0 } else { session.blend() },
            ui.dt,
        );
        if self.animation.stirring {
            ui.animate();
        }
    }

    fn react(&mut self, lift: &Lift, event: Event) {
        match event {
            Event::Built(_) if self.starts_on_build => self.set_speed(1),
            Event::WeekBegan { week, pieces } => {
                self.pick = pick::Pick::new(pieces);
                if lift.offer.is_empty() {
                    self.tell(tr!("lift.notice.week", week = week, pieces = pieces));
                }
            }
            Event::Demolished(_) => self.tell(tr!("lift.notice.demolished")),
            Event::Grew { tower: 1, lo: 1, .. } => self.tell(tr!("lift.notice.tower")),
            Event::LessonPassed => self.controls.focus = Focus::Nothing,
            Event::Lost(place) => self.destination = Some(place),
            _ => {}
        }
    }

    /// Moves the draft's tip, with a click for each floor.
    fn stretch(&mut self, ui: &mut Ui, lift: &Lift, floor: u8) {
        let Some(draft) = &mut self.controls.draft else { return };
        let before = draft.tip;
        draft.stretch(lift, floor);
        if draft.tip != before {
            ui.play_variant(RATCHET, draft.tip % RATCHET_STEPS, 1.0);
        }
    }
}

fn ends_focus(command: Command, focus: Focus) -> bool {
    match (command, focus) {
        (Command::Place(_), Focus::Item(_)) => true,
        // A floor's item goes back to the tray, which a panel would hide.
        (Command::Remove(fixture), _) => fixture.shaft().is_none(),
        _ => false,
    }
}
