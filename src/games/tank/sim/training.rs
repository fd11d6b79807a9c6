//! A minute of training, in which each lesson ends when the player has done it.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Battle, Event, GROUND_TICKS, Pickup, Point, Supply, TILE};

const SUPPLY_SPOT: Point = Point::node(13, 13);

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Lesson {
    Drive,
    /// Its mark lies behind bricks.
    Dig,
    Shoot,
    Supply,
    Defend,
}

impl Lesson {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Where the player is asked to go.
    pub fn mark(self) -> Option<Point> {
        match self {
            Self::Drive => Some(Point::node(7, 19)),
            Self::Dig => Some(Point::node(7, 13)),
            Self::Supply => Some(SUPPLY_SPOT),
            Self::Shoot | Self::Defend => None,
        }
    }

    /// How many enemies have been sent by its end.
    pub(super) fn enemies(self) -> u32 {
        match self {
            Self::Drive | Self::Dig => 0,
            Self::Shoot | Self::Supply => 1,
            Self::Defend => 4,
        }
    }

    fn next(self) -> Option<Self> {
        Self::iter().skip_while(|&lesson| lesson != self).nth(1)
    }
}

impl Battle {
    pub(super) fn teach(&mut self, events: &mut Vec<Event>) {
        let Some(lesson) = self.lesson else { return };
        // The supply waits for as long as the player needs.
        self.pickups.iter_mut().for_each(|it| it.ticks_left = it.ticks_left.max(GROUND_TICKS / 2));
        let is_learned = match (lesson, lesson.mark()) {
            (Lesson::Supply, _) => self.supplies_taken > 0,
            (_, Some(mark)) => self.living().any(|(_, player)| player.hull.at.within(mark, TILE)),
            (_, None) => self.kills() >= lesson.enemies(),
        };
        if !is_learned {
            return;
        }
        events.push(Event::LessonLearned);
        self.lesson = lesson.next();
        if self.lesson == Some(Lesson::Supply) {
            let supply = Supply::Star;
            self.pickups.push(Pickup { supply, at: SUPPLY_SPOT, ticks_left: GROUND_TICKS });
            events.push(Event::SupplyAppeared { supply, at: SUPPLY_SPOT });
        }
    }
}
