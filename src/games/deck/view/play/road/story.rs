//! An event on the map, or the opening gifts: the choices with their prices and odds, and then how it turned out.

use super::Visit;
use super::page::Offer;
use crate::games::deck::sim::{Boon, Change, Choice, Deck, RelicId, RelicTier, Story, StoryId};
use crate::games::deck::view::Wish;
use crate::games::deck::view::play::hud::Hud;
use crate::games::deck::view::play::overlay::{Errand, Offered, Overlay};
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
        Boon::Card(card) if !card.plain().def().kind.is_burden() => Some(Picture::Icon("deck")),
        Boon::RareCard | Boon::JobCard | Boon::Copy | Boon::Transform => {
            Some(Picture::Icon("deck"))
        }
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
        Change::Potion(potion) | Change::LostPotion(potion) | Change::SparePotion(potion) => {
            (Picture::Potion(potion.picture()), tips::of_potion(potion))
        }
    };
    let about = notes.first().map_or(Vec::new(), |tip| tip.body.clone());
    let face = Tip {
        picture,
        title: text::change_text(change).to_string(),
        body: about,
        keywords: Vec::new(),
    };
    Plaque { notes, bare: true, ..Plaque::new(face) }
}

/// With the amounts that the choice would really come to.
fn choice_plaque(game: &Deck, story: StoryId, index: usize) -> Plaque {
    let choice = &story.def().choices[index];
    let terms = game.terms(choice);
    let label = text::choice_label(story, index);
    // A gamble's words give both of its ends, and one line of figures could not.
    let figures = (choice.odds == 0).then(|| text::promise_figures(&game.hero, &terms.sure));
    let boons = choice.sure.iter().chain(&choice.lucky).chain(&choice.unlucky);
    Plaque {
        face: Tip::new(choice_picture(choice), label, &text::terms_text(choice, &terms)),
        notes: boons.flat_map(|&boon| tips::of_boon(boon)).collect(),
        barred: game.can_afford(choice).err().map(text::refusal_text),
        figures: figures.unwrap_or_default(),
        bare: false,
    }
}

/// A choice that needs a card asks for it first.
fn take(choice: &Choice, index: usize, is_gift: bool) -> Wish {
    let offered = Offered { index: index as u8, is_gift };
    match choice.card_boon() {
        Some(boon) => Wish::Open(Overlay::Picker(Errand::Choice(offered, boon))),
        None => Wish::Submit(offered.command(None)),
    }
}

pub fn show(ui: &mut Ui, visit: &mut Visit, game: &Deck, hud: &Hud, story: &Story) -> Option<Wish> {
    let choices = &story.id.def().choices;
    let offer = Offer {
        scene: story.id.picture(),
        title: text::story_title(story.id),
        prose: text::ending_text(story).unwrap_or_else(|| text::story_text(story.id)),
        plaques: match &story.ending {
            Some(ending) => ending.changes.iter().copied().map(change_plaque).collect(),
            None => (0..choices.len()).map(|index| choice_plaque(game, story.id, index)).collect(),
        },
        leave: Some(tr!("deck.leave")),
        settled: story.ending.is_some(),
    };
    offer.show(ui, visit, (game, hud), |index| take(&choices[index], index, false))
}

/// The gifts that a run opens with, and under them a daily run's omens.
pub fn gifts(
    ui: &mut Ui,
    visit: &mut Visit,
    game: &Deck,
    hud: &Hud,
    gifts: &[(StoryId, usize)],
) -> Option<Wish> {
    let omen_plaque = |&relic: &RelicId| {
        let title = tr!("deck.gifts.omen", name = text::relic_name(relic));
        let face = Tip { title, ..Tip::of_relic(relic) };
        Plaque { notes: tips::of_relics(&[relic]).split_off(1), bare: true, ..Plaque::new(face) }
    };
    let omens = game.hero.relics.iter().filter(|relic| relic.def().tier == RelicTier::Omen);
    let plaques = gifts.iter().map(|&(story, index)| choice_plaque(game, story, index));
    let is_daily = omens.clone().next().is_some();
    let offer = Offer {
        scene: "gifts",
        title: tr!(if is_daily { "deck.title.daily" } else { "deck.gifts.title" }),
        prose: tr!(if is_daily { "deck.gifts.daily" } else { "deck.gifts.prose" }),
        plaques: plaques.chain(omens.map(omen_plaque)).collect(),
        leave: None,
        settled: false,
    };
    offer.show(ui, visit, (game, hud), |index| take(game.gift_choices()[index], index, true))
}
