//! What the player has chosen and reached, kept between visits.

use super::scene::{CameraMode, ModelSet};
use crate::engine::Setup;
use crate::games::tank::sim::{Battle, Biome, STAGES};
use crate::games::{Host, Request};

/// One of a few values, stored by name. The first is the default.
pub struct Choice<T: 'static> {
    pub key: &'static str,
    values: &'static [(&'static str, T)],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Team {
    Solo,
    Partner,
    Pair,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    /// A floating stick, and a gun that fires by itself.
    OneHand,
    TwoThumbs,
}

pub const MODELS: Choice<ModelSet> = Choice {
    key: "models",
    values: &[("detailed", ModelSet::Detailed), ("primitive", ModelSet::Primitive)],
};
pub const CAMERA: Choice<CameraMode> = Choice {
    key: "camera",
    values: &[("follow", CameraMode::Follow), ("tactical", CameraMode::Tactical)],
};
pub const TEAM: Choice<Team> = Choice {
    key: "team",
    values: &[("solo", Team::Solo), ("partner", Team::Partner), ("pair", Team::Pair)],
};
pub const BIOME: Choice<Biome> = Choice {
    key: "biome",
    values: &[("grass", Biome::Grass), ("snow", Biome::Snow), ("industrial", Biome::Industrial)],
};
pub const UPRIGHT_GRIP: Choice<Grip> = Choice {
    key: "upright-grip",
    values: &[("one_hand", Grip::OneHand), ("two_thumbs", Grip::TwoThumbs)],
};
pub const SIDEWAYS_GRIP: Choice<Grip> = Choice {
    key: "sideways-grip",
    values: &[("two_thumbs", Grip::TwoThumbs), ("one_hand", Grip::OneHand)],
};

impl<T: Copy> Choice<T> {
    pub fn get(&self, host: &Host) -> T {
        self.values[self.index(host)].1
    }

    pub fn index(&self, host: &Host) -> usize {
        let kept = host.kept(self.key);
        self.values.iter().position(|&(name, _)| Some(name) == kept).unwrap_or(0)
    }

    pub fn set(&self, host: &mut Host, index: usize) {
        keep(host, self.key, self.values[index].0);
    }

    pub fn cycle(&self, host: &mut Host) {
        self.set(host, (self.index(host) + 1) % self.values.len());
    }

    /// The locale key of the chosen value's name.
    pub fn label_key(&self, host: &Host) -> String {
        self.label_keys().nth(self.index(host)).unwrap_or_default()
    }

    /// The locale key of each value's name.
    pub fn label_keys(&self) -> impl Iterator<Item = String> {
        self.values.iter().map(|(name, _)| format!("tank.{name}"))
    }
}

impl Team {
    pub fn seat(self, setup: Setup) -> Setup {
        match self {
            Self::Solo => setup,
            Self::Partner => setup.with("partner", "on"),
            Self::Pair => setup.with("players", 2),
        }
    }
}

pub fn keep(host: &mut Host, key: &str, value: impl ToString) {
    host.ask(Request::Keep { key: key.into(), value: Some(value.to_string()) });
}

/// The classic stage that Play opens.
pub fn next_stage(host: &Host) -> u32 {
    host.kept("stage").and_then(|text| text.parse().ok()).unwrap_or(1).clamp(1, STAGES)
}

/// Bit N is set if stage N has been cleared. A pack's stages have marks of their own.
pub fn cleared_stages(host: &Host, of_pack: bool) -> u64 {
    host.kept(cleared_key(of_pack)).and_then(|text| text.parse().ok()).unwrap_or(0)
}

pub fn note_cleared(host: &mut Host, battle: &Battle) {
    let campaign = &battle.campaign;
    if campaign.endless.is_none() && !campaign.custom {
        let of_pack = campaign.replacement(battle.stage).is_some();
        keep(
            host,
            cleared_key(of_pack),
            cleared_stages(host, of_pack) | 1 << battle.stage.min(STAGES),
        );
        keep(host, "stage", battle.stage % STAGES + 1);
    }
}

fn cleared_key(of_pack: bool) -> &'static str {
    if of_pack { "cleared-pack" } else { "cleared" }
}
