//! The generated texts.

use super::duel;
use crate::games::deck::sim::{
    Card, CardId, Count, EncounterId, Ending, EnemyId, Fight, Hook, Intent, MAX_ASCENSION,
    PotionId, RelicId, Role, Room, StatusId, Story, StoryId, Trigger,
};
use crate::games::deck::view::text::*;
use crate::ui::{Language, find, set_language};
use strum::VariantArray;

fn card(id: &str) -> Card {
    Card::named(id).unwrap()
}

fn held(fight: &Fight) -> Option<InHand<'_>> {
    Some(InHand { fight, index: 0, target: None })
}

fn toned(text: &Rich, wanted: Tone) -> Vec<&str> {
    text.pieces.iter().filter(|(_, tone)| *tone == wanted).map(|(text, _)| text.as_str()).collect()
}

pub fn every_text() -> Vec<String> {
    let mut plain = Vec::new();
    let mut rich = Vec::new();
    let mut notes = vec![block_note(), energy_note()];
    for card in CardId::all().map(CardId::plain) {
        let def = card.def();
        let fight = duel(card.id.id());
        plain.extend([card_name(card), kind_name(def.kind), rarity_name(def.rarity)]);
        rich.extend([card_text(card), upgrade_text(card), card_text_in(card, held(&fight))]);
        notes.extend(card_notes(card));
    }
    for relic in RelicId::all() {
        plain.push(relic_name(relic));
        rich.push(relic_text(relic));
    }
    for potion in PotionId::all() {
        plain.push(potion_name(potion));
        rich.push(potion_text(potion));
    }
    for enemy in EnemyId::all() {
        plain.extend([enemy_name(enemy), enemy_hint(enemy)]);
        for plan in enemy.def().moves.iter().chain(&enemy.def().bloodied) {
            notes.push(intent_note(&Intent {
                plan: Some(plan),
                damage: 5,
                hits: plan.hits,
                is_doomed: false,
            }));
        }
    }
    for id in StoryId::all() {
        plain.extend([story_title(id), story_text(id)]);
        for (index, choice) in id.def().choices.iter().enumerate() {
            plain.push(choice_label(id, index));
            rich.push(printed_terms(choice));
            for lucky in [true, false].map(|lucky| (choice.odds > 0).then_some(lucky)) {
                let ending =
                    Some(Ending { choice: index as u8, lucky, changes: Default::default() });
                plain.extend(ending_text(&Story { id, ending }));
            }
        }
    }
    notes.extend(StatusId::all().map(|status| status_note(status, 2)));
    notes.push(intent_note(&Intent::default()));
    notes.extend(glossary());
    plain.extend(Role::all().into_iter().map(role_name));
    rich.extend(Role::all().into_iter().map(role_text).filter(|text| !text.pieces.is_empty()));
    plain.extend(Room::VARIANTS.iter().flat_map(|&room| [room_name(room), room_text(room)]));
    plain.extend(EncounterId::all().map(encounter_name).chain((1..=3).map(act_name)));
    plain.extend((0..=MAX_ASCENSION).map(ascension_text));
    notes.extend(rich.iter().flat_map(Rich::notes));
    plain.extend(notes.into_iter().flat_map(|note| [note.title, note.body.to_string()]));
    plain.extend(rich.iter().map(Rich::to_string));
    plain
}

#[test]
pub fn everything_has_whole_words_in_every_language() {
    for language in Language::ALL {
        set_language(language);
        for text in every_text() {
            let raw = |letter: char| letter.is_control() || "[]{}".contains(letter);
            assert!(!text.is_empty() && !text.contains(raw), "{language:?}: {text:?}");
        }
    }
}

#[test]
fn every_card_has_a_name_in_every_language() {
    for language in [Language::Japanese, Language::Chinese, Language::Korean] {
        set_language(language);
        let english = CardId::all().filter(|id| card_name(id.plain()).is_ascii());
        assert_eq!(Vec::from_iter(english), [], "{language:?}");
    }
    assert_eq!(
        ["warrior", "fighter", "page", "spearman"].map(|id| role_name(Role::named(id).unwrap())),
        ["전사", "파이터", "페이지", "스피어맨"]
    );
    assert_eq!(card_name(card("ComboAttack+")), "콤보 어택+");
}

#[test]
fn card_text_follows_the_data() {
    for (id, text) in [
        ("ComboAttack", "Deal 5 damage 2 times."),
        ("Berserk", "Become Vulnerable for 1 round. At the start of each turn, gain 1 energy."),
        ("Pierce", "Deal 9 damage. Pierce."),
        ("Lunge", "Deal 6 damage. Opener: apply 1 Vulnerable."),
        ("Soot", "Unplayable."),
    ] {
        assert_eq!(card_text(card(id)).to_string(), text);
    }
    assert!(card_text(card("Pry")).to_string().starts_with("Gain 1 Block per point"));
    let titles = card_notes(card("Lunge")).into_iter().map(|note| note.title);
    assert_eq!(Vec::from_iter(titles), ["Opener", "Vulnerable"]);
    assert_eq!(toned(&upgrade_text(card("Slash")), Tone::Better), ["9"]);
}

#[test]
fn card_text_in_a_fight_has_live_numbers() {
    let mut fight = duel("Guard,Lunge");
    fight.foe(0).give("vulnerable", 1);
    assert!(bonus_is_live(card("Lunge"), held(&fight).unwrap()));
    assert_eq!(toned(&card_text_in(card("Slash"), held(&fight)), Tone::Better), ["9"]);
    fight.cast("Guard");
    fight.foe(0).give("vulnerable", 0);
    fight.hero.give("weak", 1);
    let text = card_text_in(card("Lunge"), held(&fight));
    assert_eq!(toned(&text, Tone::Worse), ["4"]);
    assert_eq!(toned(&text, Tone::Dim), ["Opener: apply 1 Vulnerable"]);
}

#[test]
fn whatever_a_new_card_counts_has_words() {
    for per in Count::VARIANTS {
        let table = if per.is_condition() { "when" } else { "per" };
        assert!(find(&format!("deck.{table}.{}", per.id())).is_some(), "{per:?}");
    }
}

#[test]
fn whatever_a_new_passive_is_made_of_has_words_in_every_language() {
    let triggers = Trigger::VARIANTS.iter().map(|trigger| format!("deck.on.{}", trigger.id()));
    let hooks = Hook::VARIANTS.iter().map(|hook| format!("deck.hook.{}", hook.id()));
    let counts = Count::VARIANTS.iter().map(|count| format!("deck.count.{}", count.id()));
    let keys: Vec<_> = triggers.chain(hooks).chain(counts).collect();
    for language in Language::ALL {
        set_language(language);
        assert_eq!(keys.iter().find(|key| find(key).is_none()), None, "{language:?}");
        for status in StatusId::all() {
            let rule = generated_rule(status, 2).concat();
            assert!(!rule.is_empty() && !rule.contains('{'), "{status:?}: {rule}");
        }
    }
}
