//! Sky Lobby: lay out the elevators of a growing skyscraper.
