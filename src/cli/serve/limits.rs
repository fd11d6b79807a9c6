//! What the server puts up with.

use std::time::Duration;

use crate::cli::args::Args;

pub const HEADER_BYTES: usize = 16 << 10;
pub const BODY_BYTES: usize = 512 << 10;
/// Of all the posts that are arriving or waiting.
pub const HELD_BODY_BYTES: usize = 16 << 20;
pub const UNPACKED_REPLAY_BYTES: usize = 2 << 20;
pub const WAITING_POSTS: usize = 64;
/// A visitor has this many times the idle limit to take an answer.
pub const IDLE_LIMITS_AN_ANSWER: u32 = 12;

/// Those that flags set.
#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    /// For a request's headers, for its body, and between requests.
    pub idle: Duration,
    /// For playing a replay, and for its wait in the queue.
    pub verification: Duration,
    pub posts_per_minute: u32,
    /// How long after midnight a day still takes runs.
    pub grace_seconds: u64,
    /// How many proxies of the owner's stand before the server.
    pub proxies: usize,
}

impl Limits {
    pub fn read(args: &mut Args) -> Result<Self, String> {
        let mut time = |name, usual| {
            let millis = args.number(name, 1..=600_000)?.unwrap_or(usual);
            Ok::<_, String>(Duration::from_millis(millis))
        };
        Ok(Self {
            idle: time("idle-ms", 10_000)?,
            verification: time("verify-ms", 4_000)?,
            connections: args.number("connections", 2..=100_000)?.unwrap_or(400),
            posts_per_minute: args.number("posts-per-minute", 1..=100_000)?.unwrap_or(20),
            grace_seconds: args.number("grace-minutes", 0..=2_880)?.unwrap_or(60) * 60,
            proxies: args.number("proxies", 0..=8)?.unwrap_or(0),
        })
    }
}
