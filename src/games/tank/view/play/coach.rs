//! The training's prompts: one a lesson, worded for the controls in use, and out of the action's way.

use super::cards::{self, CardRoom};
use super::thumbs::Thumbs;
use crate::games::tank::controls::SEATS;
use crate::games::tank::sim::{Battle, EAGLE, Lesson, Point};
use crate::games::tank::view::style::{GOOD, THEME, magnification};
use crate::games::tank::view::text;
use crate::games::tank::view::world::Battlefield;
use crate::ui::{Icon, Rect, Text, Ui, fill, find, motion, tr, vec2};

const HEIGHT: f32 = 56.0;
/// Kept free round the tank, the mark and each enemy.
const MARGIN: f32 = 26.0;
/// The heights that the prompt may take, from the top of the field to the thumb.
const PERCHES: [f32; 5] = [0.0, 1.0, 0.25, 0.75, 0.5];
/// The ground before the eagle, where the last lesson is fought.
const APPROACH: Point = Point::node(13, 20);
const PRAISE_SECONDS: f32 = 0.9;

#[derive(Default)]
pub struct Coach {
    lesson: Option<Lesson>,
    /// Until the last lesson's tick has faded.
    praise_seconds: f32,
    praised: Option<Lesson>,
    perch: f32,
}

impl Coach {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        place: CardRoom,
        battle: &Battle,
        field: &Battlefield,
        thumbs: &Thumbs,
    ) {
        let Some(lesson) = battle.lesson else { return };
        self.praise_seconds = match self.lesson.replace(lesson) {
            Some(last) if last != lesson => {
                self.praised = Some(last);
                PRAISE_SECONDS
            }
            _ => (self.praise_seconds - ui.dt).max(0.0),
        };
        let told = self.praised.filter(|_| self.praise_seconds > 0.0).unwrap_or(lesson);
        let scale = magnification(ui);
        let rect = self.clear_place(ui, place, battle, field);
        ui.report("tank.lesson", lesson.name(), rect);
        let corner = rect.at(0.0, 0.0);
        ui.scaled(corner, scale, |ui| {
            let card = Rect::new(corner.x, corner.y, rect.w / scale, HEIGHT);
            self.card(ui, card, battle, &prompt(ui, told, thumbs));
        });
    }

    /// It stays where it is for as long as it hides nothing.
    fn clear_place(
        &mut self,
        ui: &Ui,
        place: CardRoom,
        battle: &Battle,
        field: &Battlefield,
    ) -> Rect {
        let scale = magnification(ui);
        let lane = cards::lane(ui, place.clear).inset_xy(8.0, 0.0);
        let height = HEIGHT * scale;
        let at = |perch: f32| Rect { y: lane.y + (lane.h - height) * perch, h: height, ..lane };
        // The tank and the mark count for more than the eagle, and that for more than the enemies.
        let tanks = battle.players.iter().map(|player| player.hull.at);
        let needed = tanks.chain(battle.lesson.and_then(Lesson::mark)).map(|point| (point, 20));
        let supplies = battle.pickups.iter().map(|pickup| (pickup.at, 3));
        // The first enemy comes from the top, and is all that its lesson is about.
        let base = [(EAGLE, 5), (APPROACH, 3)].into_iter();
        let base = base.filter(|_| battle.lesson != Some(Lesson::Shoot));
        let needed = needed.chain(base).chain(supplies);
        let sights = needed.chain(battle.enemies.iter().map(|enemy| (enemy.hull.at, 1)));
        let hidden = |perch: &f32| -> u32 {
            let covered = at(*perch).inset(-MARGIN * scale);
            let is_hidden =
                |point| field.project(point, 0.3).is_some_and(|it| covered.contains(it));
            sights.clone().filter(|&(point, _)| is_hidden(point)).map(|(_, weight)| weight).sum()
        };
        self.perch = [self.perch].into_iter().chain(PERCHES).min_by_key(hidden).unwrap_or(0.0);
        at(self.perch)
    }

    fn card(&self, ui: &mut Ui, mut card: Rect, battle: &Battle, prompt: &str) {
        let is_praising = self.praise_seconds > 0.0;
        let colour = if is_praising { GOOD } else { THEME.accent };
        ui.round_rect(card, THEME.radius, THEME.backdrop.alpha(0.9));
        ui.round_outline(card, THEME.radius, 2.0, colour);
        let centre = card.cut_left(54.0).centre() + vec2(1.0, 0.0);
        let (left, all) = battle.objective.remainder(battle);
        if is_praising {
            let grown = motion::pop((PRAISE_SECONDS - self.praise_seconds) * 4.0);
            let size = if ui.prefs.reduced_motion { 1.0 } else { grown };
            ui.circle(centre, 18.0 * size, GOOD);
            ui.icon(Icon::Check, centre, 20.0 * size, THEME.backdrop);
        } else {
            ui.ring(centre, 17.0, 3.0, THEME.raised);
            ui.arc(centre, 17.0, 0.0..1.0 - left as f32 / all as f32, 3.0, GOOD);
            let number = (all - left + 1).to_string();
            let style = Text::new(17.0, THEME.accent).bold().centre();
            ui.text(&number, Rect::around(centre, 26.0, 26.0), style);
        }
        card.cut_right(14.0);
        ui.text(prompt, card.inset_xy(0.0, 2.0), Text::new(16.0, THEME.ink).bold().wrap());
    }
}

fn prompt(ui: &Ui, lesson: Lesson, thumbs: &Thumbs) -> String {
    let controls = match thumbs.is_shown {
        true if thumbs.fires_by_itself() => "one_hand",
        true => "two_thumbs",
        false if ui.uses_gamepad() => "gamepad",
        false => "keys",
    };
    let key = format!("tank.lesson.{}", lesson.name());
    let words = find(&format!("{key}.{controls}")).unwrap_or_else(|| tr!(&key));
    fill(&words, &[("drive", &text::drive_keys(ui, 0)), ("fire", &text::key(ui, SEATS[0].fire))])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Run, Setup};
    use crate::games::tank::view::{Host, play::Play};
    use crate::kit::Session;
    use crate::ui::{Frame, Language};

    #[test]
    fn the_prompt_never_covers_the_tank_the_mark_or_the_thumb() {
        for size in [vec2(360.0, 640.0), vec2(640.0, 360.0)] {
            let setup = Setup::seeded(1).with("campaign", "training");
            let mut session = Session::new(Run::<Battle>::start(setup).unwrap());
            let mut play = Play::default();
            let mut host = Host::default();
            let mut ui = Ui::default();
            play.demonstrate();
            let frame = Frame { size, pixels_per_dp: 1.0, insets: [0.0; 4], dt: 0.1 };
            loop {
                ui.begin_frame(frame, Language::English);
                play.frame(&mut ui, &mut session, &mut host);
                let battle = session.game();
                let Some(lesson) = battle.lesson else { break };
                let rect = |id| ui.top_widgets().find(|widget| widget.id == id).unwrap().rect;
                let prompt = rect("tank.lesson");
                let points = lesson.mark().into_iter().chain([battle.players[0].hull.at]);
                for shown in points.filter_map(|point| play.field.project(point, 0.3)) {
                    assert!(!prompt.inset(-12.0).contains(shown), "{lesson:?} at {size}");
                }
                let thumb = rect("tank.pad").centre();
                assert!(!prompt.contains(thumb) && prompt.intersect(rect("tank.fire")).is_empty());
                ui.end_frame();
            }
        }
    }
}
