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

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// Among the log's distinct commands, in the order of their first use.
    pub index: usize,
    /// The command's text, on its first use.
    pub line: Option<String>,
    pub count: u32,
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
        let mut indices = BTreeMap::new();
        let mut rest = &bytes[..];
        while !rest.is_empty() {
            let Entry { index, line, .. } = read_entry(&mut rest, indices.len())?;
            if line.is_some_and(|line| indices.insert(line, index as u64).is_some()) {
                return None;
            }
        }
        Some(Self { indices, closed: bytes, open: None })
    }
}

/// `known` is how many distinct commands came before it.
pub fn read_entry(bytes: &mut &[u8], known: usize) -> Option<Entry> {
    let head = read_number(bytes)?;
    let index = usize::try_from(head / 2).ok().filter(|&index| index <= known)?;
    let line = if index == known { Some(read_text(bytes)?) } else { None };
    let count = if head % 2 == 1 { read_number(bytes)? } else { 1 };
    Some(Entry { index, line, count: u32::try_from(count).ok().filter(|&count| count > 0)? })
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
        let bytes = log.to_bytes();
        let text = |line: &str| Some(line.to_owned());
        let mut rest = &bytes[..];
        assert_eq!(
            [0, 1, 2].map(|known| read_entry(&mut rest, known).unwrap()),
            [(0, text("wait 1"), 300), (1, text("p1 fire"), 1), (0, None, 1)]
                .map(|(index, line, count)| Entry { index, line, count })
        );
        assert!(rest.is_empty());
    }
}
