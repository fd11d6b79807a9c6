//! The rules' values, in the player's language.

pub mod problems;
mod riders;
mod skyline;

pub use self::skyline::skyline;
use crate::games::lift::controls::Change;
use crate::games::lift::profile::stars_of;
use crate::games::lift::sim::{
    Catalogue, Cause, Colour, Fixture, Item, Lift, Loss, Mode, Place, PuzzleFile, Refusal, Shaft,
    ShaftId, Site, SiteFile, Twist, plain_id,
};
use crate::ui::{Text, Ui, find, tr};

pub use riders::{reason, route, wish};

/// A shaft goes by its column, so that its name is short and tells where it is.
pub fn letter(lift: &Lift, shaft: &Shaft) -> char {
    // I and O would read as figures.
    const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";
    LETTERS[usize::from(shaft.tower * lift.site.columns + shaft.column)].into()
}

pub fn letter_of(lift: &Lift, id: ShaftId) -> char {
    lift.layout.shaft(id).map_or('?', |shaft| letter(lift, shaft))
}

pub fn facility(colour: Colour) -> String {
    tr!(&format!("lift.facility.{}", colour.name()))
}

pub fn item(item: Item) -> String {
    tr!(&format!("lift.item.{}", item.name()))
}

pub fn how_to_place(item: Item) -> String {
    tr!(&format!("lift.item.{}.how", item.name()))
}

pub fn about_item(item: Item) -> String {
    tr!(&format!("lift.item.{}.about", item.name()))
}

/// The locale tables translate a site's texts. Where they have none, its file's own are shown.
pub fn site(id: &str) -> String {
    let own = || site_text(id, |file| &file.site.name);
    find(&format!("lift.site.{id}")).or_else(own).unwrap_or_else(|| plain_id(id).to_owned())
}

pub fn about_site(id: &str) -> String {
    let own = || site_text(id, |file| &file.about);
    find(&format!("lift.site.{id}.about")).or_else(own).unwrap_or_default()
}

fn site_text(id: &str, text: fn(&SiteFile) -> &String) -> Option<String> {
    Catalogue::current().file(id).map(text).cloned()
}

pub fn puzzle(id: &str) -> String {
    let own = || puzzle_text(id, |file| &file.site.name);
    find(&format!("lift.puzzles.{id}")).or_else(own).unwrap_or_else(|| plain_id(id).to_owned())
}

pub fn about_puzzle(id: &str) -> String {
    let own = || puzzle_text(id, |file| &file.about);
    find(&format!("lift.puzzles.{id}.about")).or_else(own).unwrap_or_default()
}

fn puzzle_text(id: &str, text: fn(&PuzzleFile) -> &String) -> Option<String> {
    Catalogue::current().puzzle(id)?.file.as_ref().ok().map(text).cloned()
}

fn puzzle_id(lift: &Lift) -> Option<&str> {
    lift.puzzle.as_ref()?.id.as_deref()
}

pub fn puzzle_hint(lift: &Lift) -> String {
    puzzle_id(lift).map_or_else(|| tr!("lift.puzzle.how"), about_puzzle)
}

pub fn puzzle_verdict(lift: &Lift) -> String {
    match lift.is_solved() {
        true => tr!("lift.puzzle.solved"),
        false if lift.delivered() < lift.spawned() => tr!("lift.puzzle.stranded"),
        false => tr!("lift.puzzle.too_slow"),
    }
}

/// What is being played.
pub fn run_name(lift: &Lift) -> String {
    let listed = lift.site_id.as_deref().map(site).or(puzzle_id(lift).map(puzzle));
    let name = listed.unwrap_or_else(|| lift.site.name.clone());
    match (lift.mode, lift.twist) {
        (Mode::Tutorial, _) => tr!("lift.tutorial"),
        (Mode::Endless, _) => format!("{name} · {}", tr!("lift.endless")),
        (_, Some(twist)) => format!("{name} · {}", twist_name(twist)),
        _ => name,
    }
}

/// The star or the challenge that a run has just earned.
pub fn earned(lift: &Lift) -> String {
    stars_of(lift)
        .map_or_else(|| tr!("lift.challenge.met"), |stars| tr!("lift.star.earned", stars = stars))
}

/// As locale keys name it. `None` while there is only one.
fn tower_key(lift: &Lift, tower: u8) -> Option<&'static str> {
    let has_three = lift.site.third_tower_week.is_some() || lift.building.towers.len() > 2;
    match tower {
        _ if lift.building.towers.len() == 1 => None,
        0 => Some("west"),
        1 if has_three => Some("middle"),
        _ => Some("east"),
    }
}

pub fn tower(lift: &Lift, tower: u8) -> String {
    tr!(&format!("lift.tower.{}", tower_key(lift, tower).unwrap_or("west")))
}

fn place_in_form(lift: &Lift, place: Place, form: &str) -> String {
    let tower = tower_key(lift, place.tower).map(|key| format!(".{key}")).unwrap_or_default();
    tr!(&format!("lift.floor{tower}{form}"), floor = place.floor)
}

/// It names the tower only when there are several.
pub fn place(lift: &Lift, place: Place) -> String {
    place_in_form(lift, place, "")
}

pub fn short_place(lift: &Lift, place: Place) -> String {
    if lift.building.towers.len() == 1 {
        self::place(lift, place)
    } else {
        place_in_form(lift, place, ".short")
    }
}

/// For the middle of a sentence.
pub fn place_within(lift: &Lift, place: Place) -> String {
    short_place(lift, place).to_lowercase()
}

pub fn tenths(millis: u32) -> String {
    let tenths = (millis + 50) / 100;
    tr!("lift.seconds", seconds = format!("{}.{}", tenths / 10, tenths % 10))
}

pub fn seconds(millis: u32) -> String {
    tr!("lift.seconds", seconds = (millis + 500) / 1_000)
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::CoreFull(floors) => {
            let lo = floors.iter().min().unwrap_or(0);
            let hi = floors.iter().max().unwrap_or(0);
            let floors = if lo == hi { lo.to_string() } else { format!("{lo}–{hi}") };
            tr!("lift.refusal.core_full", floors = floors)
        }
        Refusal::NotEnoughPieces { short } => tr!("lift.refusal.pieces", short = short),
        Refusal::TooShort => tr!("lift.refusal.too_short"),
        Refusal::TooLong { most } => tr!("lift.refusal.too_long", most = most),
        Refusal::NoFreeColumn => tr!("lift.refusal.no_column"),
        Refusal::ColumnTaken(_) => tr!("lift.refusal.column_taken"),
        Refusal::EndsAlwaysStop => tr!("lift.refusal.ends"),
        Refusal::NothingToUndo => tr!("lift.refusal.no_undo"),
        Refusal::AlreadyPlaced(_) => tr!("lift.refusal.already"),
        Refusal::NotAtGround(_) => tr!("lift.refusal.ground"),
        Refusal::EscalatorChain { most } => tr!("lift.refusal.chain", most = most),
        Refusal::LobbySlotInUse => tr!("lift.refusal.lobby_slot"),
        Refusal::NoSuchFloor(_) | Refusal::NoSuchTower(_) => tr!("lift.refusal.both_towers"),
        _ => tr!("lift.refusal.other"),
    }
}

pub fn cause(lift: &Lift, loss: Loss) -> String {
    let subject = match loss.cause {
        Cause::NoRoute(colour) | Cause::Rush(colour) => facility(colour).to_lowercase(),
        Cause::Changing(id) | Cause::FullCars(id) | Cause::LongWait(id) => {
            letter_of(lift, id).to_string()
        }
        Cause::Diverted => String::new(),
    };
    tr!(&format!("lift.cause.{}", loss.cause.name()), subject = subject)
}

/// One edit, in words.
pub fn change(lift: &Lift, change: Change) -> String {
    let of_shaft = |key: &str, shaft: Shaft| tr!(key, lo = shaft.lo, hi = shaft.hi);
    let of_item = |key: &str, fixture: Fixture| match fixture.place() {
        Some(at) => tr!(
            &format!("{key}.floor"),
            item = item(fixture.item()),
            place = place_within(lift, at)
        ),
        None => tr!(key, item = item(fixture.item())),
    };
    match change {
        Change::Built(shaft) => of_shaft("lift.change.built", shaft),
        Change::Demolished(shaft) => of_shaft("lift.change.demolished", shaft),
        Change::Reshaped { before, after } if before.ends() != after.ends() => {
            let old = format!("{}–{}", before.lo, before.hi);
            tr!("lift.change.resized", old = old, lo = after.lo, hi = after.hi)
        }
        Change::Reshaped { before, after } => {
            let switched = before.stops.minus(after.stops) | after.stops.minus(before.stops);
            match switched.iter().next().filter(|_| switched.len() == 1) {
                Some(floor) if after.stops.contains(floor) => {
                    tr!("lift.change.stop_on", floor = floor)
                }
                Some(floor) => tr!("lift.change.stop_off", floor = floor),
                None => tr!("lift.change.stops", count = switched.len()),
            }
        }
        Change::Placed(fixture) => of_item("lift.change.placed", fixture),
        Change::Removed(fixture) => of_item("lift.change.removed", fixture),
    }
}

pub fn twist_name(twist: Twist) -> String {
    tr!(&format!("lift.twist.{}", twist.name()))
}

/// A twist's name, and what it does to this site.
pub fn twist(twist: Twist, site: &Site) -> [String; 2] {
    let key = format!("lift.twist.{}", twist.name());
    let about = tr!(
        &format!("{key}.about"),
        floors = site.longest_shaft,
        riders = site.car_riders,
        seconds = site.timer_seconds
    );
    [tr!(&key), about]
}

/// A site's name may be long. A bold text shrinks to fit, so it is cut short only if even that fails.
pub fn shortened(ui: &Ui, name: &str, width: f32) -> String {
    ui.elide(name, width, Text::new(12.0, ui.theme.ink).bold())
}
