//! The End Turn button, with what the turn will cost.

use super::stage::Stage;
use super::{Wish, chips};
use crate::engine::Game;
use crate::games::deck::controls;
use crate::games::deck::sim::{Command, Deck, Fate, Fight, Forecast, Preview};
use crate::games::deck::view::style::{self, BAD, GOOD};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{DUSK, GOLD, INK, RED, WHITE, WINE};
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, WidgetKind, tr};

#[derive(Default)]
pub struct EndTurn {
    /// The player has been told that ending the turn would end the run, or use up what saves it.
    is_warned: bool,
}

impl EndTurn {
    /// `preview` is that of the card that is held up, or else of the one that the mouse or the focus is on.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        game: &Deck,
        stage: &Stage,
        preview: Option<&Preview>,
        is_held: bool,
    ) -> Option<Wish> {
        if stage.is_enemy_turn() {
            let hurry = Button::new(tr!("deck.enemy_turn")).icon(Icon::Fast);
            let tapped = ui.button("hurry", rect, hurry);
            ui.allow_at_once("hurry");
            return (ui.shortcut("hurry", controls::END_TURN) || tapped).then_some(Wish::CatchUp);
        }
        let toll = Toll::of(game, stage, preview);
        let label = tr!(match (toll.is_supposed && is_held, self.is_warned) {
            (true, _) => "deck.if_played",
            (_, true) => "deck.end_anyway",
            _ => "action.deck.end_turn",
        });
        let tapped = button(ui, rect, &label, stage, &toll);
        // With a card raised, it is easily taken for the button that plays it.
        if tapped && is_held {
            return Some(Wish::Lower);
        }
        if !(ui.shortcut("end_turn", controls::END_TURN) || tapped) {
            return None;
        }
        let fate = stage.forecast.fate;
        let has_a_way_out = || game.options().len() > 1;
        if !self.is_warned && fate != Fate::Lives && has_a_way_out() {
            self.is_warned = true;
            let key = match fate {
                _ if stage.forecast.least_hp_lost < stage.forecast.hp_lost => "deck.fatal.unsure",
                Fate::Dies => "deck.lethal_warning",
                _ => "deck.saved_warning",
            };
            return Some(Wish::Warn(tr!(key, relic = text::lifeline_name(&game.hero))));
        }
        Some(Wish::Submit(Command::End))
    }
}

/// What the button says that the turn will cost.
struct Toll {
    icon: Picture<'static>,
    words: String,
    color: Color,
    /// With the raised card played, if there is one.
    fate: Fate,
    /// The raised card would change it.
    is_supposed: bool,
}

impl Toll {
    fn of(game: &Deck, stage: &Stage, preview: Option<&Preview>) -> Self {
        let now = stage.forecast;
        let harm = |forecast: Forecast| (forecast.fate, forecast.hp_lost, forecast.least_hp_lost);
        let after = preview.and_then(|preview| preview.forecast);
        if let Some(worst) = after.filter(|&after| harm(after) != harm(now)) {
            let color =
                if harm(worst) < harm(now) && worst.fate == Fate::Lives { GOOD } else { BAD };
            let words = format!("{} » {}", cost(now), cost(worst));
            return Self {
                icon: chips::fate_icon(worst.fate, &game.hero),
                words,
                color,
                fate: worst.fate,
                is_supposed: true,
            };
        }
        let icon = chips::fate_icon(now.fate, &game.hero);
        let (icon, words, color) = match now.fate {
            _ if now.least_hp_lost < now.hp_lost => {
                (icon, cost(now), if now.fate == Fate::Lives { WHITE } else { BAD })
            }
            Fate::Dies => (icon, tr!("deck.lethal", n = shortfall(&stage.goal)), BAD),
            Fate::Saved => (icon, tr!("deck.saved", relic = text::lifeline_name(&game.hero)), BAD),
            Fate::Lives if now.hp_lost == 0 => (Picture::Icon("block"), tr!("deck.unhurt"), GOOD),
            Fate::Lives => (icon, tr!("deck.hp_cost", hp = cost(now)), WHITE),
        };
        Self { icon, words, color, fate: now.fate, is_supposed: false }
    }
}

fn cost(forecast: Forecast) -> String {
    let [least, most] = [forecast.least_hp_lost, forecast.hp_lost].map(|hp| text::signed(-hp));
    if least == most { most } else { tr!("deck.preview.range", least = least, most = most) }
}

/// How much more HP it would take to live through the enemies' turn.
fn shortfall(fight: &Fight) -> i32 {
    const SPARE_HP: i32 = 10_000;
    let mut sturdy = *fight;
    sturdy.hero.hp += SPARE_HP;
    sturdy.hero.max_hp += SPARE_HP;
    (sturdy.forecast().hp_lost - fight.hero.hp + 1).max(1)
}

fn button(ui: &mut Ui, rect: Rect, label: &str, stage: &Stage, toll: &Toll) -> bool {
    let fight = &stage.goal;
    let spent = (0..fight.piles.hand.len() as u8).all(|index| fight.can_play(index).is_err());
    let Toll { icon, ref words, color, fate, .. } = *toll;
    let is_dire = fate != Fate::Lives;
    if fate == Fate::Dies {
        ui.report("end_turn.fate", &tr!("deck.preview.dies"), rect);
    }
    let kind = if spent { WidgetKind::Primary } else { WidgetKind::Button };
    let response = ui.hit_as(kind, "end_turn", &format!("{label}: {words}"), rect);
    let lit = ui.glide("end_turn/lit", f32::from(spent));
    let pressed = ui.glide("end_turn/held", f32::from(response.held));
    let face = if is_dire { WINE.mix(RED, 0.6) } else { DUSK.lighten(0.12).mix(GOLD, lit) };
    let face = face.lighten(0.1 * f32::from(response.hovered));
    ui.shadow(rect.inset(-3.0), 12.0, 14.0, face.alpha(lit * (0.35 + 0.5 * style::pulse(ui))));
    let mut top = Rect { y: rect.y + 3.0 * pressed, h: rect.h - 3.0, ..rect };
    ui.round_rect(Rect { y: rect.y + 3.0, ..top }, 12.0, face.darken(0.35));
    ui.round_gradient(top, 12.0, face.lighten(0.1), face);
    let strip = top.cut_bottom(top.h * 0.48).inset_xy(4.0, 0.0);
    let strip = Rect { h: strip.h - 3.5, ..strip };
    ui.round_rect(strip, 9.0, INK.alpha(0.85));
    style::tag(ui, strip.inset_xy(3.0, 1.0), icon, words, Text::new(14.0, color).bold());
    let ink = if is_dire { WHITE } else { WHITE.mix(INK, lit) };
    ui.text(label, top.inset_xy(6.0, 2.0), Text::new(16.0, ink).bold().centre());
    if response.focused {
        ui.focus_ring(rect, 12.0);
    }
    if let Some(key) = ui.bound_keys(controls::END_TURN).first().filter(|_| ui.uses_keys()) {
        style::badge(ui, rect.at(0.0, 0.0) + 3.0, &key.label());
    }
    response.tapped
}
