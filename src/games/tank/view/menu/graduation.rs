//! What follows the training in place of results: the way on to the first stage.

use super::{Menu, difficulty};
use crate::games::tank::sim::Objective;
use crate::games::tank::view::Host;
use crate::games::tank::view::style::{THEME, magnified};
use crate::games::tank::view::widgets::badges;
use crate::kit::Request;
use crate::ui::{Button, Icon, Text, Ui, tr};

const HEIGHT: f32 = 212.0;

impl Menu {
    pub fn graduation(&mut self, ui: &mut Ui, host: &mut Host) {
        self.stages.load(host);
        // The arcade draws no score over a view that is modal.
        ui.begin_modal();
        magnified(ui, |ui, area| {
            let panel = area.inset(8.0).cut_bottom(HEIGHT).at_most(420.0, HEIGHT);
            ui.panel(panel);
            let mut room = panel.inset(12.0);
            let mut head = room.cut_top(72.0);
            let badge = head.cut_left(64.0).at(0.42, 0.45);
            badges::objective(ui, badge, 25.0, Objective::Training);
            ui.text(&tr!("tank.trained"), head.cut_top(30.0), Text::new(23.0, THEME.accent).bold());
            ui.text(&tr!("tank.trained.next"), head, Text::new(14.0, THEME.ink).wrap().top());

            let stage = host.profile.next_stage();
            let play = Button::new(tr!("tank.play_stage", number = stage)).icon(Icon::Play);
            let play = play.primary().enabled(self.stages.is_ready());
            if ui.button("tank.play", room.cut_bottom(56.0), play) {
                self.stages.start(host, stage, &self.roster);
            }
            let mut row = room.cut_bottom(56.0).cut_top(48.0);
            self.difficulty_button(ui, &mut row, host);
            if ui.button("tank.menu", row, Button::new(tr!("menu")).icon(Icon::Home)) || ui.back() {
                host.ask(Request::Leave);
            }
        });
        self.difficulty_sheet(ui, host);
        difficulty::keep_offer(host);
    }
}
