//! What happened during a step, in order, for animation and sound.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::IntoStaticStr;

use super::{Card, Chant, Intent, JobId, PotionId, RelicId, Role, Room, StatusId, Uid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Hero,
    /// A place in [`super::Fight::enemies`], which an enemy keeps for the whole fight.
    Enemy(u8),
}

impl Who {
    #[inline]
    pub fn place(self) -> Option<u8> {
        match self {
            Self::Hero => None,
            Self::Enemy(place) => Some(place),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    /// One hit of a card or of an enemy's move.
    Attack(Who),
    /// A potion, relic or power.
    Item,
    Thorns,
    /// A status that takes its owner's HP.
    Ailment(StatusId),
    /// An enemy's death.
    Burst,
    /// A card's own price or sting.
    Price,
}

/// One lasting change to the hero, outside a fight's own accounting. Amounts are negative for losses.
#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Change {
    Gold(i32),
    Hp(i32),
    MaxHp(i32),
    Card(Card),
    Removed(Card),
    Upgraded(Card),
    Relic(RelicId),
    Potion(PotionId),
    LostPotion(PotionId),
    /// It has found no slot, and waits for one.
    SparePotion(PotionId),
}

impl Default for Change {
    fn default() -> Self {
        Self::Gold(0)
    }
}

/// Scripts know each by its name.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Entered(Room),
    ActStarted(u8),
    Changed(Change),
    Advanced(JobId),
    FightStarted,
    TurnStarted(u16),
    TurnEnded,
    Shuffled,
    Drew(Uid),
    Played {
        card: Uid,
        target: Option<u8>,
    },
    /// A card has begun its Chant.
    Chanted(Chant),
    /// Every Chant is this much nearer.
    Hastened(u8),
    /// A Chant goes off.
    Cast {
        card: Uid,
        target: Option<u8>,
    },
    Assisted(Uid),
    Recalled(Uid),
    Discarded(Uid),
    Exhausted(Uid),
    /// Junk has joined the discard pile.
    Added(Uid),
    Drank {
        potion: PotionId,
        target: Option<u8>,
    },
    RelicFired(RelicId),
    /// A hero's or job's passive is about to act.
    RoleFired(Role),
    /// A power or trait is about to act.
    StatusFired {
        who: Who,
        status: StatusId,
    },
    /// `damage` is the whole blow, of which Block took `blocked` and HP `lost`.
    Hit {
        who: Who,
        cause: Cause,
        damage: i32,
        blocked: i32,
        lost: i32,
        pierce: bool,
    },
    Missed(Who),
    /// Block changed other than by a hit.
    Block {
        who: Who,
        change: i32,
    },
    Healed {
        who: Who,
        amount: i32,
    },
    Status {
        who: Who,
        status: StatusId,
        change: i32,
    },
    Energy(i32),
    Gold(i32),
    Acts {
        enemy: u8,
        intent: Intent,
    },
    Stole {
        enemy: u8,
        gold: i32,
    },
    Summoned(u8),
    Fled(u8),
    Died(Who),
    CheatedDeath,
    /// The fight has jumped back by one play.
    Undone,
    FightWon,
    /// What follows is a fight's reward.
    RewardPaid,
}

/// Where events go. Looking ahead keeps none.
pub struct Log<'a>(pub Option<&'a mut Vec<Event>>);

impl Log<'_> {
    pub fn silent() -> Self {
        Self(None)
    }

    #[inline]
    pub fn add(&mut self, event: Event) {
        if let Some(events) = &mut self.0 {
            events.push(event);
        }
    }
}
