//! The count of a stage's kills by kind, after the stage and in the results.

use crate::games::tank::sim::{Battle, EnemyDef, SUPPLY_POINTS, Supply};
use crate::games::tank::view::style::{THEME, name_text};
use crate::games::tank::view::world::{ModelSet, Slot, draw_enemy, draw_model, seat_colour};
use crate::games::tank::view::{sound, text};
use crate::ui::{Rect, Text, Ui, tr};

pub const HEIGHT: f32 = 248.0;
const POINTS_WIDTH: f32 = 70.0;
const COUNT_WIDTH: f32 = 36.0;
const KILLS_A_SECOND: f32 = 22.0;
/// Kinds that the wave lacks fill the list up to this many.
const FEWEST_KINDS: usize = 4;
/// Lines that would be lower than this scroll.
const LEAST_LINE_HEIGHT: f32 = 25.0;

/// Counts up as `seconds` pass.
pub fn draw(ui: &mut Ui, mut rect: Rect, battle: &Battle, models: ModelSet, seconds: f32) {
    let counted_by = |seconds: f32| ((seconds * KILLS_A_SECOND) as u32).min(battle.kills());
    let mut uncounted = counted_by(seconds);
    if uncounted < battle.kills() {
        ui.animate();
    }
    if uncounted != counted_by(seconds - ui.dt) {
        ui.play(sound::TALLY);
    }
    let mut head = rect.cut_top(47.0).inset_xy(4.0, 0.0);
    // The corner is left free for the score.
    head.cut_right(96.0);
    let number = text::stage_number(battle);
    let name = text::stage(battle);
    if number != name {
        ui.text(&number, head.cut_top(17.0), Text::new(13.0, THEME.accent).bold());
    }
    name_text(ui, &name, head.at_most(head.w, 26.0), Text::new(21.0, THEME.ink).bold());

    if battle.players.len() > 1 {
        let mut heads = rect.cut_top(16.0);
        heads.cut_right(POINTS_WIDTH);
        for (seat, head) in [(1, "2P"), (0, "1P")] {
            ui.text(
                head,
                heads.cut_right(COUNT_WIDTH),
                Text::new(12.0, seat_colour(seat)).bold().right(),
            );
        }
    }
    let kinds = listed_kinds(battle);
    let shot = battle.players.iter().flat_map(|player| player.tally.values());
    let has_grenade = battle.kills() > shot.copied().map(u32::from).sum();
    let lines = kinds.len() + 1 + usize::from(has_grenade);
    let height = rect.h.max(lines as f32 * LEAST_LINE_HEIGHT);
    ui.scroll("tank.tally.list", rect, height, |ui, list| {
        let row = |index| list.row(index, lines, 3.0);
        let mut stands = Vec::new();
        for (index, def) in kinds.iter().enumerate() {
            let counts = battle.players.iter().map(|player| {
                let count =
                    player.tally.get(&def.id).map_or(0, |&count| uncounted.min(count.into()));
                uncounted -= count;
                count
            });
            let counts: Vec<_> = counts.collect();
            stands.push(line(ui, row(index), &text::enemy(def), &counts, def.points));
        }
        let taken = [battle.supplies_taken];
        let star = line(ui, row(kinds.len()), &tr!("tank.guide.supplies"), &taken, SUPPLY_POINTS);
        let grenade = has_grenade
            .then(|| line(ui, row(lines - 1), &text::supply(Supply::Grenade), &[uncounted], 0));
        for (def, stand) in kinds.iter().zip(stands) {
            draw_enemy(ui, stand, models, def, 0.9);
        }
        draw_model(ui, star, models, Slot::Pickup(Supply::Star), 0.3);
        if let Some(stand) = grenade {
            draw_model(ui, stand, models, Slot::Pickup(Supply::Grenade), 0.3);
        }
    });
}

fn listed_kinds(battle: &Battle) -> Vec<&EnemyDef> {
    let is_sent = |def: &&EnemyDef| battle.wave.count(def.id) > 0;
    let sent = battle.roster().iter().filter(is_sent).count();
    let others = battle.roster().iter().filter(|def| !is_sent(def));
    let fillers: Vec<_> = others.take(FEWEST_KINDS.saturating_sub(sent)).collect();
    battle.roster().iter().filter(|def| is_sent(def) || fillers.contains(def)).collect()
}

/// Gives the place for the line's model.
fn line(ui: &mut Ui, mut row: Rect, name: &str, counts: &[u32], points_each: u32) -> Rect {
    ui.round_rect(row, 7.0, THEME.raised.alpha(0.45));
    let stand = Rect::around(row.cut_left(52.0).centre(), row.h + 6.0, row.h + 6.0);
    let total: u32 = counts.iter().sum();
    let ink = if total > 0 { THEME.ink } else { THEME.muted.alpha(0.7) };
    let points = total.saturating_mul(points_each).to_string();
    ui.text(
        &points,
        row.cut_right(POINTS_WIDTH).inset_xy(8.0, 0.0),
        Text::new(17.0, ink).bold().right(),
    );
    for (seat, count) in counts.iter().enumerate().rev() {
        let color = if counts.len() > 1 { seat_colour(seat as u8) } else { THEME.accent };
        let style =
            Text::new(16.0, color.alpha(if *count > 0 { 1.0 } else { 0.45 })).bold().right();
        ui.text(&format!("×{count}"), row.cut_right(COUNT_WIDTH), style);
    }
    name_text(ui, name, row, Text::new(15.0, ink));
    stand
}
