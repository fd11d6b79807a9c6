//! The stage editor's screen: its tools, its verdict on the stage, and testing and sharing.

mod board;
mod sheets;

use super::choices::{self, TEAM};
use super::style::{GOOD, THEME, back_button, magnified, tank_icon};
use super::{map, names};
use crate::engine::Setup;
use crate::games::tank::draft::{Brush, Draft};
use crate::games::tank::sim::{CUSTOM_LEVEL_OPTION, EnemyKind, Flaw, Level, Tile};
use crate::games::{Export, Host, Request};
use crate::ui::{Button, Color, Icon, Key, Rect, Text, Ui, cues, tr, vec2};
use board::Board;
use sheets::Sheet;

/// The kind of link that holds a stage.
pub const LINK: &str = "stage";
pub const DRAFT: &str = "draft";
const OPENED: &str = "tank.opened";
const NAME: &str = "tank.name";
const ROW: f32 = 48.0;
const GAP: f32 = 6.0;
const VERDICT: f32 = 34.0;
const TOOLS_HEIGHT: f32 = VERDICT + 3.0 * ROW + 2.0 * GAP + 4.0;

#[derive(Default)]
pub struct Editor {
    draft: Draft,
    /// What storage holds. `None` until it has been read.
    stored: Option<Level>,
    brush: Brush,
    board: Board,
    sheet: Option<Sheet>,
}

/// The stage that the player pasted, opened or followed a link to. A wrong one is explained.
pub fn receive(host: &mut Host, answer: &str) -> Option<Level> {
    let level = Level::from_shared(&host.take_answer(answer)?);
    level.map_err(|cause| host.ask(Request::Alert(tr!("tank.bad_stage", cause = cause)))).ok()
}

pub fn try_out(host: &mut Host, level: &Level) {
    let setup = Setup::seeded(host.fresh_seed()).with(CUSTOM_LEVEL_OPTION, level).with("stages", 1);
    host.ask(Request::TryOut(TEAM.get(host).seat(setup)));
}

pub fn verdict(ui: &mut Ui, mut rect: Rect, flaw: Option<Flaw>) {
    let (icon, color) = match flaw {
        Some(_) => (Icon::Warning, THEME.danger.lighten(0.35)),
        None => (Icon::Check, GOOD),
    };
    let key = match flaw {
        None => "tank.flaw.none",
        Some(Flaw::GateCutOff) => "tank.flaw.gate",
        Some(Flaw::StartCutOff) => "tank.flaw.start",
        Some(Flaw::EagleExposed) => "tank.flaw.eagle",
    };
    ui.icon(icon, rect.cut_left(28.0).centre(), 16.0, color);
    ui.text(&tr!(key), rect.inset_xy(0.0, 2.0), Text::new(13.0, color).wrap());
}

impl Editor {
    /// Puts a stage on the board. Undo brings back the one that was there.
    pub fn open(&mut self, host: &Host, level: Level) {
        self.restore(host);
        self.draft.replace(level);
    }

    /// Gives whether the player goes back.
    pub fn show(&mut self, ui: &mut Ui, host: &mut Host) -> bool {
        self.restore(host);
        self.take_answers(host);
        let leaves = magnified(ui, |ui, area| self.page(ui, area.inset(8.0), host));
        self.show_sheet(ui, host);
        if self.stored.as_ref() != Some(self.draft.level()) && !self.draft.is_painting() {
            choices::keep(host, DRAFT, self.draft.level());
            self.stored = Some(self.draft.level().clone());
        }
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
            let about = tr!(&format!("{}.does", names::tile_key(self.brush.tile)));
            let pieces = [
                (tr!(&names::tile_key(self.brush.tile)) + "  ", THEME.accent),
                (about, THEME.muted),
            ];
            ui.rich_text(&pieces, column.inset(6.0), Text::new(15.0, THEME.muted).bold().wrap());
        }
        self.header(ui, header, host)
    }

    fn restore(&mut self, host: &Host) {
        if self.stored.is_none() {
            let kept = host.kept(DRAFT).and_then(|text| Level::parse(text, 1).ok());
            self.draft = kept.map(Draft::new).unwrap_or_default();
            self.stored = Some(self.draft.level().clone());
        }
    }

    fn take_answers(&mut self, host: &mut Host) {
        if let Some(level) = receive(host, OPENED) {
            self.draft.replace(level);
        }
        if let Some(name) = host.take_answer(NAME).filter(|name| !name.is_empty()) {
            self.draft.replace(Level { name, ..self.draft.level().clone() });
        }
    }

    fn header(&mut self, ui: &mut Ui, mut row: Rect, host: &mut Host) -> bool {
        let back = row.cut_left(ROW + GAP).cut_left(ROW);
        let new = row.cut_right(ROW + GAP).cut_right(ROW);
        let name = &self.draft.level().name;
        let shown = ui.elide(name, row.w - 48.0, Text::new(16.0, THEME.ink).bold());
        if ui.button("tank.editor.name", row, Button::new(shown).icon(Icon::Pencil)) {
            let initial = name.chars().filter(char::is_ascii).take(24).collect();
            host.ask(Request::AskText { id: NAME, prompt: tr!("tank.editor.name"), initial });
        }
        if ui.button("tank.editor.new", new, Button::icon_only(Icon::Plus, tr!("tank.editor.new")))
        {
            self.sheet = Some(Sheet::New);
        }
        back_button(ui, back)
    }

    fn tools(&mut self, ui: &mut Ui, mut room: Rect, host: &mut Host) {
        verdict(ui, room.cut_top(VERDICT), self.draft.level().flaw());
        self.palette(ui, room.cut_top(ROW + GAP).cut_top(ROW));
        self.brush_row(ui, room.cut_top(ROW + GAP).cut_top(ROW));
        let side = usize::from(!ui.prefs.left_handed);
        let (level, ways_out) = (self.draft.level(), room.column(1 - side, 2, GAP));
        let file = Button::new(tr!("tank.editor.file")).icon(Icon::Download).stacked();
        if ui.button("tank.editor.file", ways_out.column(0, 2, 3.0), file) {
            let (name, bytes) = (file_name(&level.name), level.to_string().into());
            host.ask(Request::Export(Export::File { name, bytes }));
        }
        let share = Button::new(tr!("share.title")).icon(Icon::Share).stacked();
        if ui.button("tank.editor.share", ways_out.column(1, 2, 3.0), share) {
            host.ask(Request::Share { kind: LINK, code: level.to_code() });
        }
        let test = Button::new(tr!("tank.editor.test")).icon(Icon::Play).primary();
        if ui.button("tank.editor.test", room.column(side, 2, GAP), test) {
            try_out(host, self.draft.level());
        }
    }

    fn palette(&mut self, ui: &mut Ui, row: Rect) {
        const KEYS: [Key; 6] = [Key::Key1, Key::Key2, Key::Key3, Key::Key4, Key::Key5, Key::Key6];
        for (index, key) in KEYS.into_iter().enumerate() {
            // The eraser comes last.
            let tile = Tile::ALL[(index + 1) % 6];
            let (id, cell) = (names::tile_key(tile), row.column(index, 6, 3.0));
            let is_chosen = self.brush.tile == tile;
            if latch(ui, &id, cell, is_chosen) || ui.key_pressed(key) {
                self.brush.tile = tile;
            }
            let swatch = over_label(cell).at_most(24.0, 24.0);
            map::draw_block(ui, swatch, tile);
            if tile == Tile::Ground {
                ui.icon(Icon::Close, swatch.centre(), 14.0, THEME.muted);
            }
        }
    }

    fn brush_row(&mut self, ui: &mut Ui, row: Rect) {
        let cell = |index| row.column(index, 5, 3.0);
        let (can_undo, can_redo) = self.draft.history();
        let undo = Button::icon_only(Icon::Undo, tr!("tank.editor.undo")).enabled(can_undo);
        if ui.button("tank.editor.undo", cell(0), undo) || ui.key_pressed(Key::Z) {
            self.draft.undo();
        }
        let redo = Button::icon_only(Icon::Redo, tr!("tank.editor.redo")).enabled(can_redo);
        if ui.button("tank.editor.redo", cell(1), redo) || ui.key_pressed(Key::Y) {
            self.draft.redo();
        }
        let size = self.brush.size;
        if ui.button("tank.editor.size", cell(2), Button::new(format!("{size}×{size}"))) {
            self.brush.size = 3 - size;
        }
        self.brush.mirrored ^= latch(ui, "tank.editor.mirror", cell(3), self.brush.mirrored);
        let ink = if self.brush.mirrored { THEME.on_accent } else { THEME.ink };
        mirror_icon(ui, over_label(cell(3)), ink);
        if latch(ui, "tank.editor.wave", cell(4), false) {
            self.sheet = Some(Sheet::Wave);
        }
        tank_icon(ui, over_label(cell(4)).centre(), 20.0, EnemyKind::Heavy, THEME.ink);
    }
}

/// Only letters and digits of the stage's name reach the file system.
fn file_name(stage_name: &str) -> String {
    let words = stage_name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words: Vec<_> = ["tank"].into_iter().chain(words.filter(|word| !word.is_empty())).collect();
    format!("{}.txt", words.join("-").to_ascii_lowercase())
}

/// The face of a button that can stay down, labelled with the locale text `id`. Gives whether it was chosen.
fn latch(ui: &mut Ui, id: &str, rect: Rect, is_down: bool) -> bool {
    let response = ui.hit(id, &tr!(id), rect);
    let face = if is_down { THEME.accent } else { THEME.raised };
    ui.round_rect(
        rect,
        THEME.radius,
        face.lighten(if response.hovered || response.held { 0.12 } else { 0.0 }),
    );
    let ink = if is_down { THEME.on_accent } else { THEME.ink };
    ui.text(&tr!(id), { rect }.cut_bottom(18.0).inset(1.0), Text::new(12.0, ink).bold().centre());
    if response.focused {
        ui.focus_ring(rect.inset(2.0), THEME.radius);
    }
    if response.tapped {
        ui.play(cues::TAP);
    }
    response.tapped
}

fn over_label(mut button: Rect) -> Rect {
    button.cut_top(34.0)
}

fn mirror_icon(ui: &mut Ui, rect: Rect, ink: Color) {
    let centre = rect.centre();
    ui.line(centre - vec2(0.0, 10.0), centre + vec2(0.0, 10.0), 1.5, ink);
    for side in [-1.0, 1.0] {
        let corners = [(4.0, -8.0), (13.0, 8.0), (4.0, 8.0)];
        ui.convex(&corners.map(|(x, y)| centre + vec2(x * side, y)), ink);
    }
}
