//! Snake's screens. The title is the stock one, and the arcade draws pause and results.

use super::controls;
use super::sim::{Cell, Event, SIDE, Snake};
use crate::audio::cues;
use crate::engine::{Game, Outcome, Run, Setup};
use crate::kit::{Host, Request, Scene, Session, View, played_by};
use crate::ui::{Action, Button, Color, Gestures, Icon, Rect, Text, Ui, tr};

#[derive(Default)]
pub struct SnakeView {
    gestures: Gestures,
    picture: Option<Run<Snake>>,
}

fn played_to(score: u64) -> Option<Run<Snake>> {
    played_by("greedy", Setup::seeded(1), |snake: &Snake| snake.score() >= score)
}

impl View for SnakeView {
    type Game = Snake;

    const ACTIONS: &'static [Action] = controls::ACTIONS;
    const SCENES: &'static [Scene<Self>] = &[
        Scene::TITLE,
        Scene { name: "play", run: || played_to(12), seconds: 0.3, ..Scene::TITLE },
        Scene { name: "results", run: || played_to(u64::MAX), ..Scene::TITLE },
    ];

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        self.picture = self.picture.take().or_else(|| played_to(14));
        self.picture.iter().for_each(|run| draw_field(ui, rect, run.game()));
    }

    fn play(&mut self, ui: &mut Ui, session: &mut Session<Snake>, host: &mut Host<()>) {
        let mut area = ui.safe.inset(12.0);
        let mut bar = area.cut_top(48.0);
        if let Some(turn) = controls::steering(ui, area, &mut self.gestures) {
            // A turn back on itself is refused, which is all the answer that it needs.
            session.submit(turn).ok();
        }
        for _ in 0..session.due_ticks(ui.dt) {
            session.tick();
        }
        for event in session.take_events() {
            ui.play(match event {
                Event::Ate => cues::CONFIRM,
                Event::Crashed => cues::REFUSE,
            });
        }

        let snake = session.game();
        draw_field(ui, area.inset_xy(0.0, 12.0), snake);
        if ui.button(
            "pause",
            bar.cut_right(48.0),
            Button::icon_only(Icon::Pause, tr!("action.pause")),
        ) {
            host.ask(Request::Pause);
        }
        let words = if snake.ahead.is_some() { apples(snake) } else { tr!("snake.hint") };
        ui.text(&words, bar, Text::new(20.0, ui.theme.ink).bold().wrap());
        if snake.clock_runs() {
            ui.animate();
        } else if snake.outcome().is_some() {
            host.ask(Request::ShowResults);
        }
    }

    fn results(&mut self, ui: &mut Ui, area: Rect, run: &Run<Snake>, _: &mut Host<()>) {
        draw_field(ui, area, run.game());
    }

    fn verdict(snake: &Snake) -> String {
        tr!(if snake.outcome() == Some(Outcome::Won) { "snake.won" } else { "snake.lost" })
    }

    fn run_words(run: &Run<Snake>) -> [String; 2] {
        [tr!("snake.name"), apples(run.game())]
    }
}

fn apples(snake: &Snake) -> String {
    tr!("snake.apples", count = snake.score())
}

fn draw_field(ui: &mut Ui, area: Rect, snake: &Snake) {
    let side = area.size().min_element();
    let field = area.at_most(side, side);
    let cell = side / SIDE as f32;
    let centre =
        |(x, y): Cell| field.at((x as f32 + 0.5) / SIDE as f32, (y as f32 + 0.5) / SIDE as f32);
    ui.round_gradient(field, cell / 2.0, Color::hex(0x24523f), Color::hex(0x183a30));
    ui.glow(centre(snake.apple), cell, ui.theme.danger.alpha(0.4));
    ui.circle(centre(snake.apple), cell * 0.38, ui.theme.danger);
    let spine: Vec<_> = snake.body.iter().copied().map(centre).collect();
    ui.round_line(&spine, cell * 0.72, Color::hex(0x9be36b));
    ui.circle(spine[0], cell * 0.46, ui.theme.accent);
}
