//! What the bots work out about the content before they play, once for each catalog.

use std::sync::Mutex;

use enum_map::EnumMap;

use super::judge::Habit;
use super::priority::Priority;
use super::sketch::Sketch;
use super::status_notes::StatusNotes;
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{Card, CardDef, CardId, Catalog, EnemyId, StatusId};

static GUIDES: Mutex<Vec<(&Catalog, &Guide)>> = Mutex::new(Vec::new());

pub struct Guide {
    statuses: Box<[StatusNotes]>,
    priorities: ByCard<Priority>,
    sketches: ByCard<Sketch>,
    habits: Box<[Habit]>,
}

/// Something for each card, plain and upgraded.
struct ByCard<T>(Box<[EnumMap<bool, T>]>);

impl<T> ByCard<T> {
    fn new(work_out: impl Fn(&'static CardDef) -> T) -> Self {
        let forms = |id| EnumMap::from_fn(|upgraded| work_out(Card { id, upgraded }.def()));
        Self(CardId::all().map(forms).collect())
    }

    #[inline]
    fn get(&self, card: Card) -> &T {
        &self.0[card.id.index()][card.upgraded]
    }
}

impl Guide {
    /// To the catalog in use.
    pub fn current() -> &'static Self {
        let mut guides = GUIDES.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        if let Some(&(_, guide)) = guides.iter().find(|(known, _)| std::ptr::eq(*known, catalog()))
        {
            return guide;
        }
        let guide = Box::leak(Box::new(Self::work_out()));
        guides.push((catalog(), guide));
        guide
    }

    fn work_out() -> Self {
        let statuses = StatusNotes::of_all();
        Self {
            priorities: ByCard::new(|card| Priority::of(card, &statuses)),
            sketches: ByCard::new(Sketch::of),
            habits: EnemyId::all().map(Habit::of).collect(),
            statuses: statuses.into(),
        }
    }

    #[inline]
    pub fn status(&self, status: StatusId) -> &StatusNotes {
        &self.statuses[status.index()]
    }

    pub fn statuses(&self) -> &[StatusNotes] {
        &self.statuses
    }

    #[inline]
    pub fn priority(&self, card: Card) -> &Priority {
        self.priorities.get(card)
    }

    #[inline]
    pub fn sketch(&self, card: Card) -> &Sketch {
        self.sketches.get(card)
    }

    #[inline]
    pub fn habit(&self, enemy: EnemyId) -> Habit {
        self.habits[enemy.index()]
    }
}
