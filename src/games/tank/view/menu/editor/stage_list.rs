//! The sheet of the player's own stages, to open or delete one.

use super::Editor;
use super::sheets::Sheet;
use crate::audio::cues;
use crate::engine::Lineage;
use crate::engine::Work;
use crate::games::tank::profile::level_of;
use crate::games::tank::sim::Level;
use crate::games::tank::view::Host;
use crate::games::tank::view::style::{THEME, name_text};
use crate::games::tank::view::widgets::map::Minimap;
use crate::kit::{Next, local_time};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const PITCH: f32 = 72.0;
const ROW: f32 = 64.0;

enum Choice {
    Open,
    Delete,
}

impl Editor {
    pub(super) fn stage_list(&mut self, ui: &mut Ui, host: &mut Host) -> Next<Sheet> {
        let stages = host.profile.stages.all();
        let open = self.kept.as_ref().and_then(|kept| kept.lineage.as_ref());
        let height = PITCH * stages.len().max(1) as f32;
        let mut chosen = None;
        let title = tr!("tank.editor.stages");
        let dismissed = ui.sheet("tank.own", &title, vec2(400.0, height.min(440.0)), |ui, body| {
            if stages.is_empty() {
                let style = Text::new(16.0, THEME.muted).centre().wrap();
                ui.text(&tr!("tank.editor.stages.none"), body, style);
            }
            ui.scroll("tank.own.list", body, height, |ui, mut list| {
                for (index, stage) in stages.iter().enumerate() {
                    let rect = list.cut_top(PITCH).cut_top(ROW);
                    // One row past each edge lets the keys move on to it.
                    if !rect.intersect(body.inset_xy(0.0, -PITCH)).is_empty()
                        && let Some(level) = level_of(stage, &self.roster)
                        && let Some(choice) = row(ui, rect, index, stage, &level, open)
                    {
                        chosen = Some((choice, stage.clone(), level.name));
                    }
                }
            });
        });
        match chosen {
            Some((Choice::Delete, stage, name)) => {
                Next::Open(Sheet::Delete { name, lineage: stage.lineage })
            }
            Some((Choice::Open, stage, _)) if open != Some(&stage.lineage) => {
                self.take_up(host, &stage);
                Next::Close
            }
            Some(_) => Next::Close,
            None => Next::close_if(dismissed),
        }
    }
}

pub fn ask_to_delete(ui: &mut Ui, host: &mut Host, name: &str, stage: &Lineage) -> Next<Sheet> {
    let question = tr!("tank.editor.delete.question", name = name);
    let yes = Button::new(tr!("tank.editor.delete")).icon(Icon::Trash);
    let answer = ui.confirm("tank.delete", &tr!("tank.editor.delete.title"), &question, yes);
    if answer == Some(true) {
        let now = host.unix_millis();
        host.profile.stages.delete(stage, now);
    }
    Next::close_if(answer.is_some())
}

fn row(
    ui: &mut Ui,
    mut rect: Rect,
    index: usize,
    stage: &Work,
    level: &Level,
    open: Option<&Lineage>,
) -> Option<Choice> {
    let cut = if ui.prefs.left_handed { Rect::cut_right } else { Rect::cut_left };
    let bin = cut(&mut rect, 48.0).at_most(44.0, 48.0);
    let response = ui.hit(&format!("tank.own.{index}"), &level.name, rect);
    let lit = if response.hovered || response.held { 0.12 } else { 0.0 };
    ui.round_rect(rect, THEME.radius, THEME.raised.lighten(lit));
    if open == Some(&stage.lineage) {
        ui.round_outline(rect, THEME.radius, 2.0, THEME.accent);
    }
    if response.focused {
        ui.focus_ring(rect, THEME.radius);
    }
    let mut inside = rect.inset(6.0);
    Minimap::of(&level.terrain).draw_thumbnail(ui, inside.cut_left(inside.h));
    inside.cut_left(10.0);
    if stage.lineage.unix_millis > 0 {
        let changed = local_time(stage.lineage.unix_millis / 1_000).to_string();
        ui.text(&changed, inside.cut_bottom(22.0), Text::new(13.0, THEME.muted));
    }
    name_text(ui, &level.name, inside, Text::new(16.0, THEME.ink).bold());
    let delete = Button::icon_only(Icon::Trash, tr!("tank.editor.delete")).quiet();
    if ui.button(&format!("tank.own.delete.{index}"), bin, delete) {
        return Some(Choice::Delete);
    }
    if response.tapped {
        ui.play(cues::TAP);
    }
    response.tapped.then_some(Choice::Open)
}
