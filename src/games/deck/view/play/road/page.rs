//! The layout that the quiet rooms share: a picture with a title, something to read, and choices.

use super::{Pressed, Visit};
use crate::games::deck::sim::{Command, Deck};
use crate::games::deck::view::Wish;
use crate::games::deck::view::play::hud::Hud;
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::plaque::{Plaque, Tapped};
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::play::parts::screen::{self, Shape};
use crate::games::deck::view::style;
use crate::games::deck::view::world;
use crate::games::deck::view::world::palette::{BONE, DUSK, GOLD, INK, NIGHT};
use crate::ui::{Button, Color, Rect, Text, Ui, tr, vec2};

pub const FOOTER: f32 = 52.0;
const GAP: f32 = 8.0;
const PROSE: Text = Text::new(15.0, BONE).wrap().centre();

pub struct Page {
    pub body: Rect,
    pub footer: Rect,
}

pub struct Heading<'a> {
    pub scene: &'a str,
    pub title: &'a str,
    /// On a wide screen, the picture leaves most of the width to the body.
    pub is_slim: bool,
}

/// The act's backdrop, dimmed.
pub fn dusk(ui: &mut Ui, game: &Deck, horizon: f32) {
    style::backdrop(ui, game.act, ui.screen, horizon);
    ui.gradient(ui.screen, INK.alpha(0.45), INK.alpha(0.9));
}

/// Sparks that drift up through a picture, so that it is never quite still.
pub fn embers(ui: &mut Ui, rect: Rect, color: Color) {
    for index in 0..12u8 {
        let phase = f32::from(index) * 0.618;
        let rise =
            (style::idle_time(ui) * (0.05 + 0.04 * (phase * 7.0).fract()) + phase * 3.3).fract();
        let at = rect.at(0.05 + 0.9 * phase.fract(), 0.95 - 0.9 * rise)
            + vec2((rise * 9.0 + phase).sin() * 7.0, 0.0);
        let strength = (rise * std::f32::consts::PI).sin();
        ui.glow(at, 8.0, color.alpha(0.5 * strength));
        ui.circle(at, 1.3, color.lighten(0.5).alpha(strength));
    }
}

impl Page {
    /// Draws the picture and title. `wanted` gives the body's height for a width.
    pub fn open(
        ui: &mut Ui,
        game: &Deck,
        hud: &Hud,
        Heading { scene, title, is_slim }: Heading,
        wanted: impl Fn(&Ui, f32) -> f32,
    ) -> Self {
        let mut body = hud.below.inset_xy(10.0, 0.0);
        body.cut_bottom(8.0);
        let scene = role::scene(game.hero.role(), scene);
        let (frame, footer);
        if ui.is_portrait() {
            footer = body.cut_bottom(FOOTER + GAP).cut_bottom(FOOTER);
            let needed = wanted(ui, body.w);
            let picture = body.cut_top((body.h - needed - 27.0).clamp(70.0, body.w * 0.8));
            body.cut_top(26.0);
            let top = ui.safe.y + 46.0;
            frame = Rect { y: top, h: picture.bottom() - top, ..ui.screen };
            ui.gradient(ui.screen, NIGHT, INK);
            world::cover(ui, scene, frame);
            ui.gradient(Rect { y: frame.bottom(), h: 30.0, ..frame }, INK, INK.alpha(0.0));
            ui.rect(Rect { y: frame.bottom() - 1.0, h: 2.0, ..frame }, DUSK);
            body = body.at_most(body.w, needed + 1.0);
        } else {
            dusk(ui, game, ui.screen.h * 0.5);
            body.cut_top(8.0);
            body = body.at_most(980.0, 470.0);
            let wide = screen::shape(ui) == Shape::Wide;
            let share = match (wide, is_slim) {
                (true, true) => 0.26,
                (true, false) => 0.48,
                (false, _) => 0.38,
            };
            let side = body.cut_left(body.w * share).inset_xy(4.0, 0.0);
            body.cut_left(if wide { 24.0 } else { 10.0 });
            frame = side.at_most(side.w, (side.w * 0.8).min(side.h - 40.0)).offset(0.0, -8.0);
            style::framed(ui, scene, frame);
            body = body.at_most(body.w, wanted(ui, body.w) + FOOTER + 2.0 * GAP);
            footer = body.cut_bottom(FOOTER + GAP).cut_bottom(FOOTER);
        }
        embers(ui, frame, GOLD);
        style::heading(ui, Rect::around(frame.at(0.5, 1.0), frame.w, 40.0), title);
        Self { body, footer }
    }
}

/// A room that is some prose and a few plaques.
pub struct Offer<'a> {
    pub scene: &'a str,
    pub title: String,
    pub prose: String,
    pub plaques: Vec<Plaque>,
    /// The label of the button that walks on, if the room has one.
    pub leave: Option<String>,
    /// The plaques only tell what has happened.
    pub settled: bool,
}

impl Offer<'_> {
    fn prose_height(&self, ui: &Ui, width: f32) -> f32 {
        ui.measure(&self.prose, width, PROSE).y + GAP
    }

    fn height(&self, ui: &Ui, width: f32) -> f32 {
        let plaques = self.plaques.iter().map(|plaque| plaque.height(ui, width) + GAP);
        self.prose_height(ui, width) + plaques.sum::<f32>()
    }

    /// `take` says what taking the plaque at a place means.
    pub fn show(
        &self,
        ui: &mut Ui,
        visit: &mut Visit,
        (game, hud): (&Deck, &Hud),
        take: impl Fn(usize) -> Wish,
    ) -> Option<Wish> {
        let heading = Heading { scene: self.scene, title: &self.title, is_slim: false };
        let page = Page::open(ui, game, hud, heading, |ui, w| self.height(ui, w));
        let mut wish = None;
        ui.scroll("offer", page.body, self.height(ui, page.body.w), |ui, mut list| {
            ui.text(&self.prose, list.cut_top(self.prose_height(ui, list.w)), PROSE.top());
            for (index, plaque) in self.plaques.iter().enumerate() {
                let rect = list.cut_top(plaque.height(ui, list.w));
                list.cut_top(GAP);
                let id = format!("choice.{index}");
                let tapped = plaque.show(ui, &id, rect, visit.chosen == Some(index));
                let explained = || Wish::Open(Overlay::details(plaque.notes.clone()));
                match (tapped, &plaque.barred) {
                    (None, _) => {}
                    (Some(Tapped::Help), _) => wish = Some(explained()),
                    _ if self.settled || plaque.bare => {
                        wish = (!plaque.notes.is_empty()).then(explained)
                    }
                    (_, Some(why)) => wish = Some(Wish::Warn(why.clone())),
                    _ => {
                        // A picker asks for itself, so one tap is enough to open it.
                        let marked = visit.tap(ui, index);
                        let taken = take(index);
                        wish = (marked || matches!(taken, Wish::Open(_))).then_some(taken);
                    }
                }
            }
        });
        if self.settled {
            let onward = Button::new(tr!("continue")).primary();
            return ui
                .button("leave", page.footer, onward)
                .then_some(Wish::Submit(Command::Skip))
                .or(wish);
        }
        match visit.footer(ui, page.footer, tr!("deck.choose"), self.leave.clone()) {
            Some(Pressed::Confirm) => visit.chosen.map(take),
            Some(Pressed::Leave) => Some(Wish::Submit(Command::Skip)),
            None => wish,
        }
    }
}
