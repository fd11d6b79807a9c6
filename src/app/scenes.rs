//! Named screens in known states, for screenshots and layout tests.

use std::cell::RefCell;
use std::rc::Rc;

use super::arcade::Arcade;
use super::cabinet::Cabinet;
use super::robot::Robot;
use super::saves::Problem;
use super::screens::{Dialog, TextEntry};
use crate::engine::envelope::SaveError;
use crate::engine::{Day, Setup};
use crate::games::{self, Request};
use crate::platform::Memory;
use crate::platform::window::{self, Window};
use crate::ui::{Language, Painter, tr};

type Stage = fn(&mut Robot) -> Result<(), String>;

const OWN_SCENES: &[(&str, Stage)] = &[
    ("launcher", |_| Ok(())),
    ("launcher-continue", |robot| {
        for index in 0..robot.arcade.cabinets.len() {
            robot.start_game(index);
            robot.ask(index, Request::Leave);
        }
        robot.arcade.current = None;
        Ok(())
    }),
    ("settings", |robot| robot.tap("settings")),
    ("settings-comfort", |robot| robot.tap_all(&["settings", "settings.tab.1"])),
    ("settings-keys", |robot| robot.tap_all(&["settings", "settings.tab.2"])),
    ("credits", |robot| robot.tap_all(&["settings", "settings.tab.3"])),
    ("settings-saves", |robot| robot.tap_all(&["settings", "settings.tab.4"])),
    ("import", |robot| {
        let mut other = Robot::new(robot.frame.size, Language::English, Memory::default());
        (0..other.arcade.cabinets.len()).for_each(|index| other.start_game(index));
        other.arcade.ui.prefs.muted = true;
        other.wait(0.1);
        robot.arcade.open_file("arcade.save", other.arcade.export().as_bytes());
        Ok(())
    }),
    ("not-kept", |robot| robot.show(Dialog::Fleeting)),
    ("best-scores", |robot| robot.tap("scores")),
    ("enter-code", |robot| robot.tap_all(&["scores", "scores.replay"])),
    ("enter-text", |robot| {
        let entry = TextEntry::new(tr!("scores.title"), "Iron Gate".into());
        robot.show(Dialog::Text { id: "name", entry })
    }),
    ("share", |robot| {
        robot.show(Dialog::Share { game: "lift", kind: "replay", code: String::new() })
    }),
    ("damaged-save", |robot| {
        robot.show(Dialog::Unreadable(Problem {
            file: "deck-run.save".into(),
            cause: SaveError::WrongChecksum,
            set_aside_as: Some("deck-run.save.unreadable-1".into()),
            recovered: true,
        }))
    }),
];

type StageInGame = fn(&mut Robot, usize) -> Result<(), String>;

const EVERY_GAMES_SCENES: &[(&str, StageInGame)] = &[
    ("pause", |robot, index| {
        robot.start_game(index);
        robot.arcade.pause();
        Ok(())
    }),
    ("restart", |robot, index| {
        robot.start_game(index);
        robot.arcade.pause();
        robot.tap("pause.restart")
    }),
    ("continue", |robot, index| {
        robot.start_game(index);
        robot.ask(index, Request::Leave);
        Ok(())
    }),
    ("replace", |robot, index| {
        robot.start_game(index);
        robot.ask(index, Request::Leave);
        robot.ask(index, Request::Start(Setup::seeded(2)));
        Ok(())
    }),
    ("runs", |robot, index| {
        robot.start_game(index);
        let today = Day::from_unix_seconds(robot.arcade.shell.unix_seconds);
        let daily = Setup::daily(robot.arcade.cabinets[index].id(), today);
        for request in [Request::Start(daily), Request::Leave, Request::Continue] {
            robot.ask(index, request);
        }
        Ok(())
    }),
];

/// The arcade's own scenes, then each game's as `GAME-NAME`.
pub fn scene_names() -> Vec<String> {
    let of_game = |cabinet: Box<dyn Cabinet>| {
        let names = cabinet
            .scene_names()
            .into_iter()
            .chain(EVERY_GAMES_SCENES.iter().map(|&(name, _)| name));
        names.map(move |name| format!("{}-{name}", cabinet.id()))
    };
    let own = OWN_SCENES.iter().map(|&(name, _)| name.to_owned());
    own.chain(games::all().into_iter().flat_map(of_game)).collect()
}

impl Robot {
    pub fn stage(&mut self, scene: &str) -> Result<(), String> {
        self.arcade.has_every_game();
        if let Some((_, stage)) = OWN_SCENES.iter().find(|(name, _)| *name == scene) {
            stage(self)?;
            self.wait(1.0);
            return Ok(());
        }
        let unknown = || format!("no scene is named {scene:?}; `shot --list` prints them");
        let (game, name) = scene.split_once('-').ok_or_else(unknown)?;
        let index = self.arcade.index_of(game).ok_or_else(unknown)?;
        self.arcade.current = Some(index);
        if let Some((_, stage)) = EVERY_GAMES_SCENES.iter().find(|(known, _)| *known == name) {
            stage(self, index)?;
            self.wait(1.0);
            return Ok(());
        }
        let staged = self.arcade.cabinets[index].stage_scene(name, &mut self.arcade.shell);
        let (taps, seconds) = staged.ok_or_else(unknown)?;
        self.tap_all(taps)?;
        self.wait(seconds);
        Ok(())
    }

    pub fn start_game(&mut self, index: usize) {
        self.ask(index, Request::Start(Setup::seeded(1)));
    }

    /// Asks for something as one of the game's screens would.
    pub fn ask(&mut self, index: usize, request: Request) {
        self.arcade.current = Some(index);
        self.arcade.cabinets[index].host().ask(request);
        self.wait(0.6);
    }

    fn tap_all(&mut self, ids: &[&str]) -> Result<(), String> {
        ids.iter().try_for_each(|id| self.tap(id))
    }

    fn show(&mut self, dialog: Dialog) -> Result<(), String> {
        self.arcade.shell.dialogs.push(dialog);
        Ok(())
    }
}

/// Draws a scene in a real window, and gives it as a PNG file.
pub fn shoot(scene: &str, size: (u32, u32), language: Language) -> Result<Vec<u8>, String> {
    let result =
        Rc::new(RefCell::new(Err("the window closed before the picture was taken".into())));
    let (picture, scene) = (result.clone(), scene.to_owned());
    window::run(size, move |_| {
        move |window: &mut Window| {
            *picture.borrow_mut() = draw(window, &scene, language);
            false
        }
    })?;
    result.replace(Ok(Vec::new()))
}

pub(super) fn staged(window: &Window, scene: &str, language: Language) -> Result<Arcade, String> {
    let pixels_per_dp = window.pixels_per_dp();
    let mut robot = Robot::new(window.size_pixels() / pixels_per_dp, language, Memory::default());
    robot.frame.pixels_per_dp = pixels_per_dp;
    robot.stage(scene)?;
    Ok(robot.arcade)
}

fn draw(window: &mut Window, scene: &str, language: Language) -> Result<Vec<u8>, String> {
    let (mut arcade, pixels) = (staged(window, scene, language)?, window.size_pixels());
    Ok(window.with_gl(|gl| {
        Painter::new(gl).paint(gl, &mut arcade.ui);
        Painter::read_png(gl, None, pixels)
    }))
}
