//! Runs the arcade in a window: real input, time, drawing, sound and sharing.

use std::cell::RefCell;
use std::io::Write;
use std::process::ExitCode;
use std::rc::Rc;

use serde_json::json;

use super::arcade::Arcade;
use super::effect::Effect;
use super::launch::{Launch, LinkProblem};
use super::pacing::Pacing;
use super::scenes;
use super::screens::Dialog;
use crate::games::Export;
use crate::platform::window::{self, Window};
use crate::platform::{self, system};
use crate::ui::{Frame, Language, Pace, Painter, Speaker, tr};

const DEFAULT_SIZE: (u32, u32) = (1280, 720);

pub fn open_address(address: &str) -> ExitCode {
    let address = serde_json::from_str(address).unwrap_or_default();
    let opened = open(Launch::of_address(&address, platform::now() as u64));
    opened.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

pub fn open(launch: Launch) -> Result<(), String> {
    window::run(launch.size.unwrap_or(DEFAULT_SIZE), move |window| {
        if launch.size.is_none() {
            window.grow_to_density();
        }
        let windowed = Rc::new(RefCell::new(Windowed {
            traced: launch.trace.then(String::new),
            arcade: arcade_for(launch, window),
            painter: window.with_gl(Painter::new),
            speaker: Speaker::default(),
            pacing: Pacing::default(),
            fullscreen: false,
            is_ready: false,
        }));
        let served = windowed.clone();
        platform::serve(move |message| served.borrow_mut().arcade.receive(message).to_string());
        move |window: &mut Window| {
            windowed.borrow_mut().frame(window);
            true
        }
    })
}

fn arcade_for(mut launch: Launch, window: &Window) -> Arcade {
    let language = Language::for_device(&system::locale());
    if let Some(scene) = launch.scene.take() {
        match scenes::staged(window, &scene, launch.language.unwrap_or(language)) {
            Ok(arcade) => return arcade,
            Err(_) => launch.problem = Some(LinkProblem::Parameter("scene".into(), scene)),
        }
    }
    let storage = system::open_storage(launch.data_dir.take());
    Arcade::new(launch, storage, language, platform::now())
}

struct Windowed {
    arcade: Arcade,
    painter: Painter,
    speaker: Speaker,
    pacing: Pacing,
    fullscreen: bool,
    /// A screen has been drawn in the player's language.
    is_ready: bool,
    /// The last line that `--trace` printed.
    traced: Option<String>,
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
        system::messages().iter().for_each(|message| drop(arcade.receive(message)));
        if window.is_in_background() {
            arcade.pause();
        }
        self.speaker.set_suspended(window.is_in_background());
        arcade.shell.unix_seconds = now as u64;
        arcade.ui.quality = arcade.ui.prefs.quality.unwrap_or(self.pacing.quality);
        arcade.frame(frame);
        window.with_gl(|gl| self.painter.paint(gl, &mut arcade.ui));
        // A page says whether it allows sound once it has heard that the game is ready.
        self.speaker.play(&mut arcade.ui, arcade.host_mutes || !self.is_ready);
        if system::CAN_FULLSCREEN && self.fullscreen != arcade.ui.prefs.fullscreen {
            self.fullscreen = arcade.ui.prefs.fullscreen;
            miniquad::window::set_fullscreen(self.fullscreen);
        }
        self.report(window);
        for effect in std::mem::take(&mut self.arcade.shell.effects) {
            self.carry_out(effect, window);
            self.arcade.ui.animate();
        }
        self.pacing.pace = match self.arcade.ui.pace() {
            _ if window.is_in_background() => Pace::Still,
            Pace::Still if window.needs_polling() => Pace::Relaxed,
            pace => pace,
        };
        match self.pacing.pace {
            Pace::Full => miniquad::window::schedule_update(),
            Pace::Relaxed => system::wake_after(self.pacing.relaxed_wait(platform::now())),
            Pace::Still => {}
        }
    }

    /// Tells the page of the first real screen, and `--trace` of every one.
    fn report(&mut self, window: &Window) {
        let (language, arcade) = (self.arcade.language(), &mut self.arcade);
        if !self.is_ready && arcade.waiting.is_none() && arcade.ui.use_language(language) {
            self.is_ready = true;
            system::announce(&json!({"type": "ready", "lang": language.code()}).to_string());
        }
        if let Some(traced) = &mut self.traced {
            let widgets = arcade.widgets(window.size_pixels().x);
            let line = json!({"widgets": widgets, "state": arcade.state()}).to_string();
            if line != *traced {
                writeln!(std::io::stdout(), "{line}").ok();
                *traced = line;
            }
        }
    }

    fn carry_out(&mut self, effect: Effect, window: &mut Window) {
        match effect {
            Effect::Share { game, kind, code } => {
                if system::share(game, kind, &code) {
                    self.arcade.shell.notices.toast(tr!("share.copied"));
                }
            }
            Effect::Export(Export::File { name, bytes }) => self.export(&name, &bytes),
            Effect::Export(Export::Picture { name, picture }) => {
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
