//! Making a site, playing it, and sending it to a friend.

use super::Player;
use crate::app::effect::Effect;
use crate::games::lift::sim::Site;
use crate::kit::{Export, Request};

fn with_twelve_floors() -> Player {
    let mut player = Player::in_scene("editor");
    player.tap("lift.editor.floors.more");
    player.tap("lift.editor.floors.more");
    player
}

#[test]
fn a_changed_site_is_played_and_kept() {
    let mut player = with_twelve_floors();
    player.tap("lift.editor.play");
    assert_eq!((player.number("floors"), &player.state()["site"]), (12, &"My site 1".into()));
    player.0.ask(player.0.arcade.index_of("lift").unwrap(), Request::Leave);
    player.0.wait(0.5);
    player.reads("My site 1");
}

#[test]
fn a_friend_plays_the_site_from_its_file_or_its_code() {
    let mut maker = with_twelve_floors();
    maker.tap("lift.editor.file");
    let file = maker.0.arcade.services.effects.iter().find_map(|effect| match effect {
        Effect::Export(Export::File { bytes, .. }) => String::from_utf8(bytes.clone()).ok(),
        _ => None,
    });
    let file = file.unwrap();
    let link =
        format!("https://example.com/?game=lift#site={}", Site::parse(&file).unwrap().to_code());
    for shared in [file, link] {
        let mut friend = Player::at_title();
        friend.tap("lift.own");
        friend.tap("lift.own.paste");
        friend.0.arcade.pasted(shared);
        friend.tap("lift.editor.play");
        assert_eq!(friend.number("floors"), 12);
    }
}

#[test]
fn a_site_is_deleted_only_after_a_question() {
    let mut player = Player::in_scene("own-sites");
    for (answer, is_kept) in [("no", true), ("yes", false)] {
        player.tap("lift.own.delete.0");
        player.tap(&format!("lift.own.delete.{answer}"));
        player.0.wait(0.5);
        assert_eq!(player.has("lift.own.0"), is_kept);
    }
}
