//! A card's full face, with its text.

use super::{Face, finish, frame, kind_color, name_style, picture, rarity_color};
use crate::games::deck::sim::{Rarity, Role};
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::text::{self, Rich};
use crate::games::deck::view::world::palette::{INK, NIGHT, WHITE};
use crate::games::deck::view::{style, world};
use crate::ui::{Rect, Text, Ui, Vec2, vec2};

const BORDER: f32 = 5.5;
const NAME_BAND: f32 = 21.0;
const PADDING: f32 = 4.0;
const KIND_BAND: f32 = 15.0;
/// A picture's height as a share of its width: the least that does it justice, and the most.
const WINDOW: (f32, f32) = (0.6, 0.86);

/// The height at which a full face of this width holds any card's text, under its whole picture.
pub fn full_height(width: f32) -> f32 {
    (width * 1.425).max(236.0 + (136.0 - width).max(0.0) * 0.7)
}

/// The height at which a row of these faces reads with ease, under whole pictures.
pub fn fitted_height(ui: &Ui, width: f32, faces: impl Iterator<Item = Face<'static>>) -> f32 {
    let inside = width - 2.0 * (BORDER + PADDING);
    let needed = |face: Face| ui.measure(&face.text().to_string(), inside, text_style(width)).y;
    let bands = 2.0 * (BORDER + PADDING) + NAME_BAND + KIND_BAND;
    let height = bands + inside * WINDOW.1 + faces.map(needed).fold(0.0, f32::max) + 8.0;
    height.clamp(width * 1.425, full_height(width))
}

fn text_style(width: f32) -> Text {
    Text::new((width * 0.11).clamp(13.0, 17.0).round(), WHITE).centre().wrap()
}

/// Whether its text leaves its picture whole.
pub(super) fn has_room(ui: &Ui, rect: Rect, face: &Face) -> bool {
    spare_height(ui, rect, &face.text()) >= (rect.w - 2.0 * BORDER) * WINDOW.0
}

/// What its text leaves for its picture, in steps so that few crops of that are made.
fn spare_height(ui: &Ui, rect: Rect, words: &Rich) -> f32 {
    let inside = rect.inset(BORDER + PADDING);
    let needed = ui.measure(&words.to_string(), inside.w, style::smallest(ui).wrap()).y;
    ((inside.h - KIND_BAND - NAME_BAND - needed) / 4.0).floor() * 4.0
}

fn window_height(ui: &Ui, rect: Rect, words: &Rich) -> f32 {
    let most = (rect.h * 0.42).min((rect.w - 2.0 * BORDER) * WINDOW.1);
    spare_height(ui, rect, words).min(most).max(32.0)
}

/// All of a full face that lies under its name.
pub fn words_area(ui: &Ui, mut rect: Rect, face: &Face) -> Rect {
    let window = window_height(ui, rect, &face.text());
    rect.cut_top(BORDER + window + NAME_BAND);
    rect
}

pub fn full(ui: &mut Ui, rect: Rect, face: &Face) {
    let def = face.card.def();
    let words = face.text();
    let mut inside = frame(ui, rect, 10.0, face).inset(3.0);
    let kind = inside.cut_bottom(KIND_BAND).offset(0.0, 1.5);
    let window = inside.cut_top(window_height(ui, rect, &words));
    world::cover(ui, picture(face.card), window);
    ui.round_outline(window.inset(-1.5), 4.0, 2.0, rarity_color(def.rarity));

    let band = inside.cut_top(NAME_BAND).offset(0.0, -1.0);
    let color = kind_color(def.kind);
    ui.round_rect(inside, 5.0, INK.mix(NIGHT, 0.6));
    ui.round_rect(band.inset_xy(-7.5, -1.5), 5.0, INK);
    ui.round_gradient(band.inset_xy(-6.0, 0.0), 4.0, color, color.darken(0.4));
    let style = text_style(rect.w);
    style::squeezed(ui, &text::card_name(face.card), band, name_style(face, style.size));
    ui.rich_text(&words.colored(style::tone), inside.inset(PADDING), style);
    if let job @ Role::Job(_) = def.pool.owner() {
        job_tab(ui, window, job);
    }
    let word = ui.text(&text::kind_name(def.kind), kind, style::smallest(ui).bold().centre());
    rarity_pips(ui, word, def.rarity);
    finish(ui, rect, 10.0, (rect.w * 0.1).clamp(12.0, 17.0), face);
}

/// Names the job that a card belongs to, on the corner of its picture.
fn job_tab(ui: &mut Ui, mut window: Rect, job: Role) {
    let name = text::role_name(job);
    let style = style::smallest(ui).bold().centre();
    let width = ui.measure(&name, f32::MAX, style).x + 10.0;
    let tab = window.cut_bottom(18.0).cut_top(15.0).cut_right(width);
    ui.round_rect(tab.inset(-1.0), 5.0, INK);
    ui.round_rect(tab, 4.0, role::color(job).darken(0.2));
    ui.text(&name, tab, style);
}

/// One diamond on each side of the kind for an uncommon card, and two for a rare one.
fn rarity_pips(ui: &mut Ui, word: Rect, rarity: Rarity) {
    let count = match rarity {
        Rarity::Starter | Rarity::Common => 0u8,
        Rarity::Uncommon => 1,
        Rarity::Rare | Rarity::Capstone => 2,
    };
    for pip in 0..count {
        for side in [-1.0, 1.0] {
            let at = word.centre() + vec2(side * (word.w / 2.0 + 7.0 + 8.0 * f32::from(pip)), 0.0);
            let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * 3.8);
            ui.convex(&corners, rarity_color(rarity));
        }
    }
}
