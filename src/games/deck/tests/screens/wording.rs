//! What the scenes cannot reach: every card, in every language, at each size that it is drawn.

use crate::engine::{Game, Setup};
use crate::games::deck::sim::{CardId, Deck, EnemyId, Intent};
use crate::games::deck::view::play::parts::card::{self, Face};
use crate::games::deck::view::play::parts::tips;
use crate::games::deck::view::text;
use crate::ui::{Frame, Language, Rect, Ui, WidgetKind, vec2};

type Draw = fn(&mut Ui, Rect, &Face);

#[test]
pub fn every_card_holds_its_words_at_each_size_in_each_language() {
    let frame = Frame { size: vec2(320.0, 568.0), pixels_per_dp: 2.0, insets: [0.0; 4], dt: 0.0 };
    let cards = CardId::all().flat_map(|id| [Some(id.plain()), id.plain().upgrade()]).flatten();
    let draws: [(Draw, _); 5] = [
        (card::full, vec2(96.0, card::full_height(96.0))),
        (card::full, vec2(122.0, 192.0)),
        (card::full, vec2(146.0, 198.0)),
        (card::small, vec2(58.0, 66.0)),
        (card::small, vec2(57.0, 112.0)),
    ];
    let mut ui = Ui::default();
    let mut clipped = Vec::new();
    for language in Language::ALL {
        for card in cards.clone() {
            ui.begin_frame(frame, language);
            for (draw, size) in draws {
                let face = Face { compared: card.upgraded, ..Face::of(card) };
                draw(&mut ui, Rect::new(0.0, 0.0, size.x, size.y), &face);
            }
            let faults = ui.top_widgets().filter(|text| text.kind == WidgetKind::ClippedText);
            clipped
                .extend(faults.map(|text| format!("{card}: {} {}", text.label, text.rect.size())));
        }
    }
    assert!(clipped.is_empty(), "{}", clipped.join("\n"));
}

#[test]
fn an_intent_shows_each_of_its_numbers_and_explains_the_card_that_it_adds() {
    let intent = |enemy: &str, index: usize| {
        let plan = &EnemyId::named(enemy).unwrap().def().moves[index];
        Intent { plan: Some(plan), damage: plan.damage, hits: plan.hits, is_doomed: false }
    };
    let parts = |enemy, index| format!("{:?}", text::intent_parts(&intent(enemy, index)));
    assert_eq!(parts("bog_toad", 0), r#"[("attack", "5"), ("block", "7")]"#);
    assert_eq!(parts("burr_hog", 2), r#"[("block", "6"), ("buff", "1")]"#);
    assert_eq!(parts("magpie", 1), r#"[("attack", "4×2"), ("steal", "10")]"#);

    let game = Deck::start(&Setup::seeded(1).with("mode", "quick")).unwrap();
    let tips = tips::of_enemy(game.fight().unwrap().enemy(0), Some(intent("mother_morel", 1)));
    assert_eq!(tips.iter().filter(|tip| tip.title == "Burr").count(), 1);
}
