//! Carrying progress elsewhere: the settings' tab for it, what an import would do, and a browser that forgets.

use super::dialog::{DialogContext, DialogEnd};
use super::messages;
use super::notices::Keeping;
use crate::app::effect::Effect;
use crate::app::saves::{Archive, Gains};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

const ROW: f32 = 52.0;
const GAP: f32 = 8.0;

pub fn tab(ui: &mut Ui, mut body: Rect, context: &DialogContext) -> Option<DialogEnd> {
    let mut end = None;
    let row = body.cut_bottom(ROW + GAP).cut_bottom(ROW);
    let export = Button::new(tr!("saves.export")).icon(Icon::Share);
    if ui.button("saves.export", row.column(0, 2, GAP), export) {
        end = Some(DialogEnd::Exports);
    }
    let import = Button::new(tr!("saves.import")).icon(Icon::Download);
    if ui.button("saves.import", row.column(1, 2, GAP), import) {
        end = Some(DialogEnd::Wants(Effect::PickFile));
    }
    let own_tab = Button::new(tr!("saves.own_tab")).primary();
    if context.can_move_out
        && ui.button("saves.own_tab", body.cut_bottom(ROW + GAP).cut_bottom(ROW), own_tab)
    {
        end = Some(DialogEnd::MovesOut);
    }
    account(ui, body, context.keeping);
    end
}

fn account(ui: &mut Ui, body: Rect, keeping: Keeping) {
    let (icon, key) = match keeping {
        Keeping::Stored => (Icon::Check, "saves.stored"),
        Keeping::Fleeting => (Icon::Warning, "saves.fleeting"),
        Keeping::Unsaved => (Icon::Warning, "saves.unsaved"),
    };
    let state = tr!(key);
    let how = tr!("saves.how");
    let strong = Text::new(16.0, ui.theme.ink).bold().wrap();
    let plain = Text::new(15.0, ui.theme.muted).wrap().top();
    let state_height = ui.measure(&state, body.w - 68.0, strong).y + 28.0;
    let height = state_height + 2.0 * GAP + ui.measure(&how, body.w, plain).y + 1.0;
    ui.scroll("saves.text", body, height, |ui, mut list| {
        let mut banner = list.cut_top(state_height);
        ui.round_rect(banner, 10.0, ui.theme.raised.alpha(0.55));
        ui.icon(icon, banner.cut_left(52.0).centre(), 22.0, ui.theme.accent);
        banner.cut_right(12.0);
        ui.text(&state, banner, strong);
        list.cut_top(2.0 * GAP);
        ui.text(&how, list, plain);
    });
}

pub fn fleeting(ui: &mut Ui) -> Option<DialogEnd> {
    let buttons = vec![Button::new(tr!("saves.own_tab")).primary(), Button::new(tr!("saves.stay"))];
    let choice = messages::ask(ui, "fleeting", &tr!("not_kept"), &tr!("saves.fleeting"), buttons)?;
    Some(if choice == Some(0) { DialogEnd::MovesOut } else { DialogEnd::Closed })
}

/// A file that waits for the player's leave to be merged.
pub struct Import {
    pub archive: Archive,
    /// Only of the games that gain something.
    pub gains: Vec<Gains>,
    pub changed_settings: usize,
}

impl Import {
    pub fn show(&self, ui: &mut Ui) -> Option<DialogEnd> {
        let theme = ui.theme;
        let mut pieces = Vec::new();
        for gains in &self.gains {
            pieces.push((tr!(&format!("{}.name", gains.game)), theme.accent));
            pieces.push((gains_text(gains) + "\n\n", theme.ink));
        }
        if self.changed_settings > 0 {
            pieces
                .push((tr!("import.settings", count = self.changed_settings) + "\n\n", theme.ink));
        }
        pieces.push((tr!("import.merges"), theme.muted));
        let buttons = vec![Button::new(tr!("saves.import")).primary(), Button::new(tr!("cancel"))];
        let choice =
            messages::ask_in_colours(ui, "import", &tr!("import.title"), &pieces, buttons)?;
        Some(if choice == Some(0) { DialogEnd::Imports } else { DialogEnd::Closed })
    }
}

fn gains_text(gains: &Gains) -> String {
    let counts = [
        ("import.runs", gains.runs),
        ("import.ended_runs", gains.ended_runs),
        ("import.records", gains.records),
        ("import.stages", gains.stages),
        ("import.progress", gains.has_progress.into()),
    ];
    let lines = counts.into_iter().filter(|&(_, count)| count > 0);
    lines.map(|(key, count)| format!("\n• {}", tr!(key, count = count))).collect()
}
