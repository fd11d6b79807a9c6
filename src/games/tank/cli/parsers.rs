//! This game's files and codes, for fuzzing.

use std::io::Cursor;

use crate::engine::Setup;
use crate::games::tank::sim::{
    Battle, CUSTOM_LEVEL_OPTION, EnemyFile, Level, Roster, WAVE_SIZE, Wave,
};
use crate::games::tank::view::sound::decoding;
use crate::games::tank::view::world::glb;
use crate::kit::samples::{Parser, plays};
use crate::platform::pack::FileError;

const STAGE: &[u8] = include_bytes!("../../../../levels/tank/07.txt");
const ENEMIES: &[u8] = include_bytes!("../../../../assets/tank/enemies.json");
const STALKER: &[u8] = include_bytes!("../../../../assets/tank/examples/stalker.json");
const STAR: &[u8] = include_bytes!("../../../../assets/models/pickup-star.glb");
const TONE: &[u8] = include_bytes!("../../../../tests/data/tone-1000hz.ogg");

pub const PARSERS: &[Parser] = &[
    Parser { name: "level", examples: || vec![STAGE.into()], read: level_file },
    Parser { name: "enemies", examples: || vec![ENEMIES.into(), STALKER.into()], read: enemies },
    Parser { name: "code", examples: stage_codes, read: shared_stage },
    Parser {
        name: "model",
        examples: models,
        read: |file| glb::check(file, &|_| Err(FileError::Missing)).is_ok(),
    },
    Parser { name: "sound", examples: sounds, read: |file| decoding::read(file).is_ok() },
];

fn level_file(file: &[u8]) -> bool {
    Level::from_bytes(file, 1, &Roster::default()).is_ok_and(level_plays)
}

/// Each kind that is accepted must come on the field.
fn enemies(bytes: &[u8]) -> bool {
    let Ok(file) = EnemyFile::from_bytes(bytes) else { return false };
    let Ok(roster) = Roster::default().with(file.clone()) else { return false };
    let setup = roster.fill(Setup::seeded(1));
    for enemy in file.enemies.iter().take(4) {
        let wave = Wave::new(vec![(WAVE_SIZE, enemy.id)]).expect("it totals a wave");
        let level = Level { wave, ..Level::blank() };
        assert!(plays::<Battle>(setup.clone().with(CUSTOM_LEVEL_OPTION, level)));
    }
    plays::<Battle>(setup.with("campaign", "endless").with("stage", 5))
}

fn stage_codes() -> Vec<Vec<u8>> {
    Level::from_bytes(STAGE, 1, &Roster::default())
        .iter()
        .map(|level| level.to_code().into())
        .collect()
}

fn shared_stage(text: &[u8]) -> bool {
    Level::from_shared(&String::from_utf8_lossy(text), &Roster::default()).is_ok_and(level_plays)
}

fn level_plays(level: Level) -> bool {
    let printed = level.to_string();
    let reread = Level::parse(&printed, 1, &Roster::default()).map(|level| level.to_string());
    assert_eq!(reread.ok().as_ref(), Some(&printed), "the canonical form reads as itself");
    level.flaw();
    plays::<Battle>(Setup::seeded(1).with(CUSTOM_LEVEL_OPTION, printed))
}

fn models() -> Vec<Vec<u8>> {
    let textured = glb::samples::pictures().map(|picture| glb::samples::textured(&picture));
    [
        &textured[..],
        &[STAR.into(), glb::samples::File::sparse().bytes(), glb::samples::File::triangle().text()],
    ]
    .concat()
}

fn sounds() -> Vec<Vec<u8>> {
    let sample_format = hound::SampleFormat::Int;
    let spec =
        hound::WavSpec { channels: 2, sample_rate: 22_050, bits_per_sample: 16, sample_format };
    let mut wav = Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut wav, spec)
        .and_then(|mut writer| (0..64_i16).try_for_each(|sample| writer.write_sample(sample)));
    written.expect("memory takes any write");
    vec![TONE.into(), wav.into_inner()]
}
