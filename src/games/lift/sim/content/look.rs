//! The names of the ways that a site can look and sound. No rule reads them.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    SerJson,
    DeJson,
    SerBin,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Look {
    #[default]
    City,
    Desert,
    Harbour,
    Riviera,
    Gables,
    Railway,
    Alpine,
    Deco,
    Parkland,
    College,
    Works,
    Aurora,
}
