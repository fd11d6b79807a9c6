//! The bot `simple`: every decision comes from a fixed order of preference.

use super::guide::Guide;
use super::{planned_path, priority, road, status_notes, worth};
use crate::engine::{Bot, Game, Setup};
use crate::games::deck::sim::{
    Boon, Card, Command, Deck, Fight, Item, JobId, RelicId, Screen, Shop, Tier,
};

/// The larger the deck, the better a card must be to join it.
const PRIORITY_PER_CARD_HELD: i32 = 6;
const REST_BELOW_PERCENT: i32 = 80;
const DRINK_BELOW_PERCENT: i32 = 25;
/// Tenths of damage in one fight count for this many tenths of an HP over the rest of the run.
const FIGHT_WORTH_OVER_A_RUN: i32 = 2;

pub struct Simple {
    path: Vec<JobId>,
    guide: &'static Guide,
}

impl Bot<Deck> for Simple {
    fn choose(&mut self, game: &Deck) -> Command {
        game.use_own_content();
        if let Some(fight) = game.fight() {
            return self.fight_command(game, fight);
        }
        let hero = &game.hero;
        match &game.screen {
            Screen::Map | Screen::Story(_) => {
                road::onward(game, |boon, command| self.pick_card(game, boon).map(command))
            }
            Screen::Reward(reward) => {
                let best = (0..).zip(reward.cards.iter()).max_by_key(|&(_, &card)| self.rank(card));
                best.filter(|&(_, &card)| self.wants(game, Item::Card(card)))
                    .map_or(Command::Skip, |(index, _)| Command::Pick(index))
            }
            Screen::Spoils(_) => road::advancement(hero, &self.path).unwrap_or(Command::Relic),
            Screen::Treasure(treasure) => {
                let relics = (0..).zip(treasure.relics.iter());
                let best = relics.max_by_key(|&(_, &relic)| self.of_relic(game, relic));
                best.map_or(Command::Skip, |(index, _)| Command::Pick(index))
            }
            Screen::Shop(shop) => self.go_shopping(game, shop),
            Screen::Rest if hero.hp * 100 < hero.max_hp * REST_BELOW_PERCENT => Command::Rest,
            Screen::Rest => {
                self.pick_card(game, Boon::Upgrade).map_or(Command::Rest, Command::Upgrade)
            }
            _ => Command::Skip,
        }
    }
}

impl Simple {
    pub fn new(setup: &Setup) -> Self {
        // A set-up that is refused here starts no game.
        _ = Deck::use_content_of(setup);
        Self { path: planned_path(setup), guide: Guide::current() }
    }

    fn fight_command(&self, game: &Deck, fight: &Fight) -> Command {
        let is_serious =
            || fight.turn > 1 && matches!(fight.encounter.def().tier, Tier::Boss | Tier::Elite);
        let is_dire = fight.hero.hp * 100 < fight.hero.max_hp * DRINK_BELOW_PERCENT;
        if !game.hero.potions.is_empty() && (is_dire || is_serious()) {
            return Command::Drink { slot: 0, target: Some(priority::focus(fight, self.guide)) };
        }
        let play = |(card, target)| Command::Play { card, target: Some(target) };
        priority::next_play(fight, self.guide).map_or(Command::End, play)
    }

    /// Curses come last.
    fn rank(&self, card: Card) -> i32 {
        if card.def().kind.is_burden() { i32::MIN } else { priority::of_card(card, self.guide) }
    }

    fn of_relic(&self, game: &Deck, relic: RelicId) -> i32 {
        let passive = &relic.def().passive;
        let in_a_fight = status_notes::of_fight(passive, priority::TURNS, self.guide.statuses());
        in_a_fight * FIGHT_WORTH_OVER_A_RUN + worth::on_the_road(passive, &game.hero)
    }

    fn wants(&self, game: &Deck, item: Item) -> bool {
        let hero = &game.hero;
        match item {
            Item::Card(card) => {
                !hero.deck.is_full()
                    && self.rank(card) >= hero.deck.len() as i32 * PRIORITY_PER_CARD_HELD
            }
            Item::Relic(relic) => {
                !hero.relics.is_full()
                    && !hero.relics.contains(&relic)
                    && self.of_relic(game, relic) > 0
            }
            Item::Potion(_) => false,
        }
    }

    fn pick_card(&self, game: &Deck, boon: Boon) -> Option<u8> {
        let open = (0..)
            .zip(game.hero.deck.iter())
            .filter(|&(index, _)| game.can_use_on(boon, index).is_ok());
        let chosen = match boon {
            Boon::Remove | Boon::Transform => open.min_by_key(|&(_, &card)| self.rank(card)),
            _ => open.max_by_key(|&(_, &card)| self.rank(card)),
        };
        chosen.map(|(index, _)| index)
    }

    fn go_shopping(&self, game: &Deck, shop: &Shop) -> Command {
        let buy = |is_sought: fn(Item) -> bool| {
            let place = shop.wares.iter().rposition(|ware| {
                let is_open =
                    is_sought(ware.item) && !ware.sold && game.price(ware) <= game.hero.gold;
                is_open && self.wants(game, ware.item)
            });
            place.map(|index| Command::Buy(index as u8))
        };
        let removal = || {
            let open = !shop.removal_sold && game.removal_price() <= game.hero.gold;
            open.then(|| self.pick_card(game, Boon::Remove))?.map(Command::Remove)
        };
        buy(|item| matches!(item, Item::Relic(_)))
            .or_else(removal)
            .or_else(|| buy(|item| matches!(item, Item::Card(_))))
            .unwrap_or(Command::Skip)
    }
}
