//! The top of the play screen: the menu, the week, the score, and the line that answers an edit.

use super::Play;
use crate::games::lift::controls::{Draft, Stroke};
use crate::games::lift::sim::{Lift, Refusal, WEEK_TICKS};
use crate::games::lift::view::chrome::{self, Face, cut_far};
use crate::games::lift::view::palette::{DANGER, INK, PAPER};
use crate::games::lift::view::signs::Sign;
use crate::games::lift::view::words;
use crate::games::{Host, Request};
use crate::ui::{Color, Icon, Rect, Text, Ui, tr};

impl Play {
    /// Without a host there is no menu, as in a replay.
    pub(super) fn hud(&self, ui: &mut Ui, lift: &Lift, mut row: Rect, host: Option<&mut Host>) {
        if let Some(host) = host {
            let rect = cut_far(ui, &mut row, 48.0);
            cut_far(ui, &mut row, 6.0);
            chrome::card(ui, rect);
            let (tapped, ink) = chrome::key(ui, "lift.menu", &tr!("menu"), rect, Face::Bare);
            Sign::Menu.draw(ui, rect.centre(), 19.0, ink);
            if tapped {
                host.ask(Request::Pause);
            }
        }
        let (score, style) = (lift.delivered().to_string(), Text::new(21.0, INK).bold());
        let width = ui.measure(&"0".repeat(score.len()), f32::MAX, style).x + 50.0;
        let mut tally = chrome::cut_near(ui, &mut row, width);
        chrome::solid_card(ui, "lift.score", tally);
        Sign::Rider.draw(ui, tally.cut_left(36.0).at(0.6, 0.48), 17.0, ui.theme.accent);
        ui.text(&score, tally, style);
        if lift.lesson.is_none() {
            chrome::cut_near(ui, &mut row, 6.0);
            week(ui, lift, row, self.shown_speed() == 0);
        }
    }

    pub(super) fn draw_notice(&mut self, ui: &mut Ui, lift: &Lift, view: Rect) {
        if let Some(draft) = &self.controls.draft {
            self.notice = None;
            let (text, refused) = describe(lift, draft);
            return pill(ui, view, &text, refused);
        }
        let Some(notice) = &mut self.notice else { return };
        notice.left_seconds -= ui.dt;
        ui.faded(notice.left_seconds * 4.0, |ui| pill(ui, view, &notice.text, notice.is_refusal));
        ui.keep_awake();
        self.notice.take_if(|notice| notice.left_seconds <= 0.0);
    }
}

fn week(ui: &mut Ui, lift: &Lift, mut row: Rect, stopped: bool) {
    let (text, style) = (tr!("lift.week", week = lift.week()), Text::new(16.0, INK).bold());
    let width = ui.measure(&text, f32::MAX, style).x + 58.0;
    let mut card = cut_far(ui, &mut row, width);
    chrome::solid_card(ui, "lift.week", card);
    let dial = card.cut_left(44.0).at(0.55, 0.5);
    let share = (lift.tick() % WEEK_TICKS) as f32 / WEEK_TICKS as f32;
    ui.circle(dial, 13.0, ui.theme.raised);
    ui.arc(dial, 6.5, 0.0..share, 13.0, ui.theme.accent);
    ui.ring(dial, 13.0, 2.0, ui.theme.accent);
    if stopped {
        ui.circle(dial, 9.0, PAPER);
        ui.icon(Icon::Pause, dial, 10.0, INK);
    }
    ui.text(&text, card, style);
}

/// What letting go would do, and whether it would be refused.
fn describe(lift: &Lift, draft: &Draft) -> (String, bool) {
    let (shaft, quote) = (draft.shaft(), lift.quote(&draft.command()));
    let trip = words::tenths(quote.round_trip_ms.unwrap_or(0));
    let (lo, hi, pieces) = (shaft.lo, shaft.hi, quote.cost.abs());
    let text = match (quote.refusal, draft.stroke) {
        (Some(Refusal::TooShort), _) => tr!("lift.draft.begun", floor = lo),
        (Some(refusal), _) => return (words::refusal(refusal), true),
        (_, Stroke::Paint { .. }) => {
            tr!("lift.draft.stops", stops = shaft.stops.len(), trip = trip)
        }
        _ if quote.cost < 0 => {
            tr!("lift.draft.refund", lo = lo, hi = hi, pieces = pieces, trip = trip)
        }
        _ => tr!("lift.draft.cost", lo = lo, hi = hi, pieces = pieces, trip = trip),
    };
    match draft.held_back {
        Some(refusal) => (format!("{text}\n{}", words::refusal(refusal)), false),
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
