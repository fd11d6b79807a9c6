//! Snake has one mode, and keeps nothing but its best scores.

impl crate::kit::career::Career for super::sim::Snake {
    type Profile = ();
}
