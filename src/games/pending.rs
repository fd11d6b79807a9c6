//! Lists a game for the command line before its screens exist.

use std::marker::PhantomData;

use super::{Headless, Host, Request, Scene, Session, View};
use crate::engine::{Run, Setup};
use crate::ui::{Action, Button, Rect, Theme, Ui};

pub struct Pending<G>(PhantomData<G>);

impl<G> Default for Pending<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: Headless> View for Pending<G> {
    type Game = G;
    const THEME: Theme = Theme::ARCADE;
    const ACTIONS: &'static [Action] = &[];
    const SCENES: &'static [Scene<Self>] = &[Scene::TITLE];

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        ui.gradient(rect, ui.theme.muted, ui.theme.raised);
    }

    fn title(&mut self, ui: &mut Ui, host: &mut Host) {
        if ui.button("start", ui.safe.at_most(200.0, 52.0), Button::new("Start").primary()) {
            host.ask(Request::Start(Setup::seeded(1)));
        }
    }

    fn begin(&mut self, _: &Session<G>) {}

    fn play(&mut self, ui: &mut Ui, session: &mut Session<G>, host: &mut Host) {
        for (index, command) in session.game().options().into_iter().take(10).enumerate() {
            let line = command.to_string();
            if ui.button(&line, ui.safe.inset(8.0).row(index, 10, 8.0), Button::new(&line)) {
                session.submit(command).ok();
            }
        }
        if session.game().outcome().is_some() {
            host.ask(Request::ShowResults);
        }
    }

    fn results(&mut self, _: &mut Ui, _: Rect, _: &Run<G>, _: &mut Host) {}

    fn verdict(_: &G) -> String {
        "Over".into()
    }

    fn board_name(board: &str) -> String {
        board.into()
    }
}
