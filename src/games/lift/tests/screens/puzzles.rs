//! A puzzle, from the list to its verdict and the next.

use super::Player;
use crate::engine::{Game, Setup};
use crate::games::lift::sim::{Catalogue, Command, Lift};
use crate::games::lift::view::LiftView;
use crate::kit::View;

impl Player {
    fn run_the_crowd(&mut self) {
        self.tap("lift.puzzle.run");
        self.tap("lift.puzzle.skip");
        self.0.wait(1.0);
    }
}

#[test]
fn a_failed_try_is_mended_at_once_and_a_solved_one_leads_on() {
    let mut player = Player::at_title();
    for id in ["lift.puzzles", "lift.puzzles.play"] {
        player.tap(id);
    }
    player.0.wait(0.5);
    let roof = player.number("floors") as u8;
    player.drag(1, 1, 2);
    player.run_the_crowd();
    player.reads("left behind");
    player.tap("lift.puzzle.retry");
    assert_eq!((player.number("tick"), player.spans()), (0, vec![(1, 2)]));
    player.0.wait(1.0);
    player.drag(1, 2, roof);
    player.run_the_crowd();
    player.reads("Solved");
    assert!(player.number("total") > player.number("score"), "quicker solutions score more");
    player.tap("lift.puzzle.share");
    player.reads("Mean wait");
    assert!(player.0.find("share.0").is_some());
    player.tap("share.close");
    player.tap("lift.puzzle.next");
    let second = player.state()["puzzle"]["id"].clone();
    assert_ne!(second, "first-lift");

    player.0.ask(player.0.arcade.index_of("lift").unwrap(), crate::kit::Request::Leave);
    player.tap("lift.puzzles.play");
    assert_eq!(player.state()["puzzle"]["id"], second, "the list remembers what is solved");
}

#[test]
fn an_edit_puts_the_crowd_back_to_its_start() {
    let mut player = Player(super::phone());
    player.open(Setup::default().with("puzzle", "first-lift"));
    player.drag(1, 1, 6);
    player.tap("lift.puzzle.run");
    player.0.wait(2.0);
    assert!(player.number("spawned") > 0);
    player.drag(1, 6, 5);
    player.0.wait(1.0);
    assert_eq!((player.number("tick"), player.number("spawned")), (0, 0));
}

#[test]
fn only_a_solved_puzzles_results_point_forward() {
    let mut lift = Lift::start(&Setup::default().with("puzzle", "first-lift")).unwrap();
    assert!(!LiftView::leads_on(&lift));
    let catalogue = Catalogue::built_in();
    let solution = &catalogue.puzzles()[0].file.as_ref().unwrap().solution;
    for command in solution.iter().chain(std::iter::repeat_n(&Command::Tick, 12_000)) {
        _ = lift.step(command, &mut Vec::new());
    }
    assert!(lift.is_solved() && LiftView::leads_on(&lift));
}
