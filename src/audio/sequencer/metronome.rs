//! Keeps the beat for music that is put together as it plays.

#[derive(Default)]
pub struct Metronome {
    beats_done: u32,
    owed_seconds: f32,
}

impl Metronome {
    /// The number of the beat that falls in this frame, from 0. A long frame gives one beat, not a burst.
    pub fn advance(&mut self, dt: f32, beat_seconds: f32) -> Option<u32> {
        self.owed_seconds += dt;
        if self.owed_seconds < beat_seconds {
            return None;
        }
        self.owed_seconds %= beat_seconds;
        self.beats_done += 1;
        Some(self.beats_done - 1)
    }
}
