//! The control that changes the model set, with a tank from each, of which the one in use turns.

use super::choices::MODELS;
use crate::audio::cues;
use crate::games::tank::controls;
use crate::games::tank::view::style::{THEME, glass};
use crate::games::tank::view::world::{ModelSet, Slot, draw_model};
use crate::games::tank::view::{Host, text};
use crate::ui::{Rect, Text, Ui, tr, vec2};

pub const WIDE: f32 = 204.0;
pub const COMPACT: f32 = 72.0;
const STILL_TURN: f32 = 0.7;

/// How far the models on the screens have turned.
pub fn turn(ui: &Ui) -> f32 {
    if ui.prefs.reduced_motion { STILL_TURN } else { ui.time * 0.9 - 0.2 }
}

pub fn show(ui: &mut Ui, rect: Rect, host: &mut Host) {
    let chosen = MODELS.index(host);
    let label = tr!(&MODELS.label_key(host));
    let response = ui.hit("tank.models", &label, rect);
    ui.allow_repeats("tank.models");
    let keyed = controls::MODELS.iter().position(|&action| ui.pressed(action));
    let swaps = response.tapped || ui.pressed(controls::OTHER_MODELS);
    if let Some(index) = keyed.or(swaps.then_some(1 - chosen)) {
        MODELS.set(host, index);
        ui.play(cues::TAP);
    }
    glass(ui, rect);
    if response.hovered || response.held {
        ui.round_outline(rect, THEME.radius, 1.5, THEME.accent);
    }
    if response.focused {
        ui.focus_ring(rect, THEME.radius);
    }
    let mut room = rect.inset(2.0);
    if rect.w < COMPACT {
        // With no room for its name, a dot tells which of the two is in use.
        let dots = room.cut_bottom(9.0).at_most(18.0, 9.0);
        for index in 0..2 {
            let color = if index == chosen { THEME.accent } else { THEME.muted.alpha(0.4) };
            ui.circle(dots.column(index, 2, 0.0).centre(), 2.2, color);
        }
        return draw_model(ui, room, MODELS.get(host), Slot::Player, turn(ui));
    }
    if rect.w == COMPACT {
        ui.text(&label, room.cut_bottom(15.0), Text::new(12.0, THEME.accent).bold().centre());
        let stand = Rect::around(room.centre(), 38.0, 38.0);
        return draw_model(ui, stand, MODELS.get(host), Slot::Player, turn(ui));
    }
    let stands = [room.cut_left(room.h + 6.0), room.cut_right(room.h + 6.0)];
    ui.round_rect(stands[chosen], THEME.radius - 2.0, THEME.raised);
    ui.round_outline(stands[chosen], THEME.radius - 2.0, 1.5, THEME.accent);
    room.cut_top(3.0);
    ui.text(&tr!("tank.models"), room.cut_top(17.0), Text::new(12.0, THEME.muted).centre());
    ui.text(
        &label,
        room.cut_top(22.0).inset_xy(3.0, 0.0),
        Text::new(16.0, THEME.accent).bold().centre(),
    );
    for (stand, action) in stands.into_iter().zip(controls::MODELS) {
        let key = text::key(ui, action);
        if key.len() == 1 && !ui.uses_touch() {
            ui.text_at(
                &key,
                stand.at(0.0, 0.0) + vec2(4.0, 9.0),
                Text::new(12.0, THEME.ink).bold(),
            );
        }
    }
    for (index, set) in [ModelSet::Detailed, ModelSet::Primitive].into_iter().enumerate() {
        let turned = if index == chosen { turn(ui) } else { STILL_TURN };
        draw_model(ui, stands[index].offset(0.0, 2.0), set, Slot::Player, turned);
    }
}
