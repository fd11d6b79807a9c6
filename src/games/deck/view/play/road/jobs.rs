//! The three jobs, side by side, each with its look and its signature card.

use super::page::{self, FOOTER};
use super::{Pressed, Visit};
use crate::audio::cues;
use crate::games::deck::sim::{Card, Class, Command, Deck};
use crate::games::deck::view::Wish;
use crate::games::deck::view::overlay::Overlay;
use crate::games::deck::view::parts::card::{self, Face};
use crate::games::deck::view::parts::screen::{self, Shape};
use crate::games::deck::view::play::hud::Hud;
use crate::games::deck::view::style;
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{BONE, GOLD, INK, NIGHT, WHITE};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

pub fn show(ui: &mut Ui, visit: &mut Visit, game: &Deck, hud: &Hud) -> Option<Wish> {
    page::dusk(ui, game, ui.screen.h * 0.4);
    let mut body = hud.below.inset_xy(8.0, 4.0).at_most(940.0, 700.0);
    let mut title = body.cut_top(44.0);
    let cards = title.cut_right(46.0).cut_top(42.0);
    title.cut_left(46.0);
    style::heading(ui, title, &tr!("deck.jobs.title"));
    let footer = body.cut_bottom(FOOTER + 12.0).inset_xy(0.0, 6.0).at_most(420.0, FOOTER);
    let (mut wish, mut taken) = (None, None);
    for (index, job) in Class::JOBS.into_iter().enumerate() {
        let rect =
            if ui.is_portrait() { body.row(index, 3, 6.0) } else { body.column(index, 3, 10.0) };
        let id = format!("job.{}", job.id());
        let response = ui.hit(&id, &text::class_name(job), rect);
        let chosen = visit.chosen == Some(index);
        let lit = ui.glide(&id, if chosen { 1.0 } else { 0.3 * f32::from(response.hovered) });
        let Some(signature) = Card::signature(job) else { continue };
        let card = panel(ui, rect, job, signature, lit);
        if response.focused {
            ui.focus_ring(rect.inset(2.0), 10.0);
        }
        if response.tapped && visit.tap(ui, index) {
            taken = Some(job);
        }
        let response = ui.hit(&format!("{id}.card"), &text::card_name(signature), card);
        style::attend(ui, response, card);
        if response.tapped {
            ui.play(cues::TAP);
            wish = Some(Wish::Open(Overlay::card(signature)));
        }
    }
    let chosen = visit.chosen.map(|index| Class::JOBS[index]);
    if ui.button("jobs.cards", cards, Button::icon_only(Icon::Help, tr!("deck.title.library"))) {
        let shelf = chosen.unwrap_or(Class::JOBS[0]) as usize;
        wish = Some(Wish::Open(Overlay::Library { shelf }));
    }
    let label = chosen
        .map_or(tr!("deck.choose"), |job| tr!("deck.jobs.become", job = text::class_name(job)));
    let pressed = visit.footer(ui, footer, label, Some(tr!("back")));
    if matches!(pressed, Some(Pressed::Leave)) || ui.back() {
        *visit = Visit { place: visit.place, ..Visit::default() };
    } else if pressed.is_some() {
        taken = chosen;
    }
    taken.map(|job| Wish::Submit(Command::Job(job))).or(wish)
}

/// Gives where it has put the card.
fn panel(ui: &mut Ui, rect: Rect, job: Class, signature: Card, lit: f32) -> Rect {
    let color = style::class_color(job);
    style::plate(ui, rect, lit);
    ui.round_gradient(
        rect.inset(3.0),
        9.0,
        NIGHT.mix(color, 0.4 + 0.2 * lit),
        INK.mix(color, 0.12),
    );
    let mut inside = rect.inset(8.0);
    let (figure, card, mut words);
    if ui.is_portrait() {
        card = inside.cut_right((inside.w * 0.24).min(92.0)).at_most(f32::MAX, 132.0);
        figure = inside.cut_left(inside.w * 0.4);
        words = inside.inset_xy(5.0, 0.0).at_most(f32::MAX, 116.0);
    } else if screen::shape(ui) == Shape::Wide {
        words = inside.cut_bottom(120.0).inset_xy(8.0, 8.0);
        card = inside.cut_right(138.0).at_most(134.0, card::full_height(134.0));
        figure = inside.inset(4.0);
    } else {
        words = inside.cut_bottom(inside.h * 0.42);
        card = inside.cut_right(78.0).at_most(74.0, 120.0);
        figure = inside;
    }
    style::rays(ui, figure.centre(), figure.w * (0.55 + 0.2 * lit), color.lighten(0.4).alpha(0.6));
    style::standing(ui, job.id(), figure);
    card::draw(ui, card, &Face::of(signature));
    let (name, about) =
        (Text::new(21.0, WHITE.mix(GOLD, lit)).bold(), Text::new(15.0, BONE).wrap().top());
    let align = |style: Text| if rect.w > rect.h * 1.6 { style } else { style.centre() };
    ui.text(&text::class_name(job), words.cut_top(27.0), align(name));
    ui.text(&text::job_text(job), words, align(about));
    card
}
