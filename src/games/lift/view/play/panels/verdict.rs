//! The end of a puzzle's try, told under the building so that its layout stays in sight.

use super::news;
use crate::engine::Setup;
use crate::games::lift::packs;
use crate::games::lift::sim::{Catalogue, LAYOUT, Lift};
use crate::games::lift::view::style::LAMP;
use crate::games::lift::view::text;
use crate::kit::{Host, Request};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

pub const HEIGHT: f32 = 112.0;

/// The same puzzle, with what was built still standing.
pub fn retry(lift: &Lift, setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    let lines: Vec<_> = lift.layout.commands().iter().map(ToString::to_string).collect();
    setup.options.remove(LAYOUT);
    if lines.is_empty() { setup } else { setup.with(LAYOUT, lines.join(";")) }
}

pub fn next_puzzle(lift: &Lift) -> Option<Setup> {
    let id = lift.puzzle.as_ref()?.id.as_ref()?;
    let catalogue = Catalogue::current();
    let next = catalogue.puzzles().iter().skip_while(|puzzle| puzzle.id != *id).nth(1)?;
    Some(packs::with_its_pack(Setup::default().with("puzzle", &next.id)))
}

/// How the try went, in a line.
pub fn account(lift: &Lift) -> String {
    let goal = lift.puzzle.as_ref().map_or(0, |puzzle| puzzle.wait_to_beat_tenths);
    let [wait, goal] =
        [lift.mean_wait_tenths(), goal].map(|it| text::tenths(it.saturating_mul(100)));
    news::stranding(lift).unwrap_or_else(|| tr!("lift.puzzle.account", wait = wait, goal = goal))
}

pub fn show(ui: &mut Ui, lift: &Lift, setup: &Setup, host: &mut Host, rect: Rect) {
    let mut body = rect.inset_xy(8.0, 6.0);
    let mut row = body.cut_bottom(46.0);
    let is_solved = lift.is_solved();
    let color = if is_solved { LAMP } else { ui.theme.danger };
    let mut heading = body.cut_top(30.0);
    let corner = Rect { y: rect.y, h: 36.0, ..heading.cut_right(48.0) };
    ui.text(&text::puzzle_verdict(lift), heading, Text::new(19.0, color).bold());
    let share = Button::icon_only(Icon::Share, tr!("share.title")).quiet();
    if is_solved && ui.button("lift.puzzle.share", corner, share) {
        host.ask(Request::ShareResult);
    }
    ui.text(&account(lift), body, Text::new(14.0, ui.theme.ink).top());

    let list = Button::icon_only(Icon::Grid, tr!("lift.puzzles"));
    if ui.button("lift.puzzle.list", row.cut_left(48.0), list) {
        host.ask(Request::Leave);
    }
    row.cut_left(6.0);
    let again = Button::new(tr!(if is_solved { "lift.puzzle.improve" } else { "try_again" }));
    let next = next_puzzle(lift).filter(|_| is_solved);
    let (rect, again) = match next {
        Some(_) => (row.column(0, 2, 6.0), again),
        None => (row, again.icon(Icon::Retry).primary()),
    };
    if ui.button("lift.puzzle.retry", rect, again) {
        host.ask(Request::Start(retry(lift, setup)));
    }
    let button = Button::new(tr!("lift.puzzle.next")).icon(Icon::Forward).primary();
    if let Some(next) = next
        && ui.button("lift.puzzle.next", row.column(1, 2, 6.0), button)
    {
        host.ask(Request::Start(next));
    }
}
