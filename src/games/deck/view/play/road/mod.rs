//! The screens between fights: the map, rewards, the choice after a boss, and the quiet rooms.

mod jobs;
mod map;
mod page;
mod reward;
mod rooms;
mod shop;
mod story;

use super::hud::{self, Hud};
use super::overlay::Overlay;
use super::parts::screen;
use crate::games::deck::sim::{Deck, Screen};
use crate::games::deck::view::Wish;
use crate::games::deck::view::sound;
use crate::games::deck::view::world::palette::INK;
use crate::kit::Host;
use crate::ui::{Button, Rect, Ui};

const CURTAIN_SECONDS: f32 = 0.3;
const DOUBLE_TAP_SECONDS: f32 = 0.4;

/// What tells one stop on the road from the next: floor, screen, and which of a screen's two pages.
type Place = (u8, &'static str, bool);

/// What the player has done on this screen that the rules do not know of.
#[derive(Default)]
pub struct Visit {
    place: Place,
    age: f32,
    /// Its age when a choice was last tapped.
    tapped_age: f32,
    chosen: Option<usize>,
    /// What the mouse or the focus last rested on. Its buttons stay, so that the focus can pass them.
    viewed: Option<usize>,
    jobs_open: bool,
}

enum Pressed {
    Confirm,
    Leave,
}

impl Visit {
    pub fn show(&mut self, ui: &mut Ui, game: &Deck, hud: &Hud, host: &mut Host) -> Option<Wish> {
        let ended = matches!(game.screen, Screen::Story(story) if story.ending.is_some());
        let gifts = game.gifts();
        let masters =
            matches!(game.screen, Screen::Spoils(_)) && !game.hero.open_masteries().is_empty();
        let place = (game.floor, game.screen.id(), ended || masters || !gifts.is_empty());
        if place != self.place {
            *self = Self { place, ..Self::default() };
            ui.set_focus("");
            ui.renew_controls();
        }
        self.age += ui.dt;
        let mut wish = match &game.screen {
            Screen::Map if !gifts.is_empty() => story::gifts(ui, self, game, hud, &gifts),
            Screen::Map => map::show(ui, game, hud),
            Screen::Reward(reward) => reward::show(ui, self, game, hud, reward),
            Screen::Spoils(_) if self.jobs_open || masters => jobs::show(ui, self, game, hud),
            Screen::Spoils(spoils) => rooms::spoils(ui, self, game, hud, spoils),
            Screen::Treasure(treasure) => rooms::treasure(ui, self, game, hud, treasure),
            Screen::Shop(shop) => shop::show(ui, self, game, hud, shop),
            Screen::Rest => rooms::rest(ui, self, game, hud),
            Screen::Story(story) => story::show(ui, self, game, hud, story),
            Screen::Fight | Screen::Won | Screen::Lost => None,
        };
        if self.age < 1.0 {
            ui.animate();
            let drawn =
                if ui.prefs.reduced_motion { 0.0 } else { 1.0 - self.age / CURTAIN_SECONDS };
            ui.rect(ui.screen, INK.alpha(drawn.max(0.0)));
        }
        hud.bar(ui, game, game.hero.hp, game.hero.gold);
        // Some scenes have bottles of their own.
        ui.round_rect(hud.belt, 12.0, INK.alpha(0.6));
        let potions = hud::belt(ui, hud.belt, &game.hero.potions, None);
        let potion = potions.iter().position(|response| response.tapped);
        let opened = [
            potion.map(|slot| Overlay::Potion(slot as u8)),
            hud.buttons(ui, game, host),
            hud.relics(ui, &game.hero, game.hero.cheated_death, |_| 0.0),
        ];
        wish = opened.into_iter().flatten().next().map(Wish::Open).or(wish);
        ui.ambient();
        wish
    }

    /// What to say more about: what the mouse or the focus is on, or else the marked or last seen one.
    fn subject(&mut self, attended: Option<usize>) -> Option<usize> {
        self.viewed = attended.or(self.chosen).or(self.viewed);
        self.viewed
    }

    /// Marks a choice. Gives whether it was marked already, which takes it unless this is a double tap.
    fn tap(&mut self, ui: &mut Ui, index: usize) -> bool {
        ui.play(sound::RAISE);
        let has_read =
            self.age - std::mem::replace(&mut self.tapped_age, self.age) > DOUBLE_TAP_SECONDS;
        self.chosen.replace(index) == Some(index) && (has_read || ui.uses_keys())
    }

    /// The button that takes the marked choice, and the one that leaves without.
    fn footer(
        &self,
        ui: &mut Ui,
        row: Rect,
        confirm: String,
        leave: Option<String>,
    ) -> Option<Pressed> {
        let (main, other) = if leave.is_some() { screen::button_pair(ui, row) } else { (row, row) };
        let confirm = Button::new(confirm).primary().enabled(self.chosen.is_some());
        let confirmed = ui.button("confirm", main, confirm);
        let left = leave.is_some_and(|label| ui.button("leave", other, Button::new(label)));
        confirmed.then_some(Pressed::Confirm).or(left.then_some(Pressed::Leave))
    }
}
