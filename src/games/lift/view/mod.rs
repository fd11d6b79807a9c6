//! Sky Lobby's screens. `world` draws a run, `play` edits one, and `menu` comes before and after.

mod looks;
mod menu;
mod play;
mod shots;
mod sound;
mod style;
pub(super) mod text;
mod world;

use self::menu::{PauseRows, Results, Showcase, Title};
use self::play::{Play, first_puzzle, verdict};

use super::sim::{Lesson, Lift, Mode, PUZZLE_TEXT, PuzzleFile, SITE_TEXT, SiteFile};
use crate::engine::{Run, Setup};
use crate::kit::{Request, Scene, Session, Setting, View, usual_rematches};
use crate::ui::{Action, Rect, Theme, Ui, tr};

type Host = crate::kit::Host<super::profile::Profile>;

#[derive(Default)]
pub struct LiftView {
    showcase: Showcase,
    title: Title,
    play: Play,
    results: Results,
    pause: PauseRows,
}

impl View for LiftView {
    type Game = Lift;

    const THEME: Theme = style::THEME;
    const ACTIONS: &'static [Action] = play::ACTIONS;
    const SETTINGS: &'static [Setting] = &[Setting::ColourBlind, Setting::OpensEverything];
    const SCENES: &'static [Scene<Self>] = shots::SCENES;

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        self.showcase.preview(ui, rect);
    }

    fn title(&mut self, ui: &mut Ui, host: &mut Host) {
        self.title.show(ui, host, &mut self.showcase);
    }

    fn begin(&mut self, session: &Session<Lift>) {
        self.play = Play::new(session);
        self.results = Results::default();
        self.pause = PauseRows::new(session.game());
        if !session.is_watching() {
            self.title.await_return_from(session.game());
        }
    }

    fn play(&mut self, ui: &mut Ui, session: &mut Session<Lift>, host: &mut Host) {
        if !self.pause.carry_out(ui, session, host) {
            self.play.frame(ui, session, host);
        }
    }

    fn results(&mut self, ui: &mut Ui, area: Rect, run: &Run<Lift>, host: &mut Host) {
        self.results.show(ui, area, run, host);
    }

    fn verdict(lift: &Lift) -> String {
        match lift.loss {
            Some(loss) => tr!("lift.verdict", place = text::place(lift, loss.place)),
            None if lift.lesson.is_some() => tr!("lift.taught"),
            None if lift.puzzle.is_some() => text::puzzle_verdict(lift),
            None => tr!("lift.finished", floors = lift.building.tallest()),
        }
    }

    fn board_name(board: &str) -> String {
        text::site(board)
    }

    fn run_words(run: &Run<Lift>) -> [String; 2] {
        let lift = run.game();
        let progress = match lift.lesson {
            Some(lesson) => format!("{}/{}", lesson.number(), Lesson::COUNT),
            None if lift.is_solved() => {
                tr!("lift.puzzle.waited", wait = text::tenths(lift.mean_wait_tenths() * 100))
            }
            None if lift.puzzle.is_some() => tr!("lift.puzzles"),
            None => tr!("lift.week", week = lift.week()),
        };
        [text::run_name(lift), progress]
    }

    fn emoji(lift: &Lift) -> String {
        text::skyline(lift)
    }

    fn daily_words(start: &Run<Lift>) -> [String; 2] {
        let lift = start.game();
        let [_, about] = lift.twist.map(|twist| text::twist(twist, &lift.site)).unwrap_or_default();
        [lift.site_id.as_deref().map(text::site).unwrap_or_default(), about]
    }

    fn open_file(&mut self, bytes: &[u8], host: &mut Host) -> bool {
        let text = String::from_utf8_lossy(bytes);
        let (option, read) = if PuzzleFile::has_a_key(&text) {
            (PUZZLE_TEXT, PuzzleFile::from_bytes(bytes).map(drop))
        } else if SiteFile::has_a_key(&text) {
            (SITE_TEXT, SiteFile::from_bytes(bytes).map(drop))
        } else {
            return false;
        };
        let setup = Setup::seeded(host.fresh_seed()).with(option, text);
        host.ask(match read {
            Ok(()) => Request::Start(setup),
            Err(error) => Request::Alert(text::problems::site_problem(&error)),
        });
        true
    }

    fn offers_link(&self) -> bool {
        self.title.shows_a_friends_site()
    }

    fn rematches(run: &Run<Lift>, fresh_seed: u64) -> Vec<(String, Setup)> {
        let setup = run.setup().clone();
        match run.game() {
            lift if lift.puzzle.is_some() => {
                let next = verdict::next_puzzle(lift).filter(|_| lift.is_solved());
                let next = next.map(|next| (tr!("lift.puzzle.next"), next));
                next.into_iter().chain([(tr!("try_again"), verdict::retry(lift, &setup))]).collect()
            }
            lift if lift.mode != Mode::Tutorial => usual_rematches(setup, fresh_seed),
            lift if lift.is_over() => {
                vec![
                    (tr!("lift.puzzles"), first_puzzle()),
                    (tr!("new_run"), Setup::seeded(fresh_seed)),
                ]
            }
            _ => vec![(tr!("try_again"), setup)],
        }
    }

    fn leads_on(lift: &Lift) -> bool {
        match lift.puzzle {
            Some(_) => lift.is_solved() && verdict::next_puzzle(lift).is_some(),
            None => lift.mode == Mode::Tutorial && lift.is_over(),
        }
    }

    fn pause_row_count(&self) -> usize {
        self.pause.count()
    }

    fn pause_rows(&mut self, ui: &mut Ui, rows: &[Rect], _host: &mut Host) {
        self.pause.show(ui, rows);
    }
}
