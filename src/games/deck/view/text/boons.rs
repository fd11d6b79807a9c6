//! The words for gifts and prices, which stories and relics share.

use super::card_name;
use super::rich::Tone;
use crate::games::deck::sim::Boon;
use crate::ui::tr;

pub(super) fn boon_clauses(boons: &[Boon], tone: fn(Boon) -> Tone) -> Vec<String> {
    let clause = |same: &[Boon]| match same.len() {
        1 => boon_clause(same[0]),
        n => tr!("deck.boon.times", effect = boon_clause(same[0]), n = n),
    };
    boons.chunk_by(|a, b| a == b).map(|same| tone(same[0]).mark(clause(same))).collect()
}

fn boon_clause(boon: Boon) -> String {
    let (name, n) = match boon {
        Boon::Card(card) => {
            let cursed = card.plain().def().kind.is_burden();
            let key = if cursed { "deck.boon.curse" } else { "deck.boon.card" };
            return tr!(key, name = card_name(card.plain()));
        }
        Boon::Gold(n) => ("gold", n),
        Boon::Pay(n) => ("pay", n),
        Boon::Heal(n) => ("heal", n),
        Boon::Hurt(n) => ("hurt", n),
        Boon::MaxHp(n @ 0..) => ("maxHp", n),
        Boon::MaxHp(n) => ("loseMaxHp", -n),
        Boon::Relic => ("relic", 1),
        Boon::Potion => ("potion", 1),
        Boon::GiveUpPotion => ("giveUpPotion", 1),
        Boon::RareCard => ("rareCard", 1),
        Boon::UpgradeRandom => ("upgradeRandom", 1),
        Boon::Upgrade => ("upgrade", 1),
        Boon::Remove => ("remove", 1),
        Boon::Copy => ("copy", 1),
        Boon::Transform => ("transform", 1),
        Boon::Elite => ("elite", 1),
    };
    tr!(&format!("deck.boon.{name}"), n = n)
}
