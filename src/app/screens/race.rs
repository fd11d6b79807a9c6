//! A rival beside the player: a strip over the run, and the comparison on its results.

use std::cmp::Ordering;

use crate::app::rival::Rival;
use crate::ui::{Color, Icon, Rect, Text, Theme, Ui, tr};

const STRIP: f32 = 24.0;
const LARGE_STRIP: f32 = 32.0;
pub const COMPARISON: f32 = 78.0;
const AHEAD: Color = Color::hex(0x1f7a45);
const BEHIND: Color = Color::hex(0xb23a36);

/// Takes the strip's place from the rest of this frame, as a notch would, so that it covers nothing.
pub fn make_room(ui: &mut Ui) -> Rect {
    let is_roomy = ui.safe.w >= 900.0 && ui.safe.h >= 660.0;
    ui.safe.cut_top(if is_roomy { LARGE_STRIP } else { STRIP })
}

fn name_of(rival: &Rival) -> String {
    if rival.name.is_empty() { tr!("race.own") } else { rival.name.clone() }
}

/// The player's score, the lead, and the rival's score at the same milestone and at the end.
pub fn strip(ui: &mut Ui, place: Rect, rival: &Rival, milestone: u64, own: u64) {
    let theme = Theme::ARCADE;
    let mut band = Rect { h: place.bottom(), ..ui.screen };
    ui.rect(band, theme.backdrop);
    let track = band.cut_bottom(2.0);
    let share = (own as f32 / rival.total.max(1) as f32).min(1.0);
    ui.rect(track, theme.raised);
    ui.rect(Rect { w: track.w * share, ..track }, theme.accent);

    let scale = place.h / STRIP;
    let row = Rect { w: place.w / scale, h: STRIP - 2.0, ..place }.inset_xy(6.0, 0.0);
    ui.scaled(place.at(0.0, 0.0), scale, |ui| scores(ui, row, rival, milestone, own));
    ui.report("race", &format!("{} {}", name_of(rival), rival.score_at(milestone)), place);
}

fn scores(ui: &mut Ui, mut row: Rect, rival: &Rival, milestone: u64, own: u64) {
    let theme = Theme::ARCADE;
    let theirs = rival.score_at(milestone);
    let style = Text::new(13.0, theme.ink).bold();
    // A narrow screen gives the longer side more room.
    let left = row.cut_left((row.w / 2.0 - 38.0).min(row.w - 240.0));
    ui.text(&format!("{} {own}", tr!("challenge.you")), left, style.right());
    let pill = row.cut_left(76.0).inset_xy(8.0, 2.0);
    let (lead, color) = match own.cmp(&theirs) {
        Ordering::Greater => (format!("+{}", own - theirs), AHEAD),
        Ordering::Less => (format!("−{}", theirs - own), BEHIND),
        Ordering::Equal => ("=".to_owned(), theme.raised),
    };
    ui.round_rect(pill, pill.h / 2.0, color);
    ui.text(&lead, pill, style.centre());
    // Room for the scores at their longest, so that the name stays as it is.
    let scores = format!("{0} / {0}", rival.total);
    let room = row.w - (ui.measure(&scores, f32::MAX, style).x + 12.0).min(100.0);
    let name = ui.elide(&name_of(rival), room, style);
    let taken = ui.text(&name, Rect { w: room, ..row }, style);
    row.cut_left(taken.w + 4.0);
    let taken = ui.text(&theirs.to_string(), row, style);
    row.cut_left(taken.w + 4.0);
    if rival.has_ended_by(milestone) {
        ui.icon(Icon::Flag, row.cut_left(16.0).centre(), 12.0, theme.muted);
    } else {
        ui.text(&format!("/ {}", rival.total), row, Text::new(12.0, theme.muted));
    }
}

/// Who won and by how much, over a bar for each. `grown` runs from 0 to 1.
pub fn comparison(ui: &mut Ui, mut rect: Rect, rival: &Rival, own: u64, grown: f32) {
    let theme = ui.theme;
    let gap = own.abs_diff(rival.total);
    let verdict = match own.cmp(&rival.total) {
        Ordering::Greater => tr!("race.won", gap = gap),
        Ordering::Less => tr!("race.lost", gap = gap),
        Ordering::Equal => tr!("race.tied"),
    };
    ui.text(&verdict, rect.cut_top(24.0), Text::new(17.0, theme.ink).bold());
    let most = own.max(rival.total).max(1);
    for (name, score) in [(tr!("challenge.you"), own), (name_of(rival), rival.total)] {
        let mut line = rect.cut_top(22.0);
        let style = Text::new(14.0, theme.ink).bold();
        let label = line.cut_left(line.w * 0.3);
        ui.text(&ui.elide(&name, label.w - 6.0, style), label, style);
        ui.text(&score.to_string(), line.cut_right(56.0), style.right());
        let bar = line.inset_xy(0.0, 6.0);
        let filled = (bar.w * grown * score as f32 / most as f32).max(bar.h);
        let color = if score == most { theme.accent } else { theme.muted };
        ui.round_rect(bar, 5.0, theme.raised);
        ui.round_rect(Rect { w: filled, ..bar }, 5.0, color);
    }
}
