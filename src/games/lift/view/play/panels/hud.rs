//! The top of the play screen: the menu, the week and the score.

use crate::games::lift::sim::{Lift, WEEK_TICKS};
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::play::widgets::{KeyFace, cut_far};
use crate::games::lift::view::style::{INK, PAPER};
use crate::games::lift::view::world::signs::Sign;
use crate::kit::{Host, Request};
use crate::ui::{Icon, Rect, Text, Ui, tr};

/// Without a host there is no menu, as in a replay.
pub fn show(ui: &mut Ui, lift: &Lift, clock_stands: bool, mut row: Rect, host: Option<&mut Host>) {
    if let Some(host) = host {
        let rect = cut_far(ui, &mut row, 48.0);
        cut_far(ui, &mut row, 6.0);
        widgets::card(ui, rect);
        let (tapped, ink) = widgets::key(ui, "lift.menu", &tr!("menu"), rect, KeyFace::Bare);
        Sign::Menu.draw(ui, rect.centre(), 19.0, ink);
        if tapped {
            host.ask(Request::Pause);
        }
    }
    let score = lift.delivered().to_string();
    let style = Text::new(21.0, INK).bold();
    let width = ui.measure(&"0".repeat(score.len()), f32::MAX, style).x + 50.0;
    let mut tally = widgets::cut_near(ui, &mut row, width);
    widgets::solid_card(ui, "lift.score", tally);
    Sign::Rider.draw(ui, tally.cut_left(36.0).at(0.6, 0.48), 17.0, ui.theme.accent);
    ui.text(&score, tally, style);
    if lift.lesson.is_none() {
        widgets::cut_near(ui, &mut row, 6.0);
        week(ui, lift, row, clock_stands);
    }
}

fn week(ui: &mut Ui, lift: &Lift, mut row: Rect, stopped: bool) {
    let text = tr!("lift.week", week = lift.week());
    let style = Text::new(16.0, INK).bold();
    let width = ui.measure(&text, f32::MAX, style).x + 58.0;
    let mut card = cut_far(ui, &mut row, width);
    widgets::solid_card(ui, "lift.week", card);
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
