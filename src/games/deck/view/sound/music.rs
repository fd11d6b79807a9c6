//! The loop that each part of a run is played to: each act has its own two, and each boss one.

use super::TUNES;
use crate::audio::Cue;
use crate::games::deck::sim::{Deck, EncounterId, Tier};
use crate::ui::Ui;

const VOLUME: f32 = 0.55;
pub(super) const ROADS: [&str; 3] = ["road-1", "road-2", "road-3"];
const FIGHTS: [&str; 3] = ["fight-1", "fight-2", "fight-3"];
/// Also that of a boss who has none.
const ELITE: &str = "elite";

/// The name of an encounter's loop.
pub(super) fn of_fight(encounter: EncounterId) -> &'static str {
    let def = encounter.def();
    match def.tier {
        Tier::Boss => TUNES.name_of(&format!("boss-{}", encounter.id())).unwrap_or(ELITE),
        Tier::Elite => ELITE,
        _ => FIGHTS[usize::from(def.act) - 1],
    }
}

pub(super) fn cue(name: &'static str) -> Cue {
    Cue::tune(&TUNES, name).music()
}

/// With no game, the title's.
pub fn play(ui: &mut Ui, game: Option<&Deck>) {
    let road = ROADS[game.map_or(0, |game| usize::from(game.act) - 1)];
    let name = game.and_then(Deck::fight).map_or(road, |fight| of_fight(fight.encounter));
    ui.sustain(cue(name), 0, VOLUME);
}
