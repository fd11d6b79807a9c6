//! Reads a row of notes, such as `D4 F#4*2 . | D3+A3 x`.

use super::tune::{Note, Part};

const LONGEST_NOTE_STEPS: u32 = 256;
const MOST_STEPS: u32 = 4_096;
/// A drum has a pitch of its own. Any other instrument plays the A of 440 Hz for a hit.
const HIT_PITCH: u8 = 69;
const SEMITONES_ABOVE_C: [(char, u8); 7] =
    [('C', 0), ('D', 2), ('E', 4), ('F', 5), ('G', 7), ('A', 9), ('B', 11)];
const OCTAVE: u8 = 12;

/// Adds a row to the end of a part.
pub fn extend(part: &mut Part, row: &str) -> Result<(), String> {
    for word in row.split_whitespace().filter(|word| *word != "|") {
        let (sound, count) = word.split_once('*').unwrap_or((word, "1"));
        let steps = count.parse().ok().filter(|steps| (1..=LONGEST_NOTE_STEPS).contains(steps));
        let steps =
            steps.ok_or_else(|| format!("`{word}` must last 1 to {LONGEST_NOTE_STEPS} steps"))?;
        for name in sound.split('+').filter(|_| sound != ".") {
            let pitch = pitch(name).ok_or_else(|| {
                format!("`{word}` is not a note such as C4, F#3 or Bb5, a hit (x) or a rest (.)")
            })?;
            part.notes.push(Note { step: part.steps, steps, pitch });
        }
        part.steps += steps;
        if part.steps > MOST_STEPS {
            return Err(format!("a part may have {MOST_STEPS} steps at most"));
        }
    }
    Ok(())
}

/// As MIDI counts, in which C4 is 60.
fn pitch(name: &str) -> Option<u8> {
    if name == "x" {
        return Some(HIT_PITCH);
    }
    let mut signs = name.chars();
    let letter = signs.next()?;
    let (_, semitones) = SEMITONES_ABOVE_C.into_iter().find(|(known, _)| *known == letter)?;
    let octave = signs.next_back()?.to_digit(10)? as u8;
    let natural = (octave + 1) * OCTAVE + semitones;
    match signs.as_str() {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}
