//! The editor's sheets: which one shows, a new stage, and the wave.

use super::{Editor, OPENED, stage_list};
use crate::games::tank::draft::blank;
use crate::games::tank::profile::OwnStage;
use crate::games::tank::sim::{Biome, EnemyKind, Level, generate};
use crate::games::tank::view::Host;
use crate::games::tank::view::icons::tank_icon;
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::text;
use crate::games::tank::view::world::enemy_colour;
use crate::kit::Request;
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const PITCH: f32 = 56.0;

pub enum Sheet {
    New,
    Wave,
    Stages,
    Delete(OwnStage),
}

impl Editor {
    pub(super) fn show_sheet(&mut self, ui: &mut Ui, host: &mut Host) {
        let room = |rows: f32| vec2(340.0, rows * PITCH - 8.0);
        let mut is_done = false;
        self.sheet = match self.sheet.take() {
            None => None,
            Some(Sheet::Stages) => self.stage_list(ui, host),
            Some(Sheet::Delete(stage)) => Some(stage_list::ask_to_delete(ui, host, stage)),
            Some(Sheet::New) => {
                let choose = |ui: &mut Ui, body| is_done = self.new_stage(ui, body, host);
                let dismissed = ui.sheet("tank.sheet", &tr!("tank.editor.new"), room(3.0), choose);
                (!dismissed && !is_done).then_some(Sheet::New)
            }
            Some(Sheet::Wave) => {
                let title = tr!("tank.editor.wave.title");
                let dismissed =
                    ui.sheet("tank.sheet", &title, room(4.0), |ui, body| self.wave(ui, body));
                (!dismissed).then_some(Sheet::Wave)
            }
        };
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
                let terrain = generate(seed, 1, Biome::ALL[(seed % 3) as usize]).terrain;
                self.start_rolled(host, Level { terrain, ..blank() });
            }
            Some(_) => host.ask(Request::AskCode { id: OPENED, prompt: tr!("tank.editor.open") }),
        }
        true
    }

    fn wave(&mut self, ui: &mut Ui, body: Rect) {
        for kind in EnemyKind::ALL {
            let mut row = body.row(kind as usize, 4, 8.0);
            let count = self.draft.level().wave.count(kind).to_string();
            let change = ui.stepper(
                &format!("tank.wave.{}", kind.name()),
                row.cut_right(146.0),
                |ui, rect| {
                    ui.text(&count, rect, Text::new(20.0, THEME.ink).bold().centre());
                },
            );
            tank_icon(ui, row.cut_left(36.0).at(0.4, 0.5), 24.0, kind, enemy_colour(kind));
            ui.text(&text::enemy(kind), row, Text::new(16.0, THEME.ink));
            if change != 0 {
                self.draft.adjust_wave(kind, change > 0);
            }
        }
    }
}

/// A column of buttons, each named by its locale text.
fn pick(ui: &mut Ui, body: Rect, options: &[(&str, Icon)]) -> Option<usize> {
    let mut picked = None;
    for (index, &(key, icon)) in options.iter().enumerate() {
        if ui.button(key, body.row(index, options.len(), 8.0), Button::new(tr!(key)).icon(icon)) {
            picked = Some(index);
        }
    }
    picked
}
