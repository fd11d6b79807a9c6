//! The battle's cues: their names, their places in the mix, and their sounds, ours or a pack's.

use std::cell::RefCell;
use std::rc::Rc;

use enum_map::{Enum, EnumMap};
use strum::{IntoStaticStr, VariantArray};

use super::{effects, expedition};
use crate::audio::{Cue, Mix, Songbook};
use crate::games::tank::view::pack::{self, Replacement, Role};
use crate::platform::pack::{ByRevision, Pack};

static TUNES: Songbook =
    Songbook::new("tank.txt", include_str!("../../../../../assets/tunes/tank.txt"));

/// Each [`Sound`] is a variant of this.
pub(super) const BATTLE: Cue =
    Cue::effect("tank battle", |variant| Sound::from_usize(variant.into()).mix());

/// Each is named as its file in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sound {
    #[strum(serialize = "levelstarting")]
    Opening,
    #[strum(serialize = "gameover")]
    GameOver,
    #[strum(serialize = "pause")]
    Pause,
    #[strum(serialize = "fexplosion")]
    PlayerExplosion,
    #[strum(serialize = "life")]
    Life,
    #[strum(serialize = "bonus")]
    SupplyTaken,
    #[strum(serialize = "tbonushit")]
    SupplyAppeared,
    #[strum(serialize = "eexplosion")]
    EnemyExplosion,
    #[strum(serialize = "shoot")]
    Shot,
    #[strum(serialize = "shieldhit")]
    ArmourHit,
    #[strum(serialize = "steelhit")]
    SteelHit,
    #[strum(serialize = "brickhit")]
    BrickHit,
    #[strum(serialize = "ice")]
    Skid,
    #[strum(serialize = "moving")]
    Moving,
    #[strum(serialize = "nmoving")]
    Idle,
    BossExplosion,
    Rage,
    VolleySignal,
    ChargeSignal,
    BarrageSignal,
    JetsSignal,
    SummonSignal,
    WardHit,
    Fuse,
    Upgrade,
    Lesson,
    Charge,
    Jet,
    Lob,
    Vent,
    Bomb,
    WeakHit,
    Ram,
    Arc,
    Chill,
    Mend,
    Repair,
    Deflect,
    Mine,
}

pub(super) struct Recipe {
    /// When too many fall in one frame, those of the highest ranks are dropped.
    pub rank: u8,
    /// The RMS level that it is brought to.
    pub loudness: f32,
    /// It is not played again sooner than this.
    pub gap_seconds: f32,
    source: Source,
}

enum Source {
    /// The tune of the same name.
    Tune,
    Noise(fn() -> Mix),
}

enum Recorded {
    Samples(Rc<[f32]>),
    /// The pack has no usable file.
    Absent,
}

thread_local! {
    /// `None` until the pack's file has been looked for.
    static RECORDED: RefCell<ByRevision<EnumMap<Sound, Option<Recorded>>>> = RefCell::default();
}

/// The cues' names in a pack.
pub fn names() -> impl Iterator<Item = &'static str> {
    Sound::VARIANTS.iter().map(|sound| sound.name())
}

/// Decodes each of the pack's files that has arrived, and sends for the rest. Gives whether all are in.
pub fn prepare_all() -> bool {
    Sound::VARIANTS.iter().filter(|sound| !sound.prepare()).count() == 0
}

impl Sound {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn variant(self) -> u8 {
        self.into_usize() as u8
    }

    pub(super) fn recipe(self) -> Recipe {
        use Source::{Noise, Tune};
        let recipe =
            |rank, loudness, gap_seconds, source| Recipe { rank, loudness, gap_seconds, source };
        match self {
            Self::Opening => recipe(1, 0.13, 0.0, Tune),
            Self::GameOver => recipe(2, 0.12, 0.0, Tune),
            Self::Pause => recipe(3, 0.09, 0.0, Tune),
            Self::PlayerExplosion => recipe(4, 0.17, 0.25, Noise(effects::player_explosion)),
            Self::Life => recipe(5, 0.11, 0.5, Tune),
            Self::SupplyTaken => recipe(6, 0.1, 0.15, Tune),
            Self::SupplyAppeared => recipe(7, 0.08, 0.2, Tune),
            Self::EnemyExplosion => recipe(8, 0.14, 0.09, Noise(effects::enemy_explosion)),
            Self::Shot => recipe(9, 0.08, 0.06, Noise(effects::shot)),
            Self::ArmourHit => recipe(10, 0.08, 0.07, Noise(effects::armour_hit)),
            Self::SteelHit => recipe(11, 0.055, 0.08, Noise(effects::steel_hit)),
            Self::BrickHit => recipe(12, 0.075, 0.07, Noise(effects::brick_hit)),
            Self::Skid => recipe(13, 0.05, 0.3, Noise(effects::skid)),
            Self::Moving => recipe(14, 0.036, 0.0, Noise(effects::moving)),
            Self::Idle => recipe(15, 0.02, 0.0, Noise(effects::idle)),
            Self::BossExplosion => recipe(3, 0.17, 1.0, Noise(expedition::boss_explosion)),
            Self::Rage => recipe(4, 0.14, 0.5, Noise(expedition::rage)),
            Self::VolleySignal => recipe(4, 0.1, 0.5, Noise(expedition::volley_signal)),
            Self::ChargeSignal => recipe(4, 0.12, 0.5, Noise(expedition::charge_signal)),
            Self::BarrageSignal => recipe(4, 0.1, 0.5, Noise(expedition::barrage_signal)),
            Self::JetsSignal => recipe(4, 0.09, 0.5, Noise(expedition::jets_signal)),
            Self::SummonSignal => recipe(4, 0.1, 0.5, Noise(expedition::summon_signal)),
            Self::WardHit => recipe(4, 0.12, 0.5, Noise(expedition::ward_hit)),
            Self::Fuse => recipe(5, 0.06, 0.5, Noise(expedition::fuse)),
            Self::Upgrade => recipe(5, 0.1, 0.2, Noise(expedition::upgrade)),
            Self::Lesson => recipe(5, 0.1, 0.2, Noise(expedition::lesson)),
            Self::Charge => recipe(7, 0.11, 0.5, Noise(expedition::charge)),
            Self::Jet => recipe(7, 0.12, 0.3, Noise(expedition::jet)),
            Self::Lob => recipe(7, 0.06, 0.5, Noise(expedition::lob)),
            Self::Vent => recipe(8, 0.05, 0.5, Noise(expedition::vent)),
            Self::Bomb => recipe(8, 0.12, 0.12, Noise(expedition::bomb)),
            Self::WeakHit => recipe(8, 0.09, 0.09, Noise(expedition::weak_hit)),
            Self::Ram => recipe(9, 0.1, 0.2, Noise(expedition::ram)),
            Self::Arc => recipe(9, 0.06, 0.15, Noise(expedition::arc)),
            Self::Chill => recipe(9, 0.05, 0.3, Noise(expedition::chill)),
            Self::Mend => recipe(10, 0.06, 0.5, Noise(expedition::mend)),
            Self::Repair => recipe(10, 0.06, 0.3, Noise(expedition::repair)),
            Self::Deflect => recipe(11, 0.05, 0.12, Noise(expedition::deflect)),
            Self::Mine => recipe(13, 0.035, 0.2, Noise(expedition::mine)),
        }
    }

    /// Decodes the pack's file for this cue, once. False while that is still on its way.
    fn prepare(self) -> bool {
        RECORDED.with_borrow_mut(|recorded| {
            let recorded = recorded.current();
            if recorded[self].is_none() {
                let read = |pack: &Pack, path: &str| Ok(pack::read_sound(pack, path)?.resampled());
                recorded[self] = match pack::replacement(&Role::Sound(self.name().into()), read) {
                    Replacement::Pending => None,
                    Replacement::Absent => Some(Recorded::Absent),
                    Replacement::Ready(samples) => Some(Recorded::Samples(samples.into())),
                };
            }
            recorded[self].is_some()
        })
    }

    /// `None` while the pack's file is still on its way.
    pub(super) fn mix(self) -> Option<Mix> {
        self.prepare();
        let recipe = self.recipe();
        let mix = RECORDED.with_borrow_mut(|recorded| {
            match (recorded.current()[self].as_ref()?, recipe.source) {
                (Recorded::Samples(samples), _) => Some(Mix::recorded(samples.clone())),
                (Recorded::Absent, Source::Tune) => Cue::tune(&TUNES, self.name()).mix(0),
                (Recorded::Absent, Source::Noise(describe)) => Some(describe()),
            }
        });
        // Packs are recorded at any level, so theirs are set just as ours are.
        Some(mix?.levelled(recipe.loudness))
    }
}
