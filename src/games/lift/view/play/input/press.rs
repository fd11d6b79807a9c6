//! One finger on the building, from its landing to its lifting: a tap, a hold, a draft, a placing or a pan.

use super::tip::Tip;
use super::{InputTargets, aim};
use crate::games::lift::controls::{Focus, Spot, snaps};
use crate::games::lift::sim::{Command, Item};
use crate::games::lift::view::play::editor::Aim;
use crate::games::lift::view::text;
use crate::ui::{Ui, Vec2, tr, vec2};

/// A thumb may land 8 dp to one side of its target and roll to the other, and still be tapping.
const THUMB_SLOP: f32 = 17.0;
const MOUSE_SLOP: f32 = 5.0;
/// The ring shows and then is full after these. A hesitation is shorter.
const RING_SECONDS: std::ops::Range<f32> = 0.5..1.25;
const LOUPE_SECONDS: f32 = 0.15;
/// With an item in hand, a finger that has waited this long is aiming it.
const AIMING_SECONDS: f32 = 0.3;
/// A drag this much further across than along is a swipe, and drafts nothing.
const SWIPE_LEAD: f32 = 8.0;
const LEAST_SWIPE: f32 = 28.0;
/// A drag this near the edge of a close view scrolls it, faster the deeper it goes.
const EDGE: f32 = 36.0;
const EDGE_SPEED: f32 = 6.5;

#[derive(Clone, Copy)]
enum Intent {
    Undecided,
    Drafting(Spot),
    Placing(Item, Spot),
    Panning,
    /// It does nothing more.
    Spent,
}

pub enum Release {
    Tap(Vec2),
    Pan,
    Done,
}

pub struct Press {
    pub id: u64,
    from: Vec2,
    at: Vec2,
    seconds: f32,
    intent: Intent,
    tip: Tip,
    /// What a full hold would do.
    held: Option<Command>,
}

impl Press {
    pub fn new(id: u64, at: Vec2, input: &InputTargets) -> Self {
        let held = aim::for_hold(input.lift, input.lens(), input.editor.focus(), at);
        Self {
            id,
            from: at,
            at,
            seconds: 0.0,
            intent: Intent::Undecided,
            tip: Tip::new(at.y),
            held,
        }
    }

    /// Where it rests, how full its ring is, and what letting go of a full one does.
    pub fn hold(&self) -> Option<(Vec2, f32, Command)> {
        let share = (self.seconds - RING_SECONDS.start) / (RING_SECONDS.end - RING_SECONDS.start);
        let is_held = matches!(self.intent, Intent::Undecided) && share > 0.0;
        Some((self.from, share.min(1.0), self.held.filter(|_| is_held)?))
    }

    /// Call it for each movement, and once a frame with that frame's time.
    pub fn follow(&mut self, ui: &mut Ui, input: &mut InputTargets, to: Option<Vec2>, dt: f32) {
        let to = to.unwrap_or(self.at);
        let mut moved = to - std::mem::replace(&mut self.at, to);
        self.seconds += dt;
        let slop = if ui.uses_touch() { THUMB_SLOP } else { MOUSE_SLOP };
        if matches!(self.intent, Intent::Undecided) {
            self.intent = self.decide(ui, input, to.distance(self.from) > slop);
            moved = to - self.from;
        }
        match self.intent {
            Intent::Undecided => self.preview(input),
            Intent::Drafting(grip) => self.draft(ui, input, grip, dt),
            Intent::Placing(item, spot) => self.place(input, item, spot, dt),
            Intent::Panning => input.camera.drag(input.framing, moved),
            Intent::Spent => {}
        }
    }

    fn decide(&self, ui: &mut Ui, input: &mut InputTargets, has_moved: bool) -> Intent {
        let lift = input.lift;
        let lens = input.lens();
        let focus = input.editor.focus();
        let aimed = match focus {
            Focus::Item(item) if !item.goes_on_a_car() => {
                aim::for_item(lift, lens, item, self.from).map(|spot| Intent::Placing(item, spot))
            }
            _ => None,
        };
        if !has_moved {
            return aimed.filter(|_| self.seconds >= AIMING_SECONDS).unwrap_or(Intent::Undecided);
        }
        let way = self.at - self.from;
        let is_close = input.camera.is_close();
        match aim::grip(lift, lens, focus, self.from, -way.y) {
            _ if is_close && way.x.abs() > 2.0 * way.y.abs() => Intent::Panning,
            Ok(Some(grip)) => Intent::Drafting(grip),
            _ if is_close => Intent::Panning,
            _ if aimed.is_some() => aimed.unwrap_or(Intent::Spent),
            _ if way.x.abs() > way.y.abs() => Intent::Spent,
            Err(refusal) => {
                input.notice.refuse(ui, text::refusal(refusal));
                Intent::Spent
            }
            Ok(None) => {
                if let Some(shaft) =
                    aim::for_tap(lift, lens, focus, self.from).and_then(|it| it.shaft(lift))
                {
                    input.editor.set_focus(Focus::Shaft(shaft.id));
                    input.notice.tell(tr!("lift.hint.ends"));
                }
                Intent::Spent
            }
        }
    }

    /// A finger that waits is shown what it would take hold of.
    fn preview(&self, input: &mut InputTargets) {
        let focus = input.editor.focus();
        let is_free = !matches!(focus, Focus::Stops(_) | Focus::Item(_)) && self.hold().is_none();
        if self.seconds >= LOUPE_SECONDS
            && is_free
            && let Ok(Some(spot)) = aim::grip(input.lift, input.lens(), focus, self.from, 1.0)
        {
            input.editor.aim = Some(Aim { finger: self.at, spot });
        }
    }

    /// The column is the one that it landed in, however it slants afterwards.
    fn draft(&mut self, ui: &mut Ui, input: &mut InputTargets, grip: Spot, dt: f32) {
        let way = (self.at - self.from).abs();
        if way.x > (way.y + SWIPE_LEAD).max(LEAST_SWIPE) && !input.camera.is_close() {
            input.editor.cancel_draft();
            input.editor.aim = None;
            return;
        }
        if input.editor.draft().is_none() {
            input.grab(ui, grip);
        }
        let Some(draft) = input.editor.draft() else {
            self.intent = Intent::Spent;
            return;
        };
        if draft.held_back.is_none() {
            self.scroll_at_the_edge(input, dt);
        }
        let mut snaps = snaps(input.lift, grip.place.tower, Some(draft.original.id));
        snaps.retain(|snap| snap.floor != draft.anchor && !draft.paints());
        let floor = match ui.uses_touch() {
            true => self.tip.follow(input.lens(), &snaps, self.at.y, dt),
            false => input.lens().floor_at(self.at.y),
        };
        input.stretch(ui, floor);
        let tip = input.editor.draft().map_or(floor, |draft| draft.tip);
        let spot = Spot { place: grip.place.on(tip), ..grip };
        input.editor.aim = Some(Aim { finger: self.at, spot }).filter(|_| !draft.paints());
    }

    /// Only the edge that the finger has moved toward scrolls.
    fn scroll_at_the_edge(&self, input: &mut InputTargets, dt: f32) {
        let inner = input.framing.view.inset_xy(0.0, EDGE);
        let depth = self.at.y.clamp(inner.y, inner.bottom()) - self.at.y;
        if depth * (self.at.y - self.from.y) < 0.0 {
            let by = depth.clamp(-2.0 * EDGE, 2.0 * EDGE) * EDGE_SPEED * dt;
            input.camera.drag(input.framing, vec2(0.0, by));
        }
    }

    fn place(&mut self, input: &mut InputTargets, item: Item, spot: Spot, dt: f32) {
        let tower = spot.place.tower;
        let snaps = aim::item_snaps(input.lift, item, tower);
        let floor = self.tip.follow(input.lens(), &snaps, self.at.y, dt);
        let spot =
            Spot { place: spot.place.on(floor.min(input.lift.building.height(tower))), ..spot };
        self.intent = Intent::Placing(item, spot);
        input.editor.aim = Some(Aim { finger: self.at, spot });
    }

    /// A finger rolls as it lifts, so only a long last movement counts.
    pub fn release(mut self, ui: &mut Ui, input: &mut InputTargets, at: Vec2) -> Release {
        if at.distance(self.at) > THUMB_SLOP {
            self.follow(ui, input, Some(at), 0.0);
        }
        input.editor.aim = None;
        match (self.intent, self.hold()) {
            (_, Some((_, 1.0.., command))) => input.demolish(command),
            (Intent::Undecided, _) => return Release::Tap(self.from.midpoint(self.at)),
            (Intent::Drafting(_), _) => input.editor.release(),
            (Intent::Placing(_, spot), _) => input.tap(ui, Some(spot), None),
            (Intent::Panning, _) => return Release::Pan,
            (Intent::Spent, _) => {}
        }
        Release::Done
    }
}
