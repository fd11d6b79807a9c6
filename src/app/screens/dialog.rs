//! The dialogs that can open over any screen.

use super::carrying::{self, Import};
use super::entry::GameEntry;
use super::notices::Keeping;
use super::packs::PackList;
use super::settings::Settings;
use super::sharing::Sharing;
use super::text_entry::TextEntry;
use super::{best_scores, messages, posting};
use crate::app::effect::Effect;
use crate::app::everyone::Offer;
use crate::app::launch::LinkProblem;
use crate::app::saves::Problem;
use crate::engine::Record;
use crate::ui::{Action, Language, Ui, tr};

/// The id of an answer that is a replay for the arcade itself to open.
pub const REPLAY_ANSWER: &str = "arcade.replay";
/// The id of an answer that is the player's own name.
pub const NAME_ANSWER: &str = "arcade.name";
/// The id of an answer that is a run to post to the site's board.
pub const POST_ANSWER: &str = "arcade.post";

pub enum Dialog {
    Settings(Settings),
    Packs(PackList),
    BestScores {
        game: &'static str,
    },
    Alert(String),
    Unreadable(Problem),
    Import(Box<Import>),
    /// The browser will not keep what is saved here.
    Fleeting,
    BadLink(LinkProblem),
    Text {
        id: &'static str,
        entry: TextEntry,
    },
    Code {
        id: &'static str,
        prompt: String,
    },
    Share {
        game: &'static str,
        kind: &'static str,
        code: String,
    },
    ShareRun(Box<Sharing>),
    Post(Offer),
}

pub struct DialogContext<'a> {
    pub games: &'a [GameEntry],
    pub open_game: Option<usize>,
    /// Those of the game whose best scores are showing.
    pub records: &'a [Record],
    pub language: Language,
    pub fullscreen: Option<bool>,
    pub keeping: Keeping,
    /// The arcade can be opened where storage lasts.
    pub can_move_out: bool,
    pub pause: Action,
}

pub enum DialogEnd {
    Closed,
    Opens(Dialog),
    Wants(Effect),
    ClosesWith(Effect),
    PicksLanguage(Language),
    Exports,
    /// The player agrees to the import that the dialog shows.
    Imports,
    MovesOut,
    /// With its name.
    RemovesPack(String),
    Answers {
        id: &'static str,
        text: String,
    },
}

impl Dialog {
    pub fn settings() -> Self {
        Self::Settings(Settings::default())
    }

    pub fn keys() -> Self {
        Self::Settings(Settings::at_keys())
    }

    /// Asks for `Prefs::name`, which is `current` so far, and sets it. The dialogs under it stay open.
    pub fn name(current: &str) -> Self {
        Self::Text { id: NAME_ANSWER, entry: TextEntry::new(tr!("name.prompt"), current.into()) }
    }

    pub fn show(&mut self, ui: &mut Ui, context: &DialogContext) -> Option<DialogEnd> {
        let alert =
            |ui: &mut Ui, text: &str| messages::alert(ui, text).then_some(DialogEnd::Closed);
        match self {
            Self::Settings(settings) => settings.show(ui, context),
            Self::Packs(list) => list.show(ui, context.language),
            Self::BestScores { game } => {
                Some(match best_scores::show(ui, context.games, game, context.records)? {
                    best_scores::Choice::Close => DialogEnd::Closed,
                    best_scores::Choice::Watch(text) => {
                        DialogEnd::Answers { id: REPLAY_ANSWER, text }
                    }
                    best_scores::Choice::OpenReplay => DialogEnd::Opens(Self::Code {
                        id: REPLAY_ANSWER,
                        prompt: tr!("scores.open_replay"),
                    }),
                })
            }
            Self::Alert(text) => alert(ui, text),
            Self::Unreadable(problem) => alert(ui, &messages::unreadable(problem)),
            Self::Import(import) => import.show(ui),
            Self::Fleeting => carrying::fleeting(ui),
            Self::BadLink(problem) => alert(ui, &messages::bad_link(problem)),
            Self::Text { id, entry } => entry.show(ui, id),
            Self::Code { prompt, .. } => {
                Some(messages::ask_code(ui, prompt)?.map_or(DialogEnd::Closed, DialogEnd::Wants))
            }
            Self::Post(offer) => posting::show(ui, offer),
            Self::ShareRun(sharing) => sharing.show(ui),
            Self::Share { game, kind, code } => Some(
                messages::share(ui, game, kind, code)?
                    .map_or(DialogEnd::Closed, DialogEnd::ClosesWith),
            ),
        }
    }
}
