//! How often each visitor may post, counted without keeping any address.

use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use hyper::HeaderMap;

/// Addresses share these by a hash whose key dies with the process, so none can be read back.
const COUNTERS: usize = 1 << 16;
const MINUTE: Duration = Duration::from_secs(60);
/// A post from this machine is the owner's, or that of a proxy which speaks for everyone.
const LOCAL_RATE_FACTOR: u32 = 60;
const LOCAL_BURST_FACTOR: u32 = 5;

pub struct Rate {
    key: RandomState,
    /// When each counter's allowance is whole again, as a time since the start. The last is the local one.
    rested: Vec<Duration>,
    posts_per_minute: u32,
}

impl Rate {
    pub fn new(posts_per_minute: u32) -> Self {
        let rested = vec![Duration::ZERO; COUNTERS + 1];
        Self { key: RandomState::new(), rested, posts_per_minute }
    }

    /// Counts a post, or tells how long until one is allowed.
    pub fn admit(&mut self, visitor: IpAddr, now: Duration) -> Result<(), Duration> {
        let usual = self.posts_per_minute;
        let (counter, rate, burst) = match visitor.to_canonical() {
            local if local.is_loopback() => {
                (COUNTERS, usual * LOCAL_RATE_FACTOR, usual * LOCAL_BURST_FACTOR)
            }
            IpAddr::V4(address) => (self.counter(address.to_bits().into()), usual, usual),
            // One household has a whole /64.
            IpAddr::V6(address) => (self.counter(address.to_bits() >> 64 << 64), usual, usual),
        };
        let cost = MINUTE / rate;
        let rested = self.rested[counter].max(now) + cost;
        let wait = rested.saturating_sub(now + cost * burst);
        if !wait.is_zero() {
            return Err(wait);
        }
        self.rested[counter] = rested;
        Ok(())
    }

    fn counter(&self, address: u128) -> usize {
        self.key.hash_one(address) as usize % COUNTERS
    }
}

/// Each proxy adds to `X-Forwarded-For` whom it heard from. What comes before that may be forged.
pub fn visitor(peer: IpAddr, headers: &HeaderMap, proxies: usize) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let read = |hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or(hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    };
    proxies.checked_sub(1).and_then(|inner| read(hops.nth_back(inner)?)).unwrap_or(peer)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admitted(rate: &mut Rate, address: &str, seconds: u64) -> usize {
        let now = Duration::from_secs(seconds);
        (0..999).filter(|_| rate.admit(address.parse().unwrap(), now).is_ok()).count()
    }

    #[test]
    fn an_allowance_is_spent_and_comes_back_in_a_minute() {
        let mut rate = Rate::new(20);
        let counts = [0, 2, 3, 33, 999].map(|seconds| admitted(&mut rate, "192.0.2.1", seconds));
        assert_eq!(counts, [20, 0, 1, 10, 20]);
        assert_eq!(admitted(&mut rate, "::ffff:192.0.2.1", 999), 0);
        assert_eq!([0, 1].map(|seconds| admitted(&mut rate, "127.0.0.1", seconds)), [100, 20]);
    }

    #[test]
    fn a_household_has_one_allowance() {
        let mut rate = Rate::new(5);
        assert_eq!(["2001:db8::1", "2001:db8::2"].map(|it| admitted(&mut rate, it, 0)), [5, 0]);
    }

    #[test]
    fn only_what_the_owners_proxies_add_is_believed() {
        let mut headers = HeaderMap::new();
        headers.append("x-forwarded-for", "192.0.2.1, 192.0.2.2".parse().unwrap());
        headers.append("x-forwarded-for", "192.0.2.3:99".parse().unwrap());
        let peer = [127, 0, 0, 1].into();
        let seen = [0, 1, 2, 4].map(|proxies| visitor(peer, &headers, proxies).to_string());
        assert_eq!(seen, ["127.0.0.1", "192.0.2.3", "192.0.2.2", "127.0.0.1"]);
    }
}
