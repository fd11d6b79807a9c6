//! Job advancement, and the nine cards whose numbers are fixed.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{duel, fight, stroll, stroll_until};
use crate::engine::{Game, Rng};
use crate::games::deck::sim::{
    BUILT_IN, CardId, Command, Deck, Event, HeroId, Item, JobId, Log, Refusal, Role, Screen, Sort,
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
    for &job in choice.hero.open_jobs() {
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
fn rewards_and_shops_hold_the_heros_cards_and_the_jobs_own() {
    let mut seen = BTreeSet::new();
    let heroes = HeroId::listed();
    for seed in 0..450 {
        let hero = heroes[seed as usize / 150];
        let mut game = Deck::start(&stroll(seed).with("hero", hero.id())).unwrap();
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
                let owner = card.def().pool.owner();
                assert!(game.hero.role().lineage().any(|role| role == owner), "{card}");
                seen.insert(card.id);
            }
            let place = (game.floor, game.screen.id());
            game.play_until(|game| (game.floor, game.screen.id()) != place);
        }
    }
    let offered = |id: &CardId| id.plain().def().is_offered();
    assert_eq!(seen, CardId::all().filter(offered).collect());
}

fn before_mastery() -> Deck {
    stroll_until(1, |game| after_boss(game) && !game.hero.open_masteries().is_empty())
}

#[test]
fn the_second_boss_adds_one_of_the_jobs_two_masteries_to_its_relic() {
    let choice = before_mastery();
    assert_eq!((choice.act, choice.hero.open_masteries().len()), (2, 2));
    for &mastery in choice.hero.open_masteries() {
        let mut game = choice.clone();
        game.obey(&format!("mastery {}", mastery.id()));
        assert_eq!(game.hero.deck.last().copied(), Some(mastery.def().signature.plain()));
        assert_eq!((game.hero.first_job(), game.hero.mastery()), (choice.hero.job, Some(mastery)));
        assert!(game.check(Command::Mastery(mastery)).is_err());
        game.obey("relic");
        assert_eq!(game.hero.relics.len(), choice.hero.relics.len() + 1);
    }
    let is_foreign = |job: &JobId| !choice.hero.open_masteries().contains(job);
    assert!(
        JobId::all().filter(is_foreign).all(|job| choice.check(Command::Mastery(job)).is_err())
    );
}

#[test]
fn a_job_taken_at_the_second_boss_comes_with_no_mastery() {
    let mut game = stroll_until(1, after_boss);
    game.obey("relic");
    game.play_until(after_boss);
    game.obey("job page");
    game.play_until(|_| false);
    assert_eq!((game.screen, game.hero.mastery()), (Screen::Won, None));
}

#[test]
fn a_finisher_cashes_in_the_fighters_combo() {
    let mut fight = duel("ComboAttack,RisingAttack,Overhead");
    fight.advance("fighter");
    fight.cast("ComboAttack");
    assert_eq!(fight.hero.stacks("combo"), 2);
    let mut plain = fight;
    assert!(fight.cast("RisingAttack") > 12 && fight.hero.block > 0);
    plain.cast("Overhead");
    assert_eq!((fight.energy, plain.energy, plain.hero.stacks("combo")), (1, 0, 3));
}

#[test]
fn every_job_and_mastery_changes_a_fight_with_the_same_cards() {
    let hp_after_fights = |job: JobId, role: Role| {
        let pools = Vec::from_iter(Role::Job(job).lineage().map(|role| role.path().pool));
        let cards = CardId::all().filter(|id| pools.contains(&id.plain().def().pool));
        let deck = Vec::from_iter(cards.map(CardId::id)).join(",");
        let play = |seed| {
            let mut fight = fight("old_snapper", &deck);
            fight.advance(role.id());
            fight.hero.hp = 900;
            fight.hero.max_hp = 2_000;
            let mut rng = Rng::stream(seed, "plays", 0);
            rng.shuffle(&mut fight.piles.draw);
            for _ in 0..8 {
                for _ in 0..8 {
                    _ = fight.play(rng.below(5) as u8, Some(0), &mut Log::silent());
                }
                fight.pass();
            }
            (fight.hero.hp, fight.foe(0).hp, fight.turn)
        };
        Vec::from_iter((0..30).map(play))
    };
    for job in JobId::all() {
        let parent = Role::Job(job).lineage().nth(1).unwrap();
        assert_ne!(hp_after_fights(job, Role::Job(job)), hp_after_fights(job, parent), "{job:?}");
    }
}

#[test]
fn a_head_start_brings_its_job_and_relics_and_sets_no_record() {
    use crate::engine::Setup;
    use crate::games::deck::sim::RelicId;
    let relics = Vec::from_iter(RelicId::all().map(RelicId::id));
    for (index, job) in JobId::all().enumerate() {
        let relics = Vec::from_iter(relics.iter().copied().skip(index % 9).step_by(9));
        let mode = if index % 2 == 0 { "quick" } else { "full" };
        let setup = Setup::seeded(1).with("mode", mode).with("start-job", job.id());
        let setup = setup.with("relics", relics.join(","));
        let game = Deck::start(&setup).unwrap();
        assert_eq!((game.hero.job, game.board(), game.invariants()), (Some(job), None, Ok(())));
        assert!(relics.iter().all(|&id| game.hero.relics.iter().any(|held| held.id() == id)));
        let run = crate::kit::played_by::<Deck>("simple", setup, |_| false).unwrap();
        assert!(run.game().outcome().is_some() && run.game().invariants().is_ok(), "{}", job.id());
    }
    let with = |flag, value| Setup::seeded(1).with(flag, value);
    let deck = Deck::start(&with("start-job", "templar")).unwrap().hero.deck;
    for job in ["page", "templar"].map(|id| JobId::named(id).unwrap()) {
        assert!(deck.contains(&job.def().signature.plain()));
    }
    for (setup, end) in [
        (with("relics", "owl_msak"), "did you mean `owl_mask`?"),
        (with("start-job", "none"), "not \"none\""),
        (with("start-job", "page").with("hero", "mage"), "hero warrior, not of mage"),
    ] {
        assert!(Deck::start(&setup).unwrap_err().ends_with(end), "{end}");
    }
}
