//! A picture that a player has brought as a PNG file.

use glam::UVec2;
use png::{Decoder, Transformations};

pub struct Image {
    pub size: UVec2,
    /// Rows of red, green, blue and alpha, from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    pub const MAX_SIDE: u32 = 1_024;

    /// As its header gives it.
    pub fn size_of_png(file: &[u8]) -> Option<UVec2> {
        Some(Decoder::new(file).read_header_info().ok()?.size().into())
    }

    /// `None` if it is damaged or too large.
    pub fn from_png(file: &[u8]) -> Option<Self> {
        Self::size_of_png(file).filter(|size| size.max_element() <= Self::MAX_SIDE)?;
        let mut decoder = Decoder::new(file);
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut bytes).ok()?;
        let pixel = |samples: &[u8]| match *samples {
            [grey, alpha] => Some([grey, grey, grey, alpha]),
            _ => samples.try_into().ok(),
        };
        let pixels = bytes[..frame.buffer_size()].chunks(frame.color_type.samples()).map(pixel);
        let size = UVec2::new(frame.width, frame.height);
        Some(Self { size, pixels: pixels.collect::<Option<_>>()? })
    }
}

#[cfg(test)]
mod tests {
    use png::{BitDepth, ColorType};

    use super::*;

    fn file(width: u32, kind: ColorType, depth: BitDepth, row: &[u8]) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, 1);
        encoder.set_color(kind);
        encoder.set_depth(depth);
        if kind == ColorType::Indexed {
            encoder.set_palette(vec![1, 2, 3]);
        }
        encoder.write_header().unwrap().write_image_data(row).unwrap();
        file
    }

    #[test]
    fn every_kind_of_png_file_gives_four_bytes_a_pixel() {
        let kinds: [(_, _, &[u8], _); 5] = [
            (ColorType::Grayscale, BitDepth::One, &[128], [255; 4]),
            (ColorType::Indexed, BitDepth::Four, &[0], [1, 2, 3, 255]),
            (ColorType::GrayscaleAlpha, BitDepth::Eight, &[7, 9], [7, 7, 7, 9]),
            (ColorType::Rgb, BitDepth::Sixteen, &[1, 0, 2, 0, 3, 0], [1, 2, 3, 255]),
            (ColorType::Rgba, BitDepth::Eight, &[1, 2, 3, 4], [1, 2, 3, 4]),
        ];
        for (kind, depth, row, pixel) in kinds {
            assert_eq!(Image::from_png(&file(1, kind, depth, row)).unwrap().pixels, [pixel]);
        }
    }

    #[test]
    fn a_file_that_is_cut_or_too_large_is_refused() {
        let grey = |width: u32| {
            file(width, ColorType::Grayscale, BitDepth::Eight, &vec![0; width as usize])
        };
        let whole = grey(Image::MAX_SIDE);
        assert!(Image::from_png(&whole).is_some());
        assert!(Image::from_png(&whole[..whole.len() / 2]).is_none());
        assert!(Image::from_png(&grey(Image::MAX_SIDE + 1)).is_none());
    }
}
