//! The words for SlayDeck's content, generated from its data in the player's language.

mod boons;
mod brief;
mod cards;
mod effects;
mod emoji;
mod fight;
mod items;
mod labels;
mod passives;
mod rich;
mod road;

pub use self::emoji::emoji;
pub use brief::{Brief, Figure, Rider, brief};
pub use cards::{
    InHand, bonus_is_live, card_cost, card_name, card_notes, card_text, card_text_in, kind_name,
    rarity_name, upgrade_text,
};
pub use fight::{
    block_note, encounter_name, enemy_hint, enemy_name, energy_note, intent_note, intent_parts,
    killer_name, refusal_text, signed,
};
pub use items::{lifeline_name, potion_name, potion_text, relic_name, relic_text};
#[cfg(test)]
pub use passives::generated_rule;
pub use passives::{
    role_ending, role_lesson, role_motto, role_name, role_passive, role_text, status_name,
    status_note, status_rule,
};
pub use rich::{Note, Rich, Tone, glossary, keyword_note};
pub use road::{
    act_name, ascension_text, change_text, changes_text, choice_label, ending_text, mode_name,
    printed_terms, promise_figures, promise_text, room_name, room_text, story_text, story_title,
    terms_text,
};
