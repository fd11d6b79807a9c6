//! Small dialogs: a message, a request for a code, and the ways to share one.

use crate::app::effect::Effect;
use crate::app::launch::LinkProblem;
use crate::app::saves::Problem;
use crate::engine::envelope::SaveError;
use crate::kit::Export;
use crate::platform::system;
use crate::ui::{Button, Color, Icon, Text, Ui, tr, vec2};

/// A text over a row of buttons. Gives `Some(None)` when dismissed, or the index of the button chosen.
pub fn ask(
    ui: &mut Ui,
    id: &str,
    title: &str,
    text: &str,
    buttons: Vec<Button>,
) -> Option<Option<usize>> {
    ask_in_colours(ui, id, title, &[(text.to_owned(), ui.theme.ink)], buttons)
}

pub fn ask_in_colours(
    ui: &mut Ui,
    id: &str,
    title: &str,
    pieces: &[(String, Color)],
    buttons: Vec<Button>,
) -> Option<Option<usize>> {
    let text: String = pieces.iter().map(|(piece, _)| piece.as_str()).collect();
    let style = Text::new(16.0, ui.theme.ink).wrap().top();
    let width = ui.sheet_room(vec2(400.0, 0.0)).x;
    let height = ui.measure(&text, width, style).y;
    let mut chosen = None;
    let dismissed = ui.sheet(id, title, vec2(width, height + 68.0), |ui, mut body| {
        let row = body.cut_bottom(52.0);
        let count = buttons.len();
        body.cut_bottom(15.0);
        ui.scroll(&format!("{id}.text"), body, height, |ui, content| {
            ui.rich_text(pieces, content, style)
        });
        for (index, button) in buttons.into_iter().enumerate() {
            if ui.button(
                &format!("{id}.{index}"),
                row.column(count - 1 - index, count, 8.0),
                button,
            ) {
                chosen = Some(index);
            }
        }
    });
    let is_answered = dismissed || chosen.is_some();
    if is_answered {
        // The next message may have the same buttons.
        ui.renew_controls();
    }
    is_answered.then_some(chosen)
}

/// Whether it has been dismissed.
pub fn alert(ui: &mut Ui, text: &str) -> bool {
    let shown: String = text.chars().take(600).collect();
    ask(ui, "alert", &tr!("alert.title"), &shown, vec![Button::new(tr!("ok")).primary()]).is_some()
}

pub fn ask_code(ui: &mut Ui, prompt: &str) -> Option<Option<Effect>> {
    let mut buttons = vec![Button::new(tr!("code.paste")).primary()];
    buttons.extend(system::CAN_PICK_FILE.then(|| Button::new(tr!("code.file"))));
    let choice = ask(ui, "code", prompt, &tr!(system::PASTE_HINT), buttons);
    if ui.asks_to_paste() {
        return Some(Some(Effect::Paste));
    }
    Some(choice?.map(|index| if index == 0 { Effect::Paste } else { Effect::PickFile }))
}

pub fn share(
    ui: &mut Ui,
    game: &'static str,
    kind: &'static str,
    code: &str,
) -> Option<Option<Effect>> {
    let buttons = vec![
        Button::new(tr!(system::SHARE_LABEL)).icon(Icon::Share).primary(),
        Button::new(tr!("share.file")).icon(Icon::Download),
    ];
    let choice = ask(ui, "share", &tr!("share.title"), &tr!("share.how"), buttons)?;
    Some(choice.map(|index| match index {
        0 => Effect::Share { game, kind, code: code.to_owned(), words: String::new() },
        _ => Effect::Export(Export::File {
            name: format!("{game}-{kind}.txt"),
            bytes: format!("{code}\n").into(),
        }),
    }))
}

pub fn save_fault(error: &SaveError) -> String {
    match error {
        SaveError::NotASave => tr!("save.not_a_save"),
        SaveError::TooLarge(limit) => tr!("save.too_large", limit = limit >> 20),
        SaveError::NeedsPack(lack) => tr!("mods.run.missing", name = lack.name),
        SaveError::Newer(_) | SaveError::NewerRules => tr!("save.newer"),
        SaveError::WrongLength => tr!("save.wrong_length"),
        SaveError::WrongChecksum => tr!("save.wrong_checksum"),
        SaveError::Content(_) => tr!("save.unusable"),
    }
}

pub fn unreadable(problem: &Problem) -> String {
    let cause = save_fault(&problem.cause);
    let mut lines = vec![tr!("save.unreadable", file = problem.file, cause = cause)];
    lines.push(match &problem.set_aside_as {
        Some(name) => tr!("save.set_aside", file = name),
        None => tr!("save.left_alone"),
    });
    lines.extend(problem.recovered.then(|| tr!("save.recovered")));
    lines.join("\n\n")
}

pub fn bad_link(problem: &LinkProblem) -> String {
    match problem {
        LinkProblem::Replay(error) => crate::kit::replay_problem(error),
        LinkProblem::Parameter(name, value) => {
            tr!("link.bad_parameter", name = name, value = value)
        }
    }
}
