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

fn relic_plaque(relic: RelicId) -> Plaque {
    let mut notes = tips::with_notes(Vec::new(), text::relic_text(relic).notes());
    notes.extend(
        relic
            .def()
            .passive
            .road
            .iter()
            .flat_map(|(_, boons)| boons)
            .flat_map(|&boon| tips::of_boon(boon)),
    );
    Plaque { notes, ..Plaque::new(Tip::of_relic(relic)) }
}

pub fn rest(ui: &mut Ui, visit: &mut Visit, game: &Deck, hud: &Hud) -> Option<Wish> {
    let hero = &game.hero;
    let heal = game.rest_heal();
    let healing = match heal {
        0 => tr!("deck.rest.unhurt"),
        _ => tr!("deck.rest.heal", n = heal, hp = hero.hp + heal, max = hero.max_hp),
    };
    let sleep = Tip::plain(Picture::Room("rest"), tr!("deck.rest.sleep"), healing);
    let train =
        Tip::plain(Picture::Icon("upgrade"), tr!("deck.rest.train"), tr!("deck.rest.upgrade"));
    let barred =
        hero.deck.iter().all(|card| card.upgrade().is_none()).then_some(Refusal::CannotUpgrade);
    let offer = Offer {
        scene: &role::scene(hero.role(), "rest"),
        title: text::room_name(Room::Rest),
        prose: tr!("deck.rest.prose"),
        plaques: vec![Plaque::new(sleep), Plaque { barred, ..Plaque::new(train) }],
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
        plaques: treasure.relics.iter().copied().map(relic_plaque).collect(),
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
    let mut plaques = vec![relic_plaque(spoils.relic)];
    let jobs = game.hero.open_jobs();
    let may_advance = !jobs.is_empty();
    if may_advance {
        let tip = Tip::plain(
            role::picture(Role::Job(jobs[jobs.len() / 2])),
            tr!("deck.spoils.job"),
            tr!("deck.spoils.job.text"),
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
