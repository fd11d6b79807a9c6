//! Named screens in known states, for screenshots and layout tests.

use std::cell::RefCell;
use std::rc::Rc;

use super::any_game::AnyGame;
use super::arcade::Arcade;
use super::challenge_scenes;
use super::daily_scenes;
use super::driver::AppDriver;
use super::packs::Holding;
use super::saves::Problem;
use super::screens::{Dialog, PackCard, PackList, TextEntry, pack_fault};
use crate::engine::Setup;
use crate::engine::envelope::SaveError;
use crate::games::{self};
use crate::kit::Request;
use crate::platform::Memory;
use crate::platform::pack::{Origin, PackError};
use crate::platform::window::{self, Window};
use crate::ui::{Language, Painter, tr};

type Stage = fn(&mut AppDriver) -> Result<(), String>;

const OWN_SCENES: &[(&str, Stage)] = &[
    ("launcher", |_| Ok(())),
    ("launcher-continue", |driver| {
        for index in 0..driver.arcade.games.len() {
            driver.start_game(index);
            driver.ask(index, Request::Leave);
        }
        driver.arcade.current = None;
        Ok(())
    }),
    ("launcher-streak", daily_scenes::launcher),
    ("settings", |driver| driver.tap("settings")),
    ("settings-comfort", |driver| driver.tap_all(&["settings", "settings.tab.1"])),
    ("settings-keys", |driver| driver.tap_all(&["settings", "settings.tab.2"])),
    ("credits", |driver| driver.tap_all(&["settings", "settings.tab.3"])),
    ("settings-saves", |driver| driver.tap_all(&["settings", "settings.tab.4"])),
    ("packs-none", |driver| driver.tap_all(&["settings", "settings.packs"])),
    ("packs", |driver| driver.show(Dialog::Packs(PackList::staged(sample_packs)))),
    ("packs-remove", |driver| {
        driver.show(Dialog::Packs(PackList::staged(sample_packs)))?;
        driver.tap("packs.remove.0")
    }),
    ("import", |driver| {
        let mut other = AppDriver::new(driver.frame.size, Language::English, Memory::default());
        (0..other.arcade.games.len()).for_each(|index| other.start_game(index));
        other.arcade.ui.prefs.muted = true;
        other.wait(0.1);
        driver.arcade.open_file("arcade.save", other.arcade.export().as_bytes());
        Ok(())
    }),
    ("not-kept", |driver| driver.show(Dialog::Fleeting)),
    ("best-scores", |driver| driver.tap("scores")),
    ("enter-code", |driver| driver.tap_all(&["scores", "scores.replay"])),
    ("enter-text", |driver| {
        let entry = TextEntry::new(tr!("scores.title"), "Iron Gate".into());
        driver.show(Dialog::Text { id: "name", entry })
    }),
    ("share", |driver| {
        driver.show(Dialog::Share { game: "lift", kind: "site", code: String::new() })
    }),
    ("reply", challenge_scenes::reply),
    ("damaged-save", |driver| {
        driver.show(Dialog::Unreadable(Problem {
            file: "deck-run.save".into(),
            cause: SaveError::WrongChecksum,
            set_aside_as: Some("deck-run.save.unreadable-1".into()),
            recovered: true,
        }))
    }),
];

fn sample_packs() -> Vec<PackCard> {
    let game = games::all::<Box<dyn AnyGame>>()[0].id();
    let card = |name, origin, words| PackCard::new(name, origin, Ok(vec![Holding { game, words }]));
    let fault = format!("03.txt – {}", tr!("file.line", line = 12, cause = tr!("file.not_utf8")));
    vec![
        card("Night Shift", Origin::Copied, Ok(tr!("import.stages", count = 12))),
        card("Harbour Lights, the complete second edition", Origin::Linked, Err(fault)),
        PackCard::new("Winter", Origin::Copied, Err(pack_fault(&PackError::Damaged))),
    ]
}

type StageInGame = fn(&mut AppDriver, usize) -> Result<(), String>;

const EVERY_GAMES_SCENES: &[(&str, StageInGame)] = &[
    ("pause", |driver, index| {
        driver.start_game(index);
        driver.arcade.pause();
        Ok(())
    }),
    ("restart", |driver, index| {
        driver.start_game(index);
        driver.arcade.pause();
        driver.tap("pause.restart")
    }),
    ("continue", |driver, index| {
        driver.start_game(index);
        driver.ask(index, Request::Leave);
        Ok(())
    }),
    ("replace", |driver, index| {
        driver.start_game(index);
        driver.ask(index, Request::Leave);
        driver.ask(index, Request::Start(Setup::seeded(2)));
        Ok(())
    }),
    ("board", daily_scenes::board),
    ("replay", daily_scenes::replay),
    ("friend-card", challenge_scenes::card),
    ("friend-race", challenge_scenes::race),
    ("friend-results", challenge_scenes::results),
    ("runs", |driver, index| {
        driver.start_game(index);
        let daily = Setup::daily(driver.arcade.games[index].id(), driver.arcade.today());
        for request in [Request::Start(daily), Request::Leave, Request::Continue] {
            driver.ask(index, request);
        }
        Ok(())
    }),
];

/// The arcade's own scenes, then each game's as `GAME-NAME`.
pub fn scene_names() -> Vec<String> {
    let of_game = |hosted: Box<dyn AnyGame>| {
        let names = hosted
            .scene_names()
            .into_iter()
            .chain(EVERY_GAMES_SCENES.iter().map(|&(name, _)| name));
        names.map(move |name| format!("{}-{name}", hosted.id()))
    };
    let own = OWN_SCENES.iter().map(|&(name, _)| name.to_owned());
    own.chain(games::all().into_iter().flat_map(of_game)).collect()
}

impl AppDriver {
    pub fn stage(&mut self, scene: &str) -> Result<(), String> {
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
        let staged = self.arcade.games[index].stage_scene(name, &mut self.arcade.services);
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
        self.arcade.games[index].host().ask(request);
        self.wait(0.6);
    }

    fn tap_all(&mut self, ids: &[&str]) -> Result<(), String> {
        ids.iter().try_for_each(|id| self.tap(id))
    }

    fn show(&mut self, dialog: Dialog) -> Result<(), String> {
        self.arcade.services.dialogs.push(dialog);
        Ok(())
    }
}

/// Draws a scene in a real window, and gives it as a PNG file.
pub fn shoot(scene: &str, size: (u32, u32), language: Language) -> Result<Vec<u8>, String> {
    let result =
        Rc::new(RefCell::new(Err("the window closed before the picture was taken".into())));
    let picture = result.clone();
    let scene = scene.to_owned();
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
    let mut driver =
        AppDriver::new(window.size_pixels() / pixels_per_dp, language, Memory::default());
    driver.frame.pixels_per_dp = pixels_per_dp;
    driver.stage(scene)?;
    Ok(driver.arcade)
}

fn draw(window: &mut Window, scene: &str, language: Language) -> Result<Vec<u8>, String> {
    let mut arcade = staged(window, scene, language)?;
    Painter::new(window).paint(window, &mut arcade.ui);
    Ok(Painter::window_png(window))
}
