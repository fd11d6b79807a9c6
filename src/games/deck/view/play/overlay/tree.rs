//! A hero's tree of jobs and masteries, with the best ascension won on each path.

use super::{Overlay, Reply, grid};
use crate::games::deck::profile::Profile;
use crate::games::deck::sim::{Deck, HeroId, Role};
use crate::games::deck::view::play::parts::{role, tips};
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{GOLD, INK};
use crate::ui::{Rect, Text, Ui, Vec2, tr, vec2};

const CAPTIONS: f32 = 32.0;
const LEAST_ROW: f32 = 52.0;
const TALLEST_ROW: f32 = 124.0;
const GAP: f32 = 8.0;

/// In a run it is that hero's, with the path so far lit. Outside one, tabs choose the hero.
pub fn show(
    ui: &mut Ui,
    hero: &mut HeroId,
    game: Option<&Deck>,
    profile: &Profile,
) -> Option<Reply> {
    let title = tr!("deck.tree.title", hero = text::role_name(Role::Hero(*hero)));
    let heroes = HeroId::listed();
    let jobs = hero.jobs();
    let wanted = vec2(
        560.0,
        CAPTIONS + TALLEST_ROW * jobs.len() as f32 + if game.is_none() { 62.0 } else { 0.0 },
    );
    let mut tapped = None;
    let closed = ui.sheet("tree", &title, wanted, |ui, mut body| {
        let tabs = body.cut_bottom(if game.is_none() {
            grid::tabs_height(body, heroes.len())
        } else {
            0.0
        });
        captions(ui, body.cut_top(if body.w > 400.0 { CAPTIONS / 2.0 } else { CAPTIONS }));
        let height = body.h.max(LEAST_ROW * jobs.len() as f32);
        let tree = Tree { hero: *hero, reached: game.map(|game| game.hero.role()), profile };
        tapped = ui.scroll("tree.paths", body, height, |ui, content| tree.draw(ui, content));
        if game.is_none() {
            let face = |&hero: &HeroId| {
                (role::picture(Role::Hero(hero)), text::role_name(Role::Hero(hero)), None)
            };
            let faces: Vec<_> = heroes.iter().map(face).collect();
            let place = heroes.iter().position(|other| other == hero).unwrap_or(0);
            *hero = heroes[grid::tabs(ui, "tab", tabs, &faces, place)];
        }
    });
    let opened = tapped.map(|role| Overlay::tips(text::role_name(role), tips::of_path(role)));
    opened.map(Reply::Open).or(closed.then_some(Reply::Close))
}

/// The places of the hero, the jobs and the masteries.
fn columns(mut rect: Rect) -> [Rect; 3] {
    let unit = rect.w / 20.0;
    let hero = rect.cut_left(3.4 * unit);
    rect.cut_left(unit);
    let jobs = rect.cut_left(4.8 * unit);
    rect.cut_left(unit);
    [hero, jobs, rect]
}

fn captions(ui: &mut Ui, row: Rect) {
    let [_, jobs, masteries] = columns(row);
    let style = Text::new(12.0, MUTED).centre().wrap();
    style::squeezed(ui, &tr!("deck.tree.job"), jobs.inset_xy(-6.0, 0.0), style);
    style::squeezed(ui, &tr!("deck.tree.mastery"), masteries, style);
}

struct Tree<'a> {
    hero: HeroId,
    reached: Option<Role>,
    profile: &'a Profile,
}

impl Tree<'_> {
    /// Gives the place that was tapped.
    fn draw(&self, ui: &mut Ui, rect: Rect) -> Option<Role> {
        let [heroes, jobs, masteries] = columns(rect);
        let root = heroes.at_most(heroes.w, 96.0);
        let rows = self.hero.jobs().len();
        let mut nodes = vec![(Role::Hero(self.hero), root)];
        let mut alternatives = Vec::new();
        for (row, &job) in self.hero.jobs().iter().enumerate() {
            let cell = jobs.row(row, rows, GAP);
            let fork = root.right().midpoint(cell.x);
            let y = cell.centre().y;
            let way =
                [root.at(1.0, 0.5), vec2(fork, root.centre().y), vec2(fork, y), vec2(cell.x, y)];
            self.branch(ui, Role::Job(job), &way);
            nodes.push((Role::Job(job), cell));
            let count = job.masteries().len();
            for (column, &mastery) in job.masteries().iter().enumerate() {
                let leaf = masteries.row(row, rows, GAP).column(column, count, 3.0);
                nodes.push((Role::Job(mastery), leaf));
                alternatives.extend((column > 0).then(|| leaf.at(0.0, 0.45) - vec2(1.5, 0.0)));
            }
            if count > 0 {
                self.branch(ui, Role::Job(job), &[cell.at(1.0, 0.5), vec2(masteries.x, y)]);
            }
        }
        let tapped = nodes.into_iter().filter(|&(role, cell)| self.node(ui, role, cell));
        let tapped = tapped.fold(None, |_, (role, _)| Some(role));
        for at in alternatives {
            ui.circle(at, 13.0, INK);
            ui.text_at(&tr!("deck.tree.or"), at, Text::new(12.0, GOLD).bold().centre());
        }
        tapped
    }

    fn has_reached(&self, role: Role) -> bool {
        self.reached.is_some_and(|reached| reached.lineage().any(|step| step == role))
    }

    fn branch(&self, ui: &mut Ui, to: Role, way: &[Vec2]) {
        ui.round_line(way, 3.0, if self.has_reached(to) { GOLD } else { MUTED.darken(0.35) });
    }

    /// Gives whether it was tapped.
    fn node(&self, ui: &mut Ui, role: Role, cell: Rect) -> bool {
        let id = format!("path.{}", role.id());
        let lit = f32::from(self.has_reached(role));
        let tapped = style::door(ui, &id, &text::role_name(role), cell, role::picture(role), lit);
        if let Some(level) = self.profile.best_win(role) {
            let medal = Rect::around(cell.at(1.0, 0.0) + vec2(-19.0, 12.0), 38.0, 22.0);
            ui.round_rect(medal, 11.0, INK.alpha(0.9));
            style::picture(ui, Picture::Icon("medal"), medal.at(0.28, 0.5), 19.0);
            ui.text_at(&level.to_string(), medal.at(0.73, 0.5), style::inked(13.0, GOLD));
            ui.report(&format!("{id}.best"), &tr!("deck.tree.best", n = level), medal);
        }
        tapped
    }
}
