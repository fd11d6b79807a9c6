//! Decodes a model's PNG, JPEG or WebP texture and brings it to a size that every device takes.

use std::fmt::Display;
use std::io::Cursor;

use super::super::super::mesh::Picture;
use super::error::ModelError;

const KEPT_SIDE: u32 = 1024;

/// Rows of grey, grey and alpha, RGB or RGBA bytes.
struct Decoded {
    width: u32,
    height: u32,
    bytes: Vec<u8>,
}

/// Without `cut_out` the picture's alpha is ignored, as glTF asks of an opaque material.
pub fn decode(file: &[u8], cut_out: bool) -> Result<Picture, ModelError> {
    let decoded = match file {
        [0x89, b'P', b'N', b'G', ..] => png(file),
        [0xff, 0xd8, ..] => jpeg(file),
        [b'R', b'I', b'F', b'F', ..] => webp(file),
        _ => Err(damaged("it is not a PNG, JPEG or WebP picture")),
    }?;
    Ok(decoded.resized(cut_out))
}

fn damaged(error: impl Display) -> ModelError {
    ModelError::Texture(error.to_string())
}

fn check_size(width: u32, height: u32) -> Result<(), ModelError> {
    if width.min(height) == 0 || width.max(height) > ModelError::SIDE_LIMIT {
        return Err(ModelError::TextureSize(width, height));
    }
    Ok(())
}

fn png(file: &[u8]) -> Result<Decoded, ModelError> {
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    check_size(reader.info().width, reader.info().height)?;
    let mut bytes = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    bytes.truncate(frame.buffer_size());
    Ok(Decoded { width: frame.width, height: frame.height, bytes })
}

fn jpeg(file: &[u8]) -> Result<Decoded, ModelError> {
    use jpeg_decoder::PixelFormat::{L8, RGB24};
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().map_err(damaged)?;
    let info = decoder.info().filter(|info| matches!(info.pixel_format, L8 | RGB24));
    let info = info.ok_or_else(|| damaged("the JPEG is neither 8-bit grey nor RGB"))?;
    let width = info.width.into();
    let height = info.height.into();
    check_size(width, height)?;
    Ok(Decoded { width, height, bytes: decoder.decode().map_err(damaged)? })
}

fn webp(file: &[u8]) -> Result<Decoded, ModelError> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let mut bytes = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut bytes).map_err(damaged)?;
    Ok(Decoded { width, height, bytes })
}

impl Decoded {
    /// Each pixel kept is the mean of those that it covers.
    fn resized(&self, cut_out: bool) -> Picture {
        let channels = self.bytes.len() / (self.width * self.height) as usize;
        let [width, height] =
            [self.width, self.height].map(|side| side.next_power_of_two().min(KEPT_SIDE));
        let covered = |index: u32, kept: u32, side: u32| {
            let first = index * side / kept;
            first..((index + 1) * side / kept).max(first + 1)
        };
        let mut pixels = Vec::with_capacity((width * height * 4) as usize);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let mut sum = [0; 4];
            let mut count = 0;
            for row in covered(y, height, self.height) {
                for column in covered(x, width, self.width) {
                    let pixel = rgba(
                        &self.bytes[(row * self.width + column) as usize * channels..][..channels],
                    );
                    sum = std::array::from_fn(|channel| sum[channel] + u32::from(pixel[channel]));
                    count += 1;
                }
            }
            let [red, green, blue, alpha] = sum.map(|total| (total / count) as u8);
            pixels.extend([red, green, blue, if cut_out { alpha } else { u8::MAX }]);
        }
        Picture { width, height, pixels, repeats: true }
    }
}

fn rgba(pixel: &[u8]) -> [u8; 4] {
    match *pixel {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, u8::MAX],
        [red, green, blue, alpha] => [red, green, blue, alpha],
        _ => [u8::MAX; 4],
    }
}
