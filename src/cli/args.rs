//! Command-line arguments, which each subcommand takes its own from. Whatever is left is an error.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use lexopt::{Arg, ValueExt};

use crate::engine::{Day, Setup};
use crate::kit::{CliGame, Purpose};
use crate::platform;
use crate::ui::Language;

/// The flags that take no value.
const SWITCHES: [&str; 8] =
    ["daily", "help", "json", "list", "trace", "verbose", "verify", "version"];

#[derive(Default)]
pub struct Args {
    words: VecDeque<String>,
    flags: Vec<(String, Option<String>)>,
}

impl Args {
    pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Self, String> {
        Self::read(lexopt::Parser::from_args(arguments)).map_err(|error| error.to_string())
    }

    fn read(mut parser: lexopt::Parser) -> Result<Self, lexopt::Error> {
        let mut args = Self::default();
        while let Some(arg) = parser.next()? {
            let name = match arg {
                Arg::Value(word) => {
                    args.words.push_back(word.string()?);
                    continue;
                }
                Arg::Short('h') => "help".to_owned(),
                Arg::Short('V') => "version".to_owned(),
                Arg::Short('o') => "output".to_owned(),
                Arg::Short(_) => return Err(arg.unexpected()),
                Arg::Long(name) => name.to_owned(),
            };
            let is_flag = |next: &std::ffi::OsStr| next.to_string_lossy().starts_with("--");
            let value = match parser.try_raw_args().map(|rest| rest.peek().is_none_or(is_flag)) {
                _ if SWITCHES.contains(&name.as_str()) => None,
                Some(true) => None,
                _ => Some(parser.value()?.string()?),
            };
            args.flags.push((name, value));
        }
        Ok(args)
    }

    pub fn word(&mut self) -> Option<String> {
        self.words.pop_front()
    }

    pub fn switch(&mut self, name: &str) -> bool {
        self.take(name).is_some()
    }

    pub fn value(&mut self, name: &str) -> Result<Option<String>, String> {
        self.take(name).map(|value| value.ok_or(format!("--{name} needs a value"))).transpose()
    }

    /// For a flag that may be given many times.
    pub fn values(&mut self, name: &str) -> Result<Vec<String>, String> {
        let given = self.flags.extract_if(.., |(known, _)| known == name);
        given.map(|(_, value)| value.ok_or(format!("--{name} needs a value"))).collect()
    }

    pub fn number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, String>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.value(name)?
            .map_or(Ok(None), |text| Setup::default().with(name, text).number(name, range))
    }

    pub fn seed(&mut self) -> Result<Option<u64>, String> {
        self.number("seed", 0..=u64::MAX)
    }

    /// `--seed`, and whether `--daily` is given in its place.
    pub fn seed_or_daily(&mut self) -> Result<(Option<u64>, bool), String> {
        match (self.seed()?, self.switch("daily")) {
            (Some(_), true) => {
                Err("--daily has its own seed: give --seed or --daily, not both".into())
            }
            either => Ok(either),
        }
    }

    /// For a run with no window, whose seed is 1 unless another is asked for.
    pub fn seeded_or_daily(&mut self, game: &str) -> Result<Setup, String> {
        Ok(match self.seed_or_daily()? {
            (_, true) => Setup::daily(game, Day::from_unix_seconds(platform::now() as u64)),
            (seed, false) => Setup::seeded(seed.unwrap_or(1)),
        })
    }

    pub fn language(&mut self) -> Result<Option<Language>, String> {
        let choices = Language::ALL.map(|language| (language.code(), language));
        self.value("lang")?
            .map_or(Ok(None), |text| Setup::default().with("lang", text).choice("lang", &choices))
    }

    pub fn size(&mut self) -> Result<Option<(u32, u32)>, String> {
        let side = |text: &str| text.parse().ok().filter(|side| (100..=8_192).contains(side));
        let read = |text: String| {
            let size = text.split_once(['x', 'X']).and_then(|(w, h)| Some((side(w)?, side(h)?)));
            size.ok_or(format!(
                "--size takes WxH, each from 100 to 8192, such as 360x640, not {text:?}"
            ))
        };
        self.value("size")?.map(read).transpose()
    }

    /// `base` with the game's own flags in it, checked by starting a game.
    pub fn setup<G: CliGame>(
        &mut self,
        mut base: Setup,
        purpose: Purpose,
    ) -> Result<Setup, String> {
        for flag in G::FLAGS {
            base.options.extend(self.value(flag.name)?.map(|value| (flag.name.to_owned(), value)));
        }
        let setup = G::prepare(base, purpose)?;
        G::start(&setup).map(|_| setup)
    }

    pub fn has(&self, name: &str) -> bool {
        self.flags.iter().any(|(known, _)| known == name)
    }

    pub fn finish(self) -> Result<(), String> {
        match (self.flags.first(), self.words.front()) {
            (Some((name, _)), _) => Err(format!("unknown flag --{name} here; see --help")),
            (_, Some(word)) => Err(format!("unexpected argument {word:?}; see --help")),
            _ => Ok(()),
        }
    }

    /// The last one given wins.
    fn take(&mut self, name: &str) -> Option<Option<String>> {
        self.flags.extract_if(.., |(known, _)| known == name).last().map(|(_, value)| value)
    }
}
