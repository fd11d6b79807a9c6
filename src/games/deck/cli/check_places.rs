//! What `check` says of SlayDeck's files that lie where the game does not look.

use serde_json::Value;

use crate::engine::finding;
use crate::engine::text::{did_you_mean, without_second_ending};
use crate::games::deck::packs;
use crate::games::deck::sim::Sort;
use crate::games::deck::view::world::added::FOLDERS;
use crate::platform::pack::{Pack, is_hidden};

const OTHER_PICTURE_ENDINGS: [&str; 12] =
    ["jpg", "jpeg", "gif", "bmp", "webp", "svg", "tif", "tiff", "heic", "avif", "psd", "xcf"];

/// `name` is a path in the `deck` folder. `None` if nothing more helpful than the layout can be said.
fn slip_in(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let (_, ending) = name.rsplit_once('.')?;
    let is_png = ending == "png";
    if !is_png && !OTHER_PICTURE_ENDINGS.contains(&ending) {
        return None;
    }
    let folder = name.rsplit('/').nth(1).unwrap_or_default();
    let place = match did_you_mean(folder, &mut FOLDERS.into_iter()) {
        _ if FOLDERS.contains(&folder) => format!("it belongs in deck/art/{folder}/"),
        hint if hint.is_empty() => format!("it belongs in deck/art/{}/", FOLDERS.join("|")),
        hint => format!("no pictures are read from `{folder}`{hint}"),
    };
    let is_in_place = FOLDERS.contains(&folder) && name.starts_with(&format!("art/{folder}/"));
    let format = format!("a picture must be PNG; export this .{ending} as a .png");
    Some(match (is_png, is_in_place) {
        (true, _) => place,
        (false, true) => format,
        (false, false) => format!("{format}, and {place}"),
    })
}

/// Why the game does not take a file of the `deck` folder, by its path there.
pub fn reason_for(name: &str) -> String {
    let layout = || format!("SlayDeck reads deck/*.json and deck/art/{}/ID.png", FOLDERS.join("|"));
    match without_second_ending(name).to_lowercase() {
        plain if (packs::FOLDER.takes)(&plain) => format!("{plain} is used in its place"),
        _ => slip_in(name).unwrap_or_else(layout),
    }
}

/// The content files of a pack whose author forgot the `deck` folder, and the pictures beside them.
fn strays(pack: &Pack) -> Vec<String> {
    let mut paths = pack.paths();
    paths.retain(|path| !is_hidden(path));
    // The tank has a file of enemies too.
    let is_ours = |path: &&String| Sort::of_path(path).is_some_and(|sort| sort != Sort::Enemies);
    let first = paths.iter().find(is_ours).filter(|_| !packs::FOLDER.is_in(pack));
    let Some(home) = first.map(|path| path[..path.rfind('/').map_or(0, |at| at + 1)].to_owned())
    else {
        return Vec::new();
    };
    let is_stray = |name: &str| {
        let name = name.to_lowercase();
        let is_content = !name.contains('/') && Sort::of_path(&name).is_some();
        is_content || name.starts_with("art/") && name.ends_with(".png")
    };
    paths.retain(|path| path.strip_prefix(&home).is_some_and(is_stray));
    paths
}

pub fn advice(pack: &Pack) -> Option<String> {
    let strays = strays(pack);
    let names = strays.iter().filter_map(|path| path.rsplit('/').next());
    let mut names = Vec::from_iter(names.filter(|name| Sort::of_path(name).is_some()));
    if names.len() < strays.len() {
        names.push("art/");
    }
    let names = Some(names.join(", ")).filter(|names| !names.is_empty())?;
    Some(format!("SlayDeck reads only a pack's deck folder; move {names} into deck/"))
}

pub fn stray_findings(pack: &Pack) -> Vec<Value> {
    let reason = "it is outside the pack's deck folder";
    Vec::from_iter(strays(pack).iter().map(|path| finding::unused(&pack.shown(path), reason)))
}
