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
    /// From the ground to the roof.
    RoofShuttle,
    /// From the ground to the middle of the bottom zone, stopping everywhere.
    LowestLocal,
    /// From the second ground floor to the highest facility.
    DoorShuttle,
    /// From the ground, past the lower zones, to every floor of the middle one.
    MiddleBank,
    TopBank,
}

/// What to take from an offer, once the sky lobbies and bridges of the design are there. The more, the sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tastes {
    pub double_decker: u8,
    pub express: u8,
    pub sky_lobby: u8,
    pub bridge: u8,
    pub escalator: u8,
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
    /// A later tower's claim on spare pieces, against the first's for the same height.
    pub second_tower_percent: u32,
    /// Whether it switches stops off at all.
    pub toggles: bool,
    pub shuttles_serve_facilities: bool,
    /// A shaft that it cannot afford is built short if this much of it can be.
    pub least_part_percent: u32,
    /// A shaft that is built short ends at a facility, so that fewer change at its top.
    pub parts_end_at_facilities: bool,
    pub bridges: usize,
    pub tastes: Tastes,
    /// Each zone's local runs from the ground and skips the zones below, so nobody changes.
    pub zones_are_banks: bool,
    /// The lowest sky lobby is on the second ground floor.
    pub meets_at_door: bool,
    /// Shuttles stop at sky lobbies between their ends.
    pub shuttles_serve_lobbies: bool,
    /// Escalators join facilities that touch, before any home.
    pub links_facilities: bool,
    /// Larger cars go to shafts from the ground first.
    pub favours_ground_cars: bool,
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
        tastes: Tastes { double_decker: 5, express: 4, sky_lobby: 3, bridge: 2, escalator: 1 },
        zones_are_banks: false,
        meets_at_door: false,
        shuttles_serve_lobbies: true,
        links_facilities: false,
        favours_ground_cars: false,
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
