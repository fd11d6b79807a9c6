//! Reads the settings on a line, such as `gain=0.2 decay=3`.

use std::ops::RangeInclusive;

pub struct Settings<'a> {
    /// Those that have not been asked for.
    words: Vec<&'a str>,
    known_keys: Vec<&'static str>,
}

impl<'a> Settings<'a> {
    pub fn new(words: impl Iterator<Item = &'a str>) -> Self {
        Self { words: words.collect(), known_keys: Vec::new() }
    }

    pub fn number(
        &mut self,
        key: &'static str,
        range: RangeInclusive<f32>,
    ) -> Result<Option<f32>, String> {
        self.known_keys.push(key);
        let has_key = |word: &&str| word.split('=').next() == Some(key);
        let Some(index) = self.words.iter().position(has_key) else { return Ok(None) };
        let word = self.words.remove(index);
        // The wider parser is in the program already.
        let number = word.split_once('=').and_then(|(_, value)| value.parse::<f64>().ok());
        match number.map(|number| number as f32) {
            Some(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(format!("`{word}` needs a number from {} to {}", range.start(), range.end())),
        }
    }

    /// Refuses any that has not been asked for.
    pub fn finish(self) -> Result<(), String> {
        let Some(word) = self.words.first() else { return Ok(()) };
        Err(format!(
            "`{word}` is unknown or repeated; this line takes {}",
            self.known_keys.join(", ")
        ))
    }
}
