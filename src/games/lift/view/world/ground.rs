//! What the towers stand on: the street and what grows along it, a hill, or a metro under the earth.

use super::{World, noise};
use crate::games::lift::sim::{GROUND, HZ, Place};
use crate::games::lift::view::looks::{Ground, Tone};
use crate::games::lift::view::style::{INK, LAMP};
use crate::ui::{Color, Rect, Ui, Vec2, vec2};

/// A train slides in for this long, and out for as long after its stop.
const TRAIN_SLIDE_SECONDS: f32 = 2.5;
const TRAIN_STOP_SECONDS: f32 = 1.5;

impl World<'_> {
    pub fn earth_colour(&self) -> Color {
        self.scenery().lit(self.scenery().earth, self.animation.light)
    }

    /// The floors that lie under the street.
    pub(super) fn basements(&self) -> u8 {
        let site = &self.lift.site;
        if site.train_seconds > 0 { site.second_ground.saturating_sub(GROUND) } else { 0 }
    }

    pub(super) fn draw_ground(&self, ui: &mut Ui) {
        let street = self.lens.point(vec2(0.0, self.basements().into())).y;
        let scale = self.picture_scale();
        let earth = Rect { y: street, h: (self.rect.bottom() - street).max(0.0), ..self.rect };
        let colour = self.earth_colour();
        self.draw_hill(ui);
        for plant in 0..16u8 {
            let across = (f32::from(plant) + noise(plant.into(), 7) * 0.7) / 16.0;
            let height = (20.0 + 12.0 * noise(plant.into(), 8)) * scale;
            let x = self.rect.centre().x + (across - 0.5) * self.rect.w.max(520.0 * scale);
            if self.rect.contains(vec2(x, street - height)) {
                self.draw_plant(ui, vec2(x, street), height);
            }
        }
        ui.gradient(earth, colour, colour.darken(0.3));
        ui.rect(Rect { h: 2.5 * scale, ..earth }, colour.darken(0.35));
        for ripple in (0..18).filter(|_| self.scenery().ground == Ground::Water) {
            let at = earth.at(noise(ripple, 22), 0.15 + 0.8 * noise(ripple, 23));
            ui.rect(Rect::around(at, 22.0 * scale, 1.2 * scale), Color::WHITE.alpha(0.16));
        }
        if self.basements() > 0 {
            let platform = self.lens.storey(Place::new(0, GROUND));
            ui.rect(Rect { y: platform.y, h: platform.h, ..self.rect }, colour.darken(0.5));
        }
    }

    /// It rises behind the first tower to its second door.
    fn draw_hill(&self, ui: &mut Ui) {
        let door = self.lift.site.second_ground;
        if door <= GROUND || self.basements() > 0 {
            return;
        }
        let light = self.animation.light;
        let step = self.lens.at(0, 0.0, f32::from(door - GROUND));
        let foot = self.lens.at(0, self.lens.widths.tower_width() * 1.25, 0.0);
        let edge = self.rect.x.min(step.x - 1.0);
        let brow = self.lens.at(0, self.lens.widths.tower_width() * 0.4, f32::from(door - GROUND));
        let slope = [vec2(edge, foot.y), vec2(edge, step.y), brow, foot];
        ui.convex(&slope, self.earth_colour().lighten(0.18));
        let path = Rect::spanning(vec2(edge, step.y), step + vec2(0.0, 4.0 * self.picture_scale()));
        ui.rect(path, self.scenery().tone(Tone::Pale, light));
        for plant in [0.15, 0.4] {
            self.draw_plant(ui, path.at(plant, 0.0), 30.0 * self.picture_scale());
        }
    }

    fn draw_plant(&self, ui: &mut Ui, foot: Vec2, height: f32) {
        let light = self.animation.light;
        let green = self.scenery().tone(Tone::Green, light);
        let stem = self.earth_colour().darken(0.2);
        let at = |across: f32, up: f32| foot + vec2(across, -up) * height;
        match self.scenery().ground {
            Ground::Water => {}
            Ground::Trees => {
                ui.line(foot, at(0.0, 0.5), height * 0.08, stem);
                ui.circle(at(0.0, 0.66), height * 0.34, green);
            }
            Ground::Pines => ui.convex(&[at(-0.3, 0.0), at(0.0, 1.1), at(0.3, 0.0)], green),
            Ground::Palms => {
                let top = at(0.1, 1.1);
                ui.polyline(&[foot, at(0.02, 0.6), top], height * 0.06, stem);
                for (across, up) in [(-0.35, 0.95), (-0.25, 1.3), (0.42, 1.3), (0.55, 0.95)] {
                    let tip = at(across, up);
                    ui.convex(&[top, top.midpoint(tip) - vec2(0.0, height * 0.16), tip], green);
                }
            }
            Ground::Lamps => {
                ui.line(foot, at(0.0, 0.7), height * 0.05, stem);
                ui.circle(at(0.0, 0.74), height * 0.09, self.scenery().tone(Tone::Lamp, light));
            }
        }
    }

    /// It stands at the platform as its riders step out.
    pub(super) fn draw_train(&self, ui: &mut Ui) {
        let Some(due_ticks) = self.lift.train_due_ticks() else { return };
        let blend = self.animation.blend_permille as f32 / 1_000.0;
        let until = (due_ticks as f32 - blend) / HZ as f32;
        let since = f32::from(self.lift.site.train_seconds) - until;
        let away = match (until, since - TRAIN_STOP_SECONDS) {
            _ if self.animation.is_posed => 0.0,
            (until, _) if until < TRAIN_SLIDE_SECONDS => -(until / TRAIN_SLIDE_SECONDS).powi(2),
            (_, left) if left < TRAIN_SLIDE_SECONDS => {
                (left.max(0.0) / TRAIN_SLIDE_SECONDS).powi(2)
            }
            _ => return,
        };
        let platform = self.lens.storey(Place::new(0, GROUND));
        let train = platform.inset_xy(-platform.w * 0.25, platform.h * 0.1);
        let train = train.offset(away * (self.rect.w + train.w), 0.0);
        let paint = self.scenery().tone(Tone::Trim, self.animation.light).lighten(0.45);
        for coach in (0..4).map(|index| train.column(index, 4, 2.0)) {
            ui.round_rect(coach, coach.h * 0.3, paint);
            let panes = Rect { h: coach.h * 0.32, ..coach.inset_xy(coach.h * 0.4, coach.h * 0.18) };
            (0..4).for_each(|pane| ui.rect(panes.column(pane, 4, 3.0), LAMP.mix(INK, 0.08)));
        }
    }
}
