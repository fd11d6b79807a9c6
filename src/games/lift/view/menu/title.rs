//! The title screen: a site to choose, with its building at work behind, and the ways to play.

use super::map::{self, MapChoice};
use super::own_sites::{ListChoice, OwnSites};
use super::showcase::Showcase;
use super::site_card::{self, SiteCard};
use super::site_editor::SiteEditor;
use super::{career, help, puzzles};
use crate::engine::Setup;
use crate::games::lift::sim::{Catalogue, Lift, ListedSite};
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::style::{INK, LAMP, PAPER};
use crate::games::lift::view::{Host, text};
use crate::kit::{Next, Request, Screens};
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, tr, vec2};

const PANEL_HEIGHT: f32 = site_card::HEIGHT + 130.0;

enum Screen {
    Help,
    OwnSites(OwnSites),
    Map,
    Puzzles,
    Editor(Box<SiteEditor>),
}

impl Screen {
    /// The others are sheets over the title.
    fn fills_the_screen(&self) -> bool {
        matches!(self, Self::Map | Self::Puzzles | Self::Editor(_))
    }
}

#[derive(Default)]
pub struct Title {
    card: SiteCard,
    screens: Screens<Screen>,
}

impl Title {
    /// Leaving a puzzle leads to the puzzles, and leaving a site in the making back to its editor.
    pub fn await_return_from(&mut self, lift: &Lift) {
        let is_made = lift.site_id.is_none() && lift.puzzle.is_none() && lift.lesson.is_none();
        if !(is_made && matches!(self.screens.top(), Some(Screen::Editor(_)))) {
            self.screens.close_all();
        }
        if lift.puzzle.is_some() {
            self.screens.open(Screen::Puzzles);
        }
    }

    pub fn shows_a_friends_site(&self) -> bool {
        matches!(self.screens.top(), Some(Screen::Editor(editor)) if editor.is_a_friends())
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, showcase: &mut Showcase) {
        let catalogue = Catalogue::current();
        let wanted = self.card.site_id().or(host.profile.last_site());
        let site = wanted.and_then(|id| catalogue.listed(id)).unwrap_or(catalogue.standard());
        self.open_what_has_come(host);
        if !self.screens.top().is_some_and(Screen::fills_the_screen) {
            self.front(ui, host, showcase, catalogue.sites(), site);
            if self.screens.top().is_some_and(Screen::fills_the_screen) {
                return ui.animate();
            }
        }
        self.screens.show_top(ui, |ui, screen| match screen {
            Screen::Help => Next::close_if(help::sheet(ui)),
            Screen::Puzzles => Next::close_if(puzzles::show(ui, host)),
            Screen::Editor(editor) => Next::close_if(editor.show(ui, host, showcase)),
            Screen::Map => match map::show(ui, host, &site.id) {
                Some(MapChoice::Site(id)) => {
                    self.card.turn_to(id);
                    Next::Close
                }
                choice => Next::close_if(choice.is_some()),
            },
            Screen::OwnSites(list) => {
                let model = site.file.clone().unwrap_or_default().site;
                match list.show(ui, host, &model, &text::site(&site.id)) {
                    Some(ListChoice::Edit(editor)) => Next::Open(Screen::Editor(editor)),
                    choice => Next::close_if(choice.is_some()),
                }
            }
        });
    }

    /// A code that has been pasted or brought by a link.
    fn open_what_has_come(&mut self, host: &mut Host) {
        if let Some(editor) = SiteEditor::for_new_code(host) {
            self.screens.close_all();
            self.screens.open(Screen::Editor(Box::new(editor)));
        }
    }

    fn front(
        &mut self,
        ui: &mut Ui,
        host: &mut Host,
        showcase: &mut Showcase,
        sites: &[ListedSite],
        site: &ListedSite,
    ) {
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
        showcase.backdrop(ui, &Setup::default().with("site", &site.id), page.inset_xy(22.0, 0.0));
        self.corners(ui, host);
        name(ui, if ui.is_portrait() { heading.inset_xy(54.0, 0.0) } else { heading });
        widgets::card(ui, panel);
        let mut inside = panel.inset(8.0);
        self.card.show(ui, host, sites, site, inside.cut_top(site_card::HEIGHT));
        self.play_row(ui, host, site, inside.cut_bottom(54.0));
        self.other_ways(ui, host, inside.inset_xy(0.0, 5.0));
    }

    /// Upright they stand in two columns beside the name, and otherwise in one, away from the panel.
    fn corners(&mut self, ui: &mut Ui, host: &mut Host) {
        let mut room = ui.safe.inset(8.0);
        let is_flipped = ui.prefs.left_handed && !ui.is_portrait();
        let mut columns = [room.cut_left(48.0), room.cut_right(48.0)];
        let mut key = |ui: &mut Ui, side: usize, id: &str, icon, label: &str| {
            let side = if ui.is_portrait() { side } else { usize::from(is_flipped) };
            let rect = columns[side].cut_top(54.0).cut_top(48.0);
            widgets::card(ui, rect);
            widgets::icon_key(ui, id, &tr!(label), rect, icon, INK)
        };
        if !host.stands_alone && key(ui, 0, "lift.back", Icon::Back, "back") {
            host.ask(Request::Leave);
        }
        if key(ui, 1, "lift.settings", Icon::Gear, "settings.title") {
            host.ask(Request::OpenSettings);
        }
        if key(ui, 1, "lift.scores", Icon::Trophy, "scores.title") {
            host.ask(Request::OpenBestScores);
        }
        if key(ui, 0, "lift.help", Icon::Help, "lift.help") {
            self.screens.open(Screen::Help);
        }
    }

    fn other_ways(&mut self, ui: &mut Ui, host: &mut Host, row: Rect) {
        type Way = (&'static str, Icon, Option<Screen>);
        let ways: [Way; 4] = [
            ("lift.sites", Icon::Map, Some(Screen::Map)),
            ("lift.puzzles", Icon::Grid, Some(Screen::Puzzles)),
            ("lift.daily", Icon::Calendar, None),
            ("lift.own", Icon::Pencil, Some(Screen::OwnSites(OwnSites::default()))),
        ];
        let count = ways.len();
        for (index, (id, icon, screen)) in ways.into_iter().enumerate() {
            if ui.button(
                id,
                row.column(index, count, 5.0),
                Button::new(tr!(id)).icon(icon).stacked(),
            ) {
                match screen {
                    Some(screen) => self.screens.open(screen),
                    None => host.ask(Request::OpenBoard(host.today())),
                }
            }
        }
    }

    fn play_row(&mut self, ui: &mut Ui, host: &mut Host, site: &ListedSite, row: Rect) {
        let halves =
            [0, 1].map(|index| row.column(index ^ usize::from(ui.prefs.left_handed), 2, 8.0));
        let play = Button::new(tr!("play")).icon(Icon::Play);
        let (rect, button) = if let Some(resume) = host.continue_button() {
            let mut rest = row;
            let (share, gap) = if is_new(host) { (0.44, 5.0) } else { (0.6, 8.0) };
            let wide = widgets::cut_near(ui, &mut rest, row.w * share);
            widgets::cut_near(ui, &mut rest, gap);
            if ui.button("lift.continue", wide, resume) {
                host.ask(Request::Continue);
            }
            if is_new(host) {
                let lesson = widgets::cut_near(ui, &mut rest, row.w * 0.3);
                widgets::cut_near(ui, &mut rest, gap);
                let button = Button::new(tr!("lift.tutorial")).icon(Icon::Help).stacked();
                puzzles::tutorial_button(ui, host, lesson, button);
                (rest, play.stacked())
            } else {
                (rest, Button::new(tr!("new_run")))
            }
        } else if is_new(host) {
            puzzles::tutorial_button(
                ui,
                host,
                halves[1],
                Button::new(tr!("lift.tutorial")).primary(),
            );
            (halves[0], play)
        } else {
            (row, play.primary())
        };
        if let Some(lacking) = career::stars_lacking(ui, host, site) {
            let locked =
                Button::new(tr!("lift.locked")).caption(tr!("lift.locked.stars", stars = lacking));
            if ui.button("lift.locked", rect, locked) {
                self.screens.open(Screen::Map);
            }
        } else if ui.button("lift.play", rect, button) {
            self.card.start(host, site);
        }
    }
}

/// Someone who has played only dailies, or nothing, is offered the tutorial first.
fn is_new(host: &Host) -> bool {
    host.profile.is_new() && !host.has_played_besides_dailies()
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
