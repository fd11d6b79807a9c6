//! The database: a killed server, the owner's commands, and files that are not ours.

use std::sync::mpsc;

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::client::{Reply, post_of};
use super::*;
use crate::cli::serve::database::Database;

#[test]
fn every_acknowledged_run_survives_a_kill_amid_posts() {
    let home = Home::new();
    let day = today();
    let mut acknowledged = Vec::new();
    for (round, codes) in codes(&home, day, 24).chunks(8).enumerate() {
        let server = home.serve("");
        let client = server.client;
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for (number, code) in codes.iter().enumerate() {
                let sender = sender.clone();
                scope.spawn(move || {
                    let name = format!("{round}-{number}");
                    let reply = client.try_begin(&post_of(&name, code)).and_then(Reply::read);
                    reply.filter(|reply| reply.status == 200).map(|_| sender.send(name))
                });
            }
            drop(sender);
            acknowledged.extend(receiver.iter().take(2));
            drop(server);
        });
        acknowledged.extend(receiver);
    }
    let board = home.serve("").get(&board_of(day)).accepted();
    assert!(acknowledged.len() >= 6);
    assert!(acknowledged.iter().all(|name| names(&board).contains(&name.as_str())), "{board}");
    assert_eq!(board["total"], names(&board).len());
}

#[test]
fn the_owner_removes_entries_while_it_runs_and_they_stay_out() {
    let home = Home::new();
    let server = home.serve("");
    let day = today();
    let codes = codes(&home, day, 4);
    let posts = ["Rude", "Spam", "Spam", "Ann"].iter().zip(&codes);
    let ids: Vec<_> =
        posts.map(|(name, it)| server.post(name, it).accepted()["id"].take()).collect();
    assert_eq!(server.get(&board_of(day)).json()["total"], 4);
    let owner = |line: &str| home.owner(&format!("{line} --db @/boards.db"));
    assert!(owner(&format!("remove {} 999", ids[0])).unwrap_err().contains("\"999\""));
    assert!(owner("remove").is_err() && owner("remove --name Nobody").is_err());
    assert_eq!(owner(&format!("list --day {day}")).unwrap().len(), 4);
    assert_eq!(owner("list --day 2020-01-01").unwrap().len(), 0);

    assert!(owner(&format!("remove {}", ids[0])).unwrap()[0].contains("\"name\":\"Rude\""));
    assert_eq!(owner("remove --name Spam").unwrap().len(), 2);
    let board = server.get(&board_of(day)).json();
    assert_eq!((names(&board), &board["total"]), (vec!["Ann"], &json!(1)));
    assert_eq!(server.get(&format!("/api/runs/{}", ids[3])).json()["place"], 1);
    assert_eq!(server.get(&format!("/api/runs/{}", ids[0])).status, 404);
    assert_eq!(server.post("Polite", &codes[0]).refusal(), "409 removed");
}

#[test]
fn a_newer_or_foreign_database_is_refused_untouched() {
    let home = Home::new();
    home.write("notes.db", "Dear diary");
    drop(Database::open_or_create(&home.0.join("newer.db")).unwrap());
    // As a killed program leaves them, with the last change still in the log.
    let changes = [("other.db", "CREATE TABLE pets (a)"), ("newer.db", "PRAGMA user_version = 2")];
    for (file, change) in changes {
        let sql = Connection::open(home.0.join(file)).unwrap();
        sql.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
        sql.execute_batch(&format!("PRAGMA journal_mode = WAL; {change}")).unwrap();
    }
    let causes = [("notes.db", "not a Pocket"), ("other.db", "not a Pocket"), ("newer.db", "n 2")];
    for (file, cause) in causes {
        let stored = || ["", "-wal"].map(|end| fs::read(home.0.join(format!("{file}{end}"))).ok());
        let before = stored();
        for line in ["list", "--site @/site --port 0"] {
            let refusal = home.owner(&format!("{line} --db @/{file}")).unwrap_err();
            assert!(refusal.contains(file) && refusal.contains(cause), "{refusal}");
        }
        assert!(stored() == before, "{file}");
    }
}

#[test]
fn a_wrong_start_says_why_and_makes_no_file() {
    let home = Home::new();
    let cases = [
        ("--db @/a.db", "--site"),
        ("--site @/site", "--db"),
        ("--site @ --db @/../a.db", "no index.html"),
        ("--site @/site --db @/site/a.db", "download"),
        ("--site @/site --db @/a.db --host everywhere", "IP address"),
        ("--site @/site --db @/a.db --prot 1", "--prot"),
        ("list --db @/a.db", "no such file"),
    ];
    for (line, cause) in cases {
        let refusal = home.owner(line).unwrap_err();
        assert!(refusal.contains(cause), "{line}: {refusal}");
    }
    assert!(!home.0.join("a.db").exists() && !home.0.join("site/a.db").exists());
}
