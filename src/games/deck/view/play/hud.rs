//! The bar at the top of every screen of a run: job, floor, HP, gold, relics, potions, deck and map.

use super::overlay::{Overlay, Pile};
use super::parts::role;
use super::parts::screen::{self, Shape};
use super::parts::tips;
use crate::audio::cues;
use crate::games::deck::controls;
use crate::games::deck::sim::{Deck, Hero, Mode, PotionId, QUICK_FIGHTS, RelicId};
use crate::games::deck::view::style::{self, BAD, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{DUSK, GOLD, INK, NIGHT, WHITE};
use crate::games::deck::view::world::{self, Picture};
use crate::kit::{Host, Request};
use crate::ui::{Button, Icon, Rect, Response, Text, Ui, Vec2, tr, vec2};

const BAR: f32 = 46.0;
const BUTTON: f32 = 44.0;
const RELIC_ROW: f32 = 36.0;
const POTION_SLOT: f32 = 40.0;
const LEAST_RELIC_PITCH: f32 = 24.0;

/// Where the bar's parts are, and the room that it leaves.
#[derive(Clone, Copy)]
pub struct Hud {
    stats: Rect,
    buttons: Rect,
    pub relics: Rect,
    pub belt: Rect,
    pub below: Rect,
}

impl Hud {
    pub fn lay_out(ui: &Ui, game: &Deck) -> Self {
        let mut below = ui.safe;
        let full = game.rules.mode == Mode::Full;
        let mut bar = below.cut_top(BAR).inset_xy(2.0, 0.0);
        let buttons = bar.cut_right(BUTTON * if full { 3.0 } else { 2.0 });
        bar.cut_left(6.0);
        let stats = bar.cut_left(if screen::shape(ui) == Shape::Wide { 400.0 } else { 200.0 });
        let mut relic_row = bar;
        if ui.is_portrait() {
            let has_row = full || !game.hero.relics.is_empty();
            relic_row = below.cut_top(if has_row { RELIC_ROW } else { 0.0 }).inset_xy(4.0, 0.0);
        }
        // An upright fight keeps its potions down by the hand.
        let mut spare = relic_row;
        let home =
            if ui.is_portrait() && game.fight().is_some() { &mut spare } else { &mut relic_row };
        let belt = home.cut_right(POTION_SLOT * game.potion_slots() as f32);
        Self { stats, buttons, relics: relic_row, belt, below }
    }

    pub fn deck_point(&self) -> Vec2 {
        vec2(self.buttons.right() - 1.5 * BUTTON, self.buttons.centre().y)
    }

    /// The places of the job, the floor, the HP and the gold.
    pub fn stat_cells(&self) -> [Rect; 4] {
        let stats = self.stats.inset_xy(0.0, 2.0);
        if stats.w > 300.0 {
            return [0, 3, 1, 2].map(|column| stats.column(column, 4, 4.0));
        }
        [0, 1, 2, 3].map(|cell| stats.row(cell / 2, 2, 0.0).column(cell % 2, 2, 4.0))
    }

    /// `hp` and `gold` may lag behind the game while a fight's events play.
    pub fn bar(&self, ui: &mut Ui, game: &Deck, hp: i32, gold: i32) {
        let bar = Rect { h: self.buttons.bottom(), ..ui.screen };
        let relic_row = Rect { y: bar.bottom(), h: self.below.y - bar.bottom(), ..bar };
        ui.gradient(relic_row, INK.alpha(0.85), INK.alpha(0.55));
        ui.gradient(Rect { y: relic_row.bottom(), h: 7.0, ..bar }, INK.alpha(0.55), INK.alpha(0.0));
        ui.gradient(bar, INK, NIGHT);
        ui.rect(Rect { y: bar.bottom() - 1.0, h: 1.5, ..bar }, DUSK);
        let gold = ui.glide("hud.gold", gold as f32).round() as i32;
        let hero = &game.hero;
        let lines = [
            (role::picture(hero.role()), text::role_name(hero.role()), MUTED),
            (Picture::Icon("floor"), floor_text(game.rules.mode, game.floor), MUTED),
            (Picture::Icon("heart"), format!("{hp}/{}", hero.max_hp), WHITE),
            (Picture::Icon("gold"), tr!("deck.gold", n = gold), GOLD),
        ];
        for (mut cell, (icon, label, color)) in self.stat_cells().into_iter().zip(lines) {
            let side = (cell.h - 3.0).min(26.0);
            style::picture(ui, icon, cell.cut_left(side).centre(), side);
            cell.cut_left(4.0);
            style::squeezed(ui, &label, cell, Text::new(15.0, color).bold());
        }
    }

    /// Gives what the player has asked to see.
    pub fn buttons(&self, ui: &mut Ui, game: &Deck, host: &mut Host) -> Option<Overlay> {
        let mut row = self.buttons;
        let pause = Button::icon_only(Icon::Pause, tr!("action.pause")).quiet();
        if ui.button("pause", row.cut_right(BUTTON), pause) {
            host.ask(Request::Pause);
        }
        let job = self.stat_cells()[0];
        let job = Rect { y: self.stats.y, h: self.stats.h, ..job };
        let response = ui.hit("tree", &tr!("deck.title.jobs"), job);
        style::attend(ui, response, job);
        if response.tapped {
            ui.play(cues::TAP);
            return Some(Overlay::Tree(game.hero.id));
        }
        let deck = Picture::Icon("deck");
        let size = Some(game.hero.deck.len());
        if icon_button(ui, "deck", &tr!("deck.pile.deck"), row.cut_right(BUTTON), deck, size)
            || ui.pressed(controls::DECK)
        {
            return Some(Overlay::Pile(Pile::Deck));
        }
        let map = game.rules.mode == Mode::Full
            && (icon_button(ui, "map", &tr!("deck.map"), row, Picture::Icon("map"), None)
                || ui.pressed(controls::MAP));
        map.then_some(Overlay::Map)
    }

    fn relic_room(&self) -> usize {
        ((self.relics.w - 38.0) / LEAST_RELIC_PITCH) as usize + 1
    }

    /// What so many relics take of their row, and how far apart they lie.
    pub fn relic_strip(&self, count: usize) -> (Rect, f32) {
        let steps = count.min(self.relic_room()).saturating_sub(1) as f32;
        let pitch = ((self.relics.w - 38.0) / steps.max(1.0)).min(30.0);
        (Rect { w: if count > 0 { pitch * steps + 38.0 } else { 0.0 }, ..self.relics }, pitch)
    }

    /// `glint` says how brightly a relic shows that it has just acted.
    pub fn relics(
        &self,
        ui: &mut Ui,
        hero: &Hero,
        has_cheated_death: bool,
        glint: impl Fn(RelicId) -> f32,
    ) -> Option<Overlay> {
        let relics = &hero.relics[..];
        let spent = hero.lifeline().filter(|_| has_cheated_death);
        let tips_on = |relics: &[RelicId]| {
            let mut tips = tips::of_relics(relics);
            for (tip, _) in tips.iter_mut().zip(relics).filter(|&(_, &relic)| Some(relic) == spent)
            {
                tip.body.insert(0, (tr!("deck.relic_spent") + " ", BAD));
            }
            tips
        };
        if relics.is_empty() {
            return None;
        }
        // Where they do not all fit, the latest show and a count stands for the rest.
        let room = self.relic_room();
        let hidden = if relics.len() > room { relics.len() - room + 1 } else { 0 };
        let shown = &relics[hidden..];
        let (strip, pitch) = self.relic_strip(relics.len());
        let response = ui.hit("relics", &tr!("deck.relics"), strip);
        style::attend(ui, response, strip);
        let place = |index: usize| vec2(strip.x + 19.0 + pitch * index as f32, strip.centre().y);
        if hidden > 0 {
            style::badge(ui, place(shown.len()) + vec2(3.0, 0.0), &format!("+{hidden}"));
        }
        for (index, &relic) in shown.iter().enumerate() {
            let glint = glint(relic);
            if glint > 0.0 {
                ui.glow(place(index), 34.0, GOLD.alpha(glint));
            }
            let frame = Rect::around(place(index), 27.0 + 14.0 * glint, 27.0 + 14.0 * glint);
            let is_spent = Some(relic) == spent;
            let ash = DUSK.alpha(if is_spent { 0.8 } else { 0.0 });
            world::fit_tinted(ui, Picture::Relic(relic.picture()), frame, ash);
            if is_spent {
                ui.line(frame.at(0.1, 0.9), frame.at(0.9, 0.1), 2.5, BAD);
                ui.report("relics.spent", &text::relic_name(relic), frame);
            }
        }
        let index =
            ui.hover().map(|mouse| ((ui.to_local(mouse).x - place(0).x) / pitch).round() as usize);
        if let Some(index) = index.filter(|&index| response.hovered && index < shown.len()) {
            let relic = shown[index];
            let under = Rect::around(place(index) + vec2(0.0, 30.0), 0.0, 0.0);
            tips::float(ui, under, &tips_on(&[relic]));
        }
        response.tapped.then(|| Overlay::tips(tr!("deck.relics"), tips_on(relics)))
    }
}

pub fn floor_text(mode: Mode, floor: u8) -> String {
    match mode {
        Mode::Quick => tr!("deck.floor_of", n = floor, last = QUICK_FIGHTS.len()),
        Mode::Full => tr!("deck.floor", n = floor),
    }
}

/// A picture that can be tapped, with a count on its corner.
pub fn icon_button(
    ui: &mut Ui,
    id: &str,
    label: &str,
    rect: Rect,
    picture: Picture,
    count: Option<usize>,
) -> bool {
    let response = ui.hit(id, label, rect);
    style::attend(ui, response, rect);
    // It swells for a moment whenever its count changes.
    let counted = count.unwrap_or(0) as f32;
    let stirred = (ui.glide(&format!("{id}/count"), counted) - counted).abs().min(1.0);
    let side = rect.w.min(rect.h) * (0.7 + 0.15 * stirred - 0.06 * f32::from(response.held));
    style::picture(ui, picture, rect.centre(), side);
    if let Some(count) = count {
        style::badge(ui, rect.centre() + rect.w.min(rect.h) * 0.25, &count.to_string());
    }
    if response.tapped {
        ui.play(cues::TAP);
    }
    response.tapped
}

/// Draws the potions and the empty slots, and gives each potion's response.
pub fn belt(ui: &mut Ui, belt: Rect, potions: &[PotionId], raised: Option<u8>) -> Vec<Response> {
    let mut responses = Vec::new();
    for slot in 0..(belt.w / POTION_SLOT).round() as usize {
        let rect = Rect { x: belt.x + POTION_SLOT * slot as f32, w: POTION_SLOT, ..belt };
        ui.circle(rect.centre(), 17.5, INK.alpha(0.5));
        let Some(&potion) = potions.get(slot) else {
            ui.faded(0.6, |ui| style::picture(ui, Picture::Icon("potion"), rect.centre(), 25.0));
            continue;
        };
        let id = format!("potion.{slot}");
        let response = ui.hit(&id, &text::potion_name(potion), rect);
        style::attend(ui, response, rect);
        let lifted = ui.glide(&id, f32::from(raised == Some(slot as u8)));
        ui.glow(rect.centre(), 30.0, GOLD.alpha(lifted));
        style::picture(ui, Picture::Potion(potion.picture()), rect.centre(), 31.0 + 8.0 * lifted);
        responses.push(response);
    }
    responses
}
