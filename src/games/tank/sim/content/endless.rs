//! How many of each kind an endless stage sends, and in what order.

use serde::Deserialize;

use super::numbers::{Limits, readers};
use super::{EnemyId, Roster};
use crate::engine::{Order, Rng};
use crate::games::tank::sim::{MAX_ENDLESS_STAGE, WAVE_SIZE, Wave};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a rule, such as {\"count\": \"rest\"}")]
pub struct Endless {
    count: Count,
    /// The first stage that may send it.
    #[serde(default, deserialize_with = "from")]
    from: u32,
    /// Up to this stage it comes first. After it, its place in the wave is random.
    #[serde(default, deserialize_with = "leads_until")]
    leads_until: u32,
}

/// Ramps are served first, then shares, then the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Count {
    /// `start + stage * change / every`, up to `most`.
    Ramp {
        #[serde(deserialize_with = "start")]
        start: i32,
        #[serde(deserialize_with = "change")]
        change: i32,
        #[serde(deserialize_with = "every")]
        every: i32,
        #[serde(default = "whole_wave", deserialize_with = "most")]
        most: u32,
    },
    /// A part of the places that are left, and by luck up to another part and one more.
    Share {
        #[serde(deserialize_with = "percent")]
        percent: u32,
        #[serde(default, deserialize_with = "luck_percent")]
        luck_percent: u32,
    },
    /// The places that are left, split evenly among such kinds.
    Rest,
}

readers! {
    from: u32 = Limits::whole("from", 1..=MAX_ENDLESS_STAGE as i32);
    leads_until: u32 = Limits::whole("leads_until", 0..=MAX_ENDLESS_STAGE as i32);
    start: i32 = Limits::whole("start", -100..=100);
    change: i32 = Limits::whole("change", -20..=20);
    every: i32 = Limits::whole("every", 1..=100);
    most: u32 = Limits::whole("most", 1..=WAVE_SIZE as i32);
    percent: u32 = Limits::whole("percent", 0..=100);
    luck_percent: u32 = Limits::whole("luck_percent", 0..=100);
}

fn whole_wave() -> u32 {
    WAVE_SIZE
}

struct Group {
    kind: EnemyId,
    rule: Endless,
    tanks: u32,
}

pub fn endless_wave(roster: &Roster, stage: u32, rng: &mut Rng) -> Wave {
    let groups = roster.iter().filter_map(|def| {
        let rule = def.endless.filter(|rule| rule.from <= stage)?;
        Some(Group { kind: def.id, rule, tanks: 0 })
    });
    let mut groups: Vec<_> = groups.collect();
    let unfilled = share_out(&mut groups, stage, rng);

    let leads = |group: &Group| stage <= group.rule.leads_until;
    groups.order_by_key(|group| !leads(group));
    let leaders = groups.partition_point(leads);
    rng.shuffle(&mut groups[leaders..]);

    let counts = groups.iter().map(|group| (group.tanks, group.kind));
    let filler = roster.iter().next().map(|def| (unfilled, def.id));
    let counts = counts.chain(filler).filter(|&(tanks, _)| tanks > 0);
    Wave::new(counts.collect()).expect("the groups share out one wave")
}

/// Gives the places that no group takes.
fn share_out(groups: &mut [Group], stage: u32, rng: &mut Rng) -> u32 {
    let mut left = WAVE_SIZE;
    // From the last, so that a kind laid over the others is not crowded out by them.
    for group in groups.iter_mut().rev() {
        if let Count::Ramp { start, change, every, most } = group.rule.count {
            let wanted = start + stage.min(MAX_ENDLESS_STAGE) as i32 * change / every;
            group.tanks = (wanted.max(0) as u32).min(most).min(left);
            left -= group.tanks;
        }
    }
    for group in groups.iter_mut().rev() {
        if let Count::Share { percent, luck_percent } = group.rule.count {
            let luck = rng.below(left * luck_percent / 100 + 2);
            group.tanks = (left * percent / 100 + luck).min(left);
            left -= group.tanks;
        }
    }
    let mut takers = groups.iter().filter(|group| group.rule.count == Count::Rest).count() as u32;
    for group in groups.iter_mut().rev().filter(|group| group.rule.count == Count::Rest) {
        group.tanks = left.div_ceil(takers);
        left -= group.tanks;
        takers -= 1;
    }
    left
}
