//! Sizes up the codebooks of a Vorbis set-up header, since symphonia would let them ask for gigabytes in all,
//! and panics on some sizes.

use std::io::Cursor;

use ogg::{OggReadError, PacketReader};

/// Encoders use a few hundred thousand.
const VALUES_LIMIT: u64 = 4 << 20;
const LONGEST_CODEWORD: u64 = 32;
const SIGNATURE: &[u8] = b"\x05vorbis";

/// Bits in Vorbis's order: the lowest of each byte first.
struct Bits<'a> {
    bytes: &'a [u8],
    position: u64,
}

impl Bits<'_> {
    fn take(&mut self, count: u32) -> Option<u64> {
        (0..count).try_fold(0, |number, bit| {
            let byte = self.bytes.get(usize::try_from(self.position / 8).ok()?)?;
            let value = u64::from(byte >> (self.position % 8) & 1);
            self.position += 1;
            Some(number | value << bit)
        })
    }
}

/// True too of a file that is not Ogg Vorbis.
pub fn are_sane_in_ogg(file: &[u8]) -> bool {
    let mut reader = PacketReader::new(Cursor::new(file));
    loop {
        match reader.read_packet() {
            Ok(Some(packet)) => {
                if packet.data.starts_with(SIGNATURE) && !are_of_sane_size(&packet.data) {
                    return false;
                }
            }
            Ok(None) | Err(OggReadError::ReadError(_) | OggReadError::NoCapturePatternFound) => {
                return true;
            }
            // symphonia steps over a damaged page too.
            Err(_) => {}
        }
    }
}

/// `headers` are the stream's, one after another.
pub fn are_of_sane_size(headers: &[u8]) -> bool {
    let start = headers.windows(SIGNATURE.len()).position(|bytes| bytes == SIGNATURE);
    let Some(start) = start else { return false };
    let mut bits = Bits { bytes: &headers[start + SIGNATURE.len()..], position: 0 };
    let Some(last) = bits.take(8) else { return false };
    (0..=last).try_fold(VALUES_LIMIT, |room, _| room_after_codebook(&mut bits, room)).is_some()
}

fn room_after_codebook(bits: &mut Bits, room: u64) -> Option<u64> {
    let _sync = bits.take(24)?;
    let dimensions = bits.take(16)?;
    let entries = bits.take(24)?;
    let room = room.checked_sub(entries * dimensions).filter(|_| entries * dimensions > 0)?;
    skip_codeword_lengths(bits, entries)?;
    let values = match bits.take(4)? {
        0 => return Some(room),
        1 => lattice_side(entries as u32, dimensions as u32)?.into(),
        _ => entries * dimensions,
    };
    let _range = bits.take(64)?;
    let value_bits = bits.take(4)? + 1;
    let _is_sequence = bits.take(1)?;
    bits.position += values * value_bits;
    Some(room)
}

/// The whole root of `entries`, if symphonia finds it too: it asserts that its `f32` and `u32` suffice.
fn lattice_side(entries: u32, dimensions: u32) -> Option<u32> {
    let side = (entries as f32).powf(1.0 / dimensions as f32) as u32;
    let points = side.checked_pow(dimensions)?..(side + 1).checked_pow(dimensions)?;
    points.contains(&entries).then_some(side)
}

fn skip_codeword_lengths(bits: &mut Bits, entries: u64) -> Option<()> {
    let is_ordered = bits.take(1)? == 1;
    if is_ordered {
        let mut left = entries;
        for _ in bits.take(5)?..LONGEST_CODEWORD {
            left = left.checked_sub(bits.take(u64::BITS - left.leading_zeros())?)?;
        }
        return (left == 0).then_some(());
    }
    let is_sparse = bits.take(1)? == 1;
    for _ in 0..entries {
        if !is_sparse || bits.take(1)? == 1 {
            bits.position += 5;
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One ordered codebook of 256 entries, all eight bits long, with no table of values.
    fn header(dimensions: u16) -> Vec<u8> {
        let [low, high] = dimensions.to_le_bytes();
        [b"\x05vorbis\0BCV".as_slice(), &[low, high, 0, 1, 0], &[0x0f, 0x40, 0]].concat()
    }

    #[test]
    fn a_few_bytes_cannot_ask_for_a_huge_table() {
        assert!(are_of_sane_size(&header(8)));
        assert!(!are_of_sane_size(&header(u16::MAX)));
        assert!(!are_of_sane_size(&header(0)));
        assert!(!are_of_sane_size(&header(8)[..17]));
    }

    #[test]
    fn a_lattice_has_its_whole_root_unless_that_overflows() {
        assert_eq!(lattice_side(6_561, 8), Some(3));
        assert_eq!(lattice_side(289, 2), Some(17));
        assert_eq!(lattice_side(288, 2), Some(16));
        assert_eq!(lattice_side(81, 32), None);
    }
}
