//! The list of keys in the settings, and rebinding one.

use super::entry::GameEntry;
use crate::platform::Key;
use crate::ui::{Action, Button, Rect, Text, Ui, tr, vec2};

const ROW: f32 = 50.0;

#[derive(Default)]
pub struct KeyList {
    game: Option<usize>,
    /// The action that waits for a key, and all those of its game.
    listening: Option<(Action, Vec<Action>)>,
}

fn action_name(action: Action) -> String {
    tr!(&format!("action.{}", action.id))
}

impl KeyList {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut body: Rect,
        games: &[GameEntry],
        open_game: Option<usize>,
        pause: Action,
    ) {
        let current = self.game.or(open_game).unwrap_or(0);
        let names: Vec<_> = games.iter().map(GameEntry::name).collect();
        if names.len() > 1 {
            let strip = body.cut_top(52.0).cut_top(44.0);
            self.game = ui.segments("keys.game", strip, &names, current).or(self.game);
        }
        let actions: Vec<_> = games[current].actions.iter().copied().chain([pause]).collect();
        let height = (actions.len() + 1) as f32 * ROW;
        ui.scroll(&format!("keys.list.{current}"), body, height, |ui, mut list| {
            for &action in &actions {
                let mut row = list.cut_top(ROW).cut_top(46.0);
                let labels: Vec<_> =
                    ui.bound_keys(action).into_iter().take(3).map(Key::label).collect();
                let button =
                    Button::new(if labels.is_empty() { "–".into() } else { labels.join(", ") });
                if ui.button(&format!("keys.{}", action.id), row.cut_right(row.w * 0.52), button) {
                    self.listening = Some((action, actions.clone()));
                }
                ui.text(
                    &action_name(action),
                    row.inset_xy(2.0, 0.0),
                    Text::new(15.0, ui.theme.ink).wrap(),
                );
            }
            if ui.button("keys.reset", list.cut_top(46.0), Button::new(tr!("keys.reset"))) {
                ui.prefs.bindings.retain(|id, _| actions.iter().all(|action| action.id != id));
            }
        });
    }

    pub fn listen(&mut self, ui: &mut Ui) {
        let Some((action, others)) = &self.listening else { return };
        let mut pressed = None;
        let dismissed =
            ui.sheet("keys.listen", &action_name(*action), vec2(340.0, 64.0), |ui, body| {
                ui.claim_keys();
                ui.text(&tr!("keys.press"), body, Text::new(16.0, ui.theme.ink).wrap());
                let presses = ui.keys().filter(|event| event.down && !event.repeat);
                pressed = presses
                    .map(|event| event.key)
                    .find(|key| ![Key::Escape, Key::Back].contains(key));
            });
        if let Some(key) = pressed {
            bind(ui, *action, key, others);
        }
        if dismissed || pressed.is_some() {
            self.listening = None;
        }
    }
}

/// The key replaces the action's others on the same device, and leaves any action that had it.
fn bind(ui: &mut Ui, action: Action, key: Key, others: &[Action]) {
    for &other in others {
        let before = ui.bound_keys(other);
        let mut keys: Vec<_> = before.iter().copied().filter(|&bound| bound != key).collect();
        if other == action {
            keys.retain(|bound| bound.is_gamepad() != key.is_gamepad());
            keys.insert(0, key);
        }
        if keys != before {
            ui.prefs
                .bindings
                .insert(other.id.into(), keys.iter().map(|key| key.name().into()).collect());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rebound_key_leaves_its_old_action_and_spares_the_gamepad() {
        let fire = Action { id: "fire", keys: &[Key::Space, Key::J, Key::PadA] };
        let up = Action { id: "up", keys: &[Key::W, Key::Up] };
        let mut ui = Ui::default();
        bind(&mut ui, fire, Key::W, &[fire, up]);
        assert_eq!(ui.bound_keys(fire), [Key::W, Key::PadA]);
        assert_eq!(ui.bound_keys(up), [Key::Up]);
    }
}
