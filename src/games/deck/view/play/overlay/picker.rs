//! Choosing a card of the deck for something to be done to it. Nothing happens before the last tap.

use super::grid::Faces;
use super::{Overlay, Reply, grid, piles};
use crate::games::deck::sim::{Boon, Card, Command, Deck, Rarity};
use crate::games::deck::view::play::parts::card::{self, Face};
use crate::games::deck::view::play::parts::screen;
use crate::games::deck::view::style;
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::GOLD;
use crate::ui::{Button, Icon, Rect, Ui, tr, vec2};

const FOOTER: f32 = 60.0;

/// Something that is done to a card of the player's choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Upgrade,
    Remove,
    Choice(Offered, Boon),
}

/// One of a story's choices, or of the opening gifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offered {
    pub index: u8,
    pub is_gift: bool,
}

impl Offered {
    pub fn command(self, card: Option<u8>) -> Command {
        let choice = self.index;
        if self.is_gift { Command::Gift { choice, card } } else { Command::Choose { choice, card } }
    }
}

impl Errand {
    fn boon(self) -> Boon {
        match self {
            Self::Upgrade => Boon::Upgrade,
            Self::Remove => Boon::Remove,
            Self::Choice(_, boon) => boon,
        }
    }

    fn command(self, card: u8) -> Command {
        match self {
            Self::Upgrade => Command::Upgrade(card),
            Self::Remove => Command::Remove(card),
            Self::Choice(offered, _) => offered.command(Some(card)),
        }
    }

    /// Its verb, or with `.title` its heading. A shop's names the price.
    fn words(self, suffix: &str, game: &Deck) -> String {
        let name = match self.boon() {
            _ if self == Self::Remove => "buy_removal",
            Boon::Upgrade => "upgrade",
            Boon::Remove => "remove",
            Boon::Copy => "copy",
            _ => "transform",
        };
        tr!(&format!("deck.pick.{name}{suffix}"), n = game.removal_price())
    }
}

pub fn show(ui: &mut Ui, errand: Errand, game: &Deck) -> Option<Reply> {
    let deck = &game.hero.deck;
    let place = |card| deck.iter().position(|&held| held == card).unwrap_or(0) as u8;
    let mut cards = piles::sorted(deck);
    cards.retain(|&card| game.can_use_on(errand.boon(), place(card)).is_ok());
    // One of each is enough to compare upgrades; to thin a deck, the player needs to see all of it.
    let faces = if errand.boon() == Boon::Upgrade { Faces::Upgraded } else { Faces::Many };
    cards.dedup_by(|a, b| faces == Faces::Upgraded && a == b);
    if matches!(errand.boon(), Boon::Remove | Boon::Transform) {
        // What players most want to be rid of comes first.
        let rank = |card: &&Card| match card.def() {
            def if def.kind.is_burden() => 0,
            def => 1 + u8::from(def.rarity != Rarity::Starter),
        };
        let all = &cards;
        cards = (0..3)
            .flat_map(|at| all.iter().filter(move |card| rank(card) == at))
            .copied()
            .collect();
    }
    let title = errand.words(".title", game);
    let mut tapped = None;
    let closed = ui.sheet("picker", &title, grid::WANTED, |ui, body| {
        tapped = grid::show(ui, &title, body, &cards, faces);
    });
    let picked = tapped.map(|at| Reply::Open(Overlay::Picked { errand, index: place(cards[at]) }));
    picked.or(closed.then_some(Reply::Close))
}

/// Shows the card at this place in the deck, and waits for the player's word.
pub fn confirm(ui: &mut Ui, errand: Errand, index: u8, game: &Deck) -> Option<Reply> {
    let Some(&card) = game.hero.deck.get(usize::from(index)) else { return Some(Reply::Close) };
    let better = card.upgrade().filter(|_| errand.boon() == Boon::Upgrade);
    let flat = screen::shape(ui) == screen::Shape::Flat;
    let room = ui.sheet_room(vec2(if flat { 560.0 } else { 380.0 }, 0.0)).x;
    let width = ((room - 26.0) / 2.0).min(160.0);
    let height = card::full_height(width);
    let wanted = vec2(room, height + 10.0 + if flat { 0.0 } else { FOOTER });
    let mut reply = None;
    let closed = ui.sheet("picked", &text::card_name(card), wanted, |ui, mut body| {
        let (yes, no) = if flat {
            let side = body.cut_right(170.0).at_most(170.0, 112.0);
            (side.row(1, 2, 8.0), side.row(0, 2, 8.0))
        } else {
            screen::button_pair(ui, body.cut_bottom(FOOTER).cut_bottom(52.0))
        };
        let spot = |shift: f32| Rect::around(body.centre() + vec2(shift, 0.0), width, height);
        let apart = if better.is_some() { width / 2.0 + 13.0 } else { 0.0 };
        card::full(ui, spot(-apart), &Face::of(card));
        if let Some(better) = better {
            ui.icon(Icon::Forward, body.centre(), 22.0, GOLD);
            let face = Face { compared: true, glow: Some(style::GOOD), ..Face::of(better) };
            card::full(ui, spot(apart), &face);
        }
        if ui.button("picked.cancel", no, Button::new(tr!("cancel"))) {
            reply = Some(Reply::Close);
        }
        if ui.button("picked.confirm", yes, Button::new(errand.words("", game)).primary()) {
            reply = Some(Reply::Submit(errand.command(index)));
        }
    });
    reply.or(closed.then_some(Reply::Close))
}
