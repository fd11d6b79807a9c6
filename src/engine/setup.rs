//! How a run begins: one form for menus, command-line flags, links and replays.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use nanoserde::{DeJson, SerJson};

use super::{Day, Rng};

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub struct Setup {
    pub seed: u64,
    /// Set for a daily run, whose seed follows from it.
    pub daily: Option<Day>,
    /// A repeat of a seed that the player has seen. It sets no best score.
    pub practice: bool,
    /// The game's own choices, under the names of its command-line flags.
    pub options: BTreeMap<String, String>,
}

impl Setup {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn daily(game: &str, day: Day) -> Self {
        let seed = Rng::stream(day.0.into(), game, 0).next_u32().into();
        Self { seed, daily: Some(day), ..Self::default() }
    }

    /// Whether the two are one game, be it for practice or not.
    pub fn starts_like(&self, other: &Self) -> bool {
        (self.seed, self.daily, &self.options) == (other.seed, other.daily, &other.options)
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.options.insert(name.to_owned(), value.to_string());
        self
    }

    pub fn with_all(self, options: &[(&str, &str)]) -> Self {
        options.iter().fold(self, |setup, (name, value)| setup.with(name, value))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.options.get(name).map(String::as_str)
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, String>
    where
        T: FromStr + PartialOrd + Display,
    {
        let read = |text: &str| {
            text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let low = range.start();
                let high = range.end();
                format!("--{name} takes a whole number from {low} to {high}, not {text:?}")
            })
        };
        self.get(name).map(read).transpose()
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, String> {
        let read = |text: &str| {
            let found = choices.iter().find(|(word, _)| *word == text);
            found.map(|&(_, value)| value).ok_or_else(|| {
                let words: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
                format!("--{name} takes one of {}, not {text:?}", words.join(", "))
            })
        };
        self.get(name).map(read).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_option_is_named_with_what_it_takes() {
        let setup = Setup::seeded(1).with("players", 3).with("mode", "fast");
        assert_eq!(
            setup.number("players", 1..=2u8).unwrap_err(),
            "--players takes a whole number from 1 to 2, not \"3\""
        );
        assert_eq!(
            setup.choice("mode", &[("full", 0), ("quick", 1)]).unwrap_err(),
            "--mode takes one of full, quick, not \"fast\""
        );
        assert_eq!(setup.number("stage", 1..=35u8), Ok(None));
    }

    #[test]
    fn the_daily_seed_follows_the_day_and_the_game() {
        let seed = |game, day| Setup::daily(game, Day(day)).seed;
        assert_ne!(seed("lift", 20_000), seed("lift", 20_001));
        assert_ne!(seed("lift", 20_000), seed("tank", 20_000));
    }
}
