//! The editor's buttons: tiles, the brush, undo, and the ways to test and share a stage.

use super::{Editor, GAP, LINK, ROW, Sheet, feat_text, remark, setup_of, verdict};
use crate::audio::cues;
use crate::engine::Setup;
use crate::games::tank::profile::proof;
use crate::games::tank::sim::{Silhouette, Tile};
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::widgets::icons::tank_icon;
use crate::games::tank::view::widgets::map;
use crate::games::tank::view::{Host, text};
use crate::kit::{Export, Request};
use crate::ui::{Button, Color, Icon, Key, Rect, Text, Ui, tr, vec2};

const WAVE_ICON: Silhouette = Silhouette { width: 120, track: 36, bore: 20, barrel: 60 };
const VERDICT: f32 = 34.0;
pub const TOOLS_HEIGHT: f32 = VERDICT + 3.0 * ROW + 2.0 * GAP + 4.0;

impl Editor {
    pub(super) fn tools(&mut self, ui: &mut Ui, mut room: Rect, host: &mut Host) {
        let line = room.cut_top(VERDICT);
        match (self.draft.level().flaw(), self.best_run()) {
            (None, Some(best)) => {
                let text = tr!("tank.best.own", feat = feat_text(best.feat));
                remark(ui, line, Icon::Trophy, &text, THEME.accent);
            }
            (flaw, _) => verdict(ui, line, flaw),
        }
        self.palette(ui, room.cut_top(ROW + GAP).cut_top(ROW));
        self.brush_row(ui, room.cut_top(ROW + GAP).cut_top(ROW));
        let side = usize::from(!ui.prefs.left_handed);
        let level = self.draft.level();
        let ways_out = room.column(1 - side, 2, GAP);
        let file = Button::new(tr!("tank.editor.file")).icon(Icon::Download).stacked();
        if ui.button("tank.editor.file", ways_out.column(0, 2, 3.0), file) {
            let name = file_name(&level.name);
            let bytes = level.to_string().into();
            host.ask(Request::Export(Export::File { name, bytes }));
        }
        let share = Button::new(tr!("share.title")).icon(Icon::Share).stacked();
        if ui.button("tank.editor.share", ways_out.column(1, 2, 3.0), share) {
            host.ask(Request::Share {
                kind: LINK,
                code: proof::share_code(level, self.best_run()),
            });
        }
        let test = Button::new(tr!("tank.editor.test")).icon(Icon::Play).primary();
        if ui.button("tank.editor.test", room.column(side, 2, GAP), test) {
            self.keep_if_new(host);
            let trial =
                Setup { practice: true, ..setup_of(host, self.draft.level(), &self.roster) };
            host.ask(Request::Start(trial));
        }
    }

    fn palette(&mut self, ui: &mut Ui, row: Rect) {
        const KEYS: [Key; 6] = [Key::Key1, Key::Key2, Key::Key3, Key::Key4, Key::Key5, Key::Key6];
        // The eraser comes last.
        let tiles = map::BUILT_TILES.into_iter().chain([Tile::Ground]);
        for (index, (tile, key)) in tiles.zip(KEYS).enumerate() {
            let id = text::tile_key(tile);
            let cell = row.column(index, KEYS.len(), 3.0);
            let is_chosen = self.brush.tile == tile;
            if toggle_face(ui, &id, cell, is_chosen) || ui.key_pressed(key) {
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
        self.brush.mirrored ^= toggle_face(ui, "tank.editor.mirror", cell(3), self.brush.mirrored);
        let ink = if self.brush.mirrored { THEME.on_accent } else { THEME.ink };
        mirror_icon(ui, over_label(cell(3)), ink);
        if toggle_face(ui, "tank.editor.wave", cell(4), false) {
            self.sheets.open(Sheet::Wave);
        }
        tank_icon(ui, over_label(cell(4)).centre(), 20.0, WAVE_ICON, THEME.ink);
    }
}

/// Only letters and digits of the stage's name reach the file system.
fn file_name(stage_name: &str) -> String {
    let words = stage_name.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<_> = ["tank"].into_iter().chain(words.filter(|word| !word.is_empty())).collect();
    format!("{}.txt", words.join("-").to_lowercase())
}

/// The face of a button that can stay down, labelled with the locale text `id`. Gives whether it was chosen.
fn toggle_face(ui: &mut Ui, id: &str, rect: Rect, is_down: bool) -> bool {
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
