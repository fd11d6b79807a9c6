//! Advice that follows from the state of a fight and never stands in the way: the first fight's
//! lessons, and a line on each enemy before the first card.

use super::fan::Spread;
use super::layout::Layout;
use crate::games::deck::sim::{Deck, Fight, Kind, Role};
use crate::games::deck::view::Host;
use crate::games::deck::view::play::parts::screen::Shape;
use crate::games::deck::view::style;
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{BONE, GOLD, INK, PARCHMENT};
use crate::ui::{Rect, Text, Ui, Vec2, tr, vec2};

/// A narrower bubble would reach down over the intents.
const NARROWEST_BUBBLE: f32 = 250.0;
const INTENT_BOB: f32 = 2.0;

/// The locale key of what to say now, and what to point at.
fn lesson(
    fight: &Fight,
    layout: &Layout,
    spread: &Spread,
    is_tutorial: bool,
) -> Option<(&'static str, Option<Rect>)> {
    let first = |kind: Kind| {
        let mut cards = fight.piles.hand.iter().zip(&spread.slots);
        cards.find(|(uid, _)| fight.piles.card(**uid).def().kind == kind).map(|(_, slot)| slot.card)
    };
    let played = fight.this_turn.cards;
    let raised = spread.raised.is_some();

    Some(match fight.turn {
        1 if fight.energy == 0 => ("end", Some(layout.dock.end)),
        1 if played == 0 && raised => ("play", None),
        1 if played == 0 => ("raise", first(Kind::Attack)),
        1 if played == 1 && fight.intent(0).total() > 0 => {
            ("guard", first(Kind::Skill).filter(|_| !raised))
        }
        // The rest speak of the tutorial's own cards and energy.
        _ if !is_tutorial => return None,
        1 => ("energy", None),
        2 if played == 0 => ("bonus", None),
        2 if played == 1 => ("undo", Some(layout.dock.undo)),
        2 => ("explain", None),
        _ => return None,
    })
}

/// The tutorial's first fight, or a newcomer's in whichever run they came by, such as a daily.
pub fn is_coached(game: &Deck, host: &Host) -> bool {
    let is_custom = game.rules.custom_deck || game.rules.dummy.is_some();
    let teaches = || !is_custom && !host.is_watching && host.profile.is_new(&host.records);
    game.floor == 1 && (game.rules.tutorial || teaches())
}

/// Gives whether there was a lesson to show.
pub fn show(ui: &mut Ui, game: &Deck, layout: &Layout, relics: Rect, spread: &Spread) -> bool {
    let Some(fight) = game.fight() else { return false };
    let Some((name, subject)) = lesson(fight, layout, spread, game.rules.tutorial) else {
        return false;
    };
    let key = format!("deck.coach.{name}");
    say(ui, layout, relics, &key, &tr!(&key, n = fight.intent(0).total()), subject);
    true
}

/// The hero's own rule, at the start of each run until the player has won with them.
pub fn hero_lesson(game: &Deck, fight: &Fight, host: &Host) -> Option<String> {
    // A newcomer's first turn is for the basic lessons.
    let turn = if is_coached(game, host) { 2 } else { 1 };
    let is_new = !game.rules.tutorial && host.profile.best_win(Role::Hero(game.hero.id)).is_none();
    text::role_lesson(game.hero.id).filter(|_| is_new && game.floor == 1 && fight.turn == turn)
}

/// In the sky beside the relics, else under them, or over the hand where the enemies leave no room.
fn bubble(ui: &Ui, layout: &Layout, relics: Rect, words: &str, style: Text) -> Rect {
    let (centre, width, top) = match layout.shape {
        Shape::Upright => (ui.safe.centre().x, ui.safe.w - 12.0, 50.0),
        Shape::Flat => (ui.safe.centre().x + 58.0, ui.safe.w - 316.0, 3.0),
        Shape::Wide => (ui.safe.centre().x, 464.0, 58.0),
    };
    let whole = Rect::new(centre - width / 2.0, ui.safe.y + top, width, 0.0);
    let mut sky = whole;
    if !relics.is_empty() && sky.y < relics.bottom() {
        sky.cut_left((relics.right() + 2.0 - sky.x).max(0.0));
    }
    let is_beside = sky.w >= NARROWEST_BUBBLE.min(whole.w);
    let room = if is_beside { sky } else { Rect { y: relics.bottom() + 4.0, ..whole } };
    let size = ui.measure(words, room.w - 24.0, style) + vec2(24.0, 12.0);
    let is_clear = is_beside || room.y + size.y + INTENT_BOB <= layout.top_of_intents();
    let low = (layout.hand.y - 6.0 - size.y).max(layout.hero.bar.bottom() + 4.0);
    let y = if is_clear { room.y } else { low };
    Rect::new(room.centre().x - size.x / 2.0, y, size.x, size.y)
}

/// A bubble, and an arrow at its subject.
pub fn say(
    ui: &mut Ui,
    layout: &Layout,
    relics: Rect,
    id: &str,
    words: &str,
    subject: Option<Rect>,
) {
    let size = match layout.shape {
        Shape::Upright if relics.is_empty() => 15.0,
        Shape::Upright => 14.0,
        Shape::Flat => 13.0,
        Shape::Wide => 16.0,
    };
    let style = Text::new(size, INK).bold().centre().wrap();
    let bubble = bubble(ui, layout, relics, words, style);
    let entered = ui.glide_from(id, 0.0, 1.0);
    ui.faded(entered, |ui| {
        ui.round_rect(bubble.inset(-2.0), 12.0, INK);
        ui.round_gradient(bubble, 10.0, BONE, PARCHMENT);
        ui.text(words, bubble.inset_xy(11.0, 5.0), style);
        if let Some(subject) = subject {
            arrow(ui, layout, subject);
        }
    });
}

/// From above, or from the hand's side where Undo is in the way.
fn arrow(ui: &mut Ui, layout: &Layout, subject: Rect) {
    let is_under_undo = layout.dock.undo.bottom() <= subject.y && subject == layout.dock.end;
    let way = match is_under_undo {
        true => vec2((subject.x - layout.hand.x).signum(), 0.0),
        false => Vec2::Y,
    };
    let tip = subject.centre() - way * (subject.size() / 2.0 + 2.0 + 8.0 * style::pulse(ui));
    let corners = [(0, 0), (-14, 15), (-6, 15), (-6, 28), (6, 28), (6, 15), (14, 15)]
        .map(|(aside, back): (i8, i8)| tip - way.perp() * f32::from(aside) - way * f32::from(back));
    ui.polygon(&corners, GOLD);
    ui.outline(&corners, 2.5, INK);
}

/// Names each kind of enemy and its trick, in as many lines as the sky has room for.
pub fn introduce(ui: &mut Ui, fight: &Fight, layout: &Layout) {
    let ground = layout.top_of_intents();
    // Over a tall enemy, the relics give way for a moment.
    let top = layout.field.y.min(ground - 40.0).max(ui.safe.y + 48.0);
    let mut sky = Rect { y: top, h: ground - top + 6.0, ..layout.field }.inset_xy(6.0, 0.0);
    let entered = ui.glide_from("introduction", 0.0, 1.0);
    for (place, enemy) in fight.enemies.iter().enumerate() {
        if fight.enemies[..place].iter().any(|earlier| earlier.id == enemy.id) {
            continue;
        }
        let hint = text::enemy_hint(enemy.id);
        let name = text::enemy_name(enemy.id) + if hint.is_empty() { "" } else { " · " };
        let pieces = [(name, GOLD), (hint, BONE)];
        let style = Text::new(13.0, BONE).centre().wrap();
        let size = ui.measure(&(pieces[0].0.clone() + &pieces[1].0), sky.w - 16.0, style)
            + vec2(16.0, 4.0);
        if size.y + 2.0 > sky.h {
            return;
        }
        let line = sky.cut_top(size.y + 2.0).at_most(size.x, size.y);
        ui.faded(entered, |ui| {
            ui.round_rect(line, 9.0, INK);
            ui.rich_text(&pieces, line.inset_xy(7.0, 1.0), style);
        });
    }
}
