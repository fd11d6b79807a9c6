//! Who and what the arcade is made of, with the credits of the packs in use.

use std::cell::RefCell;

use crate::platform::pack::credits::{self, CreditsError};
use crate::platform::pack::{self, ByRevision, FileError, Pack};
use crate::ui::{Rect, Text, Ui, excerpt, tr};

const HEADING_HEIGHT: f32 = 28.0;
const SECTION_GAP: f32 = 10.0;

struct PackCredits {
    name: String,
    path: String,
    lines: Result<Vec<String>, CreditsError>,
}

thread_local! {
    static OF_PACKS: RefCell<ByRevision<Option<Vec<PackCredits>>>> = RefCell::default();
}

impl PackCredits {
    fn of(pack: &Pack) -> Option<Self> {
        let path = credits::choose(&pack.paths())?.clone();
        Some(Self { name: pack.name().to_owned(), lines: credits::read(pack, &path), path })
    }

    fn section(&self) -> (String, Vec<String>) {
        let lines = self.lines.clone().unwrap_or_else(|error| vec![refusal(&self.path, &error)]);
        (tr!("packs.credits", name = self.name), lines)
    }
}

pub fn show(ui: &mut Ui, body: Rect) {
    let own =
        |part: &str| (tr!(&format!("credits.{part}")), vec![tr!(&format!("credits.{part}.text"))]);
    let mut sections = vec![own("arcade")];
    OF_PACKS.with_borrow_mut(|of_packs| {
        let read = || pack::active().iter().filter_map(|pack| PackCredits::of(pack)).collect();
        let of_packs = of_packs.current().get_or_insert_with(read);
        sections.extend(of_packs.iter().map(PackCredits::section));
    });
    sections.extend(["code", "fonts"].map(own));
    for (heading, _) in &mut sections {
        *heading = ui.elide(heading, body.w, heading_style(ui));
    }
    list(ui, body, &sections);
}

fn heading_style(ui: &Ui) -> Text {
    Text::new(16.0, ui.theme.accent).bold()
}

/// Each section is a heading and its paragraphs. Only those in sight are drawn: a licence can be long.
fn list(ui: &mut Ui, body: Rect, sections: &[(String, Vec<String>)]) {
    let style = Text::new(14.0, ui.theme.ink).wrap().top();
    let line_height = ui.measure("x", body.w, style).y;
    let mut rows = Vec::new();
    for (heading, paragraphs) in sections {
        rows.push((heading.as_str(), heading_style(ui), HEADING_HEIGHT));
        for paragraph in paragraphs {
            rows.push((paragraph, style, ui.measure(paragraph, body.w, style).y.max(line_height)));
        }
        rows.push(("", style, SECTION_GAP));
    }
    let total = rows.iter().map(|(_, _, height)| height).sum();
    ui.scroll("credits.list", body, total, |ui, list| {
        let mut top = list.y;
        for (text, style, height) in rows {
            if top < body.bottom() && top + height > body.y {
                ui.text(text, Rect::new(list.x, top, list.w, height), style);
            }
            top += height;
        }
    });
}

fn refusal(path: &str, error: &CreditsError) -> String {
    let on_line = |line: &usize, key| tr!("file.line", line = line, cause = tr!(key));
    let cause = match error {
        CreditsError::File(FileError::Outside) => tr!("file.outside"),
        CreditsError::File(_) => tr!("file.unreadable"),
        CreditsError::TooLarge => {
            tr!("file.too_large", limit = format!("{} KB", credits::MAX_BYTES >> 10))
        }
        CreditsError::NotUtf8 { line } => on_line(line, "file.not_utf8"),
        CreditsError::Control { line } => on_line(line, "file.control"),
    };
    tr!("file.credits", file = excerpt(path), cause = cause)
}
