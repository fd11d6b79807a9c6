//! A desktop's own fonts, for the letters that ours lack. None is looked at until one is needed.

use std::sync::{LazyLock, Mutex};

use cosmic_text::fontdb::Database;
use cosmic_text::{Attrs, Buffer, Color, FontSystem, Metrics, Shaping, SwashCache, Weight, Wrap};

use super::text::Lettering;

/// Room for the marks that some scripts stack above and below a letter.
const LINE_HEIGHT_EMS: f32 = 1.6;
/// Keeps a picture within what any texture can hold.
const MAX_SIDE_PIXELS: f32 = 4096.0;

static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    Mutex::new(FontSystem::new_with_locale_and_db(han_region(&super::system::locale()), fonts))
});

/// cosmic-text picks the regional forms of Han letters by these exact tags.
fn han_region(locale: &str) -> String {
    match locale.split('-').collect::<Vec<_>>()[..] {
        ["zh", .., region @ ("TW" | "HK")] => format!("zh-{region}"),
        [language, ..] => language.to_owned(),
        [] => String::new(),
    }
}

/// One line of `text`, or `None` if it takes no room or the system has no fonts.
pub fn draw_text(text: &str, size_pixels: f32, bold: bool) -> Option<Lettering> {
    let height = (size_pixels * LINE_HEIGHT_EMS).ceil();
    let fonts = &mut *FONTS.lock().ok()?;
    if fonts.db().is_empty() || !(1.0..=MAX_SIDE_PIXELS).contains(&height) {
        return None;
    }
    let mut buffer = Buffer::new_empty(Metrics::new(size_pixels, height));
    let style = Attrs::new().weight(if bold { Weight::BOLD } else { Weight::NORMAL });
    buffer.set_wrap(Wrap::None);
    buffer.set_text(&text.replace(char::is_control, " "), &style, Shaping::Advanced, None);
    buffer.shape_until_scroll(fonts, false);
    let line = buffer.layout_runs().next().filter(|line| line.line_w > 0.0)?;
    let width = line.line_w.min(MAX_SIDE_PIXELS).ceil() as usize;
    let mut lettering = Lettering {
        width,
        height: height as usize,
        baseline: line.line_y as usize,
        coverage: vec![0; width * height as usize],
    };
    let white = Color::rgb(255, 255, 255);
    buffer.draw(fonts, &mut SwashCache::new(), white, |x, y, _, _, colour| {
        if (0..width as i32).contains(&x) && (0..height as i32).contains(&y) {
            let pixel = &mut lettering.coverage[y as usize * width + x as usize];
            *pixel = coverage(colour).max(*pixel);
        }
    });
    Some(lettering)
}

/// An emoji's dark parts are left open, or a face would be a plain disc.
fn coverage(colour: Color) -> u8 {
    let brightness = colour.r().max(colour.g()).max(colour.b());
    (u16::from(colour.a()) * u16::from(brightness) / 255) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn han_letters_take_the_forms_of_the_players_region() {
        let regions = ["ja-JP", "ko-KR", "zh-Hant-TW", "zh-HK", "zh-CN", ""].map(han_region);
        assert_eq!(regions, ["ja", "ko", "zh-TW", "zh-HK", "zh", ""]);
    }

    #[test]
    fn a_line_stands_on_its_baseline_and_grows_with_its_text() {
        let has_fonts = !FONTS.lock().unwrap().db().is_empty();
        assert_eq!(draw_text("Н", 40.0, false).is_some(), has_fonts);
        let Some(letter) = draw_text("Н", 40.0, false) else { return };
        let last_inked = letter.coverage.iter().rposition(|&ink| ink > 127).unwrap();
        assert!((last_inked / letter.width + 1).abs_diff(letter.baseline) <= 1);
        let line = draw_text("Н\nН", 40.0, false).unwrap();
        assert!(line.width > 2 * letter.width && line.height == letter.height);
    }

    #[test]
    fn right_to_left_text_starts_at_the_right() {
        let Some(alone) = draw_text("ל", 40.0, false) else { return };
        let top = |line: &Lettering| line.coverage.iter().position(|&ink| ink > 127).unwrap();
        // Lamed is the one tall letter.
        let word = draw_text("לממ", 40.0, false).unwrap();
        assert!(top(&word) % word.width >= word.width - alone.width - 1);
    }

    #[test]
    fn nothing_is_drawn_of_no_text_or_at_an_absurd_size() {
        for (text, size) in [("", 20.0), ("a", 0.0), ("a", -3.0), ("a", f32::NAN), ("a", 1e9)] {
            assert_eq!(draw_text(text, size, false), None);
        }
    }
}
