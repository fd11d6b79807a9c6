//! What a player is told about a site that cannot be opened.

use crate::engine::code::CodeError;
use crate::games::lift::sim::{Allowed, MAX_SITE_BYTES, SiteError, SiteFault};
use crate::ui::{excerpt, tr};

/// A whole message, for an alert.
pub fn site_problem(error: &SiteError) -> String {
    let cause = match &error.fault {
        SiteFault::TooLarge => {
            tr!("file.too_large", limit = format!("{} KB", MAX_SITE_BYTES >> 10))
        }
        SiteFault::NotUtf8 => tr!("file.not_utf8"),
        SiteFault::Code(CodeError::WrongKind) => tr!("file.site.no_code"),
        SiteFault::Code(_) => tr!("file.site.damaged_code"),
        SiteFault::ThirdTowerTooSoon => tr!("file.site.third_tower"),
        SiteFault::NotASetting(_) => tr!("file.site.not_a_setting"),
        SiteFault::UnknownKey { key, .. } => tr!("file.site.unknown_key", key = excerpt(key)),
        SiteFault::Repeated { key, .. } => tr!("file.repeated", key = key),
        SiteFault::WrongValue { key, allowed, .. } => wanted(key, allowed),
        SiteFault::Missing { key, .. } => tr!("file.site.missing", key = key),
        SiteFault::TopBelowStart { floors } => tr!("file.site.low_top", floors = floors),
    };
    let cause = match error.line {
        Some(line) => tr!("file.line", line = line, cause = cause),
        None => cause,
    };
    tr!("file.site", cause = cause)
}

fn wanted(key: &str, allowed: &Allowed) -> String {
    match allowed {
        Allowed::Name { most } => tr!("file.site.name", most = most),
        Allowed::Text { most } => tr!("file.site.text", key = key, most = most),
        Allowed::Number(range) => {
            tr!("file.site.number", key = key, least = range.start(), most = range.end())
        }
        Allowed::Roll { most } => tr!("file.site.roll", key = key, most = most),
        Allowed::Week(range) => {
            tr!("file.site.week", key = key, least = range.start(), most = range.end())
        }
        Allowed::Words(words) => tr!("file.site.words", key = key, words = words.join(", ")),
        Allowed::Word(words) => tr!("file.site.word", key = key, words = words.join(", ")),
        Allowed::Like(example) => tr!("file.site.like", key = key, example = example),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::lift::sim::SiteFile;
    use crate::ui::{Language, set_language};

    #[test]
    fn each_fault_of_a_site_is_told_in_the_players_language() {
        set_language(Language::Korean);
        let files: [&[u8]; 12] = [
            b"floors 12",
            b"flors = 12",
            b"floors = 100",
            b"growth = 4-2",
            b"first-rush-week = 1",
            b"items = jetpack",
            b"name =",
            b"about = one\ttwo",
            b"slots = 2",
            b"slots = 2\nslots = 3",
            b"name = a\nfloors = 30\ntop-floor = 20",
            b"name = Caf\xe9",
        ];
        let told = files.map(|file| site_problem(&SiteFile::from_bytes(file).unwrap_err()));
        assert_eq!(
            told[2],
            "이 부지를 열 수 없습니다.\n1번째 줄: “floors” 값은 6~99의 정수여야 합니다."
        );
        assert_eq!(std::collections::BTreeSet::from_iter(&told).len(), files.len());
    }
}
