//! Each limit refuses in its own words, and pages and boards are served meanwhile.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use super::client::{Reply, post_of, request};
use super::*;
use crate::cli::serve::limits::{BODY_BYTES, HEADER_BYTES, HELD_BODY_BYTES, WAITING_POSTS};

fn still_serves(server: &Served) {
    assert_eq!([server.get("/").status, server.get(&board_of(today())).status], [200, 200]);
}

/// How many bytes came before the server closed it. It fails if the server never does.
fn wait_for_close(mut stream: TcpStream) -> usize {
    let mut bytes = Vec::new();
    if let Err(error) = stream.read_to_end(&mut bytes) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset);
    }
    bytes.len()
}

fn announcing(bytes: usize) -> String {
    format!("POST /api/runs HTTP/1.1\r\nContent-Length: {bytes}\r\n\r\n")
}

/// The first status that any of these connections is answered with, each being open and unread.
fn first_status(streams: &[TcpStream]) -> String {
    let wait = Some(std::time::Duration::from_millis(2));
    let mut start = [0; 12];
    let mut turns = streams.iter().cycle().take(30_000);
    turns.find(|it| it.set_read_timeout(wait).is_ok() && it.peek(&mut start).is_ok()).unwrap();
    String::from_utf8_lossy(&start[9..]).into_owned()
}

#[test]
fn what_is_too_large_is_refused_without_being_waited_for() {
    let home = Home::new();
    let server = home.serve("--idle-ms 600000");
    assert_eq!(server.send(&announcing(BODY_BYTES + 1)).refusal(), "413 too_large");
    assert_eq!(server.post("Ann", &"x".repeat(BODY_BYTES * 4)).refusal(), "413 too_large");
    let chunks = format!("1000\r\n{}\r\n", "x".repeat(0x1000)).repeat(BODY_BYTES / 0x1000 + 1);
    let endless = format!("POST /api/runs HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n{chunks}");
    assert_eq!(server.send(&endless).refusal(), "413 too_large");
    assert_eq!(server.get_with("/", &format!("A: {}\r\n", "x".repeat(HEADER_BYTES))).status, 431);
    assert_eq!(server.send("\u{16}\u{3} nonsense\r\n\r\n").status, 400);

    let unfinished = announcing(BODY_BYTES) + &"x".repeat(BODY_BYTES - 1);
    let held = (0..=HELD_BODY_BYTES / BODY_BYTES).flat_map(|_| server.try_begin(&unfinished));
    assert_eq!(first_status(&Vec::from_iter(held)), "503");
    still_serves(&server);
}

#[test]
fn slow_and_idle_connections_are_closed() {
    let home = Home::new();
    let size = 64 << 20;
    fs::File::create(home.0.join("site/big.bin")).unwrap().set_len(size as u64).unwrap();
    let server = home.serve("--idle-ms 150");
    let mut unread = server.begin("GET /big.bin HTTP/1.1\r\n\r\n");
    let slow_body = server.begin(&(announcing(99) + "{"));
    for start in ["", "GET / HTTP/1.1\r\nA: ", "GET / HTTP/1.1\r\n\r\n"] {
        wait_for_close(server.begin(start));
    }
    assert_eq!(Reply::read(slow_body).unwrap().refusal(), "408 slow_request");
    // Writing fails once the server has given up on a visitor who reads nothing.
    let has_closed = |_| {
        thread::sleep(std::time::Duration::from_millis(50));
        unread.write_all(b"\r\n").is_err()
    };
    assert!((0..2_400).any(has_closed));
    assert!(wait_for_close(unread) < size);
}

#[test]
fn idle_connections_past_the_limit_make_way_for_a_visitor() {
    let home = Home::new();
    let server = home.serve("--connections 8 --idle-ms 600000");
    let mut idle: Vec<_> = (0..40).map(|_| server.begin("GET / HT")).collect();
    still_serves(&server);
    assert_eq!(server.post("Ann", &codes(&home, today(), 1)[0]).status, 200);
    assert!(idle.drain(..32).all(|stream| wait_for_close(stream) == 0));
}

#[test]
fn each_visitor_has_a_rate_and_no_address_is_kept() {
    let home = Home::new();
    let server = home.serve("--posts-per-minute 1 --proxies 1");
    let code = &codes(&home, today(), 1)[0];
    let post_from = |hops: &str| {
        let body = json!({"name": "Ann", "code": code}).to_string();
        server.send(&request("POST /api/runs", &format!("X-Forwarded-For: {hops}\r\n"), &body))
    };
    assert_eq!(post_from("192.0.2.7").status, 200);
    let refused = post_from("192.0.2.99, 192.0.2.7");
    assert_eq!(refused.refusal(), "429 too_often");
    assert!(refused.header("retry-after").parse::<u32>().is_ok_and(|seconds| seconds <= 60));
    // Two addresses share a counter once in 65,536 times.
    assert!(["192.0.2.8", "192.0.2.9"].iter().any(|other| post_from(other).status == 409));
    still_serves(&server);
    drop(server);
    for file in ["boards.db", "boards.db-wal"] {
        let stored = String::from_utf8_lossy(&fs::read(home.0.join(file)).unwrap()).into_owned();
        assert!(!stored.contains("192.0.2") && !stored.contains("127.0.0"));
    }
}

#[test]
fn a_full_queue_refuses_at_once_while_boards_are_served() {
    let home = Home::new();
    let server = home.serve("");
    let post = post_of("Ann", &codes(&home, today(), 1)[0]);
    // While the database is locked, no post gets through.
    let lock = rusqlite::Connection::open(home.0.join("boards.db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let posts: Vec<_> = (0..WAITING_POSTS + 8).map(|_| server.begin(&post)).collect();
    assert_eq!(first_status(&posts), "503");
    still_serves(&server);
}

#[test]
fn a_replay_past_the_time_limit_is_refused() {
    let home = Home::new();
    let code = &codes(&home, today(), 1)[0];
    let desk = crate::cli::serve::posting::Desk {
        database: super::super::Database::open_or_create(&home.0.join("a.db")).unwrap().into(),
        limits: super::super::Limits {
            verification: std::time::Duration::ZERO,
            ..super::super::Limits::read(&mut Args::default()).unwrap()
        },
    };
    let body = json!({"name": "Ann", "code": code}).to_string();
    let refusal = desk.take(body.as_bytes(), calendar::now()).unwrap_err();
    assert!(format!("{refusal:?}").contains("too_slow"), "{refusal:?}");
}
