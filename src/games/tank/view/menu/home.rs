//! The title screen, over a live battle.

use super::{Menu, Page, briefing, difficulty, logo};
use crate::engine::Setup;
use crate::games::tank::sim::Mode;
use crate::games::tank::view::Host;
use crate::games::tank::view::style::{THEME, choose, magnification, magnified};
use crate::games::tank::view::widgets::choices::{MODELS, TEAM};
use crate::games::tank::view::widgets::model_switch;
use crate::kit::Request;
use crate::ui::{Button, Icon, Rect, Ui, tr};

const PANEL_HEIGHT: f32 = 244.0;

/// Where things go, in the magnified screen's units.
struct Layout {
    bar: Rect,
    logo: Rect,
    panel: Rect,
    /// What is left for the battle.
    clear: Rect,
}

impl Layout {
    fn of(mut area: Rect, is_upright: bool) -> Self {
        let bar = area.cut_top(56.0).cut_top(48.0);
        let logo_in = |column: &mut Rect, width: f32| {
            let height = logo::height(width);
            column.cut_top(height + 8.0).at_most(width, height)
        };
        if is_upright {
            let panel = area.cut_bottom(PANEL_HEIGHT).at_most(440.0, PANEL_HEIGHT);
            let width = (area.w - 24.0).min(area.h * 0.92).min(420.0);
            let logo = logo_in(&mut area, width);
            return Self { bar, logo, panel, clear: area };
        }
        let width = (area.w * 0.5).min(344.0);
        let stacked = PANEL_HEIGHT + logo::height(width) + 16.0;
        if area.h >= stacked {
            let mut column = area.cut_left(width + 56.0).at_most(width, stacked);
            let logo = logo_in(&mut column, width);
            return Self { bar, logo, panel: column.cut_bottom(PANEL_HEIGHT), clear: area };
        }
        let panel = area.cut_right(width).cut_bottom(PANEL_HEIGHT);
        let width = (area.w - 48.0).min(300.0);
        Self { bar, logo: logo_in(&mut area, width), panel, clear: area }
    }
}

impl Menu {
    pub(super) fn home(&mut self, ui: &mut Ui, host: &mut Host) -> Option<Page> {
        let scale = magnification(ui);
        let Layout { bar, logo, panel, clear } =
            magnified(ui, |ui, area| Layout::of(area.inset(8.0), ui.is_portrait()));
        let clear = Rect::spanning(clear.at(0.0, 0.0) * scale, clear.at(1.0, 1.0) * scale);
        self.demo.draw(ui, ui.screen, clear, MODELS.get(host));
        let dark = THEME.backdrop.alpha(0.7);
        let none = THEME.backdrop.alpha(0.0);
        if clear.x > ui.safe.x + 100.0 {
            ui.gradient_across(Rect { w: clear.x * 1.3, ..ui.screen }, dark, none);
        } else {
            ui.gradient(Rect { h: clear.y * 1.1, ..ui.screen }, dark, none);
        }
        magnified(ui, |ui, _| {
            logo::draw(ui, logo);
            ui.panel(panel);
            let next = self.buttons(ui, panel.inset(10.0), host);
            top_bar(ui, bar, host);
            next
        })
    }

    fn buttons(&mut self, ui: &mut Ui, mut room: Rect, host: &mut Host) -> Option<Page> {
        self.main_row(ui, room.cut_bottom(56.0), host);
        room.cut_bottom(8.0);
        let mut row = room.cut_bottom(48.0);
        self.difficulty_button(ui, &mut row, host);
        choose(ui, row, &TEAM, host);
        room.cut_bottom(8.0);

        let mut place = 0;
        let mut chosen = |key: &str, icon, enabled| {
            let cell = room.row(place / 4, 2, 6.0).column(place % 4, 4, 4.0);
            place += 1;
            ui.button(key, cell, Button::new(tr!(key)).icon(icon).stacked().enabled(enabled))
        };
        let stage = host.profile.next_stage();
        let pages = [
            chosen("tank.stages", Icon::Grid, self.stages.is_ready())
                .then_some(Page::Picker(stage)),
            chosen("tank.expedition", Icon::Map, true)
                .then(|| Page::Expedition(briefing::short_seed(host))),
            chosen("tank.endless", Icon::Dice, true)
                .then(|| Page::Endless(briefing::short_seed(host))),
            chosen("tank.daily", Icon::Calendar, true).then_some(Page::Daily),
            chosen("tank.editor", Icon::Pencil, true).then_some(Page::Editor),
            chosen("tank.guide", Icon::Help, true).then_some(Page::Guide),
        ];
        if chosen("tank.training", Icon::Flag, true) {
            start_training(host);
        }
        if chosen("tank.scores", Icon::Trophy, true) {
            host.ask(Request::OpenBestScores);
        }
        pages.into_iter().flatten().next()
    }

    /// Play, beside whatever comes before it: a saved run, or a new player's training.
    fn main_row(&self, ui: &mut Ui, mut row: Rect, host: &mut Host) {
        let stage = host.profile.next_stage();
        let mut play = Button::new(tr!("tank.play_stage", number = stage));
        let side = usize::from(!ui.prefs.left_handed);
        let [first, other] = [side, 1 - side].map(|side| row.column(side, 2, 8.0));
        if let Some(resume) = host.continue_button() {
            if ui.button("tank.continue", first, resume) {
                host.ask(Request::Continue);
            }
            row = other;
        } else if difficulty::is_new(host) {
            let learn = Button::new(tr!("tank.training")).caption(tr!("tank.training.length"));
            if ui.button("tank.learn", first, learn.icon(Icon::Play).primary()) {
                start_training(host);
            }
            row = other;
        } else {
            play = play.icon(Icon::Play).primary();
        }
        if ui.button("tank.play", row, play.enabled(self.stages.is_ready())) {
            self.stages.start(host, stage, &self.roster);
        }
    }
}

/// Always the same set-up, so that one which was left is taken up with no question.
fn start_training(host: &mut Host) {
    host.ask(Request::Start(Setup::seeded(1).with("campaign", Mode::Training.name())));
}

fn top_bar(ui: &mut Ui, mut bar: Rect, host: &mut Host) {
    let corner = bar.cut_left(48.0);
    let back = Button::icon_only(Icon::Back, tr!("back"));
    if !host.stands_alone && ui.button("tank.leave", corner, back) {
        host.ask(Request::Leave);
    }
    let settings = Button::icon_only(Icon::Gear, tr!("settings.title"));
    if ui.button("tank.settings", bar.cut_right(48.0), settings) {
        host.ask(Request::OpenSettings);
    }
    model_switch::show(ui, bar.at_most(model_switch::WIDE, 48.0), host);
}
