//! Stars, locks and challenges.

use super::Player;
use crate::engine::Setup;
use crate::games::lift::sim::Catalogue;

#[test]
fn a_locked_site_says_what_it_takes_and_one_switch_opens_it() {
    let mut player = Player::in_scene("locked");
    assert!(player.has("lift.locked") && !player.has("lift.play"));
    player.reads("Stars still to earn: 21");
    for id in ["lift.locked", "lift.map.open", "lift.map.close", "lift.play"] {
        player.tap(id);
    }
    assert_eq!(player.state()["site"], Catalogue::current().file("trident").unwrap().site.name);
}

#[test]
fn the_sites_of_the_first_release_are_open_and_no_link_is_locked() {
    for id in ["downtown", "needle", "twins", "old-town", "hotel"] {
        assert_eq!(Catalogue::current().file(id).unwrap().stars_to_open, 0, "{id}");
    }
    let player = Player::starting(Setup::seeded(1).with("site", "trident"));
    assert_eq!(player.state()["site"], Catalogue::current().file("trident").unwrap().site.name);
}

#[test]
fn earned_stars_open_the_next_site_and_not_the_last() {
    for (id, is_open) in [("station", true), ("trident", false)] {
        let mut player = Player::in_scene("map");
        player.tap(&format!("lift.map.{id}"));
        player.0.wait(0.5);
        assert_eq!(player.has("lift.play"), is_open, "{id}");
    }
}

#[test]
fn a_challenge_starts_with_its_twist() {
    let mut player = Player::in_scene("challenge");
    player.tap("lift.play");
    let challenge = Catalogue::current().file("downtown").unwrap().challenges[1];
    assert_eq!(player.state()["twist"], challenge.twist.name());
}
