//! How to play, on one sheet.

use crate::games::lift::sim::Item;
use crate::games::lift::view::style::INK;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Text, Ui, tr, vec2};

const TOPICS: [(Sign, &str); 9] = [
    (Sign::Rider, "goal"),
    (Sign::Piece, "build"),
    (Sign::Item(Item::SkyLobby), "slots"),
    (Sign::Stops, "stops"),
    (Sign::Crane, "demolish"),
    (Sign::Walk, "riders"),
    (Sign::Gauge, "strain"),
    (Sign::Overview, "view"),
    (Sign::Menu, "keys"),
];
const SIGN_ROOM: f32 = 38.0;

/// Whether the player has closed it.
pub fn sheet(ui: &mut Ui) -> bool {
    let width = ui.sheet_room(vec2(520.0, 0.0)).x;
    let style = Text::new(15.0, INK).wrap();
    let rows = TOPICS.map(|(sign, name)| {
        let text = tr!(&format!("lift.help.{name}"));
        let height = ui.measure(&text, width - SIGN_ROOM, style).y + 14.0;
        (sign, text, height)
    });
    let height = rows.iter().map(|row| row.2).sum();
    ui.sheet("lift.help.sheet", &tr!("lift.help"), vec2(width, height), |ui, body| {
        ui.scroll("lift.help.list", body, height, |ui, mut list| {
            for (sign, text, height) in &rows {
                let mut row = list.cut_top(*height);
                sign.draw(ui, row.cut_left(SIGN_ROOM).at(0.35, 0.5), 22.0, ui.theme.accent);
                ui.text(text, row, style);
            }
        });
    })
}
