//! Turns taps, drags and keys on the hand into commands.

use super::sim::{Command, Deck, Effects, Fight, PotionId};
use crate::ui::{Action, Key, KeyEvent, Phase, Touch, Vec2, is_activation};

pub const END_TURN: Action = Action { id: "deck.end_turn", keys: &[Key::E, Key::PadY] };
pub const UNDO: Action = Action { id: "deck.undo", keys: &[Key::Z, Key::Backspace, Key::PadX] };
pub const EXPLAIN: Action = Action { id: "deck.explain", keys: &[Key::I, Key::PadSelect] };
pub const DECK: Action = Action { id: "deck.deck", keys: &[Key::D, Key::PadL] };
pub const MAP: Action = Action { id: "deck.map", keys: &[Key::M, Key::PadR] };
pub const DRAW_PILE: Action = Action { id: "deck.draw", keys: &[Key::A] };
pub const DISCARD_PILE: Action = Action { id: "deck.discard", keys: &[Key::S] };
pub const ACTIONS: &[Action] = &[END_TURN, UNDO, EXPLAIN, DECK, MAP, DRAW_PILE, DISCARD_PILE];

/// Each stands for a tap on the card at its place in the hand.
pub const CARD_KEYS: [Key; 10] = {
    use Key::*;
    [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0]
};

/// How far a finger may wander and still be tapping.
const SLOP: f32 = 12.0;
/// How far up a card must be dragged to be played.
const THROW: f32 = 36.0;

/// Something that can be raised and used, by its place in the hand or on the belt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Card(u8),
    Potion(u8),
}

impl Held {
    pub fn command(self, target: Option<u8>) -> Command {
        match self {
            Self::Card(card) => Command::Play { card, target },
            Self::Potion(slot) => Command::Drink { slot, target },
        }
    }

    pub fn effects(self, fight: &Fight, potions: &[PotionId]) -> Option<&'static Effects> {
        match self {
            Self::Card(index) => Some(&fight.piles.in_hand(index)?.def().effects),
            Self::Potion(slot) => Some(potions.get(usize::from(slot))?.def()),
        }
    }
}

/// The command without its target if there is no choice of one, which keeps replays short.
pub fn plainest(command: Command, game: &Deck) -> Command {
    let untargeted = match command {
        Command::Play { card, .. } => Command::Play { card, target: None },
        Command::Drink { slot, .. } => Command::Drink { slot, target: None },
        _ => return command,
    };
    if game.check(command).and(game.check(untargeted)).is_ok() { untargeted } else { command }
}

/// What lies under a finger that is dragging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Over {
    /// With the card in that place, if there is one.
    Hand(Option<u8>),
    /// With the nearest enemy that can be aimed at.
    Field(Option<u8>),
}

#[derive(Clone, Copy, Debug)]
struct Press {
    finger: u64,
    start: Vec2,
    at: Vec2,
    /// It began on what was already raised, so that a tap plays it.
    second: bool,
    moved: bool,
    /// Letting go now would play it.
    armed: bool,
    /// It has been armed, so that coming back to the hand means "never mind".
    left_hand: bool,
}

/// What the player has raised, and where it points.
#[derive(Debug, Default)]
pub struct Grip {
    held: Option<Held>,
    /// Outlasts a play, so that a run of attacks stays on one enemy.
    aim: Option<u8>,
    press: Option<Press>,
}

impl Grip {
    pub fn held(&self) -> Option<Held> {
        self.held
    }

    /// Where the finger is, while letting go would play.
    pub fn throw(&self) -> Option<Vec2> {
        self.press.filter(|press| press.armed).map(|press| press.at)
    }

    /// The enemy last aimed at, or else the first that can be.
    pub fn target(&self, fight: &Fight) -> Option<u8> {
        let open = |&place: &u8| fight.targets().any(|target| target == place);
        self.aim.filter(open).or_else(|| fight.targets().next())
    }

    pub fn aim_at(&mut self, place: u8) {
        self.aim = Some(place);
    }

    /// A key while there is a choice of target: arrows and Tab aim, and Enter uses what is raised.
    pub fn steer(&mut self, key: KeyEvent, fight: &Fight) -> Option<Command> {
        let aimed = self.target(fight)?;
        let next = fight.targets().find(|&place| place > aimed);
        let turned = match key.key {
            _ if is_activation(&key) => return self.command(Some(aimed)),
            Key::Left | Key::PadLeft => fight.targets().filter(|&place| place < aimed).last(),
            Key::Right | Key::PadRight => next,
            Key::Tab => next.or(fight.targets().next()),
            Key::Down | Key::PadDown => {
                self.lower();
                None
            }
            _ => None,
        };
        self.aim = turned.or(self.aim);
        None
    }

    pub fn lower(&mut self) {
        self.held = None;
        self.press = None;
    }

    /// Calls off a press or a drag that is under way.
    pub fn interrupt(&mut self) {
        if self.press.is_some() {
            self.lower();
        }
    }

    /// The first tap raises a card or potion, and the second uses it.
    pub fn tap(&mut self, item: Held, fight: &Fight) -> Option<Command> {
        self.press = None;
        if self.held.replace(item) == Some(item) { self.command(self.target(fight)) } else { None }
    }

    /// Uses what is raised on this enemy.
    pub fn tap_enemy(&mut self, place: u8) -> Option<Command> {
        self.aim_at(place);
        self.command(Some(place))
    }

    /// One event of a touch that began on `item`.
    pub fn touch(
        &mut self,
        item: Held,
        touch: Touch,
        over: Over,
        fight: &Fight,
    ) -> Option<Command> {
        if touch.phase == Phase::Down {
            let second = self.held.replace(item) == Some(item);
            self.press = Some(Press {
                finger: touch.id,
                start: touch.at,
                at: touch.at,
                second,
                moved: false,
                armed: false,
                left_hand: false,
            });
            return None;
        }
        let mut press = self.press.filter(|press| press.finger == touch.id)?;
        if touch.phase == Phase::Cancel {
            self.lower();
            return None;
        }
        self.follow(&mut press, touch.at, over);
        self.press = Some(press).filter(|_| touch.phase == Phase::Move);
        if touch.phase == Phase::Move {
            return None;
        }
        if press.armed || press.second && !press.moved {
            return self.command(self.target(fight));
        }
        self.held = self.held.filter(|_| !press.left_hand);
        None
    }

    fn follow(&mut self, press: &mut Press, at: Vec2, over: Over) {
        press.at = at;
        press.moved |= at.distance(press.start) > SLOP;
        press.armed = matches!(over, Over::Field(_)) && press.start.y - at.y > THROW;
        press.left_hand |= press.armed;
        // A throw is often slanted, and must not pick up the neighbour that it passes over.
        let shift = (at - press.start).abs();
        let slides = press.moved && !press.left_hand && shift.y < THROW / 2.0 + shift.x / 8.0;
        match (over, self.held) {
            (Over::Field(Some(place)), _) if press.armed => self.aim = Some(place),
            (Over::Hand(Some(index)), Some(Held::Card(_))) if slides && shift.x > THROW => {
                self.held = Some(Held::Card(index));
            }
            _ => {}
        }
    }

    fn command(&self, target: Option<u8>) -> Option<Command> {
        Some(self.held?.command(target))
    }
}
