//! The control that changes the model set, with a turning tank from the one in use.

use super::choices::MODELS;
use super::scene::{Slot, draw_model};
use super::style::{THEME, glass};
use crate::games::Host;
use crate::games::tank::controls;
use crate::ui::{Rect, Text, Ui, cues, tr};

pub const WIDE: f32 = 184.0;
pub const COMPACT: f32 = 72.0;

/// How far the models on the screens have turned.
pub fn turn(ui: &Ui) -> f32 {
    if ui.prefs.reduced_motion { 0.7 } else { ui.time * 0.9 - 0.2 }
}

pub fn show(ui: &mut Ui, rect: Rect, host: &mut Host) {
    let chosen = MODELS.index(host);
    let label = tr!(&MODELS.label_key(host));
    let response = ui.hit("tank.models", &label, rect);
    let keyed = controls::MODELS.iter().position(|&action| ui.pressed(action));
    if let Some(index) = keyed.or(response.tapped.then_some(1 - chosen)) {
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
    let stand = if rect.w < WIDE {
        ui.text(&label, room.cut_bottom(15.0), Text::new(12.0, THEME.accent).bold().centre());
        Rect::around(room.centre(), 38.0, 38.0)
    } else {
        let stand = room.cut_left(rect.h + 4.0).at_most(rect.h, rect.h);
        let pips = room.cut_right(28.0).inset(4.0);
        for (index, key) in controls::MODELS.into_iter().enumerate() {
            let (pip, is_on) = (pips.row(index, 2, 3.0), index == chosen);
            ui.round_rect(pip, 5.0, if is_on { THEME.accent } else { THEME.raised });
            let ink = if is_on { THEME.on_accent } else { THEME.muted };
            let name =
                ui.bound_keys(key).first().map(|key| key.label()).filter(|name| name.len() == 1);
            ui.text_at(
                &name.unwrap_or_default(),
                pip.centre(),
                Text::new(12.0, ink).bold().centre(),
            );
        }
        room.cut_top(3.0);
        ui.text(&tr!("tank.models"), room.cut_top(17.0), Text::new(12.0, THEME.muted));
        ui.text(&label, room.cut_top(22.0), Text::new(17.0, THEME.accent).bold());
        stand
    };
    draw_model(ui, stand, MODELS.get(host), Slot::Player, turn(ui));
}
