//! Keys by their place on the keyboard, as Windows numbers them.

use crate::platform::Key::{self, *};

/// Each run of keys, after the code of its first.
const RUNS: &[(u16, &[Key])] = &[
    (0x01, &[Escape, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
    (0x0e, &[Backspace, Tab, Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket, Enter]),
    (0x1d, &[LeftControl, A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe]),
    (0x2a, &[LeftShift, Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash, RightShift]),
    (0x39, &[Space]),
    (0x47, &[Kp7, Kp8, Kp9, KpSubtract, Kp4, Kp5, Kp6, KpAdd, Kp1, Kp2, Kp3, Kp0]),
    (0x57, &[F11]),
    (0x11c, &[KpEnter, RightControl]),
    (0x147, &[Home, Up, PageUp]),
    (0x14b, &[Left]),
    (0x14d, &[Right]),
    (0x14f, &[End, Down, PageDown, Insert, Delete]),
    (0x15b, &[LeftSuper, RightSuper]),
];

pub fn key(code: u16) -> Option<Key> {
    RUNS.iter().find_map(|(first, keys)| keys.get(usize::from(code.checked_sub(*first)?)).copied())
}
