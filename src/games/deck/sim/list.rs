//! A list of fixed capacity that is `Copy`, so that a fight is copied and stepped without allocating.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};

/// Holds up to `N` items, and `N` is at most 255.
#[derive(Clone, Copy)]
pub struct List<T, const N: usize> {
    len: u8,
    items: [T; N],
}

impl<T: Copy + Default, const N: usize> List<T, N> {
    pub fn is_full(&self) -> bool {
        usize::from(self.len) == N
    }

    /// A full list stays as it is.
    pub fn push(&mut self, item: T) {
        if let Some(slot) = self.items.get_mut(usize::from(self.len)) {
            *slot = item;
            self.len += 1;
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        let last = *self.last()?;
        self.len -= 1;
        Some(last)
    }

    pub fn remove(&mut self, index: usize) -> T {
        let item = self[index];
        for place in index + 1..self.len() {
            self.items[place - 1] = self.items[place];
        }
        self.len -= 1;
        item
    }

    /// A full list stays as it is.
    pub fn insert(&mut self, index: usize, item: T) {
        if !self.is_full() {
            self.push(item);
            let last = self.len() - 1;
            self.copy_within(index..last, index + 1);
            self[index] = item;
        }
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T: Copy + Default, const N: usize> Default for List<T, N> {
    fn default() -> Self {
        Self { len: 0, items: [T::default(); N] }
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for List<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::default();
        let mut len = 0;
        for (slot, item) in list.items.iter_mut().zip(items) {
            *slot = item;
            len += 1;
        }
        list.len = len;
        list
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len)]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..usize::from(self.len)]
    }
}

impl<T: PartialEq, const N: usize> PartialEq for List<T, N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: fmt::Debug, const N: usize> fmt::Debug for List<T, N> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(out)
    }
}

impl<T: SerBin, const N: usize> SerBin for List<T, N> {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        out.push(self.len);
        self.iter().for_each(|item| item.ser_bin(out));
    }
}

impl<T: SerJson + Clone, const N: usize> SerJson for List<T, N> {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        // nanoserde panics on an empty slice, though not on an empty Vec.
        self.to_vec().ser_json(depth, state);
    }
}

impl<T: DeJson + Copy + Default, const N: usize> DeJson for List<T, N> {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let items = Vec::<T>::de_json(state, input)?;
        if items.len() > N {
            return Err(state.err_range("a list is too long"));
        }
        Ok(items.into_iter().collect())
    }
}

/// A set of places in a short list, which leaves the list free to change while they are visited.
#[derive(Clone, Default)]
pub struct Places(pub(super) u8);

impl Places {
    #[inline]
    pub fn insert(&mut self, place: u8) {
        self.0 |= 1 << place;
    }

    /// Gives whether it was there.
    pub fn remove(&mut self, place: u8) -> bool {
        let was_there = self.contains(place);
        self.0 &= !(1 << place);
        was_there
    }

    /// That place, if it is wanted.
    pub fn only(place: u8, is_wanted: bool) -> Self {
        Self(u8::from(is_wanted) << place)
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn contains(&self, place: u8) -> bool {
        self.0.checked_shr(place.into()).is_some_and(|bits| bits & 1 == 1)
    }
}

impl Iterator for Places {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let place = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(place)
    }
}
