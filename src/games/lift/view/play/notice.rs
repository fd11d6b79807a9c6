//! The line at the top of the view, which tells what a drag would do or answers an edit.

use super::Play;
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

pub struct Notice {
    text: String,
    is_refusal: bool,
    left_seconds: f32,
}

impl Play {
    pub(super) fn tell(&mut self, text: String) {
        let left_seconds = LINE_SECONDS * text.lines().count() as f32;
        self.notice = Some(Notice { text, is_refusal: false, left_seconds });
    }

    pub(super) fn refuse(&mut self, ui: &mut Ui, text: String) {
        ui.play(cues::REFUSE);
        self.notice = Some(Notice { text, is_refusal: true, left_seconds: LINE_SECONDS });
    }

    /// Whether the line of a drag would hide the end that is being dragged.
    pub(super) fn crowds_tip(&self, world: &World, view: Rect) -> bool {
        let tip = |draft: Draft| world.lens.stop(&draft.shaft(), draft.tip);
        self.controls.draft.is_some_and(|draft| tip(draft).y < view.y + TIP_CLEARANCE)
    }

    pub(super) fn draw_notice(&mut self, ui: &mut Ui, world: &World, view: Rect) {
        if let Some(draft) = &self.controls.draft {
            self.notice = None;
            let (text, refused) = describe(world.lift, draft);
            let y = match (self.crowds_tip(world, view), ui.is_portrait()) {
                (false, _) => view.y,
                // In the score's place, since a thumb covers what lies under the tip.
                (true, true) => ui.safe.y + 6.0,
                (true, false) => view.y + 2.0 * TIP_CLEARANCE,
            };
            return pill(ui, Rect { y, ..view }, &text, refused);
        }
        let Some(notice) = &mut self.notice else {
            self.displaced_news(world.lift).inspect(|news| pill(ui, view, news, false));
            return;
        };
        notice.left_seconds -= ui.dt;
        ui.faded(notice.left_seconds * 4.0, |ui| pill(ui, view, &notice.text, notice.is_refusal));
        ui.keep_awake();
        self.notice.take_if(|notice| notice.left_seconds <= 0.0);
    }
}

/// What letting go would do, and whether it would be refused.
fn describe(lift: &Lift, draft: &Draft) -> (String, bool) {
    let (shaft, quote) = (draft.shaft(), lift.quote(&draft.command()));
    let trip = text::tenths(quote.round_trip_ms.unwrap_or(0));
    let (lo, hi, pieces) = (shaft.lo, shaft.hi, quote.cost.abs());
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
