//! A stack of screens: the last one opened is on top, and closing it returns to the one below.

use crate::ui::Ui;

/// What the screen on top asks for once it is drawn.
pub enum Next<S> {
    Stay,
    Open(S),
    /// Takes this screen's place, so that closing it does not return here.
    Replace(S),
    Close,
}

impl<S> Next<S> {
    pub fn close_if(is_done: bool) -> Self {
        if is_done { Self::Close } else { Self::Stay }
    }
}

/// The screens that are open over a game's title, or over its run.
pub struct Screens<S> {
    stack: Vec<S>,
}

impl<S> Default for Screens<S> {
    fn default() -> Self {
        Self { stack: Vec::new() }
    }
}

impl<S> Screens<S> {
    pub fn open(&mut self, screen: S) {
        self.stack.push(screen);
    }

    pub fn close_all(&mut self) {
        self.stack.clear();
    }

    pub fn bottom(&self) -> Option<&S> {
        self.stack.first()
    }

    pub fn top(&self) -> Option<&S> {
        self.stack.last()
    }

    /// Draws a screen that hides those below it.
    pub fn show_top(&mut self, ui: &mut Ui, draw: impl FnOnce(&mut Ui, &mut S) -> Next<S>) {
        if let Some(top) = self.stack.last_mut() {
            let next = draw(ui, top);
            self.follow(ui, next);
        }
    }

    /// Draws sheets from the bottom up, each over the last. Only the top one is obeyed.
    pub fn show_all(&mut self, ui: &mut Ui, mut draw: impl FnMut(&mut Ui, &mut S) -> Next<S>) {
        let mut next = Next::Stay;
        for screen in &mut self.stack {
            next = draw(ui, screen);
        }
        self.follow(ui, next);
    }

    pub fn follow(&mut self, ui: &mut Ui, next: Next<S>) {
        match next {
            Next::Stay => return,
            Next::Open(screen) => self.stack.push(screen),
            Next::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Next::Close => drop(self.stack.pop()),
        }
        ui.animate();
    }
}
