//! The stock title screen: a game's picture and name, over Play, the daily run and the arcade's own buttons.

use super::host::{Host, Request};
use crate::engine::Setup;
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

const MAIN_ROW: f32 = 60.0;
const ROW: f32 = 52.0;
const GAP: f32 = 8.0;
const HEADING: f32 = 72.0;
const PANEL_HEIGHT: f32 = HEADING + MAIN_ROW + 2.0 * (ROW + GAP) + 24.0;
const PANEL_WIDTH: f32 = 340.0;

pub fn stock_title(
    ui: &mut Ui,
    host: &mut Host,
    game: &str,
    draw_picture: impl FnOnce(&mut Ui, Rect),
) {
    ui.ambient();
    let mut picture = ui.safe.inset(12.0).at_most(1_000.0, 800.0);
    let panel = match ui.is_portrait() {
        true => picture.cut_bottom(PANEL_HEIGHT + 12.0).cut_bottom(PANEL_HEIGHT),
        false => picture.cut_right(PANEL_WIDTH + 12.0).cut_right(PANEL_WIDTH),
    };
    ui.clipped(picture, |ui| ui.as_scenery(|ui| draw_picture(ui, picture)));

    let panel = panel.at_most(460.0, PANEL_HEIGHT);
    ui.panel(panel);
    let mut inside = panel.inset(12.0);
    heading(ui, inside.cut_top(HEADING), game);
    arcade_row(ui, inside.cut_top(ROW), host);
    inside.cut_top(GAP);
    starts(ui, inside, host, game);
}

fn heading(ui: &mut Ui, mut rect: Rect, game: &str) {
    let name = Text::new(30.0, ui.theme.ink).bold().centre();
    ui.text(&tr!(&format!("{game}.name")), rect.cut_top(40.0), name);
    let tagline = Text::new(15.0, ui.theme.muted).centre();
    ui.text(&tr!(&format!("{game}.tagline")), rect.cut_top(22.0), tagline);
}

fn arcade_row(ui: &mut Ui, row: Rect, host: &mut Host) {
    let mut buttons = vec![
        ("title.leave", "back", Icon::Back, Request::Leave),
        ("title.board", "board.short", Icon::Flag, Request::OpenBoard(host.today())),
        ("title.scores", "scores.title", Icon::Trophy, Request::OpenBestScores),
        ("title.settings", "settings.title", Icon::Gear, Request::OpenSettings),
    ];
    buttons.retain(|(.., request)| !(host.stands_alone && matches!(request, Request::Leave)));
    let count = buttons.len();
    for (index, (id, label, icon, request)) in buttons.into_iter().enumerate() {
        let button = Button::new(tr!(label)).icon(icon).stacked();
        if ui.button(id, row.column(index, count, GAP), button) {
            host.ask(request);
        }
    }
}

/// The main button is lowest, nearest to the thumb.
fn starts(ui: &mut Ui, mut rect: Rect, host: &mut Host, game: &str) {
    let main = rect.cut_bottom(MAIN_ROW);
    let mut daily = rect.cut_top(ROW);
    let mut is_new_wanted = false;
    match host.continue_button() {
        Some(button) => {
            let new = daily.column(1, 2, GAP);
            daily = daily.column(0, 2, GAP);
            is_new_wanted |= ui.button("title.new", new, Button::new(tr!("new_run")));
            if ui.button("title.continue", main, button) {
                host.ask(Request::Continue);
            }
        }
        None => {
            let play = Button::new(tr!("play")).icon(Icon::Play).primary();
            is_new_wanted |= ui.button("title.play", main, play);
        }
    }
    if is_new_wanted {
        let seed = host.fresh_seed();
        host.ask(Request::Start(Setup::seeded(seed)));
    }
    let today = host.today();
    let label = tr!("scores.daily", day = today.month_and_day());
    if ui.button("title.daily", daily, Button::new(label).icon(Icon::Calendar)) {
        host.ask(Request::Start(Setup::daily(game, today)));
    }
}
