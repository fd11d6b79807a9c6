//! The sheet of the player's own stages, to open or delete one.

use super::Editor;
use super::sheets::Sheet;
use crate::audio::cues;
use crate::engine::Lineage;
use crate::games::tank::profile::OwnStage;
use crate::games::tank::view::Host;
use crate::games::tank::view::map::Plan;
use crate::games::tank::view::style::{THEME, name_text};
use crate::kit::local_time;
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const PITCH: f32 = 72.0;
const ROW: f32 = 64.0;

enum Choice {
    Open,
    Delete,
}

impl Editor {
    /// Gives the sheet that shows next.
    pub(super) fn stage_list(&mut self, ui: &mut Ui, host: &mut Host) -> Option<Sheet> {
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
                        && let Some(choice) = row(ui, rect, index, stage, open)
                    {
                        chosen = Some((choice, stage.clone()));
                    }
                }
            });
        });
        match chosen {
            Some((Choice::Delete, stage)) => Some(Sheet::Delete(stage)),
            Some((Choice::Open, stage)) if open != Some(&stage.lineage) => {
                self.take_up(host, &stage);
                None
            }
            Some(_) => None,
            None => (!dismissed).then_some(Sheet::Stages),
        }
    }
}

/// Gives the sheet that shows next.
pub fn ask_to_delete(ui: &mut Ui, host: &mut Host, stage: OwnStage) -> Sheet {
    let name = stage.level().map(|level| level.name).unwrap_or_default();
    let question = tr!("tank.editor.delete.question", name = name);
    let yes = Button::new(tr!("tank.editor.delete")).icon(Icon::Trash);
    match ui.confirm("tank.delete", &tr!("tank.editor.delete.title"), &question, yes) {
        None => return Sheet::Delete(stage),
        Some(true) => {
            let now = host.unix_millis();
            host.profile.stages.delete(&stage.lineage, now);
        }
        Some(false) => {}
    }
    Sheet::Stages
}

fn row(
    ui: &mut Ui,
    mut rect: Rect,
    index: usize,
    stage: &OwnStage,
    open: Option<&Lineage>,
) -> Option<Choice> {
    let level = stage.level()?;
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
    Plan::of(&level.terrain).draw_thumbnail(ui, inside.cut_left(inside.h));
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
    response.tapped.then(|| ui.play(cues::TAP)).map(|()| Choice::Open)
}
