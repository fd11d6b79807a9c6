//! Which cue each event gives, and how loudly.

use super::bank::Sound;
use crate::games::tank::sim::{
    Attack, Battle, EAGLE, Event, Owner, Point, StrikeKind, Supply, TILE,
};

/// An enemy's shots and hits are heard only this near a player, and under the player's own.
const EARSHOT_TILES: f32 = 12.0;
const ENEMY_VOLUME: f32 = 0.45;

pub fn cue_for(battle: &Battle, event: &Event) -> Option<(Sound, f32)> {
    let by = |owner: Owner, at| if owner.is_player() { 1.0 } else { overheard(battle, at) };
    let (sound, volume) = match *event {
        Event::Fired { owner: Owner::Boss, .. } => (Sound::Shot, 1.0),
        Event::Fired { owner, at, .. } => (Sound::Shot, by(owner, at)),
        Event::BrickHit { owner, at, .. } | Event::SteelHit { owner, at, broken: true, .. } => {
            (Sound::BrickHit, by(owner, at))
        }
        Event::SteelHit { owner, at, .. } => (Sound::SteelHit, by(owner, at)),
        Event::RimHit { owner, at, .. } => (Sound::SteelHit, 0.6 * by(owner, at)),
        Event::ShellsMet { .. } => (Sound::SteelHit, 0.8),
        Event::ArmourHit { .. } | Event::ShieldHit { .. } | Event::Stunned { .. } => {
            (Sound::ArmourHit, 1.0)
        }
        Event::Skidded { .. } => (Sound::Skid, 1.0),
        Event::EnemyDestroyed { .. } => (Sound::EnemyExplosion, 1.0),
        Event::PlayerDestroyed { .. } | Event::EagleDestroyed => (Sound::PlayerExplosion, 1.0),
        Event::SupplyAppeared { .. } => (Sound::SupplyAppeared, 1.0),
        Event::SupplyTaken { supply: Supply::Life, .. } | Event::LifeGained => (Sound::Life, 1.0),
        Event::SupplyTaken { .. } => (Sound::SupplyTaken, 1.0),
        Event::Deflected { .. } => (Sound::Deflect, 1.0),
        Event::StrikeMarked { kind, .. } => match kind {
            StrikeKind::Lob => (Sound::Lob, 1.0),
            StrikeKind::Bomb => (Sound::Fuse, 1.0),
            StrikeKind::Support => (Sound::Shot, 0.5),
            // The boss's signal tells of these.
            StrikeKind::Jet | StrikeKind::Warning => return None,
        },
        Event::StrikeLanded { kind: StrikeKind::Jet, .. } => (Sound::Jet, 1.0),
        Event::StrikeLanded { kind: StrikeKind::Support, .. } | Event::Blast { .. } => {
            (Sound::Bomb, 0.6)
        }
        Event::StrikeLanded { .. } => (Sound::Bomb, 1.0),
        Event::Mended { from, .. } => (Sound::Mend, 0.4 + overheard(battle, from)),
        Event::Arced { .. } => (Sound::Arc, 1.0),
        Event::Chilled { .. } => (Sound::Chill, 1.0),
        Event::MineLaid { .. } => (Sound::Mine, 1.0),
        Event::Rammed { .. } => (Sound::Ram, 1.0),
        Event::Repaired { .. } => (Sound::Repair, 1.0),
        Event::GateHit { destroyed: true, .. } | Event::BossDestroyed { .. } => {
            (Sound::BossExplosion, 1.0)
        }
        Event::GateHit { .. } | Event::BossHit { .. } => (Sound::WeakHit, 1.0),
        Event::TruckHit { destroyed: true, .. } => (Sound::PlayerExplosion, 1.0),
        Event::TruckHit { .. } | Event::EagleHit => (Sound::WardHit, 1.0),
        Event::BossSignalled { attack } => (signal(attack), 1.0),
        Event::BossCharged => (Sound::Charge, 1.0),
        Event::BossVented => (Sound::Vent, 1.0),
        Event::BossEnraged { .. } => (Sound::Rage, 1.0),
        Event::UpgradeTaken { .. } => (Sound::Upgrade, 1.0),
        Event::LessonLearned => (Sound::Lesson, 1.0),
        Event::StageStarted
        | Event::EnemyAppearing { .. }
        | Event::PlayerReturned { .. }
        | Event::StageCleared
        | Event::Lost => return None,
    };
    (volume > 0.05).then_some((sound, volume))
}

fn signal(attack: Attack) -> Sound {
    match attack {
        Attack::Volley(_) => Sound::VolleySignal,
        Attack::Charge => Sound::ChargeSignal,
        Attack::Barrage(_) => Sound::BarrageSignal,
        Attack::Jets(_) => Sound::JetsSignal,
        Attack::Summon(_) => Sound::SummonSignal,
    }
}

/// The volume of an enemy's doing, which fades with its distance from the nearer player or the eagle.
fn overheard(battle: &Battle, at: Point) -> f32 {
    let ears = battle.players.iter().map(|player| player.hull.at).chain([EAGLE]);
    let tiles = ears.map(|ear| ((ear.x - at.x) as f32).hypot((ear.y - at.y) as f32) / TILE as f32);
    ENEMY_VOLUME * (1.0 - tiles.fold(EARSHOT_TILES, f32::min) / EARSHOT_TILES)
}
