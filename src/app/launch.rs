//! What the command line or a page's address asks the arcade to open.

use std::path::PathBuf;

use serde_json::Value;

use super::any_game::AnyGame;
use super::challenge::{Challenge, Sender};
use crate::engine::{Day, Replay, ReplayError, Setup, gather};
use crate::games;
use crate::ui::Language;

#[derive(Clone, Debug, Default)]
pub enum Opening {
    /// The game's title screen.
    #[default]
    Title,
    /// A run with this set-up. If an unfinished run has the same one, that goes on.
    Run(Setup),
    /// Like `Run`, from an address: the game takes its own flags from the options, and ignores the rest.
    Addressed(Setup),
    /// The saved run with this sitting, such as the one on the screen when the page was reloaded.
    Resume(u64),
    Replay(Replay),
    Challenge(Challenge),
    /// A link's code, which the game's title screen takes as an answer.
    Link {
        kind: String,
        code: String,
    },
}

impl Opening {
    /// A replay that was found in this text: a challenge if the text also says who sent it.
    pub fn of_replay(replay: Replay, text: &str) -> Self {
        match Sender::in_text(text) {
            None => Self::Replay(replay),
            sender => Self::Challenge(Challenge { replay, sender }),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// `None` opens the launcher.
    pub game: Option<String>,
    pub opening: Opening,
    pub language: Option<Language>,
    pub size: Option<(u32, u32)>,
    pub data_dir: Option<PathBuf>,
    /// Prints what the screen holds, for tests of the real window.
    pub trace: bool,
    /// One of `shot`'s scenes, shown live in place of the player's own arcade.
    pub scene: Option<String>,
    /// What was wrong with the address, to be shown in the arcade.
    pub problem: Option<LinkProblem>,
}

#[derive(Clone, Debug)]
pub enum LinkProblem {
    Replay(ReplayError),
    /// A parameter's name and value.
    Parameter(String, String),
}

/// The game of a one-game build, which flags and addresses need not name.
pub fn only_game() -> Option<&'static str> {
    match &games::all::<Box<dyn AnyGame>>()[..] {
        [only] => Some(only.id()),
        _ => None,
    }
}

impl Launch {
    pub fn of_replay(code: &str) -> Self {
        match Replay::from_code(code) {
            Ok(replay) => {
                let game = Some(replay.game.clone());
                Self { game, opening: Opening::of_replay(replay, code), ..Self::default() }
            }
            Err(error) => Self { problem: Some(LinkProblem::Replay(error)), ..Self::default() },
        }
    }

    /// Makes a challenge of a daily run that names no sender.
    pub fn onto_board(self) -> Self {
        let opening = match self.opening {
            Opening::Replay(replay) if replay.setup.daily.is_some() => {
                Opening::Challenge(Challenge { replay, sender: None })
            }
            other => other,
        };
        Self { opening, ..self }
    }

    /// Takes `{"query": {…}, "fragment": {…}, "resume": {"game", "run"}}`, as the page reads its address.
    /// With `resume`, the page has been reloaded: the rest has been acted on already.
    pub fn of_address(address: &Value, unix_seconds: u64) -> Self {
        let language =
            address["query"]["lang"].as_str().map(|code| Language::from_code(code).ok_or(code));
        let launch = match language {
            Some(Err(code)) => Err(LinkProblem::Parameter("lang".into(), code.into())),
            _ => Self::read_address(address, unix_seconds),
        };
        let launch =
            launch.unwrap_or_else(|problem| Self { problem: Some(problem), ..Self::default() });
        Self { language: language.and_then(Result::ok), ..launch }
    }

    fn read_address(address: &Value, unix_seconds: u64) -> Result<Self, LinkProblem> {
        let pairs = |part: &str| {
            let pairs = address[part].as_object().into_iter().flatten();
            pairs.map(|(name, value)| (name.clone(), value.as_str().unwrap_or_default().to_owned()))
        };
        let parameter = |name: &str| address["query"][name].as_str();
        let open =
            |game: &str, opening| Self { game: Some(game.into()), opening, ..Self::default() };
        if let (Some(scene), None) = (parameter("scene"), parameter("game")) {
            return Ok(Self { scene: Some(scene.to_owned()), ..Self::default() });
        }
        if let Some(code) = address["resume"]["challenge"].as_str() {
            return Ok(Self::of_replay(code).onto_board());
        }
        let link = pairs("fragment").find(|(kind, code)| kind != "replay" && !code.is_empty());
        if let place @ Value::Object(_) = &address["resume"]
            && !(place["offers_link"] == true && link.is_some())
        {
            let sitting = place["run"].as_str().and_then(|id| id.parse().ok());
            let opening = sitting.map_or(Opening::Title, Opening::Resume);
            return Ok(place["game"].as_str().map(|game| open(game, opening)).unwrap_or_default());
        }
        if let Some(code) = address["fragment"]["replay"].as_str().or(parameter("replay")) {
            return Ok(Self::of_replay(code));
        }
        if let Some(code) = address["fragment"]["daily"].as_str() {
            return Ok(Self::of_replay(code).onto_board());
        }
        // A whole message may have been put after the `#`.
        let message = String::from_iter(pairs("fragment").map(|(start, rest)| start + "=" + &rest));
        if let launch @ Self { problem: None, .. } = Self::of_replay(&message) {
            return Ok(launch);
        }
        let Some(game) = parameter("game").or(only_game()) else { return Ok(Self::default()) };
        if let Some((kind, code)) = link {
            return Ok(open(game, Opening::Link { kind, code }));
        }
        let setup = match (parameter("daily"), parameter("seed")) {
            (Some(_), _) => Setup::daily(game, Day::from_unix_seconds(unix_seconds)),
            (None, Some(seed)) => {
                let wrong = |_| LinkProblem::Parameter("seed".into(), seed.into());
                Setup {
                    options: gather(pairs("query")),
                    ..Setup::seeded(seed.parse().map_err(wrong)?)
                }
            }
            (None, None) => return Ok(open(game, Opening::Title)),
        };
        Ok(open(game, Opening::Addressed(setup)))
    }
}
