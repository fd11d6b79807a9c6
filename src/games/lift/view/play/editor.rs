//! The player's work in hand: what is selected, the drag under way, the cursor, and commands yet to be sent.

use crate::games::lift::controls::{Change, Controls, Draft, Focus, Spot};
use crate::games::lift::sim::{Command, Lift, Refusal, Shaft};
use crate::kit::Session;
use crate::ui::{Ui, Vec2};

pub enum Answer {
    Refused(Refusal),
    /// `held_back` is why a drag stopped short of the finger.
    Changed {
        change: Change,
        is_undo: bool,
        held_back: Option<Refusal>,
    },
}

/// A finger on the building, and the spot under it that it has come to mean.
#[derive(Clone, Copy)]
pub struct Aim {
    pub finger: Vec2,
    pub spot: Spot,
}

#[derive(Default)]
pub struct Editor {
    controls: Controls,
    /// Where the keys act. It shows only while they are in use.
    cursor: Option<Spot>,
    /// Set afresh in every frame.
    pub aim: Option<Aim>,
    /// That of an item on its way from the tray.
    pub carried: Option<Aim>,
    /// The floor that the last tap was on.
    pub tapped_floor: Option<u8>,
    unsent: Vec<Command>,
    /// That of the drag whose command is unsent.
    held_back: Option<Refusal>,
}

impl Editor {
    pub fn focus(&self) -> Focus {
        self.controls.focus
    }

    pub fn set_focus(&mut self, focus: Focus) {
        self.controls.focus = focus;
    }

    pub fn selected<'a>(&self, lift: &'a Lift) -> Option<&'a Shaft> {
        self.controls.selected(lift)
    }

    pub fn cursor(&self) -> Option<Spot> {
        self.cursor
    }

    pub fn set_cursor(&mut self, cursor: Option<Spot>) {
        self.cursor = cursor;
    }

    pub fn draft(&self) -> Option<Draft> {
        self.controls.draft
    }

    /// See [`Controls::grab`].
    pub fn grab(&mut self, lift: &Lift, spot: Spot) -> Result<(), Refusal> {
        self.controls.grab(lift, spot)
    }

    /// Moves the draft's tip toward a floor. Gives the floor that it has come to, if it moved.
    pub fn stretch(&mut self, lift: &Lift, floor: u8) -> Option<u8> {
        let draft = self.controls.draft.as_mut()?;
        let before = draft.tip;
        draft.stretch(lift, floor);
        (draft.tip != before).then_some(draft.tip)
    }

    pub fn release(&mut self) {
        self.held_back = self.draft().and_then(|draft| draft.held_back);
        self.unsent.extend(self.controls.release());
    }

    /// Gives whether there was a draft.
    pub fn cancel_draft(&mut self) -> bool {
        self.controls.draft.take().is_some()
    }

    /// Gives whether it made an edit. See [`Controls::tap`].
    pub fn tap(&mut self, lift: &Lift, spot: Option<Spot>, rider: Option<u32>) -> bool {
        let command = self.controls.tap(lift, spot, rider);
        self.tapped_floor = spot.map(|spot| spot.place.floor);
        self.unsent.extend(command);
        command.is_some()
    }

    /// It waits for [`Editor::submit`], so that nothing changes while the run is being drawn.
    pub fn send(&mut self, command: Command) {
        self.unsent.push(command);
    }

    /// Gives what came of the last command that was refused or changed the layout.
    pub fn submit(&mut self, ui: &mut Ui, session: &mut Session<Lift>) -> Option<Answer> {
        let mut answer = None;
        let held_back = self.held_back.take();
        for command in std::mem::take(&mut self.unsent) {
            ui.animate();
            let before = session.game().layout.clone();
            if let Err(refusal) = session.submit(command) {
                answer = Some(Answer::Refused(refusal));
                continue;
            }
            if ends_focus(command, self.focus()) {
                self.set_focus(Focus::Nothing);
            }
            if let Some(change) = Change::between(&before, &session.game().layout) {
                answer =
                    Some(Answer::Changed { change, is_undo: command == Command::Undo, held_back });
            }
        }
        answer
    }

    /// Lets go of whatever is no longer there.
    pub fn tidy(&mut self, lift: &Lift) {
        self.controls.tidy(lift);
        self.carried.take_if(|_| !matches!(self.controls.focus, Focus::Item(_)));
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
