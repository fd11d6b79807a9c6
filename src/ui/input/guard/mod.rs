//! A second tap never costs anything: a control that has just appeared or changed takes nothing
//! until it has been seen and the tapping has paused.
//!
//! - What the player's own press brings up is withheld only from a burst: more taps on the same
//!   spot, or more presses of the same key. A tap elsewhere, or another key, is taken at once.
//! - What comes up by itself also waits to be seen, and for all the tapping from before to pause.

mod burst;
mod scene;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use self::burst::Burst;
pub(in crate::ui) use self::burst::Source;
use self::scene::{Arrival, Cause, Scene};
use super::widget::{Haste, KeyUse, Widget, WidgetKind, Widgets};

/// Presses that follow each other sooner than this are one burst.
const PAUSE_SECONDS: f64 = 0.4;
/// A press shows all that it brings up within this many frames.
const ANSWER_FRAMES: u64 = 3;

/// A frame, and the time at its start.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) struct Moment {
    frame: u64,
    seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Verdict {
    Taken,
    /// It belongs to a burst. A touch that turns into a drag is meant after all.
    Repeated,
    /// It was meant for what the screen showed before.
    Unseen,
}

#[derive(Default)]
pub(in crate::ui) struct Guard {
    pub now: Moment,
    scene: Rc<Scene>,
    bursts: Vec<Burst>,
    /// The last burst of taps, if it seemed to have ended.
    lapsed: Option<Burst>,
    /// The frame of the last press or release that was taken, and what it stood for.
    act: Option<(u64, Cause)>,
    /// This frame's screen is another, even where its controls have the same names.
    pub is_renewed: bool,
}

impl Guard {
    pub fn begin_frame(&mut self, dt: f32) {
        self.now = Moment { frame: self.now.frame + 1, seconds: self.now.seconds + f64::from(dt) };
    }

    /// Notes what a finished frame shows. Gives whether anything still has to be waited out.
    pub fn watch(&mut self, widgets: &Widgets, has_queued_input: bool) -> bool {
        let recent = self.act.filter(|&(frame, _)| self.now.frame - frame <= ANSWER_FRAMES);
        let cause = recent.map_or(Cause::Itself, |(_, cause)| cause);
        let is_renewed = std::mem::take(&mut self.is_renewed);
        self.scene = Rc::new(self.scene.followed_by(widgets, self.now, cause, is_renewed));
        // On a slow device, the time that the answer took to draw was no pause.
        if let Some(burst) = self.bursts.last_mut().filter(|_| recent.is_some())
            && self.scene.has_news(self.now)
        {
            burst.latest = self.now;
        }
        if recent.is_none() && !has_queued_input {
            let ended = self.bursts.extract_if(.., |it| !it.is_down && !it.goes_on(self.now));
            self.lapsed = ended.filter(|it| !it.source.is_key()).last().or(self.lapsed.take());
        }
        !self.bursts.is_empty() || self.scene.waits_to_be_seen(self.now)
    }

    /// The next tap was made soon after the last, however late a busy device hands it over.
    pub fn note_quick_tap(&mut self) {
        self.bursts.extend(self.lapsed.take());
        if let Some(burst) = self.bursts.iter_mut().rfind(|burst| !burst.source.is_key()) {
            burst.latest = self.now;
        }
    }

    /// Decides on a press that was made at `when`, on the widget `id` or else on the screen at large.
    pub fn press(&mut self, source: Source, id: Option<&str>, when: Moment) -> Verdict {
        self.lapsed = None;
        let (verdict, began_on) = self.judge(source, id, when);
        let burst = match began_on {
            Some(earlier) => earlier.continued(source, when),
            None if verdict == Verdict::Taken => Burst::new(source, id, self.scene.clone(), when),
            None => Burst::new(source, None, Rc::default(), when),
        };
        // In a menu, another key shows that the player has moved on.
        let moves_on = verdict == Verdict::Taken && self.scene.key_use == KeyUse::Menu;
        self.bursts.retain(|earlier| {
            let is_over = moves_on && source.is_key() && earlier.source.is_key();
            !is_over
                && (earlier.is_down && earlier.source.is_another(source) || !earlier.covers(source))
        });
        if verdict == Verdict::Taken {
            self.act = Some((self.now.frame, burst.cause()));
        }
        self.bursts.push(Burst { is_taken: verdict == Verdict::Taken, ..burst });
        verdict
    }

    pub fn release(&mut self, source: Source, when: Moment) {
        let is_held = |burst: &Burst| burst.is_down && !burst.source.is_another(source);
        let Some(index) = self.bursts.iter().position(is_held) else { return };
        let burst = Burst { source, latest: when, is_down: false, ..self.bursts.remove(index) };
        if burst.is_taken && !source.is_key() {
            self.act = Some((self.now.frame, burst.cause()));
        }
        self.bursts.push(burst);
    }

    /// Back is never withheld, since it only leads out, and so it begins no burst.
    pub fn go_back(&mut self) {
        self.act = Some((self.now.frame, Cause::Choice));
    }

    pub fn lose_focus(&mut self) {
        self.bursts.clear();
        self.act = Some((self.now.frame, Cause::Absence));
    }

    pub fn would_take(&self, source: Source, id: &str) -> bool {
        self.judge(source, Some(id), self.now).0 == Verdict::Taken
    }

    /// The keys whose bursts have yet to end.
    pub fn busy_keys(&self) -> impl Iterator<Item = Source> {
        self.bursts.iter().map(|burst| burst.source).filter(|source| source.is_key())
    }

    /// Also gives the earlier burst that the press belongs to, if it begins none.
    fn judge(&self, source: Source, id: Option<&str>, when: Moment) -> (Verdict, Option<&Burst>) {
        let control = id.and_then(|id| self.scene.control(id));
        let widget = control.map(|(widget, _)| widget);
        if widget.is_some_and(|it| it.kind == WidgetKind::Scroll) {
            // A list is only scrolled, and a tap between its rows does not end a burst.
            let burst = self.bursts.iter().rfind(|it| it.goes_on(when) && it.covers(source));
            return (Verdict::Taken, burst);
        }
        if self.is_exempt(source, widget) {
            return (Verdict::Taken, None);
        }
        let arrival = control.map_or(self.scene.arrival, |&(_, arrival)| arrival);
        let mut going_on = self.bursts.iter().rev().filter(|burst| burst.goes_on(when));
        let wait = arrival.wait_seconds(source);
        let is_older =
            |burst: &&Burst| burst.source.is_key() == source.is_key() && burst.precedes(arrival);
        if let Some(burst) = going_on.clone().find(is_older).filter(|_| wait > 0.0) {
            return (Verdict::Unseen, Some(burst));
        }
        if source.only_moves() {
            return (Verdict::Taken, None);
        }
        let is_undrawn = !source.is_key() && when.frame < arrival.when.frame;
        if is_undrawn || wait > 0.0 && when.seconds < arrival.when.seconds + wait {
            return (Verdict::Unseen, None);
        }
        match going_on.find(|burst| burst.covers(source)) {
            Some(burst) if self.has_changed(burst, source, widget, arrival) => {
                (Verdict::Repeated, Some(burst))
            }
            _ => (Verdict::Taken, None),
        }
    }

    /// Steering and firing cannot wait.
    fn is_exempt(&self, source: Source, widget: Option<&Widget>) -> bool {
        let steers = source.is_key() || widget.is_some_and(|it| it.kind == WidgetKind::Surface);
        steers && self.scene.key_use == KeyUse::Realtime
            || widget.is_some_and(|it| it.haste == Haste::Harmless)
    }

    /// Whether this press would meet something else than it would have when the burst began.
    fn has_changed(
        &self,
        burst: &Burst,
        source: Source,
        widget: Option<&Widget>,
        arrival: Arrival,
    ) -> bool {
        let is_new_screen = burst.precedes(self.scene.arrival);
        let Some(widget) = widget.filter(|_| !is_new_screen) else { return is_new_screen };
        let Some(before) = burst.would_have_met(source) else { return true };
        if [before, widget].iter().all(|it| it.haste == Haste::Repeating) {
            return false;
        }
        let is_reworded = before.label != widget.label && burst.began_on(&widget.id);
        before.id != widget.id || is_reworded || burst.precedes(arrival)
    }
}
