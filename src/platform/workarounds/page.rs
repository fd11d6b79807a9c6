//! The browser, whose traps the scripts in `assets/web` deal with.

use super::Host;

pub struct Page;

impl Host for Page {
    fn start(_save_and_stop: impl FnOnce() + 'static) {
        crate::platform::system::report_panics();
    }
}
