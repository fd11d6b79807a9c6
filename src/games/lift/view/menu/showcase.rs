//! A building that a bot runs, for the launcher and the title screen.

use super::STEPS_A_PIECE;
use crate::engine::{Bot, Clock, Game, Setup};
use crate::games::lift::bot::Planner;
use crate::games::lift::packs;
use crate::games::lift::sim::{Catalogue, Event, HZ, Lift, Mode, SITE_TEXT, WEEK_TICKS};
use crate::games::lift::view::style::Light;
use crate::games::lift::view::world::{Animation, Lens, World};
use crate::kit::in_this_frame;
use crate::ui::{Rect, Ui};

const SEED: u64 = 3;

/// It opens at midday with some building behind it, and starts over before it grows too small to see.
const FIRST_TICK: u32 = 4 * WEEK_TICKS + 22 * HZ;
/// A site in the editor opens as its settings describe it.
const EDITED_FIRST_TICK: u32 = 15 * HZ;
const LAST_TICK: u32 = 8 * WEEK_TICKS;

struct Show {
    /// It names the site.
    site: Setup,
    lift: Lift,
    bot: Planner,
    animation: Animation,
    clock: Clock,
    /// The bot plays on until here.
    due_tick: u32,
    first_tick: u32,
}

impl Show {
    fn new(site: &Setup) -> Option<Self> {
        let setup = Setup { seed: SEED, ..site.clone() }.with("mode", Mode::Endless.name());
        let first_tick =
            if site.options.contains_key(SITE_TEXT) { EDITED_FIRST_TICK } else { FIRST_TICK };
        Some(Self {
            site: site.clone(),
            lift: Lift::start(&setup).ok()?,
            bot: Planner::tailored(&setup),
            animation: Animation::default(),
            clock: Clock::default(),
            due_tick: first_tick,
            first_tick,
        })
    }

    /// A device too slow to play the first weeks in one frame sees the building shoot up.
    fn advance(&mut self, ui: &mut Ui) {
        if self.lift.tick() < self.first_tick {
            self.animation = Animation::default();
            self.catch_up(self.first_tick);
        }
        let dt = if ui.prefs.reduced_motion { 0.0 } else { ui.dt };
        self.due_tick += self.clock.advance((dt * 1e6) as u64, HZ);
        let is_open = self.lift.tick() >= self.first_tick;
        let events = if is_open { self.catch_up(self.due_tick) } else { Vec::new() };
        if self.lift.tick() < self.due_tick {
            ui.animate();
        }
        self.animation.update(
            &self.lift,
            &events,
            self.clock.blend_permille() as f32 / 1_000.0,
            dt,
        );
    }

    /// Plays towards a tick, for as long as this frame allows.
    fn catch_up(&mut self, tick: u32) -> Vec<Event> {
        let mut events = Vec::new();
        let mut has_arrived = || {
            self.lift.tick() >= tick
                || self.lift.step(&self.bot.choose(&self.lift), &mut events).is_err()
        };
        in_this_frame(|| (0..STEPS_A_PIECE).any(|_| has_arrived()));
        events
    }
}

#[derive(Default)]
pub struct Showcase {
    show: Option<Show>,
}

impl Showcase {
    /// `None` for a faulty site.
    fn advance(&mut self, ui: &mut Ui, site: &Setup) -> Option<&mut Show> {
        ui.ambient();
        let site = &packs::with_its_pack(site.clone());
        if self.show.as_ref().is_none_or(|show| show.site != *site || show.lift.tick() >= LAST_TICK)
        {
            self.show = Show::new(site);
        }
        let show = self.show.as_mut()?;
        show.advance(ui);
        Some(show)
    }

    /// Fills the screen, with the whole building standing in `rect`.
    pub fn backdrop(&mut self, ui: &mut Ui, site: &Setup, rect: Rect) {
        let Some(Show { lift, animation, .. }) = self.advance(ui, site) else { return };
        World { lift, animation, lens: Lens::fitting(lift, rect), rect: ui.screen }.draw(ui);
    }

    pub fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        // Two towers fill a wide card.
        let site = Setup::default().with("site", &Catalogue::plain().earliest_twin().id);
        let Some(Show { lift, animation, .. }) = self.advance(ui, &site) else {
            return;
        };
        animation.light = Light::DUSK;
        let ground = rect.bottom() - if rect.h > rect.w * 0.9 { 140.0 } else { 50.0 };
        let lens = Lens::fitting(lift, Rect { h: ground - rect.y, ..rect.inset_xy(30.0, 0.0) });
        World { lift, animation, lens, rect }.draw(ui);
    }
}
