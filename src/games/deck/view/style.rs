//! The house style: colours, plates, headings and other ornaments.

use super::text::Tone;
use super::world::palette::{AMBER, BONE, DUSK, GOLD, INK, NIGHT, RED, WHITE, WINE};
use super::world::{self, Picture, Stance};
use crate::audio::cues;
use crate::engine::Setup;
use crate::games::deck::sim::StatusId;
use crate::ui::{Affine2, Color, Icon, Rect, Response, Text, Theme, Ui, Vec2, tr, vec2};

pub const GOOD: Color = Color::hex(0xb4ec6e);
pub const BAD: Color = Color::hex(0xff8f80);
pub const MUTED: Color = Color::hex(0xbcb0d4);
pub const FROST: Color = Color::hex(0xc9f1ff);

pub const THEME: Theme = Theme {
    backdrop: INK,
    panel: NIGHT,
    raised: DUSK,
    ink: WHITE,
    muted: MUTED,
    accent: GOLD,
    on_accent: INK,
    danger: RED,
    radius: 12.0,
};

pub fn tone(tone: Tone) -> Color {
    match tone {
        Tone::Plain => BONE,
        Tone::Keyword => GOLD,
        Tone::Better => GOOD,
        Tone::Worse => BAD,
        Tone::Dim => Color::hex(0x9488ad),
    }
}

/// Its own icon, or else one that says whether it helps or harms.
pub fn status_picture(status: StatusId) -> Picture<'static> {
    match Picture::Status(status.picture()) {
        own if world::exists(own) => own,
        _ if status.def().is_harmful() => Picture::Intent("debuff"),
        _ => Picture::Intent("buff"),
    }
}

/// For words and numbers over a picture.
pub const fn inked(size: f32, color: Color) -> Text {
    Text::new(size, color).bold().centre().edged(INK)
}

/// A style that comes out at 12 dp, with larger text or without.
pub fn smallest(ui: &Ui) -> Text {
    Text::new(if ui.prefs.large_text { 10.0 } else { 12.0 }, WHITE)
}

/// The clock of idle motion, which stands still for a player who asks for that.
pub fn idle_time(ui: &Ui) -> f32 {
    if ui.prefs.reduced_motion { 0.0 } else { ui.time }
}

/// Swings between 0 and 1.
pub fn pulse(ui: &Ui) -> f32 {
    0.5 + 0.5 * (idle_time(ui) * 4.0).sin()
}

pub fn picture(ui: &mut Ui, picture: Picture, centre: Vec2, size: f32) {
    world::fit(ui, picture, Rect::around(centre, size, size));
}

pub fn backdrop(ui: &mut Ui, act: u8, rect: Rect, horizon: f32) {
    world::backdrop(ui, &format!("act{act}"), rect, horizon);
}

/// A figure that idles, as large as fits in `rect`.
pub fn standing(ui: &mut Ui, id: &str, rect: Rect) {
    standing_tinted(ui, id, rect, Color::BLACK.alpha(0.0));
}

pub fn standing_tinted(ui: &mut Ui, id: &str, rect: Rect, tint: Color) {
    let size = world::figure_size(id);
    let height = size.y * (rect.size() / size).min_element();
    let foot = rect.centre() + vec2(0.0, height / 2.0);
    world::figure(
        ui,
        id,
        &Stance { tint, ..Stance::new(foot, height, idle_time(ui) + rect.x * 0.01) },
    );
}

/// Words that are narrowed, rather than cut, if they are wider than their box at the smallest size.
pub fn squeezed(ui: &mut Ui, text: &str, rect: Rect, style: Text) {
    let mut least = style;
    least.size = smallest(ui).size;
    let mut stretch = 1.0;
    while stretch < 2.0 && {
        let wanted = ui.measure(text, rect.w * stretch, least);
        wanted.x > rect.w * stretch || wanted.y > rect.h + 2.0
    } {
        stretch += 0.06;
    }
    let narrow =
        Affine2::from_scale_angle_translation(vec2(1.0 / stretch, 1.0), 0.0, rect.centre());
    let room = Rect::around(Vec2::ZERO, rect.w * stretch, rect.h);
    ui.transformed(narrow, |ui| ui.text(text, room, style));
}

/// A band of cloth with forked ends, which hang a little outside `rect`.
fn ribbon(ui: &mut Ui, rect: Rect, color: Color) {
    let tail = rect.h * 0.55;
    let drop = rect.h * 0.2;
    for (edge, way) in [(rect.x, -1.0), (rect.right(), 1.0)] {
        let at = |out: f32, down: f32| vec2(edge + way * tail * out, rect.y + drop + rect.h * down);
        let fork = [at(-0.5, 0.0), at(1.0, 0.0), at(0.5, 0.48), at(1.0, 0.96), at(-0.5, 0.96)];
        ui.polygon(&fork, color.darken(0.35));
        ui.outline(&fork, 1.5, INK);
    }
    ui.round_rect(rect.inset(-1.5), 4.0, INK);
    ui.round_gradient(rect, 3.0, color.lighten(0.12), color.darken(0.1));
}

/// A screen's title on a ribbon, in the middle of `rect`.
pub fn heading(ui: &mut Ui, rect: Rect, title: &str) {
    let style = Text::new(20.0, WHITE).bold().centre();
    let width = ui.measure(title, f32::MAX, style).x + 44.0;
    let band = rect.inset_xy(22.0, 0.0).at_most(width, 34.0);
    ribbon(ui, band, WINE.mix(RED, 0.45));
    ui.text(title, band.inset_xy(8.0, 2.0), style);
}

/// A scene in a gilt frame, which lies outside `rect`.
pub fn framed(ui: &mut Ui, scene: Picture, rect: Rect) {
    ui.shadow(rect.inset(-6.0), 10.0, 22.0, Color::BLACK.alpha(0.6));
    world::cover(ui, scene, rect);
    ui.round_outline(rect.inset(-5.0), 9.0, 6.0, INK);
    ui.round_outline(rect.inset(-3.0), 7.0, 2.0, GOLD.darken(0.25));
}

/// A dark plate with a rim that `lit` turns to gold.
pub fn plate(ui: &mut Ui, rect: Rect, lit: f32) {
    if lit > 0.0 {
        ui.shadow(rect.inset(-2.0), 12.0, 14.0, AMBER.alpha(0.55 * lit));
    }
    ui.round_gradient(rect, 12.0, NIGHT.mix(DUSK, 0.55 + 0.3 * lit), NIGHT);
    ui.round_outline(rect, 12.0, 1.5 + lit, DUSK.lighten(0.14).mix(GOLD, lit));
}

/// A button that is a picture over its name. Gives whether it was tapped.
pub fn door(ui: &mut Ui, id: &str, label: &str, rect: Rect, icon: Picture, lit: f32) -> bool {
    let response = ui.hit(id, label, rect);
    plate(ui, rect, lit);
    attend(ui, response, rect);
    let mut inside = rect.inset(3.0);
    squeezed(ui, label, inside.cut_bottom(17.0), Text::new(12.0, BONE).bold().centre());
    picture(ui, icon, inside.centre(), (inside.h - 2.0).min(inside.w));
    if response.tapped {
        ui.play(cues::TAP);
    }
    response.tapped
}

/// Marks a button of our own drawing that has the focus or the mouse.
pub fn attend(ui: &mut Ui, response: Response, rect: Rect) {
    if response.focused {
        ui.focus_ring(rect.inset(2.0), 8.0);
    } else if response.hovered || response.held {
        ui.round_rect(rect, 10.0, WHITE.alpha(0.1));
    }
}

/// An icon and a short text, as one piece in the middle of `rect`.
pub fn tag(ui: &mut Ui, rect: Rect, icon: Picture, text: &str, style: Text) {
    let words = ui.measure(text, f32::MAX, style).x;
    let side = rect.h.min(style.size * 1.35).min((rect.w - words * 0.75 - 2.0).max(10.0));
    let width = words + side + 3.0;
    let mut piece = rect.at_most(width, rect.h);
    picture(ui, icon, piece.cut_left(side).centre(), side);
    piece.cut_left(2.0);
    squeezed(ui, text, piece, style);
}

/// Names a modded run's packs, on a strip in the middle of `rect`.
pub fn mod_tag(ui: &mut Ui, rect: Rect, setup: &Setup) {
    let Some(names) = setup.pack_names() else { return };
    let style = Text::new(13.0, GOLD).bold().centre();
    let words = ui.elide(&tr!("mods.label", names = names), rect.w - 28.0, style);
    let strip = rect.at_most(ui.measure(&words, f32::MAX, style).x + 28.0, rect.h);
    ui.round_rect(strip, rect.h / 2.0, INK.alpha(0.85));
    ui.round_outline(strip, rect.h / 2.0, 1.0, GOLD.alpha(0.6));
    ui.text(&words, strip, style);
}

/// A number or a key on a small disc.
pub fn badge(ui: &mut Ui, centre: Vec2, label: &str) {
    ui.circle(centre, 10.0, INK);
    ui.ring(centre, 9.5, 1.0, MUTED.alpha(0.6));
    ui.text_at(label, centre, Text::new(12.0, WHITE).bold().centre());
}

/// Marks what has been seen.
pub fn tick(ui: &mut Ui, centre: Vec2) {
    ui.circle(centre, 11.0, INK);
    ui.circle(centre, 9.0, GOOD);
    ui.icon(Icon::Check, centre, 12.0, INK);
}

/// Slowly turning beams of light, behind a prize.
pub fn rays(ui: &mut Ui, centre: Vec2, radius: f32, color: Color) {
    const BEAMS: u8 = 12;
    for beam in 0..BEAMS {
        let angle = std::f32::consts::TAU * f32::from(beam) / f32::from(BEAMS);
        let tip =
            |side: f32| centre + Vec2::from_angle(angle + side + idle_time(ui) * 0.15) * radius;
        let clear = color.alpha(0.0);
        let spine = centre.lerp(tip(0.0), 0.4);
        let corners =
            [(spine, color.alpha(0.7)), (centre, clear), (tip(-0.2), clear), (tip(0.2), clear)];
        ui.triangles(corners, &[0, 1, 2, 0, 2, 3, 0, 3, 1]);
    }
    ui.glow(centre, radius * 0.7, color.alpha(0.7));
}
