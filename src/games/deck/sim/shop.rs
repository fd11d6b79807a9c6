//! A shop's stock and prices, and buying from it.

use super::rolls::roll_card;
use super::wares::{WARES, Ware, Wares};
use super::{
    Boon, Card, Change, Deck, Hardship, Item, List, Log, Perk, PotionId, Rarity, Refusal,
    RelicTier, Screen, Shop,
};

const CARD_SHELF: [(Rarity, i32); 5] = [
    (Rarity::Common, 22),
    (Rarity::Common, 22),
    (Rarity::Uncommon, 36),
    (Rarity::Uncommon, 36),
    (Rarity::Rare, 64),
];
const RELICS: usize = 2;
const RELIC_PRICE: i32 = 85;
const POTIONS: usize = WARES - CARD_SHELF.len() - RELICS;
const POTION_PRICE: i32 = 20;
const PRICE_SPREAD_PERCENT: i32 = 12;
const FIRST_REMOVAL_PRICE: i32 = 35;
const REMOVAL_PRICE_RISE: i32 = 15;

impl Deck {
    pub fn price(&self, ware: &Ware) -> i32 {
        self.adjusted(ware.list_price)
    }

    pub fn removal_price(&self) -> i32 {
        let price = FIRST_REMOVAL_PRICE + REMOVAL_PRICE_RISE * i32::from(self.ledger.removals);
        self.adjusted(price) * (100 - self.hero.perk(Perk::RemovalDiscountPercent)).max(0) / 100
    }

    fn adjusted(&self, price: i32) -> i32 {
        let markup = self.rules.hardship(Hardship::HighPrices).unwrap_or(0);
        price * (100 + markup - self.hero.perk(Perk::DiscountPercent)).max(0) / 100
    }

    pub(super) fn stock_shop(&self) -> Shop {
        let stream = |purpose| self.rules.stream(purpose, self.floor);
        let mut wares = Wares::default();
        let mut prices = stream("shop prices");
        let mut shelve = |item, price: i32| {
            let percent = 100 + prices.between(-PRICE_SPREAD_PERCENT, PRICE_SPREAD_PERCENT);
            wares.push(Ware { item, list_price: price * percent / 100, sold: false });
        };
        let mut cards = List::<Card, WARES>::default();
        let mut rng = stream("shop cards");
        for (rarity, price) in CARD_SHELF {
            if let Some(card) = roll_card(self.hero.role(), rarity, &cards, &mut rng) {
                cards.push(card);
                shelve(Item::Card(card), price);
            }
        }
        for &relic in
            self.unowned_relics(RelicTier::Found, &mut stream("shop relics")).iter().take(RELICS)
        {
            shelve(Item::Relic(relic), RELIC_PRICE);
        }
        let mut potions: Vec<_> = PotionId::all().collect();
        stream("shop potions").shuffle(&mut potions);
        potions.iter().take(POTIONS).for_each(|&potion| shelve(Item::Potion(potion), POTION_PRICE));
        Shop { wares, removal_sold: false }
    }

    pub(super) fn buy(&mut self, mut shop: Shop, index: u8, log: &mut Log) -> Result<(), Refusal> {
        let ware = shop.wares.get_mut(usize::from(index)).ok_or(Refusal::NoSuchOption)?;
        let price = self.price(ware);
        self.can_pay(ware.sold, price)?;
        let (change, refusal) = match ware.item {
            Item::Card(card) => (Change::Card(card), Refusal::DeckFull),
            Item::Relic(relic) => (Change::Relic(relic), Refusal::SoldOut),
            Item::Potion(potion) => (Change::Potion(potion), Refusal::PotionsFull),
        };
        self.receive(change, log).ok_or(refusal)?;
        self.receive(Change::Gold(-price), log);
        ware.sold = true;
        self.screen = Screen::Shop(shop);
        Ok(())
    }

    pub(super) fn buy_removal(
        &mut self,
        shop: Shop,
        card: u8,
        log: &mut Log,
    ) -> Result<(), Refusal> {
        let price = self.removal_price();
        self.can_pay(shop.removal_sold, price)?;
        self.can_use_on(Boon::Remove, card)?;
        self.remove_card(card.into(), log);
        self.receive(Change::Gold(-price), log);
        self.ledger.removals = self.ledger.removals.saturating_add(1);
        self.screen = Screen::Shop(Shop { removal_sold: true, ..shop });
        Ok(())
    }

    fn can_pay(&self, sold: bool, price: i32) -> Result<(), Refusal> {
        match (sold, price > self.hero.gold) {
            (true, _) => Err(Refusal::SoldOut),
            (_, true) => Err(Refusal::NotEnoughGold),
            _ => Ok(()),
        }
    }
}
