//! What `list` prints: each entry's fields as its file has them, and its words as a player sees them.

use std::path::Path;

use serde_json::{Map, Value, json};

use crate::games::deck::packs;
use crate::games::deck::sim::{
    CardId, Deck, EncounterId, EnemyId, HeroId, JobId, Label, PotionId, RelicId, Role, Sort,
    StatusId, StoryId,
};
use crate::games::deck::view::text;
use crate::games::deck::view::world::added;
use crate::kit::Content;
use crate::kit::mods::tally;
use crate::platform::pack::Pack;

impl Content for Deck {
    fn list() -> Value {
        packs::put_in_use();
        json!({
            "heroes": Value::from_iter(HeroId::listed().into_iter().map(hero)),
            "jobs": Value::from_iter(JobId::all().map(job)),
            "cards": Value::from_iter(CardId::all().map(card)),
            "statuses": Value::from_iter(StatusId::all().map(status)),
            "relics": Value::from_iter(RelicId::all().map(relic)),
            "potions": Value::from_iter(PotionId::all().map(potion)),
            "enemies": Value::from_iter(EnemyId::all().map(enemy)),
            "encounters": Value::from_iter(EncounterId::all().map(encounter)),
            "events": Value::from_iter(StoryId::all().map(event)),
        })
    }

    fn in_pack(pack: &Pack) -> Result<Option<String>, String> {
        use Sort::*;
        let found = packs::FOLDER.read_sound(pack)?;
        let count = |sort: Sort| {
            let files = found.iter().flat_map(|it| packs::files(it)).filter(|it| it.sort() == sort);
            (sort.id(), files.flat_map(|file| file.ids()).map(|ids| ids.len()).sum())
        };
        let sorts = [Heroes, Jobs, Cards, Statuses, Relics, Potions, Enemies, Encounters, Events];
        let mut counts = sorts.map(count).to_vec();
        counts.push(("pictures", added::vet(pack)?));
        Ok(tally("deck.mods", &counts))
    }

    fn pack_faults() -> Vec<(String, String)> {
        packs::faults()
    }

    fn misplaced_in(pack: &Pack) -> Option<String> {
        super::check_places::advice(pack)
    }

    fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
        super::check::check(path)
    }
}

fn entry(label: &Label, name: String, text: impl ToString) -> Value {
    let mut fields: Map<_, _> = label.fields.clone();
    fields.insert("id".into(), label.id.as_str().into());
    fields.insert("name".into(), name.into());
    if label.is_from_a_pack {
        fields.insert("from_pack".into(), true.into());
    }
    let text = text.to_string();
    if !text.is_empty() {
        fields.insert("text".into(), text.into());
    }
    fields.into()
}

fn role(role: Role, branches: &str) -> Value {
    let mut entry = entry(role.label(), text::role_name(role), text::role_text(role));
    entry[branches] = role.path().branches.iter().map(|job| job.id()).collect();
    entry
}

fn hero(hero: HeroId) -> Value {
    role(Role::Hero(hero), "jobs")
}

fn job(job: JobId) -> Value {
    let mut entry = role(Role::Job(job), "masteries");
    entry["hero"] = Role::Job(job).hero().id().into();
    entry
}

fn card(id: CardId) -> Value {
    let card = id.plain();
    let mut entry = entry(id.label(), text::card_name(card), text::card_text(card));
    entry["rarity"] = card.def().rarity.id().into();
    if let Some(upgraded) = card.upgrade() {
        entry["upgrade"]["text"] = text::card_text(upgraded).to_string().into();
    }
    entry
}

/// Its text is that of one point of it.
fn status(status: StatusId) -> Value {
    entry(status.label(), text::status_name(status), text::status_rule(status, 1))
}

fn relic(relic: RelicId) -> Value {
    entry(relic.label(), text::relic_name(relic), text::relic_text(relic))
}

fn potion(potion: PotionId) -> Value {
    entry(potion.label(), text::potion_name(potion), text::potion_text(potion))
}

fn enemy(enemy: EnemyId) -> Value {
    entry(enemy.label(), text::enemy_name(enemy), text::enemy_hint(enemy))
}

fn encounter(encounter: EncounterId) -> Value {
    entry(encounter.label(), text::encounter_name(encounter), "")
}

fn event(story: StoryId) -> Value {
    let mut entry = entry(story.label(), text::story_title(story), text::story_text(story));
    for (index, choice) in story.def().choices.iter().enumerate() {
        entry["choices"][index]["name"] = text::choice_label(story, index).into();
        entry["choices"][index]["text"] = text::printed_terms(choice).to_string().into();
    }
    entry
}
