//! What a day's board has before anyone plays: the day's run in words, and its par.

use crate::engine::{Day, Game, Run, Setup};
use crate::kit::{ParRun, View, in_this_frame, par_runs};

/// Looking back through a week and returning works nothing out twice.
const DAYS_KEPT: usize = 8;

pub struct DayBoard {
    pub day: Day,
    /// See [`View::daily_words`].
    pub words: Box<dyn Fn() -> [String; 2]>,
    pub pars: Vec<Box<dyn ParRun>>,
}

impl DayBoard {
    pub fn of<V: View>(day: Day) -> Self {
        match Run::<V::Game>::start(Setup::daily(V::Game::ID, day)) {
            Ok(start) => Self {
                day,
                pars: par_runs(&start),
                words: Box::new(move || V::daily_words(&start)),
            },
            Err(_) => Self { day, pars: Vec::new(), words: Box::new(Default::default) },
        }
    }

    /// The bots play on for as long as one frame allows. Gives whether they are done.
    pub fn advance(&mut self) -> bool {
        in_this_frame(|| {
            let playing = self.pars.iter_mut().find(|par| !par.is_done());
            playing.map(|par| par.play_a_piece()).is_none()
        })
    }
}

/// One game's days that were looked at last.
pub struct DayBoards {
    make: fn(Day) -> DayBoard,
    kept: Vec<DayBoard>,
}

impl DayBoards {
    pub fn new(make: fn(Day) -> DayBoard) -> Self {
        Self { make, kept: Vec::new() }
    }

    pub fn get(&mut self, day: Day) -> &mut DayBoard {
        let index = self.kept.iter().position(|board| board.day == day).unwrap_or_else(|| {
            self.kept.truncate(DAYS_KEPT - 1);
            self.kept.insert(0, (self.make)(day));
            0
        });
        &mut self.kept[index]
    }
}
