//! A cache of what was made from the packs in use.

/// It starts afresh whenever they change.
#[derive(Default)]
pub struct ByRevision<T> {
    revision: u64,
    value: T,
}

impl<T: Default> ByRevision<T> {
    pub fn current(&mut self) -> &mut T {
        let revision = super::revision();
        if self.revision != revision {
            *self = Self { revision, value: T::default() };
        }
        &mut self.value
    }
}
