//! A run on the screen: fights, the road between them, and the readouts over both.

pub mod chart;
pub mod fight;
pub mod hud;
pub mod news;
pub mod notice;
pub mod overlay;
pub mod parts;
pub mod road;
