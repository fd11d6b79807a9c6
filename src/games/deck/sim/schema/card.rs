//! A card's definition, and the reader of `cards.json`.

use serde::Deserialize;

use super::table::{Fields, named};
use super::{Effects, Op, Table};

/// A card is known in memory by one byte.
const MAX_CARDS: usize = 255;
const MAX_COST: i32 = 9;

pub const STARTER_DECK: [&str; 10] =
    ["Slash", "Slash", "Slash", "Slash", "Guard", "Guard", "Guard", "Guard", "Lunge", "ShieldJab"];
/// Enemies, events and ascensions hand these out by id.
const BURDENS: [&str; 5] = ["Burr", "Soot", "Icicle", "Dread", "Debt"];

named! {
    Kind {
        Attack = "Attack",
        Skill = "Skill",
        Power = "Power",
        /// Added by an enemy, for one fight.
        Junk = "Junk",
        Curse = "Curse",
    }
}

named! {
    /// Whose card it is. The hero's own class is `Warrior` until a job replaces it.
    Class {
        Warrior = "warrior",
        Fighter = "fighter",
        Page = "page",
        Spearman = "spearman",
    }
}

named! {
    Rarity {
        /// Never offered.
        Starter = "starter",
        Common = "common",
        Uncommon = "uncommon",
        Rare = "rare",
    }
}

impl Kind {
    pub fn is_burden(self) -> bool {
        matches!(self, Self::Junk | Self::Curse)
    }
}

impl Class {
    pub const JOBS: [Self; 3] = [Self::Fighter, Self::Page, Self::Spearman];

    /// The id of the card that taking this job puts in the deck.
    pub fn signature_id(self) -> Option<&'static str> {
        match self {
            Self::Warrior => None,
            Self::Fighter => Some("ComboAttack"),
            Self::Page => Some("ThunderCharge"),
            Self::Spearman => Some("Pierce"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardDef {
    /// In English.
    pub name: String,
    pub cost: i32,
    pub kind: Kind,
    pub class: Class,
    pub rarity: Rarity,
    /// Takes all the energy there is, `cost` at least.
    pub spend_all: bool,
    pub exhaust: bool,
    /// Stays in the hand at the end of the turn.
    pub keep: bool,
    pub unplayable: bool,
    /// HP lost for ending the turn with it in hand.
    pub sting: i32,
    pub effects: Effects,
}

impl TryFrom<Fields> for CardDef {
    type Error = String;

    fn try_from(mut fields: Fields) -> Result<Self, String> {
        let card = Self {
            name: fields.need("name")?,
            cost: fields.number("cost", 0..=MAX_COST)?.ok_or("missing field `cost`")?,
            kind: fields.need("kind")?,
            class: fields.need("class")?,
            rarity: fields.take("rarity")?.unwrap_or(Rarity::Common),
            spend_all: fields.flag("spendAll")?,
            exhaust: fields.flag("exhaust")?,
            keep: fields.flag("keep")?,
            unplayable: fields.flag("unplayable")?,
            sting: fields.number("sting", 0..=99)?.unwrap_or(0),
            effects: fields.try_into()?,
        };
        if card.name.trim().is_empty() {
            return Err("`name` is empty".into());
        }
        if card.effects.list.is_empty() && !card.kind.is_burden() {
            return Err("it has no effect".into());
        }
        let deals_damage = card.effects.list.iter().any(|effect| effect.op == Op::Damage);
        if card.kind == Kind::Attack && !deals_damage {
            return Err("an Attack needs `damage`".into());
        }
        Ok(card)
    }
}

/// A card and its upgrade, which is the same card with the fields under `upgrade` replaced.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Fields")]
pub struct CardPair {
    pub plain: CardDef,
    pub upgraded: Option<CardDef>,
}

impl TryFrom<Fields> for CardPair {
    type Error = String;

    fn try_from(mut fields: Fields) -> Result<Self, String> {
        let changes: Option<Fields> = fields.take("upgrade")?;
        let plain = CardDef::try_from(fields.clone())?;
        let upgraded = changes.map(|changes| {
            fields.0.extend(changes.0);
            CardDef::try_from(fields).map_err(|why| format!("`upgrade`: {why}"))
        });
        Ok(Self { plain, upgraded: upgraded.transpose()? })
    }
}

/// Errors name the card, the line or both.
pub fn read_cards(text: &str) -> Result<Table<CardPair>, String> {
    let cards: Table<CardPair> = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|why| {
            // Naming the card has turned the error into text, so `is_eof` no longer knows.
            let why = why.to_string();
            if why.contains("EOF while") { format!("the file is cut short: {why}") } else { why }
        })?;
    if cards.0.len() > MAX_CARDS {
        return Err(format!("it has {} cards, and the limit is {MAX_CARDS}", cards.0.len()));
    }
    let is_word = |id: &str| !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || c == '_');
    if let Some((id, _)) = cards.0.iter().find(|(id, _)| !is_word(id)) {
        return Err(format!("{id:?}: a card's id may hold only letters, digits and _"));
    }
    let signatures = Class::JOBS.into_iter().filter_map(Class::signature_id);
    let mut needed = STARTER_DECK.into_iter().chain(BURDENS).chain(signatures);
    match needed.find(|id| cards.find(id).is_err()) {
        Some(id) => Err(format!("{id}: this card is missing, and the rules need it")),
        None => Ok(cards),
    }
}
