//! The battlefield, checked on composed frames with no graphics card.

mod budget;
mod camera;
mod drawing;
mod expedition;
mod models;
mod sights;

use super::gpu::{Batch, Frame, Instance, Material};
use super::{Battlefield, Framing, ModelSet, Slot};
use crate::engine::{Game, Setup};
use crate::games::tank::sim::{Battle, Enemy, Point};
use crate::ui::{Rect, Ui};

const WIDE: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
const UPRIGHT: Rect = Rect::new(0.0, 0.0, 360.0, 640.0);

struct Studio {
    battle: Battle,
    field: Battlefield,
    ui: Ui,
    rect: Rect,
    models: ModelSet,
}

impl Studio {
    fn new(stage: u32, players: u32) -> Self {
        let battle =
            Battle::start(&Setup::seeded(1).with("stage", stage).with("players", players)).unwrap();
        let mut ui = Ui::default();
        ui.dt = 1.0 / 60.0;
        Self { battle, field: Battlefield::default(), ui, rect: WIDE, models: ModelSet::Detailed }
    }

    /// What a heads-up display and thumbs might leave free.
    fn clear(&self) -> Rect {
        Rect::new(0.0, self.rect.h * 0.15, self.rect.w, self.rect.h * 0.6)
    }

    fn frame(&mut self) -> Frame {
        let framing = Framing { blend: 1.0, models: self.models, clear: self.clear() };
        self.field.compose(&self.ui, self.rect, &self.battle, framing)
    }

    /// A frame with the camera where it would come to rest.
    fn settled(&mut self) -> Frame {
        self.field.camera.cut();
        self.frame()
    }

    fn turn_to(&mut self, yaw: f32) {
        self.field.camera.recentre();
        self.field.camera.orbit(glam::Vec2::X * yaw / super::camera::RADIANS_PER_DP);
    }

    fn add_enemy(&mut self, kind: &str, at: Point) {
        let def = &self.battle.roster()[kind.parse().unwrap()];
        let enemy = Enemy::appearing(self.battle.enemies.len() as u32, def, at, 0);
        self.battle.enemies.push(Enemy { appearing_ticks: 0, ..enemy });
    }

    fn copies_of(&mut self, slot: Slot) -> usize {
        let model = super::models::get(self.models, slot);
        let is_it = |batch: &&Batch| std::rc::Rc::ptr_eq(&batch.mesh, &model.parts[0]);
        self.frame().batches.iter().filter(is_it).map(|batch| batch.instances.len()).sum()
    }
}

fn instances(frame: &Frame, material: Material) -> Vec<Instance> {
    let batches = frame.batches.iter().filter(|batch| batch.material == material);
    batches.flat_map(|batch| batch.instances.iter().copied()).collect()
}
