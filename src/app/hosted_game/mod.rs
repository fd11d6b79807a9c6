//! One game in the arcade, behind the face that the arcade knows every game by.

mod board;
mod catching_up;
mod challenges;
mod frame;
mod modded;
mod opening;
mod questions;
mod requests;
mod runs;
mod sending;
mod watching;

use serde_json::Value;

use super::any_game::AnyGame;
use super::daily::{DayBoard, DayBoards, Today};
use super::launch::Opening;
use super::saves::{GameSaves, Library};
use super::screens::BoardScreen;
use super::services::Services;
use crate::engine::{Day, Game, PackMark, Record, Replay, ReplayError, Rng, Run};
use crate::kit::{self, ForEachGame, Host, HostOf, Setting, View};
use crate::ui::{Action, Rect, Theme, Ui};
use challenges::Offer;
use questions::Question;
use runs::Live;

impl ForEachGame for Box<dyn AnyGame> {
    fn of<V: View>() -> Self {
        Box::new(HostedGame::<V> {
            view: V::default(),
            host: Host::default(),
            library: Library::default(),
            packs: Vec::new(),
            pack_faults: Vec::new(),
            live: None,
            under_replay: None,
            question: None,
            offer: None,
            board: None,
            day_boards: DayBoards::new(DayBoard::of::<V>),
        })
    }
}

struct HostedGame<V: View> {
    view: V,
    host: HostOf<V>,
    library: Library<V>,
    /// Those that were in use when the runs were last sorted by them.
    packs: Vec<PackMark>,
    /// As the player has been told of them.
    pack_faults: Vec<String>,
    /// `None` shows the title screen.
    live: Option<Live<V::Game>>,
    /// The results that the replay on the screen was opened from.
    under_replay: Option<Live<V::Game>>,
    question: Option<Question<V::Game>>,
    /// A run to beat, until the player has taken it on or turned it down.
    offer: Option<Offer<V>>,
    /// Open over the title or the results.
    board: Option<BoardScreen>,
    day_boards: DayBoards,
}

impl<V: View> HostedGame<V> {
    /// Stores what the screens have chosen, and shows them what is kept.
    fn exchange_with_host(&mut self, services: &mut Services) {
        if self.host.profile != *self.library.profile() {
            self.library.keep_profile(
                &self.host.profile,
                &mut services.store,
                services.unix_seconds,
            );
            self.host.profile = self.library.profile().clone();
        }
        self.host.unix_seconds = services.unix_seconds;
        self.host();
    }
}

impl<V: View> AnyGame for HostedGame<V> {
    fn id(&self) -> &'static str {
        V::Game::ID
    }

    fn theme(&self) -> Theme {
        V::THEME
    }

    fn actions(&self) -> &'static [Action] {
        V::ACTIONS
    }

    fn settings(&self) -> &'static [Setting] {
        V::SETTINGS
    }

    fn host(&mut self) -> &mut Host {
        if let Some(records) = self.library.take_records() {
            self.host.records = records;
        }
        self.host.continues = self.what_continues();
        self.host.has_ordinary_run = !self.library.waiting().is_empty()
            || self.library.runs().iter().any(|saved| saved.run.setup().daily.is_none());
        self.host.modes_under_way = self.unfinished_runs().iter().map(|saved| saved.mode).collect();
        self.host.is_watching = self.is_watching();
        &mut self.host
    }

    fn saves(&self) -> &dyn GameSaves {
        &self.library
    }

    fn saves_mut(&mut self) -> &mut dyn GameSaves {
        &mut self.library
    }

    fn board_name(&self) -> fn(&str) -> String {
        V::board_name
    }

    fn records(&self) -> &[Record] {
        self.library.records()
    }

    fn standing_on(&self, day: Day) -> Today {
        self.today(day)
    }

    fn load(&mut self, services: &mut Services, entropy: u64) {
        self.host.seeds = Rng::stream(entropy, V::Game::ID, 0);
        self.packs = V::Game::packs();
        self.host.last_id = services.store.storage.fresh_id();
        self.sync(services);
    }

    fn sync(&mut self, services: &mut Services) {
        self.save(services);
        self.library.sync(&mut services.store, services.unix_seconds);
        self.catch_up(services);
        self.exchange_with_host(services);
    }

    fn follow_packs(&mut self, services: &mut Services) {
        self.keep_up_with_packs(services);
    }

    fn open(&mut self, opening: Opening, services: &mut Services) {
        self.offer = None;
        self.act_on(opening, services);
    }

    fn open_file(&mut self, bytes: &[u8], services: &mut Services) -> bool {
        let is_ours = self.view.open_file(bytes, &mut self.host);
        if is_ours {
            self.offer = None;
            self.board = None;
            self.put_away(services);
        }
        is_ours
    }

    fn resume(&mut self, services: &mut Services) {
        match (&self.runs_to_continue()[..], self.library.waiting()) {
            ([], []) => {}
            (&[only], []) => self.take_up(only.clone(), services),
            _ => self.question = Some(Question::Which),
        }
    }

    fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        self.view.preview(ui, rect);
    }

    fn frame(&mut self, ui: &mut Ui, services: &mut Services) -> bool {
        self.exchange_with_host(services);
        self.show_screen(ui, services);
        self.keep_up(ui, services);
        self.show_board(ui, services);
        self.ask_question(ui, services);
        self.show_offer(ui, services);
        let mut stays = true;
        for request in std::mem::take(&mut self.host.requests) {
            ui.animate();
            stays &= self.carry_out(ui, request, services);
        }
        if self.host.profile != *self.library.profile() {
            ui.animate();
            self.exchange_with_host(services);
        }
        stays
    }

    fn pause(&mut self, services: &mut Services) {
        self.save(services);
        if let Some(live) = &mut self.live {
            live.pause();
        }
    }

    fn save_now(&mut self, services: &mut Services) -> Option<u64> {
        self.save(services);
        Some(self.under_replay.as_ref().or(self.live.as_ref())?.kept.as_ref()?.lineage.latest.id)
    }

    fn offers_link(&self) -> bool {
        self.live.is_none() && self.view.offers_link()
    }

    fn open_challenge(&self) -> Option<String> {
        self.offer.as_ref().filter(|offer| offer.has_card()).map(|offer| offer.challenge.to_code())
    }

    fn is_playing(&self) -> bool {
        self.live.as_ref().is_some_and(|live| !live.shows_results && !live.session.paused)
    }

    fn is_watching(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.session.is_watching())
    }

    fn verify(&self, replay: &Replay) -> Result<Value, ReplayError> {
        kit::verified::<V::Game>(replay)
    }

    fn state(&self) -> Option<Value> {
        self.live.as_ref().map(|live| kit::state_of(live.session.game()))
    }

    #[cfg(test)]
    fn game(&self) -> Option<&dyn std::any::Any> {
        Some(self.live.as_ref()?.session.game())
    }

    #[cfg(test)]
    fn setup(&self) -> Option<&crate::engine::Setup> {
        Some(self.live.as_ref()?.session.run().setup())
    }

    #[cfg(test)]
    fn play_as(&mut self, bot: &str, steps: u64) {
        let session = &mut self.live.as_mut().expect("a run is open").session;
        let mut run = session.run().clone();
        let last_step = run.steps() + steps.min(<V::Game as kit::Bots>::STEP_LIMIT);
        kit::play_on_as(bot, &mut run, |run| run.steps() >= last_step).expect("the bot plays");
        *session = kit::Session::new(run);
        self.view.begin(session);
    }

    #[cfg(test)]
    fn follow(&mut self, script: &[&str]) {
        let session = &mut self.live.as_mut().expect("a run is open").session;
        let mut run = session.run().clone();
        script.iter().for_each(|line| drop(crate::harness::script::obey(&mut run, line)));
        *session = kit::Session::new(run);
        self.view.begin(session);
    }

    fn play_par(&mut self, par: usize, steps: u64) -> Option<Replay> {
        let session = &mut self.live.as_mut()?.session;
        let start = Run::<V::Game>::start(session.run().setup().clone()).ok()?;
        let mut par = kit::par_runs(&start).into_iter().nth(par)?;
        while !par.is_done() {
            par.play_a_piece();
        }
        let mut played = par.replay().verification().ok()?;
        played.advance(steps).ok()?;
        *session = kit::Session::new(played.run);
        self.view.begin(session);
        Some(session.run().replay())
    }

    #[cfg(test)]
    fn play_at_random(&mut self, seed: u64, steps: u64) {
        let session = &mut self.live.as_mut().expect("a run is open").session;
        let mut bot = kit::random_bot::<V::Game>(&crate::engine::Setup::seeded(seed));
        let mut run = session.run().clone();
        for _ in 0..steps.min(<V::Game as kit::Bots>::STEP_LIMIT) {
            if run.game().outcome().is_some() {
                break;
            }
            run.step(&bot.choose(run.game()), &mut Vec::new()).expect("it is an option");
        }
        *session = kit::Session::new(run);
        self.view.begin(session);
    }

    fn settle_par(&mut self, day: Day) -> &DayBoard {
        let board = self.day_boards.get(day);
        while !board.advance() {}
        board
    }

    fn scene_names(&self) -> Vec<&'static str> {
        V::SCENES.iter().map(|scene| scene.name).collect()
    }

    fn stage_scene(
        &mut self,
        name: &str,
        services: &mut Services,
    ) -> Option<(&'static [&'static str], f32)> {
        let scene = V::SCENES.iter().find(|scene| scene.name == name)?;
        if let Some(run) = (scene.run)() {
            if let Some(day) = run.setup().daily.filter(|_| run.game().outcome().is_some()) {
                self.settle_par(day);
            }
            self.begin(run, None, services);
        }
        self.exchange_with_host(services);
        (scene.adjust)(&mut self.view, &mut self.host);
        for record in std::mem::take(&mut self.host.records) {
            self.library.keep_record(record, &mut services.store, services.unix_seconds);
        }
        Some((scene.taps, scene.seconds))
    }
}
