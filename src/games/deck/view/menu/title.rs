//! The title screen: every way to begin a run, and the doors to the history and the library.

use super::{heroes, history, preview};
use crate::engine::{Game, Record, Rng, Setup};
use crate::games::deck::installed::{Edition, catalog};
use crate::games::deck::sim::{Deck, HeroId, MAX_ASCENSION, Mode, Role, Rules};
use crate::games::deck::view::Host;
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::play::parts::screen::{self, Shape};
use crate::games::deck::view::play::parts::tips::Tip;
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{GOLD, INK, WHITE};
use crate::games::deck::view::world::{self, Picture};
use crate::games::deck::{packs, profile};
use crate::kit::{Next, Request, Screens};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const SEED: &str = "seed";
const ROW: f32 = 52.0;
const GAP: f32 = 8.0;

#[derive(Default)]
pub struct Title {
    pages: Screens<Page>,
}

/// A sheet over the title.
pub enum Page {
    Heroes,
    /// With the mode whose runs are listed, once the player has chosen one.
    History(Option<Mode>),
    /// One run of the history, by its place in the records.
    Run(usize),
    /// A typed seed, which waits for the choice of a mode.
    Seed(u64),
}

/// A number stands for itself; any other text gives the same run whatever its case.
fn read_seed(typed: &str) -> u64 {
    typed.parse().unwrap_or_else(|_| Rng::stream(0, &typed.to_lowercase(), 0).next_u32().into())
}

fn set_up(ui: &Ui, mode: Mode, seed: u64, host: &Host) -> Setup {
    let hero = host.profile.hero(ui.prefs.opens_everything);
    let mut setup = packs::with_those_in_use(Setup::seeded(seed));
    // The quick run is the first hero's alone.
    if hero != catalog().known.hero && mode == Mode::Full {
        setup = setup.with("hero", hero.id());
    }
    match (mode, host.profile.ascension(ui.prefs.opens_everything)) {
        (Mode::Quick, _) => setup.with("mode", mode.id()),
        (Mode::Full, 0) => setup,
        (Mode::Full, level) => setup.with("ascension", level),
    }
}

fn start_teaching_if_new(setup: Setup, host: &mut Host) {
    let new_player = host.profile.is_new(&host.records);
    host.ask(Request::Start(if new_player { setup.with("tutorial", "on") } else { setup }));
}

/// Asks which run a typed seed is for. Gives whether the question is settled.
fn start_seeded(ui: &mut Ui, seed: u64, host: &mut Host) -> bool {
    let mut chosen = None;
    let closed = ui.sheet("seed", &tr!("seed", seed = seed), vec2(380.0, ROW), |ui, row| {
        let (main, other) = screen::button_pair(ui, row);
        let button = |mode| Button::new(text::mode_name(mode));
        let full = ui.button("seed.full", main, button(Mode::Full).primary());
        let quick = ui.button("seed.quick", other, button(Mode::Quick));
        chosen = full.then_some(Mode::Full).or(quick.then_some(Mode::Quick));
    });
    let Some(mode) = chosen else { return closed };
    let is_seen = |it: &Record| it.seed == seed && it.board_and_packs().0 == mode.id();
    let practice = host.records.iter().any(is_seen);
    host.ask(Request::Start(Setup { practice, ..set_up(ui, mode, seed, host) }));
    true
}

impl Title {
    pub fn open(&mut self, page: Page) {
        self.pages.open(page);
    }

    /// Gives what the player has asked to see.
    pub fn show(&mut self, ui: &mut Ui, host: &mut Host) -> Option<Overlay> {
        if let Some(typed) = host.take_answer(SEED).filter(|typed| !typed.is_empty()) {
            self.pages.close_all();
            self.pages.open(Page::Seed(read_seed(&typed)));
        }
        let height = 4.0 * (ROW + GAP) + 6.0;
        let mut area = ui.safe.inset(10.0);
        let menu = match screen::shape(ui) {
            Shape::Upright => area.cut_bottom(height).at_most(400.0, height),
            Shape::Flat => area.cut_right(320.0).cut_bottom(height + 10.0),
            Shape::Wide => area.cut_right(400.0).at_most(340.0, height).offset(0.0, 76.0),
        };
        scenery(ui, area, menu, host.profile.hero(ui.prefs.opens_everything));
        let over_menu = Rect { y: menu.y - 32.0, h: 26.0, ..menu };
        let under_menu = Rect { y: menu.bottom() + 4.0, ..over_menu };
        let place = match screen::shape(ui) {
            Shape::Upright => over_menu,
            Shape::Flat => Rect { y: area.bottom() - 26.0, h: 26.0, ..area },
            Shape::Wide => under_menu,
        };
        style::mod_tag(ui, place, &packs::with_those_in_use(Setup::default()));
        let mut opened = self.menu(ui, menu, host);
        let corner =
            |x: f32| Rect::around(ui.safe.at(x, 0.0) + vec2(28.0 - 56.0 * x, 28.0), 48.0, 48.0);
        let left = corner(0.0);
        let right = corner(1.0);
        let back = Button::icon_only(Icon::Back, tr!("back")).quiet();
        if !host.stands_alone && ui.button("title.back", left, back) {
            host.ask(Request::Leave);
        }
        if ui.button(
            "title.settings",
            right,
            Button::icon_only(Icon::Gear, tr!("settings.title")).quiet(),
        ) {
            host.ask(Request::OpenSettings);
        }
        ui.ambient();
        self.pages.show_all(ui, |ui, page| match page {
            Page::Heroes => heroes::show(ui, host, &mut opened),
            Page::History(mode) => history::list(ui, mode, host),
            Page::Run(index) => history::run(ui, *index, host, &mut opened),
            Page::Seed(seed) => Next::close_if(start_seeded(ui, *seed, host)),
        });
        opened
    }

    fn menu(&mut self, ui: &mut Ui, mut menu: Rect, host: &mut Host) -> Option<Overlay> {
        let mut row = || menu.cut_top(ROW + GAP).cut_top(ROW);
        let doors = row();
        let mut level = row();
        let mut others = row();
        let board = others.cut_right(ROW + GAP).cut_right(ROW);
        let main = menu.cut_top(ROW + 6.0);
        let mut full = (main, Button::new(tr!("deck.title.full")).icon(Icon::Play).primary());
        if let Some(button) = host.continue_button() {
            let (resume, fresh) = screen::button_pair(ui, main);
            if ui.button("title.continue", resume, button) {
                host.ask(Request::Continue);
            }
            full = (fresh, Button::new(tr!("deck.title.full")));
        }
        if ui.button("title.full", full.0, full.1) {
            start_teaching_if_new(set_up(ui, Mode::Full, host.fresh_seed(), host), host);
        }
        if ui.button(
            "title.quick",
            others.column(0, 2, GAP),
            Button::new(tr!("deck.title.quick"))
                .icon(Icon::Fast)
                .caption(tr!("deck.title.quick.length")),
        ) {
            start_teaching_if_new(set_up(ui, Mode::Quick, host.fresh_seed(), host), host);
        }
        let today = host.today();
        let played =
            host.records.iter().any(|record| record.daily == Some(today) && record.counts());
        let setup = Setup::daily(Deck::ID, today);
        let name = |hero| text::role_name(Role::Hero(hero));
        let hero_of_day = Edition::built_in().during(|| Rules::wanted_hero(&setup).map(name));
        let daily = Button::new(tr!("deck.title.daily"))
            .icon(if played { Icon::Check } else { Icon::Calendar })
            .caption(hero_of_day.unwrap_or_default());
        if ui.button("title.daily", others.column(1, 2, GAP), daily) {
            host.ask(Request::Start(setup));
        }
        if ui.button("title.board", board, Button::icon_only(Icon::Trophy, tr!("board.title"))) {
            host.ask(Request::OpenBoard(today));
        }
        let hero = Role::Hero(host.profile.hero(ui.prefs.opens_everything));
        let portrait = level.cut_left(level.column(0, 5, 6.0).w);
        level.cut_left(6.0);
        if style::door(ui, "title.hero", &text::role_name(hero), portrait, role::picture(hero), 0.6)
        {
            self.pages.open(Page::Heroes);
        }
        let asked = ascension_row(ui, level, host);
        self.doors(ui, doors, host).or(asked)
    }

    fn doors(&mut self, ui: &mut Ui, row: Rect, host: &mut Host) -> Option<Overlay> {
        const COUNT: usize = 5;
        let hero = host.profile.hero(ui.prefs.opens_everything);
        let mut opened = None;
        let mut door = |index: usize, name: &str, picture: Picture| {
            let id = format!("title.{name}");
            let label = tr!(&format!("deck.title.{name}"));
            style::door(ui, &id, &label, row.column(index, COUNT, 6.0), picture, 0.0)
        };
        if door(0, "lesson", Picture::Icon("keyword")) {
            host.ask(Request::Start(profile::tutorial()));
        }
        if door(1, "library", Picture::Icon("deck")) {
            opened = Some(Overlay::library(Role::Hero(hero)));
        }
        if door(2, "jobs", Picture::Icon("tree")) {
            opened = Some(Overlay::Tree(hero));
        }
        if door(3, "history", Picture::Intent("wait")) {
            self.pages.open(Page::History(None));
        }
        if door(4, "seed", Picture::Relic("lucky_acorn")) {
            let prompt = tr!("deck.title.seed_prompt");
            host.ask(Request::AskText { id: SEED, prompt, initial: String::new() });
        }
        opened
    }
}

fn scenery(ui: &mut Ui, area: Rect, menu: Rect, hero: HeroId) {
    let upright = ui.is_portrait();
    let mut picture = match upright {
        true => Rect { h: menu.y + 70.0, ..ui.screen },
        false => Rect { w: menu.x + 110.0, ..ui.screen },
    };
    world::cover(
        ui,
        Picture::Starring("backdrops", "title", role::actor(Role::Hero(hero))),
        picture,
    );
    if upright {
        ui.gradient(picture.cut_bottom(70.0), INK.alpha(0.0), INK);
    } else {
        ui.gradient_across(picture.cut_right(190.0), INK.alpha(0.0), INK);
    }
    let (centre, size) = match screen::shape(ui) {
        Shape::Upright => (area.at(0.5, 0.0) + vec2(0.0, 62.0), 44.0),
        Shape::Flat => (menu.at(0.5, 0.0) - vec2(0.0, 30.0), 34.0),
        Shape::Wide => (menu.at(0.5, 0.0) - vec2(0.0, 64.0), 62.0),
    };
    let cards = ["Guard", "Slash", "Bonfire"];
    preview::fan(ui, centre - vec2(0.0, size * 0.72), size * 0.8, cards, 0.25 * style::pulse(ui));
    let name = tr!("deck.name");
    ui.text_at(&name, centre + vec2(0.0, size * 0.08), style::inked(size, INK));
    ui.text_at(&name, centre, style::inked(size, GOLD));
}

fn ascension_row(ui: &mut Ui, row: Rect, host: &mut Host) -> Option<Overlay> {
    let opens_everything = ui.prefs.opens_everything;
    let level = host.profile.ascension(opens_everything);
    let highest =
        host.profile.highest_ascension(host.profile.hero(opens_everything), opens_everything);
    let mut asked = false;
    let name = |level: u8| tr!("deck.title.ascension", n = level);
    let step = ui.stepper("title.ascension", row.inset_xy(0.0, 2.0), |ui, middle| {
        let response = ui.hit("title.ascension", &name(level), middle);
        style::attend(ui, response, middle);
        asked = response.tapped;
        let mut lines = middle.inset_xy(0.0, -3.0);
        ui.text(
            &name(level),
            lines.cut_top(22.0),
            Text::new(16.0, if level > 0 { GOLD } else { WHITE }).bold().centre(),
        );
        style::squeezed(
            ui,
            &text::ascension_text(level),
            lines,
            Text::new(12.0, MUTED).centre().wrap().top(),
        );
    });
    if step > 0 && level == highest && level < MAX_ASCENSION {
        host.ask(Request::Toast(tr!("deck.title.ascension_locked", n = level)));
    } else if step != 0 {
        let level = (i32::from(level) + step).clamp(0, MAX_ASCENSION.into());
        let now = host.unix_millis();
        host.profile.choose_ascension(level as u8, now);
    }
    let tip = |level| {
        let icon = if level > highest { "lock" } else { "floor" };
        Tip::plain(Picture::Icon(icon), name(level), text::ascension_text(level))
    };
    asked.then(|| {
        Overlay::tips(tr!("deck.title.ascensions"), (1..=MAX_ASCENSION).map(tip).collect())
    })
}
