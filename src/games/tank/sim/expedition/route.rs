//! The ways on from one battle, and the stage that each leads to.

use nanoserde::{DeJson, SerBin, SerJson};

use crate::engine::Rng;
use crate::games::tank::sim::content::arena;
use crate::games::tank::sim::{
    Biome, EnemyDef, EnemyId, HZ, Level, Objective, Roster, Stage, Supply, Wave, generate,
};

pub const BATTLES: u32 = 12;
/// The last of them is the boss's.
pub const BATTLES_A_BIOME: u32 = 4;
pub const NIGHT_TICKS: u32 = 60 * HZ;
/// That of an objective whose enemies keep coming.
pub const LONGEST_WAVE: u32 = 60;
const ROUTES_ON_OFFER: usize = 2;
/// One tank in this many is of the route's own threat.
const THREAT_EVERY: u32 = 4;
const OBJECTIVES: [Objective; 4] =
    [Objective::HoldTheEagle, Objective::DestroyGates, Objective::Escort, Objective::Night];

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Route {
    pub objective: Objective,
    /// The kind with an ability that it mostly sends.
    pub threat: Option<EnemyId>,
    /// It has one more enemy on the field, and pays better.
    pub is_fierce: bool,
    /// Given once it is won.
    pub prize: Option<Supply>,
    /// Of its map and its wave.
    pub seed: u32,
}

fn met_by(roster: &Roster, stage: u32) -> impl Iterator<Item = (&EnemyDef, u32)> + Clone {
    let musters = roster.iter().filter_map(|def| Some((def, def.expedition?)));
    musters
        .filter(move |(_, muster)| muster.from <= stage)
        .map(|(def, muster)| (def, muster.weight))
}

impl Route {
    /// The first battle, and a boss's, have one route.
    pub fn on_offer(seed: u64, stage: u32, roster: &Roster) -> Vec<Self> {
        let mut rng = Rng::stream(seed, "tank routes", stage.into());
        let only =
            |objective, prize| Self { objective, threat: None, is_fierce: false, prize, seed: 0 };
        if stage == 1 {
            return vec![Self {
                seed: rng.next_u32(),
                ..only(Objective::HoldTheEagle, Some(Supply::Star))
            }];
        }
        if stage.is_multiple_of(BATTLES_A_BIOME) {
            return vec![only(Objective::Boss, (stage < BATTLES).then_some(Supply::Life))];
        }
        let mut objectives = OBJECTIVES;
        rng.shuffle(&mut objectives);
        let able = met_by(roster, stage).filter(|(def, _)| def.ability.is_some());
        let mut threats: Vec<_> = able.map(|(def, _)| def.id).collect();
        rng.shuffle(&mut threats);
        let fierce = rng.below(ROUTES_ON_OFFER as u32 + 1) as usize;
        let route = |place: usize| {
            let is_fierce = place == fierce;
            let lesser = if rng.chance(1, 2) { Supply::Star } else { Supply::Repair };
            Self {
                objective: objectives[place],
                threat: threats.get(place).or(threats.first()).copied(),
                is_fierce,
                prize: Some(if is_fierce { Supply::Life } else { lesser }),
                seed: rng.next_u32(),
            }
        };
        (0..ROUTES_ON_OFFER).map(route).collect()
    }

    pub fn biome(stage: u32) -> Biome {
        Biome::Grass.at_stage(stage.div_ceil(BATTLES_A_BIOME))
    }

    /// Whether its prize is one for the team, and not one for each player.
    pub(super) fn is_shared(&self) -> bool {
        self.prize == Some(Supply::Life)
    }

    pub fn is_sound(&self, roster: &Roster) -> bool {
        self.objective != Objective::Training
            && self.threat.is_none_or(|kind| roster.find(kind).is_some())
    }

    pub fn stage(&self, number: u32, roster: &Roster) -> Stage {
        let biome = Self::biome(number);
        let level = match self.objective {
            Objective::Boss => arena(biome),
            _ => Level {
                wave: self.wave(number, roster),
                ..generate(self.seed.into(), 1, biome, roster)
            },
        };
        Stage { level, biome, objective: self.objective }
    }

    fn wave(&self, stage: u32, roster: &Roster) -> Wave {
        let length = match self.objective {
            Objective::HoldTheEagle => 12 + stage + 2 * u32::from(self.is_fierce),
            _ => LONGEST_WAVE,
        };
        let mut rng = Rng::stream(self.seed.into(), "tank expedition wave", 0);
        // Each kind is met first as the threat of a route, where it has been announced.
        let is_usual = |def: &EnemyDef| def.ability.is_none() || stage > 2 * BATTLES_A_BIOME;
        let usual = met_by(roster, stage).filter(|(def, _)| is_usual(def));
        let kind = |place: u32| {
            let drawn = rng.weighted(usual.clone().map(|(_, weight)| weight));
            let drawn = drawn.and_then(|index| usual.clone().nth(index)).map(|(def, _)| def);
            let drawn = drawn.or(roster.iter().next()).map(|def| def.id);
            self.threat.filter(|_| place % THREAT_EVERY == 1).or(drawn)
        };
        Wave::of((0..length).filter_map(kind))
    }
}
