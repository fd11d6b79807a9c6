//! Rests, treasures and a boss's spoils, each as a page of choices.

use super::Visit;
use super::page::Offer;
use crate::games::deck::sim::{Command, Deck, Refusal, RelicId, Role, Room, Spoils, Treasure};
use crate::games::deck::view::Wish;
use crate::games::deck::view::play::hud::Hud;
use crate::games::deck::view::play::overlay::{Errand, Overlay};
use crate::games::deck::view::play::parts::plaque::Plaque;
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::play::parts::tips::{self, Tip};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::ui::{Ui, tr};

/// What a command would do to the hero's HP and gold.
pub fn figures(game: &Deck, command: Command) -> String {
    game.promise(command)
        .map(|promise| text::promise_figures(&game.hero, &promise))
        .unwrap_or_default()
}

fn relic_plaque(game: &Deck, relic: RelicId, command: Command) -> Plaque {
    let notes = tips::of_relics(&[relic]).split_off(1);
    Plaque { notes, figures: figures(game, command), ..Plaque::new(Tip::of_relic(relic)) }
}

fn sleep_plaque(game: &Deck) -> Plaque {
    let picture = Picture::Room("rest");
    let title = tr!("deck.rest.sleep");
    let tip = match game.promise(Command::Rest) {
        Ok(promise) if !promise.boons.is_empty() => {
            Tip::new(picture, title, &text::promise_text(&promise))
        }
        _ => Tip::plain(picture, title, tr!("deck.rest.unhurt")),
    };
    Plaque { figures: figures(game, Command::Rest), ..Plaque::new(tip) }
}

fn train_plaque(game: &Deck) -> Plaque {
    let tip =
        Tip::plain(Picture::Icon("upgrade"), tr!("deck.rest.train"), tr!("deck.rest.upgrade"));
    match game.hero.deck.iter().position(|card| card.upgrade().is_some()) {
        Some(card) => {
            Plaque { figures: figures(game, Command::Upgrade(card as u8)), ..Plaque::new(tip) }
        }
        None => {
            Plaque { barred: Some(text::refusal_text(Refusal::CannotUpgrade)), ..Plaque::new(tip) }
        }
    }
}

pub fn rest(ui: &mut Ui, visit: &mut Visit, game: &Deck, hud: &Hud) -> Option<Wish> {
    let offer = Offer {
        scene: "rest",
        title: text::room_name(Room::Rest),
        prose: tr!("deck.rest.prose"),
        plaques: vec![sleep_plaque(game), train_plaque(game)],
        leave: None,
        settled: false,
    };
    offer.show(ui, visit, (game, hud), |index| match index {
        0 => Wish::Submit(Command::Rest),
        _ => Wish::Open(Overlay::Picker(Errand::Upgrade)),
    })
}

pub fn treasure(
    ui: &mut Ui,
    visit: &mut Visit,
    game: &Deck,
    hud: &Hud,
    treasure: &Treasure,
) -> Option<Wish> {
    let offer = Offer {
        scene: "treasure",
        title: text::room_name(Room::Treasure),
        prose: tr!("deck.treasure.prose", n = treasure.gold),
        plaques: (0..)
            .zip(treasure.relics.iter())
            .map(|(at, &relic)| relic_plaque(game, relic, Command::Pick(at)))
            .collect(),
        leave: None,
        settled: treasure.relics.is_empty(),
    };
    offer.show(ui, visit, (game, hud), |index| Wish::Submit(Command::Pick(index as u8)))
}

pub fn spoils(
    ui: &mut Ui,
    visit: &mut Visit,
    game: &Deck,
    hud: &Hud,
    spoils: &Spoils,
) -> Option<Wish> {
    let mut plaques = vec![relic_plaque(game, spoils.relic, Command::Relic)];
    let jobs = game.hero.open_jobs();
    let may_advance = !jobs.is_empty();
    if may_advance {
        let mut words = tr!("deck.spoils.job.text");
        if game.act == 1 {
            words = format!("{words} {}", tr!("deck.spoils.job.mastery"));
        }
        let tip = Tip::plain(
            role::picture(Role::Job(jobs[jobs.len() / 2])),
            tr!("deck.spoils.job"),
            words,
        );
        plaques.push(Plaque::new(tip));
    } else {
        visit.chosen = Some(0);
    }
    let offer = Offer {
        scene: "spoils",
        title: tr!("deck.spoils.title"),
        prose: tr!(if may_advance { "deck.spoils.either" } else { "deck.spoils.relic" }),
        plaques,
        leave: (!may_advance).then(|| tr!("deck.reward.skip")),
        settled: false,
    };
    let wish = offer.show(ui, visit, (game, hud), |_| Wish::Submit(Command::Relic));
    // Looking at the jobs commits to nothing, so one tap is enough.
    if visit.chosen == Some(1) {
        *visit = Visit { place: visit.place, jobs_open: true, ..Visit::default() };
        ui.set_focus("");
        ui.renew_controls();
    }
    wish
}
