//! Passing words over the field: points where they were earned, runs of kills, what a supply does, and the base alarm.

use super::cards::UNDER_RADAR;
use crate::games::tank::sim::{
    Battle, Boss, BossId, EAGLE, Event, Point, SUPPLY_POINTS, Status, Supply, TILE,
};
use crate::games::tank::view::streak::Streak;
use crate::games::tank::view::style::{GOOD, THEME, glass, magnification};
use crate::games::tank::view::text;
use crate::games::tank::view::world::{Battlefield, supply_colour};
use crate::ui::{Color, Rect, Text, Ui, Vec2, motion, tr, vec2};

const POINTS_SECONDS: f32 = 1.0;
const RUN_SECONDS: f32 = 1.3;
const NEWS_SECONDS: f32 = 3.0;
const ALARM_SECONDS: f32 = 2.0;
/// An enemy's hit this near the eagle is on its wall.
const BASE_REACH: i32 = TILE * 9 / 4;

#[derive(Clone, Copy)]
enum News {
    Supply(Supply),
    ExtraLife,
    Alarm,
    /// A shell has glanced off this boss.
    Armour(BossId),
}

/// Each thing is kept with its age in seconds.
#[derive(Default)]
pub struct Callouts {
    points: Vec<(Point, u32, f32)>,
    news: Option<(News, f32)>,
    streak: Streak,
    /// The length of a run of kills, and the place of its last.
    run: Option<((u8, Point), f32)>,
    /// Where the first player was as the news came.
    is_near_base: bool,
    alarm_seconds_left: f32,
}

impl Callouts {
    pub fn notice(&mut self, battle: &Battle, events: &[Event], dt: f32) {
        self.points.retain_mut(|(_, _, age)| {
            *age += dt;
            *age < POINTS_SECONDS
        });
        let aged = self.news.map(|(news, age)| (news, age + dt));
        self.news = aged.filter(|&(_, age)| age < NEWS_SECONDS);
        if self.news.is_none() {
            self.is_near_base = battle.players[0].hull.at.y > EAGLE.y - 12 * TILE;
        }
        self.alarm_seconds_left = (self.alarm_seconds_left - dt).max(0.0);
        let older =
            self.run.map(|(run, age)| (run, age + dt)).filter(|&(_, age)| age < RUN_SECONDS);
        self.run = self.streak.notice(battle, events).map(|run| (run, 0.0)).or(older);
        for event in events {
            match *event {
                Event::EnemyDestroyed { at, points: points @ 1.., .. }
                | Event::BossDestroyed { at, points } => {
                    self.points.push((at, points, 0.0));
                }
                Event::SupplyTaken { supply, at, .. } => {
                    self.points.push((at, SUPPLY_POINTS, 0.0));
                    // A lesson's prompt would lie over it.
                    self.news = battle.lesson.is_none().then_some((News::Supply(supply), 0.0));
                }
                Event::Deflected { at } if self.news.is_none() => {
                    // Only until the player has found out how to hurt it.
                    let is_unhurt = |boss: &Boss| boss.health() == boss.id.def().health();
                    let is_struck = |boss: &Boss| at.within(boss.hull.at, boss.hull.half + TILE);
                    let boss = battle.boss.filter(is_unhurt).filter(is_struck);
                    self.news = boss.map(|boss| (News::Armour(boss.id), 0.0));
                }
                Event::LifeGained => self.news = Some((News::ExtraLife, 0.0)),
                Event::BrickHit { owner, at, .. }
                    if !owner.is_player() && at.within(EAGLE, BASE_REACH) =>
                {
                    self.news = Some((News::Alarm, 0.2));
                    self.alarm_seconds_left = ALARM_SECONDS;
                }
                _ => {}
            }
        }
        self.news.take_if(|_| battle.status != Status::Playing);
    }

    /// From 1 as the base is hit, down to 0.
    pub fn alarm(&self) -> f32 {
        self.alarm_seconds_left / ALARM_SECONDS
    }

    pub fn draw(&self, ui: &mut Ui, field: &Battlefield, clear: Rect) {
        let scale = magnification(ui);
        for &(at, points, age) in &self.points {
            let Some(place) = field.project(at, 1.4) else { continue };
            let place = place.with_x(place.x.max(clear.x + 30.0).min(clear.x + clear.w - 30.0));
            let rise = if ui.prefs.reduced_motion { 0.0 } else { 26.0 * motion::ease_out(age) };
            let style = Text::new(18.0 * scale, THEME.accent).bold().centre().edged(THEME.backdrop);
            ui.faded((POINTS_SECONDS - age) * 4.0, |ui| {
                ui.text_at(&format!("+{points}"), place - vec2(0.0, rise), style)
            });
        }
        if let Some(((kills, at), age)) = self.run
            && let Some(place) = field.project(at, 1.4)
        {
            draw_run(ui, place, clear, kills, age);
        }
        let Some((news, age)) = self.news else { return };
        let (color, title, detail) = match news {
            News::Supply(supply) => {
                (supply_colour(supply), text::supply(supply), text::supply_effect(supply))
            }
            News::ExtraLife => (GOOD, tr!("tank.extra_life"), String::new()),
            News::Armour(boss) => (THEME.accent, text::boss(boss), text::boss_habit(boss)),
            News::Alarm => (THEME.danger, tr!("tank.alarm"), String::new()),
        };
        // Upright, it takes the half of the field that the tank is not in, and never hides the eagle.
        let foot = match (ui.is_portrait(), self.is_near_base) {
            (true, true) => clear.at(0.5, 0.0) + vec2(0.0, (UNDER_RADAR + 46.0) * scale),
            (true, false) => clear.at(0.5, 0.8),
            (false, _) => clear.at(0.5, 1.0) - vec2(0.0, 12.0),
        };
        let widest = if ui.is_portrait() || ui.uses_touch() { 340.0 } else { 560.0 };
        let line = Rect::around(foot, (clear.w / scale).min(widest) - 16.0, 0.0);
        ui.faded((age * 8.0).min((NEWS_SECONDS - age) * 3.0), |ui| {
            ui.scaled(foot, scale, |ui| draw_news(ui, line, color, &title, &detail))
        });
    }
}

/// "×3" over the points of the last kill. It is larger and hotter with each, and is kept on the screen.
fn draw_run(ui: &mut Ui, kill: Vec2, clear: Rect, kills: u8, age: f32) {
    let heat = f32::from(kills.min(6) - 2) / 4.0;
    let size = (28.0 + 18.0 * heat) * magnification(ui);
    let room = clear.inset(size);
    let above = kill.y - size - 20.0;
    let y = if above < room.y { kill.y + size } else { above };
    let place = vec2(kill.x.max(room.x).min(room.x + room.w), y.max(room.y));
    let swell = if ui.prefs.reduced_motion { 1.0 } else { motion::pop((age * 5.0).min(1.0)) };
    let color = Color::hex(0xfff0a0).mix(Color::hex(0xff5a28), heat);
    let style = Text::new(size, color).bold().centre().edged(THEME.backdrop);
    ui.faded((RUN_SECONDS - age) * 4.0, |ui| {
        ui.scaled(place, 0.5 + 0.5 * swell, |ui| ui.text_at(&format!("×{kills}"), place, style))
    });
}

/// A card that stands on the line `foot`.
fn draw_news(ui: &mut Ui, foot: Rect, color: Color, title: &str, detail: &str) {
    let pieces = [
        (title, color.lighten(0.35)),
        (if detail.is_empty() { "" } else { " · " }, color),
        (detail, THEME.ink),
    ];
    let style = Text::new(14.0, THEME.ink).bold().centre().wrap();
    let size = ui.measure(&pieces.map(|(piece, _)| piece).concat(), foot.w - 24.0, style)
        + vec2(25.0, 12.0);
    let card = Rect::around(foot.centre() - vec2(0.0, size.y / 2.0), size.x, size.y);
    glass(ui, card);
    ui.round_outline(card, THEME.radius, 1.5, color);
    ui.rich_text(&pieces, card.inset_xy(12.0, 5.0), style);
}
