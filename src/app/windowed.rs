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
use crate::audio::Speaker;
use crate::kit::Export;
use crate::platform::window::{self, Window};
use crate::platform::{self, HandedFile, KeyNeeds, PlacementKeeper, pack, system};
use crate::ui::{Frame, Language, Pace, Painter, Vec2, tr};

pub fn open_address(address: &str) -> ExitCode {
    let address = serde_json::from_str(address).unwrap_or_default();
    let opened = open(Launch::of_address(&address, platform::now() as u64));
    opened.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

pub fn open(launch: Launch) -> Result<(), String> {
    // A scene leaves the player's folder alone.
    let file = platform::window_file(launch.data_dir.clone()).filter(|_| launch.scene.is_none());
    let placement = PlacementKeeper::new(file, launch.size);
    window::run(placement.size(), move |window| {
        let traced = launch.trace.then(String::new);
        let arcade = arcade_for(launch, window);
        pack::watch();
        placement.restore(arcade.ui.prefs.fullscreen);
        let windowed = Rc::new(RefCell::new(Windowed {
            traced,
            arcade,
            placement,
            painter: Painter::new(window),
            speaker: Speaker::default(),
            pacing: Pacing::default(),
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
    pack::open_shelf(launch.data_dir.clone());
    let storage = system::open_storage(launch.data_dir.take());
    let mut arcade = Arcade::new(launch, storage, language, platform::now());
    arcade.drop_needless_launcher();
    arcade
}

struct Windowed {
    arcade: Arcade,
    placement: PlacementKeeper,
    painter: Painter,
    speaker: Speaker,
    pacing: Pacing,
    /// A screen has been drawn in the player's language.
    is_ready: bool,
    /// The last line that `--trace` printed.
    traced: Option<String>,
}

impl Windowed {
    fn frame(&mut self, window: &mut Window) {
        let now = platform::now();
        let pixels_per_dp = window.pixels_per_dp();
        let frame = Frame {
            size: window.size_pixels() / pixels_per_dp,
            pixels_per_dp,
            insets: system::insets_pixels().map(|inset| inset / pixels_per_dp),
            dt: self.pacing.begin_frame(now),
        };
        self.arcade.services.unix_seconds = now as u64;
        self.take_input(window, pixels_per_dp);
        self.placement.follow(now);
        let arcade = &mut self.arcade;
        if window.is_in_background() {
            arcade.pause();
        }
        self.speaker.set_suspended(window.is_in_background());
        arcade.ui.quality = arcade.ui.prefs.quality.unwrap_or(self.pacing.quality());
        arcade.fullscreen = system::fullscreen();
        arcade.frame(frame);
        self.pacing.tests_quality = arcade.ui.prefs.quality.is_none() && arcade.ui.is_mostly_3d();
        self.painter.paint(window, &mut arcade.ui);
        // A page says whether it allows sound once it has heard that the game is ready.
        arcade.ui.play_through(&mut self.speaker, arcade.host_mutes || !self.is_ready);
        system::want_back(arcade.can_go_back());
        window.set_caret(self.caret());
        self.report(window);
        for effect in std::mem::take(&mut self.arcade.services.effects) {
            self.carry_out(effect, window);
            self.arcade.ui.animate();
        }
        if window.is_in_background() {
            self.finish_saving();
        }
        self.pacing.pace = match self.arcade.ui.pace() {
            _ if window.is_in_background() => Pace::Still,
            Pace::Still if window.needs_polling() || self.placement.is_settling() => Pace::Relaxed,
            pace => pace,
        };
        match self.pacing.pace {
            Pace::Full => window.draw_again(),
            Pace::Relaxed => system::wake_after(self.pacing.relaxed_wait(platform::now())),
            Pace::Still => {}
        }
    }

    fn take_input(&mut self, window: &mut Window, pixels_per_dp: f32) {
        let arcade = &mut self.arcade;
        let actions = arcade.current.map_or(&[][..], |index| arcade.games[index].actions());
        let dialog = arcade.services.dialogs.last();
        let needs = KeyNeeds {
            bound: actions.iter().flat_map(|&action| arcade.ui.bound_keys(action)).collect(),
            takes_shortcuts: matches!(dialog, Some(Dialog::Text { .. } | Dialog::Code { .. })),
        };
        window
            .events(&needs, pixels_per_dp)
            .into_iter()
            .for_each(|event| arcade.ui.push_event(event));
        system::messages().iter().for_each(|message| drop(arcade.receive(message)));
        if pack::take_news() {
            arcade.reload_packs();
        }
        // A constant, so that a page carries no code for folders.
        if !platform::IS_PAGE {
            window.files().into_iter().for_each(|file| self.take_file(file));
        }
    }

    fn take_file(&mut self, file: HandedFile) {
        let problem = match file {
            HandedFile::Read { name, bytes } => return self.arcade.open_file(&name, &bytes),
            HandedFile::Folder { name, path } => return self.arcade.add_folder(&name, &path),
            HandedFile::Unreadable { name } => tr!("system.unreadable", file = name),
            HandedFile::NoChooser => tr!("system.no_chooser"),
        };
        self.arcade.pause();
        self.arcade.services.dialogs.push(Dialog::Alert(problem));
    }

    /// Android may end the process once frames have stopped, so the writer thread is waited for.
    fn finish_saving(&mut self) {
        self.arcade.save();
        drop(self.arcade.services.store.storage.lock());
    }

    /// Where an IME should show what is being composed, while a name is typed.
    fn caret(&self) -> Option<Vec2> {
        let Some(Dialog::Text { .. }) = self.arcade.services.dialogs.last() else { return None };
        let ui = &self.arcade.ui;
        let field = ui.top_widgets().find(|widget| widget.id == "text.field");
        let field = field.map_or(ui.screen, |widget| widget.visible);
        Some(Vec2::new(field.x, field.y + field.h))
    }

    /// Tells the page of the first real screen, and `--trace` of every one.
    fn report(&mut self, window: &Window) {
        let language = self.arcade.language();
        let arcade = &mut self.arcade;
        if !self.is_ready && arcade.ui.use_language(language) {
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
            Effect::Share { game, kind, code, words } => {
                if system::share(game, kind, &code, &words) {
                    self.arcade.services.notices.toast(tr!("share.copied"));
                }
            }
            Effect::Export(Export::File { name, bytes }) => self.export(&name, &bytes),
            Effect::Export(Export::Picture { name, picture }) => {
                let png = self.painter.picture_png(window, picture);
                self.export(&name, &png);
            }
            Effect::Paste => system::paste().into_iter().for_each(|text| self.arcade.pasted(text)),
            Effect::PickFile => system::pick_file(),
            Effect::OpenTextField(field) => system::open_text_field(&field),
            Effect::Fullscreen(wanted) => window.set_fullscreen(wanted),
            Effect::Announce(event) => system::announce(&event.to_string()),
            Effect::AskBoards(request) => crate::platform::ask_boards(&request.to_string()),
            Effect::Leave => system::leave(),
        }
    }

    fn export(&mut self, name: &str, bytes: &[u8]) {
        let services = &mut self.arcade.services;
        match system::export(name, bytes) {
            Ok(Some(place)) => services.notices.toast(tr!("share.saved", place = place)),
            Ok(None) => {}
            Err(cause) => services.dialogs.push(Dialog::Alert(tr!("share.failed", cause = cause))),
        }
    }
}
