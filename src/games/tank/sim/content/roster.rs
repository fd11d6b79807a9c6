//! Every kind of enemy that a run knows: the built-in ones, and those of the files laid over them.

use std::ops::Index;
use std::str::Chars;
use std::sync::{Arc, LazyLock};

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};

use super::file::MAX_KINDS;
use super::{EnemyDef, EnemyFile, EnemyId};
use crate::engine::Setup;

const MAX_ADDED_FILES: usize = 16;

static BUILT_IN: LazyLock<Roster> = LazyLock::new(|| {
    let file = EnemyFile::from_bytes(include_bytes!("../../../../../assets/tank/enemies.json"));
    let file = file.unwrap_or_else(|cause| panic!("assets/tank/enemies.json: {cause}"));
    Roster { enemies: file.enemies.into(), added: Vec::new() }
});

/// A value, so that runs with different enemies can go on side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// In the order that screens list them.
    enemies: Arc<[EnemyDef]>,
    /// The text of each file laid over the built-in one. Saves and replays carry these, and so need no file.
    added: Vec<Arc<str>>,
}

impl Default for Roster {
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl Roster {
    /// The file's enemies replace those of the same id, in their places. The others come last.
    pub fn with(mut self, file: EnemyFile) -> Result<Self, String> {
        let mut enemies = self.enemies.to_vec();
        for enemy in file.enemies {
            match enemies.iter_mut().find(|known| known.id == enemy.id) {
                Some(known) => *known = enemy,
                None => enemies.push(enemy),
            }
        }
        if enemies.len() > MAX_KINDS {
            return Err(format!("with it there are more than {MAX_KINDS} kinds of enemy"));
        }
        if self.added.len() == MAX_ADDED_FILES {
            return Err(format!("there are more than {MAX_ADDED_FILES} enemies files"));
        }
        self.added.push(file.text.into());
        Ok(Self { enemies: enemies.into(), ..self })
    }

    /// The built-in enemies with each of these files laid over them in turn.
    pub fn of(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, String> {
        texts.into_iter().zip(1..).try_fold(Self::default(), |roster, (text, number)| {
            let laid =
                EnemyFile::from_bytes(text.as_ref().as_bytes()).and_then(|it| roster.with(it));
            laid.map_err(|cause| format!("{}: {cause}", option(number)))
        })
    }

    pub fn from_setup(setup: &Setup) -> Result<Self, String> {
        Self::of((1..).map_while(|number| setup.get(&option(number))))
    }

    /// Has a run start with these enemies.
    pub fn fill(&self, setup: Setup) -> Setup {
        let numbered = self.added.iter().zip(1..);
        numbered.fold(setup, |setup, (text, number)| setup.with(&option(number), text))
    }

    pub fn is_built_in(&self) -> bool {
        self.added.is_empty()
    }

    pub fn iter(&self) -> std::slice::Iter<'_, EnemyDef> {
        self.enemies.iter()
    }

    pub fn find(&self, id: EnemyId) -> Option<&EnemyDef> {
        self.iter().find(|enemy| enemy.id == id)
    }
}

/// The set-up option that holds an added file.
fn option(number: u32) -> String {
    format!("enemies-{number}")
}

/// For the id of a wave or a battle that was read against this roster.
impl Index<EnemyId> for Roster {
    type Output = EnemyDef;

    fn index(&self, id: EnemyId) -> &EnemyDef {
        self.find(id).expect("levels and saves are refused if they name an unknown enemy")
    }
}

/// Saved without the built-in enemies, so that a save outlives their rebalancing.
impl SerJson for Roster {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        Vec::from_iter(self.added.iter().map(|text| text.to_string())).ser_json(depth, state);
    }
}

impl DeJson for Roster {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        Self::of(Vec::<String>::de_json(state, input)?).map_err(|cause| state.err_parse(&cause))
    }
}

impl SerBin for Roster {
    fn ser_bin(&self, output: &mut Vec<u8>) {
        self.added.iter().for_each(|text| output.extend_from_slice(text.as_bytes()));
    }
}
