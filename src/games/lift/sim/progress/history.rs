//! What a run remembers of itself: waiting times for the plot, its picks and its first scare.

use nanoserde::{DeJson, SerBin, SerJson};

use super::time::HZ;
use crate::games::lift::sim::Item;
use crate::games::lift::sim::traffic::Traffic;

/// The samples halve their detail at this many, so they never grow.
pub const MAX_SAMPLES: usize = 360;

/// The queues at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Sample {
    pub waiting: u32,
    pub mean_wait_ticks: u32,
    pub longest_wait_ticks: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Pick {
    pub items: Vec<Item>,
    pub picked: Item,
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct History {
    /// Sample `n` was taken at tick `(n + 1) * interval_ticks`.
    pub interval_ticks: u32,
    pub samples: Vec<Sample>,
    #[nserde(default)]
    pub picks: Vec<Pick>,
    /// When a timer first reached five seconds.
    pub first_scare_tick: Option<u32>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            interval_ticks: 5 * HZ,
            samples: Vec::new(),
            picks: Vec::new(),
            first_scare_tick: None,
        }
    }
}

impl History {
    pub(in crate::games::lift::sim) fn record(&mut self, traffic: &Traffic) {
        if !traffic.tick.is_multiple_of(self.interval_ticks) {
            return;
        }
        let ages = traffic.waiting.iter().map(|rider| rider.age_ticks(traffic.tick));
        let waiting = ages.len() as u32;
        let total = ages.clone().map(u64::from).sum::<u64>();
        self.samples.push(Sample {
            waiting,
            mean_wait_ticks: (total / u64::from(waiting.max(1))) as u32,
            longest_wait_ticks: ages.max().unwrap_or(0),
        });
        if self.samples.len() >= MAX_SAMPLES {
            let merged = self.samples.chunks_exact(2).map(|pair| Sample {
                waiting: pair[0].waiting.midpoint(pair[1].waiting),
                mean_wait_ticks: pair[0].mean_wait_ticks.midpoint(pair[1].mean_wait_ticks),
                longest_wait_ticks: pair[0].longest_wait_ticks.max(pair[1].longest_wait_ticks),
            });
            self.samples = merged.collect();
            self.interval_ticks = self.interval_ticks.saturating_mul(2);
        }
    }
}
