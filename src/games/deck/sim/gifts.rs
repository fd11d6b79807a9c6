//! The gifts that a full run opens with. A script may set out without one, which leaves them.

use super::{Choice, Deck, Log, Mode, Refusal, Screen, StoryId};

impl Deck {
    /// Each is an opening story and the place of one of its choices. Empty once the moment has passed.
    pub fn gifts(&self) -> Vec<(StoryId, usize)> {
        // A run that teaches starts in its first fight, and has its gifts after that.
        let is_early = self.floor <= u8::from(self.rules.tutorial);
        let is_due = self.rules.mode == Mode::Full && self.screen == Screen::Map && is_early;
        if !is_due || self.ledger.took_gift {
            return Vec::new();
        }
        let stories = StoryId::all().filter(|&id| id.def().is_opening && self.can_meet(id));
        let roll = |id: StoryId| {
            (id, self.rules.stream(id.id(), 0).below(id.def().choices.len() as u32) as usize)
        };
        stories.map(roll).collect()
    }

    pub fn gift_choices(&self) -> Vec<&'static Choice> {
        self.gifts().into_iter().map(|(story, place)| &story.def().choices[place]).collect()
    }

    pub(super) fn take_gift(
        &mut self,
        index: u8,
        card: Option<u8>,
        log: &mut Log,
    ) -> Result<(), Refusal> {
        let gift = *self.gift_choices().get(usize::from(index)).ok_or(Refusal::NoSuchOption)?;
        self.settle(gift, card, None, log)?;
        self.ledger.took_gift = true;
        Ok(())
    }
}
