//! What the referee takes and refuses, in every game.

use super::*;

const DAY: Day = Day(20_818);
const PATIENCE: Duration = Duration::from_secs(600);

fn judged(replay: &Replay) -> Result<Verdict, Foul> {
    let referee = Referee::of_game(&replay.game).unwrap();
    assert_eq!((referee.admit)(replay)?, DAY);
    (referee.play)(replay, PATIENCE)
}

fn finished(referee: Referee, setup: Setup) -> Replay {
    assert_eq!((referee.bots)()[0], "random");
    (referee.sample)("random", setup, 1).unwrap().0
}

fn commands_of<G: Game>(replay: &Replay) -> Vec<G::Command> {
    replay.open::<G>().unwrap().1.collect()
}

fn replay_of<G: Game>(commands: &[G::Command]) -> Replay {
    let mut run = Run::<G>::start(Setup::daily(G::ID, DAY)).unwrap();
    for command in commands {
        run.step(command, &mut Vec::new()).map_err(|why| format!("`{command}`: {why}")).unwrap();
    }
    run.replay()
}

struct Played(fn());

impl ForEachGame for Played {
    fn of<V: View>() -> Self {
        Self(|| {
            let referee = Referee::of::<V>();
            let replay = finished(referee, Setup::daily(referee.game, DAY));
            let record = career::record_of(&replay.verify::<V::Game>().unwrap(), 0).unwrap();
            let proved = Verdict { crew: "".into(), score: record.score, ending: record.checksum };
            assert_eq!(judged(&replay), Ok(proved), "{}", referee.game);

            let commands = commands_of::<V::Game>(&replay);
            let cut_short = replay_of::<V::Game>(&commands[..commands.len() - 1]);
            assert_eq!(judged(&cut_short), Err(Foul::Unfinished));
            let hurried = (referee.play)(&replay, Duration::ZERO);
            assert_eq!(hurried, Err(Foul::TooSlow(Duration::ZERO)));
        })
    }
}

#[test]
fn a_daily_played_to_its_end_in_time_gets_the_score_of_its_record() {
    games::all::<Played>().iter().for_each(|played| played.0());
}

#[test]
fn only_the_plain_daily_is_admitted() {
    for referee in games::all::<Referee>() {
        let daily = finished(referee, Setup::daily(referee.game, DAY));
        let reason = |change: fn(&mut Replay)| {
            let mut replay = daily.clone();
            change(&mut replay);
            <&str>::from(judged(&replay).unwrap_err())
        };
        assert_eq!(reason(|it| it.rules_version -= 1), "other_rules");
        assert_eq!(reason(|it| it.rules_version += 1), "other_rules");
        assert_eq!(reason(|it| it.setup.daily = None), "not_a_daily");
        assert_eq!(reason(|it| it.setup.seed += 1), "other_seed");
        assert_eq!(reason(|it| it.setup.daily = Some(Day(DAY.0 + 1))), "other_seed");
        assert_eq!(reason(|it| it.setup.practice = true), "practice");
        assert_eq!(reason(|it| it.setup = it.setup.clone().with("mode", "quick")), "other_setup");
        assert_eq!(reason(|it| it.setup = it.setup.clone().with("packs", "1a2b")), "other_setup");
    }
}

#[cfg(feature = "tank")]
mod tank {
    use super::*;
    use crate::games::tank::sim::{Battle, Command};

    /// The defender clears a stage. Then nobody plays, and these lines come between the two.
    fn with_between_stages(lines: &[&str]) -> Replay {
        let setup = Setup::daily(Battle::ID, DAY);
        let is_cleared = |battle: &Battle| !battle.clock_runs();
        let mut run = crate::kit::played_by("defender", setup, is_cleared).unwrap();
        for line in lines.iter().chain(&["next"]) {
            run.step(&line.parse().unwrap(), &mut Vec::new()).unwrap();
        }
        for _ in 0..Battle::STEP_LIMIT {
            let command = if run.game().clock_runs() { Command::Tick } else { Command::Next };
            if run.step(&command, &mut Vec::new()).is_err() {
                break;
            }
        }
        run.replay()
    }

    #[test]
    fn idle_commands_and_ticks_do_not_make_another_run() {
        let padding = ["wait 1", "p1 safety on", "p1 safety off", "wait 1"];
        let plain = judged(&with_between_stages(&[])).unwrap();
        assert_eq!(judged(&with_between_stages(&padding)), Ok(plain));
    }

    #[test]
    fn each_crew_has_a_board_of_its_own() {
        let referee = Referee::of_game(Battle::ID).unwrap();
        let crews = [("players", "1", ""), ("players", "2", "pair"), ("partner", "on", "partner")];
        for (option, value, crew) in crews {
            let replay = finished(referee, Setup::daily(Battle::ID, DAY).with(option, value));
            assert_eq!(judged(&replay).unwrap().crew, crew);
        }
    }

    #[test]
    fn a_run_that_was_given_a_supply_is_refused() {
        let mut run = Run::<Battle>::start(Setup::daily(Battle::ID, DAY)).unwrap();
        run.step(&"give p1 star".parse().unwrap(), &mut Vec::new()).unwrap();
        crate::kit::play_on_as("random", &mut run, |run| run.steps() > 999_999).unwrap();
        assert_eq!(judged(&run.replay()), Err(Foul::Assisted));
    }
}

/// The run of the bot, with the first move that `undo` takes back whole put in before one of its own.
#[cfg(any(feature = "lift", feature = "deck"))]
fn an_undone_move_makes_no_other_run<G: Game>() {
    let replay = finished(Referee::of_game(G::ID).unwrap(), Setup::daily(G::ID, DAY));
    let mut commands = commands_of::<G>(&replay);
    let undo: G::Command = "undo".parse().unwrap();
    let mut game = G::start(&replay.setup).unwrap();
    let padding = commands.iter().enumerate().find_map(|(index, command)| {
        let is_undone = |option: &G::Command| {
            let mut tried = game.clone();
            [option, &undo].iter().all(|step| tried.step(step, &mut Vec::new()).is_ok())
        };
        let found = game.options().into_iter().find(is_undone);
        game.step(command, &mut Vec::new()).unwrap();
        Some((index, found?))
    });
    let (index, undone) = padding.unwrap();
    commands.splice(index..index, [undone, undo]);
    assert_eq!(judged(&replay_of::<G>(&commands)).unwrap(), judged(&replay).unwrap());
}

#[test]
#[cfg(feature = "lift")]
fn an_undone_shaft_makes_no_other_run() {
    an_undone_move_makes_no_other_run::<crate::games::lift::sim::Lift>();
}

#[test]
#[cfg(feature = "deck")]
fn an_undone_card_makes_no_other_run() {
    an_undone_move_makes_no_other_run::<crate::games::deck::sim::Deck>();
}
