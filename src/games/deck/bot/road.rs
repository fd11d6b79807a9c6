//! Choices between fights that both bots make by rule of thumb: the route, stories and the boss's spoils.

use enum_map::EnumMap;

use super::worth;
use crate::games::deck::sim::{
    Boon, COLUMNS, Choice, Command, Deck, Hero, JobId, List, ROWS, Room, Screen, Story,
};

/// The appeal of rooms, beside that of a fight, which is the hero's health in percent.
const STORY: i32 = 60;
const REST_AT_DEATHS_DOOR: i32 = 190;
const ELITE_FROM_PERCENT: i32 = 60;
const ELITE_PER_PERCENT: i32 = 6;
/// A shop's is the hero's gold, up to this.
const SPENDABLE_GOLD: i32 = 200;
/// Far rooms count for less, as HP and gold will have changed by then.
const NEXT_ROW_PERCENT: i32 = 75;

/// The way up whose rooms add up to the most, for the hero as it is now.
fn route(game: &Deck) -> Command {
    let map = &game.map;
    let next_row = map.path.len();
    let mut best = [0; COLUMNS];
    let choices: List<u8, COLUMNS> = map.choices().collect();
    if choices.len() > 1 {
        let appeals = EnumMap::from_fn(|room| appeal(room, &game.hero));
        for row in map.rows[next_row.min(ROWS)..].iter().rev() {
            let above = best;
            for (node, worth) in row.iter().zip(&mut best) {
                let Some(room) = node.room else { continue };
                let onward = node.exits().map(|to| above[usize::from(to)]).max().unwrap_or(0);
                *worth = appeals[room] + onward * NEXT_ROW_PERCENT / 100;
            }
        }
    }
    Command::Go(
        choices.iter().copied().max_by_key(|&column| best[usize::from(column)]).unwrap_or(0),
    )
}

fn appeal(room: Room, hero: &Hero) -> i32 {
    let health_percent = hero.hp * 100 / hero.max_hp;
    match room {
        Room::Fight => health_percent,
        Room::Elite => (health_percent - ELITE_FROM_PERCENT) * ELITE_PER_PERCENT,
        Room::Story => STORY,
        Room::Rest => REST_AT_DEATHS_DOOR - health_percent,
        Room::Shop => hero.gold.min(SPENDABLE_GOLD),
        Room::Treasure | Room::Boss => 0,
    }
}

/// The best of a story's choices or of the opening gifts, if any is worth its price.
/// `with_card` completes one whose boon needs a card of the deck.
fn choice<'a>(
    game: &Deck,
    choices: impl IntoIterator<Item = &'a Choice>,
    command: fn(u8, Option<u8>) -> Command,
    with_card: impl FnOnce(u8, Boon) -> Option<Command>,
) -> Option<Command> {
    let sum =
        |boons: &[Boon]| boons.iter().map(|&boon| worth::of_boon(boon, &game.hero)).sum::<i32>();
    let open = (0..=u8::MAX).zip(choices).filter(|(_, choice)| game.can_afford(choice).is_ok());
    let valued = open.map(|(index, choice)| {
        let odds = choice.odds as i32;
        let gamble = (sum(&choice.lucky) * odds + sum(&choice.unlucky) * (100 - odds)) / 100;
        (sum(&choice.sure) + gamble, index, choice.card_boon())
    });
    match valued.max_by_key(|&(worth, ..)| worth)? {
        (1.., index, None) => Some(command(index, None)),
        (1.., index, Some(boon)) => with_card(index, boon),
        _ => None,
    }
}

/// A gift or a story's choice where one is due and worth taking, and else the way on.
/// `pick` chooses a card of the deck for a boon, and makes the command for it.
pub fn onward(
    game: &Deck,
    pick: impl FnOnce(Boon, &dyn Fn(u8) -> Command) -> Option<Command>,
) -> Command {
    let (choices, command): (_, fn(_, _) -> _) = match &game.screen {
        Screen::Story(Story { id, ending: None }) => {
            (id.def().choices.iter().collect(), |choice, card| Command::Choose { choice, card })
        }
        _ => (game.gift_choices(), |choice, card| Command::Gift { choice, card }),
    };
    let with_card = |index, boon| pick(boon, &|card| command(index, Some(card)));
    choice(game, choices, command, with_card)
        .unwrap_or_else(|| if game.screen == Screen::Map { route(game) } else { Command::Skip })
}

/// The next step of the planned path, where a boss offers it.
pub fn advancement(hero: &Hero, path: &[JobId]) -> Option<Command> {
    let among = |open: &[JobId]| path.iter().copied().find(|job| open.contains(job));
    among(hero.open_jobs()).map(Command::Job).or(among(hero.open_masteries()).map(Command::Mastery))
}
