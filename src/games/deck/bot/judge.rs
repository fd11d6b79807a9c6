//! Puts a number on a fight between two turns: the HP left, less what the rest of it is likely to cost.

use super::worth;
use crate::engine::Outcome;
use crate::games::deck::sim::{Enemy, EnemyId, Fight, List, MAX_ENEMIES, Move, Status};

/// Values are in hundredths of an HP.
pub const HP: i32 = 100;
/// Times are in hundredths of a turn.
const TURN: i32 = 100;
const DEFEAT: i32 = -10_000 * HP;
const GOLD: i32 = HP / 5;
/// HP under this counts half as much again.
const DANGER_HP: i32 = 20;
const DAMAGE_PER_TURN_BY_ACT: [i32; 3] = [16, 25, 33];
const PATIENT_TURNS: u16 = 12;
const LONGEST_OUTLOOK: i32 = 9 * TURN;

/// What a kind of enemy does on an average turn, which a player learns by meeting it.
#[derive(Clone, Copy)]
struct Habit {
    harm: i32,
    hundredths_of_hits: i32,
}

/// One enemy's part in what is to come.
#[derive(Clone, Copy, Default)]
struct Menace {
    harm_per_turn: i32,
    time_to_kill: i32,
    leads: bool,
}

pub struct Judge {
    habits: Vec<Habit>,
}

impl Default for Judge {
    fn default() -> Self {
        let habit = |id: EnemyId| {
            let moves = || id.def().moves.iter().chain(&id.def().bloodied);
            let count = moves().count() as i32;
            Habit {
                harm: moves().map(harm_of).sum::<i32>() * HP / count,
                hundredths_of_hits: moves().map(Move::hits).sum::<i32>() * 100 / count,
            }
        };
        Self { habits: EnemyId::all().map(habit).collect() }
    }
}

fn harm_of(plan: &Move) -> i32 {
    let nuisances = plan.junk.len() + plan.inflict.0.len() + plan.gain.0.len();
    plan.damage * plan.hits()
        + (nuisances as i32 + plan.rally) * 3
        + plan.summons().count() as i32 * 5
        + (plan.shield + plan.steal) / 2
}

impl Judge {
    pub fn value(&self, fight: &Fight) -> i32 {
        let hero = &fight.hero;
        let kept = hero.hp * HP
            + hero.hp.min(DANGER_HP) * HP / 2
            + fight.gold * GOLD
            + i32::from(fight.can_cheat_death) * DANGER_HP * HP;
        match fight.outcome() {
            Some(Outcome::Won) => kept + HP,
            Some(Outcome::Lost) => DEFEAT,
            None => kept + self.outlook(fight),
        }
    }

    fn outlook(&self, fight: &Fight) -> i32 {
        let hero = &fight.hero;
        let pace = DAMAGE_PER_TURN_BY_ACT[usize::from(fight.encounter.def().act) - 1];
        let (mut menaces, mut spared, mut bursts) = (List::<Menace, MAX_ENEMIES>::default(), 0, 0);
        for enemy in fight.enemies.iter().filter(|enemy| enemy.is_alive()) {
            let (menace, body) = (self.menace(fight, enemy, pace), &enemy.body);
            let turns = menace.time_to_kill.min(3 * TURN) + TURN / 2;
            spared +=
                menace.harm_per_turn * (body.amount(Status::Weak) * TURN).min(turns) / TURN / 5;
            spared += self.habits[enemy.id.index()].hundredths_of_hits * body.amount(Status::Frost);
            bursts += body.amount(Status::Volatile);
            menaces.push(menace);
        }
        // Those that do the most harm for their HP are killed first.
        menaces.sort_by_key(|menace| -menace.harm_per_turn * TURN / menace.time_to_kill);
        let (mut time, mut harm) = (0, 0);
        for menace in menaces.iter() {
            time += menace.time_to_kill;
            harm += menace.harm_per_turn * (time + TURN / 4) / TURN;
        }
        let all_harm: i32 = menaces.iter().map(|menace| menace.harm_per_turn).sum();
        if let Some(leader) = menaces.iter().find(|menace| menace.leads) {
            harm = harm.min(all_harm * (leader.time_to_kill + TURN / 4) / TURN);
            time = leader.time_to_kill;
        }

        let turns = time.min(LONGEST_OUTLOOK);
        let boost = |(status, amount)| amount * worth::of_boost(status, turns, TURN);
        let boosts: i32 = hero.statuses.iter().map(boost).sum();
        let damage_worth = (all_harm / pace).clamp(HP / 2, HP);
        let lasting_block = hero.block.min(hero.amount(Status::Footing));
        let help = spared + boosts * damage_worth / worth::DAMAGE + lasting_block * HP * 2 / 3;
        // Help never quite makes up for the harm, and patience runs out, so that ending a fight always pays.
        let (harm, help) = (i64::from(harm), i64::from(help) * 5 / 4);
        let net_harm = if help > 0 { harm * harm / (harm + help) } else { harm - help };
        let overtime = i32::from(fight.turn.saturating_sub(PATIENT_TURNS)).min(40);
        -(net_harm.min(500 * i64::from(HP)) as i32) * (4 + overtime) / 4 - bursts * HP
    }

    fn menace(&self, fight: &Fight, enemy: &Enemy, pace: i32) -> Menace {
        let (body, habit) = (&enemy.body, self.habits[enemy.id.index()]);
        let scorch_turns = if fight.hero.has(Status::Everflame) { 7 } else { 3 };
        let softened = body.amount(Status::Scorch) * scorch_turns / 2
            + body.amount(Status::Vulnerable).min(3) * pace / 4
            + body.amount(Status::Bruise) * 3;
        let toughness = (body.hp + body.block * 2 / 3 - softened).max(body.hp / 4).min(2_000);
        let strength = body.amount(Status::Strength) + body.amount(Status::Growth) * 3;
        Menace {
            harm_per_turn: (habit.harm + strength.min(99) * habit.hundredths_of_hits).max(HP),
            time_to_kill: toughness * TURN / pace + 1,
            leads: body.has(Status::Leader),
        }
    }
}
