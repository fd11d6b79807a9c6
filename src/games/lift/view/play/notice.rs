//! The line at the top of the view, which tells what a drag would do or answers an edit.

use crate::audio::cues;
use crate::games::lift::controls::{Draft, Stroke};
use crate::games::lift::sim::{Lift, Refusal};
use crate::games::lift::view::style::{DANGER, INK, PAPER};
use crate::games::lift::view::text;
use crate::games::lift::view::world::World;
use crate::ui::{Color, Rect, Text, Ui, tr};

/// A notice stays this long for each of its lines.
const LINE_SECONDS: f32 = 2.8;
/// The line moves away when a drag comes this near the top of the view.
const TIP_CLEARANCE: f32 = 76.0;

struct Message {
    text: String,
    is_refusal: bool,
    left_seconds: f32,
}

#[derive(Default)]
pub struct Notice {
    message: Option<Message>,
}

impl Notice {
    pub fn tell(&mut self, text: String) {
        let left_seconds = LINE_SECONDS * text.lines().count() as f32;
        self.message = Some(Message { text, is_refusal: false, left_seconds });
    }

    pub fn refuse(&mut self, ui: &mut Ui, text: String) {
        ui.play(cues::REFUSE);
        self.message = Some(Message { text, is_refusal: true, left_seconds: LINE_SECONDS });
    }

    pub fn clear(&mut self) {
        self.message = None;
    }

    pub fn is_showing(&self) -> bool {
        self.message.is_some()
    }

    /// A drag takes the line over, and ends any message.
    pub fn show_draft(&mut self, ui: &mut Ui, world: &World, draft: &Draft, view: Rect) {
        self.clear();
        let (text, refused) = describe(world.lift, draft);
        let y = match (crowds_tip(world, draft, view), ui.is_portrait()) {
            (false, _) => view.y,
            // In the score's place, since a thumb covers what lies under the tip.
            (true, true) => ui.safe.y + 6.0,
            (true, false) => view.y + 2.0 * TIP_CLEARANCE,
        };
        pill(ui, Rect { y, ..view }, &text, refused);
    }

    /// With no message, the line shows `news`.
    pub fn show(&mut self, ui: &mut Ui, view: Rect, news: Option<String>) {
        if let Some(message) = &mut self.message {
            message.left_seconds -= ui.dt;
            ui.faded(message.left_seconds * 4.0, |ui| {
                pill(ui, view, &message.text, message.is_refusal)
            });
            ui.keep_awake();
            self.message.take_if(|message| message.left_seconds <= 0.0);
        } else if let Some(news) = news {
            pill(ui, view, &news, false);
        }
    }
}

/// Whether the line of a drag would hide the end that is being dragged.
pub fn crowds_tip(world: &World, draft: &Draft, view: Rect) -> bool {
    world.lens.stop(&draft.shaft(), draft.tip).y < view.y + TIP_CLEARANCE
}

/// What letting go would do, and whether it would be refused.
fn describe(lift: &Lift, draft: &Draft) -> (String, bool) {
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
        Some(refusal) => (format!("{text}\n{}", text::refusal(refusal)), false),
        None => (text, false),
    }
}

fn pill(ui: &mut Ui, view: Rect, text: &str, is_refusal: bool) {
    let style = Text::new(14.0, PAPER).bold().centre().wrap();
    let size = ui.measure(text, view.w - 40.0, style);
    let rect =
        Rect::new(view.centre().x - size.x / 2.0 - 12.0, view.y, size.x + 24.0, size.y + 14.0);
    ui.shadow(rect.offset(0.0, 2.0), 14.0, 8.0, Color::BLACK.alpha(0.2));
    ui.round_rect(rect, 15.0, if is_refusal { DANGER.darken(0.1) } else { INK });
    ui.text(text, rect.inset_xy(11.0, 4.0), style);
}
