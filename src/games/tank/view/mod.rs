//! The game's screens: the menus over a live battle, the battle itself, and its results.

mod choices;
mod editor;
mod guide;
mod icons;
mod map;
mod menu;
pub(super) mod pack;
mod play;
mod preload;
mod rematch;
mod shots;
pub(super) mod sound;
mod style;
mod switch;
mod tally;
pub(super) mod text;
pub(super) mod world;

use super::controls;
use super::sim::{Battle, Level, STAGES, Status};
use crate::engine::{Run, Setup, code};
use crate::kit::career::{Career, TRIAL};
use crate::kit::{Request, Scene, Session, View};
use crate::ui::{Action, Rect, Theme, Ui, tr};
use menu::Menu;
use play::Play;

type Host = crate::kit::Host<super::profile::Profile>;

#[derive(Default)]
pub struct TankView {
    menu: Menu,
    play: Play,
    /// A run is on the screen, so one that begins now is a retry.
    shows_run: bool,
}

impl View for TankView {
    type Game = Battle;

    const THEME: Theme = style::THEME;
    const ACTIONS: &'static [Action] = controls::ACTIONS;
    const SCENES: &'static [Scene<Self>] = shots::ALL;

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        self.menu.preview(ui, rect);
    }

    fn title(&mut self, ui: &mut Ui, host: &mut Host) {
        self.shows_run = false;
        preload::attend(ui, host);
        self.menu.show(ui, host);
    }

    fn begin(&mut self, session: &Session<Battle>) {
        let is_test = Battle::mode(session.run()) == TRIAL && !session.is_watching();
        if is_test {
            self.menu.turn_to_editor();
        }
        self.play.begin(session, std::mem::replace(&mut self.shows_run, true), is_test);
    }

    fn play(&mut self, ui: &mut Ui, session: &mut Session<Battle>, host: &mut Host) {
        preload::attend(ui, host);
        self.play.frame(ui, session, host);
    }

    fn results(&mut self, ui: &mut Ui, area: Rect, run: &Run<Battle>, host: &mut Host) {
        self.play.results(ui, area, run.game(), host);
    }

    fn verdict(battle: &Battle) -> String {
        tr!(match battle.status {
            Status::Lost if battle.eagle_alive => "tank.out_of_lives",
            Status::Lost if battle.own_goal => "tank.own_goal",
            Status::Lost => "tank.eagle_fell",
            Status::Won if battle.stage == STAGES || battle.stages_cleared() > 1 => "tank.victory",
            _ => "tank.cleared",
        })
    }

    fn board_name(board: &str) -> String {
        text::board(board)
    }

    fn run_words(run: &Run<Battle>) -> [String; 2] {
        let battle = run.game();
        let stage = text::stage_number(battle);
        match Battle::mode(run) {
            mode @ ("classic" | "endless") => [text::board(mode), stage],
            _ => [text::stage(battle), stage],
        }
    }

    fn offers_link(&self) -> bool {
        self.menu.shows_shared_stage()
    }

    fn open_file(&mut self, bytes: &[u8], host: &mut Host) -> bool {
        let text = String::from_utf8_lossy(bytes);
        let level = match code::holds(Level::PREFIX, &text) {
            true => Level::from_shared(&text),
            false if Level::has_a_row(&text) => Level::from_bytes(bytes, 1),
            false => return false,
        };
        match level {
            Ok(level) => self.menu.turn_to_stage(level),
            Err(error) => host.ask(Request::Alert(text::problems::level_problem(&error))),
        }
        true
    }

    fn pause_row_count(&self) -> usize {
        self.play.pause_row_count()
    }

    fn pause_rows(&mut self, ui: &mut Ui, rows: &[Rect], host: &mut Host) {
        self.play.pause_rows(ui, rows, host);
    }

    fn rematches(run: &Run<Battle>, fresh_seed: u64) -> Vec<(String, Setup)> {
        rematch::offers(run.setup(), run.game(), fresh_seed)
    }
}
