//! What is written round a creature: HP, Block, statuses and intent.

use super::layout::{INTENT_HEIGHT, Spot};
use crate::games::deck::sim::{Creature, Enemy, Hook, Intent};
use crate::games::deck::view::style::{self, FROST};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{
    AMBER, BLUE, GOLD, INK, NIGHT, RED, SKY, WHITE, WINE,
};
use crate::ui::{Color, Rect, Ui, vec2};

/// `at_stake` is the HP that the raised card would take.
pub fn bar(ui: &mut Ui, id: &str, spot: &Spot, body: &Creature, at_stake: i32) {
    let mut bar = spot.bar;
    let shield = bar.cut_left(8.0).centre() + vec2(4.0, 0.0);
    let guarded = ui.glide(&format!("{id}/guarded"), f32::from(body.block > 0));
    let trail = ui.glide(&format!("{id}/trail"), body.hp as f32);
    let trail = ui.glide(&format!("{id}/slow trail"), trail.round());
    let part = |hp: f32| Rect { w: bar.w * (hp / body.max_hp as f32).clamp(0.0, 1.0), ..bar };
    ui.round_rect(bar.inset(-2.0), 8.0, INK.mix(FROST, guarded));
    ui.round_rect(bar, 6.0, NIGHT);
    ui.round_rect(part(trail), 6.0, WHITE);
    if at_stake > 0 {
        ui.round_rect(
            part(body.hp as f32),
            6.0,
            AMBER.darken(0.15).mix(GOLD, style::pulse(ui) * 0.5),
        );
    }
    let top = RED.lighten(0.15).mix(SKY, guarded * 0.8);
    let bottom = WINE.mix(RED, 0.4).mix(BLUE, guarded);
    ui.round_gradient(part((body.hp - at_stake.max(0)) as f32), 6.0, top, bottom);
    let numbers = format!("{}/{}", body.hp, body.max_hp);
    let centre = bar.centre() + vec2(if bar.w < 110.0 { 6.0 * guarded } else { 0.0 }, 0.0);
    ui.text_at(&numbers, centre, style::inked(text_size(ui, 13.0), WHITE));
    if guarded > 0.0 {
        style::picture(ui, Picture::Icon("block"), shield, 29.0 * guarded);
    }
    if body.block > 0 {
        ui.text_at(&body.block.to_string(), shield, style::inked(text_size(ui, 14.0), WHITE));
    }
}

/// Numbers that are placed by a point do not grow with larger text by themselves.
fn text_size(ui: &Ui, size: f32) -> f32 {
    if ui.prefs.large_text { size + 2.0 } else { size }
}

/// `hurt` is the HP that it has lost this turn, which a limit such as Stagger counts down by.
pub fn statuses(ui: &mut Ui, rect: Rect, body: &Creature, hurt: i32) {
    let count = body.statuses.iter().count() as f32;
    let pitch = ((rect.w - 22.0) / (count - 1.0).max(1.0)).min(28.0);
    let place = |index: usize| vec2(rect.x + 11.0 + pitch * index as f32, rect.bottom() - 11.0);
    if count > 0.0 {
        let chip = Rect::spanning(place(0), place(count as usize - 1)).inset_xy(-15.0, -12.0);
        ui.round_rect(chip, 9.0, INK.alpha(0.6));
    }
    for (index, (status, _)) in body.statuses.iter().enumerate() {
        style::picture(ui, style::status_picture(status), place(index), 22.0);
    }
    for (index, (status, amount)) in body.statuses.iter().enumerate() {
        let unmet =
            status.def().is_hp_limit() && !body.statuses.cues().hooks.contains(Hook::SkipMove);
        let amount = if unmet { amount - hurt } else { amount };
        if status.def().has_amount {
            let style = style::inked(text_size(ui, 12.0), WHITE);
            ui.text_at(&amount.to_string(), place(index) + vec2(8.0, 6.0), style);
        }
    }
}

pub fn intent(ui: &mut Ui, place: u8, spot: &Spot, intent: &Intent) {
    let id = format!("intent.{place}");
    let parts = text::intent_parts(intent).into_iter().enumerate().map(|(index, (icon, label))| {
        let (side, size) = if index == 0 { (29.0, 19.0) } else { (22.0, 16.0) };
        let color = match icon {
            "attack" | "pierce" if intent.total() >= 15 => GOLD,
            "attack" | "pierce" => WHITE,
            // So that only damage reads as damage.
            _ => FROST.mix(SKY, 0.5),
        };
        let style = style::inked(text_size(ui, size), color);
        let room = if label.is_empty() { 0.0 } else { ui.measure(&label, f32::MAX, style).x + 4.0 };
        (icon, side, label, style, room)
    });
    let parts = Vec::from_iter(parts);
    let width = parts.iter().map(|(_, side, _, _, room)| side + room).sum::<f32>() + 8.0;
    let bob = (style::idle_time(ui) * 2.4 + spot.column.x).sin() * 1.5;
    let centre = vec2(spot.foot().x, spot.body.y - INTENT_HEIGHT / 2.0 + bob);
    let grown = ui.glide_from(&id, 0.0, 1.0) * (spot.column.w / width).min(1.0);
    ui.report(&id, &text::intent_note(intent).body.to_string(), Rect::around(centre, width, 28.0));
    ui.scaled(centre, grown, |ui| {
        let mut pill = Rect::around(centre, width, 28.0);
        ui.round_rect(pill, 14.0, INK.alpha(0.6));
        pill.cut_left(3.0);
        for (icon, side, label, style, room) in parts {
            style::picture(ui, Picture::Intent(icon), pill.cut_left(side).centre(), side);
            ui.text_at(&label, pill.cut_left(room).centre(), style);
        }
    });
}

/// A cast over a figure that shows what ails or hides it.
pub fn tint(body: &Creature, enemy: Option<&Enemy>) -> Option<Color> {
    let by_status = body.statuses.iter().filter_map(|(status, _)| status.def().tint).last();
    let by_rage = enemy.is_some_and(|enemy| enemy.enraged).then(|| RED.alpha(0.16));
    by_status.map(|tint| Color::hex(tint.color).alpha(tint.percent as f32 / 100.0)).or(by_rage)
}
