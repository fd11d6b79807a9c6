//! What is posted, what is refused, and what the boards then show.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::client::request;
use super::*;
use crate::cli::serve::database::Database;
use crate::cli::serve::entries::{Added, Board};
use crate::engine::{Rng, code};
use crate::harness::referee::Verdict;

fn bytes_of(code: &str) -> Vec<u8> {
    code::decode(Replay::PREFIX, code, 1 << 20).unwrap()
}

#[test]
fn a_board_has_the_scores_that_the_replays_prove_best_first() {
    let home = Home::new();
    let server = home.serve("");
    let day = today();
    assert!(server.0.ip().is_loopback());
    assert_eq!(names(&server.get(&board_of(day)).accepted()), [""; 0]);
    let given = ["Ann", "철수", "<b>\"x\"</b>';--", "مريم", "👩‍👩‍👧 ที่", &"あ".repeat(24)];
    let mut proved = Vec::new();
    for (name, code) in given.iter().zip(codes(&home, day, given.len())) {
        let replay = Replay::from_code(&code).unwrap();
        let score = (referee().play)(&replay, std::time::Duration::from_secs(600)).unwrap().score;
        let message = format!("Beat 999999!\n🟩🟩\nhttps://example.com/?game=x#replay={code} bye");
        let body = json!({"name": format!(" {name} "), "code": message, "score": 999_999});
        let entry = server.send(&request("POST /api/runs", "", &body.to_string())).accepted();
        proved.push((*name, score));
        let better = proved.iter().filter(|other| other.1 > score).count();
        let standing = json!([entry["score"], entry["place"], entry["total"]]);
        assert_eq!(standing, json!([score, better + 1, proved.len()]));
    }
    proved.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
    let board = server.get(&board_of(day)).accepted();
    assert_eq!(names(&board), Vec::from_iter(proved.iter().map(|it| it.0)));
    assert_eq!(board["entries"][0]["score"], proved[0].1);
    assert_eq!(names(&server.get(&(board_of(day) + "?crew=pair")).accepted()), [""; 0]);
}

#[test]
fn each_refusal_names_its_reason_and_enters_nothing() {
    let home = Home::new();
    let server = home.serve("");
    let day = today();
    let code = &codes(&home, day, 1)[0];
    let changed = |change: fn(&mut Replay)| {
        let mut replay = Replay::from_code(code).unwrap();
        change(&mut replay);
        replay.to_code()
    };
    let on_day = |day| codes(&home, Day(day), 1).remove(0);
    let bytes = bytes_of(code);
    let with_log = |log: &[u8]| code::encode(Replay::PREFIX, &[&bytes, log].concat());
    let runs = [
        (changed(|it| it.setup.seed += 1), "other_seed"),
        (changed(|it| it.setup = Setup::seeded(it.setup.seed)), "not_a_daily"),
        (changed(|it| it.setup.practice = true), "practice"),
        (changed(|it| it.rules_version += 1), "other_rules"),
        (changed(|it| it.setup = it.setup.clone().with(&"x".repeat(999), 1)), "other_setup"),
        (changed(|it| it.game = "chess".into()), "bad_replay"),
        (on_day(day.0 - 2), "closed"),
        (on_day(day.0 + 2), "early"),
        (with_log(&[0]), "bad_replay"),
        (with_log(&vec![0; 3 << 20]), "bad_replay"),
        (code[..code.len() - 9].into(), "bad_replay"),
        ("hello".into(), "bad_replay"),
    ];
    for (code, reason) in runs {
        assert_eq!(server.post("Ann", &code).refusal(), format!("422 {reason}"));
    }
    let piled = format!("a{}", "\u{301}".repeat(99));
    for name in ["", " ", "\u{200b}\u{3164}", "a\nb", "a\0", "a\u{202e}b", &"a".repeat(25), &piled]
    {
        assert_eq!(server.post(name, code).refusal(), "400 bad_name", "{name:?}");
    }
    for body in ["", "{", "{\"name\":1,\"code\":2}", "{\"name\":\"Ann\"}", &"[".repeat(99_999)] {
        assert_eq!(server.send(&request("POST /api/runs", "", body)).refusal(), "400 bad_request");
    }
    assert_eq!(server.get("/api/runs").refusal(), "405 bad_method");
    assert_eq!(server.get(&board_of(day).replace(&day.to_string(), "2026-02-30")).status, 400);
    for path in ["/api/boards/chess/2026-01-01", "/api/runs/1", "/api/runs/x", "/api/"] {
        assert_eq!(server.get(path).refusal(), "404 not_found");
    }
    assert_eq!(server.get(&board_of(day)).accepted()["total"], 0);
}

#[test]
fn a_run_is_entered_once_and_only_its_poster_is_told_its_place() {
    let home = Home::new();
    let server = home.serve("");
    let day = today();
    let code = &codes(&home, day, 1)[0];
    let at_once: Vec<_> = (0..4).map(|_| server.begin(&client::post_of("Ann", code))).collect();
    let mut replies: Vec<_> = at_once.into_iter().flat_map(client::Reply::read).collect();
    replies.sort_by_key(|reply| reply.status);
    let entry = replies[0].accepted();
    assert_eq!(replies.iter().filter(|reply| reply.json()["entry"] == entry).count(), 3);

    let stored = miniz_oxide::deflate::compress_to_vec_zlib(&bytes_of(code), 0);
    let recoded = format!("{}{}", Replay::PREFIX, URL_SAFE_NO_PAD.encode(stored));
    for again in [code, &recoded, &format!("{code}AAAA")] {
        let reply = server.post("Bob", again);
        assert_eq!(reply.refusal(), "409 already_posted");
        assert_eq!(reply.json()["entry"], Value::Null);
    }
    assert_eq!(names(&server.get(&board_of(day)).accepted()), ["Ann"]);
}

#[test]
fn replays_are_hidden_until_their_day_takes_no_more_runs() {
    let home = Home::new();
    let yesterday = Day(today().0 - 1);
    let codes = codes(&home, yesterday, 2);
    let server = home.serve("--grace-minutes 2880");
    let posted = server.post("Ann", &format!("My secret diary: {}", codes[0]));
    let run = format!("/api/runs/{}", posted.accepted()["id"]);
    for reply in [posted, server.get(&run), server.get(&board_of(yesterday))] {
        assert!(reply.status == 200 && !reply.body.contains(Replay::PREFIX), "{reply:?}");
    }
    assert_eq!(server.get(&board_of(yesterday)).json()["entries"][0]["replay"], false);

    drop(server);
    let server = home.serve("--grace-minutes 0");
    assert_eq!(server.get(&board_of(yesterday)).json()["entries"][0]["replay"], true);
    assert_eq!(server.get(&run).json()["code"], codes[0]);
    assert_eq!(server.post("Bob", &codes[1]).refusal(), "422 closed");
    assert_eq!(server.post("Ann", &codes[0]).json()["entry"]["place"], 1);
}

#[test]
fn places_pages_and_the_spread_agree_with_counting_every_entry() {
    let home = Home::new();
    let mut database = Database::open_or_create(&home.0.join("boards.db")).unwrap();
    database.sql.execute_batch("PRAGMA synchronous = OFF").unwrap();
    let board = Board::new("lift", Day(1), "");
    let mut rng = Rng::stream(1, "scores", 0);
    let mut kept = Vec::new();
    for number in 0..300 {
        let score = u64::from(rng.below(40)) << (rng.below(5) * rng.below(9));
        let run = Verdict { crew: String::new(), score, ending: number.to_string() };
        let Ok(Added::New(entry)) = database.add(board.clone(), "x", &run, "code") else {
            panic!()
        };
        if number % 7 == 0 { database.remove(&[entry]).unwrap() } else { kept.push(entry) }
    }
    kept.sort_by_key(|entry| -entry.score);
    for (index, page) in kept.chunks(100).enumerate() {
        let after = (index * 100).checked_sub(1).map(|last| &kept[last]);
        let described = database.describe_board(&board, after, true).unwrap();
        assert_eq!(described["entries"].as_array().unwrap().len(), page.len());
        for (row, entry) in page.iter().enumerate() {
            let place = kept.iter().filter(|other| other.score > entry.score).count() + 1;
            let shown = &described["entries"][row];
            assert_eq!(json!([shown["id"], shown["place"]]), json!([entry.id, place]));
            // The second page ends at the last replay that is kept.
            assert!(index == 1 || shown["replay"] == (index == 0));
        }
    }
    let spread = &database.describe_board(&board, None, true).unwrap()["spread"];
    let mut counts = [0; 12];
    for entry in &kept {
        counts[(entry.score / spread["width"].as_i64().unwrap()).min(11) as usize] += 1;
    }
    assert_eq!(spread["counts"], json!(counts));
}
