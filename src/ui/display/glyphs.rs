//! Fonts, and the one bounded texture that their glyphs are packed into as they are needed.

use std::collections::BTreeMap;
use std::ops::Range;

use fontdue::{Font, FontSettings};
use glam::{Vec2, vec2};

use super::Rect;
use super::runs::{RunKey, SystemLetters, foreign_span};
use crate::platform::{Lettering, assets};
use crate::ui::locale::Language;

pub const ATLAS_SIDE: usize = 2048;
/// Clear pixels round each glyph, so that filtering never reads a neighbour.
const MARGIN: usize = 2;
/// A run of the system's letters is drawn no larger than these, so that many fit in the texture.
const RUN_PIXELS: f32 = 96.0;
const RUN_WIDTH: f32 = 1024.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Face {
    Regular,
    Bold,
    /// Just the names of the languages, for the settings.
    Names,
    /// The language's own font, for what the Latin ones lack.
    Script(u8),
}

#[derive(Clone, Copy)]
pub struct Glyph {
    /// From the pen on the baseline, for a size of 1.
    pub bounds: Rect,
    pub uv: Rect,
}

pub struct Upload {
    pub x: usize,
    pub y: usize,
    pub w: usize,
    pub h: usize,
    pub coverage: Vec<u8>,
}

pub struct Glyphs {
    regular: Font,
    bold: Font,
    names: Font,
    script: Option<(Language, Font)>,
    /// Regular, then bold, by ASCII code: most text, and too slow to look up each time.
    ascii_advances: [[f32; 128]; 2],
    packed: BTreeMap<(Face, char, u16), Glyph>,
    system: SystemLetters,
    packed_runs: BTreeMap<(RunKey, u16), Option<Glyph>>,
    /// The packing position: x, y and the height of the current row.
    cursor: (usize, usize, usize),
    full: bool,
    pub uploads: Vec<Upload>,
}

fn load(path: &str) -> Option<Font> {
    Font::from_bytes(assets::fetch(path).ready()?, FontSettings::default()).ok()
}

fn advance_in(font: &Font, letter: char) -> f32 {
    font.metrics(letter, 1.0).advance_width
}

impl Default for Glyphs {
    fn default() -> Self {
        let [regular, bold] = ["fonts/regular.ttf", "fonts/bold.ttf"]
            .map(|path| load(path).expect("the Latin fonts are built in"));
        let advances = |font| std::array::from_fn(|code| advance_in(font, char::from(code as u8)));
        Self {
            ascii_advances: [&regular, &bold].map(advances),
            regular,
            bold,
            names: load("fonts/names.otf").expect("the language names are built in"),
            script: None,
            packed: BTreeMap::new(),
            system: SystemLetters::default(),
            packed_runs: BTreeMap::new(),
            cursor: (0, 0, 0),
            full: false,
            uploads: Vec::new(),
        }
    }
}

impl Glyphs {
    pub fn begin_frame(&mut self) {
        if std::mem::take(&mut self.full) {
            self.packed.clear();
            self.packed_runs.clear();
            self.uploads.clear();
            self.cursor = (0, 0, 0);
        }
    }

    /// Whether the language's font and table are here, so that it can be shown.
    pub fn load_script(&mut self, language: Language) -> bool {
        let loaded = self.script.as_ref().is_some_and(|(known, _)| *known == language);
        if language == Language::English || loaded {
            return true;
        }
        let font_path = format!("fonts/{}.otf", language.code());
        let files = [&language.table_path(), &font_path].map(|path| assets::fetch(path).ready());
        let font = files.iter().all(Option::is_some).then(|| load(&font_path)).flatten();
        font.map(|font| self.script = Some((language, font))).is_some()
    }

    pub fn is_full(&self) -> bool {
        self.full
    }

    fn face(&self, letter: char, bold: bool) -> (Face, &Font) {
        let latin = if bold { (Face::Bold, &self.bold) } else { (Face::Regular, &self.regular) };
        if letter.is_ascii() {
            return latin;
        }
        let script =
            self.script.as_ref().map(|(language, font)| (Face::Script(*language as u8), font));
        let mut faces =
            [Some(latin), script, Some((Face::Names, &self.names))].into_iter().flatten();
        faces.find(|(_, font)| font.has_glyph(letter)).unwrap_or(latin)
    }

    pub fn covers(&self, letter: char) -> bool {
        self.face(letter, false).1.has_glyph(letter)
    }

    /// The part of a line that the system draws, and its width for a size of 1.
    pub fn system_run(&self, line: &str, bold: bool) -> Option<(Range<usize>, f32)> {
        let is_letter = |letter: char| !letter.is_ascii() && !letter.is_whitespace();
        if !line.contains(|letter| is_letter(letter) && !self.covers(letter)) {
            return None;
        }
        // A script's few letters that we do have would look odd among the system's.
        let span =
            foreign_span(line, |letter| is_letter(letter) && !self.regular.has_glyph(letter))?;
        Some((span.clone(), self.system.width(&line[span], bold)?))
    }

    /// Of one line, for a size of 1.
    pub fn width(&self, line: &str, bold: bool) -> f32 {
        let own = |text: &str| text.chars().map(|letter| self.advance(letter, bold)).sum::<f32>();
        match self.system_run(line, bold) {
            Some((span, width)) => own(&line[..span.start]) + width + own(&line[span.end..]),
            None => own(line),
        }
    }

    /// For a size of 1.
    pub fn advance(&self, letter: char, bold: bool) -> f32 {
        let known = self.ascii_advances[usize::from(bold)].get(letter as usize).copied();
        known.unwrap_or_else(|| advance_in(self.face(letter, bold).1, letter))
    }

    /// `None` for a blank, and when the texture is full: it is then cleared for the next frame.
    pub fn glyph(&mut self, letter: char, bold: bool, size_pixels: f32) -> Option<Glyph> {
        let raster = raster_size(size_pixels);
        let (face, font) = self.face(letter, bold);
        if let Some(glyph) = self.packed.get(&(face, letter, raster)) {
            return Some(*glyph);
        }
        if letter.is_whitespace() {
            return None;
        }
        let (metrics, bitmap) = font.rasterize(letter, raster.into());
        let top = metrics.ymin + metrics.height as i32;
        let corner = vec2(metrics.xmin as f32, -top as f32);
        let glyph = self.pack(&bitmap, [metrics.width, metrics.height], corner, raster.into())?;
        self.packed.insert((face, letter, raster), glyph);
        Some(glyph)
    }

    /// What [`Glyphs::system_run`] has found, as one picture.
    pub fn run(&mut self, run: &str, bold: bool, size_pixels: f32) -> Option<Glyph> {
        let fitting = (RUN_WIDTH / self.system.width(run, bold)?).clamp(8.0, RUN_PIXELS);
        let raster = raster_size(size_pixels).min(fitting as u16);
        let key = ((run.to_owned(), bold), raster);
        if let Some(glyph) = self.packed_runs.get(&key) {
            return *glyph;
        }
        let drawn = (self.system.draw)(run, raster.into(), bold);
        let glyph = drawn.and_then(|Lettering { width, height, baseline, coverage }| {
            let fits =
                width.max(height) + 2 * MARGIN <= ATLAS_SIDE && coverage.len() == width * height;
            let corner = vec2(0.0, -(baseline as f32));
            fits.then(|| self.pack(&coverage, [width, height], corner, raster.into()))?
        });
        self.packed_runs.insert(key, glyph);
        glyph
    }

    /// `corner` is the bitmap's top left from the pen, and `raster` the size that it was drawn at.
    fn pack(
        &mut self,
        bitmap: &[u8],
        [width, height]: [usize; 2],
        corner: Vec2,
        raster: f32,
    ) -> Option<Glyph> {
        let w = width + 2 * MARGIN;
        let h = height + 2 * MARGIN;
        let (x, y) = self.reserve(w, h)?;
        let mut coverage = vec![0; w * h];
        for (row, pixels) in bitmap.chunks(width.max(1)).enumerate() {
            coverage[(row + MARGIN) * w + MARGIN..][..pixels.len()].copy_from_slice(pixels);
        }
        self.uploads.push(Upload { x, y, w, h, coverage });

        // The quad takes in half the margin, so that edge pixels are filtered whole.
        let size = vec2(w as f32, h as f32) - MARGIN as f32;
        let scaled = |low: Vec2, by: f32| Rect::spanning(low / by, (low + size) / by);
        Some(Glyph {
            bounds: scaled(corner - 1.0, raster),
            uv: scaled(vec2(x as f32, y as f32) + 1.0, ATLAS_SIDE as f32),
        })
    }

    fn reserve(&mut self, w: usize, h: usize) -> Option<(usize, usize)> {
        let (mut x, mut y, mut row) = self.cursor;
        if x + w > ATLAS_SIDE {
            (x, y, row) = (0, y + row, 0);
        }
        self.full |= y + h > ATLAS_SIDE;
        (!self.full).then(|| {
            self.cursor = (x + w, y, row.max(h));
            (x, y)
        })
    }
}

/// One of a few sizes, so that growing text does not fill the texture. Small text is drawn from
/// twice its size, which keeps it evenly spaced between pixels.
fn raster_size(size_pixels: f32) -> u16 {
    const SIZES: [u16; 14] = [16, 20, 24, 26, 28, 30, 32, 36, 40, 48, 56, 72, 96, 128];
    let wanted = (size_pixels * 2.0).min(size_pixels.max(40.0));
    SIZES.into_iter().find(|&size| f32::from(size) >= wanted - 0.5).unwrap_or(160)
}
