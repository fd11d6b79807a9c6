//! The top of the play screen, written on the sky: the menu, the week, the total and its stars.

use crate::engine::Game;
use crate::games::lift::profile::stars_of;
use crate::games::lift::sim::{Lift, Puzzle, WEEK_TICKS};
use crate::games::lift::view::play::widgets::{self, KeyFace, cut_near};
use crate::games::lift::view::style::{DANGER, ink_on};
use crate::games::lift::view::text;
use crate::games::lift::view::world::World;
use crate::games::lift::view::world::signs::{self, Sign};
use crate::ui::{Color, Icon, Rect, Text, Ui, tr};

pub fn ink(world: &World) -> Color {
    ink_on(world.scenery().sky_at(world.animation.light)[0])
}

/// In a close view the building passes behind the figures.
pub fn draw_backing(ui: &mut Ui, world: &World, row: Rect, strength: f32) {
    let [sky, _] = world.scenery().sky_at(world.animation.light);
    let across = if ui.is_portrait() { ui.screen } else { row.inset(-8.0) };
    let mut strip = Rect { y: 0.0, h: row.bottom() + 8.0, ..across };
    ui.gradient(strip.cut_bottom(8.0), sky.alpha(strength), sky.alpha(0.0));
    ui.rect(strip, sky.alpha(strength));
}

/// Gives whether it was tapped.
pub fn menu_key(ui: &mut Ui, rect: Rect, ink: Color) -> bool {
    let (tapped, _) = widgets::key(ui, "lift.menu", &tr!("menu"), rect, KeyFace::Bare);
    Sign::Menu.draw(ui, rect.centre(), 19.0, ink);
    tapped
}

pub fn figures(
    ui: &mut Ui,
    lift: &Lift,
    is_practice: bool,
    clock_stands: bool,
    mut row: Rect,
    ink: Color,
) {
    cut_near(ui, &mut row, 6.0);
    if let Some(puzzle) = &lift.puzzle {
        return wait_to_beat(ui, lift, puzzle, row, ink);
    }
    let total = lift.total().to_string();
    let style = Text::new(22.0, ink).bold().centre();
    let width = ui.measure(&"0".repeat(total.len().max(3)), f32::MAX, style).x + 4.0;
    let mut tally = cut_near(ui, &mut row, width).inset_xy(0.0, 2.0);
    if let Some(earned) = stars_of(lift).filter(|_| !is_practice) {
        let stars = tally.cut_bottom(13.0).at_most(39.0, 13.0);
        for index in 0..3 {
            let centre = stars.column(index.into(), 3, 0.0).centre();
            signs::star(ui, centre, 12.0, index < earned, ink.alpha(0.25));
        }
    }
    ui.text(&total, tally, style);
    if lift.lesson.is_none() {
        cut_near(ui, &mut row, 12.0);
        week(ui, lift, row, clock_stands, ink);
    }
}

fn week(ui: &mut Ui, lift: &Lift, mut row: Rect, stopped: bool, ink: Color) {
    let text = tr!("lift.week", week = lift.week());
    let style = Text::new(15.0, ink).bold();
    let width = ui.measure(&text, f32::MAX, style).x + 28.0;
    let mut card = cut_near(ui, &mut row, width);
    let dial = card.cut_left(26.0).at(0.42, 0.5);
    let share = (lift.tick() % WEEK_TICKS) as f32 / WEEK_TICKS as f32;
    ui.ring(dial, 9.0, 3.0, ink.alpha(0.25));
    ui.arc(dial, 9.0, 0.0..share, 3.0, ink);
    if stopped {
        ui.icon(Icon::Pause, dial, 8.0, ink);
    }
    ui.text(&text, card, style);
}

fn wait_to_beat(ui: &mut Ui, lift: &Lift, puzzle: &Puzzle, mut row: Rect, ink: Color) {
    let mut figures = cut_near(ui, &mut row, 132.0).inset_xy(0.0, 3.0);
    let aligned = |style: Text| if ui.prefs.left_handed { style } else { style.right() };
    let mean = lift.mean_wait_tenths();
    let [large, small] = [15.0, 13.0].map(|size| aligned(Text::new(size, ink).bold()));
    let goal = tr!("lift.puzzle.goal", wait = text::tenths(puzzle.wait_to_beat_tenths * 100));
    ui.text(&goal, figures.cut_top(20.0), large);
    if lift.tick() > 0 && !lift.is_over() {
        let so_far = tr!("lift.puzzle.so_far", wait = text::tenths(mean.saturating_mul(100)));
        let taken = ui.text(&so_far, figures, small);
        if mean > puzzle.wait_to_beat_tenths {
            ui.rect(Rect { y: taken.bottom(), h: 2.0, ..taken }, DANGER);
        }
    }
    let name = text::shortened(ui, &text::run_name(lift), 2.0 * row.w - 20.0);
    ui.text(&name, row.inset_xy(2.0, 3.0), Text::new(15.0, ink).bold().wrap());
}
