//! Writes a picture as a PNG file. The `png` crate's writer would add 20 kB to a page's download.

use macroquad::texture::Image;
use miniz_oxide::deflate::compress_to_vec_zlib;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits each of red, green and blue, deflated, filtered and not interlaced.
const FORMAT: [u8; 5] = [8, 2, 0, 0, 0];
/// Marks a row that holds each pixel's difference from the one on its left.
const SUB_FILTER: u8 = 1;
const DEFLATE_LEVEL: u8 = 6;

/// The image has its bottom row first, as GL reads it.
pub fn png_file(image: &Image) -> Vec<u8> {
    let mut rows = Vec::new();
    for row in image.bytes.chunks(usize::from(image.width) * 4).rev() {
        rows.push(SUB_FILTER);
        let mut left: &[u8] = &[0; 4];
        for pixel in row.chunks(4) {
            rows.extend([0, 1, 2].map(|channel| pixel[channel].wrapping_sub(left[channel])));
            left = pixel;
        }
    }
    let [width, height] = [image.width, image.height].map(|side| u32::from(side).to_be_bytes());
    let mut file = SIGNATURE.to_vec();
    add_chunk(&mut file, b"IHDR", &[&width[..], &height, &FORMAT].concat());
    add_chunk(&mut file, b"IDAT", &compress_to_vec_zlib(&rows, DEFLATE_LEVEL));
    add_chunk(&mut file, b"IEND", &[]);
    file
}

fn add_chunk(file: &mut Vec<u8>, kind: &[u8; 4], content: &[u8]) {
    let checked = [kind, content].concat();
    file.extend((content.len() as u32).to_be_bytes());
    file.extend(&checked);
    file.extend(crc32(&checked).to_be_bytes());
}

fn crc32(bytes: &[u8]) -> u32 {
    let shifted = |sum: u32, _| (sum >> 1) ^ ((sum & 1) * 0xedb8_8320);
    !bytes.iter().fold(!0, |sum, &byte| (0..8).fold(sum ^ u32::from(byte), shifted))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_reader_finds_the_same_pixels_with_the_top_row_first() {
        let bytes = vec![9, 8, 7, 255, 1, 200, 3, 255, 250, 0, 60, 255, 4, 5, 6, 0];
        let file = png_file(&Image { bytes, width: 2, height: 2 });
        let mut reader = png::Decoder::new(&file[..]).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size()];
        reader.next_frame(&mut pixels).unwrap();
        reader.finish().unwrap();
        assert_eq!(pixels, [250, 0, 60, 4, 5, 6, 9, 8, 7, 1, 200, 3]);
    }
}
