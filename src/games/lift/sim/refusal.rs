//! Why a command is refused.

use std::fmt;

use super::{FloorSet, Item, Place, ShaftId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    PickDue,
    NoSuchOffer,
    NothingToUndo,
    NotEndless,
    NotAPuzzle,
    NoSuchTower(u8),
    NoSuchFloor(Place),
    NoSuchColumn(u8),
    NoSuchShaft(ShaftId),
    TooShort,
    TooLong {
        most: u8,
    },
    ColumnTaken(u8),
    NoFreeColumn,
    /// These floors have no core slot left.
    CoreFull(FloorSet),
    NotEnoughPieces {
        short: u32,
    },
    OutsideShaft(u8),
    EndsAlwaysStop,
    NotInHand(Item),
    AlreadyPlaced(Item),
    NotPlaced(Item),
    NotAtGround(Item),
    EscalatorChain {
        most: u8,
    },
    /// The sky lobby's extra slot holds a shaft.
    LobbySlotInUse,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::GameOver => write!(out, "the run is over"),
            Self::PickDue => write!(out, "pick an item first"),
            Self::NoSuchOffer => write!(out, "no such item is on offer"),
            Self::NothingToUndo => write!(out, "there is nothing to undo"),
            Self::NotEndless => write!(out, "only an Endless run can be finished"),
            Self::NotAPuzzle => write!(out, "only a puzzle can be rewound"),
            Self::NoSuchTower(tower) => write!(out, "there is no tower {tower}"),
            Self::NoSuchFloor(at) => write!(out, "tower {} has no floor {}", at.tower, at.floor),
            Self::NoSuchColumn(column) => write!(out, "there is no column {column}"),
            Self::NoSuchShaft(id) => write!(out, "there is no shaft {id}"),
            Self::TooShort => write!(out, "a shaft's top must be above its bottom"),
            Self::TooLong { most } => write!(out, "a shaft here spans {most} floors at most"),
            Self::ColumnTaken(column) => write!(out, "column {column} already holds a shaft"),
            Self::NoFreeColumn => write!(out, "every column already holds a shaft"),
            Self::CoreFull(floors) => {
                let list: Vec<_> = floors.iter().map(|floor| floor.to_string()).collect();
                let plural = if list.len() > 1 { "s" } else { "" };
                write!(out, "no core slot is free on floor{plural} {}", list.join(", "))
            }
            Self::NotEnoughPieces { short } => write!(out, "not enough pieces: {short} short"),
            Self::OutsideShaft(floor) => write!(out, "the shaft does not reach floor {floor}"),
            Self::EndsAlwaysStop => write!(out, "a shaft always stops at its two ends"),
            Self::NotInHand(item) => write!(out, "no {} in hand", item.name()),
            Self::AlreadyPlaced(item) => write!(out, "that already has its {}", item.name()),
            Self::NotPlaced(item) => write!(out, "no {} is there", item.name()),
            Self::NotAtGround(item) => write!(out, "a {} goes above the ground", item.name()),
            Self::EscalatorChain { most } => write!(out, "at most {most} escalators form a chain"),
            Self::LobbySlotInUse => write!(out, "a shaft uses the sky lobby's extra slot"),
        }
    }
}
