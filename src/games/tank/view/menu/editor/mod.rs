//! The stage editor's screen: its layout, and its verdict on the stage.

mod authors_run;
mod board;
mod draft;
mod keeping;
mod outcome;
mod sheets;
mod shelf;
#[cfg(test)]
mod tests;
mod tools;

use crate::engine::{Feat, Setup, code};
use crate::games::tank::profile::proof;
use crate::games::tank::sim::{CUSTOM_LEVEL_OPTION, Flaw, HZ, Level, Roster};
use crate::games::tank::view::style::{GOOD, THEME, back_button, magnified};
use crate::games::tank::view::text::problems;
use crate::games::tank::view::widgets::choices::TEAM;
use crate::games::tank::view::{Host, text};
use crate::kit::{Request, Screens};
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, tr};
use board::Board;
use draft::{Brush, Draft};
use keeping::Kept;
use sheets::Sheet;
use tools::TOOLS_HEIGHT;

pub use authors_run::AuthorsRun;
pub use outcome::Outcome;

/// The kind of link that holds a stage.
pub const LINK: &str = "stage";
const OPENED: &str = "tank.opened";
const NAME: &str = "tank.name";
const ROW: f32 = 48.0;
const GAP: f32 = 6.0;

#[derive(Default)]
pub struct Editor {
    draft: Draft,
    /// `None` until the editor is first opened.
    kept: Option<Kept>,
    brush: Brush,
    board: Board,
    sheets: Screens<Sheet>,
    roster: Roster,
}

/// The stage that the player pasted, opened or followed a link to, and its text. A wrong one is explained.
pub fn receive(host: &mut Host, answer: &str, roster: &Roster) -> Option<(Level, String)> {
    let sent = host.take_answer(answer)?;
    let level = Level::from_shared(&sent, roster);
    let level = level.map_err(|error| host.ask(Request::Alert(problems::level_problem(&error))));
    Some((level.ok()?, sent))
}

/// A score and its time, which is given to a hundredth since it decides between equal scores.
fn feat_text(feat: Feat) -> String {
    let ticks = feat.ticks.0;
    let seconds = ticks / HZ;
    format!("{} · {}:{:02}.{:02}", feat.score, seconds / 60, seconds % 60, ticks % HZ * 100 / HZ)
}

pub fn setup_of(host: &mut Host, level: &Level, roster: &Roster) -> Setup {
    let setup = Setup::seeded(host.fresh_seed()).with(CUSTOM_LEVEL_OPTION, level).with("stages", 1);
    TEAM.get(host).seat(roster.fill(setup))
}

pub fn verdict(ui: &mut Ui, rect: Rect, flaw: Option<Flaw>) {
    let (icon, color) = match flaw {
        Some(_) => (Icon::Warning, THEME.danger.lighten(0.35)),
        None => (Icon::Check, GOOD),
    };
    let key = match flaw {
        None => "tank.best.none",
        Some(Flaw::GateCutOff) => "tank.flaw.gate",
        Some(Flaw::StartCutOff) => "tank.flaw.start",
        Some(Flaw::EagleExposed) => "tank.flaw.eagle",
    };
    remark(ui, rect, icon, &tr!(key), color);
}

fn remark(ui: &mut Ui, mut rect: Rect, icon: Icon, text: &str, color: Color) {
    ui.icon(icon, rect.cut_left(28.0).centre(), 16.0, color);
    ui.text(text, rect.inset_xy(0.0, 2.0), Text::new(13.0, color).wrap());
}

impl Editor {
    pub fn with_roster(roster: Roster) -> Self {
        Self { roster, ..Self::default() }
    }

    /// Gives whether the player goes back.
    pub fn show(&mut self, ui: &mut Ui, host: &mut Host) -> bool {
        self.keep_up(host);
        self.take_answers(ui, host);
        let leaves = magnified(ui, |ui, area| self.page(ui, area.inset(8.0), host));
        self.show_sheet(ui, host);
        self.keep_up(host);
        leaves
    }

    fn page(&mut self, ui: &mut Ui, mut page: Rect, host: &mut Host) -> bool {
        let (board, mut column) = if ui.is_portrait() {
            page = page.at_most(page.h - TOOLS_HEIGHT - ROW - GAP + 40.0, page.w + 300.0);
            let middle =
                Rect { y: page.y + ROW + GAP, h: page.h - ROW - GAP - TOOLS_HEIGHT, ..page };
            (middle, page)
        } else {
            let tools = (page.w - page.h - 10.0).clamp(270.0, 380.0);
            page = page.at_most(page.h + tools + 24.0, page.h);
            let column = page.cut_right(tools).at_most(tools, 320.0);
            page.cut_right(8.0);
            (page, column)
        };
        let side = board.size().min_element();
        self.board.show(ui, board.at_most(side, side), &mut self.draft, self.brush);
        let header = column.cut_top(ROW);
        self.tools(ui, column.cut_bottom(TOOLS_HEIGHT), host);
        if !ui.is_portrait() {
            let about = tr!(&format!("{}.does", text::tile_key(self.brush.tile)));
            let pieces = [
                (tr!(&text::tile_key(self.brush.tile)) + "  ", THEME.accent),
                (about, THEME.muted),
            ];
            ui.rich_text(&pieces, column.inset(6.0), Text::new(15.0, THEME.muted).bold().wrap());
        }
        self.header(ui, header, host)
    }

    fn take_answers(&mut self, ui: &mut Ui, host: &mut Host) {
        match receive(host, OPENED, &self.roster) {
            // A score to beat is shown on the stage's card, as if a link had brought it.
            Some((_, sent)) if code::holds(proof::PREFIX, &sent) => {
                ui.animate();
                host.answers.insert(LINK.into(), sent);
            }
            Some((level, _)) => self.open(host, level),
            None => {}
        }
        if let Some(name) = host.take_answer(NAME).filter(|name| !name.is_empty()) {
            self.draft.replace(Level { name, ..self.draft.level().clone() });
        }
    }

    fn header(&mut self, ui: &mut Ui, mut row: Rect, host: &mut Host) -> bool {
        let back = row.cut_left(ROW + GAP).cut_left(ROW);
        let new = row.cut_right(ROW + GAP).cut_right(ROW);
        let stages = row.cut_right(ROW + GAP).cut_right(ROW);
        let name = &self.draft.level().name;
        let shown = ui.elide(name, row.w - 18.0, Text::new(16.0, THEME.ink).bold());
        if ui.button("tank.editor.name", row, Button::new(shown).icon(Icon::Pencil)) {
            let initial = name.clone();
            host.ask(Request::AskText { id: NAME, prompt: tr!("tank.editor.name"), initial });
        }
        if ui.button("tank.editor.new", new, Button::icon_only(Icon::Plus, tr!("tank.editor.new")))
        {
            self.sheets.open(Sheet::New);
        }
        let list = Button::icon_only(Icon::Grid, tr!("tank.editor.stages"));
        if ui.button("tank.editor.stages", stages, list) {
            self.sheets.open(Sheet::Stages);
        }
        back_button(ui, back)
    }
}
