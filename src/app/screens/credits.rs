//! Who and what the arcade is made of, with the credits of the pack in use.

use std::sync::LazyLock;

use crate::platform::pack::credits::{self, CreditsError};
use crate::platform::pack::{self, FileError};
use crate::ui::{Rect, Text, Ui, excerpt, tr};

const HEADING_HEIGHT: f32 = 28.0;
const SECTION_GAP: f32 = 10.0;

/// The file's path, and its lines.
type PackCredits = (String, Result<Vec<String>, CreditsError>);

static OF_PACK: LazyLock<Option<PackCredits>> = LazyLock::new(|| {
    let path = credits::choose(&pack::in_use().paths())?.clone();
    let lines = credits::read(&pack::in_use(), &path);
    Some((path, lines))
});

pub fn show(ui: &mut Ui, body: Rect) {
    let of_pack = if pack::IS_POSSIBLE { OF_PACK.as_ref() } else { None };
    let mut sections: Vec<_> = ["arcade", "code", "fonts"]
        .map(|part| (tr!(&format!("credits.{part}")), vec![tr!(&format!("credits.{part}.text"))]))
        .into();
    if let Some((path, lines)) = of_pack {
        let lines = lines.clone().unwrap_or_else(|error| vec![refusal(path, &error)]);
        sections.insert(1, (tr!("credits.pack"), lines));
    }
    list(ui, body, &sections);
}

/// Each section is a heading and its paragraphs. Only those in sight are drawn: a licence can be long.
fn list(ui: &mut Ui, body: Rect, sections: &[(String, Vec<String>)]) {
    let heading_style = Text::new(16.0, ui.theme.accent).bold();
    let style = Text::new(14.0, ui.theme.ink).wrap().top();
    let line_height = ui.measure("x", body.w, style).y;
    let mut rows = Vec::new();
    for (heading, paragraphs) in sections {
        rows.push((heading.as_str(), heading_style, HEADING_HEIGHT));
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
