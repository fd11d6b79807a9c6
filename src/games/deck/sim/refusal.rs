//! Why the rules turn a command down, in the words that scripts get.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    RunOver,
    WrongScreen,
    NoSuchCard,
    NoSuchOption,
    NoSuchPotion,
    NoSuchTarget,
    NeedsTarget,
    NeedsCard,
    Guarded,
    Unplayable,
    NotEnoughEnergy,
    NotEnoughGold,
    NotEnoughHp,
    NothingToUndo,
    NoPath,
    SoldOut,
    PotionsFull,
    DeckFull,
    DeckTooSmall,
    CannotUpgrade,
    NothingToGain,
    HasJob,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::RunOver => "the run is over",
            Self::WrongScreen => "that cannot be done on this screen",
            Self::NoSuchCard => "there is no such card",
            Self::NoSuchOption => "there is no such option",
            Self::NoSuchPotion => "there is no such potion",
            Self::NoSuchTarget => "there is no such enemy",
            Self::NeedsTarget => "there are several enemies: name a target",
            Self::NeedsCard => "that choice needs a card of the deck",
            Self::Guarded => "a bodyguard is in the way",
            Self::Unplayable => "that card cannot be played",
            Self::NotEnoughEnergy => "not enough energy",
            Self::NotEnoughGold => "not enough gold",
            Self::NotEnoughHp => "not enough HP",
            Self::NothingToUndo => "there is nothing to undo",
            Self::NoPath => "no path leads there",
            Self::SoldOut => "that is sold out",
            Self::PotionsFull => "every potion slot is full",
            Self::DeckFull => "the deck is full",
            Self::DeckTooSmall => "the deck cannot get any smaller",
            Self::CannotUpgrade => "that card cannot be upgraded",
            Self::NothingToGain => "that would give nothing",
            Self::HasJob => "a job is permanent",
        })
    }
}
