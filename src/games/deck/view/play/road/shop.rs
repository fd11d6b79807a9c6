//! The shop: a shelf of cards, a shelf of goods, and a word on whatever the player points at.

use super::page::{Heading, Page};
use super::{Pressed, Visit, rooms};
use crate::games::deck::controls;
use crate::games::deck::sim::{Command, Deck, Hero, Item, Promise, Refusal, Room, Shop};
use crate::games::deck::view::Wish;
use crate::games::deck::view::play::hud::Hud;
use crate::games::deck::view::play::overlay::{Errand, Overlay};
use crate::games::deck::view::play::parts::card::{self, Face};
use crate::games::deck::view::play::parts::plaque::Plaque;
use crate::games::deck::view::play::parts::screen::{self, Shape};
use crate::games::deck::view::play::parts::tips::{self, Tip};
use crate::games::deck::view::style::{self, BAD, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{GOLD, INK, LEATHER, WHITE, WOOD};
use crate::ui::{Rect, Text, Ui, tr};

const PLANK: f32 = 21.0;
const LABEL: f32 = 82.0;

/// A ware, or with no item, the removal of a card.
struct Lot {
    item: Option<Item>,
    price: i32,
    sold: bool,
}

impl Lot {
    fn is_card(&self) -> bool {
        matches!(self.item, Some(Item::Card(_)))
    }

    fn tip(&self) -> Tip {
        match self.item {
            Some(item) => Tip::of_item(item),
            None => Tip::plain(
                Picture::Icon("remove"),
                tr!("deck.shop.remove"),
                tr!("deck.shop.remove.text"),
            ),
        }
    }

    fn explanation(&self) -> Overlay {
        let tips = match self.item {
            Some(Item::Card(card)) => return Overlay::card(card),
            Some(Item::Relic(relic)) => tips::of_relics(&[relic]),
            Some(Item::Potion(potion)) => tips::of_potion(potion),
            None => vec![self.tip()],
        };
        Overlay::details(tips)
    }

    fn purchase(&self, index: usize, game: &Deck) -> Wish {
        match (self.item, game.check(Command::Remove(0))) {
            (Some(_), _) => Wish::Submit(Command::Buy(index as u8)),
            (None, Ok(())) => Wish::Open(Overlay::Picker(Errand::Remove)),
            (None, Err(why)) => Wish::Refuse(why),
        }
    }
}

pub fn show(ui: &mut Ui, visit: &mut Visit, game: &Deck, hud: &Hud, shop: &Shop) -> Option<Wish> {
    let wares = shop.wares.iter().map(|ware| Lot {
        item: Some(ware.item),
        price: game.price(ware),
        sold: ware.sold,
    });
    let removal = Lot { item: None, price: game.removal_price(), sold: shop.removal_sold };
    let lots: Vec<_> = wares.chain([removal]).collect();
    visit.chosen = visit.chosen.filter(|&index| lots.get(index).is_some_and(|lot| !lot.sold));

    let shape = screen::shape(ui);
    let shelves = Shelves::new(ui, &lots);
    let wanted = shelves.height() + if shape == Shape::Flat { 0.0 } else { LABEL };
    let heading = Heading { scene: "shop", title: &text::room_name(Room::Shop), is_slim: true };
    let Page { mut body, footer } = Page::open(ui, game, hud, heading, |_, _| wanted);
    let label = match shape {
        Shape::Flat => {
            Rect::new(hud.below.x + 8.0, hud.below.y + 4.0, body.x - hud.below.x - 14.0, 124.0)
        }
        _ => body.cut_bottom(LABEL),
    };
    let cells = shelves.put_up(ui, body, &lots);

    let mut wish = None;
    let mut attended = None;
    for ((index, lot), cell) in lots.iter().enumerate().zip(cells) {
        let id = format!("ware.{index}");
        // A ware is only explained once it is marked, so a double tap must not buy it.
        let label = match visit.chosen == Some(index) {
            true => format!("{}: {}", lot.tip().title, tr!("deck.shop.buy_for", n = lot.price)),
            false => lot.tip().title,
        };
        let response = ui.hit(&id, &label, cell);
        let near = response.hovered || response.focused;
        let lifted = ui.glide(&id, f32::from(visit.chosen == Some(index)));
        draw_lot(ui, cell, lot, lot.price <= game.hero.gold, lifted, near);
        attended = near.then_some(index).or(attended);
        if response.tapped && lot.sold {
            wish = Some(Wish::Refuse(Refusal::SoldOut));
        } else if response.tapped && visit.tap(ui, index) {
            wish = Some(lot.purchase(index, game));
        }
    }
    match visit.subject(attended).map(|index| (index, &lots[index])) {
        Some((index, lot)) => {
            let command =
                if lot.item.is_some() { Command::Buy(index as u8) } else { Command::Remove(0) };
            // The price is on the shelf and the button, so figures are for what else it changes.
            let Hero { hp, max_hp, gold, .. } = game.hero;
            let is_plain =
                |it: Promise| (it.hp, it.max_hp, it.gold + lot.price) == (hp, max_hp, gold);
            let is_plain = game.promise(command).is_ok_and(is_plain);
            let figures = if is_plain { String::new() } else { rooms::figures(game, command) };
            let plaque = Plaque { notes: vec![lot.tip()], figures, ..Plaque::new(lot.tip()) };
            // A long text grows up over the goods, and leaves the buttons clear.
            let h = plaque.height(ui, label.w).max(LABEL - 4.0);
            let y = if shape == Shape::Flat { label.y } else { label.bottom() - h + 4.0 };
            let rect = Rect { y, h, ..label };
            if plaque.show(ui, "label", rect, false).is_some() || ui.pressed(controls::EXPLAIN) {
                wish = Some(Wish::Open(lot.explanation()));
            }
        }
        None if shape != Shape::Flat => {
            ui.text(
                &tr!("deck.shop.prose"),
                label.inset(8.0),
                Text::new(15.0, MUTED).centre().wrap(),
            );
        }
        None => {}
    }
    let buy = visit
        .chosen
        .map_or(tr!("deck.shop.buy"), |index| tr!("deck.shop.buy_for", n = lots[index].price));
    match visit.footer(ui, footer, buy, Some(tr!("deck.leave"))) {
        Some(Pressed::Confirm) => visit.chosen.map(|index| lots[index].purchase(index, game)),
        Some(Pressed::Leave) => Some(Wish::Submit(Command::Skip)),
        None => wish,
    }
}

/// Where the lots stand: the cards on one shelf or two, and the goods under them.
struct Shelves {
    /// On each shelf of cards.
    columns: usize,
    rows: usize,
    card_height: f32,
    goods_height: f32,
}

impl Shelves {
    fn new(ui: &Ui, lots: &[Lot]) -> Self {
        let cards = lots.iter().filter(|lot| lot.is_card()).count();
        let (columns, card_height, goods_height) = match screen::shape(ui) {
            Shape::Upright if ui.safe.h >= 620.0 => (3, (ui.safe.h * 0.25 - 56.0).min(136.0), 42.0),
            Shape::Wide => (5, 224.0, 48.0),
            _ => (5, 126.0, 42.0),
        };
        Self { columns, rows: cards.div_ceil(columns), card_height, goods_height }
    }

    fn height(&self) -> f32 {
        self.rows as f32 * (self.card_height + PLANK) + self.goods_height + PLANK + 4.0
    }

    /// Draws the planks, and gives each lot's place.
    fn put_up(&self, ui: &mut Ui, mut body: Rect, lots: &[Lot]) -> Vec<Rect> {
        let mut shelf = |ui: &mut Ui, height: f32| {
            let row = body.cut_top(height + PLANK);
            plank(ui, { row }.cut_bottom(PLANK));
            row
        };
        let rows: Vec<_> = (0..self.rows).map(|_| shelf(ui, self.card_height)).collect();
        let goods = shelf(ui, self.goods_height + 2.0);
        let cards = lots.iter().filter(|lot| lot.is_card()).count();
        // The removal of a card fills a gap among the cards, where there is one.
        let has_gap = cards < self.rows * self.columns;
        let goods_count = lots.len() - cards - usize::from(has_gap);
        let among_cards =
            |at: usize| rows[at / self.columns].column(at % self.columns, self.columns, 4.0);
        let place = |index: usize| match index {
            _ if index < cards => among_cards(index),
            _ if index - cards < goods_count => goods.column(index - cards, goods_count, 3.0),
            _ => among_cards(cards),
        };
        (0..lots.len()).map(place).collect()
    }
}

fn plank(ui: &mut Ui, rect: Rect) {
    let rect = rect.inset_xy(-3.0, 0.0);
    ui.shadow(rect.offset(0.0, 4.0), 4.0, 8.0, INK);
    ui.round_rect(rect.inset(-1.5), 4.0, INK);
    ui.round_gradient(rect, 3.0, WOOD, WOOD.darken(0.4));
    ui.rect(Rect { h: 2.5, ..rect.inset_xy(2.0, 0.0) }, LEATHER);
}

fn draw_lot(ui: &mut Ui, mut cell: Rect, lot: &Lot, affordable: bool, lifted: f32, near: bool) {
    let tag = cell.cut_bottom(PLANK).inset_xy(0.0, 2.0).offset(0.0, 1.0);
    if lot.sold {
        style::squeezed(ui, &tr!("deck.shop.sold"), tag, Text::new(13.0, MUTED).bold().centre());
    } else {
        let style = Text::new(15.0, if affordable { WHITE } else { BAD }).bold();
        style::tag(ui, tag, Picture::Icon("gold"), &lot.price.to_string(), style);
    }
    let stand = cell.inset_xy(0.0, 2.0).offset(0.0, -5.0 * lifted);
    let glow = (lifted > 0.5).then_some(GOLD).or(near.then_some(WHITE));
    ui.faded(if lot.sold { 0.16 } else { 1.0 }, |ui| match lot.item {
        Some(Item::Card(card)) => {
            card::draw(ui, stand, &Face { glow, dim: !affordable, ..Face::of(card) })
        }
        _ => {
            let stand = stand.at_most(stand.w, 64.0);
            ui.glow(stand.centre(), stand.h * 0.8, glow.unwrap_or(WHITE.alpha(0.12)));
            style::picture(ui, lot.tip().picture, stand.centre(), stand.h - 2.0);
        }
    });
}
