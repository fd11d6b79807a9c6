//! The account of a lost run: its poster, the cause, the plot and the total.

use super::timelapse::Timelapse;
use super::{plot, poster};
use crate::engine::Run;
use crate::games::lift::sim::Lift;
use crate::games::lift::view::chrome::{self, Face};
use crate::games::lift::view::palette::{DANGER, INK, PAPER};
use crate::games::lift::view::words;
use crate::games::lift::view::world::Life;
use crate::games::{Host, Request, replay_problem};
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, tr};

#[derive(Default)]
enum Gallery {
    #[default]
    Closed,
    Poster,
    Timelapse(Box<Timelapse>),
}

#[derive(Default)]
pub struct Report {
    life: Option<Life>,
    gallery: Gallery,
}

impl Report {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, run: &Run<Lift>, host: &mut Host) {
        let lift = run.game();
        let life = self.life.take().unwrap_or_else(|| Life::still(lift));
        ui.gradient(ui.screen, Color::hex(0x1b2340), Color::hex(0x3b3f66));
        chrome::card(ui, area);
        let mut inside = area.inset(8.0);
        self.actions(ui, run, host, inside.cut_bottom(46.0));
        inside.cut_bottom(8.0);
        let side = (inside.w * 0.5).min(300.0);
        let account = inside.cut_right(side).cut_right(side - 10.0);
        if chrome::key(ui, "lift.poster", &tr!("lift.poster"), inside, Face::Bare).0 {
            self.gallery = Gallery::Poster;
        }
        poster::picture(ui, lift, &life, inside);
        ui.round_off(inside, 8.0, PAPER);
        if run.setup().daily.is_some() {
            let style = Text::new(13.0, PAPER).bold().right().top().edged(INK);
            ui.text_at(&tr!("lift.daily"), inside.inset(6.0).at(1.0, 0.0), style);
        }
        tell_the_story(ui, lift, account);
        if !matches!(self.gallery, Gallery::Closed) {
            self.show_gallery(ui, run, &life, host);
        }
        self.life = Some(life);
    }

    fn actions(&mut self, ui: &mut Ui, run: &Run<Lift>, host: &mut Host, row: Rect) {
        let save = Button::new(tr!("lift.poster.save")).icon(Icon::Download);
        if ui.button("lift.poster.save", row.column(0, 2, 8.0), save) {
            poster::export(ui, run.game(), host);
        }
        let restarts = matches!(self.gallery, Gallery::Timelapse(_));
        let lapse = Button::new(tr!("lift.timelapse")).icon(if restarts {
            Icon::Retry
        } else {
            Icon::Fast
        });
        if ui.button("lift.timelapse", row.column(1, 2, 8.0), lapse) {
            match Timelapse::of(run) {
                Ok(timelapse) => self.gallery = Gallery::Timelapse(Box::new(timelapse)),
                Err(error) => host.ask(Request::Alert(replay_problem(&error))),
            }
        }
    }

    /// The poster alone on the screen, still or moving.
    fn show_gallery(&mut self, ui: &mut Ui, run: &Run<Lift>, life: &Life, host: &mut Host) {
        ui.begin_modal();
        ui.rect(ui.screen, Color::hex(0x1b2340));
        let mut page = ui.safe.inset(8.0);
        let mut row = match ui.is_portrait() {
            true => page.cut_bottom(56.0).cut_bottom(48.0).at_most(460.0, 48.0),
            false => page.cut_right(300.0).cut_bottom(48.0).cut_right(292.0),
        };
        let sheet = page.at_most(page.h * 0.9, page.h);
        if let Gallery::Timelapse(timelapse) = &mut self.gallery {
            let done = timelapse.advance(ui.dt);
            poster::framed(ui, &timelapse.lift, &timelapse.life, sheet, false);
            ui.rect(
                Rect { y: sheet.bottom() - 5.0, w: sheet.w * done, h: 5.0, ..sheet },
                ui.theme.accent,
            );
            if done < 1.0 {
                ui.animate();
            }
        } else {
            poster::framed(ui, run.game(), life, sheet, false);
        }
        let close = Button::icon_only(Icon::Close, tr!("close")).primary();
        let closed = ui.button("lift.gallery.close", row.cut_right(48.0), close);
        row.cut_right(8.0);
        self.actions(ui, run, host, row);
        if closed || ui.back() {
            self.gallery = Gallery::Closed;
            ui.animate();
        }
    }
}

fn tell_the_story(ui: &mut Ui, lift: &Lift, mut rect: Rect) {
    let roomy = rect.w > 240.0;
    let (size, line) = if roomy { (17.0, 28.0) } else { (13.0, 19.0) };
    let mut tally = rect.cut_bottom(3.0 * line + 4.0);
    let (delivered, bonus) = (u64::from(lift.delivered()), lift.bonus());
    let rows = [
        ("results.score", delivered.to_string(), Text::new(size + 1.0, INK).bold()),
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
    let Some(loss) = lift.loss else { return plot::waiting_times(ui, lift, rect) };
    let heading = Text::new(size + 3.0, DANGER.darken(0.1)).bold();
    ui.text(&words::place(lift, loss.place), rect.cut_top(line + 4.0), heading);
    let crowd =
        tr!("lift.results.crowd", waiting = loss.waiting, limit = lift.queue_limit(loss.place));
    let (story, style) =
        (format!("{crowd}\n{}", words::cause(lift, loss)), Text::new(size + 1.0, INK).wrap().top());
    let height = ui.measure(&story, rect.w, style).y.min(rect.h - 62.0);
    ui.text(&story, rect.cut_top(height + 6.0), style);
    if roomy && rect.h > 260.0 {
        let floors = lift.building.height(0).max(lift.building.height(1));
        let facts = tr!("lift.poster.caption", week = lift.week(), floors = floors);
        rect.cut_top(14.0);
        ui.text(&words::run_name(lift), rect.cut_top(line), Text::new(size + 3.0, INK).bold());
        ui.text(&facts, rect.cut_top(line), Text::new(size, ui.theme.muted));
        rect.cut_top(14.0);
    }
    plot::waiting_times(ui, lift, rect);
}
