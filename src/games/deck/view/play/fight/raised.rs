//! The card or potion that the player is holding up, with its keywords at hand.

use super::fan::Spread;
use super::layout::Layout;
use super::{FightScreen, Wish, hand, input};
use crate::audio::cues;
use crate::games::deck::controls::{self, Held};
use crate::games::deck::sim::{Deck, PotionId};
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::card::{self, Face};
use crate::games::deck::view::play::parts::screen::Shape;
use crate::games::deck::view::play::parts::tips;
use crate::games::deck::view::style;
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{DUSK, GOLD, INK, WHITE};
use crate::games::deck::view::world::{self, Picture};
use crate::ui::{Icon, Rect, Response, Text, Ui, tr, vec2};

impl FightScreen {
    pub(super) fn show_raised(
        &mut self,
        ui: &mut Ui,
        game: &Deck,
        layout: &Layout,
        spread: &Spread,
        item: Held,
    ) -> Option<Wish> {
        let floats_notes = layout.shape == Shape::Wide && !spread.armed;
        let (rect, name, notes) = match item {
            Held::Card(index) => {
                let uid = *self.stage.goal.piles.hand.get(usize::from(index))?;
                let face = hand::face(&self.stage, uid, spread.target);
                let slot = spread.slots[usize::from(index)];
                let rect = match layout.shape {
                    Shape::Upright => {
                        let asked =
                            words(ui, layout.raised, &face) || ui.pressed(controls::EXPLAIN);
                        return asked.then(|| Wish::Open(Overlay::card(face.card)));
                    }
                    Shape::Flat => {
                        card::full(ui, layout.raised, &face);
                        layout.raised
                    }
                    Shape::Wide => slot.card,
                };
                (
                    rect,
                    text::card_name(face.card),
                    floats_notes.then(|| tips::keywords_of(face.card)),
                )
            }
            Held::Potion(slot) => {
                let potion = *game.hero.potions.get(usize::from(slot))?;
                if self.grip.held().is_none() {
                    tips::float(ui, layout.belt.offset(0.0, 44.0), &tips::of_potion(potion));
                    return ui
                        .pressed(controls::EXPLAIN)
                        .then(|| input::explanation(game, item))
                        .flatten()
                        .map(Wish::Open);
                }
                ui.surface("field", "", layout.hand);
                let rect = layout.hand.inset(6.0).at_most(340.0, 132.0);
                let (bottle, asked) = flask(ui, rect, potion);
                if asked {
                    return input::explanation(game, item).map(Wish::Open);
                }
                (
                    bottle,
                    text::potion_name(potion),
                    floats_notes
                        .then(|| tips::with_notes(Vec::new(), text::potion_text(potion).notes())),
                )
            }
        };
        if let Some(notes) = notes {
            tips::float_in(ui, layout.sky, &notes);
        }
        let mut explains = ui.pressed(controls::EXPLAIN);
        let mut wish = None;
        if self.grip.held() == Some(item) && !ui.uses_keys() {
            // Where it overhangs its neighbours, a tap is still theirs.
            let own = spread
                .raised
                .filter(|_| layout.shape == Shape::Wide)
                .map(|at| spread.slots[at].reach);
            ui.surface(
                "raised",
                &name,
                own.map_or(rect, |own| Rect { x: own.x, w: own.w, ..rect }),
            );
            ui.allow_repeats("raised");
            wish = self.handle(ui, game, layout, item, "raised", Response::default());
            let has_help = layout.shape == Shape::Flat && matches!(item, Held::Card(_));
            explains |= has_help && !spread.armed && help(ui, rect);
        }
        if explains {
            ui.play(cues::TAP);
            return input::explanation(game, item).map(Wish::Open);
        }
        wish
    }
}

/// A card's text on a plate that grows up from `strip`. Gives whether the player asks for more.
fn words(ui: &mut Ui, strip: Rect, face: &Face) -> bool {
    const PICTURE: f32 = 58.0;
    const HELP: f32 = 30.0;
    let words = face.text();
    let style = Text::new(14.0, WHITE).wrap();
    let needed = ui.measure(&words.to_string(), strip.w - PICTURE - HELP - 20.0, style).y + 10.0;
    let h = needed.clamp(strip.h, strip.h + 32.0);
    let plate = Rect { y: strip.bottom() - h, h, ..strip };
    style::plate(ui, plate, 0.6);
    let response = ui.hit("explain", &text::card_name(face.card), plate);
    style::attend(ui, response, plate);
    let mut inside = plate.inset_xy(6.0, 3.0);
    world::cover(ui, card::picture(face.card), inside.cut_left(PICTURE).at_most(PICTURE, 36.0));
    inside.cut_left(8.0);
    ui.icon(Icon::Help, inside.cut_right(HELP).centre(), 18.0, WHITE);
    ui.rich_text(&words.colored(style::tone), inside, style);
    if response.tapped {
        ui.play(cues::TAP);
    }
    response.tapped
}

fn help(ui: &mut Ui, card: Rect) -> bool {
    let centre = card.at(1.0, 0.0) + vec2(-13.0, 13.0);
    ui.circle(centre, 15.0, INK);
    ui.circle(centre, 13.0, DUSK.lighten(0.15));
    ui.icon(Icon::Help, centre, 15.0, WHITE);
    ui.hit("explain", &tr!("deck.explain"), Rect::around(centre, 40.0, 40.0)).tapped
}

/// Gives the part on which a tap uses it, and whether its words have been tapped to be explained.
fn flask(ui: &mut Ui, rect: Rect, potion: PotionId) -> (Rect, bool) {
    let mut words = rect;
    let bottle = words.cut_left(116.0);
    let grown = ui.glide_from(&format!("flask {}", potion.id()), 0.7, 1.0);
    ui.scaled(rect.centre(), grown, |ui| {
        style::plate(ui, rect, 0.3);
        style::plate(ui, bottle, 1.0);
        let mut inside = bottle.inset(8.0);
        let hint = Text::new(12.0, WHITE).centre().wrap();
        style::squeezed(ui, &tr!("deck.tap_to_use"), inside.cut_bottom(30.0), hint);
        ui.glow(inside.centre(), 48.0, GOLD.alpha(0.5));
        style::picture(ui, Picture::Potion(potion.picture()), inside.centre(), inside.h.min(60.0));
        let mut inside = words.inset(8.0);
        let mut title = inside.cut_top(22.0);
        ui.icon(Icon::Help, title.cut_right(22.0).centre(), 18.0, WHITE);
        style::squeezed(
            ui,
            &text::potion_name(potion),
            title,
            Text::new(16.0, GOLD).bold().centre(),
        );
        let effect = text::potion_text(potion);
        ui.rich_text(&effect.colored(style::tone), inside, Text::new(15.0, WHITE).centre().wrap());
    });
    (bottle, ui.hit("explain", &tr!("deck.explain"), words).tapped)
}
