//! Opening a saved state: bringing it up to date, and vetting it.

mod invariants;
pub mod migration;
