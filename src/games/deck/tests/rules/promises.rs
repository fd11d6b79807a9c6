//! What a choice between fights promises is what it gives, and a defeat names what caused it.

use super::{duel, each_decision, fight, status, stroll_until};
use crate::engine::Game;
use crate::games::deck::sim::{
    Boon, Card, Choice, Command, Deck, EnemyId, Fate, Fight, Killer, PotionId, Promise, RelicId,
    Screen, StoryId,
};

fn standing(game: &Deck) -> [i32; 3] {
    [game.hero.hp, game.hero.max_hp, game.hero.gold]
}

fn promised(promise: &Promise) -> [i32; 3] {
    [promise.hp, promise.max_hp, promise.gold]
}

fn check_choice(game: &Deck, choice: &Choice, next: &Deck) {
    let terms = game.terms(choice);
    let ends = if choice.odds == 0 { vec![terms.sure] } else { vec![terms.lucky, terms.unlucky] };
    // A relic is a secret until it is drawn, and a fight is promised only as a fight.
    let boons = || choice.sure.iter().chain(&choice.lucky).chain(&choice.unlucky);
    let is_open = boons().any(|boon| matches!(boon, Boon::Relic | Boon::Elite));
    assert!(is_open || ends.iter().any(|end| promised(end) == standing(next)), "{choice:?}");
}

#[test]
fn every_choice_of_every_room_gives_what_it_promises() {
    let mut compared = 0;
    each_decision(45, |game, _, _, _| {
        for command in game.options().into_iter().filter(|_| game.fight().is_none()) {
            let mut next = game.clone();
            next.obey(&command.to_string());
            match (command, game.screen) {
                (Command::Gift { choice, .. }, _) => {
                    check_choice(game, game.gift_choices()[usize::from(choice)], &next);
                }
                (Command::Choose { choice, .. }, Screen::Story(story)) => {
                    check_choice(game, &story.id.def().choices[usize::from(choice)], &next);
                }
                (_, Screen::Rest | Screen::Shop(_) | Screen::Treasure(_) | Screen::Reward(_))
                    if next.act == game.act =>
                {
                    assert_eq!(promised(&game.promise(command).unwrap()), standing(&next));
                }
                _ => continue,
            }
            compared += 1;
        }
    });
    assert!(compared > 5_000, "{compared}");
}

#[test]
fn a_rest_counts_its_relics_and_a_spring_only_the_hp_that_is_missing() {
    let mut game = stroll_until(1, |game| game.screen == Screen::Rest);
    game.hero.relics =
        ["copper_kettle", "honey_pot"].into_iter().flat_map(RelicId::named).collect();
    game.hero.hp = 40;
    game.hero.max_hp = 85;
    assert_eq!(promised(&game.promise(Command::Rest).unwrap())[..2], [74, 88]);
    game.hero.hp = 80;
    let soak = &StoryId::named("hot_spring").unwrap().def().choices[0];
    assert_eq!(game.terms(soak).sure.boons, [Boon::Heal(5)]);
}

#[test]
fn a_potion_with_no_slot_is_kept_until_the_hero_moves_on() {
    let mut game = stroll_until(1, |game| game.screen == Screen::Rest && game.floor < 12);
    game.hero.relics = RelicId::named("copper_kettle").into_iter().collect();
    game.hero.potions = PotionId::all().take(3).collect();
    game.obey("rest");
    let spare = game.spare_potions[0];
    game.obey("drop 0");
    assert_eq!((game.hero.potions[2], game.spare_potions.len()), (spare, 0));
}

#[test]
fn a_play_is_fatal_at_the_target_that_bursts_and_at_no_other() {
    let mut fight = fight("two_rats", "Slash");
    fight.hero.hp = 2;
    fight.foe(1).hp = 1;
    fight.foe(1).give("volatile", 3);
    let fates = |fight: &Fight| [0, 1].map(|at| fight.preview(0, Some(at)).unwrap().fate);
    assert_eq!((fates(&fight), fight.fatal_cards().len()), ([Fate::Lives, Fate::Dies], 1));
    fight.can_cheat_death = true;
    assert_eq!(fates(&fight), [Fate::Lives, Fate::Saved]);
}

#[test]
fn an_enemy_that_will_burn_to_death_shows_no_attack() {
    let mut fight = fight("two_rats", "Guard");
    fight.foe(0).give("scorch", 99);
    let intent = fight.forecast().intents[0].unwrap();
    assert!(intent.is_doomed && intent.total() == 0);
}

#[test]
fn a_defeat_names_the_enemy_status_or_card_that_took_the_last_hp() {
    let killer = |cards: &str, deed: fn(&mut Fight)| {
        let mut fight = duel(cards);
        fight.hero.hp = 1;
        deed(&mut fight);
        fight.killer.unwrap()
    };
    let squire = Killer::Enemy(EnemyId::named("acorn_squire").unwrap());
    let card = |id| Killer::Card(Card::named(id).unwrap());
    assert_eq!(killer("Guard", |fight| _ = fight.pass()), squire);
    assert_eq!(killer("Dread", |fight| _ = fight.pass()), card("Dread"));
    assert_eq!(killer("Burr", |fight| _ = fight.cast("Burr")), card("Burr"));
    let burn = |fight: &mut Fight| {
        fight.hero.block = 99;
        fight.hero.give("scorch", 4);
        fight.pass();
    };
    assert_eq!(killer("Guard", burn), Killer::Status(status("scorch")));
}
