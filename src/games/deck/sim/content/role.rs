//! Heroes, the tree of jobs that grows from each, and their pools of cards.

use enum_map::EnumMap;
use serde_json::Value;

use super::effect::MAX_AMOUNT;
use super::fields::{Fields, Read, require, whole_number, within};
use super::table::Table;
use super::{ACT_IDS, CardId, Catalog, Entry, Id, Passive, Rarity, RelicId, Sort};
use crate::engine::text::did_you_mean;

pub const MAX_DECK: usize = 100;
const LAST_ORDER: i32 = 9_999;
const DEFAULT_COLOR: u32 = 0x8552c4;

pub type HeroId = Id<HeroDef>;
pub type JobId = Id<JobDef>;
pub type PoolId = Id<Pool>;

/// A place in a hero's tree: the hero with no job, or a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Hero(HeroId),
    Job(JobId),
}

impl Read for Role {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        let role = value.as_str().and_then(|id| catalog.role(id));
        role.ok_or_else(|| {
            let labels = catalog.heroes.labels.iter().chain(&catalog.jobs.labels);
            let mut ids = labels.map(|label| label.id.as_str());
            let hint = did_you_mean(value.as_str().unwrap_or_default(), &mut ids);
            format!("{value} is in neither heroes.json nor jobs.json{hint}")
        })
    }
}

/// What heroes and jobs have alike.
#[derive(Debug)]
pub struct Path {
    pub pool: PoolId,
    pub passive: Passive,
    /// As `0xRRGGBB`.
    pub color: u32,
    /// Screens list them by this, and then by id.
    pub order: i32,
    /// The jobs whose parent it is: a hero's jobs, or a job's masteries.
    pub branches: Vec<JobId>,
    /// The cards on offer in the order of their ids, each as often as its weight.
    pub tickets: EnumMap<Rarity, Vec<CardId>>,
}

impl Path {
    fn take(fields: &mut Fields) -> Result<Self, String> {
        let mut passive_fields = fields.object("passive")?;
        let passive = Passive::take(&mut passive_fields)
            .and_then(|passive| passive_fields.finish().map(|()| passive));
        Ok(Self {
            pool: fields.need("pool")?,
            passive: passive.map_err(|why| within("passive", &why))?,
            color: fields.color("color")?.unwrap_or(DEFAULT_COLOR),
            order: fields.number("order", 0..=LAST_ORDER)?.unwrap_or(LAST_ORDER),
            branches: Vec::new(),
            tickets: EnumMap::default(),
        })
    }
}

#[derive(Debug)]
pub struct HeroDef {
    pub hp: i32,
    pub gold: i32,
    pub deck: Vec<CardId>,
    pub relic: Option<RelicId>,
    /// The bosses that a player must beat in one run before the title offers this hero.
    pub opens_after: u8,
    /// The draws of the fight that teaches, as places in `deck`. Empty if they are shuffled as ever.
    pub tutorial_draws: Vec<u8>,
    pub path: Path,
}

impl Entry for HeroDef {
    const SORT: Sort = Sort::Heroes;

    fn table(catalog: &Catalog) -> &Table<Self> {
        &catalog.heroes
    }

    fn read(fields: &mut Fields) -> Result<Self, String> {
        let deck: Vec<CardId> = fields.need("deck")?;
        if !(1..MAX_DECK).contains(&deck.len()) {
            return Err(format!("`deck` must hold from 1 to {} cards", MAX_DECK - 1));
        }
        Ok(Self {
            hp: fields.need_number("hp", 1..=MAX_AMOUNT)?,
            gold: fields.number("gold", 0..=MAX_AMOUNT)?.unwrap_or(0),
            relic: fields.take("relic")?,
            opens_after: fields.number("opensAfter", 0..=ACT_IDS.len() as i32)?.unwrap_or(0) as u8,
            tutorial_draws: take_draws(fields, deck.len())?,
            path: Path::take(fields)?,
            deck,
        })
    }
}

fn take_draws(fields: &mut Fields, cards: usize) -> Result<Vec<u8>, String> {
    const NAME: &str = "tutorialDraws";
    let place = |value: Value| Ok(whole_number(NAME, &value, 0..=cards as i32 - 1)? as u8);
    let draws: Vec<u8> =
        fields.list(NAME)?.into_iter().map(place).collect::<Result<_, String>>()?;
    let is_whole = draws.len() == cards && (0..cards as u8).all(|place| draws.contains(&place));
    require(draws.is_empty() || is_whole, "`tutorialDraws` must name each place of the deck once")?;
    Ok(draws)
}

#[derive(Debug)]
pub struct JobDef {
    /// A hero, or for a mastery one of a hero's jobs.
    pub parent: Role,
    /// The card that taking it puts in the deck.
    pub signature: CardId,
    pub path: Path,
}

impl Entry for JobDef {
    const SORT: Sort = Sort::Jobs;

    fn table(catalog: &Catalog) -> &Table<Self> {
        &catalog.jobs
    }

    fn read(fields: &mut Fields) -> Result<Self, String> {
        Ok(Self {
            parent: fields.need("parent")?,
            signature: fields.need("signature")?,
            path: Path::take(fields)?,
        })
    }
}

/// The cards of one `class`. A pool has no file: it exists because a hero or job names it.
#[derive(Debug)]
pub struct Pool {
    /// Whose name and colour its cards show.
    pub owner: Role,
}

impl Read for PoolId {
    fn read(value: Value, catalog: &Catalog) -> Result<Self, String> {
        let pool = value.as_str().and_then(|id| catalog.pools.find(id));
        pool.ok_or_else(|| {
            let names = Vec::from_iter(catalog.pools.labels.iter().map(|label| label.id.as_str()));
            let hint = Some(catalog.pools.hint(&value)).filter(|hint| !hint.is_empty());
            let hint = hint.unwrap_or_else(|| format!("; there are {}", names.join(", ")));
            format!("{value} is no hero's or job's pool{hint}")
        })
    }
}
