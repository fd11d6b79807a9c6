//! The game's rules as tests, and the small fights and runs that they share.

mod balance;
mod content;
mod content_files;
mod damage;
mod dominance;
mod faults;
mod foresight;
mod heroes;
mod jobs;
mod migration;
pub mod mods;
mod openings;
mod passives;
mod progress;
mod promises;
pub mod recipes;
mod released;
mod runs;
mod script;
mod sight;
mod statuses;
mod words;

use crate::engine::{Bot, Game, Rng, Run, Setup};
use crate::games::deck::bot::Simple;
use crate::games::deck::sim::{
    CardId, Command, Creature, Deck, EncounterId, Event, Fight, Gear, HeroId, Log, PotionId,
    RelicId, Role, StatusId,
};

/// A first turn against an encounter, with these cards drawn in the order given and no relics.
fn fight(encounter: &str, cards: &str) -> Fight {
    let game = Deck::start(&Setup::seeded(1).with("mode", "quick").with("deck", cards)).unwrap();
    let encounter = EncounterId::named(encounter).unwrap();
    let mut fight = game.rules.muster(&game.hero, encounter, Rng::default());
    fight.piles.draw.reverse();
    fight.start_turn(&mut Log::silent());
    fight
}

/// Against the squire, who attacks for 5, then 8, then 4, here with 100 HP.
fn duel(cards: &str) -> Fight {
    let mut fight = fight("squire", cards);
    *fight.foe(0) = Creature { hp: 100, max_hp: 100, ..Creature::default() };
    fight
}

fn status(id: &str) -> StatusId {
    StatusId::named(id).unwrap()
}

impl Fight {
    fn wear(&mut self, relic: &str) {
        self.gear = Gear::new(self.gear.role(), &[RelicId::named(relic).unwrap()]);
    }

    fn advance(&mut self, job: &str) {
        self.gear = Gear::new(Role::named(job).unwrap(), &[]);
    }

    fn foe(&mut self, place: usize) -> &mut Creature {
        &mut self.enemies[place].body
    }

    /// Plays the first card of that name at the first enemy that it may, and gives the HP that it lost.
    fn cast(&mut self, id: &str) -> i32 {
        let named = |&index: &u8| self.piles.in_hand(index).is_some_and(|c| c.to_string() == id);
        let index = (0..10).find(named).unwrap();
        let place = self.targets().next().unwrap();
        let hp = self.enemy(place).body.hp;
        self.play(index, Some(place), &mut Log::silent()).unwrap();
        hp - self.enemy(place).body.hp
    }

    fn quaff(&mut self, id: &str) {
        self.drink(PotionId::named(id).unwrap(), Some(0), &mut Log::silent()).unwrap();
    }

    /// Ends the turn, and gives the HP that the hero lost.
    fn pass(&mut self) -> i32 {
        let hp = self.hero.hp;
        self.end_turn(&mut Log::silent());
        hp - self.hero.hp
    }
}

impl Creature {
    fn give(&mut self, id: &str, amount: i32) {
        self.statuses.set(status(id), amount);
    }

    fn stacks(&self, id: &str) -> i32 {
        self.amount(status(id))
    }
}

impl Deck {
    fn obey(&mut self, line: &str) -> Vec<Event> {
        let mut events = Vec::new();
        let done = self.step(&line.parse().unwrap(), &mut events);
        done.unwrap_or_else(|refusal| panic!("`{line}`: {refusal}"));
        events
    }

    /// Lets `simple` play until `stop` holds or the run ends.
    fn play_until(&mut self, stop: impl Fn(&Self) -> bool) {
        let mut bot = Simple::new(&Setup::seeded(self.rules.seed).with("hero", self.hero.id.id()));
        while !stop(self) && self.outcome().is_none() {
            self.step(&bot.choose(self), &mut Vec::new()).unwrap();
        }
    }
}

/// Every fight is won by one hit.
fn stroll(seed: u64) -> Setup {
    Setup::seeded(seed).with("dummy", "1,0")
}

/// The first stroll from this seed on that comes to such a moment.
fn stroll_until(first_seed: u64, stop: impl Fn(&Deck) -> bool) -> Deck {
    let arrive = |seed| {
        let mut game = Deck::start(&stroll(seed)).unwrap();
        game.play_until(&stop);
        stop(&game).then_some(game)
    };
    (first_seed..first_seed + 200).find_map(arrive).unwrap()
}

fn reloaded(run: &Run<Deck>) -> Run<Deck> {
    Run::from_payload(&run.to_payload()).unwrap()
}

/// Shows each decision of many runs, with the game before it, the game after and its events.
/// Odd decks, borrowed relics, spare HP and some random moves take them through all of the content.
fn each_decision(runs: u64, mut visit: impl FnMut(&Deck, Command, &Deck, &[Event])) {
    let ids: Vec<_> = CardId::all().collect();
    let heroes = HeroId::listed();
    for seed in 0..runs {
        let mut rng = Rng::stream(seed, "odd deck", 0);
        let card = |_| {
            let card = rng.pick(&ids).unwrap().plain();
            card.upgrade().filter(|_| rng.chance(1, 2)).unwrap_or(card).to_string()
        };
        let deck = Vec::from_iter((0..16).map(card)).join(",") + ",Slash+,Overhead+";
        let setup = Setup::seeded(seed).with("deck", deck).with("ascension", seed % 11);
        let setup = setup.with("hero", heroes[seed as usize % heroes.len()].id());
        let mut game = Deck::start(&setup).unwrap();
        let mut bot = Simple::new(&setup);
        game.hero.hp = 900;
        game.hero.max_hp = 900;
        game.hero.relics = RelicId::all().filter(|_| rng.chance(1, 8)).collect();
        for _ in 0..1_200 {
            let Some(&any) = rng.pick(&game.options()) else { break };
            let command = if rng.chance(1, 5) { any } else { bot.choose(&game) };
            let before = game.clone();
            let mut events = Vec::new();
            game.step(&command, &mut events).unwrap();
            visit(&before, command, &game, &events);
        }
    }
}
