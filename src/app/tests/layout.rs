//! Every scene, in every language and size: nothing clipped, overlapping, off the screen or too small to tap.
//!
//! `SCENE=deck- cargo test --lib layout` checks only the scenes whose names start that way.

use std::collections::BTreeMap;

use crate::app::AppDriver;
use crate::app::scene_names;
use crate::platform::Memory;
use crate::ui::{Language, Rect, Vec2, Widget, WidgetKind, vec2};

const SIZES: [Vec2; 4] =
    [vec2(360.0, 640.0), vec2(320.0, 568.0), vec2(640.0, 360.0), vec2(1280.0, 720.0)];
const SMALLEST_TARGET: f32 = 36.0;
/// A line's box is taller than its letters, so boxes may touch by this much.
const LEADING: f32 = 3.0;

fn is_inside(inner: Rect, outer: Rect) -> bool {
    inner.inset(0.6).corners().into_iter().all(|corner| outer.contains(corner))
}

/// What is wrong with the screen that is showing.
pub fn faults(driver: &AppDriver) -> Vec<String> {
    let screen = driver.arcade.ui.screen;
    let widgets: Vec<_> =
        driver.arcade.ui.top_widgets().filter(|it| it.kind != WidgetKind::Reading).collect();
    let mut faults = Vec::new();
    let scrolls = |widget: &Widget| widget.visible != widget.rect.intersect(screen);
    for (index, widget) in widgets.iter().enumerate() {
        let name = if widget.is_tappable() { &widget.id } else { &widget.label };
        if widget.kind == WidgetKind::ClippedText {
            faults.push(format!("{name:?} does not fit its box"));
        }
        if widget.visible.is_empty() || widget.turned {
            continue;
        }
        if widget.takes_focus() && widget.rect.size().min_element() < SMALLEST_TARGET - 0.1 {
            faults.push(format!("button {name:?} is under {SMALLEST_TARGET} dp"));
        }
        let in_list = widgets.iter().any(|list| {
            list.kind == WidgetKind::Scroll && !list.rect.intersect(widget.visible).is_empty()
        });
        if !widget.is_tappable()
            && !in_list
            && !scrolls(widget)
            && !is_inside(widget.rect.inset_xy(0.0, LEADING), screen)
        {
            faults.push(format!("{name:?} leaves the screen"));
        }
        let later = widgets[index + 1..].iter().enumerate();
        for (between, other) in later
            .filter(|(_, other)| !widget.is_tappable() && !other.is_tappable() && !other.turned)
        {
            let [one, two] = [widget, other].map(|text| text.visible.inset_xy(0.5, LEADING));
            let shared = one.intersect(two);
            // A card in a hand hides the text of the card under it.
            let hidden = widgets[index + 1..][..between].iter().any(|cover| {
                cover.is_tappable()
                    && is_inside(shared, cover.visible)
                    && !is_inside(one, cover.visible)
            });
            if !shared.is_empty() && !hidden {
                faults.push(format!("{name:?} overlaps {:?}", other.label));
            }
        }
    }
    faults
}

/// Stages each scene in each of `staged_in`, and looks at it in each of the languages that this gives.
fn check_scenes(staged_in: &[Language], shown_in: fn(Language) -> Vec<Language>) {
    let wanted = std::env::var("SCENE").unwrap_or_default();
    let mut found = BTreeMap::<String, Vec<String>>::new();
    for scene in scene_names().iter().filter(|scene| scene.starts_with(&wanted)) {
        for &staged in staged_in {
            let mut driver = AppDriver::new(SIZES[0], staged, Memory::default());
            driver.stage(scene).unwrap_or_else(|error| panic!("{scene}: {error}"));
            for (size, language, large) in variants(&shown_in(staged)) {
                // Cards and panels glide to their places in a new size.
                let settling = if driver.frame.size == size { 0.01 } else { 0.7 };
                driver.frame.size = size;
                (driver.arcade.ui.prefs.language, driver.arcade.ui.prefs.large_text) =
                    (Some(language), large);
                driver.wait(settling);
                let variant = format!(
                    "{} {}x{}{}",
                    language.code(),
                    size.x,
                    size.y,
                    if large { " large" } else { "" }
                );
                for fault in faults(&driver) {
                    found.entry(format!("{scene}: {fault}")).or_default().push(variant.clone());
                }
            }
        }
    }
    let lines: Vec<_> = found
        .iter()
        .map(|(fault, variants)| format!("{fault} [{}]", variants.join(", ")))
        .collect();
    assert!(lines.is_empty(), "{} faults:\n{}", lines.len(), lines.join("\n"));
}

fn variants(languages: &[Language]) -> Vec<(Vec2, Language, bool)> {
    let of_size = |size| {
        languages
            .iter()
            .flat_map(move |&language| [false, true].map(|large| (size, language, large)))
    };
    SIZES.into_iter().flat_map(of_size).collect()
}

#[test]
fn every_scene_fits_in_every_language_and_size() {
    check_scenes(&[Language::English], |_| Language::ALL.to_vec());
}

/// This also reaches the texts that a screen words once, when it opens.
#[test]
#[ignore = "a long sweep"]
fn every_scene_fits_when_it_is_opened_in_each_language() {
    check_scenes(&Language::ALL[1..], |staged| vec![staged]);
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    use crate::ui::{Button, Color, Text};
    let mut driver = super::phone();
    let ui = &mut driver.arcade.ui;
    let style = Text::new(16.0, Color::WHITE);
    ui.begin_frame(driver.frame, Language::English);
    ui.text("Much too long", Rect::new(0.0, 0.0, 20.0, 20.0), style);
    ui.text("Under", Rect::new(0.0, 100.0, 99.0, 20.0), style);
    ui.text("Over", Rect::new(9.0, 104.0, 99.0, 20.0), style);
    ui.text("Outside", Rect::new(340.0, 200.0, 99.0, 20.0), style);
    ui.button("tiny", Rect::new(0.0, 300.0, 99.0, 30.0), Button::new(""));
    assert_eq!(
        faults(&driver),
        [
            "\"Much too long\" does not fit its box",
            "\"Under\" overlaps \"Over\"",
            "\"Outside\" leaves the screen",
            "button \"tiny\" is under 36 dp"
        ]
    );
}
