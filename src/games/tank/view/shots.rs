//! Every screen in a known state, for screenshots and layout tests.

mod menus;
mod readouts;
mod sights;

use strum::IntoEnumIterator;

use super::TankView;
use super::menu::editor;
use super::widgets::choices;
use crate::engine::{Lineage, Run, Setup, Sitting};
use crate::games::tank::sim::{
    Act, Battle, CUSTOM_LEVEL_OPTION, Command, Direction, Enemy, Level, Objective, Point, Roster,
    Status, Supply, TILE, Tile, Wave, classic_level,
};
use crate::games::tank::view::Host;
use crate::kit::career::Career;
use crate::kit::{Scene, played_by};

mod making;

pub use making::MapSheet;
mod nights;

type TankScene = Scene<TankView>;

const fn menu(name: &'static str, taps: &'static [&'static str]) -> TankScene {
    Scene { name, taps, adjust: |_, host| stock(host), ..Scene::TITLE }
}

/// A fight that the computer carries on, so that the picture catches it moving.
const fn fight(name: &'static str, run: fn() -> Option<Run<Battle>>) -> TankScene {
    Scene { name, run, adjust: |view, _| view.play.demonstrate(), seconds: 0.5, taps: &[] }
}

/// The same, before the computer has had time to turn away.
const fn glimpse(name: &'static str, run: fn() -> Option<Run<Battle>>) -> TankScene {
    Scene { seconds: 0.25, ..fight(name, run) }
}

const fn later(name: &'static str, seconds: f32, run: fn() -> Option<Run<Battle>>) -> TankScene {
    Scene { name, run, seconds, ..Scene::TITLE }
}

/// The same, with the primitive models.
const fn plainly(name: &'static str, run: fn() -> Option<Run<Battle>>) -> TankScene {
    Scene { taps: &["tank.models"], ..fight(name, run) }
}

pub const ALL: &[TankScene] = &[
    Scene::TITLE,
    menu("stages", &["tank.stages"]),
    menu("endless", &["tank.endless", "tank.biome.1"]),
    menu("daily", &["tank.daily"]),
    menu("guide", &["tank.guide"]),
    menu("title-returning", &[]),
    menu("difficulty", &["tank.difficulty"]),
    Scene { adjust: menus::decorate, ..menu("medals", &["tank.stages"]) },
    Scene { seconds: 4.5, ..fight("medals-won", || menus::about_to_clear(classic(1))) },
    Scene {
        seconds: 4.5,
        ..fight("medals-last", || menus::about_to_clear(classic(1).with("stages", 1)))
    },
    later("training", 0.5, || menus::training(|_| true)),
    Scene {
        seconds: 0.3,
        ..fight("training-enemy", || menus::training(|it| !it.enemies.is_empty()))
    },
    later("training-done", 1.0, || menus::training(|_| false)),
    menu("expedition", &["tank.expedition"]),
    later("expedition-opening", 1.0, || menus::expedition(menus::opens_second)),
    later("expedition-upgrade", 3.0, || menus::expedition(menus::offers_third)),
    Scene {
        taps: &["tank.route.0"],
        ..later("expedition-route", 1.0, || menus::expedition(menus::forks))
    },
    later("expedition-boss-ahead", 2.5, || menus::expedition(menus::nears_boss)),
    Scene { taps: &["tank.pause"], ..later("expedition-pause", 0.6, menus::laden) },
    later("expedition-results", 2.0, menus::lost_expedition),
    menu("editor", &["tank.editor"]),
    menu("editor-new", &["tank.editor", "tank.editor.new"]),
    menu("editor-stages", &["tank.editor", "tank.editor.stages"]),
    menu("editor-delete", &["tank.editor", "tank.editor.stages", "tank.own.delete.1"]),
    menu("editor-wave", &["tank.editor", "tank.editor.wave"]),
    menu("editor-share", &["tank.editor", "tank.editor.share"]),
    menu("editor-test", &["tank.editor", "tank.editor.test"]),
    Scene {
        adjust: |_, host| own(host, &walled_off()),
        ..menu("editor-warning", &["tank.editor"])
    },
    Scene {
        adjust: |_, host| _ = host.answers.insert(editor::LINK.into(), walled_off().to_code()),
        ..menu("shared", &[])
    },
    Scene { adjust: making::sixty_maps, ..menu("maps", &[]) },
    Scene { adjust: making::fill_shelf, ..menu("editor-cleared", &["tank.editor"]) },
    Scene {
        adjust: making::fill_shelf,
        ..menu("editor-shelf", &["tank.editor", "tank.editor.stages"])
    },
    Scene {
        adjust: |_, _| {},
        ..menu("editor-shelf-empty", &["tank.editor", "tank.editor.stages"])
    },
    Scene { adjust: making::send_run, seconds: 4.0, ..menu("shared-score", &[]) },
    Scene { adjust: making::send_cut_run, ..menu("shared-refused", &[]) },
    Scene { adjust: making::set_challenge, ..later("shared-results", 2.0, making::friends_run) },
    later("opening", 1.0, || Run::start(classic(4)).ok()),
    later("opening-pair", 1.0, || Run::start(classic(15).with("players", 2)).ok()),
    glimpse("night-grass", || nights::dark(2)),
    glimpse("night-snow", || nights::dark(6)),
    glimpse("night-industrial", || nights::dark(10)),
    fight("night-dawn", nights::dawn),
    later("ready", 1.0, || heated(classic(2))),
    fight("grass", || heated(classic(2))),
    fight("snow", || heated(classic(11))),
    fight("industrial", || heated(classic(12))),
    fight("two-players", || heated(classic(9).with("players", 2))),
    fight("supplies", supplied),
    Scene { adjust: readouts::tactical, ..fight("tactical", || heated(classic(8))) },
    Scene { adjust: readouts::follow, ..fight("follow", || heated(classic(5))) },
    fight("hud-gates", || readouts::midway(Objective::DestroyGates, 1)),
    fight("hud-escort", || readouts::midway(Objective::Escort, 2)),
    fight("hud-night", || readouts::midway(Objective::Night, 1)),
    fight("hud-boss", || readouts::midway(Objective::Boss, 1)),
    fight("hud-training", readouts::training),
    fight("hud-threat", readouts::threatened),
    Scene { taps: &["tank.models"], ..fight("primitive", || heated(classic(2))) },
    Scene {
        adjust: |view, host| {
            view.play.demonstrate();
            choices::UPRIGHT_GRIP.cycle(host);
        },
        ..fight("portrait", || heated(classic(5)))
    },
    fight("harvester", || sights::boss(4, Act::Signalling)),
    fight("harvester-open", || sights::boss(4, Act::Venting)),
    fight("icebreaker", || sights::boss(8, Act::Signalling)),
    fight("icebreaker-open", || sights::boss(8, Act::Venting)),
    fight("furnace", || sights::boss(12, Act::Signalling)),
    Scene { seconds: 1.2, ..fight("furnace-fire", || sights::boss(12, Act::Signalling)) },
    fight("furnace-open", || sights::boss(12, Act::Venting)),
    Scene { seconds: 1.3, ..fight("boss-destroyed", sights::boss_falling) },
    fight("gates", sights::gates),
    fight("escort", sights::escort),
    Scene { seconds: 0.25, ..fight("hold", sights::hold) },
    fight("mortar", || sights::threat("mortar")),
    Scene { seconds: 0.2, ..fight("bulwark", || sights::threat("bulwark")) },
    fight("sapper", || sights::threat("sapper")),
    fight("mender", || sights::threat("mender")),
    Scene { seconds: 0.7, ..fight("specialists", sights::specialists) },
    fight("streak", sights::streak),
    Scene { seconds: 0.2, ..fight("laden", sights::laden) },
    plainly("harvester-primitive", || sights::boss(4, Act::Venting)),
    plainly("icebreaker-primitive", || sights::boss(8, Act::Venting)),
    plainly("furnace-primitive", || sights::boss(12, Act::Venting)),
    plainly("gates-primitive", sights::gates),
    plainly("escort-primitive", sights::escort),
    plainly("specialists-primitive", sights::specialists),
    plainly("laden-primitive", sights::laden),
    later("cleared", 0.8, || cleared(classic(1))),
    later("tally", 3.0, || cleared(classic(3).with("players", 2))),
    later("victory", 2.0, || cleared(classic(1).with("stages", 1))),
    later("results", 2.0, || played_by("defender", classic(30), |_| false)),
    Scene { adjust: add_stalker, ..menu("added-enemy-guide", &["tank.guide"]) },
    Scene { adjust: add_stalker, ..menu("added-enemy-wave", &["tank.editor", "tank.editor.wave"]) },
    later("added-enemy-opening", 1.0, || Run::start(stalked()).ok()),
    fight("added-enemy-fight", || played_by("defender", stalked(), meets_first_enemy)),
    later("added-enemy-tally", 3.0, || cleared(stalked().with("players", 2))),
];

/// The manual's example, laid over the built-in enemies.
fn with_stalker() -> Roster {
    let file = include_str!("../../../../assets/tank/examples/stalker.json");
    Roster::of([file]).expect("the example is valid")
}

fn stalker_level() -> Level {
    let wave = Wave::parse("2 stalker, 10 basic, 3 fast, 3 power, 2 heavy", &with_stalker());
    Level { name: "Stalked".into(), wave: wave.expect("it totals 20"), ..classic_level(1) }
}

fn stalked() -> Setup {
    with_stalker().fill(classic(1)).with(CUSTOM_LEVEL_OPTION, stalker_level())
}

fn add_stalker(view: &mut TankView, host: &mut Host) {
    view.menu.use_roster(with_stalker());
    own(host, &stalker_level());
}

fn meets_first_enemy(battle: &Battle) -> bool {
    let player = battle.players[0].hull.at;
    battle.enemies.first().is_some_and(|enemy| enemy.hull.at.within(player, 8 * TILE))
}

fn classic(stage: u32) -> Setup {
    Setup::seeded(4).with("stage", stage)
}

/// A moment when two enemies are close in front of the player, in the thick of the field.
/// On a stage whose lanes give none, it is the fourth kill.
fn heated(setup: Setup) -> Option<Run<Battle>> {
    let is_heated = |battle: &Battle| {
        let player = &battle.players[0];
        let is_near = |enemy: &&Enemy| {
            let (ahead, aside) = player.hull.at.bearing(Direction::Up, enemy.hull.at);
            (TILE..7 * TILE).contains(&ahead) && aside < 4 * TILE
        };
        let is_placed = player.is_alive() && player.hull.at.within(Point::node(13, 16), 7 * TILE);
        is_placed
            && battle.kills() < 14
            && player.shield_ticks == 0
            && battle.enemies.iter().filter(is_near).count() >= 2
    };
    let runs = (0..40).map(|seed| Setup { seed, ..setup.clone() }.with("stages", 1));
    let mut runs = runs.filter_map(|setup| played_by("defender", setup, is_heated));
    let heated = runs.find(|run| run.game().status == Status::Playing);
    heated.or_else(|| played_by("defender", setup.clone(), |battle: &Battle| battle.kills() >= 4))
}

fn supplied() -> Option<Run<Battle>> {
    let mut run = heated(classic(3))?;
    for supply in Supply::iter().filter(|&supply| supply != Supply::Grenade) {
        run.step(&Command::Give(0, supply), &mut Vec::new()).ok()?;
    }
    Some(run)
}

fn cleared(setup: Setup) -> Option<Run<Battle>> {
    played_by("defender", setup, |battle: &Battle| battle.status == Status::Cleared)
}

/// An unplayable stage with the longest name that a file may give.
fn walled_off() -> Level {
    let mut level = Level { name: "The Long Wall ".repeat(4) + "Ends", ..classic_level(5) };
    (0..26).for_each(|x| level.terrain.set(x, 3, Tile::Steel));
    level
}

fn stock(host: &mut Host) {
    let cleared = cleared(classic(4)).expect("the defender clears this stage");
    Battle::earn(&mut host.profile, &cleared, host.unix_seconds);
    own(host, &Level { name: "Crossfire".into(), ..classic_level(12) });
    own(host, &Level { name: "Moat".into(), ..classic_level(26) });
}

fn own(host: &mut Host, level: &Level) {
    let now = host.unix_millis() + host.profile.stages.all().len() as u64;
    let lineage = Lineage::new(Sitting { id: host.fresh_id(), steps: 1 }, now);
    host.profile.stages.keep(lineage, level);
}
