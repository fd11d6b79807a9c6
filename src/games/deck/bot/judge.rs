//! Puts a number on a fight between two turns: the HP left, less what the rest of it is likely to cost.

use super::guide::Guide;
use super::worth::DAMAGE;
use crate::engine::Outcome;
use crate::games::deck::sim::{Enemy, EnemyId, Fight, Hook, List, MAX_ENEMIES, Move, Who};

/// Values are in hundredths of an HP.
pub const HP: i32 = 100;
/// Times are in hundredths of a turn.
const TURN: i32 = 100;
const DEFEAT: i32 = -10_000 * HP;
const GOLD: i32 = HP / 5;
/// HP under this counts half as much again.
const DANGER_HP: i32 = 20;
const KEPT_BLOCK: i64 = HP as i64 * 2 / 3;
/// What the hero deals in a turn of the first act, and how much more with each act.
const FIRST_PACE: i32 = 16;
const PACE_GAINED_IN_TWO_ACTS: i32 = 17;
const PATIENT_TURNS: u16 = 12;
/// Each turn past those makes the harm to come this much worse, up to a limit.
const OVERTIME_PERCENT: i32 = 25;
const MOST_OVERTIME: i32 = 40;
const LONGEST_OUTLOOK: i32 = 9 * TURN;
const WORST_OUTLOOK: i64 = 500 * HP as i64;
/// What a waiting Chant is worth of the same effects at once, and how much less for each card to go.
const CHANT_PERCENT: i64 = 100;
const CHANT_PERCENT_PER_CARD: i64 = 5;
const HELP_PERCENT: i64 = 125;

/// In HP: of a junk card, a status or a point of rallying in an enemy's move, and of a minion.
const NUISANCE: i32 = 3;
const MINION: i32 = 5;
/// The turns over which a weakening or an exposure is trusted, and over which growth is feared.
const NEAR_TURNS: i32 = 3;
/// How much of the damage that a weakening spares would have taken HP.
const WEAKENING_PERCENT: i32 = 80;
/// How much of a turn's damage an exposure will apply to.
const EXPOSURE_PERCENT: i32 = 50;
/// What a burn takes in all, as a share of its next tick: as it fades, and where it lingers.
const BURN_PERCENT: i32 = 150;
const LINGERING_BURN_PERCENT: i32 = 350;
/// The hits that a flat bonus to the damage that an enemy takes will apply to.
const BRUISED_HITS: i32 = 3;
/// Nothing about one enemy counts for more, whatever the content.
const MOST_TOUGHNESS: i32 = 2_000;
const MOST_STRENGTH: i32 = 99;
const MOST_HARM: i32 = 300 * HP;
const MOST_AMOUNT: i32 = 999;

/// What a kind of enemy does on an average turn, which a player learns by meeting it.
#[derive(Clone, Copy)]
pub struct Habit {
    harm: i32,
    hundredths_of_hits: i32,
}

impl Habit {
    pub fn of(id: EnemyId) -> Self {
        let moves = || id.def().moves.iter().chain(&id.def().bloodied);
        let count = moves().count() as i32;
        Self {
            harm: moves().map(harm_of).sum::<i32>() * HP / count,
            hundredths_of_hits: moves().map(|plan| plan.hits).sum::<i32>() * 100 / count,
        }
    }
}

fn harm_of(plan: &Move) -> i32 {
    let nuisances = plan.junk.len() + plan.inflict.len() + plan.gain.len();
    plan.damage * plan.hits
        + (nuisances as i32 + plan.rally) * NUISANCE
        + plan.summon.len() as i32 * MINION
        + (plan.shield + plan.steal) / 2
}

/// One enemy's part in what is to come.
#[derive(Clone, Copy, Default)]
struct Menace {
    harm_per_turn: i32,
    time_to_kill: i32,
    /// The harm that its debuffs will spare the hero.
    spared: i32,
    /// The HP that its death will cost.
    burst: i32,
    leads: bool,
}

pub fn value(fight: &Fight, guide: &Guide) -> i32 {
    let hero = &fight.hero;
    let kept = hero.hp * HP
        + hero.hp.min(DANGER_HP) * HP / 2
        + fight.gold * GOLD
        + i32::from(fight.can_cheat_death) * DANGER_HP * HP;
    match fight.outcome() {
        Some(Outcome::Won) => kept + HP,
        Some(Outcome::Lost) => DEFEAT,
        None => kept + outlook(fight, guide),
    }
}

fn outlook(fight: &Fight, guide: &Guide) -> i32 {
    let acts_past = i32::from(fight.encounter.def().act) - 1;
    let pace = FIRST_PACE + (acts_past * PACE_GAINED_IN_TWO_ACTS + 1) / 2;
    let mut menaces = List::<Menace, MAX_ENEMIES>::default();
    for enemy in fight.enemies.iter().filter(|enemy| enemy.is_alive()) {
        menaces.push(menace(fight, enemy, pace, guide));
    }
    // Those that do the most harm for their HP are killed first.
    menaces.sort_by_key(|menace| -menace.harm_per_turn * TURN / menace.time_to_kill);
    let mut time = 0;
    let mut harm = 0;
    for menace in menaces.iter() {
        time += menace.time_to_kill;
        harm += harm_within(menace.harm_per_turn, time);
    }
    let all_harm: i32 = menaces.iter().map(|menace| menace.harm_per_turn).sum();
    if let Some(leader) = menaces.iter().find(|menace| menace.leads) {
        harm = harm.min(harm_within(all_harm, leader.time_to_kill));
        time = leader.time_to_kill;
    }

    let turns = time.min(LONGEST_OUTLOOK);
    let boosts = fight.hero.statuses.iter().map(|(status, amount)| {
        i64::from(amount) * i64::from(guide.status(status).on_hero_after_round(turns, TURN))
    });
    let damage_worth = i64::from((all_harm / pace).clamp(HP / 2, HP));
    let kept_block = fight.hero.block.min(fight.hook(Who::Hero, Hook::KeptBlock));
    let chants = fight.piles.chants.iter().map(|chant| {
        let worth = guide.priority(fight.piles.card(chant.card)).whole_worth();
        let percent = CHANT_PERCENT - CHANT_PERCENT_PER_CARD * i64::from(chant.left);
        i64::from(worth) * (1 + i64::from(chant.is_repeated)) * percent / 100
    });
    let help = menaces.iter().map(|menace| i64::from(menace.spared)).sum::<i64>()
        + (boosts.sum::<i64>() + chants.sum::<i64>()) * damage_worth / i64::from(DAMAGE)
        + i64::from(kept_block) * KEPT_BLOCK;
    // Help never quite makes up for the harm, and patience runs out, so that ending a fight always pays.
    let help = help * HELP_PERCENT / 100;
    let net_harm = if help > 0 { harm * harm / (harm + help) } else { harm - help };
    let overtime = i32::from(fight.turn.saturating_sub(PATIENT_TURNS)).min(MOST_OVERTIME);
    let bursts: i32 = menaces.iter().map(|menace| menace.burst).sum();
    -(net_harm.min(WORST_OUTLOOK) as i32) * (100 + overtime * OVERTIME_PERCENT) / 100 - bursts * HP
}

fn harm_within(harm_per_turn: i32, time: i32) -> i64 {
    i64::from(harm_per_turn) * i64::from(time + TURN / 4) / i64::from(TURN)
}

fn menace(fight: &Fight, enemy: &Enemy, pace: i32, guide: &Guide) -> Menace {
    let body = &enemy.body;
    let habit = guide.habit(enemy.id);
    let mut menace = Menace::default();
    let mut softened = 0;
    let mut strength = 0;
    for (status, amount) in body.statuses.iter() {
        let notes = guide.status(status);
        let times = |point: i32| amount.saturating_mul(point).clamp(-MOST_AMOUNT, MOST_AMOUNT);
        if notes.burn > 0 {
            let lingers = notes.lasts || fight.lingering(status) > 0;
            softened += times(notes.burn)
                * if lingers { LINGERING_BURN_PERCENT } else { BURN_PERCENT }
                / 100;
        }
        let exposed_turns = if notes.lasts { NEAR_TURNS } else { amount.min(NEAR_TURNS) };
        softened += exposed_turns * pace * notes.taken_percent * EXPOSURE_PERCENT / (100 * 100);
        softened += times(notes.taken_bonus) * BRUISED_HITS;
        if status.def().is_harmful() {
            softened += times(notes.other_affliction) / DAMAGE;
        }
        if notes.lasts {
            strength += times(notes.hit_bonus) + times(notes.growth) * NEAR_TURNS;
        } else {
            menace.spared -= times(notes.hit_bonus) * habit.hundredths_of_hits;
        }
        menace.burst += times(notes.burst);
        menace.leads |= notes.routs;
    }
    let toughness = (body.hp + body.block * 2 / 3 - softened).max(body.hp / 4).min(MOST_TOUGHNESS);
    let harm =
        habit.harm + strength.clamp(-MOST_STRENGTH, MOST_STRENGTH) * habit.hundredths_of_hits;
    menace.harm_per_turn = harm.clamp(HP, MOST_HARM);
    menace.time_to_kill = toughness * TURN / pace + 1;

    let near = menace.time_to_kill.min(NEAR_TURNS * TURN) + TURN / 2;
    for (status, amount) in body.statuses.iter() {
        let notes = guide.status(status);
        if notes.dealt_percent < 0 {
            let time = if notes.lasts { near } else { near.min(amount * TURN) };
            let percent = (-notes.dealt_percent).min(100) * WEAKENING_PERCENT / 100;
            menace.spared += menace.harm_per_turn * time / TURN * percent / 100;
        }
    }
    menace
}
