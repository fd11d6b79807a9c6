//! A picture that a player has brought as a PNG file. The `png` crate's reader would add 35 kB to a page's download.

use glam::{UVec2, uvec2};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// The first column and row of each pass over the pixels, and its steps across and down.
type Pass = [usize; 4];
const PLAIN: &[Pass] = &[[0, 0, 1, 1]];
const INTERLACED: &[Pass] = &[
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];
/// The signature, and the length and name of the header.
const START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
const PALETTED: u8 = 3;

pub struct Image {
    pub size: UVec2,
    /// Rows of red, green, blue and alpha, from the top.
    pub pixels: Vec<[u8; 4]>,
}

/// What a file's chunks say.
#[derive(Default)]
struct Png<'a> {
    depth: usize,
    kind: u8,
    channels: usize,
    palette: &'a [u8],
    /// The palette's alphas, or the one colour that is clear.
    clear: &'a [u8],
    packed: Vec<u8>,
}

impl Image {
    pub const MAX_SIDE: u32 = 1_024;

    /// As its header gives it.
    pub fn size_of_png(file: &[u8]) -> Option<UVec2> {
        let header = file.strip_prefix(START)?;
        Some(uvec2(number(header.get(..4)?), number(header.get(4..8)?)))
    }

    /// `None` if it is damaged or too large.
    pub fn from_png(file: &[u8]) -> Option<Self> {
        let size = Self::size_of_png(file)?;
        if size.min_element() == 0 || size.max_element() > Self::MAX_SIDE {
            return None;
        }
        let png = Png::read(file)?;
        let passes = if *file.get(28)? == 0 { PLAIN } else { INTERLACED };
        let [width, height] = size.to_array().map(|side| side as usize);
        let bits = png.depth * png.channels;
        let most_bytes = (width * bits / 8 + 4) * (height + 8);
        let mut bytes = decompress_to_vec_zlib_with_limit(&png.packed, most_bytes).ok()?;
        let mut rest = &mut bytes[..];
        let mut pixels = vec![[0; 4]; width * height];
        for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < width) {
            let columns = (width - left).div_ceil(across);
            let mut above: &[u8] = &[];
            for y in (top..height).step_by(down) {
                let filter = *rest.split_off_first_mut()?;
                let row = rest.split_off_mut(..(columns * bits).div_ceil(8))?;
                unfilter(filter, row, above, bits.div_ceil(8))?;
                for column in 0..columns {
                    pixels[y * width + left + column * across] = png.pixel(row, column)?;
                }
                above = row;
            }
        }
        Some(Self { size, pixels })
    }
}

impl<'a> Png<'a> {
    fn read(file: &'a [u8]) -> Option<Self> {
        let &[depth, kind] = file.get(24..)?.first_chunk()?;
        let channels = match (kind, depth) {
            (0, 1 | 2 | 4 | 8 | 16) | (PALETTED, 1 | 2 | 4 | 8) => 1,
            (4, 8 | 16) => 2,
            (2, 8 | 16) => 3,
            (6, 8 | 16) => 4,
            _ => return None,
        };
        let mut png = Self { depth: depth.into(), kind, channels, ..Self::default() };
        let mut rest = &file[8..];
        loop {
            let (length, name) = rest.split_off(..8)?.split_at(4);
            let content = rest.split_off(..number(length) as usize)?;
            match name {
                b"PLTE" => png.palette = content,
                b"tRNS" => png.clear = content,
                b"IDAT" => png.packed.extend(content),
                b"IEND" => return Some(png),
                _ => {}
            }
            // Its checksum. The pixels have one of their own.
            rest.split_off(..4)?;
        }
    }

    fn pixel(&self, row: &[u8], column: usize) -> Option<[u8; 4]> {
        let full = (1 << self.depth) - 1;
        let sample = |channel: usize| {
            let bit = (column * self.channels + channel) * self.depth;
            let bytes = self.depth.div_ceil(8);
            (number(&row[bit / 8..][..bytes]) >> (8 * bytes - self.depth - bit % 8)) & full
        };
        if self.kind == PALETTED {
            let index = sample(0) as usize;
            let &[red, green, blue] = self.palette.get(3 * index..)?.first_chunk()?;
            return Some([red, green, blue, *self.clear.get(index).unwrap_or(&u8::MAX)]);
        }
        let colours = if self.channels > 2 { 3 } else { 1 };
        let is_keyed = |channel: usize| {
            self.clear.get(2 * channel..2 * channel + 2).map(number) == Some(sample(channel))
        };
        let alpha = match self.channels > colours {
            true => sample(colours),
            false => full * u32::from(!(0..colours).all(is_keyed)),
        };
        let samples = [sample(0), sample(1 % colours), sample(2 % colours), alpha];
        Some(samples.map(|sample| (sample * 255 / full) as u8))
    }
}

fn number(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u32::from(byte))
}

/// Each byte is stored as its difference from a guess by its neighbours, `stride` bytes to the left and above.
fn unfilter(filter: u8, row: &mut [u8], above: &[u8], stride: usize) -> Option<()> {
    let byte = |bytes: &[u8], at: usize| i16::from(*bytes.get(at).unwrap_or(&0));
    for at in 0..row.len() {
        let before = at.wrapping_sub(stride);
        let [left, up, corner] = [byte(row, before), byte(above, at), byte(above, before)];
        let off = |guess: &i16| (left + up - corner - guess).abs();
        let guess = match filter {
            0 => 0,
            1 => left,
            2 => up,
            3 => (left + up) / 2,
            4 => [left, up, corner].into_iter().min_by_key(off)?,
            _ => return None,
        };
        row[at] = row[at].wrapping_add(guess as u8);
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use png::{BitDepth, ColorType, FilterType, Transformations};

    use super::*;
    use crate::engine::Rng;

    fn by_the_png_crate(file: &[u8]) -> Vec<[u8; 4]> {
        let mut decoder = png::Decoder::new(file);
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size()];
        let channels = reader.next_frame(&mut bytes).unwrap().color_type.samples();
        let pixel = |of: &[u8]| match *of {
            [grey, alpha] => [grey, grey, grey, alpha],
            _ => of.try_into().unwrap(),
        };
        bytes.chunks(channels).map(pixel).collect()
    }

    #[track_caller]
    fn assert_read_alike(file: &[u8]) {
        let ours = Image::from_png(file).unwrap().pixels.concat();
        let theirs = by_the_png_crate(file).concat();
        assert_eq!(ours.len(), theirs.len());
        // Sixteen bits are rounded here and cut there.
        assert!(ours.iter().zip(theirs).all(|(ours, theirs)| ours.abs_diff(theirs) <= 1));
    }

    fn noise(kind: ColorType, depth: u8, filter: FilterType) -> Vec<u8> {
        let mut rng = Rng::stream(depth.into(), "png", 0);
        let mut bytes = |count: usize| Vec::from_iter((0..count).map(|_| rng.below(256) as u8));
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 11, 5);
        encoder.set_color(kind);
        encoder.set_depth(BitDepth::from_u8(depth).unwrap());
        encoder.set_filter(filter);
        match kind {
            ColorType::Indexed => {
                encoder.set_palette(bytes(3 << depth));
                encoder.set_trns(bytes(2));
            }
            ColorType::Grayscale => encoder.set_trns(vec![0, 1]),
            _ => {}
        }
        let row = (11 * kind.samples() * usize::from(depth)).div_ceil(8);
        encoder.write_header().unwrap().write_image_data(&bytes(5 * row)).unwrap();
        file
    }

    #[test]
    fn every_kind_of_png_file_is_read_as_the_png_crate_reads_it() {
        use ColorType::*;
        use FilterType::*;
        let kinds: [(_, &[u8]); 5] = [
            (Grayscale, &[1, 2, 4, 8, 16]),
            (Indexed, &[1, 2, 4, 8]),
            (GrayscaleAlpha, &[8, 16]),
            (Rgb, &[8, 16]),
            (Rgba, &[8, 16]),
        ];
        for (kind, depths) in kinds {
            for filter in [NoFilter, Sub, Up, Avg, Paeth] {
                depths.iter().for_each(|&depth| assert_read_alike(&noise(kind, depth, filter)));
            }
        }
        // The example pack's relic is saved interlaced.
        let interlaced =
            include_bytes!("../../../docs/make/beekeeper/deck/art/relics/royal_jelly.png");
        assert_eq!(interlaced[28], 1);
        assert_read_alike(interlaced);
    }

    #[test]
    fn a_file_that_is_cut_or_too_large_is_refused() {
        let mut file = noise(ColorType::Rgba, 8, FilterType::Paeth);
        assert!((0..file.len() - 4).all(|end| Image::from_png(&file[..end]).is_none()));
        file[16..20].copy_from_slice(&(Image::MAX_SIDE + 1).to_be_bytes());
        assert!(Image::from_png(&file).is_none());
    }
}
