//! Battle City 3D: defend the eagle.

pub mod sim;
