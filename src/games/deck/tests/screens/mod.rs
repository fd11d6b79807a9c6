//! SlayDeck's screens, played by taps and keys beside a copy of the rules that must agree with them.

mod clear_view;
mod faults;
mod first_art;
mod mods;
mod play;
mod promises;
mod recipes;
mod wording;

use crate::app::AppDriver;
use crate::engine::{Bot, Game, Setup, envelope};
use crate::games::deck::bot::Simple;
use crate::games::deck::sim::{Command, Deck, Fate, MAX_ENEMIES, Screen};
use crate::games::deck::view::text;
use crate::kit::{Request, played_by};
use crate::platform::{InputEvent, Memory};
use crate::ui::{Key, Language, Phase, Vec2, vec2};

const PHONE: Vec2 = vec2(360.0, 640.0);

struct Player {
    driver: AppDriver,
    disk: Memory,
    /// What the game should be.
    game: Deck,
    bot: Box<dyn Bot<Deck>>,
    uses_keys: bool,
}

fn quick() -> Setup {
    Setup::seeded(1).with("mode", "quick")
}

/// The bot's next command as a player gives it: no needless target, and the first of equal cards.
fn plain_choice(bot: &mut dyn Bot<Deck>, game: &Deck) -> Command {
    let deck = &game.hero.deck;
    let first =
        |index: u8| deck.iter().position(|&card| card == deck[usize::from(index)]).unwrap() as u8;
    let aim =
        |effects, target: Option<u8>| game.fight()?.aims(effects).find(|&aim| aim == target)?;
    match bot.choose(game) {
        Command::Play { card, target } => {
            let effects = &game.fight().unwrap().can_play(card).unwrap().effects;
            Command::Play { card, target: aim(effects, target) }
        }
        Command::Drink { slot, target } => {
            Command::Drink { slot, target: aim(game.hero.potions[usize::from(slot)].def(), target) }
        }
        Command::Upgrade(card) => Command::Upgrade(first(card)),
        Command::Remove(card) => Command::Remove(first(card)),
        Command::Choose { choice, card } => Command::Choose { choice, card: card.map(first) },
        Command::Gift { choice, card } => Command::Gift { choice, card: card.map(first) },
        command => command,
    }
}

impl Player {
    fn new(size: Vec2, setup: Setup) -> Self {
        let disk = Memory::default();
        let game = Deck::start(&setup).unwrap();
        let bot = Box::new(Simple::new(&setup));
        let driver = AppDriver::new(size, Language::English, disk.clone());
        let mut player = Self { driver, disk, game, bot, uses_keys: false };
        player.enter(Request::Start(setup));
        player
    }

    /// One who has been through the first fight's lessons.
    fn taught(size: Vec2, setup: Setup) -> Self {
        let mut player = Self::new(size, crate::games::deck::profile::tutorial());
        player.play_until(|game| game.floor > 1);
        player.driver = AppDriver::new(size, Language::English, player.disk.clone());
        player.game = Deck::start(&setup).unwrap();
        player.bot = Box::new(Simple::new(&setup));
        player.enter(Request::Start(setup));
        player
    }

    /// On a phone, at the first moment of this kind that the bot comes to, seed by seed.
    fn at(wanted: fn(&Deck) -> bool) -> Self {
        Self::arriving(Setup::default(), wanted)
    }

    fn arriving(setup: Setup, wanted: fn(&Deck) -> bool) -> Self {
        let runs = (1..500)
            .filter_map(|seed| played_by("simple", Setup { seed, ..setup.clone() }, wanted));
        let run = runs.into_iter().find(|run| wanted(run.game())).unwrap();
        let mut player = Self::new(PHONE, run.setup().clone());
        player.disk = Memory::default();
        player.disk.put("deck-run.save", envelope::seal(&run.to_payload()));
        player.game = run.game().clone();
        player.reload();
        player
    }

    fn enter(&mut self, request: Request) {
        let arcade = &mut self.driver.arcade;
        let index = arcade.index_of("deck").unwrap();
        arcade.current = Some(index);
        arcade.games[index].host().ask(request);
        self.driver.frame.dt = 0.25;
        self.driver.wait(1.5);
    }

    fn reload(&mut self) {
        self.driver = AppDriver::new(self.driver.frame.size, Language::English, self.disk.clone());
        self.enter(Request::Continue);
    }

    fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.driver.arcade.frame(self.driver.frame));
    }

    fn shows(&self, words: &str) -> bool {
        self.driver.arcade.ui.top_widgets().any(|widget| widget.label.contains(words))
    }

    fn key(&mut self, key: Key) {
        for event in [InputEvent::KeyDown, InputEvent::KeyUp] {
            self.driver.arcade.ui.push_event(event(key));
        }
        self.frames(2);
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            self.driver.touch(phase, at);
        }
        self.frames(2);
    }

    /// Waits for a widget, and scrolls down to it if it is out of sight.
    fn place_of(&mut self, id: &str) -> Vec2 {
        for _ in 0..400 {
            match self.driver.find_ready(id).map(|widget| widget.visible) {
                Some(visible) if visible.h > 20.0 => return visible.centre(),
                Some(_) => {
                    let middle = self.driver.frame.size * vec2(0.7, 0.6);
                    self.drag(middle, middle - vec2(0.0, 30.0));
                }
                None => self.frames(1),
            }
        }
        panic!("no widget {id:?} shows on the {} screen", self.game.screen.id());
    }

    fn press(&mut self, id: &str) {
        if !self.uses_keys {
            let at = self.place_of(id);
            return self.drag(at, at);
        }
        for _ in 0..200 {
            if self.driver.arcade.ui.focus() == Some(id) && self.driver.arcade.ui.uses_keys() {
                self.place_of(id);
                return self.key(Key::Enter);
            }
            self.key(Key::Tab);
        }
        panic!("Tab never reaches {id:?} on the {} screen", self.game.screen.id());
    }

    fn pick_from_deck(&mut self, index: u8) {
        let name = text::card_name(self.game.hero.deck[usize::from(index)]);
        self.frames(2);
        let card =
            self.driver.arcade.ui.top_widgets().find(|it| it.takes_focus() && it.label == name);
        let id = card.unwrap().id.clone();
        self.press(&id);
        self.press("picked.confirm");
    }

    fn choose(&mut self, id: &str) {
        self.press(id);
        self.press("confirm");
    }

    fn use_item(&mut self, id: &str, target: Option<u8>) {
        self.press(id);
        let Some(place) = target else { return self.press(id) };
        if !self.uses_keys {
            return self.press(&format!("enemy.{place}"));
        }
        let steps = self.game.fight().unwrap().targets().position(|open| open == place).unwrap();
        let keys = [vec![Key::Left; MAX_ENEMIES], vec![Key::Right; steps], vec![Key::Enter]];
        keys.concat().into_iter().for_each(|key| self.key(key));
    }

    fn end_turn(&mut self) {
        self.place_of("end_turn");
        if self.uses_keys { self.key(Key::E) } else { self.press("end_turn") }
    }

    /// Does on the screen what the command says, and checks that exactly that has happened.
    fn act(&mut self, command: Command) {
        self.frames(1);
        if self.driver.find("swap.leave").is_some() {
            self.press("swap.leave");
        }
        match command {
            Command::Play { card, target } => self.use_item(&format!("hand.{card}"), target),
            Command::Drink { slot, target } => self.use_item(&format!("potion.{slot}"), target),
            Command::Gift { choice, card: None } | Command::Choose { choice, card: None } => {
                self.choose(&format!("choice.{choice}"))
            }
            Command::Gift { choice, card: Some(card) }
            | Command::Choose { choice, card: Some(card) } => {
                self.press(&format!("choice.{choice}"));
                self.pick_from_deck(card);
            }
            Command::Mastery(job) => self.choose(&format!("job.{}", job.id())),
            Command::End => {
                self.end_turn();
                if self.shows("End anyway") {
                    self.driver.wait(1.0);
                    self.end_turn();
                }
            }
            Command::Undo => self.press("undo"),
            Command::Go(column) => {
                let index = self.game.map.choices().position(|open| open == column).unwrap();
                self.press(&format!("go.{index}"));
            }
            Command::Pick(index) if matches!(self.game.screen, Screen::Reward(_)) => {
                self.choose(&format!("offer.{index}"));
            }
            Command::Pick(index) => self.choose(&format!("choice.{index}")),
            Command::Skip => self.press("leave"),
            Command::Drop(slot) => {
                self.press(&format!("potion.{slot}"));
                self.press("tips.pour");
            }
            Command::Buy(index) => self.choose(&format!("ware.{index}")),
            Command::Remove(card) => {
                let Screen::Shop(shop) = self.game.screen else { panic!("not in a shop") };
                self.choose(&format!("ware.{}", shop.wares.len()));
                self.pick_from_deck(card);
            }
            Command::Rest => self.choose("choice.0"),
            Command::Upgrade(card) => {
                self.press("choice.1");
                self.pick_from_deck(card);
            }
            Command::Relic if self.game.hero.job.is_some() => self.press("confirm"),
            Command::Relic => self.choose("choice.0"),
            Command::Job(job) => {
                self.press("choice.1");
                self.choose(&format!("job.{}", job.id()));
            }
        }
        if self.game.preview(command).is_some_and(|preview| preview.fate != Fate::Lives) {
            self.expect_no_change();
            self.press("fatal.yes");
        }
        self.expect(command);
    }

    fn expect(&mut self, command: Command) {
        self.game.step(&command, &mut Vec::new()).unwrap();
        let shown = self.driver.arcade.state().unwrap();
        assert_eq!(shown["checksum"], self.game.checksum(), "after `{command}`: {shown}");
    }

    fn expect_no_change(&self) {
        assert_eq!(self.driver.arcade.state().unwrap()["checksum"], self.game.checksum());
    }

    fn next_command(&mut self) -> Command {
        plain_choice(self.bot.as_mut(), &self.game)
    }

    fn play_until(&mut self, stop: impl Fn(&Deck) -> bool) {
        while self.game.outcome().is_none() && !stop(&self.game) {
            let command = self.next_command();
            self.act(command);
        }
    }
}
