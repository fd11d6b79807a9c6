//! The state that one frame of interface is built in.

use std::collections::BTreeMap;

use glam::Vec2;

use super::display::{Canvas, Glyphs, Rect};
use super::input::{Haste, Input, Widget, WidgetKind, Widgets};
use super::locale::{self, Language};
use super::prefs::{Prefs, Quality};
use super::theme::Theme;
use crate::audio::SoundRequest;
use crate::platform::InputEvent;

/// The window as it is for one frame.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub size: Vec2,
    pub pixels_per_dp: f32,
    /// Top, right, bottom and left margins that notches and system bars cover.
    pub insets: [f32; 4],
    /// Seconds since the last frame.
    pub dt: f32,
}

/// How soon the next frame is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Not before the next input.
    #[default]
    Still,
    /// About 30 a second.
    Relaxed,
    Full,
}

/// A longer stall is lost time, not something to catch up on.
pub const LONGEST_FRAME_SECONDS: f32 = 0.25;
/// Idle decoration stops after this long without input, to spare the battery.
const AMBIENT_SECONDS: f32 = 10.0;

/// A number that a widget keeps between frames for as long as it is drawn.
pub(super) struct Memo {
    pub value: f32,
    pub used: bool,
}

#[derive(Default)]
pub struct Ui {
    /// Seconds since the last frame, at most a quarter, and small after a rest.
    pub dt: f32,
    /// The sum of every `dt`.
    pub time: f32,
    pub screen: Rect,
    /// The part of the screen that no notch or system bar covers.
    pub safe: Rect,
    pub theme: Theme,
    pub prefs: Prefs,
    /// The level in force: the player's choice, or what the device has proved able to draw.
    pub quality: Quality,
    pub(super) canvas: Canvas,
    pub(super) glyphs: Glyphs,
    pub(super) input: Input,
    pub(super) widgets: Widgets,
    pub sounds: Vec<SoundRequest>,
    pub(super) memos: BTreeMap<String, Memo>,
    pub(super) is_back_wanted: bool,
    pace: Pace,
    idle_seconds: f32,
}

impl Ui {
    pub fn push_event(&mut self, event: InputEvent) {
        self.input.push(event);
    }

    pub fn begin_frame(&mut self, frame: Frame, language: Language) {
        self.dt = frame.dt.min(LONGEST_FRAME_SECONDS);
        self.time += self.dt;
        self.screen = Rect::new(0.0, 0.0, frame.size.x, frame.size.y);
        let [top, right, bottom, left] = frame.insets;
        self.safe = Rect::new(left, top, frame.size.x - left - right, frame.size.y - top - bottom);
        self.pace = Pace::Still;
        self.is_back_wanted = false;
        self.sounds.clear();
        self.memos.retain(|_, memo| std::mem::take(&mut memo.used));
        self.canvas.reset(frame.size, frame.pixels_per_dp);
        self.glyphs.begin_frame();
        self.use_language(language);
        self.widgets.begin_frame();
        let busy = self.input.begin_frame(&self.widgets, self.dt);
        self.idle_seconds = if busy { 0.0 } else { self.idle_seconds + frame.dt };
        if busy {
            self.animate();
        }
    }

    /// Call it once the frame has all its widgets.
    pub fn end_frame(&mut self) {
        self.move_focus();
        // Time is only counted while frames are drawn.
        if self.input.end_frame(&self.widgets) {
            self.keep_awake();
        }
    }

    /// Whether its font and table are here. Until they are, the last language stays.
    pub fn use_language(&mut self, language: Language) -> bool {
        let ready = self.glyphs.load_script(language);
        if ready {
            locale::set_language(language);
        }
        ready
    }

    /// Draws something as mere scenery: it makes no sound and asks for no frames.
    pub fn as_scenery<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let pace = self.pace;
        let sound_count = self.sounds.len();
        let result = draw(self);
        self.pace = pace;
        self.sounds.truncate(sound_count);
        result
    }

    /// Draws scenery in which no time passes.
    pub fn frozen<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let dt = std::mem::take(&mut self.dt);
        let result = self.as_scenery(draw);
        self.dt = dt;
        result
    }

    pub fn pace(&self) -> Pace {
        // Glyphs that found no room are drawn in the next frame.
        if self.glyphs.is_full() { Pace::Full } else { self.pace }
    }

    /// Asks for another frame at once. Without it or new input, none is drawn.
    pub fn animate(&mut self) {
        self.pace = Pace::Full;
    }

    /// Asks for about 30 frames a second, for something that only has to finish.
    pub fn keep_awake(&mut self) {
        self.pace = self.pace.max(Pace::Relaxed);
    }

    /// Asks for about 30 frames a second for idle decoration, until the player has been away for a while.
    /// Under a modal it asks for none.
    pub fn ambient(&mut self) {
        let is_watched = self.idle_seconds < AMBIENT_SECONDS && self.widgets.is_live();
        if is_watched && !self.prefs.reduced_motion {
            self.keep_awake();
        }
    }

    pub fn is_portrait(&self) -> bool {
        self.screen.h > self.screen.w
    }

    /// A value that eases toward `target`, for as long as it is asked for in every frame.
    pub fn glide(&mut self, id: &str, target: f32) -> f32 {
        self.glide_from(id, target, target)
    }

    /// Like [`Ui::glide`], but it starts at `first`: `glide_from(id, 0.0, 1.0)` is an entrance.
    pub fn glide_from(&mut self, id: &str, first: f32, target: f32) -> f32 {
        const RATE: f32 = 16.0;
        let dt = self.dt;
        let instant = self.prefs.reduced_motion;
        let value = self.memo(id, first);
        *value = super::motion::approach(*value, target, RATE, dt);
        if instant || (*value - target).abs() < 0.004 {
            *value = target;
            return target;
        }
        let value = *value;
        self.animate();
        value
    }

    /// Lists a widget for this frame, and gives the part of it that shows.
    pub(super) fn register(
        &mut self,
        kind: WidgetKind,
        id: &str,
        label: impl Into<String>,
        rect: Rect,
    ) -> Rect {
        let id = id.to_owned();
        let label = label.into();
        let rect = self.canvas.on_screen(rect);
        let turned = self.canvas.transform.matrix2.x_axis.y.abs() > 1e-4;
        let visible = rect.intersect(self.canvas.clip);
        let layer = self.widgets.layer;
        self.widgets.current.push(Widget {
            id,
            label,
            kind,
            rect,
            visible,
            turned,
            layer,
            haste: Haste::Guarded,
            shortcuts: Vec::new(),
        });
        visible
    }

    pub(super) fn memo(&mut self, id: &str, first: f32) -> &mut f32 {
        let memo = self.memos.entry(id.to_owned()).or_insert(Memo { value: first, used: true });
        memo.used = true;
        &mut memo.value
    }
}
