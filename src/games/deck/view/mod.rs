//! SlayDeck's screens: which one is up, and how what the player asks for reaches the rules.

mod menu;
pub(super) mod play;
mod shots;
mod sound;
pub mod style;
pub mod text;
pub(super) mod world;

#[cfg(test)]
pub use world::late_art_shown;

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
use self::sound::music;
use super::installed::Edition;
use super::sim::{Command, Deck, Event, Fate, HeroId, Mode, Refusal, Role, Rules, Screen};
use super::{controls, packs, profile};
use crate::engine::{Game, Run, Setup};
use crate::kit::{Request, Scene, Screens, Session, Setting, View};
use crate::ui::{Action, Rect, Theme, Ui, tr};

type Host = crate::kit::Host<profile::Profile>;

/// What a screen asks for once it is drawn.
pub(super) enum Wish {
    Submit(Command),
    Open(Overlay),
    Refuse(Refusal),
    Warn(String),
    /// Skip what a fight has yet to show. The fight screen grants this itself, and the next.
    CatchUp,
    /// Put the raised card back.
    Lower,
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
    /// The floor and the number of spare potions, when the player was last asked to make room.
    offered_spare: Option<(u8, usize)>,
    /// The heroes that were open at the last win or the run's start, and this hero's highest ascension.
    opened: Option<(Vec<HeroId>, u8)>,
    /// The opening gifts are on the screen. The map comes next, so a toast says what was in the one taken.
    awaits_gift: bool,
    /// A replay asks the viewer nothing.
    is_watched: bool,
    sheet: Option<Sheet>,
    /// The content that the overlays' handles are of.
    edition: Option<Edition>,
}

impl DeckView {
    /// The title shows the packs in use. When they change, only the library stays open.
    fn follow_packs(&mut self) {
        let edition = packs::put_in_use();
        if let Some(old) = self.edition.replace(edition).filter(|&old| old != edition) {
            let library = self.overlays.bottom().and_then(|overlay| overlay.carried_from(old));
            self.overlays.close_all();
            library.into_iter().for_each(|library| self.overlays.open(library));
        }
    }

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
        if std::mem::take(&mut self.awaits_gift) && game.ledger.took_gift {
            host.ask(Request::Toast(text::changes_text(events)));
        }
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
        self.awaits_gift = !game.gifts().is_empty();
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
            music::play(ui, Some(game));
        }
        self.warning.show(ui);
        self.offer_spare_potion(game);
        let agreed = overlay::show(ui, &mut self.overlays, Some(game), &host.profile);
        agreed.map(Wish::Submit).or(wish.map(|wish| with_caution(wish, game)))
    }

    /// A potion with no slot is never left behind unasked. A reward has a button for its own.
    fn offer_spare_potion(&mut self, game: &Deck) {
        let is_due = self.fight.is_none() && !matches!(game.screen, Screen::Reward(_));
        let spare = Some((game.floor, game.spare_potions.len())).filter(|&(_, count)| count > 0);
        if is_due && !self.is_watched && spare.is_some() && self.offered_spare != spare {
            self.offered_spare = spare;
            self.overlays.open(Overlay::Swap);
        }
    }

    /// Tells the player what their run has just opened, which only a win can do.
    fn announce_openings(&mut self, ui: &Ui, game: &Deck, host: &mut Host) {
        let heroes: Vec<_> = HeroId::all().filter(|&hero| host.profile.has_opened(hero)).collect();
        let ascension = host.profile.highest_ascension(game.hero.id, false);
        let Some((old_heroes, old_ascension)) = self.opened.replace((heroes.clone(), ascension))
        else {
            return;
        };
        let name =
            |hero: HeroId| tr!("deck.heroes.opened", name = text::role_name(Role::Hero(hero)));
        let mut news: Vec<_> =
            heroes.into_iter().filter(|hero| !old_heroes.contains(hero)).map(name).collect();
        news.extend(
            (ascension > old_ascension).then(|| tr!("deck.title.ascension_opened", n = ascension)),
        );
        if !news.is_empty() && !ui.prefs.opens_everything {
            host.ask(Request::Toast(news.join(" ")));
        }
    }
}

/// A play that would kill the hero, or use up what saves them, is asked about first.
fn with_caution(wish: Wish, game: &Deck) -> Wish {
    let Wish::Submit(command) = wish else { return wish };
    match game.preview(command).map(|preview| preview.fate) {
        None | Some(Fate::Lives) => wish,
        Some(fate) => Wish::Open(Overlay::Fatal(command, fate)),
    }
}

/// Of a run that opens with a fight. A visitor who looks no further needs no more pictures.
fn is_first_turn(game: &Deck) -> bool {
    game.floor == 1 && game.fight().is_some_and(|fight| fight.turn == 1)
}

impl View for DeckView {
    type Game = Deck;

    const THEME: Theme = style::THEME;
    const ACTIONS: &'static [Action] = controls::ACTIONS;
    const SETTINGS: &'static [Setting] = &[Setting::ColourBlind, Setting::OpensEverything];
    const SCENES: &'static [Scene<Self>] = shots::ALL;

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        packs::put_in_use();
        menu::preview::draw(ui, rect);
    }

    fn title(&mut self, ui: &mut Ui, host: &mut Host) {
        self.follow_packs();
        if let Some(sheet) = self.sheet {
            return menu::contact_sheets::draw(ui, sheet);
        }
        music::play(ui, None);
        screen::zoomed(ui, |ui, _| {
            let opened = self.title.show(ui, host);
            overlay::show(ui, &mut self.overlays, None, &host.profile);
            if let Some(overlay) = opened {
                self.overlays.open(overlay);
            }
        });
    }

    fn begin(&mut self, session: &Session<Deck>) {
        let game = session.game();
        let title = std::mem::take(self).title;
        self.is_watched = session.is_watching();
        if self.is_watched {
            self.title = title;
        }
        self.edition = Some(game.edition);
        self.fight = game.fight().map(|fight| FightScreen::new(fight, &[]));
        if game.floor == 0 && game.gifts().is_empty() {
            self.news.hear(&[Event::ActStarted(game.act)]);
        }
    }

    fn play(&mut self, ui: &mut Ui, session: &mut Session<Deck>, host: &mut Host) {
        if !is_first_turn(session.game()) {
            world::fetch_late_art();
        }
        let events = session.take_events();
        if !events.is_empty() {
            self.hear(ui, session.game(), &events, host);
        }
        if self.opened.is_none() || events.contains(&Event::FightWon) {
            self.announce_openings(ui, session.game(), host);
        }
        let warning = match screen::zoomed(ui, |ui, _| self.run_frame(ui, session.game(), host)) {
            Some(Wish::Submit(command)) => {
                let refusal = session.submit(controls::plainest(command, session.game())).err();
                refusal.map(text::refusal_text)
            }
            Some(Wish::Refuse(refusal)) => Some(text::refusal_text(refusal)),
            Some(Wish::Warn(words)) => Some(words),
            Some(Wish::Open(overlay)) => {
                if let Overlay::Swap = overlay {
                    let game = session.game();
                    self.offered_spare = Some((game.floor, game.spare_potions.len()));
                }
                return self.overlays.open(overlay);
            }
            Some(Wish::CatchUp | Wish::Lower) | None => None,
        };
        if let Some(words) = warning {
            self.warning = Warning::new(ui, words);
        }
    }

    fn results(&mut self, ui: &mut Ui, area: Rect, run: &Run<Deck>, host: &mut Host) {
        screen::zoomed(ui, |ui, zoom| {
            let opened = menu::results::show(ui, screen::shrunk(area, zoom), run.game());
            style::mod_tag(ui, screen::shrunk(area, zoom).inset(10.0).cut_top(26.0), run.setup());
            overlay::show(ui, &mut self.overlays, None, &host.profile);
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
        let floor = play::hud::floor_text(game.rules.mode, game.floor);
        match game.rules.mode {
            Mode::Full => [name, format!("{} · {floor}", text::role_name(game.hero.role()))],
            Mode::Quick => [name, floor],
        }
    }

    fn emoji(game: &Deck) -> String {
        text::emoji(game)
    }

    fn milestone(run: &Run<Deck>) -> u64 {
        run.game().floor.into()
    }

    fn daily_words(start: &Run<Deck>) -> [String; 2] {
        // The game comes first, since looking at it puts its content in use.
        let hero = text::role_name(Role::Hero(start.game().hero.id));
        let omens = Vec::from_iter(Rules::omens(start.setup()).into_iter().map(text::relic_name));
        [hero, tr!("deck.daily.omens", omens = omens.join(" · "))]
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
        let fresh = packs::with_those_in_use(Setup { seed: fresh_seed, practice: false, ..setup });
        vec![(tr!("new_run"), fresh), (tr!("same_seed"), again)]
    }
}
