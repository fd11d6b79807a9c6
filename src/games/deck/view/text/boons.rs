//! The words for gifts and prices, which stories and relics share.

use super::card_name;
use super::rich::{Tone, literal};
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
    match boon {
        Boon::Card(card) => {
            let cursed = card.plain().def().kind.is_burden();
            tr!(
                if cursed { "deck.boon.curse" } else { "deck.boon.card" },
                name = literal(&card_name(card.plain()))
            )
        }
        Boon::MaxHp(n @ ..0) => tr!("deck.boon.loseMaxHp", n = -n),
        Boon::Gold(n) | Boon::Pay(n) | Boon::Heal(n) | Boon::Hurt(n) | Boon::MaxHp(n) => {
            tr!(&format!("deck.boon.{}", boon.id()), n = n)
        }
        _ => tr!(&format!("deck.boon.{}", boon.id())),
    }
}
