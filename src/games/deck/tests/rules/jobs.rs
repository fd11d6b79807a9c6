//! Job advancement, and the nine cards whose numbers are fixed.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{duel, stroll, stroll_until};
use crate::engine::Game;
use crate::games::deck::sim::{
    BUILT_IN, CardId, Command, Deck, Event, Item, JobId, Refusal, Role, Screen, Sort,
};

fn after_boss(game: &Deck) -> bool {
    matches!(game.screen, Screen::Spoils(_))
}

#[test]
fn the_nine_job_cards_keep_their_numbers() {
    let file: Value =
        BUILT_IN.iter().find(|file| file.sort() == Sort::Cards).unwrap().text.parse().unwrap();
    let fixed = json!({
        "fighter": {
            "ComboAttack": {"cost": 1, "kind": "Attack", "damage": 5, "hits": 2},
            "Berserk": {"cost": 2, "kind": "Power", "powerEffect": "energyPerTurn", "value": 1, "selfVuln": 1},
            "RisingAttack": {"cost": 2, "kind": "Attack", "damage": 12},
        },
        "page": {
            "ThunderCharge": {"cost": 1, "kind": "Attack", "damage": 7, "weak": 1},
            "BlizzardCharge": {"cost": 1, "kind": "Attack", "damage": 7, "vuln": 1},
            "PowerGuard": {"cost": 1, "kind": "Skill", "block": 10},
        },
        "spearman": {
            "Pierce": {"cost": 1, "kind": "Attack", "damage": 9, "pierce": true},
            "IronWall": {"cost": 2, "kind": "Skill", "block": 12},
            "HyperBody": {"cost": 1, "kind": "Power", "powerEffect": "blockPerTurn", "value": 3},
        },
    });
    for (job, cards) in fixed.as_object().unwrap() {
        for (id, numbers) in cards.as_object().unwrap() {
            let mut card = file[id].as_object().unwrap().clone();
            assert_eq!(card.remove("class").unwrap(), job.as_str());
            card.retain(|field, _| !["name", "rarity", "upgrade"].contains(&field.as_str()));
            assert_eq!(&Value::from(card), numbers, "{id}");
        }
    }
}

#[test]
fn berserk_exposes_for_one_enemy_turn_and_gives_energy_from_the_next() {
    let mut fight = duel("Berserk");
    fight.cast("Berserk");
    assert_eq!((fight.energy, fight.piles.gone.len()), (1, 1));
    assert_eq!((fight.pass(), fight.energy), (7, 4));
    assert_eq!((fight.pass(), fight.energy, fight.piles.hand.len()), (8, 4, 0));
}

#[test]
fn hyper_bodies_stack_and_first_fire_next_turn() {
    let mut fight = duel("HyperBody,HyperBody");
    (0..2).for_each(|_| _ = fight.cast("HyperBody"));
    assert_eq!((fight.pass(), fight.hero.block), (5, 6));
    assert_eq!((fight.pass(), fight.hero.block), (2, 6));
}

#[test]
fn self_vulnerable_works_on_an_attack_too() {
    let mut fight = duel("WildSwing");
    fight.cast("WildSwing");
    assert_eq!((fight.hero.stacks("vulnerable"), fight.pass(), fight.pass()), (1, 7, 8));
}

#[test]
fn a_boss_offers_a_relic_or_a_job_and_a_job_is_permanent() {
    let choice = stroll_until(1, after_boss);
    for job in JobId::all() {
        let mut game = choice.clone();
        assert!(game.obey(&format!("job {}", job.id())).contains(&Event::Advanced(job)));
        assert_eq!(game.hero.deck.last().copied(), Some(job.def().signature.plain()));
        assert_eq!((game.hero.job, game.hero.relics), (Some(job), choice.hero.relics));
        game.play_until(after_boss);
        assert_eq!(game.check(Command::Job(JobId::named("page").unwrap())), Err(Refusal::HasJob));
        assert_eq!([Command::Relic, Command::Skip].map(|it| game.check(it)), [Ok(()); 2]);
    }
    let mut game = choice.clone();
    game.obey("relic");
    assert_eq!((game.hero.job, game.hero.relics.len()), (None, choice.hero.relics.len() + 1));
    game.play_until(after_boss);
    assert_eq!(game.check(Command::Job(JobId::named("page").unwrap())), Ok(()));
}

#[test]
fn rewards_and_shops_hold_warrior_cards_and_the_jobs_own() {
    let mut seen = BTreeSet::new();
    for seed in 0..150 {
        let mut game = Deck::start(&stroll(seed)).unwrap();
        while game.outcome().is_none() {
            let cards: Vec<_> = match game.screen {
                Screen::Reward(reward) => {
                    reward.cards.iter().map(|&card| Item::Card(card)).collect()
                }
                Screen::Shop(shop) => shop.wares.iter().map(|ware| ware.item).collect(),
                _ => Vec::new(),
            };
            for item in cards {
                let Item::Card(card) = item else { continue };
                assert!(
                    [Role::Hero(game.hero.id), game.hero.role()].contains(&card.def().pool.owner()),
                    "{card}"
                );
                seen.insert(card.id);
            }
            let place = (game.floor, game.screen.id());
            game.play_until(|game| (game.floor, game.screen.id()) != place);
        }
    }
    let offered = |id: &CardId| id.plain().def().is_offered();
    assert_eq!(seen, CardId::all().filter(offered).collect());
}
