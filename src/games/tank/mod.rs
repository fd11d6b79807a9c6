//! Battle City 3D: defend the eagle.
