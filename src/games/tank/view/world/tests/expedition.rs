//! What an expedition shows, and what that costs.

use strum::IntoEnumIterator;

use super::super::detail::{MAX_DRAW_CALLS, MAX_TRIANGLES};
use super::super::gpu::{Instance, Material};
use super::super::lens::{heading, on_ground};
use super::super::tanks::fittings::fittings;
use super::super::{Giant, Slot};
use super::budget::worst_cost;
use super::{Studio, instances};
use crate::engine::{Game, Setup};
use crate::games::tank::sim::{
    Act, Area, Battle, Direction, Event, Owner, Perk, Pickup, Point, Strike, StrikeKind, Supply,
    TILE, UpgradeId,
};

fn on_expedition(stage: u32) -> Studio {
    let setup = Setup::seeded(1).with("campaign", "expedition").with("stage", stage);
    Studio { battle: Battle::start(&setup.with("players", 2)).unwrap(), ..Studio::new(1, 2) }
}

fn carry(studio: &mut Studio, upgrades: impl IntoIterator<Item = UpgradeId>) {
    studio.battle.expedition.as_mut().unwrap().upgrades = upgrades.into_iter().collect();
}

#[test]
fn every_upgrade_shows_on_the_tank_and_no_two_share_a_mount() {
    let mut studio = on_expedition(1);
    let bare = instances(&studio.frame(), Material::Plain).len();
    for upgrade in UpgradeId::all() {
        carry(&mut studio, [upgrade]);
        assert!(instances(&studio.frame(), Material::Plain).len() > bare, "{upgrade:?}");
    }
    for perk in Perk::iter() {
        let mut others = Perk::iter().filter(|&other| other != perk).flat_map(fittings);
        assert!(
            others.all(|theirs| fittings(perk).iter().all(|own| own.2 != theirs.2)),
            "{perk:?}"
        );
    }
}

#[test]
fn a_hostile_strike_is_marked_as_large_as_it_is_and_fills_as_it_comes_due() {
    let mut studio = on_expedition(1);
    let area = Area::square(Point::node(6, 12), 2 * TILE);
    let strike = Strike::new(StrikeKind::Lob, Owner::Boss, Point::node(20, 3), area, 100);
    for (ticks_left, filled) in [(75, 0.5), (25, 1.5)] {
        studio.battle.strikes = vec![Strike { ticks_left, ..strike }];
        let marks = instances(&studio.frame(), Material::Mark);
        let there = marks.iter().filter(|mark| mark.position() == on_ground(area.at));
        let halves: Vec<_> = there.map(|mark| mark.place().x_axis.length()).collect();
        assert_eq!(halves[..2], [2.0, filled]);
    }
}

#[test]
fn only_the_weak_sides_of_a_boss_are_marked_and_its_wreck_stays() {
    for (stage, giant) in [(4, Giant::Harvester), (8, Giant::Icebreaker), (12, Giant::Furnace)] {
        let mut studio = on_expedition(stage);
        studio.battle.boss.as_mut().unwrap().act = Act::Venting;
        let boss = studio.battle.boss.unwrap();
        let solids = instances(&studio.frame(), Material::Plain);
        for side in Direction::CLOCKWISE {
            let vent = (on_ground(boss.hull.at) + heading(side) * 1.56).with_y(1.2);
            let is_marked = solids.iter().any(|solid| solid.position().distance(vent) < 0.1);
            assert_eq!(is_marked, boss.weak_sides().any(|weak| weak == side), "{giant:?} {side:?}");
        }
        studio.battle.boss = None;
        assert_eq!(studio.copies_of(Slot::Boss(giant)), 1);
    }
}

#[test]
fn a_bulwarks_front_is_open_while_it_is_exposed() {
    let mut studio = on_expedition(1);
    let at = Point::node(6, 12);
    studio.add_enemy("bulwark", at);
    let mut leaves_in_front = |exposed_ticks| {
        studio.battle.enemies[0].exposed_ticks = exposed_ticks;
        let ahead = on_ground(at) + heading(studio.battle.enemies[0].hull.facing);
        let reaches = |leaf: &&Instance| {
            leaf.place().transform_point3(glam::Vec3::X * 0.7).distance(ahead) < 0.2
        };
        instances(&studio.frame(), Material::Plain).iter().filter(reaches).count()
    };
    assert_eq!([leaves_in_front(0), leaves_in_front(60)], [2, 0]);
}

#[test]
fn a_boss_with_every_enemy_and_every_upgrade_is_within_budget() {
    for stage in [4, 8, 12] {
        let mut studio = on_expedition(stage);
        carry(&mut studio, UpgradeId::all());
        for (def, index) in studio.battle.roster().clone().iter().zip(0..) {
            let at = Point::node(2 + index * 3, 12);
            studio.add_enemy(def.id.as_str(), at);
            let area = Area::square(at, 2 * TILE);
            studio.battle.strikes.push(Strike::new(StrikeKind::Lob, Owner::Boss, at, area, 100));
            let landed = Event::StrikeLanded { kind: StrikeKind::Jet, area };
            studio.field.notice(&studio.battle, &[landed]);
        }
        let lying = |supply| Pickup { supply, at: Point::node(9, 9), ticks_left: 900 };
        studio.battle.pickups = Supply::iter().take(5).map(lying).collect();
        studio.ui.dt = 0.1;
        let (calls, triangles) = worst_cost(&mut studio);
        println!("battle {stage}: {calls} draw calls and {triangles} triangles");
        assert!(calls <= MAX_DRAW_CALLS && triangles <= MAX_TRIANGLES);
    }
}
