//! After a win: what was found, and three cards to take one from.

use super::page::{self, FOOTER};
use super::{Pressed, Visit};
use crate::audio::cues;
use crate::games::deck::controls;
use crate::games::deck::sim::{Card, Command, Deck, Reward};
use crate::games::deck::view::Wish;
use crate::games::deck::view::play::hud::Hud;
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::card::{self, Face};
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::play::parts::screen::{self, Shape};
use crate::games::deck::view::play::parts::tips::{self, Tip};
use crate::games::deck::view::style;
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{GOLD, WHITE};
use crate::ui::{Affine2, Button, Icon, Key, Rect, Text, Ui, Vec2, motion, tr, vec2};

const LOOT: f32 = 42.0;

pub fn show(
    ui: &mut Ui,
    visit: &mut Visit,
    game: &Deck,
    hud: &Hud,
    reward: &Reward,
) -> Option<Wish> {
    let shape = screen::shape(ui);
    let mut body = hud.below.inset_xy(8.0, 6.0);
    let mut side =
        if shape == Shape::Flat { body.cut_right(216.0).inset_xy(4.0, 0.0) } else { body };
    if shape == Shape::Wide {
        body = body.at_most(560.0, 470.0);
    }
    let title = body.cut_top(if shape == Shape::Flat { 56.0 } else { 46.0 });
    let (loot_area, footer) = match shape {
        Shape::Flat => (side.cut_top(3.0 * LOOT + 8.0), side.cut_bottom(FOOTER)),
        _ => (body.cut_top(LOOT + 10.0).at_most(f32::MAX, LOOT), body.cut_bottom(FOOTER)),
    };
    let width = (body.column(0, 3, 7.0).w).min(170.0);
    let faces = reward.cards.iter().copied().map(Face::of);
    let height = card::fitted_height(ui, width, faces).max(width * 1.7).min(body.h - 8.0);
    let row =
        if shape == Shape::Upright { body.cut_bottom((height + 22.0).min(body.h)) } else { body };
    let row = row.at_most(row.w, height);

    page::dusk(ui, game, if shape == Shape::Upright { row.y - 50.0 } else { row.centre().y });
    style::rays(ui, title.centre(), 240.0, GOLD.alpha(0.3));
    page::embers(ui, ui.screen, GOLD);
    style::heading(ui, title, &tr!("deck.reward.title"));
    if shape == Shape::Upright && body.h > 60.0 {
        role::standing(ui, game.hero.role(), body.at_most(body.w, 130.0));
    }

    let mut wish = None;
    let mut attended = None;
    for (index, &card) in reward.cards.iter().enumerate() {
        let rect = row.column(index, 3, 7.0).at_most(width, height);
        let id = format!("offer.{index}");
        let response = ui.hit(&id, &text::card_name(card), rect);
        let chosen = visit.chosen == Some(index);
        let near = response.hovered || response.focused;
        let lifted = ui.glide(&id, f32::from(chosen) + 0.4 * f32::from(near));
        let dealt =
            if ui.prefs.reduced_motion { 1.0 } else { (visit.age - 0.1 * index as f32) / 0.4 };
        let at = rect.centre() + vec2(0.0, 60.0 * (1.0 - motion::ease_out(dealt)) - 9.0 * lifted);
        let turned =
            Affine2::from_scale_angle_translation(vec2(motion::pop(dealt).max(0.01), 1.0), 0.0, at);
        let glow = chosen.then_some(GOLD).or(near.then_some(WHITE));
        ui.transformed(turned, |ui| {
            card::full(
                ui,
                Rect::around(Vec2::ZERO, width, height),
                &Face { glow, ..Face::of(card) },
            );
        });
        attended = near.then_some(index).or(attended);
        if (response.tapped || ui.key_pressed(controls::CARD_KEYS[index])) && visit.tap(ui, index) {
            let shown = Rect::around(at, width, height);
            wish = Some(match asks_about_keywords(ui, &id, shown, card) {
                true => Wish::Open(Overlay::card(card)),
                false => Wish::Submit(Command::Pick(index as u8)),
            });
        }
    }
    wish = loot(ui, loot_area, game, reward, shape == Shape::Flat).or(wish);
    let card = visit.subject(attended).and_then(|index| reward.cards.get(index).copied());
    let room = match shape {
        Shape::Upright => body,
        Shape::Flat => side.inset_xy(0.0, 6.0),
        Shape::Wide => Rect::new(row.right() + 8.0, row.y, 214.0, row.h),
    };
    match card {
        Some(card) => wish = keywords(ui, room, card).or(wish),
        None => note(ui, room, &Vec::from_iter(reward.relic.map(Tip::of_relic))),
    }
    match visit.footer(
        ui,
        footer.at_most(400.0, FOOTER),
        tr!("deck.reward.take"),
        Some(tr!("deck.reward.skip")),
    ) {
        Some(Pressed::Confirm) => {
            visit.chosen.map(|index| Wish::Submit(Command::Pick(index as u8)))
        }
        Some(Pressed::Leave) => Some(Wish::Submit(Command::Skip)),
        None => wish,
    }
}

/// Whether the finger is on a text that has keywords. Whoever taps there wants to read, not to take.
fn asks_about_keywords(ui: &Ui, id: &str, rect: Rect, card: Card) -> bool {
    let words = card::words_area(ui, rect, &Face::of(card));
    let is_on_words = ui.touches(id).iter().any(|touch| ui.to_local(touch.at).y >= words.y);
    is_on_words && !text::card_notes(card).is_empty()
}

/// Tips on a plate next to the cards, if there is room for them.
fn note(ui: &mut Ui, room: Rect, notes: &[Tip]) {
    let height = tips::height(ui, notes, room.w - 16.0) + 16.0;
    if !notes.is_empty() && height <= room.h + 8.0 {
        let y = if ui.is_portrait() { room.bottom() - height } else { room.y };
        let plate = Rect { y, h: height, ..room };
        style::plate(ui, plate, 0.0);
        tips::draw(ui, plate.inset(8.0), notes);
    }
}

/// The marked card's keywords as far as there is room, and the way to all of them and its upgrade.
fn keywords(ui: &mut Ui, mut room: Rect, card: Card) -> Option<Wish> {
    let mut notes = tips::keywords_of(card);
    // Every player who has won a fight knows Block, and room is short.
    notes.retain(|tip| tip.picture != Picture::Icon("block"));
    let beside = room.w > 260.0;
    let mut button = if beside {
        room.cut_right(50.0).cut_bottom(44.0).cut_right(46.0)
    } else {
        room.cut_bottom(44.0)
    };
    note(ui, room, &notes);
    button = button.at_most(160.0, 44.0);
    let label = tr!("deck.explain");
    let face = if beside {
        Button::icon_only(Icon::Help, label)
    } else {
        Button::new(label).icon(Icon::Help)
    };
    let asked = ui.button("explain", button, face)
        || ui.pressed(controls::EXPLAIN)
        || ui.key_pressed(Key::MouseRight);
    asked.then(|| Wish::Open(Overlay::card(card)))
}

fn loot(ui: &mut Ui, loot_area: Rect, game: &Deck, reward: &Reward, stacked: bool) -> Option<Wish> {
    let potion_waits = reward.potion.is_some_and(|potion| game.spare_potions.contains(&potion));
    let explained = |tips| Some(Wish::Open(Overlay::details(tips)));
    let mut finds = vec![("gold", Picture::Icon("gold"), tr!("deck.reward.gold", n = reward.gold))];
    finds.extend(
        reward.relic.map(|it| ("relic", Picture::Relic(it.picture()), text::relic_name(it))),
    );
    finds.extend(reward.potion.map(|potion| {
        let name = text::potion_name(potion);
        let label = if potion_waits { tr!("deck.reward.potion_waits", name = name) } else { name };
        ("potion", Picture::Potion(potion.picture()), label)
    }));
    let mut wish = None;
    let row = loot_area.at_most(150.0 * finds.len() as f32, loot_area.h);
    for (index, (kind, picture, label)) in finds.iter().enumerate() {
        let rect = if stacked {
            loot_area.row(index, 3, 4.0)
        } else {
            row.column(index, finds.len(), 5.0)
        };
        let waits = *kind == "potion" && potion_waits;
        style::plate(ui, rect, if waits { 0.5 + 0.5 * style::pulse(ui) } else { 0.0 });
        let mut inside = rect.inset(3.0);
        style::picture(ui, *picture, inside.cut_left(32.0).centre(), 28.0);
        style::squeezed(ui, label, inside, Text::new(15.0, WHITE).bold().centre().wrap());
        if *kind == "gold" {
            continue;
        }
        let response = ui.hit(&format!("loot.{kind}"), label, rect);
        style::attend(ui, response, rect);
        if response.tapped {
            ui.play(cues::TAP);
            wish = match *kind {
                _ if waits => Some(Wish::Open(Overlay::Swap)),
                "potion" => reward.potion.map(tips::of_potion).and_then(explained),
                _ => explained(tips::of_relics(reward.relic.as_slice())),
            };
        }
    }
    wish
}
