//! Runs the arcade in a window: real input, time, drawing, sound and sharing.

use super::arcade::Arcade;
use super::effect::Effect;
use super::launch::Launch;
use super::pacing::Pacing;
use super::screens::Dialog;
use crate::platform::window::{self, Window};
use crate::platform::{self, system};
use crate::ui::{Frame, Language, Pace, Painter, Speaker, tr};

const DEFAULT_SIZE: (u32, u32) = (1280, 720);

pub fn open(mut launch: Launch) -> Result<(), String> {
    window::run(launch.size.unwrap_or(DEFAULT_SIZE), move |window| {
        let storage = system::open_storage(launch.data_dir.take());
        let language = Language::for_device(&system::locale());
        let mut windowed = Windowed {
            arcade: Arcade::new(launch, storage, language, platform::now()),
            painter: window.with_gl(Painter::new),
            speaker: Speaker::default(),
            pacing: Pacing::default(),
            fullscreen: false,
        };
        move |window: &mut Window| {
            windowed.frame(window);
            true
        }
    })
}

struct Windowed {
    arcade: Arcade,
    painter: Painter,
    speaker: Speaker,
    pacing: Pacing,
    fullscreen: bool,
}

impl Windowed {
    fn frame(&mut self, window: &mut Window) {
        let (now, pixels_per_dp) = (platform::now(), window.pixels_per_dp());
        let frame = Frame {
            size: window.size_pixels() / pixels_per_dp,
            pixels_per_dp,
            insets: system::insets_pixels().map(|inset| inset / pixels_per_dp),
            dt: self.pacing.begin_frame(now),
        };
        let arcade = &mut self.arcade;
        window.events().into_iter().for_each(|event| arcade.ui.push_event(event));
        arcade.shell.unix_seconds = now as u64;
        arcade.ui.quality = arcade.ui.prefs.quality.unwrap_or(self.pacing.quality);
        arcade.frame(frame);
        window.with_gl(|gl| self.painter.paint(gl, &mut arcade.ui));
        self.speaker.play(&mut arcade.ui, false);
        if system::CAN_FULLSCREEN && self.fullscreen != arcade.ui.prefs.fullscreen {
            self.fullscreen = arcade.ui.prefs.fullscreen;
            miniquad::window::set_fullscreen(self.fullscreen);
        }
        for effect in std::mem::take(&mut arcade.shell.effects) {
            self.carry_out(effect, window);
            self.arcade.ui.animate();
        }
        self.pacing.pace = self.arcade.ui.pace();
        match self.pacing.pace {
            Pace::Full => miniquad::window::schedule_update(),
            Pace::Relaxed => system::wake_after(self.pacing.relaxed_wait(platform::now())),
            Pace::Still => {}
        }
    }

    fn carry_out(&mut self, effect: Effect, window: &mut Window) {
        match effect {
            Effect::Share { game, kind, code } => {
                if system::share(game, kind, &code) {
                    self.arcade.shell.notices.toast(tr!("share.copied"));
                }
            }
            Effect::ExportFile { name, bytes } => self.export(&name, &bytes),
            Effect::ExportPicture { name, picture } => {
                let png = window.with_gl(|gl| self.painter.picture_png(gl, picture));
                self.export(&name, &png);
            }
            Effect::Paste => system::paste().into_iter().for_each(|text| self.arcade.pasted(text)),
            Effect::PickFile => system::pick_file(),
            Effect::Announce(event) => system::announce(&event.to_string()),
            Effect::Leave => system::leave(),
        }
    }

    fn export(&mut self, name: &str, bytes: &[u8]) {
        let shell = &mut self.arcade.shell;
        match system::export(name, bytes) {
            Ok(Some(place)) => shell.notices.toast(tr!("share.saved", place = place)),
            Ok(None) => {}
            Err(cause) => shell.dialogs.push(Dialog::Alert(tr!("share.failed", cause = cause))),
        }
    }
}
