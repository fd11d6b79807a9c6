//! The stage picker: a map of each classic stage, and the chosen one in the round.

use super::{Menu, Page};
use crate::audio::cues;
use crate::games::tank::sim::{Biome, STAGES};
use crate::games::tank::view::Host;
use crate::games::tank::view::style::{GOOD, THEME, header, name_text};
use crate::games::tank::view::widgets::choices::MODELS;
use crate::games::tank::view::widgets::icons::wave_summary;
use crate::kit::Next;
use crate::ui::{Button, Icon, Rect, Text, Ui, WidgetKind, tr, vec2};

const FOOTER: f32 = 140.0;
const GAP: f32 = 8.0;
const CAPTION: f32 = 20.0;

impl Menu {
    pub(super) fn picker(&mut self, ui: &mut Ui, host: &mut Host, chosen: u32) -> Next<Page> {
        let mut page = ui.safe.inset(10.0);
        let mut side = match ui.is_portrait() {
            true => page.cut_bottom(FOOTER + GAP).cut_bottom(FOOTER),
            false => page.cut_right(page.w * 0.4).inset_xy(6.0, 0.0).offset(6.0, 0.0),
        };
        let footer = side.cut_bottom(FOOTER);
        if !side.is_empty() {
            side.cut_bottom(GAP);
            let level = self.stages.level(chosen);
            self.stage_still.draw(
                ui,
                side,
                side,
                (level, Biome::of(&level.terrain)),
                MODELS.get(host),
            );
            ui.round_off(side, THEME.radius * 1.5, THEME.backdrop);
        }
        let leaves = header(ui, &mut page, &tr!("tank.stages"));
        let picked = self.grid(ui, page, host, chosen);

        ui.panel(footer);
        let mut room = footer.inset(10.0);
        let play = Button::new(tr!("tank.play_stage", number = chosen)).icon(Icon::Play).primary();
        if ui.button("tank.play", room.cut_bottom(54.0), play) {
            self.stages.start(host, chosen, &self.roster);
        }
        let style = Text::new(22.0, THEME.ink).bold().centre();
        name_text(ui, &self.stages.name(chosen), room.cut_top(30.0), style);
        wave_summary(ui, room.cut_top(30.0), &self.stages.level(chosen).wave, &self.roster);
        match picked {
            Some(number) if !leaves => Next::Replace(Page::Picker(number)),
            _ => Next::close_if(leaves),
        }
    }

    /// A tap chooses a stage, and a second one plays it.
    fn grid(&self, ui: &mut Ui, view: Rect, host: &mut Host, chosen: u32) -> Option<u32> {
        let columns = if view.w > 600.0 { 7 } else { (view.w / 82.0).max(4.0) as usize };
        let side = view.column(0, columns, GAP).w;
        let pitch = side + CAPTION + GAP;
        let height = (STAGES as usize).div_ceil(columns) as f32 * pitch;
        let mut picked = None;
        ui.scroll("tank.stages.list", view, height, |ui, list| {
            for (index, number) in (1..=STAGES).enumerate() {
                let y = list.y + 3.0 + (index / columns) as f32 * pitch;
                let cell =
                    Rect { y, h: side + CAPTION, ..list }.column(index % columns, columns, GAP);
                let kind = if number == chosen { WidgetKind::Primary } else { WidgetKind::Button };
                let id = format!("tank.stage.{number}");
                let response = ui.hit_as(kind, &id, &self.stages.name(number), cell);
                if response.tapped && number == chosen {
                    ui.play(cues::CONFIRM);
                    self.stages.start(host, number, &self.roster);
                } else if number != chosen && (response.tapped || response.focused) {
                    ui.play(cues::TAP);
                    picked = Some(number);
                }
                if !cell.intersect(view).is_empty() {
                    self.thumbnail(ui, cell, host, number, number == chosen, response.hovered);
                }
            }
        });
        picked
    }

    fn thumbnail(
        &self,
        ui: &mut Ui,
        mut cell: Rect,
        host: &Host,
        number: u32,
        is_chosen: bool,
        is_hovered: bool,
    ) {
        let plain = if is_hovered { THEME.raised.lighten(0.15) } else { THEME.raised };
        let (face, ink) =
            if is_chosen { (THEME.accent, THEME.on_accent) } else { (plain, THEME.ink) };
        ui.round_rect(cell, 6.0, face);
        let caption = cell.cut_bottom(CAPTION).offset(0.0, -1.5);
        self.stages.minimap(number).draw_thumbnail(ui, cell.inset(3.0));
        ui.text(&number.to_string(), caption, Text::new(14.0, ink).bold().centre());
        if self.stages.is_cleared(host, number) {
            let corner = caption.at(1.0, 0.5) - vec2(12.0, 0.0);
            ui.icon(Icon::Check, corner, 13.0, if is_chosen { ink } else { GOOD });
        }
    }
}
