//! Pocket Arcade: Sky Lobby, Battle City 3D and SlayDeck.

mod engine;
mod games;
