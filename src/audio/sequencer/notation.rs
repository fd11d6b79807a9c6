//! Reads a songbook's text: its instruments, and the tunes that they play.

use std::ops::RangeInclusive;

use super::notes;
use super::settings::Settings;
use super::tune::{Layer, Part, Tune};
use crate::audio::synth::{Tone, Wave};

const HERTZ: RangeInclusive<f32> = 10.0..=20_000.0;
const SECONDS: RangeInclusive<f32> = 0.001..=10.0;
const SHARES: RangeInclusive<f32> = 0.01..=4.0;
const SEMITONES: RangeInclusive<f32> = -48.0..=48.0;
const DEFAULT_STEP_SECONDS: f32 = 0.125;

const MOST_LAYERS: usize = 8;
const MOST_PARTS: usize = 32;
/// Laying them out is not spread over frames.
const MOST_TONES: usize = 4_096;
/// A second takes about 350 kB in the mixer.
const LONGEST_SECONDS: usize = 60;

struct Instrument<'a> {
    name: &'a str,
    layers: Vec<Layer>,
}

/// What the lines under the last heading add to.
#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    Instrument,
    Tune(Tune),
}

#[derive(Default)]
struct Reader<'a> {
    instruments: Vec<Instrument<'a>>,
    tunes: Vec<Tune>,
    open: Open,
    heading_line: usize,
}

pub fn read(text: &str) -> Result<Vec<Tune>, String> {
    let mut reader = Reader::default();
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        let mut words = line.split_whitespace();
        let outcome = match words.next() {
            None => Ok(()),
            Some(comment) if comment.starts_with('#') => Ok(()),
            Some(kind @ ("instrument" | "tune" | "loop")) => {
                reader.close()?;
                reader.heading_line = number;
                reader.heading(kind, words.next(), Settings::new(words))
            }
            Some(_) => reader.add(line.trim()),
        };
        outcome.map_err(|cause| format!("line {number}: {cause}"))?;
    }
    reader.close()?;
    Ok(reader.tunes)
}

impl<'a> Reader<'a> {
    fn heading(
        &mut self,
        kind: &str,
        name: Option<&'a str>,
        mut settings: Settings,
    ) -> Result<(), String> {
        let name = name.filter(|name| !name.contains('='));
        let name = name.ok_or_else(|| format!("`{kind}` needs a name"))?;
        let is_taken = if kind == "instrument" {
            let is_taken = self.instruments.iter().any(|known| known.name == name);
            self.instruments.push(Instrument { name, layers: Vec::new() });
            self.open = Open::Instrument;
            is_taken
        } else {
            self.open = Open::Tune(Tune {
                name: name.to_owned(),
                step_seconds: settings.number("step", SECONDS)?.unwrap_or(DEFAULT_STEP_SECONDS),
                is_loop: kind == "loop",
                parts: Vec::new(),
            });
            self.tunes.iter().any(|known| known.name == name)
        };
        if is_taken { Err(format!("`{name}` is named twice")) } else { settings.finish() }
    }

    fn add(&mut self, line: &str) -> Result<(), String> {
        match (&mut self.open, self.instruments.last_mut()) {
            (Open::Instrument, Some(instrument)) if instrument.layers.len() < MOST_LAYERS => {
                instrument.layers.push(layer(line)?);
                Ok(())
            }
            (Open::Instrument, _) => {
                Err(format!("an instrument may have {MOST_LAYERS} tones at most"))
            }
            (Open::Tune(tune), _) => add_to_tune(tune, line, &self.instruments, &self.tunes),
            (Open::Nothing, _) => Err("start with `instrument`, `tune` or `loop`".into()),
        }
    }

    fn close(&mut self) -> Result<(), String> {
        if let Open::Tune(tune) = std::mem::take(&mut self.open) {
            let at_heading = |cause| format!("line {}: `{}` {cause}", self.heading_line, tune.name);
            within_limits(&tune).map_err(at_heading)?;
            self.tunes.push(tune);
        }
        Ok(())
    }
}

fn layer(line: &str) -> Result<Layer, String> {
    let mut words = line.split_whitespace();
    let wave = words.next().unwrap_or_default();
    let mut settings = Settings::new(words);
    let wave = match wave {
        "sine" => Wave::Sine,
        "triangle" => Wave::Triangle,
        "saw" => Wave::Saw,
        "pulse" => Wave::Pulse(settings.number("duty", 0.01..=0.99)?.unwrap_or(0.5)),
        "noise" => Wave::Noise,
        _ => return Err(format!("`{wave}` is not sine, triangle, saw, pulse or noise")),
    };
    type Setter = fn(Tone, f32) -> Tone;
    let setters: [(_, _, Setter); 5] = [
        ("gain", 0.0..=1.0, Tone::gain),
        ("attack", SECONDS, Tone::attack),
        ("decay", 0.0..=16.0, Tone::decay),
        ("lowpass", HERTZ, Tone::lowpass),
        ("slide", HERTZ, Tone::slide),
    ];
    let mut tone = Tone::new(wave, 0.0, 0.0);
    for (key, range, set) in setters {
        if let Some(value) = settings.number(key, range)? {
            tone = set(tone, value);
        }
    }
    let layer = Layer {
        tone,
        shift: settings.number("shift", SEMITONES)?.unwrap_or(0.0),
        hold: settings.number("hold", SHARES)?.unwrap_or(1.0),
        hz: settings.number("hz", HERTZ)?,
        seconds: settings.number("seconds", SECONDS)?,
    };
    settings.finish().map(|()| layer)
}

fn add_to_tune(
    tune: &mut Tune,
    line: &str,
    instruments: &[Instrument],
    earlier: &[Tune],
) -> Result<(), String> {
    if let Some(row) = line.strip_prefix('|') {
        return notes::extend(tune.parts.last_mut().ok_or("there is no part to go on with")?, row);
    }
    if let Some(name) = line.strip_prefix("with ").map(str::trim) {
        let other = earlier.iter().find(|tune| tune.name == name);
        let other = other.ok_or_else(|| format!("no tune above is named `{name}`"))?;
        tune.parts.extend_from_slice(&other.parts);
    } else {
        tune.parts.push(part(line, instruments)?);
    }
    if tune.parts.len() > MOST_PARTS {
        return Err(format!("a tune may have {MOST_PARTS} parts at most"));
    }
    Ok(())
}

fn part(line: &str, instruments: &[Instrument]) -> Result<Part, String> {
    let (head, row) = line.split_once(':').ok_or("a part is an instrument, a colon and notes")?;
    let mut words = head.split_whitespace();
    let name = words.next().unwrap_or_default();
    let instrument = instruments.iter().find(|instrument| instrument.name == name);
    let instrument = instrument.ok_or_else(|| format!("no instrument above is named `{name}`"))?;
    let mut settings = Settings::new(words);
    let mut part = Part {
        layers: instrument.layers.clone(),
        volume: settings.number("volume", SHARES)?.unwrap_or(1.0),
        hold: settings.number("hold", SHARES)?.unwrap_or(1.0),
        ring: settings.number("ring", SECONDS)?,
        notes: Vec::new(),
        steps: 0,
    };
    settings.finish()?;
    notes::extend(&mut part, row).map(|()| part)
}

fn within_limits(tune: &Tune) -> Result<(), String> {
    let counted = tune.notes().take(MOST_TONES + 1);
    let tones_of = |(part, _): (&Part, _)| part.layers.len().max(1);
    if counted.map(tones_of).sum::<usize>() > MOST_TONES {
        return Err(format!("has more than {MOST_TONES} tones"));
    }
    let seconds = tune.seconds();
    if seconds > LONGEST_SECONDS as f32 {
        Err(format!("lasts longer than {LONGEST_SECONDS} seconds"))
    } else if seconds == 0.0 {
        Err("makes no sound".into())
    } else {
        Ok(())
    }
}
