//! Gives the fight's taps, drags and keys to the grip.

use super::fan::{self, Spread};
use super::layout::Layout;
use super::{FightScreen, Wish};
use crate::audio::cues;
use crate::games::deck::controls::{self, CARD_KEYS, Held, Over};
use crate::games::deck::sim::{Deck, Fight, Who};
use crate::games::deck::view::play::hud;
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::screen;
use crate::games::deck::view::play::parts::tips::{self, Tip};
use crate::games::deck::view::sound;
use crate::games::deck::view::text;

use crate::ui::{Key, Phase, Response, Ui, Vec2, WidgetKind};

fn over(fight: &Fight, layout: &Layout, at: Vec2) -> Over {
    if at.y >= layout.hand.y {
        let slots = fan::resting(layout, fight.piles.hand.len());
        return Over::Hand(
            slots.iter().position(|slot| slot.reach.contains(at)).map(|index| index as u8),
        );
    }
    let distance = |&place: &u8| (layout.spot(Who::Enemy(place)).foot().x - at.x).abs() as i32;
    Over::Field(fight.targets().min_by_key(distance))
}

impl FightScreen {
    fn tips_on(&self, who: Who) -> Vec<Tip> {
        let Who::Enemy(place) = who else {
            return tips::of_hero(&self.stage.goal);
        };
        tips::of_enemy(
            self.stage.goal.enemy(place),
            self.stage.forecast.intents[usize::from(place)],
        )
    }

    /// The floor and the creatures on it: a tap aims what is raised, or else asks what they are.
    pub(super) fn take_field(
        &mut self,
        ui: &mut Ui,
        game: &Deck,
        fight: &Fight,
        layout: &Layout,
    ) -> Option<Wish> {
        let missed =
            ui.surface("field", "", ui.screen).iter().any(|touch| touch.phase == Phase::Up);
        if self.grip.held().is_some() && (missed || ui.back() || ui.key_pressed(Key::MouseRight)) {
            self.grip.lower();
            ui.set_focus("");
            ui.play(cues::TAP);
        }
        let mut wish = (missed && self.stage.is_enemy_turn()).then_some(Wish::CatchUp);
        let effects = self.grip.held().and_then(|item| item.effects(fight, &game.hero.potions));
        let targeted = effects.map(|effects| effects.targeted);
        if targeted == Some(true) && fight.targets().count() > 1 {
            ui.claim_keys();
            let commands =
                ui.keys().filter(|key| key.down).filter_map(|key| self.grip.steer(key, fight));
            wish = commands.last().map(Wish::Submit).or(wish);
        }
        let standing = fight.living().filter(|&place| usize::from(place) < layout.enemies.len());
        for who in standing.map(Who::Enemy).chain([Who::Hero]) {
            let (id, name) = match who {
                Who::Hero => ("hero".into(), text::role_name(game.hero.role())),
                Who::Enemy(place) => {
                    (format!("enemy.{place}"), text::enemy_name(fight.enemy(place).id))
                }
            };
            let column = layout.spot(who).column;
            let response = ui.hit(&id, &name, column);
            if response.focused {
                ui.focus_ring(column.inset(4.0), 8.0);
            }
            match (who, targeted) {
                (Who::Enemy(place), Some(_)) if response.tapped => {
                    wish = self.grip.tap_enemy(place).map(Wish::Submit);
                }
                (Who::Enemy(place), Some(_)) if response.hovered => {
                    self.grip.aim_at(place);
                }
                (Who::Hero, Some(false)) if response.tapped => {
                    wish = self
                        .grip
                        .held()
                        .and_then(|item| self.grip.tap(item, fight))
                        .map(Wish::Submit);
                }
                _ if response.tapped || response.focused && ui.pressed(controls::EXPLAIN) => {
                    ui.play(cues::TAP);
                    wish = Some(Wish::Open(Overlay::details(self.tips_on(who))));
                }
                _ => {}
            }
        }
        wish
    }

    /// The cards and the potions.
    pub(super) fn take_hand(
        &mut self,
        ui: &mut Ui,
        game: &Deck,
        fight: &Fight,
        layout: &Layout,
        spread: &Spread,
    ) -> Option<Wish> {
        let count = fight.piles.hand.len();
        let mut wish = None;
        let resting = fan::resting(layout, count);
        let slots = if self.stage.shows_true_hand() { &spread.slots } else { &resting };
        let first_playable = (0..count as u8).find(|&index| fight.can_play(index).is_ok());
        self.peek = None;
        for ((index, slot), &uid) in (0..).zip(slots).zip(fight.piles.hand.iter()) {
            let id = format!("hand.{index}");
            let card = fight.piles.card(uid);
            let primary = first_playable == Some(index);
            let kind = if primary { WidgetKind::Primary } else { WidgetKind::Button };
            let mut response = ui.hit_as(kind, &id, &text::card_name(card), slot.reach);
            ui.allow_repeats(&id);
            if ui.key_pressed(CARD_KEYS[usize::from(index)]) {
                response.tapped = true;
                ui.set_focus(&id);
            }
            wish = self.handle(ui, game, layout, Held::Card(index), &id, response).or(wish);
        }
        let raised =
            if let Some(Held::Potion(slot)) = self.grip.held() { Some(slot) } else { None };
        for (slot, response) in (0..).zip(hud::belt(ui, layout.belt, &game.hero.potions, raised)) {
            let id = format!("potion.{slot}");
            wish = self.handle(ui, game, layout, Held::Potion(slot), &id, response).or(wish);
        }
        wish
    }

    /// Everything that can happen to one widget which stands for a card or a potion.
    pub(super) fn handle(
        &mut self,
        ui: &mut Ui,
        game: &Deck,
        layout: &Layout,
        item: Held,
        id: &str,
        response: Response,
    ) -> Option<Wish> {
        let fight = game.fight()?;
        let before = self.grip.held();
        let touches = ui.touches(id);
        let mut command = None;
        for &touch in &touches {
            let over = over(fight, layout, ui.to_local(touch.at));
            command = self.grip.touch(item, touch, over, fight).or(command);
        }
        if response.tapped && touches.is_empty() {
            command = self.grip.tap(item, fight);
        }
        if self.grip.held().is_some_and(|held| Some(held) != before) {
            ui.play(sound::RAISE);
        }
        if response.focused || response.hovered {
            self.peek = Some(item);
            // The focus has walked away from what was raised.
            if response.focused
                && before.is_some_and(|held| held != item)
                && ui.keys().next().is_none()
            {
                self.grip.lower();
            }
            if response.hovered && before.is_none() && ui.key_pressed(Key::MouseRight) {
                return explanation(game, item).map(Wish::Open);
            }
        }
        command.map(Wish::Submit)
    }

    /// Explains the creature under the mouse.
    pub(super) fn hover_tips(&self, ui: &mut Ui, layout: &Layout) {
        let idle = self.grip.held().is_none() && self.peek.is_none() && !self.is_busy();
        let Some(mouse) = ui.hover().filter(|_| idle && !ui.uses_keys()) else { return };
        let mut cast = self.stage.goal.living().map(Who::Enemy).chain([Who::Hero]);
        let under = cast.find(|&who| layout.spot(who).column.contains(ui.to_local(mouse)));
        if let Some(who) = under.filter(|_| screen::shape(ui) != screen::Shape::Upright) {
            tips::float_in(ui, layout.sky, &self.tips_on(who));
        }
    }
}

pub fn explanation(game: &Deck, item: Held) -> Option<Overlay> {
    Some(match item {
        Held::Card(index) => Overlay::card(game.fight()?.piles.in_hand(index)?),
        Held::Potion(slot) => {
            let potion = *game.hero.potions.get(usize::from(slot))?;
            Overlay::details(tips::of_potion(potion))
        }
    })
}
