//! The way through a run: setting out, entering rooms, and moving on to the next floor or act.

use super::head_start::HeadStart;
use super::screen::Treasure;
use super::{
    ACT_IDS, COLUMNS, Change, Deck, EncounterId, Event, Hardship, Log, Map, Mode, Moment,
    QUICK_FIGHTS, Refusal, RelicId, RelicTier, Room, Screen, Story, StoryId, Tier,
};
use crate::games::deck::installed::catalog;

/// Fights at the start of an act that come from its easy pool.
const EASY_FIGHTS: usize = 2;
const TREASURE_GOLD: i32 = 20;

impl Deck {
    pub(super) fn set_out(&mut self, omens: &[RelicId], head_start: &HeadStart) {
        let log = &mut Log::silent();
        if self.rules.mode == Mode::Quick {
            self.take_head_start(head_start, log);
            return self.move_on(log);
        }
        self.hero.relics = self.hero.id.def().relic.iter().chain(omens).copied().collect();
        self.mark(Moment::Pickup, log);
        self.take_head_start(head_start, log);
        if self.rules.hardship(Hardship::Haunted).is_some() {
            self.hero.deck.push(catalog().known.dread.plain());
        }
        // The lesson starts near the middle, from where most of the map can be reached.
        let middle = self.map.choices().min_by_key(|column| column.abs_diff(COLUMNS as u8 / 2));
        if let Some(column) = middle.filter(|_| self.rules.tutorial) {
            self.map.path.push(column);
            self.begin_staged_fight(log);
        }
    }

    fn begin_staged_fight(&mut self, log: &mut Log) {
        let encounter = catalog().known.quick_fights[usize::from(self.floor)];
        self.floor += 1;
        log.add(Event::Entered(Room::Fight));
        self.begin_fight(encounter, log);
    }

    pub(super) fn is_last_floor(&self) -> bool {
        match self.rules.mode {
            Mode::Quick => usize::from(self.floor) == QUICK_FIGHTS.len(),
            Mode::Full => self.map.is_at_boss() && usize::from(self.act) == ACT_IDS.len(),
        }
    }

    /// Leaves the room for whatever comes next.
    pub(super) fn move_on(&mut self, log: &mut Log) {
        if self.is_last_floor() {
            self.screen = Screen::Won;
            return;
        }
        self.fight = None;
        self.screen = Screen::Map;
        if self.rules.mode == Mode::Quick {
            self.begin_staged_fight(log);
        } else if self.map.is_at_boss() {
            self.act += 1;
            self.map = Map::generate(&self.rules, self.act);
            log.add(Event::ActStarted(self.act));
            let percent = self.rules.hardship(Hardship::LastingWounds).unwrap_or(100);
            self.receive(Change::Hp((self.hero.max_hp - self.hero.hp) * percent / 100), log);
            self.mark(Moment::Act, log);
        }
    }

    pub(super) fn go(&mut self, column: u8, log: &mut Log) -> Result<(), Refusal> {
        let room = self.map.next_room(column).ok_or(Refusal::NoPath)?;
        self.spare_potions.clear();
        self.map.path.push(column);
        self.floor = self.floor.saturating_add(1);
        log.add(Event::Entered(room));
        match room {
            Room::Fight => self.begin_fight(self.next_encounter(self.next_fight_tier()), log),
            Room::Elite => self.begin_fight(self.next_encounter(Tier::Elite), log),
            Room::Boss => self.begin_fight(self.map.boss, log),
            Room::Story => self.screen = Screen::Story(self.next_story()),
            Room::Shop => self.screen = Screen::Shop(self.stock_shop()),
            Room::Rest => self.screen = Screen::Rest,
            Room::Treasure => self.screen = Screen::Treasure(self.open_treasure(log)),
        }
        if matches!(room, Room::Story | Room::Shop | Room::Rest | Room::Treasure) {
            self.mark(Moment::QuietRoom, log);
        }
        match room {
            Room::Story => self.mark(Moment::Event, log),
            Room::Shop => self.mark(Moment::Shop, log),
            _ => {}
        }
        Ok(())
    }

    fn fights_so_far(&self, tier: Tier) -> usize {
        let here = |id: &&EncounterId| id.def().act == self.act && id.def().tier == tier;
        self.ledger.encounters.iter().filter(here).count()
    }

    fn next_fight_tier(&self) -> Tier {
        if self.fights_so_far(Tier::Easy) < EASY_FIGHTS { Tier::Easy } else { Tier::Hard }
    }

    /// Each pool is dealt in a shuffled order, so that none repeats before all have been met.
    pub(super) fn next_encounter(&self, tier: Tier) -> EncounterId {
        let mut pool = EncounterId::of(self.act, tier).to_vec();
        self.rules.stream(tier.id(), self.act).shuffle(&mut pool);
        pool[self.fights_so_far(tier) % pool.len()]
    }

    pub(super) fn can_meet(&self, story: StoryId) -> bool {
        let def = story.def();
        let knows = |role| def.roles.contains(&role);
        (def.acts.is_empty() || def.acts.contains(&self.act))
            && (def.roles.is_empty() || self.hero.role().lineage().any(knows))
    }

    /// One not yet told in which something can be done, while there is any.
    fn next_story(&mut self) -> Story {
        let mut stories: Vec<_> = StoryId::all().collect();
        self.rules.stream("story", self.floor).shuffle(&mut stories);
        let usable = |id: &StoryId| {
            let is_open = |choice| self.can_afford(choice).is_ok();
            !id.def().is_opening && self.can_meet(*id) && id.def().choices.iter().any(is_open)
        };
        let fresh = |id: &&StoryId| !self.ledger.stories.contains(id);
        let mut open = stories.iter().filter(|id| usable(id));
        let id = *open.clone().find(fresh).or(open.next()).unwrap_or(&stories[0]);
        self.ledger.stories.push(id);
        Story { id, ending: None }
    }

    fn open_treasure(&mut self, log: &mut Log) -> Treasure {
        self.receive(Change::Gold(TREASURE_GOLD), log);
        let relics =
            self.unowned_relics(RelicTier::Found, &mut self.rules.stream("treasure", self.floor));
        Treasure { gold: TREASURE_GOLD, relics: relics.iter().copied().collect() }
    }
}
