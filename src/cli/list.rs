//! `list`: prints a game's content as JSON.

use super::args::Args;
use super::console::print;
use super::{packs, tool};
use crate::ui::set_language;

pub fn run(mut args: Args) -> Result<(), String> {
    let tool = tool::named(args.word())?;
    set_language(args.language()?.unwrap_or_default());
    packs::use_packs(&mut args, Some(tool.id))?;
    args.finish()?;
    print(&format!("{:#}", (tool.list)()))
}
