//! Lists and reads a zip in memory. Nothing is unpacked until it is asked for, or ever written out.

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{
    CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipFileHeaderRecord, ZipSliceArchive,
};

use super::{FileError, MAX_ENTRIES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MAX_ZIP_BYTES, PackError};

pub struct Zip {
    archive: ZipSliceArchive<Vec<u8>>,
    files: Vec<File>,
}

struct File {
    path: String,
    place: ZipArchiveEntryWayfinder,
    is_deflated: bool,
    is_link: bool,
}

/// Whether a file is meant as a zip, by its name or by how it starts.
pub fn is_zip(name: &str, start: &[u8]) -> bool {
    without_ending(name) != name || matches!(start, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

pub fn without_ending(name: &str) -> &str {
    let split = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("zip"));
    split.map_or(name, |(stem, _)| without_ending(stem))
}

impl Zip {
    /// The limits are held against the stated sizes, and [`Zip::read`] holds each file to its own.
    pub fn open(bytes: Vec<u8>) -> Result<Self, PackError> {
        if bytes.len() > MAX_ZIP_BYTES {
            return Err(PackError::TooLarge);
        }
        let unreadable = if is_zip("", &bytes) { PackError::Damaged } else { PackError::NotAZip };
        let mut packed_room = bytes.len() as u64;
        let mut unpacked_room = MAX_UNPACKED_BYTES;
        let archive = ZipArchive::from_slice(bytes).map_err(|_| unreadable)?;
        let mut files = Vec::new();
        for (index, entry) in archive.entries().enumerate() {
            let entry = entry.map_err(|_| PackError::Damaged)?;
            if index >= MAX_ENTRIES {
                return Err(PackError::TooManyEntries);
            }
            unpacked_room = unpacked_room
                .checked_sub(entry.uncompressed_size_hint())
                .ok_or(PackError::UnpacksTooLarge)?;
            // Entries that share their data could make a small zip take any time to read.
            packed_room =
                packed_room.checked_sub(entry.compressed_size_hint()).ok_or(PackError::Damaged)?;
            files.extend(File::of(&entry)?);
        }
        Ok(Self { archive, files })
    }

    pub fn bytes(&self) -> &[u8] {
        self.archive.get_ref()
    }

    pub fn paths(&self) -> Vec<String> {
        self.files.iter().map(|file| file.path.clone()).collect()
    }

    /// Of two entries with one path the later is read, as unzipping would leave it.
    pub fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        let file = self.files.iter().rfind(|file| file.path == path).ok_or(FileError::Missing)?;
        if file.is_link {
            return Err(FileError::Outside);
        }
        let size = file.place.uncompressed_size_hint() as usize;
        if size > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let damaged = "its data in the zip is damaged, or not of the stated size";
        self.unpack(file, size).ok_or(FileError::Unreadable(damaged.into()))
    }

    fn unpack(&self, file: &File, size: usize) -> Option<Vec<u8>> {
        let entry = self.archive.get_entry(file.place).ok()?;
        let bytes = match file.is_deflated && size > 0 {
            true => decompress_to_vec_with_limit(entry.data(), size).ok()?,
            false => entry.data().get(..size)?.to_vec(),
        };
        (bytes.len() == size && crc32(&bytes) == entry.claim_verifier().crc).then_some(bytes)
    }
}

impl File {
    /// `None` for a folder.
    fn of(entry: &ZipFileHeaderRecord) -> Result<Option<Self>, PackError> {
        let name = name_of(entry).replace('\\', "/");
        if name.is_empty() || name.ends_with('/') {
            return Ok(None);
        }
        let steps: Vec<_> = name.split('/').filter(|step| !matches!(*step, "" | ".")).collect();
        let has_drive = matches!(name.as_bytes(), [_, b':', ..]);
        if name.starts_with('/') || has_drive || steps.contains(&"..") {
            return Err(PackError::Outside(name.chars().take(100).collect()));
        }
        if entry.flags().is_encrypted() {
            return Err(PackError::Encrypted);
        }
        let is_deflated = match entry.compression_method() {
            CompressionMethod::STORE => false,
            CompressionMethod::DEFLATE => true,
            other => return Err(PackError::Compression(method_name(other))),
        };
        let is_link = entry.mode().is_symlink();
        Ok(Some(Self { path: steps.join("/"), place: entry.wayfinder(), is_deflated, is_link }))
    }
}

/// Finder writes UTF-8 without saying so. Windows tools write the system's code page, and the
/// better ones add the name in UTF-8, after a version and a checksum.
fn name_of(entry: &ZipFileHeaderRecord) -> String {
    let mut fields = entry.extra_fields();
    let added = fields.find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
    let added = added.and_then(|(_, field)| field.get(5..)).filter(|name| !name.is_empty());
    String::from_utf8_lossy(added.unwrap_or(entry.file_path().as_bytes())).into_owned()
}

fn method_name(method: CompressionMethod) -> String {
    let name = match method.as_u16() {
        9 => "Deflate64",
        12 => "BZip2",
        14 => "LZMA",
        93 => "Zstandard",
        95 => "XZ",
        98 => "PPMd",
        number => return format!("#{number}"),
    };
    name.to_owned()
}

/// rawzip's own would add 16 kB of tables, which do not compress, to a page's download.
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    let table: [u32; 256] = std::array::from_fn(|byte| (0..8).fold(byte as u32, shift));
    !bytes.iter().fold(!0, |crc: u32, byte| (crc >> 8) ^ table[usize::from(crc as u8 ^ byte)])
}
