//! A run on the screen: its clock, who drives each tank, and what is drawn over the field.

mod callouts;
mod cards;
mod hud;
mod pointers;
mod radar;
mod thumbs;

use super::choices::{self, CAMERA, MODELS};
use super::scene::{Battlefield, CameraMode, Framing, ModelSet};
use super::sound::{OPENING_SECONDS, Sounds};
use super::style::choose;
use super::{guide, tally};
use crate::engine::Game;
use crate::games::tank::bot::Defender;
use crate::games::tank::controls::{self, Hands};
use crate::games::tank::sim::{Battle, Command, Event, Seat, Status};
use crate::games::{Host, Request, Session};
use crate::ui::{Action, Button, Gesture, Gestures, Icon, Rect, Ui, tr, vec2};
use callouts::Callouts;
use thumbs::Thumbs;

const FIELD: &str = "tank.field";
const SLOW_SPEED: f32 = 0.75;
const READY_SECONDS: f32 = 2.5;
/// How long the field stays in view after a stage is decided.
const CLEARED_SECONDS: f32 = 1.5;
const LOST_SECONDS: f32 = 2.2;
const KEY_ORBIT_DP_A_SECOND: f32 = 260.0;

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
    hands: [Hands; 2],
    /// The seats that the computer drives.
    bots: [Option<Defender>; 2],
    gestures: Gestures,
    phase: Phase,
    phase_seconds: f32,
    results_seconds: f32,
    is_test: bool,
    offers_grip: bool,
    shows_guide: bool,
}

impl Play {
    /// A retry and an editor's test start at once.
    pub fn begin(&mut self, session: &Session<Battle>, is_retry: bool, is_test: bool) {
        let battle = session.game();
        let phase = match battle.stage_ticks {
            _ if is_test || session.is_watching() => Phase::Fight,
            0 if is_retry => Phase::Fight,
            0 => Phase::Opening,
            _ => Phase::Ready,
        };
        *self = Self { field: std::mem::take(&mut self.field), phase, is_test, ..Self::default() };
        self.field.reset();
        self.bots[1] = battle.campaign.partner.then(|| Defender::new(battle.campaign.seed, 1));
    }

    /// Lets the computer play every seat from now on.
    pub fn demonstrate(&mut self) {
        self.bots = [0, 1].map(|seat| Some(Defender::new(0, seat)));
        self.enter(Phase::Fight);
    }

    pub fn frame(&mut self, ui: &mut Ui, session: &mut Session<Battle>, host: &mut Host) {
        let battle = session.game();
        let people = if battle.campaign.partner { 1 } else { battle.players.len() };
        let thumbs = Thumbs::arrange(ui, host, people);
        self.offers_grip = thumbs.is_shown && people == 1;
        self.listen(ui, &thumbs, people);
        if self.shows_guide {
            session.paused = false;
            if guide::show(ui, MODELS.get(host)) {
                self.shows_guide = false;
                host.ask(Request::Pause);
            }
            return;
        }
        let tapped = self.move_camera(ui, host);
        self.phase_seconds += ui.dt;
        match self.phase {
            Phase::Opening | Phase::Ready => self.wait_for_start(ui, tapped, MODELS.get(host)),
            Phase::Fight => self.fight(ui, session, thumbs.fires_by_itself()),
            Phase::Decided => {}
        }
        self.react(ui, session, host);
        self.draw(ui, session, host, &thumbs);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_seconds) = (phase, 0.0);
    }

    fn listen(&mut self, ui: &Ui, thumbs: &Thumbs, people: usize) {
        let sets: &[&[usize]] = if people == 1 { &[&[0, 1]] } else { &[&[0], &[1]] };
        for (hands, sets) in self.hands.iter_mut().zip(sets) {
            hands.read_keys(ui, sets);
        }
        thumbs.read(ui, &mut self.hands);
    }

    /// Gives whether the field was tapped.
    fn move_camera(&mut self, ui: &mut Ui, host: &mut Host) -> bool {
        let camera = &mut self.field.camera;
        camera.mode = CAMERA.get(host);
        if ui.pressed(controls::CAMERA) {
            CAMERA.cycle(host);
        }
        let axis = |[less, more]: [Action; 2]| f32::from(ui.held(more)) - f32::from(ui.held(less));
        camera.orbit(vec2(axis(controls::ORBIT) * KEY_ORBIT_DP_A_SECOND * ui.dt, 0.0));
        camera.zoom((axis(controls::ZOOM) * ui.dt + ui.wheel(ui.screen) * 0.1).exp());
        let mut tapped = false;
        for gesture in self.gestures.update(&ui.touches(FIELD), ui.dt) {
            match gesture {
                Gesture::Tap(_) => tapped = true,
                Gesture::DoubleTap(_) => camera.recentre(),
                Gesture::Drag { delta, .. } => camera.orbit(delta),
                Gesture::Pinch { zoom, .. } => camera.zoom(zoom),
                _ => {}
            }
        }
        tapped
    }

    fn wait_for_start(&mut self, ui: &Ui, tapped: bool, models: ModelSet) {
        let pressed = self.hands.each_mut().map(Hands::take_presses).contains(&true);
        let wait = if self.phase == Phase::Opening { OPENING_SECONDS } else { READY_SECONDS };
        let is_due =
            tapped || pressed || self.hands[0].stick.is_some() || self.phase_seconds >= wait;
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
            for seat in 0..session.game().players.len() {
                self.drive(session, seat, auto_fire);
            }
            session.tick();
        }
    }

    fn drive(&mut self, session: &mut Session<Battle>, seat: usize, auto_fire: bool) {
        if let Some(bot) = &mut self.bots[seat] {
            while bot.command(session.game()).is_some_and(|order| session.submit(order).is_ok()) {}
            return;
        }
        let on_map = |way| self.field.camera.on_map(way);
        let commands = self.hands[seat].commands(session.game(), seat as Seat, auto_fire, on_map);
        for command in commands.into_iter().flatten() {
            session.submit(command).ok();
        }
    }

    fn react(&mut self, ui: &mut Ui, session: &mut Session<Battle>, host: &mut Host) {
        let events = session.take_events();
        let (battle, is_own) = (session.game(), !session.is_watching());
        if events.contains(&Event::StageStarted) {
            self.enter(if is_own { Phase::Opening } else { Phase::Fight });
            self.callouts = Callouts::default();
            self.hands.iter_mut().for_each(|hands| _ = hands.take_presses());
        }
        if battle.status != Status::Playing && self.phase != Phase::Decided {
            self.enter(Phase::Decided);
        }
        if is_own && events.contains(&Event::StageCleared) {
            choices::note_cleared(host, battle);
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
        let (battle, is_own, models) = (session.game(), !session.is_watching(), MODELS.get(host));
        let clear = thumbs.clear_of(hud::clear_of(ui, self.field.camera.mode));
        let blend = if self.phase == Phase::Fight { session.blend() } else { 1.0 };
        self.field.draw(ui, ui.screen, battle, Framing { blend, models, clear });
        let linger = if battle.status == Status::Lost { LOST_SECONDS } else { CLEARED_SECONDS };
        let overdue = if self.phase == Phase::Decided { self.phase_seconds - linger } else { -1.0 };
        if overdue >= 0.0 && battle.outcome().is_some() {
            host.ask(Request::ShowResults);
        } else if overdue >= 0.0 && is_own {
            if cards::tally(ui, battle, host, overdue) {
                session.submit(Command::Next).ok();
            }
            return;
        }
        ui.animate();
        ui.claim_realtime_input();
        ui.surface(FIELD, "", ui.screen);
        if self.phase == Phase::Fight {
            pointers::draw(ui, &self.field, battle, clear);
        }
        self.callouts.draw(ui, &self.field, clear);
        if is_own {
            thumbs.draw(ui, &self.hands);
        }
        let alarm = self.callouts.alarm();
        let yaw = self.field.camera.yaw();
        hud::draw(ui, battle, host, &hud::Extras { yaw, alarm, is_own, is_test: self.is_test });
        let clear = thumbs.clear_of(hud::clear_of(ui, CameraMode::Follow));
        match self.phase {
            Phase::Opening => {
                let hint = cards::loading(models).unwrap_or_else(|| thumbs.hint(ui));
                cards::opening(ui, clear, battle, &hint, self.phase_seconds);
            }
            Phase::Ready => cards::banner(ui, clear, &tr!("tank.ready"), self.phase_seconds),
            Phase::Fight => {}
            Phase::Decided => cards::verdict(ui, clear, battle, self.phase_seconds),
        }
    }

    pub fn results(&mut self, ui: &mut Ui, area: Rect, battle: &Battle, host: &Host) {
        let models = MODELS.get(host);
        self.results_seconds += ui.dt;
        let height = (tally::HEIGHT + 24.0).min(area.h);
        let mut clear = area;
        let panel = if ui.is_portrait() {
            clear.cut_bottom(height).at_most(460.0, height)
        } else {
            clear.cut_right(400.0).at_most(400.0, height)
        };
        let has_tally = battle.kills() > 0 || battle.supplies_taken > 0;
        let clear = match clear.size().min_element() {
            _ if !has_tally => area,
            120.0.. => clear,
            _ => ui.safe,
        };
        self.field.camera.mode = CameraMode::Showcase;
        self.field.draw(ui, ui.screen, battle, Framing { blend: 1.0, models, clear });
        ui.ambient();
        if has_tally {
            ui.panel(panel);
            tally::draw(ui, panel.inset(12.0), battle, models, self.results_seconds);
        }
    }

    pub fn pause_row_count(&self) -> usize {
        2 + usize::from(self.offers_grip)
    }

    pub fn pause_rows(&mut self, ui: &mut Ui, rows: &[Rect], host: &mut Host) {
        self.sounds.paused(ui);
        let guide = Button::new(tr!("tank.guide")).icon(Icon::Help);
        self.shows_guide |= ui.button("tank.guide", rows[0], guide);
        choose(ui, rows[1], &CAMERA, host);
        if let Some(&row) = rows.get(2) {
            choose(ui, row, thumbs::grip_choice(ui), host);
        }
    }
}
