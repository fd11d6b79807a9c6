//! The run that came with a shared stage: checked a little each frame, then shown as the score to beat.

use super::{feat_text, remark};
use crate::engine::{Replay, ReplayError, Setup, Verification, code};
use crate::games::tank::profile::proof::{self, Challenge};
use crate::games::tank::sim::{Battle, Level};
use crate::games::tank::view::Host;
use crate::games::tank::view::style::THEME;
use crate::kit::{Request, in_this_frame};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

const STEPS_A_PIECE: u64 = 100;

#[derive(Default)]
pub enum AuthorsRun {
    #[default]
    None,
    Checking(Replay, Box<Verification<Battle>>),
    Verified(Replay, Challenge),
    /// With the key of the reason.
    Refused(&'static str),
}

const REFUSED: AuthorsRun = AuthorsRun::Refused("tank.best.refused");

impl AuthorsRun {
    pub fn sent_with(level: &Level, sent: &str) -> Self {
        if !code::holds(proof::PREFIX, sent) {
            return Self::None;
        }
        match proof::open(&level.to_string(), sent) {
            Ok((replay, verification)) => Self::Checking(replay, Box::new(verification)),
            Err(ReplayError::OtherRules { .. }) => Self::Refused("tank.best.other_rules"),
            Err(_) => REFUSED,
        }
    }

    pub fn height(&self) -> f32 {
        if matches!(self, Self::None) { 0.0 } else { 64.0 }
    }

    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, host: &mut Host) {
        if matches!(self, Self::Checking(..)) {
            ui.animate();
            in_this_frame(|| self.check(STEPS_A_PIECE));
        }
        let mut row = rect.cut_top(58.0).inset_xy(0.0, 1.0);
        match self {
            Self::None => {}
            Self::Refused(reason) => remark(ui, row, Icon::Warning, &tr!(reason), THEME.muted),
            Self::Checking(_, verification) => {
                let style = Text::new(14.0, THEME.muted).centre();
                ui.text(&tr!("tank.best.checking"), row.cut_top(36.0), style);
                let done =
                    verification.run.steps() as f32 / verification.total_steps().max(1) as f32;
                let track = row.at_most(200.0, 6.0);
                ui.round_rect(track, 3.0, THEME.raised);
                ui.round_rect(Rect { w: track.w * done, ..track }, 3.0, THEME.accent);
            }
            Self::Verified(replay, challenge) => {
                ui.round_rect(row, THEME.radius, THEME.backdrop);
                let watch = Button::new(tr!("results.watch")).icon(Icon::Play).stacked();
                if ui.button("tank.best.watch", row.cut_right(80.0).inset(4.0), watch) {
                    remember(host, *challenge);
                    host.ask(Request::Watch(replay.clone()));
                }
                ui.icon(Icon::Trophy, row.cut_left(44.0).centre(), 24.0, THEME.accent);
                let label = row.cut_top(24.0).cut_bottom(19.0);
                ui.text(&tr!("tank.best.to_beat"), label, Text::new(13.0, THEME.muted));
                let style = Text::new(20.0, THEME.accent).bold();
                ui.text(&feat_text(challenge.feat), row.cut_top(28.0), style);
            }
        }
    }

    /// The set-up with the author's seed, so that the same supplies are dealt.
    pub fn take_on(&mut self, setup: Setup, host: &mut Host) -> Setup {
        // Play was tapped before the check was over, and what is left of it is bounded.
        self.check(u64::MAX);
        let Self::Verified(replay, challenge) = self else { return setup };
        remember(host, *challenge);
        Setup { seed: replay.setup.seed, ..setup }
    }

    /// Plays this many more steps, and gives whether the check is over.
    fn check(&mut self, steps: u64) -> bool {
        let Self::Checking(replay, verification) = self else { return true };
        *self = match (verification.advance(steps), Challenge::set_by(&verification.run)) {
            (Ok(false), _) => return false,
            (Ok(true), Some(challenge)) => Self::Verified(replay.clone(), challenge),
            _ => REFUSED,
        };
        true
    }
}

/// The results read it from the profile, so it outlives a reload and no replay can state one.
fn remember(host: &mut Host, challenge: Challenge) {
    let now = host.unix_millis();
    host.profile.challenge.choose(Some(challenge), now);
}
