//! The words for SlayDeck's content, generated from its data in the player's language.

mod boons;
mod cards;
mod effects;
mod fight;
mod items;
mod labels;
mod passives;
mod rich;
mod road;

pub use cards::{
    Figure, bonus_is_live, card_cost, card_figures, card_name, card_notes, card_text, card_text_in,
    kind_name, rarity_name, upgrade_text,
};
pub use fight::{
    block_note, encounter_name, enemy_hint, enemy_name, energy_note, intent_note, intent_parts,
    refusal_text, signed,
};
pub use items::{potion_name, potion_text, relic_name, relic_text};
#[cfg(test)]
pub use passives::generated_rule;
pub use passives::{role_name, role_text, status_name, status_note, status_rule};
pub use rich::{Note, Rich, Tone};
pub use road::{
    act_name, ascension_text, change_text, choice_label, choice_text, ending_text, mode_name,
    room_name, room_text, story_text, story_title,
};
