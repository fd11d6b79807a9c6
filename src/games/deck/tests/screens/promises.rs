//! Whole runs by touch, in which each figure that the screen promises is compared with what then happens.

use super::{PHONE, Player, plain_choice};
use crate::app::AppDriver;
use crate::engine::{Game, Setup};
use crate::games::deck::bot::Search;
use crate::games::deck::sim::{Boon, Command, Deck, HeroId, Screen};
use crate::games::deck::view::text::signed;
use crate::platform::Memory;
use crate::ui::{Key, Language};

fn after(game: &Deck, command: Command) -> Deck {
    let mut after = game.clone();
    after.step(&command, &mut Vec::new()).unwrap();
    after
}

/// The HP that the hero really loses by this command.
fn toll(game: &Deck, command: Command) -> i32 {
    game.fight().unwrap().hero.hp - after(game, command).last_fight().unwrap().hero.hp
}

fn numbers(text: &str) -> Vec<i32> {
    let text = text.replace('−', "-");
    let pieces = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    pieces.filter_map(|piece| piece.parse().ok()).collect()
}

impl Player {
    fn reading(&self, id: &str) -> String {
        let widget = self.driver.arcade.ui.top_widgets().find(|widget| widget.id == id);
        widget.map(|widget| widget.label.clone()).unwrap_or_default()
    }

    /// Raises a card, and checks what is written on each enemy against playing it at that enemy.
    fn check_card(&mut self, card: u8) -> usize {
        self.driver.wait(4.0);
        self.press(&format!("hand.{card}"));
        self.frames(2);
        let fight = *self.game.fight().unwrap();
        let aims = Vec::from_iter(fight.aims(&fight.can_play(card).unwrap().effects));
        for &aim in &aims {
            let command = Command::Play { card, target: aim };
            let next = after(&self.game, command);
            let real = next.last_fight().unwrap();
            let is_choice = aims.len() > 1;
            for place in fight.living().filter(|&place| !is_choice || aim == Some(place)) {
                let shown = self.reading(&format!("preview.enemy.{place}"));
                let enemy = real.enemy(place);
                let lost = fight.enemy(place).body.hp - enemy.body.hp;
                let word = if enemy.body.hp == 0 { "dies" } else { "HP" };
                let is_told = shown.starts_with(&format!("{} {word}", signed(-lost)));
                assert!(is_told || lost == 0 || enemy.fled, "`{command}`: {shown}, not {lost}");
            }
            let toll = toll(&self.game, command);
            let shown = match aim.filter(|_| is_choice) {
                Some(place) => self.reading(&format!("preview.enemy.{place}")),
                None => format!("You {}", self.reading("preview.hero")),
            };
            let word = if real.hero.hp == 0 { "dies" } else { "HP" };
            let is_told = shown.contains(&format!("You {} {word}", signed(-toll)));
            assert!(is_told || toll <= 0, "`{command}`: {shown}");
            if !is_choice && next.fight().is_some() {
                self.check_next_toll(toll_of_turn(&next));
            }
        }
        self.key(Key::Escape);
        aims.len()
    }

    /// The button reads "before » after", "before » least to most", or as it did.
    fn check_next_toll(&self, real: i32) {
        let label = self.reading("end_turn");
        let Some((_, range)) = label.split_once('»') else {
            return assert_eq!(real, toll_of_turn(&self.game), "{label}");
        };
        let ends = numbers(range);
        assert!(ends[ends.len() - 1] <= -real && -real <= ends[0], "{label}, not {real}");
    }

    fn check_end_turn(&mut self) {
        self.driver.wait(4.0);
        let label = self.reading("end_turn");
        let next = after(&self.game, Command::End);
        let is_saved = next.hero.cheated_death && !self.game.hero.cheated_death;
        assert_eq!(label.contains("Lethal"), next.screen == Screen::Lost, "{label}");
        assert_eq!(label.contains("Uses"), is_saved && next.screen != Screen::Lost, "{label}");
        if next.screen != Screen::Lost && !is_saved {
            assert_eq!(-numbers(&label).first().unwrap_or(&0), toll_of_turn(&self.game), "{label}");
        }
    }

    /// The plaque reads "HP 41/85 » 74/88 · Gold 10 » 30", as far as those change.
    fn check_plaque(&mut self, index: u8, command: Command) {
        self.place_of(&format!("choice.{index}"));
        let [old, new] = [self.game.hero, after(&self.game, command).hero];
        let hp = [old.hp, old.max_hp, new.hp, new.max_hp];
        let shifts = [&hp[..], &[old.gold, new.gold]];
        let real =
            shifts.into_iter().filter(|shift| shift[..shift.len() / 2] != shift[shift.len() / 2..]);
        let shown = self.reading(&format!("choice.{index}.promise"));
        assert_eq!(numbers(&shown), Vec::from_iter(real).concat(), "`{command}`: {shown}");
    }

    /// Gives how many promises it has compared.
    fn check_promises(&mut self, command: Command) -> usize {
        let has_no_secret = |choice: u8| {
            let Screen::Story(story) = self.game.screen else { return false };
            let choice = &story.id.def().choices[usize::from(choice)];
            choice.odds == 0
                && !choice.sure.iter().any(|it| matches!(it, Boon::Relic | Boon::Elite))
        };
        match command {
            Command::Play { card, .. } => return self.check_card(card),
            Command::End => self.check_end_turn(),
            Command::Rest | Command::Upgrade(_) => self.check_plaque(0, Command::Rest),
            Command::Choose { choice, .. } if has_no_secret(choice) => {
                self.check_plaque(choice, command);
            }
            _ => return 0,
        }
        1
    }
}

fn toll_of_turn(game: &Deck) -> i32 {
    toll(game, Command::End)
}

/// Gives the end of the run, and how many promises it has compared.
fn play_and_check(setup: &Setup) -> (Screen, usize) {
    let mut player = Player::new(PHONE, setup.clone());
    player.bot = Box::new(Search::new(setup));
    let mut compared = 0;
    while player.game.outcome().is_none() {
        let command = player.next_command();
        compared += player.check_promises(command);
        player.act(command);
    }
    player.place_of("results.again.0");
    (player.game.screen, compared)
}

fn is_won_by_search(setup: &Setup) -> bool {
    let mut game = Deck::start(setup).unwrap();
    let mut bot = Search::new(setup);
    while game.outcome().is_none() {
        game = after(&game, plain_choice(&mut bot, &game));
    }
    game.screen == Screen::Won
}

fn win_by_touch(hero: &str) {
    let setup = (1..).map(|seed| Setup::seeded(seed).with("hero", hero)).find(is_won_by_search);
    let (end, compared) = play_and_check(&setup.unwrap());
    assert!(end == Screen::Won && compared > 300, "{compared}");
}

#[test]
fn a_warrior_wins_by_touch_and_every_promise_holds() {
    win_by_touch("warrior");
}

#[test]
fn a_mage_wins_by_touch_and_every_promise_holds() {
    win_by_touch("mage");
}

#[test]
fn a_thief_wins_by_touch_and_every_promise_holds() {
    win_by_touch("thief");
}

#[test]
#[ignore = "a long sweep"]
fn every_promise_holds_over_many_runs() {
    let heroes = HeroId::listed().into_iter().cycle();
    let setups = (100..124).zip(heroes).map(|(seed, hero)| {
        Setup::seeded(seed).with("hero", hero.id()).with("ascension", seed % 4)
    });
    let compared: usize = setups.map(|setup| play_and_check(&setup).1).sum();
    println!("{compared} promises");
    assert!(compared > 5_000);
}

#[test]
fn a_fatal_play_is_asked_about_and_can_be_called_off() {
    let mut driver = AppDriver::new(PHONE, Language::English, Memory::default());
    driver.stage("deck-fatal").unwrap();
    let before = driver.arcade.state();
    driver.tap("fatal.no").unwrap();
    assert!(driver.arcade.state() == before && driver.find("end_turn").is_some());
}
