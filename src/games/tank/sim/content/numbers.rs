//! Numbers as people write them in an enemies file, read into whole numbers within limits.

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// What one field takes. The error for anything else names the field and says so.
pub struct Limits {
    pub field: &'static str,
    /// With 2, `1.44` is read as 144.
    pub decimals: u32,
    pub range: RangeInclusive<i32>,
}

impl Limits {
    pub fn whole(field: &'static str, range: RangeInclusive<i32>) -> Self {
        Self { field, decimals: 0, range }
    }

    pub fn tenths(field: &'static str, range: RangeInclusive<i32>) -> Self {
        Self { field, decimals: 1, range }
    }

    pub fn read<'de, D: Deserializer<'de>, T: TryFrom<i32>>(&self, from: D) -> Result<T, D::Error> {
        let written = Value::deserialize(from)?.to_string();
        let number = self.scaled(&written).filter(|number| self.range.contains(number));
        number.and_then(|number| number.try_into().ok()).ok_or_else(|| {
            let [least, most] = [self.range.start(), self.range.end()].map(|&end| self.shown(end));
            let steps = self.shown(1);
            let field = self.field;
            D::Error::custom(format!(
                "`{field}` takes {least} to {most} in steps of {steps}, not {written:.40}"
            ))
        })
    }

    fn scaled(&self, written: &str) -> Option<i32> {
        let (whole, fraction) = written.split_once('.').unwrap_or((written, ""));
        let fraction = fraction.trim_end_matches('0');
        let width = self.decimals as usize;
        format!("{whole}{fraction:0<width$}").parse().ok().filter(|_| fraction.len() <= width)
    }

    fn shown(&self, number: i32) -> String {
        let one = 10_i32.pow(self.decimals);
        if number % one == 0 {
            return (number / one).to_string();
        }
        let width = self.decimals as usize;
        format!("{}.{:0width$}", number / one, number % one).trim_end_matches('0').into()
    }
}

/// Declares a reader for `#[serde(deserialize_with)]` for each field.
macro_rules! readers {
    ($($name:ident: $type:ty = $limits:expr;)*) => {$(
        fn $name<'de, D: serde::Deserializer<'de>>(from: D) -> Result<$type, D::Error> {
            $limits.read(from)
        }
    )*};
}
pub(super) use readers;
