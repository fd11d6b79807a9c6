//! Everything that moves: the clock, the cars, and riders in queues, in cars and on foot.

pub mod calls;
pub mod car;
pub mod dispatch;
pub mod rider;
pub mod settle;
mod walking;

use std::sync::Arc;

use nanoserde::{DeJson, SerBin, SerJson};

use self::calls::Calls;
use self::car::Car;
use self::rider::{Rider, Walker};
use super::building::Building;
use super::layout::Layout;
use super::routing::network::Network;
use super::{Fixture, Item, Site};

/// A moved item that does not work yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Delay {
    pub fixture: Fixture,
    pub ready_tick: u32,
}

#[derive(Clone, Debug, Default, SerJson, DeJson, SerBin)]
pub struct Traffic {
    pub tick: u32,
    /// One for each shaft, in the layout's order.
    pub cars: Vec<Car>,
    /// Everyone in any queue, oldest first.
    pub(super) waiting: Vec<Rider>,
    pub(super) walkers: Vec<Walker>,
    pub delays: Vec<Delay>,
    /// Items that have been in place before, and so wait when they are placed again.
    pub unpacked: Vec<Item>,
    pub spawned: u32,
    pub delivered: u32,
    /// Those of the delivered who took more than one lift.
    pub transferred: u32,
    /// The time that the delivered spent in queues.
    #[nserde(default)]
    pub waited_ticks: u64,
    #[nserde(skip)]
    pub calls: Calls,
    #[nserde(skip)]
    pub network: Arc<Network>,
}

// The binary derive knows no `skip`, and what is rebuilt on loading must stay out of the checksum.
impl SerBin for Calls {
    fn ser_bin(&self, _: &mut Vec<u8>) {}
}

impl SerBin for Network {
    fn ser_bin(&self, _: &mut Vec<u8>) {}
}

impl Traffic {
    pub fn travelling(&self) -> usize {
        self.cars.iter().map(|car| car.riders.len()).sum::<usize>() + self.walkers.len()
    }

    pub fn connect(&mut self, site: &Site, building: &Building, layout: &Layout) {
        let mut working = layout.fixtures.clone();
        working.retain(|&fixture| self.delays.iter().all(|delay| delay.fixture != fixture));
        self.network = Arc::new(Network::new(site, building, layout, &working));
    }

    pub fn count_calls(&mut self) {
        self.calls = Calls::aboard(&self.cars);
        self.waiting.iter().for_each(|rider| self.calls.add(rider));
    }
}
