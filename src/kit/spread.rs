//! Long work, spread over frames.

use crate::platform;

/// With one piece of work over it, and a clock that counts whole milliseconds, a frame still spends under 8 ms.
const BUDGET_SECONDS: f64 = 0.003;

/// Does short pieces of work, at least one, until this frame's time is spent or one gives `true`.
/// Tells whether one did. If not, the caller asks for another frame with `Ui::animate`.
pub fn in_this_frame(piece_finishes: impl FnMut() -> bool) -> bool {
    within_budget(platform::now, piece_finishes)
}

fn within_budget(now: impl Fn() -> f64, mut piece_finishes: impl FnMut() -> bool) -> bool {
    let started = now();
    while !piece_finishes() {
        // The clock can jump either way.
        if (now() - started).abs() >= BUDGET_SECONDS {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Whether the work finished, and the pieces done.
    fn frame(seconds_a_piece: f64, pieces: u32) -> (bool, u32) {
        let done = Cell::new(0);
        let finished = within_budget(
            || f64::from(done.get()) * seconds_a_piece,
            || {
                done.update(|done| done + 1);
                done.get() == pieces
            },
        );
        (finished, done.get())
    }

    #[test]
    fn a_frame_works_until_the_work_or_its_time_ends() {
        assert_eq!(frame(0.0007, 3), (true, 3));
        assert_eq!(frame(0.0007, 99), (false, 5));
        assert_eq!(frame(60.0, 99), (false, 1));
        assert_eq!(frame(-60.0, 99), (false, 1));
    }
}
