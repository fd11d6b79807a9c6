//! The account of a finished run: its poster over the whole screen, and under it the total, the cause and the plot.

use super::gallery::Gallery;
use super::{career, plot, poster};
use crate::engine::Run;
use crate::games::lift::profile::{challenge_of, is_challenge_met, stars_of};
use crate::games::lift::sim::Lift;
use crate::games::lift::view::play::verdict;
use crate::games::lift::view::play::widgets::{self, KeyFace};
use crate::games::lift::view::style::{INK, ON_EARTH, PAPER};
use crate::games::lift::view::text;
use crate::games::lift::view::world::{Animation, Lens, World};
use crate::kit::Host;
use crate::ui::{Icon, Rect, Text, Theme, Ui, tr};

const ACCOUNT: f32 = 96.0;
const ROOMY_ACCOUNT: f32 = 130.0;

#[derive(Default)]
pub struct Results {
    animation: Option<Animation>,
    gallery: Gallery,
}

impl Results {
    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, run: &Run<Lift>, host: &mut Host) {
        let lift = run.game();
        let animation = self.animation.get_or_insert_with(|| Animation::still(lift));
        let account = area.cut_bottom(if area.h > 560.0 { ROOMY_ACCOUNT } else { ACCOUNT });
        let lens = Lens::fitting(lift, area.inset_xy(50.0, 0.0));
        let world = World { lift, animation, lens, rect: ui.screen };
        poster::marked(ui, &world);
        let on_earth = Theme { panel: world.earth_colour().darken(0.42), ..ON_EARTH };
        let usual = std::mem::replace(&mut ui.theme, on_earth);
        tell_the_story(ui, lift, account);
        ui.theme = usual;
        if widgets::key(ui, "lift.poster", &tr!("lift.poster"), area, KeyFace::Bare).0 {
            self.gallery.open(lift);
        }
        let mut keys = area.cut_left(44.0);
        let mut key = |ui: &mut Ui, id: &str, icon| {
            let rect = keys.cut_top(50.0).cut_top(44.0);
            widgets::card(ui, rect);
            widgets::icon_key(ui, id, &tr!(id), rect, icon, INK)
        };
        if key(ui, "lift.poster.save", Icon::Download) {
            poster::export(ui, lift, host);
        }
        if key(ui, "lift.timelapse", Icon::Fast) {
            self.gallery.play_timelapse(run, host);
        }
        prize(ui, run, area.cut_right(112.0).cut_top(54.0));
        self.gallery.show(ui, run, host);
    }
}

/// What the run has earned: its stars, or its challenge.
fn prize(ui: &mut Ui, run: &Run<Lift>, card: Rect) {
    let lift = run.game();
    let counts = !run.setup().practice;
    let challenge =
        challenge_of(lift).filter(|_| counts).map(|challenge| match is_challenge_met(lift) {
            true => tr!("lift.challenge.met"),
            false => tr!("lift.challenge.missed", total = challenge.total),
        });
    let style = Text::new(14.0, PAPER).bold().centre().wrap();
    if let Some(words) = challenge {
        ui.round_rect(card, 12.0, INK.alpha(0.85));
        ui.text(&words, card.inset(4.0), style);
    } else if let Some(earned) = stars_of(lift).filter(|_| counts) {
        ui.round_rect(card, 12.0, INK.alpha(0.85));
        let mut inside = card.inset(4.0);
        let name = text::shortened(ui, &text::run_name(lift), inside.w);
        ui.text(&name, inside.cut_bottom(18.0), Text::new(12.0, PAPER).centre());
        career::star_row(ui, inside.inset_xy(0.0, 1.0), earned, PAPER.alpha(0.25));
    }
}

fn tell_the_story(ui: &mut Ui, lift: &Lift, rect: Rect) {
    let size = if rect.h > ACCOUNT { 16.0 } else { 13.0 };
    let mut rect = rect.inset_xy(2.0, 0.0);
    rect.cut_top(6.0);
    let tally = match lift.puzzle {
        Some(_) => verdict::account(lift),
        None => tr!("lift.results.tally", delivered = lift.delivered(), bonus = lift.bonus()),
    };
    ui.text(&tally, rect.cut_top(size + 9.0), Text::new(size + 2.0, PAPER).bold());
    let story = match lift.loss {
        Some(loss) => {
            let limit = lift.queue_limit(loss.place);
            let crowd = tr!("lift.results.crowd", waiting = loss.waiting, limit = limit);
            format!("{crowd} {}", text::cause(lift, loss))
        }
        None => text::run_name(lift),
    };
    if lift.puzzle.is_none() {
        plot::waiting_times(ui, lift, rect.cut_right(rect.w * 0.45));
        rect.cut_right(8.0);
    }
    ui.text(&story, rect, Text::new(size, ui.theme.muted).wrap().top());
}
