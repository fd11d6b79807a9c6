//! The clipboard and a text field on macOS, where miniquad's clipboard is empty and it has no IME.

use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly, sel};
use objc2_app_kit::{
    NSAlert, NSAlertFirstButtonReturn, NSApplication, NSMenu, NSMenuItem, NSPasteboard,
    NSPasteboardTypeString, NSTextField,
};
use objc2_foundation::{NSPoint, NSRect, NSSize, NSString};

use crate::platform::{TextField, inbox};

const FIELD_POINTS: NSSize = NSSize::new(260.0, 24.0);

pub fn clipboard_get() -> Option<String> {
    // SAFETY: the type's name is a constant.
    let text = NSPasteboard::generalPasteboard().stringForType(unsafe { NSPasteboardTypeString });
    Some(text?.to_string())
}

pub fn clipboard_set(text: &str) {
    let board = NSPasteboard::generalPasteboard();
    board.clearContents();
    // SAFETY: the type's name is a constant.
    board.setString_forType(&NSString::from_str(text), unsafe { NSPasteboardTypeString });
}

pub fn open_text_field(field: &TextField) {
    let field = field.clone();
    super::between_frames(move |main| {
        let menu_bar = NSApplication::sharedApplication(main).mainMenu();
        let edit = edit_menu(main);
        menu_bar.iter().for_each(|bar| bar.addItem(&edit));
        let text = ask(&field, main);
        menu_bar.iter().for_each(|bar| bar.removeItem(&edit));
        inbox::MESSAGES.post(serde_json::json!({"type": "text", "text": text}).to_string());
    });
}

fn ask(field: &TextField, main: MainThreadMarker) -> Option<String> {
    let alert = NSAlert::new(main);
    alert.setMessageText(&NSString::from_str(&field.prompt));
    alert.addButtonWithTitle(&NSString::from_str(&field.ok));
    let cancel = alert.addButtonWithTitle(&NSString::from_str(&field.cancel));
    cancel.setKeyEquivalent(&NSString::from_str("\u{1b}"));
    let frame = NSRect::new(NSPoint::ZERO, FIELD_POINTS);
    let input = NSTextField::initWithFrame(NSTextField::alloc(main), frame);
    input.setStringValue(&NSString::from_str(&field.initial));
    alert.setAccessoryView(Some(&input));
    alert.layout();
    alert.window().setInitialFirstResponder(Some(&input));
    (alert.runModal() == NSAlertFirstButtonReturn).then(|| input.stringValue().to_string())
}

/// A field's shortcuts only work while a menu has them.
fn edit_menu(main: MainThreadMarker) -> Retained<NSMenuItem> {
    let menu = NSMenu::new(main);
    let shortcuts =
        [("x", sel!(cut:)), ("c", sel!(copy:)), ("v", sel!(paste:)), ("a", sel!(selectAll:))];
    for (key, action) in shortcuts {
        let key = NSString::from_str(key);
        // SAFETY: a text field answers each of these actions.
        unsafe { menu.addItemWithTitle_action_keyEquivalent(&key, Some(action), &key) };
    }
    let item = NSMenuItem::new(main);
    item.setSubmenu(Some(&menu));
    item
}
