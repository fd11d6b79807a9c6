//! The title screen: a site to choose, with its building at work behind, and the ways to play.

use super::daily::DailySheet;
use super::help;
use super::leaderboard::Leaderboard;
use super::showcase::Showcase;
use crate::engine::Game;
use crate::engine::{Day, Record, Run, Setup};
use crate::games::lift::sim::{Catalogue, Lift, ListedSite, Mode};
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::style::{INK, LAMP, PAPER};
use crate::games::lift::view::{Host, text};
use crate::kit::{Next, Request, Screens};
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, tr, vec2};

const PANEL_HEIGHT: f32 = 260.0;
const MODES: [Mode; 2] = [Mode::Classic, Mode::Endless];

enum Sheet {
    Daily(Box<DailySheet>),
    Help,
}

#[derive(Default)]
pub struct Title {
    /// `None` until the player turns the page: the last one played is shown.
    site_id: Option<String>,
    /// Of [`MODES`].
    mode: usize,
    sheets: Screens<Sheet>,
    /// Kept, so that a day's par is worked out once.
    leaderboard: Option<Leaderboard>,
}

impl Title {
    pub fn close_sheets(&mut self) {
        self.sheets.close_all();
    }

    pub fn leaderboard(&mut self, day: Day) -> &mut Leaderboard {
        Leaderboard::of_day(&mut self.leaderboard, day)
    }

    /// Where a finished daily run stands on its day's board. The title then opens on that board.
    pub fn daily_standing(&mut self, ui: &mut Ui, run: &Run<Lift>, host: &Host) -> Option<String> {
        let day = run.setup().daily?;
        if self.sheets.top().is_none() {
            self.sheets.open(Sheet::Daily(Box::default()));
        }
        let board = self.leaderboard(day);
        if !board.advance() {
            ui.animate();
        }
        Some(board.standing(run.game().score(), host))
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, showcase: &mut Showcase) {
        let catalogue = Catalogue::current();
        let wanted = self.site_id.as_deref().or(host.profile.last_site());
        let site = wanted.and_then(|id| catalogue.get(id)).unwrap_or(catalogue.standard());
        let mut page = ui.safe.inset(8.0).at_most(1_180.0, f32::MAX);
        let heading;
        let panel;
        if ui.is_portrait() {
            heading = page.cut_top(48.0);
            panel = page.cut_bottom(PANEL_HEIGHT).at_most(460.0, PANEL_HEIGHT);
            page.cut_bottom(14.0);
        } else {
            let width = (page.w * 0.5).min(400.0);
            let tall = page.h > 480.0;
            let name_height = if tall { 110.0 } else { 56.0 };
            let mut column =
                widgets::cut_near(ui, &mut page, width).at_most(width, PANEL_HEIGHT + name_height);
            panel = column.cut_bottom(PANEL_HEIGHT);
            heading = column.cut_top(name_height - 8.0);
            page.cut_bottom(page.h * 0.06);
            widgets::cut_far(ui, &mut page, 40.0);
        }
        showcase.backdrop(ui, &site.id, page.inset_xy(22.0, 0.0));
        self.corners(ui, host);
        name(ui, if ui.is_portrait() { heading.inset_xy(54.0, 0.0) } else { heading });
        widgets::card(ui, panel);
        let mut inside = panel.inset(10.0);
        self.site_picker(ui, host, catalogue.sites(), &site.id, inside.cut_top(76.0));
        let modes = [tr!("lift.classic"), tr!("lift.endless")];
        let picked =
            ui.segments("lift.mode", inside.cut_top(52.0).cut_top(44.0), &modes, self.mode);
        self.mode = picked.unwrap_or(self.mode);
        self.other_ways(ui, host, inside.cut_top(48.0));
        self.play_row(ui, host, site, inside.cut_bottom(56.0));
        self.show_sheets(ui, host);
    }

    fn show_sheets(&mut self, ui: &mut Ui, host: &mut Host) {
        if let Some(sheet) = DailySheet::for_new_code(host) {
            self.sheets.close_all();
            self.sheets.open(Sheet::Daily(Box::new(sheet)));
        }
        self.sheets.show_top(ui, |ui, sheet| {
            Next::close_if(match sheet {
                Sheet::Daily(daily) => {
                    let board = Leaderboard::of_day(&mut self.leaderboard, host.today());
                    daily.show(ui, host, board)
                }
                Sheet::Help => help::sheet(ui),
            })
        });
    }

    fn corners(&mut self, ui: &mut Ui, host: &mut Host) {
        let mut row = ui.safe.inset(8.0).cut_top(48.0);
        let back = row.cut_left(48.0);
        let under_back = if host.stands_alone { back } else { back.offset(0.0, 54.0) };
        let settings = if ui.is_portrait() { row.cut_right(48.0) } else { under_back };
        let keys = [
            ("lift.back", back, Icon::Back, tr!("back"), Request::Leave),
            ("lift.settings", settings, Icon::Gear, tr!("settings.title"), Request::OpenSettings),
        ];
        let wide_left = ui.prefs.left_handed && !ui.is_portrait();
        for (id, rect, icon, label, request) in keys {
            if host.stands_alone && matches!(request, Request::Leave) {
                continue;
            }
            let rect = rect.offset(if wide_left { ui.safe.w - 64.0 } else { 0.0 }, 0.0);
            widgets::card(ui, rect);
            if widgets::icon_key(ui, id, &label, rect, icon, INK) {
                host.ask(request);
            }
        }
    }

    fn site_picker(
        &mut self,
        ui: &mut Ui,
        host: &Host,
        sites: &[ListedSite],
        id: &str,
        mut rect: Rect,
    ) {
        let site = sites.iter().position(|site| site.id == id).unwrap_or(0);
        rect.cut_bottom(4.0);
        let turns = [
            (
                "lift.site.previous",
                tr!("lift.previous_site"),
                rect.cut_left(40.0),
                Icon::Back,
                sites.len() - 1,
            ),
            ("lift.site.next", tr!("lift.next_site"), rect.cut_right(40.0), Icon::Forward, 1),
        ];
        for (id, label, key, icon, turn) in turns {
            if widgets::icon_key(ui, id, &label, key, icon, INK) {
                self.site_id = Some(sites[(site + turn) % sites.len()].id.clone());
            }
        }

        let best = host.best(id).map(|score| format!("  {}", tr!("results.best", score = score)));
        let best = best.unwrap_or_default();
        let room = rect.w - ui.measure(&best, f32::MAX, Text::new(12.0, INK).bold()).x;
        let name = text::shortened(ui, &text::site(id), room);
        let pieces = [(name, INK), (best, ui.theme.muted)];
        ui.rich_text(&pieces, rect.cut_top(26.0), Text::new(19.0, INK).bold().centre());
        let dots = rect.cut_bottom(8.0).at_most(12.0 * sites.len() as f32, 8.0);
        for index in 0..sites.len() {
            let (radius, ink) = if index == site { (3.6, INK) } else { (2.2, INK.alpha(0.3)) };
            ui.circle(dots.column(index, sites.len(), 0.0).centre(), radius, ink);
        }
        let about = match MODES[self.mode] {
            Mode::Endless => tr!("lift.endless.about"),
            _ => text::about_site(id),
        };
        ui.text(&about, rect, Text::new(13.0, ui.theme.muted).centre().wrap());
    }

    fn other_ways(&mut self, ui: &mut Ui, host: &mut Host, mut row: Rect) {
        let help = Button::icon_only(Icon::Help, tr!("lift.help"));
        if ui.button("lift.help", row.cut_right(48.0), help) {
            self.sheets.open(Sheet::Help);
        }
        row.cut_right(6.0);
        let scores = Button::icon_only(Icon::Trophy, tr!("scores.title"));
        if ui.button("lift.scores", row.cut_right(48.0), scores) {
            host.ask(Request::OpenBestScores);
        }
        row.cut_right(6.0);
        let daily = Button::new(tr!("lift.daily")).icon(Icon::Calendar);
        if ui.button("lift.daily", if is_new(host) { row } else { row.column(0, 2, 6.0) }, daily) {
            self.sheets.open(Sheet::Daily(Box::default()));
        }
        if !is_new(host) {
            tutorial(ui, host, row.column(1, 2, 6.0), Button::new(tr!("lift.tutorial")));
        }
    }

    fn play_row(&mut self, ui: &mut Ui, host: &mut Host, site: &ListedSite, row: Rect) {
        let halves =
            [0, 1].map(|index| row.column(index ^ usize::from(ui.prefs.left_handed), 2, 8.0));
        let play = Button::new(tr!("play")).icon(Icon::Play);
        let (rect, button) = if let Some(resume) = host.continue_button() {
            let mut rest = row;
            let wide = widgets::cut_near(ui, &mut rest, row.w * 0.6);
            widgets::cut_near(ui, &mut rest, 8.0);
            if ui.button("lift.continue", wide, resume) {
                host.ask(Request::Continue);
            }
            (rest, Button::new(tr!("new_run")))
        } else if is_new(host) {
            tutorial(ui, host, halves[1], Button::new(tr!("lift.tutorial")).primary());
            (halves[0], play)
        } else {
            (row, play.primary())
        };
        if ui.button("lift.play", rect, button) {
            let mode = MODES[self.mode].name();
            let setup = Setup::seeded(host.fresh_seed()).with("site", &site.id).with("mode", mode);
            host.ask(match &site.file {
                Ok(_) => Request::Start(setup),
                Err(error) => Request::Alert(text::problems::site_problem(error)),
            });
        }
    }
}

/// Someone who has never played is offered the tutorial first.
fn is_new(host: &Host) -> bool {
    host.continues.is_none() && host.profile.is_new() && !host.records.iter().any(Record::counts)
}

fn tutorial(ui: &mut Ui, host: &mut Host, rect: Rect, button: Button) {
    if ui.button("lift.tutorial", rect, button) {
        host.ask(Request::Start(Setup::seeded(1).with("mode", Mode::Tutorial.name())));
    }
}

/// The name on a lift's floor indicator, between its two arrows.
fn name(ui: &mut Ui, rect: Rect) {
    ui.shadow(rect.offset(0.0, 2.0), widgets::RADIUS, 10.0, Color::BLACK.alpha(0.25));
    ui.round_rect(rect, widgets::RADIUS, INK);
    let mut inside = rect.inset_xy(rect.h * 0.2, 4.0);
    let size = rect.h * 0.16;
    for (cell, way, lit) in
        [(inside.cut_left(size * 3.0), -1.0, 1.0), (inside.cut_right(size * 3.0), 1.0, 0.3)]
    {
        let arrow = [(-1.0, -0.7), (0.0, 0.9), (1.0, -0.7)];
        let corners = arrow.map(|(x, y)| cell.centre() + vec2(x, y * way) * size);
        ui.convex(&corners, LAMP.alpha(lit));
    }
    ui.text(
        &tr!("lift.name"),
        inside,
        Text::new((rect.h * 0.56).round().min(48.0), PAPER).bold().centre(),
    );
}
