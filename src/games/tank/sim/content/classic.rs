//! The built-in stages of the classic campaign.

use super::Roster;
use crate::games::tank::sim::Level;

macro_rules! level_files {
    ($($name:literal)*) => {
        [$(include_str!(concat!("../../../../../levels/tank/", $name, ".txt"))),*]
    };
}

pub const STAGES: u32 = 35;

const FILES: [&str; STAGES as usize] = level_files!(
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18"
    "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35"
);

/// A number outside the campaign gives the nearest stage.
pub fn classic_level(stage: u32) -> Level {
    let text = FILES[stage.clamp(1, STAGES) as usize - 1];
    Level::parse(text, stage, &Roster::default()).expect("the built-in stages are valid")
}
