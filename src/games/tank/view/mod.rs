//! The game's screens: the menus over a live battle, the battle itself, and its results.

mod menu;
pub(super) mod pack;
pub(super) mod play;
mod shots;
pub(super) mod sound;
mod streak;
mod style;
pub(super) mod text;
mod widgets;
pub(super) mod world;

use super::controls;
use super::sim::{Battle, Biome, Defeat, Difficulty, Level, Mode, STAGES, Status, Verdict};
use crate::engine::{Run, Setup, code};
use crate::kit::career::{Career, TRIAL};
use crate::kit::{Request, Scene, Session, View};
use crate::ui::{Action, Rect, Theme, Ui, tr};
use menu::Menu;
use menu::editor::Outcome;
use play::Play;

type Host = crate::kit::Host<super::profile::Profile>;

#[derive(Default)]
pub struct TankView {
    menu: Menu,
    play: Play,
    /// A run is on the screen, so one that begins now is a retry.
    shows_run: bool,
    /// Only a scene has one. It stands in for the title screen.
    map_sheet: Option<shots::MapSheet>,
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
        if let Some(sheet) = &self.map_sheet {
            return sheet.draw(ui);
        }
        self.shows_run = false;
        pack::preload::attend(ui, host);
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
        pack::preload::attend(ui, host);
        self.play.frame(ui, session, host);
    }

    fn results(&mut self, ui: &mut Ui, mut area: Rect, run: &Run<Battle>, host: &mut Host) {
        let outcome = Outcome::of(run, &host.profile);
        let outcome = outcome.map(|outcome| (outcome, Outcome::place(ui, &mut area)));
        self.play.results(ui, area, run.game(), host);
        if run.game().campaign.mode == Mode::Training {
            self.shows_run = false;
            self.menu.graduation(ui, host);
        }
        if let Some((outcome, panel)) = outcome {
            outcome.draw(ui, panel);
        }
    }

    fn verdict(battle: &Battle) -> String {
        let is_whole_run = battle.stage == STAGES || battle.stages_cleared() > 1;
        tr!(match battle.verdict() {
            Some(Verdict::Lost(Defeat::OutOfLives)) => "tank.out_of_lives",
            Some(Verdict::Lost(Defeat::OwnGoal)) => "tank.own_goal",
            Some(Verdict::Lost(Defeat::EagleFell)) => "tank.eagle_fell",
            Some(Verdict::Lost(Defeat::TruckLost)) => "tank.truck_lost",
            _ if battle.campaign.mode == Mode::Training => "tank.trained",
            _ if battle.status == Status::Won && is_whole_run => "tank.victory",
            _ if battle.campaign.mode == Mode::Expedition => "tank.battle_won",
            _ => "tank.cleared",
        })
    }

    fn board_name(board: &str) -> String {
        text::board(board)
    }

    fn run_words(run: &Run<Battle>) -> [String; 2] {
        let battle = run.game();
        let stage = text::stage_number(battle);
        let mode = text::board(battle.campaign.mode.name());
        let (left, all) = battle.objective.remainder(battle);
        match battle.campaign.difficulty {
            _ if battle.campaign.custom => [text::stage(battle), stage],
            _ if battle.campaign.mode == Mode::Training => {
                [mode, tr!("tank.lesson", number = all - left.max(1) + 1)]
            }
            Difficulty::Regular => [mode, stage],
            other => [mode, format!("{stage} · {}", text::difficulty(other))],
        }
    }

    fn emoji(battle: &Battle) -> String {
        text::emoji(battle)
    }

    fn daily_words(start: &Run<Battle>) -> [String; 2] {
        let biome = Biome::by_seed(start.setup().seed).name();
        let name = format!("{} · {}", tr!("tank.endless"), tr!(&format!("tank.place.{biome}")));
        [name, tr!("board.same_run")]
    }

    fn offers_link(&self) -> bool {
        self.menu.shows_shared_stage()
    }

    fn open_file(&mut self, bytes: &[u8], host: &mut Host) -> bool {
        let text = String::from_utf8_lossy(bytes);
        let level = match code::holds(Level::PREFIX, &text) {
            true => Level::from_shared(&text, self.menu.roster()),
            false if Level::has_a_row(&text) => Level::from_bytes(bytes, 1, self.menu.roster()),
            false => return false,
        };
        match level {
            Ok(level) => self.menu.turn_to_stage(level, &text),
            Err(error) => host.ask(Request::Alert(text::problems::level_problem(&error))),
        }
        true
    }

    fn pause_row_count(&self) -> usize {
        self.play.pause_row_count() + self.play.carried.len()
    }

    fn pause_rows(&mut self, ui: &mut Ui, rows: &[Rect], host: &mut Host) {
        let (rows, upgrade_rows) = rows.split_at(self.play.pause_row_count());
        self.play.pause_rows(ui, rows, host);
        self.play.list_carried(ui, upgrade_rows);
    }

    fn rematches(run: &Run<Battle>, fresh_seed: u64) -> Vec<(String, Setup)> {
        play::rematch::offers(run.setup(), run.game(), fresh_seed)
    }
}
