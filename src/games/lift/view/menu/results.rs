//! The account of a finished run: its poster, the cause, the plot and the total.

use super::gallery::Gallery;
use super::{plot, poster};
use crate::engine::Run;
use crate::games::lift::sim::Lift;
use crate::games::lift::view::play::widgets::{self, KeyFace};
use crate::games::lift::view::style::{DANGER, INK, PAPER};
use crate::games::lift::view::text;
use crate::games::lift::view::world::Animation;
use crate::kit::Host;
use crate::ui::{Color, Icon, Rect, Text, Ui, tr};

#[derive(Default)]
pub struct Results {
    animation: Option<Animation>,
    gallery: Gallery,
}

impl Results {
    /// `standing` is a daily run's place on its board, in words.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        run: &Run<Lift>,
        standing: Option<String>,
        host: &mut Host,
    ) {
        let lift = run.game();
        let animation = self.animation.get_or_insert_with(|| Animation::still(lift));
        ui.gradient(ui.screen, Color::hex(0x1b2340), Color::hex(0x3b3f66));
        widgets::card(ui, area);
        let mut inside = area.inset(8.0);
        self.gallery.buttons(ui, run, host, inside.cut_bottom(46.0));
        inside.cut_bottom(8.0);
        if let Some(standing) = standing {
            let mut banner = inside.cut_top(34.0).cut_top(28.0);
            ui.round_rect(banner, 8.0, INK);
            ui.icon(Icon::Trophy, banner.cut_left(30.0).centre(), 15.0, PAPER);
            ui.text(&standing, banner, Text::new(15.0, PAPER).bold());
        }
        let side = (inside.w * 0.5).min(300.0);
        let account = inside.cut_right(side).cut_right(side - 10.0);
        if widgets::key(ui, "lift.poster", &tr!("lift.poster"), inside, KeyFace::Bare).0 {
            self.gallery.open(lift);
        }
        poster::picture(ui, lift, animation, inside);
        ui.round_off(inside, 8.0, PAPER);
        tell_the_story(ui, lift, account);
        self.gallery.show(ui, run, host);
    }
}

fn tell_the_story(ui: &mut Ui, lift: &Lift, mut rect: Rect) {
    let roomy = rect.w > 240.0;
    let (size, line) = if roomy { (17.0, 28.0) } else { (13.0, 19.0) };
    let mut tally = rect.cut_bottom(3.0 * line + 4.0);
    let delivered = u64::from(lift.delivered());
    let bonus = lift.bonus();
    let rows = [
        ("lift.results.score", delivered.to_string(), Text::new(size + 1.0, INK).bold()),
        ("lift.results.bonus", format!("+{bonus}"), Text::new(size, ui.theme.muted)),
        ("lift.results.total", (delivered + bonus).to_string(), Text::new(size, INK)),
    ];
    for (name, figure, style) in rows {
        if name == "lift.results.total" {
            ui.rect(tally.cut_top(4.0).at_most(tally.w, 1.0), INK.alpha(0.25));
        }
        let mut row = tally.cut_top(line);
        let width = ui.measure(&figure, f32::MAX, style.bold()).x + 2.0;
        ui.text(&figure, row.cut_right(width), style.bold().right());
        ui.text(&tr!(name), row, style);
    }
    rect.cut_bottom(6.0);
    let Some(loss) = lift.loss else { return summary(ui, lift, rect, size, line) };
    let heading = Text::new(size + 3.0, DANGER.darken(0.1)).bold();
    ui.text(&text::place(lift, loss.place), rect.cut_top(line + 4.0), heading);
    let crowd =
        tr!("lift.results.crowd", waiting = loss.waiting, limit = lift.queue_limit(loss.place));
    let story = format!("{crowd}\n{}", text::cause(lift, loss));
    let style = Text::new(size + 1.0, INK).wrap().top();
    let height = ui.measure(&story, rect.w, style).y.min(rect.h - 62.0);
    ui.text(&story, rect.cut_top(height + 6.0), style);
    if roomy && rect.h > 260.0 {
        rect.cut_top(14.0);
        summary(ui, lift, rect, size, line);
    } else {
        plot::waiting_times(ui, lift, rect);
    }
}

/// The run's name and height, over its plot.
fn summary(ui: &mut Ui, lift: &Lift, mut rect: Rect, size: f32, line: f32) {
    let facts = tr!("lift.poster.caption", week = lift.week(), floors = lift.building.tallest());
    ui.text(&text::run_name(lift), rect.cut_top(30.0), Text::new(size + 3.0, INK).bold().wrap());
    ui.text(&facts, rect.cut_top(line), Text::new(size, ui.theme.muted));
    rect.cut_top(14.0);
    plot::waiting_times(ui, lift, rect.cut_top(rect.w * 1.4));
}
