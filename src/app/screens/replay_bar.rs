//! The controls of a replay: pause, speed, a bar to seek by, "play this seed" and the way out.

use crate::kit::Progress;
use crate::ui::{Action, Button, Icon, Key, Phase, Rect, Text, Ui, tr, vec2};

const SPEEDS: [u8; 5] = [1, 2, 4, 16, 64];
/// Any faster, and the game's sounds are only noise.
const FASTEST_HEARD: u8 = 4;
const ROW: f32 = 48.0;
const GAP: f32 = 6.0;
/// A key moves by this share of the run.
const KEY_STEPS: u64 = 20;
/// A drag shows a new picture no more often than this.
const SCRUB_SECONDS: f32 = 0.12;

const PAUSE: Action =
    Action { id: "replay.pause", keys: &[Key::Space, Key::P, Key::K, Key::PadA, Key::PadStart] };
const PLAY_SEED: Action =
    Action { id: "replay.play", keys: &[Key::Enter, Key::KpEnter, Key::PadY] };

#[derive(Clone, Copy)]
pub enum ReplayChoice {
    Seek(u64),
    PlaySeed,
    Leave,
}

#[derive(Default)]
pub struct ReplayBar {
    /// Whose run it is. It is empty for the player's own, or if that is not known.
    pub player: String,
    speed_index: usize,
    is_paused: bool,
    /// The step under the finger that holds the bar.
    held: Option<u64>,
    /// The last step that this drag asked for, and when.
    scrubbed: Option<(u64, f32)>,
}

impl ReplayBar {
    /// 0 while it is paused or held.
    pub fn speed(&self) -> f32 {
        if self.is_paused || self.held.is_some() { 0.0 } else { SPEEDS[self.speed_index].into() }
    }

    pub fn is_heard(&self) -> bool {
        self.speed() > 0.0 && SPEEDS[self.speed_index] <= FASTEST_HEARD
    }

    /// Along the foot of the screen: two rows upright, and otherwise one.
    pub fn place(ui: &Ui) -> Rect {
        let (width, height) = if ui.is_portrait() { (460.0, 106.0) } else { (720.0, 60.0) };
        ui.safe.inset(6.0).cut_bottom(height).at_most(width, height)
    }

    pub fn show(&mut self, ui: &mut Ui, progress: Progress) -> Option<ReplayChoice> {
        ui.begin_steady_modal();
        ui.claim_keys();
        let bar = Self::place(ui);
        key_hints(ui, bar);
        ui.panel(bar);
        let mut room = bar.inset(GAP);
        let mut row = room.cut_bottom(ROW);
        let is_over = progress.step >= progress.total_steps;
        let choice = self.buttons(ui, &mut row, is_over);
        let track = if ui.is_portrait() { Rect { y: room.y - 2.0, h: ROW, ..room } } else { row };
        let dragged = self.track(ui, track, progress);
        let sought = dragged.or(self.read_keys(ui, progress)).map(ReplayChoice::Seek);
        choice.or(sought).or_else(|| ui.back().then_some(ReplayChoice::Leave))
    }

    /// Pause is nearest to the thumb. What they leave of a wide `row` is for the track.
    fn buttons(&mut self, ui: &mut Ui, row: &mut Rect, is_over: bool) -> Option<ReplayChoice> {
        let seed_width = if ui.is_portrait() { row.w - 176.0 - 3.0 * GAP } else { 150.0 };
        let is_left_handed = ui.prefs.left_handed;
        let mut cut = |width: f32, is_near: bool| match is_near == is_left_handed {
            true => row.cut_left(width + GAP).cut_left(width),
            false => row.cut_right(width + GAP).cut_right(width),
        };
        let close = Button::icon_only(Icon::Close, tr!("close"));
        let leaves = ui.button("replay.leave", cut(ROW, false), close);
        let seed = Button::new(tr!("replay.play_seed"));
        let plays = ui.button("replay.play", cut(seed_width, false), seed)
            | ui.shortcut("replay.play", PLAY_SEED);

        let (icon, label) = match self.is_paused {
            _ if is_over => (Icon::Retry, "results.watch"),
            true => (Icon::Play, "pause.resume"),
            false => (Icon::Pause, "action.pause"),
        };
        let pause = Button::icon_only(icon, tr!(label)).primary();
        let toggles =
            ui.button("replay.pause", cut(56.0, true), pause) | ui.shortcut("replay.pause", PAUSE);
        let speed = Button::new(format!("{}×", SPEEDS[self.speed_index])).icon(Icon::Fast);
        if ui.button("replay.speed", cut(72.0, true), speed) {
            self.speed_index = (self.speed_index + 1) % SPEEDS.len();
        }
        ui.allow_repeats("replay.speed");
        if toggles {
            self.is_paused = !self.is_paused && !is_over;
        }
        // A question may come before the new run.
        self.is_paused |= plays;
        let restart = (toggles && is_over).then_some(ReplayChoice::Seek(0));
        leaves
            .then_some(ReplayChoice::Leave)
            .or(plays.then_some(ReplayChoice::PlaySeed))
            .or(restart)
    }

    /// Gives the step that a key asks for.
    fn read_keys(&mut self, ui: &Ui, progress: Progress) -> Option<u64> {
        let stride = progress.total_steps.div_ceil(KEY_STEPS);
        let mut wanted = None;
        for event in ui.keys().filter(|event| event.down) {
            let from = wanted.or(progress.sought).unwrap_or(progress.step);
            match event.key {
                Key::Left | Key::PadLeft | Key::PadL => wanted = Some(from.saturating_sub(stride)),
                Key::Right | Key::PadRight | Key::PadR => wanted = Some(from + stride),
                Key::Home => wanted = Some(0),
                Key::End => wanted = Some(progress.total_steps),
                Key::Up | Key::PadUp => {
                    self.speed_index = (self.speed_index + 1).min(SPEEDS.len() - 1);
                }
                Key::Down | Key::PadDown => self.speed_index = self.speed_index.saturating_sub(1),
                _ => {}
            }
        }
        wanted
    }

    /// Gives the step that a finger asks for.
    fn track(&mut self, ui: &mut Ui, rect: Rect, progress: Progress) -> Option<u64> {
        let Progress { step, total_steps, sought, .. } = progress;
        let line = Rect::around(rect.at(0.5, 0.7), rect.w - 24.0, 6.0);
        let mut released = None;
        for touch in ui.surface("replay.track", &tr!("replay.position"), rect) {
            let share = ((touch.at.x - line.x) / line.w).clamp(0.0, 1.0);
            let under = (f64::from(share) * total_steps as f64).round() as u64;
            self.held = (!matches!(touch.phase, Phase::Up | Phase::Cancel)).then_some(under);
            released = (touch.phase == Phase::Up).then_some(under);
        }

        let theme = ui.theme;
        let knob = self.held.or(released).or(sought).unwrap_or(step);
        let share = |step: u64| (step as f32 / total_steps.max(1) as f32).min(1.0);
        ui.round_rect(line, 3.0, theme.muted.alpha(0.35));
        ui.round_rect(Rect { w: line.w * share(knob), ..line }, 3.0, theme.accent.alpha(0.4));
        ui.round_rect(Rect { w: line.w * share(step.min(knob)), ..line }, 3.0, theme.accent);
        let radius = ui.glide("replay.knob", if self.held.is_some() { 12.0 } else { 8.0 });
        ui.circle(line.at(share(knob), 0.5), radius, theme.accent);
        let mut words = Rect { h: 22.0, ..rect }.inset_xy(10.0, 0.0);
        let clock = position(knob, progress);
        let style = Text::new(13.0, theme.muted).bold().right();
        let width = ui.measure(&clock, f32::MAX, style).x + 6.0;
        ui.text(&clock, words.cut_right(width), style);
        let mut label = tr!(if knob < total_steps { "replay.title" } else { "replay.ended" });
        let style = Text::new(14.0, theme.ink).bold();
        if !self.player.is_empty() {
            label = ui.elide(&format!("{label} · {}", self.player), words.w, style);
        }
        ui.text(&label, words, style);
        released.or(self.scrub(ui))
    }

    fn scrub(&mut self, ui: &mut Ui) -> Option<u64> {
        self.scrubbed.take_if(|_| self.held.is_none());
        let held = self.held?;
        ui.animate();
        let is_due = |(asked, time)| asked != held && ui.time - time >= SCRUB_SECONDS;
        self.scrubbed.is_none_or(is_due).then(|| self.scrubbed.insert((held, ui.time)).0)
    }
}

/// In game time, or in moves where there is no clock.
fn position(step: u64, progress: Progress) -> String {
    let total_steps = progress.total_steps;
    let Some(total) = progress.total_seconds else { return format!("{step} / {total_steps}") };
    let clock = |seconds: u64| format!("{}:{:02}", seconds / 60, seconds % 60);
    format!("{} / {}", clock(total * step / total_steps.max(1)), clock(total))
}

/// The keys have no focus to follow here, so whoever uses them is told.
fn key_hints(ui: &mut Ui, bar: Rect) {
    if ui.uses_keys() {
        let words = tr!(if ui.uses_gamepad() { "replay.pad" } else { "replay.keys" });
        let style = Text::new(13.0, ui.theme.ink).centre().wrap();
        let size = ui.measure(&words, bar.w - 26.0, style) + vec2(26.0, 10.0);
        let pill = Rect::around(bar.at(0.5, 0.0) - vec2(0.0, size.y / 2.0 + 4.0), size.x, size.y);
        ui.round_rect(pill, 12.0, ui.theme.panel.alpha(0.9));
        ui.text(&words, pill.inset_xy(12.0, 4.0), style);
    }
}
