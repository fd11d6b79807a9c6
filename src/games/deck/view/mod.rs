//! SlayDeck's screens: which one is up, and how what the player asks for reaches the rules.

mod menu;
pub(super) mod play;
mod shots;
mod sound;
pub mod style;
pub mod text;
mod world;

use nanoserde::SerJson;

use self::menu::Title;
use self::menu::chronicle::Chronicle;
use self::menu::contact_sheets::Sheet;
use self::play::fight::FightScreen;
use self::play::hud::Hud;
use self::play::news::News;
use self::play::notice::Warning;

use self::play::overlay::{self, Overlay};
use self::play::parts::screen;
use self::play::road::Visit;
use self::sound::music::{self, Mood};
use super::sim::{Command, Deck, Event, Mode, Refusal, Role, Screen, Tier};
use super::{controls, profile};
use crate::engine::{Game, Run, Setup};
use crate::kit::{Request, Scene, Screens, Session, View};
use crate::ui::{Action, Rect, Theme, Ui, tr};

type Host = crate::kit::Host<profile::Profile>;

/// What a screen asks for once it is drawn.
pub(super) enum Wish {
    Submit(Command),
    Open(Overlay),
    Refuse(Refusal),
    Warn(String),
    /// Skip what a fight has yet to show. The fight screen grants this itself.
    CatchUp,
}

#[derive(Default)]
pub struct DeckView {
    title: Title,
    /// Outlasts the rules' fight until its last blow has been shown.
    fight: Option<FightScreen>,
    visit: Visit,
    news: News,
    warning: Warning,
    overlays: Screens<Overlay>,
    sheet: Option<Sheet>,
}

impl DeckView {
    /// Hands on what has happened since the last frame, by the player's hand or a replay's.
    fn hear(&mut self, ui: &mut Ui, game: &Deck, events: &[Event], host: &mut Host) {
        self.news.hear(events);
        self.warning = Warning::default();
        self.fight = match (self.fight.take(), game.last_fight()) {
            (_, Some(fight)) if events.contains(&Event::FightStarted) => {
                Some(FightScreen::new(fight, events))
            }
            (Some(mut screen), Some(fight)) => {
                screen.hear(ui, fight, events);
                Some(screen)
            }
            _ => None,
        };
        for event in events {
            if let Event::Advanced(job) = *event {
                host.ask(Request::Toast(tr!(
                    "deck.jobs.toast",
                    job = text::role_name(Role::Job(job))
                )));
            }
        }
    }

    fn run_frame(&mut self, ui: &mut Ui, game: &Deck, host: &mut Host) -> Option<Wish> {
        let hud = Hud::lay_out(ui, game);
        let over = game.outcome().is_some();
        let shown_out =
            game.fight().is_none() && self.fight.as_ref().is_none_or(|it| !it.is_busy());
        if shown_out && over {
            host.ask(Request::ShowResults);
        } else if shown_out {
            self.fight = None;
        }
        let wish = match &mut self.fight {
            Some(screen) => screen.show(ui, game, &hud, host),
            None => self.visit.show(ui, game, &hud, host),
        };
        // What a fight paid is news only once its end has been shown.
        if game.fight().is_some() || self.fight.is_none() {
            self.news.show(ui, &hud);
            music::play(ui, mood(game));
        }
        self.warning.show(ui);
        overlay::show(ui, &mut self.overlays, Some(game)).map(Wish::Submit).or(wish)
    }
}

fn mood(game: &Deck) -> Mood {
    match game.fight().map(|fight| fight.encounter.def().tier) {
        None => Mood::Road,
        Some(Tier::Elite | Tier::Boss) => Mood::Boss,
        Some(_) => Mood::Fight,
    }
}

impl View for DeckView {
    type Game = Deck;

    const THEME: Theme = style::THEME;
    const ACTIONS: &'static [Action] = controls::ACTIONS;
    const SCENES: &'static [Scene<Self>] = shots::ALL;

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        menu::preview::draw(ui, rect);
    }

    fn title(&mut self, ui: &mut Ui, host: &mut Host) {
        if let Some(sheet) = self.sheet {
            return menu::contact_sheets::draw(ui, sheet);
        }
        music::play(ui, Mood::Road);
        screen::zoomed(ui, |ui, _| {
            let opened = self.title.show(ui, host);
            overlay::show(ui, &mut self.overlays, None);
            if let Some(overlay) = opened {
                self.overlays.open(overlay);
            }
        });
    }

    fn begin(&mut self, session: &Session<Deck>) {
        let game = session.game();
        *self = Self::default();
        self.fight = game.fight().map(|fight| FightScreen::new(fight, &[]));
        if game.floor == 0 {
            self.news.hear(&[Event::ActStarted(game.act)]);
        }
    }

    fn play(&mut self, ui: &mut Ui, session: &mut Session<Deck>, host: &mut Host) {
        let events = session.take_events();
        if !events.is_empty() {
            self.hear(ui, session.game(), &events, host);
        }
        let warning = match screen::zoomed(ui, |ui, _| self.run_frame(ui, session.game(), host)) {
            Some(Wish::Submit(command)) => {
                let refusal = session.submit(controls::plainest(command, session.game())).err();
                refusal.map(text::refusal_text)
            }
            Some(Wish::Refuse(refusal)) => Some(text::refusal_text(refusal)),
            Some(Wish::Warn(words)) => Some(words),
            Some(Wish::Open(overlay)) => return self.overlays.open(overlay),
            Some(Wish::CatchUp) | None => None,
        };
        if let Some(words) = warning {
            self.warning = Warning::new(ui, words);
        }
    }

    fn results(&mut self, ui: &mut Ui, area: Rect, run: &Run<Deck>, _: &mut Host) {
        screen::zoomed(ui, |ui, zoom| {
            let opened = menu::results::show(ui, screen::shrunk(area, zoom), run.game());
            overlay::show(ui, &mut self.overlays, None);
            if let Some(overlay) = opened {
                self.overlays.open(overlay);
            }
        });
    }

    fn verdict(game: &Deck) -> String {
        tr!(if game.screen == Screen::Won { "deck.won" } else { "deck.lost" })
    }

    fn board_name(board: &str) -> String {
        text::mode_name(if board == Mode::Quick.id() { Mode::Quick } else { Mode::Full })
    }

    fn run_words(run: &Run<Deck>) -> [String; 2] {
        let game = run.game();
        let is_tutorial = *run.setup() == profile::tutorial();
        let name =
            if is_tutorial { tr!("deck.title.lesson") } else { text::mode_name(game.rules.mode) };
        [name, play::hud::floor_text(game.rules.mode, game.floor)]
    }

    fn detail(game: &Deck) -> String {
        Chronicle::of(game).serialize_json()
    }

    fn rematches(run: &Run<Deck>, fresh_seed: u64) -> Vec<(String, Setup)> {
        let mut setup = run.setup().clone();
        if setup.daily.is_some() {
            return vec![(tr!("try_again"), setup)];
        }
        let again = Setup { practice: true, ..setup.clone() };
        setup.options.remove("tutorial");
        let fresh = Setup { seed: fresh_seed, practice: false, ..setup };
        vec![(tr!("new_run"), fresh), (tr!("same_seed"), again)]
    }
}
