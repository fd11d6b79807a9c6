//! Cards as the player owns them: which one, and whether it is upgraded.

use std::fmt;
use std::str::Chars;
use std::sync::LazyLock;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};

use super::id::content_id;
use crate::games::deck::sim::schema::{CardDef, CardPair, Class, Rarity, read_cards};

content_id!(CardId, CardPair, CARDS, "cards.json", read_cards);

/// Each card plain and upgraded. There is a row for every byte, so that a look-up needs no check.
static FORMS: LazyLock<[[&CardDef; 2]; 256]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let (_, pair) = &CARDS.0[index % CARDS.0.len()];
        [&pair.plain, pair.upgraded.as_ref().unwrap_or(&pair.plain)]
    })
});

impl CardId {
    pub fn plain(self) -> Card {
        Card { id: self, upgraded: false }
    }

    /// Whether rewards and shops may show it to a hero of this class.
    pub fn is_offered_to(self, class: Class) -> bool {
        let card = &self.def().plain;
        (card.class == Class::Warrior || card.class == class)
            && card.rarity != Rarity::Starter
            && !card.kind.is_burden()
    }
}

/// One physical card, for the length of a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerJson, DeJson, SerBin)]
#[nserde(transparent)]
pub struct Uid(pub u8);

/// Its text is its id, followed by `+` once upgraded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerBin)]
pub struct Card {
    pub id: CardId,
    pub upgraded: bool,
}

impl Card {
    pub fn named(text: &str) -> Option<Self> {
        match text.strip_suffix('+') {
            Some(id) => CardId::named(id)?.plain().upgrade(),
            None => CardId::named(text).map(CardId::plain),
        }
    }

    /// The card that taking a job puts in the deck.
    pub fn signature(job: Class) -> Option<Self> {
        Self::named(job.signature_id()?)
    }

    #[inline]
    pub fn def(self) -> &'static CardDef {
        FORMS[self.id.index()][usize::from(self.upgraded)]
    }

    /// `None` if it has no upgrade left.
    pub fn upgrade(self) -> Option<Self> {
        (!self.upgraded && self.id.def().upgraded.is_some())
            .then_some(Self { upgraded: true, ..self })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.id.id(), if self.upgraded { "+" } else { "" })
    }
}

impl SerJson for Card {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        self.to_string().ser_json(depth, state);
    }
}

impl DeJson for Card {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let text = String::de_json(state, input)?;
        Self::named(&text).ok_or_else(|| state.err_enum(&text))
    }
}
