//! What the scenes cannot reach: every card, in every language, at each size that it is drawn.

use super::parts::card::{self, Face};
use crate::games::deck::sim::CardId;
use crate::ui::{Frame, Language, Rect, Ui, WidgetKind, vec2};

type Draw = fn(&mut Ui, Rect, &Face);

#[test]
fn every_card_holds_its_words_at_each_size_in_each_language() {
    let frame = Frame { size: vec2(320.0, 568.0), pixels_per_dp: 2.0, insets: [0.0; 4], dt: 0.0 };
    let cards = CardId::all().flat_map(|id| [Some(id.plain()), id.plain().upgrade()]).flatten();
    let draws: [(Draw, _); 5] = [
        (card::full, vec2(96.0, card::full_height(96.0))),
        (card::full, vec2(122.0, 192.0)),
        (card::full, vec2(146.0, 198.0)),
        (card::small, vec2(58.0, 66.0)),
        (card::small, vec2(57.0, 112.0)),
    ];
    let (mut ui, mut clipped) = (Ui::default(), Vec::new());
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
