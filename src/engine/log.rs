//! The commands of a run, as run-length bytes that only grow at the end.
//!
//! An entry is a varint `index * 2 + repeated`; then, if the index is new, the command's text after
//! its length; then, if repeated, the count.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct Log {
    indices: BTreeMap<String, u64>,
    closed: Vec<u8>,
    /// The latest command and its count, which may still grow.
    open: Option<(String, u32)>,
}

/// A log read back: its distinct commands, and (index, count) in the order played.
#[derive(Default)]
pub struct Entries {
    pub lines: Vec<String>,
    pub runs: Vec<(u32, u32)>,
}

impl Log {
    pub fn push(&mut self, line: String) {
        if let Some((line, count)) = self.open.replace((line, 1)) {
            write_entry(&mut self.closed, &self.indices, &line, count);
            let next = self.indices.len() as u64;
            self.indices.entry(line).or_insert(next);
        }
    }

    pub fn repeat_last(&mut self) {
        if let Some((_, count)) = &mut self.open {
            *count = count.saturating_add(1);
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.closed.clone();
        if let Some((line, count)) = &self.open {
            write_entry(&mut bytes, &self.indices, line, *count);
        }
        bytes
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let indices = read_entries(&bytes)?.lines.into_iter().zip(0..).collect();
        Some(Self { indices, closed: bytes, open: None })
    }
}

pub fn read_entries(mut bytes: &[u8]) -> Option<Entries> {
    let mut entries = Entries::default();
    while !bytes.is_empty() {
        let head = read_number(&mut bytes)?;
        let index = u32::try_from(head / 2).ok()?;
        if index as usize >= entries.lines.len() {
            entries.lines.push(read_text(&mut bytes)?);
            entries.lines.get(index as usize)?;
        }
        let count = if head % 2 == 1 { read_number(&mut bytes)? } else { 1 };
        entries.runs.push((index, u32::try_from(count).ok().filter(|&count| count > 0)?));
    }
    Some(entries)
}

fn write_entry(out: &mut Vec<u8>, indices: &BTreeMap<String, u64>, line: &str, count: u32) {
    let known = indices.get(line).copied();
    write_number(out, known.unwrap_or(indices.len() as u64) * 2 + u64::from(count > 1));
    if known.is_none() {
        write_text(out, line);
    }
    if count > 1 {
        write_number(out, count.into());
    }
}

pub fn write_number(out: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

pub fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

pub fn write_text(out: &mut Vec<u8>, text: &str) {
    write_number(out, text.len() as u64);
    out.extend_from_slice(text.as_bytes());
}

pub fn read_text(bytes: &mut &[u8]) -> Option<String> {
    let length = usize::try_from(read_number(bytes)?).ok()?;
    str::from_utf8(bytes.split_off(..length)?).ok().map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reopened_log_goes_on_with_the_same_table() {
        let mut log = Log::default();
        log.push("wait 1".into());
        (0..299).for_each(|_| log.repeat_last());
        log.push("p1 fire".into());
        let mut log = Log::from_bytes(log.to_bytes()).unwrap();
        log.push("wait 1".into());
        let entries = read_entries(&log.to_bytes()).unwrap();
        assert_eq!(entries.lines, ["wait 1", "p1 fire"]);
        assert_eq!(entries.runs, [(0, 300), (1, 1), (0, 1)]);
    }
}
