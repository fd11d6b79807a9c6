//! The rule on made-up screens, where only the timing is at stake.

use glam::{Vec2, vec2};

use crate::platform::{InputEvent, Key, MOUSE_POINTER, Phase};
use crate::ui::{Frame, Language, Pace, Rect, Ui};

const HERE: Vec2 = vec2(50.0, 50.0);
const THERE: Vec2 = vec2(50.0, 350.0);

/// Pages of two buttons, where each tap turns the page.
#[derive(Default)]
struct Book {
    ui: Ui,
    page: u32,
}

impl Book {
    fn open() -> Self {
        let mut book = Self::default();
        book.wait(0.1);
        book
    }

    fn frame(&mut self, dt: f32) {
        let frame = Frame { size: vec2(100.0, 400.0), pixels_per_dp: 1.0, insets: [0.0; 4], dt };
        self.ui.begin_frame(frame, Language::English);
        let page = self.page;
        for (name, at) in [("here", HERE), ("there", THERE)] {
            let response =
                self.ui.hit(&format!("{name}.{page}"), name, Rect::around(at, 90.0, 90.0));
            self.page += u32::from(response.tapped);
        }
        self.ui.end_frame();
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds * 50.0).round() as u32).for_each(|_| self.frame(0.02));
    }

    fn tap(&mut self, id: u64, at: Vec2) {
        for phase in [Phase::Down, Phase::Up] {
            self.ui.push_event(InputEvent::Pointer { id, phase, at });
        }
    }

    fn press(&mut self, key: Key) {
        self.ui.push_event(InputEvent::KeyDown(key));
        self.ui.push_event(InputEvent::KeyUp(key));
    }

    fn is_ready(&self) -> bool {
        self.ui.top_widgets().all(|widget| self.ui.is_ready(widget))
    }
}

#[test]
fn a_burst_of_any_length_on_any_device_counts_once_and_a_pause_ends_it() {
    let devices: [fn(&mut Book); 4] = [
        |book| book.tap(book.ui.time.to_bits().into(), HERE),
        |book| book.tap(MOUSE_POINTER, HERE),
        |book| book.press(Key::Enter),
        |book| book.press(Key::PadA),
    ];
    for press in devices {
        let mut book = Book::open();
        for _ in 0..12 {
            press(&mut book);
            book.wait(0.3);
        }
        assert_eq!((book.page, book.is_ready()), (1, false));
        book.wait(0.2);
        assert!(book.is_ready());
        press(&mut book);
        book.wait(0.1);
        assert_eq!(book.page, 2);
    }
}

#[test]
fn a_tap_elsewhere_or_a_move_of_the_focus_is_taken_at_once() {
    let mut book = Book::open();
    for at in [HERE, THERE] {
        book.tap(0, at);
        book.wait(0.06);
    }
    for key in [Key::Down, Key::Enter, Key::Down, Key::Enter] {
        book.press(key);
        book.wait(0.1);
    }
    assert_eq!(book.page, 4);
}

#[test]
fn what_comes_up_by_itself_takes_nothing_until_it_has_been_seen() {
    let mut book = Book::open();
    book.page = 10;
    book.wait(0.3);
    book.tap(0, THERE);
    book.wait(0.5);
    assert_eq!(book.page, 10);
    book.tap(0, THERE);
    book.wait(0.1);
    assert_eq!(book.page, 11);
}

#[test]
fn the_time_that_a_slow_device_takes_to_answer_is_no_pause() {
    let mut book = Book::open();
    book.tap(0, HERE);
    (0..2).for_each(|_| book.frame(0.8));
    book.tap(0, HERE);
    (0..4).for_each(|_| book.frame(0.8));
    assert_eq!(book.page, 1);
}

#[test]
fn frames_are_drawn_until_the_wait_is_over_and_no_longer() {
    let mut book = Book::open();
    book.tap(0, HERE);
    book.frame(0.02);
    let mut frames = 0;
    while book.ui.pace() != Pace::Still && frames < 100 {
        book.frame(0.02);
        frames += 1;
    }
    assert!(book.is_ready() && frames < 25, "after {frames} frames");
}
