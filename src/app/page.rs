//! What the page round the game, or a test of the real window, can ask and tell the arcade.

use serde_json::{Value, json};

use super::arcade::Arcade;
use super::launch::Launch;
use crate::engine::Replay;
use crate::platform::{InputEvent, Key, system};
use crate::ui::{Color, Theme, Widget, tr, vec2};

impl Arcade {
    /// Takes a JSON object with a `type`, and gives the answer if it is a question.
    pub fn receive(&mut self, message: &str) -> Value {
        let message: Value = serde_json::from_str(message).unwrap_or_default();
        let text = |field: &str| message[field].as_str().unwrap_or_default();
        let number = |field: &str| message[field].as_f64().unwrap_or_default() as f32;
        match text("type") {
            "widgets" => return self.widgets(message["width"].as_f64().unwrap_or(1.0) as f32),
            "state" => return self.state().into(),
            "verify" => {
                return self.verify(text("code")).unwrap_or_else(|error| json!({"error": error}));
            }
            "colours" => return colours(self.ui.theme),
            "is_menu" => return self.ui.is_menu().into(),
            "tab_wraps" => return self.ui.tab_wraps(message["backward"] == true).into(),
            "save" => return self.save(),
            "carried" => self.open_file(&tr!("import.carried"), text("text").as_bytes()),
            "pause" => self.pause(),
            "mute" => self.host_mutes = message["muted"] != false,
            "paste" => self.pasted(text("text").to_owned()),
            "text" => self.typed(message["text"].as_str().map(str::to_owned)),
            "file" => self.open_file(text("name"), &system::handed_bytes()),
            kind @ ("folder" | "unreadable") => {
                self.pause();
                self.alert(tr!(&format!("system.{kind}"), file = text("name")));
            }
            "pack_kept" => self.pack_kept(text("name"), message["done"] == true),
            "pack_removed" => self.pack_removed(text("name"), message["done"] == true),
            "packs_changed" => self.reload_packs(),
            "quick_tap" => self.ui.note_quick_tap(),
            "wheel" => self.ui.push_event(InputEvent::Wheel(number("notches"))),
            "pinch" => self.ui.push_event(InputEvent::Pinch(number("ratio"))),
            "swipe" => {
                let dp_per_pixel = self.ui.screen.w / number("width").max(1.0);
                self.ui
                    .push_event(InputEvent::Swipe(vec2(number("x"), number("y")) * dp_per_pixel));
            }
            "boards" => self.hear_of_boards(&message),
            "copied" => self.services.notices.toast(tr!("share.copied")),
            "open" => {
                self.open(Launch::of_address(&message["address"], self.services.unix_seconds))
            }
            "key" => {
                let event =
                    if message["down"] == true { InputEvent::KeyDown } else { InputEvent::KeyUp };
                if let Some(key) = Key::from_name(text("key")) {
                    self.ui.push_event(event(key));
                }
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
            let ready = self.ui.is_ready(widget);
            json!({
                "id": id, "label": label, "tappable": tappable, "ready": ready,
                "x": x, "y": y, "w": w, "h": h,
            })
        };
        self.ui.top_widgets().filter(|widget| !widget.visible.is_empty()).map(describe).collect()
    }

    fn verify(&self, code: &str) -> Result<Value, String> {
        let replay = Replay::from_code(code).map_err(|error| error.to_string())?;
        let index = self.index_of(&replay.game).ok_or("the replay is of an unknown game")?;
        self.games[index].verify(&replay).map_err(|error| error.to_string())
    }
}

/// For the page's style sheet, so that its text field looks like the open game.
fn colours(theme: Theme) -> Value {
    let css = |Color { r, g, b, .. }| format!("rgb({r} {g} {b})");
    json!({
        "backdrop": css(theme.backdrop),
        "panel": css(theme.panel),
        "raised": css(theme.raised),
        "ink": css(theme.ink),
        "accent": css(theme.accent),
        "on-accent": css(theme.on_accent),
    })
}
