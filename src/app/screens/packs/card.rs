//! One pack in the list: its name, where it is from, and what it holds for each game.

use crate::app::packs::{Holding, holdings};
use crate::platform::pack::{
    Entry, MAX_ENTRIES, MAX_UNPACKED_BYTES, MAX_ZIP_BYTES, Origin, PackError,
};
use crate::ui::{Button, Icon, Rect, Text, Ui, excerpt, tr, vec2};

const PADDING: f32 = 14.0;
/// Down to the first line. The name's row, with its button, reaches a little further.
const HEADER: f32 = 43.0;
const LINE_GAP: f32 = 3.0;
const WARNING_ROOM: f32 = 24.0;
/// `check` gives the rest.
const MOST_LETTERS: usize = 400;

pub struct PackCard {
    pub name: String,
    is_removable: bool,
    lines: Vec<(Kind, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Game,
    Content,
    Fault,
    Note,
}

impl PackCard {
    pub fn of(entry: &Entry) -> Self {
        let held = entry.pack.as_deref().map(holdings).map_err(pack_fault);
        Self::new(entry.name(), entry.origin(), held)
    }

    pub fn new(name: &str, origin: Origin, held: Result<Vec<Holding>, String>) -> Self {
        let mut lines = Vec::new();
        let mut add = |kind, text: &str| lines.push((kind, plain(text)));
        match held {
            Ok(held) if held.is_empty() => add(Kind::Fault, &tr!("packs.holds_nothing")),
            Ok(held) => {
                for holding in held {
                    add(Kind::Game, &tr!(&format!("{}.name", holding.game)));
                    let (content, faults) = holding.content_and_faults();
                    add(Kind::Content, content);
                    add(Kind::Fault, faults);
                }
            }
            Err(fault) => add(Kind::Fault, &fault),
        }
        match origin {
            Origin::Copied => {}
            Origin::Baked => add(Kind::Note, &tr!("packs.baked")),
            Origin::Linked => add(Kind::Note, &tr!("packs.linked")),
            Origin::Named => add(Kind::Note, &tr!("packs.named")),
        }
        lines.retain(|(_, text)| !text.is_empty());
        Self { name: name.to_owned(), is_removable: origin.is_players(), lines }
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        let inner = width - 2.0 * PADDING;
        let lines = self.lines.iter().map(|(kind, text)| kind.height(ui, text, inner));
        HEADER + lines.sum::<f32>() + PADDING - LINE_GAP
    }

    /// Whether the player asked to remove it.
    pub fn draw(&self, ui: &mut Ui, id: &str, rect: Rect, is_fresh: bool) -> bool {
        let theme = ui.theme;
        ui.round_rect(rect, theme.radius, theme.raised.alpha(0.55));
        if is_fresh {
            ui.round_outline(rect.inset(1.0), theme.radius, 2.0, theme.accent);
        }
        let mut body = rect.inset_xy(PADDING, 0.0);
        let mut header = Rect { h: 52.0, ..body.cut_top(HEADER) };
        let bin = Button::icon_only(Icon::Trash, tr!("packs.remove")).quiet();
        let is_asked = self.is_removable
            && ui.button(id, Rect::around(header.cut_right(36.0).at(0.7, 0.5), 48.0, 48.0), bin);
        ui.icon(Icon::Box, header.cut_left(30.0).at(0.33, 0.5), 20.0, theme.muted);
        let style = Text::new(18.0, theme.ink).bold();
        ui.text(&ui.elide(&self.name, header.w, style), header, style);
        for (kind, text) in &self.lines {
            let mut row = body.cut_top(kind.height(ui, text, body.w));
            row.cut_top(kind.gap_above());
            if *kind == Kind::Fault {
                let mark = row.cut_left(WARNING_ROOM).at(0.0, 0.0) + vec2(8.0, 10.0);
                ui.icon(Icon::Warning, mark, 15.0, theme.danger);
            }
            ui.text(text, row, kind.style(ui));
        }
        is_asked
    }
}

impl Kind {
    fn style(self, ui: &Ui) -> Text {
        let style = match self {
            Self::Game => Text::new(14.0, ui.theme.accent).bold(),
            Self::Content => Text::new(15.0, ui.theme.ink),
            Self::Fault => Text::new(14.0, ui.theme.ink),
            Self::Note => Text::new(13.0, ui.theme.muted),
        };
        style.wrap().top()
    }

    fn gap_above(self) -> f32 {
        if self == Self::Content { 0.0 } else { LINE_GAP }
    }

    fn height(self, ui: &Ui, text: &str, width: f32) -> f32 {
        let indent = if self == Self::Fault { WARNING_ROOM } else { 0.0 };
        self.gap_above() + ui.measure(text, width - indent, self.style(ui)).y + LINE_GAP
    }
}

/// A fault may quote its pack, which may hold anything.
fn plain(text: &str) -> String {
    let mut letters = text.chars().filter(|&letter| letter == '\n' || !letter.is_control());
    let mut start: String = letters.by_ref().take(MOST_LETTERS).collect();
    start.extend(letters.next().map(|_| '…'));
    start
}

pub fn pack_fault(error: &PackError) -> String {
    match error {
        PackError::Unreadable(_) => tr!("packs.fault.unreadable"),
        PackError::NotAZip => tr!("packs.fault.not_a_zip"),
        PackError::Damaged => tr!("packs.fault.damaged"),
        PackError::TooLarge => tr!("file.too_large", limit = format!("{} MB", MAX_ZIP_BYTES >> 20)),
        PackError::UnpacksTooLarge => tr!("packs.fault.unpacked", limit = MAX_UNPACKED_BYTES >> 20),
        PackError::TooManyEntries => tr!("packs.fault.entries", limit = MAX_ENTRIES),
        PackError::Encrypted => tr!("packs.fault.encrypted"),
        PackError::Compression(method) => tr!("packs.fault.compression", method = method),
        PackError::Outside(path) => tr!("packs.fault.outside", path = excerpt(path)),
    }
}
