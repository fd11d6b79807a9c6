//! The text of `--help`.

use super::tool::Tool;
use crate::games;
use crate::ui::{Language, fill, tr};

const USAGE: &str = "\
Pocket Arcade: {games}.

pocket-arcade [GAME]                 Open the launcher, or one game
    --seed N, --daily                Start a run on this seed, or today's daily run
    --lang {languages}  --size WxH  --data-dir DIR
    --pack DIR|ZIP                   Use a pack, here or in any command on a game; may be repeated
    --trace                          Print the widgets and state as JSON whenever they change
    --scene NAME                     Open one of shot's scenes; nothing is saved
pocket-arcade sim GAME               Let a bot play, and print a balance report
    --bot NAME  --runs N  --seed S   Play the seeds S, S+1, ...
    --daily                          Play today's daily run instead
    --json  --threads N  --record FILE (the first run's replay)
pocket-arcade replay FILE|CODE       Watch a run
    --verify                         Open no window, and print its result
pocket-arcade script GAME [--seed N] Play text commands from standard input
    --verbose                        Answer each move with its events, the state and the options
    --daily  --lang L                Play today's daily run; word the state in this language
pocket-arcade check PATH... [--json] Validate content files, levels, models, sounds or packs
    --copy-to DIR                    Copy the files that the games take from a pack
pocket-arcade list GAME              Print a game's content as JSON (--lang, --pack)
pocket-arcade saves list             Print the stored runs, records and profiles (--data-dir)
pocket-arcade saves export FILE      Write all that is stored to one file
pocket-arcade saves import FILE      Merge such a file with what is stored
pocket-arcade level generate --seed N --stage K   Print an endless tank stage
pocket-arcade level print FILE       Print a tank level in the canonical form
pocket-arcade shot SCENE -o FILE.png Draw a named screen (--size, --lang, --pack; --list)
pocket-arcade serve --site DIR --db FILE   Host the site and its daily boards (feature `server`)
    --port N  --host ADDRESS         8080 and 127.0.0.1, unless given
    --proxies N                      How many proxies of yours add to X-Forwarded-For
    --posts-per-minute N  --connections N  --idle-ms N  --verify-ms N  --grace-minutes N
pocket-arcade serve list [GAME]      Print a day's entries (--db, --day YYYY-MM-DD)
pocket-arcade serve remove ID...     Remove entries for good, or all of one --name (--db)
pocket-arcade serve samples GAME     Print bots' daily runs to try it with (--bot, --runs, --day)
pocket-arcade bench                  Time the rules, saves and replays on one thread
";

#[cfg(not(feature = "server"))]
pub const NO_SERVER: &str = "this build has no server; in the source folder, \
    `cargo install --path . --features server` makes one that has";

pub fn text() -> String {
    let of_game = |tool: Tool| {
        let flags = tool.flags.iter().map(|flag| {
            format!("\n    {:<33}{}", format!("--{} {}", flag.name, flag.value), flag.help)
        });
        format!("\n{} (bots: {}){}", tool.id, tool.bots.join(", "), flags.collect::<String>())
    };
    let tools = games::all::<Tool>();
    let title = |tool: &Tool| format!("{} ({})", tr!(&format!("{}.name", tool.id)), tool.id);
    let games = Vec::from_iter(tools.iter().map(title)).join(", ");
    let languages = Language::ALL.map(Language::code).join("|");
    let usage = fill(USAGE, &[("games", &games), ("languages", &languages)]);
    usage + &String::from_iter(tools.into_iter().map(of_game))
}
