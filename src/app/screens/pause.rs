//! The pause menu.

use crate::ui::{Action, Button, Icon, Rect, Ui, tr, vec2};

const ROW_PITCH: f32 = 56.0;

pub enum PauseChoice {
    Resume,
    Settings,
    Leave,
}

pub fn pause_menu(
    ui: &mut Ui,
    game_rows: usize,
    resume_key: Action,
    draw_game_rows: impl FnOnce(&mut Ui, &[Rect]),
) -> Option<PauseChoice> {
    let rows_height = game_rows as f32 * ROW_PITCH;
    // A phone on its side has width to spare and no height.
    let flat = ui.safe.h < 420.0;
    let wanted =
        if flat { vec2(480.0, rows_height + 52.0) } else { vec2(340.0, rows_height + 114.0) };
    let mut choice = None;
    let dismissed = ui.sheet("pause", &tr!("pause.title"), wanted, |ui, mut body| {
        let mut bottom = body.cut_bottom(if flat { 52.0 } else { 114.0 });
        let resume = if flat { bottom.cut_right(bottom.w / 3.0) } else { bottom.cut_bottom(56.0) };
        let pair = if flat { Rect { w: bottom.w - 8.0, ..bottom } } else { bottom.cut_top(50.0) };
        let buttons = [
            (
                "pause.leave",
                pair.column(0, 2, 8.0),
                Button::new(tr!("menu")).icon(Icon::Home),
                PauseChoice::Leave,
            ),
            (
                "pause.settings",
                pair.column(1, 2, 8.0),
                Button::new(tr!("settings.title")).icon(Icon::Gear),
                PauseChoice::Settings,
            ),
            (
                "pause.resume",
                resume,
                Button::new(tr!("pause.resume")).icon(Icon::Play).primary(),
                PauseChoice::Resume,
            ),
        ];
        for (id, rect, button, meaning) in buttons {
            if ui.button(id, rect, button) {
                choice = Some(meaning);
            }
        }
        ui.scroll("pause.rows", body, rows_height, |ui, mut list| {
            let rows: Vec<_> =
                (0..game_rows).map(|_| list.cut_top(ROW_PITCH).cut_top(48.0)).collect();
            draw_game_rows(ui, &rows);
        });
    });
    choice.or((dismissed || ui.pressed(resume_key)).then_some(PauseChoice::Resume))
}
