//! The posts that wait their turn, and the threads that take them.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use serde_json::Value;
use tokio::sync::oneshot;

use super::answer::Refusal;
use super::body::Body;
use super::calendar;
use super::limits::WAITING_POSTS;
use super::posting::Desk;

/// Each may hold a long replay, so a machine with many cores does not use them all.
const MOST_THREADS: usize = 4;

struct Job {
    body: Body,
    unix_seconds: u64,
    queued: Instant,
    reply: oneshot::Sender<Result<Value, Refusal>>,
}

pub struct Queue(SyncSender<Job>);

impl Queue {
    pub fn start(desk: Desk) -> Self {
        let (sender, receiver) = mpsc::sync_channel(WAITING_POSTS);
        let shared = Arc::new((desk, Mutex::new(receiver)));
        // With two or more, one long replay does not hold up the rest.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..cores.clamp(2, MOST_THREADS) {
            let shared = shared.clone();
            thread::spawn(move || work(&shared.0, &shared.1));
        }
        Self(sender)
    }

    /// The entry that the post has made. A full queue refuses at once.
    pub async fn post(&self, body: Body) -> Result<Value, Refusal> {
        let (reply, answer) = oneshot::channel();
        let job = Job { body, unix_seconds: calendar::now(), queued: Instant::now(), reply };
        self.0.try_send(job).map_err(|_| Refusal::busy())?;
        answer.await.map_err(Refusal::fault)?
    }
}

fn work(desk: &Desk, jobs: &Mutex<Receiver<Job>>) {
    let next = || jobs.lock().ok()?.recv().ok();
    while let Some(job) = next() {
        let take = AssertUnwindSafe(|| desk.take(&job.body.bytes, job.unix_seconds));
        let result = if job.queued.elapsed() > desk.limits.verification {
            Err(Refusal::busy())
        } else {
            panic::catch_unwind(take).unwrap_or_else(|_| Err(Refusal::fault("a post panicked")))
        };
        // The visitor may have gone.
        job.reply.send(result).ok();
    }
}
