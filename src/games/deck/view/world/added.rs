//! The pictures that packs bring, as `deck/art/FOLDER/ID.png`. One comes before the built-in drawing of its id.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use glam::{Affine2, Vec2, vec2};

use super::Picture;
use super::figure::{self, Stance};
use super::palette::{INK, WHITE};
use super::pose::Moment;
use super::tint::Tinting;
use crate::engine::text::without_second_ending;
use crate::games::deck::installed::Edition;
use crate::games::deck::packs;
use crate::games::deck::sim::Role;
use crate::platform::pack::{self, Pack};
use crate::ui::{Color, Image, Rect, Ui};

pub const FOLDERS: [&str; 6] = ["cards", "relics", "potions", "statuses", "figures", "scenes"];
const MAX_FILES: usize = 1_000;
pub const MAX_FILE_BYTES: usize = 4 << 20;
/// In one pack. Each takes four bytes of memory.
const MAX_PIXELS: u32 = 16_000_000;
/// In heights of the hero. A figure is as large as fits in this.
const FIGURE_ROOM: Vec2 = vec2(1.5, 1.0);

pub struct ArtFile {
    pub folder: &'static str,
    pub id: String,
    pub path: String,
}

struct Added {
    file: ArtFile,
    pack: Arc<Pack>,
    /// Its pack has no content of its own, so it shows in every run.
    is_skin: bool,
    /// Read when it is first shown.
    image: Option<Option<Rc<Image>>>,
}

#[derive(Default)]
struct Album {
    revision: Option<u64>,
    pictures: Vec<Added>,
    /// In all that have been read.
    pixels: u64,
}

thread_local! {
    static ALBUM: RefCell<Album> = RefCell::default();
}

pub fn files(pack: &Pack) -> Vec<ArtFile> {
    among(pack.files_in(packs::FOLDER.name))
}

/// Each file is given as its path in the `deck` folder, and its path in the pack.
pub fn among(files: Vec<(String, String)>) -> Vec<ArtFile> {
    let file = |(name, path): (String, String)| {
        let [art, folder, file] = name.split('/').collect::<Vec<_>>()[..] else { return None };
        let (id, ending) = without_second_ending(file).rsplit_once('.')?;
        let folder = FOLDERS.into_iter().find(|known| known.eq_ignore_ascii_case(folder))?;
        let is_art = art.eq_ignore_ascii_case("art") && ending.eq_ignore_ascii_case("png");
        is_art.then(|| ArtFile { folder, id: id.into(), path })
    };
    files.into_iter().filter_map(file).collect()
}

/// Reads every picture of a pack, and counts them. The error names the file and the cause.
pub fn vet(pack: &Pack) -> Result<usize, String> {
    let files = files(pack);
    if files.len() > MAX_FILES {
        return Err(format!("deck/art: more than {MAX_FILES} pictures"));
    }
    let mut room = MAX_PIXELS.into();
    for ArtFile { path, .. } in &files {
        room -= read(pack, path, room).map_err(|why| format!("{path}: {why}"))?.pixels.len() as u64;
    }
    Ok(files.len())
}

fn read(pack: &Pack, path: &str, room_pixels: u64) -> Result<Image, String> {
    decode(&pack.read(path).map_err(|error| error.to_string())?, room_pixels)
}

pub fn decode(bytes: &[u8], room_pixels: u64) -> Result<Image, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("larger than the limit of {} MiB", MAX_FILE_BYTES >> 20));
    }
    let size = Image::size_of_png(bytes).ok_or("it is not a PNG file")?;
    if size.max_element() > Image::MAX_SIDE {
        return Err(format!(
            "{}x{} is past the limit of {} px a side",
            size.x,
            size.y,
            Image::MAX_SIDE
        ));
    }
    if u64::from(size.x * size.y) > room_pixels {
        return Err(format!("a pack's pictures may have {MAX_PIXELS} pixels in all"));
    }
    Image::from_png(bytes).ok_or("the PNG file is damaged".into())
}

impl Album {
    fn of_packs_in_use() -> Self {
        let mut pictures = Vec::new();
        for pack in pack::active() {
            let is_skin = !packs::FOLDER.is_in(&pack);
            let added = |file| Added { file, pack: pack.clone(), is_skin, image: None };
            pictures.extend(files(&pack).into_iter().take(MAX_FILES).map(added));
        }
        Self { revision: Some(pack::revision()), pictures, pixels: 0 }
    }

    fn find(&mut self, folder: &str, id: &str) -> Option<Rc<Image>> {
        let is_it = |added: &&mut Added| {
            added.file.folder == folder
                && added.file.id.eq_ignore_ascii_case(id)
                && (added.is_skin || Edition::default().is_modded())
        };
        let Added { file, pack, image, .. } = self.pictures.iter_mut().rfind(is_it)?;
        if image.is_none() && !pack.is_loading(&file.path) {
            // Room for a few packs at their limit.
            let room = (4 * u64::from(MAX_PIXELS)).saturating_sub(self.pixels);
            let read = read(pack, &file.path, room).ok();
            self.pixels += read.as_ref().map_or(0, |image| image.pixels.len() as u64);
            *image = Some(read.map(Rc::new));
        }
        image.clone()?
    }
}

pub(super) fn find(picture: Picture) -> Option<Rc<Image>> {
    ALBUM.with_borrow_mut(|album| {
        if album.revision != Some(pack::revision()) {
            *album = Album::of_packs_in_use();
        }
        let (folder, id, _) = picture.address();
        album.find(folder, id)
    })
}

fn whole(image: &Image) -> Rect {
    Rect::spanning(Vec2::ZERO, image.size.as_vec2())
}

/// The largest rectangle of this shape in the middle of `room`.
fn fitted(shape: Rect, room: Rect) -> Rect {
    let size = shape.size() * (room.size() / shape.size()).min_element();
    Rect::around(room.centre(), size.x, size.y)
}

pub(super) fn fit(ui: &mut Ui, image: &Rc<Image>, rect: Rect, tint: Color) {
    ui.image(image, whole(image), fitted(whole(image), rect), tint);
}

pub(super) fn cover(ui: &mut Ui, image: &Rc<Image>, rect: Rect) {
    if !rect.is_empty() {
        ui.image(image, fitted(rect, whole(image)), rect, super::NO_TINT);
    }
}

pub(super) fn figure_size(image: &Image) -> Vec2 {
    fitted(whole(image), Rect::spanning(Vec2::ZERO, FIGURE_ROOM)).size()
}

/// It has no moving parts, but breathes, lunges, recoils and falls as a whole. Heroes face right.
pub(super) fn figure(ui: &mut Ui, image: &Rc<Image>, id: &str, stance: &Stance) {
    let size = figure_size(image) * figure::HERO_HEIGHT;
    let scale = stance.height / size.y;
    let moment = Moment::new(stance.pose, stance.time);
    let mirror = Affine2::from_scale(vec2(if Role::named(id).is_some() { 1.0 } else { -1.0 }, 1.0));
    let placed = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, stance.foot)
        * mirror
        * moment.body(false)
        * mirror;
    let floor = vec2(placed.translation.x, stance.foot.y);
    ui.ellipse(floor, figure::SHADOW * size.x * scale, INK.alpha(0.4 * moment.opacity()));
    let tints = [stance.tint, INK.alpha(moment.gloom()), WHITE.alpha(stance.flash)];
    let tint = tints.into_iter().fold(Tinting::CLEAR, Tinting::under).as_one();
    let rect = Rect::new(-size.x / 2.0, -size.y, size.x, size.y);
    ui.faded(moment.opacity(), |ui| ui.transformed(placed, |ui| fit(ui, image, rect, tint)));
}
