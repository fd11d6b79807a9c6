//! The banner that takes the figures' place for a moment, to answer an edit or say what a drag would do.

use crate::audio::cues;
use crate::games::lift::controls::{Draft, Focus, Stroke};
use crate::games::lift::sim::{Lift, Refusal};
use crate::games::lift::view::style::{DANGER, PAPER};
use crate::games::lift::view::text;
use crate::ui::{Rect, Text, Ui, tr};

const LEAST_SECONDS: f32 = 1.8;
const SECONDS_A_BYTE: f32 = 0.04;

struct Message {
    text: String,
    is_refusal: bool,
    left_seconds: f32,
}

#[derive(Default)]
pub struct Notice {
    message: Option<Message>,
    focus: Focus,
}

impl Notice {
    pub fn tell(&mut self, text: String) {
        let left_seconds = LEAST_SECONDS + SECONDS_A_BYTE * text.len() as f32 / 2.0;
        self.message = Some(Message { text, is_refusal: false, left_seconds });
    }

    pub fn refuse(&mut self, ui: &mut Ui, text: String) {
        ui.play(cues::REFUSE);
        let left_seconds = LEAST_SECONDS + SECONDS_A_BYTE * text.len() as f32;
        self.message = Some(Message { text, is_refusal: true, left_seconds });
    }

    /// An older message makes way for the instructions that come with stops or an item.
    /// An item's pass, so that one left in hand never hides the figures of a running game.
    pub fn follow(&mut self, focus: Focus) {
        let has_changed = std::mem::replace(&mut self.focus, focus) != focus;
        match focus {
            Focus::Stops(_) if has_changed => self.clear(),
            Focus::Item(item) if has_changed => self.tell(text::how_to_place(item)),
            _ => {}
        }
    }

    pub fn clear(&mut self) {
        self.message = None;
    }

    /// A drag comes first and ends any message, and `standing` shows when there is neither. Gives whether anything does.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        draft: Option<(String, bool)>,
        standing: Option<String>,
    ) -> bool {
        if draft.is_some() {
            self.clear();
        }
        let message = self.message.as_mut().map(|message| {
            message.left_seconds -= ui.dt;
            ui.keep_awake();
            (message.text.clone(), message.is_refusal)
        });
        if self.message.take_if(|message| message.left_seconds <= 0.0).is_some() {
            ui.animate();
        }
        let Some((text, is_refusal)) = draft.or(message).or(standing.map(|text| (text, false)))
        else {
            return false;
        };
        let rect = rect.inset_xy(0.0, 3.0);
        ui.round_rect(rect, 12.0, if is_refusal { DANGER.darken(0.1) } else { ui.theme.panel });
        ui.text(&text, rect.inset_xy(8.0, 2.0), Text::new(14.0, PAPER).bold().centre().wrap());
        true
    }
}

/// What letting go would do, and whether it would be refused.
pub fn describe(lift: &Lift, draft: &Draft) -> (String, bool) {
    let shaft = draft.shaft();
    let quote = lift.quote(&draft.command());
    let trip = text::tenths(quote.round_trip_ms.unwrap_or(0));
    let lo = shaft.lo;
    let hi = shaft.hi;
    let pieces = quote.cost.abs();
    let text = match (quote.refusal, draft.stroke) {
        (Some(Refusal::TooShort), _) => tr!("lift.draft.begun", floor = lo),
        (Some(refusal), _) => return (text::refusal(refusal), true),
        (_, Stroke::Paint { .. }) => {
            tr!("lift.draft.stops", stops = shaft.stops.len(), trip = trip)
        }
        _ if quote.cost < 0 => {
            tr!("lift.draft.refund", lo = lo, hi = hi, pieces = pieces, trip = trip)
        }
        _ => tr!("lift.draft.cost", lo = lo, hi = hi, pieces = pieces, trip = trip),
    };
    match draft.held_back {
        Some(refusal) => (format!("{lo}–{hi} · {}", text::refusal(refusal)), false),
        None => (text, false),
    }
}
