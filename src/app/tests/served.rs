//! A served page: what it offers, sends and shows. The tests stand in for `assets/web/boards.js`.

use serde_json::{Value, json};

use super::phone;
use crate::app::challenge::Sender;
use crate::app::effect::Effect;
use crate::app::{AppDriver, served_scenes};
use crate::engine::{Replay, Setup};
use crate::kit::Request;

fn tell(driver: &mut AppDriver, mut message: Value) {
    message["type"] = "boards".into();
    driver.arcade.receive(&message.to_string());
    driver.wait(0.1);
}

fn asked(driver: &mut AppDriver) -> Vec<Value> {
    let requests = driver.arcade.services.effects.drain(..).filter_map(|effect| match effect {
        Effect::AskBoards(request) => Some(request),
        _ => None,
    });
    requests.collect()
}

fn reads(driver: &AppDriver, words: &str) -> bool {
    driver.arcade.ui.top_widgets().any(|widget| widget.label.contains(words))
}

fn ends(driver: &mut AppDriver, setup: Setup) -> Replay {
    driver.ask(0, Request::Start(setup));
    let replay = driver.arcade.games[0].play_par(0, u64::MAX).unwrap();
    driver.wait(0.1);
    driver.ask(0, Request::ShowResults);
    driver.wait_for("results.leave").unwrap();
    replay
}

fn daily(driver: &AppDriver) -> Setup {
    Setup::daily(driver.arcade.games[0].id(), driver.arcade.today())
}

#[test]
fn a_page_that_is_not_served_has_no_offer_and_no_tab() {
    let mut driver = phone();
    let setup = daily(&driver);
    ends(&mut driver, setup);
    assert!(driver.find("results.post").is_none());
    driver.tap("results.board").unwrap();
    assert!(driver.find("board.play").is_some() && driver.find("board.tab.1").is_none());
    assert!(asked(&mut driver).is_empty());
}

#[test]
fn only_a_daily_that_counts_is_offered() {
    let mut driver = phone();
    tell(&mut driver, json!({"posts": []}));
    for setup in [Setup::seeded(1), Setup { practice: true, ..daily(&driver) }] {
        ends(&mut driver, setup);
        assert!(driver.find("results.post").is_none());
    }
}

#[test]
fn a_run_is_sent_only_once_the_player_has_agreed_and_then_shows_its_place() {
    let mut driver = phone();
    served_scenes::question(&mut driver).unwrap();
    driver.arcade.ui.prefs.name.clear();
    driver.wait(0.5);
    assert!(driver.find("post.send").is_none());
    driver.tap("post.name").unwrap();
    driver.arcade.typed(Some("지민".into()));
    driver.wait(0.5);
    assert!(asked(&mut driver).is_empty());

    driver.tap("post.send").unwrap();
    let [request] = &asked(&mut driver)[..] else { panic!() };
    let record = driver.arcade.games[0].records().last().unwrap().clone();
    let mut post = request["post"].clone();
    let sent = json!([post["name"], post["score"], post["code"]]);
    assert_eq!(sent, json!(["지민", record.score, record.replay]));

    post["waits"] = true.into();
    tell(&mut driver, json!({"posts": [post]}));
    assert_eq!(driver.find("results.post").unwrap().label, "Will retry");
    post["place"] = 12.into();
    post["total"] = 340.into();
    tell(&mut driver, json!({"posts": [post]}));
    assert_eq!(driver.find("results.post").unwrap().label, "#12");
    let board = json!({"game": post["game"], "day": post["day"], "crew": ""});
    for (seconds, looks) in [(0, 1), (5, 0), (60, 1)] {
        driver.arcade.services.unix_seconds += seconds;
        driver.wait(0.1);
        assert_eq!(asked(&mut driver), vec![json!({"board": board}); looks]);
    }
    driver.tap("results.post").unwrap();
    driver.wait(1.0);
    assert_eq!(driver.find("everyone.place").unwrap().label, "#12 of 340");
    assert!(driver.find("everyone.post").is_none());
    assert_eq!(asked(&mut driver), [json!({"board": board})]);

    let mut better = post.clone();
    better["score"] = (record.score + 1).into();
    tell(&mut driver, json!({"posts": [post, better]}));
    driver.tap("board.close").unwrap();
    assert_eq!(driver.find("results.post").unwrap().label, "Everyone");
}

#[test]
fn the_tab_offers_the_best_try_a_pasted_code_and_another_look() {
    let mut driver = phone();
    served_scenes::unreached(&mut driver).unwrap();
    asked(&mut driver);
    driver.tap("everyone.reload").unwrap();
    assert_eq!(asked(&mut driver).len(), 1);
    let code = driver.arcade.games[0].records()[0].replay.clone().unwrap();
    for pasted in [None, Some(format!("Dear diary, {code} is my best"))] {
        driver.tap(if pasted.is_some() { "everyone.paste" } else { "everyone.post" }).unwrap();
        pasted.into_iter().for_each(|text| driver.arcade.pasted(text));
        driver.tap("post.send").unwrap();
        assert_eq!(asked(&mut driver)[0]["post"]["code"], code);
    }
    tell(&mut driver, json!({"news": {"refused": "already_posted"}}));
    assert!(reads(&driver, "already on the board"));
    driver.tap("alert.0").unwrap();

    let other = ends(&mut phone(), Setup::seeded(1)).to_code();
    driver.tap("everyone.paste").unwrap();
    driver.arcade.pasted(other);
    driver.wait(0.5);
    assert!(reads(&driver, "Only a daily run") && asked(&mut driver).is_empty());
}

#[test]
fn a_closed_days_top_run_is_watched_and_the_board_comes_back() {
    let mut driver = phone();
    served_scenes::board(&mut driver, 1).unwrap();
    driver.wait(0.5);
    assert!(reads(&driver, "Mina: 1413") && driver.find("everyone.paste").is_none());
    asked(&mut driver);
    driver.tap("everyone.watch.0").unwrap();
    assert_eq!(asked(&mut driver), [json!({"replay": 1})]);
    let index = driver.arcade.current.unwrap();
    let mut other = phone();
    other.start_game(index);
    let code = other.arcade.games[index].play_par(0, 12).unwrap().to_code();
    tell(&mut driver, json!({"replay": code}));
    assert!(driver.arcade.games[index].is_watching());
    assert!(reads(&driver, "Replay · Mina"));
    driver.ask(index, Request::Leave);
    assert!(reads(&driver, "Mina: 1413"));
}

#[test]
fn a_pasted_run_keeps_its_senders_name_and_a_friends_is_refused() {
    let mut mina = phone();
    let setup = daily(&mina);
    let code = ends(&mut mina, setup).to_code();
    let message = Sender { name: "Mina".into(), stamp: 1 }.sign(&code);
    let mut driver = phone();
    tell(&mut driver, json!({"posts": []}));
    driver.arcade.ui.prefs.name = "Jun".into();
    driver.ask(0, Request::OpenBoard(driver.arcade.today()));
    driver.tap("board.tab.1").unwrap();
    let paste = |driver: &mut AppDriver| {
        driver.tap("everyone.paste").unwrap();
        driver.arcade.pasted(message.clone());
        driver.wait(0.5);
        asked(driver);
    };
    paste(&mut driver);
    assert!(reads(&driver, "Mina") && driver.find("post.name").is_none());
    driver.tap("post.send").unwrap();
    assert_eq!(asked(&mut driver)[0]["post"]["name"], "Mina");

    let record = mina.arcade.games[0].records()[0].clone();
    driver.ask(0, Request::AddRecord(record.clone().of_friend("Mina".into())));
    paste(&mut driver);
    assert!(reads(&driver, "a friend's run") && driver.find("post.send").is_none());
    driver.tap("alert.0").unwrap();
    driver.ask(0, Request::AddRecord(record));
    paste(&mut driver);
    assert!(driver.find("post.send").is_some());
}
