//! A run that is sent to be beaten: an unchanged replay code, and beside it a small code that says whose it is.

use xxhash_rust::xxh64::xxh64;

use crate::engine::{Record, Replay, code};
use crate::ui::player_name;

const PREFIX: &str = "N1-";
/// More than the longest name takes.
const MAX_BYTES: usize = 2_048;

#[derive(Clone, Debug)]
pub struct Challenge {
    pub replay: Replay,
    /// `None` for a bare replay code.
    pub sender: Option<Sender>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sender {
    /// Empty if they gave none.
    pub name: String,
    /// Tells the sender's own record from that of a friend who played exactly alike.
    pub stamp: u32,
}

pub fn stamp_of(record: &Record) -> u32 {
    xxh64(record.id.as_bytes(), 0) as u32
}

impl Sender {
    /// Finds it in a code, a link or a whole message.
    pub fn in_text(text: &str) -> Option<Self> {
        let bytes = code::decode(PREFIX, text, MAX_BYTES).ok()?;
        let (stamp, name) = bytes.split_first_chunk()?;
        let name = player_name(&String::from_utf8_lossy(name));
        Some(Self { name, stamp: u32::from_le_bytes(*stamp) })
    }

    pub fn sign(&self, replay_code: &str) -> String {
        let bytes = [&self.stamp.to_le_bytes(), self.name.as_bytes()].concat();
        let signature = code::encode(PREFIX, &bytes);
        // A chat leaves these marks out of the link that they end.
        let end = if signature.ends_with(['-', '_']) { "0" } else { "" };
        format!("{replay_code}.{signature}{end}")
    }
}

impl Challenge {
    pub fn to_code(&self) -> String {
        let code = self.replay.to_code();
        self.sender.as_ref().map_or(code.clone(), |sender| sender.sign(&code))
    }

    /// Whether `known` is the player's own record of this run, which `run` describes.
    pub fn is_own(&self, run: &Record, known: &Record) -> bool {
        let is_stamped = self.sender.as_ref().is_none_or(|it| it.stamp == stamp_of(known));
        known.friend.is_none() && known.checksum == run.checksum && is_stamped
    }

    /// The run as a friend's record, unless the records have it: under this name, or from this sender under another.
    pub fn new_record(&self, run: &Record, name: &str, records: &[Record]) -> Option<Record> {
        let mut record = run.clone().of_friend(name.to_owned());
        if let Some(sender) = &self.sender {
            record.id = format!("{} {:x}", run.checksum, sender.stamp);
        }
        let is_same = |known: &Record| {
            let is_same_friend =
                self.sender.is_none() || known.friend == record.friend || known.id == record.id;
            known.checksum == run.checksum && known.friend.is_some() && is_same_friend
        };
        (!records.iter().any(is_same)).then_some(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_comes_through_a_link_that_ends_in_a_letter() {
        let names = ["", "Mina", "지민 Zoë", "a&b=c#d %41", "<b>👩‍👩‍👧</b>", "مريم", "R1-eJw"];
        for (name, stamp) in names.into_iter().cycle().zip(0..400) {
            let sender = Sender { name: name.into(), stamp };
            let signed = sender.sign("R1-code");
            assert!(signed.ends_with(|end: char| end.is_ascii_alphanumeric()), "{signed}");
            let message = format!("Beat this!\nhttps://example.com/#replay={signed}.\nBye");
            assert_eq!(Sender::in_text(&message), Some(sender));
        }
    }

    #[test]
    fn a_made_up_name_is_cut_to_one_short_line() {
        let signed = |name: String| Sender { name, stamp: 0 }.sign("");
        let long = Sender::in_text(&signed(format!("\u{202e}a\nb{}", "c".repeat(999))));
        assert_eq!(long.unwrap().name, format!("a b{}", "c".repeat(21)));
        assert_eq!(Sender::in_text(&signed("c".repeat(9_999))), None);
        assert_eq!(Sender::in_text(&code::encode(PREFIX, b"ab")), None);
    }
}
