//! The play screen. Each of its parts owns its state, and `Play` calls on them in turn.

mod camera;
mod clock;
mod coach;
mod edit_marks;
mod editor;
mod ending;
mod input;
mod notice;
mod panels;
mod regions;
mod routes;
pub mod widgets;

use self::camera::{Camera, Framing};
use self::clock::{GameClock, Speed};
use self::coach::Coach;
use self::editor::Editor;
use self::ending::Ending;
use self::input::pointer::Pointer;
use self::input::{InputTargets, keyboard};
use self::notice::Notice;
use self::panels::pick::Pick;
use self::panels::rider::RiderPanel;
use self::panels::{dock, hud, legend, minimap, news, shaft, shaft_list, tray, warnings};
use self::regions::Regions;
use super::sound::Music;
use super::text;
use super::world::Animation;
use crate::engine::Game;
use crate::games::lift::controls::{Focus, Spot};
use crate::games::lift::sim::{Command, Event, GROUND, Lift, Place};
use crate::kit::{Host, Session};
use crate::ui::{Ui, tr};

pub use input::keyboard::ACTIONS;

#[derive(Default)]
pub struct Play {
    editor: Editor,
    camera: Camera,
    clock: GameClock,
    pointer: Pointer,
    notice: Notice,
    pick: Pick,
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
        if session.is_watching() {
            play.camera.toggle_overview();
        }
        if !play.clock.awaits_first_shaft() && !lift.is_over() {
            play.notice.tell(tr!("lift.hint.stopped"));
        }
        if let Some(twist) = lift.twist {
            play.notice.tell(text::twist(twist, &lift.site).join("\n"));
        }
        play
    }

    pub fn frame(&mut self, ui: &mut Ui, session: &mut Session<Lift>, host: &mut Host) {
        let plays = !session.is_watching();
        let (regions, framing) = self.arrange(ui, session.game(), plays);
        self.read_input(ui, session.game(), &framing, plays);
        self.submit(ui, session);
        self.run_clock(ui, session);

        let lift = session.game();
        self.camera.update(ui, &framing, self.editor.draft().is_some());
        if let Some(rider) = self.rider_panel.follow(lift, self.editor.focus(), framing.covered)
            && let Some(feet) = self.animation.figure(rider)
        {
            self.camera.reveal(&framing, feet);
        }
        self.draw_world(ui, lift, &regions, &framing);
        if plays && !lift.is_over() {
            self.show_panels(ui, lift, &regions, &framing);
        }
        self.show_overlays(ui, session, host, &regions, &framing);
        self.submit(ui, session);
    }

    fn arrange(&self, ui: &mut Ui, lift: &Lift, plays: bool) -> (Regions, Framing) {
        let coached = lift.lesson.is_some();
        let bare = self.camera.framing(ui, lift, Regions::new(ui, 0.0, coached).view);
        let mapped = plays && self.camera.needs_map(&bare);
        let map_share = ui.glide("lift.map/share", f32::from(mapped));
        let regions = Regions::new(ui, map_share, coached);
        let framing = self.camera.framing(ui, lift, regions.view);
        (regions, framing)
    }

    fn read_input(&mut self, ui: &mut Ui, lift: &Lift, framing: &Framing, plays: bool) {
        let mut input = InputTargets {
            lift,
            framing,
            animation: &self.animation,
            clock: &self.clock,
            editor: &mut self.editor,
            camera: &mut self.camera,
            notice: &mut self.notice,
        };
        self.pointer.read(ui, &mut input);
        if plays {
            keyboard::read(ui, &mut input, &mut self.pick, self.pointer.is_busy());
            if let Some(speed) = keyboard::wanted_speed(ui, &self.clock, self.editor.focus()) {
                self.set_speed(speed);
            }
        }
    }

    fn submit(&mut self, ui: &mut Ui, session: &mut Session<Lift>) {
        if let Some(refusal) = self.editor.submit(ui, session) {
            self.notice.refuse(ui, text::refusal(refusal));
        }
    }

    fn set_speed(&mut self, speed: Speed) {
        self.clock.set_speed(speed, self.editor.focus());
        self.notice.clear();
    }

    fn run_clock(&mut self, ui: &mut Ui, session: &mut Session<Lift>) {
        let is_held = self.coach.holds_clock(ui, session.game());
        if self.clock.run(session, self.editor.focus(), ui.dt, is_held) {
            self.music.play(ui, session.game());
            ui.animate();
        }
        let events = session.take_events();
        let lift = session.game();
        for &event in &events {
            self.music.hear(ui, lift, event);
            self.react(lift, event);
        }
        self.editor.tidy(lift);
        let blend = if lift.clock_runs() { session.blend() } else { 0.0 };
        self.animation.update(lift, &events, blend, ui.dt);
        if self.animation.is_moving {
            ui.animate();
        }
    }

    fn react(&mut self, lift: &Lift, event: Event) {
        match event {
            Event::Built(_) if self.clock.awaits_first_shaft() => self.set_speed(Speed::Normal),
            Event::WeekBegan { week, pieces } => {
                self.pick = Pick::new(pieces);
                if lift.offer.is_empty() {
                    self.notice.tell(tr!("lift.notice.week", week = week, pieces = pieces));
                }
            }
            Event::Demolished(_) => self.notice.tell(tr!("lift.notice.demolished")),
            Event::Grew { tower: 1, lo: GROUND, .. } => self.notice.tell(tr!("lift.notice.tower")),
            Event::LessonPassed => self.editor.set_focus(Focus::Nothing),
            Event::Lost(place) => self.camera.look_at(place),
            _ => {}
        }
    }

    fn draw_world(&self, ui: &mut Ui, lift: &Lift, regions: &Regions, framing: &Framing) {
        let world = self.camera.world(ui, lift, &self.animation, framing);
        edit_marks::draw_world(ui, &world, &self.editor);
        if let Focus::Rider(id) = self.editor.focus() {
            routes::draw(ui, &world, id, self.rider_panel.routes());
        }
        edit_marks::draw_cursor(ui, &world, self.editor.cursor(), self.pointer.is_busy());
        if let Some(hold) = self.pointer.hold() {
            edit_marks::draw_hold(ui, &world, self.editor.focus(), hold);
        }
        regions.shade(ui, &world);
    }

    fn show_panels(&mut self, ui: &mut Ui, lift: &Lift, regions: &Regions, framing: &Framing) {
        let world = self.camera.world(ui, lift, &self.animation, framing);
        let Self { editor, camera, clock, pick, .. } = self;
        if regions.shows_map {
            minimap::show(ui, &world, camera, framing, regions.map);
        }
        self.coach.show(ui, &world, regions, clock, editor.focus(), self.pointer.is_busy());
        let panel_top = match editor.focus() {
            Focus::Shaft(_) => shaft::show(ui, lift, editor, regions.context),
            Focus::Rider(id) => self.rider_panel.show(ui, lift, editor, id, regions.context),
            Focus::Nothing | Focus::Item(_) => {
                let tray = tray::show(ui, &world, editor, pick, regions.context);
                let news = tray
                    .spare
                    .and_then(|room| news::show(ui, lift, camera, clock, editor.focus(), room));
                news.map_or(tray.top, |top| top.min(tray.top))
            }
        };
        let overflow = (regions.context.y - panel_top).max(0.0);
        camera.set_covered(ui, if ui.is_portrait() { overflow } else { 0.0 });
        let mut spare = regions.spare;
        spare.cut_bottom(overflow);
        legend::show(ui, &mut spare);
        shaft_list::show(ui, lift, editor, camera, spare);
        if editor.draft().is_none() {
            let free_until = if ui.is_portrait() { panel_top } else { ui.safe.bottom() };
            let is_told =
                self.notice.is_showing() || news::displaced(lift, clock, editor.focus()).is_some();
            warnings::show(ui, &world, camera, framing, free_until, is_told);
        }
        if let Some(speed) = dock::show(ui, lift, editor, clock, regions.dock) {
            self.set_speed(speed);
        }
    }

    /// What lies over the panels: the score, a notice, and the weekly pick or the run's end.
    fn show_overlays(
        &mut self,
        ui: &mut Ui,
        session: &Session<Lift>,
        host: &mut Host,
        regions: &Regions,
        framing: &Framing,
    ) {
        let lift = session.game();
        let plays = !session.is_watching();
        let world = self.camera.world(ui, lift, &self.animation, framing);
        let focus = self.editor.focus();
        let draft = self.editor.draft();
        if !(ui.is_portrait()
            && draft.is_some_and(|draft| notice::crowds_tip(&world, &draft, regions.view)))
        {
            hud::show(ui, lift, self.clock.stands(focus), regions.hud, plays.then_some(host));
        }
        match draft {
            _ if !plays => {}
            Some(draft) => self.notice.show_draft(ui, &world, &draft, regions.view),
            None => self.notice.show(ui, regions.view, news::displaced(lift, &self.clock, focus)),
        }
        let is_dragging = self.pointer.is_busy() || draft.is_some();
        if lift.is_over() {
            self.ending.show(ui, &world, host);
        } else if plays
            && !session.paused
            && !is_dragging
            && let Some(index) = self.pick.show(ui, lift)
        {
            self.editor.send(Command::Pick(index as u8));
            self.editor.set_focus(Focus::Item(lift.offer[index]));
            self.clock.slow_for_item();
        }
    }
}

/// What scenes set up before the first frame.
impl Play {
    pub fn set_focus(&mut self, focus: Focus) {
        self.editor.set_focus(focus);
    }

    pub fn look_at(&mut self, place: Place) {
        self.camera.look_at(place);
    }

    pub fn toggle_overview(&mut self) {
        self.camera.toggle_overview();
    }

    pub fn stage_drag(&mut self, lift: &Lift, from: Spot, to_floor: u8) {
        if self.editor.grab(lift, from).is_ok() {
            self.editor.stretch(lift, to_floor);
        }
    }
}
