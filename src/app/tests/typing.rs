//! Names and numbers, typed in our field or the system's.

use super::phone;
use crate::app::effect::Effect;
use crate::app::robot::Robot;
use crate::app::screens::{Dialog, TextEntry};
use crate::platform::InputEvent;
use crate::ui::{Color, Key, Rect, Text};

const NAME: &str = "철의 요새 Café";

fn asking(entry: TextEntry) -> Robot {
    let mut robot = phone();
    robot.arcade.current = Some(0);
    robot.arcade.shell.dialogs.push(Dialog::Text { id: "asked", entry });
    robot.wait(0.5);
    robot
}

fn for_name(initial: &str) -> TextEntry {
    TextEntry::new("Name".into(), initial.into())
}

fn press(robot: &mut Robot, keys: &[Key]) {
    for &key in keys {
        robot.arcade.ui.push_event(InputEvent::KeyDown(key));
        robot.arcade.ui.push_event(InputEvent::KeyUp(key));
        robot.wait(0.1);
    }
}

fn answer(robot: &mut Robot) -> Option<String> {
    robot.wait(0.1);
    assert!(robot.arcade.shell.dialogs.is_empty());
    robot.arcade.cabinets[0].host().take_answer("asked")
}

#[test]
fn a_name_in_any_script_is_typed_corrected_and_pasted() {
    let mut robot = asking(for_name("x철의"));
    robot.type_text(" 새👩‍👩‍👧");
    press(&mut robot, &[Key::Backspace, Key::Left, Key::Space]);
    robot.type_text("요");
    press(&mut robot, &[Key::Home, Key::Delete, Key::End]);
    robot.type_text(" ");
    robot.arcade.ui.push_event(InputEvent::KeyDown(Key::LeftControl));
    robot.arcade.ui.push_event(InputEvent::Typed('v'));
    press(&mut robot, &[Key::V]);
    robot.wait(0.1);
    assert!(matches!(robot.arcade.shell.effects.pop(), Some(Effect::Paste)));
    robot.arcade.pasted("Ca\u{202e}fé\r\n".into());
    press(&mut robot, &[Key::Enter]);
    assert_eq!(answer(&mut robot).unwrap(), NAME);
}

#[test]
fn the_systems_field_is_asked_for_once_and_its_answer_or_refusal_is_taken() {
    for typed in [Some(NAME.to_owned()), None] {
        let mut robot = asking(for_name("Old").in_system_field());
        let effects = robot.arcade.shell.effects.iter();
        let asked: Vec<_> = effects
            .filter_map(
                |effect| if let Effect::OpenTextField(field) = effect { Some(field) } else { None },
            )
            .map(|field| (field.initial.as_str(), field.is_number))
            .collect();
        assert_eq!(asked, [("Old", false)]);
        robot.arcade.typed(typed.clone());
        assert_eq!(answer(&mut robot), typed);
    }
}

#[test]
fn a_number_is_read_in_any_keypads_digits() {
    let mut robot = asking(TextEntry::for_number("Seed".into()).in_system_field());
    let asked = robot.arcade.shell.effects.pop();
    assert!(matches!(asked, Some(Effect::OpenTextField(field)) if field.is_number));
    robot.arcade.typed(Some("\u{3000}１９٣۴๕0 ".into()));
    assert_eq!(answer(&mut robot).unwrap(), "193450");
}

#[test]
fn a_gamepad_alone_spells_a_name_or_leaves() {
    use Key::{PadA, PadB, PadDown, PadRight, PadUp, PadX};
    let mut robot = asking(for_name(""));
    press(&mut robot, &[PadUp, PadUp, PadRight, PadRight, PadDown, PadRight, PadX, PadA]);
    assert_eq!(answer(&mut robot).unwrap(), "BA-");
    let mut robot = asking(for_name("Old"));
    press(&mut robot, &[PadB]);
    assert_eq!(answer(&mut robot), None);
}

/// In tests, each of the system's letters is a square.
#[test]
fn the_systems_letters_are_measured_wrapped_and_cut_between_letters() {
    let mut robot = phone();
    robot.wait(0.1);
    let (ui, style) = (&mut robot.arcade.ui, Text::new(20.0, Color::WHITE));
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
