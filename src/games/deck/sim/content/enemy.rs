//! Enemies, their moves, and the groups in which they are met.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::CardId;
use super::id::content_id;
use crate::games::deck::sim::schema::{Status, named};

content_id!(EnemyId, EnemyDef, ENEMIES, "enemies.json", serde_json::from_str);
content_id!(EncounterId, EncounterDef, ENCOUNTERS, "encounters.json", serde_json::from_str);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyDef {
    /// The lowest and highest roll.
    pub hp: (i32, i32),
    #[serde(default)]
    pub block: i32,
    #[serde(default)]
    pub traits: Amounts,
    /// Played in a loop.
    pub moves: Vec<Move>,
    /// The loop that takes over once it is down to half its HP.
    #[serde(default)]
    pub bloodied: Vec<Move>,
    /// Starts anywhere in its loop, and now and then skips a move.
    #[serde(default)]
    pub erratic: bool,
}

/// What an enemy does on its turn, in the order of these fields.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Move {
    pub damage: i32,
    hits: Option<i32>,
    pub pierce: bool,
    /// Heals by the HP that its hits take.
    pub leech: bool,
    pub block: i32,
    /// Block for each of its allies.
    pub shield: i32,
    pub inflict: Amounts,
    pub gain: Amounts,
    /// Strength for every enemy.
    pub rally: i32,
    pub heal: i32,
    /// Cards for the hero's discard pile.
    pub junk: Vec<CardId>,
    /// Ids, as this table cannot look itself up while it is read.
    summon: Vec<String>,
    pub steal: i32,
    pub flee: bool,
}

impl Move {
    pub fn hits(&self) -> i32 {
        self.hits.unwrap_or((self.damage > 0).into())
    }

    pub fn summons(&self) -> impl Iterator<Item = EnemyId> {
        self.summon.iter().map(|id| EnemyId::named(id).expect("a move summons a known enemy"))
    }
}

/// A move as it is announced, with its real numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    /// `None` while it is stunned.
    pub plan: Option<&'static Move>,
    /// Of each hit, with every status counted.
    pub damage: i32,
    pub hits: i32,
}

impl Intent {
    pub fn total(&self) -> i32 {
        self.damage * self.hits
    }
}

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "BTreeMap<Status, i32>")]
pub struct Amounts(pub Vec<(Status, i32)>);

impl From<BTreeMap<Status, i32>> for Amounts {
    fn from(amounts: BTreeMap<Status, i32>) -> Self {
        Self(amounts.into_iter().collect())
    }
}

named! {
    Tier {
        /// The first fights of an act.
        Easy = "easy",
        Hard = "hard",
        Elite = "elite",
        Boss = "boss",
        /// Met only where the rules name it.
        Staged = "staged",
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncounterDef {
    pub act: u8,
    pub tier: Tier,
    pub enemies: Vec<EnemyId>,
}

static POOLS: LazyLock<BTreeMap<(u8, Tier), Vec<EncounterId>>> = LazyLock::new(|| {
    let mut pools = BTreeMap::<_, Vec<_>>::new();
    EncounterId::all()
        .for_each(|id| pools.entry((id.def().act, id.def().tier)).or_default().push(id));
    pools
});

impl EncounterId {
    pub fn of(act: u8, tier: Tier) -> impl Iterator<Item = Self> + Clone {
        POOLS.get(&(act, tier)).map_or(&[][..], Vec::as_slice).iter().copied()
    }
}
