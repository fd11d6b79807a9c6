//! The editor's sheets: which one shows, a new stage, and the wave.

use super::{Editor, OPENED, shelf};
use crate::engine::Lineage;
use crate::games::tank::sim::{Biome, Level, generate};
use crate::games::tank::view::style::{THEME, name_text};
use crate::games::tank::view::widgets::icons::enemy_icon;
use crate::games::tank::view::{Host, text};
use crate::kit::{Next, Request};
use crate::ui::{Button, Icon, Rect, Text, Ui, Vec2, tr, vec2};

const PITCH: f32 = 56.0;
const ROW_GAP: f32 = 8.0;
/// More kinds than this scroll.
const KINDS_IN_VIEW: usize = 6;

pub enum Sheet {
    New,
    Wave,
    Stages,
    Delete { name: String, lineage: Lineage },
}

impl Editor {
    pub(super) fn show_sheet(&mut self, ui: &mut Ui, host: &mut Host) {
        let mut sheets = std::mem::take(&mut self.sheets);
        sheets.show_top(ui, |ui, sheet| match sheet {
            Sheet::Stages => self.shelf(ui, host),
            Sheet::Delete { name, lineage } => shelf::ask_to_delete(ui, host, name, lineage),
            Sheet::New => {
                let mut is_done = false;
                let choose = |ui: &mut Ui, body| is_done = self.new_stage(ui, body, host);
                let dismissed = ui.sheet("tank.sheet", &tr!("tank.editor.new"), room(3), choose);
                Next::close_if(dismissed || is_done)
            }
            Sheet::Wave => {
                let title = tr!("tank.editor.wave.title");
                let wanted = room(self.roster.iter().len().min(KINDS_IN_VIEW));
                Next::close_if(
                    ui.sheet("tank.sheet", &title, wanted, |ui, body| self.wave(ui, body)),
                )
            }
        });
        self.sheets = sheets;
    }

    fn new_stage(&mut self, ui: &mut Ui, body: Rect, host: &mut Host) -> bool {
        let options = [
            ("tank.editor.blank", Icon::Plus),
            ("tank.editor.random", Icon::Dice),
            ("tank.editor.open", Icon::Download),
        ];
        match pick(ui, body, &options) {
            None => return false,
            Some(0) => self.start_blank(host),
            Some(1) => {
                let seed = host.fresh_seed();
                let terrain = generate(seed, 1, Biome::by_seed(seed), &self.roster).terrain;
                self.start_rolled(host, Level { terrain, ..Level::blank() });
            }
            Some(_) => host.ask(Request::AskCode { id: OPENED, prompt: tr!("tank.editor.open") }),
        }
        true
    }

    fn wave(&mut self, ui: &mut Ui, body: Rect) {
        let kinds = self.roster.iter().len();
        ui.scroll("tank.wave.list", body, room(kinds).y, |ui, list| {
            for (index, def) in self.roster.iter().enumerate() {
                let mut row = list.row(index, kinds, ROW_GAP);
                let count = self.draft.level().wave.count(def.id).to_string();
                let id = format!("tank.wave.{}", def.id);
                let change = ui.stepper(&id, row.cut_right(146.0), |ui, rect| {
                    ui.text(&count, rect, Text::new(20.0, THEME.ink).bold().centre());
                });
                enemy_icon(ui, row.cut_left(36.0).at(0.4, 0.5), 24.0, def);
                name_text(ui, &text::enemy(def), row, Text::new(16.0, THEME.ink));
                if change != 0 {
                    self.draft.adjust_wave(&self.roster, def.id, change > 0);
                }
            }
        });
    }
}

fn room(rows: usize) -> Vec2 {
    vec2(340.0, rows as f32 * PITCH - ROW_GAP)
}

/// A column of buttons, each named by its locale text.
fn pick(ui: &mut Ui, body: Rect, options: &[(&str, Icon)]) -> Option<usize> {
    let mut picked = None;
    for (index, &(key, icon)) in options.iter().enumerate() {
        if ui.button(key, body.row(index, options.len(), ROW_GAP), Button::new(tr!(key)).icon(icon))
        {
            picked = Some(index);
        }
    }
    picked
}
