//! What a player is told about a stage or a pack's file that cannot be used.

use crate::engine::code::CodeError;
use crate::games::tank::sim::{
    LevelError, LevelFault, MAX_LEVEL_BYTES, MAX_NAME_CHARS, SIZE, WAVE_SIZE,
};
use crate::games::tank::view::pack::Fault;
use crate::games::tank::view::sound::decoding::SoundError;
use crate::games::tank::view::world::glb::ModelError;
use crate::platform::pack::{FileError, MAX_FILE_BYTES};
use crate::ui::{excerpt, tr};

/// A whole message, for an alert.
pub fn level_problem(error: &LevelError) -> String {
    tr!("file.level", cause = level_cause(error))
}

fn level_cause(error: &LevelError) -> String {
    let cause = match &error.fault {
        LevelFault::TooLarge | LevelFault::Code(CodeError::TooLarge) => {
            tr!("file.too_large", limit = format!("{} KB", MAX_LEVEL_BYTES >> 10))
        }
        LevelFault::NotUtf8 => tr!("file.not_utf8"),
        LevelFault::Code(CodeError::WrongKind) => tr!("file.level.not_a_stage"),
        LevelFault::Code(CodeError::Damaged) => tr!("file.level.cut_code"),
        LevelFault::UnknownHeader(key) => tr!("file.level.unknown_header", key = excerpt(key)),
        LevelFault::RepeatedHeader(key) => tr!("file.repeated", key = key),
        LevelFault::LongName => tr!("file.level.long_name", most = MAX_NAME_CHARS),
        LevelFault::ControlInName(_) => tr!("file.control"),
        LevelFault::WaveGroup(_) => tr!("file.level.wave_group"),
        LevelFault::WaveKind { name, known } => {
            tr!("file.level.wave_kind", name = excerpt(name), known = excerpt(known))
        }
        LevelFault::WaveTotal(total) => {
            tr!("file.level.wave_total", count = total, wanted = WAVE_SIZE)
        }
        LevelFault::UnknownMark { column, .. } => tr!("file.level.mark", column = column),
        LevelFault::RowLength(marks) => tr!("file.level.row", count = marks, wanted = SIZE),
        LevelFault::TooManyRows => tr!("file.level.many_rows", wanted = SIZE),
        LevelFault::TooFewRows(rows) => tr!("file.level.few_rows", count = rows, wanted = SIZE),
    };
    match error.line {
        Some(line) => tr!("file.line", line = line, cause = cause),
        None => cause,
    }
}

/// One line of a list of refused files.
pub fn pack_problem(path: &str, fault: &Fault) -> String {
    format!("• {}", file_problem(path, fault))
}

pub fn file_problem(path: &str, fault: &Fault) -> String {
    let cause = match fault {
        Fault::File(error) => file_cause(error),
        Fault::Level(error) => level_cause(error),
        Fault::Model(error) => model_cause(error),
        Fault::Sound(error) => sound_cause(error),
        Fault::NoDecoder => tr!("file.unreadable"),
        Fault::NoUse => tr!("tank.pack.no_use"),
    };
    format!("{} – {cause}", file_name(path))
}

pub fn file_name(path: &str) -> String {
    excerpt(path.rsplit(['/', '\\']).next().unwrap_or(path))
}

fn too_large(limit_bytes: usize) -> String {
    tr!("file.too_large", limit = format!("{} MB", limit_bytes >> 20))
}

fn file_cause(error: &FileError) -> String {
    match error {
        FileError::Missing | FileError::Unreadable(_) => tr!("file.unreadable"),
        FileError::Outside => tr!("file.outside"),
        FileError::TooLarge => too_large(MAX_FILE_BYTES),
    }
}

fn model_cause(error: &ModelError) -> String {
    match error {
        ModelError::NotGltf | ModelError::Version(_) => tr!("file.model.format"),
        ModelError::Cut => tr!("file.cut"),
        ModelError::Damaged(_) => tr!("file.damaged"),
        ModelError::Unsupported(what) => tr!("file.unsupported", what = excerpt(what)),
        ModelError::NoTriangles | ModelError::NoSize => tr!("file.model.empty"),
        ModelError::Triangles(_) => tr!("file.model.triangles", most = ModelError::TRIANGLE_LIMIT),
        ModelError::Parts => tr!("file.model.parts", most = ModelError::PART_LIMIT),
        ModelError::Textures => tr!("file.model.textures", most = ModelError::TEXTURE_LIMIT),
        ModelError::Buffers => too_large(ModelError::BUFFER_BYTES_LIMIT),
        ModelError::TextureSize(..) => {
            tr!("file.model.texture_size", most = ModelError::SIDE_LIMIT)
        }
        ModelError::Texture(_) => tr!("file.model.texture"),
        ModelError::Beside { name, error: FileError::Missing } => {
            tr!("file.model.needs", name = file_name(name))
        }
        ModelError::Beside { name, error } => {
            tr!("file.model.beside", name = file_name(name), cause = file_cause(error))
        }
    }
}

fn sound_cause(error: &SoundError) -> String {
    match error {
        SoundError::Format => tr!("file.sound.format"),
        SoundError::Unsupported(what) => tr!("file.unsupported", what = what),
        SoundError::Cut => tr!("file.cut"),
        SoundError::Damaged(_) => tr!("file.damaged"),
        SoundError::Empty => tr!("file.sound.empty"),
        SoundError::TooLong => tr!("file.sound.long", most = SoundError::SECONDS_LIMIT),
        SoundError::Rate(_) => {
            let (least, most) = SoundError::RATES.into_inner();
            tr!("file.sound.rate", least = least / 1_000, most = most / 1_000)
        }
        SoundError::Channels(_) => tr!("file.sound.channels", most = SoundError::CHANNELS_LIMIT),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::tank::sim::{Level, Roster, classic_level};
    use crate::ui::{Language, set_language};

    #[test]
    fn each_fault_of_a_stage_is_told_in_the_players_language() {
        set_language(Language::Korean);
        let stage = Level { name: "Mine".into(), ..classic_level(1) };
        let text = stage.to_string();
        let sent = [
            text.replace("18 basic", "17 basic"),
            text.replace("basic", "huge"),
            text.replace("18 ", ""),
            text.replace("name:", "title:"),
            text.replace("wave:", "name:"),
            text.replace("Mine", &"x".repeat(61)),
            text.replace("Mine", "\u{1b}"),
            text.replace("\n\n", "\n\nx"),
            text.replace("\n\n", "\n\n."),
            text.clone() + &".".repeat(26),
            text[..text.len() - 27].into(),
            text.clone() + &" ".repeat(MAX_LEVEL_BYTES),
            stage.to_code()[..40].into(),
            "See you at 8: bring snacks".into(),
        ];
        let told = sent
            .map(|text| level_problem(&Level::from_shared(&text, &Roster::default()).unwrap_err()));
        assert_eq!(
            told[0],
            "이 스테이지를 열 수 없습니다.\n2번째 줄: 적이 20대여야 하는데 19대입니다."
        );
        assert_eq!(BTreeSet::from_iter(&told).len(), told.len());
    }

    #[test]
    fn each_fault_of_a_model_or_sound_is_told_without_the_parsers_words() {
        set_language(Language::Japanese);
        let beside = |error| ModelError::Beside { name: "Textures/絵".into(), error };
        let models = [
            ModelError::NotGltf,
            ModelError::Damaged("parser".into()),
            ModelError::Unsupported("Draco".into()),
            ModelError::NoSize,
            ModelError::Triangles(0),
            ModelError::Parts,
            ModelError::Textures,
            ModelError::Buffers,
            ModelError::TextureSize(0, 0),
            ModelError::Texture("parser".into()),
            beside(FileError::Missing),
            beside(FileError::Outside),
            beside(FileError::TooLarge),
            beside(FileError::Unreadable("parser".into())),
        ];
        let sounds = [
            SoundError::Format,
            SoundError::Cut,
            SoundError::Empty,
            SoundError::TooLong,
            SoundError::Rate(0),
            SoundError::Channels(9),
        ];
        let faults = models.map(Fault::Model).into_iter().chain(sounds.map(Fault::Sound));
        let told: BTreeSet<_> = faults.map(|fault| pack_problem("models/a", &fault)).collect();
        assert_eq!(told.len(), 20);
        assert!(told.iter().all(|line| line.ends_with('。') && !line.contains("parser")));
        assert!(told.contains("• a – 必要な「絵」がパックにありません。"));
    }
}
