//! The account of a finished run, for its results and for the history.

use nanoserde::{DeJson, SerJson};

use crate::engine::{Record, envelope};
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{Deck, EncounterId, Hero, Killer, Mode};
use crate::games::deck::view::play::hud;
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::play::parts::tips;
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{BONE, GOLD, INK, WHITE};
use crate::games::deck::view::world::{self, Picture};
use crate::ui::{Rect, Text, Ui, tr};

/// The height that [`Chronicle::show`] needs.
pub const HEIGHT: f32 = 140.0;

/// Its JSON is a record's detail.
#[derive(Clone, SerJson, DeJson)]
pub struct Chronicle {
    pub hero: Hero,
    mode: Mode,
    ascension: u8,
    floor: u8,
    slain_by: Option<EncounterId>,
    /// Older accounts have only the encounter.
    killer: Option<Killer>,
    #[nserde(skip)]
    is_given_up: bool,
}

impl Chronicle {
    pub fn of(game: &Deck) -> Self {
        Self {
            hero: game.hero,
            mode: game.rules.mode,
            ascension: game.rules.ascension,
            floor: game.floor,
            slain_by: game.slain_by(),
            killer: game.killer(),
            is_given_up: false,
        }
    }

    /// `None` for a run too old to have kept it.
    pub fn of_record(record: &Record) -> Option<Self> {
        let mut detail = record.detail.parse().ok()?;
        catalog().renamed.migrate_chronicle(&mut detail);
        let chronicle: Self = envelope::parse(&detail.to_string()).ok()?;
        Some(Self { is_given_up: record.outcome.is_none(), ..chronicle })
    }

    pub fn fate(&self) -> String {
        match (self.slain_by, self.mode) {
            _ if self.is_given_up => tr!("runs.given_up"),
            (None, _) if self.hero.hp == 0 => tr!("deck.lost"),
            (Some(encounter), _) => {
                let foe =
                    self.killer.map_or_else(|| text::encounter_name(encounter), text::killer_name);
                tr!("deck.fate.slain", foe = foe)
            }
            (None, Mode::Quick) => tr!("deck.fate.quick"),
            (None, Mode::Full) => text::role_ending(self.hero.id).0,
        }
    }

    /// The job, and the ascension if there was one.
    pub fn standing(&self) -> String {
        let job = text::role_name(self.hero.role());
        match self.ascension {
            0 => job,
            level => format!("{job} · {}", tr!("deck.title.ascension", n = level)),
        }
    }

    pub fn floor(&self) -> String {
        hud::floor_text(self.mode, self.floor)
    }

    /// Gives what the player has asked to see.
    pub fn show(&self, ui: &mut Ui, mut rect: Rect, seed: u64) -> Option<Overlay> {
        let hero = &self.hero;
        let mut keepsakes = rect.cut_bottom(46.0);
        let stats = rect.cut_bottom(28.0);
        role::standing(ui, hero.role(), rect.cut_left(62.0).inset(2.0));
        rect.cut_left(6.0);
        style::squeezed(ui, &self.standing(), rect.cut_top(24.0), Text::new(18.0, GOLD).bold());
        style::squeezed(ui, &self.fate(), rect.cut_top(21.0), Text::new(15.0, BONE));
        ui.text(&tr!("seed", seed = seed), rect, Text::new(13.0, MUTED));
        let cells = [
            ("heart", format!("{}/{}", hero.hp, hero.max_hp)),
            ("gold", tr!("deck.gold", n = hero.gold)),
            ("floor", self.floor()),
        ];
        for (index, (icon, words)) in cells.iter().enumerate() {
            let style = Text::new(15.0, WHITE).bold();
            style::tag(ui, stats.column(index, 3, 4.0), Picture::Icon(icon), words, style);
        }

        ui.round_rect(keepsakes, 10.0, INK.alpha(0.55));
        let label = tr!("deck.pile.deck");
        let count = Some(hero.deck.len());
        let deck = hud::icon_button(
            ui,
            "account.deck",
            &label,
            keepsakes.cut_right(52.0),
            Picture::Icon("deck"),
            count,
        );
        if deck {
            return Some(Overlay::cards(&hero.deck));
        }
        let mut pictures: Vec<_> =
            hero.relics.iter().map(|relic| Picture::Relic(relic.picture())).collect();
        if pictures.is_empty() {
            let cards = hero.deck.iter().rev().take((keepsakes.w / 44.0) as usize);
            pictures = cards.map(|card| Picture::Card(card.id.picture())).collect();
        }
        let pitch = ((keepsakes.w - 46.0) / (pictures.len() as f32 - 1.0).max(1.0)).min(40.0);
        for (index, &picture) in pictures.iter().enumerate() {
            world::fit(
                ui,
                picture,
                Rect::new(keepsakes.x + 6.0 + pitch * index as f32, keepsakes.y + 6.0, 35.0, 34.0),
            );
        }
        if hero.relics.is_empty() {
            return None;
        }
        let response = ui.hit("account.relics", &tr!("deck.relics"), keepsakes);
        style::attend(ui, response, keepsakes);
        response.tapped.then(|| Overlay::tips(tr!("deck.relics"), tips::of_relics(&hero.relics)))
    }
}
