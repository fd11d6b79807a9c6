//! Each status, power and trait does what its words say.

use super::{duel, fight, status};
use crate::engine::Outcome;
use crate::games::deck::sim::{Fight, Log, Refusal};

fn hero_with(status: &str, amount: i32, cards: &str) -> Fight {
    let mut fight = duel(cards);
    fight.hero.give(status, amount);
    fight
}

fn foe_with(status: &str, amount: i32, cards: &str) -> Fight {
    let mut fight = duel(cards);
    fight.foe(0).give(status, amount);
    fight
}

#[test]
fn scorch_burns_past_block_before_the_attack_and_halves() {
    let mut fight = foe_with("scorch", 7, "Guard");
    fight.pass();
    assert_eq!((fight.foe(0).hp, fight.foe(0).stacks("scorch")), (93, 3));
    fight.foe(0).hp = 3;
    assert_eq!((fight.pass(), fight.outcome()), (0, Some(Outcome::Won)));

    let mut fight = foe_with("scorch", 7, "Guard");
    fight.hero.give("everflame", 1);
    fight.pass();
    assert_eq!(fight.foe(0).stacks("scorch"), 8);
}

#[test]
fn frost_softens_hits_and_stun_costs_a_move() {
    let mut fight = foe_with("frost", 4, "Guard");
    assert_eq!([fight.pass(), fight.pass()], [5 - 4, 8 - 2]);
    let mut fight = foe_with("stunned", 1, "Guard");
    assert_eq!([fight.pass(), fight.pass()], [0, 8]);
}

#[test]
fn bruise_and_edge_add_to_each_hit_and_edge_is_spent() {
    assert_eq!(foe_with("bruise", 2, "ComboAttack").cast("ComboAttack"), 14);
    let mut fight = hero_with("edge", 3, "Guard,ComboAttack,Slash");
    assert_eq!(["Guard", "ComboAttack", "Slash"].map(|card| fight.cast(card)), [0, 16, 6]);
}

#[test]
fn riposte_lasts_one_round_and_footing_keeps_block() {
    let mut fight = hero_with("riposte", 4, "Guard");
    fight.hero.give("footing", 6);
    fight.hero.block = 20;
    fight.pass();
    assert_eq!((fight.foe(0).hp, fight.hero.block), (96, 6));
    assert_eq!((fight.pass(), fight.foe(0).hp), (2, 96));
}

#[test]
fn veil_makes_hits_miss_and_harden_blunts_the_next() {
    assert_eq!(foe_with("veil", 1, "ComboAttack").cast("ComboAttack"), 5);
    assert_eq!(foe_with("harden", 3, "ComboAttack").cast("ComboAttack"), 7);
}

#[test]
fn openers_need_the_first_card_and_flourish_frees_them() {
    for (first, flourish, vulnerable) in [(true, 0, 1), (false, 0, 0), (false, 1, 1), (true, 1, 2)]
    {
        let mut fight = hero_with("flourish", flourish, "Guard,Lunge");
        if !first {
            fight.cast("Guard");
        }
        fight.cast("Lunge");
        assert_eq!(fight.foe(0).stacks("vulnerable"), vulnerable);
    }
}

#[test]
fn a_closer_spends_the_last_energy() {
    let early = duel("Overhead").cast("Overhead");
    let mut fight = duel("Guard,Overhead");
    fight.cast("Guard");
    assert!(fight.cast("Overhead") > early);
}

#[test]
fn powers_that_answer_a_card_do_so() {
    let mut fight = hero_with("cadence", 2, "Slash,Slash,Guard");
    ["Slash", "Slash", "Guard"].into_iter().for_each(|card| _ = fight.cast(card));
    assert_eq!(fight.hero.block, 5 + 2);

    let mut fight = hero_with("crescendo", 1, "ComboAttack,ComboAttack");
    assert_eq!([fight.cast("ComboAttack"), fight.cast("ComboAttack")], [10, 11]);

    let mut fight = hero_with("conduction", 3, "ThunderCharge");
    fight.cast("ThunderCharge");
    assert_eq!(fight.hero.block, 3);

    let mut fight = hero_with("pyre", 4, "Javelin");
    fight.cast("Javelin");
    assert_eq!(fight.foe(0).stacks("scorch"), 4);

    let mut fight = hero_with("keenPoint", 4, "Pierce,Slash");
    assert_eq!([fight.cast("Pierce"), fight.cast("Slash")], [13, 6]);

    let mut fight = hero_with("daredevil", 4, "Slash,Slash");
    let safe = fight.cast("Slash");
    fight.hero.hp = 40;
    assert_eq!([safe, fight.cast("Slash")], [6, 10]);
}

#[test]
fn powers_that_wait_for_the_turn_to_end_do_so() {
    let after_round = |status, block| {
        let mut fight = hero_with(status, 2, "Slash");
        fight.hero.block = block;
        (fight.pass(), fight)
    };
    let (lost, thrifty) = after_round("thrift", 0);
    assert_eq!((lost, thrifty.hero.stacks("edge")), (0, 6));
    assert_eq!(after_round("vanguard", 0).1.hero.stacks("edge"), 2);
    assert_eq!(after_round("longMarch", 0).1.hero.stacks("strength"), 2);
    assert_eq!(after_round("phalanx", 10).1.foe(0).hp, 94);
    assert_eq!(
        [5, 4].map(|block| after_round("retribution", block).1.foe(0).stacks("scorch")),
        [2, 0]
    );
}

#[test]
fn stagger_stuns_and_gets_harder() {
    let mut fight = foe_with("stagger", 12, "Slash,Slash");
    fight.cast("Slash");
    assert!(!fight.foe(0).has(status("stunned")));
    fight.cast("Slash");
    assert_eq!((fight.pass(), fight.foe(0).stacks("stagger")), (0, 12 + 10));
}

#[test]
fn traits_punish_the_plan_that_they_name() {
    let mut fight = foe_with("spite", 4, "Guard");
    fight.cast("Guard");
    assert_eq!([fight.pass(), fight.pass()], [0, 12]);

    let mut fight = foe_with("envy", 2, "HyperBody");
    fight.cast("HyperBody");
    assert_eq!(fight.pass(), 7);

    let mut fight = foe_with("tally", 1, &["Sidestep"; 5].join(","));
    (0..5).for_each(|_| _ = fight.cast("Sidestep"));
    assert_eq!(fight.foe(0).stacks("strength"), 5 - 3);

    let mut fight = foe_with("slick", 1, "Guard");
    fight.foe(0).give("weak", 5);
    assert_eq!([fight.pass(), fight.pass()], [3, 8]);

    let mut fight = foe_with("growth", 2, "Guard");
    assert_eq!([fight.pass(), fight.pass()], [5, 10]);
}

#[test]
fn scorch_stops_regrowth() {
    for (scorch, hp) in [(0, 57), (1, 49)] {
        let mut fight = foe_with("regrow", 7, "Guard");
        fight.foe(0).hp = 50;
        fight.foe(0).give("scorch", scorch);
        fight.pass();
        assert_eq!(fight.foe(0).hp, hp);
    }
}

#[test]
fn a_death_is_felt_by_the_hero_and_the_allies() {
    let after_kill = |encounter| {
        let mut fight = fight(encounter, "Slash");
        fight.foe(0).hp = 1;
        fight.cast("Slash");
        fight
    };
    let mut burst = after_kill("two_puffcaps");
    assert_eq!(80 - burst.hero.hp, burst.foe(0).stacks("volatile"));
    assert!(after_kill("two_rats").foe(1).has(status("strength")));
    assert_eq!(after_kill("hive_bear").outcome(), Some(Outcome::Won));
}

#[test]
fn a_bodyguard_stops_aimed_cards_but_not_sweeps() {
    let mut fight = fight("guarded_imp", "Slash,WideSweep");
    assert_eq!(fight.play(0, Some(1), &mut Log::silent()), Err(Refusal::Guarded));
    fight.cast("WideSweep");
    assert!(fight.foe(1).hp < fight.foe(1).max_hp);
}

#[test]
fn a_thiefs_death_gives_the_gold_back() {
    let mut fight = fight("thief_and_squire", "Slash");
    fight.gold = 25;
    fight.pass();
    assert!(fight.gold < 25);
    fight.foe(0).hp = 1;
    fight.cast("Slash");
    assert_eq!(fight.gold, 25);
}

#[test]
fn death_is_cheated_once() {
    let mut fight = duel("Guard");
    fight.hero.hp = 3;
    fight.can_cheat_death = true;
    assert_eq!([fight.pass(), fight.pass()], [2, 1]);
    assert_eq!(fight.outcome(), Some(Outcome::Lost));
}
