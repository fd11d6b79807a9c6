//! When Android's frames are drawn.
//!
//! miniquad's blocking loop queues each request for a frame among the touches, and draws a whole
//! frame for each, so input falls ever further behind. Its other loop takes all input before every
//! frame. We use that one, and stop its thread at the start of a frame until one is wanted.

use std::ffi::c_void;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use miniquad::conf::Conf;

use super::Host;

/// Android calls an app unresponsive after five seconds.
const LONGEST_WAIT_FOR_REST: Duration = Duration::from_secs(4);

struct Schedule {
    /// Something has happened since the last frame began.
    has_news: bool,
    next_frame: Option<Instant>,
    is_resting: bool,
}

static SCHEDULE: Mutex<Schedule> =
    Mutex::new(Schedule { has_news: true, next_frame: None, is_resting: false });
static CHANGED: Condvar = Condvar::new();

fn schedule() -> MutexGuard<'static, Schedule> {
    SCHEDULE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Android;

impl Android {
    pub fn draw_after(wait: Duration) {
        let time = Instant::now() + wait;
        let mut schedule = schedule();
        schedule.next_frame = Some(schedule.next_frame.map_or(time, |other| other.min(time)));
    }
}

impl Host for Android {
    fn open(mut conf: Conf, run: impl FnOnce(Conf)) -> Result<(), String> {
        conf.platform.blocking_event_loop = false;
        run(conf);
        Ok(())
    }

    fn start(_save_and_stop: impl FnOnce() + 'static) {}

    fn begin_frame() {
        let mut schedule = schedule();
        schedule.is_resting = schedule.next_frame.is_none();
        CHANGED.notify_all();
        let is_quiet = |schedule: &mut Schedule| !schedule.has_news;
        let waited = match schedule.next_frame {
            Some(time) => {
                let wait = time.saturating_duration_since(Instant::now());
                CHANGED.wait_timeout_while(schedule, wait, is_quiet).ok().map(|(held, _)| held)
            }
            None => CHANGED.wait_while(schedule, is_quiet).ok(),
        };
        if let Some(mut schedule) = waited {
            // miniquad took this frame's input before the wait, so news needs the next one too.
            let next_frame = schedule.has_news.then(Instant::now);
            *schedule = Schedule { has_news: false, next_frame, is_resting: false };
        }
    }

    fn draw_again() {
        Self::draw_after(Duration::ZERO);
    }

    fn wake() {
        schedule().has_news = true;
        CHANGED.notify_all();
    }
}

/// `Game.wake`, which Java calls after whatever it tells miniquad.
#[unsafe(no_mangle)]
extern "C" fn Java_games_pocketarcade_Game_wake(_env: *mut c_void, _class: *mut c_void) {
    Android::wake();
}

/// `Game.awaitRest`. After a pause, rest means that the save is written and the surface unused.
#[unsafe(no_mangle)]
extern "C" fn Java_games_pocketarcade_Game_awaitRest(_env: *mut c_void, _class: *mut c_void) {
    let is_busy = |schedule: &mut Schedule| schedule.has_news || !schedule.is_resting;
    drop(CHANGED.wait_timeout_while(schedule(), LONGEST_WAIT_FOR_REST, is_busy));
}
