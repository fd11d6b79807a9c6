//! SlayDeck: a deckbuilder with job advancement.
