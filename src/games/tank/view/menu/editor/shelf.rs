//! The shelf of the player's own stages: a card for each, with its map, to open or delete it.

use super::Editor;
use super::sheets::Sheet;
use crate::audio::cues;
use crate::engine::{Lineage, Work};
use crate::games::tank::profile::level_of;
use crate::games::tank::sim::{GATES, Level, STARTS, Silhouette};
use crate::games::tank::view::Host;
use crate::games::tank::view::style::{THEME, name_text};
use crate::games::tank::view::widgets::icons::tank_icon;
use crate::games::tank::view::widgets::map::{self, Minimap};
use crate::kit::{Next, local_time};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const GAP: f32 = 10.0;
const NARROWEST_CARD: f32 = 130.0;
const WIDEST_CARD: f32 = 200.0;
const MOST_COLUMNS: usize = 5;
/// Under the map: the name, and a row with the best run and the bin.
const NAME: f32 = 22.0;
const FOOT: f32 = 48.0;
const START_ICON: Silhouette = Silhouette { width: 100, track: 30, bore: 20, barrel: 60 };

enum Choice {
    Open,
    Delete,
}

impl Editor {
    pub(super) fn shelf(&mut self, ui: &mut Ui, host: &mut Host) -> Next<Sheet> {
        let stages = host.profile.stages.all();
        // The last card starts a new stage.
        let cards = stages.len() + 1;
        let room = ui.sheet_room(vec2(f32::MAX, f32::MAX));
        let widest = (room.y - NAME - FOOT - 50.0).clamp(NARROWEST_CARD, WIDEST_CARD);
        let fitting = ((room.x + GAP) / (widest + GAP)).round() as usize;
        let columns = fitting.clamp(2, MOST_COLUMNS).min(cards.max(2));
        let width = room.x.min((widest + GAP) * columns as f32 - GAP);
        let pitch = (width + GAP) / columns as f32 + NAME + FOOT - 6.0;
        let height = pitch * cards.div_ceil(columns) as f32 - GAP;
        let open = self.kept.as_ref().and_then(|kept| kept.lineage.as_ref());
        let mut chosen = None;
        let mut starts_new = false;
        let title = tr!("tank.editor.stages");
        let dismissed = ui.sheet("tank.own", &title, vec2(width, height), |ui, body| {
            ui.scroll("tank.own.list", body, height, |ui, list| {
                let place = |index: usize| {
                    let y = list.y + pitch * (index / columns) as f32;
                    Rect { y, h: pitch - GAP, ..list }.column(index % columns, columns, GAP)
                };
                for (index, stage) in stages.iter().enumerate() {
                    // One row past each edge lets the keys move on to it.
                    if !place(index).intersect(body.inset_xy(0.0, -pitch)).is_empty()
                        && let Some(level) = level_of(stage, &self.roster)
                        && let Some(choice) = card(ui, place(index), index, stage, &level, open)
                    {
                        chosen = Some((choice, stage.clone(), level.name));
                    }
                }
                let new = Button::new(tr!("tank.editor.new")).icon(Icon::Plus).stacked().quiet();
                ui.round_outline(place(cards - 1), THEME.radius, 2.0, THEME.raised);
                starts_new = ui.button("tank.own.new", place(cards - 1), new);
                if stages.is_empty() {
                    let style = Text::new(15.0, THEME.muted).centre().wrap();
                    ui.text(&tr!("tank.editor.stages.none"), place(1).inset(6.0), style);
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
            None if starts_new => Next::Replace(Sheet::New),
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

fn card(
    ui: &mut Ui,
    whole: Rect,
    index: usize,
    stage: &Work,
    level: &Level,
    open: Option<&Lineage>,
) -> Option<Choice> {
    let mut face = whole;
    let mut foot = face.cut_bottom(FOOT);
    let response = ui.hit(&format!("tank.own.{index}"), &level.name, face);
    let lit = if response.hovered || response.held { 0.12 } else { 0.0 };
    ui.round_rect(whole, THEME.radius, THEME.raised.lighten(lit));
    if open == Some(&stage.lineage) {
        ui.round_outline(whole, THEME.radius, 2.0, THEME.accent);
    }
    if response.focused {
        ui.focus_ring(whole, THEME.radius);
    }
    let name = face.cut_bottom(NAME).inset_xy(8.0, 0.0).offset(0.0, 4.0);
    name_text(ui, &level.name, name, Text::new(16.0, THEME.ink).bold());
    preview(ui, Rect { h: face.w, ..face }.inset(6.0), level);
    let cut = if ui.prefs.left_handed { Rect::cut_right } else { Rect::cut_left };
    // The bin lies on the side away from the thumb.
    let bin = cut(&mut foot, 48.0);
    standing(ui, foot.inset_xy(0.0, 6.0), stage, level);
    let delete = Button::icon_only(Icon::Trash, tr!("tank.editor.delete")).quiet();
    if ui.button(&format!("tank.own.delete.{index}"), bin, delete) {
        return Some(Choice::Delete);
    }
    if response.tapped {
        ui.play(cues::TAP);
    }
    response.tapped.then_some(Choice::Open)
}

fn preview(ui: &mut Ui, rect: Rect, level: &Level) {
    Minimap::of(&level.terrain).draw_thumbnail(ui, rect);
    let size = rect.w / 15.0;
    for gate in GATES {
        let mark = Rect::around(map::place(rect, gate), size, size);
        ui.round_outline(mark, size / 2.0, 1.5, THEME.danger);
    }
    for start in STARTS {
        tank_icon(ui, map::place(rect, start), size, START_ICON, THEME.accent);
    }
}

/// Its best run, or what keeps it from having one, over the day of its last change.
fn standing(ui: &mut Ui, mut rect: Rect, stage: &Work, level: &Level) {
    let (text, color) = match (&stage.best, level.flaw()) {
        (Some(best), _) => (tr!("results.best", score = best.feat.score), THEME.accent),
        (None, Some(_)) => (tr!("tank.best.unplayable"), THEME.danger.lighten(0.35)),
        (None, None) => (tr!("tank.best.uncleared"), THEME.muted),
    };
    rect = rect.inset_xy(4.0, 0.0).offset(if ui.prefs.left_handed { 4.0 } else { -4.0 }, 0.0);
    let style = |color| Text::new(12.0, color);
    let text = ui.elide(&text, rect.w, style(color).bold());
    ui.text(&text, rect.cut_top(18.0), style(color).bold());
    if stage.lineage.unix_millis > 0 {
        let day = local_time(stage.lineage.unix_millis / 1_000).day.to_string();
        ui.text(&day, rect, style(THEME.muted));
    }
}
