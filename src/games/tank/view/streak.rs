//! Kills in quick succession. They change how a kill looks and sounds, and never the score.

use crate::games::tank::sim::{Battle, Event, HZ, Point};

/// A kill carries a run on if it comes within this of the last.
const WINDOW_TICKS: u64 = 3 * HZ as u64;

#[derive(Default)]
pub struct Streak {
    kills: u8,
    last_tick: u64,
}

impl Streak {
    /// If these events make a run of two or more, gives its length and the place of its last kill.
    pub fn notice(&mut self, battle: &Battle, events: &[Event]) -> Option<(u8, Point)> {
        let mut latest = None;
        for event in events {
            match *event {
                Event::StageStarted => self.kills = 0,
                // A grenade's kills earn nothing.
                Event::EnemyDestroyed { at, points: 1.., .. } => {
                    let is_quick = battle.tick.abs_diff(self.last_tick) <= WINDOW_TICKS;
                    self.kills = if is_quick { self.kills.saturating_add(1) } else { 1 };
                    self.last_tick = battle.tick;
                    latest = Some((self.kills, at));
                }
                _ => {}
            }
        }
        latest.filter(|&(kills, _)| kills > 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Game, Setup};
    use crate::games::tank::sim::EAGLE;

    #[test]
    fn a_run_grows_with_quick_kills_ends_with_a_pause_and_owes_nothing_to_a_grenade() {
        let mut battle = Battle::start(&Setup::seeded(1)).unwrap();
        let mut streak = Streak::default();
        let mut kill_after = |seconds: u64, points| {
            battle.tick += seconds * u64::from(HZ);
            let kill = Event::EnemyDestroyed { kind: "basic".parse().unwrap(), at: EAGLE, points };
            streak.notice(&battle, &[kill]).map(|(kills, _)| kills)
        };
        let kills = [(1, 100), (2, 100), (0, 0), (3, 100), (4, 100), (1, 100)];
        let runs = kills.map(|(seconds, points)| kill_after(seconds, points));
        assert_eq!(runs, [None, Some(2), None, Some(3), None, Some(2)]);
    }
}
