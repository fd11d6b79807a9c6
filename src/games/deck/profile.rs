//! What SlayDeck keeps between runs, and the modes that its runs are filed under.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::installed::catalog;
use super::sim::{ACT_IDS, Deck, HeroId, Item, MAX_ASCENSION, Mode, Role, Screen};
use crate::engine::{Game, Latest, Merge, Outcome, Record, Run, Setup};
use crate::kit::career::{self, Career, TUTORIAL};

/// The last rules under which nothing had to be earned.
const LAST_OPEN_RULES: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    is_taught: bool,
    ascension: Latest<u8>,
    /// By id, so that the choice outlasts content that comes and goes.
    #[serde(skip_serializing_if = "is_unchosen")]
    hero: Latest<String>,
    /// The player is from a release in which every ascension was open.
    is_veteran: bool,
    /// The numbers of the acts whose boss has been beaten.
    acts_won: BTreeSet<u8>,
    /// For each hero, job and mastery, the ascensions won with it.
    wins: BTreeMap<String, BTreeSet<u8>>,
    /// For each kind of content, the ids that runs have shown.
    seen: BTreeMap<String, BTreeSet<String>>,
}

fn is_unchosen(hero: &Latest<String>) -> bool {
    hero.get().is_empty()
}

impl Profile {
    /// The player has been through the first fight's lessons.
    pub fn is_taught(&self) -> bool {
        self.is_taught
    }

    /// The player has had neither those lessons nor a run to its end.
    pub fn is_new(&self, records: &[Record]) -> bool {
        !self.is_taught() && records.iter().all(|run| run.outcome.is_none() || run.friend.is_some())
    }

    /// That of the next full run. `opens_everything` is the setting.
    pub fn ascension(&self, opens_everything: bool) -> u8 {
        let hero = self.hero(opens_everything);
        self.highest_ascension(hero, opens_everything).min(*self.ascension.get())
    }

    /// That of the next run.
    pub fn hero(&self, opens_everything: bool) -> HeroId {
        let chosen = HeroId::named(self.hero.get());
        chosen
            .filter(|&hero| opens_everything || self.has_opened(hero))
            .unwrap_or(catalog().known.hero)
    }

    pub fn has_opened(&self, hero: HeroId) -> bool {
        let acts_won = self.acts_won.last().copied().unwrap_or(0);
        acts_won >= hero.def().opens_after || hero.label().is_from_a_pack
    }

    /// Each win opens the next level, for that hero.
    pub fn highest_ascension(&self, hero: HeroId, opens_everything: bool) -> u8 {
        // Nothing is earned with a pack's hero.
        let is_open = opens_everything || hero.label().is_from_a_pack;
        if is_open || self.is_veteran && hero == catalog().known.hero {
            return MAX_ASCENSION;
        }
        self.best_win(Role::Hero(hero))
            .map_or(0, |level| level.saturating_add(1).min(MAX_ASCENSION))
    }

    /// The highest ascension won on any path through this hero, job or mastery.
    pub fn best_win(&self, role: Role) -> Option<u8> {
        self.wins.get(role.id())?.last().copied()
    }

    pub fn has_seen(&self, item: Item) -> bool {
        let is_noted = self.seen.get(item.kind()).is_some_and(|ids| ids.contains(item.id()));
        is_noted || item.label().is_from_a_pack
    }

    fn note_win(&mut self, role: Role, ascension: u8) {
        for step in role.lineage() {
            self.wins.entry(step.id().into()).or_default().insert(ascension);
        }
    }

    fn note_seen(&mut self, item: Item) {
        if !self.has_seen(item) {
            self.seen.entry(item.kind().into()).or_default().insert(item.id().into());
        }
    }

    pub fn choose_hero(&mut self, hero: HeroId, unix_millis: u64) {
        self.hero.choose(hero.id().into(), unix_millis);
    }

    pub fn choose_ascension(&mut self, level: u8, unix_millis: u64) {
        self.ascension.choose(level, unix_millis);
    }
}

impl Merge for Profile {
    fn merge(&mut self, other: &Self) {
        self.is_taught.merge(&other.is_taught);
        self.ascension.merge(&other.ascension);
        self.hero.merge(&other.hero);
        self.is_veteran.merge(&other.is_veteran);
        self.acts_won.merge(&other.acts_won);
        Merge::merge(&mut self.wins, &other.wins);
        Merge::merge(&mut self.seen, &other.seen);
    }
}

impl career::Profile for Profile {
    fn from_format_1(texts: &BTreeMap<String, String>) -> Self {
        let level = texts.get("ascension").and_then(|level| level.parse().ok());
        let ascension = level.map(Latest::undated).unwrap_or_default();
        Self {
            is_taught: texts.contains_key("taught"),
            ascension,
            is_veteran: true,
            ..Self::default()
        }
    }

    fn recall(&mut self, record: &Record) {
        // Only the accounts of format 1 give the hero a class.
        if !record.detail.contains("\"class\"") {
            return;
        }
        self.is_veteran = true;
        let Ok(mut account) = record.detail.parse::<serde_json::Value>() else { return };
        catalog().renamed.migrate_chronicle(&mut account);
        let named = |field: &str| Role::named(account["hero"][field].as_str()?);
        if let Some(role) = named("job").or(named("id"))
            && account["mode"] == "Full"
            && record.outcome == Some(Outcome::Won)
        {
            self.acts_won.extend(1..=ACT_IDS.len() as u8);
            self.note_win(role, account["ascension"].as_u64().unwrap_or(0) as u8);
        }
    }
}

/// The title's Tutorial. A new player's first run teaches too, but is a real run.
pub fn tutorial() -> Setup {
    Setup { practice: true, ..Setup::seeded(1) }
        .with("mode", Mode::Quick.id())
        .with("tutorial", "on")
}

impl Career for Deck {
    type Profile = Profile;

    fn mode(run: &Run<Self>) -> &'static str {
        let rules = &run.game().rules;
        match run.setup() {
            setup if *setup == tutorial() => TUTORIAL,
            _ if rules.custom_deck || rules.dummy.is_some() => "custom",
            _ => rules.mode.id(),
        }
    }

    fn earn(profile: &mut Profile, run: &Run<Self>, _unix_millis: u64) {
        let game = run.game();
        let has_won_a_fight =
            game.floor > 1 || !matches!(game.screen, Screen::Fight | Screen::Lost);
        profile.is_taught |= game.rules.tutorial && has_won_a_fight;
        profile.is_veteran |= run.rules_version() <= LAST_OPEN_RULES;
        if game.board().is_none() || run.setup().is_modded() {
            return;
        }
        sights(game).for_each(|item| profile.note_seen(item));
        profile.acts_won.extend(1..=game.ledger.bosses_beaten);
        if game.screen == Screen::Won && game.rules.mode == Mode::Full {
            profile.note_win(game.hero.role(), game.rules.ascension);
        }
    }
}

/// The cards, relics and potions that the run has or is showing, and the cards that it was offered.
fn sights(game: &Deck) -> impl Iterator<Item = Item> {
    let hero = &game.hero;
    let mut items = match game.screen {
        Screen::Shop(shop) => shop.wares.iter().map(|ware| ware.item).collect(),
        Screen::Treasure(treasure) => treasure.relics.iter().copied().map(Item::Relic).collect(),
        Screen::Spoils(spoils) => vec![Item::Relic(spoils.relic)],
        _ => Vec::new(),
    };
    items.extend(hero.relics.iter().copied().map(Item::Relic));
    items.extend(hero.potions.iter().chain(game.spare_potions.iter()).copied().map(Item::Potion));
    let in_fight = game.fight().into_iter().flat_map(|fight| fight.piles.cards().iter().copied());
    let offered = game.ledger.offered.iter().map(|card| card.plain());
    items
        .into_iter()
        .chain(hero.deck.iter().copied().chain(offered).chain(in_fight).map(Item::Card))
}
