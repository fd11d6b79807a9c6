//! Named screens in known states, for screenshots and layout tests.

use std::cell::RefCell;
use std::rc::Rc;

use super::arcade::Arcade;
use super::cabinet::Cabinet;
use super::robot::Robot;
use super::screens::{Dialog, TextEntry};
use super::store::Problem;
use crate::engine::envelope::SaveError;
use crate::games;
use crate::platform::Memory;
use crate::platform::window::{self, Window};
use crate::ui::{Language, Painter, tr};

type Stage = fn(&mut Robot) -> Result<(), String>;

const OWN_SCENES: &[(&str, Stage)] = &[
    ("launcher", |_| Ok(())),
    ("launcher-continue", |robot| {
        for index in 0..robot.arcade.cabinets.len() {
            robot.start_game(index);
            robot.arcade.cabinets[index].host().ask(games::Request::Leave);
            robot.wait(0.1);
        }
        robot.arcade.current = None;
        Ok(())
    }),
    ("settings", |robot| robot.tap("settings")),
    ("settings-comfort", |robot| robot.tap_all(&["settings", "settings.tab.1"])),
    ("settings-keys", |robot| robot.tap_all(&["settings", "settings.tab.2"])),
    ("credits", |robot| robot.tap_all(&["settings", "settings.tab.3"])),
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

/// The arcade's own scenes, then each game's as `GAME-NAME`.
pub fn scene_names() -> Vec<String> {
    let of_game = |cabinet: Box<dyn Cabinet>| {
        let names = cabinet.scene_names().into_iter().chain(["pause", "restart"]);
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
        self.arcade.cabinets[index].host().unix_seconds = self.arcade.shell.unix_seconds;
        let (taps, seconds) = if name == "pause" || name == "restart" {
            self.start_game(index);
            self.arcade.pause();
            (if name == "pause" { &[][..] } else { &["pause.restart"] }, 1.0)
        } else {
            self.arcade.cabinets[index].stage_scene(name).ok_or_else(unknown)?
        };
        self.tap_all(taps)?;
        self.wait(seconds);
        Ok(())
    }

    pub fn start_game(&mut self, index: usize) {
        self.arcade.current = Some(index);
        self.arcade.cabinets[index]
            .host()
            .ask(games::Request::Start(crate::engine::Setup::seeded(1)));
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
