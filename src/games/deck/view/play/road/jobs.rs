//! The jobs or the masteries on offer, side by side, each with its look, its passive and its card.

use super::page::{self, FOOTER};
use super::{Pressed, Visit};
use crate::audio::cues;
use crate::games::deck::sim::{Command, Deck, JobId, Role};
use crate::games::deck::view::Wish;
use crate::games::deck::view::play::hud::{self, Hud};
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::card::{self, Face};
use crate::games::deck::view::play::parts::screen::{self, Shape};
use crate::games::deck::view::play::parts::{role, tips};
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text::{self, Rich};
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{BONE, GOLD, INK, NIGHT, WHITE};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const ROW_GAP: f32 = 6.0;
const COLUMN_GAP: f32 = 10.0;
const NAME: f32 = 27.0;
const PADDING: f32 = 8.0;
const MORE: f32 = 44.0;
/// The least that a panel's words may shrink to.
const SMALL_WORDS: Text = Text::new(12.0, BONE).wrap().top();
/// Of an upright panel: the width of its card, and the side of its figure.
const UPRIGHT_CARD: f32 = 78.0;
const UPRIGHT_FIGURE: f32 = 56.0;

/// How the panels lie. Those that do not fit are scrolled to.
struct Grid {
    columns: usize,
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
struct Row {
    height: f32,
    /// What its longest name and text need.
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
            Shape::Upright => (inside - UPRIGHT_CARD - 6.0, UPRIGHT_FIGURE - NAME, 108.0),
            Shape::Flat => (inside, 90.0, 160.0),
            Shape::Wide => (inside - 2.0 * PADDING, 150.0, 280.0),
        };
        let needed = |&job: &JobId| {
            ui.measure(&about(ui, Role::Job(job)).to_string(), words_width, SMALL_WORDS).y
        };
        let least_row = |jobs: &[JobId]| {
            let words_height = NAME + jobs.iter().map(needed).fold(0.0, f32::max) + 1.0;
            Row {
                height: f32::max(least, words_height + around_words) + 2.0 * PADDING,
                words_height,
            }
        };
        let mut grid = Self { columns, rows: jobs.chunks(columns).map(least_row).collect() };
        let spare = (body.h - grid.height()).max(0.0) / rows as f32;
        grid.rows.iter_mut().for_each(|row| row.height += spare);
        grid
    }

    fn height(&self) -> f32 {
        self.rows.iter().map(|row| row.height + ROW_GAP).sum::<f32>() - ROW_GAP
    }

    fn row_of(&self, index: usize) -> Row {
        self.rows[index / self.columns]
    }

    fn cell(&self, content: Rect, index: usize) -> Rect {
        let above = self.rows[..index / self.columns].iter().map(|row| row.height + ROW_GAP);
        let row =
            Rect { y: content.y + above.sum::<f32>(), h: self.row_of(index).height, ..content };
        row.column(index % self.columns, self.columns, COLUMN_GAP)
    }
}

pub fn show(ui: &mut Ui, visit: &mut Visit, game: &Deck, hud: &Hud) -> Option<Wish> {
    page::dusk(ui, game, ui.screen.h * 0.4);
    let mut body = hud.below.inset_xy(8.0, 4.0).at_most(940.0, 700.0);
    let mut title = body.cut_top(44.0);
    let cards = title.cut_right(46.0).cut_top(42.0);
    let tree = title.cut_left(46.0).cut_top(42.0);
    let masteries = game.hero.open_masteries();
    let is_mastery = !masteries.is_empty();
    style::heading(
        ui,
        title,
        &tr!(if is_mastery { "deck.jobs.mastery" } else { "deck.jobs.title" }),
    );
    let footer = body.cut_bottom(FOOTER + 12.0).inset_xy(0.0, 6.0).at_most(420.0, FOOTER);
    if is_mastery {
        let note = Text::new(13.0, MUTED).centre();
        style::squeezed(ui, &tr!("deck.jobs.adds"), body.cut_top(20.0).cut_top(17.0), note);
    }
    let jobs = if is_mastery { masteries } else { game.hero.open_jobs() };
    let grid = Grid::new(ui, body, jobs);
    let hides_one = !jobs.is_empty() && grid.cell(body, jobs.len() - 1).centre().y > body.bottom();
    let more = hides_one.then(|| body.cut_bottom(MORE).cut_bottom(MORE - 4.0));
    let mut wish = None;
    let mut taken = None;
    // Rounding alone must not make it scroll.
    let height =
        if grid.height() < body.h + 0.5 { grid.height().min(body.h) } else { grid.height() };
    let body = body.at_most(body.w, height);
    let content = ui.scroll("jobs", body, height, |ui, content| {
        for (index, &job) in jobs.iter().enumerate() {
            let rect = grid.cell(content, index);
            let id = format!("job.{}", job.id());
            let response = ui.hit(&id, &text::role_name(Role::Job(job)), rect);
            let chosen = visit.chosen == Some(index);
            let lit = ui.glide(&id, if chosen { 1.0 } else { 0.3 * f32::from(response.hovered) });
            let signature = job.def().signature.plain();
            let card = panel(ui, rect, job, grid.row_of(index).words_height, lit);
            if response.focused {
                ui.focus_ring(rect.inset(2.0), 10.0);
            }
            if response.tapped {
                ui.scroll_to("jobs", body, rect);
                taken = visit.tap(ui, index).then_some(job);
            }
            let response = ui.hit(&format!("{id}.card"), &text::card_name(signature), card);
            style::attend(ui, response, card);
            if response.tapped {
                ui.play(cues::TAP);
                wish = Some(Wish::Open(Overlay::card(signature)));
            }
            let corner = if ui.is_portrait() {
                vec2(card.x - 20.0, rect.y + 22.0)
            } else {
                rect.at(0.0, 0.0) + 22.0
            };
            let help = Button::icon_only(Icon::Help, tr!("deck.explain")).quiet();
            if ui.button(&format!("{id}.help"), Rect::around(corner, 40.0, 40.0), help) {
                wish = Some(Wish::Open(Overlay::details(tips::of_path(Role::Job(job)))));
            }
        }
        content
    });
    if let Some(rect) = more {
        let mut cells = (0..jobs.len()).map(|index| grid.cell(content, index));
        let below = cells.find(|cell| cell.bottom() > body.bottom() + MORE);
        if more_button(ui, rect.at_most(420.0, rect.h), below.is_some()) {
            ui.scroll_to("jobs", body, below.unwrap_or(grid.cell(content, 0)));
        }
    }
    let chosen = visit.chosen.map(|index| jobs[index]);
    if hud::icon_button(
        ui,
        "jobs.cards",
        &tr!("deck.title.library"),
        cards,
        Picture::Icon("deck"),
        None,
    ) {
        let job = game.hero.first_job().or(chosen).unwrap_or(jobs[0]);
        wish = Some(Wish::Open(Overlay::library(Role::Job(job))));
    }
    if hud::icon_button(ui, "jobs.tree", &tr!("deck.title.jobs"), tree, Picture::Icon("tree"), None)
    {
        wish = Some(Wish::Open(Overlay::Tree(game.hero.id)));
    }
    let label = chosen.map_or(tr!("deck.choose"), |job| {
        tr!("deck.jobs.become", job = text::role_name(Role::Job(job)))
    });
    let pressed = visit.footer(ui, footer, label, (!is_mastery).then(|| tr!("back")));
    if matches!(pressed, Some(Pressed::Leave)) || !is_mastery && ui.back() {
        *visit = Visit { place: visit.place, ..Visit::default() };
    } else if pressed.is_some() {
        taken = chosen;
    }
    taken.map(if is_mastery { Command::Mastery } else { Command::Job }).map(Wish::Submit).or(wish)
}

/// Its arrow tells where the panels that do not fit lie.
fn more_button(ui: &mut Ui, rect: Rect, are_below: bool) -> bool {
    let is_pressed = ui.button("jobs.more", rect, Button::new(tr!("deck.jobs.more")));
    let middle = rect.at(1.0, 0.5) - vec2(28.0, 2.0);
    let drop = if are_below { 3.5 } else { -3.5 };
    for side in [-7.0, 7.0] {
        ui.line(middle + vec2(side, -drop), middle + vec2(0.0, drop), 3.0, GOLD);
    }
    is_pressed
}

/// An upright panel has the rest beside its figure.
fn about(ui: &Ui, job: Role) -> Rich {
    if ui.is_portrait() { text::role_passive(job) } else { text::role_text(job) }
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
    let (figure, card, name, mut words);
    if ui.is_portrait() {
        card = inside.cut_right(UPRIGHT_CARD).at_most(f32::MAX, 140.0);
        inside.cut_right(6.0);
        let mut top =
            inside.cut_top((inside.h - words_height + NAME - 24.0).clamp(UPRIGHT_FIGURE, 120.0));
        figure = top.cut_left(top.h);
        top.cut_left(4.0);
        // A tall panel has the name clear of the question mark.
        let is_tall = top.h > 90.0;
        top.cut_top(if is_tall { 30.0 } else { 0.0 });
        name = top.cut_top(NAME).cut_left(top.w - if is_tall { 0.0 } else { 30.0 });
        style::squeezed(
            ui,
            &text::role_motto(job).to_string(),
            top,
            Text::new(13.0, MUTED).wrap().top(),
        );
        words = inside;
    } else if screen::shape(ui) == Shape::Wide {
        words = inside.cut_bottom((words_height + 2.0 * PADDING).max(120.0)).inset(PADDING);
        // Beside a full card, a narrow panel would have no room for the figure.
        let is_roomy = inside.w > 260.0 && inside.h > card::full_height(134.0);
        card = match is_roomy {
            true => inside.cut_right(138.0).at_most(134.0, card::full_height(134.0)),
            false => inside.cut_right(88.0).at_most(84.0, 130.0),
        };
        figure = inside.inset(4.0);
        name = words.cut_top(NAME);
    } else {
        words = inside.cut_bottom((inside.h * 0.42).max(words_height));
        card = inside.cut_right(78.0).at_most(74.0, 120.0);
        figure = inside;
        name = words.cut_top(NAME);
    }
    style::rays(ui, figure.centre(), figure.w * (0.55 + 0.2 * lit), color.lighten(0.4).alpha(0.6));
    role::standing(ui, job, figure);
    card::draw(ui, card, &Face::of(signature));
    let align = |style: Text| if ui.is_portrait() { style } else { style.centre() };
    let name_style = align(Text::new(21.0, WHITE.mix(GOLD, lit)).bold());
    let words_style = align(Text::new(15.0, BONE).wrap().top());
    style::squeezed(ui, &text::role_name(job), name, name_style);
    ui.rich_text(&about(ui, job).colored(style::tone), words, words_style);
    card
}
