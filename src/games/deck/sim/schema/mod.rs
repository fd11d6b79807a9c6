//! The language of the card file. It needs only serde, so that the build checks cards with this same code.

mod card;
mod effect;
mod status;
mod table;

pub use card::{CardDef, CardPair, Class, Kind, Rarity, STARTER_DECK, read_cards};
pub use effect::{Count, Effect, Effects, MISSING_HP_STEP, Op};
pub use status::Status;
pub use table::Table;
pub(crate) use table::named;
