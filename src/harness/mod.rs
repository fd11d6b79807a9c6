//! What is run on any game: scripts, benchmarks, fuzzing and the contract.

#[cfg(test)]
mod contract;
#[cfg(test)]
mod layers;
#[cfg(any(test, fuzzing))]
pub mod parsers;
#[cfg(any(test, feature = "server"))]
pub mod referee;
pub mod script;
pub mod workloads;
