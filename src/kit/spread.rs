//! Long work, spread over frames.

use crate::engine::Game;

/// With one piece of work over it, and a clock that counts whole milliseconds, a frame still spends under 8 ms.
const BUDGET_SECONDS: f64 = 0.003;

/// Does short pieces of work, at least one, until this frame's time is spent or one gives `true`.
/// Tells whether one did. If not, the caller asks for another frame with `Ui::animate`.
pub fn in_this_frame(piece_finishes: impl FnMut() -> bool) -> bool {
    within_budget(clock(), piece_finishes)
}

/// How many steps of a run make one piece: a tick is far less work than a decision.
pub fn steps_a_piece<G: Game>() -> u32 {
    if G::TICKING.is_some() { 16 } else { 1 }
}

#[cfg(not(test))]
fn clock() -> impl Fn() -> f64 {
    crate::platform::now
}

/// In tests every frame does the same number of pieces, however fast the machine is.
#[cfg(test)]
fn clock() -> impl Fn() -> f64 {
    const PIECES_A_FRAME: f64 = 30.0;
    let seconds = std::cell::Cell::new(0.0);
    move || seconds.replace(seconds.get() + BUDGET_SECONDS / PIECES_A_FRAME)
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
