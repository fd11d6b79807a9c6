//! A cleared stage's medals and bests, with those that it has just won celebrated.

use std::f32::consts::TAU;

use strum::IntoEnumIterator;

use crate::audio::cues;
use crate::games::tank::profile::{Course, Feat, Medal, Profile};
use crate::games::tank::sim::{Battle, Status};
use crate::games::tank::view::style::{GOOD, THEME};
use crate::games::tank::view::text;
use crate::games::tank::view::widgets::medals;
use crate::ui::{Rect, Text, Ui, Vec2, motion, tr, vec2};

pub const HEIGHT: f32 = 100.0;
/// The first new medal lands once the kills are counted.
const FIRST_SECONDS: f32 = 0.9;
const APART_SECONDS: f32 = 0.4;
const BURST_SECONDS: f32 = 0.6;

/// Remembers the profile as it was before the stage was cleared, since it earns at once.
#[derive(Default)]
pub struct Honours {
    before: Option<(Course, Profile)>,
}

impl Honours {
    pub fn notice(&mut self, battle: &Battle, profile: &Profile) {
        let course = Course::of(battle);
        let is_noted = self.before.as_ref().map(|(course, _)| *course) == course;
        if battle.status == Status::Playing && !is_noted {
            self.before = course.map(|course| (course, profile.clone()));
        }
    }

    /// Whether the player has fought this stage since the run was opened.
    pub fn saw_fight(&self) -> bool {
        self.before.is_some()
    }

    pub fn draw(&self, ui: &mut Ui, mut rect: Rect, battle: &Battle, now: &Profile, seconds: f32) {
        let Some(course) = Course::of(battle) else { return };
        let before = self.before.as_ref().map_or(now, |(_, profile)| profile);
        let difficulty = battle.campaign.difficulty;
        let feat = Feat::of(battle, course);
        ui.round_rect(rect, 7.0, THEME.backdrop.alpha(0.6));
        let bests = rect.cut_bottom(38.0).inset_xy(8.0, 2.0);
        let mut age = seconds - FIRST_SECONDS;
        for (index, medal) in Medal::iter().enumerate() {
            let mut cell = rect.column(index, 3, 2.0);
            let ink = if feat.wins(medal) { THEME.ink } else { THEME.muted.alpha(0.75) };
            let label = medals::label(medal, course, difficulty);
            ui.text(&label, cell.cut_bottom(18.0), Text::new(12.0, ink).bold().centre());
            let held = before.medal(course, medal);
            medals::draw(ui, cell.centre(), 16.0, medal, held);
            if now.medal(course, medal) > held {
                celebrate(ui, cell.centre(), medal, battle, age);
                age -= APART_SECONDS;
            }
        }
        let old = before.feat(course, difficulty).filter(|old| old.ticks.is_some());
        let best = now.feat(course, difficulty).unwrap_or(feat);
        let clock = |feat: Feat| feat.ticks.map(text::clock).unwrap_or_default();
        let time = tr!("tank.time_taken", time = clock(feat));
        let is_quicker = old.is_some_and(|old| feat.ticks < old.ticks);
        compare(ui, bests.row(0, 2, 0.0), &time, clock(best), is_quicker);
        let score = tr!("tank.stage_score", score = feat.score);
        let is_higher = old.is_some_and(|old| feat.score > old.score);
        compare(ui, bests.row(1, 2, 0.0), &score, best.score.to_string(), is_higher);
    }
}

fn compare(ui: &mut Ui, mut row: Rect, figure: &str, best: String, is_beaten: bool) {
    let (best, ink) = match is_beaten {
        true => (tr!("results.new_best"), GOOD),
        false => (tr!("results.best", score = best), THEME.muted),
    };
    ui.text(&best, row.cut_right(row.w * 0.45), Text::new(13.0, ink).bold().right());
    ui.text(figure, row, Text::new(13.0, THEME.ink).bold());
}

/// It lands in its socket when `age` reaches 0.
fn celebrate(ui: &mut Ui, centre: Vec2, medal: Medal, battle: &Battle, age: f32) {
    if age < BURST_SECONDS {
        ui.animate();
    }
    if age < 0.0 {
        return;
    }
    if age < ui.dt {
        ui.play(cues::CONFIRM);
    }
    let difficulty = battle.campaign.difficulty;
    let metal = medals::metal(difficulty);
    let share = if ui.prefs.reduced_motion { 1.0 } else { (age / BURST_SECONDS).min(1.0) };
    ui.glow(centre, 34.0, metal.alpha(0.5));
    for ray in 0..10u8 {
        let way = Vec2::from_angle(TAU * f32::from(ray) / 10.0);
        let from = centre + way * (18.0 + 20.0 * motion::ease_out(share));
        ui.line(from, from + way * 7.0, 2.5, metal.alpha(1.0 - share));
    }
    let radius = 16.0 * (1.8 - 0.8 * motion::pop(share * 2.0));
    medals::draw(ui, centre, radius, medal, Some(difficulty));
    let tag = Rect::around(centre + vec2(24.0, -14.0), 38.0, 17.0);
    ui.round_rect(tag, 8.5, GOOD);
    ui.text(&tr!("tank.medal.new"), tag, Text::new(12.0, THEME.backdrop).bold().centre());
}
