//! Compares changes to the hero by playing imagined fights with each, against the enemies that lie ahead.

use super::guide::Guide;
use super::rollout;
use crate::engine::{Outcome, Rng};
use crate::games::deck::sim::{ACT_IDS, Command, Deck, EncounterId, Hero, Log, ROWS, Tier};

/// Shared among the prospects that are still in the running. Each round drops the worse half.
const FIGHTS_PER_ROUND: usize = 96;
const FEWEST_FIGHTS: usize = 8;
/// Once each foe has been met, one that trails by so many tenths of a standard error is dropped at once.
const CLEAR_GAP_TENTHS: i64 = 13;
const LONGEST_FIGHT: u16 = 16;
/// A new card is tried in its upgraded form in one fight out of this many.
const UPGRADE_EVERY: usize = 4;

/// The hero starts an imagined fight with between this much and all of their HP.
const LEAST_HP_PERCENT: i32 = 55;
/// Of the HP that enemies have left after a defeat, this much is what beating them would have cost.
const UNBEATEN_PERCENT: i32 = 50;
const MOST_UNBEATEN_HP: i32 = 999;
const GOLD_PER_HP: i32 = 5;
const TENTHS: i32 = 10;

/// A command, and the hero that it would leave.
pub struct Prospect {
    pub command: Command,
    pub hero: Hero,
    /// What trials cannot show, in tenths of an HP a fight. Negative for a price.
    pub bias: i32,
}

/// A prospect, and what each fight so far has cost it.
struct Runner {
    prospect: Prospect,
    costs: Vec<i32>,
}

impl Runner {
    fn total(&self) -> i32 {
        self.costs.iter().sum()
    }

    /// Whether luck is an unlikely reason for its trailing the leader, fight for fight.
    fn is_outrun_by(&self, leader: &Self) -> bool {
        let gaps = || self.costs.iter().zip(&leader.costs).map(|(own, best)| i64::from(own - best));
        let fights = self.costs.len() as i64;
        let sum: i64 = gaps().sum();
        let spread = fights * gaps().map(|gap| gap * gap).sum::<i64>() - sum * sum;
        sum > 0
            && (sum * i64::from(TENTHS)).pow(2) * (fights - 1) > CLEAR_GAP_TENTHS.pow(2) * spread
    }
}

pub fn best(
    game: &Deck,
    prospects: Vec<Prospect>,
    guide: &Guide,
    rng: &mut Rng,
) -> Option<Command> {
    let foes = foes_ahead(game);
    let mut field: Vec<_> =
        prospects.into_iter().map(|prospect| Runner { prospect, costs: Vec::new() }).collect();
    let mut fought = 0;
    while field.len() > 1 {
        let survivors = field.len().div_ceil(2);
        for _ in 0..(FIGHTS_PER_ROUND / field.len()).max(FEWEST_FIGHTS) {
            // All prospects meet the same luck, so that few fights tell them apart.
            let luck = Rng::stream(rng.next_u32().into(), "trial", 0);
            for Runner { prospect, costs } in &mut field {
                let mut hero = prospect.hero;
                if fought % UPGRADE_EVERY == 0
                    && let Some(new) = hero.deck.get_mut(game.hero.deck.len())
                {
                    *new = new.upgrade().unwrap_or(*new);
                }
                costs.push(
                    hp_cost(game, &mut hero, foes[fought % foes.len()], luck, guide) * TENTHS
                        - prospect.bias,
                );
            }
            fought += 1;
            if fought >= foes.len() {
                drop_outrun(&mut field);
            }
            if field.len() <= survivors {
                break;
            }
        }
        field.sort_by_key(Runner::total);
        field.truncate(survivors);
    }
    field.pop().map(|runner| runner.prospect.command)
}

fn drop_outrun(field: &mut Vec<Runner>) {
    field.sort_by_key(Runner::total);
    let leader = field.remove(0);
    field.retain(|runner| !runner.is_outrun_by(&leader));
    field.insert(0, leader);
}

/// This act's boss and harder fights, or near its end those of the next.
fn foes_ahead(game: &Deck) -> Vec<EncounterId> {
    let late = game.map.path.len() > ROWS * 2 / 3 && usize::from(game.act) < ACT_IDS.len();
    let act = game.act + u8::from(late);
    let mut foes = [Tier::Hard, Tier::Elite].map(|tier| EncounterId::of(act, tier)).concat();
    if game.map.is_at_boss() {
        foes.extend(EncounterId::of(act, Tier::Boss));
    } else {
        foes.insert(foes.len() / 2, game.map.boss);
        foes.insert(0, game.map.boss);
    }
    foes
}

/// The HP that a fight takes, and after a defeat what the rest of it would have taken.
fn hp_cost(game: &Deck, hero: &mut Hero, foe: EncounterId, mut luck: Rng, guide: &Guide) -> i32 {
    hero.hp = hero.max_hp * luck.between(LEAST_HP_PERCENT, 100) / 100;
    hero.cheated_death = true;
    let mut fight = game.rules.muster(hero, foe, luck);
    // Shuffling from the front keeps the order of the other cards when one is added.
    for last in 1..fight.piles.draw.len() {
        fight.piles.draw.swap(last, luck.below(last as u32 + 1) as usize);
    }
    let log = &mut Log::silent();
    fight.start_turn(log);
    while fight.outcome().is_none() && fight.turn <= LONGEST_FIGHT {
        let play = rollout::next_play(&fight, guide);
        if play.is_none_or(|(card, target)| fight.play(card, Some(target), log).is_err()) {
            fight.end_turn(log);
        }
    }
    let unbeaten: i32 = fight.enemies.iter().map(|enemy| enemy.body.hp.min(MOST_UNBEATEN_HP)).sum();
    hero.hp - fight.hero.hp - (fight.gold - hero.gold).max(0) / GOLD_PER_HP
        + if fight.outcome() == Some(Outcome::Won) { 0 } else { unbeaten * UNBEATEN_PERCENT / 100 }
}
