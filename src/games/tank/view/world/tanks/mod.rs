//! How tanks move on the screen between the rules' ticks: turning, rocking, recoiling and hiding.

mod abilities;
mod dress;
pub(super) mod fittings;

use glam::{Affine3A, Quat, Vec3};

use super::Moment;
use super::effects::Effects;
use super::layers::Layers;
use super::lens::{heading, on_ground};
use super::mesh::at;
use super::models::{self, ModelSet, Slot};
use super::noise::{approach, mix, shortest_turn};
use crate::games::tank::sim::{Battle, Direction, EnemyId, HULL_HALF, Hull, Owner, Tile};
use dress::{draw_enemy, draw_player};

const TREAD_LENGTH: f32 = 0.34;

/// What is remembered of one tank between frames.
struct Figure {
    owner: Owner,
    /// `None` for a player.
    kind: Option<EnemyId>,
    at: Vec3,
    yaw: f32,
    /// Follows 1 while it drives and 0 while it stands; the gap rocks the hull.
    pace: f32,
    pitch: f32,
    /// These fade from 1.
    recoil: f32,
    hurt: f32,
    /// 1 when bushes hide it.
    hidden: f32,
    /// How high hover treads hold it.
    lift: f32,
    last_print: Vec3,
}

/// The size of a hull of this half-width, against a player's.
pub fn hull_scale(half: i32) -> f32 {
    half as f32 / HULL_HALF as f32
}

fn yaw_of(facing: Direction) -> f32 {
    heading(facing).x.atan2(heading(facing).z)
}

impl Figure {
    fn new(owner: Owner, kind: Option<EnemyId>, hull: &Hull, hidden: f32) -> Self {
        let at = on_ground(hull.at);
        Self {
            owner,
            kind,
            at,
            yaw: yaw_of(hull.facing),
            pace: 0.0,
            pitch: 0.0,
            recoil: 0.0,
            hurt: 0.0,
            hidden,
            lift: 0.0,
            last_print: at,
        }
    }

    fn place(&self) -> Affine3A {
        let kick = self.recoil * self.recoil;
        Affine3A::from_rotation_translation(Quat::from_rotation_y(self.yaw), self.at)
            * at(0.0, self.lift, -0.13 * kick)
            * Affine3A::from_rotation_x(self.pitch - 0.07 * kick)
    }
}

#[derive(Default)]
pub struct Tanks {
    figures: Vec<Figure>,
}

impl Tanks {
    fn find(&self, owner: Owner) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.owner == owner)
    }

    /// Whose each tank in sight is, where it stands and which way it points.
    pub fn stances(&self) -> impl Iterator<Item = (Owner, Vec3, Vec3)> {
        let shown = self.figures.iter().filter(|figure| figure.hidden < 0.5);
        shown.map(|figure| (figure.owner, figure.at, Quat::from_rotation_y(figure.yaw) * Vec3::Z))
    }

    /// Where an owner's barrel ends, relative to a hull that faces +z.
    pub fn muzzle(battle: &Battle, set: ModelSet, owner: Owner) -> Vec3 {
        let kind = match owner {
            Owner::Player(_) | Owner::Boss | Owner::Truck => None,
            // By the wave, because a shell can outlive its tank.
            Owner::Enemy(id) => battle.wave.kinds().nth(id as usize),
        };
        match kind.map(|kind| &battle.roster()[kind]) {
            Some(def) => models::get(set, Slot::Enemy(def.model)).muzzle * hull_scale(def.half()),
            None => models::get(set, Slot::Player).muzzle,
        }
    }

    pub fn fired(&mut self, owner: Owner, facing: Direction) {
        for figure in self.figures.iter_mut().filter(|figure| figure.owner == owner) {
            figure.recoil = 1.0;
            figure.yaw = yaw_of(facing);
        }
    }

    pub fn hit(&mut self, owner: Owner) {
        self.figures
            .iter_mut()
            .filter(|figure| figure.owner == owner)
            .for_each(|figure| figure.hurt = 1.0);
    }

    pub fn advance(&mut self, battle: &Battle, moment: &Moment, effects: &mut Effects) {
        let players =
            battle.living().map(|(seat, player)| (Owner::Player(seat), None, &player.hull));
        let enemies = battle
            .enemies
            .iter()
            .map(|enemy| (Owner::Enemy(enemy.id), Some(enemy.kind), &enemy.hull));
        let mut known = std::mem::take(&mut self.figures);
        let dt = moment.dt;
        for (owner, kind, hull) in players.chain(enemies) {
            let hidden = f32::from(!owner.is_player() && hull.is_in_cover(&battle.terrain));
            let old = known.iter().position(|figure| (figure.owner, figure.kind) == (owner, kind));
            let mut figure = old.map_or_else(
                || Figure::new(owner, kind, hull, hidden),
                |index| known.swap_remove(index),
            );
            figure.at = moment.between(hull.before, hull.at);
            figure.yaw += shortest_turn(yaw_of(hull.facing) - figure.yaw) * approach(45.0, dt);
            let driving = f32::from(hull.is_moving());
            figure.pace = mix(figure.pace, driving, approach(7.0, dt));
            figure.pitch = mix(figure.pitch, (figure.pace - driving) * 0.09, approach(22.0, dt));
            figure.recoil = (figure.recoil - dt * 4.5).max(0.0);
            figure.hurt = (figure.hurt - dt * 5.0).max(0.0);
            figure.hidden = mix(figure.hidden, hidden, approach(14.0, dt));
            figure.lift = mix(figure.lift, fittings::lift(battle, hull), approach(8.0, dt));
            let step = figure.at - figure.last_print;
            if step.length() > 3.0
                || hidden > 0.0
                || hull.hovers
                || battle.terrain.tile_under(hull.at) == Tile::Ice
            {
                figure.last_print = figure.at;
            }
            while figure.last_print.distance(figure.at) > TREAD_LENGTH {
                figure.last_print += step.normalize() * TREAD_LENGTH;
                effects.tracks(figure.last_print, heading(hull.facing), TREAD_LENGTH);
            }
            self.figures.push(figure);
        }
    }

    pub fn draw(&self, battle: &Battle, moment: &Moment, layers: &mut Layers) {
        for (seat, player) in battle.living() {
            if let Some(figure) = self.find(Owner::Player(seat)) {
                draw_player(figure, seat, player, moment, layers);
                fittings::draw(figure, seat, player, battle, moment, layers);
            }
        }
        for enemy in &battle.enemies {
            if let Some(figure) = self.find(Owner::Enemy(enemy.id)) {
                draw_enemy(figure, enemy, battle, moment, layers);
            }
        }
    }
}
