//! Sites that come from data alone, on every screen that shows a site.

use super::Player;
use crate::app::AppDriver;
use crate::games::lift::sim::Catalogue;
use crate::games::lift::tests::added_sites::{add_sites, recipe};
use crate::kit::Request;
use crate::platform::Memory;
use crate::ui::{Language, Vec2, vec2};

const SIZES: [Vec2; 2] = [vec2(360.0, 640.0), vec2(1280.0, 720.0)];
/// The longest texts, the widest towers and the largest cars that a file may have.
const LARGEST: &str = "name = The Metropolitan Museum of Modern Movers
about = Eight columns, two towers and more people than anyone wants.
columns = 8
floors = 40
second-tower-week = 2
car-riders = 12
demand-percent = 250";

impl Player {
    pub(super) fn at_title_in(size: Vec2) -> Self {
        let mut driver = AppDriver::new(size, Language::English, Memory::default());
        driver.stage("lift-title").unwrap();
        Self(driver)
    }

    /// Leaves the title on the site with this id, having looked at each one before it.
    fn turns_to(&mut self, id: &str) {
        for site in Catalogue::current().sites() {
            let file = site.file.as_ref().unwrap();
            self.reads(&file.site.name.chars().take(16).collect::<String>());
            self.reads(&file.about);
            self.sees_no_fault();
            if site.id == id {
                return;
            }
            self.tap("lift.site.next");
        }
        panic!("no site {id}");
    }
}

#[test]
fn an_added_site_is_picked_played_and_recorded_with_every_screen_in_order() {
    for (id, text) in [recipe(), ("largest", LARGEST)] {
        let _sites = add_sites([(id, text)]);
        for size in SIZES {
            let mut player = Player::at_title_in(size);
            player.turns_to(id);
            player.tap("lift.play");
            let name = Catalogue::current().get(id).unwrap().file.clone().unwrap().site.name;
            assert_eq!(player.state()["site"], name);
            player.sees_no_fault();
            player.drag(1, 1, 5);
            player.tap("lift.speed.4");
            player.play_until("", |player| player.has("lift.pick.0"));
            player.sees_no_fault();
            player.play_until("", |player| {
                player.number("week") == 2 && player.list("offer").is_empty()
            });
            player.sees_no_fault();
            player.tap("lift.speed.4");
            player.play_until("", |player| player.has("results.again.0"));
            player.sees_no_fault();
            let total = player.number("total");
            player.tap("lift.poster");
            player.sees_no_fault();

            player.tap("lift.gallery.close");
            player.0.ask(player.0.arcade.index_of("lift").unwrap(), Request::Leave);
            player.sees_no_fault();
            player.reads(&format!("Best {total}"));
            player.tap("lift.scores");
            player.sees_no_fault();
        }
    }
}

#[test]
fn the_picker_holds_added_sites_and_comes_round_to_the_first() {
    let built_in = Catalogue::built_in().sites().len();
    let file = |number| {
        (format!("plot-{number:02}"), format!("name = Plot {number}\nabout = Number {number}."))
    };
    let files: Vec<_> = (built_in + 1..=built_in + 2).map(file).collect();
    let _sites = add_sites(files.iter().map(|(id, text)| (id.as_str(), text.as_str())));
    for size in SIZES {
        let mut player = Player::at_title_in(size);
        player.turns_to(&files.last().unwrap().0);
        player.tap("lift.site.next");
        player.reads("Downtown");
    }
}

#[test]
fn playing_a_faulty_site_tells_its_fault() {
    let _sites = add_sites([("broken", "name = Broken\nslots = 0")]);
    let mut player = Player::at_title();
    player.tap("lift.site.previous");
    player.sees_no_fault();
    player.tap("lift.play");
    player.reads("Line 2: “slots” must be");
}
