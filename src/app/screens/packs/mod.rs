//! The list of packs: what each holds, and the ways to add and remove one.

mod card;

use super::dialog::{Dialog, DialogEnd};
use crate::app::effect::Effect;
use crate::platform::{pack, system};
use crate::ui::{Button, Icon, Language, Rect, Text, Ui, excerpt, tr, vec2};

pub use card::{PackCard, pack_fault};

const ROW: f32 = 52.0;
const GAP: f32 = 10.0;

#[derive(Default)]
pub struct PackList {
    cards: Vec<PackCard>,
    /// The packs' revision, and the language, that the cards were written for.
    written_for: Option<(u64, Language)>,
    /// The name of the pack that has just been added.
    fresh: Option<String>,
    /// The name of the one that the player is being asked about.
    removing: Option<String>,
    /// A scene's cards, in place of those of the packs in use.
    stand_ins: Option<fn() -> Vec<PackCard>>,
}

impl PackList {
    pub fn at(fresh: &str) -> Self {
        Self { fresh: Some(fresh.to_owned()), ..Self::default() }
    }

    pub fn staged(cards: fn() -> Vec<PackCard>) -> Self {
        Self { stand_ins: Some(cards), ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, language: Language) -> Option<DialogEnd> {
        let now = Some((pack::revision(), language));
        if std::mem::replace(&mut self.written_for, now) != now {
            let real = || pack::all().iter().map(PackCard::of).collect();
            self.cards = self.stand_ins.map_or_else(real, |cards| cards());
        }
        let mut wants_file = false;
        let closed = ui.sheet("packs", &tr!("packs.title"), vec2(460.0, 480.0), |ui, mut body| {
            let row = body.cut_bottom(ROW + GAP).cut_bottom(ROW);
            let add = Button::new(tr!("packs.add")).icon(Icon::Plus).primary();
            wants_file = ui.button("packs.add", row, add);
            if self.cards.is_empty() { invitation(ui, body) } else { self.list(ui, body) }
        });
        if let Some(name) = &self.removing {
            let question = tr!("packs.remove.question", name = excerpt(name));
            let yes = Button::new(tr!("packs.remove")).icon(Icon::Trash);
            let is_sure = ui.confirm("packs.sure", &tr!("packs.remove.title"), &question, yes)?;
            ui.animate();
            return self.removing.take().filter(|_| is_sure).map(DialogEnd::RemovesPack);
        }
        let picks = wants_file.then_some(DialogEnd::Wants(Effect::PickFile));
        picks.or(closed.then_some(DialogEnd::Closed))
    }

    fn list(&mut self, ui: &mut Ui, body: Rect) {
        let heights: Vec<_> = self.cards.iter().map(|card| card.height(ui, body.w) + GAP).collect();
        let fresh = self.cards.iter().position(|card| Some(&card.name) == self.fresh.as_ref());
        // A new id forgets how far the list was scrolled before the pack came.
        let id = format!("packs.list.{}", fresh.unwrap_or_default());
        ui.start_scrolled(&id, heights[..fresh.unwrap_or_default()].iter().sum());
        ui.scroll(&id, body, heights.iter().sum::<f32>() - GAP, |ui, list| {
            let mut top = list.y;
            for (index, (card, height)) in self.cards.iter().zip(heights).enumerate() {
                let rect = Rect::new(list.x, top, list.w, height - GAP);
                if card.draw(ui, &format!("packs.remove.{index}"), rect, fresh == Some(index)) {
                    self.removing = Some(card.name.clone());
                }
                top += height;
            }
        });
    }
}

/// The way here from the settings, below the rest of a tab.
pub fn entry(
    ui: &mut Ui,
    mut body: Rect,
    rest: impl FnOnce(&mut Ui, Rect) -> Option<DialogEnd>,
) -> Option<DialogEnd> {
    let row = body.cut_bottom(ROW + 4.0).cut_bottom(ROW);
    let end = rest(ui, body);
    let label = match pack::all().len() {
        0 => tr!("packs.title"),
        count => tr!("packs.counted", count = count),
    };
    let is_chosen = ui.button("settings.packs", row, Button::new(label).icon(Icon::Box));
    end.or(is_chosen.then(|| DialogEnd::Opens(Dialog::Packs(PackList::default()))))
}

/// What packs are, for a player who has none.
fn invitation(ui: &mut Ui, body: Rect) {
    const EMBLEM: f32 = 96.0;
    const HEADING: f32 = 36.0;
    let theme = ui.theme;
    let text = format!("{}\n\n{}", tr!("packs.what"), tr!(system::PACK_HINT));
    let style = Text::new(15.0, theme.muted).centre().wrap().top();
    let words = HEADING + ui.measure(&text, body.w, style).y + 1.0;
    let emblem = if words + EMBLEM <= body.h { EMBLEM } else { 0.0 };
    let height = emblem + words;
    ui.scroll("packs.text", body.at_most(body.w, height), height, |ui, mut list| {
        if emblem > 0.0 {
            let tile = Rect::around(list.cut_top(emblem).centre(), 72.0, 72.0);
            ui.round_rect(tile, 22.0, theme.raised);
            ui.icon(Icon::Box, tile.centre(), 38.0, theme.accent);
        }
        let heading = Text::new(18.0, theme.ink).bold().centre();
        ui.text(&tr!("packs.none"), list.cut_top(HEADING), heading);
        ui.text(&text, list, style);
    });
}
