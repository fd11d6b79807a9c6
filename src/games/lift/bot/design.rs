//! A bot's idea of a good building, as a few numbers and an order of wishes.

/// A shaft to add once every zone has its local.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// From the ground to the highest sky lobby.
    Shuttle,
    /// From the ground to the lowest sky lobby.
    LowShuttle,
    /// From the lowest sky lobby to the highest facility.
    HighShuttle,
    /// From the ground to the highest facility.
    LongShuttle,
    BottomLocal,
    MiddleLocal,
    TopLocal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Design {
    /// A tower is cut into zones of about this height, with a sky lobby between each two.
    pub zone_floors: u8,
    pub most_zones: u8,
    /// Lifts the sky lobbies above even spacing, in percent of a zone.
    pub lobby_shift_percent: i32,
    /// A sky lobby stays until it is this far from its best floor, in percent of a zone.
    pub lobby_slack_percent: i32,
    pub wishes: [Wish; 4],
    /// The second tower's claim on spare pieces, against the first's for the same height.
    pub second_tower_percent: u32,
    /// Whether it switches stops off at all.
    pub toggles: bool,
    pub shuttles_serve_facilities: bool,
    /// A shaft that it cannot afford is built short if this much of it can be.
    pub least_part_percent: u32,
    /// A shaft that is built short ends at a facility, so that fewer change at its top.
    pub parts_end_at_facilities: bool,
    pub bridges: usize,
}

impl Design {
    /// A shuttle to sky lobbies, with locals above and below.
    pub const SKY: Self = Self {
        zone_floors: 7,
        most_zones: 3,
        lobby_shift_percent: 0,
        lobby_slack_percent: 35,
        wishes: [Wish::Shuttle, Wish::TopLocal, Wish::MiddleLocal, Wish::BottomLocal],
        second_tower_percent: 100,
        toggles: true,
        shuttles_serve_facilities: true,
        least_part_percent: 40,
        parts_end_at_facilities: false,
        bridges: 1,
    };

    /// Full-height shafts that stop everywhere. Pieces left over start another from the ground.
    pub const LOCAL: Self = Self {
        most_zones: 1,
        wishes: [Wish::BottomLocal; 4],
        toggles: false,
        second_tower_percent: 85,
        least_part_percent: 10,
        parts_end_at_facilities: true,
        ..Self::SKY
    };
}
