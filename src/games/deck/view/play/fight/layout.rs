//! Where everything in a fight stands, on an upright phone, a flat one and a wide screen.

use super::chips::ROW_HEIGHT;
use super::prospects::OVERHANG;
use crate::games::deck::sim::{Fight, Who};
use crate::games::deck::view::play::hud::Hud;
use crate::games::deck::view::play::parts::screen::{self, Shape};
use crate::games::deck::view::world;
use crate::ui::{Rect, Ui, Vec2, vec2};

pub const INTENT_HEIGHT: f32 = 34.0;
const BAR_HEIGHT: f32 = 16.0;
const STATUS_HEIGHT: f32 = 25.0;
/// From a creature's feet to the bottom of its statuses.
const VITALS: f32 = 7.0 + BAR_HEIGHT + STATUS_HEIGHT;

const CROWD_DEPTH: f32 = 24.0;

/// One creature's place.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// All that a tap on it may land on.
    pub column: Rect,
    pub body: Rect,
    pub bar: Rect,
    pub statuses: Rect,
}

#[derive(Default)]
pub struct Dock {
    pub energy: Rect,
    pub draw: Rect,
    pub discard: Rect,
    pub undo: Rect,
    pub end: Rect,
}

pub struct Layout {
    /// A lesson may take the top of the sky.
    pub is_coached: bool,
    pub shape: Shape,
    pub horizon: f32,
    pub hero: Spot,
    /// Where the hero's job is written.
    pub nameplate: Rect,
    pub enemies: Vec<Spot>,
    /// The row of the Chants that are waiting.
    pub chants: Rect,
    pub belt: Rect,
    pub hand: Rect,
    /// Where a raised card is read: upright, the strip over the hand that its words grow up from;
    /// flat, its place beside the hero; wide, its size and height in the hand.
    pub raised: Rect,
    /// The sky between the hero and the enemies, where a wide screen explains keywords.
    pub sky: Rect,
    pub dock: Dock,
    pub field: Rect,
}

impl Spot {
    /// `widest` is the share of the column's width that the figure may take.
    fn standing(id: &str, column: Rect, unit: f32, widest: f32) -> Self {
        let mut above = column;
        let mut vitals = above.cut_bottom(VITALS).at_most((column.w - 12.0).min(150.0), VITALS);
        let natural = world::figure_size(id);
        let room = vec2(column.w * widest, above.h - INTENT_HEIGHT);
        let size = natural * (room / natural).min_element().min(unit);
        let body = Rect::around(above.at(0.5, 1.0) - vec2(0.0, size.y / 2.0), size.x, size.y);
        let statuses = vitals.cut_bottom(STATUS_HEIGHT);
        let top = body.y - INTENT_HEIGHT;
        let column = Rect { y: top, h: column.bottom() - top, ..column };
        Self { column, body, bar: vitals.cut_bottom(BAR_HEIGHT), statuses }
    }

    pub fn foot(&self) -> Vec2 {
        self.body.at(0.5, 1.0)
    }
}

impl Layout {
    pub fn new(ui: &mut Ui, hud: &Hud, fight: &Fight, figure: &str) -> Self {
        let shape = screen::shape(ui);
        let (mut layout, unit) = match shape {
            Shape::Upright => Self::upright(hud, figure),
            _ => Self::landscape(hud, figure, shape),
        };
        layout.line_up(ui, fight, unit);
        if ui.prefs.left_handed {
            let Dock { energy, draw, discard, undo, end } = &mut layout.dock;
            for rect in [energy, draw, discard, undo, end] {
                rect.x = 2.0 * hud.below.centre().x - rect.right();
            }
        }
        layout
    }

    pub fn spot(&self, who: Who) -> Spot {
        match who {
            Who::Hero => self.hero,
            Who::Enemy(place) => self.enemies.get(usize::from(place)).copied().unwrap_or_default(),
        }
    }

    pub fn top_of_intents(&self) -> f32 {
        self.enemies.iter().map(|spot| spot.column.y).fold(f32::MAX, f32::min)
    }

    /// The enemies stand at the back, and the hero in front of them by the hand.
    fn upright(hud: &Hud, figure: &str) -> (Self, f32) {
        let mut field = hud.below.inset_xy(4.0, 0.0);
        let height = field.h;
        let mut row = field.cut_bottom(60.0).inset_xy(2.0, 4.0);
        let button = (row.w * 0.135).clamp(40.0, 52.0);
        let energy = row.cut_left(54.0);
        let draw = row.cut_left(button);
        let discard = row.cut_left(button);
        let undo = row.cut_left(button + 10.0).inset_xy(4.0, 0.0);
        let dock = Dock { energy, draw, discard, undo, end: row };
        let hand = field.cut_bottom((height * 0.27).clamp(136.0, 176.0));
        // A replay's bar or a browser's own leaves less, and the hero makes way for the enemies.
        let is_short = field.h < 290.0;
        let band_height = if is_short { 84.0 } else { (field.h * 0.35).clamp(116.0, 156.0) };
        let mut band = field.cut_bottom(band_height);
        let raised = Rect { y: hand.y - 48.0, h: 44.0, ..hand };

        let size = world::figure_size(figure) * (band.h - 8.0);
        let stand = band.cut_left(band.h * 1.02);
        let body = Rect::around(stand.at(0.52, 0.48), size.x, size.y);
        let belt = band.cut_bottom(42.0).cut_right(hud.belt.w);
        band.cut_top(3.0);
        let mut plate = band.inset_xy(10.0, 0.0);
        let column = Rect { w: band.right() - stand.x, h: band.h, ..stand };
        let nameplate = plate.cut_top(20.0);
        let bar = plate.cut_top(BAR_HEIGHT + 2.0);
        let right = if is_short { belt.x } else { bar.right() };
        let statuses = Rect::new(bar.x, bar.bottom(), right - bar.x, STATUS_HEIGHT);
        let hero = Spot { column, body, bar, statuses };
        let chants =
            Rect { y: nameplate.y - 7.0, h: 26.0, ..nameplate }.cut_right(nameplate.w * 0.6);
        // The enemies keep clear of the hero's head.
        field.cut_bottom(8.0);
        let horizon = field.bottom() - VITALS - 52.0;
        let shape = Shape::Upright;
        let enemies = Vec::new();
        let unit = (field.h * 0.58).min(150.0);
        (
            Self {
                is_coached: false,
                shape,
                horizon,
                hero,
                nameplate,
                enemies,
                chants,
                belt,
                hand,
                raised,
                sky: field,
                dock,
                field,
            },
            unit,
        )
    }

    /// The hero faces the enemies across the floor, and the buttons flank the hand.
    fn landscape(hud: &Hud, figure: &str, shape: Shape) -> (Self, f32) {
        let wide = shape == Shape::Wide;
        let mut field = hud.below.inset_xy(6.0, 0.0).at_most(1_240.0, f32::MAX);
        let mut hand =
            field.cut_bottom(if wide { 204.0 } else { (field.h * 0.35).clamp(110.0, 150.0) });
        let mut left = hand.cut_left(if wide { 116.0 } else { 92.0 }).inset_xy(0.0, 4.0);
        let mut right = hand.cut_right(if wide { 146.0 } else { 116.0 }).inset_xy(2.0, 4.0);
        left.cut_bottom(if wide { 22.0 } else { 0.0 });
        right.cut_bottom(if wide { 22.0 } else { 0.0 });
        let piles = left.cut_bottom(if wide { 56.0 } else { 46.0 });
        let end = right.cut_bottom(if wide { 64.0 } else { 52.0 });
        let dock = Dock {
            energy: left.cut_bottom(86.0),
            draw: piles.column(0, 2, 0.0),
            discard: piles.column(1, 2, 0.0),
            undo: right
                .cut_bottom(52.0)
                .cut_top(46.0)
                .at_most(if wide { 72.0 } else { 120.0 }, 44.0),
            end,
        };
        field.cut_bottom(if wide { 16.0 } else { 2.0 });
        let unit = (field.h * 0.56).min(170.0);
        field.cut_left(if wide { field.w * 0.1 } else { 0.0 });
        let hero =
            Spot::standing(figure, field.cut_left(if wide { 190.0 } else { 124.0 }), unit, 1.12);
        let gap = field.cut_left(if wide { field.w * 0.17 } else { 150.0 });
        field.cut_right(if wide { 30.0 } else { 0.0 });
        let raised = match wide {
            true => Rect::new(hand.x, hand.bottom() - 244.0, 162.0, 240.0),
            false => gap.at_most(146.0, 236.0),
        };
        let nameplate = Rect { y: hero.body.y - 24.0, h: 20.0, ..hero.bar };
        let chants = match wide {
            true => Rect { y: nameplate.y - 39.0, h: 36.0, ..nameplate },
            false => Rect { y: nameplate.y - 4.0, h: 26.0, ..nameplate },
        };
        let horizon = hero.foot().y - unit * 0.36;
        let enemies = Vec::new();
        let belt = hud.belt;
        (
            Self {
                is_coached: false,
                shape,
                horizon,
                hero,
                nameplate,
                enemies,
                chants,
                belt,
                hand,
                raised,
                sky: gap.inset_xy(-36.0, 10.0),
                dock,
                field,
            },
            unit,
        )
    }

    /// The fallen keep their places, so that no target moves under a finger.
    fn line_up(&mut self, ui: &mut Ui, fight: &Fight, unit: f32) {
        let widths: Vec<_> = fight
            .enemies
            .iter()
            .map(|enemy| 0.7 + world::figure_size(enemy.id.picture()).x)
            .collect();
        let total: f32 = widths.iter().sum();
        let mut row = self.field.at_most(total * unit * 0.85, f32::MAX);
        let whole = row.w;
        // Side by side, they have only the sky for their chips.
        let is_tight = self.shape == Shape::Upright && fight.enemies.len() > 1;
        row.cut_top(ui.glide("enemies/sky", if is_tight { ROW_HEIGHT - OVERHANG } else { 0.0 }));
        let is_crowd = self.shape == Shape::Upright && fight.enemies.len() > 2;
        for (place, (enemy, width)) in fight.enemies.iter().zip(widths).enumerate() {
            let column = row.cut_left(whole * width / total);
            let [x, w] = [("x", column.x - self.field.x), ("w", column.w)]
                .map(|(axis, value)| ui.glide(&format!("enemy.{place}/{axis}"), value));
            // In a crowd every other one stands back, so that figures and intents clear their neighbours'.
            let depth = if is_crowd && place % 2 == 1 { CROWD_DEPTH } else { 0.0 };
            let depth = ui.glide(&format!("enemy.{place}/depth"), depth);
            let column = Rect { x: self.field.x + x, w, h: column.h - depth, ..column };
            self.enemies.push(Spot::standing(enemy.id.picture(), column, unit, 0.96));
        }
    }
}
