//! The one system of triggers, conditions and effects, and its limits.

use serde_json::json;

use super::recipes::lay_over_json;
use super::{duel, fight};
use crate::engine::{Game, Setup};
use crate::games::deck::sim::{Deck, Gear, MAX_REACTIONS, MAX_TRIGGER_DEPTH, Role, StatusId};
use crate::kit::played_until;

#[test]
fn one_reaction_does_the_same_as_a_relic_a_power_a_job_and_a_trait() {
    let reactions = json!([{"on": "skill", "if": {"count": "cards", "every": 2}, "effects": [{"block": 4}, {"per": "halfBlock", "bonus": {"strength": 1}}]}]);
    lay_over_json(&[
        ("relics.json", json!({"mine": {"tier": "found", "reactions": reactions}})),
        ("statuses.json", json!({"mine": {"kind": "power", "reactions": reactions}})),
        (
            "jobs.json",
            json!({"mine": {"parent": "warrior", "signature": "Slash", "passive": {"reactions": reactions}}}),
        ),
    ]);
    let mut fights = [duel("Hone,Hone,Hone"); 4];
    fights[0].wear("mine");
    fights[1].hero.give("mine", 1);
    fights[2].gear = Gear::new(Role::named("mine").unwrap(), &[]);
    fights[3].foe(0).give("mine", 1);
    for fight in &mut fights {
        (0..3).for_each(|_| _ = fight.cast("Hone"));
    }
    for owner in [fights[0].hero, fights[1].hero, fights[2].hero, *fights[3].foe(0)] {
        assert_eq!((owner.block, owner.stacks("strength")), (4, 2));
    }
}

#[test]
fn steps_resolve_in_the_order_that_they_are_written() {
    let card = |steps| json!({"name": "Mine", "cost": 1, "kind": "Attack", "class": "warrior", "effects": steps});
    lay_over_json(&[(
        "cards.json",
        json!({
            "Early": card(json!([{"vuln": 1}, {"damage": 10}])),
            "Late": card(json!([{"damage": 10}, {"vuln": 1}])),
            "Sweep": card(json!([{"damage": 3}, {"damage": 1, "all": true}])),
        }),
    )]);
    assert_eq!(["Early", "Late"].map(|id| duel(id).cast(id)), [15, 10]);
    let mut rats = fight("two_rats", "Sweep");
    assert_eq!((rats.cast("Sweep"), rats.foe(1).max_hp - rats.foe(1).hp), (4, 1));
}

#[test]
fn a_relic_changes_the_numbers_that_hooks_name() {
    let modifiers = json!([{"hook": "dealt", "percent": 200}, {"hook": "taken", "add": -2}, {"hook": "turnDraw", "add": 1}, {"hook": "turnEnergy", "add": -1}]);
    lay_over_json(&[("relics.json", json!({"mine": {"tier": "boss", "modifiers": modifiers}}))]);
    let mut fight = duel(&["Slash"; 12].join(","));
    fight.wear("mine");
    assert_eq!((fight.cast("Slash"), fight.pass()), (12, 3));
    assert_eq!((fight.piles.hand.len(), fight.energy), (6, 2));
}

#[test]
fn a_reaction_that_sets_itself_off_stops_at_the_deepest_level() {
    lay_over_json(&[(
        "relics.json",
        json!({"echo": {"tier": "found", "reactions": [{"on": "gain", "thorns": 1}]}}),
    )]);
    let mut fight = duel("Hone,Hone");
    fight.wear("echo");
    for plays in 1..=2 {
        fight.cast("Hone");
        assert_eq!(fight.hero.stacks("thorns"), plays * i32::from(MAX_TRIGGER_DEPTH));
    }
}

#[test]
fn reactions_that_multiply_stop_at_the_most_for_one_action() {
    let reaction = json!({"on": "gain", "damage": 1, "edge": 1});
    lay_over_json(&[(
        "relics.json",
        json!({"swarm": {"tier": "found", "reactions": vec![reaction; 16]}}),
    )]);
    let mut fight = duel("Hone,Hone");
    fight.wear("swarm");
    fight.foe(0).hp = 5_000;
    assert_eq!([fight.cast("Hone"), fight.cast("Hone")], [i32::from(MAX_REACTIONS); 2]);
}

#[test]
fn reactions_that_draw_and_exhaust_lose_no_card() {
    let reactions = json!([{"on": "shuffle", "draw": 10}, {"on": "wounded", "draw": 10}, {"on": "exhaust", "exhaustJunk": true, "draw": 1}]);
    let deck = [vec!["Icicle"; 6], vec!["Hone"; 8], vec!["Bonfire", "Scout", "Javelin"]].concat();
    lay_over_json(&[(
        "heroes.json",
        json!({"tumbler": {"hp": 500, "deck": deck, "passive": {"reactions": reactions}}}),
    )]);
    for seed in 0..10 {
        played_until::<Deck>("random", Setup::seeded(seed).with("hero", "tumbler"), |run| {
            assert_eq!(run.game().invariants(), Ok(()));
            run.steps() > 300
        })
        .unwrap();
    }
}

#[test]
fn the_largest_numbers_that_a_file_may_hold_overflow_nothing() {
    let huge = json!({"damage": 999, "hits": 20, "block": 999, "inflict": {"huge": 999}, "gain": {"huge": 999}, "per": "block",
        "bonus": {"damage": 999, "hits": 20, "block": 999, "heal": 999, "gain": {"huge": 999}}});
    let modifiers =
        ["dealt", "taken"].map(|hook| json!({"hook": hook, "add": 999, "percent": 400}));
    let reactions = json!([{"on": "turnEnd", "effects": [{"gain": {"huge": 999}, "block": 999, "heal": 999}]}, {"on": "potion", "effects": [huge]}]);
    let card = json!({"name": "Huge", "cost": 1, "kind": "Attack", "class": "giant", "effects": vec![huge; 8]});
    let tough = json!({"hp": [9999, 9999], "traits": {"veil": 999, "huge": 999}, "moves": [{"damage": 999, "hits": 20, "rally": 999}]});
    lay_over_json(&[
        (
            "statuses.json",
            json!({"huge": {"kind": "debuff", "modifiers": modifiers, "reactions": reactions}}),
        ),
        ("cards.json", json!({"Huge": card})),
        ("enemies.json", json!({"bog_toad": tough, "cog_rat": tough})),
        ("heroes.json", json!({"giant": {"hp": 999, "deck": ["Huge", "Huge", "Guard"]}})),
    ]);
    for (bot, seed) in
        ["random", "simple", "search"].into_iter().flat_map(|bot| [(bot, 1), (bot, 2), (bot, 3)])
    {
        let setup = Setup::seeded(seed).with("hero", "giant");
        let run = played_until::<Deck>(bot, setup, |run| run.steps() > 12).unwrap();
        assert_eq!(run.game().invariants(), Ok(()));
    }
}

#[test]
fn statuses_keep_their_order_whichever_came_first() {
    let mut fight = duel("Slash");
    ["thorns", "cadence", "weak", "strength"].into_iter().for_each(|id| fight.hero.give(id, 1));
    let held: Vec<_> = fight.hero.statuses.iter().map(|(status, _)| StatusId::id(status)).collect();
    assert_eq!(held, ["weak", "strength", "thorns", "cadence"]);
}
