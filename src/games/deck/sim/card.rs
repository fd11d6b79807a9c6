//! Cards as the player owns them: which one, and whether it is upgraded.

use std::fmt;
use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};

use super::{CardDef, CardId};

impl CardDef {
    pub fn is_of_a_job(&self) -> bool {
        self.pool.owner().job().is_some()
    }
}

impl CardId {
    pub fn plain(self) -> Card {
        Card { id: self, upgraded: false }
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

    #[inline]
    pub fn def(self) -> &'static CardDef {
        let forms = self.id.def();
        forms.upgraded.as_ref().filter(|_| self.upgraded).unwrap_or(&forms.plain)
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
