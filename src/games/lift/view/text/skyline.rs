//! A run in emoji, for a chat: its waits from start to end, as a skyline.

use crate::games::lift::sim::Lift;

const COLUMNS: usize = 8;
const SKY: char = '🟦';
/// By a column's height, from one storey up.
const WALLS: [char; 3] = ['🟩', '🟨', '🟥'];

pub fn skyline(lift: &Lift) -> String {
    let samples = &lift.history.samples;
    let waits: [u64; COLUMNS] = std::array::from_fn(|column| {
        let [from, to] = [column, column + 1].map(|edge| edge * samples.len() / COLUMNS);
        samples[from..to].iter().map(|sample| sample.mean_wait_ticks).max().unwrap_or(0).into()
    });
    let worst = waits.into_iter().max().unwrap_or(0);
    let heights = waits.map(|wait| (wait * WALLS.len() as u64 / (worst + 1)) as usize);
    let row = |storey: usize| {
        String::from_iter(heights.map(|height| if height < storey { SKY } else { WALLS[height] }))
    };
    [2, 1, 0].map(row).join("\n")
}
