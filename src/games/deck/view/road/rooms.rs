//! Rests, treasures, stories and a boss's spoils, each as a page of choices.

use super::Visit;
use super::page::Offer;
use crate::games::deck::sim::{
    Boon, Card, Change, Choice, Command, Deck, Refusal, RelicId, Room, Spoils, Story, Treasure,
};
use crate::games::deck::text;
use crate::games::deck::view::Wish;
use crate::games::deck::view::art::Picture;
use crate::games::deck::view::overlay::{Errand, Overlay};
use crate::games::deck::view::parts::card;
use crate::games::deck::view::parts::hud::Hud;
use crate::games::deck::view::parts::plaque::Plaque;
use crate::games::deck::view::parts::tips::{self, Tip};
use crate::ui::{Ui, tr};

fn relic_plaque(relic: RelicId) -> Plaque {
    let mut notes = tips::with_notes(Vec::new(), text::relic_notes(relic));
    notes.extend(relic.def().road.values().flatten().flat_map(|&boon| gift_tips(boon)));
    Plaque { notes, ..Plaque::new(Tip::of_relic(relic)) }
}

fn card_tips(card: Card) -> Vec<Tip> {
    let tip = Tip::new(card::picture(card), text::card_name(card), &text::card_text(card));
    tips::with_notes(vec![tip], text::card_notes(card))
}

fn gift_tips(boon: Boon) -> Vec<Tip> {
    if let Boon::Card(id) = boon { card_tips(id.plain()) } else { Vec::new() }
}

pub fn rest(ui: &mut Ui, visit: &mut Visit, game: &Deck, hud: &Hud) -> Option<Wish> {
    let (hero, heal) = (&game.hero, game.rest_heal());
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
        scene: &format!("rest_{}", hero.class.id()),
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
    let may_advance = game.hero.job().is_none();
    if may_advance {
        let tip = Tip::plain(
            Picture::Figure("page"),
            tr!("deck.spoils.job"),
            tr!("deck.spoils.job.text"),
        );
        plaques.push(Plaque::new(tip));
    } else {
        visit.chosen = Some(0);
    }
    let offer = Offer {
        scene: "treasure",
        title: tr!("deck.spoils.title"),
        prose: tr!(if may_advance { "deck.spoils.either" } else { "deck.spoils.relic" }),
        plaques,
        leave: None,
        settled: false,
    };
    let wish = offer.show(ui, visit, (game, hud), |_| Wish::Submit(Command::Relic));
    // Looking at the jobs commits to nothing, so one tap is enough.
    if visit.chosen == Some(1) {
        *visit = Visit { place: visit.place, jobs_open: true, ..Visit::default() };
        ui.set_focus("");
    }
    wish
}

/// The picture for what a choice mainly gives.
fn choice_picture(choice: &Choice) -> Picture<'static> {
    let gift = |boon: &Boon| match boon {
        Boon::Gold(_) => Some(Picture::Icon("gold")),
        Boon::Heal(_) | Boon::MaxHp(1..) => Some(Picture::Icon("heart")),
        Boon::Relic => Some(Picture::Icon("relic")),
        Boon::Potion => Some(Picture::Potion("spring_water")),
        Boon::Upgrade | Boon::UpgradeRandom => Some(Picture::Icon("upgrade")),
        Boon::Remove => Some(Picture::Icon("remove")),
        Boon::RareCard | Boon::Copy | Boon::Transform => Some(Picture::Icon("deck")),
        Boon::Elite => Some(Picture::Room("elite")),
        _ => None,
    };
    let sure = choice.sure.iter().rev().find_map(gift).filter(|_| choice.odds == 0);
    sure.unwrap_or(Picture::Intent("unknown"))
}

fn change_plaque(change: Change) -> Plaque {
    let (picture, notes) = match change {
        Change::Gold(_) => (Picture::Icon("gold"), Vec::new()),
        Change::Hp(_) | Change::MaxHp(_) => (Picture::Icon("heart"), Vec::new()),
        Change::Card(card) | Change::Removed(card) | Change::Upgraded(card) => {
            (card::picture(card), card_tips(card))
        }
        Change::Relic(relic) => (Picture::Relic(relic.id()), tips::of_relics(&[relic])),
        Change::Potion(potion) | Change::LostPotion(potion) => {
            (Picture::Potion(potion.id()), tips::of_potion(potion))
        }
    };
    let about = notes.first().map_or(Vec::new(), |tip| tip.body.clone());
    let face = Tip { picture, title: text::change_text(change).to_string(), body: about };
    Plaque { notes, bare: true, ..Plaque::new(face) }
}

pub fn story(
    ui: &mut Ui,
    visit: &mut Visit,
    game: &Deck,
    hud: &Hud,
    story: &Story,
) -> Option<Wish> {
    let choices = story.id.def();
    let choice_plaque = |(index, choice): (usize, &Choice)| {
        let (label, about) = (text::choice_label(story.id, index), text::choice_text(choice));
        Plaque {
            face: Tip::new(choice_picture(choice), label, &about),
            notes: choice.sure.iter().flat_map(|&boon| gift_tips(boon)).collect(),
            barred: game.can_afford(choice).err(),
            bare: false,
        }
    };
    let offer = Offer {
        scene: story.id.id(),
        title: text::story_title(story.id),
        prose: text::ending_text(story).unwrap_or_else(|| text::story_text(story.id)),
        plaques: match &story.ending {
            Some(ending) => ending.changes.iter().copied().map(change_plaque).collect(),
            None => choices.iter().enumerate().map(choice_plaque).collect(),
        },
        leave: Some(tr!("deck.leave")),
        settled: story.ending.is_some(),
    };
    offer.show(ui, visit, (game, hud), |index| {
        let choice = index as u8;
        match choices[index].card_boon() {
            Some(boon) => Wish::Open(Overlay::Picker(Errand::Story { choice, boon })),
            None => Wish::Submit(Command::Choose { choice, card: None }),
        }
    })
}
