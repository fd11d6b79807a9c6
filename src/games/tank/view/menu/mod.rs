//! The title screen and the pages behind it.

mod briefing;
mod demo;
mod home;
mod logo;
mod picker;
mod stages;

use super::choices::MODELS;
use super::editor::{self, Editor};
use super::guide;
use super::world::ModelSet;
use crate::games::tank::sim::Level;
use crate::games::tank::view::Host;
use crate::ui::{Rect, Ui};
use demo::{Demo, Survey};
use stages::Stages;

#[derive(Clone, Default)]
enum Page {
    #[default]
    Home,
    /// With the chosen stage.
    Picker(u32),
    /// With the seed on show.
    Endless(u64),
    Daily,
    /// A stage that a link brought.
    Shared(Box<Level>),
    Editor,
    Guide,
}

#[derive(Default)]
pub struct Menu {
    page: Page,
    demo: Demo,
    survey: Survey,
    stages: Stages,
    editor: Editor,
}

impl Menu {
    pub fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        self.demo.draw(ui, rect, Rect { h: rect.h - 48.0, ..rect }, ModelSet::default());
    }

    pub fn shows_shared_stage(&self) -> bool {
        matches!(self.page, Page::Shared(_))
    }

    pub fn turn_to_editor(&mut self) {
        self.page = Page::Editor;
    }

    pub fn turn_to_stage(&mut self, level: Level) {
        self.page = Page::Shared(Box::new(level));
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host) {
        self.stages.load(host);
        if let Some(level) = editor::receive(host, editor::LINK) {
            self.turn_to_stage(level);
        }
        let next = match self.page.clone() {
            Page::Home => self.home(ui, host),
            Page::Picker(chosen) => self.picker(ui, host, chosen),
            Page::Endless(seed) => self.endless(ui, host, seed),
            Page::Daily => self.daily(ui, host),
            Page::Shared(level) => self.shared(ui, host, &level),
            Page::Editor => self.editor.show(ui, host).then_some(Page::Home),
            Page::Guide => guide::show(ui, MODELS.get(host)).then_some(Page::Home),
        };
        if let Some(page) = next {
            self.page = page;
            ui.animate();
        }
    }
}
