//! The shape of quick and full runs: maps, rewards, shops, rests, ascensions and undo.

use std::collections::BTreeSet;

use super::{stroll, stroll_until};
use crate::engine::{Game, Run, Setup, envelope};
use crate::games::deck::sim::{
    COLUMNS, Command, Deck, EncounterId, MAX_ASCENSION, PotionId, QUICK_FIGHTS, ROWS, Rarity,
    Refusal, Reward, Room, Screen,
};

pub fn first_reward(seed: u64) -> Reward {
    let mut game = Deck::start(&stroll(seed)).unwrap();
    game.play_until(|game| matches!(game.screen, Screen::Reward(_)));
    let Screen::Reward(reward) = game.screen else { panic!("seed {seed} pays nothing") };
    reward
}

#[test]
fn a_quick_run_is_three_fights_and_pays_45_gold() {
    let mut game = Deck::start(&Setup::seeded(3).with("mode", "quick")).unwrap();
    assert_eq!((game.hero.hp, game.hero.gold, game.floor), (80, 0, 1));
    for floor in 1..=2 {
        game.play_until(|game| game.fight().is_none());
        let Screen::Reward(reward) = game.screen else { panic!("{:?}", game.screen) };
        assert_eq!(BTreeSet::from_iter(reward.cards.iter()).len(), 3);
        assert_eq!(game.hero.gold, 15 * i32::from(floor));
        let hp = game.hero.hp;
        game.obey(if floor == 1 { "pick 2" } else { "skip" });
        assert_eq!((game.fight().unwrap().hero.hp, game.floor), (hp, floor + 1));
    }
    game.play_until(|game| game.fight().is_none());
    assert_eq!((game.screen, game.hero.gold, game.hero.deck.len()), (Screen::Won, 45, 11));
    assert!(game.hero.hp < 80 && game.hero.relics.is_empty() && game.hero.potions.is_empty());
}

#[test]
fn a_quick_runs_enemies_only_attack_and_block() {
    for id in QUICK_FIGHTS.iter().flat_map(|id| &EncounterId::named(id).unwrap().def().enemies) {
        assert!(id.def().traits.is_empty() && id.def().bloodied.is_empty());
        for plan in &id.def().moves {
            let others = plan.inflict.len() + plan.gain.len() + plan.junk.len();
            let sums = plan.shield + plan.rally + plan.heal + plan.steal;
            assert_eq!((others + plan.summon.len(), sums), (0, 0), "{id:?}");
            assert!(!(plan.pierce || plan.leech || plan.flee), "{id:?}");
        }
    }
}

#[test]
fn maps_branch_without_crossing_and_end_in_a_rest() {
    for seed in 0..500 {
        let map = Deck::start(&Setup::seeded(seed)).unwrap().map;
        assert!(map.choices().count() >= 3);
        for (row, nodes) in map.rows.iter().enumerate() {
            let exits = |column: usize| nodes[column].exits().map(move |to| (column, to));
            let paths: Vec<_> = (0..COLUMNS).flat_map(exits).collect();
            assert!(paths.is_sorted_by_key(|&(_, to)| to), "seed {seed}, row {row}");
            for (from, to) in paths {
                let room = nodes[from].room.unwrap();
                assert!(row >= 3 || matches!(room, Room::Fight | Room::Story));
                assert!(row < ROWS - 1 || room == Room::Rest);
                assert!(row == ROWS - 1 || map.rows[row + 1][usize::from(to)].room.is_some());
            }
        }
    }
}

#[test]
fn most_rooms_have_two_ways_out_and_most_forks_offer_different_rooms() {
    let mut rooms = 0;
    let mut forks = 0;
    let mut varied = 0;
    for seed in 0..200 {
        let rows = Deck::start(&Setup::seeded(seed)).unwrap().map.rows;
        for pair in rows.windows(2) {
            for node in pair[0].iter().filter(|node| node.room.is_some()) {
                let ahead = Vec::from_iter(node.exits().map(|to| pair[1][usize::from(to)].room));
                rooms += 1;
                forks += u32::from(ahead.len() > 1);
                varied += u32::from(ahead.iter().any(|room| *room != ahead[0]));
            }
        }
    }
    assert!(forks * 2 > rooms && varied * 5 > forks * 3, "{rooms} rooms, {forks} forks, {varied}");
}

#[test]
fn a_score_is_the_sum_of_its_parts() {
    let mut game = Deck::start(&Setup::seeded(1).with("ascension", 3)).unwrap();
    game.floor = 39;
    game.hero.hp = 25;
    game.screen = Screen::Won;
    game.ledger.elites_beaten = 4;
    game.ledger.bosses_beaten = 3;
    assert_eq!(game.merits().map(|(.., points)| points), [390, 120, 300, 50, 258]);
    assert_eq!(game.score(), 1_118);
}

#[test]
fn the_boss_shown_is_the_boss_met_and_the_last_gives_no_reward() {
    let mut game = Deck::start(&stroll(4)).unwrap();
    for act in 1..=3 {
        game.play_until(|game| game.act == act);
        let shown = game.map.boss;
        game.play_until(|game| game.map.is_at_boss());
        assert_eq!(game.last_fight().unwrap().encounter, shown);
    }
    game.play_until(|game| game.fight().is_none());
    assert_eq!((game.screen, usize::from(game.floor)), (Screen::Won, 3 * (ROWS + 1)));
}

#[test]
fn rarities_and_potions_come_at_their_odds() {
    let rewards: Vec<_> = (0..3_000).map(first_reward).collect();
    let cards = || rewards.iter().flat_map(|reward| reward.cards.iter());
    let percent = |rarity| cards().filter(|card| card.def().rarity == rarity).count() / 90;
    assert!((58..=62).contains(&percent(Rarity::Common)));
    assert!((35..=39).contains(&percent(Rarity::Uncommon)));
    assert!((2..=3).contains(&percent(Rarity::Rare)));
    assert!((37..=43).contains(&(rewards.iter().flat_map(|reward| reward.potion).count() / 30)));
}

#[test]
fn a_long_wait_makes_a_rare_likelier() {
    let has_rare = |&seed: &u64| {
        let mut game = Deck::start(&stroll(seed)).unwrap();
        game.ledger.cards_since_rare = 60;
        game.play_until(|game| matches!(game.screen, Screen::Reward(_)));
        game.ledger.cards_since_rare < 60
    };
    assert!((0..200).filter(has_rare).count() > 70);
}

#[test]
fn an_elite_pays_30_gold_and_a_relic() {
    let game = stroll_until(1, |game| game.ledger.elites_beaten == 1);
    let Screen::Reward(reward) = game.screen else { panic!("{:?}", game.screen) };
    assert_eq!(reward.gold, 30);
    assert!(game.hero.relics.contains(&reward.relic.unwrap()));
}

#[test]
fn a_rest_heals_30_percent() {
    let mut game =
        stroll_until(1, |game| game.screen == Screen::Rest && game.hero.relics.len() == 1);
    game.hero.hp = 10;
    game.hero.max_hp = 80;
    game.obey("rest");
    assert_eq!(game.hero.hp, 34);
}

#[test]
fn a_shop_sells_each_ware_once_and_removes_one_card() {
    let mut game = stroll_until(1, |game| matches!(game.screen, Screen::Shop(_)));
    let Screen::Shop(shop) = game.screen else { unreachable!() };
    let price = game.price(&shop.wares[0]);
    let cards = game.hero.deck.len();
    game.hero.gold = price - 1;
    assert_eq!(game.check(Command::Buy(0)), Err(Refusal::NotEnoughGold));
    game.hero.gold = price + game.removal_price() + 500;
    game.obey("buy 0");
    game.obey("remove 0");
    assert_eq!((game.hero.gold, game.hero.deck.len()), (500, cards));
    assert_eq!(
        [Command::Buy(0), Command::Remove(0)].map(|c| game.check(c)),
        [Err(Refusal::SoldOut); 2]
    );
}

#[test]
fn a_shop_stocks_nothing_twice() {
    for seed in 0..60 {
        let game = stroll_until(seed, |game| matches!(game.screen, Screen::Shop(_)));
        let Screen::Shop(shop) = game.screen else { unreachable!() };
        let items = BTreeSet::from_iter(shop.wares.iter().map(|ware| format!("{:?}", ware.item)));
        assert_eq!(items.len(), shop.wares.len(), "{items:?}");
    }
}

#[test]
fn a_potion_with_no_slot_waits_for_one() {
    let seed = (0..).find(|&seed| first_reward(seed).potion.is_some()).unwrap();
    let mut game = Deck::start(&stroll(seed)).unwrap();
    game.hero.potions = PotionId::all().take(3).collect();
    game.play_until(|game| matches!(game.screen, Screen::Reward(_)));
    assert_eq!(game.hero.potions, PotionId::all().take(3).collect());
    game.obey("drop 0");
    assert_eq!(game.hero.potions.get(2).copied(), first_reward(seed).potion);
    game.obey("drop 0");
    assert_eq!(game.hero.potions.len(), 2);
}

#[test]
fn each_ascension_adds_a_hardship() {
    let terms = |level: u8| {
        let mut game = Deck::start(&Setup::seeded(1).with("ascension", level)).unwrap();
        game.hero.hp = 1;
        let muster = |id: &str| {
            let encounter = EncounterId::named(id).unwrap();
            game.rules.muster(&game.hero, encounter, Default::default()).enemies[0].body
        };
        let foes = ["toad", "antler_knight", "old_snapper"].map(muster);
        game.screen = Screen::Rest;
        let rested = game.promise(Command::Rest).unwrap().hp;
        let road = (game.removal_price(), rested, game.potion_slots(), game.hero.deck);
        let mut next_act = stroll_until(1, |game| game.floor == 13 && game.fight().is_none());
        next_act.rules.ascension = level;
        next_act.hero.hp = 1;
        next_act.play_until(|game| game.act == 2);
        (foes, road, next_act.hero.hp)
    };
    (1..=MAX_ASCENSION).for_each(|level| assert_ne!(terms(level), terms(level - 1), "{level}"));
}

#[test]
fn undo_takes_back_plays_and_potions_until_a_card_is_drawn() {
    let setup = Setup::seeded(1).with("mode", "quick").with("deck", ["Slash"; 9].join(","));
    let mut game = Deck::start(&setup).unwrap();
    game.hero.potions = ["bark_tonic", "owl_tea"].into_iter().flat_map(PotionId::named).collect();
    let start = game.clone();
    for line in ["play 0", "drink 0", "play 2", "undo", "undo", "undo"] {
        game.obey(line);
    }
    assert_eq!(game, start);
    assert_eq!(game.check(Command::Undo), Err(Refusal::NothingToUndo));
    for revealing in ["drink 1", "end"] {
        game.obey("play 0");
        assert!(game.can_undo());
        game.obey(revealing);
        assert!(!game.can_undo());
    }
}

#[test]
fn the_first_fight_that_teaches_deals_plain_cards_first() {
    for ascension in [0, MAX_ASCENSION] {
        let setup = Setup::seeded(8).with("tutorial", "on").with("ascension", ascension);
        let game = Deck::start(&setup).unwrap();
        let hand = (0..5).map(|index| game.fight().unwrap().piles.in_hand(index).unwrap().id.id());
        assert_eq!(Vec::from_iter(hand), ["Slash", "Slash", "Guard", "Guard", "Slash"]);
        assert_eq!(game.invariants(), Ok(()));
    }
}

#[test]
fn a_save_of_the_first_format_still_plays_on() {
    let payload = envelope::open(include_bytes!("format-1.save")).unwrap().payload;
    let mut game = Run::<Deck>::from_payload(payload).unwrap().game().clone();
    let hero = game.hero;
    assert_eq!((game.floor, hero.hp, hero.gold, hero.deck.len()), (4, 19, 45, 13));
    assert_eq!((hero.deck[12].id.id(), hero.potions[0].id()), ("Cadence", "thunder_egg"));
    game.obey("undo");
    assert_eq!(game.fight().unwrap().energy, 3);
    game.play_until(|_| false);
    assert_eq!(game.invariants(), Ok(()));
}
