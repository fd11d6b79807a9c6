//! Riders, floors, shafts, timers and samples as they are saved: rows of numbers.
//!
//! A long run holds hundreds of them, and field names would make its autosave four times as large.
//! Zeros at the end of a row are left out, so a new field goes there and reads as 0 from an older save.

use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerJson, SerJsonState};

use super::building::{Colour, Floor};
use super::history::Sample;
use super::layout::Shaft;
use super::place::{FloorSet, Place};
use super::rider::{Leg, Rider};
use super::state::Alarm;

trait Row<const LENGTH: usize>: Sized {
    fn to_row(&self) -> [u64; LENGTH];

    fn from_row(row: [u64; LENGTH]) -> Option<Self>;
}

/// Floors count from 1, so a floor of 0 stands for no place and no leg. What is usually 0 comes last.
impl Row<13> for Rider {
    fn to_row(&self) -> [u64; 13] {
        let only = self.only.unwrap_or_default();
        let leg = self.leg.unwrap_or(Leg { line: 0, to: 0 });
        [
            self.id.into(),
            self.colour as u64,
            self.place.tower.into(),
            self.place.floor.into(),
            self.queued_tick.into(),
            leg.line.into(),
            leg.to.into(),
            self.left_behind.into(),
            self.waited_ticks.into(),
            self.rides.into(),
            self.changed.into(),
            only.floor.into(),
            only.tower.into(),
        ]
    }

    fn from_row(row: [u64; 13]) -> Option<Self> {
        let (small, large) = (|at: usize| narrowed::<u8>(row[at]), |at: usize| narrowed(row[at]));
        Some(Self {
            id: large(0)?,
            colour: colour(row[1])?,
            place: Place::new(small(2)?, small(3)?),
            queued_tick: large(4)?,
            leg: Some(Leg { line: small(5)?, to: small(6)? }).filter(|leg| leg.to != 0),
            left_behind: row[7] != 0,
            waited_ticks: large(8)?,
            rides: small(9)?,
            changed: row[10] != 0,
            only: Some(Place::new(small(12)?, small(11)?)).filter(|place| place.floor != 0),
        })
    }
}

impl Row<2> for Floor {
    fn to_row(&self) -> [u64; 2] {
        match *self {
            Self::Home(colour) => [colour as u64, 0],
            Self::Facility(colour) => [colour as u64, 1],
            Self::Vacant => [0, 2],
            Self::Lobby => [0, 3],
        }
    }

    fn from_row([number, kind]: [u64; 2]) -> Option<Self> {
        let colour = colour(number)?;
        let kinds = [Self::Home(colour), Self::Facility(colour), Self::Vacant, Self::Lobby];
        kinds.get(narrowed::<usize>(kind)?).copied()
    }
}

impl Row<3> for Alarm {
    fn to_row(&self) -> [u64; 3] {
        [self.place.tower.into(), self.place.floor.into(), self.filled_ticks.into()]
    }

    fn from_row([tower, floor, filled]: [u64; 3]) -> Option<Self> {
        let place = Place::new(narrowed(tower)?, narrowed(floor)?);
        Some(Self { place, filled_ticks: narrowed(filled)? })
    }
}

impl Row<7> for Shaft {
    fn to_row(&self) -> [u64; 7] {
        let Self { id, tower, column, lo, hi, stops: FloorSet { low, high } } = *self;
        [id.into(), tower.into(), column.into(), lo.into(), hi.into(), low, high]
    }

    fn from_row([id, tower, column, lo, hi, low, high]: [u64; 7]) -> Option<Self> {
        Some(Self {
            id: narrowed(id)?,
            tower: narrowed(tower)?,
            column: narrowed(column)?,
            lo: narrowed(lo)?,
            hi: narrowed(hi)?,
            stops: FloorSet { low, high },
        })
    }
}

impl Row<3> for Sample {
    fn to_row(&self) -> [u64; 3] {
        [self.waiting, self.mean_wait_ticks, self.longest_wait_ticks].map(u64::from)
    }

    fn from_row([waiting, mean, longest]: [u64; 3]) -> Option<Self> {
        Some(Self {
            waiting: narrowed(waiting)?,
            mean_wait_ticks: narrowed(mean)?,
            longest_wait_ticks: narrowed(longest)?,
        })
    }
}

fn colour(number: u64) -> Option<Colour> {
    Colour::ALL.get(narrowed::<usize>(number)?).copied()
}

fn narrowed<Number: TryFrom<u64>>(number: u64) -> Option<Number> {
    number.try_into().ok()
}

/// nanoserde's own writer allocates for every number.
fn write(row: &[u64], out: &mut String) {
    let (mut digits, mut before) = (itoa::Buffer::new(), '[');
    let last = row.iter().rposition(|&number| number != 0).unwrap_or(0);
    for &number in &row[..=last] {
        out.push(std::mem::replace(&mut before, ','));
        // One at a time: in wasm, copying even two bytes at once is a call out to the browser.
        digits.format(number).bytes().for_each(|digit| out.push(digit.into()));
    }
    out.push(']');
}

fn read<const LENGTH: usize, Value: Row<LENGTH>>(
    state: &mut DeJsonState,
    text: &mut Chars,
) -> Result<Value, DeJsonErr> {
    let (numbers, mut row) = (Vec::<u64>::de_json(state, text)?, [0; LENGTH]);
    row.iter_mut().zip(numbers).for_each(|(field, number)| *field = number);
    Value::from_row(row).ok_or_else(|| state.err_range("a number in a row"))
}

macro_rules! saved_as_rows {
    ($($value:ty),*) => {$(
        impl SerJson for $value {
            fn ser_json(&self, _: usize, state: &mut SerJsonState) {
                write(&self.to_row(), &mut state.out);
            }
        }

        impl DeJson for $value {
            fn de_json(state: &mut DeJsonState, text: &mut Chars) -> Result<Self, DeJsonErr> {
                read(state, text)
            }
        }
    )*};
}

saved_as_rows!(Rider, Floor, Alarm, Shaft, Sample);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rider_is_saved_whole() {
        let row = "[4000000000,5,1,40,88,11,2,1,77,3,1,99,1]";
        let rider = Rider::deserialize_json(row).unwrap();
        assert_eq!((rider.colour, rider.only), (Colour::Garden, Some(Place::new(1, 99))));
        assert_eq!((rider.leg, rider.queued_tick), (Some(Leg { line: 11, to: 2 }), 88));
        assert_eq!(rider.serialize_json(), row);
    }

    #[test]
    fn a_short_row_ends_in_zeros_and_a_number_out_of_range_is_refused() {
        let plain = Rider::new(7, Colour::Gym, Place::new(0, 3), None);
        assert_eq!(Rider::deserialize_json("[7,2,0,3]").ok(), Some(plain));
        assert_eq!(plain.serialize_json(), "[7,2,0,3]");
        assert!(Rider::deserialize_json("[7,6,0,3]").is_err());
        assert!(Rider::deserialize_json("[7,2,0,259]").is_err());
    }
}
