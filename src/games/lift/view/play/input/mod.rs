//! Fingers, the mouse and keys on the building, and what they share.

pub mod aim;
pub mod keyboard;
pub mod pointer;
mod press;
mod tip;

use super::camera::{Camera, Framing};
use super::clock::GameClock;
use super::editor::Editor;
use super::notice::Notice;
use crate::audio::cues;
use crate::games::lift::controls::{Focus, Spot};
use crate::games::lift::sim::{Command, Lift};
use crate::games::lift::view::sound::{RATCHET, RATCHET_STEPS};
use crate::games::lift::view::text;
use crate::games::lift::view::world::{Animation, Lens};
use crate::ui::{Ui, tr};

/// The parts of the screen that input reads and acts on, lent for one frame.
pub struct InputTargets<'a> {
    pub lift: &'a Lift,
    pub framing: &'a Framing,
    pub animation: &'a Animation,
    pub clock: &'a mut GameClock,
    pub editor: &'a mut Editor,
    pub camera: &'a mut Camera,
    pub notice: &'a mut Notice,
}

impl InputTargets<'_> {
    fn lens(&self) -> Lens {
        self.camera.lens(self.framing)
    }

    /// Starts a drag, or says why not. Gives whether it was allowed.
    fn grab(&mut self, ui: &mut Ui, spot: Spot) -> bool {
        let Err(refusal) = self.editor.grab(self.lift, spot) else { return true };
        self.notice.refuse(ui, text::refusal(refusal));
        false
    }

    /// Moves the draft's tip, with a click for each floor.
    fn stretch(&mut self, ui: &mut Ui, floor: u8) {
        if let Some(tip) = self.editor.stretch(self.lift, floor) {
            ui.play_variant(RATCHET, tip % RATCHET_STEPS, 1.0);
        }
    }

    /// Only while the clock stands, so that a passing car never takes a tap that was meant for its shaft.
    fn selects_rider_in_car(&mut self, ui: &mut Ui, spot: Spot) -> bool {
        let focus = self.editor.focus();
        let rider = aim::rider_in_car(self.lift, self.animation, focus, spot);
        let Some(rider) = rider.filter(|_| self.clock.stands(focus)) else { return false };
        self.editor.set_focus(Focus::Rider(rider));
        ui.play(cues::TAP);
        true
    }

    /// The clock waits a moment afterwards, so that Undo can bring every rider back too.
    fn demolish(&mut self, command: Command) {
        self.editor.send(command);
        self.clock.grant_grace();
    }

    /// A tap that makes no edit gets a sound for a new selection, or a word on what it should have been.
    fn tap(&mut self, ui: &mut Ui, spot: Option<Spot>, rider: Option<u32>) {
        let before = self.editor.focus();
        let edited = self.editor.tap(self.lift, spot, rider);
        match self.editor.focus() {
            focus if focus != before => ui.play(cues::TAP),
            Focus::Item(_) if !edited => self.notice.refuse(ui, tr!("lift.refusal.needs_shaft")),
            _ => {}
        }
    }
}
