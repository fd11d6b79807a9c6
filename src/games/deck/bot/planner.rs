//! Looks through the orders in which this turn's cards can be played, on a copy with nothing hidden in it.

use super::guide::Guide;
use super::judge::{self, HP};
use super::priority::LONGEST_TURN;
use crate::engine::Rng;
use crate::games::deck::sim::{Command, Deck, Fight, List, Log, Tier};

/// How many lines of play are followed at each depth.
const BEAM: usize = 10;
const DEPTH: usize = 10;
/// Potions are not considered in an ordinary turn that costs less.
const HP_WORTH_A_POTION: i32 = 5;

/// What a potion must gain to be drunk: against a boss, when the next would be lost, and otherwise.
const POTION_AT_BOSS: i32 = 5 * HP;
const POTION_OF_FULL_BELT: i32 = 9 * HP;
const POTION_IN_RESERVE: i32 = 15 * HP;

type Play = (u8, Option<u8>);

#[derive(Clone, Copy, Default)]
struct Line {
    plays: List<Play, DEPTH>,
    /// How many of them hold whatever is drawn.
    certain: Option<usize>,
    value: i32,
    hp_left: i32,
}

/// One more play on a line.
struct Branch {
    parent: usize,
    line: Line,
    /// Tells apart lines of equal value that can go on differently.
    means: (i32, i32),
}

pub struct Planner {
    guide: &'static Guide,
    beam: Vec<(Fight, Line)>,
    next_beam: Vec<(Fight, Line)>,
    branches: Vec<Branch>,
}

impl Planner {
    pub fn new(guide: &'static Guide) -> Self {
        Self { guide, beam: Vec::new(), next_beam: Vec::new(), branches: Vec::new() }
    }

    /// The commands up to the end of the turn or the next draw, whichever comes first.
    pub fn plan(&mut self, game: &Deck, fight: &Fight, rng: &mut Rng) -> Vec<Command> {
        let seen = imagine(fight, rng);
        let line = self.best_line(&seen);
        if let Some(drink) = self.best_potion(game, &seen, &line) {
            return vec![drink];
        }
        let plays = line.plays.iter().map(|&(card, target)| Command::Play { card, target });
        match line.certain {
            Some(count) => plays.take(count).collect(),
            None if line.plays.is_full() => plays.collect(),
            None => plays.chain([Command::End]).collect(),
        }
    }

    fn best_potion(&mut self, game: &Deck, fight: &Fight, sober: &Line) -> Option<Command> {
        let belt_is_full = game.hero.potions.len() >= game.potion_slots();
        let price = match fight.encounter.def().tier {
            Tier::Boss => POTION_AT_BOSS,
            _ if !belt_is_full && fight.hero.hp - sober.hp_left < HP_WORTH_A_POTION => return None,
            _ if belt_is_full => POTION_OF_FULL_BELT,
            _ => POTION_IN_RESERVE,
        };
        let mut best = None;
        let mut best_value = sober.value + price;
        for (slot, &potion) in (0..).zip(game.hero.potions.iter()) {
            for target in fight.aims(potion.def()) {
                let mut after = *fight;
                after.drink(potion, target, &mut Log::silent()).ok()?;
                let value = self.best_line(&after).value;
                if value > best_value {
                    best = Some(Command::Drink { slot, target });
                    best_value = value;
                }
            }
        }
        best
    }

    fn best_line(&mut self, root: &Fight) -> Line {
        let mut best = self.ended(&mut { *root }, Line::default());
        self.beam.clear();
        self.beam.push((*root, best));
        for _ in 0..DEPTH {
            self.branch_out();
            self.branches.sort_by_key(|branch| (-branch.line.value, branch.means));
            self.branches.dedup_by_key(|branch| (branch.line.value, branch.means));
            let Some(top) = self.branches.first() else { break };
            if top.line.value > best.value {
                best = top.line;
            }
            self.next_beam.clear();
            for Branch { parent, line, .. } in self.branches.iter().take(BEAM) {
                let mut fight = self.beam[*parent].0;
                let (card, target) = line.plays[line.plays.len() - 1];
                if fight.play(card, target, &mut Log::silent()).is_ok() {
                    self.next_beam.push((fight, *line));
                }
            }
            std::mem::swap(&mut self.beam, &mut self.next_beam);
        }
        best
    }

    fn branch_out(&mut self) {
        self.branches.clear();
        for (parent, (fight, line)) in self.beam.iter().enumerate() {
            for (card, target) in distinct_plays(fight) {
                let mut after = *fight;
                let mut line = *line;
                if after.play(card, target, &mut Log::silent()).is_err() {
                    continue;
                }
                line.plays.push((card, target));
                if after.piles.draws != fight.piles.draws || after.outcome().is_some() {
                    line.certain.get_or_insert(line.plays.len());
                }
                let hand = after.piles.hand.iter().map(|uid| (i32::from(uid.0) + 1).pow(2));
                let means = (hand.sum(), after.energy);
                let line = self.ended(&mut after, line);
                self.branches.push(Branch { parent, line, means });
            }
        }
    }

    /// The line, valued as if the turn ended here.
    fn ended(&self, fight: &mut Fight, line: Line) -> Line {
        if fight.outcome().is_none() {
            fight.finish_round(&mut Log::silent());
        }
        Line { value: judge::value(fight, self.guide), hp_left: fight.hero.hp, ..line }
    }
}

/// The fight with a guess in place of the draw pile's order and of every roll to come.
fn imagine(fight: &Fight, rng: &mut Rng) -> Fight {
    let mut seen = *fight;
    seen.piles.draw = fight.piles.sorted_draw();
    rng.shuffle(&mut seen.piles.draw);
    seen.rng = Rng::stream(rng.next_u32().into(), "guess", 0);
    seen
}

/// Of equal cards only the first is tried, unless places in the hand matter.
fn distinct_plays(fight: &Fight) -> impl Iterator<Item = Play> {
    let over = fight.outcome().is_some() || fight.this_turn.cards >= LONGEST_TURN;
    let cards = 0..if over { 0 } else { fight.piles.hand.len() as u8 };
    let minds_places =
        fight.piles.hand.iter().any(|&uid| fight.piles.card(uid).def().minds_its_place());
    let is_first = move |&index: &u8| {
        minds_places
            || (0..index).all(|earlier| fight.piles.in_hand(earlier) != fight.piles.in_hand(index))
    };
    let playable = cards.filter(is_first).filter_map(|at| Some((at, fight.can_play(at).ok()?)));
    playable.flat_map(|(index, card)| fight.aims(&card.effects).map(move |target| (index, target)))
}
