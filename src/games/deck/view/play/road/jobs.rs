//! The hero's jobs, side by side, each with its look and its signature card.

use super::page::{self, FOOTER};
use super::{Pressed, Visit};
use crate::audio::cues;
use crate::games::deck::sim::{Command, Deck, JobId, Role};
use crate::games::deck::view::Wish;
use crate::games::deck::view::play::hud::Hud;
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::card::{self, Face};
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::play::parts::screen::{self, Shape};
use crate::games::deck::view::style;
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{BONE, GOLD, INK, NIGHT, WHITE};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

const ROW_GAP: f32 = 6.0;
const COLUMN_GAP: f32 = 10.0;
const NAME: f32 = 27.0;
const PADDING: f32 = 8.0;
/// The least that a panel's words may shrink to.
const SMALL_WORDS: Text = Text::new(12.0, BONE).wrap().top();
/// Of the inside of an upright panel.
const UPRIGHT_WORDS_SHARE: f32 = 0.456;

/// How the panels lie. Those that do not fit are scrolled to.
struct Grid {
    columns: usize,
    rows: usize,
    row_height: f32,
    /// What the longest name and text need.
    words_height: f32,
}

impl Grid {
    fn new(ui: &Ui, body: Rect, jobs: &[JobId]) -> Self {
        let shape = screen::shape(ui);
        let most_columns = match shape {
            Shape::Upright => 1,
            Shape::Flat => 3,
            Shape::Wide => 4,
        };
        let rows = jobs.len().div_ceil(most_columns).max(1);
        let columns = jobs.len().div_ceil(rows).max(1);
        let inside = body.column(0, columns, COLUMN_GAP).w - 2.0 * PADDING;
        let (words_width, around_words, least) = match shape {
            Shape::Upright => (inside * UPRIGHT_WORDS_SHARE - 10.0, 0.0, 84.0),
            Shape::Flat => (inside, 90.0, 160.0),
            Shape::Wide => (inside - 2.0 * PADDING, 150.0, 280.0),
        };
        let needed = |&job: &JobId| {
            ui.measure(&text::role_text(Role::Job(job)).to_string(), words_width, SMALL_WORDS).y
        };
        let words_height = NAME + jobs.iter().map(needed).fold(0.0, f32::max) + 1.0;
        let least = f32::max(least, words_height + around_words) + 2.0 * PADDING;
        Self { columns, rows, row_height: body.row(0, rows, ROW_GAP).h.max(least), words_height }
    }

    fn height(&self) -> f32 {
        self.rows as f32 * (self.row_height + ROW_GAP) - ROW_GAP
    }

    fn cell(&self, content: Rect, index: usize) -> Rect {
        content.row(index / self.columns, self.rows, ROW_GAP).column(
            index % self.columns,
            self.columns,
            COLUMN_GAP,
        )
    }
}

pub fn show(ui: &mut Ui, visit: &mut Visit, game: &Deck, hud: &Hud) -> Option<Wish> {
    page::dusk(ui, game, ui.screen.h * 0.4);
    let mut body = hud.below.inset_xy(8.0, 4.0).at_most(940.0, 700.0);
    let mut title = body.cut_top(44.0);
    let cards = title.cut_right(46.0).cut_top(42.0);
    title.cut_left(46.0);
    style::heading(ui, title, &tr!("deck.jobs.title"));
    let footer = body.cut_bottom(FOOTER + 12.0).inset_xy(0.0, 6.0).at_most(420.0, FOOTER);
    let jobs = game.hero.open_jobs();
    let grid = Grid::new(ui, body, jobs);
    let mut wish = None;
    let mut taken = None;
    // Rounding alone must not make it scroll.
    let height = if grid.height() < body.h + 0.5 { body.h } else { grid.height() };
    ui.scroll("jobs", body, height, |ui, content| {
        for (index, &job) in jobs.iter().enumerate() {
            let rect = grid.cell(content, index);
            let id = format!("job.{}", job.id());
            let response = ui.hit(&id, &text::role_name(Role::Job(job)), rect);
            let chosen = visit.chosen == Some(index);
            let lit = ui.glide(&id, if chosen { 1.0 } else { 0.3 * f32::from(response.hovered) });
            let signature = job.def().signature.plain();
            let card = panel(ui, rect, job, grid.words_height, lit);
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
    });
    let chosen = visit.chosen.map(|index| jobs[index]);
    if ui.button("jobs.cards", cards, Button::icon_only(Icon::Help, tr!("deck.title.library"))) {
        wish = Some(Wish::Open(Overlay::library(Role::Job(chosen.unwrap_or(jobs[0])))));
    }
    let label = chosen.map_or(tr!("deck.choose"), |job| {
        tr!("deck.jobs.become", job = text::role_name(Role::Job(job)))
    });
    let pressed = visit.footer(ui, footer, label, Some(tr!("back")));
    if matches!(pressed, Some(Pressed::Leave)) || ui.back() {
        *visit = Visit { place: visit.place, ..Visit::default() };
    } else if pressed.is_some() {
        taken = chosen;
    }
    taken.map(|job| Wish::Submit(Command::Job(job))).or(wish)
}

/// Gives where it has put the card.
fn panel(ui: &mut Ui, rect: Rect, job: JobId, words_height: f32, lit: f32) -> Rect {
    let signature = job.def().signature.plain();
    let job = Role::Job(job);
    let color = role::color(job);
    style::plate(ui, rect, lit);
    ui.round_gradient(
        rect.inset(3.0),
        9.0,
        NIGHT.mix(color, 0.4 + 0.2 * lit),
        INK.mix(color, 0.12),
    );
    let mut inside = rect.inset(PADDING);
    let (figure, card, mut words);
    if ui.is_portrait() {
        card = inside.cut_right((inside.w * 0.24).min(92.0)).at_most(f32::MAX, 132.0);
        figure = inside.cut_left(inside.w * 0.4);
        words = inside.inset_xy(5.0, 0.0).at_most(f32::MAX, words_height.max(116.0));
    } else if screen::shape(ui) == Shape::Wide {
        words = inside.cut_bottom((words_height + 2.0 * PADDING).max(120.0)).inset(PADDING);
        // Beside a full card, a narrow panel would have no room for the figure.
        let is_roomy = inside.w > 260.0 && inside.h > card::full_height(134.0);
        card = match is_roomy {
            true => inside.cut_right(138.0).at_most(134.0, card::full_height(134.0)),
            false => inside.cut_right(88.0).at_most(84.0, 130.0),
        };
        figure = inside.inset(4.0);
    } else {
        words = inside.cut_bottom((inside.h * 0.42).max(words_height));
        card = inside.cut_right(78.0).at_most(74.0, 120.0);
        figure = inside;
    }
    style::rays(ui, figure.centre(), figure.w * (0.55 + 0.2 * lit), color.lighten(0.4).alpha(0.6));
    role::standing(ui, job, figure);
    card::draw(ui, card, &Face::of(signature));
    let name = Text::new(21.0, WHITE.mix(GOLD, lit)).bold();
    let about = Text::new(15.0, BONE).wrap().top();
    let align = |style: Text| if rect.w > rect.h * 1.6 { style } else { style.centre() };
    ui.text(&text::role_name(job), words.cut_top(NAME), align(name));
    ui.text(&text::role_text(job).to_string(), words, align(about));
    card
}
