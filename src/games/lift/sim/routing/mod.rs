//! How riders find their way. `network` and `tables` give the usual times, and `router` adds the cars and queues.

pub mod explain;
pub mod line;
pub mod network;
pub mod router;
pub mod tables;
