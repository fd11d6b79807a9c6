//! Sheets that open over a screen and shield it: explanations, piles, pickers, the map and the library.

mod grid;
mod inspect;
mod library;

use super::art::Picture;
use super::parts::look;
use super::parts::tips::{self, Tip};
use super::road::chart;
use crate::games::deck::sim::{Boon, Card, Command, Deck, Uid};
use crate::games::deck::{controls, text};
use crate::ui::{Button, Icon, Rect, Ui, tr, vec2};

const TABS: f32 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Draw,
    Discard,
    Gone,
    Deck,
}

/// Something that is done to a card of the player's choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Upgrade,
    Remove,
    Story { choice: u8, boon: Boon },
}

pub enum Overlay {
    Tips { title: String, tips: Vec<Tip> },
    Pile(Pile),
    Cards(Vec<Card>),
    Card { card: Card, flipped: bool },
    Picker(Errand),
    Picked { errand: Errand, index: u8 },
    Potion(u8),
    Map,
    Library { shelf: usize },
}

enum Reply {
    Close,
    Open(Overlay),
    Submit(Command),
}

impl Pile {
    const ALL: [Self; 4] = [Self::Draw, Self::Discard, Self::Gone, Self::Deck];

    pub fn name(self) -> String {
        tr!(&format!("deck.pile.{}", ["draw", "discard", "gone", "deck"][self as usize]))
    }

    pub fn picture(self) -> Picture<'static> {
        Picture::Icon(["draw", "discard", "exhaust", "deck"][self as usize])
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

impl Errand {
    fn boon(self) -> Boon {
        match self {
            Self::Upgrade => Boon::Upgrade,
            Self::Remove => Boon::Remove,
            Self::Story { boon, .. } => boon,
        }
    }

    fn command(self, card: u8) -> Command {
        match self {
            Self::Upgrade => Command::Upgrade(card),
            Self::Remove => Command::Remove(card),
            Self::Story { choice, .. } => Command::Choose { choice, card: Some(card) },
        }
    }

    /// The locale key of its verb. Its heading is under `KEY.title`.
    fn key(self) -> &'static str {
        match self.boon() {
            Boon::Upgrade => "deck.pick.upgrade",
            Boon::Remove => "deck.pick.remove",
            Boon::Copy => "deck.pick.copy",
            _ => "deck.pick.transform",
        }
    }
}

fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_by_key(|&card| (card.def().kind, card));
    cards
}

impl Overlay {
    pub fn tips(title: String, tips: Vec<Tip>) -> Self {
        Self::Tips { title, tips }
    }

    pub fn card(card: Card) -> Self {
        Self::Card { card, flipped: false }
    }

    pub fn cards(cards: &[Card]) -> Self {
        Self::Cards(sorted(cards))
    }

    fn show(&mut self, ui: &mut Ui, game: Option<&Deck>) -> Option<Reply> {
        match (self, game) {
            (Self::Tips { title, tips }, _) => explain(ui, title, tips, None),
            (Self::Cards(cards), _) => browse(ui, &Pile::Deck.name(), cards, 0.0, |_, _| {}),
            (Self::Card { card, flipped }, _) => inspect::card(ui, *card, flipped),
            (Self::Library { shelf }, _) => library::show(ui, shelf),
            (Self::Pile(pile), Some(game)) => piles(ui, pile, game),
            (&mut Self::Picker(errand), Some(game)) => picker(ui, errand, game),
            (&mut Self::Picked { errand, index }, Some(game)) => {
                let Some(&card) = game.hero.deck.get(usize::from(index)) else {
                    return Some(Reply::Close);
                };
                inspect::picked(ui, errand, card, errand.command(index))
            }
            (&mut Self::Potion(slot), Some(game)) => {
                let Some(&potion) = game.hero.potions.get(usize::from(slot)) else {
                    return Some(Reply::Close);
                };
                let title = tr!("deck.potion_later");
                explain(ui, &title, &tips::of_potion(potion), Some(Command::Drop(slot)))
            }
            (Self::Map, Some(game)) => map(ui, game),
            (_, None) => Some(Reply::Close),
        }
    }
}

/// Draws them in order. Only the last takes input, and a command that it gives closes them all.
pub fn show(ui: &mut Ui, stack: &mut Vec<Overlay>, game: Option<&Deck>) -> Option<Command> {
    let reply = stack.iter_mut().filter_map(|overlay| overlay.show(ui, game)).last()?;
    ui.animate();
    match reply {
        Reply::Close => drop(stack.pop()),
        Reply::Open(overlay) => stack.push(overlay),
        Reply::Submit(command) => {
            stack.clear();
            return Some(command);
        }
    }
    None
}

/// `pour` adds a button that pours a potion away.
fn explain(ui: &mut Ui, title: &str, tips: &[Tip], pour: Option<Command>) -> Option<Reply> {
    let width = ui.sheet_room(vec2(400.0, 0.0)).x;
    let (height, footer) = (tips::height(ui, tips, width), if pour.is_some() { 62.0 } else { 0.0 });
    let mut reply = None;
    let closed = ui.sheet("tips", title, vec2(width, height + footer + 2.0), |ui, mut body| {
        let row = body.cut_bottom(footer).cut_bottom(50.0);
        ui.scroll("tips.list", body, height, |ui, list| tips::draw(ui, list, tips));
        if let Some(command) = pour {
            let (keep, away) = look::button_pair(ui, row);
            if ui.button("tips.keep", keep, Button::new(tr!("deck.potion_keep")).primary()) {
                reply = Some(Reply::Close);
            }
            if ui.button("tips.pour", away, Button::new(tr!("deck.pour")).icon(Icon::Trash)) {
                reply = Some(Reply::Submit(command));
            }
        }
    });
    reply.or((closed || ui.pressed(controls::EXPLAIN)).then_some(Reply::Close))
}

/// A grid of cards to look at, over a strip `footer` tall that `draw_footer` fills.
fn browse(
    ui: &mut Ui,
    title: &str,
    cards: &[Card],
    footer: f32,
    draw_footer: impl FnOnce(&mut Ui, Rect),
) -> Option<Reply> {
    let mut tapped = None;
    let closed = ui.sheet("pile", title, grid::WANTED, |ui, mut body| {
        let strip = body.cut_bottom(footer);
        tapped = grid::show(ui, title, body, cards);
        draw_footer(ui, strip);
    });
    let opened = tapped.map(|index| Reply::Open(Overlay::card(cards[index])));
    opened.or(closed.then_some(Reply::Close))
}

fn piles(ui: &mut Ui, pile: &mut Pile, game: &Deck) -> Option<Reply> {
    let cards = pile.cards(game);
    let title = tr!("deck.pile.count", pile = pile.name(), n = cards.len());
    let footer = if game.fight().is_some() { TABS } else { 0.0 };
    let reply = browse(ui, &title, &cards, footer, |ui, strip| {
        let tabs =
            Pile::ALL.map(|pile| (pile.picture(), pile.name(), Some(pile.cards(game).len())));
        if footer > 0.0 {
            *pile = Pile::ALL[grid::tabs(ui, strip, &tabs, *pile as usize)];
        }
    });
    let keys = [controls::DECK, controls::DRAW_PILE, controls::DISCARD_PILE];
    reply.or(keys.into_iter().any(|action| ui.pressed(action)).then_some(Reply::Close))
}

fn picker(ui: &mut Ui, errand: Errand, game: &Deck) -> Option<Reply> {
    let deck = (0..).zip(game.hero.deck.iter().copied());
    let mut open: Vec<_> =
        deck.filter(|&(index, _)| game.can_use_on(errand.boon(), index).is_ok()).collect();
    open.sort_by_key(|&(_, card)| (card.def().kind, card));
    let cards: Vec<_> = open.iter().map(|&(_, card)| card).collect();
    let (title, mut tapped) = (tr!(&format!("{}.title", errand.key())), None);
    let closed = ui.sheet("picker", &title, grid::WANTED, |ui, body| {
        tapped = grid::show(ui, &title, body, &cards);
    });
    let picked = tapped.map(|place| Reply::Open(Overlay::Picked { errand, index: open[place].0 }));
    picked.or(closed.then_some(Reply::Close))
}

fn map(ui: &mut Ui, game: &Deck) -> Option<Reply> {
    let wanted = if ui.is_portrait() { vec2(480.0, 900.0) } else { vec2(980.0, 420.0) };
    let mut opened = None;
    let closed = ui.sheet("chart", &text::act_name(game.act), wanted, |ui, mut body| {
        let strip = body.cut_bottom(TABS).cut_bottom(48.0);
        let tapped = chart::show(ui, "chart.view", body, game, None);
        opened = chart::guide(ui, strip, game);
        if let Some(chart::Tapped::Room(overlay)) = tapped {
            opened = Some(overlay);
        }
    });
    opened.map(Reply::Open).or((closed || ui.pressed(controls::MAP)).then_some(Reply::Close))
}
