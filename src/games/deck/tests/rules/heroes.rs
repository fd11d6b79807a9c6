//! The Mage's Chants and the Thief's Assists and Flanks.

use serde_json::json;

use super::recipes::lay_over_json;
use super::{duel, fight};
use crate::games::deck::sim::Log;

/// Cards whose numbers no tuning moves.
fn lay_out_cards() {
    let card = |mut fields: serde_json::Value| {
        let kind = if fields["damage"].is_null() { "Skill" } else { "Attack" };
        for (name, value) in [("name", "Mine"), ("class", "warrior"), ("kind", kind)] {
            fields[name] = value.into();
        }
        fields["cost"] = 0.into();
        fields
    };
    lay_over_json(&[(
        "cards.json",
        json!({
            "Slow": card(json!({"chant": 2, "damage": 20})),
            "Wait": card(json!({"block": 1})),
            "Rush": card(json!({"hasten": 3})),
            "Pal": card(json!({"block": 1, "assist": {"damage": 3}})),
            "Side": card(json!({"damage": 5, "per": "flank", "bonus": {"damage": 4}})),
        }),
    )]);
}

#[test]
fn a_chant_goes_off_once_that_many_more_cards_are_played() {
    lay_out_cards();
    let mut fight = duel("Slow,Slow,Wait,Wait");
    assert_eq!(["Slow", "Slow", "Wait", "Wait"].map(|id| fight.cast(id)), [0, 0, 20, 20]);
    assert_eq!((fight.piles.chants.len(), fight.piles.discard.len()), (0, 4));
}

#[test]
fn a_chant_waits_through_the_enemies_turn_and_is_not_drawn_meanwhile() {
    lay_out_cards();
    let mut fight = duel("Slow,Wait");
    assert_eq!(["Slow", "Wait"].map(|id| fight.cast(id)), [0, 0]);
    fight.pass();
    assert_eq!((fight.piles.hand.len(), fight.cast("Wait")), (1, 20));
}

#[test]
fn hasten_sets_a_chant_off_early_and_an_echo_repeats_the_next_one() {
    lay_out_cards();
    let mut fight = duel("Slow,Slow,Rush");
    fight.hero.give("echo", 1);
    assert_eq!(["Slow", "Slow", "Rush"].map(|id| fight.cast(id)), [0, 0, 60]);
}

#[test]
fn a_chant_whose_target_has_fallen_finds_another() {
    lay_out_cards();
    let mut fight = fight("two_rats", "Slow,Slash,Wait");
    fight.foe(0).hp = 1;
    fight.foe(1).hp = 21;
    assert_eq!(["Slow", "Slash", "Wait"].map(|id| fight.cast(id)), [0, 1, 20]);
}

#[test]
fn a_card_assists_its_neighbours_only_and_stays_in_the_hand() {
    lay_out_cards();
    let mut fight = duel("Wait,Guard,Pal,Slash,Pal");
    assert_eq!(["Wait", "Guard", "Slash", "Pal", "Pal"].map(|id| fight.cast(id)), [0, 3, 12, 3, 0]);
}

#[test]
fn an_assist_follows_the_aim_and_strength_does_not_add_to_it() {
    lay_out_cards();
    let mut fight = fight("two_rats", "Slash,Pal");
    fight.hero.give("strength", 2);
    let before = [0, 1].map(|place| fight.foe(place).hp);
    fight.play(0, Some(1), &mut Log::silent()).unwrap();
    assert_eq!([0, 1].map(|place| before[place] - fight.foe(place).hp), [0, 8 + 3]);
}

#[test]
fn a_flank_is_either_end_of_the_hand_as_it_lies_now() {
    lay_out_cards();
    let mut middle = duel("Wait,Side,Guard");
    let mut uncovered = middle;
    uncovered.cast("Guard");
    assert_eq!([middle.cast("Side"), uncovered.cast("Side")], [5, 9]);
    assert_eq!(duel("Side,Wait").cast("Side"), 9);
}
