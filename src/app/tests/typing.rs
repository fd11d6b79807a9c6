//! Names and numbers, typed in our field or the system's.

use super::phone;
use crate::app::AppDriver;
use crate::app::effect::Effect;
use crate::app::screens::{Dialog, TextEntry};
use crate::platform::InputEvent;
use crate::ui::{Color, Key, Rect, Text};

const NAME: &str = "철의 요새 Café";

fn asking(entry: TextEntry) -> AppDriver {
    let mut driver = phone();
    driver.arcade.current = Some(0);
    driver.arcade.services.dialogs.push(Dialog::Text { id: "asked", entry });
    driver.wait(0.5);
    driver
}

fn for_name(initial: &str) -> TextEntry {
    TextEntry::new("Name".into(), initial.into())
}

fn press(driver: &mut AppDriver, keys: &[Key]) {
    for &key in keys {
        driver.arcade.ui.push_event(InputEvent::KeyDown(key));
        driver.arcade.ui.push_event(InputEvent::KeyUp(key));
        driver.wait(0.1);
    }
}

fn answer(driver: &mut AppDriver) -> Option<String> {
    driver.wait(0.1);
    assert!(driver.arcade.services.dialogs.is_empty());
    driver.arcade.games[0].host().take_answer("asked")
}

#[test]
fn a_name_in_any_script_is_typed_corrected_and_pasted() {
    let mut driver = asking(for_name("x철의"));
    driver.type_text(" 새👩‍👩‍👧");
    press(&mut driver, &[Key::Backspace, Key::Left, Key::Space]);
    driver.type_text("요");
    press(&mut driver, &[Key::Home, Key::Delete, Key::End]);
    driver.type_text(" ");
    driver.arcade.ui.push_event(InputEvent::KeyDown(Key::LeftControl));
    driver.arcade.ui.push_event(InputEvent::Typed('v'));
    press(&mut driver, &[Key::V]);
    driver.wait(0.1);
    assert!(matches!(driver.arcade.services.effects.pop(), Some(Effect::Paste)));
    driver.arcade.pasted("Ca\u{202e}fé\r\n".into());
    press(&mut driver, &[Key::Enter]);
    assert_eq!(answer(&mut driver).unwrap(), NAME);
}

#[test]
fn the_systems_field_is_asked_for_once_and_its_answer_or_refusal_is_taken() {
    for typed in [Some(NAME.to_owned()), None] {
        let mut driver = asking(for_name("Old").in_system_field());
        let effects = driver.arcade.services.effects.iter();
        let asked: Vec<_> = effects
            .filter_map(
                |effect| if let Effect::OpenTextField(field) = effect { Some(field) } else { None },
            )
            .map(|field| (field.initial.as_str(), field.is_number))
            .collect();
        assert_eq!(asked, [("Old", false)]);
        driver.arcade.typed(typed.clone());
        assert_eq!(answer(&mut driver), typed);
    }
}

#[test]
fn a_number_is_read_in_any_keypads_digits() {
    let mut driver = asking(TextEntry::for_number("Seed".into()).in_system_field());
    let asked = driver.arcade.services.effects.pop();
    assert!(matches!(asked, Some(Effect::OpenTextField(field)) if field.is_number));
    driver.arcade.typed(Some("\u{3000}１９٣۴๕0 ".into()));
    assert_eq!(answer(&mut driver).unwrap(), "193450");
}

#[test]
fn a_gamepad_alone_spells_a_name_or_leaves() {
    use Key::{PadA, PadB, PadDown, PadRight, PadUp, PadX};
    let mut driver = asking(for_name(""));
    press(&mut driver, &[PadUp, PadUp, PadRight, PadRight, PadDown, PadRight, PadX, PadA]);
    assert_eq!(answer(&mut driver).unwrap(), "BA-");
    let mut driver = asking(for_name("Old"));
    press(&mut driver, &[PadB]);
    assert_eq!(answer(&mut driver), None);
}

/// In tests, each of the system's letters is a square.
#[test]
fn the_systems_letters_are_measured_wrapped_and_cut_between_letters() {
    let mut driver = phone();
    driver.wait(0.1);
    let ui = &mut driver.arcade.ui;
    let style = Text::new(20.0, Color::WHITE);
    let own = ui.measure("a Café", f32::MAX, style).x - ui.measure("a", f32::MAX, style).x;
    assert!((ui.measure(NAME, f32::MAX, style).x - 100.0 - own).abs() < 0.01);
    let wrapped = ui.measure("مرحلة مرحلة", 110.0, style.wrap());
    assert_eq!((wrapped.x, (wrapped.y / 24.4).round()), (100.0, 2.0));
    assert_eq!(ui.elide(&"👩‍👩‍👧".repeat(9), 70.0, style), "👩‍👩‍👧👩‍👩‍👧…");
    assert_eq!(ui.elide("ที่ที่\u{202e}ที่ที่ที่", 85.0, style), "ที่ที่ที่…");
    let before = ui.cost().1;
    ui.text("철의 요새", Rect::new(0.0, 0.0, 300.0, 40.0), style);
    assert_eq!(ui.cost().1 - before, 2, "one run is one quad");
}
