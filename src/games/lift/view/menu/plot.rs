//! The plot of waiting time over a run.

use crate::games::lift::sim::{HZ, Lift, Sample, WEEK_TICKS};
use crate::games::lift::view::text;
use crate::ui::{Rect, Text, Ui, Vec2, tr};

const LABEL: f32 = 16.0;
const MOST_POINTS: usize = 60;

/// The mean as a filled curve, and the longest as a line above it.
pub fn waiting_times(ui: &mut Ui, lift: &Lift, mut rect: Rect) {
    let samples = &lift.history.samples;
    let theme = ui.theme;
    let longest = samples.iter().map(|sample| sample.longest_wait_ticks).max().unwrap_or(0);
    let top_ticks = longest.max(1).next_multiple_of(10 * HZ);
    let small = Text::new(12.0, theme.muted);
    let legend = [
        (tr!("lift.plot.mean"), theme.accent),
        (" · ".into(), theme.muted),
        (tr!("lift.plot.longest"), theme.danger),
    ];
    ui.rich_text(&legend, rect.cut_top(LABEL), small.bold());
    let axis = rect.cut_bottom(LABEL);
    ui.text(&tr!("lift.week", week = 1), axis.column(0, 2, 0.0), small);
    ui.text(&tr!("lift.week", week = lift.week()), axis.column(1, 2, 0.0), small.right());
    let area = rect.inset_xy(0.0, 2.0);
    ui.rect(area, theme.raised.alpha(0.6));
    let weeks = lift.tick() as f32 / WEEK_TICKS as f32;
    for week in (1..lift.week()).step_by(1 + lift.week() as usize / 24) {
        ui.rect(Rect { x: area.at(week as f32 / weeks, 0.0).x, w: 1.0, ..area }, theme.panel);
    }
    let groups = samples.chunks(samples.len().div_ceil(MOST_POINTS).max(1));
    let curve = |ticks: fn(&[Sample]) -> u32| -> Vec<Vec2> {
        let count = groups.len() as f32;
        let points = groups.clone().zip(1u16..).map(|(group, index)| {
            area.at(f32::from(index) / count, 1.0 - ticks(group) as f32 / top_ticks as f32)
        });
        [area.at(0.0, 1.0)].into_iter().chain(points).collect()
    };
    let mean =
        curve(|group| group.iter().map(|s| s.mean_wait_ticks).sum::<u32>() / group.len() as u32);
    for pair in mean.windows(2) {
        let corners =
            [pair[0], pair[1], pair[1].with_y(area.bottom()), pair[0].with_y(area.bottom())];
        ui.triangles(corners.map(|corner| (corner, theme.accent.alpha(0.3))), &[0, 1, 2, 0, 2, 3]);
    }
    let worst = curve(|group| group.iter().map(|s| s.longest_wait_ticks).max().unwrap_or(0));
    for (points, width, color) in [(worst, 1.2, theme.danger), (mean, 2.0, theme.accent)] {
        points.windows(2).for_each(|pair| ui.line(pair[0], pair[1], width, color));
    }
    let corner = area.inset_xy(4.0, 1.0).cut_top(LABEL);
    ui.text(&text::seconds(top_ticks / HZ * 1_000), corner, Text::new(12.0, theme.muted));
}
