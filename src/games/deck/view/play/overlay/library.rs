//! The library: the cards of each hero and job, every relic and every potion.

use super::{Overlay, Reply, grid};
use crate::games::deck::sim::{Card, CardId, HeroId, PotionId, RelicId, Role};
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::play::parts::tips::{self, Tip};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::ui::{Rect, Ui, tr};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    /// A job's tab also holds the cards of its masteries.
    Cards(Role),
    Relics,
    Potions,
}

impl Tab {
    fn all() -> Vec<Self> {
        let family = |hero: HeroId| {
            [Role::Hero(hero)].into_iter().chain(hero.jobs().iter().copied().map(Role::Job))
        };
        let roles = HeroId::listed().into_iter().flat_map(family);
        roles.map(Self::Cards).chain([Self::Relics, Self::Potions]).collect()
    }

    fn face(self) -> (Picture<'static>, String, Option<usize>) {
        match self {
            Self::Cards(role) => (role::picture(role), text::role_name(role), None),
            Self::Relics => (Picture::Icon("relic"), tr!("deck.relics"), None),
            Self::Potions => (Picture::Potion("red_draught"), tr!("deck.potions"), None),
        }
    }
}

fn cards_of(role: Role) -> Vec<Card> {
    let roles = if let Role::Job(_) = role { role.tree() } else { vec![role] };
    let is_shown = |card: &Card| roles.iter().any(|role| role.path().pool == card.def().pool);
    let mut cards: Vec<_> = CardId::all().map(CardId::plain).filter(is_shown).collect();
    cards.sort_by_key(|card| {
        let def = card.def();
        (def.kind.is_burden(), def.rarity.rank(), def.kind.rank())
    });
    cards
}

pub fn show(ui: &mut Ui, tab: &mut Tab) -> Option<Reply> {
    let tabs = Tab::all();
    let faces: Vec<_> = tabs.iter().map(|tab| tab.face()).collect();
    let place = tabs.iter().position(|other| other == tab).unwrap_or(0);
    let (cards, items) = match *tab {
        Tab::Cards(role) => (cards_of(role), Vec::new()),
        Tab::Relics => (Vec::new(), RelicId::all().map(Tip::of_relic).collect()),
        Tab::Potions => (Vec::new(), PotionId::all().map(Tip::of_potion).collect()),
    };
    let title = tr!("deck.pile.count", pile = faces[place].1, n = cards.len() + items.len());
    let mut tapped = None;
    let closed = ui.sheet("library", &title, grid::WANTED, |ui, mut body| {
        let strip = body.cut_bottom(grid::tabs_height(body, tabs.len()));
        if items.is_empty() {
            tapped = grid::show(ui, &title, body, &cards, grid::Faces::Worded);
        } else {
            show_items(ui, &title, body, &items);
        }
        *tab = tabs[grid::tabs(ui, strip, &faces, place)];
    });
    tapped.map(|index| Reply::Open(Overlay::card(cards[index]))).or(closed.then_some(Reply::Close))
}

fn show_items(ui: &mut Ui, name: &str, body: Rect, items: &[Tip]) {
    let columns = (body.w / 280.0).max(1.0) as usize;
    let lists: Vec<_> = items.chunks(items.len().div_ceil(columns)).collect();
    let width = body.column(0, columns, 12.0).w;
    let height = lists.iter().map(|list| tips::height(ui, list, width)).fold(0.0, f32::max);
    ui.scroll(name, body, height, |ui, content| {
        for (column, list) in lists.iter().enumerate() {
            tips::draw(ui, content.column(column, columns, 12.0), list);
        }
    });
}
