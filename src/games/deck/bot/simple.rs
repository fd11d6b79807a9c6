//! The bot `simple`: every decision comes from a fixed order of preference.

use super::{planned_job, priority, road};
use crate::engine::{Bot, Setup};
use crate::games::deck::sim::{Boon, Card, Class, Command, Deck, Fight, Item, Screen, Shop, Tier};

/// The larger the deck, the better a card must be to join it.
const PRIORITY_PER_CARD_HELD: i32 = 6;

pub struct Simple {
    job: Class,
}

impl Simple {
    pub fn new(setup: &Setup) -> Self {
        Self { job: planned_job(setup) }
    }
}

impl Bot<Deck> for Simple {
    fn choose(&mut self, game: &Deck) -> Command {
        if let Some(fight) = game.fight() {
            return fight_command(game, fight);
        }
        let hero = &game.hero;
        match &game.screen {
            Screen::Map => road::route(game),
            Screen::Reward(reward) => {
                let best = (0..).zip(reward.cards.iter()).max_by_key(|&(_, &card)| rank(card));
                best.filter(|&(_, &card)| wants(game, card))
                    .map_or(Command::Skip, |(index, _)| Command::Pick(index))
            }
            Screen::Spoils(_) => road::spoils(hero, self.job),
            Screen::Treasure(treasure) if !treasure.relics.is_empty() => Command::Pick(0),
            Screen::Shop(shop) => go_shopping(game, shop),
            Screen::Rest if hero.hp * 5 < hero.max_hp * 4 => Command::Rest,
            Screen::Rest => pick_card(game, Boon::Upgrade).map_or(Command::Rest, Command::Upgrade),
            Screen::Story(story) => road::story(game, story, |choice, boon| {
                Some(Command::Choose { choice, card: Some(pick_card(game, boon)?) })
            }),
            _ => Command::Skip,
        }
    }
}

fn fight_command(game: &Deck, fight: &Fight) -> Command {
    let serious =
        || fight.turn > 1 && matches!(fight.encounter.def().tier, Tier::Boss | Tier::Elite);
    if !game.hero.potions.is_empty() && (serious() || fight.hero.hp * 4 < fight.hero.max_hp) {
        return Command::Drink { slot: 0, target: Some(priority::focus(fight)) };
    }
    let play = |(card, target)| Command::Play { card, target: Some(target) };
    priority::next_play(fight).map_or(Command::End, play)
}

/// Curses come last.
fn rank(card: Card) -> i32 {
    if card.def().kind.is_burden() { i32::MIN } else { priority::of_card(card) }
}

fn wants(game: &Deck, card: Card) -> bool {
    rank(card) >= game.hero.deck.len() as i32 * PRIORITY_PER_CARD_HELD
}

fn pick_card(game: &Deck, boon: Boon) -> Option<u8> {
    let open =
        (0..).zip(game.hero.deck.iter()).filter(|&(index, _)| game.can_use_on(boon, index).is_ok());
    let chosen = match boon {
        Boon::Remove | Boon::Transform => open.min_by_key(|&(_, &card)| rank(card)),
        _ => open.max_by_key(|&(_, &card)| rank(card)),
    };
    chosen.map(|(index, _)| index)
}

fn go_shopping(game: &Deck, shop: &Shop) -> Command {
    let affordable = |wanted: &dyn Fn(Item) -> bool| {
        let place = shop.wares.iter().rposition(|ware| {
            !ware.sold && game.price(ware) <= game.hero.gold && wanted(ware.item)
        });
        place.map(|index| Command::Buy(index as u8))
    };
    let removal = || {
        let open = !shop.removal_sold && game.removal_price() <= game.hero.gold;
        open.then(|| pick_card(game, Boon::Remove))?.map(Command::Remove)
    };
    affordable(&|item| matches!(item, Item::Relic(_)))
        .or_else(removal)
        .or_else(|| affordable(&|item| matches!(item, Item::Card(card) if wants(game, card))))
        .unwrap_or(Command::Skip)
}
