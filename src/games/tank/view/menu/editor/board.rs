//! The editor's map, painted by finger, mouse or keys.

use super::draft::{Brush, Cell, Draft};
use crate::audio::cues;
use crate::games::tank::sim::{Biome, EAGLE, GATES, Point, SIZE, STARTS, Silhouette};
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::widgets::icons::{eagle_icon, tank_icon};
use crate::games::tank::view::widgets::map;
use crate::games::tank::view::world::seat_colour;
use crate::ui::{
    Affine2, Gesture, Gestures, Key, Phase, Rect, Ui, Vec2, Viewport, is_activation, tr,
};

const ID: &str = "tank.editor.map";

#[derive(Default)]
pub struct Board {
    /// The finger that is painting, and its cell.
    finger: Option<(u64, Cell)>,
    /// While there is one, arrows move it and Space paints, until Escape or Tab.
    cursor: Option<Cell>,
    view: Viewport,
    gestures: Gestures,
}

impl Board {
    pub fn show(&mut self, ui: &mut Ui, frame: Rect, draft: &mut Draft, brush: Brush) {
        let response = ui.hit(ID, &tr!(ID), frame);
        ui.allow_repeats(ID);
        let before = draft.level().terrain.clone();
        self.move_view(ui, frame);
        let rect = self.view.picture(frame, frame.size());
        self.follow_fingers(ui, rect, draft, brush);
        self.follow_keys(ui, draft, brush);
        if response.tapped && response.focused {
            self.cursor = Some((12, 12));
        }
        if draft.level().terrain != before {
            ui.play_variant(cues::TAP, 0, 0.5);
        }
        let hovered = ui.hover().map(|at| ui.to_local(at)).filter(|&at| frame.contains(at));
        let hovered = hovered.map(|at| cell_at(rect, at));
        ui.round_rect(frame.inset(-2.0), 3.0, THEME.raised);
        ui.clipped(frame.inset(-1.0), |ui| {
            draw(ui, rect, draft, brush);
            if let Some(cell) = self.finger.map(|(_, cell)| cell).or(self.cursor).or(hovered) {
                draw_brush(ui, rect, brush, cell);
            }
        });
        if response.focused {
            ui.focus_ring(frame, 0.0);
        }
    }

    /// The wheel and a pinch zoom. Two fingers pan, and the view follows the keys' cursor.
    fn move_view(&mut self, ui: &Ui, frame: Rect) {
        let size = frame.size();
        if let Some(at) = ui.hover() {
            let wheel = ui.wheel_over(frame);
            self.view.shift(
                frame,
                size,
                ui.to_local(at),
                wheel.zoom(),
                ui.to_local_shift(wheel.swipe),
            );
        }
        for gesture in self.gestures.update(&ui.touches(ID), ui.dt) {
            if let Gesture::Pinch { centre, zoom, pan } = gesture {
                self.view.shift(
                    frame,
                    size,
                    ui.to_local(centre - pan),
                    zoom,
                    ui.to_local_shift(pan),
                );
            }
        }
        if let Some((x, y)) = self.cursor {
            let at = map::place(self.view.picture(frame, size), Point::node(x, y));
            let room = frame.inset(frame.w / 4.0);
            self.view.shift(
                frame,
                size,
                at,
                1.0,
                at.clamp(room.at(0.0, 0.0), room.at(1.0, 1.0)) - at,
            );
        }
    }

    fn follow_fingers(&mut self, ui: &Ui, rect: Rect, draft: &mut Draft, brush: Brush) {
        for touch in ui.touches(ID) {
            let is_painter =
                self.finger.map_or(touch.phase == Phase::Down, |(id, _)| id == touch.id);
            match touch.phase {
                // A second finger makes a pinch of what began as a stroke.
                Phase::Down if !is_painter => draft.cancel_stroke(),
                _ if !is_painter => continue,
                Phase::Down | Phase::Move => {
                    let cell = cell_at(rect, ui.to_local(touch.at));
                    draft.paint(brush, cell);
                    self.finger = Some((touch.id, cell));
                    continue;
                }
                Phase::Up => draft.finish_stroke(),
                Phase::Cancel => draft.cancel_stroke(),
            }
            self.finger = None;
        }
    }

    fn follow_keys(&mut self, ui: &mut Ui, draft: &mut Draft, brush: Brush) {
        let Some((mut x, mut y)) = self.cursor else { return };
        ui.claim_keys();
        for event in ui.keys().filter(|event| event.down) {
            match event.key {
                Key::Left | Key::PadLeft => x -= brush.size,
                Key::Right | Key::PadRight => x += brush.size,
                Key::Up | Key::PadUp => y -= brush.size,
                Key::Down | Key::PadDown => y += brush.size,
                _ => {}
            }
            x = x.clamp(0, SIZE - 1);
            y = y.clamp(0, SIZE - 1);
            if is_activation(&event) || draft.is_painting() {
                draft.paint(brush, (x, y));
            }
        }
        let leaves = ui.back() || ui.key_pressed(Key::Tab) || !ui.uses_keys();
        let is_held = [Key::Space, Key::Enter, Key::PadA].into_iter().any(|key| ui.key_held(key));
        if self.finger.is_none() && (leaves || !is_held) {
            draft.finish_stroke();
        }
        self.cursor = (!leaves).then_some((x, y));
    }
}

fn cell_at(rect: Rect, at: Vec2) -> Cell {
    let tiles = (at - rect.at(0.0, 0.0)) / rect.size() * SIZE as f32;
    ((tiles.x as i32).clamp(0, SIZE - 1), (tiles.y as i32).clamp(0, SIZE - 1))
}

fn draw(ui: &mut Ui, rect: Rect, draft: &Draft, brush: Brush) {
    let terrain = &draft.level().terrain;
    ui.rect(rect, map::ground(Biome::of(terrain)));
    for line in (brush.size..SIZE).step_by(brush.size as usize) {
        let at = map::place(rect, Point::node(line, line));
        let color = THEME.ink.alpha(if line % 2 == 0 { 0.1 } else { 0.05 });
        ui.rect(Rect { x: at.x, w: ui.pixel(), ..rect }, color);
        ui.rect(Rect { y: at.y, h: ui.pixel(), ..rect }, color);
    }
    map::draw_tiles(ui, rect, terrain);
    if brush.mirrored {
        ui.rect(rect.at_most(1.5, rect.h), THEME.accent.alpha(0.6));
    }
    let size = rect.w / 17.0;
    for gate in GATES {
        let facing_down =
            Affine2::from_angle_translation(std::f32::consts::PI, map::place(rect, gate));
        ui.transformed(facing_down, |ui| {
            tank_icon(ui, Vec2::ZERO, size, Silhouette::PLAIN, THEME.danger)
        });
    }
    for (start, seat) in STARTS.into_iter().zip(0..) {
        tank_icon(ui, map::place(rect, start), size, Silhouette::PLAIN, seat_colour(seat));
    }
    eagle_icon(ui, map::place(rect, EAGLE), size * 1.2, THEME.accent);
}

/// Its row and column are lit too, since a finger hides the place itself.
fn draw_brush(ui: &mut Ui, rect: Rect, brush: Brush, cell: Cell) {
    let (x, y) = brush.corner(cell);
    let spot = map::span(rect, (x, y), (x + brush.size, y + brush.size));
    ui.rect(Rect { x: spot.x, w: spot.w, ..rect }, THEME.ink.alpha(0.08));
    ui.rect(Rect { y: spot.y, h: spot.h, ..rect }, THEME.ink.alpha(0.08));
    ui.round_outline(spot.inset(-1.5), 2.0, 2.0, THEME.accent);
}
