//! The game's screens.

mod pack;
pub(super) mod scene;
mod sound;

use super::sim::Battle;
use crate::engine::{Game, Run, Setup};
use crate::games::{Host, Request, Scene, Session, View, played_by};
use crate::ui::{Action, Button, Rect, Theme, Ui, tr};

#[derive(Default)]
pub struct TankView {
    battlefield: scene::Battlefield,
}

fn battle_in(biome: &str) -> Option<Run<Battle>> {
    let setup = Setup::seeded(4).with("campaign", "endless").with("biome", biome);
    played_by("defender", setup, |battle: &Battle| battle.tick > 2_400)
}

impl View for TankView {
    type Game = Battle;
    const THEME: Theme = Theme::ARCADE;
    const ACTIONS: &'static [Action] = &[];
    const SCENES: &'static [Scene<Self>] = &[
        Scene::TITLE,
        Scene { name: "grass", run: || battle_in("grass"), ..Scene::TITLE },
        Scene { name: "snow", run: || battle_in("snow"), ..Scene::TITLE },
        Scene { name: "industrial", run: || battle_in("industrial"), ..Scene::TITLE },
    ];

    fn preview(&mut self, _: &mut Ui, _: Rect) {}

    fn title(&mut self, ui: &mut Ui, host: &mut Host) {
        if ui.button("tank.play", ui.safe.at_most(200.0, 52.0), Button::new(tr!("play")).primary())
        {
            host.ask(Request::Start(Setup::seeded(1)));
        }
    }

    fn begin(&mut self, _: &Session<Battle>) {}

    fn play(&mut self, ui: &mut Ui, session: &mut Session<Battle>, host: &mut Host) {
        for _ in 0..session.due_ticks(ui.dt) {
            session.tick();
        }
        let events = session.take_events();
        self.battlefield.notice(session.game(), &events);
        let framing = scene::Framing {
            blend: session.blend(),
            models: scene::ModelSet::Detailed,
            clear: ui.screen,
        };
        self.battlefield.draw(ui, ui.screen, session.game(), framing);
        ui.animate();
        if session.game().outcome().is_some() {
            host.ask(Request::ShowResults);
        }
    }

    fn results(&mut self, _: &mut Ui, _: Rect, _: &Run<Battle>, _: &mut Host) {}

    fn verdict(_: &Battle) -> String {
        tr!("tank.name")
    }

    fn board_name(board: &str) -> String {
        board.into()
    }
}
