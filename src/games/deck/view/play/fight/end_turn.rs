//! The End Turn button, with what the turn will cost.

use super::Wish;
use super::stage::Stage;
use crate::engine::Game;
use crate::games::deck::controls;
use crate::games::deck::sim::{Command, Deck, Fight, Preview};
use crate::games::deck::view::style::{self, BAD, GOOD};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{DUSK, GOLD, INK, RED, WHITE, WINE};
use crate::ui::{Button, Icon, Rect, Text, Ui, WidgetKind, tr};

#[derive(Default)]
pub struct EndTurn {
    /// The player has been told that ending the turn would end the run.
    is_warned: bool,
}

impl EndTurn {
    /// `preview` is that of the raised card.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        game: &Deck,
        stage: &Stage,
        preview: Option<&Preview>,
    ) -> Option<Wish> {
        if stage.is_enemy_turn() {
            let hurry = Button::new(tr!("deck.enemy_turn")).icon(Icon::Fast);
            let tapped = ui.button("hurry", rect, hurry);
            ui.allow_at_once("hurry");
            return (ui.shortcut("hurry", controls::END_TURN) || tapped).then_some(Wish::CatchUp);
        }
        let label = tr!(if self.is_warned { "deck.end_anyway" } else { "action.deck.end_turn" });
        let tapped = button(ui, rect, &label, stage, preview);
        if !(ui.shortcut("end_turn", controls::END_TURN) || tapped) {
            return None;
        }
        let has_a_way_out = || game.options().len() > 1;
        if !self.is_warned && stage.forecast.lethal && has_a_way_out() {
            self.is_warned = true;
            return Some(Wish::Warn(tr!("deck.lethal_warning")));
        }
        Some(Wish::Submit(Command::End))
    }
}

/// How much more HP it would take to live through the enemies' turn.
fn shortfall(fight: &Fight) -> i32 {
    const SPARE_HP: i32 = 10_000;
    let mut sturdy = *fight;
    sturdy.hero.hp += SPARE_HP;
    sturdy.hero.max_hp += SPARE_HP;
    (sturdy.forecast().hp_lost - fight.hero.hp + 1).max(1)
}

fn button(ui: &mut Ui, rect: Rect, label: &str, stage: &Stage, preview: Option<&Preview>) -> bool {
    let fight = &stage.goal;
    let forecast = stage.forecast;
    let spent = (0..fight.piles.hand.len() as u8).all(|index| fight.can_play(index).is_err());
    let cost = |hp_lost: i32| text::signed(-hp_lost);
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
    let kind = if spent { WidgetKind::Primary } else { WidgetKind::Button };
    let response = ui.hit_as(kind, "end_turn", &format!("{label}: {words}"), rect);
    let lit = ui.glide("end_turn/lit", f32::from(spent));
    let pressed = ui.glide("end_turn/held", f32::from(response.held));
    let face = if forecast.lethal { WINE.mix(RED, 0.6) } else { DUSK.lighten(0.12).mix(GOLD, lit) };
    let face = face.lighten(0.1 * f32::from(response.hovered));
    ui.shadow(rect.inset(-3.0), 12.0, 14.0, face.alpha(lit * (0.35 + 0.5 * style::pulse(ui))));
    let mut top = Rect { y: rect.y + 3.0 * pressed, h: rect.h - 3.0, ..rect };
    ui.round_rect(Rect { y: rect.y + 3.0, ..top }, 12.0, face.darken(0.35));
    ui.round_gradient(top, 12.0, face.lighten(0.1), face);
    let strip = top.cut_bottom(top.h * 0.48).inset_xy(4.0, 0.0);
    let strip = Rect { h: strip.h - 3.5, ..strip };
    ui.round_rect(strip, 9.0, INK.alpha(0.85));
    style::tag(ui, strip.inset_xy(3.0, 1.0), icon, &words, Text::new(14.0, color).bold());
    let ink = if forecast.lethal { WHITE } else { WHITE.mix(INK, lit) };
    ui.text(label, top.inset_xy(6.0, 2.0), Text::new(16.0, ink).bold().centre());
    if response.focused {
        ui.focus_ring(rect, 12.0);
    }
    if let Some(key) = ui.bound_keys(controls::END_TURN).first().filter(|_| ui.uses_keys()) {
        style::badge(ui, rect.at(0.0, 0.0) + 3.0, &key.label());
    }
    response.tapped
}
