//! What the page round the game, or a test of the real window, can ask and tell the arcade.

use serde_json::{Value, json};

use super::arcade::Arcade;
use super::launch::Launch;
use crate::engine::Replay;
use crate::platform::{InputEvent, Key};
use crate::ui::{Widget, tr};

impl Arcade {
    /// Takes a JSON object with a `type`, and gives the answer if it is a question.
    pub fn receive(&mut self, message: &str) -> Value {
        let message: Value = serde_json::from_str(message).unwrap_or_default();
        let text = |field: &str| message[field].as_str().unwrap_or_default();
        match text("type") {
            "widgets" => return self.widgets(message["width"].as_f64().unwrap_or(1.0) as f32),
            "state" => return self.state().into(),
            "verify" => {
                return self.verify(text("code")).unwrap_or_else(|error| json!({"error": error}));
            }
            "save" => return self.save().into(),
            "pause" => self.pause(),
            "mute" => self.host_mutes = message["muted"] != false,
            "paste" => self.pasted(text("text").to_owned()),
            "copied" => self.shell.notices.toast(tr!("share.copied")),
            "open" => self.open(Launch::of_address(&message["address"], self.shell.unix_seconds)),
            "key" => {
                let event =
                    if message["down"] == true { InputEvent::KeyDown } else { InputEvent::KeyUp };
                Key::from_name(text("key")).inspect(|&key| self.ui.push_event(event(key)));
            }
            _ => {}
        }
        Value::Null
    }

    /// What shows and is not under a dialog, measured so that the screen is `width` wide.
    pub fn widgets(&self, width: f32) -> Value {
        let scale = width / self.ui.screen.w;
        let describe = |widget: &Widget| {
            let Widget { id, label, visible, .. } = widget;
            let [x, y, w, h] = [visible.x, visible.y, visible.w, visible.h].map(|dp| dp * scale);
            let tappable = widget.is_tappable();
            json!({"id": id, "label": label, "tappable": tappable, "x": x, "y": y, "w": w, "h": h})
        };
        self.ui.top_widgets().filter(|widget| !widget.visible.is_empty()).map(describe).collect()
    }

    fn verify(&mut self, code: &str) -> Result<Value, String> {
        self.has_every_game();
        let replay = Replay::from_code(code).map_err(|error| error.to_string())?;
        let index = self.index_of(&replay.game).ok_or("the replay is of an unknown game")?;
        let summary = self.cabinets[index].verify(&replay).map_err(|error| error.to_string())?;
        Ok(summary.to_json())
    }
}
