//! The stage picker: a map of each classic stage, and the chosen one in the round.

use strum::IntoEnumIterator;

use super::{Menu, Page, difficulty};
use crate::audio::cues;
use crate::games::tank::profile::{Course, Medal};
use crate::games::tank::sim::{Biome, STAGES};
use crate::games::tank::view::style::{THEME, header, name_text};
use crate::games::tank::view::widgets::choices::MODELS;
use crate::games::tank::view::widgets::icons::wave_summary;
use crate::games::tank::view::widgets::medals;
use crate::games::tank::view::{Host, text};
use crate::kit::Next;
use crate::ui::{Button, Icon, Rect, Text, Ui, WidgetKind, tr};

const FOOTER: f32 = 208.0;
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
        self.medal_count(ui, { page }.cut_top(48.0).cut_right(110.0), host);
        let leaves = header(ui, &mut page, &tr!("tank.stages"));
        let picked = self.grid(ui, page, host, chosen);

        ui.panel(footer);
        let mut room = footer.inset(10.0);
        let play = Button::new(tr!("tank.play_stage", number = chosen)).icon(Icon::Play).primary();
        let mut row = room.cut_bottom(54.0);
        self.difficulty_button(ui, &mut row, host);
        if ui.button("tank.play", row, play) {
            self.stages.start(host, chosen, &self.roster);
        }
        let style = Text::new(22.0, THEME.ink).bold().centre();
        name_text(ui, &self.stages.name(chosen), room.cut_top(28.0), style);
        wave_summary(ui, room.cut_top(26.0), &self.stages.level(chosen).wave, &self.roster);
        standing(ui, room, host, self.stages.course(chosen));
        match picked {
            Some(number) if !leaves => Next::Replace(Page::Picker(number)),
            _ => Next::close_if(leaves),
        }
    }

    fn medal_count(&self, ui: &mut Ui, mut rect: Rect, host: &Host) {
        let courses = (1..=STAGES).map(|number| self.stages.course(number));
        let all = courses.flat_map(|course| Medal::iter().map(move |medal| (course, medal)));
        let won = all.clone().filter_map(|(course, medal)| host.profile.medal(course, medal));
        medals::draw(ui, rect.cut_right(32.0).centre(), 12.0, Medal::Cleared, won.clone().max());
        let count = format!("{} / {}", won.count(), all.count());
        ui.text(&count, rect.inset_xy(3.0, 0.0), Text::new(16.0, THEME.ink).bold().right());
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
        let mut caption = cell.cut_bottom(CAPTION).offset(0.0, -1.5);
        self.stages.minimap(number).draw_thumbnail(ui, cell.inset(3.0));
        let pips = caption.cut_right(44.0).inset_xy(3.0, 2.5);
        medals::pips(ui, pips, &host.profile, self.stages.course(number));
        ui.text(&number.to_string(), caption, Text::new(14.0, ink).bold().centre());
    }
}

/// A stage's medals, and its bests at the difficulty that is chosen.
fn standing(ui: &mut Ui, mut rect: Rect, host: &Host, course: Course) {
    let difficulty = difficulty::chosen(host);
    let row = rect.cut_top(54.0);
    for (index, medal) in Medal::iter().enumerate() {
        let mut cell = row.column(index, 3, 2.0);
        let won_at = host.profile.medal(course, medal);
        let ink = if won_at.is_some() { THEME.ink } else { THEME.muted };
        let label = medals::label(medal, course, difficulty);
        ui.text(&label, cell.cut_bottom(17.0), Text::new(12.0, ink).bold().centre());
        medals::draw(ui, cell.centre(), 14.0, medal, won_at);
    }
    let feat = host.profile.feat(course, difficulty).unwrap_or_default();
    let (bests, ink) = match feat.ticks {
        Some(ticks) => {
            (tr!("tank.bests", score = feat.score, time = text::clock(ticks)), THEME.accent)
        }
        None => (tr!("tank.bests.none", difficulty = text::difficulty(difficulty)), THEME.muted),
    };
    ui.text(&bests, rect.cut_top(22.0), Text::new(13.0, ink).bold().centre());
}
