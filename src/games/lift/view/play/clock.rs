//! How fast the game runs: the speed that the player has set, and what holds it back.

use strum::VariantArray;

use crate::engine::Game;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::Lift;
use crate::kit::Session;

const GRACE_SECONDS: f32 = 2.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Speed {
    Stopped,
    #[default]
    Normal,
    Double,
    Quadruple,
}

impl Speed {
    pub fn factor(self) -> u8 {
        match self {
            Self::Stopped => 0,
            Self::Normal => 1,
            Self::Double => 2,
            Self::Quadruple => 4,
        }
    }

    /// After the fastest comes a stop.
    pub fn next(self) -> Self {
        match self {
            Self::Stopped => Self::Normal,
            Self::Normal => Self::Double,
            Self::Double => Self::Quadruple,
            Self::Quadruple => Self::Stopped,
        }
    }
}

#[derive(Default)]
pub struct GameClock {
    /// What it goes on at after a stop.
    running_speed: Speed,
    is_stopped: bool,
    /// A tower has no shaft yet, and the clock starts by itself once one is built.
    awaits_first_shaft: bool,
    /// It stands for so long, while Undo would still be exact.
    grace_seconds: f32,
    /// It waits while a rider is looked at, until the player sets it going.
    released_rider: Option<u32>,
    /// It runs at 1x until the week's new item leaves the hand, or the player sets a speed.
    is_slowed_for_item: bool,
}

impl GameClock {
    /// A run opens stopped, unless it is only watched.
    pub fn new(session: &Session<Lift>) -> Self {
        let lift = session.game();
        let is_puzzle = lift.puzzle.is_some();
        Self {
            running_speed: if is_puzzle { Speed::Quadruple } else { Speed::Normal },
            is_stopped: !session.is_watching(),
            awaits_first_shaft: !is_puzzle && lift.tick() == 0 && lift.layout.shafts.is_empty(),
            ..Self::default()
        }
    }

    /// The speed as it is now, which what is in focus may hold back.
    pub fn speed(&self, focus: Focus) -> Speed {
        match focus {
            _ if self.is_stopped => Speed::Stopped,
            Focus::Rider(id) if self.released_rider != Some(id) => Speed::Stopped,
            _ if self.is_slowed_for_item => Speed::Normal,
            _ => self.running_speed,
        }
    }

    pub fn stands(&self, focus: Focus) -> bool {
        self.speed(focus) == Speed::Stopped
    }

    /// The speed that stops it if it runs, and sets it going if it stands.
    pub fn toggled(&self, focus: Focus) -> Speed {
        if self.stands(focus) { self.running_speed } else { Speed::Stopped }
    }

    pub fn is_stopped_by_player(&self) -> bool {
        self.is_stopped
    }

    pub fn awaits_first_shaft(&self) -> bool {
        self.awaits_first_shaft
    }

    pub fn set_speed(&mut self, speed: Speed, focus: Focus) {
        self.is_stopped = speed == Speed::Stopped;
        self.awaits_first_shaft = false;
        self.is_slowed_for_item = false;
        self.grace_seconds = 0.0;
        if !self.is_stopped {
            self.running_speed = speed;
            if let Focus::Rider(id) = focus {
                self.released_rider = Some(id);
            }
        }
    }

    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    pub fn await_first_shaft(&mut self) {
        self.awaits_first_shaft = !self.is_stopped;
        self.stop();
    }

    pub fn grant_grace(&mut self) {
        self.grace_seconds = GRACE_SECONDS;
    }

    pub fn is_in_grace(&self) -> bool {
        self.grace_seconds > 0.0
    }

    pub fn slow_for_item(&mut self) {
        self.is_slowed_for_item = true;
    }

    /// Plays the ticks that these seconds are worth. Gives whether time is passing.
    pub fn run(
        &mut self,
        session: &mut Session<Lift>,
        focus: Focus,
        seconds: f32,
        is_held: bool,
    ) -> bool {
        self.is_slowed_for_item &= matches!(focus, Focus::Item(_));
        self.grace_seconds = (self.grace_seconds - seconds).max(0.0);
        let is_held = is_held || self.is_in_grace();
        if is_held || self.stands(focus) || session.paused || !session.game().clock_runs() {
            return false;
        }
        for _ in 0..session.due_ticks(seconds * f32::from(self.speed(focus).factor())) {
            session.tick();
        }
        true
    }
}
