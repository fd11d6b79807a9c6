//! Keys and gamepad buttons, under names that settings can store.

use miniquad::KeyCode;

macro_rules! keys {
    (keyboard: $($key:ident)+; others: $($other:ident)+) => {
        /// `Pad…` is the first gamepad and `Pad2…` the second. Sticks count as the direction buttons.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key {
            $($key,)+
            $($other,)+
        }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key,)+ $(Self::$other,)+];

            pub fn name(self) -> &'static str {
                [$(stringify!($key),)+ $(stringify!($other),)+][self as usize]
            }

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
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.name() == name)
    }

    pub fn is_gamepad(self) -> bool {
        self as usize >= Self::PadUp as usize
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
