//! The deck and a fight's piles, to look through.

use super::{Overlay, Reply, TABS, grid};
use crate::engine::Order;
use crate::games::deck::controls;
use crate::games::deck::sim::{Card, Deck, Uid};
use crate::games::deck::view::world::Picture;
use crate::ui::{Rect, Ui, tr};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pile {
    Draw,
    Discard,
    Gone,
    Deck,
}

impl Pile {
    pub fn name(self) -> String {
        tr!(&format!("deck.pile.{}", <&str>::from(self)))
    }

    pub fn picture(self) -> Picture<'static> {
        Picture::Icon(if self == Self::Gone { "exhaust" } else { self.into() })
    }

    fn cards(self, game: &Deck) -> Vec<Card> {
        let Some(fight) = game.fight().filter(|_| self != Self::Deck) else {
            return sorted(&game.hero.deck);
        };
        let piles = &fight.piles;
        let cards = |pile: &[Uid]| pile.iter().map(|&uid| piles.card(uid)).collect();
        match self {
            Self::Draw => cards(&piles.sorted_draw()),
            Self::Discard => cards(&piles.discard),
            _ => cards(&piles.gone),
        }
    }
}

pub fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.order_by_key(|&card| (card.def().kind.rank(), card));
    cards
}

/// A grid of cards to look at, over a strip `footer` tall that `draw_footer` fills.
pub fn browse(
    ui: &mut Ui,
    title: &str,
    cards: &[Card],
    footer: f32,
    draw_footer: impl FnOnce(&mut Ui, Rect),
) -> Option<Reply> {
    let mut tapped = None;
    let closed = ui.sheet("pile", title, grid::WANTED, |ui, mut body| {
        let strip = body.cut_bottom(footer);
        tapped = grid::show(ui, title, body, cards, grid::Faces::Many);
        draw_footer(ui, strip);
    });
    let opened = tapped.map(|index| Reply::Open(Overlay::card(cards[index])));
    opened.or(closed.then_some(Reply::Close))
}

pub fn show(ui: &mut Ui, pile: &mut Pile, game: &Deck) -> Option<Reply> {
    let cards = pile.cards(game);
    let title = tr!("deck.pile.count", pile = pile.name(), n = cards.len());
    let footer = if game.fight().is_some() { TABS } else { 0.0 };
    let reply = browse(ui, &title, &cards, footer, |ui, strip| {
        if footer > 0.0 {
            let tab = |pile: &Pile| (pile.picture(), pile.name(), Some(pile.cards(game).len()));
            let tabs: Vec<_> = Pile::VARIANTS.iter().map(tab).collect();
            let place = Pile::VARIANTS.iter().position(|other| other == pile).unwrap_or(0);
            *pile = Pile::VARIANTS[grid::tabs(ui, "tab", strip, &tabs, place)];
        }
    });
    let keys = [controls::DECK, controls::DRAW_PILE, controls::DISCARD_PILE];
    reply.or(keys.into_iter().any(|action| ui.pressed(action)).then_some(Reply::Close))
}
