//! What the raised card or potion would do, aimed at each enemy in turn.

use crate::games::deck::controls::Held;
use crate::games::deck::sim::{Deck, Impact, Preview, Who};

pub struct Foresight {
    item: Held,
    aim: Option<u8>,
    /// If used as it is aimed now.
    pub aimed: Preview,
    /// The enemy that it is aimed at, if it needs one.
    pub target: Option<u8>,
    /// The cards that it would wait for, if it is a Chant.
    wait: Option<u8>,
    /// If aimed at each other enemy.
    others: Vec<(u8, Preview)>,
}

/// What is written on one creature.
pub struct Prospect<'a> {
    pub impact: &'a Impact,
    /// All that aiming at it would come to, where there is a choice of aim.
    pub choice: Option<&'a Preview>,
    /// It needs a change of aim.
    pub is_elsewhere: bool,
    /// A Chant would reach it after this many more cards.
    pub wait: Option<u8>,
}

impl Foresight {
    pub fn of(game: &Deck, item: Held, aim: Option<u8>) -> Option<Self> {
        let fight = game.fight()?;
        let target =
            aim.filter(|_| item.effects(fight, &game.hero.potions).is_some_and(|it| it.targeted));
        let others = fight.targets().filter(|&place| target.is_some_and(|aimed| aimed != place));
        let at = |place: u8| Some((place, game.preview(item.command(Some(place)))?));
        let aimed = game.preview(item.command(target))?;
        let card = if let Held::Card(index) = item { fight.piles.in_hand(index) } else { None };
        let wait = card.map(|card| fight.chant_length(card.def())).filter(|&length| length > 0);
        Some(Self { item, aim, aimed, target, wait, others: others.filter_map(at).collect() })
    }

    pub fn is_of(&self, item: Held, aim: Option<u8>) -> bool {
        (self.item, self.aim) == (item, aim)
    }

    pub fn on(&self, who: Who) -> Option<Prospect<'_>> {
        let Who::Enemy(place) = who else {
            return Some(Prospect {
                impact: &self.aimed.hero,
                choice: None,
                is_elsewhere: false,
                wait: None,
            });
        };
        let other =
            self.others.iter().find(|(other, _)| *other == place).map(|(_, preview)| preview);
        let preview = other.unwrap_or(&self.aimed);
        let is_choice = other.is_some() || self.target == Some(place) && !self.others.is_empty();
        Some(Prospect {
            impact: preview.enemies.get(usize::from(place))?,
            choice: is_choice.then_some(preview),
            is_elsewhere: other.is_some(),
            wait: self.wait.filter(|_| self.target == Some(place)),
        })
    }
}
