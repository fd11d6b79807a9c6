//! An event on the map: its choices with their prices and odds, and then how it turned out.

use super::Visit;
use super::page::Offer;
use crate::games::deck::sim::{Boon, Change, Choice, Command, Deck, Story};
use crate::games::deck::view::Wish;
use crate::games::deck::view::play::hud::Hud;
use crate::games::deck::view::play::overlay::{Errand, Overlay};
use crate::games::deck::view::play::parts::card;
use crate::games::deck::view::play::parts::plaque::Plaque;
use crate::games::deck::view::play::parts::tips::{self, Tip};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::ui::{Ui, tr};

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
            (card::picture(card), tips::of_card(card))
        }
        Change::Relic(relic) => (Picture::Relic(relic.picture()), tips::of_relics(&[relic])),
        Change::Potion(potion) | Change::LostPotion(potion) => {
            (Picture::Potion(potion.picture()), tips::of_potion(potion))
        }
    };
    let about = notes.first().map_or(Vec::new(), |tip| tip.body.clone());
    let face = Tip { picture, title: text::change_text(change).to_string(), body: about };
    Plaque { notes, bare: true, ..Plaque::new(face) }
}

pub fn show(ui: &mut Ui, visit: &mut Visit, game: &Deck, hud: &Hud, story: &Story) -> Option<Wish> {
    let choices = &story.id.def().choices;
    let choice_plaque = |(index, choice): (usize, &Choice)| {
        let label = text::choice_label(story.id, index);
        let about = text::choice_text(choice);
        Plaque {
            face: Tip::new(choice_picture(choice), label, &about),
            notes: choice.sure.iter().flat_map(|&boon| tips::of_boon(boon)).collect(),
            barred: game.can_afford(choice).err(),
            bare: false,
        }
    };
    let offer = Offer {
        scene: story.id.picture(),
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
