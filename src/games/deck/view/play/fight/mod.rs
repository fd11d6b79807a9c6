//! The fight screen. Input acts on the fight as the rules have it, whatever is still being shown.

mod actor;
mod arena;
mod chants;
mod chips;
mod coach;
mod dock;
mod effects;
mod end_turn;
mod fan;
mod foresight;
mod hand;
mod input;
mod layout;
mod marks;
mod prospects;
mod raised;
mod stage;
mod vitals;

use self::end_turn::EndTurn;
use self::fan::Spread;
use self::foresight::Foresight;
use self::hand::Hand;
use self::layout::Layout;
use self::stage::Stage;
use super::hud::Hud;
use super::parts::role;
use crate::games::deck::controls::{Grip, Held};
use crate::games::deck::sim::{Deck, Event, Fight, Who};
use crate::games::deck::view::{Host, Wish, sound};
use crate::ui::{Phase, Ui, is_activation, vec2};

/// How much faster events play while the player is already holding the next card.
const HURRIED: f32 = 3.0;

pub struct FightScreen {
    stage: Stage,
    hand: Hand,
    grip: Grip,
    end_turn: EndTurn,
    /// Kept for as long as the same thing is raised at the same enemy.
    foresight: Option<Foresight>,
    /// What the mouse or the focus rests on. It shows as if raised.
    peek: Option<Held>,
    /// The focus starts afresh after each step.
    refocus: bool,
    has_shown: bool,
}

impl FightScreen {
    pub fn new(fight: &Fight, events: &[Event]) -> Self {
        Self {
            stage: Stage::new(fight, events),
            hand: Hand::default(),
            grip: Grip::default(),
            end_turn: EndTurn::default(),
            foresight: None,
            peek: None,
            refocus: true,
            has_shown: false,
        }
    }

    pub fn hear(&mut self, ui: &mut Ui, fight: &Fight, events: &[Event]) {
        self.stage.hear(ui, fight, events);
        self.grip.lower();
        self.end_turn = EndTurn::default();
        self.foresight = None;
        self.peek = None;
        self.refocus = true;
    }

    pub fn is_busy(&self) -> bool {
        self.stage.is_busy()
    }

    pub fn show(&mut self, ui: &mut Ui, game: &Deck, hud: &Hud, host: &mut Host) -> Option<Wish> {
        if !std::mem::replace(&mut self.has_shown, true) {
            ui.renew_controls();
        }
        if !ui.is_live() || ui.focus_lost() {
            self.grip.interrupt();
        }
        if std::mem::take(&mut self.refocus) && ui.is_live() {
            ui.set_focus("");
        }
        // Only here, before the layout: what shows must not change in the middle of a frame.
        if self.grip.held().is_some() && !self.stage.shows_true_hand() {
            self.stage.catch_up(ui);
        }
        self.stage.advance(ui, if self.grip.held().is_some() { HURRIED } else { 1.0 });
        let mut layout = Layout::new(ui, hud, &self.stage.shown, role::figure(game.hero.role()));
        layout.is_coached = coach::is_coached(game, host);
        let item = self.grip.held().or(self.peek).filter(|_| self.stage.shows_true_hand());
        let aim = self.grip.target(&self.stage.goal);
        let kept = self.foresight.take();
        let foresight = item.filter(|_| !self.is_busy()).and_then(|item| {
            kept.filter(|kept| kept.is_of(item, aim)).or_else(|| Foresight::of(game, item, aim))
        });
        arena::draw(ui, game, &self.stage, &layout, foresight.as_ref());
        hud.bar(ui, game, self.stage.shown.hero.hp, self.stage.shown.gold);

        let spread = self.spread(ui, &layout, item, aim);
        let wish = match game.fight() {
            Some(fight) => {
                let mut wish = self.take_field(ui, game, fight, &layout);
                let preview = foresight.as_ref().map(|foresight| &foresight.aimed);
                wish = dock::show(ui, &layout.dock, game, &self.stage, preview).or(wish);
                let button = layout.dock.end;
                let is_held = self.grip.held().is_some();
                wish = self.end_turn.show(ui, button, game, &self.stage, preview, is_held).or(wish);
                wish = self.take_hand(ui, game, fight, &layout, &spread).or(wish);
                hud.buttons(ui, game, host).map(Wish::Open).or(wish)
            }
            None => ending(ui),
        };
        // A raised potion takes the hand's place.
        if !matches!(self.grip.held(), Some(Held::Potion(_))) {
            self.hand.draw(ui, &layout, &self.stage, &spread);
        }
        self.stage.effects.show(ui, &layout);
        self.hand.draw_raised(ui, &self.stage, &spread);
        let shown = item.and_then(|item| self.show_raised(ui, game, &layout, &spread, item));
        if let Some((target, index)) =
            foresight.as_ref().and_then(|it| it.target).zip(spread.raised)
            && spread.armed
        {
            let victim = layout.spot(Who::Enemy(target)).body.at(0.5, 0.35);
            marks::pointer(ui, spread.slots[index].card.at(0.5, 0.0), victim);
        }
        self.foresight = foresight;
        let (relic, glint) = self.stage.glint;
        let relics = hud.relics(ui, &game.hero, !self.stage.shown.can_cheat_death, |it| {
            if it == relic { glint } else { 0.0 }
        });
        if let Some(fight) = game.fight().filter(|_| self.stage.shows_true_hand()) {
            let (strip, _) = hud.relic_strip(game.hero.relics.len());
            let has_taught = layout.is_coached && coach::show(ui, game, &layout, strip, &spread);
            if !has_taught && item.is_none() {
                if let Some(lesson) = coach::hero_lesson(game, fight, host) {
                    coach::say(ui, &layout, strip, "hero lesson", &lesson, None);
                } else if fight.turn == 1 && fight.this_turn.cards == 0 {
                    coach::introduce(ui, fight, &layout);
                }
            }
        }
        self.hover_tips(ui, &layout);
        ui.ambient();
        let wish = shown.or(relics.map(Wish::Open)).or(wish);
        match wish {
            Some(Wish::CatchUp) => {
                self.stage.catch_up(ui);
                ui.play(sound::TURN);
            }
            Some(Wish::Lower) => self.grip.lower(),
            _ => {}
        }
        wish
    }

    fn spread(&self, ui: &Ui, layout: &Layout, item: Option<Held>, aim: Option<u8>) -> Spread {
        let mut slots = fan::resting(layout, self.stage.shown.piles.hand.len());
        let raised = match item {
            Some(Held::Card(index)) => {
                Some(usize::from(index)).filter(|&index| index < slots.len())
            }
            _ => None,
        };
        let throw = self.grip.throw().map(|finger| ui.to_local(finger));
        if let Some(index) = raised {
            fan::raise(layout, &mut slots[index]);
            // It follows the finger only so far, so that it never hides its own preview.
            if let Some(finger) = throw {
                let card = &mut slots[index].card;
                let pull = (finger - card.centre()) * vec2(0.5, 0.12);
                *card = card.offset(pull.x, pull.y.min(0.0) - 6.0);
            }
        }
        Spread { slots, raised, target: aim, armed: throw.is_some() }
    }
}

/// While the last blow plays, any tap or Enter moves on.
fn ending(ui: &mut Ui) -> Option<Wish> {
    ui.claim_keys();
    let tapped = ui.surface("onward", "", ui.screen).iter().any(|touch| touch.phase == Phase::Up);
    (tapped || ui.keys().any(|key| is_activation(&key))).then_some(Wish::CatchUp)
}
