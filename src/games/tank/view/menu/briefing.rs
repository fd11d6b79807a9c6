//! Pages that show one map before it is played: an endless run, an expedition, the daily run and a friend's stage.

use super::{Menu, Page, difficulty, editor};
use crate::engine::{Game, Setup};
use crate::games::tank::sim::{Battle, Biome, Campaign, Level, Mode, Stage};
use crate::games::tank::view::Host;
use crate::games::tank::view::style::{THEME, choose, header, name_text};
use crate::games::tank::view::widgets::choices::{BIOME, MODELS, TEAM};
use crate::games::tank::view::widgets::icons::wave_summary;
use crate::games::tank::view::widgets::trail;
use crate::kit::{Next, Request, career};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

const SEED: &str = "tank.seed";
const ROW: f32 = 48.0;
const PLAY: f32 = 54.0;

/// What a page's frame leaves to the page.
struct Briefing {
    room: Rect,
    plays: bool,
    leaves: bool,
}

impl Menu {
    pub(super) fn endless(&mut self, ui: &mut Ui, host: &mut Host, seed: u64) -> Next<Page> {
        let setup =
            Setup::seeded(seed).with("campaign", "endless").with("biome", BIOME.get(host).name());
        let setup = difficulty::as_chosen(host, self.roster.fill(setup));
        let Stage { level, biome, .. } =
            Mode::Endless(BIOME.get(host)).stage(seed, 1, &self.roster);
        let Briefing { mut room, plays, leaves } =
            self.briefing(ui, host, ("tank.endless", "endless"), (&level, biome), 208.0);
        note(ui, room.cut_top(40.0).offset(0.0, -3.0), &tr!("tank.endless.about"));
        self.difficulty_row(ui, room.cut_top(ROW), host, &setup);
        room.cut_top(8.0);
        choose(ui, room.cut_top(ROW), &BIOME, host);
        room.cut_top(8.0);
        let chosen = seed_row(ui, room.cut_top(ROW), host, seed);
        if plays {
            host.ask(Request::Start(setup));
        }
        match leaves || chosen == seed {
            true => Next::close_if(leaves),
            false => Next::Replace(Page::Endless(chosen)),
        }
    }

    pub(super) fn expedition(&mut self, ui: &mut Ui, host: &mut Host, seed: u64) -> Next<Page> {
        let setup = self.roster.fill(Setup::seeded(seed).with("campaign", Mode::Expedition.name()));
        let setup = difficulty::as_chosen(host, setup);
        let Stage { level, biome, objective } = Mode::Expedition.stage(seed, 1, &self.roster);
        let Briefing { mut room, plays, leaves } =
            self.briefing(ui, host, ("tank.expedition", "expedition"), (&level, biome), 268.0);
        note(ui, room.cut_top(40.0).offset(0.0, -3.0), &tr!("tank.expedition.about"));
        trail::draw(ui, room.cut_top(trail::HEIGHT), &[objective], 0);
        room.cut_top(8.0);
        self.difficulty_row(ui, room.cut_top(ROW), host, &setup);
        room.cut_top(8.0);
        choose(ui, room.cut_top(ROW), &TEAM, host);
        room.cut_top(8.0);
        let chosen = seed_row(ui, room.cut_top(ROW), host, seed);
        if plays {
            host.ask(Request::Start(setup));
        }
        match leaves || chosen == seed {
            true => Next::close_if(leaves),
            false => Next::Replace(Page::Expedition(chosen)),
        }
    }

    pub(super) fn daily(&mut self, ui: &mut Ui, host: &mut Host) -> Next<Page> {
        let today = host.today();
        let setup = Setup::daily(Battle::ID, host.today());
        let Ok(campaign) = Campaign::from_setup(&setup) else { return Next::Close };
        let Stage { level, biome, .. } = campaign.stage(1);
        let Briefing { mut room, plays, leaves } =
            self.briefing(ui, host, ("tank.daily", career::DAILY), (&level, biome), 128.0);
        ui.text(&today.to_string(), room.cut_top(30.0), Text::new(22.0, THEME.ink).bold().centre());
        note(ui, room.cut_top(40.0), &tr!("tank.daily.about"));
        let setup = TEAM.get(host).seat(setup);
        let board = Battle::start(&setup).ok().and_then(|battle| battle.board());
        let best = board.and_then(|board| host.best(&career::daily_board(today, &board)));
        let row = room.cut_top(ROW);
        ui.round_rect(row.column(0, 2, 8.0), THEME.radius, THEME.backdrop.alpha(0.6));
        best_line(ui, row.column(0, 2, 8.0), best);
        let board = Button::new(tr!("board.short")).icon(Icon::Trophy);
        if ui.button("tank.board", row.column(1, 2, 8.0), board) {
            host.ask(Request::OpenBoard(today));
        }
        if plays {
            host.ask(Request::Start(setup));
        }
        Next::close_if(leaves)
    }

    pub(super) fn shared(&mut self, ui: &mut Ui, host: &mut Host, level: &Level) -> Next<Page> {
        let stage = (level, Biome::of(&level.terrain));
        let flaw = level.flaw();
        let height = if flaw.is_some() { 158.0 } else { 118.0 } + self.authors_run.height();
        let Briefing { mut room, plays, leaves } =
            self.briefing(ui, host, ("tank.shared", "custom"), stage, height);
        name_text(ui, &level.name, room.cut_top(30.0), Text::new(22.0, THEME.ink).bold().centre());
        wave_summary(ui, room.cut_top(30.0), &level.wave, &self.roster);
        if flaw.is_some() {
            editor::verdict(ui, room.cut_top(40.0), flaw);
        }
        self.authors_run.show(ui, room.cut_top(self.authors_run.height()), host);
        if plays {
            let setup = editor::setup_of(host, level, &self.roster);
            let setup = self.authors_run.take_on(setup, host);
            host.ask(Request::Start(setup));
        }
        let edit = Button::new(tr!("tank.edit")).icon(Icon::Pencil);
        if ui.button("tank.edit", room.cut_bottom(ROW + 8.0).cut_top(ROW), edit) {
            self.editor.open(host, level.clone());
            return Next::Replace(Page::Editor);
        }
        Next::close_if(leaves)
    }

    /// The difficulty, beside the best score of such runs.
    fn difficulty_row(&mut self, ui: &mut Ui, mut row: Rect, host: &Host, setup: &Setup) {
        self.difficulty_button(ui, &mut row, host);
        ui.round_rect(row, THEME.radius, THEME.backdrop.alpha(0.6));
        let board = Battle::start(setup).ok().and_then(|battle| battle.board());
        best_line(ui, row, board.and_then(|board| host.best(&board)));
    }

    /// The map, a header, and a panel with `height` of room over its Play button.
    /// Continue stands beside that while the mode has a run.
    fn briefing(
        &mut self,
        ui: &mut Ui,
        host: &mut Host,
        (title, mode): (&str, &str),
        stage: (&Level, Biome),
        height: f32,
    ) -> Briefing {
        let mut clear = ui.safe.inset(8.0);
        let height = height + PLAY + 20.0;
        let mut top = clear;
        let panel = match ui.is_portrait() {
            true => clear.cut_bottom(height).at_most(440.0, height),
            false => clear.cut_right((clear.w * 0.46).min(400.0)).at_most(360.0, height),
        };
        clear.cut_top(48.0);
        self.stage_still.draw(ui, ui.screen, clear, stage, MODELS.get(host));
        let shade = Rect { h: clear.y + 48.0, ..ui.screen };
        ui.gradient(shade, THEME.backdrop.alpha(0.9), THEME.backdrop.alpha(0.0));
        let leaves = header(ui, &mut top, &tr!(title));
        ui.panel(panel);
        let mut room = panel.inset(10.0);
        let label = match TEAM.index(host) {
            0 => tr!("play"),
            _ => format!("{} · {}", tr!("play"), tr!(&TEAM.label_key(host))),
        };
        let mut play = Button::new(&label).icon(Icon::Play).primary();
        let mut place = room.cut_bottom(PLAY);
        if host.modes_under_way.contains(&mode) {
            let near = usize::from(!ui.prefs.left_handed);
            let go_on = Button::new(tr!("continue")).icon(Icon::Play).primary();
            if ui.button("tank.continue", place.column(near, 2, 8.0), go_on) {
                host.ask(Request::Continue);
            }
            place = place.column(1 - near, 2, 8.0);
            play = Button::new(label);
        }
        let plays = ui.button("tank.play", place, play);
        Briefing { room, plays, leaves }
    }
}

/// Gives the seed to show from now on.
fn seed_row(ui: &mut Ui, row: Rect, host: &mut Host, mut seed: u64) -> u64 {
    if ui.button(SEED, row.column(0, 2, 8.0), Button::new(tr!("seed", seed = seed))) {
        host.ask(Request::AskNumber { id: SEED, prompt: tr!("tank.seed.ask") });
    }
    let reroll = Button::new(tr!("tank.new_map")).icon(Icon::Dice);
    if ui.button("tank.reroll", row.column(1, 2, 8.0), reroll) {
        seed = short_seed(host);
    }
    match host.take_answer(SEED).map(|text| text.parse::<u32>()) {
        Some(Ok(typed)) => seed = typed.into(),
        Some(Err(_)) => host.ask(Request::Toast(tr!("tank.seed.wrong", most = u32::MAX))),
        None => {}
    }
    seed
}

fn best_line(ui: &mut Ui, rect: Rect, best: Option<u64>) {
    let best =
        best.map_or_else(|| tr!("tank.daily.unplayed"), |score| tr!("results.best", score = score));
    ui.text(&best, rect, Text::new(16.0, THEME.accent).bold().centre());
}

/// Few enough digits to read out to a friend.
pub fn short_seed(host: &mut Host) -> u64 {
    host.fresh_seed() % 1_000_000
}

fn note(ui: &mut Ui, rect: Rect, text: &str) {
    ui.text(text, rect.inset_xy(4.0, 2.0), Text::new(14.0, THEME.muted).centre().wrap());
}
