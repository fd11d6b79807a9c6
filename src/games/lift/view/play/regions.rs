//! Where the parts of the play screen go. Upright, the controls lie under the thumb; on a wide
//! screen they stand in a column beside the building.

use super::widgets::{cut_far, cut_near};
use crate::games::lift::view::style::INK;
use crate::games::lift::view::world::World;
use crate::ui::{Rect, Ui, vec2};

pub const GAP: f32 = 6.0;
const HUD: f32 = 48.0;
const DOCK: f32 = 52.0;
/// Of the items, and of the news.
pub const ROW: f32 = 48.0;
/// Always kept clear, so that selecting a shaft moves nothing under the thumb. The building makes way for a taller panel.
const CONTEXT: f32 = 100.0;
/// Under the ground floor, for the handle of a selected shaft.
const HANDLE: f32 = 16.0;
const MAP: f32 = 40.0;
const COACH: f32 = 76.0;

pub struct Regions {
    pub hud: Rect,
    pub dock: Rect,
    /// For the selection's panel, or else the items in hand and the news.
    pub context: Rect,
    /// What the camera frames. The picture itself fills the screen.
    pub view: Rect,
    pub map: Rect,
    pub shows_map: bool,
    pub coach: Rect,
    /// What a wide screen has left of its column.
    pub spare: Rect,
}

impl Regions {
    /// `map_share` is how far the minimap has slid in.
    pub fn new(ui: &Ui, map_share: f32, coached: bool) -> Self {
        let mut view = ui.safe;
        let mut column = match ui.is_portrait() {
            true => view.inset(8.0).at_most(480.0, view.h),
            false => cut_near(ui, &mut view, (ui.safe.w * 0.28).clamp(308.0, 372.0)).inset(8.0),
        };
        let hud = column.cut_top(HUD);
        let dock = column.cut_bottom(DOCK);
        column = column.inset_xy(0.0, GAP);
        let context = column.cut_bottom(CONTEXT);
        let coach = column.cut_top(if coached { COACH } else { 0.0 });
        column.cut_bottom(GAP);
        if ui.is_portrait() {
            view = Rect { y: column.y, h: context.y - HANDLE - column.y, ..view };
        } else {
            cut_far(ui, &mut view, (ui.safe.w - 900.0).clamp(0.0, 24.0));
            view.cut_top(8.0);
            view.cut_bottom((view.h * 0.08).max(24.0));
        }
        let edge = cut_near(ui, &mut view, (MAP + 2.0) * map_share);
        let x = if ui.prefs.left_handed { edge.right() - MAP } else { edge.x };
        let map = Rect { x, w: MAP, ..edge }.at_most(MAP, 560.0);
        let spare = if ui.is_portrait() { Rect::default() } else { column };
        Self { hud, dock, context, view, map, shows_map: map_share > 0.5, coach, spare }
    }

    /// Darkens the building where it passes behind the controls, which are as pale as its walls.
    pub fn shade(&self, ui: &mut Ui, world: &World) {
        let lens = world.lens;
        let lift = world.lift;
        let mut screen = ui.screen;
        let floors = lift.building.tallest();
        let width = lens.widths.width(lift.building.towers.len());
        let building = Rect::spanning(lens.origin, lens.point(vec2(width, floors.into())));
        let shade = |overlap: f32| INK.alpha(0.62 * (overlap / 40.0).clamp(0.0, 1.0));
        if ui.is_portrait() {
            let top = shade(self.hud.bottom() - building.y);
            let bottom = shade(building.bottom() - self.dock.y);
            ui.rect(screen.cut_top(self.hud.bottom() - 10.0), top);
            ui.gradient(screen.cut_top(22.0), top, top.alpha(0.0));
            ui.rect(screen.cut_bottom(screen.bottom() - self.dock.y - 10.0), bottom);
            ui.gradient(screen.cut_bottom(22.0), bottom.alpha(0.0), bottom);
        } else {
            let column = Rect { y: 0.0, h: screen.h, ..self.hud.inset(-8.0) };
            ui.rect(column, shade(column.intersect(building).w));
        }
    }
}
