//! What lies round the building: which panel the foot of the screen holds, and the line at its head.

use super::camera::Framing;
use super::editor::Aim;
use super::panels::dock::{self, DockChoice};
use super::panels::{
    arrival, hud, legend, minimap, news, pick, shaft, shaft_list, tray, verdict, warnings,
};
use super::regions::{ROW, Regions};
use super::widgets::cut_far;
use super::{Play, loupe, notice};
use crate::games::lift::controls::{Focus, Lane, Spot, Stretch};
use crate::games::lift::sim::{Command, Lift, Place};
use crate::games::lift::view::style::ON_EARTH;
use crate::games::lift::view::text;
use crate::games::lift::view::world::World;
use crate::kit::{Host, Request, Session};
use crate::ui::{Theme, Ui, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    /// A replay, whose bar is the arcade's, or the last moment of a run.
    None,
    /// The dock, under a row that follows the focus.
    Controls,
    Arrival,
    Pick,
    Verdict,
}

/// How one frame is laid out.
pub struct Scene<'a> {
    pub world: World<'a>,
    pub regions: Regions,
    pub framing: Framing,
    pub panel: Panel,
    pub stretch: Option<Stretch>,
}

impl Play {
    /// What the game brings up by itself waits until a finger is done.
    pub(super) fn panel(&self, session: &Session<Lift>) -> Panel {
        let lift = session.game();
        let is_free = !self.pointer.is_busy() && self.editor.draft().is_none() && !session.paused;
        match lift.is_over() {
            _ if session.is_watching() => Panel::None,
            true if lift.puzzle.is_some() => Panel::Verdict,
            true => Panel::None,
            _ if is_free && self.arrival.is_some() => Panel::Arrival,
            _ if is_free && self.pick.is_open(lift) => Panel::Pick,
            _ => Panel::Controls,
        }
    }

    /// Over the dock's row.
    pub(super) fn context_height(&self, ui: &Ui, lift: &Lift, panel: Panel) -> f32 {
        match (panel, self.editor.focus()) {
            (Panel::Arrival, _) => arrival::HEIGHT - ROW,
            (Panel::Pick, _) => pick::HEIGHT - ROW,
            (Panel::Verdict, _) => verdict::HEIGHT - ROW,
            (Panel::Controls, Focus::Rider(_)) => {
                self.rider_panel.height(ui, lift, Regions::context_width(ui))
            }
            (Panel::Controls | Panel::None, _) => ROW,
        }
    }

    /// Gives whether the rest of a puzzle's try is to be skipped.
    pub(super) fn show_overlay(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        session: &Session<Lift>,
        host: &mut Host,
    ) -> bool {
        let Scene { world, regions, panel, .. } = scene;
        let lift = world.lift;
        let on_earth = Theme { panel: world.earth_colour().darken(0.42), ..ON_EARTH };
        let usual = std::mem::replace(&mut ui.theme, on_earth);
        let mut skips = false;
        self.show_head(ui, scene, session, host);
        if *panel != Panel::None {
            regions.draw_ground(ui);
        }
        match panel {
            Panel::None => {}
            Panel::Controls => skips = self.show_controls(ui, scene),
            Panel::Verdict => {
                verdict::show(ui, lift, session.run().setup(), host, regions.controls())
            }
            Panel::Arrival => {
                self.arrival.take_if(|it| it.show(ui, lift, regions.controls()));
            }
            Panel::Pick => {
                if let Some(index) = self.pick.show(ui, lift, regions.controls()) {
                    self.editor.send(Command::Pick(index as u8));
                    self.editor.set_focus(Focus::Item(lift.offer[index]));
                    self.clock.slow_for_item();
                }
            }
        }
        if let Some(aim) = self.aim(world).filter(|_| *panel == Panel::Controls) {
            loupe::show(ui, lift, &self.editor, aim, regions.view);
        }
        ui.theme = usual;
        skips
    }

    /// A draft that keys hold has a loupe too, where floors are too small for their numbers.
    fn aim(&self, world: &World) -> Option<Aim> {
        self.editor.aim.or_else(|| {
            let draft =
                self.editor.draft().filter(|it| !it.paints() && world.lens.detail() < 1.0)?;
            let shaft = draft.original;
            let spot = Spot {
                place: Place::new(shaft.tower, draft.tip),
                lane: Lane::Column(shaft.column),
            };
            Some(Aim { finger: world.lens.stop(&shaft, draft.tip), spot })
        })
    }

    fn show_head(&mut self, ui: &mut Ui, scene: &Scene, session: &Session<Lift>, host: &mut Host) {
        let world = &scene.world;
        let lift = world.lift;
        let mut row = scene.regions.hud;
        let ink = hud::ink(world);
        let backing = ui.glide("lift.hud/backing", f32::from(self.camera.is_close()));
        if backing > 0.0 {
            hud::draw_backing(ui, world, row, backing);
        }
        let plays = !session.is_watching();
        let menu = cut_far(ui, &mut row, if plays { 44.0 } else { 0.0 });
        if plays && hud::menu_key(ui, menu, ink) {
            host.ask(Request::Pause);
        }
        let draft = self.editor.draft().map(|draft| notice::describe(lift, &draft));
        let standing = self.standing_notice(lift);
        if !(plays && self.notice.show(ui, row, draft, standing)) {
            let stands = plays && self.clock.stands(self.editor.focus());
            hud::figures(ui, lift, session.run().setup().practice, stands, row, ink);
        }
    }

    /// What the banner says for as long as something is under way.
    fn standing_notice(&self, lift: &Lift) -> Option<String> {
        match (self.pointer.hold(), self.editor.focus()) {
            (Some((_, 1.0.., Command::Demolish(_))), _) => Some(tr!("lift.hint.demolish")),
            (Some((_, 1.0.., _)), _) => Some(tr!("lift.hint.take_back")),
            (_, Focus::Stops(_)) => {
                self.editor.selected(lift).map(|it| shaft::stops_status(lift, it))
            }
            (_, focus @ Focus::Item(item)) if self.clock.stands(focus) => {
                Some(text::how_to_place(item))
            }
            (_, Focus::Nothing) if self.shows_strain => Some(tr!("lift.strain.legend")),
            _ => None,
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let Scene { world, regions, framing, stretch, .. } = scene;
        let lift = world.lift;
        let Self { editor, camera, clock, pick, .. } = self;
        self.coach.show(ui, world, regions, clock, editor.focus(), self.pointer.is_busy());
        match editor.focus() {
            Focus::Shaft(_) => shaft::show(ui, lift, editor, clock, regions.context),
            Focus::Stops(_) => shaft::show_presets(ui, lift, editor, regions.context),
            Focus::Rider(id) => self.rider_panel.show(ui, lift, editor, id, regions.context),
            Focus::Nothing | Focus::Item(_) => {
                let rest = tray::show(ui, world, editor, pick, *stretch, regions.context);
                if let Some(place) = news::show(ui, lift, clock, editor.focus(), rest) {
                    camera.look_at(framing, place);
                }
            }
        }
        let mut spare = regions.spare;
        legend::show(ui, &mut spare);
        shaft_list::show(ui, lift, editor, spare);
        if camera.is_close() && editor.draft().is_none() {
            warnings::show(ui, world, camera, framing);
            if minimap::show(ui, world, camera, framing) {
                camera.show_whole();
                editor.set_focus(Focus::Nothing);
            }
        }
        match dock::show(ui, lift, editor, clock, self.shows_strain, regions.dock) {
            Some(DockChoice::Speed(speed)) => self.set_speed(speed),
            Some(DockChoice::Strain) => {
                self.shows_strain ^= true;
                self.editor.set_focus(Focus::Nothing);
                self.notice.clear();
            }
            Some(DockChoice::Skip) => return true,
            None => {}
        }
        false
    }
}
