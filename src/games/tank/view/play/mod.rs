//! A run on the screen: its phases, its clock, and what is drawn over the field.

mod callouts;
mod camera_control;
mod camp;
mod cards;
mod coach;
mod drivers;
mod gauge;
mod honours;
mod hud;
mod interludes;
pub mod pointers;
mod radar;
mod readouts;
pub mod rematch;
mod results;
mod sight;
pub mod tally;
#[cfg(test)]
mod tests;
pub mod threat;
mod thumbs;
mod timers;

use super::menu::guide;
use super::sound::{OPENING_SECONDS, Sounds};
use super::style::choose_named;
use super::widgets::choices::MODELS;
use super::world::{Battlefield, CameraMode, Framing, ModelSet};
use crate::engine::Game;
use crate::games::tank::sim::{Battle, EAGLE, Event, Status};
use crate::games::tank::view::Host;
use crate::kit::{Request, Session};
use crate::ui::{Button, Icon, Rect, Ui, tr};
use callouts::Callouts;
use camera_control::CameraControl;
use drivers::Drivers;
use hud::{Hud, Visit};
use radar::Radar;
use sight::Sight;
use threat::Threat;
use thumbs::Thumbs;

const SLOW_SPEED: f32 = 0.75;
const READY_SECONDS: f32 = 2.5;
/// How long the field stays in view after a stage is decided.
const CLEARED_SECONDS: f32 = 1.5;
const LOST_SECONDS: f32 = 2.2;

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    /// The stage's card and tune.
    Opening,
    /// A moment to find the tank in a run that is continued.
    Ready,
    #[default]
    Fight,
    Decided,
}

#[derive(Default)]
pub struct Play {
    field: Battlefield,
    sounds: Sounds,
    callouts: Callouts,
    drivers: Drivers,
    camera_control: CameraControl,
    radar: Radar,
    threat: Threat,
    phase: Phase,
    phase_seconds: f32,
    results_seconds: f32,
    is_test: bool,
    offers_grip: bool,
    shows_guide: bool,
    coach: coach::Coach,
    honours: honours::Honours,
    camp: camp::Camp,
    recap: camp::Recap,
    /// For the pause menu.
    pub carried: Vec<crate::games::tank::sim::UpgradeId>,
}

impl Play {
    /// A retry and an editor's test start at once.
    pub fn begin(&mut self, session: &Session<Battle>, is_retry: bool, is_test: bool) {
        let battle = session.game();
        let phase = match battle.stage_ticks {
            _ if is_test || session.is_watching() => Phase::Fight,
            0 if is_retry || battle.lesson.is_some() => Phase::Fight,
            0 => Phase::Opening,
            _ => Phase::Ready,
        };
        *self = Self { field: std::mem::take(&mut self.field), phase, is_test, ..Self::default() };
        self.field.reset();
        self.drivers = Drivers::of(battle);
    }

    /// Lets the computer play every seat from now on.
    pub fn demonstrate(&mut self) {
        self.drivers = Drivers::computers();
        self.enter(Phase::Fight);
    }

    pub fn frame(&mut self, ui: &mut Ui, session: &mut Session<Battle>, host: &mut Host) {
        let battle = session.game();
        let people = if battle.campaign.partner { 1 } else { battle.players.len() };
        let thumbs = Thumbs::arrange(ui, host, people);
        self.offers_grip = thumbs.is_shown && people == 1;
        self.drivers.listen(ui, &thumbs, people);
        if self.shows_guide {
            session.paused = false;
            if guide::show(ui, MODELS.get(host), session.game().roster()) {
                self.shows_guide = false;
                host.ask(Request::Pause);
            }
            return;
        }
        let tapped = self.camera_control.steer(ui, &mut self.field.camera, host);
        self.take_note(session, host);
        self.phase_seconds += ui.dt;
        match self.phase {
            Phase::Opening | Phase::Ready => self.wait_for_start(ui, tapped, MODELS.get(host)),
            Phase::Fight => self.fight(ui, session, thumbs.fires_by_itself()),
            Phase::Decided => {}
        }
        self.react(ui, session);
        self.draw(ui, session, host, &thumbs);
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_seconds = 0.0;
    }

    fn wait_for_start(&mut self, ui: &Ui, tapped: bool, models: ModelSet) {
        let pressed = self.drivers.take_presses();
        let wait = if self.phase == Phase::Opening { OPENING_SECONDS } else { READY_SECONDS };
        let is_due = tapped || pressed || self.phase_seconds >= wait;
        if is_due && ui.is_live() && cards::loading(models).is_none() {
            self.enter(Phase::Fight);
        }
    }

    fn fight(&mut self, ui: &Ui, session: &mut Session<Battle>, auto_fire: bool) {
        let speed = if ui.prefs.slow_action { SLOW_SPEED } else { 1.0 };
        for _ in 0..session.due_ticks(ui.dt * speed) {
            if session.game().status != Status::Playing {
                break;
            }
            self.drivers.drive(session, &self.field.camera, auto_fire);
            session.tick();
        }
    }

    fn react(&mut self, ui: &mut Ui, session: &mut Session<Battle>) {
        let events = session.take_events();
        let battle = session.game();
        let is_own = !session.is_watching();
        if events.contains(&Event::StageStarted) {
            self.enter(if is_own { Phase::Opening } else { Phase::Fight });
            self.callouts = Callouts::default();
            self.drivers.take_presses();
        }
        if battle.status != Status::Playing && self.phase != Phase::Decided {
            self.enter(Phase::Decided);
        }
        if self.threat.watch(battle, self.callouts.alarm() > 0.0, ui.dt) {
            ui.play(threat::ALARM);
        }
        self.field.notice(battle, &events);
        self.callouts.notice(battle, &events, ui.dt);
        self.sounds.play(ui, battle, &events, self.phase == Phase::Opening);
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Battle>,
        host: &mut Host,
        thumbs: &Thumbs,
    ) {
        let battle = session.game();
        let is_own = !session.is_watching();
        let models = MODELS.get(host);
        let clear = thumbs.clear_of(hud::clear_of(ui, self.field.camera.mode));
        let blend = if self.phase == Phase::Fight { session.blend() } else { 1.0 };
        self.field.draw(ui, ui.screen, battle, Framing { blend, models, clear });
        let linger = if battle.status == Status::Lost { LOST_SECONDS } else { CLEARED_SECONDS };
        let overdue = if self.phase == Phase::Decided { self.phase_seconds - linger } else { -1.0 };
        if overdue >= 0.0 && battle.outcome().is_some() {
            host.ask(Request::ShowResults);
        } else if overdue >= 0.0 && is_own {
            return self.between_stages(ui, session, host, overdue);
        }
        ui.animate();
        match self.phase {
            // A second tap on Play or Continue must not start the fight.
            Phase::Opening | Phase::Ready => ui.claim_keys(),
            Phase::Fight | Phase::Decided => ui.claim_realtime_input(),
        }
        CameraControl::cover_field(ui);
        if self.phase == Phase::Fight {
            let from = battle.living().next().map_or(EAGLE, |(_, player)| player.hull.at);
            pointers::draw(ui, &Sight::new(ui, &self.field, thumbs, from), battle, &self.threat);
        }
        self.callouts.draw(ui, &self.field, clear);
        if is_own {
            thumbs.draw(ui, &self.drivers.hands, host);
        }
        let visit = match (is_own, self.is_test) {
            (false, _) => Visit::Replay,
            (_, true) => Visit::EditorsTest,
            _ => Visit::Own,
        };
        self.radar.scan(battle);
        let hud = Hud { battle, radar: &self.radar, threat: &self.threat, thumbs, visit };
        hud.draw(ui, host, &mut self.field.camera);
        let clear = thumbs.clear_of(hud::clear_of(ui, CameraMode::Follow));
        let subject = if battle.eagle_alive { battle.players[0].hull.at } else { EAGLE };
        let subject_y = self.field.project(subject, 0.5).map_or(f32::MAX, |shown| shown.y);
        let place = cards::CardRoom { clear, subject_y };
        if !is_own && self.recap.draw(ui, place, battle) {
            return;
        }
        match self.phase {
            Phase::Opening => {
                let hint = cards::loading(models).unwrap_or_else(|| thumbs.hint(ui));
                cards::opening(ui, place, battle, &hint, self.phase_seconds);
            }
            Phase::Ready => cards::banner(ui, place, &tr!("tank.ready"), self.phase_seconds),
            Phase::Fight => self.coach.draw(ui, place, battle, &self.field, thumbs),
            Phase::Decided => cards::verdict(ui, place, battle, self.phase_seconds),
        }
    }

    pub fn pause_row_count(&self) -> usize {
        2 + usize::from(self.offers_grip)
    }

    pub fn pause_rows(&mut self, ui: &mut Ui, rows: &[Rect], host: &mut Host) {
        self.sounds.paused(ui);
        let guide = Button::new(tr!("tank.guide")).icon(Icon::Help);
        self.shows_guide |= ui.button("tank.guide", rows[0], guide);
        camera_control::pause_row(ui, rows[1], host);
        if let Some(&row) = rows.get(2) {
            choose_named(ui, row, &tr!("tank.grip"), thumbs::grip_choice(ui), host);
        }
    }
}
