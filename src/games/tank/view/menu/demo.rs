//! The battlefields behind the menus: a fight that the computer plays, and a still view of a stage.

use crate::engine::{Bot, Clock, Game, Setup};
use crate::games::tank::bot::Crew;
use crate::games::tank::sim::{Battle, Biome, Command, Event, HZ, Level, Status};
use crate::games::tank::view::world::{Battlefield, CameraMode, Framing, ModelSet};
use crate::ui::{Rect, Ui};

/// One from each biome.
const STAGES_SHOWN: [u32; 3] = [9, 11, 18];
/// The fight is joined once it has warmed up.
const HEAD_START_TICKS: u32 = 14 * HZ;

#[derive(Default)]
pub struct Demo {
    fight: Option<(Battle, Crew)>,
    fights_shown: usize,
    clock: Clock,
    field: Battlefield,
}

impl Demo {
    pub fn draw(&mut self, ui: &mut Ui, rect: Rect, clear: Rect, models: ModelSet) {
        if self.fight.as_ref().is_none_or(|(battle, _)| battle.status != Status::Playing) {
            self.start_next();
        }
        let Some((battle, crew)) = &mut self.fight else { return };
        let seconds = if ui.prefs.reduced_motion { 0.0 } else { ui.dt };
        let events = fight_on(battle, crew, self.clock.advance((seconds * 1e6) as u64, HZ));
        self.field.notice(battle, &events);
        self.field.camera.mode = CameraMode::Showcase;
        let blend = self.clock.blend_permille() as f32 / 1_000.0;
        self.field.draw(ui, rect, battle, Framing { blend, models, clear });
        ui.ambient();
    }

    fn start_next(&mut self) {
        let seed = self.fights_shown as u64;
        let stage = STAGES_SHOWN[self.fights_shown % 3];
        let setup = Setup::seeded(seed).with("stage", stage).with("players", 2);
        self.fight = Battle::start(&setup).ok().map(|mut battle| {
            let mut crew = Crew::new(seed);
            fight_on(&mut battle, &mut crew, HEAD_START_TICKS);
            (battle, crew)
        });
        self.fights_shown += 1;
        self.field.reset();
    }
}

fn fight_on(battle: &mut Battle, crew: &mut Crew, mut ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    while ticks > 0 && battle.status == Status::Playing {
        let command = crew.choose(battle);
        ticks -= u32::from(battle.step(&command, &mut events).is_err() || command == Command::Tick);
    }
    events
}

/// A whole stage from the tactical camera, before anything has happened on it.
#[derive(Default)]
pub struct StageStill {
    battle: Option<Battle>,
    field: Battlefield,
}

impl StageStill {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        clear: Rect,
        stage: (&Level, Biome),
        models: ModelSet,
    ) {
        let (level, biome) = stage;
        let is_shown = |battle: &Battle| battle.terrain == level.terrain && battle.biome == biome;
        if !self.battle.as_ref().is_some_and(is_shown) {
            self.battle = Battle::start(&Setup::default()).ok().map(|mut battle| {
                battle.terrain = level.terrain.clone();
                battle.biome = biome;
                battle.players[0].shield_ticks = 0;
                battle
            });
            self.field.reset();
        }
        self.field.camera.mode = CameraMode::Tactical;
        if let Some(battle) = &self.battle {
            self.field.draw(ui, rect, battle, Framing { blend: 1.0, models, clear });
        }
        ui.ambient();
    }
}
