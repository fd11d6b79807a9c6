//! The library: every card by class, every relic and every potion.

use super::{Overlay, Reply, TABS, grid};
use crate::games::deck::sim::{Card, CardId, Class, PotionId, RelicId};
use crate::games::deck::view::parts::tips::{self, Tip};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::ui::{Ui, tr};

fn cards_of(class: Class) -> Vec<Card> {
    let mut cards: Vec<_> =
        CardId::all().map(CardId::plain).filter(|card| card.def().class == class).collect();
    cards.sort_by_key(|card| (card.def().kind.is_burden(), card.def().rarity, card.def().kind));
    cards
}

pub fn show(ui: &mut Ui, shelf: &mut usize) -> Option<Reply> {
    let class_tab = |&class: &Class| (Picture::Figure(class.id()), text::class_name(class), None);
    let mut tabs: Vec<_> = Class::ALL.iter().map(class_tab).collect();
    tabs.push((Picture::Icon("relic"), tr!("deck.relics"), None));
    tabs.push((Picture::Potion("red_draught"), tr!("deck.potions"), None));
    let cards = Class::ALL.get(*shelf).map_or(Vec::new(), |&class| cards_of(class));
    let items: Vec<_> = match shelf.checked_sub(Class::ALL.len()) {
        None => Vec::new(),
        Some(0) => RelicId::all().map(Tip::of_relic).collect(),
        Some(_) => PotionId::all().map(Tip::of_potion).collect(),
    };
    let title = tr!("deck.pile.count", pile = tabs[*shelf].1, n = cards.len() + items.len());
    let mut tapped = None;
    let closed = ui.sheet("library", &title, grid::WANTED, |ui, mut body| {
        let strip = body.cut_bottom(TABS);
        if items.is_empty() {
            tapped = grid::show(ui, &title, body, &cards, grid::Faces::Worded);
        } else {
            let columns = (body.w / 280.0).max(1.0) as usize;
            let lists: Vec<_> = items.chunks(items.len().div_ceil(columns)).collect();
            let width = body.column(0, columns, 12.0).w;
            let height = lists.iter().map(|list| tips::height(ui, list, width)).fold(0.0, f32::max);
            ui.scroll(&title, body, height, |ui, content| {
                for (column, list) in lists.iter().enumerate() {
                    tips::draw(ui, content.column(column, columns, 12.0), list);
                }
            });
        }
        *shelf = grid::tabs(ui, strip, &tabs, *shelf);
    });
    tapped.map(|index| Reply::Open(Overlay::card(cards[index]))).or(closed.then_some(Reply::Close))
}
