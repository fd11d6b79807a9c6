//! A card's two faces: the full one with its text, and the small one with only its numbers.

use super::role;
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{Card, CardDef, Fight, Kind, Op, Rarity, Role};
use crate::games::deck::view::style::{self, GOOD, MUTED};
use crate::games::deck::view::text::{self, Figure, Rich, Tone};
use crate::games::deck::view::world::palette::{
    AMBER, BLUE, DUSK, EMBER, GOLD, INK, NIGHT, RED, SKY, SLATE, STEEL, VIOLET, WHITE, WINE,
};
use crate::games::deck::view::world::{self, Picture};
use crate::ui::{Color, Rect, Text, Ui, Vec2, vec2};

/// A narrower card in a hand or a grid shows its small face.
pub const FULL_WIDTH: f32 = 122.0;
const NAME_BAND: f32 = 21.0;
const PADDING: f32 = 4.0;
const KIND_BAND: f32 = 15.0;

#[derive(Clone, Copy)]
pub struct Face<'a> {
    pub card: Card,
    /// The fight and the target that its numbers are worked out for.
    pub live: Option<(&'a Fight, Option<u8>)>,
    /// Picks out what its upgrade changed.
    pub compared: bool,
    pub glow: Option<Color>,
    /// It cannot be played or chosen now.
    pub dim: bool,
}

impl Face<'_> {
    pub fn of(card: Card) -> Self {
        Self { card, live: None, compared: false, glow: None, dim: false }
    }

    fn text(&self) -> Rich {
        match self.live {
            Some((fight, target)) => text::card_text_in(fight, self.card, target),
            None if self.compared => text::upgrade_text(self.card),
            None => text::card_text(self.card),
        }
    }
}

/// The height at which a full face of this width holds any card's text.
pub fn full_height(width: f32) -> f32 {
    if width < 146.0 { 208.0 + (146.0 - width) * 0.4 } else { width * 1.425 }
}

pub fn picture(card: Card) -> Picture<'static> {
    let kind = match card.def().kind {
        Kind::Attack => "attack",
        Kind::Skill => "skill",
        Kind::Power => "power",
        Kind::Junk => "status",
        Kind::Curse => "curse",
    };
    world::card(card.id.picture(), kind)
}

pub fn kind_color(kind: Kind) -> Color {
    match kind {
        Kind::Attack => RED.mix(WINE, 0.3),
        Kind::Skill => BLUE.mix(NIGHT, 0.15),
        Kind::Power => VIOLET,
        Kind::Junk => SLATE.darken(0.2),
        Kind::Curse => DUSK,
    }
}

fn rarity_color(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Starter | Rarity::Common => STEEL,
        Rarity::Uncommon => SKY,
        Rarity::Rare => GOLD,
    }
}

/// Whichever face suits the width.
pub fn draw(ui: &mut Ui, rect: Rect, face: &Face) {
    if rect.w >= FULL_WIDTH { full(ui, rect, face) } else { small(ui, rect, face) }
}

pub fn full(ui: &mut Ui, rect: Rect, face: &Face) {
    let def = face.card.def();
    let words = face.text();
    let mut inside = frame(ui, rect, 10.0, face).inset(3.0);
    let kind = inside.cut_bottom(KIND_BAND).offset(0.0, 1.5);
    // The picture gives way to a long text, in steps so that few crops of it are made.
    let needed =
        ui.measure(&words.to_string(), inside.w - 2.0 * PADDING, style::smallest(ui).wrap()).y
            + 2.0 * PADDING;
    let spare = ((inside.h - NAME_BAND - needed) / 8.0).floor() * 8.0;
    let window = inside.cut_top((rect.h * 0.42).min(inside.w * 0.8).min(spare).max(32.0));
    world::cover(ui, picture(face.card), window);
    ui.round_outline(window.inset(-1.5), 4.0, 2.0, rarity_color(def.rarity));

    let band = inside.cut_top(NAME_BAND).offset(0.0, -1.0);
    let color = kind_color(def.kind);
    ui.round_rect(inside, 5.0, INK.mix(NIGHT, 0.6));
    ui.round_rect(band.inset_xy(-7.5, -1.5), 5.0, INK);
    ui.round_gradient(band.inset_xy(-6.0, 0.0), 4.0, color, color.darken(0.4));
    let size = (rect.w * 0.11).clamp(13.0, 17.0).round();
    style::squeezed(ui, &text::card_name(face.card), band, name_style(face, size));
    let style = Text::new(size, WHITE).centre().wrap();

    ui.rich_text(&words.colored(style::tone), inside.inset(PADDING), style);
    if let job @ Role::Job(_) = def.pool.owner() {
        job_tab(ui, window, job);
    }
    let word = ui.text(&text::kind_name(def.kind), kind, style::smallest(ui).bold().centre());
    rarity_pips(ui, word, def.rarity);
    finish(ui, rect, 10.0, (rect.w * 0.1).clamp(12.0, 17.0), face);
}

pub fn small(ui: &mut Ui, rect: Rect, face: &Face) {
    let def = face.card.def();
    let mut inside = frame(ui, rect, 7.0, face).inset(1.5);
    let roomy = rect.h >= 90.0;
    let mut numbers = inside.cut_bottom(if roomy { (rect.h * 0.19).min(28.0) } else { 0.0 });
    let name = inside.cut_bottom(28.0);
    world::cover(ui, picture(face.card), inside);
    ui.rect(Rect { y: inside.bottom() - 1.0, h: 2.0, ..inside }, rarity_color(def.rarity));
    style::squeezed(ui, &text::card_name(face.card), name, name_style(face, 12.0).wrap());
    if roomy {
        ui.round_rect(numbers, 4.0, INK.mix(NIGHT, 0.6));
    } else {
        numbers = Rect { y: inside.bottom() - 18.0, h: 17.0, ..inside };
        ui.gradient(numbers, INK.alpha(0.45), INK.alpha(0.85));
    }
    let (fight, target) = face.live.unzip();
    let mut amounts = text::card_figures(face.card, fight, target.flatten());
    let sting = Figure { op: Op::LoseHp, amount: def.sting, hits: 1, tone: Tone::Worse };
    amounts.extend((def.sting > 0).then_some(sting));
    match &amounts[..] {
        [] => style::squeezed(
            ui,
            &text::kind_name(def.kind),
            numbers,
            Text::new(12.0, MUTED).centre(),
        ),
        shown => figures(ui, numbers, shown, def.effects.pierces()),
    }
    marks(ui, rect, def);
    finish(ui, rect, 7.0, 11.0, face);
}

/// Along a small face's top edge, what its numbers cannot say.
fn marks(ui: &mut Ui, rect: Rect, def: &CardDef) {
    const PITCH: f32 = 15.0;
    // A status with no amount has no figure to stand in.
    let affliction = def.effects.iter().find_map(|effect| match effect.op {
        Op::Inflict(status) if effect.op.is_switch() => Some(style::status_picture(status)),
        _ => None,
    });
    let has_more = def.effects.counts().next().is_some()
        || def.effects.iter().any(|effect| effect.op.is_switch());
    let marks = [
        ui.prefs.colour_blind.then(|| kind_badge(def.kind)),
        affliction,
        def.effects.reaches_all().then_some(Picture::Icon("burst")),
        def.exhaust.then_some(Picture::Icon("exhaust")),
        def.keep.then_some(Picture::Intent("wait")),
        has_more.then_some(Picture::Icon("more")),
    ];
    let shown = marks.into_iter().flatten().take(((rect.w - 22.0) / PITCH) as usize);
    for (index, picture) in shown.enumerate() {
        let centre = rect.at(1.0, 0.0) + vec2(-9.0 - PITCH * index as f32, 9.0);
        ui.circle(centre, 9.0, INK);
        style::picture(ui, picture, centre, 15.0);
    }
}

/// Tells a kind by shape, where a small face otherwise has only its colour.
fn kind_badge(kind: Kind) -> Picture<'static> {
    Picture::Intent(match kind {
        Kind::Attack => "attack",
        Kind::Skill => "block",
        Kind::Power => "buff",
        Kind::Junk | Kind::Curse => "curse",
    })
}

fn name_style(face: &Face, size: f32) -> Text {
    Text::new(size, if face.card.upgraded { GOOD } else { WHITE }).bold().centre()
}

/// Gives what is left inside the border.
fn frame(ui: &mut Ui, rect: Rect, radius: f32, face: &Face) -> Rect {
    let color = kind_color(face.card.def().kind);
    match face.glow {
        Some(glow) => {
            ui.shadow(rect.inset(-4.0), radius, 12.0, glow.alpha(0.9));
            ui.round_rect(rect.inset(-2.0), radius + 2.0, glow);
        }
        None => ui.shadow(rect.offset(0.0, 2.0).inset(-1.0), radius, 8.0, INK.alpha(0.6)),
    }
    ui.round_rect(rect, radius, INK);
    ui.round_gradient(rect.inset(1.5), radius - 1.5, color.lighten(0.15), color.darken(0.3));
    rect.inset(2.5)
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
        Rarity::Rare => 2,
    };
    for pip in 0..count {
        for side in [-1.0, 1.0] {
            let at = word.centre() + vec2(side * (word.w / 2.0 + 7.0 + 8.0 * f32::from(pip)), 0.0);
            let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * 3.8);
            ui.convex(&corners, rarity_color(rarity));
        }
    }
}

fn finish(ui: &mut Ui, rect: Rect, radius: f32, gem: f32, face: &Face) {
    if face.dim {
        ui.round_rect(rect, radius, INK.alpha(0.42));
    }
    let cost = text::card_cost(face.card);
    if !cost.is_empty() {
        let centre = rect.at(0.0, 0.0) + gem * 0.8;
        energy_gem(ui, centre, gem, !face.dim);
        ui.text_at(&cost, centre, style::inked(gem * 1.3, if face.dim { MUTED } else { WHITE }));
    }
}

pub fn energy_gem(ui: &mut Ui, centre: Vec2, radius: f32, lit: bool) {
    let (rim, heart) = if lit { (GOLD, EMBER.mix(AMBER, 0.2)) } else { (SLATE, DUSK) };
    let corner = |step: u8| Vec2::from_angle((f32::from(step) + 0.5) * std::f32::consts::FRAC_PI_3);
    for (share, color) in [(1.16, INK), (1.0, rim), (0.8, heart)] {
        ui.convex(&[0, 1, 2, 3, 4, 5].map(|step| centre + corner(step) * radius * share), color);
    }
    ui.convex(&[2, 3, 4, 5].map(|step| centre + corner(step) * radius * 0.8), WHITE.alpha(0.14));
}

fn figure_icon(op: Op, pierce: bool) -> Picture<'static> {
    match op {
        Op::Damage => Picture::Intent(if pierce { "pierce" } else { "attack" }),
        Op::Block => Picture::Icon("block"),
        Op::Inflict(status) | Op::Gain(status) => style::status_picture(status),
        Op::Provoke => style::status_picture(catalog().known.strength),
        Op::Heal => Picture::Intent("heal"),
        Op::Energy => Picture::Icon("energy"),
        Op::Draw => Picture::Icon("draw"),
        _ => Picture::Icon("heart"),
    }
}

/// Its first two numbers, each after its icon.
fn figures(ui: &mut Ui, rect: Rect, figures: &[Figure], pierce: bool) {
    let shown = &figures[..figures.len().min(if rect.w < 50.0 { 1 } else { 2 })];
    let size = if shown.len() == 1 { (rect.h * 0.74).clamp(13.0, 17.0) } else { 13.0 };
    let label = |figure: &Figure| match (figure.op, figure.hits) {
        (Op::LoseHp, _) => format!("−{}", figure.amount),
        (_, 1) => figure.amount.to_string(),
        (_, hits) => format!("{}×{hits}", figure.amount),
    };
    let share = |figure: &Figure| label(figure).chars().count() as f32 + 2.0;
    let total = shown.iter().map(share).sum::<f32>();
    let mut rest = rect.inset_xy(1.0, 0.0);
    for figure in shown {
        let cell = rest.cut_left((rect.w - 2.0) * share(figure) / total);
        let style = Text::new(size, style::tone(figure.tone)).bold();
        style::tag(ui, cell, figure_icon(figure.op, pierce), &label(figure), style);
    }
}
