//! The controls round the hand: energy, the piles, Undo, and End Turn with its forecast.

use super::Wish;
use super::layout::Dock;
use super::stage::Stage;
use crate::games::deck::sim::{Command, Deck, Fight, Preview};
use crate::games::deck::view::art::Picture;
use crate::games::deck::view::art::palette::{AMBER, DUSK, GOLD, INK, RED, WHITE, WINE};
use crate::games::deck::view::overlay::{Overlay, Pile};
use crate::games::deck::view::parts::look::{self, BAD, GOOD, MUTED};
use crate::games::deck::view::parts::tips::Tip;
use crate::games::deck::view::parts::{card, hud};
use crate::games::deck::{controls, text};
use crate::ui::{Button, Icon, Rect, Text, Ui, WidgetKind, tr};

/// `preview` is that of the raised card.
pub fn show(
    ui: &mut Ui,
    dock: &Dock,
    game: &Deck,
    stage: &Stage,
    preview: Option<&Preview>,
) -> Option<Wish> {
    let mut wish = None;
    if energy(ui, dock.energy, stage.shown.energy, preview.map_or(0, |it| it.energy_change)) {
        let tips = vec![Tip::of_note(&text::energy_note())];
        wish = Some(Wish::Open(Overlay::tips(tr!("deck.explain"), tips)));
    }
    let piles = &stage.shown.piles;
    for (id, pile, rect, count, action) in [
        ("draw", Pile::Draw, dock.draw, piles.draw.len(), controls::DRAW_PILE),
        ("discard", Pile::Discard, dock.discard, piles.discard.len(), controls::DISCARD_PILE),
    ] {
        if hud::icon_button(ui, id, &pile.name(), rect, pile.picture(), Some(count))
            || ui.pressed(action)
        {
            wish = Some(Wish::Open(Overlay::Pile(pile)));
        }
    }
    let undo = Button::icon_only(Icon::Undo, tr!("action.deck.undo")).enabled(game.can_undo());
    if ui.button("undo", dock.undo, undo) || ui.pressed(controls::UNDO) {
        wish = Some(Wish::Submit(Command::Undo));
    }
    // A second tap on End Turn must not end a turn that the player has not seen.
    if stage.is_enemy_turn() {
        let hurry = Button::new(tr!("deck.enemy_turn")).icon(Icon::Fast);
        if ui.button("hurry", dock.end, hurry) || ui.pressed(controls::END_TURN) {
            wish = Some(Wish::CatchUp);
        }
    } else if end_turn(ui, dock.end, stage, preview) || ui.pressed(controls::END_TURN) {
        wish = Some(Wish::Submit(Command::End));
    }
    wish
}

fn energy(ui: &mut Ui, rect: Rect, energy: i32, change: i32) -> bool {
    let response = ui.hit("energy", &format!("{} {energy}", text::energy_note().title), rect);
    look::attend(ui, response, rect);
    let stirred = (ui.glide("energy/count", energy as f32) - energy as f32).abs().min(1.0);
    let (centre, radius) = (rect.centre(), rect.w.min(rect.h) * (0.42 + 0.08 * stirred));
    if energy > 0 {
        ui.glow(centre, radius * 2.0, AMBER.alpha(0.45 + 0.15 * look::pulse(ui)));
    }
    card::energy_gem(ui, centre, radius, energy > 0);
    let style =
        look::inked((rect.w.min(rect.h) * 0.5).round(), if energy > 0 { WHITE } else { MUTED });
    ui.text_at(&energy.to_string(), centre, style);
    if change != 0 {
        let (words, color) =
            (format!("{change:+}").replace('-', "−"), if change > 0 { GOOD } else { BAD });
        ui.text_at(&words, centre + radius * 0.75, look::inked(15.0, color));
    }
    response.tapped
}

/// How much more HP it would take to live through the enemies' turn.
fn shortfall(fight: &Fight) -> i32 {
    const SPARE_HP: i32 = 10_000;
    let mut sturdy = *fight;
    sturdy.hero.hp += SPARE_HP;
    sturdy.hero.max_hp += SPARE_HP;
    (sturdy.forecast().hp_lost - fight.hero.hp + 1).max(1)
}

fn end_turn(ui: &mut Ui, rect: Rect, stage: &Stage, preview: Option<&Preview>) -> bool {
    let (fight, forecast) = (&stage.goal, stage.forecast);
    let spent = (0..fight.piles.hand.len() as u8).all(|index| fight.can_play(index).is_err());
    let cost = |hp_lost: i32| format!("{:+}", -hp_lost).replace("+0", "0").replace('-', "−");
    let after = preview.and_then(|preview| preview.forecast).filter(|&hp| hp != forecast.hp_lost);
    let (icon, words, color) = match after {
        Some(after) => {
            let color = if after < forecast.hp_lost { GOOD } else { BAD };
            (Picture::Icon("heart"), format!("{} » {}", cost(forecast.hp_lost), cost(after)), color)
        }
        None if forecast.lethal => {
            (Picture::Intent("curse"), tr!("deck.lethal", n = shortfall(fight)), BAD)
        }
        None if forecast.hp_lost == 0 => (Picture::Icon("block"), tr!("deck.unhurt"), GOOD),
        None => (Picture::Icon("heart"), tr!("deck.hp_cost", hp = cost(forecast.hp_lost)), WHITE),
    };
    let label = tr!("action.deck.end_turn");
    let kind = if spent { WidgetKind::Primary } else { WidgetKind::Button };
    let response = ui.hit_as(kind, "end_turn", &format!("{label}: {words}"), rect);
    let lit = ui.glide("end_turn/lit", f32::from(spent));
    let pressed = ui.glide("end_turn/held", f32::from(response.held));
    let face = if forecast.lethal { WINE.mix(RED, 0.6) } else { DUSK.lighten(0.12).mix(GOLD, lit) };
    let face = face.lighten(0.1 * f32::from(response.hovered));
    ui.shadow(rect.inset(-3.0), 12.0, 14.0, face.alpha(lit * (0.35 + 0.5 * look::pulse(ui))));
    let mut top = Rect { y: rect.y + 3.0 * pressed, h: rect.h - 3.0, ..rect };
    ui.round_rect(Rect { y: rect.y + 3.0, ..top }, 12.0, face.darken(0.35));
    ui.round_gradient(top, 12.0, face.lighten(0.1), face);
    let strip = top.cut_bottom(top.h * 0.48).inset_xy(4.0, 0.0);
    let strip = Rect { h: strip.h - 3.5, ..strip };
    ui.round_rect(strip, 9.0, INK.alpha(0.85));
    look::tag(ui, strip.inset_xy(3.0, 1.0), icon, &words, Text::new(14.0, color).bold());
    let ink = if forecast.lethal { WHITE } else { WHITE.mix(INK, lit) };
    ui.text(&label, top.inset_xy(6.0, 2.0), Text::new(16.0, ink).bold().centre());
    if response.focused {
        ui.focus_ring(rect, 12.0);
    }
    if let Some(key) = ui.bound_keys(controls::END_TURN).first().filter(|_| ui.uses_keys()) {
        look::badge(ui, rect.at(0.0, 0.0) + 3.0, &key.label());
    }
    response.tapped
}
