//! Sheets that open over a screen and shield it: explanations, piles, pickers, the map and the library.

mod belt;
mod grid;
mod inspect;
mod library;
mod picker;
mod piles;
mod tree;

pub use self::picker::{Errand, Offered};
pub use self::piles::Pile;
use super::chart;
use super::parts::tips::{self, Tip};
use crate::games::deck::controls;
use crate::games::deck::installed::Edition;
use crate::games::deck::profile::Profile;
use crate::games::deck::sim::{Card, Command, Deck, Fate, HeroId, Role};
use crate::games::deck::view::text;
use crate::kit::{Next, Screens};
use crate::ui::{Button, Rect, Ui, tr, vec2};

const TABS: f32 = 62.0;

pub enum Overlay {
    Tips {
        title: String,
        tips: Vec<Tip>,
    },
    Pile(Pile),
    Cards(Vec<Card>),
    Card {
        card: Card,
        flipped: bool,
    },
    Picker(Errand),
    Picked {
        errand: Errand,
        index: u8,
    },
    Potion(u8),
    /// For the potion that is waiting for a slot.
    Swap,
    /// Asks before a play that would kill the hero, or use up what saves them.
    Fatal(Command, Fate),
    Tree(HeroId),
    Map,
    Library(library::Tab),
}

enum Reply {
    Close,
    Open(Overlay),
    Submit(Command),
}

impl Overlay {
    pub fn tips(title: String, tips: Vec<Tip>) -> Self {
        Self::Tips { title, tips }
    }

    pub fn details(tips: Vec<Tip>) -> Self {
        Self::tips(tr!("deck.explain"), tips)
    }

    pub fn card(card: Card) -> Self {
        Self::Card { card, flipped: false }
    }

    /// Open at the cards of this hero or job.
    pub fn library(role: Role) -> Self {
        Self::Library(library::Tab::Cards(role))
    }

    /// The library's same page in the content that is in use, if it was opened in `old`.
    pub fn carried_from(&self, old: Edition) -> Option<Self> {
        match *self {
            Self::Library(library::Tab::Cards(role)) => {
                Role::named(old.during(|| role.id())).map(Self::library)
            }
            Self::Library(tab) => Some(Self::Library(tab)),
            _ => None,
        }
    }

    pub fn cards(cards: &[Card]) -> Self {
        Self::Cards(piles::sorted(cards))
    }

    fn show(&mut self, ui: &mut Ui, game: Option<&Deck>, profile: &Profile) -> Option<Reply> {
        match (self, game) {
            (Self::Tips { title, tips }, _) => explain(ui, title, tips, 0.0, |_, _| None),
            (Self::Cards(cards), _) => piles::browse(ui, &Pile::Deck.name(), cards, 0.0, |_, _| {}),
            (Self::Card { card, flipped }, _) => inspect::card(ui, *card, flipped),
            (Self::Library(tab), _) => library::show(ui, tab, profile),
            (Self::Tree(hero), _) => tree::show(ui, hero, game, profile),
            (&mut Self::Fatal(command, fate), Some(game)) => fatal(ui, command, fate, game),
            (Self::Pile(pile), Some(game)) => piles::show(ui, pile, game),
            (&mut Self::Picker(errand), Some(game)) => picker::show(ui, errand, game),
            (&mut Self::Picked { errand, index }, Some(game)) => {
                picker::confirm(ui, errand, index, game)
            }
            (&mut Self::Potion(slot), Some(game)) => belt::potion(ui, slot, game),
            (Self::Swap, Some(game)) => belt::swap(ui, game),
            (Self::Map, Some(game)) => map(ui, game),
            (_, None) => Some(Reply::Close),
        }
    }
}

/// Draws them in order. Only the last takes input, and a command that it gives closes them all.
pub fn show(
    ui: &mut Ui,
    stack: &mut Screens<Overlay>,
    game: Option<&Deck>,
    profile: &Profile,
) -> Option<Command> {
    let mut command = None;
    stack.show_all(ui, |ui, overlay| match overlay.show(ui, game, profile) {
        None => Next::Stay,
        Some(Reply::Close) => Next::Close,
        Some(Reply::Open(overlay)) => Next::Open(overlay),
        Some(Reply::Submit(given)) => {
            command = Some(given);
            Next::Close
        }
    });
    if command.is_some() {
        stack.close_all();
    }
    command
}

/// A list of tips, over a strip `footer` tall that `draw_footer` fills.
fn explain(
    ui: &mut Ui,
    title: &str,
    tips: &[Tip],
    footer: f32,
    draw_footer: impl FnOnce(&mut Ui, Rect) -> Option<Reply>,
) -> Option<Reply> {
    let width = ui.sheet_room(vec2(400.0, 0.0)).x;
    let height = tips::height(ui, tips, width);
    let mut reply = None;
    let closed = ui.sheet("tips", title, vec2(width, height + footer + 2.0), |ui, mut body| {
        let strip = body.cut_bottom(footer);
        ui.scroll("tips.list", body, height, |ui, list| tips::draw(ui, list, tips));
        reply = draw_footer(ui, strip);
    });
    reply.or((closed || ui.pressed(controls::EXPLAIN)).then_some(Reply::Close))
}

fn fatal(ui: &mut Ui, command: Command, fate: Fate, game: &Deck) -> Option<Reply> {
    let key = match fate {
        _ if game.preview(command).is_some_and(|it| it.hero.is_unsure) => "deck.fatal.unsure",
        Fate::Dies => "deck.fatal.dies",
        _ => "deck.fatal.saved",
    };
    let question = tr!(key, relic = text::lifeline_name(&game.hero));
    let agreed = ui.confirm(
        "fatal",
        &tr!("deck.fatal.title"),
        &question,
        Button::new(tr!("deck.fatal.yes")),
    )?;
    Some(if agreed { Reply::Submit(command) } else { Reply::Close })
}

fn map(ui: &mut Ui, game: &Deck) -> Option<Reply> {
    let wanted = if ui.is_portrait() { vec2(480.0, 900.0) } else { vec2(980.0, 420.0) };
    let mut opened = None;
    let closed = ui.sheet("chart", &text::act_name(game.act), wanted, |ui, mut body| {
        let strip = body.cut_bottom(TABS).cut_bottom(48.0);
        let tapped = chart::show(ui, "chart.view", body, game, None);
        if let Some(chart::Tapped::Asked(title, tips)) = chart::guide(ui, strip, game).or(tapped) {
            opened = Some(Overlay::tips(title, tips));
        }
    });
    opened.map(Reply::Open).or((closed || ui.pressed(controls::MAP)).then_some(Reply::Close))
}
