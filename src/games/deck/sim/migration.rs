//! Brings a saved run up to today's content, so that it outlives any id that is renamed or retired.
//!
//! `assets/deck/renamed.json` gives each old id its successor, or `null`. An id that is in neither that
//! nor the content is retired: it leaves the run, and where the run cannot do without it, another stands in.

use serde_json::{Value, json};

use super::content::{Entry, Id};
use super::{
    Card, CardId, EncounterId, EnemyId, HeroId, JobId, PotionId, RelicId, RelicTier, Renamed, Role,
    Sort, StatusId, StoryId, Tier,
};
use crate::engine::gather;
use crate::games::deck::installed::catalog;

/// Gives an id its present name, and says whether it has one.
type Update = fn(&Renamed, &mut Value) -> bool;

fn items<'a>(value: &'a mut Value, pointer: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    value.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten()
}

fn set(value: &mut Value, pointer: &str, new: impl Into<Value>) {
    if let Some(place) = value.pointer_mut(pointer) {
        *place = new.into();
    }
}

/// That of a saved hero whose ids are up to date, or else the first hero.
fn role_of(owner: &Value) -> Role {
    let named = |field: &str| Role::named(owner["hero"][field].as_str()?);
    named("job").or(named("id")).unwrap_or(Role::Hero(catalog().known.hero))
}

/// A fight was `battle.fight`, and had `relics` where it has `gear`.
fn rename_fight_fields(run: &mut Value) {
    rename(run, "battle", "fight");
    let role = run["hero"]["class"].clone();
    let Some(undoable) = run.get_mut("fight") else { return };
    rename(undoable, "fight", "now");
    for name in ["now", "checkpoint"] {
        if let Some(Value::Object(fight)) = undoable.get_mut(name)
            && let Some(relics) = fight.remove("relics")
        {
            fight.insert("gear".into(), json!({"role": role, "relics": relics}));
        }
    }
}

/// Only a reward's potion could wait for a slot, and the reward said so.
fn move_waiting_potion(run: &mut Value) {
    let Some(Value::Object(reward)) = run.pointer_mut("/screen/Reward/0") else { return };
    if reward.remove("potion_waits") == Some(true.into()) {
        run["spare_potions"] = reward.get("potion").cloned().into_iter().collect();
    }
}

fn rename(owner: &mut Value, old: &str, new: &str) {
    if let Value::Object(fields) = owner
        && let Some(value) = fields.remove(old)
    {
        fields.insert(new.into(), value);
    }
}

impl Renamed {
    pub fn migrate_run(&self, run: &mut Value) {
        rename_fight_fields(run);
        move_waiting_potion(run);
        let act = run["act"].as_u64().unwrap_or(1) as u8;
        self.migrate_hero(run);
        self.keep_present(run, "/ledger/offered", Self::card);
        self.keep_present(run, "/ledger/taken", Self::card);
        self.keep_present(run, "/ledger/stories", Self::event);
        self.keep_present(run, "/ledger/encounters", Self::encounter);
        let boss = EncounterId::of(act, Tier::Boss).first().map(|id| id.id());
        let was_boss = run.pointer("/fight/now/encounter") == run.pointer("/map/boss");
        self.or_else(run, "/map/boss", Self::encounter, boss);
        self.migrate_screen(run);
        let role = role_of(run).id();
        if let Some(fight) = run.get_mut("fight").filter(|fight| fight.is_object()) {
            let ordinary = EncounterId::of(act, Tier::Hard).first().map(|id| id.id());
            self.migrate_undoable(fight, role, if was_boss { boss } else { ordinary });
        }
    }

    /// The account of a finished run, which records keep.
    pub fn migrate_chronicle(&self, chronicle: &mut Value) {
        self.migrate_hero(chronicle);
        self.or_else(chronicle, "/slain_by", Self::encounter, None);
        self.migrate_killer(chronicle);
    }

    fn migrate_killer(&self, owner: &mut Value) {
        if let Some(killer) = owner.get_mut("killer")
            && !self.tagged(killer)
        {
            *killer = Value::Null;
        }
    }

    fn migrate_hero(&self, owner: &mut Value) {
        if let Some(Value::Object(hero)) = owner.get_mut("hero")
            && let Some(class) = hero.remove("class")
        {
            // There was one hero then, whose id stood for having no job.
            hero.insert("id".into(), "warrior".into());
            hero.insert("job".into(), if class == "warrior" { Value::Null } else { class });
        }
        self.or_else(owner, "/hero/id", |renamed, id| renamed.update(id, HeroId::named), None);
        self.or_else(owner, "/hero/job", |renamed, id| renamed.update(id, JobId::named), None);
        let hero = role_of(owner).hero();
        set(owner, "/hero/id", hero.id());
        let had_cards = items(owner, "/hero/deck").next().is_some();
        self.keep_present(owner, "/hero/deck", Self::card);
        if had_cards && items(owner, "/hero/deck").next().is_none() {
            set(
                owner,
                "/hero/deck",
                Value::from_iter(hero.def().deck.iter().map(|card| card.id())),
            );
        }
        self.keep_present(owner, "/hero/potions", Self::potion);
        self.keep_present(owner, "/hero/relics", Self::relic);
        // Two relics may have become one, which is never held twice.
        let mut relics = Vec::new();
        for relic in items(owner, "/hero/relics") {
            relics.extend(Some(relic.take()).filter(|relic| !relics.contains(relic)));
        }
        set(owner, "/hero/relics", relics);
    }

    fn migrate_screen(&self, run: &mut Value) {
        self.keep_present(run, "/screen/Reward/0/cards", Self::card);
        self.or_else(run, "/screen/Reward/0/relic", Self::relic, None);
        self.or_else(run, "/screen/Reward/0/potion", Self::potion, None);
        self.keep_present(run, "/spare_potions", Self::potion);
        self.keep_present(run, "/screen/Treasure/0/relics", Self::relic);
        self.keep_present(run, "/screen/Shop/0/wares", |renamed, ware| {
            ware.get_mut("item").is_none_or(|item| renamed.tagged(item))
        });
        let held: Vec<_> = items(run, "/hero/relics").map(|relic| relic.clone()).collect();
        let is_free =
            |id: &RelicId| id.def().tier == RelicTier::Boss && !held.contains(&id.id().into());
        let boss_relic = RelicId::all().find(is_free).map(RelicId::id);
        self.or_else(run, "/screen/Spoils/0/relic", Self::relic, boss_relic);
        self.keep_present(run, "/screen/Story/0/ending/changes", Self::tagged);
        let is_retired = self.or_else(run, "/screen/Story/0/id", Self::event, None);
        let story = run.pointer("/screen/Story/0/id").and_then(|id| StoryId::named(id.as_str()?));
        let choice = run.pointer("/screen/Story/0/ending/choice").and_then(Value::as_u64);
        let has_lost_choice =
            story.zip(choice).is_some_and(|(id, made)| made >= id.def().choices.len() as u64);
        if is_retired || has_lost_choice {
            set(run, "/screen", "Map");
        }
    }

    fn migrate_undoable(&self, undoable: &mut Value, role: &str, stand_in: Option<&str>) {
        let before = undoable.clone();
        for fight in ["now", "checkpoint"] {
            if let Some(fight) = undoable.get_mut(fight).filter(|fight| fight.is_object()) {
                self.migrate_fight(fight, stand_in);
                set(fight, "/gear/role", role);
            }
        }
        self.keep_present(undoable, "/plays", |renamed, play| {
            !renamed.or_else(play, "/potion", Self::potion, None)
        });
        // Undo would play other cards than those that were played.
        if *undoable != before {
            set(undoable, "/checkpoint", Value::Null);
            set(undoable, "/plays", json!([]));
        }
    }

    fn migrate_fight(&self, fight: &mut Value, stand_in: Option<&str>) {
        self.or_else(fight, "/encounter", Self::encounter, stand_in);
        self.migrate_killer(fight);
        self.keep_present(fight, "/gear/relics", Self::relic);
        self.migrate_statuses(fight, "/hero/statuses");
        let encounter = fight["encounter"].as_str().and_then(EncounterId::named);
        let leader = encounter.and_then(|id| Some(id.def().enemies.first()?.id()));
        for enemy in items(fight, "/enemies") {
            self.or_else(enemy, "/id", Self::enemy, leader);
            self.migrate_statuses(enemy, "/body/statuses");
        }
        // The piles name cards by their places in the fight's list, which close up.
        let is_present: Vec<_> = items(fight, "/piles/cards").map(|card| self.card(card)).collect();
        self.keep_present(fight, "/piles/cards", Self::card);
        let moved =
            |uid: &mut Value| match uid.as_u64().and_then(|at| is_present.get(..=at as usize)) {
                Some([.., false]) => None,
                Some([before @ .., true]) => Some(before.iter().filter(|&&is| is).count().into()),
                _ => Some(uid.take()),
            };
        if let Some(Value::Array(chants)) = fight.pointer_mut("/piles/chants") {
            chants.retain_mut(|chant| {
                chant.get_mut("card").is_none_or(|uid| moved(uid).map(|new| *uid = new).is_some())
            });
        }
        for pile in ["/piles/hand", "/piles/draw", "/piles/discard", "/piles/gone"] {
            let uids: Vec<Value> = items(fight, pile).filter_map(moved).collect();
            set(fight, pile, uids);
        }
    }

    fn migrate_statuses(&self, creature: &mut Value, pointer: &str) {
        let Some(Value::Object(statuses)) = creature.pointer_mut(pointer) else { return };
        let present = |(id, amount): (String, Value)| {
            Some((
                self.follow(Sort::Statuses, &id).and_then(StatusId::named)?.id().to_owned(),
                amount,
            ))
        };
        *statuses = gather(std::mem::take(statuses).into_iter().filter_map(present));
    }

    fn keep_present(&self, value: &mut Value, pointer: &str, update: Update) {
        if let Some(Value::Array(list)) = value.pointer_mut(pointer) {
            list.retain_mut(|item| update(self, item));
        }
    }

    /// Gives whether the id there was retired.
    fn or_else(
        &self,
        value: &mut Value,
        pointer: &str,
        update: Update,
        stand_in: Option<&str>,
    ) -> bool {
        let Some(id) = value.pointer_mut(pointer).filter(|id| id.is_string()) else { return false };
        let is_retired = !update(self, id);
        if is_retired {
            *id = stand_in.into();
        }
        is_retired
    }

    /// A shop's item or a change to the hero, such as `{"Relic": ["wool_cloak"]}`.
    fn tagged(&self, item: &mut Value) -> bool {
        let Some((tag, held)) = item.as_object_mut().and_then(|item| item.iter_mut().next()) else {
            return true;
        };
        let update: Update = match tag.as_str() {
            "Card" | "Removed" | "Upgraded" => Self::card,
            "Relic" => Self::relic,
            "Potion" | "LostPotion" | "SparePotion" => Self::potion,
            "Enemy" => Self::enemy,
            "Status" => |renamed, id| renamed.update(id, StatusId::named),
            _ => return true,
        };
        held.get_mut(0).is_none_or(|id| update(self, id))
    }

    /// One whose upgrade has gone stays as the plain card.
    fn card(&self, card: &mut Value) -> bool {
        let text = card.as_str().unwrap_or_default();
        let plain = self.follow(Sort::Cards, text.trim_end_matches('+')).and_then(CardId::named);
        let Some(plain) = plain.map(CardId::plain) else { return false };
        let present: Card = plain.upgrade().filter(|_| text.ends_with('+')).unwrap_or(plain);
        *card = present.to_string().into();
        true
    }

    fn relic(&self, id: &mut Value) -> bool {
        self.update(id, RelicId::named)
    }

    fn potion(&self, id: &mut Value) -> bool {
        self.update(id, PotionId::named)
    }

    fn enemy(&self, id: &mut Value) -> bool {
        self.update(id, EnemyId::named)
    }

    fn encounter(&self, id: &mut Value) -> bool {
        self.update(id, EncounterId::named)
    }

    fn event(&self, id: &mut Value) -> bool {
        self.update(id, StoryId::named)
    }

    fn update<T: Entry>(&self, id: &mut Value, named: fn(&str) -> Option<Id<T>>) -> bool {
        let present = id.as_str().and_then(|id| self.follow(T::SORT, id)).and_then(named);
        if let Some(present) = present {
            *id = present.id().into();
        }
        present.is_some()
    }
}
