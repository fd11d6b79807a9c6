//! Keys and gamepad buttons, under names that settings can store.

use enum_map::Enum;
use miniquad::KeyCode;
use strum::{IntoStaticStr, VariantArray};

macro_rules! keys {
    (keyboard: $($key:ident)+; others: $($other:ident)+) => {
        /// `Pad…` is the first gamepad and `Pad2…` the second. Sticks count as the direction buttons.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
        pub enum Key {
            $($key,)+
            $($other,)+
        }

        impl Key {
            pub(super) fn from_code(code: KeyCode) -> Option<Self> {
                match code {
                    $(KeyCode::$key => Some(Self::$key),)+
                    _ => None,
                }
            }
        }
    };
}

keys! {
    keyboard: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
        Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9
        Up Down Left Right Space Enter KpEnter Escape Tab Backspace Delete Insert PageUp PageDown Home End
        Minus Equal KpAdd KpSubtract Comma Period Slash Semicolon Apostrophe LeftBracket RightBracket
        Backslash LeftShift RightShift LeftControl RightControl LeftSuper RightSuper F11 Back;
    others: MouseRight
        PadUp PadDown PadLeft PadRight PadA PadB PadX PadY PadL PadR PadSelect PadStart
        Pad2Up Pad2Down Pad2Left Pad2Right Pad2A Pad2B Pad2X Pad2Y Pad2L Pad2R Pad2Select Pad2Start
}

impl Key {
    /// Each button of the first gamepad, with the same button of the second.
    pub const PAD_BUTTONS: &[[Self; 2]] = &[
        [Self::PadUp, Self::Pad2Up],
        [Self::PadDown, Self::Pad2Down],
        [Self::PadLeft, Self::Pad2Left],
        [Self::PadRight, Self::Pad2Right],
        [Self::PadA, Self::Pad2A],
        [Self::PadB, Self::Pad2B],
        [Self::PadX, Self::Pad2X],
        [Self::PadY, Self::Pad2Y],
        [Self::PadL, Self::Pad2L],
        [Self::PadR, Self::Pad2R],
        [Self::PadSelect, Self::Pad2Select],
        [Self::PadStart, Self::Pad2Start],
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|key| key.name() == name)
    }

    pub fn is_gamepad(self) -> bool {
        Self::PAD_BUTTONS.as_flattened().contains(&self)
    }

    pub fn is_modifier(self) -> bool {
        use Key::*;
        matches!(self, LeftShift | RightShift | LeftControl | RightControl | LeftSuper | RightSuper)
    }

    /// As it is printed on the key.
    pub fn label(self) -> String {
        let name = self.name().replace("Key", "").replace("Kp", "Num ");
        name.replace("Pad2", "P2 ").replace("Pad", "Pad ")
    }
}
