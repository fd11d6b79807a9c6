//! The rules' values, in the player's language.

pub mod problems;

use crate::games::lift::sim::{
    Catalogue, Cause, Colour, Item, Lift, Loss, Mode, Place, Refusal, Shaft, ShaftId, Site,
    SiteFile, Twist,
};
use crate::ui::{Text, Ui, find, tr};

/// A shaft goes by its column, so that its name is short and tells where it is.
pub fn letter(lift: &Lift, shaft: &Shaft) -> char {
    // I and O would read as figures.
    const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQR";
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

pub fn about_item(item: Item) -> String {
    tr!(&format!("lift.item.{}.about", item.name()))
}

/// The locale tables translate a site's texts. Where they have none, its file's own are shown.
pub fn site(id: &str) -> String {
    let own = || site_text(id, |file| &file.site.name);
    find(&format!("lift.site.{id}")).or_else(own).unwrap_or_else(|| id.to_owned())
}

pub fn about_site(id: &str) -> String {
    let own = || site_text(id, |file| &file.about);
    find(&format!("lift.site.{id}.about")).or_else(own).unwrap_or_default()
}

fn site_text(id: &str, text: fn(&SiteFile) -> &String) -> Option<String> {
    Catalogue::current().get(id)?.file.as_ref().ok().map(text).cloned()
}

/// What is being played.
pub fn run_name(lift: &Lift) -> String {
    let name = lift.site_id.as_deref().map_or_else(|| lift.site.name.clone(), site);
    match (lift.mode, lift.twist) {
        (Mode::Tutorial, _) => tr!("lift.tutorial"),
        (Mode::Endless, _) => format!("{name} · {}", tr!("lift.endless")),
        (_, Some(twist)) => tr!(&format!("lift.twist.{}", twist.name())),
        _ => name,
    }
}

/// It names the tower only when there are two.
pub fn place(lift: &Lift, place: Place) -> String {
    tr!(place_key(lift, place), floor = place.floor)
}

pub fn short_place(lift: &Lift, place: Place) -> String {
    tr!(&format!("{}.short", place_key(lift, place)), floor = place.floor)
}

fn place_key(lift: &Lift, place: Place) -> &'static str {
    match (lift.building.towers.len(), place.tower) {
        (1, _) => "lift.floor",
        (_, 0) => "lift.floor.west",
        _ => "lift.floor.east",
    }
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
        Refusal::NoFreeColumn | Refusal::ColumnTaken(_) => tr!("lift.refusal.no_column"),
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
    };
    tr!(&format!("lift.cause.{}", loss.cause.name()), subject = subject)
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
