//! What is written round a creature: HP, Block, statuses, intent, and what a raised card would do to it.

use super::layout::{INTENT_HEIGHT, Spot};
use crate::games::deck::sim::{Creature, Enemy, Impact, Intent, Status};
use crate::games::deck::text;
use crate::games::deck::view::art::Picture;
use crate::games::deck::view::art::palette::{
    AMBER, BLUE, GOLD, INK, NIGHT, RED, SKY, WHITE, WINE,
};
use crate::games::deck::view::parts::look::{self, BAD, FROST, GOOD};
use crate::ui::{Color, Rect, Text, Ui, Vec2, tr, vec2};

/// One thing that would change.
pub struct Chip {
    icon: Picture<'static>,
    words: String,
    color: Color,
}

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
            AMBER.darken(0.15).mix(GOLD, look::pulse(ui) * 0.5),
        );
    }
    let (top, bottom) =
        (RED.lighten(0.15).mix(SKY, guarded * 0.8), WINE.mix(RED, 0.4).mix(BLUE, guarded));
    ui.round_gradient(part((body.hp - at_stake.max(0)) as f32), 6.0, top, bottom);
    let numbers = format!("{}/{}", body.hp, body.max_hp);
    let centre = bar.centre() + vec2(if bar.w < 110.0 { 6.0 * guarded } else { 0.0 }, 0.0);
    ui.text_at(&numbers, centre, look::inked(text_size(ui, 13.0), WHITE));
    if guarded > 0.0 {
        look::picture(ui, Picture::Icon("block"), shield, 29.0 * guarded);
    }
    if body.block > 0 {
        ui.text_at(&body.block.to_string(), shield, look::inked(text_size(ui, 14.0), WHITE));
    }
}

/// Numbers that are placed by a point do not grow with larger text by themselves.
fn text_size(ui: &Ui, size: f32) -> f32 {
    if ui.prefs.large_text { size + 2.0 } else { size }
}

/// `hurt` is what counts towards Stagger so far.
pub fn statuses(ui: &mut Ui, rect: Rect, body: &Creature, hurt: i32) {
    let count = body.statuses.iter().count() as f32;
    let pitch = ((rect.w - 22.0) / (count - 1.0).max(1.0)).min(28.0);
    let place = |index: usize| vec2(rect.x + 11.0 + pitch * index as f32, rect.bottom() - 11.0);
    if count > 0.0 {
        let chip = Rect::spanning(place(0), place(count as usize - 1)).inset_xy(-15.0, -12.0);
        ui.round_rect(chip, 9.0, INK.alpha(0.6));
    }
    for (index, (status, _)) in body.statuses.iter().enumerate() {
        look::picture(ui, Picture::Status(status.id()), place(index), 22.0);
    }
    for (index, (status, amount)) in body.statuses.iter().enumerate() {
        let unmet = status == Status::Stagger && !body.has(Status::Stunned);
        let amount = if unmet { amount - hurt } else { amount };
        if status.has_amount() {
            let style = look::inked(text_size(ui, 12.0), WHITE);
            ui.text_at(&amount.to_string(), place(index) + vec2(8.0, 6.0), style);
        }
    }
}

pub fn intent(ui: &mut Ui, id: &str, spot: &Spot, intent: &Intent) {
    let (icons, label) = (text::intent_icons(intent), text::intent_label(intent));
    let style = look::inked(text_size(ui, 19.0), if intent.total() >= 15 { GOLD } else { WHITE });
    let number = if label.is_empty() { 0.0 } else { ui.measure(&label, f32::MAX, style).x + 4.0 };
    let width = 28.0 + number + 21.0 * (icons.len() - 1) as f32 + 10.0;
    let bob = (look::idle_time(ui) * 2.4 + spot.column.x).sin() * 1.5;
    let centre = vec2(spot.foot().x, spot.body.y - INTENT_HEIGHT / 2.0 + bob);
    let grown = ui.glide_from(&format!("{id}/intent"), 0.0, 1.0) * (spot.column.w / width).min(1.0);
    ui.scaled(centre, grown, |ui| {
        let mut pill = Rect::around(centre, width, 28.0);
        ui.round_rect(pill, 14.0, INK.alpha(0.6));
        pill.cut_left(4.0);
        look::picture(ui, Picture::Intent(icons[0]), pill.cut_left(28.0).centre(), 29.0);
        ui.text_at(&label, pill.cut_left(number).centre(), style);
        for icon in &icons[1..] {
            look::picture(ui, Picture::Intent(icon), pill.cut_left(21.0).centre(), 21.0);
        }
    });
}

/// Four corners round the enemy that a second tap would hit.
pub fn reticle(ui: &mut Ui, spot: &Spot, color: Color) {
    let frame = spot.body.at_most(spot.column.w - 6.0, f32::MAX).inset(-2.0 * look::pulse(ui));
    for corner in frame.corners() {
        let inward = (frame.centre() - corner).signum() * 13.0;
        let bracket = [corner + inward * Vec2::X, corner, corner + inward * Vec2::Y];
        ui.round_line(&bracket, 6.0, INK);
        ui.round_line(&bracket, 3.0, color);
    }
}

pub fn chips(impact: &Impact) -> Vec<Chip> {
    let mut chips = Vec::new();
    let mut add = |icon, words, color| chips.push(Chip { icon, words, color });
    let signed = |amount: i32| format!("{amount:+}").replace('-', "−");
    if impact.hp_lost != 0 || !impact.hits.is_empty() {
        let icon = if impact.dies { Picture::Intent("curse") } else { Picture::Icon("heart") };
        let words = if impact.hp_lost == 0 { "0".into() } else { signed(-impact.hp_lost) };
        add(icon, words, if impact.hp_lost < 0 { GOOD } else { WHITE });
    }
    if impact.misses > 0 {
        add(Picture::Status(Status::Veil.id()), tr!("deck.missed"), BAD);
    }
    if impact.block_change != 0 && !impact.dies {
        add(Picture::Icon("block"), signed(impact.block_change), FROST);
    }
    for &(status, change) in impact.statuses.iter().filter(|_| !impact.dies) {
        add(Picture::Status(status.id()), signed(change), GOLD);
    }
    chips
}

impl Chip {
    fn size(&self, ui: &Ui, height: f32) -> Vec2 {
        vec2(ui.measure(&self.words, f32::MAX, self.style(height)).x + height + 10.0, height)
    }

    fn style(&self, height: f32) -> Text {
        Text::new((height * 0.7).round(), self.color).bold().centre()
    }

    fn draw(&self, ui: &mut Ui, mut pill: Rect, rim: Color) {
        ui.round_rect(pill, pill.h / 2.0, INK.alpha(0.92));
        ui.round_outline(pill, pill.h / 2.0, 1.5, rim);
        let side = pill.h;
        look::picture(
            ui,
            self.icon,
            pill.cut_left(side + 2.0).centre() + vec2(2.0, 0.0),
            side - 6.0,
        );
        ui.text_at(&self.words, pill.centre() - vec2(3.0, 0.0), self.style(side));
    }
}

/// Stacks them over a creature, the first one largest.
pub fn chip_column(ui: &mut Ui, body: Rect, chips: &[Chip], rim: Color) {
    let height = |index: usize| if index == 0 { 29.0 } else { 22.0 };
    let total: f32 = (0..chips.len()).map(|index| height(index) + 1.0).sum();
    let mut y = body.bottom() - total - 2.0;
    for (index, chip) in chips.iter().enumerate() {
        let size = chip.size(ui, height(index));
        chip.draw(ui, Rect::new(body.centre().x - size.x / 2.0, y, size.x, size.y), rim);
        y += size.y + 1.0;
    }
}

/// Lines them up from the right end of a row.
pub fn chip_row(ui: &mut Ui, mut row: Rect, chips: &[Chip]) {
    for chip in chips.iter().rev() {
        let size = chip.size(ui, 22.0);
        let cell = row.cut_right(size.x + 3.0);
        chip.draw(ui, Rect::around(cell.centre() - vec2(0.0, 3.0), size.x, size.y), GOLD);
    }
}

/// A cast over a figure that shows what ails or hides it.
pub fn tint(body: &Creature, enemy: Option<&Enemy>) -> Color {
    match () {
        () if body.has(Status::Veil) => FROST.alpha(0.35),
        () if body.has(Status::Frost) => SKY.alpha(0.25),
        () if enemy.is_some_and(|enemy| enemy.enraged) => RED.alpha(0.16),
        () => INK.alpha(0.0),
    }
}
