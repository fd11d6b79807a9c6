//! A run in emoji, for a chat: its waits from start to end, as a skyline.

use crate::games::lift::sim::Lift;

const COLUMNS: usize = 8;
const SKY: char = '🟦';
/// By a column's height, from one storey up.
const WALLS: [char; 3] = ['🟩', '🟨', '🟥'];
/// Of the run's worst wait: past each, a column gains a storey.
const STOREY_PERCENTS: [u64; 2] = [55, 85];

pub fn skyline(lift: &Lift) -> String {
    let samples = &lift.history.samples;
    let waits: [u64; COLUMNS] = std::array::from_fn(|column| {
        let [from, to] = [column, column + 1].map(|edge| edge * samples.len() / COLUMNS);
        let sum: u64 = samples[from..to].iter().map(|it| u64::from(it.mean_wait_ticks)).sum();
        sum / (to - from).max(1) as u64
    });
    let worst = waits.into_iter().max().unwrap_or(0);
    let heights =
        waits.map(|wait| STOREY_PERCENTS.partition_point(|from| from * worst < wait * 100));
    // Red would read as a loss.
    let walls = if lift.is_solved() { [WALLS[0]; 3] } else { WALLS };
    let row = |storey: usize| {
        String::from_iter(heights.map(|height| if height < storey { SKY } else { walls[height] }))
    };
    [2, 1, 0].map(row).join("\n")
}
