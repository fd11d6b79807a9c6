//! What the bots work out about the content before they play, once for each catalog.

use std::sync::Mutex;

use super::judge::Habit;
use super::priority::Priority;
use super::status_notes::StatusNotes;
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{Card, CardId, Catalog, EnemyId, StatusId};

static GUIDES: Mutex<Vec<(&Catalog, &Guide)>> = Mutex::new(Vec::new());

pub struct Guide {
    statuses: Vec<StatusNotes>,
    priorities: Vec<Forms>,
    habits: Vec<Habit>,
}

struct Forms {
    plain: Priority,
    upgraded: Priority,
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
        let mut guide = Self {
            statuses: StatusNotes::of_all(),
            priorities: Vec::new(),
            habits: EnemyId::all().map(Habit::of).collect(),
        };
        let priority = |id, upgraded| Priority::of(Card { id, upgraded }.def(), &guide.statuses);
        let forms = |id| Forms { plain: priority(id, false), upgraded: priority(id, true) };
        guide.priorities = CardId::all().map(forms).collect();
        guide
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
        let forms = &self.priorities[card.id.index()];
        if card.upgraded { &forms.upgraded } else { &forms.plain }
    }

    #[inline]
    pub fn habit(&self, enemy: EnemyId) -> Habit {
        self.habits[enemy.index()]
    }
}
