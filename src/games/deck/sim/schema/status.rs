//! Every lasting condition of a creature: debuffs, boosts, the hero's powers and enemies' traits.

use super::table::named;

named! {
    /// The locale table words each one's rule, under `deck.status.ID.rule`.
    Status {
        Weak = "weak",
        Vulnerable = "vulnerable",
        Scorch = "scorch",
        Frost = "frost",
        Bruise = "bruise",
        Stunned = "stunned",
        Drained = "drained",
        Strength = "strength",
        Edge = "edge",
        Thorns = "thorns",
        Riposte = "riposte",
        Footing = "footing",
        Veil = "veil",
        Rested = "rested",
        Cover = "cover",
        EnergyPerTurn = "energyPerTurn",
        BlockPerTurn = "blockPerTurn",
        Cadence = "cadence",
        Vanguard = "vanguard",
        Thrift = "thrift",
        LongMarch = "longMarch",
        Pyre = "pyre",
        Flourish = "flourish",
        Crescendo = "crescendo",
        Daredevil = "daredevil",
        Conduction = "conduction",
        Everflame = "everflame",
        Retribution = "retribution",
        Phalanx = "phalanx",
        KeenPoint = "keenPoint",
        Stagger = "stagger",
        Grudge = "grudge",
        Spite = "spite",
        Slick = "slick",
        Bodyguard = "bodyguard",
        Tally = "tally",
        Harden = "harden",
        Regrow = "regrow",
        Envy = "envy",
        Volatile = "volatile",
        Growth = "growth",
        Leader = "leader",
    }
}

impl Status {
    /// Those that cards count, spread and cleanse.
    pub const DEBUFFS: [Self; 5] =
        [Self::Weak, Self::Vulnerable, Self::Scorch, Self::Frost, Self::Bruise];

    pub fn is_harmful(self) -> bool {
        self <= Self::Drained
    }

    /// Whether a card's `powerEffect` may name it.
    pub fn is_power(self) -> bool {
        (Self::EnergyPerTurn..=Self::KeenPoint).contains(&self)
    }

    /// The fixed number in its rule, beside its amount.
    pub fn step(self) -> i32 {
        match self {
            // Hits to a gain, Block to a point of damage, and cards that pass uncounted.
            Self::Crescendo | Self::Phalanx | Self::Tally => 3,
            // Each stagger makes the next one harder, so that no enemy is held for ever.
            Self::Stagger => 10,
            _ => 1,
        }
    }

    /// Whether its amount means anything to the player.
    pub fn has_amount(self) -> bool {
        !matches!(self, Self::Stunned | Self::Slick | Self::Bodyguard | Self::Leader)
    }
}
