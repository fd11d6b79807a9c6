//! The library: every card, relic, potion and keyword, with a tick on what the player's runs have shown.

use super::{Overlay, Reply, grid};
use crate::audio::cues;
use crate::engine::Order;
use crate::games::deck::profile::Profile;
use crate::games::deck::sim::{Card, CardId, HeroId, Item, PotionId, RelicId, Role};
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::play::parts::tips::{self, Tip};
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::{style, text};
use crate::ui::{Rect, Ui, tr, vec2};

const ROW: f32 = 84.0;
const COLUMN: f32 = 280.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    /// A job's cards include those of its masteries.
    Cards(Role),
    Relics,
    Potions,
    Glossary,
}

type Face = (Picture<'static>, String, Option<usize>);

impl Tab {
    fn shelves() -> Vec<Self> {
        let heroes = HeroId::listed().into_iter().map(|hero| Self::Cards(Role::Hero(hero)));
        heroes.chain([Self::Relics, Self::Potions, Self::Glossary]).collect()
    }

    /// A job is on its hero's.
    fn shelf(self) -> Self {
        if let Self::Cards(role) = self { Self::Cards(Role::Hero(role.hero())) } else { self }
    }

    /// The hero and the jobs of its shelf.
    fn pools(self) -> Vec<Self> {
        let Self::Cards(role) = self else { return Vec::new() };
        let jobs = role.hero().jobs().iter().map(|&job| Self::Cards(Role::Job(job)));
        [self.shelf()].into_iter().chain(jobs).collect()
    }

    fn face(&self) -> Face {
        match *self {
            Self::Cards(role) => (role::picture(role), text::role_name(role), None),
            Self::Relics => (Picture::Icon("relic"), tr!("deck.relics"), None),
            Self::Potions => (Picture::Potion("red_draught"), tr!("deck.potions"), None),
            Self::Glossary => (Picture::Icon("keyword"), tr!("deck.glossary"), None),
        }
    }

    fn items(self) -> Vec<Item> {
        match self {
            Self::Cards(role) => cards_of(role).into_iter().map(Item::Card).collect(),
            Self::Relics => RelicId::all().map(Item::Relic).collect(),
            Self::Potions => PotionId::all().map(Item::Potion).collect(),
            Self::Glossary => Vec::new(),
        }
    }
}

fn cards_of(role: Role) -> Vec<Card> {
    let roles = if let Role::Job(_) = role { role.tree() } else { vec![role] };
    let is_shown = |card: &Card| roles.iter().any(|role| role.path().pool == card.def().pool);
    let mut cards: Vec<_> = CardId::all().map(CardId::plain).filter(is_shown).collect();
    cards.order_by_key(|card| {
        let def = card.def();
        (def.kind.is_burden(), def.rarity.rank(), def.kind.rank())
    });
    cards
}

pub fn show(ui: &mut Ui, tab: &mut Tab, profile: &Profile) -> Option<Reply> {
    let items = tab.items();
    let seen = items.iter().filter(|&&item| profile.has_seen(item)).count();
    let name = tab.face().1;
    let title = match tab {
        Tab::Glossary => name.clone(),
        _ => tr!("deck.library.seen", name = name, n = seen, all = items.len()),
    };
    let mut opened = None;
    let closed = ui.sheet("library", &title, grid::WANTED, |ui, mut body| {
        let shown = *tab;
        let (shelves, pools) = tab_strips(ui, &mut body, shown);
        opened = match shown {
            Tab::Cards(role) => {
                let cards = cards_of(role);
                let is_seen = |card| profile.has_seen(Item::Card(card));
                let tapped =
                    grid::show_marked(ui, &name, body, &cards, grid::Faces::Worded, is_seen);
                tapped.map(|index| Overlay::card(cards[index]))
            }
            Tab::Glossary => {
                let mut notes = text::glossary();
                notes.order_by(|one, other| one.title.cmp(&other.title));
                list(ui, &name, body, notes.len(), |index| (Tip::of_note(&notes[index]), false))
            }
            _ => list(ui, &name, body, items.len(), |at| {
                (Tip::of_item(items[at]), profile.has_seen(items[at]))
            }),
        };
        let pool = choose(ui, "pool", pools, &shown.pools(), shown);
        *tab = choose(ui, "tab", shelves, &Tab::shelves(), shown.shelf()).or(pool).unwrap_or(shown);
    });
    opened.map(Reply::Open).or(closed.then_some(Reply::Close))
}

/// The places of the shelves' tabs and the pools'. A screen on its side has them in one row.
fn tab_strips(ui: &Ui, body: &mut Rect, tab: Tab) -> (Rect, Rect) {
    let counts = [Tab::shelves().len(), tab.pools().len()];
    if ui.is_portrait() {
        let shelves = body.cut_bottom(grid::tabs_height(*body, counts[0]));
        let height = if counts[1] > 0 { grid::tabs_height(*body, counts[1]) } else { 0.0 };
        return (shelves, body.cut_bottom(height));
    }
    let mut shelves = body.cut_bottom(grid::tabs_height(*body, 1));
    let pools = shelves.cut_right(shelves.w * 0.4);
    shelves.cut_right(16.0);
    (shelves, pools)
}

/// Gives the tab that the player has changed to.
fn choose(ui: &mut Ui, id: &str, strip: Rect, tabs: &[Tab], shown: Tab) -> Option<Tab> {
    let place = tabs.iter().position(|&tab| tab == shown)?;
    let faces: Vec<_> = tabs.iter().map(Tab::face).collect();
    Some(tabs[grid::tabs(ui, id, strip, &faces, place)]).filter(|&tab| tab != shown)
}

/// `entry` gives each one's tip and whether it has a tick, and is asked only for those in sight.
fn list(
    ui: &mut Ui,
    name: &str,
    body: Rect,
    count: usize,
    entry: impl Fn(usize) -> (Tip, bool),
) -> Option<Overlay> {
    let columns = (body.w / COLUMN).max(1.0) as usize;
    let rows = count.div_ceil(columns);
    let mut opened = None;
    ui.scroll(name, body, rows as f32 * ROW, |ui, content| {
        for index in 0..count {
            let cell = content
                .row(index / columns, rows, 0.0)
                .column(index % columns, columns, 8.0)
                .inset_xy(0.0, 2.0);
            let shown = (!cell.intersect(body).is_empty()).then(|| entry(index));
            let label = shown.as_ref().map_or("", |(tip, _)| &tip.title);
            let response = ui.hit(&format!("entry.{index}"), label, cell);
            let Some((tip, is_seen)) = shown else { continue };
            style::plate(ui, cell, 0.0);
            style::attend(ui, response, cell);
            tips::draw_within(ui, cell.inset_xy(6.0, 3.0), &tip);
            if is_seen {
                style::tick(ui, cell.at(1.0, 0.0) + vec2(-14.0, 14.0));
            }
            if response.tapped {
                ui.play(cues::TAP);
                opened = Some(Overlay::details(tips::explained(vec![tip])));
            }
        }
    });
    opened
}
