//! Choices between fights that both bots make by rule of thumb: the route, stories and the boss's spoils.

use super::worth;
use crate::games::deck::sim::{Boon, COLUMNS, Class, Command, Deck, Hero, List, ROWS, Room, Story};

/// The way up whose rooms add up to the most, for the hero as it is now.
pub fn route(game: &Deck) -> Command {
    let (map, next_row) = (&game.map, game.map.path.len());
    let mut best = [0; COLUMNS];
    let choices: List<u8, COLUMNS> = map.choices().collect();
    if choices.len() > 1 {
        let appeals: [i32; Room::ALL.len()] =
            std::array::from_fn(|room| appeal(Room::ALL[room], &game.hero));
        for row in map.rows[next_row.min(ROWS)..].iter().rev() {
            let above = best;
            for (node, worth) in row.iter().zip(&mut best) {
                let Some(room) = node.room else { continue };
                let onward =
                    node.exits().fold(i32::MIN / 4, |most, to| most.max(above[usize::from(to)]));
                // Far rooms count for less, as HP and gold will have changed by then.
                *worth = appeals[room as usize] + onward * 3 / 4;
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
        Room::Elite => (health_percent - 60) * 6,
        Room::Story => 60,
        Room::Rest => 190 - health_percent,
        Room::Shop => hero.gold.min(200),
        Room::Treasure | Room::Boss => 0,
    }
}

/// `with_card` completes a choice whose boon needs a card of the deck.
pub fn story(
    game: &Deck,
    story: &Story,
    with_card: impl FnOnce(u8, Boon) -> Option<Command>,
) -> Command {
    let sum =
        |boons: &[Boon]| boons.iter().map(|&boon| worth::of_boon(boon, &game.hero)).sum::<i32>();
    let open = (0..)
        .zip(story.id.def())
        .filter(|(_, choice)| story.ending.is_none() && game.can_afford(choice).is_ok());
    let valued = open.map(|(index, choice)| {
        let odds = choice.odds as i32;
        let gamble = (sum(&choice.lucky) * odds + sum(&choice.unlucky) * (100 - odds)) / 100;
        (sum(&choice.sure) + gamble, index, choice.card_boon())
    });
    match valued.max_by_key(|&(worth, ..)| worth) {
        Some((1.., choice, None)) => Command::Choose { choice, card: None },
        Some((1.., choice, Some(boon))) => with_card(choice, boon).unwrap_or(Command::Skip),
        _ => Command::Skip,
    }
}

pub fn spoils(hero: &Hero, job: Class) -> Command {
    if hero.job().is_none() && job != Class::Warrior { Command::Job(job) } else { Command::Relic }
}
