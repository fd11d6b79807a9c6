//! The bot `search`: plans each turn on a copy of what it can see, and tries cards out before taking them.

use super::guide::Guide;
use super::planner::Planner;
use super::trials::{self, Prospect};
use super::{planned_path, road, worth};
use crate::engine::{Bot, Game, Rng, Setup};
use crate::games::deck::sim::{
    ACT_IDS, Boon, Command, Deck, Hero, Item, JobId, ROWS, Rarity, Screen, Shop,
};

/// What a relic gives between fights is spread over this many of them.
const FIGHTS_AHEAD: i32 = 6;
/// In tenths of an HP a fight, as are all biases.
const POTION: i32 = 5;
/// Gold kept for a later shop.
const GOLD_PER_TENTH: i32 = 8;
const REST_BELOW_PERCENT: i32 = 55;
const REST_BEFORE_BOSS_BELOW_PERCENT: i32 = 72;

pub struct Search {
    path: Vec<JobId>,
    guide: &'static Guide,
    /// For its guesses. It shares nothing with the rules' own rolls.
    rng: Rng,
    planner: Planner,
    /// The rest of a turn's plan, last first.
    plan: Vec<Command>,
}

impl Search {
    pub fn new(setup: &Setup) -> Self {
        // A set-up that is refused here starts no game.
        _ = Deck::use_content_of(setup);
        let rng = Rng::stream(setup.seed, "search bot", 0);
        let guide = Guide::current();
        Self {
            path: planned_path(setup),
            guide,
            rng,
            planner: Planner::new(guide),
            plan: Vec::new(),
        }
    }
}

impl Bot<Deck> for Search {
    fn choose(&mut self, game: &Deck) -> Command {
        game.use_own_content();
        if let Some(fight) = game.fight() {
            if self.plan.is_empty() {
                self.plan = self.planner.plan(game, fight, &mut self.rng);
                self.plan.reverse();
            }
            return self.plan.pop().unwrap_or(Command::End);
        }
        let prospects = match &game.screen {
            Screen::Map | Screen::Story(_) => {
                return road::onward(game, |boon, command| {
                    trials::best(game, deck_changes(game, boon, command), self.guide, &mut self.rng)
                });
            }
            Screen::Spoils(_) => {
                return road::advancement(&game.hero, &self.path).unwrap_or(Command::Relic);
            }
            Screen::Rest if needs_rest(game) => return Command::Rest,
            Screen::Rest => {
                let upgrades = deck_changes(game, Boon::Upgrade, Command::Upgrade);
                return trials::best(game, upgrades, self.guide, &mut self.rng)
                    .unwrap_or(Command::Rest);
            }
            Screen::Reward(reward) => {
                let cards = (0..).zip(reward.cards.iter());
                let take = |(at, &card)| gaining(game, Command::Pick(at), Item::Card(card));
                [leaving(game)].into_iter().chain(cards.filter_map(take)).collect()
            }
            Screen::Treasure(treasure) => {
                let take = |(at, &relic)| gaining(game, Command::Pick(at), Item::Relic(relic));
                (0..).zip(treasure.relics.iter()).filter_map(take).collect()
            }
            Screen::Shop(shop) => purchases(game, shop),
            Screen::Fight | Screen::Won | Screen::Lost => Vec::new(),
        };
        trials::best(game, prospects, self.guide, &mut self.rng).unwrap_or(Command::Skip)
    }
}

fn needs_rest(game: &Deck) -> bool {
    let before_boss = game.map.path.len() == ROWS;
    let limit = if before_boss { REST_BEFORE_BOSS_BELOW_PERCENT } else { REST_BELOW_PERCENT };
    game.hero.hp * 100 < game.hero.max_hp * limit
}

fn leaving(game: &Deck) -> Prospect {
    Prospect { command: Command::Skip, hero: game.hero, bias: 0 }
}

fn gaining(game: &Deck, command: Command, item: Item) -> Option<Prospect> {
    game.check(command).ok()?;
    let mut hero = game.hero;
    let mut bias = 0;
    match item {
        Item::Card(card) => hero.deck.push(card),
        Item::Relic(relic) => {
            hero.relics.push(relic);
            bias = worth::on_the_road(&relic.def().passive, &hero) / FIGHTS_AHEAD;
        }
        Item::Potion(_) => bias = POTION,
    }
    Some(Prospect { command, hero, bias })
}

fn purchases(game: &Deck, shop: &Shop) -> Vec<Prospect> {
    let last_act = usize::from(game.act) == ACT_IDS.len();
    let priced = |prospect: Prospect, price: i32| Prospect {
        bias: prospect.bias - if last_act { 0 } else { price / GOLD_PER_TENTH },
        ..prospect
    };
    let wares = (0..).zip(shop.wares.iter()).filter_map(|(at, ware)| {
        Some(priced(gaining(game, Command::Buy(at), ware.item)?, game.price(ware)))
    });
    let removals = deck_changes(game, Boon::Remove, Command::Remove)
        .into_iter()
        .filter(|removal| game.check(removal.command).is_ok())
        .map(|removal| priced(removal, game.removal_price()));
    [leaving(game)].into_iter().chain(wares).chain(removals).collect()
}

/// One for each different card of the deck on which the boon is worth trying.
fn deck_changes(game: &Deck, boon: Boon, command: impl Fn(u8) -> Command) -> Vec<Prospect> {
    let deck = &game.hero.deck;
    let changed = |index: usize| -> Option<Hero> {
        let mut hero = game.hero;
        let card = deck[index];
        let humble = card.def().rarity == Rarity::Starter || card.def().kind.is_burden();
        match boon {
            Boon::Upgrade => hero.deck[index] = card.upgrade()?,
            Boon::Copy if !humble => hero.deck.push(card),
            Boon::Remove | Boon::Transform if humble => {
                // The last card takes its place, so that the others keep theirs in the shuffle.
                hero.deck.swap(index, deck.len() - 1);
                hero.deck.pop();
            }
            _ => return None,
        }
        Some(hero)
    };
    let distinct = (0..deck.len()).filter(|&index| !deck[..index].contains(&deck[index]));
    let prospect = |at| Some(Prospect { command: command(at as u8), hero: changed(at)?, bias: 0 });
    distinct.filter_map(prospect).collect()
}
