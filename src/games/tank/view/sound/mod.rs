//! What the battle sounds like: which of its events' cues are played, and how often.

mod bank;
mod codebooks;
mod cues;
pub mod decoding;
mod effects;
mod expedition;
mod recording;
#[cfg(test)]
mod tests;
mod wav;

use enum_map::EnumMap;

use crate::audio::synth::{Tone, Wave};
use crate::audio::{Cue, mix};
use crate::games::tank::sim::{Battle, Event, Status};
use crate::games::tank::view::streak::Streak;
use crate::ui::Ui;
use bank::{BATTLE, Sound};
pub use bank::{names, prepare_all};
use cues::cue_for;

pub const OPENING_SECONDS: f32 = 13.0 / 3.0;
/// What multiplies the volumes of one frame's cues, by rank. Any more are dropped.
const ROOM_IN_A_FRAME: [f32; 3] = [1.0, 0.8, 0.6];
/// The engine keeps its pitch through a halt this short, such as a turn.
const REV_DOWN_SECONDS: f32 = 0.1;
/// The game-over tune waits for the last explosion to die down.
const GAME_OVER_DELAY_SECONDS: f32 = 0.7;

/// One tank counted in the tally.
pub const TALLY: Cue = Cue::effect("tank tally", |_| {
    Some(mix([Tone::new(Wave::Pulse(0.25), 880.0, 0.05).gain(0.12).lowpass(4_000.0)]))
});

/// Each variant is a step higher.
const STREAK: Cue = Cue::effect("tank streak", expedition::streak);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    Play(Sound, f32),
    /// A step of [`STREAK`].
    Chime(u8),
    Sustain(Sound),
    Stop(Sound),
}

/// The sounds of one run.
#[derive(Default)]
pub struct Sounds {
    /// Seconds of play, pauses aside.
    time: f32,
    /// When each cue last played, and how loudly.
    played: EnumMap<Sound, Option<(f32, f32)>>,
    opened_at: Option<f32>,
    moving_until: f32,
    game_over_at: Option<f32>,
    is_paused: bool,
    streak: Streak,
}

impl Sounds {
    /// One frame of play. `opening` holds while the stage waits for its tune.
    pub fn play(&mut self, ui: &mut Ui, battle: &Battle, events: &[Event], opening: bool) {
        // No time passes behind the pause menu.
        if ui.dt > 0.0 {
            self.frame(ui.dt, battle, events, opening)
                .into_iter()
                .for_each(|order| give(ui, order));
        }
    }

    /// One frame of the pause menu.
    pub fn paused(&mut self, ui: &mut Ui) {
        if !std::mem::replace(&mut self.is_paused, true) {
            give(ui, Order::Stop(Sound::Opening));
            give(ui, Order::Play(Sound::Pause, 1.0));
        }
    }

    fn frame(&mut self, dt: f32, battle: &Battle, events: &[Event], opening: bool) -> Vec<Order> {
        let is_first = self.time == 0.0;
        self.time += dt;
        self.is_paused = false;
        // A retry ends the last run's tune. The new one waits a frame, since the app's first is mute.
        let mut orders =
            if is_first { vec![Order::Stop(Sound::GameOver)] } else { self.tunes(events, opening) };
        orders.extend(self.effects(battle, events));
        let top_step = expedition::STREAK_NOTES.len() as u8 - 1;
        let run = self.streak.notice(battle, events);
        orders.extend(run.map(|(kills, _)| Order::Chime(top_step.min(kills - 2))));
        orders.extend(self.engine(battle).filter(|_| !opening).map(Order::Sustain));
        orders
    }

    fn tunes(&mut self, events: &[Event], opening: bool) -> Vec<Order> {
        let mut orders = Vec::new();
        if opening && self.opened_at.is_none() {
            self.opened_at = Some(self.time);
            orders.push(Order::Play(Sound::Opening, 1.0));
        }
        let opened_at = self.opened_at.take_if(|_| !opening);
        let is_skipped = opened_at.is_some_and(|time| self.time - time < OPENING_SECONDS - 0.3);
        if is_skipped {
            orders.push(Order::Stop(Sound::Opening));
        }
        if events.contains(&Event::Lost) {
            self.game_over_at = Some(self.time + GAME_OVER_DELAY_SECONDS);
        }
        if self.game_over_at.take_if(|time| self.time >= *time).is_some() {
            orders.push(Order::Play(Sound::GameOver, 1.0));
        }
        orders
    }

    fn effects(&mut self, battle: &Battle, events: &[Event]) -> Vec<Order> {
        let mut loudest = EnumMap::<Sound, f32>::default();
        for (sound, volume) in events.iter().filter_map(|event| cue_for(battle, event)) {
            loudest[sound] = volume.max(loudest[sound]);
        }
        let is_due = |&(sound, volume): &(Sound, f32)| volume > 0.0 && self.is_due(sound, volume);
        let mut due: Vec<_> = loudest.into_iter().filter(is_due).collect();
        let mut orders = Vec::new();
        for room in ROOM_IN_A_FRAME {
            let first = (0..due.len()).min_by_key(|&index| due[index].0.recipe().rank);
            let Some((sound, volume)) = first.map(|index| due.remove(index)) else { break };
            self.played[sound] = Some((self.time, volume));
            orders.push(Order::Play(sound, volume * room));
        }
        orders
    }

    /// A far-off hit must not use up the turn of the player's own.
    fn is_due(&self, sound: Sound, volume: f32) -> bool {
        self.played[sound].is_none_or(|(time, last_volume)| {
            self.time - time >= sound.recipe().gap_seconds || volume > 2.0 * last_volume
        })
    }

    fn engine(&mut self, battle: &Battle) -> Option<Sound> {
        let alive = || battle.players.iter().filter(|player| player.is_alive());
        if alive().any(|player| player.hull.is_moving()) {
            self.moving_until = self.time + REV_DOWN_SECONDS;
        }
        let is_running = battle.status == Status::Playing && alive().count() > 0;
        is_running.then_some(if self.time < self.moving_until {
            Sound::Moving
        } else {
            Sound::Idle
        })
    }
}

fn give(ui: &mut Ui, order: Order) {
    match order {
        Order::Play(sound, volume) => ui.play_variant(BATTLE, sound.variant(), volume),
        Order::Chime(step) => ui.play_variant(STREAK, step, 1.0),
        Order::Sustain(sound) => ui.sustain(BATTLE, sound.variant(), 1.0),
        Order::Stop(sound) => ui.silence_variant(BATTLE, sound.variant()),
    }
}
