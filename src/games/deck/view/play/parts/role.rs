//! How a hero or a job looks. One with no drawing of its own wears its parent's, in its own colour.

use crate::games::deck::sim::Role;
use crate::games::deck::view::style;
use crate::games::deck::view::world::palette::INK;
use crate::games::deck::view::world::{self, Picture};
use crate::ui::{Color, Rect, Ui};

/// Where nothing in a lineage has a drawing.
const STAND_IN: &str = "warrior";
const BORROWED_TINT: f32 = 0.4;

fn wanted_picture(role: Role) -> &'static str {
    role.label().picture.as_deref().unwrap_or(role.id())
}

pub fn color(role: Role) -> Color {
    Color::hex(role.path().color)
}

/// The id of its figure.
pub fn figure(role: Role) -> &'static str {
    let mut pictures = role.lineage().map(wanted_picture);
    pictures.find(|&id| world::exists(Picture::Figure(id))).unwrap_or(STAND_IN)
}

pub fn picture(role: Role) -> Picture<'static> {
    if has_own_figure(role) {
        Picture::Figure(figure(role))
    } else {
        Picture::Borrowed(figure(role), tint(role))
    }
}

fn has_own_figure(role: Role) -> bool {
    figure(role) == wanted_picture(role)
}

/// Clear for one who has a figure of their own.
pub fn tint(role: Role) -> Color {
    if has_own_figure(role) { INK.alpha(0.0) } else { color(role).alpha(BORROWED_TINT) }
}

/// The figure that plays it in the built-in scenes, which a pack's picture cannot.
pub fn actor(role: Role) -> &'static str {
    let mut pictures = role.lineage().map(wanted_picture);
    pictures.find(|&id| world::is_built_in(Picture::Figure(id))).unwrap_or(STAND_IN)
}

/// A scene in which it plays the hero.
pub fn scene(role: Role, id: &str) -> Picture<'_> {
    Picture::Starring("scenes", id, actor(role))
}

/// The id of the scene that ends a won run.
pub fn victory(role: Role) -> String {
    let named = |id: &str| format!("victory_{id}");
    let mut scenes = role.lineage().map(|role| named(wanted_picture(role)));
    scenes.find(|id| world::exists(Picture::Scene(id))).unwrap_or_else(|| named(STAND_IN))
}

pub fn standing(ui: &mut Ui, role: Role, rect: Rect) {
    style::standing_tinted(ui, figure(role), rect, tint(role));
}
