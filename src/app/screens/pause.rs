//! The pause menu, and its question before a run is given up.

use super::messages;
use super::run_card::RunCard;
use crate::ui::{Action, Button, Icon, Rect, Text, Ui, tr, vec2};

const ROW: f32 = 48.0;
const ROW_PITCH: f32 = 54.0;
const RESUME: f32 = 56.0;
const GAP: f32 = 8.0;

#[derive(Clone, Copy)]
pub enum PauseChoice {
    Resume,
    Keys,
    Settings,
    Leave,
    /// Confirmed, in the way that has this index.
    Restart(usize),
}

#[derive(Default)]
pub struct PauseMenu {
    asks_to_restart: bool,
    /// Once true it stays, so that a touch cannot move the buttons under the finger.
    offers_keys: bool,
}

impl PauseMenu {
    /// `restarts` names the ways to start again, the main one first.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        resume_key: Action,
        run: &RunCard,
        restarts: &[String],
        game_rows: usize,
        draw_game_rows: &mut dyn FnMut(&mut Ui, &[Rect]),
    ) -> Option<PauseChoice> {
        self.offers_keys |= !ui.uses_touch() || ui.uses_keys();
        let offers_keys = self.offers_keys;
        let rows_height = (game_rows + 1) as f32 * ROW_PITCH;
        // A phone on its side has width to spare and no height.
        let is_flat = ui.safe.h < 420.0;
        let foot = if is_flat { vec2(520.0, 52.0) } else { vec2(340.0, ROW_PITCH + GAP + RESUME) };
        let wanted = foot + vec2(0.0, rows_height);
        let mut choice = None;
        let dismissed = ui.sheet("pause", &tr!("pause.title"), wanted, |ui, mut body| {
            choice = ways_out(ui, body.cut_bottom(foot.y), is_flat, offers_keys);
            ui.scroll("pause.rows", body, rows_height, |ui, mut list| {
                let mut next_row = || list.cut_top(ROW_PITCH).cut_top(ROW);
                self.asks_to_restart |= run_row(ui, next_row(), run.seed);
                draw_game_rows(ui, &(0..game_rows).map(|_| next_row()).collect::<Vec<_>>());
            });
        });
        let resumes = dismissed || ui.pressed(resume_key);
        if self.asks_to_restart {
            let answer = ask_to_restart(ui, run, restarts)?;
            self.asks_to_restart = false;
            ui.animate();
            return answer.map(PauseChoice::Restart);
        }
        choice.or(resumes.then_some(PauseChoice::Resume))
    }
}

/// The seed, and Restart in the corner farthest from Resume. Gives whether that was chosen.
fn run_row(ui: &mut Ui, row: Rect, seed: u64) -> bool {
    let style = Text::new(15.0, ui.theme.muted).centre().wrap();
    ui.text(&tr!("seed", seed = seed), row.column(1, 2, GAP), style);
    let restart = Button::new(tr!("pause.restart")).icon(Icon::Retry);
    ui.button("pause.restart", row.column(0, 2, GAP), restart)
}

fn ways_out(ui: &mut Ui, mut rect: Rect, is_flat: bool, offers_keys: bool) -> Option<PauseChoice> {
    let (resume, row) = match is_flat {
        true => (rect.cut_right(rect.w * 0.3), Rect { w: rect.w - GAP, ..rect }),
        false => (rect.cut_bottom(RESUME), rect.cut_top(ROW_PITCH)),
    };
    let others = [
        ("pause.leave", "menu", Icon::Home, PauseChoice::Leave),
        ("pause.settings", "settings.title", Icon::Gear, PauseChoice::Settings),
        ("pause.keys", "settings.keys", Icon::Grid, PauseChoice::Keys),
    ];
    let count = others.len() - usize::from(!offers_keys);
    let mut choice = None;
    for (index, (id, label, icon, meaning)) in others.into_iter().take(count).enumerate() {
        let button = Button::new(tr!(label)).icon(icon).stacked();
        if ui.button(id, row.column(index, count, GAP), button) {
            choice = Some(meaning);
        }
    }
    let button = Button::new(tr!("pause.resume")).icon(Icon::Play).primary();
    ui.button("pause.resume", resume, button).then_some(PauseChoice::Resume).or(choice)
}

/// Once it is answered, gives the way chosen, if any. Cancel has the focus, so a doubled Enter loses nothing.
fn ask_to_restart(ui: &mut Ui, run: &RunCard, restarts: &[String]) -> Option<Option<usize>> {
    let mut buttons: Vec<_> = restarts.iter().map(Button::new).collect();
    buttons.push(Button::new(tr!("cancel")).primary());
    let question = format!("{}\n{}", run.line(), run.fate());
    let answer = messages::ask(ui, "restart", &tr!("runs.give_up.title"), &question, buttons)?;
    Some(answer.filter(|&index| index < restarts.len()))
}
