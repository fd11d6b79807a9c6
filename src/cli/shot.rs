//! `shot`: saves a picture of a named screen.

use super::args::Args;
use super::console::{print, write_file};
use super::play;
use crate::app;

pub fn run(mut args: Args) -> Result<(), String> {
    if args.switch("list") {
        args.finish()?;
        return print(&app::scene_names().join("\n"));
    }
    let scene = args.word().ok_or("shot needs a scene; `shot --list` prints them")?;
    if !app::scene_names().contains(&scene) {
        return Err(format!("no scene is named {scene:?}; `shot --list` prints them"));
    }
    let output = args.value("output")?.ok_or("shot needs -o FILE.png")?;
    let launch = play::window_flags(&mut args, None)?;
    args.finish()?;
    let size = launch.size.unwrap_or((1280, 720));
    write_file(&output, &app::shoot(&scene, size, launch.language.unwrap_or_default())?)
}
