//! The profile's choices as controls show them: a few values, each with a name.

use crate::games::tank::profile::{Choices, UprightCamera};
pub use crate::games::tank::profile::{Grip, Team};
use crate::games::tank::sim::Biome;
use crate::games::tank::view::Host;
use crate::games::tank::view::world::{CameraMode, ModelSet};

pub struct Choice<T: 'static> {
    pub key: &'static str,
    /// The first is the default.
    values: &'static [(&'static str, T)],
    read: fn(&Choices) -> Option<T>,
    write: fn(&mut Choices, T, u64),
}

pub const MODELS: Choice<ModelSet> = Choice {
    key: "models",
    values: &[("detailed", ModelSet::Detailed), ("primitive", ModelSet::Primitive)],
    read: |choices| choices.primitive_models.get().then_some(ModelSet::Primitive),
    write: |choices, models, at| choices.primitive_models.choose(models == ModelSet::Primitive, at),
};
pub const CAMERA: Choice<CameraMode> = Choice {
    key: "camera",
    values: &[("follow", CameraMode::Follow), ("tactical", CameraMode::Tactical)],
    read: |choices| choices.tactical_camera.get().then_some(CameraMode::Tactical),
    write: |choices, mode, at| choices.tactical_camera.choose(mode == CameraMode::Tactical, at),
};
pub const UPRIGHT_CAMERA: Choice<UprightCamera> = Choice {
    key: "upright-camera",
    values: &[
        ("view.wide", UprightCamera::Wide),
        ("view.follow", UprightCamera::Follow),
        ("view.tactical", UprightCamera::Tactical),
    ],
    read: |choices| {
        let sideways = choices.tactical_camera.get().then_some(UprightCamera::Tactical);
        choices.upright_camera.get().or(sideways)
    },
    write: |choices, camera, at| choices.upright_camera.choose(Some(camera), at),
};
pub const TEAM: Choice<Team> = Choice {
    key: "team",
    values: &[("solo", Team::Solo), ("partner", Team::Partner), ("pair", Team::Pair)],
    read: |choices| *choices.team.get(),
    write: |choices, team, at| choices.team.choose(Some(team), at),
};
pub const BIOME: Choice<Biome> = Choice {
    key: "biome",
    values: &[("grass", Biome::Grass), ("snow", Biome::Snow), ("industrial", Biome::Industrial)],
    read: |choices| *choices.biome.get(),
    write: |choices, biome, at| choices.biome.choose(Some(biome), at),
};
pub const UPRIGHT_GRIP: Choice<Grip> = Choice {
    key: "upright-grip",
    values: &[("one_hand", Grip::OneHand), ("two_thumbs", Grip::TwoThumbs)],
    read: |choices| *choices.upright_grip.get(),
    write: |choices, grip, at| choices.upright_grip.choose(Some(grip), at),
};
pub const SIDEWAYS_GRIP: Choice<Grip> = Choice {
    key: "sideways-grip",
    values: &[("two_thumbs", Grip::TwoThumbs), ("one_hand", Grip::OneHand)],
    read: |choices| *choices.sideways_grip.get(),
    write: |choices, grip, at| choices.sideways_grip.choose(Some(grip), at),
};

impl<T: Copy + PartialEq> Choice<T> {
    pub fn get(&self, host: &Host) -> T {
        self.values[self.index(host)].1
    }

    pub fn index(&self, host: &Host) -> usize {
        let chosen = (self.read)(&host.profile.choices);
        self.values.iter().position(|&(_, value)| Some(value) == chosen).unwrap_or(0)
    }

    pub fn set(&self, host: &mut Host, index: usize) {
        let now = host.unix_millis();
        (self.write)(&mut host.profile.choices, self.values[index].1, now);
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
