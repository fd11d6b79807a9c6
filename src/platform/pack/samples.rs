//! Writes zips for tests and fuzzing, with the habits of real tools and the lies of hostile ones.

use miniz_oxide::deflate::compress_to_vec;

pub const DESCRIPTOR: u16 = 1 << 3;

/// One entry, with every field as it will be written.
#[derive(Clone, Default)]
pub struct Item {
    pub name: Vec<u8>,
    pub data: Vec<u8>,
    pub size: u32,
    pub crc: u32,
    pub method: u16,
    pub flags: u16,
    pub unix_mode: u16,
    pub extra: Vec<u8>,
}

impl Item {
    pub fn stored(name: impl AsRef<[u8]>, bytes: &[u8]) -> Self {
        let name = name.as_ref().to_vec();
        let size = bytes.len() as u32;
        Self { name, data: bytes.to_vec(), size, crc: rawzip::crc32(bytes), ..Self::default() }
    }

    pub fn deflated(name: impl AsRef<[u8]>, bytes: &[u8]) -> Self {
        Self { data: compress_to_vec(bytes, 1), method: 8, ..Self::stored(name, bytes) }
    }

    fn figures(&self) -> Vec<u8> {
        [self.crc, self.data.len() as u32, self.size].map(u32::to_le_bytes).concat()
    }

    /// What its local header and its place in the directory have in common.
    fn header(&self, figures: &[u8]) -> Vec<u8> {
        let start = halves([20, self.flags, self.method, 0, 0x21]);
        [&start, figures, &halves([self.name.len() as u16, self.extra.len() as u16])].concat()
    }
}

fn halves<const N: usize>(numbers: [u16; N]) -> Vec<u8> {
    numbers.map(u16::to_le_bytes).concat()
}

pub fn zip(items: &[Item]) -> Vec<u8> {
    let mut body = Vec::new();
    let mut directory = Vec::new();
    for item in items {
        let offset = (body.len() as u32).to_le_bytes();
        let figures = item.figures();
        let names = [&item.name[..], &item.extra].concat();
        let is_streamed = item.flags & DESCRIPTOR != 0;
        let header = item.header(if is_streamed { &[0; 12] } else { &figures });
        body.extend([b"PK\x03\x04", &header[..], &names, &item.data].concat());
        if is_streamed {
            body.extend([b"PK\x07\x08", &figures[..]].concat());
        }
        let attributes = halves([0, 0, 0, 0, item.unix_mode]);
        let header = item.header(&figures);
        directory
            .extend([b"PK\x01\x02\x14\x03", &header[..], &attributes, &offset, &names].concat());
    }
    let counts = halves([0, 0, items.len() as u16, items.len() as u16]);
    let place = [directory.len() as u32, body.len() as u32].map(u32::to_le_bytes).concat();
    [&body[..], &directory, b"PK\x05\x06", &counts, &place, &[0, 0]].concat()
}

pub fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    zip(&Vec::from_iter(files.iter().map(|(name, bytes)| Item::deflated(name, bytes))))
}
