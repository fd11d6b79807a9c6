//! Where the readouts and their buttons lie: one strip on an upright screen, and the corners of a wide one.

use super::radar::Radar;
use super::threat::Threat;
use super::thumbs::Thumbs;
use super::{camera_control, readouts, timers};
use crate::games::tank::sim::Battle;
use crate::games::tank::view::Host;
use crate::games::tank::view::style::{THEME, glass, magnification, magnified};
use crate::games::tank::view::widgets::choices::MODELS;
use crate::games::tank::view::widgets::model_switch;
use crate::games::tank::view::world::{Camera, CameraMode};
use crate::kit::Request;
use crate::ui::{Button, Icon, Rect, Ui, Vec2, tr, vec2};

/// Under 12% of the shortest upright screen, which has 568 dp.
const STRIP_HEIGHT: f32 = 66.0;
const CARD: Vec2 = vec2(212.0, 82.0);
const BUTTON: f32 = 48.0;

/// Whose run is on the screen, which decides the buttons.
#[derive(Clone, Copy, PartialEq)]
pub enum Visit {
    Own,
    EditorsTest,
    Replay,
}

/// In the units of [`magnified`].
struct Layout {
    /// The strip, or the card in the corner.
    panel: Rect,
    readouts: Rect,
    switch: Rect,
    /// For the pause button, unless the thumb has one.
    corner: Rect,
    /// The radar if the view needs one. Otherwise a button's room on a wide screen, and none upright.
    radar: Rect,
}

impl Layout {
    fn of(ui: &Ui, camera: CameraMode) -> Self {
        let mut area = scaled(ui.safe, 1.0 / magnification(ui));
        let radar = |top_right: Vec2, usual: f32, folded: f32| {
            let side = if camera == CameraMode::Follow { usual } else { folded };
            Rect::new(top_right.x - side, top_right.y, side, side)
        };
        if ui.is_portrait() {
            let panel = area.cut_top(STRIP_HEIGHT);
            let mut row = panel.inset_xy(4.0, 3.0);
            let corner = row.cut_right(BUTTON).at_most(BUTTON, BUTTON);
            let switch = row.cut_right(BUTTON + 4.0).cut_left(BUTTON).at_most(BUTTON, BUTTON);
            let radar = radar(panel.at(1.0, 1.0) + vec2(-4.0, 6.0), 84.0, 0.0);
            return Self { panel, readouts: row.inset_xy(5.0, 0.0), switch, corner, radar };
        }
        let area = area.inset(8.0);
        let mut top = { area }.cut_top(BUTTON);
        let corner = top.cut_right(BUTTON + 6.0).cut_right(BUTTON);
        let switch = match area.w >= 700.0 {
            true => Rect::around(vec2(area.centre().x, top.centre().y), model_switch::WIDE, BUTTON),
            false => top.cut_right(model_switch::COMPACT),
        };
        let panel = Rect::new(area.x, area.y, CARD.x, CARD.y);
        let side = if ui.safe.h < 340.0 { 88.0 } else { 104.0 };
        let radar = radar(corner.at(1.0, 1.0) + vec2(0.0, 6.0), side, BUTTON);
        Self { panel, readouts: panel.inset_xy(10.0, 5.0), switch, corner, radar }
    }
}

fn scaled(rect: Rect, scale: f32) -> Rect {
    Rect::new(rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale)
}

/// The parts of the screen where the readouts hide the field.
pub fn covers(ui: &Ui, camera: CameraMode) -> [Rect; 4] {
    let Layout { panel, switch, corner, radar, .. } = Layout::of(ui, camera);
    [panel, switch, corner, radar].map(|rect| scaled(rect, magnification(ui)))
}

/// The part of the screen that the readouts leave to the action.
pub fn clear_of(ui: &Ui, camera: CameraMode) -> Rect {
    let scale = magnification(ui);
    let mut area = ui.safe;
    let top = match camera {
        _ if ui.is_portrait() => STRIP_HEIGHT,
        CameraMode::Tactical => 84.0,
        _ => 58.0,
    };
    // On a small wide screen, the corners would cover the gates of a field that is shown whole.
    if camera == CameraMode::Tactical && !ui.is_portrait() && area.w < area.h + 380.0 * scale {
        area.cut_left(180.0 * scale);
        area.cut_right(90.0 * scale);
    }
    area.cut_top(top * scale);
    area
}

/// What the readouts show of one frame.
pub struct Hud<'a> {
    pub battle: &'a Battle,
    pub radar: &'a Radar,
    pub threat: &'a Threat,
    pub thumbs: &'a Thumbs,
    pub visit: Visit,
}

impl Hud<'_> {
    pub fn draw(&self, ui: &mut Ui, host: &mut Host, camera: &mut Camera) {
        let layout = Layout::of(ui, camera.mode);
        let screen = scaled(ui.screen, 1.0 / magnification(ui));
        let deck = scaled(self.thumbs.deck(ui), 1.0 / magnification(ui));
        magnified(ui, |ui, _| {
            let alarm = self.threat.glow(ui);
            let Layout { panel, .. } = layout;
            let below = Rect { y: panel.bottom() + 6.0, ..panel };
            let (timers, height) = if ui.is_portrait() {
                // It reaches under a notch, which the safe area leaves out.
                let mut band = Rect { h: panel.bottom(), ..screen };
                ui.gradient(band, THEME.backdrop.alpha(0.96), THEME.panel.alpha(0.92));
                ui.rect(band.cut_bottom(1.5), THEME.raised.mix(THEME.danger, alarm));
                let under = Rect { y: panel.bottom(), h: 14.0, ..screen };
                let shade = THEME.backdrop.mix(THEME.danger, alarm);
                ui.gradient(under, shade.alpha(0.3 + 0.4 * alarm), shade.alpha(0.0));
                (if deck.is_empty() { below } else { deck }.inset_xy(4.0, 0.0), 28.0)
            } else {
                glass(ui, panel);
                ui.round_outline(panel, THEME.radius, 2.0, THEME.danger.alpha(alarm));
                (below, 38.0)
            };
            readouts::draw(ui, layout.readouts, self.battle, alarm);
            if camera.mode == CameraMode::Follow {
                self.radar.draw(ui, layout.radar, self.battle, camera.yaw(), alarm);
            }
            self.buttons(ui, &layout, host, camera);
            timers::draw(ui, timers, height, self.battle, MODELS.get(host));
            model_switch::show(ui, layout.switch, host);
        });
    }

    fn buttons(&self, ui: &mut Ui, layout: &Layout, host: &mut Host, camera: &mut Camera) {
        let Layout { corner, radar, .. } = *layout;
        let has_pause = self.visit != Visit::Replay && !self.thumbs.has_pause();
        let pause = Button::icon_only(Icon::Pause, tr!("action.pause"));
        if has_pause && ui.button("tank.pause", corner, pause) {
            host.ask(Request::Pause);
        }
        let view = Button::icon_only(Icon::Camera, tr!("action.tank.camera"));
        let changes_view = match camera.mode {
            _ if ui.is_portrait() => !has_pause && ui.button("tank.radar", corner, view),
            CameraMode::Follow => Radar::is_tapped(ui, radar),
            _ => ui.button("tank.radar", radar, view),
        };
        if changes_view {
            camera_control::cycle(ui, host);
        }
        // Buttons that come and go line up from the radar, the way that there is room.
        let (mut place, step) = match ui.is_portrait() {
            true => (Rect { y: radar.bottom() + 6.0, ..corner }, vec2(0.0, 54.0)),
            false => (Rect { x: radar.x - 62.0, y: radar.y, ..corner }, vec2(-54.0, 0.0)),
        };
        if self.visit == Visit::EditorsTest {
            let edit = Button::icon_only(Icon::Pencil, tr!("tank.edit")).primary();
            if ui.button("tank.edit", place, edit) {
                host.ask(Request::Leave);
            }
            place = place.offset(step.x, step.y);
        }
        let reset = Button::icon_only(Icon::Undo, tr!("tank.reset_view"));
        if camera.is_moved() && ui.button("tank.reset_view", place, reset) {
            camera.recentre();
        }
    }
}
