//! The bot `tailored`: one fixed design for each built-in site, as changes to that of `sky`.

use super::design::Wish::{
    BottomLocal, DoorShuttle, HighShuttle, LongShuttle, LowShuttle, LowestLocal, MiddleBank,
    MiddleLocal, RoofShuttle, Shuttle, TopBank, TopLocal,
};
use super::design::{Design, Tastes};

/// Found by changing a number or a wish at a time, and keeping what scored more on seeds from 2,001.
const DESIGNS: &[(&str, Design)] = &[
    (
        "downtown",
        Design {
            most_zones: 4,
            wishes: [Shuttle, LowShuttle, LowestLocal, TopLocal],
            second_tower_percent: 60,
            least_part_percent: 30,
            shuttles_serve_lobbies: false,
            ..Design::SKY
        },
    ),
    (
        "needle",
        Design {
            zone_floors: 6,
            most_zones: 4,
            lobby_shift_percent: -30,
            wishes: [RoofShuttle, DoorShuttle, Shuttle, RoofShuttle],
            least_part_percent: 80,
            shuttles_serve_lobbies: false,
            favours_ground_cars: true,
            ..Design::SKY
        },
    ),
    (
        "twins",
        Design {
            zone_floors: 8,
            wishes: [Shuttle, TopLocal, LowShuttle, BottomLocal],
            second_tower_percent: 130,
            least_part_percent: 30,
            bridges: 5,
            shuttles_serve_lobbies: false,
            ..Design::SKY
        },
    ),
    (
        "hotel",
        Design {
            zone_floors: 15,
            most_zones: 2,
            wishes: [Shuttle, BottomLocal, TopLocal, TopBank],
            least_part_percent: 30,
            zones_are_banks: true,
            shuttles_serve_lobbies: false,
            ..Design::SKY
        },
    ),
    (
        "old-town",
        Design {
            zone_floors: 8,
            most_zones: 4,
            lobby_shift_percent: -30,
            wishes: [RoofShuttle, Shuttle, DoorShuttle, BottomLocal],
            least_part_percent: 50,
            tastes: Tastes { double_decker: 4, express: 5, sky_lobby: 3, bridge: 2, escalator: 1 },
            ..Design::SKY
        },
    ),
    (
        "station",
        Design {
            most_zones: 4,
            wishes: [LowShuttle, MiddleBank, MiddleLocal, MiddleBank],
            second_tower_percent: 230,
            shuttles_serve_facilities: false,
            least_part_percent: 70,
            shuttles_serve_lobbies: false,
            ..Design::SKY
        },
    ),
    (
        "hillside",
        Design {
            zone_floors: 16,
            lobby_shift_percent: -20,
            wishes: [Shuttle, DoorShuttle, LongShuttle, LowShuttle],
            least_part_percent: 20,
            parts_end_at_facilities: true,
            tastes: Tastes { double_decker: 5, express: 4, sky_lobby: 1, bridge: 2, escalator: 3 },
            shuttles_serve_lobbies: false,
            ..Design::SKY
        },
    ),
    (
        "exchange",
        Design {
            zone_floors: 6,
            lobby_shift_percent: -20,
            wishes: [Shuttle, TopLocal, MiddleBank, LowShuttle],
            shuttles_serve_facilities: false,
            least_part_percent: 80,
            ..Design::SKY
        },
    ),
    (
        "hospital",
        Design {
            lobby_shift_percent: -20,
            wishes: [Shuttle, TopLocal, LongShuttle, MiddleBank],
            least_part_percent: 20,
            shuttles_serve_lobbies: false,
            favours_ground_cars: true,
            ..Design::SKY
        },
    ),
    (
        "campus",
        Design {
            zone_floors: 14,
            wishes: [BottomLocal, TopLocal, HighShuttle, BottomLocal],
            shuttles_serve_facilities: false,
            least_part_percent: 10,
            zones_are_banks: true,
            ..Design::SKY
        },
    ),
    (
        "foundry",
        Design {
            zone_floors: 5,
            most_zones: 4,
            wishes: [Shuttle, LongShuttle, LowShuttle, RoofShuttle],
            least_part_percent: 90,
            parts_end_at_facilities: true,
            favours_ground_cars: true,
            ..Design::SKY
        },
    ),
    (
        "trident",
        Design {
            zone_floors: 6,
            most_zones: 4,
            lobby_shift_percent: -20,
            wishes: [Shuttle, HighShuttle, MiddleLocal, DoorShuttle],
            parts_end_at_facilities: true,
            ..Design::SKY
        },
    ),
];

/// Any other site gets the design of `sky`.
pub fn design(site_id: Option<&str>) -> Design {
    let found = DESIGNS.iter().find(|&&(id, _)| Some(id) == site_id);
    found.map_or(Design::SKY, |&(_, design)| design)
}
