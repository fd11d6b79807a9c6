//! Shows what the hero gains and loses between fights, and why a command was refused.

use super::art::palette::{EMBER, GOLD, INK, WHITE};
use super::art::{self, Picture, Pose, Stance};
use super::parts::card::{self, Face};
use super::parts::hud::Hud;
use super::parts::look::{self, BAD, GOOD};
use super::sound;
use crate::games::deck::sim::{Card, Change, Class, Event, Refusal};
use crate::games::deck::text;
use crate::ui::{Affine2, Cue, Rect, Text, Ui, Vec2, cues, motion, tr, vec2};

const REFUSAL_SECONDS: f32 = 1.6;

struct Item {
    event: Event,
    /// Negative while it waits its turn.
    age: f32,
}

#[derive(Default)]
pub struct News {
    items: Vec<Item>,
    refusal: Option<(Refusal, f32)>,
}

/// Its sound, how long it shows, and how long it keeps the next one waiting.
fn manner(event: Event) -> Option<(Cue, f32, f32)> {
    Some(match event {
        Event::Changed(Change::Gold(_)) => (sound::COINS, 1.2, 0.1),
        Event::Changed(Change::Hp(..0) | Change::MaxHp(..0)) => (sound::HURT, 1.2, 0.2),
        Event::Changed(Change::Hp(_) | Change::MaxHp(_)) => (sound::HEAL, 1.2, 0.2),
        Event::Changed(Change::Card(_)) => (sound::PLAY, 0.9, 0.6),
        Event::Changed(Change::Upgraded(_)) => (sound::FORGE, 1.4, 1.0),
        Event::Changed(Change::Removed(_)) => (sound::BURN, 1.0, 0.8),
        Event::Changed(Change::Relic(_)) => (sound::PRIZE, 0.9, 0.3),
        Event::Changed(Change::Potion(_) | Change::LostPotion(_)) => (sound::DRINK, 0.9, 0.3),
        Event::Advanced(_) => (sound::ADVANCE, 3.3, 3.1),
        Event::ActStarted(_) => (sound::TURN, 2.0, 0.3),
        _ => return None,
    })
}

impl News {
    pub fn hear(&mut self, events: &[Event]) {
        // The player has moved on, so what is left of the last news must not hold up the next.
        self.items.clear();
        let mut wait = 0.01;
        for &event in events {
            if let Some((_, _, pause)) = manner(event) {
                self.items.push(Item { event, age: -wait });
                wait += pause;
            }
        }
    }

    pub fn refuse(&mut self, ui: &mut Ui, refusal: Refusal) {
        ui.play(cues::REFUSE);
        self.refusal = Some((refusal, 0.0));
    }

    pub fn show(&mut self, ui: &mut Ui, hud: &Hud) {
        let mut skipped = 0.0;
        self.items.retain_mut(|Item { event, age }| {
            *age = (*age + skipped).min(age.max(-0.01));
            let Some((cue, seconds, _)) = manner(*event) else { return false };
            if *age < 0.0 && *age + ui.dt >= 0.0 {
                ui.play(cue);
            }
            *age += ui.dt;
            if matches!(event, Event::Advanced(_)) && dismisses(ui) {
                skipped = seconds - std::mem::replace(age, seconds);
            }
            if (0.0..seconds).contains(age) {
                draw(ui, hud, *event, *age / seconds);
            }
            ui.animate();
            *age < seconds
        });
        self.refusal.take_if(|(_, age)| *age > REFUSAL_SECONDS);
        if let Some((refusal, age)) = &mut self.refusal {
            *age += ui.dt;
            ui.animate();
            let (words, style) =
                (text::refusal_text(*refusal), Text::new(15.0, WHITE).bold().centre().wrap());
            let size = ui.measure(&words, ui.safe.w - 64.0, style) + vec2(30.0, 18.0);
            let pill = Rect::around(ui.safe.at(0.5, 0.47), size.x, size.y);
            let grown = if ui.prefs.reduced_motion { 1.0 } else { motion::pop(*age * 6.0) };
            ui.faded((REFUSAL_SECONDS - *age) * 5.0, |ui| {
                ui.scaled(pill.centre(), grown, |ui| {
                    ui.round_rect(pill, 14.0, INK.alpha(0.95));
                    ui.round_outline(pill, 14.0, 2.0, BAD);
                    ui.text(&words, pill.inset_xy(14.0, 8.0), style);
                });
            });
        }
    }
}

/// Shields the screen under news that hides it, and gives whether the player has waved it away.
fn dismisses(ui: &mut Ui) -> bool {
    ui.begin_modal();
    ui.hit("onward", &tr!("continue"), ui.screen).tapped || ui.back()
}

fn draw(ui: &mut Ui, hud: &Hud, event: Event, share: f32) {
    let [_, _, hp, gold] = hud.stat_cells();
    let prize = |ui: &mut Ui, picture, home: Rect| {
        fly(ui, share, home.centre(), |ui| {
            ui.glow(Vec2::ZERO, 80.0, GOLD.alpha(0.7));
            look::picture(ui, picture, Vec2::ZERO, 84.0);
        });
    };
    match event {
        Event::Changed(Change::Gold(by)) => tally(ui, gold, by, share),
        Event::Changed(Change::Hp(by) | Change::MaxHp(by)) => tally(ui, hp, by, share),
        Event::Changed(Change::Card(card)) => {
            fly(ui, share, hud.deck_point(), |ui| big_card(ui, Face::of(card)));
        }
        Event::Changed(Change::Upgraded(card)) => fly(ui, share, hud.deck_point(), |ui| {
            look::rays(ui, Vec2::ZERO, 220.0, GOLD.alpha(0.8));
            big_card(ui, Face { compared: true, glow: Some(GOOD), ..Face::of(card) });
        }),
        Event::Changed(Change::Removed(card)) => burn(ui, card, share),
        Event::Changed(Change::Relic(relic)) => prize(ui, Picture::Relic(relic.id()), hud.relics),
        Event::Changed(Change::Potion(potion)) => prize(ui, Picture::Potion(potion.id()), hud.belt),
        Event::Changed(Change::LostPotion(potion)) => ui.faded(1.0 - share, |ui| {
            let at = hud.belt.centre() + vec2(0.0, 90.0 * share * share);
            look::picture(ui, Picture::Potion(potion.id()), at, 32.0);
        }),
        Event::Advanced(class) => advancement(ui, class, share),
        Event::ActStarted(act) => banner(ui, &act_title(act), share),
        _ => {}
    }
}

fn act_title(act: u8) -> String {
    tr!("deck.act_title", n = act, name = text::act_name(act))
}

fn tally(ui: &mut Ui, cell: Rect, by: i32, share: f32) {
    let at = cell.at(0.5, 1.0) + vec2(0.0, 14.0 + 26.0 * motion::ease_out(share));
    let style = look::inked(24.0, if by > 0 { GOOD } else { BAD });
    ui.faded((1.0 - share) * 3.0, |ui| ui.text_at(&format!("{by:+}"), at, style));
}

/// Pops up in the middle of the screen, then shrinks away to its place in the bar.
fn fly(ui: &mut Ui, share: f32, home: Vec2, draw: impl FnOnce(&mut Ui)) {
    let leaving = motion::ease_in_out((share - 0.6) / 0.4);
    let (scale, travel) = match ui.prefs.reduced_motion {
        true => (1.0, 0.0),
        false => (motion::pop(share * 5.0) * (1.0 - 0.88 * leaving), leaving),
    };
    let at = ui.safe.at(0.5, 0.42).lerp(home, travel);
    let place = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.02 + 0.4 * travel, at);
    ui.transformed(place, |ui| ui.faded((1.0 - share) * 10.0, draw));
}

fn big_card(ui: &mut Ui, face: Face) {
    card::full(ui, Rect::around(Vec2::ZERO, 150.0, card::full_height(150.0)), &face);
}

fn burn(ui: &mut Ui, card: Card, share: f32) {
    let gone = motion::ease_in_out((share - 0.35) / 0.65);
    let at = ui.safe.at(0.5, 0.42) - vec2(0.0, 40.0 * gone);
    let place = Affine2::from_scale_angle_translation(vec2(1.0, 1.0 - 0.9 * gone), 0.02, at);
    ui.glow(at, 190.0, EMBER.alpha(4.0 * gone * (1.0 - gone)));
    let face = Face { glow: Some(EMBER), ..Face::of(card) };
    ui.transformed(place, |ui| ui.faded((1.0 - gone) * 3.0, |ui| big_card(ui, face)));
}

fn advancement(ui: &mut Ui, class: Class, share: f32) {
    let (centre, height) = (ui.safe.at(0.5, 0.5), (ui.safe.h * 0.42).min(220.0));
    ui.faded((share * 16.0).min((1.0 - share) * 10.0), |ui| {
        ui.rect(ui.screen, INK);
        look::rays(ui, centre, height * 1.6, look::class_color(class).lighten(0.3));
        let foot = centre + vec2(0.0, height / 2.0);
        let flash = if ui.prefs.reduced_motion { 0.0 } else { (1.0 - share * 5.0).max(0.0) };
        let pose = Pose::Cast((share * 2.5).min(1.0));
        art::figure(ui, class.id(), &Stance { pose, flash, ..Stance::new(foot, height, ui.time) });
        look::heading(
            ui,
            Rect::around(foot + vec2(0.0, 36.0), 300.0, 40.0),
            &text::class_name(class),
        );
        let about = Rect::around(foot + vec2(0.0, 80.0), 290.0, 44.0);
        ui.text(&text::job_text(class), about, Text::new(16.0, WHITE).centre().wrap());
    });
}

/// Large words across the screen, which slide in and fade.
pub fn banner(ui: &mut Ui, words: &str, share: f32) {
    let band = Rect::around(ui.safe.at(0.5, 0.4), ui.screen.w, 54.0);
    let slide = if ui.prefs.reduced_motion { 0.0 } else { 1.0 - motion::ease_out(share * 4.0) };
    ui.faded((share * 8.0).min((1.0 - share) * 4.0), |ui| {
        for (half, left, right) in [(0, 0.0, 1.0), (1, 1.0, 0.0)] {
            let side = band.column(half, 2, 0.0);
            ui.gradient_across(side, INK.alpha(0.25 + 0.7 * left), INK.alpha(0.25 + 0.7 * right));
            for y in [side.y, side.bottom()] {
                ui.gradient_across(Rect { y, h: 1.5, ..side }, GOLD.alpha(left), GOLD.alpha(right));
            }
        }
        let at = band.centre() - vec2(60.0 * slide, 0.0);
        ui.text_at(words, at, look::inked(if words.len() > 18 { 22.0 } else { 27.0 }, GOLD));
    });
}
