//! How a hit is worked out, and the order of a turn.

use super::{duel, fight};
use crate::engine::Outcome;
use crate::games::deck::sim::{Log, PotionId, Refusal};

#[test]
fn the_damage_table_holds() {
    // Card, the hero's Weak and Strength, the enemy's Vulnerable and Block; HP lost and Block left.
    for (card, weak, strength, vulnerable, block, result) in [
        ("Slash", 1, 0, 0, 0, (4, 0)),
        ("ShieldJab", 1, 0, 1, 0, (5, 0)),
        ("ComboAttack", 0, 2, 0, 0, (14, 0)),
        ("ComboAttack", 0, 0, 1, 0, (14, 0)),
        ("ComboAttack", 0, 0, 0, 7, (3, 0)),
        ("Pierce", 0, 0, 0, 5, (9, 5)),
    ] {
        let mut fight = duel(card);
        fight.hero.give("weak", weak);
        fight.hero.give("strength", strength);
        fight.foe(0).give("vulnerable", vulnerable);
        fight.foe(0).block = block;
        assert_eq!((fight.cast(card), fight.foe(0).block), result, "{card}");
    }
}

#[test]
fn a_hit_is_never_below_zero() {
    let mut fight = duel("Slash");
    fight.hero.give("frost", 20);
    assert_eq!(fight.cast("Slash"), 0);
}

#[test]
fn a_cards_damage_comes_before_its_own_debuff() {
    let mut fight = duel("BlizzardCharge,BlizzardCharge");
    assert_eq!([fight.cast("BlizzardCharge"), fight.cast("BlizzardCharge")], [7, 10]);
}

#[test]
fn potions_and_thorns_ignore_statuses_but_not_block() {
    let mut fight = duel("Slash");
    let bomb = PotionId::named("fire_bomb").unwrap().def().steps[0].list[0].base;
    ["strength", "weak", "thorns"].into_iter().for_each(|status| fight.hero.give(status, 3));
    fight.foe(0).give("vulnerable", 3);
    fight.foe(0).block = 4;
    fight.quaff("fire_bomb");
    assert_eq!(fight.foe(0).hp, 100 - (bomb - 4));
    fight.pass();
    assert_eq!(fight.foe(0).hp, 100 - (bomb - 4) - 3);

    fight.foe(0).give("thorns", 4);
    fight.hero.give("vulnerable", 1);
    fight.hero.block = 3;
    let hp = fight.hero.hp;
    fight.cast("Slash");
    assert_eq!((hp - fight.hero.hp, fight.hero.block), (1, 0));
}

#[test]
fn debuffs_drop_after_the_enemies_have_acted() {
    let mut fight = duel("ThunderCharge");
    fight.cast("ThunderCharge");
    assert_eq!([fight.pass(), fight.pass()], [3, 8]);
}

#[test]
fn a_debuff_just_put_on_the_hero_skips_its_first_drop() {
    let mut fight = fight("old_snapper", "Guard");
    fight.pass();
    fight.pass();
    assert_eq!(fight.hero.stacks("vulnerable"), 1);
    let blow = fight.enemy(0).next_move().damage;
    assert_eq!((fight.pass(), fight.hero.stacks("vulnerable")), (blow * 3 / 2, 0));
}

#[test]
fn a_turn_starts_with_no_block_three_energy_and_five_cards() {
    let mut fight = duel(&["Guard"; 7].join(","));
    (0..3).for_each(|_| _ = fight.cast("Guard"));
    assert_eq!(fight.can_play(0), Err(Refusal::NotEnoughEnergy));
    assert_eq!((fight.pass(), fight.hero.block, fight.energy), (0, 0, 3));
    let piles = fight.piles;
    assert_eq!([piles.hand.len(), piles.draw.len(), piles.discard.len()], [5, 2, 0]);
}

#[test]
fn block_owed_by_a_relic_arrives_after_block_clears() {
    let mut fight = duel("Slash,Slash,Slash");
    fight.wear("star_compass");
    (0..3).for_each(|_| _ = fight.cast("Slash"));
    let owed = fight.hero.stacks("cover");
    assert!(owed > 0);
    assert_eq!((fight.pass(), fight.hero.block), (5, owed));
}

#[test]
fn a_hand_holds_ten_cards() {
    let mut fight = duel(&["Guard"; 20].join(","));
    (0..3).for_each(|_| fight.quaff("owl_tea"));
    assert_eq!((fight.piles.hand.len(), fight.piles.draw.len()), (10, 10));
}

#[test]
fn a_blow_that_kills_both_sides_is_a_defeat() {
    let mut fight = duel("Slash");
    fight.hero.hp = 2;
    fight.foe(0).hp = 6;
    fight.foe(0).give("thorns", 2);
    fight.cast("Slash");
    assert_eq!((fight.foe(0).hp, fight.outcome()), (0, Some(Outcome::Lost)));
}

#[test]
fn only_a_choice_of_enemies_needs_a_target() {
    let log = &mut Log::silent();
    assert_eq!(duel("Slash").play(0, None, log), Ok(()));
    assert_eq!(fight("two_rats", "Slash").play(0, None, log), Err(Refusal::NeedsTarget));
    assert_eq!(fight("two_rats", "WideSweep").play(0, None, log), Ok(()));
    assert_eq!(fight("two_rats", "Slash").play(0, Some(2), log), Err(Refusal::NoSuchTarget));
}
