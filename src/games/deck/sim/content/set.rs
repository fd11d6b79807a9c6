//! A set of one enum's variants, small enough to copy.

use std::marker::PhantomData;
use std::ops::BitOrAssign;

use enum_map::Enum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set<E>(u64, PhantomData<E>);

impl<E: Enum> Set<E> {
    pub fn insert(&mut self, member: E) {
        self.0 |= Self::bit(member);
    }

    #[inline]
    pub fn contains(self, member: E) -> bool {
        self.0 & Self::bit(member) != 0
    }

    #[inline]
    fn bit(member: E) -> u64 {
        const { assert!(E::LENGTH <= u64::BITS as usize) };
        1 << member.into_usize()
    }
}

impl<E> Default for Set<E> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<E> BitOrAssign for Set<E> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl<E: Enum> Extend<E> for Set<E> {
    fn extend<I: IntoIterator<Item = E>>(&mut self, members: I) {
        members.into_iter().for_each(|member| self.insert(member));
    }
}
