//! A building that a bot runs, for the launcher and the title screen.

use crate::engine::{Bot, Clock, Game, Setup};
use crate::games::lift::bot::Planner;
use crate::games::lift::sim::{Event, HZ, Lift, SITES, WEEK_TICKS};
use crate::games::lift::view::style::Light;
use crate::games::lift::view::world::{Animation, Lens, World};
use crate::ui::{Rect, Ui};

const SEED: u64 = 3;
/// The site whose two towers fill a wide card.
const PREVIEW_SITE: usize = 2;
/// It opens on a morning with some building behind it, and starts over before it grows too small to see.
const FIRST_TICK: u32 = 4 * WEEK_TICKS + 2 * HZ;
const LAST_TICK: u32 = 8 * WEEK_TICKS;

struct Show {
    site: usize,
    lift: Lift,
    bot: Planner,
    animation: Animation,
    clock: Clock,
}

impl Show {
    fn new(site: usize) -> Self {
        let setup = Setup::seeded(SEED).with("site", SITES[site].0).with("mode", "endless");
        let lift = Lift::start(&setup).expect("the built-in sites start");
        let (bot, animation, clock) = (Planner::sky(), Animation::default(), Clock::default());
        let mut show = Self { site, lift, bot, animation, clock };
        show.run(FIRST_TICK);
        show
    }

    fn run(&mut self, ticks: u32) -> Vec<Event> {
        let (until, mut events) = (self.lift.tick() + ticks, Vec::new());
        while self.lift.tick() < until {
            let command = self.bot.choose(&self.lift);
            if self.lift.step(&command, &mut events).is_err() {
                break;
            }
        }
        events
    }
}

#[derive(Default)]
pub struct Attract {
    show: Option<Show>,
}

impl Attract {
    fn advance(&mut self, ui: &mut Ui, site: usize) -> &mut Show {
        ui.ambient();
        self.show.take_if(|show| show.site != site || show.lift.tick() >= LAST_TICK);
        let show = self.show.get_or_insert_with(|| Show::new(site));
        let dt = if ui.prefs.reduced_motion { 0.0 } else { ui.dt };
        let ticks = show.clock.advance((dt * 1e6) as u64, HZ);
        let events = show.run(ticks);
        show.animation.update(
            &show.lift,
            &events,
            show.clock.blend_permille() as f32 / 1_000.0,
            dt,
        );
        show
    }

    /// Fills the screen, with the whole building standing in `rect`.
    pub fn backdrop(&mut self, ui: &mut Ui, site: usize, rect: Rect) {
        let Show { lift, animation, .. } = self.advance(ui, site);
        World { lift, animation, lens: Lens::fitting(lift, rect), rect: ui.screen }.draw(ui);
    }

    pub fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        let Show { lift, animation, .. } = self.advance(ui, PREVIEW_SITE);
        animation.light = Light::DUSK;
        let ground = rect.bottom() - if rect.h > rect.w * 0.9 { 140.0 } else { 50.0 };
        let lens = Lens::fitting(lift, Rect { h: ground - rect.y, ..rect.inset_xy(30.0, 0.0) });
        World { lift, animation, lens, rect }.draw(ui);
    }
}
