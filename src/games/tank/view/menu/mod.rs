//! The title screen and the pages behind it.

mod briefing;
mod demo;
mod difficulty;
pub mod editor;
mod graduation;
pub mod guide;
mod home;
mod logo;
mod picker;
mod stages;

use super::widgets::choices::MODELS;
use super::world::ModelSet;
use crate::games::tank::sim::{Level, Roster};
use crate::games::tank::view::Host;
use crate::kit::{Next, Screens};
use crate::ui::{Rect, Ui};
use demo::{Demo, StageStill};
use editor::Editor;
use stages::Stages;

/// What opens over the title.
enum Page {
    /// With the chosen stage.
    Picker(u32),
    /// With the seed on show.
    Endless(u64),
    Expedition(u64),
    Daily,
    /// A stage that a link brought.
    Shared(Box<Level>),
    Editor,
    Guide,
}

#[derive(Default)]
pub struct Menu {
    pages: Screens<Page>,
    /// The enemies that the pages show, and that runs start with.
    roster: Roster,
    demo: Demo,
    stage_still: StageStill,
    stages: Stages,
    editor: Editor,
    asks_difficulty: bool,
}

impl Menu {
    pub fn preview(&mut self, ui: &mut Ui, rect: Rect) {
        self.demo.draw(ui, rect, Rect { h: rect.h - 48.0, ..rect }, ModelSet::default());
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn use_roster(&mut self, roster: Roster) {
        self.editor = Editor::with_roster(roster.clone());
        self.roster = roster;
    }

    pub fn shows_shared_stage(&self) -> bool {
        matches!(self.pages.top(), Some(Page::Shared(_)))
    }

    pub fn turn_to_editor(&mut self) {
        self.pages.close_all();
        self.pages.open(Page::Editor);
    }

    pub fn turn_to_stage(&mut self, level: Level) {
        self.pages.close_all();
        self.pages.open(Page::Shared(Box::new(level)));
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host) {
        self.stages.load(host);
        if let Some(level) = editor::receive(host, editor::LINK, &self.roster) {
            self.turn_to_stage(level);
        }
        let mut pages = std::mem::take(&mut self.pages);
        if pages.top().is_some() {
            pages.show_top(ui, |ui, page| self.show_page(ui, host, page));
        } else if let Some(page) = self.home(ui, host) {
            pages.follow(ui, Next::Open(page));
        }
        self.pages = pages;
        self.difficulty_sheet(ui, host);
        difficulty::keep_offer(host);
    }

    fn show_page(&mut self, ui: &mut Ui, host: &mut Host, page: &Page) -> Next<Page> {
        match page {
            Page::Picker(chosen) => self.picker(ui, host, *chosen),
            Page::Endless(seed) => self.endless(ui, host, *seed),
            Page::Expedition(seed) => self.expedition(ui, host, *seed),
            Page::Daily => self.daily(ui, host),
            Page::Shared(level) => self.shared(ui, host, level),
            Page::Editor => Next::close_if(self.editor.show(ui, host)),
            Page::Guide => Next::close_if(guide::show(ui, MODELS.get(host), &self.roster)),
        }
    }
}
