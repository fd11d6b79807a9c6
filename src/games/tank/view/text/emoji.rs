//! A run in emoji, for a chat: a star for each stage cleared, and how far the last one came.

use crate::games::tank::sim::{Battle, Defeat, Verdict};

const MOST_STARS: u32 = 8;
const BRICKS: u32 = 7;

pub fn emoji(battle: &Battle) -> String {
    let stars = match battle.stages_cleared() {
        0 => String::new(),
        count @ ..=MOST_STARS => "⭐".repeat(count as usize) + "\n",
        count => format!("⭐×{count}\n"),
    };
    let (left, all) = battle.objective.remainder(battle);
    let standing = left.saturating_mul(BRICKS).div_ceil(all.max(1)).min(BRICKS);
    let end = match battle.verdict() {
        Some(Verdict::Lost(Defeat::EagleFell | Defeat::OwnGoal)) => "🦅",
        Some(Verdict::Lost(_)) => "💀",
        Some(Verdict::Cleared) => "🏆",
        None => "🏁",
    };
    stars + &"💥".repeat((BRICKS - standing) as usize) + &"🧱".repeat(standing as usize) + end
}
