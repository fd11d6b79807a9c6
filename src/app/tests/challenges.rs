//! Challenges between two players' phones, in every game.

use serde_json::{Value, json};

use super::layout::faults;
use crate::app::AppDriver;
use crate::app::effect::Effect;
use crate::app::launch::Launch;
use crate::engine::{Day, Replay, Setup};
use crate::kit::{Export, Request};
use crate::platform::Memory;
use crate::ui::{Language, Widget, vec2};

const DAY_SECONDS: u64 = 86_400;

struct Phone {
    driver: AppDriver,
    disk: Memory,
    game: usize,
}

fn games() -> std::ops::Range<usize> {
    0..super::phone().arcade.games.len()
}

impl Phone {
    fn new(game: usize, name: &str) -> Self {
        let mut phone = Self::on(Memory::default(), game);
        phone.driver.arcade.ui.prefs.name = name.into();
        phone
    }

    fn on(disk: Memory, game: usize) -> Self {
        let driver = AppDriver::new(vec2(360.0, 640.0), Language::English, disk.clone());
        Self { driver, disk, game }
    }

    fn taps(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.driver.tap(id).unwrap());
    }

    fn shows(&self, words: &str) -> bool {
        self.driver.arcade.ui.top_widgets().any(|widget| widget.label.contains(words))
    }

    fn today(&self) -> Day {
        self.driver.arcade.today()
    }

    fn start_daily(&mut self) {
        let daily = Setup::daily(self.driver.arcade.games[self.game].id(), self.today());
        self.driver.ask(self.game, Request::Start(daily));
    }

    fn play(&mut self, seed: u64, steps: u64) {
        self.driver.arcade.games[self.game].play_at_random(seed, steps);
        self.driver.wait(0.1);
    }

    /// Plays to the results, and gives the score.
    fn finish(&mut self, seed: u64) -> u64 {
        self.play(seed, u64::MAX);
        self.driver.ask(self.game, Request::ShowResults);
        self.driver.wait_for("results.share").unwrap();
        let records = &self.driver.arcade.games[self.game].host().records;
        records.iter().rfind(|record| record.friend.is_none()).unwrap().score
    }

    /// The message as a page would send it, from the open sheet.
    fn send(&mut self) -> String {
        self.taps(&["share.0"]);
        let Some(Effect::Share { game, kind, code, words }) =
            self.driver.arcade.services.effects.pop()
        else {
            panic!("nothing was shared");
        };
        format!("{words}https://example.com/?game={game}#{kind}={code}")
    }

    fn share(&mut self) -> String {
        self.taps(&["results.share"]);
        self.send()
    }

    fn paste(&mut self, message: &str) {
        self.driver.arcade.pasted(message.into());
        self.await_card();
    }

    fn visit(&mut self, address: Value) {
        self.driver.arcade.open(Launch::of_address(&address, 0));
        self.driver.wait(0.1);
    }

    fn await_card(&mut self) {
        self.driver.wait(0.1);
        self.driver.wait_for("challenge.beat").unwrap();
    }

    fn reload(mut self) -> Self {
        let place = self.driver.arcade.save();
        let mut again = Self::on(self.disk.clone(), self.game);
        again.visit(json!({"resume": place}));
        again
    }

    /// Who is on the day's board with what, best first. The player's own name is empty.
    fn board(&mut self, day: Day) -> Vec<(u64, String)> {
        let records = &self.driver.arcade.games[self.game].host().records;
        let of_day = records.iter().filter(|record| record.daily == Some(day));
        sorted(of_day.map(|record| (record.score, record.friend.clone().unwrap_or_default())))
    }

    fn rival(&self) -> Option<String> {
        let strip = self.driver.arcade.ui.all_widgets().find(|widget| widget.id == "race");
        strip.map(|widget| widget.label.clone())
    }
}

fn sorted<T: Into<String>>(rows: impl IntoIterator<Item = (u64, T)>) -> Vec<(u64, String)> {
    let mut rows = Vec::from_iter(rows.into_iter().map(|(score, name)| (score, name.into())));
    rows.sort_by(|one, other| other.cmp(one));
    rows
}

/// Mina's phone at the results of her daily run, her score, and her message.
fn minas_challenge(game: usize) -> (Phone, u64, String) {
    let mut mina = Phone::new(game, "Mina");
    mina.start_daily();
    let score = mina.finish(1);
    let message = mina.share();
    (mina, score, message)
}

fn code_of(message: &str) -> &str {
    message.rsplit_once('=').unwrap().1
}

#[test]
fn a_daily_is_shared_beaten_and_answered_and_both_boards_hold_both_scores() {
    for game in games() {
        let mut first = Phone::new(game, "");
        let today = first.today();
        first.start_daily();
        let score = first.finish(1);
        first.taps(&["results.share"]);
        first.driver.type_text(" 지민 Zoë ");
        first.taps(&["text.done"]);
        let message = first.send();
        let words = message.rsplit_once('\n').unwrap().0;
        assert!(words.contains(&format!("Daily {today}\nI scored {score} ")), "{words}");
        assert!(words.chars().any(|letter| letter > '\u{1f000}') && words.chars().count() < 220);

        let mut second = Phone::new(game, "Jun");
        second.paste(&message.replace("I scored ", "I scored 987"));
        assert!(second.shows("지민 Zoë") && second.shows(&score.to_string()));
        assert!(!second.shows(&format!("987{score}")));
        second.taps(&["challenge.beat"]);
        assert!(second.rival().unwrap().starts_with("지민 Zoë"));
        let answer = second.finish(2);
        let verdict = match answer.cmp(&score) {
            std::cmp::Ordering::Greater => format!("You win by {}!", answer - score),
            std::cmp::Ordering::Less => format!("{} short", score - answer),
            std::cmp::Ordering::Equal => "A dead heat!".into(),
        };
        assert!(second.shows(&verdict), "{verdict}");
        assert_eq!(second.driver.find("results.share").unwrap().label, "Reply");
        let reply = second.share();
        assert!(reply.contains(&format!("Me {answer}, 지민 Zoë {score} ")), "{reply}");

        first.paste(&reply);
        assert!(first.shows("Jun") && first.shows(&format!("Your best here: {score}")));
        assert_eq!(first.board(today), sorted([(score, ""), (answer, "Jun")]));
        assert_eq!(second.board(today), sorted([(score, "지민 Zoë"), (answer, "")]));
        second.taps(&["results.again.0"]);
        assert!(second.rival().is_some());
        assert_eq!(first.reload().driver.arcade.ui.prefs.name, "지민 Zoë");
    }
}

#[test]
fn the_rival_keeps_step_with_the_player_through_a_reload_and_continue() {
    for game in games() {
        let (mut mina, score, message) = minas_challenge(game);
        let mut jun = Phone::new(game, "Jun");
        jun.paste(&message);
        let mut jun = jun.reload();
        jun.await_card();
        jun.taps(&["challenge.beat"]);
        assert_eq!(jun.rival().unwrap(), "Mina 0");
        let strip = jun.driver.find("race").unwrap().rect;
        let covered = |it: &&Widget| it.takes_focus() && !it.visible.intersect(strip).is_empty();
        assert_eq!(jun.driver.arcade.ui.top_widgets().filter(covered).count(), 0);

        let mut jun = jun.reload();
        assert_eq!(jun.rival().unwrap(), "Mina 0");
        jun.driver.ask(game, Request::Leave);
        let mut other_tab = Phone::on(jun.disk.clone(), game);
        other_tab.driver.ask(game, Request::Continue);
        assert!(other_tab.rival().is_some());

        // The very same moves are level all the way, and are a friend's run all the same.
        let mut twin = Phone::new(game, "Mina");
        twin.paste(&message);
        twin.taps(&["challenge.beat"]);
        let hosted = &mut twin.driver.arcade.games[game];
        hosted.play_at_random(1, u64::MAX);
        twin.driver.arcade.frame(twin.driver.frame);
        assert_eq!(twin.rival().unwrap(), format!("Mina {score}"));
        twin.finish(1);
        mina.paste(&twin.share());
        assert_eq!(mina.board(mina.today()), sorted([(score, ""), (score, "Mina")]));
    }
}

#[test]
fn the_strip_gives_the_friends_score_at_the_same_time_or_floor_and_not_their_last() {
    for game in games() {
        let mut mina = Phone::new(game, "Mina");
        mina.start_daily();
        let hosted = &mut mina.driver.arcade.games[game];
        let par = usize::from(hosted.id() == "deck");
        let replay = hosted.play_par(par, u64::MAX).unwrap();
        let end = hosted.verify(&replay).unwrap();
        let last = end["total"].as_u64().or(end["score"].as_u64()).unwrap();

        let mut jun = Phone::new(game, "Jun");
        jun.driver.ask(game, Request::Race { replay, name: "Mina".into() });
        jun.driver.wait_for("race").unwrap();
        let mut scores = Vec::new();
        for fifths in [1, 4] {
            jun.driver.arcade.games[game]
                .play_par(par, end["steps"].as_u64().unwrap() * fifths / 5);
            jun.driver.arcade.pause();
            jun.driver.wait(0.1);
            let theirs: u64 = jun.rival().unwrap()["Mina ".len()..].parse().unwrap();
            let own = format!("You {theirs}");
            assert!(jun.driver.arcade.ui.all_widgets().any(|text| text.label == own), "{game}");
            scores.push(theirs);
        }
        let has_risen = scores[0] < scores[1] && scores[1] <= last;
        assert!(
            has_risen || jun.driver.arcade.games[game].id() == "snake",
            "{game}: {scores:?} of {last}"
        );
    }
}

#[test]
fn a_challenge_joins_the_board_once_by_whatever_way_it_comes_and_never_its_senders() {
    let (mut mina, score, message) = minas_challenge(0);
    let today = mina.today();
    mina.driver.arcade.ui.prefs.name = "Mina K".into();
    mina.taps(&["results.share", "share.1"]);
    let Some(Effect::Export(Export::File { bytes, .. })) =
        mina.driver.arcade.services.effects.pop()
    else {
        panic!("no file was saved");
    };
    let (start, rest) = message.split_once('=').unwrap();
    let bare = code_of(&message).split_once('.').unwrap().0;
    let mut jun = Phone::new(0, "Jun");
    for phone in [&mut jun, &mut mina] {
        let fragments =
            [json!({"replay": code_of(&message)}), json!({start: rest}), json!({"daily": bare})];
        for fragment in fragments {
            phone.visit(json!({"fragment": fragment}));
            phone.await_card();
        }
        phone.driver.arcade.open_file("message.txt", &bytes);
        phone.await_card();
        phone.paste(&format!("> {}", message.replace('\n', "\r\n> ")));
    }
    assert_eq!(jun.board(today), sorted([(score, "Mina")]));
    assert_eq!(mina.board(today), sorted([(score, "")]));
    assert!(mina.shows("Your own run"));

    assert_eq!(Replay::from_code(bare).unwrap().to_code(), bare);
    let verified = |code: &str| {
        super::phone().arcade.receive(&json!({"type": "verify", "code": code}).to_string())
    };
    assert!(verified(bare)["checksum"].is_string() && verified(&message) == verified(bare));
    jun.visit(json!({"fragment": {"replay": bare}}));
    assert!(jun.driver.find("replay.leave").is_some());
}

#[test]
fn watching_returns_to_the_card_and_a_cut_message_is_explained() {
    let (_, _, message) = minas_challenge(0);
    let mut jun = Phone::new(0, "Jun");
    jun.driver.arcade.pasted(message[..message.find(".N1-").unwrap() - 9].into());
    jun.driver.wait(0.1);
    assert!(jun.shows("damaged or cut short"));
    jun.taps(&["alert.0"]);
    jun.paste(&message);
    jun.taps(&["challenge.watch", "replay.leave", "challenge.close"]);
    assert!(jun.driver.find("challenge.beat").is_none() && jun.driver.arcade.state().is_none());
    jun.paste(&message);
    jun.taps(&["challenge.watch"]);
    assert!(jun.shows("Replay · Mina"));
    jun.driver.ask(0, Request::Toast("Of the replay".into()));
    let has_toast =
        |jun: &Phone| jun.driver.arcade.ui.all_widgets().any(|it| it.label == "Of the replay");
    assert!(has_toast(&jun));
    jun.taps(&["replay.play"]);
    assert!(!has_toast(&jun));
    assert_eq!(jun.rival().unwrap(), "Mina 0");
}

#[test]
fn the_card_leads_to_the_board_whose_rows_are_raced_and_whose_best_is_shared() {
    let (mut mina, score, message) = minas_challenge(0);
    mina.taps(&["results.board", "board.share"]);
    mina.driver.wait_for("share.0").unwrap();
    assert_eq!(mina.send(), message);

    let mut jun = Phone::new(0, "Jun");
    jun.paste(&message);
    jun.taps(&["challenge.board", "board.close", "challenge.board"]);
    let today = jun.today();
    jun.driver.arcade.games[0].settle_par(today);
    jun.driver.wait(0.1);
    let label = format!("Mina (Friend): {score}");
    let row = jun.driver.arcade.ui.top_widgets().find(|row| row.label == label).unwrap().id.clone();
    jun.taps(&[&row.replace("row", "race")]);
    jun.driver.wait_for("race").unwrap();
    jun.finish(2);
    assert_eq!(jun.driver.find("results.share").unwrap().label, "Reply");
}

#[test]
fn after_midnight_it_is_still_that_days_and_is_played_as_practice() {
    let (mut mina, score, message) = minas_challenge(0);
    let day = mina.today();
    let mut jun = Phone::new(0, "Jun");
    jun.driver.arcade.services.unix_seconds += DAY_SECONDS;
    jun.paste(&message);
    assert!(jun.shows(&format!("Daily {day}")) && jun.shows("practice"));
    jun.taps(&["challenge.beat"]);
    let setup = jun.driver.arcade.games[0].setup().unwrap();
    assert_eq!((setup.daily, setup.practice), (Some(day), true));
    let answer = jun.finish(2);
    mina.paste(&jun.share());
    assert_eq!(jun.board(day), sorted([(score, "Mina"), (answer, "")]));
    assert_eq!(mina.board(day), sorted([(score, ""), (answer, "Jun")]));
}

#[test]
fn beating_a_challenge_asks_about_the_unfinished_run_which_can_join_the_race() {
    let (_, _, message) = minas_challenge(0);
    let mut jun = Phone::new(0, "Jun");
    jun.start_daily();
    jun.play(2, 5);
    jun.driver.arcade.pause();
    let begun = jun.driver.arcade.state();
    jun.paste(&message);
    jun.taps(&["challenge.beat", "replace.close", "challenge.beat"]);
    let mut other_way = Phone::on(Memory::copy_of(&mut jun.disk).unwrap(), 0);
    jun.taps(&["replace.keep"]);
    assert!(jun.rival().is_some() && jun.driver.arcade.state() == begun);
    assert!(jun.reload().rival().is_some());

    other_way.paste(&message);
    other_way.taps(&["challenge.beat", "replace.yes"]);
    assert!(other_way.rival().is_some() && other_way.driver.arcade.state() != begun);
}

#[test]
fn any_result_is_a_challenge_and_the_widest_name_from_the_settings_fits() {
    let mut mina = Phone::new(0, "");
    mina.taps(&["settings", "settings.name"]);
    mina.driver.type_text(&"W".repeat(40));
    mina.taps(&["text.done"]);
    assert_eq!(faults(&mina.driver), [""; 0]);
    mina.taps(&["settings.close"]);
    assert_eq!(mina.driver.arcade.ui.prefs.name, "W".repeat(24));
    mina.driver.start_game(0);
    mina.finish(1);

    let mut jun = Phone::new(0, "");
    jun.paste(&mina.share());
    assert_eq!(faults(&jun.driver), [""; 0]);
    assert!(jun.driver.arcade.games[0].host().records.is_empty());
    jun.taps(&["challenge.beat"]);
    assert_eq!(faults(&jun.driver), [""; 0]);
    assert_eq!(jun.driver.arcade.games[0].setup(), Some(&Setup::seeded(1)));
    jun.finish(2);
    assert_eq!(faults(&jun.driver), [""; 0]);
    mina.paste(&jun.share());
    assert!(mina.shows("A friend"));
}
