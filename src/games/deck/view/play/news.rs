//! Shows what the hero gains and loses between fights.

use super::hud::Hud;
use super::notice;
use super::parts::card::{self, Face};
use super::parts::role;
use crate::audio::Cue;
use crate::games::deck::sim::{Card, Change, Event, Role};
use crate::games::deck::view::sound;
use crate::games::deck::view::style::{self, BAD, GOOD};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{EMBER, GOLD, INK, WHITE};
use crate::games::deck::view::world::{self, Picture, Pose, Stance};
use crate::ui::{Affine2, Rect, Text, Ui, Vec2, motion, tr, vec2};

struct Item {
    event: Event,
    /// Negative while it waits its turn.
    age: f32,
}

#[derive(Default)]
pub struct News {
    items: Vec<Item>,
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
            style::picture(ui, picture, Vec2::ZERO, 84.0);
        });
    };
    match event {
        Event::Changed(Change::Gold(by)) => tally(ui, gold, by, share),
        Event::Changed(Change::Hp(by) | Change::MaxHp(by)) => tally(ui, hp, by, share),
        Event::Changed(Change::Card(card)) => {
            fly(ui, share, hud.deck_point(), |ui| big_card(ui, Face::of(card)));
        }
        Event::Changed(Change::Upgraded(card)) => fly(ui, share, hud.deck_point(), |ui| {
            style::rays(ui, Vec2::ZERO, 220.0, GOLD.alpha(0.8));
            big_card(ui, Face { compared: true, glow: Some(GOOD), ..Face::of(card) });
        }),
        Event::Changed(Change::Removed(card)) => burn(ui, card, share),
        Event::Changed(Change::Relic(relic)) => {
            prize(ui, Picture::Relic(relic.picture()), hud.relics)
        }
        Event::Changed(Change::Potion(potion)) => {
            prize(ui, Picture::Potion(potion.picture()), hud.belt)
        }
        Event::Changed(Change::LostPotion(potion)) => ui.faded(1.0 - share, |ui| {
            let at = hud.belt.centre() + vec2(0.0, 90.0 * share * share);
            style::picture(ui, Picture::Potion(potion.picture()), at, 32.0);
        }),
        Event::Advanced(job) => advancement(ui, Role::Job(job), share),
        Event::ActStarted(act) => notice::banner(ui, &act_title(act), share),
        _ => {}
    }
}

fn act_title(act: u8) -> String {
    tr!("deck.act_title", n = act, name = text::act_name(act))
}

fn tally(ui: &mut Ui, cell: Rect, by: i32, share: f32) {
    let at = cell.at(0.5, 1.0) + vec2(0.0, 14.0 + 26.0 * motion::ease_out(share));
    let style = style::inked(24.0, if by > 0 { GOOD } else { BAD });
    ui.faded((1.0 - share) * 3.0, |ui| ui.text_at(&text::signed(by), at, style));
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

fn advancement(ui: &mut Ui, job: Role, share: f32) {
    let centre = ui.safe.at(0.5, 0.36);
    let height = (ui.safe.h * 0.42).min(220.0);
    ui.faded((share * 16.0).min((1.0 - share) * 10.0), |ui| {
        ui.rect(ui.screen, INK);
        style::rays(ui, centre, height * 1.6, role::color(job).lighten(0.3));
        let foot = centre + vec2(0.0, height / 2.0);
        let flash = if ui.prefs.reduced_motion { 0.0 } else { (1.0 - share * 5.0).max(0.0) };
        let pose = Pose::Cast((share * 2.5).min(1.0));
        world::figure(
            ui,
            role::figure(job),
            &Stance { tint: role::tint(job), pose, flash, ..Stance::new(foot, height, ui.time) },
        );
        style::heading(
            ui,
            Rect::around(foot + vec2(0.0, 36.0), 300.0, 40.0),
            &text::role_name(job),
        );
        let about = text::role_text(job);
        let style = Text::new(15.0, WHITE).centre().wrap();
        let width = (ui.safe.w - 32.0).min(560.0);
        let top = foot.y + 58.0;
        let height =
            ui.measure(&about.to_string(), width, style).y.min(ui.safe.bottom() - top).max(44.0);
        let room = Rect::new(foot.x - width / 2.0, top, width, height);
        ui.rich_text(&about.colored(style::tone), room, style);
    });
}
