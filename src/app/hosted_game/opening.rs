//! Opens what a flag, an address or a reload asks of one game.

use super::HostedGame;
use super::challenges::Intent;
use crate::app::launch::{LinkProblem, Opening};
use crate::app::screens::Dialog;
use crate::app::services::Services;
use crate::engine::Setup;
use crate::kit::{CliGame, Purpose, View};

impl<V: View> HostedGame<V> {
    pub(super) fn act_on(&mut self, opening: Opening, services: &mut Services) {
        match opening {
            Opening::Title => {}
            Opening::Run(setup) => self.start(setup, false, services),
            Opening::Addressed(setup) => match addressed::<V::Game>(setup) {
                Ok(setup) => self.start(setup, false, services),
                Err(problem) => services.dialogs.push(Dialog::BadLink(problem)),
            },
            Opening::Resume(sitting) => {
                let Some(saved) = self.run_with(sitting) else { return };
                self.take_up(saved.clone(), services);
                if let Some(live) = self.live.as_mut() {
                    live.pause_if_ticking();
                }
            }
            Opening::Replay(replay) => self.watch(&replay, false, services),
            Opening::Challenge(challenge) => {
                self.put_away(services);
                self.question = None;
                self.take_on(challenge, Intent::Card, services);
            }
            Opening::Link { kind, code } => {
                self.put_away(services);
                self.board = None;
                self.host.answers.insert(kind, code);
            }
        }
    }
}

/// The set-up with the game's own flags alone, or the first of them that it cannot start with.
fn addressed<G: CliGame>(mut wanted: Setup) -> Result<Setup, LinkProblem> {
    wanted.options.retain(|name, _| G::FLAGS.iter().any(|flag| flag.name == name));
    let startable = |setup: &Setup| {
        G::prepare(setup.clone(), Purpose::Play).ok().filter(|setup| G::start(setup).is_ok())
    };
    startable(&wanted).ok_or_else(|| {
        let mut so_far = Setup { options: Default::default(), ..wanted.clone() };
        let wrong = wanted.options.into_iter().find(|(name, value)| {
            so_far.options.insert(name.clone(), value.clone());
            startable(&so_far).is_none()
        });
        let (name, value) = wrong.unwrap_or_else(|| ("game".into(), G::ID.into()));
        LinkProblem::Parameter(name, value)
    })
}
