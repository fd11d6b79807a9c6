//! The puzzles, in the order in which they teach, with the tutorial that leads into them.

use super::page;
use crate::engine::Setup;
use crate::games::lift::packs;
use crate::games::lift::sim::{Catalogue, Floor, ListedPuzzle, Mode, Tower};
use crate::games::lift::view::looks::scenery;
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::style::{GOLD, INK, PAPER, hue};
use crate::games::lift::view::world::signs::Sign;
use crate::games::lift::view::{Host, text};
use crate::kit::Request;
use crate::kit::mods::with_pack_names;
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, WidgetKind, tr};

const LEAST_TILE_HEIGHT: f32 = 68.0;
/// Marks a pack's puzzle.
const MOD: Color = Color::hex(0x7a55c4);

/// Gives whether the player has closed it.
pub fn show(ui: &mut Ui, host: &mut Host) -> bool {
    let catalogue = Catalogue::current();
    let puzzles = catalogue.puzzles();
    ui.gradient(ui.screen, Color::hex(0xc5deea), Color::hex(0xf3efe0));
    let page = page::show(ui, "lift.puzzles", &tr!("lift.puzzles"));
    let is_solved = |puzzle: &&ListedPuzzle| host.profile.has_solved(&puzzle.id);
    let tally = format!("{} / {}", puzzles.iter().filter(is_solved).count(), puzzles.len());
    ui.text(&tally, page.heading, Text::new(18.0, INK).bold().right());
    let next = puzzles.iter().find(|puzzle| !is_solved(puzzle));
    let columns = page::columns_for(page.body, puzzles.len(), &[4, 6, 8]);
    let rows = puzzles.len().div_ceil(columns);
    let height = page.body.h.max(LEAST_TILE_HEIGHT * rows as f32);
    let mut chosen = None;
    ui.scroll("lift.puzzles.list", page.body, height, |ui, area| {
        for (index, puzzle) in puzzles.iter().enumerate() {
            let cell = area.row(index / columns, rows, 5.0).column(index % columns, columns, 5.0);
            if tile(ui, puzzle, index + 1, host.profile.has_solved(&puzzle.id), cell) {
                chosen = Some(puzzle);
            }
        }
    });
    let [lesson, onward] =
        [0, 1].map(|index| page.footer.column(index ^ usize::from(ui.prefs.left_handed), 2, 6.0));
    tutorial_button(ui, host, lesson, Button::new(tr!("lift.tutorial")));
    let play = Button::new(tr!("play")).icon(Icon::Play).primary().enabled(next.is_some());
    if ui.button("lift.puzzles.play", onward, play) {
        chosen = next;
    }
    if let Some(puzzle) = chosen {
        host.ask(match &puzzle.file {
            Ok(_) => {
                Request::Start(packs::with_its_pack(Setup::default().with("puzzle", &puzzle.id)))
            }
            Err(error) => Request::Alert(text::problems::site_problem(error)),
        });
    }
    page.is_closed
}

pub fn tutorial_button(ui: &mut Ui, host: &mut Host, rect: Rect, button: Button) {
    if ui.button("lift.tutorial", rect, button) {
        host.ask(Request::Start(Setup::seeded(1).with("mode", Mode::Tutorial.name())));
    }
}

fn tile(ui: &mut Ui, puzzle: &ListedPuzzle, number: usize, is_solved: bool, cell: Rect) -> bool {
    let name = text::puzzle(&puzzle.id);
    let label = with_pack_names(name.clone(), puzzle.pack.as_ref().map(|pack| &*pack.name));
    let response = ui.hit_as(WidgetKind::Button, &format!("lift.puzzles.{number}"), &label, cell);
    let file = puzzle.file.as_ref().ok();
    let sky = scenery(file.map(|file| file.site.look).unwrap_or_default()).sky[0][0];
    let pressed = if response.held || response.hovered { 0.12 } else { 0.0 };
    ui.round_rect(cell.offset(0.0, 2.0), 12.0, INK.alpha(0.14));
    ui.round_gradient(
        cell,
        12.0,
        Color::hex(sky).mix(PAPER, 0.45).darken(pressed),
        PAPER.darken(pressed),
    );
    let mut inside = cell.inset(3.0);
    let top = inside.cut_top(inside.h - 32.0).inset_xy(4.0, 0.0);
    let mut stage = top.inset_xy(22.0, 0.0);
    if puzzle.pack.is_some() {
        let badge = stage.cut_top(16.0).at(0.5, 0.5);
        ui.round_outline(cell.inset(1.0), 11.0, 2.0, MOD);
        ui.circle(badge, 10.0, MOD);
        ui.icon(Icon::Box, badge, 12.0, PAPER);
    }
    if let Some(file) = file {
        draw_towers(ui, &file.towers, Rect { y: stage.y + 4.0, h: stage.h - 4.0, ..stage });
    }
    let mut top = Rect { h: 28.0, ..top };
    let mark = top.cut_right(18.0).centre();
    ui.text(&number.to_string(), top, Text::new(16.0, INK).bold());
    if is_solved {
        ui.circle(mark, 10.0, GOLD);
        ui.icon(Icon::Check, mark, 12.0, INK);
    } else if let Some(&item) = file.and_then(|file| file.hand.first()) {
        Sign::Item(item).draw(ui, mark, 17.0, INK.alpha(0.6));
    }
    ui.text(&name, inside, Text::new(12.0, INK).centre().wrap());
    if response.focused {
        ui.focus_ring(cell, widgets::RADIUS - 2.0);
    }
    response.tapped
}

/// The building as stripes of its floors' colours, which tell one puzzle from another.
fn draw_towers(ui: &mut Ui, towers: &[Tower], stage: Rect) {
    let tallest = towers.iter().map(Tower::height).max().unwrap_or(1);
    let floor_height = stage.h / f32::from(tallest.max(12));
    let width = (stage.w - 6.0).min(stage.h * 0.3 * towers.len() as f32 + 4.0);
    let plot = Rect { x: stage.centre().x - width / 2.0, w: width, ..stage };
    for (index, tower) in towers.iter().enumerate() {
        let mut body = plot
            .column(index, towers.len(), 4.0)
            .cut_bottom(floor_height * f32::from(tower.height()));
        ui.rect(body.inset(-1.0), INK.alpha(0.7));
        ui.rect(body, PAPER);
        for floor in &tower.floors {
            let band = body.cut_bottom(floor_height);
            match *floor {
                Floor::Facility(colour) => ui.rect(band, hue(colour)),
                Floor::Home(colour) => ui.rect(band, hue(colour).alpha(0.3)),
                Floor::Lobby | Floor::Vacant => {}
            }
        }
    }
}
